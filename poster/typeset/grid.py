"""Grids of cells, and their coordinates."""

import re
from functools import cache, lru_cache
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

from poster.typeset.geometry import Box

COORDINATE = r"^#?([A-Z]{1,3})[-:,]?0*([1-9][0-9]{0,3})$"
"""The pattern of a coordinate such as K17, in capitals and without spaces. The site's scripts use it too."""


@cache
def column_name(column: int) -> str:
    """Return the letters of a column that is counted from 0: A to Z, then AA, AB and so on."""
    high, low = divmod(column, 26)
    return (column_name(high - 1) if high else "") + ascii_uppercase[low]


def coordinate(index: int, columns: int) -> str:
    """Return the coordinate, such as K17, of the cell with this index in reading order."""
    row, column = divmod(index, columns)
    return f"{column_name(column)}{row + 1}"


@lru_cache(4096)
def parse_coordinate(text: str) -> tuple[int, int] | None:
    """Return the column and row of a coordinate such as K17, counted from 0, or None if the text is not one."""
    match = re.fullmatch(COORDINATE, "".join(normalize("NFKC", text).upper().split()))
    if not match:
        return None
    column = 0
    for letter in match[1]:
        column = column * 26 + ascii_uppercase.index(letter) + 1
    return column - 1, int(match[2]) - 1


class Grid(NamedTuple):
    """A box that is divided into equal cells, which are filled in reading order."""

    box: Box
    columns: int
    cells: int

    @property
    def rows(self) -> int:
        return ceil(self.cells / self.columns)

    @property
    def pitch(self) -> tuple[float, float]:
        """The distance from one cell to the next, across and down."""
        return self.box.width / self.columns, self.box.height / self.rows

    def scale(self, aspect: float) -> float:
        """Return the width of the largest rectangle of this aspect (width over height) that fits in a cell."""
        across, down = self.pitch
        return min(across, down * aspect)


def fit(box: Box, cells: int, aspect: float) -> Grid:
    """Return the grid in a box whose number of columns gives the largest cells of this aspect (width over height)."""
    grids = (Grid(box, columns, cells) for columns in {ceil(cells / rows) for rows in range(1, cells + 1)})
    return max(grids, key=lambda grid: (grid.scale(aspect), -grid.columns))
