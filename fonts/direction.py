"""Orders text that mixes directions, by the Unicode bidirectional algorithm (UAX 9).

Shaping needs the text as typed, with its levels. python-bidi gives only the reordered text, and PyICU must be compiled.
Embeddings and overrides, which Unicode discourages, are set apart from their surroundings as isolates are.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeVar
from unicodedata import bidirectional, category, mirrored

from poster.fonts.characters import Language

TURNING = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
"""The classes of character without which a left-to-right paragraph stays as it is."""

Content = TypeVar("Content")


class Direction(NamedTuple):
    """The direction of a paragraph and of each of its characters."""

    rtl: bool = False
    """The paragraph starts on the right."""
    levels: bytes = b""
    """The embedding level of each character, odd where it runs from the right. Empty if all run from the left."""

    def of_line(self, start: int, end: int, hyphen: bool) -> "Direction":
        """Return the directions of the paragraph's characters from `start` to `end`, which make one line of text.

        `hyphen` says that a hyphen is added at the end of the line. It takes the direction of the last character.
        """
        levels = self.levels[start:end]
        return Direction(self.rtl, levels + levels[-1:] if hyphen else levels)


@lru_cache(1024)
def direction(text: str, language: Language) -> Direction:
    """Return whether a paragraph, and each of its characters, runs from the left or from the right.

    The paragraph takes the direction of its first letter, or that of the language if it has no letters.
    """
    if text.isascii() and not language.right_to_left:
        return Direction()
    classes = set(map(unicodedata.bidirectional, text))
    if TURNING.isdisjoint(classes) and ("L" in classes or not language.right_to_left):
        return Direction()

    if classes.isdisjoint({"L", "R", "AL"}):
        rtl = language.right_to_left
    else:
        # Sentences in any language may open with a symbol such as X or K17, so lone capitals have no say.
        from_right = language.right_to_left or language.right_to_left_words
        rtl = starts_from_the_right(re.sub("[A-Z]", " ", text) if from_right else text)
    return Direction(rtl, embedding_levels(text, rtl))


def from_left_to_right(pieces: Sequence[tuple[int, Content]]) -> list[Content]:
    """Reorder the pieces of a line of text from reading order to their order on the page, from left to right.

    Each piece comes with its embedding level. This is rule L2 of Unicode's bidirectional algorithm.
    """
    for level in range(max((own for own, _ in pieces), default=0), 0, -1):
        stretches = [(deep, list(group)) for deep, group in groupby(pieces, lambda piece: piece[0] >= level)]  # noqa: B023
        pieces = [piece for deep, stretch in stretches for piece in (reversed(stretch) if deep else stretch)]
    return [piece for _, piece in pieces]


LETTERS = {"L": "L", "R": "R", "AL": "A", "EN": "E", "AN": "N", "ES": "S", "ET": "T", "CS": "C", "NSM": "M", "": "L"}
"""One letter for each bidirectional class, so that a rule can be a regular expression. Other classes are neutral: O."""
OPENING = ("LRI", "RLI", "FSI", "LRE", "RLE", "LRO", "RLO")
CLOSING = ("PDI", "PDF")
DEEPEST_LEVEL = 120
NUMBERS_AS_RIGHT = str.maketrans("EN", "RR")
RISES = {"L": (0, 1), "R": (1, 0), "E": (2, 1), "N": (2, 1)}
"""How much a character of each class rises from an even level and from an odd one (I1, I2)."""


class _Scope(NamedTuple):
    """The characters that belong directly to the paragraph or to one isolate, and their level."""

    level: int
    overrides: bool
    offsets: list[int]


def starts_from_the_right(text: str) -> bool:
    """Return whether the first letter outside any isolate belongs to a right-to-left script (P2)."""
    depth = 0
    for kind in map(bidirectional, text):
        depth = max(0, depth + (kind in OPENING[:3]) - (kind == "PDI"))
        if not depth and kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def embedding_levels(text: str, from_right: bool) -> bytes:
    """Return the embedding level of each character of a paragraph. It is odd where text runs from the right."""
    levels = bytearray(len(text))
    for level, overrides, offsets in _scopes(text, int(from_right)):
        own, side = "".join(text[at] for at in offsets), "LR"[level % 2]
        resolved = side * len(own) if overrides else _neutrals(f" {own} ", _weak(own, side), side)[1:-1]
        for at, letter in zip(offsets, resolved, strict=True):
            levels[at] = level + RISES[letter][level % 2]
    for at, character in enumerate(text):
        if bidirectional(character) == "BN":  # a joiner stays with its letter (X9)
            levels[at] = levels[at - 1] if at else from_right
    return bytes(levels)


def _scopes(text: str, level: int) -> list[_Scope]:
    """Group a paragraph's characters by the Unicode bidirectional isolate or embedding that directly holds them.

    The first group holds those that are inside none, and has the paragraph's own embedding `level`.
    """
    scopes = [_Scope(level, False, [])]
    within = [*scopes]
    for at, kind in enumerate(map(bidirectional, text)):
        if kind in CLOSING and len(within) > 1:
            within.pop()
        if kind != "BN":
            within[-1].offsets.append(at)
        if kind in OPENING and (outer := within[-1].level) < DEEPEST_LEVEL:
            odd = starts_from_the_right(text[at + 1 :].partition("\u2069")[0]) if kind == "FSI" else kind[0] == "R"
            within.append(_Scope(outer + 1 + (outer % 2 == odd), kind[2] == "O", []))
            scopes.append(within[-1])
    return scopes


def _weak(text: str, side: str) -> str:
    """Return a letter for each character's bidirectional type, with accents and numbers resolved (rules W1 to W7).

    `side` is the surrounding direction, "L" or "R". It is added at each end of the result.
    """
    classes = side + "".join(LETTERS.get(bidirectional(each), "O") for each in text) + side
    classes = re.sub("([^M])M+", lambda run: run[1] * len(run[0]), classes)  # W1
    classes = re.sub("A[^LRA]*", lambda run: run[0].replace("E", "N"), classes).replace("A", "R")  # W2, W3
    classes = re.sub("(?<=N)C(?=N)", "N", re.sub("(?<=E)[SC](?=E)", "E", classes))  # W4
    classes = re.sub("[TE]+", lambda run: "E" * len(run[0]) if "E" in run[0] else run[0], classes)  # W5
    return re.sub("L[^LR]*", lambda run: run[0].replace("E", "L"), re.sub("[STC]", "O", classes))  # W6, W7


def _neutrals(text: str, classes: str, side: str) -> str:
    """Return `classes`, a letter for each character's bidirectional type, with each neutral one replaced by "L" or "R".

    A bracket takes the direction of its contents, and any other character that of its neighbours. Where those disagree,
    it takes `side`, the surrounding direction.
    """
    strong = classes.translate(NUMBERS_AS_RIGHT)
    for start, end in _bracket_pairs(text):  # N0
        if inside := strong[start + 1 : end].strip("O"):
            own = side if side in inside else strong[:start].rstrip("O")[-1]
            strong = f"{strong[:start]}{own}{strong[start + 1 : end]}{own}{strong[end + 1 :]}"
    strong = re.sub(r"(?<=([LR]))O+(?=\1)", lambda run: run[1] * len(run[0]), strong).replace("O", side)  # N1, N2
    return "".join(settled if own == "O" else own for own, settled in zip(classes, strong, strict=True))


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    """Return the offsets of each matching pair of brackets in a text (Unicode's BD16).

    A closing bracket matches an opening one if its code point is higher by one or two, as with () and [].
    """
    pairs, opened = [], []
    for at, character in enumerate(text):
        if mirrored(character) and category(character) == "Ps":
            opened.append(at)
        elif mirrored(character) and category(character) == "Pe":
            for depth in reversed(range(len(opened))):
                if ord(character) - ord(text[opened[depth]]) in (1, 2):
                    pairs.append((opened[depth], at))
                    del opened[depth:]
                    break
    return sorted(pairs)
