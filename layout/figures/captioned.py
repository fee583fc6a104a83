"""A figure's boards, each with its caption, ready to be put anywhere."""

from poster.components.board import stage_of
from poster.components.captions import BARE, LIST, SQUARES
from poster.components.cell import Cell, CellSize
from poster.components.fitting import square_share
from poster.components.look import Look
from poster.content.figure import FigureContent
from poster.game import rules
from poster.game.rules import Cells
from poster.typeset.geometry import Box, enclose, placed
from poster.typeset.page import Group, Ink, Item, Shape

# In points, before a figure is scaled to its width.
SIDE = 54
TYPE_SIZE = 9.5
LONE_SIDE = 108
LONE_TYPE_SIZE = 13

RELATIVES_SHARE = 0.82
"""Type is smaller where there are lines of coordinates to fit."""
# The frames of squares, in sides of a board.
LATEST_WEIGHT = 0.02
HIGHLIGHT_WEIGHT = 0.03


class CaptionedBoards:
    def __init__(self, content: FigureContent, look: Look) -> None:
        self.content, self.look, board_set = content, look, content.board_set
        self.side, size = (LONE_SIDE, LONE_TYPE_SIZE) if content.kind == "board" else (SIDE, TYPE_SIZE)
        boards = content.positions()
        self._labelled = labelled = dict(zip(boards, board_set.label(boards, look.words), strict=True))
        self.kinds = {each.kind for each in labelled.values()}
        form = LIST if content.relatives == BARE and board_set.labels else content.relatives
        entries = board_set.captions(look.words, form) if content.relatives != BARE else {}
        self.size = size * look.type_scale * (1 if content.relatives == BARE else RELATIVES_SHARE)
        in_squares = min(self.size, square_share(look, list(labelled.values())) * self.side) if form == SQUARES else 0
        self.cell = Cell(look, CellSize(form, self.side, self.size, in_squares, self.side), entries)
        self.caption = self.cell.quiet._replace(font=look.fonts.label)
        self._drawn = {board: Group(tuple(self.cell.draw(each))) for board, each in labelled.items()}
        self.box = enclose(self.bounds(board) for board in labelled)
        """Holds any of them, with the board's top left corner at the origin."""

    def bounds(self, board: Cells) -> Box:
        return self._drawn[board].bounds

    def at(self, board: Cells, x: float, y: float) -> Group:
        return Group(self._drawn[board].items, x, y)

    def first(self, x: float, y: float) -> list[Item]:
        """The board that the figure starts from, with a heavy frame round each square that is picked out."""
        board, outline = self.content.boards[0], self.cell.painter.outline
        ink, weight = self._showing_on(board, self.look.theme.text), HIGHLIGHT_WEIGHT * self.side
        inset = 0 if ink == self.look.theme.text else weight  # in the paper's colour it would bite into the edge
        frames = [self.look.rule(placed(outline(cell, -inset), x, y), weight, ink) for cell in self.content.highlight]
        return [self.at(board, x, y), *frames]

    def latest(self, board: Cells, cell: int, x: float, y: float) -> Shape:
        """A frame within the square that was just taken."""
        theme, weight = self.look.theme, LATEST_WEIGHT * self.side
        own = theme.strong(theme.swatches[self._labelled[board].kind].mark_ink(board[cell]))
        ink = self._showing_on(board, theme.text if rules.result(board) else own)  # its own is lost on a winning line
        return self.look.rule(placed(self.cell.painter.outline(cell, -weight / 2), x, y), weight, ink)

    def _showing_on(self, board: Cells, ink: Ink) -> Ink:
        theme = self.look.theme
        ground = self.cell.painter.ground(theme.swatches[self._labelled[board].kind], stage_of(board))[0]
        return theme.showing_on(ground.fill or theme.background, ink)
