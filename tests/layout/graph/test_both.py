"""What holds of the connections and the rings alike."""

from random import Random

import numpy as np
import pytest

from poster.typeset.colour import contrast
from poster.typeset.page import Text, hotspots, leaves
from tests.support import graphs
from tests.support.pages import laid_out, texts, words

pytestmark = pytest.mark.parametrize("layout", ["connections", "rings"])
SMALL = {"from": "xo./.x./..o", "paper": "A4"}
THEMES = ("classic", "mono", "bauhaus", "midnight", "chalkboard")


def assert_uncluttered(picture):
    assert graphs.links_behind_boards(picture) == []
    assert graphs.overlapping_boards(picture) == 0
    assert graphs.texts_on_boards(picture) == set()


def test_nothing_runs_behind_a_board(layout):
    picture = laid_out(layout=layout).view.picture
    assert len(graphs.squares(picture)[0]) == 765
    assert_uncluttered(picture)


@pytest.mark.parametrize("seed", range(15))
def test_any_excerpt_on_any_paper(layout, seed, solution):
    choose = Random(seed).choice
    settings = {
        "from": choose([board for board in solution.graph if board.count(".") == seed % 8]),
        "paper": choose(["A5", "A2", "297x210mm", "50x50cm", "3x1.2m", "6x40in"]),
        "theme": choose(THEMES),
        "type-scale": choose([0.7, 1, 2]),
        "colour-by": choose(["flags", "value", "symmetry", "odds", "player"]),
        "hints": choose([True, True, False]),
        "labels": choose([True, True, False]),
    }
    poster = laid_out(layout=layout, **settings)
    assert_uncluttered(poster.view.picture)
    assert "margin" not in {problem.kind for problem in poster.problems}


def test_each_stroke_is_listed_with_the_boards_that_it_joins(layout, solution):
    picture = laid_out(layout=layout).view.picture
    assert set(picture.links) <= set(picture.items)
    assert sorted(pair for pair, _, _ in graphs.strokes(picture) if min(pair) >= 0) == solution.catalogue.links


def test_best_links_stand_out(layout, solution):
    poster = laid_out(layout=layout)
    entries, ground = solution.catalogue.entries, poster.look.theme.background
    looks = {}
    for (parent, child), shape, _ in graphs.strokes(poster.view.picture):
        if min(parent, child) >= 0:
            group = entries[parent].level, poster.view.board_set.classes[child]
            best = child in solution.best_children(entries[parent])
            looks.setdefault(group, {})[best] = np.array([shape.width, contrast(shape.stroke, ground)])
    pairs = [each for each in looks.values() if len(each) == 2]
    assert pairs
    assert all((each[True] > 1.4 * each[False]).all() for each in pairs)


def test_without_hints_no_link_is_strong_and_no_word_says_so(layout):
    poster = laid_out(layout=layout, hints=False, **SMALL)
    assert graphs.check(poster, "curves-inked").facts["strong"] == 0
    assert not {"strong", "dotted", "Best"} & set(words(poster.page).split())


@pytest.mark.parametrize(
    ("settings", "sentence", "true"),
    [
        ({}, "colour of the board that it leads to", True),
        ({"theme": "mono"}, "colour of the", False),
        ({"colour-by": "player"}, "colour of the player", True),
        ({}, "The board is solid", True),
        ({"theme": "mono"}, "The board is solid", False),
        ({"colour-by": "player"}, "The board is solid", False),
        ({}, "is its name", True),
        ({"labels": False}, "is its name", False),
        ({}, "matrix", False),
        ({"from": "xox/oxo/ox."}, "Other moves", False),
        ({"from": "xox/oxo/ox."}, "dotted", False),
        ({"from": "xxx/oo./..."}, "curve", False),
    ],
)
def test_a_sentence_is_printed_only_where_it_is_true(layout, settings, sentence, true):
    assert (sentence in words(laid_out(layout=layout, **SMALL | settings).page)) == true


def test_a_game_is_traced_with_numbered_steps(layout):
    poster = laid_out(layout=layout, game="5 1 9 3")
    steps = [item for item in leaves(poster.view.picture.items) if isinstance(item, Text) and item.role == "step"]
    assert [step.string for step in steps] == ["1", "2", "3", "4"]
    assert graphs.check(poster, "game-route").facts["read"] == 4
    assert "Squares 5 1 9 3" in words(poster.page)
    assert not poster.problems


def test_hidden_parts_are_gone(layout):
    assert not texts(laid_out(layout=layout, hide="text", game="perfect", **SMALL).page)
    assert not texts(laid_out(layout=layout, hide="numerals", **SMALL).page, "numeral")


def test_every_board_can_be_pointed_at(layout):
    view = laid_out(layout=layout, **SMALL).view
    found = list(hotspots(view.picture.items))
    assert [hotspot.id for _, hotspot, _, _ in found] == view.board_set.names
    centres = [complex(x, y) + complex(*hotspot.centre) for _, hotspot, x, y in found]
    assert centres == pytest.approx(list(graphs.squares(view.picture)[0]))
    assert {hotspot.round for _, hotspot, _, _ in found} == {layout == "rings"}


@pytest.mark.parametrize(("paper", "theme"), [("27x38in", "chalkboard"), *(("A1", theme) for theme in THEMES[:3])])
def test_ready_for_the_press(layout, paper, theme):
    assert laid_out(layout=layout, paper=paper, theme=theme).problems == []
