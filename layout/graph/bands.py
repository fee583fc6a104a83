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
        """The height kept above and below the boards, where the lines from their corners spread out to even spacing.

        It is 0 for a band with one row, which has no such lines.
        """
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
    """Return the width for each of `size` boards that stand in `rows` rows across a band that is `width` wide.

    The boards fill columns, and a last column that is not full is as wide as the others.
    """
    return width / (rows * ceil(size / rows))


def _room(width: float, size: int, rows: int) -> float:
    """Return the largest board width at which `size` boards fit in `rows` rows across a band that is `width` wide."""
    return rows * _slot(width, size, rows) / (1 + (LONE_GAP if rows == 1 else rows * LANE))


def plan_bands(
    field: Box, sizes: Sequence[int], links: Sequence[int], largest: float, name_depth: Callable[[float], float]
) -> list[Band]:
    """Place a horizontal band of boards in `field` for each number of moves played, leaving gaps for the curves.

    `sizes` counts each band's boards, and `links` the curves that leave it. Boards are as large as fits, up to the
    width `largest`. `name_depth` gives the height of the coordinate under a board of a given width.
    """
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
