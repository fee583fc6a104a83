import random

import pytest
import segno

from poster.notes.credit_block import QUIET_ZONE, SMALLEST_MODULE, qr_code
from poster.typeset.page import BLACK, PAPER_WHITE, Group, Ink, Page, Plate, leaves
from tests.support.artwork import saved
from tests.support.command import tool
from tests.support.reading import load_image

SHORT = "https://example.org/"
NAVY, CREAM = Ink(100, 80, 30, 60), Ink(0, 3, 12, 0)
LINKS = {
    "short": SHORT,
    "longest": SHORT + "".join(random.Random(1).choices("abcXYZ019-_/?&=", k=500 - len(SHORT))),
    "Latin": "https://bücher.example/straße?q=é",
    "Japanese": "https://example.jp/三目並べ",
    "longest in four-byte characters": SHORT + "𠮷" * (500 - len(SHORT)),
}


def scanned(page, kind):
    path = saved(page, f"code.{kind}", dpi=200)
    if kind == "pdf":
        tool("pdftoppm", "-r", 200, "-png", "-singlefile", path, "code")
    elif kind == "svg":
        tool("rsvg-convert", "-d", 200, "-p", 200, path, "-o", "code.png")
    return tool("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "code.png").rstrip("\n")


def page_with(link, ink=BLACK, ground=PAPER_WHITE):
    code = qr_code(link)
    side = code.good_side()
    return Page(side + 20, side + 20, (Group((code.placed(side, ink, ground),), 10, 10),), ground)


@pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_a_code_scans_at_its_smallest(link, kind):
    assert scanned(page_with(link), kind) == link


@pytest.mark.parametrize(("ink", "ground"), [(PAPER_WHITE, NAVY), (NAVY, CREAM), (Ink(0, 0, 100, 0), BLACK)])
def test_a_code_is_dark_on_light_and_in_one_ink_on_any_ground(ink, ground):
    page = page_with(SHORT, ink, ground)
    assert scanned(page, "pdf") == SHORT
    patch, modules = leaves(page.items)
    assert (patch.fill, modules.fill) == (CREAM if ground == CREAM else PAPER_WHITE, BLACK)


def test_a_dark_spot_ink_prints_the_code():
    brand = Plate("Brand Navy", NAVY.cmyk)
    ink = NAVY._replace(recipe=((brand, 100),))
    page = page_with(SHORT, ink)
    assert leaves(page.items)[1].fill == ink
    assert scanned(page, "pdf") == SHORT


def test_every_module_is_drawn_and_the_quiet_zone_is_clear():
    """A reader would correct a few wrong modules without a word."""
    link = LINKS["longest"]
    code = qr_code(link)
    page = Page(code.modules, code.modules, (code.placed(code.modules, PAPER_WHITE, NAVY),), NAVY)
    drawn = [grey < 128 for grey in load_image(saved(page, "code.png")).convert("L").tobytes()]
    rows = segno.make_qr(link, error="M").matrix_iter(border=QUIET_ZONE)
    assert drawn == [bool(module) for row in rows for module in row]
    assert code.good_side() / code.modules == pytest.approx(SMALLEST_MODULE)
