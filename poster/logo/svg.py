"""Draws an SVG logo with resvg, and traces its shapes so that a flat logo can stay a vector.

The tracer knows only plain shapes, so its marks are used only if they paint the same picture as resvg does. Call `read`
and `render` through `process.call`.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cache
from io import BytesIO
from math import ceil, pi
from typing import Any
from xml.etree.ElementTree import Element, tostring

import resvg_py
import svgelements
from PIL import Image, ImageChops

from poster.errors import BadInput
from poster.logo.marks import PREVIEW_SIDE, SVG, Extent, Mark, Paint, Reading, Size
from poster.logo.markup import parse_page
from poster.typeset.geometry import Path
from poster.typeset.page import Shape

MOST_MARKS = 5000
MOST_ELEMENTS = 4 * MOST_MARKS
MOST_CLIPS = 20
"""PDF readers promise only 28 levels of saved state, and the page uses some."""
FARTHEST = 100
"""How far a traced shape may lie from the origin, in widths of the logo. A PDF cannot hold much larger numbers."""
ARC_STEP = pi / 4


def trace(page: Element) -> list[Mark]:
    """Return the filled and stroked paths of an SVG logo, in painting order.

    Raise `ValueError` if they are too many or too large for a PDF.
    """
    if _element_count(page) > MOST_ELEMENTS:
        raise ValueError("too many elements")
    marks: list[Mark] = []
    drawing = svgelements.SVG.parse(BytesIO(tostring(_for_tracing(page))), reify=False)
    for mark in _marks(drawing, (), 1):
        marks += [mark, *_overlap_marks(mark, marks)]
        if len(marks) > MOST_MARKS:
            raise ValueError("too many marks")
    far = FARTHEST * float(page.attrib["width"])
    for mark in marks:
        reach = [mark.width, *(x for path in (mark.path, *mark.clips) for x in Shape(path).bounds)]
        if len(mark.clips) > MOST_CLIPS or not all(abs(length) < far for length in reach):
            raise ValueError("too much for a PDF")
    return marks


def _element_count(page: Element) -> int:
    """Return how many elements an SVG has once each <use> is replaced by a copy, which is how svgelements reads it."""
    used = {f"#{each.get('id')}": [each] for each in page.iter()}

    @cache
    def count(element: Element) -> int:
        return 1 + sum(map(count, used.get(element.get("href", ""), []) if element.tag == "use" else element))

    return count(page)


def _for_tracing(page: Element) -> Element:
    """Return a copy of the SVG that svgelements can read: clip paths first and each gradient as one colour."""
    page = deepcopy(page)
    page[:0] = page.findall(".//clipPath")
    for parent in page[-1].iter():
        parent[:] = [child for child in parent if child.tag not in ("clipPath", "mask")]
        if parent.tag == "switch":
            del parent[1:]
        parent.attrib = {key: value for key, value in parent.items() if value != "inherit"}
    by_id = {f"#{each.get('id')}": each for each in page.iter()}
    for element in page.iter():
        for part in ("fill", "stroke"):
            if (gradient := by_id.get(element.get(part, "")[4:-1].strip("'\""))) is not None:
                stops = [*gradient, *by_id.get(gradient.get("href", ""), ())]
                element.set(part, stops[0].get("stop-color", "black") if stops else "none")
    return page


def _marks(node: Any, clips: tuple[Path, ...], opacity: float) -> Iterator[Mark]:
    """Yield the fills and strokes of an svgelements node and its descendants, in painting order."""
    opacity *= float(node.values["attributes"].get("opacity", 1))
    if window := getattr(node, "clip_path", None):
        shapes = [each for child in window for each in (child if isinstance(child, list) else [child])]
        outlines = [_path(each, node.transform) for each in shapes if isinstance(each, svgelements.Shape)]
        clips = (*clips, tuple(segment for outline in outlines for segment in outline))
    if isinstance(node, svgelements.Group | svgelements.Use):
        for child in node:
            yield from _marks(child, clips, opacity)
    elif isinstance(node, svgelements.Shape) and node.values.get("visibility") != "hidden":
        path, given = _path(node), node.values
        cap = given["stroke-linecap"] if given.get("stroke-linecap") in ("round", "square") else "butt"
        join = given["stroke-linejoin"] if given.get("stroke-linejoin") in ("round", "bevel") else "miter"
        width = node.stroke_width * abs(node.transform.determinant) ** 0.5
        fill = Mark(path, _paint(node.fill, opacity), clips, given.get("fill-rule") == "evenodd")
        stroke = Mark(path, _paint(node.stroke, opacity) if width > 0 else (), clips, False, width, cap, join)
        stroke_first = given.get("paint-order", "").replace("markers", "").strip().startswith("stroke")
        yield from (mark for mark in ((stroke, fill) if stroke_first else (fill, stroke)) if mark.paint and path)


def _paint(colour: Any, opacity: float) -> Paint:
    if colour is None or colour.value is None or opacity * colour.opacity <= 0:
        return ()
    return (((colour.red, colour.green, colour.blue), min(opacity * colour.opacity, 1)),)


def _overlap_marks(mark: Mark, beneath: list[Mark]) -> Iterator[Mark]:
    """Yield extra paths that imitate transparency, by painting in the mixed colour where one path overlaps another.

    `mark` is a path of the logo, and `beneath` are those painted before it. An opaque path yields nothing.
    """
    if mark.paint[0][1] < 1:
        bounds = Shape(mark.path, width=mark.width).bounds
        for under in beneath:
            if bounds.meets(Shape(under.path, width=under.width).bounds):
                inner, outer = (mark, under) if mark.width else (under, mark)
                yield inner._replace(paint=under.paint + mark.paint, clips=(*inner.clips, *outer.clips, outer.path))


def _path(shape: Any, matrix: Any = "") -> Path:
    """Convert an svgelements shape to a path of lines and cubic curves, in the coordinates of the page."""
    segments: list[tuple[Any, ...]] = []
    for each in shape.segments(transformed=False):
        if isinstance(each, svgelements.Close):
            segments.append(("Z",))
        elif isinstance(each, svgelements.Move):
            segments.append(("M", each.end))
        elif isinstance(each, svgelements.Line) or (isinstance(each, svgelements.Arc) and not each.sweep):
            segments.append(("L", each.end))
        elif isinstance(each, svgelements.QuadraticBezier):
            segments.append(("C", *(end + (each.control - end) * (2 / 3) for end in (each.start, each.end)), each.end))
        else:
            curves = each.as_cubic_curves(ceil(abs(each.sweep) / ARC_STEP)) if hasattr(each, "sweep") else [each]
            segments += [("C", curve.control1, curve.control2, curve.end) for curve in curves]
    whole = shape.transform * matrix
    return tuple((verb, *(float(x) for point in points for x in point * whole)) for verb, *points in segments)


TOLERANCES = {PREVIEW_SIDE // 4: {8: 32}, PREVIEW_SIDE: {4: 32, 32: 4}}
"""For each size at which the logo is compared with its marks: by how many levels a square of so many pixels may differ.

The small comparison rules out most logos that are not flat, for a sixteenth of the work.
"""
GROUNDS = (0, 255)
"""Marks that are right on both black and white are right on any ground."""
LONGEST_TRACED = 2_000_000
"""An SVG with more characters than this is not traced, since that would take too long."""
WIDEST = 1000
"""The most extreme ratio that is allowed between the sides of a logo's page."""


def read(data: bytes) -> Reading:
    """Parse an SVG logo, and return its cleaned markup, its size and a small PNG of it.

    Its vector paths are included too, but only if drawing them alone gives the same picture.
    """
    page = parse_page(data)
    extent = width, height = float(page.attrib["width"]), float(page.attrib["height"])
    if not 0 < height / WIDEST < width < height * WIDEST:
        raise BadInput("its page has almost no width or no height. Fit the page to the artwork.")
    markup = tostring(page, "unicode")
    marks: list[Mark] = []
    with suppress(Exception):  # whatever the tracer fails on is placed as a picture
        marks = trace(page) if len(markup) < LONGEST_TRACED else []
    for side in TOLERANCES:
        png = render(markup, extent, (ceil(side * min(width / height, 1)), ceil(side * min(height / width, 1))))
        preview = _picture(png)
        marks = _without_hidden_paints(marks, extent, preview) if side == PREVIEW_SIDE else marks
        if not marks or not _paint_the_same(marks, extent, preview):
            return Reading(markup, extent, png, side)
    return Reading(markup, extent, png, side, marks)


def render(markup: str, page: Extent, size: Size) -> bytes:
    """Draw the cleaned markup of an SVG as a PNG of this size."""
    root = f'<svg xmlns="{SVG}" width="{size[0]}" height="{size[1]}" viewBox="0 0 {page[0]} {page[1]}"'
    fonts = None
    if "<text" in markup or "svg+xml" in markup:
        from poster.fonts.installed import FOR_LOGOS

        fonts = [str(folder) for folder in FOR_LOGOS]
    whole = f'{root} preserveAspectRatio="none">{markup}</svg>'
    return resvg_py.svg_to_bytes(whole, dpi=96, skip_system_fonts=True, font_dirs=fonts, resources_dir=os.devnull)


def _picture(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGBA")


def _without_hidden_paints(marks: list[Mark], page: Extent, preview: Image.Image) -> list[Mark]:
    """Return the logo's paths without those whose colour shows nowhere, being wholly covered or off the page.

    Such a colour must not add a printing plate.
    """
    codes = {paint: code.to_bytes(3) for code, paint in enumerate({mark.paint for mark in marks})}
    if codes.keys() <= {((tuple(colour), 1),) for colour in _colours_in(preview)}:
        return marks
    coded = render(f'<g shape-rendering="crispEdges">{_markup(marks, codes)}</g>', page, preview.size)
    seen = _colours_in(_picture(coded))
    return [mark for mark in marks if codes[mark.paint] in seen]


def _colours_in(picture: Image.Image) -> set[bytes]:
    return {bytes(colour[:3]) for _, colour in picture.getcolors(PREVIEW_SIDE**2) or () if colour[3]}  # type: ignore[index]


def _paint_the_same(marks: Sequence[Mark], page: Extent, preview: Image.Image) -> bool:
    """Return whether the paths taken from an SVG look like `preview`, resvg's picture of it, on black and on white."""
    drawn = cache(lambda markup: _picture(render(markup, page, preview.size)))  # opaque marks are the same on both
    for level in GROUNDS:
        ground = Image.new("RGBA", preview.size, (level, level, level, 255))
        colours = {mark.paint: _colour_on(level, mark.paint) for mark in marks}
        ours = drawn(_markup(marks, colours))
        both = [Image.alpha_composite(ground, each).convert("RGB") for each in (ours, preview)]
        for side, tolerance in TOLERANCES[max(preview.size)].items():
            if max(ImageChops.difference(*(each.reduce(side) for each in both)).tobytes()) > tolerance:
                return False
    return True


def _colour_on(level: float, paint: Paint) -> bytes:
    """Return the RGB colour given by painting layers of colour, each with an opacity, over a grey of `level`."""
    channels = [level] * 3
    for colour, opacity in paint:
        channels = [under + opacity * (over - under) for under, over in zip(channels, colour, strict=True)]
    return bytes(map(round, channels))


def _markup(marks: Sequence[Mark], colours: dict[Paint, bytes]) -> str:
    """Return SVG markup for these paths of a logo, each drawn in the RGB colour that `colours` gives for its paint."""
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
