"""Crosses and rings on a pale tile, as the theme shapes it."""

from poster.components.board import LATTICE_WEIGHT, BoardStyle, Stage
from poster.design.theme import Swatch, Theme
from poster.typeset.colour import contrast, mix
from poster.typeset.page import Ink, Shape

LATTICE_INSET = 0.065
STRIKE_WIDTH = 0.24
STRUCK_MARK = 0.88
"""The size of a mark on the winning line, beside the others."""
HARSH_CONTRAST = 12
SOFTEST_LINE = 0.8
"""A winning line in solid black would outshout the other inks, and the numerals."""
DEEP_TILE = 0.25
BOLDNESS_ON_DEEP_TILES = 1.22
LATTICE_OF_AN_ENDING = 0.78


class Tiles(BoardStyle):
    def __init__(self, theme: Theme, side: float, boldness: float = 1) -> None:
        super().__init__(theme, side, max(boldness, BOLDNESS_ON_DEEP_TILES if theme.shares.tile > DEEP_TILE else 0))
        self.endings = "graph.solid" if theme.shares.ending else "endings"

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        theme, tile = self.theme, self._tile(swatch, stage)
        if stage != "playing" and theme.shares.ending:
            lines = mix(theme.background, swatch.ink, LATTICE_OF_AN_ENDING * theme.shares.ending)
        else:
            lines = theme.wash(swatch.tone, theme.shares.lattice)
        lattice = self.lattice(LATTICE_INSET * self.side if tile else 0)
        under = [Shape(self.outline(), fill=tile)] if tile else []
        return [*under, self.stroke(lattice, lines, LATTICE_WEIGHT * self.boldness)]

    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        ink = self.strong(swatch.mark_ink(mark))
        if winning:
            ink = self._on(self._line(swatch), ink)
        elif stage == "drawn" or (stage == "won" and self.theme.shares.ending):
            ink = self._on(self._tile(swatch, stage) or self.theme.background, ink)
        return [self.letter(mark, cell, ink, scale=STRUCK_MARK if winning or stage == "drawn" else 1)]

    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        return [self.band(cells, self._line(swatch), STRIKE_WIDTH * self.boldness**0.5)]

    def _tile(self, swatch: Swatch, stage: Stage) -> Ink | None:
        theme = self.theme
        if stage != "playing" and theme.shares.ending:
            return mix(theme.background, swatch.ink, theme.shares.ending)
        if stage == "drawn":
            return self._line(swatch)
        return theme.wash(swatch.tone, theme.shares.tile) if theme.shares.tile else None

    def _line(self, swatch: Swatch) -> Ink:
        theme = self.theme
        if theme.shares.ending:
            return self._on(mix(theme.background, swatch.ink, theme.shares.ending), self.strong(swatch.ink))
        harsh = theme.shares.tile and contrast(swatch.ink, theme.background) > HARSH_CONTRAST
        return mix(theme.background, swatch.ink, theme.shares.highlight * (SOFTEST_LINE if harsh else 1))

    def _on(self, ground: Ink, ink: Ink) -> Ink:
        """The ink, unless the paper's colour or the text's must stand in for it."""
        return self.theme.showing_on(ground, max(ink, self.theme.background, key=lambda each: contrast(each, ground)))
