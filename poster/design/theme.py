"""A theme: the colours of a poster, and the tints and shades that follow from them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from poster.design.palette import LEAST_INK_CONTRAST, PANEL, TEXT_CONTRAST, black_or_white, deepened
from poster.typeset.colour import contrast, is_dark, mix
from poster.typeset.page import Ink

FRAMES = ("none", "square", "round", "corners")
LEAST_TEXT_CONTRAST = 3.0
TILE_INK_CONTRAST = 3.6
"""A stronger ink than this gets a thinner tile, so that all tiles look equally pale."""
LEAST_MARK_CONTRAST = 3.0
FAINTEST_TILE = 0.07
"""For a style that needs one even on a theme that has none."""


class Swatch(NamedTuple):
    """What a colouring gives one class of board. The board's style does the rest."""

    ink: Ink
    frame: str = "none"
    players: tuple[Ink, Ink, Ink] | None = None
    """Where each side has an ink of its own: X's, O's, and the board's."""

    @property
    def tone(self) -> Ink:
        """Of the board itself, apart from its marks."""
        return self.players[2] if self.players else self.ink

    def mark_ink(self, mark: str) -> Ink:
        return self.players[mark == "O"] if self.players else self.ink


class Shares(NamedTuple):
    """How much of a board's ink each part of a tile takes, from 0 to 1."""

    tile: float
    lattice: float
    highlight: float
    ending: float = 0


class Theme(NamedTuple):
    background: Ink
    text: Ink
    quiet: Ink
    shares: Shares
    inks: tuple[Ink, ...] = ()
    """The theme's four."""
    swatches: tuple[Swatch, ...] = ()
    """One for each class of the colouring, made from those inks."""
    chosen: frozenset[Ink] = frozenset()
    """The inks that the user gave, which are never changed."""
    transparent: bool = False
    """The background is not painted. It is still the colour that tints are mixed with."""
    graded: bool = False
    """The swatches are the steps of a scale, so a stronger ink keeps its deeper tile."""

    @property
    def is_dark(self) -> bool:
        return is_dark(self.background)

    @property
    def colours(self) -> tuple[Ink, ...]:
        """All that the rest is mixed from."""
        return self.background, self.text, self.quiet, *(swatch.ink for swatch in self.swatches)

    def tint(self, share: float) -> Ink:
        return mix(self.background, self.text, share)

    def wash(self, ink: Ink, share: float) -> Ink:
        """A tint for a tile or its lines."""
        evens = self.shares.tile and not self.graded
        even = min(1, (TILE_INK_CONTRAST / contrast(ink, self.background)) ** 0.5) if evens else 1
        return mix(self.background, ink, even * share)

    def tile(self, ink: Ink) -> Ink:
        return self.wash(ink, max(self.shares.tile, FAINTEST_TILE))

    def strong(self, ink: Ink) -> Ink:
        """For thin strokes: the ink, deepened as far as it must be to show on its own tile or a plain one."""
        if ink in self.chosen:
            return ink
        return self._deepened(ink, LEAST_MARK_CONTRAST, self.tile(ink), self.tile(self.text))

    def for_type(self, ink: Ink) -> Ink:
        return self._deepened(ink, TEXT_CONTRAST, self.tint(PANEL))

    def _deepened(self, ink: Ink, least: float, *grounds: Ink) -> Ink:
        shades = (deepened(ink, self.background, self.text, step / 20) for step in range(21))
        return next((shade for shade in shades if all(contrast(shade, each) >= least for each in grounds)), self.text)

    def showing_on(self, ground: Ink, *preferred: Ink) -> Ink:
        """The first of these that shows on a ground; or else the lighter of paper and text; or else the darker."""
        plain = (self.text, self.background) if self.is_dark else (self.background, self.text)
        showing = (ink for ink in (*preferred, *plain) if contrast(ink, ground) >= LEAST_MARK_CONTRAST)
        return next(showing, None) or black_or_white(ground)

    def clearest_on(self, ground: Ink) -> Ink:
        """For type."""
        ink = max(self.text, self.background, key=lambda each: contrast(each, ground))
        return ink if contrast(ink, ground) >= TEXT_CONTRAST else black_or_white(ground)

    def with_marks_in(self, crosses: Ink, noughts: Ink) -> "Theme":
        """Each class then has only the board for its own ink."""
        grounds = [self.tile(swatch.ink) for swatch in self.swatches]
        x, o = (
            ink if ink in self.chosen else self._deepened(ink, LEAST_MARK_CONTRAST, *grounds)
            for ink in (crosses, noughts)
        )
        return self._replace(swatches=tuple(each._replace(players=(x, o, each.ink)) for each in self.swatches))

    def told_apart_by(self, classes: Iterable[int]) -> Literal["colours", "frames", "both"]:
        """What differs among these classes, for a legend to name."""
        shown = [self.swatches[index] for index in classes]
        if len({swatch.frame for swatch in shown}) <= 1:
            return "colours"
        return "both" if len({swatch.ink for swatch in shown}) > 1 else "frames"


def faint_colours(theme: Theme) -> list[str]:
    """The keys of the colours that hardly show on the background."""
    least = [("text", theme.text, LEAST_TEXT_CONTRAST), ("quiet", theme.quiet, LEAST_TEXT_CONTRAST)]
    least += [("inks", ink, LEAST_INK_CONTRAST) for ink in theme.inks]
    return list({key: None for key, ink, needed in least if contrast(ink, theme.background) < needed})
