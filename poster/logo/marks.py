"""The types that the readers of logos share."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from poster.typeset.geometry import Path

SVG = "http://www.w3.org/2000/svg"
GZIP = b"\x1f\x8b"
PREVIEW_SIDE = 800
"""The longer side, in pixels, of the small picture that is used to judge a logo and its traced marks."""

Size = tuple[int, int]
"""A width and height in pixels."""
Extent = tuple[float, float]
"""The width and height of a logo's page, in its own units."""
Colour = tuple[int, int, int]
Paint = tuple[tuple[Colour, float], ...]
"""Colours that are layered over the background, bottom first, each with its opacity."""


class Mark(NamedTuple):
    """One filled path of a logo, or a stroked path if `width` is set. Lengths are in the units of the logo's page."""

    path: Path
    paint: Paint
    clips: tuple[Path, ...]
    even_odd: bool = False
    width: float = 0
    cap: str = "butt"
    join: str = "miter"


class Reading(NamedTuple):
    """What `svg.read` or `pdf.read` found in a logo's file."""

    source: Any
    """What the same module's `render` needs to draw the logo at any size."""
    extent: Extent
    png: bytes
    """A small picture of the logo."""
    png_side: int
    marks: Sequence[Mark] = ()
    """Empty unless the logo can be drawn as vectors."""
    is_pixels: bool = False
    """Whether the file holds only images. `extent` is then in their pixels, and nothing is gained by drawing more."""


def as_hex(colour: Sequence[int]) -> str:
    return f"#{bytes(colour[:3]).hex()}"
