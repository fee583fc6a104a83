"""Heavy crosses and rings on nine pale squares. A finished game is a solid tile, and a winning line a bar."""

from dataclasses import replace

from poster.components.board import LATTICE_WEIGHT, BoardStyle, Stage
from poster.design.theme import Swatch
from poster.typeset.colour import mix
from poster.typeset.geometry import circle, line, merged, polygon, rectangle
from poster.typeset.page import Ink, Shape

# In sides of the board.
CROSS_ARM = 0.1
CROSS_WEIGHT = 0.084
RING_RADIUS = 0.096
RING_WEIGHT = 0.079
BAR_WIDTH = 0.14
SQUARE_GAP = 0.03
DRAWN_EDGE = 0.05
WARMTH = 0.72
"""How much of the draws' ink tints the squares under the players' marks, as a share of a tile's usual tint."""
MARK_SCALES = {"playing": 1, "won": 0.68, "drawn": 0.8}
"""The size of the marks at each stage. On a solid tile they keep clear of its edge."""


class Blocks(BoardStyle):
    corner = 0.03
    spacing = 0.2

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        """Draw a board's background: nine pale squares during play, or one large square when the game is over.

        A tied game is outlined unless the theme fills finished boards with solid colour.
        """
        fill = self._tile(swatch, stage)
        if stage == "playing" and self.theme.inks_alone and not self.theme.graded:
            return [self.stroke(self.lattice(), self.theme.text, LATTICE_WEIGHT)]
        if stage == "playing":
            squares = (rectangle(self.cell(cell).shrunk(SQUARE_GAP / 2 * self.side)) for cell in range(9))
            return [Shape(merged(squares), fill=fill)]
        outline = self.stroke(self.outline(), self.theme.text, DRAWN_EDGE)
        return [Shape(self.outline(), fill=fill), *([] if stage == "won" or self.theme.shares.ending else [outline])]

    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        """Draw a cross or a ring, or nothing if it is part of a winning line."""
        if winning:
            return []
        (x, y), size = self.cell(cell).centre, MARK_SCALES[stage] * self.side
        ink, arm = self._ink(mark, swatch, stage), CROSS_ARM * size
        if mark == "O":
            return [self.stroke(circle(x, y, RING_RADIUS * size), ink, RING_WEIGHT * MARK_SCALES[stage])]
        path = line((x - arm, y - arm), (x + arm, y + arm)) + line((x + arm, y - arm), (x - arm, y + arm))
        return [replace(self.stroke(path, ink, CROSS_WEIGHT * MARK_SCALES[stage]), cap="butt")]

    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        """Draw one bar in place of the three marks, with square ends for X and round ones for O."""
        ink = self._ink(mark, swatch, "won")
        if mark == "O":
            return [self.band(cells, ink, BAR_WIDTH)]
        start, end = (complex(*self.cell(cell).centre) for cell in cells[::2])
        half = (end - start) / abs(end - start) * BAR_WIDTH * self.side / 2
        point = (2**0.5 - 1) * bool(half.real and half.imag)  # a slanting bar ends in the corner of a straight one
        tip = (point or 1) + 1j, 1 + point, (point or 1) - 1j
        corners = [start - half * each for each in tip] + [end + half * each for each in tip]
        return [Shape(polygon(*[(corner.real, corner.imag) for corner in corners]), fill=ink)]

    def _tile(self, swatch: Swatch, stage: Stage) -> Ink:
        """Return a board's background colour: pale during play, then the winner's, or the board's own for a draw."""
        theme = self.theme
        if theme.graded:  # the marks alone would hardly show a user's data
            return swatch.ink
        if stage == "playing" or not theme.shares.ending:
            # Under the players' inks it is neutral, or warm on light paper, where a tint of navy text turns mauve.
            plain = theme.text if theme.is_dark else mix(theme.background, self.strong(swatch.tone), WARMTH)
            return theme.tile(swatch.ink if swatch.tone == swatch.ink else plain)
        return mix(theme.background, swatch.ink if stage == "won" else swatch.tone, theme.shares.ending)

    def _ink(self, mark: str, swatch: Swatch, stage: Stage) -> Ink:
        """Return a mark's colour: its player's, or one that shows on a solid tile."""
        ink = self.strong(swatch.mark_ink(mark))
        if self.theme.graded:
            return self.theme.showing_on(swatch.ink, ink)
        if stage == "playing" or not self.theme.shares.ending:
            return ink
        return self.theme.showing_on(self._tile(swatch, stage))
