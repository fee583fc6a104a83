"""A theme: the colours of a poster, and the tints and shades that follow from them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from poster.typeset.colour import contrast, is_dark, mix, rgb, within
from poster.typeset.page import BARE_STOCK, BLACK, PAPER_WHITE, Ink

FRAMES = ("none", "square", "round", "corners")
TEXT_CONTRAST = 4.5
LEAST_TEXT_CONTRAST = 3.0
LEAST_MARK_CONTRAST = 3.0
LEAST_INK_CONTRAST = 1.3
TILE_INK_CONTRAST = 3.6
"""A stronger ink than this gets a thinner tile, so that all tiles look equally pale."""
FAINTEST_TILE = 0.07
"""The tint of a tile, in a style that needs one even when the theme has none."""
PANEL = 0.05
"""The tint of the text's colour that type may also stand on."""
SAFE_INK = 240
"""The total ink, in per cent, that a darkened colour may reach. Even newsprint takes this much."""


class Swatch(NamedTuple):
    """The ink and frame of one class of board. The board style decides how they are used."""

    ink: Ink
    frame: str = "none"
    players: tuple[Ink, Ink, Ink] | None = None
    """The inks of X, of O and of the board itself, if each side has its own."""

    @property
    def tone(self) -> Ink:
        """The ink of the board itself, as opposed to that of its marks."""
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
    """The colour of labels and captions."""
    shares: Shares
    inks: tuple[Ink, ...] = ()
    """The colours of the boards. A file may give fewer than four; `with_swatches` fills in the rest."""
    swatches: tuple[Swatch, ...] = ()
    """One for each class of the colouring, made from the inks."""
    chosen: frozenset[Ink] = frozenset()
    """The inks that the user gave, which are never changed."""
    transparent: bool = False
    """Whether the background is left unpainted. It is still the colour that tints are mixed with."""
    graded: bool = False
    """Whether the tiles carry the user's data, so that a stronger ink keeps its deeper tile."""
    frames: tuple[str, ...] = ("none",) * 4
    """The frame that the theme asks for with each ink."""

    @property
    def is_dark(self) -> bool:
        return is_dark(self.background)

    @property
    def inks_alone(self) -> bool:
        """Whether the user's inks are printed straight on unprinted material, such as a shirt, with no other colour."""
        return self.transparent and self.background in BARE_STOCK

    @property
    def reversed(self) -> Ink:
        """The colour for Xs, Os and text that stand on solid ink, which is normally the background's colour.

        If the background is a black mixed from several inks, it is black ink alone.
        """
        ground = self.background
        is_rich = ground.k == 100 and ground.screen and len(set(rgb(ground))) == 1 and not ground.recipe
        return ground._replace(c=0, m=0, y=0) if is_rich else ground

    @property
    def colours(self) -> tuple[Ink, ...]:
        """The colours from which everything on the sheet is mixed."""
        return self.background, self.text, self.quiet, *(swatch.ink for swatch in self.swatches)

    def tint(self, share: float) -> Ink:
        """Return a tint of the text's colour on the background."""
        return mix(self.background, self.text, share)

    def wash(self, ink: Ink, share: float) -> Ink:
        """Return `share` of an ink mixed into the background, for the square behind a board or for its grid lines.

        A strong ink gets less than that share, so that all boards look equally pale.
        """
        evens = self.shares.tile and not self.graded
        even = min(1, (TILE_INK_CONTRAST / contrast(ink, self.background)) ** 0.5) if evens else 1
        return mix(self.background, ink, even * share)

    def tile(self, ink: Ink) -> Ink:
        """Return the pale colour that lies under a board of this ink."""
        return self.wash(ink, max(self.shares.tile, 0 if self.inks_alone else FAINTEST_TILE))

    def strong(self, ink: Ink) -> Ink:
        """Return the ink, darkened or lightened until thin strokes of it show on the tinted square behind a board.

        They must show both on a square tinted with this ink and on one tinted with the text's colour.
        """
        return self._for_marks(ink, self.tile(ink), self.tile(self.text))

    def for_type(self, ink: Ink) -> Ink:
        """Return an ink for small text: this one, deepened until it can be read.

        If the text's colour is one of the user's own inks, return that instead.
        """
        return self.text if self.text in self.chosen else self._showing(ink, TEXT_CONTRAST, self.tint(PANEL))

    def _for_marks(self, ink: Ink, *grounds: Ink) -> Ink:
        return ink if ink in self.chosen and not self.graded else self._showing(ink, LEAST_MARK_CONTRAST, *grounds)

    def _showing(self, ink: Ink, least: float, *grounds: Ink) -> Ink:
        shades = (self.deepened(ink, step / 20) for step in range(21))
        return next((shade for shade in shades if all(contrast(shade, each) >= least for each in grounds)), self.text)

    def deepened(self, ink: Ink, share: float) -> Ink:
        """Return the ink made lighter on dark paper, or darker on light paper, by a `share` from 0 to 1.

        A spot ink is mixed only with the text's colour, so that it needs no extra printing plate.
        """
        if not share:
            return ink
        if ink.recipe or self.inks_alone or self.is_dark:
            return mix(ink, self.text if ink.recipe or self.inks_alone else PAPER_WHITE, share)
        if not ink.c and 0 < ink.m < ink.y / 2:  # with black alone, gold would turn olive
            ink = mix(ink, Ink(0, ink.y, ink.y, ink.k), share)
        return mix(ink, blackest(ink), share)

    def showing_on(self, ground: Ink, *preferred: Ink) -> Ink:
        """Return a colour for marks on `ground`: a preferred one that shows, or else the background or the text."""
        plain = (self.text, self.reversed) if self.is_dark else (self.background, self.text)
        showing = (ink for ink in (*preferred, *plain) if contrast(ink, ground) >= LEAST_MARK_CONTRAST)
        return next(showing, None) or self.clearest_on(ground)

    def clearest_on(self, ground: Ink) -> Ink:
        """Return a colour for text on `ground`: the text's or the background's, or else black or white."""
        ink = max(self.text, self.reversed, key=lambda each: contrast(each, ground))
        return ink if self.inks_alone or contrast(ink, ground) >= TEXT_CONTRAST else black_or_white(ground)

    def with_tile(self, share: float) -> "Theme":
        """Return the theme with the square behind each board tinted with at least this share of the board's ink.

        The colour of the labels is adjusted so that they can still be read on those squares.
        """
        if share <= self.shares.tile:
            return self
        deeper = self._replace(shares=self.shares._replace(tile=share))
        return deeper._replace(quiet=self._showing(self.quiet, TEXT_CONTRAST, *map(deeper.tile, self.inks)))

    def with_marks_in(self, crosses: Ink, noughts: Ink) -> "Theme":
        """Return a theme that draws every X in one ink and every O in another.

        The ink that a board had before then colours only the board itself, such as the square behind it.
        """
        grounds = [self.tile(swatch.ink) for swatch in self.swatches]
        x, o = (self._for_marks(ink, *grounds) for ink in (crosses, noughts))
        return self._replace(swatches=tuple(each._replace(players=(x, o, each.ink)) for each in self.swatches))

    def told_apart_by(self, classes: Iterable[int]) -> Literal["colours", "frames", "both"]:
        """Return whether the swatches at these indexes differ in colours, in borders ("frames"), or in both.

        The heading of the legend names that difference.
        """
        shown = [self.swatches[index] for index in classes]
        if len({swatch.frame for swatch in shown}) <= 1:
            return "colours"
        return "both" if len({swatch.ink for swatch in shown}) > 1 else "frames"


def black_or_white(against: Ink) -> Ink:
    """Return whichever of black and white shows better against a colour."""
    return max(BLACK, PAPER_WHITE, key=lambda ink: contrast(ink, against))


def blackest(ink: Ink) -> Ink:
    """Return the ink with 100% black added, within the limit on total ink.

    Darkening an ink by mixing it with this keeps its hue, whereas mixing it with plain black would turn it grey.
    """
    return within(Ink(ink.c, ink.m, ink.y, 100), max(SAFE_INK, sum(ink.cmyk)))


def faint_colours(theme: Theme) -> list[str]:
    """Return the keys (text, quiet, inks) of the theme's colours that hardly show on its background."""
    least = [("text", theme.text, LEAST_TEXT_CONTRAST), ("quiet", theme.quiet, LEAST_TEXT_CONTRAST)]
    least += [("inks", ink, LEAST_INK_CONTRAST) for ink in theme.inks]
    return list({key: None for key, ink, needed in least if contrast(ink, theme.background) < needed})
