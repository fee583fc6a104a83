from dataclasses import replace
from itertools import product

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from poster import BadInput
from poster.api import SOLVED
from poster.design.layouts import LAYOUTS
from poster.design.themes import BUNDLED
from poster.game.colourings import COLOURINGS
from poster.typeset.page import hotspots
from poster.typeset.preflight import preflight
from poster.typeset.units import MM
from tests.support.command import LATE
from tests.support.pages import assert_tidy, collisions, laid_out, texts, words


def test_a_collision_would_be_noticed():
    page = laid_out(paper="A4", from_=LATE).page
    board = next(hotspots(page.items))[0]
    assert collisions(replace(page, items=(*page.items, replace(board, y=board.y + 5))))


@pytest.mark.parametrize(
    ("paper", "label", "smallest"),
    [("27x38in", 8, 6.5), ("A1", 7, 5), ("24x36in", 7, 5), ("A2", 5, 5), ("18x24in", 5, 5), ("A0", 8, 6.5)],
)
def test_type_is_large_enough(paper, label, smallest):
    assert laid_out(paper=paper).problems == []
    page = laid_out(paper=paper, children="list").page
    assert min(text.size for text in texts(page, "label")) >= label
    assert min(text.size for text in texts(page)) >= smallest
    assert preflight(page) == []


@pytest.mark.parametrize(
    ("layout", "paper"),
    [
        *product(LAYOUTS, ["27x38in", "60x60cm", "36x12in", "12x36in", "50x50mm", "200x2in"]),
        *product(["matrix", "puzzles"], ["A4", "841x594mm", "40x60in"]),
        ("connections", "A4"),
        ("rings", "841x594mm"),
        ("river", "40x60in"),
        ("strategy", "A4"),
    ],
)
def test_every_shape_is_tidy(layout, paper):
    assert_tidy(laid_out(layout=layout, paper=paper))


def test_a_strategy_reads_back_even_when_its_lines_are_wider_than_its_boards():
    assert not laid_out(layout="strategy", paper="A8", margin="20mm").report.failures


def test_the_default_paper_keeps_the_published_coordinates():
    for changed in ({}, {"labels": False}, {"essay": "word " * 1500}, {"margin": "2in"}):
        assert laid_out(**changed).view.board_set.columns == 29


def test_words_and_theme_never_renumber_a_poster():
    plain = laid_out(paper="60x60cm").view.board_set.names
    assert (
        laid_out(paper="60x60cm", essay="word " * 1900, title="a " * 200, theme="midnight").view.board_set.names
        == plain
    )


def test_the_fitted_columns_give_the_largest_boards():
    def label_size(**changed):
        return texts(laid_out(paper="36x12in", children="list", **changed).page, "label")[0].size

    columns = laid_out(paper="36x12in").view.board_set.columns
    assert label_size() > max(label_size(columns=columns - 4), label_size(columns=columns + 4))


def test_without_labels_the_boards_are_larger():
    with_labels, without = (next(hotspots(laid_out(labels=labels).page.items))[1].centre[0] for labels in (True, False))
    assert without > with_labels


@pytest.mark.parametrize(
    "title",
    [
        "Everything that can happen in a game of noughts and crosses, and who wins it too",
        "W" * 80,
        "W" * 500,
        "Ångström\nÉlan gyp",
        "",
        "i",
    ],
)
def test_a_title_fits_whole(title):
    poster = laid_out(title=title)
    assert "".join(text.string for text in texts(poster.page, "title")).replace(" ", "").replace("-", "") == "".join(
        title.split()
    )
    assert_tidy(poster)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_longest_words_fit_whole(layout):
    essay = " ".join(f"word{number}" for number in range(1230))
    poster = laid_out(layout=layout, essay=essay, subtitle="sub " * 125, credit="credit " * 71)
    assert essay in words(poster.page)
    assert_tidy(poster)


def test_a_late_position_fills_a_desk_sheet():
    poster = laid_out(paper="A4", from_=LATE)
    cells = [hotspot for _, hotspot, _, _ in hotspots(poster.page.items)]
    assert (cells[0].id, cells[0].data["cells"], len(cells)) == ("B1", "XOX.O..X.", 18)
    assert sum(hotspot.box.area for hotspot in cells) > 0.3 * poster.page.trim.area
    assert "18 boards" in words(poster.page)
    assert "986,410" not in words(poster.page)
    assert min(text.size for text in texts(poster.page)) >= 6


@settings(max_examples=12)
@given(
    st.integers(50, 1500),
    st.integers(50, 1500),
    st.none() | st.integers(0, 80),
    st.none() | st.integers(1, 120),
    st.sampled_from(["matrix", "matrix", "connections"]),
)
def test_any_paper_margin_and_columns(width, height, margin, columns, layout):
    try:
        poster = laid_out(paper=f"{width}x{height}mm", margin=margin and f"{margin}mm", columns=columns, layout=layout)
    except BadInput as error:
        assert ("--columns" in str(error) and columns) or ("--margin" in str(error) and margin)
    else:
        assert (poster.page.width, poster.page.height) == (width * MM, height * MM)
        assert_tidy(poster)


@settings(max_examples=40)
@example("XOXXOOOXX", "A4", False, "connections", "classic", "flags", True, True)
@example("XOXXOOOX.", "A4", False, "strategy", "classic", "flags", True, True)
@example("XXXOO....", "A4", True, "matrix", "mono", "odds", True, False)
@given(
    st.sampled_from(list(SOLVED.solution.graph)),
    st.sampled_from(["A4", "letter", "A6", "A1", "30x10cm"]),
    st.booleans(),
    st.sampled_from(["matrix", "connections", "rings", "strategy"]),
    st.sampled_from(list(BUNDLED)),
    st.sampled_from(list(COLOURINGS)),
    st.booleans(),
    st.booleans(),
)
def test_any_position(start, paper, landscape, layout, theme, colouring, hints, labels):
    assume(layout != "strategy" or SOLVED.solution.graph[start])
    assert_tidy(
        laid_out(
            from_=start,
            paper=paper,
            landscape=landscape,
            layout=layout,
            theme=theme,
            colour_by=colouring,
            hints=hints,
            labels=labels,
        )
    )


@pytest.mark.parametrize("setting", [{"margin": "200mm"}, {"columns": 700}])
def test_a_refusal_names_the_sheets_that_were_asked_for(setting):
    with pytest.raises(BadInput, match="2x2 sheets of A4"):
        laid_out(sheets="2x2", **setting)
