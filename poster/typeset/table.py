"""Ruled tables, whose columns suit their contents and whose cells wrap."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from poster.typeset.flow import Block
from poster.typeset.geometry import line, merged
from poster.typeset.page import Ink, Shape
from poster.typeset.text import LEFT, Style
from poster.typeset.units import SLACK

# In ems.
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
    """Set a table whose first row is its headings. The columns suit the `sample` rows, which tables may share."""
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
        """Return the most width that a column can save for each of its cells that wraps."""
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
