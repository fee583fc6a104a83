"""The tree's shape, which is shipped as data, and the drawing of its wood."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path as File
from typing import Any, NamedTuple

from poster.design.theme import Theme
from poster.game.rules import Cells
from poster.typeset.colour import difference, mix
from poster.typeset.geometry import Box, Path, curve_through, merged
from poster.typeset.page import Ink, Shape

WIDE_ROOM = 1.12
"""The width, over the height, of the space above which the wide tree can be drawn larger than the upright one."""
GOLD, BRONZE = Ink(3, 33, 94, 4), Ink(2, 57, 94, 2)
BARK_ON_LIGHT, BARK_ON_DARK = 0.9, 0.55
"""Tints of the text's colour on light paper, and of bronze on dark."""
PLAIN_VEIN = 0.38
"""The tint of the text that the veins take on light paper, when they cannot be gold."""
NEAR_GOLD = 20
"""An ink that differs from the gold by less than this could be taken for it."""
THINNEST_GRAINED = 2.6
"""The width, in the tree's units, under which a branch has no grain."""

Stripe = tuple[float, float, float]
"""Where a stripe starts and ends across a branch, whose edges are at -1 and 1, and how far its ink is changed."""
GRAIN = ((-0.9, -0.3, 0.12), (-0.8, -0.7, 0.3), (0.16, 0.26, 0.2), (0.72, 0.8, 0.16))
VEIN = ((-0.74, 0.74, 0), (0.3, 0.74, 0.13), (-0.4, -0.33, 0.2), (-0.06, 0, 0.16))

Bend = tuple[complex, float]
"""A control point of a branch's curve, and the branch's width there."""


class Node(NamedTuple):
    """One board of the tree."""

    cells: Cells
    """As drawn: its parent's cells, and one more mark."""
    parent: int
    is_golden: bool
    """Whether it is a board of the three perfect games."""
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
    """They are only decoration."""
    clearings: dict[int, Box]
    """The room that is kept for the words of some boards."""


@cache
def _stored(shape: str) -> Any:
    return json.loads(File(__file__).with_name(f"tree_{shape}.json").read_bytes())


def fitted_tree(room: Box) -> Tree:
    """Load the wide or the upright tree, whichever suits the box `room`, and return it scaled and centred to fit."""
    stored = _stored("wide" if room.width > WIDE_ROOM * room.height else "upright")
    whole = Box(*stored["bounds"])
    unit = min(room.width / whole.width, room.height / whole.height)
    origin = complex(*room.centre) - unit * complex(*whole.centre)

    def bends(rows: list[list[float]]) -> list[Bend]:
        return [(origin + unit * complex(x, y), unit * width) for x, y, width in rows]

    nodes = [
        Node(cells, parent, bool(is_golden), unit * radius, heading, bends(twig))
        for cells, parent, is_golden, radius, heading, twig in stored["boards"]
    ]
    clearings = {
        board: Box(*(unit * each for each in box)).moved(origin.real, origin.imag) for board, box in stored["clearings"]
    }
    return Tree(unit, nodes, list(map(bends, stored["roots"])), clearings)


def ribbon(bends: Sequence[Bend], start: float = -1, end: float = 1) -> Path:
    """Return the outline of a branch that runs through `bends`, or of a stripe along it.

    `start` and `end` are the stripe's edges, measured across the branch, whose own edges are at -1 and 1.
    """
    points = [point for point, _ in bends]
    steps = [after - before for before, after in zip([points[0], *points], [*points[1:], points[-1]], strict=False)]
    across = [1j * step / abs(step) * width / 2 for step, (_, width) in zip(steps, bends, strict=True)]
    out, back = ([point + side * each for point, each in zip(points, across, strict=True)] for side in (start, end))
    (_, *corner), *returning = curve_through(back[::-1])
    return (*curve_through(out), ("L", *corner), *returning, ("Z",))


class Wood:
    """Draws branches in a theme's inks: bark with a grain, and the veins of gold that mark the perfect games."""

    def __init__(self, theme: Theme, unit: float) -> None:
        self.unit = unit
        is_coloured = any(any(swatch.ink.cmyk[:3]) for swatch in theme.swatches)
        adds_plates = theme.inks_alone or any(ink.recipe for ink in theme.colours)
        means_a_win = any(difference(GOLD, ink) < NEAR_GOLD for ink in theme.inks[1::2])  # the inks of X and O
        is_gilded = is_coloured and not (adds_plates or means_a_win)  # or else the veins are a tint of the text
        dark_bark = mix(theme.background, BRONZE if is_gilded else theme.text, BARK_ON_DARK)
        self.bark = dark_bark if theme.is_dark else theme.tint(BARK_ON_LIGHT)
        self.gold = GOLD if is_gilded else theme.tint(1 if theme.is_dark else PLAIN_VEIN)

    def branches(self, branches: Sequence[Sequence[Bend]]) -> Shape:
        """Draw branches in plain bark."""
        return Shape(merged(map(ribbon, branches)), self.bark)

    def grain(self, branches: Sequence[Sequence[Bend]]) -> list[Shape]:
        """Draw the grain of those branches that are thick enough to show it."""
        thick = [each for each in branches if each[-1][1] > THINNEST_GRAINED * self.unit]
        return _stripes(thick, GRAIN, self.bark, self.gold)

    def veins(self, branches: Sequence[Sequence[Bend]]) -> list[Shape]:
        """Draw a vein of gold along branches. The first shape is the whole vein, and the rest are its shading."""
        return _stripes(branches, VEIN, self.gold, self.bark)


def _stripes(branches: Sequence[Sequence[Bend]], stripes: Sequence[Stripe], ink: Ink, other: Ink) -> list[Shape]:
    return [
        Shape(merged(ribbon(each, start, end) for each in branches), mix(ink, other, share))
        for start, end, share in stripes
    ]
