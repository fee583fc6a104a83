"""Facts about characters and languages that do not depend on the font."""

import re
import unicodedata
from typing import NamedTuple

SOFT_HYPHEN = "\u00ad"
STEERING = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]")
"""Matches the invisible characters that control how lines break and are ordered. They are removed before drawing."""
JOINING = re.compile("[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
"""Matches the invisible characters that control shaping, such as joiners. A font needs no glyph for them."""
FILLERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Characters that Unicode classes as letters or symbols, but that are drawn blank."""
BEYOND_ALPHABETS = re.compile(
    "[^\x00-\u02ff\u0370-\u0482\u048a-\u058f\u1e00-\u1fff\u2010-\u2027\u202f-\u205e\u2070-\u20cf\u2100-\u2bff]"
)
"""All but the Latin, Greek, Cyrillic and Armenian letters, with their punctuation and symbols. Those read from the
left, put spaces between words, and can be set one character at a time."""
SHAPED_SCRIPTS = range(0x0590, 0x1D00)
"""The code points of the scripts that need complex shaping, from Hebrew and Arabic to those of South-East Asia."""
BLOCK = 128
DOTTED_CIRCLE = "\u25cc"


class Language(NamedTuple):
    """What shaping needs to know about the language of a text."""

    tag: str = "en"
    """The BCP 47 tag, such as pt-BR."""
    right_to_left: bool = False
    right_to_left_words: bool = False
    """True for labels in a right-to-left language. They run from the left unless they hold words of that language."""

    @property
    def code(self) -> str:
        """Return the bare language code, without script or region: pt for pt-BR."""
        return self.tag.lower().partition("-")[0]


ENGLISH = Language()


def is_alphabetic(text: str) -> bool:
    """Return whether a text is all in left-to-right alphabets that can be set one character at a time."""
    return text.isascii() or not BEYOND_ALPHABETS.search(text)


def is_invisible(character: str) -> bool:
    return bool(STEERING.match(character) or JOINING.match(character))


def is_blank(text: str) -> bool:
    """Return whether a text has nothing to read: only spaces, invisible characters and accents without a letter."""
    return all(
        unicodedata.category(each)[0] in "ZM" or each in FILLERS or each.isspace() or is_invisible(each)
        for each in text
    )


def clusters(text: str) -> list[str]:
    """Split a text into characters with their combining marks and joiners, which must come from one face."""
    found: list[str] = []
    for character in text:
        if found and (unicodedata.category(character)[0] == "M" or JOINING.match(character)):
            found[-1] += character
        else:
            found.append(character)
    return found


def shaper_needs(characters: frozenset[str]) -> set[int]:
    """Return every code point that a shaper may look up in order to set these characters.

    A shaper splits vowels into parts, not always as Unicode does, so a complex script brings its whole block. It also
    joins letters to their accents, and draws a dotted circle under a mark that has no letter.
    """
    points = set(map(ord, characters))
    for start in {point - point % BLOCK for point in points if point in SHAPED_SCRIPTS}:
        points.update(range(start, start + BLOCK))
    if marks := [each for each in characters if unicodedata.category(each)[0] == "M"]:
        letters = {DOTTED_CIRCLE, *unicodedata.normalize("NFD", "".join(characters))}
        for _ in range(2):  # Vietnamese has two accents on a letter
            letters |= {unicodedata.normalize("NFC", letter + mark)[0] for letter in letters for mark in marks}
        points.update(map(ord, letters))
    return points
