"""One puzzle as it is set, and as it is answered. Each is a group with its board's corner at the origin."""

from poster.components.diagram import LEADING
from poster.components.highlights import solid_move
from poster.components.look import Look
from poster.components.styles.tiles import Tiles
from poster.design.theme import Shares, Swatch
from poster.game import rules
from poster.game.puzzles import DIFFICULTIES, Puzzle
from poster.typeset.flow import Block
from poster.typeset.page import Group, Item
from poster.typeset.text import Style

LINE_NAMES = ("top", "middle", "bottom", "left", "centre", "right", "falling", "rising")
"""In the order of `rules.LINES`."""
# In ems.
CAPTION_HEIGHT = 2.05
NUMBER_SIZE = 1.3
WORD_GAP = 0.55
BOARD_GAP = 1.1


class Exercises:
    """For one size of board and of type."""

    def __init__(self, look: Look, side: float, size: float, *, worded: bool, numbered: bool) -> None:
        self.look, self.side, self.size, self.worded, self.numbered = look, side, size, worded, numbered
        self._painter = Tiles(look.theme._replace(shares=Shares(0, 1, 1)), side)  # a laser prints a tint as dots
        self._plain = Swatch(look.theme.text)

    def question(self, number: int, puzzle: Puzzle) -> Block:
        """The caption stands above the board."""
        top = CAPTION_HEIGHT * self.size if self.worded else 0
        items = self._painter.board(puzzle.board, self._plain)
        if self.worded:
            items += self._caption(number, puzzle, 0, self.size * NUMBER_SIZE - top, self.side)
        return Block(top + self.side, lambda: [Group(tuple(items), 0, top)])

    def answer(self, number: int, puzzle: Puzzle, width: float) -> Block:
        """The caption and the reason stand beside the board."""
        look, painter, size = self.look, self._painter, self.size
        swatch = look.theme.swatches[1 + DIFFICULTIES.index(puzzle.reason.difficulty)]
        mover = rules.to_move(puzzle.board)
        items = painter.board(puzzle.board, self._plain) + [painter.dot(cell, swatch.ink) for cell in puzzle.slower]
        for cell in puzzle.best:
            items += solid_move(painter, mover, cell, swatch._replace(frame="none"), look.theme)
        if not self.worded:
            return Block(self.side, lambda: [Group(tuple(items))])
        measure = width - self.side - BOARD_GAP * size
        board_x, text_x = (width - self.side, self.side - width) if look.words.right_to_left else (0, width - measure)
        style = Style(look.fonts.body, size, look.theme.text)
        lines, top = style.wrap(self._reason(puzzle), measure), (CAPTION_HEIGHT + 1) * size
        items += self._caption(number, puzzle, text_x, NUMBER_SIZE * size, measure)
        items += [text._replace(role="reason") for text in style.lines(lines, text_x, top, LEADING * size, measure)]
        height = max(self.side, top + (len(lines) * LEADING - 1) * size)
        return Block(height, lambda: [Group(tuple(items), board_x)])

    def _reason(self, puzzle: Puzzle) -> str:
        words, mover = self.look.words, rules.to_move(puzzle.board)
        names = [words(f"puzzles.line.{LINE_NAMES[place]}") for place in puzzle.reason.lines]
        lines = dict(zip(("line", "second_line"), names, strict=False))
        return words(f"puzzles.reason.{puzzle.reason.idea}", side=mover, opponent=rules.OPPONENT[mover], **lines)

    def _caption(self, number: int, puzzle: Puzzle, x: float, y: float, width: float) -> list[Item]:
        """The number, and the side to move."""
        fonts, ink, words, size = self.look.fonts, self.look.theme.text, self.look.words, self.size
        gap, items = WORD_GAP * size, list[Item]()

        def put(style: Style, text: str, start: float, role: str) -> float:
            end = start + style.width(text)
            items.append(style.line(text, x + self.look.left_edge(width, start, end - start), y, role=role))
            return end + gap

        used = 0.0
        if self.numbered:
            numeral = words.number(number)
            used = put(Style(fonts.display, NUMBER_SIZE * size, ink).within(width / 2, numeral), numeral, 0, "number")
        turn = words("puzzles.turn", side=rules.to_move(puzzle.board))
        put(self.look.fitted(Style(fonts.body, size, ink), max(width - used, gap), turn), turn, used, "turn")
        return items
