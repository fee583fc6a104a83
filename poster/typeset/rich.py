"""Paragraphs with bold and italic words. They are wrapped and placed with the same two calls as plain ones."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from poster.fonts.characters import is_blank
from poster.fonts.direction import Direction, direction
from poster.fonts.font import Font, ordered_runs
from poster.fonts.library import Fonts
from poster.typeset.page import Ink, Text
from poster.typeset.text import NEW_LINE, SetLine, Style
from poster.typeset.wrapping import HYPHEN, Paragraph


class RichLine(NamedTuple):
    parts: tuple[tuple[Font, str], ...]
    """In the order of reading."""
    direction: Direction

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.parts)


class RichStyle(NamedTuple):
    fonts: Fonts
    size: float
    ink: Ink
    heading: bool = False
    """All is bold, and what is upright is in the headings' font."""

    def font(self, bold: bool, italic: bool) -> Font:
        if italic:
            return self.fonts.bold_italic if bold or self.heading else self.fonts.italic
        if self.heading:
            return self.fonts.heading
        return self.fonts.bold if bold else self.fonts.body

    def wrap(self, runs: Sequence[tuple[str, bool, bool]], width: float) -> list[RichLine]:
        """Each run is its text, whether it is bold and whether it is italic."""
        fonts = [font for text, bold, italic in runs for font in [self.font(bold, italic)] * len(text)]
        lines, start = [], 0
        for text in NEW_LINE.split("".join(text for text, _, _ in runs)):
            lines += self._wrap(text, fonts[start : start + len(text)], width / self.size)
            start += len(text) + 1
        return [line for line in lines if not is_blank(line.text)]

    def lines(self, lines: Sequence[RichLine], x: float, y: float, leading: float, width: float) -> list[Text]:
        from_right = self.fonts.language.right_to_left
        rows = [SetLine(ordered_runs(parts, own.levels), own.rtl or from_right) for parts, own in lines]
        return Style(self.fonts.body, self.size, self.ink).place(rows, x, y, leading, width)

    def _wrap(self, text: str, fonts: Sequence[Font], measure: float) -> list[RichLine]:
        """`fonts` has one for each character."""

        def parts(start: int, end: int) -> list[tuple[Font, str]]:
            found = []
            for font, same in groupby(fonts[start:end]):
                length = len(list(same))
                found.append((font, text[start : start + length]))
                start += length
            return found

        def width(start: int, end: int) -> float:
            return sum([font.width(part) for font, part in parts(start, end)])

        language = self.fonts.language
        hyphen_width = max((font.width(HYPHEN) for font in set(fonts)), default=0)
        whole = direction(text, language)
        lines = []
        for start, end, _, hyphen in Paragraph(text, width, hyphen_width, language).lines(measure):
            *most, (font, last) = parts(start, end)
            ending = font, last + HYPHEN if hyphen else last
            lines.append(RichLine((*most, ending), whole.of_line(start, end, hyphen)))
        return lines
