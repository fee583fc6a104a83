"""Breaking text into lines, between words and within them. Every measure is in ems."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from poster.fonts.characters import SOFT_HYPHEN, Language, is_alphabetic

BETWEEN_WORDS = re.compile(r"(?<= )(?<!^[«‹] )(?<!\W[«‹] )(?! |[!?:;»›%]+(?!\w))|(?<=\w—)(?=\w)")
"""Where a line of alphabetic text may break. It must not break at the space that French sets by punctuation."""
NOT_GLUE = re.compile("[^\xa0]+")
JOINT = re.compile(r"(?<=\w\w[-‐–/_])(?=\w\w)")
LONG_WORD = re.compile(r"[^\W\d_]{6,}")
PHRASE = r"(?<!\S)[\u3040-\u30ff\u4e00-\u9fff]{2,8}(?!\S)"
"""A few kana or ideographs between spaces."""
WORD_JOINER = "\u2060"
ADDRESS = re.compile(r"://|@|\w\.\w")
FEWEST_LETTERS = 3
"""The fewest letters on either side of a hyphen."""
VIRAMA = 9
"""The combining class of the marks that bind a consonant to the next."""


class Stretch(NamedTuple):
    """A stretch of a paragraph that is not split."""

    start: int
    end: int
    following: int
    """Where the next stretch starts, after any spaces."""
    hyphen: bool = False
    """Whether a line that ends here needs a hyphen."""


@lru_cache(512)
def words(text: str) -> tuple[Stretch, ...]:
    """Split text wherever a line may break, by Unicode's rules (UAX 14), which include those for Japanese."""
    if is_alphabetic(text):
        cuts = [found.start() for found in BETWEEN_WORDS.finditer(text)]
    else:
        from uniseg.linebreak import line_break_boundaries

        cuts = [cut for cut in line_break_boundaries(text) if text[cut - 1] != SOFT_HYPHEN]
    edges = sorted({0, *cuts, len(text)})
    return tuple(Stretch(start, start + len(text[start:end].rstrip(" ")), end) for start, end in pairwise(edges))


def in_phrases(headline: str) -> str:
    """Join the characters of short Japanese or Chinese phrases, so that a headline breaks only at its spaces."""
    if " " not in headline or is_alphabetic(headline):
        return headline
    return re.sub(PHRASE, lambda phrase: WORD_JOINER.join(phrase[0]), headline)


def unglued(text: str, word: Stretch) -> list[Stretch]:
    """Cut a word that fits no line at its no-break spaces. Some editors write every space as one of those."""
    parts = list(NOT_GLUE.finditer(text, word.start, word.end))
    starts = [word.start, *(part.start() for part in parts[1:])]
    ends = [*(part.end() for part in parts[:-1]), word.end]
    return list(map(Stretch, starts, ends, [*starts[1:], word.following]))


def syllables(text: str, word: Stretch, language: Language | None) -> list[Stretch]:
    """Cut a word at its soft hyphens. If it has none and a language is given, cut it at hyphens and syllables."""
    letters = text[word.start : word.end]
    cuts = {found.end(): True for found in re.finditer(f"{SOFT_HYPHEN}+(?=.)", letters)}
    if language and not cuts:
        cuts = {found.start(): False for found in JOINT.finditer(letters)}
        if not ADDRESS.search(letters):
            for found in LONG_WORD.finditer(letters):
                cuts |= {found.start() + at: is_alphabetic(found[0]) for at in _hyphenation(found[0], language.tag)}
    return _cut(word, cuts)


def graphemes(text: str, stretch: Stretch) -> list[Stretch]:
    """Cut a stretch of text into what a reader takes for single characters (UAX 29)."""
    letters = text[stretch.start : stretch.end]
    if is_alphabetic(letters):
        spelled = letters.isalpha() and not ADDRESS.search(text, text.rfind(" ", 0, stretch.start) + 1, stretch.end)
        return _cut(stretch, dict.fromkeys(range(1, len(letters)), spelled))
    return _cut(stretch, dict.fromkeys(_grapheme_starts(letters), False))


def _cut(stretch: Stretch, cuts: dict[int, bool]) -> list[Stretch]:
    """Split a stretch at the offsets in `cuts`, each of which says whether a line that ends there needs a hyphen."""
    stretches, start = [], stretch.start
    for offset, hyphen in sorted(cuts.items()):
        end = stretch.start + offset
        stretches.append(Stretch(start, end, end, hyphen))
        start = end
    return [*stretches, stretch._replace(start=start)]


@lru_cache(512)
def _grapheme_starts(text: str) -> tuple[int, ...]:
    from uniseg.graphemecluster import grapheme_clusters

    starts = list(accumulate(map(len, grapheme_clusters(text))))[:-1]
    return tuple(at for at in starts if unicodedata.combining(text[at - 1]) != VIRAMA)


def _hyphenation(word: str, tag: str) -> list[int]:
    import pyphen

    dictionary = pyphen.language_fallback("en-US" if tag == "en" else tag)
    if not dictionary:
        return []
    points = pyphen.Pyphen(lang=dictionary, left=FEWEST_LETTERS, right=FEWEST_LETTERS).positions(word)
    return [int(point) for point in points if not point.data]  # the others would respell the word


HYPHEN = "-"
WORST_RAG = 0.2
"""The share of a line that may stay empty before the next word is hyphenated."""
SHORT_WORDS = frozenset({"en"})
"""The languages whose lines are even enough without hyphenation."""
VERY_LONG_WORD = re.compile(r"[^\W\d_]{13}")
"""Only such a word is split for the rag. Shorter ones read better whole, and need no dictionary to be loaded."""

# A last line that is shorter takes a word from the line above, if that could break in so many places.
SHORT_LAST_LINE = 4
FEWEST_BREAKS = 4


class Paragraph:
    """A text that can be broken into lines of any width. Its words are measured only once."""

    def __init__(self, text: str, width: Callable[[int, int], float], hyphen_width: float, language: Language) -> None:
        """Measure a text's words. `width` gives the width of the text between two offsets."""
        self.text, self.width, self.hyphen_width, self.language = text, width, hyphen_width, language
        self._words = self._measured(words(text))

    def lines(self, measure: float, *, even_rag: bool = True) -> list[Stretch]:
        """Break the text into lines no wider than `measure`, unless a single character is wider."""
        even_rag = even_rag and self.language.code not in SHORT_WORDS
        lines: list[Stretch] = []
        start, used, last = 0, 0.0, None
        for word, whole, space in self._unglued(measure) if "\xa0" in self.text else self._words:
            if used + whole <= measure:
                used, last = used + whole + space, word
                continue
            ragged = even_rag and measure - used > WORST_RAG * measure
            hyphenate = whole > measure or (ragged and bool(VERY_LONG_WORD.search(self.text, word.start, word.end)))
            for stretch, own in self._split(word, measure, hyphenate):
                if last and used + own + (self.hyphen_width if stretch.hyphen else 0) > measure:
                    lines.append(Stretch(start, *last[1:]))
                    start, used = stretch.start, 0.0
                used, last = used + own + self.width(stretch.end, stretch.following), stretch
        if last:
            lines.append(Stretch(start, *last[1:]))
        if len(lines) > 1 and used < SHORT_LAST_LINE:
            lines[-2:] = self._accompanied(lines[-2], lines[-1], measure)
        return [line for line in lines if line.end > line.start]

    def _measured(self, stretches: Iterable[Stretch]) -> list[tuple[Stretch, float, float]]:
        """Return each stretch with its width, and the width of the space after it."""
        return [(each, self.width(each.start, each.end), self.width(each.end, each.following)) for each in stretches]

    def _unglued(self, measure: float) -> Iterator[tuple[Stretch, float, float]]:
        for word, whole, space in self._words:
            yield from self._measured(unglued(self.text, word)) if whole > measure else [(word, whole, space)]

    def _split(self, word: Stretch, measure: float, hyphenate: bool) -> list[tuple[Stretch, float]]:
        if not hyphenate and SOFT_HYPHEN not in self.text:
            return [(word, self.width(word.start, word.end))]
        stretches: list[Stretch] = []
        for stretch in syllables(self.text, word, self.language if hyphenate else None):
            needed = self.width(stretch.start, stretch.end) + (self.hyphen_width if stretch.hyphen else 0)
            stretches += graphemes(self.text, stretch) if needed > measure else [stretch]
        return [(stretch, self.width(stretch.start, stretch.end)) for stretch in stretches]

    def _accompanied(self, above: Stretch, last: Stretch, measure: float) -> list[Stretch]:
        """Move a word down from the line `above` to a very short `last` line, if it fits. Return both lines."""
        ending = [word for word in words(self.text) if above.start < word.following <= above.following]
        if len(ending) > FEWEST_BREAKS and ending[-1].following == above.following:
            kept = ending[-2]
            if self.width(kept.following, last.end) <= measure:
                return [kept._replace(start=above.start), last._replace(start=kept.following)]
        return [above, last]
