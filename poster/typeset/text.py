"""Setting text: lines, paragraphs and headlines, from real font metrics."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor, log
from typing import NamedTuple

from poster.fonts.characters import SOFT_HYPHEN, is_blank
from poster.fonts.direction import Direction, direction
from poster.fonts.font import Font, Run, ordered_runs, width_of
from poster.typeset.geometry import Box
from poster.typeset.page import Ink, Span, Text
from poster.typeset.wrapping import HYPHEN, Paragraph, in_phrases, words

LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
NEW_LINE = re.compile("[\n\u2028\u2029]")
LONGEST_WHOLE_WORD = 28
"""A headline splits a word that is wider than this many ems, rather than become tiny."""
SHRINK = 0.97
NARROW = 0.95
MOST_STEPS = 400


class Line(str):
    """A wrapped line that keeps the direction it had in its paragraph, some of which runs from the right."""

    direction: Direction


class SetLine(NamedTuple):
    runs: tuple[Run, ...]
    flush_right: bool


class Style(NamedTuple):
    """A font, a size and an ink, with which text is measured and set."""

    font: Font
    size: float
    ink: Ink

    def width(self, text: str) -> float:
        return self.font.width(text) * self.size

    @property
    def cap_height(self) -> float:
        return self.font.face.cap_height * self.size

    def within(self, width: float, *texts: str) -> "Style":
        """Return the style, made smaller if one of the texts would be wider than `width`."""
        widest = max(map(self.width, texts), default=0)
        return self._replace(size=self.size * width / widest) if widest > width else self

    def spans(self, text: str) -> tuple[Span, ...]:
        """Return a text as spans of one face each, ordered from left to right."""
        return self.line(text, 0, 0).lines[0]

    def line(self, text: str, x: float, y: float, align: float = LEFT, role: str = "") -> Text:
        """Set one line of text with its baseline at `y`. With `align` 0 it starts at `x`, and with 1 it ends there."""
        font, size, ink = self
        lines, ems = _one_line(font, text, ink)
        if type(text) is Line:
            lines = (_inked(self._runs(text), ink),)
        width = ems * size
        return tuple.__new__(Text, (x - align * width, y, size, lines, width, 0, role))  # `Text(…)` is slower

    def wrap(self, text: str, width: float) -> list[str]:
        return list(wrap(text, self.font, width / self.size))

    def wrap_evenly(self, text: str, width: float) -> Sequence[str]:
        """Wrap a short text into lines of about equal length, as suits a caption."""
        flat = NEW_LINE.sub(" ", text)
        longest_word = max((self.font.width(flat[word.start : word.end]) for word in words(flat)), default=0)
        return _evened(text, self.font, self.wrap(text, width), width / self.size, longest_word)

    def lines(self, lines: Sequence[str], x: float, y: float, leading: float, width: float) -> list[Text]:
        """Set the wrapped lines of a paragraph. They are flush right if it, or the language, reads from the right."""
        language = self.font.language
        directions = [line.direction if isinstance(line, Line) else direction(line, language) for line in lines]
        rows = [
            SetLine(self._runs(line), own.rtl or language.right_to_left)
            for line, own in zip(lines, directions, strict=True)
        ]
        return self.place(rows, x, y, leading, width)

    def place(self, rows: Sequence[SetLine], x: float, y: float, leading: float, width: float) -> list[Text]:
        """Return text items that draw wrapped lines in this style, `leading` apart, with the first baseline at `y`.

        Each line starts at `x` or, if it is flush right, ends at `x + width`.
        """
        spans = tuple([_inked(row.runs, self.ink) for row in rows])
        widths = [width_of(row.runs) * self.size for row in rows]
        if rows and not any(row.flush_right or any(run.rtl for run in row.runs) for row in rows):
            return [Text(x, y, self.size, spans, max(widths), leading)]
        return [
            Text(x + width - own if row.flush_right else x, y + index * leading, self.size, (line,), own)
            for index, (row, line, own) in enumerate(zip(rows, spans, widths, strict=True))
        ]

    def _runs(self, text: str) -> tuple[Run, ...]:
        if isinstance(text, Line):
            return ordered_runs(self.font, text, text.direction.levels)
        return self.font.runs(text)


def _inked(runs: Sequence[Run], ink: Ink) -> tuple[Span, ...]:
    return tuple([Span(face, part, ink, rtl) for face, part, rtl in runs])


@lru_cache(8192)
def _one_line(font: Font, text: str, ink: Ink) -> tuple[tuple[tuple[Span, ...]], float]:
    """Return a text's spans as one line, and its width in ems."""
    spans = (Span(font.face, text, ink),) if font.is_one_run(text) else _inked(font.runs(text), ink)
    return (spans,), font.width(text)


@lru_cache(1024)  # the notes come back to the same measures as their pieces grow
def wrap(text: str, font: Font, measure: float, *, even_rag: bool = True) -> Sequence[str]:
    """Break text into lines no wider than `measure` ems. An empty line between two others is kept."""
    lines: list[str] = []
    for part in NEW_LINE.split(text):
        lines += [line for line in _wrap(part, font, measure, even_rag) if not is_blank(line)] or [""]
    written = [at for at, line in enumerate(lines) if line]
    return lines[written[0] : written[-1] + 1] if written else []


@lru_cache(512)
def _paragraph(text: str, font: Font) -> Paragraph:
    """Return a paragraph with its words measured. It is cached, since the notes try it in many columns."""
    return Paragraph(text, lambda start, end: font.width(text[start:end]), font.width(HYPHEN), font.language)


def _wrap(text: str, font: Font, measure: float, even_rag: bool) -> list[str]:
    whole = direction(text, font.language)
    lines = []
    for start, end, _, hyphen in _paragraph(text, font).lines(measure, even_rag=even_rag):
        line = text[start:end] + HYPHEN if hyphen else text[start:end]
        if whole.levels:
            line = Line(line)
            line.direction = whole.of_line(start, end, hyphen)
        lines.append(line)
    return lines


def break_entries(widths: Sequence[float], space: float, measure: float) -> list[int]:
    """Wrap entries of these widths, `space` apart, into lines `measure` wide. Return each line's first index."""
    starts, used = [0], -space
    for index, width in enumerate(widths):
        used += space + width
        if used > measure and index:
            starts.append(index)
            used = width
    return starts


def sizes_down(largest: float, smallest_printable: float = 0, step: float = SHRINK) -> Iterator[float]:
    """Yield the sizes of type to try until something fits, from `largest` downwards.

    If `smallest_printable` is given, it is one of the steps, so that no search just misses it.
    """
    base = smallest_printable or largest
    first = floor(log(largest / base, step)) + 1
    yield largest
    yield from (base * step**power for power in range(first, first + MOST_STEPS))


def headline(text: str, style: Style, box: Box, leading: float) -> tuple[list[Text], float]:
    """Set text in the largest size, up to the style's, that fits a box. Return its lines and their height.

    Blank text, or a box with no room, gives no lines.
    """
    text = in_phrases(text)
    font, flat = style.font, NEW_LINE.sub(" ", text)
    rise, fall = (0, 0) if is_blank(text) else font.reach(flat)
    if min(rise + fall, box.width, box.height, style.size) <= 0:
        return [], 0
    leading = max(leading, rise + fall + 0.02)
    whole_words = [part[word.start : word.end] for part in NEW_LINE.split(text) for word in words(part)]
    unbroken = [part for word in whole_words for part in word.replace(SOFT_HYPHEN, f"{HYPHEN}\n").split("\n")]
    widest = min(max(0.1, *map(font.width, unbroken)), LONGEST_WHOLE_WORD)
    for size in sizes_down(min(style.size, box.width / widest * 0.999)):
        lines = wrap(text, font, box.width / size, even_rag=False)
        height = (rise + fall + (len(lines) - 1) * leading) * size
        if height <= box.height:
            break
    else:
        return [], 0
    lines = _evened(text, font, lines, box.width / size, max(map(font.width, whole_words)))
    sized = style._replace(size=size).within(box.width, *lines)
    return sized.lines(lines, box.x, box.y + rise * size, leading * size, box.width), height


def _evened(text: str, font: Font, lines: Sequence[str], measure: float, narrowest: float) -> Sequence[str]:
    """Rewrap text into the same number of lines, of more even length."""
    measure = min(measure, max(map(font.width, lines), default=0))  # no wider measure changes them
    for _ in range(MOST_STEPS if len(lines) > 1 else 0):
        measure *= NARROW
        if measure <= narrowest or len(narrower := wrap(text, font, measure, even_rag=False)) != len(lines):
            break
        lines = narrower
    return lines
