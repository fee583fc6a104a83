"""The board is its ink, and the marks are light or dark on it."""

from poster.components.board import LATTICE_WEIGHT, BoardStyle, Stage
from poster.design.theme import Swatch
from poster.typeset.colour import mix
from poster.typeset.page import Ink, Shape

MARK_SCALE = 1.2
MARK_BOLDNESS = 1.36
STRUCK_MARK = 0.8
"""The size of a mark on the winning line, beside the others."""
STRIKE_WIDTH = 0.262
LATTICE_INSET = 0.075
LATTICE_TINT = 0.2
"""Of the way from the board's ink to its marks'."""


class Solid(BoardStyle):
    corner = 0.075
    spacing = 0.085

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        fill = self._fill(swatch)
        lines = mix(fill, self.hint_ink(swatch), LATTICE_TINT)
        lattice = self.stroke(self.lattice(LATTICE_INSET * self.side), lines, LATTICE_WEIGHT)
        return [Shape(self.outline(), fill=fill), lattice]

    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        ink = self._mark_ink(mark, swatch)
        size = STRUCK_MARK if winning else 1
        if winning:
            ink = self.theme.showing_on(ink, self._fill(swatch))
        return [
            self.letter(
                mark, cell, ink, size * MARK_BOLDNESS / self.boldness**0.7, size * MARK_SCALE / self.boldness**0.4
            )
        ]

    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        return [self.band(cells, self._mark_ink(mark, swatch), STRIKE_WIDTH)]

    def hint_ink(self, swatch: Swatch) -> Ink:
        return self.theme.showing_on(self._fill(swatch))

    def label_inks(self, swatch: Swatch) -> tuple[Ink, Ink]:
        ink = self.theme.clearest_on(self._fill(swatch))
        return ink, ink

    def _fill(self, swatch: Swatch) -> Ink:
        """Marks that have their player's ink need a plain ground."""
        return self.theme.tile(swatch.tone) if swatch.players else swatch.ink

    def _mark_ink(self, mark: str, swatch: Swatch) -> Ink:
        return self.strong(swatch.mark_ink(mark)) if swatch.players else self.hint_ink(swatch)
