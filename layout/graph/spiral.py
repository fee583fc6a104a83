"""Curves from one circle to a wider one round the same centre. Angles are in turns, clockwise from the top."""

from bisect import bisect
from cmath import rect
from math import cos, sin, tau

from poster.typeset.geometry import Path, Point

EASE = 0.32
"""The share of the gap over which a curve is still turning away from one circle, or toward the other."""
MOST_LIFT = 0.5
"""A short curve is one Bézier, if that changes its handles by less than this share."""
SWEEPS = (0.17, 0.3, 0.42)
"""A longer one is two, and one more beyond each of these."""
NO_FRACTIONS = 1.5 * 2**52 * (1 + 1j)
"""A float this large holds none, so adding it and taking it away rounds both parts, far quicker than `round`."""


def _knots(pieces: int) -> list[tuple[float, float, float, float]]:
    """Between a curve's Béziers: the shares of the gap and of the sweep so far, and a handle's length in each."""
    found = []
    for step in range(1, pieces):
        t, u = step / pieces, 1 - step / pieces
        rise = 3 * EASE * t * u * u + 3 * (1 - EASE) * t * t * u + t**3
        rising = EASE * (u * u + t * t) + 2 * (1 - 2 * EASE) * t * u
        found.append((rise, t * t * (3 - 2 * t), rising / pieces, 2 * t * u / pieces))
    return found


KNOTS = [_knots(pieces) for pieces in range(2, len(SWEEPS) + 3)]


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * sin(tau * angle), centre[1] - radius * cos(tau * angle)


def spiral(centre: Point, inner: float, outer: float, start: float, sweep: float, grain: float) -> Path:
    """It leaves and arrives at right angles, and in between only ever gains in radius.

    All have nearly the same profile, so two in one gap cross as their ends demand. Rounding every point to `grain`
    halves the bytes that a curve takes in a file.
    """
    origin, gap, first, turn = complex(*centre), outer - inner, tau * (start - 0.25), tau * sweep
    lift = (inner + outer) * turn * turn / 12  # of both handles, for a single Bézier to keep its middle from sagging
    if lift < MOST_LIFT * EASE * gap:
        knots = []
    else:
        knots, lift = KNOTS[bisect(SWEEPS, abs(sweep))], 0
    reach = EASE * gap / (len(knots) + 1)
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
