"""Blocks of text and drawing, and their arrangement in rows, stacks, tables and pages."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from poster.typeset.geometry import Box, line, merged
from poster.typeset.page import Group, Ink, Item, Shape, Text
from poster.typeset.text import LEFT, NEW_LINE, Style, headline
from poster.typeset.units import SLACK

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
    """Return one block that has these blocks one under another, aligned on the right if `from_right`.

    Empty ones are left out. The gap above a block grows by `stretch` times that block's stretchiness, `give`.
    """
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
    """Return a block with the text set as large as fits a width and a height, up to the style's size.

    `leading` is the distance between lines, in ems. `role` tags the text, so that the checks can find it.
    """
    unwrapped = style.within(0.99 * width, *NEW_LINE.split(text))
    style = unwrapped if unwrapped.size >= ONE_LINE_SIZE * style.size else style
    texts, used = headline(text, style, Box(0, 0, width, height), leading)
    left, right = min((each.x for each in texts), default=0), max((each.x + each.width for each in texts), default=0)
    return Block(used, lambda: [each._replace(x=each.x - left, role=role) for each in texts], width=right - left)


def as_read(items: Iterable[Item], width: float, right_to_left: bool) -> list[Item]:
    """Return the items, moved to their mirror-image places between x = 0 and `width` if `right_to_left`.

    Only their positions change: no item is itself flipped.
    """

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


# A table, in ems.
LEADING = 1.15
PADDING = 0.22
BASELINE = 0.92
GUTTER = 0.9
RULE_WIDTH = 0.5

Rows = Sequence[Sequence[str]]


class Column(NamedTuple):
    style: Style
    heading: Style
    align: float = LEFT


def table(
    columns: Sequence[Column], rows: Rows, sample: Rows, width: float, rule: Ink, mirrored: bool = False
) -> Block:
    """Return a block that draws a table, with `rows[0]` as its headings and a line in the ink `rule` under each row.

    The columns' widths suit the `sample` rows, so tables that share those line up. `mirrored` puts the first column on
    the right.
    """
    size = columns[0].style.size
    widths, words = [], []
    for column, heading, *texts in zip(columns, rows[0], *sample, strict=True):
        widths.append([column.heading.width(heading), *map(column.style.width, texts)])
        words.append(max(_longest_word(column.heading, heading), _longest_word(column.style, " ".join(texts))))
    rooms = _shared_out(widths, words, width - GUTTER * size * (len(columns) - 1))
    lefts = [0, *accumulate(room + GUTTER * size for room in rooms)]
    cells: list[tuple[Style, str, float, float, float]] = []
    rules = [0.0]
    for index, row in enumerate(rows):
        tallest = 1
        for column, left, room, text in zip(columns, lefts, rooms, row, strict=False):
            style, x = column.style if index else column.heading, left + column.align * room
            # Rounding must not wrap a cell that was measured to fit.
            lines = [text] if style.width(text) <= room + SLACK else style.wrap(text, room)
            tallest, top = max(tallest, len(lines)), rules[-1] + (PADDING + BASELINE) * size
            x, align = (width - x, 1 - column.align) if mirrored else (x, column.align)
            cells += [(style, each, x, top + at * LEADING * size, align) for at, each in enumerate(lines)]
        rules.append(rules[-1] + (2 * PADDING + tallest * LEADING) * size)
    lined = Shape(merged(line((0, y), (width, y)) for y in rules[1:]), stroke=rule, width=RULE_WIDTH)
    return Block(rules[-1], lambda: [lined, *(Style.line(*cell) for cell in cells)], width=width)


def _longest_word(style: Style, text: str) -> float:
    return style.width(max(text.split(" "), key=len))


def _shared_out(cells: Sequence[Sequence[float]], words: Sequence[float], width: float) -> list[float]:
    """Share a width among columns, given the widths of their `cells` and of their longest `words`.

    While the columns are too wide, the one that gains most by wrapping another cell does so, as long as it keeps half
    of its width and its words whole.
    """
    columns = [sorted(widths, reverse=True) for widths in cells]
    floors = [max(widths[0] / 2, word) for widths, word in zip(columns, words, strict=True)]

    def gain(index: int) -> float:
        """Return the most width that this column can save by wrapping its widest cells, divided by how many wrap."""
        widest, *rest = columns[index]
        return max([0, *((widest - each) / count for count, each in enumerate(rest, 1) if each >= floors[index])])

    while sum(widths[0] for widths in columns) > width and gain(best := max(range(len(columns)), key=gain)):
        del columns[best][0]
    rooms = [widths[0] for widths in columns]
    # If that was not enough, the narrow columns keep their widths and the wide ones share the rest.
    for done, index in enumerate(sorted(range(len(rooms)), key=rooms.__getitem__)):
        rooms[index] = min(rooms[index], width / (len(rooms) - done))
        width -= rooms[index]
    return [room + width / len(rooms) for room in rooms]
