"""Text as shapes, for formats and fonts that cannot carry a font."""

from collections.abc import Iterator
from functools import lru_cache

from poster.fonts.face import Face
from poster.typeset.geometry import placed
from poster.typeset.page import Ink, Shape, Text


@lru_cache(8192)
def _glyph(face: Face, glyph: int, size: float, ink: Ink) -> Shape:
    path = placed(face.outline(glyph), 0, 0, size)
    return Shape(path, fill=ink, stroke=ink if face.embolden else None, width=face.embolden * size)


def outlines(text: Text) -> Iterator[tuple[Shape, float, float]]:
    """Each visible glyph, and where it goes. Equal glyphs are the same shape."""
    for span, glyph, x, y in text.glyphs():
        shape = _glyph(span.face, glyph, text.size, span.ink)
        if shape.path:
            yield shape, x, y


def is_ordinary(text: Text) -> bool:
    """It runs from the left, in faces that can be embedded. Nearly all does."""
    for line in text.lines:
        for span in line:
            if span.rtl or not span.face.embeddable:
                return False
    return True


def needs_outlines(text: Text) -> bool:
    return not all(span.face.embeddable for line in text.lines for span in line)
