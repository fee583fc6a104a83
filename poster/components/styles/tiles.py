"""Crosses and rings on a pale, rounded tile."""

from poster.components.board import LATTICE_WEIGHT, BoardStyle, Stage
from poster.components.styles.solid import Solid
from poster.design.theme import Swatch, Theme
from poster.typeset.colour import contrast, mix
from poster.typeset.page import Ink, Shape

LATTICE_INSET = 0.065
STRIKE_WIDTH = 0.24
STRUCK_MARK = 0.88
"""The size of a mark on the winning line, relative to the others."""
HARSH_CONTRAST = 12
SOFTEST_LINE = 0.8
"""A winning line in solid black would outshout the other inks, and the numerals."""
DEEP_TILE = 0.2
BOLDNESS_ON_DEEP_TILES = 1.25
GROUT = 1.5
"""How much wider lines in the paper's colour are. They run from edge to edge, and part the tile into nine."""


class Tiles(BoardStyle):
    def __init__(self, theme: Theme, side: float, boldness: float = 1, width: float = 0) -> None:
        least = BOLDNESS_ON_DEEP_TILES if theme.shares.tile > DEEP_TILE else 0
        super().__init__(theme, side, max(boldness, least), width)
        self.suits_cards = bool(theme.shares.tile) and all(each.frame == "none" for each in theme.swatches)
        self.endings = "graph.solid" if theme.shares.ending else "endings"

    @property
    def _solid(self) -> Solid:
        """The style that draws finished boards in solid colour.

        It is not cached, as its `letter` would make a reference cycle.
        """
        solid = Solid(self.theme, self.side, self.boldness, self.width)
        solid.corner, solid.reverses_the_line = self.corner, True
        solid.letter = self.letter  # type: ignore[method-assign]  # so that a subclass's marks are used throughout
        return solid

    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        if ended := self._ended(swatch, stage):
            return self._solid.ground(ended, stage)
        theme, shares = self.theme, self.theme.shares
        tile = self._line(swatch) if stage == "drawn" else theme.wash(swatch.tone, shares.tile) if shares.tile else None
        is_grout = tile and not shares.lattice
        lattice = self.lattice(LATTICE_INSET * self.side if tile and not is_grout else 0)
        lines = self.stroke(
            lattice, theme.wash(swatch.tone, shares.lattice), LATTICE_WEIGHT * (GROUT if is_grout else self.boldness)
        )
        return [Shape(self.outline(), fill=tile), lines] if tile else [lines]

    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        if ended := self._ended(swatch, stage):
            return self._solid.mark(mark, cell, ended, stage, winning)
        ink = self.strong(swatch.mark_ink(mark))
        if not (winning or stage == "drawn"):
            return [self.letter(mark, cell, ink)]
        line = self._line(swatch)
        ink = self.theme.showing_on(line, max(ink, self.theme.background, key=lambda each: contrast(each, line)))
        return [self.letter(mark, cell, ink, scale=STRUCK_MARK)]

    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        if ended := self._ended(swatch, "won"):
            return self._solid.strike(mark, cells, ended)
        return [self.band(cells, self._line(swatch), STRIKE_WIDTH * self.boldness**0.5)]

    def hint_ink(self, swatch: Swatch) -> Ink:
        """Return the colour of a best move's dot or underline: the text colour, if the theme has no paler text."""
        return self.theme.text if self.theme.quiet == self.theme.text else super().hint_ink(swatch)

    def _ended(self, swatch: Swatch, stage: Stage) -> Swatch | None:
        """Return the swatch for drawing a finished board solid, or None if it keeps its pale tile."""
        share = self.theme.shares.ending
        return Swatch(mix(self.theme.background, swatch.ink, share)) if share and stage != "playing" else None

    def _line(self, swatch: Swatch) -> Ink:
        """Return the ink of the band under a winning line, which also fills a drawn board."""
        theme = self.theme
        harsh = theme.shares.tile and contrast(swatch.ink, theme.background) > HARSH_CONTRAST
        return mix(theme.background, swatch.ink, theme.shares.highlight * (SOFTEST_LINE if harsh else 1))
