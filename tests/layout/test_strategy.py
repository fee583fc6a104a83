from itertools import pairwise
from pathlib import Path

import pytest

import poster
from poster.components.diagram import LEADING, Diagram, Key
from poster.content.board_set import BoardSet
from poster.game import rules
from poster.game.games import plan
from poster.layout import strategy
from poster.notes.strategy import example_game
from poster.typeset.page import Group, Shape, Text, leaves
from poster.verify.layouts import check_picture
from poster.words.language import english
from tests.support.pages import collisions, extent, laid_out, texts, words
from tests.support.reading import pdf_text


def drawn(**settings):
    return laid_out(layout="strategy", **settings)


def maps(picture):
    return [item for item in picture.items if isinstance(item, Group)]


def fills(items):
    return {item.fill for item in leaves(items) if isinstance(item, Shape)}


def played(solution, side, board):
    """Every move of a side's strategy and every reply, as the mover and the board that results."""
    moves = solution.graph[board]
    if moves and rules.to_move(board) == side:
        moves = {0: moves[solution.strategist[side].choice(board)]}
    for after in moves.values():
        yield rules.to_move(board) == side, after
        yield from played(solution, side, after)


def test_the_words_are_true_of_every_start(solution):
    _, look, frame, *_ = drawn(paper="A4").view
    say, winner, inks = english(), solution.minimax.winner, [swatch.ink for swatch in look.theme.swatches]
    starts = [entry.cells for entry in solution.catalogue.entries if entry.moves]
    assert len(starts) == 627
    for start in starts:
        board_set = BoardSet(solution, start, 1)
        picture = strategy.draw(board_set, look, frame)
        assert all(check.passed for check in check_picture("strategy", picture, board_set, look, frame))
        parts = [part for section in picture.notes.sections for part in section.contents]
        prose = " ".join(
            [*(p for p in parts if isinstance(p, str)), *(t.string for t in picture.items if isinstance(t, Text))]
        )
        moves = [(side, *move) for side in "XO" for move in played(solution, side, start)]
        own = [(side, after) for side, is_own, after in moves if is_own]
        replies = [after for _, is_own, after in moves if not is_own]

        nested = any(isinstance(item, Group) for each in maps(picture) for item in each.items)
        assert (say("strategy.look") in prose) == (say("strategy.marks") in prose) == nested
        assert (say("strategy.blank") in prose) == any(map(rules.result, replies))
        assert ("and that ends the game" in prose) == all(map(rules.result, solution.graph[start].values()))
        loses = any(rules.result(after) == rules.OPPONENT[side] for side, _, after in moves)
        assert ("neither loses" in prose) == (not loses)

        keys = [part for part in parts if isinstance(part, Key)]
        shown = [ink for ink in inks if ink in fills(maps(picture))]
        assert [[ink for ink in inks if ink in fills(key.draw(30, 10))] for key in keys] == [[ink] for ink in shown]
        assert [key.name for key in keys] == [["", "Hold", "Force", "Win"][inks.index(ink)] for ink in shown]
        if any("draw is safe" in key.meaning for key in keys):
            assert all(winner(after) != rules.OPPONENT[side] for side, after in own)

        side = rules.to_move(start)
        game = example_game(plan(solution, side, start))
        assert all((side, turn.board) in own for turn in game)
        for before, after in pairwise(game):
            assert solution.graph[solution.graph[before.board][after.latest]][after.move] == after.board
        assert all(map(rules.result, solution.graph[game[-1].board].values()))


@pytest.mark.parametrize(
    "settings",
    [
        *({"theme": theme} for theme in ("classic", "mono", "midnight", "bauhaus", "chalkboard")),
        *({"inks": inks} for inks in ("navy", "navy,orange", "navy,orange,teal", "yellow", "white")),
    ],
)
def test_the_three_classes_differ_in_every_colourway(settings):
    poster = drawn(**{"from": "x../.../..."}, **settings)
    tiles = []
    for key in poster.poster_text.sections[1].contents:
        items = key.draw(30, 10)
        inks = [swatch.ink for swatch in poster.look.theme.swatches]
        tiles.append(frozenset((item.fill, len(item.path)) for item in items if item.fill in inks))
    assert len(set(tiles)) == 3


def test_invisible_text_is_warned_of_and_not_taken_for_a_fault():
    assert "would hardly show" in drawn(text_colour="white").warnings[0]


@pytest.mark.parametrize(
    "colours",
    [{"theme": "mono", "background": "black", "text_colour": "black"}, {"text_colour": "white", "inks": "0/0/0/0,red"}],
)
@pytest.mark.parametrize("notes", ["full", "brief"])
def test_maps_whose_moves_would_not_show_are_refused(colours, notes):
    with pytest.raises(poster.BadInput, match="the moves on a map would not show") as refused:
        poster.draw(layout="strategy", notes=notes, **colours)
    assert refused.value.setting == "text-colour"


@pytest.mark.parametrize("notes", ["full", "brief", "none"])
def test_a_finished_game_has_no_strategy(notes):
    with pytest.raises(poster.BadInput, match="there is no strategy"):
        poster.draw(layout="strategy", from_="xxx/oo./...", notes=notes)


def test_hidden_words_leave_the_room_to_the_maps():
    def side(**settings):
        return maps(drawn(paper="60x40cm", **settings).view.picture)[0].bounds.width

    assert side(type_scale=1.5) < side() < side(hide="footer") * 1.001
    bare = drawn(hide="text").page
    assert not texts(bare)
    assert extent(bare).centre == pytest.approx(bare.trim.centre)
    assert "How to use" not in words(drawn(hide="howto").page)


@pytest.mark.parametrize("paper", ["A4", "27x38in", "60x20cm"])
def test_type_scale_changes_the_type(paper):
    def sizes(scale):
        page = drawn(paper=paper, type_scale=scale, **{"from": "xo./.x./..."}).page
        assert not collisions(page, nested_boards=True)
        return next(text.size for text in texts(page) if text.string.startswith("Take the solid"))

    assert sizes(0.7) < sizes(1) <= sizes(1.4)
    warnings = drawn(paper=paper, type_scale=1.4, **{"from": "xo./.x./..."}).warnings
    assert sizes(1) < sizes(1.4) or "limited to 1 for" in warnings[0]


def test_the_example_keeps_to_the_footers_lines():
    (example,) = [part for part in drawn().poster_text.sections[0].contents if isinstance(part, Diagram)]
    for width in (150, 222, 400):
        block = example.measure(width, 10, 0)
        baselines = [item.y - 10 for item in block.draw() if isinstance(item, Text)]
        assert all(round(y / (10 * LEADING), 6).is_integer() for y in (block.height, *baselines))


def test_longer_words_fit():
    keys = "playing", "first", "second", "step"
    longer = "\n".join(f'{key} = "{english().sentences[f"strategy.{key}"]} {"und mehr " * 3}"' for key in keys)
    Path("long.toml").write_text(f"format = 1\n[strategy]\n{longer}\n", "utf-8")
    page = drawn(language="long.toml", paper="A3", **{"from": "xo./.../..."}).page
    assert not collisions(page, nested_boards=True)
    assert extent(page).right < page.width


@pytest.mark.parametrize(("paper", "theme"), [("A4", "classic"), ("letter", "mono"), ("A3", "midnight")])
def test_it_passes_for_the_press(paper, theme):
    """The innermost boards are too small for marks of half a point, which is said, and stops nothing."""
    assert [each.kind for each in drawn(paper=paper, theme=theme, press=True).problems] == ["fragile line"]
    poster.render(output="p.pdf", layout="strategy", paper=paper, theme=theme, press=True)
    assert "Playing X" in pdf_text("p.pdf", 0)


@pytest.mark.parametrize("theme", ["classic", "midnight"])
def test_on_large_paper_every_line_is_thick_enough_for_the_press(theme):
    assert not drawn(paper="A1", theme=theme, press=True).problems


def test_the_strategy_is_certified_in_the_appendix():
    poster.render(output="p.pdf", layout="strategy")
    appendix = pdf_text("p.pdf", 1)
    assert appendix.count("games, 0 lost, 0 missed") == 2
    assert "The map for O against random: win, draw, loss 866/945 · 79/945 · 0" in appendix


@pytest.mark.parametrize(
    "setting", [{"labels": False}, {"hints": False}, {"columns": 9}, {"colour_by": "value"}], ids=str
)
def test_a_setting_that_means_nothing_says_so(setting):
    def said(layout):
        return " ".join(poster.draw(layout=layout, from_="xo./.x./..o", **setting).warnings)

    assert "has no effect on the strategy layout" in said("strategy")
    assert "has no effect" not in said("connections")
