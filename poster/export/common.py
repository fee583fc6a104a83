"""What the exporters share: their options, short numbers, and text as outlines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from poster.fonts.face import Face
from poster.typeset.colour import Profile
from poster.typeset.geometry import placed
from poster.typeset.page import Ink, Shape, Text
from poster.version import VERSION


@lru_cache(8192)  # a grid repeats its numbers
def short(value: float, digits: int = 2) -> str:
    """Format a number with at most so many decimals, in as few characters as PDF and SVG allow."""
    text = f"{value:#.{digits}f}".rstrip("0").rstrip(".")
    if not -1 < value < 1:
        return text
    return "0" if text in ("", "-0") else text.replace("0.", ".", 1)


PRODUCER = f"tictactoe-poster {VERSION}"

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""A function that takes the steps of a long job and their description, and yields the steps while it shows progress."""


def untracked(steps: Sequence[Any], description: str) -> Iterable[Any]:
    """Return the steps of a job unchanged. This stands in for a progress bar when none is wanted."""
    return steps


class ExportOptions(NamedTuple):
    """The settings that decide how pages are written to a file, as opposed to what is on them."""

    profile: Profile
    pdf_standard: str
    outline_text: bool
    dpi: int
    track: Track = untracked
    format: str = "png"
    """The format that is being written, for an exporter that writes more than one."""
    editable: bool = False
    srgb: bool = False
    """Whether a PDF is painted in the screen's colours, in sRGB, and not in printing inks."""


@lru_cache(8192)
def _glyph(face: Face, glyph: int, size: float, ink: Ink) -> Shape:
    path = placed(face.outline(glyph), 0, 0, size)
    return Shape(path, fill=ink, stroke=ink if face.embolden else None, width=face.embolden * size)


def outlines(text: Text) -> Iterator[tuple[Shape, float, float]]:
    """Yield the outline of each visible glyph of a text, with its x and y. Equal glyphs share one shape."""
    for span, glyph, x, y in text.glyphs():
        shape = _glyph(span.face, glyph, text.size, span.ink)
        if shape.path:
            yield shape, x, y


def is_ordinary(text: Text) -> bool:
    """Return whether all of a text runs from left to right, in fonts that may be embedded."""
    for line in text.lines:
        for span in line:
            if span.rtl or not span.face.embeddable:
                return False
    return True


def needs_outlines(text: Text) -> bool:
    """Return whether a text uses a font that cannot be embedded, and so must be drawn as outlines."""
    return not all(span.face.embeddable for line in text.lines for span in line)
