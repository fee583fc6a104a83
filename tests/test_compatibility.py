"""What earlier releases gave their users. Every expected value here was taken from one of them."""

from hashlib import md5
from pathlib import Path

import pytest
from PIL import Image

from poster.api import SOLVED
from poster.components.styles.tiles import Tiles
from poster.design.inks import load_theme
from poster.design.settings import load_design
from poster.design.theme import Swatch
from poster.notes.credit_block import logos_in
from poster.typeset.colour import fogra39
from tests.support.pages import laid_out

NUMBERINGS = [
    ({"paper": "2921x283mm", "landscape": True, "margin": "0mm"}, 97, "4c9ec886"),
    ({"paper": "38x27in", "margin": "5mm", "from": "X...O...."}, 18, "c6275e0e"),
    ({"paper": "353x414mm"}, 31, "beeb7d87"),
    ({"paper": "50x70cm", "margin": "0mm"}, 29, "0b9373bd"),
    ({"paper": "50x70cm", "from": "X.O.X...O"}, 11, "ecc27a1e"),
    ({"paper": "50x70cm", "margin": "0mm"}, 29, "0b9373bd"),
    ({"paper": "tabloid", "landscape": True, "labels": False, "from": ".X......."}, 32, "9492cdc2"),
    ({"paper": "A3", "from": "X........"}, 27, "7ec5602a"),
    ({"paper": "B1", "from": "XO..X...O"}, 11, "1aa978bf"),
    ({"paper": "36x12in", "margin": "40mm"}, 60, "2f493725"),
    ({"paper": "A0", "margin": "10mm"}, 29, "0b9373bd"),
    ({"paper": "1878x840mm", "landscape": True, "from": "X........"}, 42, "312ea750"),
    ({"paper": "27x38in", "landscape": True}, 36, "0a295a89"),
    ({"paper": "A6", "labels": False}, 26, "14e714dc"),
    ({"paper": "36x12in", "landscape": True}, 52, "c45c0ccd"),
    ({"paper": "24x36in", "from": "X........"}, 26, "14a00f17"),
    ({"paper": "24x36in", "landscape": True, "layout": "strategy"}, 37, "1c0fd5d8"),
    ({"paper": "914x235mm", "landscape": True, "layout": "strategy"}, 60, "2f493725"),
    ({"paper": "36x12in", "labels": False}, 49, "165dcb4f"),
    ({"paper": "A2", "margin": "20mm"}, 29, "0b9373bd"),
    ({"paper": "A6", "landscape": True, "from": "XOX.O..X."}, 6, "7c569906"),
    ({"paper": "36x12in", "labels": False}, 49, "165dcb4f"),
    ({"paper": "B1", "margin": "40mm"}, 29, "0b9373bd"),
    ({"paper": "tabloid", "layout": "strategy"}, 28, "526732c1"),
    ({"paper": "letter", "landscape": True}, 34, "e0e2d9d5"),
    ({"paper": "A2", "from": "O...X..X."}, 14, "0172f176"),
    ({"paper": "A2", "landscape": True, "margin": "20mm", "labels": False, "layout": "connections"}, 33, "d2508ca5"),
    ({"paper": "A1", "margin": "10mm", "from": ".O..X...."}, 17, "a7caa3e7"),
    ({"paper": "letter", "margin": "20mm", "from": "XO..X...O", "layout": "connections"}, 11, "1aa978bf"),
    ({"paper": "36x12in", "labels": False, "layout": "connections"}, 49, "165dcb4f"),
    ({"paper": "tabloid", "landscape": True}, 37, "1c0fd5d8"),
    ({"paper": "A4"}, 29, "0b9373bd"),
    ({"paper": "24x36in", "landscape": True, "labels": False}, 34, "e0e2d9d5"),
    ({"paper": "27x38in", "margin": "40mm"}, 29, "0b9373bd"),
    ({"paper": "24x36in"}, 28, "526732c1"),
    ({"paper": "A3", "labels": False, "from": "O...X..X."}, 12, "6aecea34"),
    ({"paper": "A6", "margin": "20mm", "columns": 9, "layout": "strategy"}, 9, "d6170337"),
]
"""Each design with its columns, and a digest of all its coordinates."""
ESSAY = "Nobody need ever lose a game of this. "
WIDE_FONT = {"label-font": "DejaVu Sans"}
PASSED_FOR_THE_PRESS = [
    {"layout": "connections", "theme": "mono", "paper": "A2", "landscape": True, **WIDE_FONT},
    {"layout": "connections", "paper": "36x12in", "labels": False, **WIDE_FONT},
    {"paper": "letter", "from": "O...X..X.", "labels": False},
    {"paper": "letter", "from": "XO..X....", "landscape": True, "theme": "mono", "colour-by": "symmetry"},
    {
        "paper": "A2",
        "from": "....X....",
        "landscape": True,
        "theme": "chalkboard",
        "colour-by": "odds",
        "margin": "5mm",
    },
    {"layout": "connections", "paper": "A4", "from": "O...X..X.", "theme": "bauhaus", "colour-by": "odds"},
    {"layout": "connections", "paper": "A2", "essay": ESSAY * 100, "colour-by": "odds", **WIDE_FONT},
    {"paper": "A3", "from": ".O..X....", "landscape": True, "labels": False, "essay": ESSAY * 250, "margin": "5mm"},
    {"layout": "strategy", "paper": "A2"},
    {"theme": "midnight"},
    {"preset": "weave", "paper": "A4", "game": "perfect"},
    {"preset": "weave", "paper": "letter", "game": "perfect"},
    {"preset": "play", "paper": "60x60cm", "from": ".....OX.X", "margin": "4mm", "title": "Äpfel"},
    {
        "layout": "rings",
        "paper": "A4",
        "from": ".O...X..X",
        "game": "perfect",
        "theme": "midnight",
        "language": "ja",
        "hide": "counts,odds",
        "margin": "4mm",
    },
]


def test_no_poster_is_renumbered():
    for design, columns, digest in NUMBERINGS:
        board_set = SOLVED.board_set(load_design(None, design))
        assert (board_set.columns, md5(" ".join(board_set.names).encode()).hexdigest()[:8]) == (columns, digest), design


@pytest.mark.parametrize("design", PASSED_FOR_THE_PRESS)
def test_what_passed_for_the_press_still_does(design):
    assert laid_out(**design, press=True).problems == []


def test_a_logo_is_not_enlarged_until_it_is_too_coarse_for_the_press():
    Image.new("RGB", (200, 200), "navy").save("logo.png")
    (logo,) = logos_in(laid_out(logo="logo.png", press=True).page.items)
    assert logo.bounds.width == pytest.approx(200 / 150 * 72, abs=0.1)


def test_a_coarse_logo_still_passes_beside_larger_notes():
    Image.new("RGB", (400, 10), "navy").save("logo.png")
    design = {"preset": "play", "layout": "rings", "paper": "A2", "landscape": True, "language": "es"}
    assert laid_out(**design, logo="logo.png", link="example.org/a", press=True).problems == []


def test_a_copied_theme_keeps_its_look():
    Path("mine.toml").write_text(
        'format = 1\nextends = "bauhaus"\nbackground = "1/3/12/0"\ntext = "0/0/0/100"\nquiet = "0/0/0/78"\n'
        'inks = ["0/0/0/100", "0/42/100/6", "100/60/0/0", "4/98/95/6"]\nframes = ["none", "none", "none", "none"]\n'
        "lattice = 46\nhighlight = 18\n"
    )
    theme = load_theme(Path("mine.toml"), fogra39())
    lattice, line, row, _ = Tiles(theme, 50).board("XXXOO....", Swatch(theme.inks[2]))
    assert [each.stroke[:4] for each in (row.items[0], lattice, line)] == [
        (100, 60, 0, 0),
        (47, 29, 6, 0),
        (19, 13, 10, 0),
    ]
