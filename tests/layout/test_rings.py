import gzip
from collections import defaultdict
from math import tau
from pathlib import Path

import numpy as np
import pytest

import poster
from poster.typeset.page import Shape, hotspots
from tests.support import graphs
from tests.support.pages import laid_out, texts, words
from tests.support.reading import pdf_text


@pytest.fixture(scope="module")
def whole():
    return laid_out(layout="rings")


def centred(sheet):
    centres, halves = graphs.squares(sheet.view.picture)
    return centres - centres[0], halves


def test_each_level_is_one_ring_under_its_numeral(whole):
    centres, halves = centred(whole)
    levels, middle = whole.view.board_set.catalogue.levels, whole.view.frame.picture.centre[1]
    radii = [abs(centres[[entry.id for entry in level]]) for level in levels]
    assert all(np.ptp(ring) < 1e-6 for ring in radii)
    assert (np.diff([ring[0] for ring in radii]) > 0).all()
    numerals = {int(text.string): middle - text.bounds.centre[1] for text in texts(whole.page, "numeral")}
    assert numerals == pytest.approx({level: radii[level][0] for level in range(1, 10)}, abs=8)
    assert 2 * abs(halves).min() > 14


def test_the_curves_themselves_cross_as_often_as_the_report_says(whole):
    centre, gaps = complex(*whole.view.frame.picture.centre), defaultdict(list)
    entries = whole.view.board_set.catalogue.entries
    for pair, _, points in graphs.strokes(whole.view.picture):
        gaps[entries[pair[0]].level].append((pair, points - centre))
    crossings = 0
    for curves in gaps.values():
        pairs = np.array([pair for pair, _ in curves])
        radii = np.linspace(abs(curves[0][1][0]) - 2, abs(curves[0][1][-1]) + 2, 16)
        turns = np.array([np.interp(radii, abs(each), np.unwrap(np.angle(each)) / tau) for _, each in curves])
        passes = abs(np.diff(np.floor(turns[:, None] - turns))).sum(axis=2)
        crossings += passes[(pairs[:, None] != pairs).all(axis=2)].sum() / 2
        assert abs(turns[:, -1] - turns[:, 0]).max() < 0.502  # the short way round
    assert crossings == pytest.approx(graphs.check(whole, "crossings-rings").facts["count"], rel=0.015)
    assert crossings <= 39_500


def test_the_outer_links_have_room(whole):
    centre, entries = complex(*whole.view.frame.picture.centre), whole.view.board_set.catalogue.entries
    gaps = {
        entries[parent].level: abs(points[-1] - centre) - abs(points[0] - centre)
        for (parent, _), _, points in graphs.strokes(whole.view.picture)
    }
    assert gaps[7] > 70
    assert gaps[8] > 40


def test_colour_shows_who_wins_and_endings_are_solid(whole):
    assert "X wins: 412" in words(whole.page)
    board_set, inks = whole.view.board_set, [swatch.ink for swatch in whole.look.theme.swatches]
    for (group, *_), entry in zip(hotspots(whole.view.picture.items), board_set.catalogue.entries, strict=True):
        tile = next(item for item, _, _ in graphs.placed([group]) if isinstance(item, Shape))
        assert (tile.fill == inks[board_set.classes[entry.id]]) == bool(entry.result)


def test_no_board_hangs_upside_down(whole):
    assert centred(whole)[1].real.min() >= 0


@pytest.mark.parametrize(("settings", "names"), [({}, 765), ({"theme": "midnight"}, 0), ({"paper": "A3"}, 0)])
def test_names_are_printed_only_where_they_can_be_read(settings, names):
    sheet = laid_out(layout="rings", **settings)
    assert len(texts(sheet.page, "coordinate")) == names
    assert ("is its name" in words(sheet.page)) == bool(names)


@pytest.mark.parametrize("paper", ["27x38in", "48x27in"])
def test_the_words_take_the_room_beside_the_circle(paper):
    rings, bands = (laid_out(layout=layout, paper=paper).view.frame for layout in ("rings", "connections"))
    assert min(rings.picture[2:]) >= min(bands.picture[2:])
    assert rings.panel.area > 1.2 * bands.panel.area
    assert not rings.panel.meets(rings.picture)


def test_the_vortex_has_boards_of_five_millimetres_that_no_link_runs_behind():
    picture = laid_out(preset="vortex").view.picture
    assert 2 * abs(graphs.squares(picture)[1]).min() > 5 / 25.4 * 72
    assert graphs.links_behind_boards(picture) == [] and graphs.overlapping_boards(picture) == 0


def test_the_files():
    poster.render(output=["p.svg", "p.pdf"], layout="rings")
    assert "Crossings between the rings" in pdf_text("p.pdf", 1)
    svg = Path("p.svg").read_bytes()
    assert len(svg) <= 750_000
    assert len(gzip.compress(svg)) <= 127_000
