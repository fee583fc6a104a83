"""Sharing a disc between the rings of boards and the gaps that their links cross."""

from collections.abc import Sequence
from math import asin, sqrt, tau
from typing import NamedTuple

from poster.layout.graph.orders import SEAM

FILL = 0.87
"""The most of its share of a ring that a board takes."""

CROWD = 300
"""So many boards are a full crowd. With fewer, sizes lie between the crowded and the sparse."""
# A board's greatest side, in the radius for each level.
CROWDED_SIDE = 0.29
SPARSE_SIDE = 0.46
# How much larger the first board is.
CROWDED_FIRST = 2.0
SPARSE_FIRST = 1.15

PIN = 0.17
"""From a board to the point where its links meet, in sides. It keeps passing links clear of the ring."""

HUB = 0.88
"""The radius of the disc under the first board, in its sides."""
LONE_BOARD = 0.7
"""The side of a board that is alone, in radii."""

EMPTY_GAP = 3.4
"""A gap's share is this, plus the root of how far its links sweep in all, which counts for more further out."""
TIGHTENING = 0.48
"""How much less the last gap gets among upright boards. The crowded rings then lie further out, and have room."""
# Upright boards take more of a ring, and their corners reach further.
UPRIGHT_FILL = 0.81
UPRIGHT_PIN = 0.26

ROUNDS = 6


class Ring(NamedTuple):
    inner: float
    """Where links arrive."""
    middle: float
    """Of the boards."""
    outer: float
    """Where links leave."""
    side: float


def share_out(
    radius: float, sizes: Sequence[int], sweeps: Sequence[float], name_depth: float, *, upright: bool
) -> list[Ring]:
    """For rings of these numbers of boards, with links of these total sweeps between them. The first is the hub."""
    crowding = min(1, sum(sizes) / CROWD) ** 0.5
    largest = radius / len(sizes) * (SPARSE_SIDE + crowding * (CROWDED_SIDE - SPARSE_SIDE)) - name_depth / 4
    first = largest * (SPARSE_FIRST + crowding * (CROWDED_FIRST - SPARSE_FIRST)) if sweeps else LONE_BOARD * radius
    hub = Ring(0, 0, HUB * first + name_depth / 3, first)
    fill, pin = (UPRIGHT_FILL, UPRIGHT_PIN) if upright else (FILL, PIN)
    tightening = crowding * TIGHTENING if upright else 0
    outward = [level / len(sweeps) for level, _ in enumerate(sweeps, 1)]
    shares = [
        (EMPTY_GAP + sqrt(sweep * far)) * (1 - tightening * far**3) for sweep, far in zip(sweeps, outward, strict=True)
    ]
    rings = [Ring(0, 0, largest, largest)] * len(shares)
    for _ in range(ROUNDS):  # boards that must shrink to fit their ring leave more for the gaps, which moves the rings
        spare = radius - hub.outer - sum(ring.outer - ring.inner for ring in rings)
        edge, rings = hub.outer, []
        for size, share in zip(sizes[1:], shares, strict=True):
            inner = edge + spare * share / sum(shares)
            side = min(largest, fill * (1 - SEAM) * tau * (inner + name_depth) / size)
            middle = inner + (name_depth + pin * side / 3 if name_depth else pin * side) + side / 2
            edge = middle + side / 2 + pin * side
            rings.append(Ring(inner, middle, edge, side))
    return [hub, *rings]


def spread_for_upright(angle: float) -> float:
    """Upright squares need most room on the diagonals. This spaces even angles, in turns, evenly along x or y."""
    quarter = round(4 * angle)
    return quarter / 4 + asin(sqrt(2) * (4 * angle - quarter)) / tau
