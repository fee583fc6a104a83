"""An SVG as resvg draws it. It stays a vector if its traced marks paint the same picture.

Call these through `confined`.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from io import BytesIO
from xml.etree.ElementTree import tostring

import resvg_py
from PIL import Image, ImageChops

from poster.errors import BadInput
from poster.logo.marks import PROOF_SIDE, SVG, Mark, Paint
from poster.typeset.geometry import Path

Size = tuple[int, int]
"""In pixels."""
Extent = tuple[float, float]
"""A page's width and height, in its own units."""

TOLERANCES = {4: 32, 32: 4}
"""For squares of so many pixels, by how many levels the two pictures may differ: much in a speck, little in a patch."""
GROUNDS = (0, 255)
"""Marks that are right on both black and white are right on any ground."""
LONGEST_TRACED = 2_000_000
"""Characters. Tracing more would take too long."""
WIDEST = 1000
"""A page may be so many times as wide as it is tall, or as tall as wide."""


def read(data: bytes) -> tuple[str, Extent, Image.Image, list[Mark]]:
    """The markup for `render`, its page's size, a small picture, and the marks if they will do."""
    from poster.logo.markup import page_of  # a process that only renders need not wait for their libraries
    from poster.logo.tracing import trace

    page = page_of(data)
    width, height = float(page.attrib["width"]), float(page.attrib["height"])
    if not 0 < height / WIDEST < width < height * WIDEST:
        raise BadInput("its page has no width or no height to speak of. Fit the page to the artwork.")
    size = round(PROOF_SIDE * min(width / height, 1)), round(PROOF_SIDE * min(height / width, 1))
    markup = tostring(page, "unicode")
    proof = _picture(render(markup, (width, height), size))
    marks: list[Mark] = []
    if len(markup) < LONGEST_TRACED:
        with suppress(Exception):  # whatever the tracer fails on is placed as a picture
            traced = _without_hidden_paints(trace(page), (width, height), size)
            marks = traced if _paint_the_same(traced, (width, height), proof) else []
    return markup, (width, height), proof, marks


def render(markup: str, page: Extent, size: Size) -> bytes:
    """As a PNG."""
    root = f'<svg xmlns="{SVG}" width="{size[0]}" height="{size[1]}" viewBox="0 0 {page[0]} {page[1]}"'
    fonts = None
    if "<text" in markup or "svg+xml" in markup:
        from poster.logo.lettering import FOLDERS

        fonts = [str(folder) for folder in FOLDERS]
    try:
        return resvg_py.svg_to_bytes(
            f'{root} preserveAspectRatio="none">{markup}</svg>',
            dpi=96,
            skip_system_fonts=True,
            font_dirs=fonts,
            resources_dir=os.devnull,
        )
    except ValueError as error:
        raise BadInput(f"it cannot be drawn ({str(error)[:90]}). Export it again, or as a large PNG.") from None


def _picture(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGBA")


def _without_hidden_paints(marks: Sequence[Mark], page: Extent, size: Size) -> list[Mark]:
    """A colour that is covered, or off the page, must not call for a plate."""
    codes = {paint: code.to_bytes(3) for code, paint in enumerate({mark.paint for mark in marks})}
    coded = _picture(render(f'<g shape-rendering="crispEdges">{_markup(marks, codes)}</g>', page, size))
    seen = {bytes(colour[:3]) for _, colour in coded.getcolors(size[0] * size[1]) or () if colour[3]}  # type: ignore[index]
    return [mark for mark in marks if codes[mark.paint] in seen]


def _paint_the_same(marks: Sequence[Mark], page: Extent, proof: Image.Image) -> bool:
    drawn = cache(lambda markup: _picture(render(markup, page, proof.size)))  # opaque marks are the same on both
    for level in GROUNDS:
        ground = Image.new("RGBA", proof.size, (level, level, level, 255))
        colours = {mark.paint: _colour_on(level, mark.paint) for mark in marks}
        ours = drawn(_markup(marks, colours))
        both = [Image.alpha_composite(ground, each).convert("RGB") for each in (ours, proof)]
        for side, tolerance in TOLERANCES.items():
            if max(ImageChops.difference(*(each.reduce(side) for each in both)).tobytes()) > tolerance:
                return False
    return True


def _colour_on(level: float, paint: Paint) -> bytes:
    channels = [level] * 3
    for colour, opacity in paint:
        channels = [under + opacity * (over - under) for under, over in zip(channels, colour, strict=True)]
    return bytes(map(round, channels))


def _markup(marks: Sequence[Mark], colours: dict[Paint, bytes]) -> str:
    clips = {clip: at for at, clip in enumerate({clip for mark in marks for clip in mark.clips})}
    parts = [f'<clipPath id="c{at}"><path d="{_data(clip)}"/></clipPath>' for clip, at in clips.items()]
    for mark in marks:
        colour = f"#{colours[mark.paint].hex()}"
        line = f'stroke-width="{mark.width}" stroke-linecap="{mark.cap}" stroke-linejoin="{mark.join}"'
        paint = f'fill="none" stroke="{colour}" {line}' if mark.width else f'fill="{colour}"'
        parts += [f'<g clip-path="url(#c{clips[clip]})">' for clip in mark.clips]
        parts.append(f'<path d="{_data(mark.path)}" {paint} fill-rule="{"evenodd" if mark.even_odd else "nonzero"}"/>')
        parts += ["</g>"] * len(mark.clips)
    return "".join(parts)


def _data(path: Path) -> str:
    return " ".join(str(each) for segment in path for each in segment)
