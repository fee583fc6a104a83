"""The boards of one level, in rows beside its numeral."""

from collections.abc import Sequence
from math import ceil, log

from poster.components.divider import divider, tally, turn
from poster.content.scene import Scene
from poster.game.catalogue import Entry
from poster.layout.figures.illustration import Illustration
from poster.layout.figures.stamps import Stamps
from poster.typeset.page import Group, Item
from poster.verify.figures import check_exactly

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


def one_level(scene: Scene, level: Sequence[Entry], *, numeral: bool) -> Illustration:
    look, boards, number = scene.look, [entry.cells for entry in level], level[0].level
    stamps, columns = Stamps(scene, boards), _columns(len(boards))
    across, down = stamps.box.width + GUTTER * stamps.side, stamps.box.height + ROW_GAP * stamps.side
    items: list[Item] = [
        stamps.at(board, index % columns * across, index // columns * down) for index, board in enumerate(boards)
    ]
    counts = tally(level, look.words)
    if numeral:
        lines = [turn(level, look.words), *counts]
        texts = divider(look, number, lines, stamps.side, stamps.size, float("inf"))
        width = max(text.width for text in texts)
        items.append(Group(tuple(texts), stamps.box.x - width - NUMERAL_GAP * stamps.side))
    title = look.words("figure.level", count=number)
    return Illustration(items, stamps, check_exactly(items, scene, boards), title, look.words.listed(*counts))
