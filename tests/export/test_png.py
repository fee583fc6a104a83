import resource
import struct
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poster
from poster.export import formats
from poster.typeset.colour import on_screen
from poster.typeset.page import Ink, Page
from poster.typeset.units import parse_paper
from tests.support.command import LATE, QUICK, run, run_after, run_here, tool
from tests.support.reading import difference, load_image, pdf_image

NO_CAIRO = "import sys; sys.modules['cairo'] = None"
EXCERPT = {"from_": "xo./.x./...", "paper": "A3"}


def test_size_resolution_and_colours(default):
    image = load_image(default / "poster.png")
    assert image.size == (2700, 3800)
    assert image.info["dpi"] == pytest.approx((100, 100), abs=0.01)
    colours = {"#" + bytes(colour).hex() for count, colour in image.getcolors(1 << 20) if count > 5000}
    assert {on_screen(Ink(85, 30, 0, 0)), on_screen(Ink(80, 0, 100, 0))} <= colours


@pytest.mark.parametrize(
    "settings", [{}, EXCERPT | {"layout": "connections"}, EXCERPT | {"layout": "strategy", "theme": "mono"}]
)
def test_pdf_svg_and_png_look_the_same(seen_in_chromium, settings):
    poster.render(output=["p.pdf", "p.svg", "p.png"], dpi=96, appendix="none", **settings)
    png = load_image("p.png")
    for other, tolerance in ((seen_in_chromium("p.svg", *png.size), 2), (pdf_image("p.pdf", 96 / 72), 3.5)):
        mean, worst = difference(png, other, 8)
        assert mean < tolerance
        assert worst < 60  # a solid edge half a pixel out; a missing tile would be 200


def test_outlined_text_looks_right_in_rsvg_and_pdf():
    design = EXCERPT | {"paper": "A2", "appendix": "none"}
    poster.render(output=["plain.pdf", "plain.png"], dpi=100, **design)
    poster.render(output=["p.svg", "p.pdf"], outline_text=True, **design)
    tool("rsvg-convert", "--dpi-x=100", "--dpi-y=100", "-o", "p.png", "p.svg")
    assert difference(load_image("plain.png"), load_image("p.png"))[1] < 20
    # pdfium snaps an outlined l, which is a rectangle, to whole pixels: average over more than that shift.
    assert difference(pdf_image("plain.pdf", 2), pdf_image("p.pdf", 2), 12)[1] < 30


def test_300_dpi_fits_in_600_mb():
    run(
        "render",
        "--dpi",
        "300",
        "-o",
        "p.png",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (600_000_000,) * 2),
    )
    assert struct.unpack(">II", Path("p.png").read_bytes()[16:24]) == (8100, 11400)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [(["render"], "Drawing the PNG"), (["compare", "--vary", "theme=classic,mono"], "Laying out variants")],
)
def test_long_work_shows_progress_on_a_terminal(arguments, shown):
    impatient = (
        "import sys; from unittest.mock import patch; sys.stderr.isatty = lambda: True; "
        "patch('poster.cli.messages.SECONDS_BEFORE_BAR', -1).start()"
    )
    terminal = {"TERM": "xterm", "TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1", "COLUMNS": "100"}
    assert shown in run_after(impatient, *arguments, *QUICK, "--dpi", "50", "-o", "p.png", env=terminal).stderr
    assert shown not in run_here(*arguments, *QUICK, "--dpi", "50", "-o", "p.png").stderr


def test_without_cairo_only_png_is_refused():
    run_after(NO_CAIRO, "render", *QUICK)
    assert "-m pip install pycairo" in run_after(NO_CAIRO, "render", "-o", "p.png", status=2).stderr


@pytest.mark.parametrize(
    ("platform", "python", "made_by", "expected"),
    [
        ("win32", r"C:\Python\python.exe", "pip", r"  C:\Python\python.exe -m pip install pycairo"),
        ("win32", r"C:\My Tools\python.exe", "pip", r'  "C:\My Tools\python.exe" -m pip install pycairo'),
        ("darwin", "/my tools/python", "uv", "&& uv pip install --python '/my tools/python' pycairo"),
        ("linux", "/tools/python", "pipx", "&& pipx inject tictactoe-poster pycairo"),
    ],
)
def test_the_advice_suits_the_installation(platform, python, made_by, expected, monkeypatch):
    home = Path("tictactoe-poster").absolute()
    home.mkdir()
    if made_by == "pipx":
        (home / "pipx_metadata.json").touch()
    with monkeypatch.context() as patch, pytest.raises(poster.BadInput) as refused:
        patch.setattr(formats, "find_spec", lambda module: module == made_by == "pip")
        for name, value in {"platform": platform, "executable": python, "prefix": str(home)}.items():
            patch.setattr(sys, name, value)
        formats.require_exportable("png", Page(200, 200, ()), 72)
    assert expected in str(refused.value)


@given(st.integers(300, 19_000), st.integers(300, 19_000))
def test_a_paper_in_pixels_keeps_them(across, down):
    paper = parse_paper(f"{across}x{down}px")
    assert formats.pixel_size(paper.width, paper.height, 96) == (across, down)


def test_a_preview_picture_has_the_pixels_asked_for():
    poster.render(output="p.png", paper="1201x631px", from_=LATE, appendix="none")
    assert load_image("p.png").size == (1201, 631)
