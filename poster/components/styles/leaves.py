"""Hand-drawn marks, on a leaf while the game goes on and on a round fruit when it is over."""

from cmath import rect
from math import pi, radians, tau
from random import Random

from poster.components.board import Stage, stage_of
from poster.components.styles.solid import Solid
from poster.design.theme import Swatch, blackest
from poster.game.rules import Cells
from poster.typeset.colour import mix
from poster.typeset.geometry import Path, circle, curve_through, merged, placed, transformed_path, turning
from poster.typeset.page import PAPER_WHITE, Ink, Item, Shape

# The paths of a board whose side is 1. The leaf points to the top right corner.
SHADED_EDGE: Path = (
    ("M", 0.09, 0.91),
    ("C", 0.2, 0.95, 0.35, 0.97, 0.48, 0.96),
    ("C", 0.75, 0.94, 0.92, 0.76, 0.96, 0.5),
    ("C", 0.99, 0.33, 0.99, 0.16, 0.99, 0.01),
)
LEAF: Path = (
    *SHADED_EDGE,
    ("C", 0.84, 0.01, 0.67, 0.01, 0.5, 0.04),
    ("C", 0.24, 0.08, 0.06, 0.25, 0.04, 0.52),
    ("C", 0.03, 0.65, 0.05, 0.8, 0.09, 0.91),
    ("Z",),
)
LEAF_SHADE: Path = (*SHADED_EDGE, ("C", 0.86, 0.5, 0.8, 0.9, 0.09, 0.91), ("Z",))
LEAF_SHEEN: Path = (("M", 0.99, 0.01), *LEAF[4:6], ("C", 0.13, 0.24, 0.4, 0.07, 0.99, 0.01), ("Z",))
FRUIT = circle(0.5, 0.5, 0.475)
FRUIT_SHADE: Path = (*FRUIT[:4], ("C", 0.3, 0.95, 1.02, 0.72, 0.5, 0.025), ("Z",))
FRUIT_SHEEN: Path = (
    ("M", 0.07, 0.62),
    ("C", 0, 0.28, 0.28, 0, 0.62, 0.07),
    ("C", 0.3, 0.1, 0.1, 0.3, 0.07, 0.62),
    ("Z",),
)
LEAF_PARTS, FRUIT_PARTS = (LEAF, LEAF_SHADE, LEAF_SHEEN), (FRUIT, FRUIT_SHADE, FRUIT_SHEEN)
LEAF_HEADING = -45
"""In degrees, clockwise from pointing right."""
SHADE, SHEEN = 0.14, 0.3
"""How far the shaded edge goes towards black, and the lit edge towards white."""
LATTICE_TINT = 0.5
# In sides of the board.
MARK_WEIGHT = 0.039
LATTICE_WEIGHT = 0.012
STRIKE_WEIGHT = 0.02
# In cells.
CROSS_REACH = 0.36
NOUGHT_RADIUS = 0.31
WOBBLE = 0.045
STRIKE_OVERSHOOT = 0.2


class Leaves(Solid):
    margin = 0.168
    corner = 0.5
    spacing = 0.05
    is_round = True

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        fill, lattice = self._fill(swatch), self._once(self._wavering_lattice)
        is_fixed = fill.recipe or self.theme.inks_alone  # so that no other ink may join it
        dark, light = (self.theme.text, self.theme.background) if is_fixed else (blackest(fill), PAPER_WHITE)
        inks = fill, mix(fill, dark, SHADE), mix(fill, light, SHEEN)
        parts = zip(LEAF_PARTS if stage == "playing" else FRUIT_PARTS, inks, strict=True)
        return [
            *(Shape(placed(path, 0, 0, self.side), ink) for path, ink in parts),
            self.stroke(lattice, mix(fill, self.hint_ink(swatch), LATTICE_TINT), LATTICE_WEIGHT),
        ]

    def _wavering_lattice(self) -> Path:
        """Return the four lines between the cells, as a hand would draw them."""
        x, y, side, _ = self.cells
        ends = [(complex(third, 0.05), complex(third, 0.95)) for third in (1 / 3, 2 / 3)]
        ends += [(complex(0.05, third), complex(0.95, third)) for third in (1 / 3, 2 / 3)]
        return merged(
            self._freehand([complex(x, y) + side * at for at in (start, (start + end) / 2, end)], seed)
            for seed, (start, end) in enumerate(ends)
        )

    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        return [self.stroke(self._once(self._written, mark, cell), self._mark_ink(mark, swatch), MARK_WEIGHT)]

    def _written(self, mark: str, cell: int) -> Path:
        """Return the path of an X or an O in a cell, as a hand would draw it."""
        centre, size = complex(*self.cell(cell).centre), self.cells.width / 3
        if mark == "O":  # a loop that runs a little past its start
            loop = [rect(NOUGHT_RADIUS * (1.1 - step / 70) * size, -1.1 - tau * step / 8.2) for step in range(10)]
            return self._freehand([centre + point for point in loop], cell, WOBBLE / 2)
        arms = (rect(CROSS_REACH * size, angle) for angle in (pi / 4, 3 * pi / 4))
        return merged(
            self._freehand([centre - arm, centre, centre + arm], cell + 9 * at) for at, arm in enumerate(arms)
        )

    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        start, middle, end = (complex(*self.cell(cell).centre) for cell in cells)
        beyond = (end - start) / abs(end - start) * STRIKE_OVERSHOOT * self.cells.width / 3
        path = self._freehand([start - beyond, middle, end + beyond], sum(cells))
        return [self.stroke(path, self._mark_ink(mark, swatch), STRIKE_WEIGHT)]

    def hint_ink(self, swatch: Swatch) -> Ink:
        return self.theme.clearest_on(self._fill(swatch))

    def growing(self, board: Cells, swatch: Swatch, heading: float) -> list[Item]:
        items, parts = self.board(board, swatch), len(LEAF_PARTS) * (stage_of(board) == "playing")
        return [*(self._once(self._turned, each, heading) for each in items[:parts]), *items[parts:]]

    def _turned(self, shape: Shape, heading: float) -> Shape:
        """Turn part of a leaf about its middle, so that the leaf points this way."""
        angle, middle = radians(heading - LEAF_HEADING), complex(self.side, self.side) / 2
        shift = middle - middle * rect(1, angle)
        return Shape(transformed_path(shape.path, turning(angle, shift.real, shift.imag)), shape.fill)

    def _freehand(self, points: list[complex], seed: int, wobble: float = WOBBLE) -> Path:
        """Return a curve along the points, each moved a little. The same seed always moves them in the same way."""
        chance, reach = Random(seed), wobble * self.cells.width / 3
        return curve_through([point + rect(reach, tau * chance.random()) for point in points])
