"""Invisible text over outlines, for right-to-left lines whose glyphs and characters do not pair off.

Viewers put such text in order by reversing what they find on the page, and each applies that differently to
ActualText and to ligatures. They all agree on one character to a code, side by side on the baseline.
"""

import re
from typing import Any

from poster.export.numbers import short
from poster.export.pdf.fonts import EmbeddedFont
from poster.export.pdf.objects import File, Stream
from poster.fonts import library
from poster.typeset.page import Span, Text

INVISIBLE = "3 Tr"


class Transcript(EmbeddedFont):
    """A font in which every character has a code of its own, and all show one glyph."""

    def __init__(self) -> None:
        super().__init__(library.load().body.face, "Transcript")
        self._glyph = self.face.shape("H")[0].id
        self._codes: dict[str, int] = {}

    def write(self, text: Text) -> str:
        out = [f"q BT {INVISIBLE} /{self.resource} {short(text.size, 3)} Tf {short(text.x)} {short(-text.y)} Td"]
        for line in text.lines:
            out += [self._word(span, word) for span in line for word in _words_from_the_left(span)]
            out.append(f"0 {short(-text.leading)} Td")
        return " ".join([*out, "ET Q"])

    def _word(self, span: Span, word: str) -> str:
        """Stretched over its ink, so that a selection shows in the right place."""
        stretch = span.face.width(word, span.rtl) / (len(word) * self.face.advance(self._glyph))
        characters = reversed(word) if span.rtl else word
        codes = "".join(self._use(self._codes.setdefault(each, len(self._codes) + 1), each) for each in characters)
        return f"{short(max(100 * stretch, 1))} Tz({codes})Tj"

    def embed(self, file: File) -> Any:
        numbering = Stream(bytes(2) + self._glyph.to_bytes(2) * len(self._codes))
        return self._embed(file, dict.fromkeys(self._codes.values(), self._glyph), numbering)


def _words_from_the_left(span: Span) -> list[str]:
    words = re.findall(" +|[^ ]+", span.text)
    return words[::-1] if span.rtl else words
