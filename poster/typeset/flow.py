"""Blocks of text and drawing, and their arrangement in rows, stacks and pages."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item, Text
from poster.typeset.text import NEW_LINE, Style, headline

ONE_LINE_SIZE = 0.75
"""A heading is made smaller to avoid wrapping, as long as it keeps this share of its size."""


class Block(NamedTuple):
    """A piece of text or drawing with a known size. It is drawn only on demand, with its top left at the origin."""

    height: float
    draw: Callable[[], Sequence[Item]]
    gap: float = 0
    """The space above it, unless it tops a column."""
    give: float = 0
    """How readily the space above it grows to fill a column."""
    width: float = 0
    """Its width, which is needed only if it stands in a row or is aligned on its right."""

    def at(self, x: float, y: float) -> list[Item]:
        """Draw the block with its top left corner at a point. An empty block draws nothing."""
        return [Group(tuple(self.draw()), x, y)] if self.height or self.width else []


EMPTY = Block(0, list)


def stack(blocks: Iterable[Block], stretch: float = 0, *, from_right: bool = False) -> Block:
    """Put blocks one under another, leaving out empty ones. Each gap is widened by `stretch` times its `give`."""
    first, *rest = shown = [block for block in blocks if block.height or block.width] or [EMPTY]
    bottoms = list(accumulate((each.gap + stretch * each.give + each.height for each in rest), initial=first.height))
    width = max(block.width for block in shown)
    placed = [
        (block, width - block.width if from_right else 0, bottom - block.height)
        for block, bottom in zip(shown, bottoms, strict=True)
    ]
    return Block(bottoms[-1], _drawing(placed), first.gap, first.give, width)


def row(
    blocks: Iterable[Block], gap: float, width: float = 0, *, from_right: bool = False, from_top: bool = False
) -> Block:
    """Put blocks side by side, at least `gap` apart, leaving out empty ones. Their feet line up, or else their tops.

    Given a `width`, the blocks are spread out to fill it.
    """
    shown = [block for block in blocks if block.height] or [EMPTY]
    used, height = sum(block.width for block in shown), max(block.height for block in shown)
    width = max(width, used + gap * (len(shown) - 1))
    starts = accumulate((block.width + (width - used) / max(1, len(shown) - 1) for block in shown), initial=0.0)
    placed = [
        (block, width - x - block.width if from_right else x, 0 if from_top else height - block.height)
        for block, x in zip(shown, starts, strict=False)
    ]
    return Block(height, _drawing(placed), shown[0].gap, width=width) if height else EMPTY


def _drawing(placed: Sequence[tuple[Block, float, float]]) -> Callable[[], list[Item]]:
    return lambda: [item for block, x, y in placed for item in block.at(x, y)]


def paragraph(style: Style, text: str, width: float, leading: float, above: float = 0, below: float = 0) -> Block:
    """Wrap text into a block that is as wide as its longest line.

    The first baseline lies `above` from the top, or by default the height of a capital. The last lies `below` from
    the foot.
    """
    lines, baseline = style.wrap(text, width), above or style.cap_height
    if not lines:
        return EMPTY
    height, longest = baseline + (len(lines) - 1) * leading + below, max(map(style.width, lines))
    return Block(height, lambda: style.lines(lines, 0, baseline, leading, longest), width=longest)


def heading(style: Style, text: str, width: float, height: float, leading: float, role: str = "") -> Block:
    """Set text as large as fits a width and a height, up to the style's size. `leading` is in ems."""
    unwrapped = style.within(0.99 * width, *NEW_LINE.split(text))
    style = unwrapped if unwrapped.size >= ONE_LINE_SIZE * style.size else style
    texts, used = headline(text, style, Box(0, 0, width, height), leading)
    left, right = min((each.x for each in texts), default=0), max((each.x + each.width for each in texts), default=0)
    return Block(used, lambda: [each._replace(x=each.x - left, role=role) for each in texts], width=right - left)


def as_read(items: Iterable[Item], width: float, right_to_left: bool) -> list[Item]:
    """Move each item to the other side of a width if the language reads from the right. Nothing is flipped."""

    def across(item: Item) -> Item:
        shift = width - item.bounds.right - item.bounds.x
        return item._replace(x=item.x + shift) if isinstance(item, Text) else Group((item,), shift)

    return [*map(across, items)] if right_to_left else [*items]


def paginate(blocks: Sequence[Block], height: float) -> list[Block]:
    """Share blocks among pages of a height, as one stack a page. A block taller than a page gets one to itself."""
    pages: list[list[Block]] = []
    used = 0.0
    for block in blocks:
        used += block.gap + block.height
        if not pages or used > height + 1e-6:
            pages.append([])
            used = block.height
        pages[-1].append(block)
    return [stack(page) for page in pages]
