"""A game as it is played on the wall: real cells, each with the square that leads to the next framed."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from poster.components.captions import SQUARES
from poster.components.cell import Cell, depth
from poster.components.diagram import BASELINE, LEADING, Diagram, caption_style, in_whole_lines
from poster.components.fitting import enlarged, square_share
from poster.components.labelled import LabelledBoard
from poster.components.look import Look
from poster.typeset.flow import Block
from poster.typeset.geometry import arrow
from poster.typeset.page import Group, Item

ACROSS = 3
# In sides of a board.
LEAST_GAP = 0.3
ARROW_REACH = 0.085
ARROW_HEAD = 0.045
WEIGHT = 0.018
LARGEST_TYPE = 0.2
# In ems.
TYPE_SIZE = 0.8
MOST_EXTRA_GAP = 2
ROW_GAP = 0.6
"""In lines."""
ONE_ROW_SIDE = 4.0
"""In ems. Where boards of this size fit side by side, they may stand in one row."""
SMALLEST_SHARE = 0.86
"""Of the side of boards that fill the column."""


class Step(NamedTuple):
    board: LabelledBoard
    cell: int | None
    """The square that is played from it."""


def worked_game(look: Look, steps: Sequence[Step], caption: str) -> Diagram:
    look = replace(look, type_scale=1)  # it grows with the notes
    words, boards = look.words, [step.board for step in steps]
    printable = look.smallest_type / square_share(look, boards)

    def gaps(across: int) -> int:
        """A row that is not the last ends in an arrow too."""
        return across if across < len(steps) else across - 1

    def measure(width: float, size: float, room: float) -> Block:
        style = caption_style(look, size)
        lines, leading = style.wrap(caption, width), LEADING * size
        room -= len(lines) * leading
        under = depth(1, look.smaller(size, TYPE_SIZE)) + ROW_GAP * leading

        def widest(across: int) -> float:
            return width / (across + gaps(across) * LEAST_GAP)

        # It stands in one row until two rows give larger boards.
        in_a_row = widest(len(steps))
        roomy = in_a_row >= max(ONE_ROW_SIDE * size, printable)
        across = len(steps) if roomy and room / 2 - under < in_a_row else ACROSS
        rows, least = ceil(len(steps) / across), in_a_row if roomy else max(SMALLEST_SHARE * widest(across), printable)
        side = min(widest(across), max(least, room / rows - under))
        height = max(rows * (side + under), min(room, rows * (side + under) + (rows - 1) * MOST_EXTRA_GAP * size))
        height = in_whole_lines(height, leading)

        def draw() -> list[Item]:
            sized = enlarged(look, SQUARES, boards, side)
            cell = Cell(look, sized._replace(size=min(look.smaller(size, TYPE_SIZE), LARGEST_TYPE * side)), {})
            gap = (width - across * side) / gaps(across)
            pitch = (height - side - under) / max(rows - 1, 1)
            items: list[Item] = [*style.lines(lines, 0, height + BASELINE * size, leading, width)]
            for index, (board, played) in enumerate(steps):
                row, column = divmod(index, across)
                drawn = cell.draw(board)
                if played is not None:
                    drawn.append(look.rule(cell.painter.outline(played), WEIGHT * side, look.theme.text))
                    pointer = arrow(side + gap / 2, side / 2, ARROW_REACH * side, ARROW_HEAD * side)
                    drawn.append(look.rule(pointer, WEIGHT * side, look.theme.text))
                items.append(Group(tuple(drawn), column * (side + gap), row * pitch))
            return items

        return Block(height + len(lines) * leading, draw)

    route = words("play.example", boards=words.listed(*(board.name for board in boards)))
    return Diagram(words.sentences_joined(route, caption), measure)
