"""Reading a bundled theme, a theme file or a theme table."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from poster.design import reading
from poster.design.theme import FRAMES, Shares, Theme
from poster.design.themes import BUNDLED
from poster.errors import BadInput, blaming, flag, not_one_of
from poster.typeset.colour import Profile
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink

KEYS = ("extends", "description", "background", "text", "quiet", "inks", "frames", *Shares._fields)
DEEPEST_TILE = 70
"""The most ink under a board, in per cent. Marks would be lost on a deeper tile."""
TILE_ON_DARK = 1.7
"""How many times deeper a tile must be to show its hue on dark paper."""

Source = str | Path | Mapping[str, Any]
"""A bundled theme's name, a theme file, or such a file's table."""


def load_theme(source: Source, profile: Profile, preset_theme: str | None = None) -> Theme:
    """Read a theme's colours. It has no swatches yet, since those depend on the colouring.

    A preset's picture relies on the solid endings and the tiles of its own theme, so any bundled theme takes those
    too. A user's theme takes the endings unless it sets `ending`, and keeps its own tiles.
    """
    with blaming(source_name(source)):
        own: dict[str, Any] = {"extends": source} if isinstance(source, str) else _table(source)
        reading.check_keys(own, KEYS)
        base = bundled_table(_one_of("extends", own.get("extends", "classic"), "a bundled theme", BUNDLED))
        preset = bundled_table(preset_theme) if preset_theme else base
        base |= {"ending": max(base["ending"], preset["ending"])}
        # A theme that draws its own lattice or line was made for bare paper, unless it asks for tiles too.
        table = base | ({"tile": 0} if own.keys() & {"lattice", "highlight"} else {}) | own
        transparent = is_transparent(table["background"])
        inks = tuple(colour_for("inks", value, profile) for value in _list(table, "inks", 1))
        theme = Theme(
            colour_for("background", (base if transparent else table)["background"], profile),
            colour_for("text", table["text"], profile),
            colour_for("quiet", table["quiet"], profile),
            Shares(*(_share(table, key) for key in Shares._fields)),
            inks,
            chosen=frozenset(() if list(_list(table, "inks", 1)) == base["inks"] else inks),
            transparent=transparent,
            frames=tuple(_one_of("frames", frame, "a frame", FRAMES) for frame in _list(table, "frames", 4)),
        )
    if isinstance(source, str) and preset_theme not in (None, source):
        return theme.with_tile(preset["tile"] / 100 * (TILE_ON_DARK if theme.is_dark else 1))
    return theme


def source_name(source: Source) -> str:
    """Return what a message calls the theme: its file, or else the setting."""
    return str(source) if isinstance(source, Path) else flag("theme")


def _table(source: Source) -> dict[str, Any]:
    if isinstance(source, Mapping):
        return {key: value for key, value in source.items() if key != "format"}
    return reading.read_table(source if isinstance(source, Path) else BUNDLED[source])


def bundled_table(name: str) -> dict[str, Any]:
    """Return every key of a bundled theme, taking from `classic` those that its file leaves out."""
    return ({"ending": 0} if name == "classic" else bundled_table("classic")) | _table(name)


def colour_for(key: str, value: object, profile: Profile) -> Ink:
    """Parse a colour, and name `key` in the error if it is not one."""
    with blaming(key):
        return parse_colour(value, profile)


def is_transparent(value: object) -> bool:
    return str(value).strip().lower() in ("transparent", "none")


def _list(table: dict[str, Any], key: str, fewest: int) -> Sequence[Any]:
    values = table[key]
    if not isinstance(values, list | tuple) or not fewest <= len(values) <= 4:
        raise BadInput(f"{key}: give a list of {f'{fewest} to 4' if fewest < 4 else 4}, one for each group of boards.")
    return values


def _share(table: dict[str, Any], key: str) -> float:
    text, most = str(table[key]).strip(" %").removesuffix(".0"), DEEPEST_TILE if key == "tile" else 100
    if not (text.isdecimal() and len(text) <= 3 and int(text) <= most):
        raise BadInput(f"{key}: {text[:40]!r} is not allowed. Give a whole percentage from 0 to {most}.")
    return int(text) / 100


def _one_of(key: str, value: object, what: str, names: Collection[str]) -> str:
    name = str(value).strip().lower()
    if name not in names:
        with blaming(key):
            raise not_one_of(name, what, names)
    return name
