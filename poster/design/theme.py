"""Themes: the colours of a poster, read from TOML."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from poster.design import reading
from poster.design.palette import (
    CLASSES,
    OUTCOMES,
    PANEL,
    TEXT_CONTRAST,
    Palette,
    black_or_white,
    deepened,
    recoloured,
    shaded,
    told_apart,
)
from poster.design.themes import BUNDLED
from poster.errors import BadInput, blaming, flag, not_one_of
from poster.game.colourings import COLOURINGS, DRAWN, O_WINS, X_WINS, Colouring
from poster.typeset.colour import Profile, contrast, is_dark, mix
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink
from poster.typeset.plates import require_distinct_names

FRAMES = ("none", "square", "round", "corners")
KEYS = (
    "extends",
    "description",
    "background",
    "text",
    "quiet",
    "inks",
    "frames",
    "tile",
    "lattice",
    "highlight",
    "ending",
)
LEAST_TEXT_CONTRAST = 3.0
LEAST_INK_CONTRAST = 1.3
TILE_INK_CONTRAST = 3.6
"""A stronger ink than this gets a thinner tile, so that all tiles look equally pale."""
LEAST_MARK_CONTRAST = 3.0
FAINTEST_TILE = 0.07
"""For a style that needs one even on a theme that has none."""
DEEPEST_TILE = 70
"""In per cent. Marks would be lost on a deeper one."""

Source = str | Path | Mapping[str, Any]
"""A bundled theme's name, a theme file, or such a file's table."""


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
    description: str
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

    def told_apart_by(self, classes: Iterable[int]) -> Literal["colours", "frames", "both"]:
        """What differs among these classes, for a legend to name."""
        shown = [self.swatches[index] for index in classes]
        if len({swatch.frame for swatch in shown}) <= 1:
            return "colours"
        return "both" if len({swatch.ink for swatch in shown}) > 1 else "frames"


class Changes(NamedTuple):
    """The colours that a design gives over its theme's, as they were typed."""

    background: str | None = None
    text: str | None = None
    inks: Sequence[str] | None = None


UNCHANGED = Changes()


def faint_colours(theme: Theme) -> list[str]:
    """The keys of the colours that hardly show on the background."""
    least = [("text", theme.text, LEAST_TEXT_CONTRAST), ("quiet", theme.quiet, LEAST_TEXT_CONTRAST)]
    least += [("inks", ink, LEAST_INK_CONTRAST) for ink in theme.inks]
    return list({key: None for key, ink, needed in least if contrast(ink, theme.background) < needed})


def load_theme(
    theme: Source, profile: Profile, changes: Changes = UNCHANGED, colouring: Colouring = COLOURINGS["flags"]
) -> Theme:
    with blaming(source_name(theme)):
        own = _table(theme)
        reading.check_keys(own, KEYS)
        base = _table(_one_of("extends", own.get("extends", "classic"), "a bundled theme", BUNDLED))
        # A theme that draws its own lattice or line was made for bare paper, unless it asks for tiles too.
        table = {"ending": 0} | base | ({"tile": 0} if own.keys() & {"lattice", "highlight"} else {}) | own
        palette = _palette(table, base, profile)
        shares = Shares(*(_share(table, key) for key in Shares._fields))
    if changes != UNCHANGED:
        palette = _changed(palette, changes, profile)
    if changes.inks or changes.background or len(palette.inks) < len(CLASSES):
        palette = told_apart(palette, OUTCOMES if colouring.by_side else CLASSES)
    background, text, quiet, inks, _, transparent = palette
    require_distinct_names(plate for ink in (background, text, quiet, *inks) for plate, _ in ink.recipe)
    chosen = frozenset(
        inks if changes.inks or (not isinstance(theme, str) and list(_list(table, "inks", 1)) != base["inks"]) else ()
    )
    swatches = _swatches(palette, colouring)
    return Theme(str(table["description"]), background, text, quiet, shares, inks, swatches, chosen, transparent)


def _swatches(palette: Palette, colouring: Colouring) -> tuple[Swatch, ...]:
    inks = palette.inks
    if colouring.name == "player":  # a class then only colours the winning line and the hints
        return tuple(Swatch(ink, players=(inks[X_WINS], inks[O_WINS], inks[DRAWN])) for ink in inks)
    shades = zip(shaded(palette, colouring.shades), colouring.shades, strict=True)
    return tuple(Swatch(ink, palette.frames[shade.ink]) for ink, shade in shades)


def source_name(theme: Source) -> str:
    return str(theme) if isinstance(theme, Path) else flag("theme")


def _table(theme: Source) -> dict[str, Any]:
    if isinstance(theme, Mapping):
        return {key: value for key, value in theme.items() if key != "format"}
    return reading.read_table(theme if isinstance(theme, Path) else BUNDLED[theme])


def _colour(key: str, value: object, profile: Profile) -> Ink:
    with blaming(key):
        return parse_colour(value, profile)


def _is_transparent(value: object) -> bool:
    return str(value).strip().lower() in ("transparent", "none")


def _palette(table: dict[str, Any], base: dict[str, Any], profile: Profile) -> Palette:
    transparent = _is_transparent(table["background"])
    return Palette(
        _colour("background", base["background"] if transparent else table["background"], profile),
        _colour("text", table["text"], profile),
        _colour("quiet", table["quiet"], profile),
        tuple(_colour("inks", value, profile) for value in _list(table, "inks", 1)),
        tuple(_one_of("frames", frame, "a frame", FRAMES) for frame in _list(table, "frames", len(CLASSES))),
        transparent,
    )


def _changed(palette: Palette, changes: Changes, profile: Profile) -> Palette:
    background = text = None
    if changes.background:
        palette = palette._replace(transparent=_is_transparent(changes.background))
        if not palette.transparent:
            background = _colour(flag("background"), changes.background, profile)
    if changes.text:
        text = _colour(flag("text-colour"), changes.text, profile)
    if background or text:
        palette = recoloured(palette, background, text)
    if changes.inks:
        palette = palette._replace(inks=tuple(_colour(flag("inks"), value, profile) for value in changes.inks))
    return palette


def _list(table: dict[str, Any], key: str, fewest: int) -> Sequence[Any]:
    values, most = table[key], len(CLASSES)
    if not isinstance(values, list | tuple) or not fewest <= len(values) <= most:
        count = f"{fewest} to {most}" if fewest < most else most
        raise BadInput(f"{key}: give a list of {count}, for the classes of board.")
    return values


def _share(table: dict[str, Any], key: str) -> float:
    text, most = str(table[key]).strip(" %").removesuffix(".0"), DEEPEST_TILE if key == "tile" else 100
    if not (text.isdecimal() and len(text) <= 3 and int(text) <= most):
        raise BadInput(f"{key}: {text[:40]!r} will not do. Give a whole percentage from 0 to {most}.")
    return int(text) / 100


def _one_of(key: str, value: object, what: str, names: Collection[str]) -> str:
    name = str(value).strip().lower()
    if name not in names:
        with blaming(key):
            raise not_one_of(name, what, names)
    return name
