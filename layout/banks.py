"""Stacking each level's boards in a band, with the draws on a spine and each side's wins on its own bank.

A place is so many cells across from the spine, and so many along it.
"""

from collections.abc import Sequence
from itertools import groupby, product
from math import ceil
from typing import NamedTuple

WIDEST_SPINE = 8
"""In cells."""


class Outcomes(NamedTuple):
    """How many of a level's boards have each."""

    x_wins: int
    draws: int
    o_wins: int

    def _first(self, rows: int) -> int:
        """Columns fill one after another. This is where the first board goes, counted from the head of the spine."""
        if not self.draws:
            return -self.x_wins
        centred = (rows - self.draws) // 2 - self.x_wins
        # One end of the band is made flush, if the draws then still fill the spine's column.
        before = [centred - (centred + end) % rows for end in (0, sum(self))]
        flush = sorted([*before, *(first + rows for first in before)])
        whole = [first for first in flush if rows - self.draws <= first + self.x_wins <= 0]
        return min(whole, key=lambda first: abs(first - centred), default=centred)

    def reach(self, rows: int) -> tuple[int, int]:
        """How many columns it takes on X's bank, and on O's."""
        first = self._first(rows)
        return -(first // rows), (first + sum(self) - 1) // rows

    def places(self, rows: int) -> list[tuple[int, int]]:
        """From X's soonest win to O's."""
        first = self._first(rows)
        columns = groupby(place // rows for place in range(first, first + sum(self)))
        return [(column, row) for column, boards in columns for row, _ in enumerate(boards)]


class Banks(NamedTuple):
    pitch: float
    left: int
    right: int
    """The columns on either side of the spine's."""
    rows: tuple[int, ...]
    """Of each band."""


def choose_rows(levels: Sequence[Outcomes], across: float, along: float, beside: float, between: float) -> Banks:
    """For the largest boards in a room of this size, with so many cells `beside` and `between` the bands."""
    options = [
        [(rows, *level.reach(rows)) for rows in range(ceil(level.draws / WIDEST_SPINE) or 1, sum(level) + 1)]
        for level in levels
    ]
    # With more rows than draws, some row would have no draw, and the spine would break.
    options = [
        [option for option in each if level.draws < 2 or option[0] <= level.draws]
        for each, level in zip(options, levels, strict=True)
    ]
    lefts, rights = ({option[side] for each in options for option in each} for side in (1, 2))
    best = Banks(0, 0, 0, ())
    for left, right in product(sorted(lefts), sorted(rights)):
        if left + right < 0 or across / (left + right + 1 + beside) <= best.pitch:
            continue
        fewest = [
            next((option for option in each if option[1] <= left and option[2] <= right), None) for each in options
        ]
        if None not in fewest:
            rows, to_left, to_right = zip(*filter(None, fewest), strict=True)
            pitch = min(across / (left + right + 1 + beside), along / (sum(rows) + between))
            best = max(best, Banks(pitch, max(to_left), max(to_right), rows), key=lambda banks: banks.pitch)
    return best
