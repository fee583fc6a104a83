"""Grids of cells, and their coordinates."""

import re
from functools import cache, lru_cache
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

from poster.typeset.geometry import Box

COORDINATE = r"^#?([A-Z]{1,3})[-:,]?0*([1-9][0-9]{0,3})$"
"""The column and row of text in capitals, without its spaces. JavaScript reads it alike."""


@cache
def column_name(column: int) -> str:
    """A…Z, AA, AB…"""
    high, low = divmod(column, 26)
    return (column_name(high - 1) if high else "") + ascii_uppercase[low]


def coordinate(index: int, columns: int) -> str:
    row, column = divmod(index, columns)
    return f"{column_name(column)}{row + 1}"


@lru_cache(4096)
def parse_coordinate(text: str) -> tuple[int, int] | None:
    """The column and row, counted from 0."""
    match = re.fullmatch(COORDINATE, "".join(normalize("NFKC", text).upper().split()))
    if not match:
        return None
    column = 0
    for letter in match[1]:
        column = column * 26 + ascii_uppercase.index(letter) + 1
    return column - 1, int(match[2]) - 1


class Grid(NamedTuple):
    box: Box
    columns: int
    cells: int

    @property
    def rows(self) -> int:
        return ceil(self.cells / self.columns)

    @property
    def pitch(self) -> tuple[float, float]:
        return self.box.width / self.columns, self.box.height / self.rows

    def scale(self, aspect: float) -> float:
        """The width of the largest cell of this aspect (width over height) that fits."""
        across, down = self.pitch
        return min(across, down * aspect)


def fit(box: Box, cells: int, aspect: float) -> Grid:
    """The grid with the largest cell. For each number of rows, only the fewest columns can give it."""
    grids = (Grid(box, columns, cells) for columns in {ceil(cells / rows) for rows in range(1, cells + 1)})
    return max(grids, key=lambda grid: (grid.scale(aspect), -grid.columns))
