"""Blocks, stacked down a column or run on over pages; and their mirroring, for reading from the right."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from poster.typeset.page import Group, Item, Text


class Block(NamedTuple):
    """Something that never splits. It is measured many times, and drawn once, with its top left at the origin."""

    height: float
    draw: Callable[[], Sequence[Item]]
    gap: float = 0
    """The space above it, unless it tops a column."""
    give: float = 0
    """How readily the space above it grows to fill a column."""


def stack(blocks: Sequence[Block], stretch: float = 0) -> Block:
    """Blocks one under another, with the gaps wider by `stretch` times their give."""
    tops, height = [], 0.0
    for index, block in enumerate(blocks):
        if index:
            height += block.gap + stretch * block.give
        tops.append(height)
        height += block.height

    def draw() -> list[Item]:
        return [Group(tuple(block.draw()), 0, top) for block, top in zip(blocks, tops, strict=True)]

    return Block(height, draw, blocks[0].gap, blocks[0].give)


def as_read(items: Iterable[Item], width: float, right_to_left: bool) -> list[Item]:
    """Items that were placed from the left. For reading from the right each changes sides, but is not flipped."""

    def across(item: Item) -> Item:
        shift = width - item.bounds.right - item.bounds.x
        return item._replace(x=item.x + shift) if isinstance(item, Text) else Group((item,), shift)

    return [*map(across, items)] if right_to_left else [*items]


def paginate(blocks: Sequence[Block], height: float) -> list[Block]:
    """A stack for each page. A block that is taller than a page gets one to itself."""
    pages: list[list[Block]] = []
    used = 0.0
    for block in blocks:
        used += block.gap + block.height
        if not pages or used > height + 1e-6:
            pages.append([])
            used = block.height
        pages[-1].append(block)
    return [stack(page) for page in pages]
