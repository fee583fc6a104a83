"""The river, and the matrix in the order of value."""

from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poster import CheckFailed
from poster.content.board_set import BoardSet
from poster.design.settings import load_design
from poster.layout import river
from poster.pipeline import Pipeline
from poster.typeset.page import hotspots
from tests.support.pages import laid_out, words

EXCERPT = "x../.o./..."
LEVELS = st.lists(st.builds(river.Outcomes, *[st.integers(0, 60)] * 3).filter(sum), min_size=1, max_size=5)


def hung(page):
    return [(hotspot.data["cells"], round(x, 3), round(y, 3)) for _, hotspot, x, y in hotspots(page.items)]


@pytest.mark.parametrize(("paper", "across"), [("A2", 1), ("3x1.2m", 2)])
def test_perfect_play_never_leaves_the_spine(solution, paper, across):
    rows = defaultdict(list)
    for board in hung(laid_out(preset="river", paper=paper).page):
        rows[board[3 - across]].append((board[across], solution.minimax.value(board[0])))
    for row in rows.values():
        values = [value for _, value in sorted(row)]
        assert values == sorted(values, reverse=True)
    assert set.intersection(*({place for place, value in row if not value} for row in rows.values()))


def test_the_banks_are_named_and_counted():
    said = words(laid_out(preset="river").page)
    assert "Draw 151 boards X wins 412 boards O wins 202 boards" in said


@settings(max_examples=30)
@given(LEVELS, st.floats(0.2, 5))
def test_any_levels_fit_their_room(levels, aspect):
    chosen = river.choose_rows(levels, 100 * aspect, 100, 1, 2)
    assert chosen.pitch * (chosen.left + chosen.right + 2) <= 100 * aspect + 1e-9
    assert chosen.pitch * (sum(chosen.rows) + 2) <= 100 + 1e-9
    for level, rows in zip(levels, chosen.rows, strict=True):
        places = level.places(rows)
        assert len(set(places)) == sum(level)
        assert all(-chosen.left <= column <= chosen.right and row < rows for column, row in places)


def draw_afresh(**given):
    return Pipeline().draw(load_design(None, {"from": EXCERPT, "paper": "A2", **given}))


@pytest.mark.parametrize("design", [{"layout": "river"}, {"order": "value"}], ids=str)
def test_banks_that_change_sides_are_caught(monkeypatch, design):
    real = BoardSet.by_value.func
    monkeypatch.setattr(BoardSet, "by_value", property(lambda self: [level[::-1] for level in real(self)]))
    with pytest.raises(CheckFailed, match=r"bands are in order|hangs at its coordinate"):
        draw_afresh(**design)


def test_a_broken_spine_is_caught(monkeypatch):
    real = river.Outcomes.places
    monkeypatch.setattr(
        river.Outcomes, "places", lambda self, rows: [(x + 5 * (rows > 1), y) for x, y in real(self, rows)]
    )
    with pytest.raises(CheckFailed, match="one spine"):
        draw_afresh(layout="river")


def test_a_bank_under_the_other_sides_name_is_caught(monkeypatch):
    real = river.River._bank_name
    monkeypatch.setattr(
        river.River, "_bank_name", lambda self, side, *rest: real(self, side and "XO"[side == "X"], *rest)
    )
    with pytest.raises(CheckFailed, match="bands are in order"):
        Pipeline().draw(load_design(None, {"preset": "river"}))


@pytest.mark.parametrize("children", ["squares", "list"])
@pytest.mark.parametrize("hide", ["none", "numerals,parents"])
def test_the_matrix_by_value(solution, children, hide):
    made = laid_out(order="value", from_=EXCERPT, children=children, hide=hide, game="perfect")
    rows = defaultdict(list)
    for cells, x, y in hung(made.page):
        rows[y, cells.count(".")].append((x, solution.minimax.value(cells)))
    for row in rows.values():
        values = [value for _, value in sorted(row)]
        assert values == sorted(values, reverse=True)
    assert ("↑" in words(made.page)) == (children == "squares" and hide == "none")
