"""The studio asks where the poster will be printed, and then offers the file that suits the place."""

import io
import re
import shlex
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from poster.design.settings import Design
from poster.studio.changes import apply
from poster.studio.panel import readings
from tests.studio.studio import SMALL, ask, drawn, read, shows, view
from tests.support.command import run_here


def flags(saved, **changes):
    return apply(Design().with_settings(saved), {}, changes).flags


@pytest.mark.parametrize(
    ("paper", "tile"),
    [("US letter", "letter"), ("8.5x11in", "letter"), ("11x8.5in", "letter"), ("8.5 x 14 in", "legal"), ("A3", None)],
)
def test_sheets_are_of_the_paper_that_was_named(paper, tile):
    assert flags({}, paper=paper, sheets="2x2").get("tile") == flags({"paper": paper}, sheets="2x2").get("tile") == tile


@pytest.mark.parametrize(
    ("saved", "place", "expected"),
    [
        ({"paper": "A4"}, "home", {}),
        ({"paper": "A1", "press": True}, "home", {"tile": "A4", "press": False}),
        ({"paper": "18x24in", "bleed": "4mm"}, "home", {"tile": "letter", "bleed": "auto"}),
        ({"layout": "puzzles", "paper": "A3"}, "home", {}),
        ({"sheets": "2x2"}, "shop", {"sheets": "none", "press": True}),
        ({"preset": "river", "tile": "A4"}, "online", {"dpi": "300", "tile": "none", "colour-space": "rgb"}),
    ],
)
def test_a_place_changes_only_what_does_not_suit_it(saved, place, expected):
    assert flags(saved, place=place) == expected


@pytest.mark.parametrize(("saved", "place"), [({}, None), ({"press": True}, "shop"), ({"sheets": "2x2"}, "home")])
def test_a_design_file_may_answer_already(saved, place):
    assert readings(Design().with_settings(saved), {}, {})["place"]["value"] == place


def test_a_wrong_answer_is_refused(shared_address):
    assert "is not a place" in view(shared_address, {"place": "moon"})["error"]
    assert "is not a format" in view(shared_address, {"format": "tiff"})["error"]


def test_by_touch_an_online_printer_gets_the_jpeg_that_the_screen_describes(open_page, shared_address):
    page = drawn(open_page(shared_address, 390, 740, has_touch=True, is_mobile=True))
    page.fill("#set-paper", "4x6in")
    page.tap("[name=place][value=online]")
    page.tap("[data-key=bleed] [value='0.125in']")
    shows(page, "#note-place", "JPEG: 1 file, 1275 × 1875 px, 4.25 × 6.25 in with bleed.")
    shows(page, "#note-place", "\xa0kB")
    assert page.is_hidden("#set-sheets")
    with page.expect_download() as download:
        page.tap(".chief")
    Path("design.toml").write_text(SMALL + "seed = 2")
    run_here(*shlex.split(page.inner_text("#command"))[1:])
    data = download.value.path().read_bytes()
    assert _pixels(data) == _pixels(Path(download.value.suggested_filename).read_bytes())
    assert int(re.search(r"(\d+)\skB", page.inner_text("#note-place"))[1]) == pytest.approx(len(data) / 1000, abs=1)
    assert _pixels(data)[0] == (1275, 1875)


def _pixels(data):
    with Image.open(io.BytesIO(data)) as image:
        return image.size, image.tobytes()


def test_each_place_undoes_the_last(open_in_both, shared_address):
    page = drawn(open_in_both(shared_address))
    for place, ending, told in [
        ("online", "--appendix none --dpi 300 -o poster.jpg", "JPEG: 1 file, 3508 × 4961 px"),
        ("home", "design.toml --tile A4 -o poster.pdf", "pages of A4: a guide"),
        ("shop", "design.toml --press -o poster.pdf", "PDF: 1 page of 317 × 440 mm with crop marks"),
    ]:
        page.click(f"[name=place][value={place}]")
        shows(page, "#command", ending)
        assert told in read(page, "#note-place", "textContent")


def test_a_colour_that_will_print_differently_is_named_unless_the_file_is_srgb(shared_address):
    for place, is_named in (("shop", True), ("online", False)):
        warnings = view(shared_address, {"place": place, "inks": "#ff00ff"})["warnings"]
        assert any("#ff00ff" in warning for warning in warnings) == is_named


def test_an_online_printers_pdf_is_in_srgb(shared_address):
    changes = {"place": "online", "format": "pdf", "bleed": "4mm"}
    assert view(shared_address, changes)["commands"]["posix"].endswith("--colour-space rgb --bleed 4mm -o poster.pdf")
    with pikepdf.open(io.BytesIO(ask(shared_address, "/poster.pdf", {"changes": changes})[1])) as pdf:
        assert [page.Resources.ColorSpace.DefaultRGB[0] for page in pdf.pages] == ["/ICCBased"]
