"""The one line breaker, for plain and for emphasised text. Every measure is in ems."""

import re
from collections.abc import Callable, Iterable, Iterator

from poster.fonts.characters import SOFT_HYPHEN, Language
from poster.typeset.breaks import Stretch, graphemes, syllables, unglued, words

HYPHEN = "-"
WORST_RAG = 0.2
"""The share of a line that may stay empty before the next word is hyphenated."""
SHORT_WORDS = frozenset({"en"})
"""Languages whose rag is good enough without."""
LONG_WORD = re.compile(r"[^\W\d_]{13}")
"""Only such a word is split for the rag. Shorter ones read better whole, and need no dictionary to be loaded."""

# A last line that is shorter takes a word from the line above, if that could break in so many places.
SHORT_LAST_LINE = 4
FEWEST_BREAKS = 4


class Paragraph:
    """Its words are measured once, however many measures it is tried in."""

    def __init__(self, text: str, width: Callable[[int, int], float], hyphen_width: float, language: Language) -> None:
        """`width` is that of the text between two offsets."""
        self.text, self.width, self.hyphen_width, self.language = text, width, hyphen_width, language
        self._words = self._measured(words(text))

    def lines(self, measure: float, *, even_rag: bool = True) -> list[Stretch]:
        """Lines no wider than `measure`, unless a single character is."""
        even_rag = even_rag and self.language.code not in SHORT_WORDS
        lines: list[Stretch] = []
        start, used, last = 0, 0.0, None
        for word, whole, space in self._unglued(measure) if "\xa0" in self.text else self._words:
            if used + whole <= measure:
                used, last = used + whole + space, word
                continue
            ragged = even_rag and measure - used > WORST_RAG * measure
            hyphenate = whole > measure or (ragged and bool(LONG_WORD.search(self.text, word.start, word.end)))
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
        """Each with its width, and that of the space after it."""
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
        ending = [word for word in words(self.text) if above.start < word.following <= above.following]
        if len(ending) > FEWEST_BREAKS and ending[-1].following == above.following:
            kept = ending[-2]
            if self.width(kept.following, last.end) <= measure:
                return [kept._replace(start=above.start), last._replace(start=kept.following)]
        return [above, last]
