import pytest

from poster.game import rules
from tests.site.conftest import SMALL
from tests.site.using import (
    PHONE,
    box,
    centre,
    choose,
    click,
    double_click,
    fragment,
    frames,
    is_shown,
    labels,
    middle,
    on_screen,
    position,
    reload,
    search,
    shows_view,
    site_of,
    spots,
    take,
    value,
)

SEEDED = "() => { let seed = 7; Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647 }"


def test_whole_games(open_site, whole, solution):
    page = open_site(f"{whole}#mode=play")
    page.evaluate(SEEDED)
    for side, opponent in (("X", "perfect"), ("O", "random")):
        page.click("#restart")
        choose(page, "side", side)
        choose(page, "opponent", opponent)
        while not rules.result(board := position(page)):
            take(page, cell := board.rindex(".") if opponent == "perfect" else solution.perfect[side].choice(board))
            played, after = rules.moves(board)[cell], position(page)
            replies = solution.minimax.best_moves(played) if opponent == "perfect" else rules.moves(played)
            assert after in ([rules.moves(played)[reply] for reply in replies] or [played])  # and never turned
            assert frames(page, "trail") == rules.level(after) + 1
            marked = [label.split(":")[0] for label in labels(page) if "just played" in label]
            assert marked == [labels(page)[each].split(":")[0] for each in range(9) if after[each] != played[each]]
            assert all(f"took the {square} square" in page.inner_text("[aria-live]") for square in marked)
            last = board
        winner = rules.OPPONENT[side] if opponent == "perfect" else side
        ending = (winner, "You lost" if opponent == "perfect" else "You won")
        assert (rules.result(board), page.inner_text("#name")) in (ending, ("draw", "A draw"))
        page.click("#undo")
        assert position(page) == last


def test_nothing_loses_the_game(open_site, small):
    page, places = open_site(f"{small}#view=matrix&mode=play"), spots(from_=SMALL)
    spot, x, y = places["B1"]
    take(page, 3)
    game = position(page)
    assert (game[3], rules.level(game)) == ("X", 6)

    choose(page, "opponent", "random")
    page.click("#coach")
    page.click("[data-view=rings]")
    reload(page)
    assert position(page) == game
    assert "view=rings&mode=play&opponent=random&coach=on&game=4" in fragment(page)
    page.click("[data-view=matrix]")
    click(page, on_screen(page, x - 2 * spot.centre[0], y))  # a numeral
    assert position(page) == game
    click(page, middle(page, places["B1"]))
    assert page.inner_text("#name") == "B1"
    search(page, "E1")
    reload(page)
    page.click("#resume")
    assert position(page) == game


def test_looking_at_the_map_never_makes_a_move(open_in_both, small, few):
    page = open_in_both(f"{small}#view=matrix&mode=play&game=")
    game, (spot, x, y) = fragment(page), few["B1"]
    page.keyboard.press("Space")
    for gesture in (double_click, click):
        gesture(page, on_screen(page, *spot.links[0][0].moved(x, y).centre))
        assert fragment(page) == game
    for key in ("ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    assert fragment(page) == game


def test_on_a_phone_a_tap_makes_no_move_and_undo_stays_under_the_finger(open_site, whole):
    page = open_site(f"{whole}#mode=play&game=958721&opponent=random", **PHONE | {"height": 640})
    game = fragment(page)
    page.touchscreen.tap(*centre(page, "#chosen"))
    assert fragment(page) == game
    page.evaluate("document.getElementById('panel').scrollTop = 999")
    undo = centre(page, "#undo")
    for level in (4, 2, 0):
        page.touchscreen.tap(*undo)
        assert (rules.level(position(page)), centre(page, "#undo")) == (level, undo)


def test_a_result_belongs_to_the_game_that_was_played(open_site, whole):
    page = open_site(f"{whole}#mode=play&game=25864319")
    lost = position(page)
    assert page.inner_text("#name") == "You lost"
    choose(page, "side", "O")
    assert (page.inner_text("#name"), rules.level(position(page))) == ("Your move", 1)
    page.go_back()
    page.wait_for_function("() => document.getElementById('name').textContent == 'You lost'")
    assert (position(page), value(page, "side")) == (lost, "X")

    page.evaluate("location.hash = 'mode=play&opponent=random&game=14253'")
    page.wait_for_function("() => document.getElementById('name').textContent == 'You won'")
    assert "not perfect" not in page.inner_text("#status")
    choose(page, "opponent", "perfect")
    assert (page.inner_text("#name"), position(page)) == ("Your move", rules.EMPTY)

    page.evaluate("location.hash = 'mode=play&opponent=random&game=1425'")
    page.wait_for_function("() => document.getElementById('opponent').value == 'random'")
    choose(page, "opponent", "perfect")
    take(page, 2)
    assert page.inner_text("#name") == "You won"
    assert "your opponent was not perfect" in page.inner_text("#status")


def test_changing_side_never_gives_your_turn_away(open_site, small):
    page = open_site(f"{small}#view=matrix&mode=play")
    take(page, 3)
    choose(page, "side", "O")
    assert (page.inner_text("#name"), rules.level(position(page))) == ("Your move", 5)


def test_a_double_click_keeps_the_game_and_the_buttons_stay_put(open_in_both, small):
    page = open_in_both(f"{small}#view=matrix&mode=play")
    places = [box(page, each) for each in ("#undo", "#restart")]
    take(page, 3)
    page.click("#coach")
    game = position(page)
    assert [box(page, each) for each in ("#undo", "#restart")] == places
    search(page, "XOX.X...O")
    page.evaluate("document.getElementById('restart').style.cssText = 'position: fixed; inset: 0; z-index: 1'")
    double_click(page, centre(page, "#resume"))  # New game now appears wherever the pointer is
    assert (page.inner_text("#name"), position(page)) == ("Your move", game)
    search(page, "XOX.X...O")
    double_click(page, centre(page, "#play-on"))
    assert (page.inner_text("#name"), position(page)) == ("Your move", "XOX.X...O")


def test_back_leaves_the_moves_alone(open_in_both, small):
    page = open_in_both(f"{small}#view=matrix")
    page.click("[data-mode=play]")
    page.click("[data-view=rings]")
    take(page, 3)
    game = position(page)
    reload(page)
    page.go_back()
    shows_view(page, "matrix")
    assert position(page) == game
    page.go_back()
    page.wait_for_function("() => !location.hash.includes('mode=play')")
    page.click("#resume")
    assert position(page) == game


def test_playing_on_from_a_board_that_was_found(open_in_both, small):
    page = open_in_both(small)
    search(page, "o../.x./xox")
    page.click("#play-on")
    reload(page)
    assert (position(page), page.inner_text("#name")) == ("O...X.XOX", "Your move")
    take(page, 2)
    assert position(page)[2] == "O"
    page.click("#undo")
    page.keyboard.press("Enter")  # there is no more to undo
    assert position(page) == "O...X.XOX"


def test_a_game_by_keyboard_alone(open_in_both, small):
    page = open_in_both(f"{small}#view=matrix")

    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to("[data-mode=play]")
    page.keyboard.press("Enter")
    tab_to("#board button")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert position(page)[5] == "X"
    tab_to("#undo")
    page.keyboard.press("Enter")
    assert position(page) == "XO..X...O"


@pytest.mark.parametrize("size", [{}, {"width": 740, "height": 360}], ids=["upright", "sideways"])
def test_a_phone_has_the_game_in_reach(open_site, small, size):
    screen = PHONE | size
    page = open_site(small, **screen)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
    page.click("[data-mode=play]")
    take(page, 3)
    for selector in ("#board button", "#undo", "#restart", "#side", "#opponent", "#coaching", "#zoom-in", "nav a"):
        found = box(page, selector)
        assert min(found["width"], found["height"]) >= 44, selector
        assert found["right"] <= screen["width"], selector
        assert found["bottom"] <= screen["height"], selector


def test_a_finished_start_offers_no_game(open_site):
    page = open_site(site_of(from_="xxx/oo./...") + "#mode=play&game=9")
    assert (page.inner_text("#name"), page.inner_text("#status")) == ("B1", "X has won.")
    assert not any(is_shown(page, each) for each in ("[data-mode=play]", "#play-on"))
