"""The SVG in Chromium, Firefox and WebKit."""

from pathlib import Path

import pytest
from PIL import ImageColor

from poster.export.svg.hotspots import AFTER, BEFORE, CHOSEN, PREVIEWED
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Hotspot, Page
from tests.export.svg_specimens import GREEN, MISPLACED, PIXELS, PLACES, SIDE, family_tree, picture, specimen, written
from tests.support.reading import difference

FRAMES = {"chosen": CHOSEN, "before": BEFORE, "after": AFTER, "previewed": PREVIEWED}
DOWN = range(-3, 4)
LEFT_EDGES = """svg => [...document.querySelectorAll(svg + ' g[data-x]')].map(board => {
  const { x, y, width, height } = board.getBoundingClientRect(); // Firefox counts the strokes in this
  return [board.id, x + (width - board.getBBox().width * board.getScreenCTM().a) / 2, y + height / 2];
})"""
HOSTILE = """
    * { font: italic small-caps bold 31px/3 serif !important; letter-spacing: 3px; word-spacing: 9px }
    * { text-transform: uppercase; text-decoration: underline; text-shadow: 3px 3px red; white-space: normal }
    #host * { font-feature-settings: "smcp"; font-kerning: none; text-anchor: end; direction: rtl }
    svg { fill: red; stroke: red; stroke-dasharray: 2; stroke-linecap: round; fill-opacity: .5; overflow: visible }
    svg path, svg text, svg tspan { fill: red; stroke: blue }
    body { margin: 0 } svg { display: block; margin-right: auto }
"""


def lit(page, svg="svg"):
    """The hotspots in view that have a frame, by the colour in the middle of their left edge, and its dashes."""
    return colours_at(page, page.evaluate(LEFT_EDGES, svg))


def frames(page, scale=PIXELS):
    """The same for a family tree in the page's corner, without looking into its document."""
    return colours_at(page, [(name, x * scale, (y + SIDE / 2) * scale) for name, (x, y) in PLACES.items()])


def colours_at(page, edges):
    shot, found = picture(page.screenshot()), {}
    for name, x, y in edges:
        if 0 <= x < shot.width - 5 and 0 <= y < shot.height - 5:
            rows = [
                [shot.getpixel((max(round(x) + step, 0), round(y) + down)) for step in range(-2, 4)] for down in DOWN
            ]
            for role, colour in FRAMES.items():
                wanted = ImageColor.getrgb(colour)
                seen = [
                    any(max(abs(a - b) for a, b in zip(pixel, wanted, strict=True)) < 25 for pixel in row)
                    for row in rows
                ]
                if any(seen):
                    found[name] = role if all(seen) else f"dashed {role}"
    return found


def on(name, x=SIDE / 2, y=SIDE * 0.6, down=0):
    left, top = PLACES[name]
    return round((left + x) * PIXELS), round((top + y + down) * PIXELS)


def web_page(body, css="body { margin: 0 } svg { display: block }"):
    Path("host.html").write_text(f'<!doctype html><meta charset="utf-8"><style>{css}</style>{body}', "utf-8")
    return Path("host.html")


def test_every_item_and_glyph_is_where_the_png_has_it_whatever_the_host_page_says(open_in_each, request):
    page = specimen()
    png, svg = picture(written("p.png", page)), written("p.svg", page)
    alone = picture(open_in_each(svg, 600, 600).screenshot())
    # WebKitGTK rounds each advance to a whole pixel, so along a line its glyphs drift by one or two.
    assert difference(png, alone, 24 if "webkit" in request.node.name else 8)[1] < MISPLACED
    for file, expected in ((svg, alone), (written("outlined.svg", page, outline_text=True), png)):
        host = web_page(f'<div id="host" lang="ja">{file.read_text("utf-8")}</div>', HOSTILE)
        inlined = picture(open_in_each(host, 600, 600).screenshot())
        assert difference(expected.crop((0, 0, *png.size)), inlined, 8)[1] < MISPLACED


def test_the_selected_family_stays_lit_and_hovering_previews_another(open_in_each):
    page = open_in_each(written("p.svg", family_tree(size=(420, 300))).absolute().as_uri() + "#B1", 600, 500)
    page.mouse.move(500, 300)
    linked = {"A1": "before", "B1": "chosen", "C1": "after"}
    assert lit(page) == linked
    page.mouse.move(*on("A2"))
    assert lit(page) == linked | {"A2": "dashed previewed", "B2": "dashed after"}
    page.mouse.move(500, 300)
    assert lit(page) == linked
    if not page.evaluate("document.hasFocus()"):  # with no window manager, WebKit's window never has it
        return
    page.mouse.click(*on("B2"))
    page.mouse.move(500, 300)
    assert lit(page) == {"A2": "before", "B2": "chosen"}


def test_a_click_in_the_corner_of_a_square_lights_its_board_and_scrolls_to_it(open_in_each):
    page = open_in_each(written("p.svg", family_tree()), 600, 500)
    page.mouse.click(*on("A1", 57, 27))
    page.wait_for_function("location.hash.endsWith('-Z9') && scrollY > 0")
    page.mouse.move(590, 5)
    assert lit(page) == {"Z9": "chosen"}
    page.go_back()
    page.wait_for_function("scrollY == 0")
    page.mouse.click(*on("A1", 3, 3))
    page.mouse.move(5, 5)
    assert lit(page) == {"A1": "before", "B1": "chosen", "C1": "after"}


def test_in_an_object_the_light_moves_to_the_board_that_a_click_leads_to(open_in_each):
    written("p.svg", family_tree(size=(420, 300)))
    host = web_page('<object data="p.svg#A1" type="image/svg+xml" style="width: 560px; aspect-ratio: 7 / 5"></object>')
    page = open_in_each(host, 600, 500)
    page.mouse.move(590, 490)
    assert frames(page) == {"A1": "chosen", "B1": "after"}
    page.mouse.click(*on("A2", 15, 15))
    assert frames(page) == {"A2": "before", "B2": "chosen"}
    page.mouse.move(*on("C1"))
    assert frames(page) == {"A2": "before", "B2": "chosen", "C1": "dashed previewed", "B1": "dashed before"}


def test_a_web_pages_link_lights_its_board_whichever_board_ends_up_under_the_pointer(open_in_each):
    svg, (x, y) = written("p.svg", family_tree(size=(420, 300))).read_text(), on("A2")
    link = (
        f'<a href="#B1" onclick="this.hidden = true" style="position: fixed; left: {x - 9}px; top: {y - 9}px">Look</a>'
    )
    page = open_in_each(web_page(svg + link), 600, 500)
    page.mouse.click(x, y)
    page.mouse.move(x + 1, y)
    assert lit(page) == {"A1": "before", "B1": "chosen", "C1": "after", "A2": "dashed previewed", "B2": "dashed after"}


def test_each_relative_has_a_frame_of_its_own_size(open_page):
    def board(name, x, side, after=()):
        box = Box(0, 0, side, side)
        return Group((), x, 80 - side / 2, Hotspot(name, name, {}, box.centre, box, after=after, round=True))

    sheet = Page(420, 300, (board("A1", 30, 60, ("B1", "C1")), board("B1", 130, 100), board("C1", 280, 50)))
    page = open_page(f"{written('p.svg', sheet).absolute().as_uri()}#A1", 600, 500)
    assert lit(page) == {"A1": "chosen", "B1": "after", "C1": "after"}


def test_the_frames_can_be_found_however_small_the_page_is_shown(open_in_each):
    svg = written("p.svg", family_tree(size=(420, 300))).read_text()
    page = open_in_each(web_page(f'<div style="width: 112px">{svg}</div>'), 600, 500)
    page.mouse.move(*(each // 5 for each in on("B1")))
    assert frames(page, PIXELS / 5) == {"A1": "before", "B1": "chosen", "C1": "after"}


def test_a_tap_on_a_square_lights_its_board_and_not_the_one_tapped(open_page):
    host = web_page(
        '<meta name="viewport" content="width=600">' + written("p.svg", family_tree(size=(420, 300))).read_text()
    )
    page = open_page(host, 600, 500, has_touch=True, is_mobile=True)
    page.touchscreen.tap(*on("A1", 15, 15))
    page.wait_for_function("location.hash")
    assert lit(page) == {"A1": "before", "B1": "chosen", "C1": "after"}
    page.touchscreen.tap(*on("B2"))
    assert lit(page) == {"A2": "before", "B2": "chosen"}


def test_each_board_is_one_tab_stop(open_in_each):
    page = open_in_each(web_page(written("p.svg", family_tree()).read_text()), 600, 500)
    stops = []
    for _ in PLACES:
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.id"))
    assert stops == list(PLACES)


def test_two_in_one_page_keep_their_own_looks_and_links(open_in_each):
    pages = family_tree(size=(420, 210)), family_tree(GREEN, size=(420, 210))
    first, second = (written("p.svg", each).read_text() for each in pages)
    page = open_in_each(web_page(f'<div id="first">{first}</div><div id="second">{second}</div>'), 600, 600)
    page.mouse.move(590, 5)
    shot = picture(page.screenshot())
    for row, each in enumerate(pages):
        assert difference(picture(written("p.png", each)), shot.crop((0, 280 * row, 560, 600)), 8)[1] < MISPLACED
    page.mouse.click(*on("A2", 15, 15, down=210))
    page.mouse.move(590, 5)
    assert (lit(page, "#first"), lit(page, "#second")) == ({}, {"A2": "before", "B2": "chosen"})


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_default_poster(engine, default, request):
    """Chromium is compared with the PNG and the PDF in test_png.py."""
    page = request.getfixturevalue(f"open_in_{engine}")(f"{(default / 'poster.svg').as_uri()}#D1", 900, 600)
    page.mouse.move(5, 5)
    assert {"B1": "before", "D1": "chosen", "H1": "after"}.items() <= lit(page).items()
