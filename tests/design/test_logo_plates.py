"""A logo in a design's spot inks, on the plates that Ghostscript makes."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import poster
from poster.logo.placing import load_logo
from poster.typeset.colour import fogra39
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import BLACK, PAPER_WHITE, Page, Shape
from poster.typeset.preflight import plates
from tests.support.artwork import saved, svg
from tests.support.command import run_here, tool
from tests.support.inks import colour, separated

pytestmark = pytest.mark.usefixtures("unconfined")
BLUE, ORANGE = "Brand Blue=100/72/0/32", "Brand Orange=0/73/87/0"
TWO_COLOURS = '<rect width="60" height="100" fill="#003a70"/><circle cx="60" cy="50" r="35" fill="#fa4616"/>'


def printed(name, ground=PAPER_WHITE):
    """The logo's remarks, and the plates, which must be those that the run would list."""
    logo = load_logo(Path(name), fogra39(), ground, map(colour, (BLUE, ORANGE)))
    page = Page(50, 50, (logo.placed(Box(0, 0, 50, 50)),), ground)
    tool("qpdf", "--check", saved(page, "logo.pdf", standard="x1a"))
    found = separated("logo.pdf")
    assert set(plates([page])) == set(found)
    return " ".join(logo.remarks), found


def drawn(name, first, second):
    """With soft edges."""
    picture = Image.new("RGBA", (800, 800))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, 480, 800), first)
    pen.ellipse((200, 120, 760, 680), second)
    picture.reduce(4).save(name)
    return name


def written(body):
    Path("logo.svg").write_text(svg(body))
    return "logo.svg"


@pytest.mark.parametrize(
    "make",
    [
        lambda: written(f'<rect x="9" y="9" width="9" height="9" fill="lime"/>{TWO_COLOURS}'),
        lambda: written(f'{TWO_COLOURS}<path d="M0 9h99" stroke="#fa4616" stroke-dasharray="4"/>'),
        lambda: written(f'{TWO_COLOURS}<rect width="99" height="9" fill="#fa4616" opacity=".5"/>'),
        lambda: drawn("logo.png", "#003a70", "#fa4616"),
    ],
    ids=["over a covered colour", "as a picture", "with a tint", "as a PNG"],
)
def test_a_logo_in_the_spot_inks_adds_no_plate(make):
    remarks, found = printed(make())
    assert "#003a70 prints in Brand Blue" in remarks
    assert "#fa4616 prints in Brand Orange" in remarks
    assert {name: (round(ink[25, 5]), round(ink[25, 30])) for name, ink in found.items()} == {
        "Brand Blue": (100, 0),
        "Brand Orange": (0, 100),
    }


def test_other_colours_go_to_process_and_an_ink_takes_only_the_nearest():
    remarks, found = printed(written(f'{TWO_COLOURS}<rect width="9" height="9" fill="#1a4a85"/>'))
    assert remarks.endswith("the CMYK plates are needed for #1a4a85.")
    assert found["Cyan"][2, 2] > 80
    assert found["Brand Blue"][2, 2] == 0


def test_a_gradient_between_the_spot_inks_is_not_taken_for_flat_colours():
    stops = '<stop offset=".2" stop-color="#003a70"/><stop offset=".8" stop-color="#fa4616"/>'
    body = f'<linearGradient id="g">{stops}</linearGradient><rect width="99" height="99" fill="url(#g)"/>'
    remarks, found = printed(written(body))
    assert "adds the CMYK plates" in remarks
    assert "Brand Blue" not in found


def test_a_black_picture_on_a_spot_ground_adds_only_black():
    _, found = printed(drawn("black.png", None, "black"), colour("Cream=0/8/30/0"))
    assert {name: (round(ink[2, 2]), round(ink[25, 30])) for name, ink in found.items()} == {
        "Cream": (100, 0),
        "Black": (0, 100),
    }


def test_a_shape_with_no_outline_calls_for_no_plate():
    assert plates([Page(9, 9, (Shape((), colour(BLUE)), Shape(rectangle(Box(0, 0, 5, 5)), BLACK)))]) == ["Black"]


def test_the_command_and_python_say_how_the_logo_prints():
    settings = {"from": "xo./.x./..o", "paper": "A2", "text-colour": BLUE, "inks": f"{BLUE},{ORANGE}"}
    settings |= {"logo": written(TWO_COLOURS), "appendix": "none"}
    said = run_here("render", *(f"--{key}={value}" for key, value in settings.items()), "-o", "p.pdf").stderr
    remarks = [
        "The logo is placed as vectors.",
        "Of its colours, #003a70 prints in Brand Blue; #fa4616 prints in Brand Orange.",
        "Plates: Brand Blue, Brand Orange.",
    ]
    assert " ".join(said.split()).endswith(" ".join(remarks))
    Path("d.toml").write_text("\n".join(f'{key} = "{value}"' for key, value in settings.items()))
    done = poster.render("d.toml", output="p.pdf")
    assert done.remarks == remarks
    assert not any("logo" in warning for warning in done.warnings)
