"""Whether a logo shows on its ground."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from PIL import Image

from poster.typeset.colour import contrast, is_dark, rgb
from poster.typeset.page import Ink

SAMPLE_SIDE = 128
LEAST_CONTRAST_ON_DARK = 1.5
LEAST_CONTRAST_ON_LIGHT = 1.25
OTHER_HUE = 80
"""On a light ground, a colour that differs by so many levels in one channel shows without contrast, as yellow does."""
LARGE_PART = 0.2
"""Of all the outlines."""
MOSTLY = 0.6
"""A piece that shows this share of its area can spare a pale edge."""
BACKDROP = 0.9
"""A piece with this share of its outline lost, and something to see within, is a backdrop."""

Point = tuple[int, int]


def is_largely_lost(picture: Image.Image, ground: Ink) -> bool:
    """Judged by the outline of each separate piece, since the ground's colour inside a piece shows as a hole."""
    sample = picture.copy()
    sample.thumbnail((SAMPLE_SIDE, SAMPLE_SIDE), Image.Resampling.NEAREST, None)
    seen = Image.alpha_composite(Image.new("RGBA", sample.size, tuple(rgb(ground))), sample)
    alpha = sample.getchannel("A")

    @cache
    def shows(colour: tuple[int, ...]) -> bool:
        apart = max(abs(a - b) for a, b in zip(colour, rgb(ground), strict=False))
        ratio = contrast(Ink(0, 0, 0, 0, f"#{bytes(colour[:3]).hex()}"), ground)
        if is_dark(ground):
            return ratio >= LEAST_CONTRAST_ON_DARK
        return ratio >= LEAST_CONTRAST_ON_LIGHT or apart > OTHER_HUE

    points = set(product(range(sample.width), range(sample.height)))
    visible = {point for point in points if shows(seen.getpixel(point))}
    clear = {point for point in points if alpha.getpixel(point) < 128}  # type: ignore[operator]
    lost = whole = 0
    for piece in _pieces(points - clear):
        outline = {point for point in piece if not clear.isdisjoint(_neighbours(point))}
        faint = len(outline - visible)
        whole += len(outline)
        is_backdrop = faint >= BACKDROP * len(outline) and piece & visible
        if not is_backdrop and len(piece & visible) < MOSTLY * len(piece):
            lost += faint
    return not visible or lost > LARGE_PART * whole


def _neighbours(point: Point) -> tuple[Point, ...]:
    x, y = point
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def _pieces(points: set[Point]) -> Iterator[set[Point]]:
    while points:
        piece: set[Point] = set()
        edge = {points.pop()}
        while edge:
            piece |= edge
            edge = {near for point in edge for near in _neighbours(point)} & points
            points -= edge
        yield piece
