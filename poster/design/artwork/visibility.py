"""Whether a logo shows on its ground."""

from collections.abc import Iterator
from functools import cache
from itertools import compress

from PIL import Image

from poster.design.artwork.marks import as_hex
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
"""An island that shows this share of its area can spare a pale edge."""
BACKDROP = 0.9
"""An island with this share of its outline lost, and something to see within, is a backdrop."""

Pixel = tuple[int, int]


def is_largely_lost(picture: Image.Image, ground: Ink) -> bool:
    """Judged by the outline of each separate island, since the ground's colour inside an island shows as a hole."""
    sample = picture.copy()
    sample.thumbnail((SAMPLE_SIDE, SAMPLE_SIDE), Image.Resampling.NEAREST, None)
    seen = Image.alpha_composite(Image.new("RGBA", sample.size, tuple(rgb(ground))), sample)
    alpha = sample.getchannel("A")

    @cache
    def shows(colour: tuple[int, ...]) -> bool:
        apart = max(abs(a - b) for a, b in zip(colour, rgb(ground), strict=False))
        ratio = contrast(Ink(0, 0, 0, 0, as_hex(colour)), ground)
        if is_dark(ground):
            return ratio >= LEAST_CONTRAST_ON_DARK
        return ratio >= LEAST_CONTRAST_ON_LIGHT or apart > OTHER_HUE

    pixels = [(x, y) for y in range(sample.height) for x in range(sample.width)]
    visible = set(compress(pixels, map(shows, seen.get_flattened_data())))
    clear = set(compress(pixels, alpha.point([1] * 128 + [0] * 128).tobytes()))
    lost = whole = 0
    for island in _islands(set(pixels) - clear):
        outline = {pixel for pixel in island if not clear.isdisjoint(_neighbours(pixel))}
        faint = len(outline - visible)
        whole += len(outline)
        is_backdrop = faint >= BACKDROP * len(outline) and island & visible
        if not is_backdrop and len(island & visible) < MOSTLY * len(island):
            lost += faint
    return not visible or lost > LARGE_PART * whole


def _neighbours(pixel: Pixel) -> tuple[Pixel, ...]:
    x, y = pixel
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def _islands(pixels: set[Pixel]) -> Iterator[set[Pixel]]:
    while pixels:
        island: set[Pixel] = set()
        edge = {pixels.pop()}
        while edge:
            island |= edge
            edge = {near for pixel in edge for near in _neighbours(pixel)} & pixels
            pixels -= edge
        yield island
