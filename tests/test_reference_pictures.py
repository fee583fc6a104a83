"""Small pictures of designs that cover every layout, preset, board style and kind of notes.

A change that should not alter the drawing must leave them as they are. After one that should, look at the new
drawing, and then store it: `UPDATE_PICTURES=1 make test ARGS="tests/test_reference_pictures.py -k river"`.
"""

import io
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import poster
from poster.design import presets
from poster.design.layouts import LAYOUTS
from poster.design.settings import SETTINGS

PICTURES = Path(__file__).with_name("pictures")
LOGO = Path(__file__).parents[1] / "docs/examples/logo.svg"
LONG_SIDE = 560
NOISE = 12
"""Levels out of 255 by which two versions of cairo may differ at an edge."""

MIDDLE = {"from_": "x.o/.x./...", "paper": "A3"}
LATE = {"from_": "xox/.o./.x.", "paper": "A4"}
POSTERS = {
    "default": {},
    "default-wide-with-logo": {"paper": "A1", "landscape": True, "logo": LOGO, "link": "example.org/club"},
    **{f"preset-{name}": {"preset": name} for name in presets.BUNDLED},
    **{f"layout-{name}": {"layout": name} for name in LAYOUTS if name != "matrix"},
    **{f"style-{name}": {"board_style": name, **LATE} for name in SETTINGS["board-style"].kind.choices},
    "tree-wide-orchard": {"preset": "tree", "theme": "orchard", "paper": "100x50cm"},
    "river-wide": {"preset": "river", "paper": "100x50cm"},
    "vortex-square-with-game": {"preset": "vortex", "paper": "50x50cm", "game": "5 1 9 3"},
    "weave-title-only": {"preset": "weave", "notes": "none", "paper": "A3"},
    "play-german-excerpt": {"preset": "play", "language": "de", **MIDDLE},
    "excerpt-brief-with-logo": {"notes": "brief", "logo": LOGO, "link": "example.org", **MIDDLE},
    "excerpt-list-midnight": {"children": "list", "theme": "midnight", "colour_by": "odds", **MIDDLE},
    "excerpt-large-type": {"type_scale": 1.5, "language": "fr", "game": "perfect", **MIDDLE},
    "excerpt-without-text": {"hide": "text", "theme": "bauhaus", **MIDDLE},
    "excerpt-connections": {"layout": "connections", "theme": "chalkboard", "landscape": True, **MIDDLE},
    "excerpt-own-layout": {"layout": lambda board: (board.id % 9, board.id // 9), "notes": "brief", **MIDDLE},
    "strategy-brief": {"layout": "strategy", "notes": "brief", "paper": "A2", "landscape": True},
}
FIGURES = {
    "figure-board": {"board": "K17", "highlight": 5},
    "figure-tree": {"board": "x.o/.x./...", "depth": 2},
    "figure-game": {"game": "5 1 9 3 2 8 7", "board_style": "solid"},
    "figure-level": {"level": 2, "colour_by": "value"},
}


def small_picture(drawing):
    picture = Image.open(io.BytesIO(drawing.to_bytes("png"))).convert("RGB")
    picture.thumbnail((LONG_SIDE, LONG_SIDE), Image.Resampling.BOX, reducing_gap=None)
    return picture


@pytest.mark.parametrize("name", [*POSTERS, *FIGURES])
def test_the_drawing_is_as_stored(name):
    drawing = poster.draw(dpi=40, **POSTERS[name]) if name in POSTERS else poster.figure(**FIGURES[name])
    drawn, stored = small_picture(drawing), PICTURES / f"{name}.webp"
    if os.environ.get("UPDATE_PICTURES"):
        drawn.save(stored, lossless=True)
    expected = Image.open(stored).convert("RGB")
    assert drawn.size == expected.size
    changed = ImageChops.difference(drawn, expected).point(lambda level: 255 * (level > NOISE)).getbbox()
    assert changed is None, f"{name} differs within {changed}"
