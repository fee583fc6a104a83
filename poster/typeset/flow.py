"""Blocks, stacked down a column or run on over pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from poster.typeset.page import Group, Item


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
