"""Ruled tables, whose columns suit their contents and whose cells wrap."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from poster.typeset.flow import Block
from poster.typeset.geometry import line
from poster.typeset.page import Ink, Item, Shape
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


class Table:
    """The widths come from a sample of rows, so that several tables can share them."""

    def __init__(self, columns: Sequence[Column], headings: Sequence[str], sample: Rows, width: float) -> None:
        self._columns, self._headings, self._width = columns, headings, width
        self._size = columns[0].style.size
        cells, words = [], []
        for column, heading, *texts in zip(columns, headings, *sample, strict=True):
            cells.append([column.heading.width(heading), *map(column.style.width, texts)])
            words.append(max(_longest_word(column.heading, heading), _longest_word(column.style, " ".join(texts))))
        self._rooms = _shared_out(cells, words, width - GUTTER * self._size * (len(columns) - 1))

    def block(self, rows: Rows, rule: Ink, mirrored: bool = False) -> Block:
        size, width = self._size, self._width
        lefts = [0, *accumulate(room + GUTTER * size for room in self._rooms)]
        cells: list[tuple[Style, str, float, float, float]] = []
        rules = [0.0]
        for index, row in enumerate([self._headings, *rows]):
            tallest = 1
            for column, left, room, text in zip(self._columns, lefts, self._rooms, row, strict=False):
                style = column.style if index else column.heading
                # Rounding must not wrap a cell that was measured to fit.
                lines = [text] if style.width(text) <= room + SLACK else style.wrap(text, room)
                tallest = max(tallest, len(lines))
                x, align = left + column.align * room, column.align
                if mirrored:
                    x, align = width - x, 1 - align
                for at, each in enumerate(lines):
                    cells.append((style, each, x, rules[-1] + (PADDING + BASELINE + at * LEADING) * size, align))
            rules.append(rules[-1] + (2 * PADDING + tallest * LEADING) * size)

        def draw() -> list[Item]:
            path = tuple(segment for y in rules[1:] for segment in line((0, y), (width, y)))
            texts = (style.line(text, x, y, align) for style, text, x, y, align in cells)
            return [Shape(path, stroke=rule, width=RULE_WIDTH), *texts]

        return Block(rules[-1], draw, width=width)


def _longest_word(style: Style, text: str) -> float:
    return style.width(max(text.split(" "), key=len))


def _shared_out(cells: Sequence[Sequence[float]], words: Sequence[float], width: float) -> list[float]:
    """Widths for columns, from those of their cells and of their longest words.

    While they are too wide, the column that gains most by wrapping one more cell does so, as long as it keeps half
    of its width and its words whole.
    """
    columns = [sorted(widths, reverse=True) for widths in cells]
    floors = [max(widths[0] / 2, word) for widths, word in zip(columns, words, strict=True)]

    def gain(index: int) -> float:
        """For each cell that wraps. Those of nearly one width have to wrap together."""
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
