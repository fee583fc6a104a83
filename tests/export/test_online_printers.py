"""Files for an online printer: sRGB, of exactly the size that its template asks for."""

from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

import poster
from poster.typeset.units import MM
from tests.support.command import LATE, QUICK, refusal_here, run_here
from tests.support.reading import pdf_boxes, pdf_image

SMALL = {"from_": LATE, "paper": "5x7in", "appendix": "none"}
INK_OPERATORS = {"k", "K", "cs", "CS", "scn", "SCN"}


def operators(path):
    with pikepdf.open(path) as pdf:
        return {str(each.operator) for page in pdf.pages for each in pikepdf.parse_content_stream(page)}


def colours(image):
    return {colour for _, colour in image.getcolors(10**6)}


def test_an_rgb_pdf_is_tagged_and_has_the_colours_of_the_png():
    Image.new("RGBA", (600, 600), (0, 255, 0, 128)).save("logo.png")
    neon = {"inks": "#00ffff,#ff00ff", "background": "#200040", "colour_by": "player", "logo": "logo.png"}
    poster.render(output=["p.pdf", "p.png"], colour_space="rgb", dpi=144, logo_size="2cm", **SMALL, **neon)
    assert operators("p.pdf").isdisjoint(INK_OPERATORS)
    with pikepdf.open("p.pdf") as pdf:
        (logo,) = pdf.pages[0].Resources.XObject.values()
        for kind, profile in (pdf.pages[0].Resources.ColorSpace.DefaultRGB, logo.ColorSpace):
            assert (kind, b"sRGB" in profile.read_bytes()) == ("/ICCBased", True)
    with Image.open("p.png") as png:
        seen = pdf_image("p.pdf", 2).convert("RGB")
        assert (0, 255, 255) in colours(seen) & colours(png)
        assert max(ImageStat.Stat(ImageChops.difference(seen.reduce(8), png.reduce(8))).mean) < 2


@pytest.mark.parametrize(("flags", "is_pdf_x"), [("", False), ("--pdf-standard x4", True), ("--press", True)])
def test_an_rgb_pdf_names_a_press_only_when_asked(flags, is_pdf_x):
    run_here("render", *QUICK, "--colour-space", "rgb", *flags.split(), "-o", "p.pdf")
    assert operators("p.pdf").isdisjoint(INK_OPERATORS)
    with pikepdf.open("p.pdf") as pdf:
        assert ("/OutputIntents" in pdf.Root, "/GTS_PDFXVersion" in pdf.docinfo) == (is_pdf_x, is_pdf_x)


@pytest.mark.parametrize("command", [("render", *QUICK), ("figure", LATE)], ids=["render", "figure"])
@pytest.mark.parametrize("rival", [("--pdf-standard", "x1a"), ("--inks", "Brand=0/73/87/0")], ids=["x1a", "spot"])
def test_rgb_is_refused_with_what_needs_inks(command, rival):
    assert "--colour-space rgb cannot go with" in refusal_here(*command, "--colour-space", "rgb", *rival, "-o", "p.pdf")


@pytest.mark.parametrize(
    ("flags", "in_inks"), [("", False), ("--colour-space cmyk", True), ("--colour-space rgb --pdf-standard x4", False)]
)
def test_a_figure_takes_a_colour_space(flags, in_inks):
    run_here("figure", LATE, *flags.split(), "-o", "f.pdf")
    assert bool(operators("f.pdf") & INK_OPERATORS) == in_inks


@pytest.mark.parametrize(
    ("flags", "bleed", "is_told"),
    [("", 0, False), ("--theme midnight", 0, True), ("--theme midnight --bleed 4mm", 4, False), ("--press", 3, False)],
)
def test_every_file_is_the_paper_and_the_bleed_that_was_asked_for(flags, bleed, is_told):
    outputs = ["-o", "p.pdf", "-o", "p.png", "-o", "p.jpg", "-o", "p.svg"]
    said = run_here("render", *QUICK, *flags.split(), "--dpi", "127", *outputs).stderr
    assert ("has no bleed" in said) == is_told
    across, down = 210 + 2 * bleed, 297 + 2 * bleed
    left, bottom, right, top = pdf_boxes("p.pdf")["Bleed" if "press" in flags else "Media"]
    assert (right - left, top - bottom) == pytest.approx((across * MM, down * MM), abs=1e-3)
    assert 'viewBox="0 0 595.276 841.89"' in Path("p.svg").read_text()
    with Image.open("p.png") as png, Image.open("p.jpg") as jpeg:
        assert png.size == jpeg.size == (5 * across, 5 * down)
        assert (jpeg.format, jpeg.mode, jpeg.info["dpi"]) == ("JPEG", "RGB", (127, 127))
        assert b"sRGB" in jpeg.info["icc_profile"]
        assert max(ImageStat.Stat(ImageChops.difference(png, jpeg)).mean) < 1.5


def test_the_bleed_of_a_picture_is_background_around_the_same_poster():
    for name, bleed in (("plain.png", "0"), ("bled.png", "0.125in")):
        poster.render(output=name, theme="midnight", bleed=bleed, dpi=80, **SMALL)
    with Image.open("plain.png") as plain, Image.open("bled.png") as bled:
        expected = ImageOps.expand(plain, 10, plain.getpixel((0, 0)))
        assert max(ImageStat.Stat(ImageChops.difference(expected, bled)).mean) < 0.05


@pytest.mark.parametrize("flags", ["-o p.JPEG", "-o p.jpg --format jpeg", "-o p.jpeg --format JPG"])
def test_a_jpeg_may_be_spelt_either_way(flags):
    run_here("figure", LATE, "--width", "100px", *flags.split())
    with Image.open(flags.split()[1]) as jpeg:
        assert (jpeg.format, jpeg.width) == ("JPEG", 100)


@pytest.mark.parametrize("command", [("render", *QUICK), ("figure", LATE)], ids=["render", "figure"])
def test_a_jpeg_cannot_be_transparent(command):
    assert "Write a PNG" in refusal_here(*command, "--background", "transparent", "-o", "p.jpg")
