import gzip
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageColor

import poster
from poster.design.assets import load_assets
from poster.design.layouts import LAYOUTS
from poster.design.settings import load_design
from poster.design.themes import BUNDLED
from poster.pipeline import Pipeline
from poster.site.build import colours
from poster.typeset.colour import contrast
from poster.typeset.page import Group, Ink, Page
from poster.words.language import english
from tests.site.conftest import SMALL
from tests.site.using import PHONE, box, is_shown, labels, middle, position, search, site_of, spots
from tests.support.artwork import saved
from tests.support.command import LATE, ROOT, refusal, tool
from tests.support.pages import laid_out


def test_one_small_file_that_asks_for_nothing(open_site, default):
    page = open_site(default / "index.html", width=1000)
    assert len(gzip.compress((default / "index.html").read_bytes())) <= 300_000
    assert "Mirrored: 436" in page.inner_text("#key")
    assert page.get_attribute("nav a", "href") == "poster.pdf"
    page.click("#open-about")
    for text in ("Mirrored: 436", "26,830", "Burnside", "SHA-256", "Dubberly"):
        assert text in page.inner_text("#about")
    assert [url for url in page.requests if not url.startswith("data:")] == [page.url]


def test_the_site_the_pdf_and_the_command_count_the_same_checks():
    done = poster.render(output=["index.html", "p.pdf"], from_=LATE)
    for text in (Path("index.html").read_text("utf-8"), tool("pdftotext", "p.pdf", "-")):
        assert set(re.findall(r"[Aa]ll (\d+) checks", text)) == {str(len(done.report.checks))}


def test_the_examples_are_on_an_excerpts_map(open_site, small):
    page = open_site(f"{small}#view=matrix")
    search(page, "?")
    examples = page.get_attribute("#query", "placeholder").split(" or ")
    assert all(example in page.inner_text("#notice") for example in examples)
    for example in examples:
        search(page, example)
        assert page.inner_text("#name") == examples[0]
        assert not is_shown(page, "#notice")


@pytest.mark.parametrize(
    "settings", [{"theme": "mono"}, {"theme": "midnight", "colour_by": "player", "board_style": "blocks"}], ids=str
)
def test_the_panels_boards_are_the_posters(open_site, settings):
    page = open_site(site_of(from_=SMALL, **settings))
    page.add_style_tag(content="#board > button {visibility: hidden}")
    board_set, look, *_ = laid_out(from_=SMALL, **settings).view
    samples = {(each.kind, bool(each.moves)): each for each in board_set.labelled(look.words)}
    margin = 14  # frames stand outside a board
    for shown in samples.values():
        cells, swatch = shown.cells[::-1], look.theme.swatches[shown.kind]  # turned by half
        search(page, cells)
        side = round(box(page, "#board")["width"])
        painter = look.painter(side)
        items = [
            *painter.board(cells, swatch),
            *(painter.underline(8 - cell, painter.hint_ink(swatch)) for cell in shown.best),
        ]
        whole, (x, y) = side + 2 * margin, (box(page, "#board")[axis] - margin for axis in "xy")
        sheet = Page(whole, whole, (Group(tuple(items), margin, margin),), look.theme.background)
        printed = Image.open(saved(sheet, "board.png"))
        seen = Image.open(BytesIO(page.screenshot(clip={"x": x, "y": y, "width": whole, "height": whole})))
        apart = ImageChops.difference(*(each.convert("RGB").resize((29, 29)) for each in (seen, printed)))
        assert max(high for _, high in apart.getextrema()) < 24, shown.name


def test_no_hints_means_none(open_site):
    page = open_site(site_of(from_=SMALL, hints=False) + "#B1")
    assert page.inner_text("#status") == "X to move."
    told = page.inner_text("#panel") + " ".join(labels(page))
    assert not re.search(r"best|perfect|[XO] in \d|draw", told)
    assert page.locator("[data-view]").all_inner_texts() == ["Matrix", "Connections", "Rings"]
    page.click("[data-view=rings]")
    assert not re.search(r"wins|[Dd]raw", page.inner_text("#panel") + page.inner_text("#key"))
    page.goto(page.url.split("#")[0] + "#mode=play&coach=on")
    assert not is_shown(page, "#coach")
    assert "best" not in page.inner_text("#panel") + " ".join(labels(page))


def test_without_hints_the_rings_tell_who_wins_only_if_asked():
    rings = load_design(None, {"layout": "rings"})
    plain = rings.with_settings({"hints": False})
    assert (rings.colour_by, plain.colour_by, plain.with_settings({"hints": True}).colour_by) == (
        "value",
        "flags",
        "value",
    )
    assert plain.with_settings({"colour-by": "value"}).colour_by == "value"
    assert plain.with_settings({"layout": "river"}).colour_by == "verdict"


@pytest.mark.parametrize("preset", ["river", "weave", "vortex", "play"])
def test_a_presets_site_opens_on_its_picture_with_a_key_and_readable_squares(open_site, preset):
    page = open_site(site_of(preset=preset, from_=SMALL))
    assert (
        page.get_attribute("[data-view][aria-pressed=true]", "data-view")
        == load_design(None, {"preset": preset}).layout
    )
    assert is_shown(page, "#key li")
    for spot in list(spots(preset=preset, from_=SMALL).values())[:3]:
        page.mouse.click(*middle(page, spot))
        assert position(page) == spot[0].data["cells"]
        page.keyboard.press("Escape")
    square = page.locator("#board [aria-disabled=false]").first
    ground = Image.open(BytesIO(square.screenshot())).convert("RGB").getpixel((12, 12))
    ink = ImageColor.getrgb(square.evaluate("each => getComputedStyle(each).color"))
    assert contrast(*(Ink(0, 0, 0, 0, f"#{bytes(each).hex()}") for each in (ink, ground))) >= 4

    # The panel names a coordinate, and About explains a verdict, only if the map prints one.
    page.click("#children button")
    for mode in ("explore", "enter", "play"):
        page.click(f"[data-mode={mode}]")
        said = " ".join([page.inner_text("#panel"), *labels(page), page.title()])
        assert bool(re.search(r"\b[A-Z]+\d+\b", said)) == (preset == "play"), said
    assert preset != "play" or page.locator("#notes [data-part=key]").count() == 0


@pytest.mark.parametrize("settings", [*({"theme": name} for name in BUNDLED), {"background": "#e8112d"}], ids=str)
def test_frames_and_the_focus_ring_stand_out(settings):
    theme = load_assets(load_design(None, settings)).theme
    for name in ("chosen", "before", "after"):
        assert contrast(Ink(0, 0, 0, 0, colours(theme)[name]), theme.background) >= 3


@pytest.mark.parametrize(("screen", "theme"), [({}, "classic"), (PHONE, "midnight")], ids=["desktop", "phone"])
def test_axe_finds_no_fault(open_site, screen, theme):
    page = open_site(site_of(theme=theme, from_=LATE, layout="strategy", link="example.org"), **screen)
    page.evaluate((ROOT / ".venv/node_modules/axe-core/axe.min.js").read_text())
    for steps in ((), ("[data-view=matrix]", "#children button"), ("[data-mode=play]",), ("#open-about",)):
        for step in steps:
            page.click(step)
        found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_about_is_neither_cut_off_nor_covered(open_site, small):
    page = open_site(small, **PHONE)
    page.click("#open-about")
    for width in (320, 700, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("reading.scrollWidth <= reading.clientWidth")
        assert box(page, "#about button")["bottom"] <= box(page, "#reading")["top"]


def test_a_users_words_stay_text(open_site):
    title = '</title></script><img src=x onerror="window.bad=1"> & $script ${site.pdf} <!--'
    page = open_site(
        site_of(
            **dict.fromkeys(("title", "essay", "credit", "dedication"), title),
            theme="midnight",
            from_=LATE,
            colour_by="value",
        )
    )
    assert page.title() == page.inner_text("h1") == title
    assert page.locator("#about p", has_text=title).count() == 3
    assert page.locator("img, nav a").count() == 0
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(13, 34, 61)"
    assert position(page) == "XOX.O..X."
    assert "Draw. Neither side" in page.inner_text("#details")


def test_a_studios_site(open_site):
    Path("logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0z" fill="#d02090"/></svg>'
    )
    Path("essay.md").write_text(
        "# Why\n\n*Because* **so** `<u>` <script>bad()</script>\n\n3. three\n   - inner\n4. four\n\nEnd"
    )
    link = "https://example.org/?a=1&b='2'"
    hidden = "odds,colours,verified,rulers"
    page = open_site(
        site_of(
            from_=LATE,
            logo="logo.svg",
            essay_file="essay.md",
            link=link,
            hide=hidden,
            background="transparent",
            game="4",
        )
    )
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgba(0, 0, 0, 0)"
    assert not any(is_shown(page, each) for each in ("#across", "#down"))
    assert page.locator("#key li").count() == 0
    assert page.locator("#kind").count() == 0
    assert page.locator(".drawing text").all_text_contents().count("1") == 1  # the traced move's number
    page.click("#open-about")
    assert page.inner_html("#notes section").replace(' dir="auto"', "").replace(" </p>", "</p>") == (
        "<h3>Why</h3><p><em>Because</em> <strong>so</strong> &lt;u&gt;</p>"
        '<ol><li value="3">three<ul><li>inner</li></ul></li><li value="4">four</li></ol><p>End</p>'
    )
    assert "One game, traced" in page.inner_text("#notes")
    assert "Verified" not in page.inner_text("#imprint")
    assert page.get_attribute("#imprint a", "href") == link
    page.locator("#imprint").screenshot(path="imprint.png")
    assert tool("zbarimg", "--quiet", "--raw", "--nodbus", "imprint.png").strip() == link
    assert ImageColor.getrgb("#d02090") in {
        each for _, each in Image.open("imprint.png").convert("RGB").getcolors(1 << 20)
    }


def test_a_landmarks_words_are_in_its_boards_panel_as_text(open_site):
    words = '<img src=x onerror="bad()"> & Dad, </script>'
    page = open_site(site_of(from_=SMALL, landmarks=[f"o../.x./xox={words}"]))
    assert page.locator("#landmark").count() == 0
    search(page, "xox/.x./..o")
    for view in ("matrix", "river"):
        page.click(f"[data-view={view}]")
        assert page.inner_text("#landmark") == words
    assert page.locator("img").count() == 0


def test_a_function_may_colour_the_boards(open_site):
    page = open_site(site_of(from_=LATE, colour_by=lambda board: "<i>odd" if board.level % 2 else "even"))
    assert "<i>odd" in page.inner_text("#key")
    assert "<i>odd" in page.inner_text("#details")


def test_a_layout_is_a_view_or_is_refused():
    assert "Write those as a PDF" in refusal("render", "--layout", "puzzles", "-o", "index.html")
    assert all(f"site.view.{name}" in english().sentences for name, each in LAYOUTS.items() if not each.desk_pages)


def test_the_other_views_take_the_colouring_that_the_strategy_ignores():
    def swatches(layout):
        design = load_design(None, {"from": LATE, "colour-by": "verdict", "layout": layout})
        return Pipeline().checked_view(design, load_assets(design), "matrix").look.theme.swatches

    assert swatches("strategy") == swatches("matrix")
