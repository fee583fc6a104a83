import gzip
import json
import re
from pathlib import Path

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops

import poster
from poster.export.common import short
from poster.typeset.page import Ink, Page, hotspots
from tests.export.svg_specimens import family_tree, written
from tests.support.command import LATE, run
from tests.support.pages import laid_out
from tests.support.reading import SVG, difference, screenshot, svg_boards, svg_links, svg_root

BOXES = "JSON.stringify([...document.querySelectorAll('[data-cells]')].map(g => [g.id, g.getBoundingClientRect()]))"


def changed_boards(page, before):
    """The boards that have gained a frame."""
    changes = ImageChops.difference(before, screenshot(page)).convert("L").point(lambda grey: 255 * (grey > 40))
    boxes = json.loads(page.evaluate(BOXES))

    def framed(box):
        left, top, right, bottom = (round(box[edge]) for edge in ("left", "top", "right", "bottom"))
        x, y = (left + right) // 2, (top + bottom) // 2
        return all(
            changes.crop((a - 2, b - 2, a + 3, b + 3)).getbbox()
            for a, b in ((left, y), (right, y), (x, top), (x, bottom))
        )

    return {name for name, box in boxes if framed(box)}


K17_AND_RELATIVES = {"K17", "U9", "Z9", "M11", "R23", "AA23", "F24"}


def test_structure_and_size(default):
    root = svg_root(default / "poster.svg")
    assert (default / "poster.svg").stat().st_size <= 1_000_000
    assert len(gzip.compress((default / "poster.svg").read_bytes(), 6)) <= 115_000
    assert root.get("viewBox") == "0 0 1944 2736"
    assert "765" in root.find(f"{SVG}desc").text
    assert root.find(f".//{SVG}script") is None
    assert len({element.get("id") for element in svg_boards(root)}) == 765


@pytest.fixture(scope="module", params=["matrix", "connections"])
def whole_poster(request, default, tmp_path_factory):
    if request.param == "matrix":
        return default / "poster.svg"
    poster.render(output=(path := tmp_path_factory.mktemp("svg") / "p.svg"), layout=request.param)
    return path


@pytest.mark.parametrize("layout", ["matrix", "connections"])
def test_hover_focus_and_link_light_the_relatives(open_page, layout):
    excerpt = {"from_": "xo./.x./..o", "paper": "A4", "layout": layout}
    poster.render(output="p.svg", **excerpt)
    families = {
        spot.id: {spot.id, *spot.before, *spot.after}
        for _, spot, _, _ in hotspots(laid_out(**excerpt).view.picture.items)
    }
    page = open_page(Path("p.svg"), 1130, 1130)
    still = screenshot(page)
    page.hover("#B4")
    assert changed_boards(page, still) == families["B4"]
    page.mouse.move(0, 0)
    page.focus("#B1")
    assert changed_boards(page, still) == families["B1"]
    linked = open_page(f"{page.url}#B4", 1130, 1130)
    assert changed_boards(linked, still) == families["B4"]
    assert all(url.startswith(("file:", "data:")) for url in page.requests)


def test_every_highlight_lands_on_a_relative(whole_poster, solution):
    root = svg_root(whole_poster)
    elements, boards = [each for group in root.iter(f"{SVG}g") for each in group], svg_boards(root)
    centres = numpy.array([(each.get("data-x"), each.get("data-y")) for each in boards], float)
    offsets = []
    for board, entry in zip(boards, solution.catalogue.entries, strict=True):
        following = elements[elements.index(board) + 1]
        for path, relatives in zip(following, filter(None, (entry.parents, entry.children)), strict=True):
            points = re.fullmatch(r"M([\d ]+)(h0)?", path.get("d"))[1]
            offsets += list(numpy.array(points.split(), float).reshape(-1, 2) - centres[list(relatives)])
    assert len(offsets) == 2 * 2096
    assert numpy.ptp(offsets, axis=0).max() < 1.2  # a frame holds the label too, so its middle is not the board's


def test_every_link_leads_to_the_child_that_its_square_makes(default, solution):
    root = svg_root(default / "poster.svg")
    boards = svg_boards(root)
    ids = {element.get("id") for element in root.iter()}
    links = list(root.iter(f"{SVG}a"))
    assert len(links) == 2270
    assert all(link.get("href")[1:] in ids for link in links)
    for board, entry in zip(boards, solution.catalogue.entries, strict=True):
        side = 2 * (float(board.get("data-x")) - float(re.findall(r"[\d.]+", board.get("transform"))[0]))
        squares = {3 * int(3 * y / side) + int(3 * x / side): to for (x, y), to in svg_links(board)}
        assert squares == {cell: boards[child].get("id") for cell, child in entry.moves.items()}


def test_the_prefix_follows_what_is_drawn_and_nothing_else():
    def prefix(ink):
        return svg_root(written("p.svg", family_tree(ink))).get("class")

    inks = [Ink(0, 0, 0, 100, f"#0000{blue:02x}") for blue in range(100)]
    assert len(set(map(prefix, inks))) == len(inks)
    assert prefix(inks[0]) == prefix(inks[0])


@pytest.mark.parametrize(("key", "value"), [("title", "Other"), ("inks", "navy,teal,tomato,gray")])
def test_a_new_title_or_inks_give_the_same_file_as_a_new_process(key, value):
    design = {"from": LATE, "paper": "A3", "appendix": "none"}
    poster.render(output="first.svg", **design)
    poster.render(output="kept.svg", **design, **{key: value})
    command = "render", "--from", LATE, "--paper", "A3", "--appendix", "none", f"--{key}", value, "-o", "fresh.svg"
    run(*command)
    assert Path("kept.svg").read_bytes() == Path("fresh.svg").read_bytes()


@pytest.mark.parametrize("editable", [False, True])
def test_language_and_a_clear_background(editable):
    clear = Page(30, 30, (), transparent=True)
    root = svg_root(written("p.svg", clear, "de", editable=editable))
    assert root.get("lang") == root.get("{http://www.w3.org/XML/1998/namespace}lang") == "de"
    assert root.find(f".//{SVG}path") is None


@given(st.floats(-1e4, 1e4) | st.integers(-1000, 1000), st.integers(0, 4))
def test_short_numbers_keep_their_value(value, digits):
    assert float(short(value, digits)) == round(value, digits)


def test_a_link_scrolls_to_its_board_and_boards_have_accessible_names(open_page, default):
    page = open_page(f"{(default / 'poster.svg').as_uri()}#AA23")
    box = page.locator("#AA23").bounding_box()
    assert -3 <= box["x"] <= 1283 - box["width"]
    assert -3 <= box["y"] <= 803 - box["height"]
    session = page.context.new_cdp_session(page)
    board = session.send("Runtime.evaluate", {"expression": "document.getElementById('K17')"})["result"]["objectId"]
    (node,) = session.send("Accessibility.getPartialAXTree", {"objectId": board, "fetchRelatives": False})["nodes"]
    assert (node["ignored"], node["name"]["value"]) == (False, "K17: XXO/.OO/X.., X in 1")


def test_inlined_and_as_an_image_it_is_the_same_and_leaks_nothing(open_page, default):
    poster.render(output="other.svg", theme="midnight", title="Another", from_=LATE)
    svg, other = (default / "poster.svg").read_text(), Path("other.svg").read_text()
    host = '<p class="a">Text</p><svg><g id="mine" tabindex="0"><text y="20">Mine</text></g><path d="M0 0h9"/></svg>'
    styles = "[...host.querySelectorAll('*')].map(e => getComputedStyle(e)).map(s => [...s].map(k => s[k]).join())"
    pages = {}
    for name, body in {
        "alone": "",
        "inline": svg + other,
        "image": f'<img src="{(default / "poster.svg").as_uri()}" width="1296">',
    }.items():
        Path(f"{name}.html").write_text(
            f'<!doctype html><meta charset="utf-8"><body style="margin:0;min-height:4000px">'
            f'{body}<div id="host">{host}</div>'
        )
        pages[name] = open_page(Path(f"{name}.html"), 1296, 1824)
    assert pages["inline"].evaluate(styles) == pages["alone"].evaluate(styles)
    still = screenshot(pages["inline"])
    assert difference(still, screenshot(pages["image"]))[1] < 25
    pages["inline"].locator("#K17").first.hover()
    assert changed_boards(pages["inline"], still) == K17_AND_RELATIVES


def test_outlined_text_defines_each_glyph_once_for_each_size_and_ink():
    poster.render(output="p.svg", outline_text=True)
    root = svg_root("p.svg")
    assert root.find(f".//{SVG}text") is None
    assert "@font-face" not in Path("p.svg").read_text("utf-8")
    defined = {
        path.get("id"): (path.get("d"), path.get("style")) for path in root.find(f"{SVG}defs").findall(f"{SVG}path")
    }
    texts = [group for group in root.iter(f"{SVG}g") if group.get("aria-label")]
    uses = [use.get("{http://www.w3.org/1999/xlink}href")[1:] for text in texts for use in text]
    glyphs = [defined[name] for name in set(uses)]
    assert 100 < len(glyphs) < len(uses) / 20
    assert len(glyphs) == len(set(glyphs))
