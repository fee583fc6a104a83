"""Loading a design's output profile and colours, and warning of colours that will not do."""

from collections.abc import Mapping
from functools import lru_cache

from poster.design import palette, reading
from poster.design.colouring import Answers, colouring_of
from poster.design.settings import Design
from poster.design.theme import Theme, faint_colours
from poster.design.theme_files import colour_for, is_transparent, load_theme, source_name
from poster.errors import BadInput, Message, blaming, flag, joined
from poster.game.colourings import COLOURINGS
from poster.typeset.colour import Profile, fogra39, parse_profile
from poster.typeset.page import Ink
from poster.typeset.plates import require_distinct_names

MOST_MEGABYTES = 100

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
    """Return the design's theme, with the colours that it gives and a swatch for each class; and any warnings."""
    typed = design.inks.values() if isinstance(design.inks, Mapping) else design.inks or ()
    inks = tuple(colour_for(flag("inks"), each, profile) for each in typed)
    theme = _with_swatches(design, _recoloured(design, profile), inks, profile)
    require_distinct_names(plate for ink in (*theme.colours, *theme.inks, *inks) for plate, _ in ink.recipe)
    # Nobody knows what a transparent poster will be seen on.
    if theme.transparent or not (faint := faint_colours(theme)):
        return theme, []
    if design.press:
        raise BadInput(_too_faint(design, theme, faint))
    return theme, [_too_faint(design, theme, faint)]


def _recoloured(design: Design, profile: Profile) -> Theme:
    """Return the design's theme on the background, and with the text colour, that the design gives."""
    theme, background = load_theme(design.theme, profile), None
    if design.background:
        theme = theme._replace(transparent=is_transparent(design.background))
        background = None if theme.transparent else colour_for(flag("background"), design.background, profile)
    text = colour_for(flag("text-colour"), design.text_colour, profile) if design.text_colour else None
    theme = palette.recoloured(theme, background, text) if background or text else theme
    return theme._replace(chosen=frozenset(theme.inks if theme.chosen else ()))


def _with_swatches(design: Design, theme: Theme, inks: tuple[Ink, ...], profile: Profile) -> Theme:
    """Return the theme with the given inks, if there are any, and a swatch for each class of the design's colouring."""
    coloured = "colour-by" not in design.traits.ignores
    answers = design.colour_by if coloured and isinstance(design.colour_by, Answers) else None
    colouring = colouring_of(design) if coloured else COLOURINGS["flags"]
    if inks and not colouring.scale:
        theme = theme._replace(inks=inks if answers else inks[:4], chosen=frozenset(inks))
    if colouring.scale:
        theme = palette.with_scale(theme, inks)
    elif answers and not answers.in_four_inks:
        theme = palette.with_classes(theme, len(answers.names), profile)
    else:
        as_written = len(theme.inks) == 4 and not (inks or design.background)
        solid = coloured and not answers and design.board_style == "solid"
        theme = palette.with_swatches(theme, colouring, solid=solid, as_written=as_written)
    return palette.with_no_value(theme) if answers and None in answers.values else theme


def _too_faint(design: Design, theme: Theme, faint: list[str]) -> Message:
    """Return the message for colours that hardly show. It names the flags, or the theme if no flag gave a colour."""
    if not (design.background or design.text_colour or design.inks):
        template = (
            "{source}: {faint} would hardly show on the background. "
            'Change them too; for a dark background, start with extends = "midnight".'
        )
        return Message(template, source=source_name(design.theme), faint=" and ".join(faint))
    flags = joined(" and ", dict.fromkeys(flag("inks" if key == "inks" else "text-colour") for key in faint))
    template = "{flags} would hardly show on the background. Go {shade}, or choose another `--background`."
    return Message(template, flags=flags, shade="lighter" if theme.is_dark else "darker")
