"""What `--press` refuses, what a warning advises, and the logo and the QR code as they are printed."""

import re
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import poster
from poster.notes.credit_block import logos_in
from poster.typeset.units import MM
from tests.support.artwork import svg
from tests.support.command import run_here, tool
from tests.support.pages import assert_tidy, laid_out, texts, words
from tests.support.reading import pdf_boxes, pdf_image, pdf_text

SMALL = {"from_": "xo./.x./..o", "paper": "A3", "appendix": "none"}
LONG_LINK = "example.org/" + "aB3/" * 115


def refused(**settings):
    with pytest.raises(poster.BadInput, match="Not ready for the press") as error:
        poster.draw(press=True, **settings)
    return str(error.value)


def square_logo(fill="#c30"):
    Path("logo.svg").write_text(svg(f'<rect width="100" height="100" fill="{fill}"/>'))
    return "logo.svg"


def scanned(path):
    return tool("zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path).split()


@pytest.mark.parametrize("settings", [{"theme": "midnight"}, {"theme": "chalkboard"}, {"inks": "#fffff0"}], ids=str)
def test_pale_colours_on_bare_paper_are_refused_and_left_to_a_web_page(settings):
    settings = SMALL | settings | {"paper": "A2", "background": "transparent"}
    assert "on white paper" in refused(**settings)
    assert "on white paper" in poster.render(output="p.pdf", **settings).warnings[0]
    assert poster.render(output="p.svg", **settings).warnings == []
    drawing = poster.draw(**settings)
    assert drawing.warnings == []
    drawing.save("p.pdf")
    assert "on white paper" in drawing.warnings[0]
    assert poster.draw(**SMALL, background="transparent", press=True).warnings == []


def test_a_logo_or_a_code_that_will_not_print_is_a_warning_and_is_refused_for_the_press():
    Image.new("RGB", (30, 10), "navy").save("coarse.png")
    for settings, finding in (
        ({"logo": "coarse.png"}, "pixels an inch"),
        ({"logo": square_logo("#fff")}, "background"),
        ({"link": LONG_LINK, "paper": "A8", "hide": "rulers"}, "too fine to scan"),
    ):
        assert any(finding in warning for warning in poster.draw(**SMALL | settings).warnings)
        assert finding in refused(**SMALL | settings)


@pytest.mark.parametrize("paper", ["A2", "18x24in"])
def test_the_sizes_that_people_buy_have_squares_and_pass(paper):
    drawn = laid_out(paper=paper, press=True)
    assert texts(drawn.page, "move") and "Start here" in words(drawn.page)
    assert drawn.view.board_set.columns == {"A2": 29, "18x24in": 30}[paper]


@pytest.mark.parametrize("settings", [{"theme": "midnight"}, {"text_colour": "navy"}], ids=str)
def test_reversed_or_coloured_type_is_enlarged_for_the_press(settings):
    assert poster.draw(paper="A1", press=True, **settings).warnings == []


@pytest.mark.parametrize(
    ("flags", "limit"),
    [("--paper A2 --theme midnight", 8), ("--paper 36x51cm --children squares", 5), ("--paper A5", 5)],
)
def test_a_warning_names_its_limit_and_a_setting_that_passes(flags, limit):
    warning = run_here("render", *flags.split(), "--appendix", "none", "-o", "p.pdf").stderr
    (remedy,) = re.findall(rf"needs {limit} pt. To make it printable, give (.*?), or", warning)
    run_here("render", "--press", *flags.split(), *remedy.split(), "-o", "p.pdf")


def test_a_refusal_advises_as_the_warning_does():
    settings = SMALL | {"paper": "A6"}
    (warning,) = poster.draw(**settings).warnings
    assert "To make it printable" in warning and warning in refused(**settings)


def line_widths(path):
    """Return the width of each stroke in a PDF, with the number of inks that it is printed in."""
    found, pens = set(), [{}]
    with pikepdf.open(path) as pdf:
        for operands, operator in pikepdf.parse_content_stream(pdf.pages[0], "q Q w K S B"):
            match str(operator):
                case "q":
                    pens.append(dict(pens[-1]))
                case "Q":
                    pens.pop()
                case "S" | "B":
                    found.add((float(pens[-1]["w"][0]), sum(map(bool, pens[-1]["K"]))))
                case setting:
                    pens[-1][setting] = operands
    return found


def test_reversed_and_multi_ink_lines_are_half_a_point_and_black_ones_stay_finer():
    assert poster.render(output="dark.pdf", preset="vortex", paper="A3", press=True, crop_marks=False).warnings == []
    assert min(line_widths("dark.pdf"))[0] == 0.5
    poster.render(output="light.pdf", layout="connections", paper="A3", appendix="none")
    assert min(width for width, inks in line_widths("light.pdf") if inks > 1) == 0.5
    assert min(line_widths("light.pdf")) == (0.25, 1)


def test_a_line_that_cannot_be_half_a_point_is_a_warning_even_for_the_press():
    settings = {"preset": "vortex", "hide": "text", "press": True}
    (warning,) = poster.draw(paper="100x100mm", **settings).warnings
    assert "light on dark or in several inks" in warning
    assert poster.draw(paper="30x30cm", **settings).warnings == []


def test_the_ink_limit_is_held():
    assert "240%" in refused(**SMALL, theme="midnight", ink_limit=240)


@pytest.mark.parametrize(("flags", "extras"), [("--bleed 4mm", "bleed"), ("--press", "bleed and crop marks")])
def test_the_run_gives_the_size_of_a_page_that_is_larger_than_the_paper(flags, extras):
    said = run_here("render", "--from", SMALL["from_"], "--paper", "A2", *flags.split(), "-o", "p.pdf").stderr
    told = re.search(rf"With {extras}, the PDF's page is ([\d.]+) × ([\d.]+) mm", said).groups()
    assert [float(each) * MM for each in told] == pytest.approx(pdf_boxes("p.pdf")["Media"][2:], abs=0.05)


def test_a_square_logo_has_a_worthy_size_on_the_default_poster():
    (logo,) = logos_in(laid_out(logo=square_logo()).page.items)
    assert logo.bounds.width == pytest.approx(38 * MM, abs=MM)


@pytest.mark.parametrize("width", [8, 45])
@pytest.mark.parametrize(
    "settings", [{}, {"landscape": True, "link": "example.org"}, {"layout": "puzzles", "count": 1}], ids=str
)
def test_logo_size_is_the_width_that_is_printed(settings, width):
    drawn = poster.draw(**SMALL, **settings, logo=square_logo(), logo_size=f"{width}mm")
    drawn.save("p.pdf")
    red = pdf_image("p.pdf", 4 / MM).convert("HSV").split()
    left, _, right, _ = (
        Image.composite(red[1], Image.new("L", red[0].size), red[0].point(lambda hue: 255 * (4 < hue < 16)))
        .point(lambda strength: strength > 180)
        .getbbox()
    )
    assert ((right - left) / 4, drawn.warnings) == (pytest.approx(width, abs=0.6), [])
    assert_tidy(drawn.poster, 0.002)


def test_a_logo_size_that_cannot_be_had_is_said():
    (warning,) = poster.draw(**SMALL, logo=square_logo(), logo_size="1m").warnings
    assert "has room to be only" in warning
    assert "has no effect without" in poster.draw(**SMALL, logo_size="3cm").warnings[0]


@pytest.mark.parametrize(
    ("link", "address"),
    [("example.org/play", "https://example.org/play"), ("http://example.org/A/?b=1#c", "http://example.org/A/?b=1#c")],
)
def test_the_code_leads_to_the_address_that_is_printed_beside_it(link, address):
    poster.render(output="p.pdf", link=link, **SMALL)
    pdf_image("p.pdf", 2.5).save("p.png", compress_level=0)
    assert scanned("p.png") == [address]
    assert link in pdf_text("p.pdf")


@pytest.mark.parametrize("paper", ["1920x1080px", "1200x630px", "1080x1350px"])
def test_a_code_scans_from_a_picture_for_the_screen(paper):
    done = poster.render(output="q.png", paper=paper, link="example.org/play", appendix="none")
    assert (scanned("q.png"), done.warnings) == (["https://example.org/play"], [])


def test_a_coarse_png_is_told_the_dpi_at_which_its_code_scans():
    (warning,) = poster.render(output="q.png", link="example.org/play", dpi=40, **SMALL).warnings
    (dpi,) = re.findall(r"dpi\D(\d+)", warning)
    assert poster.render(output="q.png", link="example.org/play", dpi=int(dpi), **SMALL).warnings == []
    assert scanned("q.png") == ["https://example.org/play"]
