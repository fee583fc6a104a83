import gzip
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import poster
from tests.support import graphs
from tests.support.pages import laid_out, texts, words


@pytest.fixture(scope="module")
def whole():
    return laid_out(layout="connections")


def test_the_crossings_by_a_plain_count(whole):
    gaps = defaultdict(list)
    for pair, _, points in graphs.strokes(whole.view.picture):
        if min(pair) >= 0:
            gaps[points[0].imag].append((points[0].real, points[-1].real))
    crossings = sum((a - c) * (b - d) < 0 for ends in gaps.values() for (a, b), (c, d) in combinations(ends, 2))
    assert crossings == graphs.check(whole, "crossings-bands").facts["count"] <= 48_000


def test_every_band_is_centred_on_the_sheet(whole):
    centres, halves = graphs.squares(whole.view.picture)
    for level in whole.view.board_set.catalogue.levels:
        ids = [entry.id for entry in level]
        left, right = centres[ids].real.min(), centres[ids].real.max()
        assert abs((left + right - whole.page.width) / 2) < abs(halves[ids]).max() / 2


def test_a_short_last_stack_stays_on_the_sheet():
    assert laid_out(**{"layout": "connections", "from": ".../o../xx.", "paper": "A1", "hide": "text"}).problems == []


def test_stems_keep_apart_so_that_each_can_be_followed(whole):
    stems = [(points, shape.width) for pair, shape, points in graphs.strokes(whole.view.picture) if min(pair) < 0]
    assert len(stems) > 1_300
    ends = np.array([points[-1] for points, _ in stems])
    for index, (points, width) in enumerate(stems):
        neighbours = np.nonzero((abs(ends - points[-1]) < 20) & (np.arange(len(stems)) > index))[0]
        assert all(abs(points[:, None] - stems[each][0]).min() > 2 * width for each in neighbours)


def test_stacks_are_explained_only_where_there_are_some(whole):
    assert "stacks" in words(whole.page)
    assert "stacks" not in words(laid_out(**{"layout": "connections", "from": "xox/.o./x.o"}).page)


@pytest.mark.parametrize(("paper", "theme"), [("A1", "midnight"), ("A2", "classic"), ("A2", "mono")])
def test_small_sheets_keep_their_names_and_still_print(paper, theme):
    sheet = laid_out(layout="connections", paper=paper, theme=theme)
    assert len(texts(sheet.page, "coordinate")) == 765
    assert sheet.problems == []


def test_the_svg_is_small():
    poster.render(output="p.svg", layout="connections", appendix="none")
    svg = Path("p.svg").read_bytes()
    assert len(svg) <= 750_000
    assert len(gzip.compress(svg)) <= 110_000
