import json
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import poster
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design import presets
from poster.design.inks import load_colours
from poster.design.setting_types import STYLES
from poster.game import games, rules
from poster.game.colourings import COLOURINGS
from poster.solved import design_of
from poster.typeset.colour import fogra39
from poster.typeset.page import Page, Shape
from poster.verify.figures import DrawnFigure
from poster.words.language import english
from tests.support.pages import collisions, extent, texts

BLUNDERS = "5 2 1 9 3 7 4 8"
KINDS = [{"board": "J2"}, {"board": "xox/.o./...", "depth": 3}, {"game": BLUNDERS}, {"level": 9}]


def sheet_of(drawing):
    look = Look(load_colours(drawing.design, fogra39())[0], None, None, board_style=drawing.design.board_style)
    return DrawnFigure(unscaled(drawing).items, BoardSet(None, rules.EMPTY, 1), look)


def unscaled(drawing):
    (page,) = drawing.document.pages
    return Page(page.width, page.height, page.items[0].items[0].items)


def cells(drawing):
    return [board.cells for board in sheet_of(drawing).boards]


def said(drawing, role=None):
    return [text.string for text in texts(unscaled(drawing), role)]


def test_a_typed_board_stays_the_way_up_that_it_was_typed():
    (reading,) = (board.reading for board in sheet_of(poster.figure("..x/.x./o.o", children="squares")).boards)
    assert (reading.cells, list(reading.hints)) == ("..X.X.O.O", [7])
    assert reading.squares[7] == poster.board("..x/.x./oxo").coordinate
    assert poster.board(poster.board("..x/.x./o.o").coordinate).cells != "..X.X.O.O"


@pytest.mark.parametrize(
    ("board", "chosen", "expected"),
    [
        ("K17", {}, ["K17", "X in 1"]),
        ("xxo/.oo/x..", {}, ["X in 1"]),
        ("xxo/.oo/x..", {"labels": True}, ["K17", "X in 1"]),
        ("K17", {"labels": False}, ["X in 1"]),
        ("K17", {"hints": False}, ["K17"]),
        ("K17", {"hide": "text"}, []),
        ("K17", {"hide": "verdicts"}, ["K17"]),
        ("F1", {"children": "list"}, ["F1", "draw", "B1 • R1, S1"]),
        ("F1", {"children": "list", "hide": "parents"}, ["F1", "draw", "• R1, S1"]),
        ("F1", {"notes": "brief"}, ["F1", "draw"]),
    ],
)
def test_what_is_written_by_a_board(board, chosen, expected):
    drawing = poster.figure(board, **chosen)
    assert (said(drawing), drawing.warnings) == (expected, [])


@pytest.mark.parametrize("preset", presets.BUNDLED)
def test_a_preset_lends_its_look_and_its_coordinates(preset):
    drawing, hung = poster.figure("K7", depth=1, preset=preset), poster.board("K7", preset=preset)
    assert (cells(drawing)[0], poster.figure(level=1, preset=preset).warnings) == (hung.cells, [])
    assert drawing.document.pages[0].background == load_colours(design_of(hung), fogra39())[0].background


def test_leaving_text_out_does_not_change_which_board_is_meant():
    hung = poster.board("K7", paper="60x60cm").cells
    assert hung not in (poster.board("K7").cells, poster.board("K7", paper="60x60cm", hide="text").cells)
    assert cells(poster.figure("K7", paper="60x60cm", hide="text", labels=False)) == [hung]


def test_without_hints_nothing_gives_the_verdict_away():
    won, lost = (poster.figure(board, hints=False) for board in ("xo./.../...", "xx./..o/..."))
    crosses = [sheet_of(each).boards[0].reading.inks[0] for each in (won, lost)]
    assert crosses[0] == crosses[1]
    assert won.document.description == ""
    assert said(poster.figure(game=BLUNDERS, hints=False)) == list("12345678")


@pytest.mark.parametrize(("depth", "generations"), [(1, [1, 3]), (2, [1, 3, 12]), (4, [1, 3, 12, 66, 360])])
def test_the_tree_of_the_empty_board(depth, generations):
    drawing = poster.figure(depth=depth)
    levels = [rules.level(board) for board in cells(drawing)]
    assert [levels.count(level) for level in range(depth + 1)] == generations
    page = drawing.document.pages[0]
    assert 0.7 < page.width / page.height < 3.5


@pytest.mark.parametrize("chosen", [{"depth": 3}, {"board": "x.o/.x./...", "depth": 4, "children": "list"}])
def test_no_link_runs_through_a_board_or_a_caption(chosen):
    drawing = poster.figure(**chosen)
    boxes = [item.bounds for item in unscaled(drawing).items if not isinstance(item, Shape)]
    for link in sheet_of(drawing).links:
        for start, end in pairwise(segment[-2:] for segment in link.path):
            stretch = Shape((("M", *start), ("L", *end)), width=link.width).bounds
            assert not any(map(stretch.meets, boxes))


def test_each_mistake_is_marked_with_what_it_cost():
    drawing = poster.figure(game=BLUNDERS)
    assert said(drawing, "cost") == ["O had a draw", "X had a win", "X had a draw"]
    assert drawing.document.description == "Move 2 is a mistake. Move 5 is a mistake. Move 7 is a mistake. O has won."
    assert len(sheet_of(poster.figure(game=BLUNDERS, hide="text")).rings) == 3


def test_perfect_play_and_a_slower_win_are_not_mistakes():
    assert said(poster.figure(game="perfect"), "verdict") == ["draw"] * 9
    board = poster.board("xoo/.x./...")
    assert 3 in set(board.optimal_moves) - set(board.best_moves)
    slow = poster.figure(board, game=4)
    assert (cells(slow), said(slow, "step"), said(slow, "mistake")) == (["XOO.X....", "XOOXX...."], ["1"], [])


@settings(max_examples=25)
@given(st.permutations(range(9)), st.integers(0, 4), st.sampled_from(["auto", "squares", "list"]))
def test_any_game_from_any_board(solution, order, first, children):
    game = games.played(rules.EMPTY, order)[first:]
    drawing = poster.figure(game[0], game=[cell + 1 for cell in games.cells_of(game)], children=children)
    assert cells(drawing) == [board for board in game if board != rules.EMPTY]
    values = map(solution.minimax.value, game)
    assert len(said(drawing, "mistake")) == sum(before != after for before, after in pairwise(values))


def test_every_level():
    assert [len(cells(poster.figure(level=level))) for level in range(10)] == [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]
    assert said(poster.figure(level=2), "numeral") == ["2"]
    assert said(poster.figure(level=2, hide="numerals"), "numeral") == []
    assert cells(poster.figure(level=1, from_="....x....")) == ["....X...."]


def test_colours_that_need_it_have_a_key_of_those_that_are_shown():
    assert said(poster.figure(level=1, colour_by="flags"))[-2:] == ["Both", "Neither"]
    assert "Both" not in said(poster.figure(level=1, colour_by="flags", hide="colours"))


@pytest.mark.parametrize("kind", KINDS, ids=str)
@pytest.mark.parametrize(
    "look",
    [
        {},
        {"theme": "mono", "colour_by": "symmetry", "children": "squares"},
        {"theme": "midnight", "background": "transparent", "type_scale": 2, "children": "list"},
        {"language": "long.toml", "labels": True},
        {"language": "long.toml", "type_scale": 2},
    ],
    ids=str,
)
def test_nothing_collides_and_the_page_is_cropped_to_it(kind, look):
    tables = ("verdict.", "figure.mistake", "figure.had")
    longer = {key: f"{text} and so on" for key, text in english().sentences.items() if key.startswith(tables)}
    Path("long.toml").write_text("".join(f"{key} = {json.dumps(text)}\n" for key, text in longer.items()))
    drawing = poster.figure(**kind, **look)
    page = unscaled(drawing)
    assert collisions(page) == []
    ink = extent(page).moved(*drawing.document.pages[0].items[0].items[0].matrix[4:])
    assert all(0 <= edge < 8 for edge in (ink.x, ink.y, page.width - ink.right, page.height - ink.bottom))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("colouring", COLOURINGS)
def test_every_style_in_every_colouring(style, colouring):
    drawing = poster.figure("xx./oo./...", depth=1, highlight=3, board_style=style, colour_by=colouring)
    assert (len(cells(drawing)), drawing.warnings, collisions(unscaled(drawing))) == (6, [], [])
    assert "figure-highlight" in [check.name for check in drawing.report.checks]


def test_a_game_keeps_an_empty_board_whose_squares_are_picked_out():
    assert cells(poster.figure(rules.EMPTY, game=5, highlight=5)) == [rules.EMPTY, "....X...."]


def test_a_posters_design_file_lends_its_look_and_coordinates_without_complaint():
    lines = 'paper = "60x60cm"', 'theme = "midnight"', 'title = "井"', 'game = "5"', "press = true", 'logo = "no.png"'
    Path("d.toml").write_text("\n".join(lines), "utf-8")
    drawing = poster.figure("K7", "d.toml")
    assert (cells(drawing), drawing.warnings) == ([poster.board("K7", paper="60x60cm").cells], [])
    assert drawing.document.pages[0].background.coverage
    assert cells(poster.figure(design="d.toml")) == ["....X...."]
