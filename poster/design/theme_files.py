"""Reading a theme, with the colours that a design gives in place of its own."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from poster.design import reading
from poster.design.palette import CLASSES, OUTCOMES, Palette, recoloured, shaded, told_apart
from poster.design.theme import FRAMES, Shares, Swatch, Theme
from poster.design.themes import BUNDLED
from poster.errors import BadInput, blaming, flag, not_one_of
from poster.game.colourings import COLOURINGS, DRAWN, O_WINS, X_WINS, Colouring
from poster.typeset.colour import Profile
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink
from poster.typeset.plates import require_distinct_names

KEYS = ("extends", "description", "background", "text", "quiet", "inks", "frames", *Shares._fields)
DEEPEST_TILE = 70
"""In per cent. Marks would be lost on a deeper one."""

Source = str | Path | Mapping[str, Any]
"""A bundled theme's name, a theme file, or such a file's table."""


class Recolouring(NamedTuple):
    """The colours that a design gives over its theme's, as they were typed."""

    background: str | None = None
    text: str | None = None
    inks: Sequence[str] | None = None


UNCHANGED = Recolouring()


def load_theme(
    theme: Source, profile: Profile, changes: Recolouring = UNCHANGED, colouring: Colouring = COLOURINGS["flags"]
) -> Theme:
    with blaming(source_name(theme)):
        own = _table(theme)
        reading.check_keys(own, KEYS)
        base = bundled_table(_one_of("extends", own.get("extends", "classic"), "a bundled theme", BUNDLED))
        # A theme that draws its own lattice or line was made for bare paper, unless it asks for tiles too.
        table = base | ({"tile": 0} if own.keys() & {"lattice", "highlight"} else {}) | own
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
    return Theme(background, text, quiet, shares, inks, swatches, chosen, transparent)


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


def bundled_table(name: str) -> dict[str, Any]:
    """With every key, though its file need name only what differs from classic."""
    return ({"ending": 0} if name == "classic" else bundled_table("classic")) | _table(name)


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


def _changed(palette: Palette, changes: Recolouring, profile: Profile) -> Palette:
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
