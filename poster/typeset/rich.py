"""Paragraphs with emphasised words. They are wrapped and placed with the same two calls as plain ones."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from poster.fonts.characters import is_blank
from poster.fonts.direction import Direction, direction
from poster.fonts.font import Font, Run, ordered_parts, width_of
from poster.fonts.library import Fonts
from poster.typeset.geometry import line
from poster.typeset.page import Ink, Item, Shape
from poster.typeset.preflight import THINNEST_FRAGILE_LINE
from poster.typeset.text import NEW_LINE, SetLine, Style
from poster.typeset.wrapping import HYPHEN, Paragraph

SMALL_SHARE = 0.7
"""The size of raised and lowered text."""

# In ems.
RISE = 0.35
FALL = 0.15
STRIKE_HEIGHT = 0.29
STRIKE_WEIGHT = 0.07


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    raised: bool = False
    lowered: bool = False

    @property
    def beyond_font(self) -> "Emphasis":
        return self._replace(bold=False, italic=False)


PLAIN = Emphasis()


class Phrase(NamedTuple):
    text: str
    """A new line in it is a break that the writer asked for."""
    emphasis: Emphasis = PLAIN


class RichLine(NamedTuple):
    phrases: tuple[Phrase, ...]
    """The line's phrases, in the order of reading."""
    direction: Direction

    @property
    def text(self) -> str:
        return "".join(phrase.text for phrase in self.phrases)


class RichStyle(NamedTuple):
    fonts: Fonts
    size: float
    ink: Ink
    heading: bool = False
    """Whether the text is a heading. It is then all bold, and its upright parts are in the headings' font."""
    smallest: float = 0
    """Raised and lowered text shrinks no further than to this size."""

    def wrap(self, phrases: Sequence[Phrase], width: float) -> list[RichLine]:
        paragraphs = _paragraphs(tuple(phrases), self.fonts, self.heading, self._small_share)
        return [line for each in paragraphs for line in each.lines(width / self.size) if not is_blank(line.text)]

    def lines(self, lines: Sequence[RichLine], x: float, y: float, leading: float, width: float) -> list[Item]:
        ordered = [self._ordered(each) for each in lines]
        flush_right = [each.direction.rtl or self.fonts.language.right_to_left for each in lines]
        if all(emphasis == PLAIN for runs in ordered for emphasis, _ in runs):
            rows = [SetLine(tuple(run for _, run in runs), own) for runs, own in zip(ordered, flush_right, strict=True)]
            return [*Style(self.fonts.body, self.size, self.ink).place(rows, x, y, leading, width)]
        items: list[Item] = []
        for row, runs in enumerate(ordered):
            used = sum(width_of([run]) * self._size_of(emphasis) for emphasis, run in runs)
            items += self._stretches(runs, x + width - used if flush_right[row] else x, y + row * leading)
        return items

    @property
    def _small_share(self) -> float:
        return min(1, max(SMALL_SHARE, self.smallest / self.size))

    def _size_of(self, emphasis: Emphasis) -> float:
        return self.size * self._small_share if emphasis.raised or emphasis.lowered else self.size

    def _ordered(self, rich: RichLine) -> list[tuple[Emphasis, Run]]:
        """Return a line's pieces of text from left to right, each with any emphasis other than bold or italic."""
        parts = [(font_of(self.fonts, emphasis, self.heading), text) for text, emphasis in rich.phrases]
        return [(rich.phrases[at].emphasis.beyond_font, run) for at, run in ordered_parts(parts, rich.direction.levels)]

    def _stretches(self, runs: Sequence[tuple[Emphasis, Run]], x: float, y: float) -> Iterator[Item]:
        """Draw one line, as a separate text for each stretch that is raised, lowered or struck through."""
        for emphasis, like in groupby(runs, lambda pair: pair[0]):
            size, baseline = self._size_of(emphasis), y + (FALL * emphasis.lowered - RISE * emphasis.raised) * self.size
            row = SetLine(tuple(run for _, run in like), flush_right=False)
            (text,) = Style(self.fonts.body, size, self.ink).place([row], x, baseline, 0, 0)
            yield text
            if emphasis.struck:
                middle, weight = baseline - STRIKE_HEIGHT * size, max(STRIKE_WEIGHT * size, THINNEST_FRAGILE_LINE)
                yield Shape(line((x, middle), (x + text.width, middle)), stroke=self.ink, width=weight)
            x += text.width


def font_of(fonts: Fonts, emphasis: Emphasis, heading: bool) -> Font:
    if emphasis.italic:
        return fonts.bold_italic if emphasis.bold or heading else fonts.italic
    if heading:
        return fonts.heading
    return fonts.bold if emphasis.bold else fonts.body


class _RichParagraph:
    def __init__(self, text: str, emphases: Sequence[Emphasis], fonts: Fonts, heading: bool, small: float) -> None:
        """Measure a paragraph's words, so that it can be wrapped. `emphases` gives the style of each character.

        `heading` selects a heading's fonts, and `small` is the size of superscripts and subscripts, in ems.
        """
        self.text, self.emphases, self.direction = text, emphases, direction(text, fonts.language)
        kinds = {
            each: (font_of(fonts, each, heading), small if each.raised or each.lowered else 1) for each in set(emphases)
        }

        def width(start: int, end: int) -> float:
            return sum([kinds[each][0].width(part) * kinds[each][1] for part, each in self._phrases(start, end)])

        hyphen_width = max((font.width(HYPHEN) for font, _ in kinds.values()), default=0)
        self._measured = Paragraph(text, width, hyphen_width, fonts.language)

    def lines(self, measure: float) -> Iterator[RichLine]:
        for start, end, _, hyphen in self._measured.lines(measure):
            *most, last = self._phrases(start, end)
            ending = last._replace(text=last.text + HYPHEN) if hyphen else last
            yield RichLine((*most, ending), self.direction.of_line(start, end, hyphen))

    def _phrases(self, start: int, end: int) -> Iterator[Phrase]:
        for emphasis, like in groupby(self.emphases[start:end]):
            length = len(list(like))
            yield Phrase(self.text[start : start + length], emphasis)
            start += length


@lru_cache(512)
def _paragraphs(phrases: tuple[Phrase, ...], fonts: Fonts, heading: bool, small: float) -> list[_RichParagraph]:
    """Split styled text at its explicit line breaks, and return each part as a paragraph that is ready to wrap.

    `heading` selects a heading's fonts, and `small` is the size of superscripts and subscripts, in ems.
    """
    emphases = [emphasis for text, emphasis in phrases for _ in text]
    paragraphs, start = [], 0
    for text in NEW_LINE.split("".join(text for text, _ in phrases)):
        paragraphs.append(_RichParagraph(text, emphases[start : start + len(text)], fonts, heading, small))
        start += len(text) + 1
    return paragraphs
