import json
import math
import pickle
import re
from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, pairwise
from pathlib import Path

import numpy
import pytest
from colorspacious import deltaE

import poster
from poster.components.look import Look
from poster.design.inks import load_colours, load_profile
from poster.design.setting_types import STYLES
from poster.design.settings import load_design
from poster.design.themes import BUNDLED
from poster.game.colourings import Scale
from poster.jobs.classes import answered
from poster.typeset.colour import on_screen, rgb
from poster.typeset.page import hotspots
from poster.verify.boards import InkReader
from poster.verify.reader import BoardReader
from tests.components.test_styles import BOARDS
from tests.support.command import LATE, tool
from tests.support.inks import contrast
from tests.support.pages import assert_tidy, texts, words

SMALL = {"from_": LATE, "paper": "A3", "appendix": "none"}


def inks(drawing):
    """Of each board's marks."""
    readings = [BoardReader(drawing.poster.look).read(group.items) for group, *_ in hotspots(drawing.poster.page.items)]
    return {each.cells: on_screen(each.inks[0]) for each in readings if not poster.board(each.cells).result}


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_as_many_inks_as_classes_go_to_them_in_order(count):
    colours = ["#000080", "#ff6347", "#008000", "#800080"][:count]
    drawing = poster.draw(colour_by=lambda board: f"<b>Class {board.id % count}", inks=colours, **SMALL)
    boards = poster.boards(**SMALL)
    assert inks(drawing) == {board.cells: colours[board.id % count] for board in boards if not board.result}
    assert f"<b>Class 0: {len(boards[::count])}" in words(drawing.poster.page)
    assert b"<b>" not in drawing.to_bytes("svg")


def test_a_function_that_changes_its_mind_gets_a_new_picture():
    asked, limit = [], 6

    def early(board):
        asked.append(board)
        return "Early" if board.level < limit else "Late"

    first = inks(poster.draw(colour_by=early, **SMALL))
    assert asked == poster.boards(**SMALL)
    limit = 7
    assert inks(poster.draw(colour_by=early, **SMALL)) != first


def test_render_and_figure_take_a_function_and_the_record_still_loads():
    poster.render(output="p.pdf", colour_by=lambda board: board.result or "Open", **SMALL)
    assert "Open: " in tool("pdftotext", "p.pdf", "-")
    drawing = poster.figure(level=2, color_by=lambda board: f"Orbit {board.orbit}", theme={"extends": "mono"})
    assert "Orbit 4" in words(drawing.document.pages[0])
    Path("again.toml").write_text(drawing.document.settings)
    assert load_design("again.toml").theme == {"extends": "mono"}


def test_a_name_may_take_an_installed_font():
    drawing = poster.draw(colour_by=lambda board: "井", **SMALL)
    assert "井" in words(drawing.document.pages[0])
    assert any("in the class name; Noto Sans CJK SC stands in" in each for each in drawing.warnings)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda board: f"No. {board.id}", "gave 'No. 12' for <Board .* may be 12 names"),
        (lambda board: board.result or 0, "gave 0 for <Board B1 .*, but '[XO]' for <Board "),
        (lambda board: board.level > 5 and board.level, "gave False for <Board B1 .*, but 6 for <Board "),
        (lambda board: math.nan if board.id else 1, "gave nan for <Board D1 .* None for a neutral"),
        (lambda board: numpy.float32("inf"), "gave inf for <Board B1"),
        (lambda board: 10**5000, "gave too large a number for <Board B1"),
        (lambda board: board.odds, r"gave Odds\(win=.* for <Board B1"),
        (lambda board: 1j, "gave 1j for <Board B1"),
        (lambda board: " \u200b", "Return a name"),
        (lambda board: "n" * 41, "1 to 40 characters"),
        (lambda board: "\ue000", r"lacks U\+E000 in the class name. .* `font`"),
        (lambda board: "a\x07", "not text"),
        (lambda: "None", "must take a board"),
    ],
)
def test_a_function_that_will_not_do(function, expected):
    with pytest.raises(poster.BadInput, match=f"^color_by: .*{expected}"):
        poster.draw(color_by=function, **SMALL)


def test_a_functions_own_error_is_kept_as_the_cause():
    with pytest.raises(poster.BadInput, match=r"failed on <Board B1 .*ZeroDivisionError") as caught:
        poster.draw(colour_by=lambda board: str(1 / board.level))
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def fills(drawing):
    """Of each board's last square."""
    reader, items = BoardReader(drawing.poster.look), drawing.poster.page.items
    readings = [reader.read(group.items) for group, *_ in hotspots(items)]
    return {board: each.fills[8] for each in readings if not (board := poster.board(each.cells, **SMALL)).result}


def theme_of(**settings):
    design = answered(load_design(None, SMALL | settings))
    return load_colours(design, load_profile(design))[0]


def twelve(board):
    return f"Class {board.id % 12}"


def test_numbers_run_evenly_through_the_inks_and_the_key_gives_their_range():
    numbers = {5: -1500, 6: 0, 7: 1500}
    given = {"inks": ["#0000ff", "#ff0000"], "board_style": "solid"}
    drawing = poster.draw(colour_by=lambda board: numbers.get(board.level), **given, **SMALL)
    found = {(board.level, on_screen(ink)) for board, ink in fills(drawing).items()}
    assert found == {
        (5, "#0000ff"),
        (6, "#800080"),
        (7, "#ff0000"),
        (8, on_screen(drawing.poster.look.theme.tint(0.07))),
    }
    at = {text.string: text.x for text in texts(drawing.poster.page)}
    assert at["−1,500"] < at["1,000"] < at["1,500"]
    assert "No value: " in words(drawing.poster.page)


@pytest.mark.parametrize("kind", [float, Fraction, Decimal, numpy.int8, numpy.float32, numpy.array])
def test_any_kind_of_number_gives_the_same_answers(kind):
    plain, other = (load_design(None, SMALL | {"colour_by": lambda b, as_=as_: as_(b.level)}) for as_ in (int, kind))
    assert answered(plain) == answered(other)


@pytest.mark.parametrize("kind", [bool, numpy.bool_])
def test_true_takes_the_ink_and_false_stands_back(kind):
    drawing = poster.draw(colour_by=lambda board: kind(board.level == 6), inks="#ff0000", board_style="solid", **SMALL)
    assert all((on_screen(ink) == "#ff0000") == (board.level == 6) for board, ink in fills(drawing).items())
    assert re.search(r"True: \d+.*False: \d+", words(drawing.poster.page), re.DOTALL)


@pytest.mark.parametrize(
    ("numbers", "middle"),
    [([0, 1, 2, 3, 4], 2), ([0, 0, 0, 0, 0, 50, 100], 50), ([1, *[2] * 9, 100], 10), ([0, *[1] * 9, 99], 9)],
)
def test_only_crowded_numbers_get_a_logarithmic_scale(numbers, middle):
    assert Scale.over([*map(float, numbers)]).place(middle) == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda board: 7, {"7"}),
        (lambda board: None, set()),
        (lambda board: board.level / 1e9, {"5e−09", "9e−09"}),
        (lambda board: 2020 + board.level / 100, {"2,020.05", "2,020.09"}),
    ],
)
def test_the_key_to_an_odd_range(function, expected):
    drawing = poster.draw(colour_by=function, notes="brief", **SMALL)
    assert {text.string for text in texts(drawing.poster.page)} >= expected
    assert ("No value" in words(drawing.poster.page)) == (not expected)


@pytest.mark.parametrize("theme", BUNDLED)
def test_a_themes_scale_grows_louder_and_its_twelve_classes_differ(theme):
    scale = theme_of(theme=theme, colour_by=lambda board: board.id)
    for inks in ([each.ink for each in scale.swatches], [scale.tile(each.ink) for each in scale.swatches]):
        loudness = [contrast(ink, scale.background) for ink in inks[::4]]
        assert all(quieter < louder for quieter, louder in pairwise(loudness))
    swatches = theme_of(theme=theme, colour_by=twelve).swatches
    assert len(swatches) == 12
    for one, other in combinations(swatches, 2):
        assert one.frame != other.frame or deltaE(*(list(rgb(each.ink)) for each in (one, other)), "sRGB255") > 15


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "colours",
    [{}, {"theme": "dusk"}, {"theme": "mono"}, {"theme": "linen", "inks": "white,gold,navy"}, {"inks": "A=0/70/90/0"}],
)
def test_every_shade_and_class_is_read_back(style, colours):
    for function in (lambda board: board.id or None, lambda board: twelve(board) if board.id else None):
        theme = theme_of(colour_by=function, **colours)
        look = Look(theme, None, None, board_style=style)
        painter, reader, inks = look.painter(40), BoardReader(look), InkReader(theme)
        for kind, swatch in enumerate(theme.swatches):
            for board in BOARDS:
                reading = reader.read(painter.board(board, swatch))
                assert (reading.cells, inks.are_right(reading, kind)) == (board, True), kind


def test_a_board_one_shade_out_is_caught(monkeypatch):
    classes = property(
        lambda self: [max(0, self.colouring.classify(each, None) - 1) for each in self.catalogue.entries]
    )
    monkeypatch.setattr("poster.content.board_set.BoardSet.classes", classes)
    with pytest.raises(poster.CheckFailed):
        poster.draw(colour_by=lambda board: board.id**1.1, **SMALL)


@pytest.mark.parametrize("count", [2, 4, 12])
def test_a_mapping_gives_each_name_its_ink_and_the_legend_its_order(count):
    colours = {f"Class {n}": f"#{20 * n:02x}00{250 - 20 * n:02x}" for n in reversed(range(count))}
    drawing = poster.draw(
        colour_by=lambda board: f"Class {board.id % count}", inks=colours, board_style="solid", **SMALL
    )
    assert all(on_screen(ink) == colours[f"Class {board.id % count}"] for board, ink in fills(drawing).items())
    assert re.findall(r"(Class \d+):", words(drawing.poster.page)) == list(colours)
    assert_tidy(drawing.poster)
    Path("again.toml").write_text(drawing.document.settings)
    assert load_design("again.toml").inks is None


def test_a_mapping_may_name_numbers_and_must_name_every_answer():
    colours = {1: "red", 0.0: "grey", numpy.int64(-1): "blue"}
    drawing = poster.draw(colour_by=lambda board: board.value, inks=colours, **SMALL)
    assert re.findall(r"(-?\d): \d", words(drawing.poster.page)) == ["1", "0", "-1"]
    with pytest.raises(poster.BadInput, match=r"gave 5 for <Board B1 .* `inks` has only '1', '0', '-1'"):
        poster.draw(colour_by=lambda board: board.level, inks=colours, **SMALL)
    with pytest.raises(poster.BadInput, match=r"^inks: names are for the classes of a Python function"):
        poster.draw(inks=colours)
    with pytest.raises(poster.BadInput, match=r"^inks: that is 13 colours. Give 1 to 12"):
        poster.draw(colour_by=twelve, inks=["red"] * 13)


def test_a_scale_in_spot_inks_goes_to_the_press_on_their_plates():
    spots = {"inks": ["Sun=0/20/100/0", "Sea=100/50/0/0"], "press": True}
    done = poster.render(output="p.pdf", colour_by=lambda board: board.id, **spots, **SMALL)
    assert "Plates: Black, Sea, Sun." in done.remarks


def test_a_scale_may_start_from_the_paper_but_not_stay_there():
    warnings = [poster.draw(colour_by=lambda b: b.id, inks=inks, **SMALL).warnings for inks in ("white,red", "white")]
    assert warnings[0] == [] and "`inks` would hardly show" in warnings[1][0]


def test_a_figure_has_the_key_of_the_whole_poster():
    drawing = poster.figure(level=2, colour_by=lambda board: board.id / 8, language="de")
    assert {"0", "95,5"} <= {text.string for text in texts(drawing.document.pages[0])}


def test_the_site_tells_each_boards_number():
    html = poster.draw(colour_by=lambda board: 1000 * board.level, **SMALL).to_bytes("html").decode()
    tables = json.loads(re.search(r'id="tables"[^>]*>(.*?)</script>', html)[1])
    assert re.search(r'<li class="scale"><svg [^>]*aria-label="5,000 – 9,000"', html)
    for view in tables["views"].values():
        told = [view["meanings"][str(kind)] for kind in view["classes"]]
        assert told == [f"{board.level},000" for board in poster.boards(**SMALL)]


def test_a_board_is_the_same_key_on_any_paper_and_pickles_without_the_functions():
    functions = {"colour_by": twelve, "inks": {"a": "red"}, "layout": lambda board: (board.id, 0)}
    assert pickle.loads(pickle.dumps(poster.boards(paper="A4", **functions))) == poster.boards()


def test_a_mapping_from_boards_is_as_good_as_a_function():
    def answers(**settings):
        return answered(load_design(None, SMALL | settings))

    first, *_ = boards = poster.boards(**SMALL)
    growing = defaultdict(int, {first: 2})
    for counts in (Counter([first, first]), growing):
        assert answers(colour_by=counts) == answers(colour_by=lambda board: 2 * (board == first))
    assert len(growing) == 1
    assert answers(colour_by={first: "Mine"}) == answers(colour_by=lambda board: "Mine" if board == first else None)
    assert answers(layout={board: (board.id, 0) for board in boards}) == answers(layout=lambda board: (board.id, 0))
    with pytest.raises(poster.BadInput, match=r"^layout: .*None for <Board D1 .*column and row"):
        poster.draw(layout={first: (0, 0)}, **SMALL)
    with pytest.raises(poster.BadInput, match=r"^colour_by: the key 'XO' is not a board"):
        poster.draw(colour_by=Counter(["XO"]))


@pytest.mark.parametrize("zero", [-0.0, -1e-9])
def test_zero_has_no_sign_in_the_key(zero):
    drawing = poster.draw(colour_by=lambda board: board.id or zero, notes="brief", **SMALL)
    assert [text.string for text in texts(drawing.poster.page) if text.string in ("0", "−0")] == ["0"]


def test_the_river_names_no_banks_over_a_users_colours():
    usual, own = (poster.draw(preset="river", **more) for more in ({}, {"colour_by": lambda board: board.orbit}))
    assert "412 boards" in words(usual.poster.page) and "412 boards" not in words(own.poster.page)


def test_the_weave_fills_each_board_with_a_users_colour():
    drawing = poster.draw(preset="weave", colour_by=lambda board: board.level == 6, inks="#ff0000", **SMALL)
    assert all((on_screen(ink) == "#ff0000") == (board.level == 6) for board, ink in fills(drawing).items())
