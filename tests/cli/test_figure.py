import io
import re
import sys
import tomllib
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

import poster
from poster.profiles import FOGRA39
from poster.typeset.page import Text, leaves
from poster.typeset.units import UNITS
from tests.support.command import refusal, refusal_here, run, run_here, snapshot, tool


def png(**chosen):
    return Image.open(io.BytesIO(poster.figure(**chosen).to_bytes("png")))


def test_the_three_formats_show_one_picture_and_nothing_else_is_written():
    done = run("figure", "--game", "5 2 1 9 3", "--width", "600px", "-o", "g.pdf", "-o", "g.svg", "-o", "g.png")
    assert done.stderr == "Wrote g.pdf, g.svg, g.png\n"
    assert set(map(str, snapshot())) == {"g.pdf", "g.svg", "g.png"}
    assert "O had a draw" in tool("pdftotext", "g.pdf", "-")
    tool("pdftoppm", "-r", 96, "-png", "-singlefile", "g.pdf", "from-pdf")
    tool("rsvg-convert", "g.svg", "-o", "from-svg.png")
    ours = Image.open("g.png").convert("L")
    assert ours.width == 600
    for name in ("from-pdf.png", "from-svg.png"):
        theirs = Image.open(name).convert("L")
        assert theirs.size == ours.size
        difference = ImageStat.Stat(ImageChops.difference(ours.reduce(8), theirs.reduce(8))).mean[0]
        assert difference < (255 - ImageStat.Stat(ours).mean[0]) / 4


def test_a_pdf_is_one_plain_page_of_the_width_asked_for_even_on_a_dark_ground():
    data = poster.figure("K17", width="2cm", theme="midnight").to_bytes("pdf")
    with pikepdf.open(io.BytesIO(data)) as pdf:
        (page,) = pdf.pages
        assert page.MediaBox == page.TrimBox == page.BleedBox
        assert float(page.MediaBox[2]) == pytest.approx(72 / 1.27, abs=0.001)
        assert (pdf.pdf_version, "/OutputIntents" in pdf.Root) == ("1.4", False)
    assert b"PDF/X-4" in poster.figure("K17", pdf_standard="x4").to_bytes("pdf")


@pytest.mark.parametrize(("background", "corner"), [("white", (255, 255, 255)), ("#fefefd", (254, 254, 253))])
def test_a_pdf_has_the_colours_of_the_png(background, corner):
    chosen = "--board-style", "solid", "--inks", "#0000ff", "--background", background, "--width", "300px"
    run_here("figure", "x../.o./...", *chosen, "-o", "f.pdf", "-o", "f.png")
    tool("pdftoppm", "-r", 96, "-png", "-singlefile", "f.pdf", "poppler")
    tool("gs", "-q", "-dPDFSTOPONERROR", "-sDEVICE=png16m", "-r96", "-o", "gs.png", "f.pdf")
    for name in ("f.png", "poppler.png", "gs.png"):
        image = Image.open(name).convert("RGB")
        assert max(image.crop((90, 90, 210, 210)).getcolors(10**6))[1] == pytest.approx((0, 0, 255), abs=1)
        assert image.getpixel((1, image.height - 3)) == pytest.approx(corner, abs=0.5 if name == "f.png" else 1)
    with pikepdf.open("f.pdf") as pdf:
        kind, profile = pdf.pages[0].Resources.ColorSpace.DefaultRGB
        assert (kind, b"sRGB" in profile.read_bytes()) == ("/ICCBased", True)


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, {"rg"}),
        ({"inks": "100/0/0/0", "pdf_standard": "none"}, {"rg"}),
        ({"pdf_standard": "x1a"}, {"k"}),
        ({"icc": FOGRA39}, {"k"}),
        ({"ink_limit": 240}, {"k"}),
        ({"inks": "Brand=0/73/87/0"}, {"k", "scn"}),
    ],
)
def test_a_pdf_is_in_inks_only_when_it_is_for_a_press(chosen, expected):
    with pikepdf.open(io.BytesIO(poster.figure("K17", **chosen).to_bytes("pdf"))) as pdf:
        operators = {str(operator).lower() for _, operator in pikepdf.parse_content_stream(pdf.pages[0])}
    assert operators & {"rg", "k", "scn"} == expected


def test_squares_are_picked_out_where_they_are_numbered():
    plain, picked = (png(board="..x/.o./...", width="300px", **chosen) for chosen in ({}, {"highlight": "1,6"}))
    for square in range(9):
        row, column = divmod(square, 3)
        middle = column * 100 + 30, row * 100 + 30, column * 100 + 70, row * 100 + 70
        edges = [(middle[0] + dx, middle[1] + dy) for dx, dy in ((-24, 20), (64, 20), (20, -24), (20, 64))]
        framed = [
            all(image.convert("L").crop((x - 9, y - 9, x + 9, y + 9)).getextrema()[0] < 60 for x, y in edges)
            for image in (plain, picked)
        ]
        assert framed == [False, square + 1 in (1, 6)]
    assert "Squares picked out: 1 6." in poster.figure("K17", highlight=[6, 1]).document.description


def smallest_type(drawing):
    (page,) = drawing.document.pages
    return page.items[0].items[0].scale * min(each.size for each in leaves(page.items) if isinstance(each, Text))


@pytest.mark.parametrize(
    "chosen",
    [
        {"level": 3, "width": "12cm"},
        {"level": 2, "width": "300px", "colour_by": "flags"},
        {"game": "perfect", "width": "5cm"},
        {"depth": 2, "width": "12cm"},
        {"board": "K17", "width": "15mm"},
    ],
    ids=str,
)
def test_a_figure_is_arranged_for_its_width(chosen):
    drawing = poster.figure(**chosen)
    (page,) = drawing.document.pages
    assert (smallest_type(drawing) >= 6, drawing.warnings, page.height < 1.61 * page.width) == (True, [], True)


def test_a_figure_grows_taller_than_a_page_only_to_be_readable():
    drawing = poster.figure(depth=2, width="7cm")
    (page,) = drawing.document.pages
    assert (smallest_type(drawing) >= 6, drawing.warnings, page.height > 1.6 * page.width) == (True, [], True)


@pytest.mark.parametrize("chosen", [{"level": 5, "width": "8cm"}, {"depth": 3, "width": "200px"}], ids=str)
def test_type_that_cannot_be_read_gets_a_warning_whose_remedies_work(chosen):
    drawing = poster.figure(**chosen)
    (warning,) = drawing.warnings
    size, unit, width = re.search(r'is ([\d.]+) (pt|px), .* Give `width="(\w+)"`', warning).groups()
    assert float(size) == pytest.approx(smallest_type(drawing) / UNITS[unit], abs=0.1)
    assert poster.figure(**chosen, hide="text").warnings == []
    wider = poster.figure(**chosen | {"width": width})
    assert (wider.warnings, 6 <= smallest_type(wider) < 6.5) == ([], True)


def test_a_refusal_suggests_only_flags_that_the_help_lists():
    listed = set(re.findall(r"(?m)^  (?:-\w, )?(--[a-z-]+)", run_here("figure", "--help").stdout))
    for arguments in (["K17", "--level", "1"], ["--titel", "x"], ["--pres"], []):
        suggested = set(re.findall(r"--[a-z-]+", refusal_here("figure", *arguments))) - set(arguments)
        assert suggested <= listed


def test_the_pixels_of_a_png():
    assert 1200 <= max(png(board="K17").size) < 1210
    assert png(level=2, width="10in").width == 3000
    assert png(level=2, width="10in", dpi=20).width == 200
    assert [png(level=2, width=f"{width}px").width for width in (16, 333, 1201)] == [16, 333, 1201]
    assert png(board="K17", width="100px", paper="1200x630px").width == 100
    clear = png(board="K17", width="200px", background="transparent")
    assert (clear.getpixel((0, clear.height - 1))[3], clear.getpixel((30, 30))[3]) == (0, 255)


def test_a_design_file_needs_no_board_before_it_and_is_not_overwritten():
    Path("poster.toml").write_text('theme = "mono"\nlogo = "logo.png"')
    assert run_here("figure", "poster.toml", "--level", 1).stderr == "Wrote output/figure.pdf, output/figure.svg\n"
    with Image.open(io.BytesIO(poster.figure("K17", "poster.toml").to_bytes("png"))) as image:
        assert tomllib.loads(image.text["Settings"])["theme"] == "mono"
    assert "also an input" in refusal_here("figure", "K17", "poster.toml", "-o", "logo.png")


def test_a_board_may_start_with_a_dash_and_a_misspelt_flag_is_still_named():
    assert ".O./.../X.." in run("figure", "-o-/---/x--", "-o", "-", "--format", "svg").stdout
    assert "--width" in refusal("figure", "K17", "--widht", "3cm")


def test_settings_that_mean_nothing_say_so():
    flags = "--title", "Hi", "--press", "--paper", "A1", "--dpi", "9", "--hide", "essay"
    warned = [
        line.split()[1] for line in run_here("figure", "x........", *flags, "-o", "b.svg").stderr.splitlines()[:-1]
    ]
    assert warned == ["--hide", "--paper", "--title", "--dpi", "--press"]
    assert poster.figure("K7", paper="A1", width="2cm").warnings == []
    assert poster.figure("K7", dpi=9, width="99px").warnings == ["`dpi` has no effect on a width in px."]


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, "nothing to show"),
        ({"board": "Z99"}, "no board at Z99"),
        ({"board": "xxx/ooo/..."}, "both players have a line"),
        ({"board": "K17", "depth": 5}, "depth: .* 0 to 4"),
        ({"level": 10}, "level: .* 0 to 9"),
        ({"level": 1, "from_": "x.o/.x./..."}, "levels 3 to 9"),
        ({"level": 1, "board": "K17"}, "`level` cannot go with a board"),
        ({"depth": 1, "game": "5"}, "`depth` and `game` make different figures"),
        ({"board": "K17", "game": "1"}, "move 1 is illegal: square 1 holds an X"),
        ({"board": "K17", "highlight": "1-3"}, "highlight: '1-3' is not allowed"),
        ({"board": "K17", "highlight": [0, 1]}, "highlight: '0 1' is not allowed"),
        ({"level": 1, "highlight": 1}, "Name one in place of `level`"),
        ({"game": "5", "highlight": 1}, "Name the one to start from"),
        ({"board": "K17", "widht": "3cm"}, "Did you mean width"),
        ({"level": 1, "width": 300}, "width: 300 needs a unit"),
        ({"level": 1, "width": "15px"}, "16px to 200in"),
        ({"level": 1, "width": "201in"}, "16px to 200in"),
        ({"level": 1, "width": "99.5px"}, "whole pixels"),
        ({"board": "K17", "width": "200in"}, 'Give `width="1..in"` or less'),
    ],
)
def test_refusals(chosen, expected):
    with pytest.raises(poster.BadInput, match=expected):
        poster.figure(**chosen)


def test_a_figure_starts_no_program_and_claims_no_proof():
    code = (
        "import subprocess, poster; del subprocess.Popen\n"
        "report = poster.figure('K17').report\n"
        "print(report.proofs, *(check.name for check in report.checks))"
    )
    assert tool(sys.executable, "-c", code) == "() figure-boards boards-inked boards-hinted figure-names legible\n"


def test_a_misspelt_part_lists_those_of_a_figure():
    message = refusal_here("figure", "K17", "--hide", "foo")
    assert "--hide: 'foo' is not a part. Choose from numerals, parents, verdicts, colours, text." in message
