"""The river, and the matrix in the order of value."""

from collections import defaultdict
from itertools import combinations, pairwise
from random import Random

import pytest

from poster import CheckFailed
from poster.content.board_set import BoardSet
from poster.design.settings import load_design
from poster.game import rules
from poster.layout import river
from poster.pipeline import Pipeline
from poster.typeset.geometry import Box, enclose
from poster.typeset.page import Shape, hotspots
from tests.support.pages import laid_out, words

EXCERPT = "x../.o./..."


def hung(page):
    return [(hotspot.data["cells"], round(x, 3), round(y, 3)) for _, hotspot, x, y in hotspots(page.items)]


def cells_of(made):
    return {spot.data["cells"]: group.bounds for group, spot, *_ in hotspots(made.page.items)}


@pytest.mark.parametrize("paper", ["A2", "3x1.2m"])
def test_a_line_joins_the_boards_of_one_perfect_game_and_crosses_no_other(solution, paper):
    made = laid_out(preset="river", paper=paper)
    cells = cells_of(made)
    line = max((item for item in made.view.picture.items if isinstance(item, Shape)), key=lambda each: len(each.path))
    points = [Box(x, y, 0, 0) for _, x, y in line.path]
    game = sorted((board for board, cell in cells.items() if any(map(cell.meets, points))), key=rules.level)
    assert len(game) == 10 and not any(map(solution.minimax.winner, game))
    assert all(after in solution.graph[before].values() for before, after in pairwise(game))


@pytest.mark.parametrize("paper", ["27x38in", "48x24in"])
def test_the_draws_and_the_banks_are_named_and_counted(paper):
    said = words(laid_out(preset="river", paper=paper).page)
    assert "Draw 151 boards X can force a win 412 boards O can force a win 202 boards" in said


def test_colours_that_do_not_show_the_banks_get_no_headings():
    assert "412 boards" not in words(laid_out(preset="river", colour_by="symmetry").page)


@pytest.mark.parametrize("seed", range(12))
def test_any_excerpt_fits_its_room_with_no_overlap(solution, seed):
    choose = Random(seed).choice
    start = choose([board for board in solution.graph if board.count(".") == 2 + seed % 6])
    made = laid_out(preset="river", from_=start, paper=choose(["A4", "60x60cm", "3x1.2m"]))
    cells, room = [cell.shrunk(0.01) for cell in cells_of(made).values()], made.view.frame.picture
    assert enclose([room, *cells]) == pytest.approx(room)
    assert not any(one.meets(other) for one, other in combinations(cells, 2))


def draw_afresh(**given):
    return Pipeline().draw(load_design(None, {"from": EXCERPT, "paper": "A2", **given}))


@pytest.mark.parametrize("design", [{"layout": "river"}, {"order": "value"}], ids=str)
def test_banks_that_change_sides_are_caught(monkeypatch, design):
    real = BoardSet.by_value.func
    monkeypatch.setattr(river, "SIDES", river.SIDES[::-1])
    monkeypatch.setattr(BoardSet, "by_value", property(lambda self: [level[::-1] for level in real(self)]))
    with pytest.raises(CheckFailed, match=r"bands are in order|at its coordinate"):
        draw_afresh(**design)


def test_a_traced_game_with_a_false_step_is_caught(monkeypatch):
    monkeypatch.setattr(river, "unturned_draws", lambda boards, _: iter([[each[-1] for each in boards.by_value]]))
    with pytest.raises(CheckFailed, match="bands are in order"):
        draw_afresh(preset="river")


def test_a_bank_under_the_other_sides_name_is_caught(monkeypatch):
    real = river.River._heading
    monkeypatch.setattr(
        river.River, "_heading", lambda self, side, *rest: real(self, side and "XO"[side == "X"], *rest)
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
