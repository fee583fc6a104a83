"""Loads a design's output profile, theme and colours, and warns of colours that will not do."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import Any, cast

from poster.design import palette, presets, reading
from poster.design.colouring import Answers, colouring_of
from poster.design.settings import Design
from poster.design.theme import FRAMES, LEAST_INK_CONTRAST, LEAST_MARK_CONTRAST, Shares, Swatch, Theme, faint_colours
from poster.design.themes import BUNDLED
from poster.errors import BadInput, Message, blaming, flag, joined, not_one_of
from poster.game.colourings import COLOURINGS, STEPS, Colouring
from poster.typeset.colour import (
    COLOUR_BLIND,
    Profile,
    contrast,
    difference,
    enriched,
    fogra39,
    on_screen,
    parse_profile,
    percentages,
    proofed,
    require_distinct_names,
)
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import BARE_STOCK, BLACK, PAPER_WHITE, Ink

MOST_MEGABYTES = 100
VISIBLE_SHIFT = 12
"""A colour that prints this different from its look on screen gets a warning."""

_profile = lru_cache(4)(parse_profile)


def load_profile(design: Design) -> Profile:
    """Return the CMYK profile that the design prints with, and its ink limit."""
    profile = fogra39()
    if design.icc:
        with blaming(str(design.icc)):
            profile = _profile(reading.read(design.icc, MOST_MEGABYTES))
            if design.pdf_standard == "x1a" and profile.data[8] > 2:
                template = "PDF/X-1a cannot hold an ICC version {version} profile. Use `--pdf-standard x4`."
                raise BadInput(Message(template, version=profile.data[8]))
    return profile._replace(ink_limit=design.ink_limit) if design.ink_limit else profile


def load_colours(design: Design, profile: Profile) -> tuple[Theme, list[str]]:
    """Return the design's theme, ready to draw with, and any warnings about its colours.

    The design's own colour settings are applied, and each group of boards that shares a colour gets its `Swatch`.
    """
    typed = design.inks.values() if isinstance(design.inks, Mapping) else design.inks or ()
    inks = tuple(colour_for(flag("inks"), each, profile) for each in typed)
    theme = _recoloured(design, profile)
    if theme.transparent and inks:
        theme, inks = _on_bare_stock(design, theme, inks, profile)
    coloured = "colour-by" not in design.traits.ignores
    colouring = colouring_of(design) if coloured else COLOURINGS["flags"]
    theme = _with_swatches(design, theme, colouring, inks if coloured else inks[:4], profile)
    require_distinct_names(plate for ink in (*theme.colours, *theme.inks, *inks) for plate, _ in ink.recipe)
    warnings = _confusable(design, theme, colouring)
    # Nobody knows what a transparent poster will be seen on.
    if theme.transparent or not (faint := faint_colours(theme)):
        return theme, warnings
    if design.press:
        raise BadInput(_too_faint(design, theme, faint))
    return theme, [_too_faint(design, theme, faint), *warnings]


def _recoloured(design: Design, profile: Profile) -> Theme:
    """Load the design's theme, and apply the design's own background and text colour to it."""
    preset_theme = presets.settings(design.preset).get("theme") if design.preset else None
    theme, background = load_theme(design.theme, profile, preset_theme), None
    if design.background:
        theme = theme._replace(transparent=is_transparent(design.background))
        background = None if theme.transparent else colour_for(flag("background"), design.background, profile)
    text = colour_for(flag("text-colour"), design.text_colour, profile) if design.text_colour else None
    theme = palette.recoloured(theme, background, text) if background or text else theme
    return theme._replace(
        # Tints are mixed with the background, so a transparent one must bring no colour of the theme's.
        background=(BLACK if theme.is_dark else PAPER_WHITE)
        if theme.transparent
        else enriched(theme.background, profile),
        chosen=frozenset(theme.inks if theme.chosen else ()),
    )


def _on_bare_stock(
    design: Design, theme: Theme, inks: Sequence[Ink], profile: Profile
) -> tuple[Theme, tuple[Ink, ...]]:
    """Return the theme and inks adapted for printing in those inks alone, on unprinted material such as a shirt.

    Boards then have no tinted square behind them. The material is taken to be dark if an ink would not show on white,
    or if the theme is dark and the inks suit that.
    """
    # As a process colour, white is the absence of ink. To be printed it needs a plate.
    white = colour_for("", "White=0/0/0/0" if design.colour_space == "cmyk" else "white", profile)
    *inks, text = (ink if ink.coverage else white for ink in (*inks, theme.text))
    given = [*inks, text] if design.text_colour else inks
    light, dark = (min(contrast(ink, stock) for ink in given) for stock in BARE_STOCK)
    stock = BARE_STOCK[light < LEAST_INK_CONTRAST or (theme.is_dark and dark >= LEAST_MARK_CONTRAST)]
    text = text if design.text_colour else max(inks, key=lambda ink: contrast(ink, stock))
    return theme._replace(background=stock, text=text, quiet=text, shares=theme.shares._replace(tile=0)), tuple(inks)


def _with_swatches(
    design: Design, theme: Theme, colouring: Colouring, inks: tuple[Ink, ...], profile: Profile
) -> Theme:
    """Return the theme with the given inks, if any, and a `Swatch` for each group of boards that `colouring` makes."""
    answers = None if colouring.name else cast(Answers, design.colour_by)
    if inks:
        theme = theme._replace(inks=inks, chosen=frozenset(inks))
    if colouring.scale:
        theme = palette.with_scale(theme, inks)
    elif answers and not answers.in_four_inks:
        theme = palette.with_classes(theme, len(answers.names), profile)
    else:
        as_written = len(theme.inks) == 4 and not (inks or design.background)
        solid = design.board_style in ("solid", "leaves") and not answers and "colour-by" not in design.traits.ignores
        theme = palette.with_swatches(theme, colouring, solid=solid, as_written=as_written)
    if answers and design.board_style == "blocks":
        theme = theme._replace(graded=True, shares=theme.shares._replace(ending=0))
    return palette.with_no_value(theme) if answers and None in answers.values else theme


def _too_faint(design: Design, theme: Theme, faint: list[str]) -> Message:
    """Return the message which says that the theme's colours named in `faint` would hardly show on the background.

    It blames the colour flags, or the theme if no flag gave a colour.
    """
    if not (design.background or design.text_colour or design.inks):
        template = (
            "{source}: {faint} would hardly show on the background. "
            'Change them too; for a dark background, start with extends = "midnight".'
        )
        return Message(template, source=source_name(design.theme), faint=" and ".join(faint))
    flags = joined(" and ", dict.fromkeys(flag("inks" if key == "inks" else "text-colour") for key in faint))
    template = "{flags} would hardly show on the background. Choose a {shade} colour, or another `--background`."
    return Message(template, flags=flags, shade="lighter" if theme.is_dark else "darker")


def _confusable(design: Design, theme: Theme, colouring: Colouring) -> list[str]:
    """Return a warning if two colours in the poster's legend were chosen by the user and are hard to tell apart."""
    kinds = (0, STEPS - 1) if colouring.scale else [kind for kind, _ in colouring.classes]
    key = [] if colouring.name == "player" else [theme.swatches[kind] for kind in kinds]  # X and O differ in shape
    # An ink that was too like another may have given way to a tint of itself.
    given = dict.fromkeys(theme.inks[colouring.shades[kind].ink] for kind in kinds if key and colouring.name)
    key += [Swatch(ink) for ink in given if all(ink != swatch.ink for swatch in key)]
    for one, other in combinations((swatch for swatch in key if swatch.ink in theme.chosen), 2):
        if palette.alike(one.ink, other.ink) and (one.ink != other.ink or one.frame == other.frame):
            problem = "are hard to tell apart"
        elif one.frame == other.frame and difference(one.ink, other.ink, COLOUR_BLIND) < palette.LEAST_DIFFERENCE:
            problem = "look alike with red–green colour blindness"
        else:
            continue
        template = "{source}: {first} and {second} {problem}. Make one of them lighter or darker."
        source = flag("inks") if design.inks else source_name(design.theme)
        return [Message(template, source=source, first=_written(one.ink), second=_written(other.ink), problem=problem)]
    return []


def out_of_gamut(theme: Theme, profile: Profile) -> list[str]:
    """Return a warning that names each given screen colour that will look very different in CMYK."""
    given = [theme.text, *sorted(theme.chosen, key=on_screen)] + [theme.background] * (not theme.transparent)
    printed = {ink: proofed(ink, profile) for ink in given if ink.screen and not ink.recipe}
    shifts = [
        f"{ink.screen} prints as {to.screen}" for ink, to in printed.items() if difference(ink, to) > VISIBLE_SHIFT
    ]
    template = (
        "CMYK cannot match these screen colours: {shifts}. "
        "Choose duller ones or spot inks, or give `--colour-space rgb` if the printer takes RGB."
    )
    return [Message(template, shifts="; ".join(shifts))] if shifts else []


def _written(ink: Ink) -> str:
    """Return the ink as a user would write it."""
    return ink.spot.name if ink.spot else ink.screen or percentages(ink.cmyk)


KEYS = ("extends", "description", "background", "text", "quiet", "inks", "frames", *Shares._fields)
DEEPEST_TILE = 70
"""The most ink under a board, in per cent. Marks would be lost on a deeper tile."""
TILE_ON_DARK = 1.7
"""How many times deeper a tile must be to show its hue on dark paper."""

Source = str | Path | Mapping[str, Any]
"""A bundled theme's name, a theme file, or such a file's table."""


def load_theme(source: Source, profile: Profile, preset_theme: str | None = None) -> Theme:
    """Read a bundled theme or a theme file. It has no swatches yet, since those depend on how boards are coloured.

    `preset_theme` names the theme of the design's preset. A preset relies on how strongly that theme fills finished
    games (`ending`) and the square behind each board (`tile`), so any bundled theme is made at least as strong in both.
    A user's theme takes only `ending`, and only if it does not set that itself.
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
