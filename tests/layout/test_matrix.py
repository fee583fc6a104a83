import re

import pytest

from poster.game import games, rules
from poster.typeset.colour import contrast
from poster.typeset.page import Text, hotspots
from tests.support.command import refusal_here
from tests.support.pages import collisions, laid_out, positioned, texts, words


def test_the_default_cell():
    drawn = laid_out()
    page, theme = drawn.page, drawn.look.theme
    cells = [group for group, *_ in hotspots(page.items)]
    side = 2 * cells[0].hotspot.centre[0]
    assert len([item for group in cells for item in group.items if getattr(item, "role", "") == "move"]) == 2270
    assert side >= 48
    assert 0.3 < (cells[2].x - cells[1].x - side) / side < 0.36
    assert min(text.size for text in texts(page)) >= 6.5
    assert {len(texts(group, "label")) for group in cells[1:]} == {1}
    assert min(contrast(theme.quiet, theme.tile(swatch.ink)) for swatch in theme.swatches) >= 4.5
    assert [text.string for text in texts(page, "start")] == ["Start here"]


@pytest.mark.parametrize(
    ("settings", "squares"),
    [
        ({"paper": "A1"}, True),
        ({"theme": "midnight"}, True),
        ({"paper": "A2"}, True),
        ({"paper": "18x24in"}, True),
        ({"paper": "39x55cm"}, False),
        ({"paper": "A1", "theme": "midnight"}, False),
        ({"children": "list"}, False),
    ],
    ids=str,
)
def test_squares_wherever_they_print(settings, squares):
    drawn = laid_out(**settings)
    assert (bool(texts(drawn.page, "move")), drawn.problems) == (squares, [])
    assert ("underlined" in words(drawn.page)) == squares != ("dotted" in words(drawn.page))


@pytest.mark.parametrize(("paper", "columns"), [("27x38in", 29), ("A1", 29), ("60x60cm", 36)])
def test_the_look_never_renumbers(paper, columns):
    for changed in ({}, {"children": "list", "title": ""}, {"type_scale": 2, "link": "example.org", "game": "perfect"}):
        assert laid_out(paper=paper, **changed).view.board_set.columns == columns


def test_a_passer_by_who_takes_underlined_squares_never_loses():
    """Plays every game from what is printed: one look-up a move, and no board is ever turned."""
    wall = {}
    for group, *_ in hotspots(laid_out().page.items):
        third = 2 * group.hotspot.centre[0] / 3
        lines = [item.bounds.centre for item in group.items if len(getattr(item, "path", ())) == 2]
        underlined = {(x // third, y // third) for x, y in lines}
        printed = {item.role: item.string for item in group.items if isinstance(item, Text)}
        moves = [(item.bounds.centre, item.string) for item in group.items if getattr(item, "role", "") == "move"]
        best = [name for (x, y), name in moves if (x // third, y // third) in underlined]
        wall[printed["coordinate"]] = printed["verdict"], [name for _, name in moves], best
    for first, loss in ((True, "O won"), (False, "X won")):
        reached, mine, endings = {"B1"}, first, set()
        while reached:
            endings |= {wall[name][0] for name in reached if not wall[name][1]}
            reached = {each for name in reached for each in (mine and wall[name][2]) or wall[name][1]}
            mine = not mine
        assert endings == {"X won", "O won", "draw"} - {loss}


@pytest.mark.parametrize("settings", [{}, {"paper": "80x80cm"}, {"from": "x........"}], ids=str)
def test_the_worked_game_is_real_and_turns_once(settings):
    drawn = laid_out(**settings)
    board_set = drawn.view.board_set
    (notes,) = [item for item in drawn.page.items if getattr(item, "name", "") == "Notes"]
    names = [item.string for item, _, _ in positioned(notes.items) if getattr(item, "role", "") == "coordinate"][:-1]
    entries = [board_set.catalogue.entries[board_set.names.index(name)] for name in names]
    assert (entries[0].id, bool(entries[-1].result)) == (0, True)
    steps = list(zip(entries, entries[1:], names[1:], strict=False))
    assert all(after.id in before.children for before, after, _ in steps)
    turned = [name for before, after, name in steps if after.cells not in rules.moves(before.cells).values()]
    assert turned == re.findall(r"as (\w+) does:", words(drawn.page)) != []


@pytest.mark.parametrize(
    ("layout", "game", "squares"),
    [
        ("matrix", "5 1 9 3", "5 1 9 3"),
        ("connections", 5193, "5 1 9 3"),
        *((layout, "perfect", None) for layout in ("matrix", "connections", "rings")),
    ],
)
def test_a_traced_game_has_its_steps_and_its_line(layout, game, squares, solution):
    drawn = laid_out(layout=layout, game=game)
    squares = squares or " ".join(str(cell + 1) for cell in games.cells_of(games.perfect(solution, rules.EMPTY)))
    steps = [item.string for item, _, _ in positioned(drawn.view.picture.items) if getattr(item, "role", "") == "step"]
    assert sorted(steps) == [str(number + 1) for number in range(len(squares.split()))]
    assert f"Squares {squares}" in words(drawn.page)
    assert "game-traced" in {check.name for check in drawn.report.checks}
    assert drawn.problems == []


def test_a_perfect_game_is_drawn(solution):
    assert rules.result(games.perfect(solution, rules.EMPTY)[-1]) == "draw"


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--game", "5 1 5"], "move 3 is illegal: square 5 holds an X"),
        (["--game", "1 4 2 5 3 6"], "move 6 is illegal: the game is over. X has won."),
        (["--game", "1", "--from", "x........"], "move 1 is illegal"),
    ],
)
def test_an_illegal_move_is_refused_by_its_number_and_reason(flags, expected):
    assert expected in refusal_here("render", *flags)


def test_each_player_has_an_ink():
    drawn = laid_out(colour_by="player", inks="navy,tomato")
    marks = {
        (len(item.path), item.stroke.screen)
        for group, *_ in hotspots(drawn.page.items)
        if not rules.result(group.hotspot.data["cells"])
        for item, _, _ in positioned(group.items)
        if len(getattr(item, "path", ())) in (4, 6) and item.stroke
    }
    assert marks == {(4, "#000080"), (6, "#ff6347")}
    assert "The marks of X" in words(drawn.page)
    assert not collisions(drawn.page)


def test_parents_that_wrap_stay_centred():
    cells = [group for group, *_ in hotspots(laid_out(paper="3x1.2m", type_scale=1.5).page.items)]
    assert any(len(texts(group, "label")) > 1 for group in cells)
    for group in cells:
        assert all(text.bounds.centre[0] == pytest.approx(group.hotspot.centre[0]) for text in texts(group, "label"))
