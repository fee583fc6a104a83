import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image

from poster.design.settings import SETTINGS
from tests.studio.studio import (
    SMALL,
    ask,
    choose,
    difference,
    drawn,
    enter,
    picture,
    read,
    save_slowly,
    shows,
    studio,
    unfolded,
    until,
)
from tests.support.command import ROOT, run_here

DESIGN = SMALL + 'theme = "theme.toml"\n'
THEME = 'extends = "bauhaus"\n'
ALIKE = 20
PLACE = """() => {
  const [page, view] = [document.querySelector(".sheet"), desk].map(each => each.getBoundingClientRect());
  return [(view.x + view.width / 2 - page.x) / page.width, (view.y + view.height / 2 - page.y) / page.height];
}"""


@pytest.fixture(autouse=True)
def files(in_scratch_folder):
    Path("design.toml").write_text(DESIGN)
    Path("theme.toml").write_text(THEME)


@pytest.fixture
def address():
    with studio("design.toml") as (_, address):
        yield address


@pytest.fixture
def page(open_page, shared_address):
    return unfolded(drawn(open_page(shared_address)))


def save_by_renaming(text):
    Path("design.toml").rename("design.toml~")
    Path("new").write_text(text)
    Path("new").rename("design.toml")


def test_the_picture_is_what_the_command_and_the_design_file_make(open_in_both):
    logo = Image.new("RGB", (900, 300), "red")
    logo.paste("blue", (0, 0, 450, 150))
    logo.save("logo.png")
    Path("design.toml").write_text(DESIGN + 'logo = "logo.png"\ndpi = 60')
    with studio("design.toml", "--link", "example.org") as (_, address):
        page = unfolded(drawn(open_in_both(address, 1280, 1100)))
        first = picture(page)
        page.fill("#set-title", "It's mine")
        page.click(".parts [value=odds]")
        page.click("#set-hints")
        choose(page, "type-scale", "1.2")
        choose(page, "colour-by", "value")
        shows(page, "#command", "--colour-by value")
        command, shown = page.inner_text("#command"), picture(page)
        Path("copied.toml").write_text(page.inner_text("#design"))
    assert shlex.split(command) == [
        *("ttt-poster", "render", "design.toml", "--no-hints", "--hide", "odds", "--colour-by", "value"),
        *("--title", "It's mine", "--link", "example.org", "--type-scale", "1.2"),
    ]
    run_here(*shlex.split(command)[1:], "-o", "command.png")
    run_here("render", "copied.toml", "-o", "file.png")
    for name in ("command.png", "file.png"):
        with Image.open(name) as made:
            assert difference(shown, made) < ALIKE < difference(first, made) / 2


def test_other_layouts_are_painted_as_they_print_and_each_page_shows(open_page):
    with studio("--dpi", "60") as (_, address):
        page = unfolded(drawn(open_page(address, 1280, 1000)))
        page.select_option("#set-layout", "rings")
        shows(page, "#command", "rings")
        assert page.input_value("#set-colour-by") == "value"
        with page.expect_download() as download:
            page.click("[value=png]")
        with Image.open(download.value.path()) as made:
            assert difference(picture(page), made) < ALIKE

        page.select_option("#set-layout", "puzzles")
        page.fill("#set-count", "13")
        shows(page, "#command", "--count 13")
        run_here(*shlex.split(page.inner_text("#command"))[1:], "-o", "poster.png")
        names = ["poster.png", *sorted(path.name for path in Path().glob("poster-*.png"))]
        assert page.locator(".sheet").count() == len(names) > 2
        with page.expect_download(lambda download: download.suggested_filename == names[-1]) as download:
            page.click("[value=png]")
        with Image.open(download.value.path()) as downloaded, Image.open(names[-1]) as made:
            assert downloaded.tobytes() == made.tobytes()
        for index, name in enumerate(names):
            page.locator(".sheet").nth(index).evaluate("sheet => sheet.scrollIntoView({ block: 'center' })")
            until(page, "true")
            with Image.open(name) as made:
                assert difference(picture(page, index), made) < ALIKE


def test_a_page_of_another_origin_gets_no_answer(open_page, shared_address):
    page, address = open_page("about:blank"), shared_address
    elsewhere = address.replace("127.0.0.1", "localhost") + "elsewhere"
    form = f'<form method="post" enctype="text/plain" action="{address}view"><button>Send</button></form>'
    page.route(elsewhere, lambda route: route.fulfill(body=form, content_type="text/html"))
    page.goto(elsewhere)
    with page.expect_response(f"{address}view") as response:
        page.click("button")
    assert response.value.status == 403


def test_a_mistake_saved_in_place_shows_over_my_poster(open_in_both, address):
    page = drawn(open_in_both(address))
    choose(page, "background", "#ffeecc")
    shows(page, "#command", "--background")
    mine = picture(page)
    for name, text in (("design.toml", DESIGN), ("theme.toml", THEME)):
        save_slowly(name, text, '"<b>" = 1')
        shows(page, "#error", f"{name}: '<b>' is not a key")
        assert "passed" not in page.inner_text("#status")
        assert picture(page) == mine
        page.reload()
        shows(page, "#error", name)
        assert picture(page) == mine
        save_slowly(name, text, "# Mended")  # or the watcher would wait for the rest
        drawn(page)


def test_controls_start_from_the_files_follow_saves_and_reset(open_page, address, font_files):
    page = unfolded(drawn(open_page(address)))
    keys = page.evaluate("[...document.querySelectorAll('.row')].map(row => row.dataset.key)")
    assert sorted(["preset", *keys]) == sorted(SETTINGS)
    assert [page.input_value(f"#set-{key}") for key in ("paper", "theme")] == ["A3", "theme.toml"]
    page.fill("#set-title", "Mine")
    shutil.copy(font_files["static"], "font.ttf")
    save_by_renaming(DESIGN.replace("A3", "A2") + 'title = "Saved"\nfont = "font.ttf"\ngame = "perfect"')
    shows(page, "#status", "420 × 594 mm")
    assert [page.input_value(f"#set-{key}") for key in ("paper", "title", "font")] == ["A2", "Mine", "font.ttf"]

    with page.expect_response("**/view"):
        shutil.copy(font_files["cff"], "font.ttf")
    assert b"MadeCff" in ask(address, "/poster.svg", {"changes": {}})[1]

    page.fill("#set-game", "")
    page.select_option("#set-theme", "mono")
    shows(page, "#command", "--game none --theme mono --title Mine")
    page.reload()
    shows(page, "#command", "--game none --theme mono --title Mine")
    page.select_option("#set-theme", "theme.toml")
    page.get_by_label("Reset Title", exact=True).click()
    shows(page, "#design", 'title = "Saved"')
    assert (page.input_value("#set-title"), page.inner_text("#command")) == (
        "Saved",
        "ttt-poster render design.toml --game none",
    )
    page.fill("#set-paper", "A1")
    page.fill("#set-sheets", "2x2")
    shows(page, "#command", "--game none --sheets 2x2")
    page.click("#reset")
    shows(page, "#status", "420 × 594 mm")
    assert page.inner_text("#command") == "ttt-poster render design.toml"


def test_mistakes_stand_beside_their_controls_and_ignored_ones_recede(page):
    good = picture(page)
    for key, typed, message in [
        ("paper", "A99", "'A99'"),
        ("background", "nvy", "Did you mean navy?"),
        ("font", "No Such Sans", "The nearest are"),
        ("title", "\U0001f984", "lacks"),
    ]:
        enter(page, key, typed)
        shows(page, f"#mistake-{key}", message)
        page.click("#set-hints")
        shows(page, f"#mistake-{key}", message)
        assert page.locator(".mistake:visible").count() == 1
        assert picture(page) == good
        assert page.is_disabled("#downloads [value=pdf]")
        page.click("#reset")
        drawn(page)
    assert page.locator(".ignored[data-key=columns]").count() == 0
    page.select_option("#set-layout", "strategy")
    shows(page, ".ignored[data-key=columns]", "no effect on the strategy layout")


def test_picking_one_ink_keeps_the_others_and_quick_changes_go_together(page):
    pickers = page.locator("[data-key=inks] [type=color]")
    before = [each.input_value() for each in pickers.all()]
    pickers.nth(1).fill("#123456")
    shows(page, "#command", "#123456")
    assert [each.input_value() for each in pickers.all()] == [before[0], "#123456", *before[2:]]

    page.requests.clear()
    page.evaluate("""() => {
      const input = document.getElementById("set-title");
      for (const letter of "abcdefghij") (input.value += letter), input.dispatchEvent(new Event("input"));
    }""")
    shows(page, "#command", "--title abcdefghij")
    assert len(page.requests) == 2


def test_it_copies_and_downloads(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for name in ("command", "design"):
        page.click(f"[value={name}]")
        shows(page, f"[value={name}]", "Copied")
        assert page.evaluate("navigator.clipboard.readText()") == page.text_content(f"#{name}")
    page.fill("#set-dpi", "20")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    for format, start, names in (
        ("pdf", b"%PDF", ["poster.pdf"]),
        ("svg", b"<svg", ["poster.svg", "poster-appendix.svg"]),
        ("jpg", b"\xff\xd8", ["poster.jpg", "poster-appendix.jpg"]),
        ("png", b"\x89PNG", ["poster.png", "poster-appendix.png"]),
    ):
        downloads.clear()
        with page.expect_download(lambda download, last=names[-1]: download.suggested_filename == last):
            page.click(f"#downloads [value={format}]")
        assert [each.suggested_filename for each in downloads] == names
        assert all(each.path().read_bytes().startswith(start) for each in downloads)
    with Image.open(downloads[0].path()) as png:
        assert png.size == (234, 331)


def test_seven_tabs_keep_updating_each_with_its_own_controls(open_page, address):
    page = open_page(address, 500, 600)
    tabs = [page, *(page.context.new_page() for _ in range(6))]
    for number, tab in enumerate(tabs):
        if number:
            tab.goto(address)
        tab.fill("#set-title", f"Tab {number}")
    for colour in ("#000040", "#400000"):
        Path("theme.toml").write_text(f'extends = "midnight"\nbackground = "{colour}"')
        for tab in tabs:
            until(tab, f"document.querySelector('[type=color]').value == '{colour}'")
            assert "#" + bytes(picture(tab).getpixel((2, 2))).hex() == colour
        tabs.pop(0).close()  # the one that listens for the others
    assert [tab.input_value("#set-title") for tab in tabs] == [f"Tab {number}" for number in range(2, 7)]
    assert "Tab 6" in tabs[-1].inner_text("#command")


def test_the_place_in_view_is_kept(open_in_both, shared_address):
    page = drawn(open_in_both(shared_address))
    page.click("#actual")
    page.click("#in")
    page.evaluate("desk.scrollBy(-200, 300)")
    place = page.evaluate(PLACE)
    for paper, size in (("A1", "594 ×"), ("A6", "105 ×"), ("A2", "420 ×")):
        choose(page, "paper", paper)
        shows(page, "#status", size)
    assert page.evaluate(PLACE) == pytest.approx(place, abs=0.005)
    assert page.inner_text("#zoom") == "150%"


def test_warnings_cover_nothing_and_close_and_press_refuses(page):
    choose(page, "paper", "A6")
    shows(page, "#status", "105 ×")
    assert "Seed has no effect" in page.inner_text("#warnings")
    desk = page.locator("#desk").bounding_box()
    assert page.locator("#warnings").bounding_box()["y"] >= desk["y"] + desk["height"]
    page.click("#dismiss")
    page.select_option("#set-appendix", "none")
    shows(page, "#command", "--appendix")
    assert page.is_hidden("#warnings")
    page.click("#warned")
    shows(page, "#warnings", "Seed")
    assert page.is_visible("#warnings")
    page.click("#set-press")
    shows(page, "#mistake-press", "Not ready for the press")


def test_it_starts_on_a_mistake_recovers_and_says_when_it_has_stopped(open_page):
    Path("design.toml").write_text("paper = ")
    Path("theme.toml").unlink()
    with studio("design.toml") as (_, address):
        page = open_page(address)
        shows(page, "#error", "design.toml")
        assert page.inner_text("#status") == "Not drawn."
        assert (read(page, "#set-layout"), read(page, "#controls", "disabled")) == ("matrix", True)
        assert read(page, "[data-key=type-scale] .figure", "textContent") == "100%"
        Path("design.toml").write_text(DESIGN)
        shows(page, "#error", "theme.toml")
        assert page.is_disabled("#in")
        page.dispatch_event("#desk", "wheel", {"ctrlKey": True, "deltaY": -500})
        Path("theme.toml").write_text("")
        assert not read(drawn(page), "#controls", "disabled")
        assert page.evaluate("desk.scrollHeight == desk.clientHeight && desk.scrollWidth == desk.clientWidth")
    shows(page, "#error", "has stopped")


def test_it_is_accessible_and_fits_a_narrow_window(page):
    choose(page, "tile", "A4")
    shows(page, "#command", "--tile A4")
    assert page.is_visible("#warnings")
    enter(page, "margin", "wide")
    shows(page, "#mistake-margin", "wide")
    page.evaluate((ROOT / ".venv/node_modules/axe-core/axe.min.js").read_text())
    for width, scheme in ((1280, "light"), (500, "dark")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] }).then(all => all.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        edges = "[...document.querySelectorAll('button, input, select, pre')].map(e => e.getBoundingClientRect().right)"
        assert max(page.evaluate(edges)) <= width
        assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
            width,
            800,
        ]
