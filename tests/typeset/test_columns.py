from collections import defaultdict
from itertools import count
from math import ceil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poster.typeset.columns import Measures, Piece, fits, pour
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import Ink, Shape
from tests.support.pages import positioned

LEADING = 1.4


def poured(areas, box, *, give=0, **options):
    """Panels of pieces, each of so many square ems. Gives each piece's panel, place in it, and box; and the size."""

    def build(width, size):
        def piece(panel, index, lines):
            def draw():
                return [Shape(rectangle(Box(0, 0, width, lines * LEADING * size)), fill=Ink(panel, index, 0, 0))]

            return Piece(lines, draw, 1, give, lambda extra: piece(panel, index, lines + min(extra, give)))

        return [
            [piece(panel, index, ceil(area * size / width)) for index, area in enumerate(each)]
            for panel, each in enumerate(areas)
        ]

    size = next(size for size in (14 * 0.97**step for step in count()) if fits(build, box, Measures(size, LEADING, 20)))
    items = pour(build, box, Measures(size, LEADING, 20), **options)
    return [(shape.fill.c, shape.fill.m, shape.bounds.moved(x, y)) for shape, x, y in positioned(items)], size


@given(
    st.lists(st.lists(st.integers(10, 300), min_size=1, max_size=6), min_size=1, max_size=8),
    st.integers(60, 2000),
    st.integers(20, 1500),
    st.integers(0, 3),
)
def test_every_piece_is_set_once_on_the_lines_and_inside_the_box(areas, width, height, give):
    box = Box(7, 9, width, height)
    pieces, size = poured(areas, box, give=give)
    assert sorted(each[:2] for each in pieces) == [
        (at, index) for at, each in enumerate(areas) for index in range(len(each))
    ]
    assert pieces[0][:2] == (0, 0)
    for at, (panel, index, own) in enumerate(pieces):
        line = (own.y - box.y) / (LEADING * size)
        assert line == pytest.approx(round(line))
        assert box.x <= own.x and own.right <= box.right + 1e-6 and box.y <= own.y and own.bottom <= box.bottom + 1e-6
        assert not any(own.shrunk(1e-6).meets(other) for _, _, other in pieces[:at])
        assert not index or pieces[at - 1][:2] == (panel, index - 1)


def test_columns_end_together():
    box = Box(0, 0, 1300, 380)
    pieces, size = poured([[80, 330, 50], [250], [150], [130], [80, 130], [60, 160], [80, 290]], box, give=3)
    ends = defaultdict(float)
    for _, _, own in pieces:
        ends[own.x] = max(ends[own.x], own.bottom)
    assert len(ends) > 2
    assert all(box.bottom - end < LEADING * size for end in ends.values())


def test_from_the_right_is_the_mirror_image():
    box, areas = Box(0, 0, 900, 200), [[200]] * 6
    (left, _), (right, _) = poured(areas, box), poured(areas, box, from_right=True)
    assert [own.x for _, _, own in left] == pytest.approx([box.width - own.right for _, _, own in right], abs=1e-6)
