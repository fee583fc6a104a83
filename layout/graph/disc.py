"""The geometry of the rings: their radii, and the curves between them. Angles are in turns, clockwise from the top."""

from bisect import bisect
from cmath import rect
from collections.abc import Sequence
from math import cos, sin, sqrt, tau
from typing import NamedTuple

from poster.layout.graph.orders import SEAM
from poster.typeset.geometry import Path, Point

FILL = 0.88
"""The largest share of its slot on a ring that a board takes."""

CROWD = 300
"""With this many boards or more, boards have the crowded size. With fewer, they grow towards the sparse size."""
# A board's usual side, in the radius for each level.
CROWDED_SIDE = 0.285
SPARSE_SIDE = 0.46
FIRST_GROWTH = 1.2
"""On a crowded disc the first board is larger by this many sides, and each later ring by half as much again."""

CLEARANCE = 0.04
"""The distance from a board to where its links begin to curve, in its sides."""
HUB = 0.88
"""The radius of the circle round the first board, in its sides."""
LONE_BOARD = 0.7
"""The side of a board that is alone, in radii."""
EMPTY_GAP = 3.4
"""A gap's share is this, plus the root of how far its links sweep in all, which counts for more further out."""
TIGHTENING = 0.2
"""The share by which the last gap is narrowed on a crowded disc, so that the fullest rings lie further out."""
ROUNDS = 6


class Ring(NamedTuple):
    """The radii of one level's ring, and the side of its boards."""

    inner: float
    """The radius at which links arrive."""
    middle: float
    outer: float
    """The radius at which links leave."""
    side: float


def plan_rings(radius: float, sizes: Sequence[int], sweeps: Sequence[float], depth: float) -> list[Ring]:
    """Return the radii and board size of each ring of boards within `radius`, starting with the central board's.

    `sizes` counts each ring's boards. `sweeps` has the total angle, in turns, of the curves that leave each ring but
    the last. `depth` is the height of the coordinate printed next to each board.
    """
    crowding = min(1, sum(sizes) / CROWD) ** 0.5
    usual = radius / len(sizes) * (SPARSE_SIDE + crowding * (CROWDED_SIDE - SPARSE_SIDE)) - depth / 2
    first, *largest = (usual * (1 + crowding * FIRST_GROWTH / 2**level) for level in range(len(sizes)))
    first = first if sweeps else LONE_BOARD * radius
    hub = Ring(0, 0, HUB * first + depth / 3, first)
    outward = [level / len(sweeps) for level, _ in enumerate(sweeps, 1)]
    shares = [
        (EMPTY_GAP + sqrt(sweep * far)) * (1 - crowding * TIGHTENING * far**3)
        for sweep, far in zip(sweeps, outward, strict=True)
    ]
    rings = [Ring(0, 0, side, side) for side in largest]
    for _ in range(ROUNDS):  # boards that must shrink to fit their ring leave more for the gaps, which moves the rings
        spare = radius - hub.outer - sum(ring.outer - ring.inner for ring in rings)
        edge, rings = hub.outer, []
        for size, share, most in zip(sizes[1:], shares, largest, strict=True):
            inner = edge + spare * share / sum(shares)
            side = min(most, FILL * (1 - SEAM) * tau * (inner + depth) / size)
            reach = (0.5 + CLEARANCE) * side
            edge = inner + depth + 2 * reach
            rings.append(Ring(inner, edge - reach, edge, side))
    return [hub, *rings]


EASE = 0.32
"""The share of the gap over which a curve is still turning away from one circle, or toward the other."""
ELBOW = 0.85
"""The length of a long curve's first and last handles, as a share of the rise of one of its Béziers."""
MOST_LIFT = 0.5
"""A short curve is one Bézier, if that changes its handles by less than this share."""
SWEEPS = (0.17, 0.3, 0.42)
"""A longer curve is two Béziers, and one more for each of these angles that it exceeds."""
NO_FRACTIONS = 1.5 * 2**52 * (1 + 1j)
"""A float this large has no fraction, so adding and subtracting it rounds a complex number faster than `round`."""


def _knots(pieces: int) -> list[tuple[float, float, float, float]]:
    """Return the points at which the Bézier curves meet in a spiral from one ring to the next, made of `pieces` curves.

    Each has four numbers: its share of the way outwards, its share of the way round, and the outward and sideways parts
    of the offset to its control points, in the same units.
    """
    found = []
    for step in range(1, pieces):
        t, u = step / pieces, 1 - step / pieces
        rise = 3 * EASE * t * u * u + 3 * (1 - EASE) * t * t * u + t**3
        rising = EASE * (u * u + t * t) + 2 * (1 - 2 * EASE) * t * u
        found.append((rise, t * t * (3 - 2 * t), rising / pieces, 2 * t * u / pieces))
    return found


KNOTS = [_knots(pieces) for pieces in range(2, len(SWEEPS) + 3)]


def polar(centre: Point, radius: float, angle: float) -> Point:
    """Return the point at this radius and angle from a centre."""
    return centre[0] + radius * sin(tau * angle), centre[1] - radius * cos(tau * angle)


def spiral(centre: Point, inner: float, outer: float, start: float, sweep: float, grain: float) -> Path:
    """Return a link's curve from the radius `inner` at the angle `start` to the radius `outer`, `sweep` further on.

    It leaves and arrives at right angles to the rings. All curves have nearly the same profile, so two seldom cross
    more often than their ends demand. Rounding every point to `grain` halves the bytes that a curve takes in a file.
    """
    origin, gap, first, turn = complex(*centre), outer - inner, tau * (start - 0.25), tau * sweep
    lift = (inner + outer) * turn * turn / 12  # of both handles, for a single Bézier to keep its middle from sagging
    if lift < MOST_LIFT * EASE * gap:
        knots = []
    else:
        knots, lift = KNOTS[bisect(SWEEPS, abs(sweep))], 0
    reach = ELBOW * gap / (len(knots) + 1) if knots else EASE * gap
    leaving, arriving = rect(1, first), rect(1, first + turn)
    point = _rounded(origin + inner * leaving, grain)
    ahead = point + _rounded((reach + lift) * leaving, grain)
    path: Path = (("M", point.real, point.imag),)
    for rise, swept, rising, sweeping in knots:
        radius, outward = inner + rise * gap, rect(1, first + swept * turn)
        point = _rounded(origin + radius * outward, grain)
        handle = _rounded(complex(rising * gap, radius * sweeping * turn) * outward, grain)
        path += _bezier(ahead, point - handle, point)
        ahead = point + handle
    end = _rounded(origin + outer * arriving, grain)
    return path + _bezier(ahead, end - _rounded((reach - lift) * arriving, grain), end)


def _rounded(point: complex, grain: float) -> complex:
    return (point / grain + NO_FRACTIONS - NO_FRACTIONS) * grain


def _bezier(first: complex, second: complex, end: complex) -> Path:
    return (("C", first.real, first.imag, second.real, second.imag, end.real, end.imag),)
