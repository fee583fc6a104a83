"""A figure's boards, each with its caption, ready to be put anywhere."""

from collections.abc import Iterable

from poster.components.captions import BARE, LIST, SQUARES, captions
from poster.components.cell import Cell, CellSize
from poster.components.fitting import square_share
from poster.content.scene import Scene
from poster.game import rules
from poster.game.rules import Board
from poster.typeset.geometry import Box, enclose, placed
from poster.typeset.page import Group, Shape

# In points, before a figure is scaled to its width.
SIDE = 54
TYPE_SIZE = 9.5

LONE_SIDE = 108
LONE_TYPE_SIZE = 13
RELATIVES_SHARE = 0.82
"""Type is smaller where there are lines of coordinates to fit."""
LATEST_WEIGHT = 0.02
"""In sides of a board."""


class Stamps:
    def __init__(self, scene: Scene, boards: Iterable[Board], *, lone: bool = False) -> None:
        self.scene, look = scene, scene.look
        self.side, size = (LONE_SIDE, LONE_TYPE_SIZE) if lone else (SIDE, TYPE_SIZE)
        self.size = size * look.type_scale
        self._labelled = labelled = {board: scene.labelled(board) for board in dict.fromkeys(boards)}
        self.kinds = {each.kind for each in labelled.values()}
        if scene.relatives == BARE:
            form, entries = LIST if scene.named else BARE, {}
        else:
            form, entries = scene.relatives, captions(scene.board_set.labelled(look.words), scene.relatives, look.words)
            self.size *= RELATIVES_SHARE
        in_squares = min(self.size, square_share(look, list(labelled.values())) * self.side) if form == SQUARES else 0
        self.cell = Cell(look, CellSize(form, self.side, self.size, in_squares, self.side), entries)
        self.caption = self.cell.quiet._replace(font=look.fonts.label)
        self._drawn = {board: Group(tuple(self.cell.draw(each))) for board, each in labelled.items()}
        self.box = enclose(self.bounds(board) for board in labelled)
        """Holds any of them, with the board's top left corner at the origin."""

    def bounds(self, board: Board) -> Box:
        return self._drawn[board].bounds

    def at(self, board: Board, x: float, y: float) -> Group:
        return Group(self._drawn[board].items, x, y)

    def latest(self, board: Board, cell: int, x: float, y: float) -> Shape:
        """A frame within the square that was just taken."""
        look, weight = self.scene.look, LATEST_WEIGHT * self.side
        swatch = look.theme.swatches[self._labelled[board].kind]
        result = rules.result(board)
        painter = self.cell.painter
        ground = painter.ground(swatch, "drawn" if result == "draw" else "won" if result else "playing")[0].fill
        own = look.theme.text if result else look.theme.strong(swatch.mark_ink(board[cell]))
        ink = look.theme.showing_on(ground or look.theme.background, own)  # its own is lost on the winning line
        return look.rule(placed(self.cell.painter.outline(cell, -weight / 2), x, y), weight, ink)
