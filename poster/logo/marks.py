"""Flat artwork as a list of opaque marks, which is all that PDF/X-1a can hold."""

from collections.abc import Sequence
from typing import NamedTuple

from poster.typeset.geometry import Path

SVG = "http://www.w3.org/2000/svg"
PROOF_SIDE = 800
"""Pixels, along the longer side of the small picture by which a logo and its marks are judged."""

Colour = tuple[int, int, int]
Paint = tuple[tuple[Colour, float], ...]
"""Colours that lie one over another on the ground, each with its opacity."""


class Mark(NamedTuple):
    """A fill, or with a width a stroke. Its lengths are in the units of the artwork's page."""

    path: Path
    paint: Paint
    clips: tuple[Path, ...]
    even_odd: bool = False
    width: float = 0
    cap: str = "butt"
    join: str = "miter"


def as_hex(colour: Sequence[int]) -> str:
    return f"#{bytes(colour[:3]).hex()}"
