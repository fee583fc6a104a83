"""Spot inks, on Ghostscript's plates."""

from pathlib import Path

import numpy
import pikepdf
import pytest

import poster
from poster.documents.finishing import for_trimming
from poster.errors import BadInput
from poster.typeset.colour import mix
from poster.typeset.geometry import Box
from poster.typeset.page import BLACK, PAPER_WHITE, Ink, Inset, Page
from poster.typeset.preflight import plates
from tests.support.inks import block, colour, exported, quarters, separated
from tests.support.reading import assert_valid_pdf, pdf_image

ORANGE, BLUE = colour("PANTONE 172 C=0/73/87/0"), colour("PANTONE 286 C=100/75/0/0")


@pytest.mark.parametrize("standard", ["x4", "x1a"])
def test_tints_stay_on_their_plates_inside_a_form(standard):
    inks = [ORANGE, mix(PAPER_WHITE, ORANGE, 0.4), mix(Ink(0, 0, 20, 0), ORANGE, 0.5), mix(BLUE, ORANGE, 0.3)]
    inner = Page(100, 20, tuple(block(20 * at, 0, 20, 20, ink=ink) for at, ink in enumerate(inks)), BLUE)
    page = Page(100, 20, (Inset(inner, inner.trim, inner.trim),))
    Path("p.pdf").write_bytes(exported("pdf", page, standard=standard))
    assert_valid_pdf("p.pdf")
    assert {name: list(ink[10, 10::20].round()) for name, ink in separated("p.pdf").items()} == {
        "PANTONE 172 C": [100, 40, 50, 30, 0],
        "PANTONE 286 C": [0, 0, 0, 70, 100],
        "Yellow": [0, 0, 10, 0, 0],
    }
    assert plates([inner]) == ["Yellow", "PANTONE 172 C", "PANTONE 286 C"]
    process = Page(100, 20, tuple(block(20 * at, 0, 20, 20, ink=Ink(*ink.cmyk)) for at, ink in enumerate(inks)))
    seen, expected = (
        numpy.asarray(pdf_image(each, 1), int)[10, 10:80:20] for each in ("p.pdf", exported("pdf", process))
    )
    assert abs(seen - expected).max() <= 4


def test_any_name_survives():
    name = "Grün (1/2) #3 %[特色]"
    ink = colour(f"{name}=green")
    page = Page(20, 20, (block(0, 0, 9, 9, ink=ink), block(9, 9, 9, 9, ink=mix(BLACK, ink, 0.5))))
    Path("p.pdf").write_bytes(exported("pdf", page))
    assert_valid_pdf("p.pdf")
    with pikepdf.open("p.pdf") as pdf:
        spaces = {str(space[0]): space for space in pdf.pages[0].Resources.ColorSpace.values()}
        assert spaces["/Separation"][1] == spaces["/DeviceN"][1][1] == f"/{name}"
        assert list(spaces["/DeviceN"][4].Colorants.keys()) == [f"/{name}"]


def test_two_pages_cannot_disagree_about_an_ink():
    with pytest.raises(BadInput, match="One spot ink"):
        exported("pdf", Page(9, 9, (), ORANGE), Page(9, 9, (), colour("PANTONE 172 C=red")))


def test_plates_leave_out_marks_and_an_unpainted_ground():
    page = for_trimming(Page(50, 50, (quarters(Box(9, 9, 9, 9)),), ORANGE, transparent=True), 9, True)
    assert plates([page]) == ["Black"]
    assert plates([Page(9, 9, (), ORANGE)]) == [plate.name for plate, _ in ORANGE.recipe] != []


def test_a_poster_in_two_spot_inks_is_ready_for_the_press():
    blue, orange = "PANTONE 286 C=100/75/0/0", "PANTONE 172 C=0/73/87/0"
    look = {"background": "0/0/12/0", "text_colour": blue, "inks": [blue, orange]}
    assert poster.render(output="p.pdf", from_="x.o/.x./...", paper="A2", press=True, **look).warnings == []
    assert_valid_pdf("p.pdf")
    inks = separated("p.pdf")
    assert all(ink[10].max() == 100 for ink in inks.values())  # the crop marks
    printed = {name: ink[30:-30, 30:-30].max().round() for name, ink in inks.items() if ink[30:-30, 30:-30].any()}
    assert printed == {"Yellow": 12, "PANTONE 286 C": 100, "PANTONE 172 C": 100}
