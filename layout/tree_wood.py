"""The tree's shape, which is shipped as data, and the drawing of its wood."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path as File
from typing import Any, NamedTuple

from poster.design.theme import Theme, blackest
from poster.game.colourings import DRAWN, O_WINS, X_WINS
from poster.game.rules import Cells
from poster.typeset.colour import mix
from poster.typeset.geometry import Box, Path, curve_through, merged
from poster.typeset.page import Ink, Shape

WIDE_ROOM = 1.05
"""A room that is more times as wide as it is tall gets the spreading tree."""
SPARE_INK = 2
"""The place of the theme's ink that colouring by who wins leaves unused."""
RICHEST = 2
"""How many times as much magenta gold has as the yellow that it is made from."""
BARK_ON_LIGHT, BARK_ON_DARK = 0.92, 0.4
"""Tints of the text's colour on light paper, and of the gold on dark."""
# In the tree's units.
EDGE = 0.5
THINNEST_GRAINED = 2.8

Stripe = tuple[float, float, float]
"""Where a stripe starts and ends across a branch, and how far its ink is mixed towards a shadow or a light."""
GOLDEN_STRIPES = ((-1, 1, 0), (0.25, 1, 0.13), (0.68, 1, 0.27), (-0.62, -0.54, 0.22), (-0.2, -0.13, 0.22))
BARK_STRIPES = ((-0.8, -0.2, 0.22), (-0.66, -0.5, 0.5), (0.22, 0.34, 0.3))

Bend = tuple[complex, float]
"""A control point of a branch's curve, and the branch's width there."""


class Node(NamedTuple):
    """One board of the tree."""

    cells: Cells
    """As drawn: its parent's cells, and one more mark."""
    parent: int
    limb: int
    """Which of the three golden limbs it is on, from 1; or 0 for none."""
    radius: float
    heading: float
    """The way that its leaf points, in degrees clockwise from the right."""
    twig: list[Bend]
    """From the centre of its parent to its own."""

    @property
    def centre(self) -> complex:
        return self.twig[-1][0]


class Tree(NamedTuple):
    """A tree at some size. `python -m tests.tools.tree` makes the files that it is read from."""

    unit: float
    """The length that is a millimetre in the file."""
    nodes: list[Node]
    roots: list[list[Bend]]
    """They are only decoration. The finest come first."""
    clearings: dict[int, Box]
    """The room that is kept for the words of some boards."""


@cache
def _stored(shape: str) -> Any:
    return json.loads(File(__file__).with_name(f"tree_{shape}.json").read_bytes())


def fitted_tree(room: Box) -> Tree:
    """Return the tree whose shape suits the room, as large as fits, in the middle of the room."""
    stored = _stored("wide" if room.width > WIDE_ROOM * room.height else "upright")
    whole = Box(*stored["bounds"])
    unit = min(room.width / whole.width, room.height / whole.height)
    origin = complex(*room.centre) - unit * complex(*whole.centre)

    def bends(rows: list[list[float]]) -> list[Bend]:
        return [(origin + unit * complex(x, y), unit * width) for x, y, width in rows]

    nodes = [
        Node(cells, parent, limb, unit * radius, heading, bends(twig))
        for cells, parent, limb, radius, heading, twig in stored["boards"]
    ]
    clearings = {
        board: Box(*(unit * each for each in box)).moved(origin.real, origin.imag) for board, box in stored["clearings"]
    }
    return Tree(unit, nodes, list(map(bends, stored["roots"])), clearings)


def ribbon(bends: Sequence[Bend], start: float = -1, end: float = 1, extra: float = 0) -> Path:
    """Return the outline of a branch, or of a stripe along it. Across the branch, its edges are at -1 and 1."""
    points = [point for point, _ in bends]
    steps = [after - before for before, after in zip([points[0], *points], [*points[1:], points[-1]], strict=False)]
    across = [1j * step / abs(step) * (width / 2 + extra) for step, (_, width) in zip(steps, bends, strict=True)]
    out, back = ([point + side * each for point, each in zip(points, across, strict=True)] for side in (start, end))
    (_, *corner), *returning = curve_through(back[::-1])
    return (*curve_through(out), ("L", *corner), *returning, ("Z",))


def bark(theme: Theme) -> Ink:
    """Return the ink of ordinary wood."""
    return mix(theme.background, gold(theme), BARK_ON_DARK) if theme.is_dark else theme.tint(BARK_ON_LIGHT)


def gold(theme: Theme) -> Ink:
    """Return the ink of the perfect games: a draw's at full strength if that is yellow, or else the theme's spare."""
    draw, spare = theme.inks[DRAWN], theme.inks[SPARE_INK]
    if draw.y > 2 * max(draw.c, draw.m, draw.k) and not (draw.recipe or theme.inks_alone):
        return Ink(draw.c, min(RICHEST * draw.m, 50), 100, draw.k)
    return draw if spare in (theme.inks[X_WINS], theme.inks[O_WINS]) else spare


def plain_wood(branches: Sequence[Sequence[Bend]], theme: Theme, unit: float) -> list[Shape]:
    """Draw branches in bark. The first shape is all of them, and the rest are the light on the thick ones."""
    ink, thick = bark(theme), [each for each in branches if each[-1][1] > THINNEST_GRAINED * unit]
    light = mix(ink, theme.text if theme.is_dark else theme.background if ink.recipe else gold(theme), 0.5)
    return [Shape(merged(map(ribbon, branches)), ink), *_stripes(thick, BARK_STRIPES, ink, light)]


def golden_wood(branches: Sequence[Sequence[Bend]], theme: Theme, unit: float) -> list[Shape]:
    """Draw branches in gold, within a line of bark. Thick ones have shading and grain."""
    ink, edged = gold(theme), merged(ribbon(each, extra=EDGE * unit) for each in branches)
    dark = theme.text if ink.recipe else blackest(mix(ink, Ink(0, ink.y, ink.y, 0), 0.7))
    stripes = GOLDEN_STRIPES[: None if branches[0][0][1] > THINNEST_GRAINED * unit else 1]
    return [Shape(edged, bark(theme)), *_stripes(branches, stripes, ink, dark)]


def _stripes(branches: Sequence[Sequence[Bend]], stripes: Sequence[Stripe], ink: Ink, other: Ink) -> list[Shape]:
    return [
        Shape(merged(ribbon(each, start, end) for each in branches), mix(ink, other, share))
        for start, end, share in stripes
    ]
