"""The order of text that mixes directions, by the Unicode bidirectional algorithm (UAX 9)."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeVar

from poster.fonts.characters import Language

TURNING = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
"""The classes of character without which a left-to-right paragraph stays as it is."""

Content = TypeVar("Content")


class Direction(NamedTuple):
    rtl: bool = False
    """The paragraph starts on the right."""
    levels: bytes = b""
    """One for each character, odd where it runs from the right. Empty if all run from the left."""

    def of_line(self, start: int, end: int, hyphen: bool) -> "Direction":
        levels = self.levels[start:end]
        return Direction(self.rtl, levels + levels[-1:] if hyphen else levels)


@lru_cache(1024)
def direction(text: str, language: Language) -> Direction:
    """A paragraph follows its first strong character, or else its language."""
    if text.isascii() and not language.right_to_left:
        return Direction()
    classes = set(map(unicodedata.bidirectional, text))
    if TURNING.isdisjoint(classes) and ("L" in classes or not language.right_to_left):
        return Direction()

    from poster.fonts.levels import embedding_levels, starts_from_the_right

    if classes.isdisjoint({"L", "R", "AL"}):
        rtl = language.right_to_left
    else:
        # Sentences in any language may open with a symbol such as X or K17, so lone capitals have no say.
        from_right = language.right_to_left or language.right_to_left_words
        rtl = starts_from_the_right(re.sub("[A-Z]", " ", text) if from_right else text)
    return Direction(rtl, embedding_levels(text, rtl))


def from_left_to_right(pieces: Sequence[tuple[int, Content]]) -> list[Content]:
    """Pieces of a line, each with its level, from the order of reading into the order on the page (rule L2)."""
    for level in range(max((own for own, _ in pieces), default=0), 0, -1):
        pieces = _turned(pieces, level)
    return [piece for _, piece in pieces]


def _turned(pieces: Sequence[tuple[int, Content]], level: int) -> list[tuple[int, Content]]:
    """Each stretch at this level or deeper, reversed."""
    stretches = [(deep, list(group)) for deep, group in groupby(pieces, lambda piece: piece[0] >= level)]
    return [piece for deep, stretch in stretches for piece in (reversed(stretch) if deep else stretch)]
