"""The output profile and the colours that a design names."""

from collections.abc import Mapping
from functools import lru_cache

from poster.design import reading
from poster.design.colouring import Answers
from poster.design.notations import MOST_INKS
from poster.design.palette import alike
from poster.design.settings import Design
from poster.design.theme import Theme, faint_colours
from poster.design.theme_files import UNCHANGED, Recolouring, load_theme, source_name
from poster.errors import BadInput, Message, blaming, flag, joined
from poster.game.colourings import COLOURINGS
from poster.typeset.colour import Profile, fogra39, mix, parse_profile
from poster.typeset.colour_names import parse_colour
from poster.typeset.plates import require_distinct_names

MOST_MEGABYTES = 100
PALEST_TINT = 0.3

_profile = lru_cache(4)(parse_profile)


def load_profile(design: Design) -> Profile:
    profile = fogra39()
    if design.icc:
        with blaming(str(design.icc)):
            profile = _profile(reading.read(design.icc, MOST_MEGABYTES))
            if design.pdf_standard == "x1a" and profile.data[8] > 2:
                template = "PDF/X-1a cannot hold an ICC version {version} profile. Use `--pdf-standard x4`."
                raise BadInput(Message(template, version=profile.data[8]))
    return profile._replace(ink_limit=design.ink_limit) if design.ink_limit else profile


def load_colours(design: Design, profile: Profile) -> tuple[Theme, list[str]]:
    inks = tuple(design.inks.values()) if isinstance(design.inks, Mapping) else design.inks
    changes = Recolouring(design.background, design.text_colour, inks)
    if "colour-by" in design.traits.ignores:
        theme = load_theme(design.theme, profile, changes._replace(inks=inks and inks[:MOST_INKS]))
    elif isinstance(design.colour_by, Answers):
        theme = _for_answers(design, design.colour_by, profile, changes)
    else:
        colouring = COLOURINGS[str(design.colour_by)]
        theme = load_theme(design.theme, profile, changes, colouring)
        if design.board_style == "solid" and colouring.name not in ("verdict", "player"):
            theme = _in_tints(theme, sorted(kind for kind, _ in colouring.classes))
    is_bundled = isinstance(design.theme, str) and changes == UNCHANGED
    # Nobody knows what a transparent poster will be seen on.
    if is_bundled or theme.transparent or not (faint := faint_colours(theme)):
        return theme, []
    problem = _about_the_file(design, faint) if changes == UNCHANGED else _about_the_flags(theme, faint)
    if design.press:
        raise BadInput(problem)
    return theme, [problem]


def _about_the_file(design: Design, faint: list[str]) -> Message:
    template = (
        "{source}: {faint} would hardly show on the background. "
        'Change them too; for a dark background, start with extends = "midnight".'
    )
    return Message(template, source=source_name(design.theme), faint=" and ".join(faint))


def _about_the_flags(theme: Theme, faint: list[str]) -> Message:
    flags = joined(" and ", dict.fromkeys(flag("inks" if key == "inks" else "text-colour") for key in faint))
    template = "{flags} would hardly show on the background. Go {shade}, or choose another `--background`."
    return Message(template, flags=flags, shade="lighter" if theme.is_dark else "darker")


def _in_tints(theme: Theme, classes: list[int]) -> Theme:
    """Classes that share an ink each take a tint of it, since a frame is lost beside a solid board."""
    swatches = list(theme.swatches)
    for kind in classes:
        ink = theme.swatches[kind].ink
        twins = [other for other in classes if alike(theme.swatches[other].ink, ink)]
        if rank := twins.index(kind):
            share = 1 - (1 - PALEST_TINT) * rank / (len(twins) - 1)
            swatches[kind] = swatches[kind]._replace(ink=mix(theme.background, ink, share))
    return theme._replace(swatches=tuple(swatches))


def _for_answers(design: Design, answers: Answers, profile: Profile, changes: Recolouring) -> Theme:
    from poster.design import own_inks

    theme = load_theme(design.theme, profile, changes if answers.in_four_inks else changes._replace(inks=None))
    with blaming(flag("inks")):
        inks = [parse_colour(typed, profile) for typed in changes.inks or ()]
        require_distinct_names(plate for ink in (theme.background, theme.text, *inks) for plate, _ in ink.recipe)
    count = len(answers.names)
    if answers.colouring.scale:
        theme = own_inks.with_scale(theme, inks)
    elif inks and not answers.in_four_inks:
        theme = own_inks.with_classes(theme._replace(inks=tuple(inks), chosen=frozenset(inks)), inks, count)
    elif not answers.in_four_inks:
        theme = own_inks.with_classes(theme, own_inks.for_many_classes(theme, profile), count)
    return own_inks.with_neutral(theme) if None in answers.values else theme
