"""Themes: the colours of a poster, read from TOML."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from poster.design import reading
from poster.design.palette import CLASSES, Palette, recoloured, told_apart
from poster.design.themes import BUNDLED
from poster.errors import BadInput, blaming, flag, not_one_of
from poster.game.colourings import DRAWN, O_WINS, X_WINS
from poster.typeset.colour import Profile, contrast, is_dark, mix
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink
from poster.typeset.plates import require_distinct_names

FRAMES = ("none", "square", "round", "corners")
KEYS = ("extends", "description", "background", "text", "quiet", "inks", "frames", "tile", "lattice", "highlight")
LEAST_TEXT_CONTRAST = 3.0
LEAST_INK_CONTRAST = 1.3
TILE_INK_CONTRAST = 3.6
"""A stronger ink than this gets a thinner tile, so that all tiles look equally pale."""

# A winning line in solid black would outshout the other inks, and the numerals.
HARSH_CONTRAST = 12
SOFTEST_LINE = 0.8

DEEPEST_TILE = 70
"""In per cent. Marks would be lost on a deeper one."""

Source = str | Path | Mapping[str, Any]
"""A bundled theme's name, a theme file, or such a file's table."""


class Swatch(NamedTuple):
    """How one class of board looks."""

    ink: Ink
    lattice: Ink
    highlight: Ink
    frame: str = "none"
    tile: Ink | None = None
    """Under the whole board."""
    lit: Ink | None = None
    """For a mark on the highlight, where its own ink would not show."""
    marks: tuple[Ink, Ink] | None = None
    """For X and O, where each has an ink of its own."""

    def mark_ink(self, mark: str) -> Ink:
        if not self.marks:
            return self.ink
        cross, nought = self.marks
        return nought if mark == "O" else cross


class Shares(NamedTuple):
    """How much of a board's ink each of its parts takes, from 0 to 1."""

    tile: float
    lattice: float
    highlight: float

    def swatch(self, background: Ink, ink: Ink, frame: str = "none") -> Swatch:
        strength = contrast(ink, background)
        softened = SOFTEST_LINE if self.tile and strength > HARSH_CONTRAST else 1
        highlight = mix(background, ink, softened * self.highlight)
        lit = background if contrast(background, highlight) > contrast(ink, highlight) else None
        swatch = Swatch(ink, mix(background, ink, self.lattice), highlight, frame, lit=lit)
        if not self.tile:
            return swatch
        even = min(1, (TILE_INK_CONTRAST / strength) ** 0.5)
        tile, lattice = (mix(background, ink, even * share) for share in (self.tile, self.lattice))
        return swatch._replace(tile=tile, lattice=lattice)


class Theme(NamedTuple):
    description: str
    background: Ink
    text: Ink
    quiet: Ink
    swatches: tuple[Swatch, ...]
    shares: Shares
    transparent: bool = False
    """The background is not painted. It is still the colour that tints are mixed with."""

    @property
    def is_dark(self) -> bool:
        return is_dark(self.background)

    def tint(self, share: float) -> Ink:
        return mix(self.background, self.text, share)

    def swatch(self, ink: Ink) -> Swatch:
        return self.shares.swatch(self.background, ink)

    def by_player(self) -> "Theme":
        """Plain boards, on which X and O each have an ink. A class then only colours the line and the hints."""
        plain, marks = self.swatch(self.swatches[DRAWN].ink), (self.swatches[X_WINS].ink, self.swatches[O_WINS].ink)
        swatches = tuple(
            plain._replace(ink=each.ink, highlight=each.highlight, lit=each.lit, marks=marks) for each in self.swatches
        )
        return self._replace(swatches=swatches)

    def told_apart_by(self, classes: Iterable[int] = CLASSES) -> Literal["colours", "frames", "both"]:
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
    least += [("inks", swatch.ink, LEAST_INK_CONTRAST) for swatch in theme.swatches]
    return list({key: None for key, ink, needed in least if contrast(ink, theme.background) < needed})


def load_theme(
    theme: Source, profile: Profile, changes: Changes = UNCHANGED, classes: Sequence[int] = CLASSES
) -> Theme:
    """`classes` are those that the poster uses, which must not look alike."""
    with blaming(source_name(theme)):
        own = _table(theme)
        reading.check_keys(own, KEYS)
        base = _table(_one_of("extends", own.get("extends", "classic"), "a bundled theme", BUNDLED))
        # A theme that draws its own lattice or line was made for bare paper, unless it asks for tiles too.
        table = base | ({"tile": 0} if own.keys() & {"lattice", "highlight"} else {}) | own
        palette = _palette(table, base, profile)
        shares = Shares(*(_share(table, key) for key in Shares._fields))
    if changes != UNCHANGED:
        palette = _changed(palette, changes, profile)
    if changes.inks or changes.background or len(palette.inks) < len(CLASSES):
        palette = told_apart(palette, classes)
    background, text, quiet, inks, frames, transparent = palette
    require_distinct_names(plate for ink in (background, text, quiet, *inks) for plate, _ in ink.recipe)
    swatches = tuple(shares.swatch(background, ink, frame) for ink, frame in zip(inks, frames, strict=True))
    return Theme(str(table["description"]), background, text, quiet, swatches, shares, transparent)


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
