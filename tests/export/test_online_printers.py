"""Files for an online printer: sRGB, of exactly the size that its template asks for."""

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

import poster
from tests.support.command import LATE, QUICK, refusal_here, run_here
from tests.support.reading import pdf_image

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
    poster.render(output=["p.pdf", "p.png"], colour_space="rgb", dpi=144, logo_size="2cm", bleed="0", **SMALL, **neon)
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
