"""Hand-drawn marks, different in each cell, on a leaf or a fruit that is larger than the nine cells."""

from cmath import rect
from math import tau
from random import Random

from poster.components.board import BoardStyle
from poster.typeset.geometry import circle, line, polygon
from poster.typeset.page import Shape


class Sketch(BoardStyle):
    margin = 0.22
    suits_coordinates = False

    def ground(self, swatch, stage):
        side, tile, vein = self.side, self.theme.tile(swatch.tone), self.theme.wash(swatch.tone, 0.3)
        if stage != "playing":
            shine = Shape(circle(0.3 * side, 0.3 * side, 0.04 * side), fill=self.theme.background)
            return [Shape(circle(side / 2, side / 2, side / 2), fill=tile), shine]
        leaf = ("M", 0, side), ("C", 0, 0, 0, 0.1 * side, side, 0), ("C", side, 0.9 * side, side, side, 0, side), ("Z",)
        return [Shape(leaf, fill=tile), self.stroke(line((0, side), (side, 0)), vein, 0.01)]

    def mark(self, mark, cell, swatch, stage, winning):
        """An X is two curved strokes, and an O the filled outline of an open loop."""
        ink, box, chance = self.strong(swatch.mark_ink(mark)), self.cell(cell), Random(cell)

        def at(turns, reach):
            point = rect(reach * box.width * chance.uniform(0.85, 1.15), tau * (turns + chance.uniform(-0.02, 0.02)))
            return box.centre[0] + point.real, box.centre[1] + point.imag

        if mark == "O":
            outer, inner = ([at(step / 10, reach) for step in range(10)] for reach in (0.38, 0.24))
            return [Shape(polygon(*outer, *inner[::-1]), fill=ink)]
        return [
            self.stroke((("M", *at(turns, 0.42)), ("C", *at(0, 0.1), *at(0.3, 0.1), *at(turns + 0.5, 0.42))), ink, 0.02)
            for turns in (1 / 8, 3 / 8)
        ]

    def strike(self, mark, cells, swatch):
        (x0, y0), (x1, y1), slip = self.cell(cells[0]).centre, self.cell(cells[-1]).centre, 0.02 * self.side
        path = ("M", x0 - slip, y0), ("C", x0 + slip, y0 + slip, x1, y1 + slip, x1 + slip, y1)
        return [self.stroke(path, self.strong(swatch.ink), 0.02)]
