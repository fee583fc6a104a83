"""An SVG as resvg draws it. It stays a vector if its traced marks paint the same picture.

Call these through `confined`.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from io import BytesIO
from math import ceil
from xml.etree.ElementTree import tostring

import resvg_py
from PIL import Image, ImageChops

from poster.errors import BadInput
from poster.logo.marks import PROOF_SIDE, SVG, Extent, Mark, Paint, Reading, Size
from poster.typeset.geometry import Path

TOLERANCES = {PROOF_SIDE // 4: {8: 32}, PROOF_SIDE: {4: 32, 32: 4}}
"""For each size at which the logo is compared with its marks: by how many levels a square of so many pixels may differ.

The small comparison rules out most logos that are not flat, for a sixteenth of the work.
"""
GROUNDS = (0, 255)
"""Marks that are right on both black and white are right on any ground."""
LONGEST_TRACED = 2_000_000
"""Characters. Tracing more would take too long."""
WIDEST = 1000
"""A page may be so many times as wide as it is tall, or as tall as wide."""


def read(data: bytes) -> Reading:
    """Parse an SVG, draw a small picture of it, and trace its shapes if they alone paint that picture."""
    from poster.logo.markup import page_of  # a process that only renders need not wait for their libraries
    from poster.logo.tracing import trace

    page = page_of(data)
    extent = width, height = float(page.attrib["width"]), float(page.attrib["height"])
    if not 0 < height / WIDEST < width < height * WIDEST:
        raise BadInput("its page has almost no width or no height. Fit the page to the artwork.")
    markup = tostring(page, "unicode")
    marks: list[Mark] = []
    with suppress(Exception):  # whatever the tracer fails on is placed as a picture
        marks = trace(page) if len(markup) < LONGEST_TRACED else []
    for side in TOLERANCES:
        png = render(markup, extent, (ceil(side * min(width / height, 1)), ceil(side * min(height / width, 1))))
        proof = _picture(png)
        marks = _without_hidden_paints(marks, extent, proof) if side == PROOF_SIDE else marks
        if not marks or not _paint_the_same(marks, extent, proof):
            return Reading(markup, extent, png, side)
    return Reading(markup, extent, png, side, marks)


def render(markup: str, page: Extent, size: Size) -> bytes:
    """As a PNG."""
    root = f'<svg xmlns="{SVG}" width="{size[0]}" height="{size[1]}" viewBox="0 0 {page[0]} {page[1]}"'
    fonts = None
    if "<text" in markup or "svg+xml" in markup:
        from poster.logo.lettering import FOLDERS

        fonts = [str(folder) for folder in FOLDERS]
    whole = f'{root} preserveAspectRatio="none">{markup}</svg>'
    return resvg_py.svg_to_bytes(whole, dpi=96, skip_system_fonts=True, font_dirs=fonts, resources_dir=os.devnull)


def _picture(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGBA")


def _without_hidden_paints(marks: list[Mark], page: Extent, proof: Image.Image) -> list[Mark]:
    """Drop the marks whose colour is wholly covered or off the page, since it must not call for a plate."""
    codes = {paint: code.to_bytes(3) for code, paint in enumerate({mark.paint for mark in marks})}
    if codes.keys() <= {((tuple(colour), 1),) for colour in _colours_in(proof)}:
        return marks
    coded = render(f'<g shape-rendering="crispEdges">{_markup(marks, codes)}</g>', page, proof.size)
    seen = _colours_in(_picture(coded))
    return [mark for mark in marks if codes[mark.paint] in seen]


def _colours_in(picture: Image.Image) -> set[bytes]:
    return {bytes(colour[:3]) for _, colour in picture.getcolors(PROOF_SIDE**2) or () if colour[3]}  # type: ignore[index]


def _paint_the_same(marks: Sequence[Mark], page: Extent, proof: Image.Image) -> bool:
    drawn = cache(lambda markup: _picture(render(markup, page, proof.size)))  # opaque marks are the same on both
    for level in GROUNDS:
        ground = Image.new("RGBA", proof.size, (level, level, level, 255))
        colours = {mark.paint: _colour_on(level, mark.paint) for mark in marks}
        ours = drawn(_markup(marks, colours))
        both = [Image.alpha_composite(ground, each).convert("RGB") for each in (ours, proof)]
        for side, tolerance in TOLERANCES[max(proof.size)].items():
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
