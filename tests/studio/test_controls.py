"""A control shows what is in force, and the screen tells what will be printed."""

import io
import json
from contextlib import chdir
from pathlib import Path

import pikepdf
import pytest

import poster
from poster.design.settings import Design
from poster.studio.gallery import PICTURES
from poster.studio.panel import colours, readings
from poster.typeset.preflight import Survey
from poster.typeset.units import PAPERS
from tests.studio.studio import (
    ask,
    choose,
    drawn,
    enter,
    picture,
    read,
    select_text,
    shows,
    studio,
    unfolded,
    until,
    view,
)
from tests.support.command import LATE

VISIBLE_ROWS = "[...document.querySelectorAll('.row')].filter(row => row.checkVisibility()).map(row => row.dataset.key)"
POINT = """([x, y]) => {
  const page = document.querySelector(".sheet").getBoundingClientRect();
  return [(x - page.x) / page.width, (y - page.y) / page.height];
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("studio")):
        Path("essay.md").write_text("Nobody need lose.")
        Path("design.toml").write_text(f'from = "{LATE}"\nessay-file = "essay.md"\ncount = 2')
        with studio("design.toml") as (_, address):
            yield address


@pytest.fixture
def page(open_page, address):
    return drawn(open_page(address))


@pytest.fixture
def page_in_both(open_in_both, address):
    return drawn(open_in_both(address))


def visible(page, selector):
    return page.evaluate("selector => document.querySelector(selector).checkVisibility()", selector)


def test_few_controls_come_first_and_a_folded_change_is_counted(page):
    assert {"title", "paper", "sheets", "tile"} < set(page.evaluate(VISIBLE_ROWS))
    assert len(page.evaluate(VISIBLE_ROWS)) <= 10
    choose(page, "columns", "4")
    shows(page, "details:not([open]):has(#set-columns) .count", "1 changed")


def test_letter_and_then_sheets_gives_sheets_of_letter(page):
    enter(page, "paper", "letter")
    page.click("[data-key=sheets] [value='3x3']")
    shows(page, "#command", "--sheets 3x3 --tile letter")
    assert "10 pages of letter: a guide, then 9 sheets" in page.inner_text("#contents")
    assert page.inner_text(".sheet").split() == list("123456789")
    assert read(page, "#set-tile") == "letter"
    assert not visible(page, "#set-paper")
    assert "“letter” is kept" in page.inner_text("#note-paper")

    choose(page, "layout", "puzzles")
    shows(page, "#command", "--layout puzzles --paper letter")
    assert not visible(page, "#set-sheets")
    assert page.inner_text(".sheet").strip() == ""
    page.click("[data-key=paper] .reset")
    shows(page, "#status", "210 × 297 mm")
    assert read(page, "#set-paper") == read(page, "#set-paper", "placeholder") == "A4"


@pytest.mark.parametrize(
    ("changes", "told", "pages", "size"),
    [
        ({"sheets": "2x3"}, "7 pages of A4: a guide, then 6 sheets, 2 across and 3 down", 7, PAPERS["a4"][:2]),
        ({"paper": "A3", "tile": "legal"}, "4 pages of legal: a guide, then 3 sheets", 4, PAPERS["legal"][:2]),
        ({"paper": "A3"}, "1 page of 297 × 420 mm, then the appendix", 2, PAPERS["a3"][:2]),
        ({"paper": "10x12in", "bleed": "1in", "appendix": "none"}, "1 page of 12 × 14 in with bleed", 1, (864, 1008)),
    ],
)
def test_the_pdf_holds_what_the_screen_tells(address, changes, told, pages, size):
    shown = view(address, changes)
    assert shown["contents"]["PDF"].startswith(told)
    pdf = pikepdf.open(io.BytesIO(ask(address, "/poster.pdf", {"changes": changes})[1]))
    assert len(pdf.pages) == pages
    assert sorted(map(float, list(pdf.pages[0].mediabox)[2:])) == pytest.approx(size, abs=0.01)
    assert len(shown["tiles"][0]) == (pages - 1 if "guide" in told else 0)


@pytest.mark.parametrize(
    ("saved", "changes", "key", "expected"),
    [
        ({}, {"press": True}, "crop-marks", {"value": True, "start": True}),
        ({}, {"press": True, "crop-marks": False}, "crop-marks", {"value": False, "start": True}),
        ({}, {"press": True}, "appendix", {"value": "file"}),
        ({}, {"sheets": "2x2"}, "tile", {"value": "A4"}),
        ({"paper": "letter"}, {"sheets": "2x2"}, "tile", {"value": "letter"}),
        ({"paper": "letter"}, {"sheets": "2x2", "tile": "none"}, "tile", {"value": "A4"}),
        ({}, {"paper": "letter"}, "tile", {"value": None}),
        ({}, {"layout": "puzzles", "paper": "A3"}, "paper", {"value": "A3", "start": "A4"}),
        ({}, {"layout": "puzzles", "paper": "A3", "sheets": "2x2"}, "paper", {"value": "A3", "ignored": False}),
        ({"sheets": "2x2"}, {"layout": "puzzles", "paper": "A3"}, "paper", {"value": "A3", "ignored": False}),
        ({}, {"layout": "puzzles", "paper": "A3", "tile": "letter"}, "paper", {"ignored": True}),
        ({}, {"paper": "800x600px"}, "dpi", {"ignored": True}),
        ({}, {"paper": "A99", "hints": False}, "hints", {"value": False}),
        ({"landmarks": "all,K17=Ours, always"}, {}, "landmarks", {"value": "all\nK17=Ours, always"}),
        ({"dedication": "For Ines", "theme": "mono"}, {"preset": "river"}, "dedication", {"value": "For Ines"}),
        ({}, {"sheets": "30x30"}, "sheets", {"value": "30x30"}),
    ],
)
def test_a_reading_is_of_what_is_in_force(saved, changes, key, expected):
    assert readings(Design().with_settings(saved), {}, changes)[key].items() >= expected.items()


def test_what_is_overruled_says_so_and_comes_back(page):
    unfolded(page).fill("#set-essay", "Mine.")
    shows(page, "#note-essay-file", "Essay takes its place. Your “essay.md” is kept")
    page.click("[data-key=essay] .reset")
    shows(page, "#design", "essay.md")
    assert (read(page, "#set-essay-file"), visible(page, "#set-essay-file")) == ("essay.md", True)

    page.click(".parts [value=footer]")
    until(page, "document.querySelector('.parts [value=odds]').checked")
    page.click(".parts [value=footer]")
    enter(page, "dpi", "30")
    shows(page, "#contents", "810 × 1140 px")
    assert not read(page, ".parts [value=odds]", "checked")
    assert "DPI" not in read(page, "#warnings", "textContent")


def test_a_reload_after_a_mistake_keeps_the_controls_and_the_last_good_picture(page_in_both):
    page = page_in_both
    choose(page, "theme", "midnight")
    shows(page, "#command", "midnight")
    good = picture(page).getpixel((2, 2))
    enter(page, "paper", "A99")
    shows(page, "#error", "Paper: 'A99'")
    page.reload()
    shows(page, "#mistake-paper", "A99")
    assert [read(page, f"#set-{key}") for key in ("layout", "theme", "paper")] == ["matrix", "midnight", "A99"]
    assert read(page, "#set-hints", "checked")
    assert read(page, "[data-key=type-scale] .figure", "textContent") == "100%"
    assert picture(page).getpixel((2, 2)) == good


def test_no_mistake_is_raised_until_the_typing_is_done(page_in_both):
    page = page_in_both
    select_text(page, "paper")
    for letter in "lette":
        page.keyboard.type(letter)
        shows(page, "#status", "Finish Paper")
        assert not visible(page, "#error") and not visible(page, "#mistake-paper")
    page.keyboard.type("r")
    shows(page, "#status", "8.5 × 11 in")
    page.keyboard.type("z")
    page.click("#set-title")
    shows(page, "#error", "'letterz'")
    page.keyboard.type("Mine")
    shows(page, "#error", "'letterz'")


@pytest.mark.parametrize(
    ("changes", "blamed"),
    [
        ({"title": "A99", "paper": "A99"}, "paper"),
        ({"title": "No Such Sans", "font": "No Such Sans"}, "font"),
        ({"sheets": "2x2", "overlap": "15cm"}, "overlap"),
        ({"credit": "\U0001f984"}, "credit"),
    ],
)
def test_a_mistake_is_laid_at_its_own_setting(address, changes, blamed):
    assert view(address, changes)["blamed"] == blamed


def test_what_a_shop_would_object_to_is_told(address):
    warnings = view(address, {"theme": "midnight", "background": "transparent"})["warnings"]
    assert any("hardly show on white paper" in warning for warning in warnings)


def test_the_wheel_zooms_at_the_pointer(page_in_both):
    page = page_in_both
    box = page.evaluate("document.querySelector('.sheet').getBoundingClientRect().toJSON()")
    pointer = [round(box["x"] + 0.1 * box["width"]), round(box["y"] + 0.85 * box["height"])]
    under = page.evaluate(POINT, pointer)
    wheel = {"ctrlKey": True, "clientX": pointer[0], "clientY": pointer[1], "cancelable": True}
    for turn in (-40, -200, -200, -200, 400):
        page.evaluate(f"desk.dispatchEvent(new WheelEvent('wheel', {json.dumps(wheel | {'deltaY': turn})}))")
        until(page, "true")
        assert page.evaluate(POINT, pointer) == pytest.approx(under, abs=0.004)
    assert page.evaluate("document.querySelector('.sheet').offsetWidth") > 3 * box["width"]
    page.click("#fit")
    assert page.evaluate(POINT, pointer) == pytest.approx(under, abs=0.004)


def test_in_a_small_window_the_reason_stands_in_the_row(page_in_both):
    page = page_in_both
    page.set_viewport_size({"width": 520, "height": 600})
    choose(page, "layout", "puzzles")
    shows(page, "#note-sheets", "no effect on the puzzles layout")
    assert page.evaluate("""() => {
      const note = document.getElementById("note-sheets");
      note.closest(".row").scrollIntoView({ block: "nearest" });
      const { x, bottom } = note.getBoundingClientRect();
      return document.elementFromPoint(x + 2, bottom - 2) === note && scrollY === 0;
    }""")


def test_the_command_is_offered_for_powershell(page):
    enter(page, "title", "It's $100")
    shows(page, "#command", """--title 'It'"'"'s $100'""")
    page.evaluate("shell.value = 'powershell', shell.dispatchEvent(new Event('change'))")
    assert page.inner_text("#command") == 'ttt-poster render design.toml --title "It\'s `$100"'


@pytest.mark.parametrize(
    "settings",
    [*({"preset": name} for name in PICTURES), {"layout": "strategy"}, {"preset": "river", "inks": "navy,tomato,gold"}],
    ids=str,
)
def test_a_swatch_is_offered_exactly_when_its_ink_colours_something(settings):
    def painted(inks):
        return Survey(poster.draw(**settings | {"inks": inks}).poster.page.items, ()).inks

    start = None if settings.get("preset") == "tree" else "xo./.../..."
    settings = settings | {"from_": start, "paper": "A4", "notes": "none"}
    swatches = colours(poster.draw(**settings))["inks"]
    before = painted([each["typed"] for each in swatches])
    for swatch in swatches:
        after = painted(["#00a0a1" if each is swatch else each["typed"] for each in swatches])
        assert (after != before) == bool(swatch["use"]), swatch


def test_swatches_are_named_on_the_page(page):
    choose(unfolded(page), "colour-by", "value")
    shows(page, "#command", "--colour-by value")
    assert sorted(page.inner_text("[data-key=inks] .pickers").splitlines()) == ["Draw", "O wins", "X wins"]


def test_a_title_keeps_its_lines(page_in_both):
    page = page_in_both
    choose(page, "title", "Two\nlines")
    shows(page, "#design", 'title = "Two\\nlines"')
    page.reload()
    shows(page, "#design", "Two")
    page.evaluate("(field => (field.focus(), field.setSelectionRange(9, 9)))(document.getElementById('set-title'))")
    page.keyboard.type("!")
    page.keyboard.press("Enter")
    shows(page, "#design", 'title = "Two\\nlines!"')
    assert (read(page, "#set-title"), read(page, "#set-title", "rows")) == ("Two\nlines!", 2)


@pytest.mark.parametrize("press", ["click", "tap"])
def test_the_press_that_leaves_a_bad_field_is_not_lost(open_in_both, address, press):
    page = drawn(open_in_both(address, has_touch=press == "tap"))
    select_text(page, "paper")
    page.keyboard.type("A99")
    shows(page, "#status", "Finish Paper")
    getattr(page, press)("#set-landscape")
    shows(page, "#mistake-paper", "A99")
    assert read(page, "#set-landscape", "checked")


def test_a_reset_keeps_the_focus(page_in_both):
    page, holds_focus = page_in_both, "selector => document.querySelector(selector).contains(document.activeElement)"
    for key, value in {"title": "Mine", "sheets": "2x2", "layout": "puzzles"}.items():
        choose(page, key, value)
    shows(page, "#note-sheets", "is kept")
    for place, button in (("[data-key=sheets]", ".reset"), ("[data-key=title]", ".reset"), ("aside", "#reset")):
        page.click(f"{place} {button}")
        until(page, "true")
        assert page.evaluate(holds_focus, place)


@pytest.mark.parametrize(("width", "height", "least"), [(800, 600, 450), (520, 600, 220)])
def test_the_controls_have_room_in_a_small_window(page_in_both, width, height, least):
    page = page_in_both
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("document.querySelector('aside').scrollBy(0, 100)")
    on_a_control = """() => {
      const { x } = document.getElementById("controls").getBoundingClientRect();
      const column = Array.from({ length: innerHeight }, (_, y) => document.elementFromPoint(x + 20, y));
      return column.filter((found) => found?.closest("#controls")).length;
    }"""
    assert page.evaluate(on_a_control) >= least
