"""The boards of one level, in rows beside its numeral."""

from collections.abc import Iterator
from math import ceil, log

from poster.components.divider import divider, tally, turn
from poster.layout.figures.captioned import CaptionedBoards
from poster.typeset.page import Group, Item

# In sides of a board.
GUTTER = 0.3
ROW_GAP = 0.26
NUMERAL_GAP = 0.36

COLUMNS_TO_A_ROW = 2.2
"""The shape that suits a slide, or the width of a page."""
COST_OF_A_HOLE = 1.2
"""A last row that is wholly empty would weigh as much as missing that shape by this power of e."""


def _columns(boards: int) -> int:
    def cost(columns: int) -> float:
        rows = ceil(boards / columns)
        return abs(log(columns / rows / COLUMNS_TO_A_ROW)) + COST_OF_A_HOLE * (rows * columns - boards) / columns

    return min(range(1, boards + 1), key=cost)


def arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """In the usual shape, and then in more and more rows."""
    level = boards.content.boards
    usual = _columns(len(level))
    numeral = [_numeral(boards)] if boards.content.shows("numerals") else []
    across, down = boards.box.width + GUTTER * boards.side, boards.box.height + ROW_GAP * boards.side
    even = {ceil(len(level) / rows) for rows in range(1, len(level) + 1)}
    for columns in [usual, *sorted((each for each in even if each < usual), reverse=True)]:
        yield [
            *(boards.at(board, at % columns * across, at // columns * down) for at, board in enumerate(level)),
            *numeral,
        ]


def _numeral(boards: CaptionedBoards) -> Group:
    look, level = boards.look, [boards.content.board_set.catalogue.by_position[each] for each in boards.content.boards]
    lines = [turn(level, look.words), *tally(level, look.words)]
    texts = divider(look, level[0].level, lines, boards.side, boards.size, float("inf"))
    width = max(text.width for text in texts)
    return Group(tuple(texts), boards.box.x - width - NUMERAL_GAP * boards.side)
