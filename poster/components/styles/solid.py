"""Light or dark marks on a tile of solid colour."""

from poster.components.board import LATTICE_WEIGHT, BoardStyle, Stage
from poster.design.theme import LEAST_MARK_CONTRAST, Swatch, blackest
from poster.typeset.colour import contrast, is_dark, mix
from poster.typeset.page import Ink, Shape

MARK_SCALE = 1.08
MARK_BOLDNESS = 1.48
REVERSED_MARK = 0.82
STRIKE_WIDTH = 0.26
REVERSED_STRIKE_WIDTH = 0.225
STRIKE_TINT = 0.55
"""How far the band under a winning line is mixed away from the marks' ink, so that they stand out on it."""
STRIKE_SHADE = 0.46
"""The same, when it is mixed towards black."""
LEAST_STRIKE_CONTRAST = 1.25
THIN_STRIKE = 0.05
"""The width of a line through the marks, on a board that is too light or too dark for a band to show."""
LATTICE_INSET = 0.075
LATTICE_TINT = 0.24
"""How far the lattice's ink is mixed from the board's towards the marks'."""


class Solid(BoardStyle):
    corner = 0.075
    spacing = 0.085
    frame_clearance = 0.048
    suits_coordinates = False
    reverses_the_line = False
    """Whether a winning line's band has the marks' ink. That is clearer up close, but restless on many boards."""

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        fill = self._fill(swatch)
        lines = mix(fill, self.hint_ink(swatch), LATTICE_TINT)
        lattice = self.stroke(self.lattice(LATTICE_INSET * self.side), lines, LATTICE_WEIGHT)
        return [Shape(self.outline(), fill=fill), lattice]

    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        ink = self._mark_ink(mark, swatch)
        if winning and (swatch.players or self.reverses_the_line):
            reversed_ink = self.theme.showing_on(ink, self._fill(swatch))
            return [
                self.letter(
                    mark,
                    cell,
                    reversed_ink,
                    MARK_BOLDNESS * REVERSED_MARK / self.boldness,
                    REVERSED_MARK / self.boldness**0.5,
                )
            ]
        return [self.letter(mark, cell, ink, MARK_BOLDNESS / self.boldness**0.7, MARK_SCALE / self.boldness**0.4)]

    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        """Draw a band under a winning line, or a thin line through it where no band would show."""
        theme, fill, ink = self.theme, self._fill(swatch), self._mark_ink(mark, swatch)
        if swatch.players or self.reverses_the_line:
            return [self.band(cells, ink, REVERSED_STRIKE_WIDTH if self.reverses_the_line else STRIKE_WIDTH)]
        far = max(theme.text, theme.background, key=lambda each: contrast(each, ink))
        darker = is_dark(far) and not (fill.recipe or theme.inks_alone)
        band = mix(fill, blackest(fill), STRIKE_SHADE) if darker else mix(fill, far, STRIKE_TINT)
        if contrast(band, fill) < LEAST_STRIKE_CONTRAST or contrast(band, ink) < LEAST_MARK_CONTRAST:
            return [self.band(cells, ink, THIN_STRIKE)]
        return [self.band(cells, band, STRIKE_WIDTH)]

    def hint_ink(self, swatch: Swatch) -> Ink:
        return self.theme.showing_on(self._fill(swatch))

    def label_inks(self, swatch: Swatch) -> tuple[Ink, Ink]:
        ink = self.theme.clearest_on(self._fill(swatch))
        return ink, ink

    def _fill(self, swatch: Swatch) -> Ink:
        """Return a board's colour: its class's ink, or a pale tile if the marks have their players' inks."""
        return self.theme.tile(swatch.tone) if swatch.players else swatch.ink

    def _mark_ink(self, mark: str, swatch: Swatch) -> Ink:
        return self.strong(swatch.mark_ink(mark)) if swatch.players else self.hint_ink(swatch)
