"""PDF and Illustrator logos."""

from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from poster.errors import BadInput
from poster.logo.placing import load_logo
from poster.typeset.colour import fogra39
from poster.typeset.geometry import Box
from poster.typeset.page import PAPER_WHITE
from poster.typeset.units import INCH
from tests.support.inks import colour

RED_BESIDE_BLACK = "1 0 0 rg 300 100 20 20 re f 0 0 0 1 k 340 100 20 20 re f"


def loaded(content, inks=(), font="Helvetica", password="", **entries):
    with pikepdf.new() as pdf:
        for drawn in (content, "0 0 1 rg 0 0 595 842 re f"):
            page = pdf.add_blank_page(page_size=(595, 842))
            page.Contents = pdf.make_stream(drawn.encode())
            name = pikepdf.Name
            named = pikepdf.Dictionary(Type=name.Font, Subtype=name.Type1, BaseFont=name(f"/{font}"))
            page.Resources = pikepdf.Dictionary(Font={"/F": named})
            for key, value in entries.items():
                page[f"/{key}"] = value
        pdf.save("logo.ai", encryption=pikepdf.Encryption(user=password, owner=password) if password else None)
    return load_logo(Path("logo.ai"), fogra39(), PAPER_WHITE, inks)


def thirds(picture):
    return [picture.getpixel((picture.width * at // 6, picture.height // 2)) for at in (1, 3, 5)]


@pytest.mark.parametrize("inches", [1, 4])
def test_the_first_page_is_cropped_to_its_artwork(inches):
    logo, box = loaded(RED_BESIDE_BLACK), Box(0, 0, inches * INCH, 999)
    assert logo.aspect == pytest.approx(3, abs=0.02)
    assert "first page, cropped" in logo.remarks[0]
    image = logo.placed(box)
    assert image.inked.width >= 600 * inches
    assert [(pixel[0], pixel[3]) for pixel in thirds(image.screen)[:2]] == [(255, 255), (0, 0)]
    assert thirds(image.inked)[1:] == [(0, 0, 0, 0), (0, 0, 0, 255)]
    assert logo.warnings(box) == []


@pytest.mark.parametrize(
    ("content", "entries", "aspect"),
    [
        (f"1 g 0 0 595 842 re f {RED_BESIDE_BLACK}", {}, 3),
        ("1 g 300 100 60 20 re f", {}, 3),
        (RED_BESIDE_BLACK, {"Rotate": 90}, 1 / 3),
        (RED_BESIDE_BLACK, {"CropBox": [200, 50, 330, 400]}, 1),
        ("0 0 1 rg 0 0 595 842 re f", {}, 595 / 842),
    ],
    ids=["on a white page", "white", "turned", "cropped", "the whole page"],
)
@pytest.mark.usefixtures("unconfined")
def test_the_artwork_is_what_a_reader_shows(content, entries, aspect):
    assert loaded(content, **entries).aspect == pytest.approx(aspect, rel=0.01)


@pytest.mark.usefixtures("unconfined")
def test_flat_colours_print_in_the_spot_inks():
    image = loaded("0 1 1 0 k 300 100 60 20 re f", [colour("Brand=0/100/100/0")]).placed(Box(0, 0, 72, 72))
    assert image.inked.getextrema() == ((0, 0),) * 4
    assert [(plate.name, thirds(band)) for plate, band in image.spots] == [("Brand", [255] * 3)]


@pytest.mark.parametrize(
    ("content", "options", "reason"),
    [
        ("", {}, "wholly transparent"),
        (RED_BESIDE_BLACK, {"password": "a"}, "needs a password"),
        ("BT /F 20 Tf 9 9 Td (Acme) Tj ET", {"font": "Nonesuch"}, "'Nonesuch' is not embedded"),
        ("BT /F 9 Tf 9 9 Td (File that was saved without PDF Content.) Tj ET", {}, "Create PDF Compatible File"),
    ],
)
@pytest.mark.usefixtures("unconfined")
def test_what_would_print_wrongly_is_refused(content, options, reason):
    with pytest.raises(BadInput, match=reason):
        loaded(content, **options)


@pytest.mark.parametrize(("pixels", "is_coarse"), [(200, True), (2000, False)])
@pytest.mark.usefixtures("unconfined")
def test_a_scan_keeps_its_own_resolution_and_is_warned_of_if_that_is_low(pixels, is_coarse):
    Image.new("RGB", (pixels, pixels // 2), "navy").save("scan.pdf", resolution=300)
    logo, box = load_logo(Path("scan.pdf"), fogra39(), PAPER_WHITE), Box(0, 0, 8 * INCH, 999)
    assert logo.placed(box).inked.width < 2100
    assert any("print needs 150" in warning for warning in logo.warnings(box)) == is_coarse
