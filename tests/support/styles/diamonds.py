"""X is a solid diamond, and O a ring."""

from poster.components.styles.tiles import Tiles
from poster.typeset.geometry import polygon
from poster.typeset.page import Shape


class Diamonds(Tiles):
    def letter(self, mark, cell, ink, boldness=1, scale=1):
        if mark == "O":
            return super().letter(mark, cell, ink, boldness, scale)
        (x, y), reach = self.cell(cell).centre, 0.1 * self.side * scale
        return Shape(polygon((x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)), fill=ink)
