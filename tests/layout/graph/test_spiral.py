from cmath import phase
from itertools import pairwise
from math import tau

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from poster.layout.graph.disc import polar, spiral
from tests.support.graphs import BERNSTEIN

CENTRE = 500, 400


def points_of(path):
    found = [np.array([complex(*path[0][1:])])]
    for _, *values in path[1:]:
        found.append(BERNSTEIN @ [found[-1][-1], *map(complex, values[::2], values[1::2])])
    return np.concatenate(found) - complex(*CENTRE)


def test_angles_run_clockwise_from_the_top():
    assert polar(CENTRE, 10, 0) == (500, 390)
    assert polar(CENTRE, 10, 0.25) == pytest.approx((510, 400))


@given(st.floats(50, 900), st.floats(0.04, 0.6), st.floats(0, 1), st.floats(-0.5, 0.5))
def test_a_curve_keeps_to_its_gap_and_sweeps_as_asked(inner, share, start, sweep):
    outer = inner * (1 + share)
    points = points_of(spiral(CENTRE, inner, outer, start, sweep, 1e-6))
    assert points[0] == pytest.approx(complex(*polar((0, 0), inner, start)), abs=1e-4)
    assert points[-1] == pytest.approx(complex(*polar((0, 0), outer, start + sweep)), abs=1e-4)
    assert inner - 1e-4 <= abs(points).min() <= abs(points).max() <= outer + 1e-4
    assert sum(map(phase, points[1:] / points[:-1])) / tau == pytest.approx(sweep, abs=1e-4)


def test_a_rounded_curve_is_still_smooth():
    _, *pieces = spiral(CENTRE, 300, 380, 0.1, 0.45, 1)
    assert all(value == round(value) for piece in pieces for value in piece[1:])
    assert len(pieces) > 2
    for before, after in pairwise(pieces):
        assert (before[5] - before[3], before[6] - before[4]) == (after[1] - before[5], after[2] - before[6])
