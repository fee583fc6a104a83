import re
import time
from io import BytesIO
from math import dist
from pathlib import Path

import pytest
from PIL import Image

import poster
from poster.game import rules
from poster.typeset.colour import contrast
from poster.typeset.page import Ink
from tests.site.conftest import SMALL
from tests.site.using import (
    PHONE,
    box,
    centre,
    click,
    double_click,
    fragment,
    frames,
    is_in_view,
    is_shown,
    middle,
    on_screen,
    outline,
    position,
    ready,
    reload,
    scale,
    search,
    shows_view,
    site_of,
    spots,
    take,
)
from tests.support.pages import laid_out


@pytest.fixture(scope="module")
def matrix():
    return spots()


def test_finding_and_the_address(open_site, whole, matrix):
    page = open_site(f"{whole}#k%2D17")
    assert (page.inner_text("#name"), fragment(page)) == ("K17", "#K17")
    assert page.evaluate("document.title") == "K17 · Tic-tac-toe, solved"
    assert is_in_view(page, matrix["K17"])
    assert scale(page) > 1

    page.evaluate("document.getElementById('panel').scrollTop = 200")
    search(page, " k-7")
    assert is_in_view(page, matrix["K7"])
    assert page.evaluate("document.getElementById('panel').scrollTop") == 0
    for text in (
        "X wins in 2 moves",
        "of the 26,830 different games",
        "wins 33.3%",
        "mirrored copy was left out",
        "those copies differed",
    ):
        assert text in page.inner_text("#panel")

    search(page, "o.x/.x./o..")
    assert (position(page), fragment(page)) == ("O.X.X.O..", "#W4&turn=left-right")
    assert "mirrored left to right" in page.inner_text("#turned")
    for text, message in (
        ("xxx/ooo/...", "both players have a line"),
        ("xx./…/...", "it has 2 X and 0 O"),
        ("<b>Z99", "no board “<b>Z99”"),
        ("z99", "no board at Z99. They run from B1 to U27"),
        ("c1", "no board at C1. The nearest is D1"),
        ("ad3", "no board at AD3. The nearest is AC3"),
    ):
        search(page, text)
        assert message in page.inner_text("#notice")

    page.evaluate("location.hash = 'W4&turn=left-right&mode=play&from=o.x/.x./o..&game='")
    page.wait_for_function("() => document.getElementById('name').textContent == 'Your move'")
    assert page.inner_text("#turned") == "This is the map’s W4, mirrored left to right."
    page.go_back()
    page.wait_for_function("() => document.getElementById('name').textContent == 'W4'")

    page.click("[data-view=rings]")
    assert (position(page), fragment(page)) == ("O.X.X.O..", "#W4&turn=left-right&view=rings")
    assert "X wins: 412" in page.inner_text("#key")
    assert "Neither side can force a win" in page.inner_text("#details")


def test_back_and_forward_leave_the_zoom_alone(open_in_both, small, few):
    page = open_in_both(f"{small}#view=matrix")
    fitted = scale(page)
    take(page, 2)
    take(page, 3)
    page.go_back()
    page.wait_for_function("() => location.hash.startsWith('#D1')")
    assert (position(page), scale(page)) == ("XOX.X...O", fitted)
    page.click("[data-view=connections]")
    page.go_back()
    shows_view(page, "matrix")
    page.evaluate("location.hash = 'E1&view=nowhere&mode=%&turn=1&game=x0'")
    page.wait_for_function("() => document.getElementById('name').textContent == 'E1'")
    assert is_in_view(page, few["E1"])


def test_children_keep_the_way_up_and_lead_onward(open_in_both, small):
    page = open_in_both(f"{small}#B1&turn=clockwise")
    page.click("#children button")
    game = [position(page)]
    assert game[0] in rules.moves("..X.XOO..").values()
    while not rules.result(game[-1]):
        page.keyboard.press("Enter")
        game.append(position(page))
        assert game[-1] in rules.moves(game[-2]).values()
    page.keyboard.press("Enter")
    assert position(page) == game[-1]
    page.click("#parents button")
    assert game[-1] in rules.moves(position(page)).values()


def test_a_double_click_follows_one_move(open_site, small):
    page = open_site(f"{small}#B1")
    page.dblclick("#children button")
    assert rules.level(position(page)) == 5


def test_a_click_selects_the_board_under_it_and_only_the_selected_boards_squares_lead_on(open_in_both, small, few):
    page = open_in_both(f"{small}#view=matrix")
    for name in ("B1", "E1"):
        spot, x, y = few[name]
        for square, child in spot.links:
            page.keyboard.press("Escape")
            click(page, middle(page, few[name]))
            assert page.inner_text("#name") == name
            page.click("#zoom-fit")  # or the next click might count as the second of a double click
            click(page, on_screen(page, *square.moved(x, y).centre))
            assert page.inner_text("#name") == child


def test_the_squares_of_a_card_lead_on_right_to_their_edges(open_site):
    wall = {"preset": "play", "from_": "xo./.x./..o"}
    poster.render(output="wall.html", **wall)
    page, (spot, x, y) = open_site(f"{Path('wall.html').resolve().as_uri()}#view=matrix"), spots(**wall)["A1"]
    for square, child in spot.links:
        near_the_edges = square.moved(x, y).shrunk(0.08 * square.width)
        for corner in (near_the_edges[:2], (near_the_edges.right, near_the_edges.bottom)):
            page.goto(f"{page.url.partition('#')[0]}#A1")
            click(page, on_screen(page, *corner))
            assert page.inner_text("#name") == child


def test_a_double_click_zooms_on_the_board_clicked(open_in_both, small, few):
    page = open_in_both(f"{small}#view=matrix")
    spot, x, y = few["E1"]
    for _ in range(2):  # unselected, then selected
        before = scale(page)
        double_click(page, on_screen(page, *spot.links[0][0].moved(x, y).centre))
        assert (page.inner_text("#name"), is_in_view(page, few["E1"])) == ("E1", True)
        assert scale(page) > 1.9 * before
        page.click("#zoom-fit")


def test_the_selected_board_keeps_its_size_in_another_view_and_nothing_covers_it(open_in_both, whole):
    page = open_in_both(f"{whole}#V14")
    for view in ("connections", "rings", "river", "matrix"):
        page.click(f"[data-view={view}]")
        chosen, frame = box(page, "#chosen"), box(page, "#viewport")
        assert 95 < chosen["width"] < 190
        assert frame["left"] < chosen["left"] < chosen["right"] < frame["right"]
        assert frame["top"] < chosen["top"] < chosen["bottom"] < frame["bottom"] < box(page, "#zoom")["top"] + 1
        over_the_frame = page.evaluate("[...document.querySelectorAll('#names text')].map(each => each.textContent)")
        assert ("V14" in over_the_frame) == (view == "rings")


def test_the_keyboard_reaches_the_first_row_and_column_and_scrolls_about(open_in_both, small, few):
    page = open_in_both(f"{small}#view=matrix")
    page.evaluate("document.getElementById('viewport').focus()")
    for key in ("ArrowUp",) * 9 + ("ArrowLeft",) * 10 + ("Enter",):
        page.keyboard.press(key)
    assert fragment(page).startswith("#B1")
    assert box(page, "#aim")["top"] < middle(page, few["B1"])[1]

    page.click("#open-about")
    page.keyboard.press("Space")
    page.wait_for_function("() => document.getElementById('reading').scrollTop > 0")
    page.click("#about button")
    page.click("[data-view=rings]")
    page.click("#open-about")
    assert page.evaluate("document.getElementById('reading').scrollTop") == 0


def test_each_verdict_is_by_its_own_name(open_in_both, small):
    page = open_in_both(f"{small}#B1&view=matrix")
    name, verdict, following = (box(page, f"#children {each}") for each in ("b", "small", "button + button b"))
    assert 2 * (verdict["left"] - name["right"]) < following["left"] - verdict["right"]


@pytest.mark.parametrize(("opener", "width"), [("open_page", 320), ("open_page", 768), ("open_in_firefox", 768)])
def test_the_title_is_whole(request, opener, width, small):
    page = ready(request.getfixturevalue(opener)(small, width, 700))
    assert page.evaluate("[...document.querySelectorAll('hgroup *')].every(e => e.scrollWidth <= e.clientWidth)")


@pytest.mark.parametrize("view", ["matrix", "connections", "rings", "river"])
def test_pointing_at_the_map_lights_a_family_along_the_drawn_links(open_site, small, solution, view):
    page, places = open_site(f"{small}#view={view}"), spots(from_=SMALL, layout=view)
    page.mouse.move(*middle(page, places["B4"]))
    assert (frames(page, "hover-before"), frames(page, "hover-after")) == (3, 2)
    page.mouse.click(*middle(page, places["B4"]))
    assert fragment(page).startswith("#B4")
    catalogue = solution.following("XO..X...O")
    chosen, picture = catalogue.by_position[position(page)], laid_out(from_=SMALL, layout=view).view.picture
    earlier, later = {chosen.id}, solution.following(chosen.cells)
    for entry in reversed(catalogue.entries):
        earlier |= {entry.id} if earlier & set(entry.children) else set()
    assert frames(page, "veil") == len(later.entries) + len(earlier)

    starts = re.findall(r"M([\d.]+) +([\d.]+)", outline(page, "after").split("z")[-1])
    drawn = {
        segment[1:]
        for shape, links in picture.links.items()
        for segment, link in zip([each for each in shape.path if each[0] == "M"], links, strict=True)
        if link[0] == chosen.id or (link[0] < 0 and link[1] in chosen.children)
    }
    lit = [tuple(map(float, start)) for start in starts]
    for these, those in ((lit, drawn), (drawn, lit)):
        assert all(min(dist(each, other) for other in those) < 0.5 for each in these)
    family = earlier | {entry.id for entry in map(catalogue.by_position.get, later.by_position)}
    strokes = [link for links in picture.links.values() for link in links if set(link) <= family]
    lineage = page.evaluate("[...lineage.children].map(path => path.getAttribute('d')).join('')")
    assert len(strokes) <= lineage.count("M") <= len(strokes) + 2 * len(family)  # and their stems
    assert bool(starts) == (view in ("connections", "rings"))


def test_pan_and_zoom(open_in_both, small, few):
    page = open_in_both(f"{small}#view=matrix")
    last, frame = few[list(few)[-1]], box(page, "#viewport")
    search(page, last[0].id)
    for _ in range(3):
        page.click("#zoom-in")
        assert is_in_view(page, last)

    # The focus is on a button, and the map's keys still work.
    before = scale(page), middle(page, last)
    page.keyboard.press("ArrowUp")
    assert middle(page, last)[1] - before[1][1] == pytest.approx(50, abs=0.1)
    page.keyboard.press("-")
    assert before[0] / scale(page) == pytest.approx(1.4, abs=0.01)
    page.keyboard.press("Escape")
    assert fragment(page) == "#view=matrix"

    for _ in range(12):
        page.keyboard.press("ArrowDown")
    assert frame["bottom"] - box(page, "#world")["bottom"] < 15
    page.keyboard.press("0")
    assert all(is_in_view(page, spot) for spot in (few["B1"], last))
    assert box(page, "#across span:nth-child(2)")["x"] + 12 == pytest.approx(middle(page, few["B1"])[0], abs=1)
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Enter")  # the pointer is not shown
    assert fragment(page) == "#view=matrix"
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    assert not fragment(page).startswith("#view")


def zoomed_past(page, least):
    deadline = time.monotonic() + 30
    while scale(page) <= least:
        assert time.monotonic() < deadline


@pytest.mark.parametrize(("wander", "selects"), [(10, True), (40, False)])
def test_an_unsteady_finger_taps_and_a_moving_one_does_not(open_site, small, few, wander, selects):
    page = open_site(f"{small}#view=matrix", **PHONE)
    session, name = page.context.new_cdp_session(page), list(few)[len(few) // 2]
    x, y = middle(page, few[name])
    for kind, at in (("touchStart", [x]), ("touchMove", [x + wander / 2]), ("touchMove", [x]), ("touchEnd", [])):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": each, "y": y} for each in at]})
    page.wait_for_selector("#viewport:not(.moving)")
    assert (page.inner_text("#name") == name) == selects


def test_the_whole_key_shows_in_columns_on_any_screen(open_site):
    page = open_site(site_of(from_=SMALL, preset="river", language="de"), **PHONE)
    for width, height in ((320, 560), (700, 480), (768, 700), (1280, 800)):
        page.set_viewport_size({"width": width, "height": height})
        key, rows = box(page, "#key"), [each.bounding_box() for each in page.locator("#key li").all()]
        assert all(key["left"] <= row["x"] < row["x"] + row["width"] <= key["right"] for row in rows)
        assert page.evaluate("[...key.children].every(row => row.scrollWidth <= row.clientWidth)")
        assert len({row["x"] for row in rows}) in (3, 4)


def test_the_panel_folds_away(open_site, small, few):
    page = open_site(f"{small}#view=matrix", **PHONE | {"height": 560})
    folded = box(page, "#viewport")["height"]
    assert folded > 280
    page.touchscreen.tap(*middle(page, few["E1"]))
    assert (page.inner_text("#name"), is_shown(page, "#board")) == ("E1", False)
    assert box(page, "#viewport")["height"] == folded
    page.tap("[data-mode=play]")
    assert box(page, "#undo")["bottom"] <= 560
    page.set_viewport_size({"width": 700, "height": 480})
    page.tap("#fold")
    assert box(page, "#viewport")["width"] > 560
    assert page.get_attribute("#fold", "aria-expanded") == "false"


def test_the_zoom_and_the_keyboards_pointer_stay_with_the_selected_board(open_in_both, small, few):
    page = open_in_both(f"{small}#E3&view=matrix")
    for _ in range(2):
        page.click("#zoom-in")
    page.click("#parents button")
    zoom, name = scale(page), page.inner_text("#name")
    page.set_viewport_size({"width": 900, "height": 600})
    page.wait_for_function("() => document.getElementById('viewport').clientWidth < 600")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    assert scale(page) == pytest.approx(zoom, rel=0.001)
    assert is_in_view(page, few[name])
    assert dist(centre(page, "#aim"), middle(page, few[name])) < 1


def test_frames_the_focus_ring_and_headings_show_on_solid_boards(open_site):
    def left_edge(selector):
        """The colours across it, from just outside."""
        found = box(page, selector)
        edge = {"x": found["x"] - 4, "y": found["y"] + found["height"] / 2, "width": 11, "height": 1}
        pixels = Image.open(BytesIO(page.screenshot(clip=edge))).convert("RGB")
        return [Ink(0, 0, 0, 0, f"#{bytes(pixels.getpixel((x, 0))).hex()}") for x in range(pixels.width)]

    page = open_site(site_of(from_=SMALL, preset="river"))
    heading = page.locator(".drawing text:not([data-hotspot] *)").first.bounding_box()
    plain = Image.open(BytesIO(page.screenshot(clip=heading))).convert("L").getextrema()
    search(page, "xoo/xx./..o")
    page.click("#zoom-fit")
    assert Image.open(BytesIO(page.screenshot(clip=heading))).convert("L").getextrema()[1] >= plain[1] - 10
    for board in ("xo./.x./..o", "xox/.x./..o", "xo./.xx/..o", "xo./.x./x.o"):
        search(page, board)
        page.focus("#board button")
        page.keyboard.press("ArrowDown")
        ring, frame = left_edge("#board :focus")[4:], left_edge("#chosen")
        assert max(contrast(each, ring[-1]) for each in ring) >= 3, board
        assert all(max(contrast(each, frame[4]) for each in side) >= 3 for side in (frame[:4], frame[5:8])), board


def test_wheel_drag_pinch_and_tap(open_site, small, few):
    page = open_site(f"{small}#view=matrix", **PHONE)
    session, fitted = page.context.new_cdp_session(page), scale(page)
    name = list(few)[len(few) // 2]
    x, y = middle(page, few[name])
    for kind, apart in (("touchStart", 10), ("touchMove", 20), ("touchMove", 40), ("touchEnd", 0)):
        points = [{"x": x + side * apart, "y": y} for side in (-1, 1) if apart]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    zoomed_past(page, 3.8 * fitted)
    page.wait_for_selector("#viewport:not(.moving)")  # a tap within moments of a pinch is sometimes lost
    assert scale(page) == pytest.approx(4 * fitted, rel=0.05)
    spot, left, top = few[name]
    page.touchscreen.tap(*on_screen(page, left + spot.centre[0], top + 2.1 * spot.centre[1]))
    assert page.inner_text("#name") == name

    page.mouse.move(180, 200)
    page.mouse.wheel(0, -300)
    zoomed_past(page, 5 * fitted)
    before = middle(page, few[name])
    page.mouse.down()
    page.mouse.move(220, 200, steps=3)
    page.mouse.up()
    assert middle(page, few[name])[0] - before[0] == pytest.approx(40, abs=0.5)
    assert page.inner_text("#name") == name


def test_entering_a_position(open_site, small):
    page = open_site(f"{small}#view=matrix")
    page.click("[data-mode=enter]")
    take(page, 2)
    take(page, 3)
    reload(page)
    assert position(page) == "XOXXX...O"
    assert "it has 4 X and 2 O" in page.inner_text("#status")
    take(page, 3)
    assert is_shown(page, "#play-on")
    page.click("#clear")
    assert "cannot follow xo./.x./..o" in page.inner_text("#status")
    page.go_back()
    page.wait_for_function("() => location.hash == '#view=matrix'")


@pytest.mark.parametrize("opener", ["open_page", "open_in_firefox"])
def test_a_frame_that_loads_hidden(request, opener, small):
    Path("host.html").write_text(
        "<!doctype html><script>onmessage = event => { window.seen = event.data }</script>"
        '<details><summary>Open</summary><iframe src="probed.html#E1" width="1000" height="600"></iframe></details>'
    )
    probe = """<script>setInterval(() => {
      const [chosen, frame, letter] = ['#chosen', '#viewport', '#across span:nth-child(5)']
        .map(selector => document.querySelector(selector)?.getBoundingClientRect().toJSON());
      parent.postMessage({chosen, frame, letter}, '*');
    }, 20)</script>"""
    Path("probed.html").write_text(Path(small.removeprefix("file://")).read_text("utf-8") + probe, "utf-8")
    page = request.getfixturevalue(opener)(Path("host.html"))
    page.click("summary")
    page.wait_for_function("() => window.seen?.frame.width > 500 && seen.chosen.width > 100")
    chosen, frame, letter = map(page.evaluate("seen").get, ("chosen", "frame", "letter"))
    assert frame["left"] < chosen["left"] < letter["left"] < letter["right"] < chosen["right"] < frame["right"]


def test_the_strategy_shows_both_maps_and_is_played_beside(open_site, small):
    page = open_site(small)
    assert "How to use the maps" in page.inner_text("#panel")
    assert not is_shown(page, "#board")
    assert box(page, "#world")["bottom"] <= box(page, "#viewport")["bottom"]
    page.click("[data-mode=play]")
    take(page, 3)
    game = position(page)
    assert (rules.level(game), page.inner_text("#turned")) == (
        6,
        "This view does not trace your game. The other views do.",
    )
    assert "view=" not in fragment(page)
    page.click("[data-view=matrix]")
    assert frames(page, "trail") == 3
    page.click("[data-view=strategy]")
    assert position(page) == game
    page.click("[data-mode=explore]")
    assert "view=" not in fragment(page)
    search(page, "E1")
    assert page.inner_text("#notice") == "The Strategy view has no boards to select, so this is the Matrix view."


def test_in_webkit(open_in_webkit, small):
    page = ready(open_in_webkit(f"{small}#E1&view=rings"))
    assert page.inner_text("#name") == "E1"
    assert outline(page, "after").count("c")
    click(page, middle(page, spots(from_=SMALL, layout="rings")["E1"]))
    page.click("#play-on")
    before = position(page)
    take(page, before.index("."))
    assert rules.level(position(page)) > rules.level(before)
    page.click("#open-about")
    assert "checks passed" in page.inner_text("#about")


def test_the_map_glides_to_a_board_and_comes_to_rest_at_its_true_size(open_page, small, few):
    page, last = ready(open_page(f"{small}#view=matrix", 700, 500)), list(few)[-1]
    width = box(page, "#world")["width"]
    search(page, last)
    page.wait_for_function("width => world.offsetWidth > 1.1 * width", arg=width)
    page.wait_for_function("() => !document.querySelector('#viewport.moving')")
    assert is_in_view(page, few[last])
    assert page.evaluate("world.style.transform").endswith("scale(1)")
