"""Divides a box between the bands of boards and the gaps that their links cross.

A crowded band puts its boards in stacks. Each board of a stack stands one lane to the right of the one above it, so
a stem comes straight down to its top right corner, and leaves from its bottom left one, past all the others.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from poster.layout.graph import orders
from poster.typeset.geometry import Box

# In sides of a board.
LANE = 0.105
LONE_GAP = 0.28
ROW_GAP = 0.1
FAN = 0.8

GROWTH = 1.9
"""How much larger the boards of a single row may be than those in stacks."""
MOST_ROWS = 7
SHRINKING = 0.985
"""Each size of board that is tried is this share of the one before."""
BANDS_SHARE = 0.55
"""The most of the height that boards and stems take; the rest is for links."""
GAP_POWER = 0.27
"""A gap's height goes by this power of the number of its links."""


class Band(NamedTuple):
    """The position of one level's boards, in one row or in stacks of `rows`."""

    top: float
    left: float
    slot: float
    """The distance between the points at which neighbouring boards' curves meet the band."""
    rows: int
    side: float
    name_depth: float

    @property
    def fan(self) -> float:
        """The height in which stems spread from their lanes to even spacing."""
        return FAN * self.side if self.rows > 1 else 0

    @property
    def pitch(self) -> float:
        return (1 + ROW_GAP) * self.side + self.name_depth

    @property
    def height(self) -> float:
        return 2 * self.fan + self.rows * self.pitch - ROW_GAP * self.side

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def port(self, index: int) -> float:
        """Return the x at which the curves of the band's board at this index meet the band."""
        return self.left + (index + 0.5) * self.slot

    def tile(self, index: int) -> Box:
        """Return the box of the band's board at this index."""
        row, lane = index % self.rows, self.slot - self.side / self.rows
        x = self.left + (index - row) * self.slot + (row + 0.5) * lane
        return Box(x, self.top + self.fan + row * self.pitch, self.side, self.side)


def _slot(width: float, size: int, rows: int) -> float:
    """Return the width that each board has in a band. A short last stack is as wide as the others."""
    return width / (rows * ceil(size / rows))


def _room(width: float, size: int, rows: int) -> float:
    """Return the side of the largest boards that fit a band of this width, size and number of rows."""
    return rows * _slot(width, size, rows) / (1 + (LONE_GAP if rows == 1 else rows * LANE))


def plan_bands(
    field: Box, sizes: Sequence[int], links: Sequence[int], largest: float, name_depth: Callable[[float], float]
) -> list[Band]:
    """Return bands for levels of these sizes, with the largest boards that leave room for these numbers of links."""
    levels = [(field.width * share, size) for share, size in zip(orders.widths(sizes), sizes, strict=True)]
    side = min(largest, *(_room(width, size, min(size, MOST_ROWS)) for width, size in levels))
    while True:
        bands, depth = [], name_depth(side)
        for width, size in levels:
            rows = next(rows for rows in range(1, MOST_ROWS + 1) if _room(width, size, rows) >= side)
            own = side if rows > 1 else min(_room(width, size, 1), GROWTH * side, largest)
            bands.append(Band(0, field.centre[0] - width / 2, _slot(width, size, rows), rows, own, depth))
        spare = field.height - sum(band.height for band in bands)
        if spare >= (1 - BANDS_SHARE) * field.height:
            break
        side *= SHRINKING
    shares = [count**GAP_POWER for count in links]
    top, placed = field.y if any(links) else field.y + spare / 2, []
    for band, share in zip(bands, shares, strict=True):
        placed.append(band._replace(top=top))
        top += band.height + spare * share / (sum(shares) or 1)
    return placed
