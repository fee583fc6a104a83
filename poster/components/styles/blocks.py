"""X is a square and O a disc, with no lattice. A winning line is fused into a bar."""

from poster.components.board import BoardStyle, Stage
from poster.design.theme import Swatch
from poster.typeset.colour import mix
from poster.typeset.geometry import Box, circle, merged, polygon, rectangle
from poster.typeset.page import Ink, Shape

# In sides of the board.
HALF_SQUARE = 0.118
DISC_RADIUS = 0.128
"""A disc must be the wider to look as large."""
BAR = 0.8
"""The width of a bar, beside a mark's. One along an edge then leaves a solid tile its rim."""
SLANT_WIDTH = 0.185
"""Of a diagonal bar."""
SQUARE_GAP = 0.03
DRAWN_EDGE = 0.05
"""The outline that picks out a game that nobody won."""
DRAWN_MARK = 0.86
BYSTANDER = 0.66
"""The size of the other marks on a won board, which stand back from the bar."""


class Blocks(BoardStyle):
    corner = 0.03
    spacing = 0.2

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        """Nine pale squares, which close up when the game is over."""
        fill = self._tile(swatch, stage)
        if stage == "playing":
            third, gap = self.side / 3, SQUARE_GAP * self.side
            spans = [(at * (third + gap / 3), third - 2 * gap / 3) for at in range(3)]
            squares = (rectangle(Box(x, y, width, height)) for y, height in spans for x, width in spans)
            return [Shape(merged(squares), fill=fill)]
        edge = [self.stroke(self.outline(), self.theme.text, DRAWN_EDGE)] if stage == "drawn" else []
        return [Shape(self.outline(), fill=fill), *edge]

    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        if winning:
            return []
        (x, y), size = self.cell(cell).centre, self.side * {"playing": 1, "won": BYSTANDER, "drawn": DRAWN_MARK}[stage]
        ink = self._ink(mark, swatch, stage)
        square = rectangle(Box(x, y, 0, 0).shrunk(-HALF_SQUARE * size))
        return [Shape(square if mark == "X" else circle(x, y, DISC_RADIUS * size), fill=ink)]

    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        x1, y1 = self.cell(cells[0]).centre
        x2, y2 = self.cell(cells[-1]).centre
        ink = self._ink(mark, swatch, "won")
        slanted, half = x1 != x2 and y1 != y2, BAR * HALF_SQUARE * self.side
        if mark == "O":
            return [self.band(cells, ink, 2 * BAR * DISC_RADIUS)]
        if not slanted:
            return [Shape(rectangle(Box(x1, y1, x2 - x1, y2 - y1).shrunk(-half)), fill=ink)]
        # From corner to corner, with ends that keep to the board's own edges.
        onward, edge = 1 if x2 > x1 else -1, SLANT_WIDTH * self.side / 2**0.5
        x1, y1, x2, y2 = x1 - onward * half, y1 - half, x2 + onward * half, y2 + half
        start = (x1, y1 + edge), (x1, y1), (x1 + onward * edge, y1)
        end = (x2, y2 - edge), (x2, y2), (x2 - onward * edge, y2)
        return [Shape(polygon(*start, *end), fill=ink)]

    def _tile(self, swatch: Swatch, stage: Stage) -> Ink:
        theme = self.theme
        if stage != "won" or not theme.shares.ending:
            return theme.tile(swatch.tone)
        return mix(theme.background, swatch.ink, theme.shares.ending)

    def _ink(self, mark: str, swatch: Swatch, stage: Stage) -> Ink:
        ink = self.strong(swatch.mark_ink(mark))
        if stage != "won" or not self.theme.shares.ending:
            return ink
        return self.theme.showing_on(self._tile(swatch, stage))
