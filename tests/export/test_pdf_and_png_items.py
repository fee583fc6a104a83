"""Each kind of item in the page model, read back from the PNG and from two PDF renderers."""

import io
from math import pi
from pathlib import Path

import pikepdf
import pytest

from poster.typeset.geometry import Box, line, rectangle, scaling, turning
from poster.typeset.page import BLACK, PAPER_WHITE, Group, Ink, Inset, Page, Shape, Transformed
from tests.support.command import tool
from tests.support.inks import block, exported, quarters
from tests.support.reading import assert_valid_pdf, load_image, pdf_image


def assert_drawn(items, dark, light, background=PAPER_WHITE):
    page = Page(100, 100, tuple(items), background)
    Path("p.pdf").write_bytes(exported("pdf", page))
    assert_valid_pdf("p.pdf")
    tool("pdftoppm", "-r", "72", "-png", "-singlefile", "p.pdf", "poppler")
    for picture in (load_image(io.BytesIO(exported("png", page))), pdf_image("p.pdf", 1), load_image("poppler.png")):
        assert [point for point in dark + light if picture.convert("L").getpixel(point) < 100] == dark


def test_a_turn_is_clockwise_and_the_clip_turns_too():
    turned = Transformed((Group((block(0, 0, 40, 10),), 10, 0),), turning(pi / 2, 40, 10), rectangle(Box(0, 0, 30, 30)))
    assert_drawn([Group((turned,), 10, 10)], [(45, 35), (45, 48)], [(45, 25), (45, 55), (55, 35), (70, 25)])


def test_what_follows_a_transform_keeps_its_place_and_ink():
    inside = Transformed((Group((block(0, 0, 5, 5, ink=PAPER_WHITE),), 5, 5),), scaling(2))
    after = Group((block(0, 0, 10, 10, ink=PAPER_WHITE),), 5, 55)
    assert_drawn([block(0, 0, 100, 100), inside, after], [(5, 5), (25, 25), (20, 60)], [(15, 15), (10, 60)])


@pytest.mark.parametrize("unit", [1e-5, 1e4])
def test_a_drawing_in_any_unit_keeps_its_shape(unit):
    shape = Group((block(0, 0, 23 * unit, 23 * unit),), 34 * unit, 34 * unit)
    assert_drawn([Transformed((shape,), scaling(1 / unit))], [(35, 35), (55, 55)], [(32, 32), (59, 59)])


def test_a_flattened_drawing_is_left_out():
    assert_drawn([Transformed((block(0, 0, 50, 50),), scaling(0))], [], [(5, 5)])


def test_caps_joins_and_the_even_odd_rule():
    def stroke(*points, **style):
        return Shape(line(*points), stroke=BLACK, width=20, **style)

    ends = [
        stroke((30, 15), (60, 15), cap="square"),
        stroke((30, 45), (60, 45), cap="round"),
        stroke((30, 75), (60, 75)),
    ]
    assert_drawn(ends, [(68, 23), (67, 45)], [(68, 53), (63, 75)])
    for join, dark, light in (("miter", [(58, 21)], []), ("round", [(55, 23)], [(58, 21)]), ("bevel", [], [(56, 23)])):
        assert_drawn([stroke((10, 30), (50, 30), (50, 70), join=join)], dark, light)
    ring = rectangle(Box(10, 10, 80, 80)) + rectangle(Box(30, 30, 40, 40))
    assert_drawn([Shape(ring, fill=BLACK, even_odd=True)], [(20, 20)], [(50, 50)])
    assert_drawn([Shape(ring, fill=BLACK)], [(20, 20), (50, 50)], [])


def test_an_inset_does_not_inherit_a_cap():
    inner = Page(100, 100, (Shape(line((30, 75), (60, 75)), stroke=BLACK, width=20),), transparent=True)
    before = Shape(line((30, 15), (60, 15)), stroke=BLACK, width=20, cap="square")
    assert_drawn([before, Inset(inner, inner.trim, inner.trim)], [(50, 75)], [(65, 75)])


def test_an_image_is_upright_and_its_clear_pixels_do_not_paint():
    picture = quarters(Box(20, 20, 60, 60))
    assert_drawn([picture], [(30, 30)], [(70, 30), (30, 70), (10, 10)])
    assert_drawn([picture], [(30, 30), (30, 70), (70, 70)], [(70, 30)], BLACK)


def test_an_image_is_stored_once_in_cmyk_without_transparency():
    first = Page(100, 100, (quarters(Box(0, 0, 30, 30)), quarters(Box(50, 50, 40, 40))))
    second = Page(100, 100, (quarters(Box(0, 0, 9, 9)), Inset(first, first.trim, first.trim)))
    data = exported("pdf", first, second)
    with pikepdf.open(io.BytesIO(data)) as pdf:
        (image,) = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and "/Mask" in each]
        assert (image.ColorSpace, image.Mask.ImageMask) == ("/DeviceCMYK", True)
        assert image.read_bytes() == first.items[0].inked.tobytes()
    assert b"SMask" not in data


def test_a_transparent_page_has_no_ground():
    page = Page(100, 100, (block(10, 10, 20.5, 20, ink=Ink(0, 100, 100, 0, "#ff0000")),), BLACK, transparent=True)
    png = load_image(io.BytesIO(exported("png", page)))
    assert (png.getpixel((50, 50))[3], png.getpixel((20, 20))) == (0, (255, 0, 0, 255))
    assert png.getpixel((30, 20)) == pytest.approx((255, 0, 0, 128), abs=2)
    assert pdf_image(exported("pdf", page), 1).getpixel((50, 50)) == (255, 255, 255)


def test_the_language_and_the_maker_are_recorded():
    page = Page(10, 10, ())
    info = load_image(io.BytesIO(exported("png", page, language="de-CH"))).info
    assert (info["Language"], info["Software"].split()[0]) == ("de-CH", "tictactoe-poster")
    for standard in ("x1a", "none", "x4"):
        with pikepdf.open(io.BytesIO(exported("pdf", page, standard=standard, language="de-CH"))) as pdf:
            assert (pdf.Root.Lang, str(pdf.docinfo.Producer).split()[0]) == ("de-CH", "tictactoe-poster")
            assert standard != "x4" or set(pdf.open_metadata()["dc:language"]) == {"de-CH"}
