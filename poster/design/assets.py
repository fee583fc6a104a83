"""The files that a design names, loaded and checked before any heavy work."""

from typing import TYPE_CHECKING, NamedTuple

from poster.design.inks import load_colours, load_profile
from poster.design.language import load_words
from poster.design.passages import Passage
from poster.design.settings import Design
from poster.design.theme import Theme
from poster.design.typefaces import check_essay, load_fonts
from poster.errors import concerning
from poster.fonts.library import Fonts
from poster.typeset.colour import Profile
from poster.words.language import Words

if TYPE_CHECKING:
    from poster.design.logo import Logo


class Assets(NamedTuple):
    theme: Theme
    fonts: Fonts
    words: Words
    profile: Profile
    essay: tuple[Passage, ...]
    """Of the essay file."""
    logo: "Logo | None"
    warnings: list[str]


def load_assets(design: Design) -> Assets:
    with concerning("icc"):
        profile = load_profile(design)
    with concerning("language"):
        words = load_words(design.language)
    fonts, warnings = load_fonts(design, words)
    with concerning("theme"):
        theme, about_colours = load_colours(design, profile)
    essay: tuple[Passage, ...] = ()
    if design.essay_file and design.shows("essay"):
        from poster.design.essay import read_essay

        with concerning("essay-file"):
            essay = read_essay(design.essay_file)
    warnings = [*warnings, *about_colours, *check_essay(essay, fonts, design)]
    logo = None
    if design.logo and design.shows("logo"):
        from poster.design.logo import load_logo

        with concerning("logo"):
            logo = load_logo(design.logo, profile, theme.background, profile.ink_limit)
    return Assets(theme, fonts, words, profile, essay, logo, warnings)
