"""Hand-drawn marks, on a leaf while the game goes on and on a round fruit when it is over."""

from cmath import rect
from math import pi, radians, tau
from random import Random

from poster.components.board import Stage
from poster.components.styles.solid import Solid
from poster.design.theme import Swatch, blackest
from poster.game.rules import Cells
from poster.typeset.colour import mix
from poster.typeset.geometry import Path, circle, curve_through, merged, placed, transformed_path, turning
from poster.typeset.page import Item, Shape

# The paths of a board whose side is 1. The leaf points to the top right corner.
SHADED_HALF: Path = (
    ("M", 0.13, 0.87),
    ("C", 0.2, 0.9, 0.33, 0.97, 0.5, 0.97),
    ("C", 0.78, 0.97, 0.97, 0.76, 0.97, 0.48),
    ("C", 0.97, 0.27, 0.94, 0.16, 1, 0),
)
LEAF: Path = (
    *SHADED_HALF,
    ("C", 0.84, 0.06, 0.73, 0.03, 0.52, 0.03),
    ("C", 0.24, 0.03, 0.03, 0.22, 0.03, 0.5),
    ("C", 0.03, 0.67, 0.1, 0.8, 0.13, 0.87),
    ("Z",),
)
FOLD: Path = (*SHADED_HALF, ("C", 0.7, 0.26, 0.42, 0.52, 0.13, 0.87), ("Z",))
FRUIT = circle(0.5, 0.5, 0.475)
FRUIT_SHADE: Path = (*FRUIT[:1], *FRUIT[1:4], ("C", 0.3, 0.95, 1.02, 0.72, 0.5, 0.025), ("Z",))
LEAF_HEADING = -45
"""In degrees, clockwise from pointing right."""
SHADE = 0.1
"""How far the shaded part goes towards black."""
LATTICE_TINT = 0.36
# In sides of the board.
MARK_WEIGHT = 0.036
LATTICE_WEIGHT = 0.011
STRIKE_WEIGHT = 0.022
# In cells.
CROSS_REACH = 0.36
NOUGHT_RADIUS = 0.31
WOBBLE = 0.045
STRIKE_OVERSHOOT = 0.2


class Leaves(Solid):
    margin = 0.155
    corner = 0.5
    spacing = 0.05
    is_round = True

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        fill, lattice = self._fill(swatch), self._once(self._wavering_lattice)
        whole, shaded = (LEAF, FOLD) if stage == "playing" else (FRUIT, FRUIT_SHADE)
        shade = mix(fill, self.theme.text if fill.recipe else blackest(fill), SHADE)
        return [
            Shape(placed(whole, 0, 0, self.side), fill),
            Shape(placed(shaded, 0, 0, self.side), shade),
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

    def growing(self, board: Cells, swatch: Swatch, heading: float) -> list[Item]:
        leaf, fold, *upright = self.board(board, swatch)
        return [*(self._once(self._turned, each, heading) for each in (leaf, fold)), *upright]

    def _turned(self, shape: Shape, heading: float) -> Shape:
        """Turn part of a leaf about its middle, so that the leaf points this way."""
        angle, middle = radians(heading - LEAF_HEADING), complex(self.side, self.side) / 2
        shift = middle - middle * rect(1, angle)
        return Shape(transformed_path(shape.path, turning(angle, shift.real, shift.imag)), shape.fill)

    def _freehand(self, points: list[complex], seed: int, wobble: float = WOBBLE) -> Path:
        """Return a curve along the points, each moved a little. The same seed always moves them in the same way."""
        chance, reach = Random(seed), wobble * self.cells.width / 3
        return curve_through([point + rect(reach, tau * chance.random()) for point in points])
