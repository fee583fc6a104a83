"""Loads and checks the files that a design names, before any heavy work starts."""

from typing import TYPE_CHECKING, NamedTuple

from poster.design.inks import load_colours, load_profile
from poster.design.language import load_words
from poster.design.passages import Passage, plain_essay
from poster.design.settings import Design
from poster.design.theme import Theme
from poster.design.typefaces import load_fonts
from poster.errors import BadInput, Message, blaming, flag
from poster.fonts.library import Fonts
from poster.typeset.colour import Profile
from poster.words.language import Words

if TYPE_CHECKING:
    from poster.logo.placing import Logo


class Assets(NamedTuple):
    """Everything that was loaded for a design, with the warnings that arose."""

    theme: Theme
    fonts: Fonts
    words: Words
    profile: Profile
    essay: tuple[Passage, ...]
    """The user's own essay. Empty if the bundled one is used."""
    logo: "Logo | None"
    warnings: list[str]


def _load_essay(design: Design) -> tuple[Passage, ...]:
    if design.essay_file:
        from poster.design.essay import read_essay

        with blaming(setting="essay-file"):
            return read_essay(design.essay_file)
    with blaming(flag("essay")):
        return plain_essay(design.essay or "")


def _check_colour_space(design: Design, theme: Theme) -> None:
    """Raise `BadInput` if a design asks for sRGB output along with a spot ink or PDF/X-1a, which need printing inks."""
    has_spots = any(ink.recipe for ink in (*theme.colours, *theme.inks))
    if design.colour_space == "rgb" and (has_spots or design.pdf_standard == "x1a"):
        rival = "a spot ink" if has_spots else flag("pdf-standard", "x1a")
        template = "`--colour-space rgb` cannot go with {rival}, which needs printing inks. Leave one of them out."
        raise BadInput(Message(template, rival=rival), "colour-space")


def load_assets(design: Design) -> Assets:
    """Load a design's profile, language, essay, fonts, theme and logo. Raise `BadInput` if any cannot be used."""
    with blaming(setting="icc"):
        profile = load_profile(design)
    with blaming(setting="language"):
        words = load_words(design.language)
    essay = _load_essay(design) if not design.hides("essay") else ()
    fonts, warnings = load_fonts(design, words, essay)
    with blaming(setting="theme"):
        theme, about_colours = load_colours(design, profile)
    _check_colour_space(design, theme)
    warnings = [*warnings, *about_colours]
    logo = None
    if design.logo and design.shows("logo"):
        from poster.logo.placing import load_logo

        with blaming(setting="logo"):
            logo = load_logo(design.logo, profile, theme.background, theme.colours)
    return Assets(theme, fonts, words, profile, essay, logo, warnings)
