"""An SVG's plain shapes as marks. It may well be wrong about any other feature: `svg.py` compares the pictures."""

from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from math import ceil, pi
from typing import Any
from xml.etree.ElementTree import Element, tostring

import svgelements

from poster.logo.marks import Mark, Paint
from poster.typeset.geometry import Path
from poster.typeset.page import Shape

MOST_MARKS = 5000
MOST_CLIPS = 20
"""PDF readers promise only 28 levels of saved state, and the page uses some."""
FARTHEST = 100
"""In widths of the artwork. Much further, and its numbers would be too large for a PDF."""
ARC_STEP = pi / 4


def trace(page: Element) -> list[Mark]:
    """Raises `ValueError` past the limits."""
    marks: list[Mark] = []
    drawing = svgelements.SVG.parse(BytesIO(tostring(_for_tracing(page))), reify=False)
    for mark in _marks(drawing, (), 1):
        marks += [mark, *_seen_through(mark, marks)]
        if len(marks) > MOST_MARKS:
            raise ValueError("too many marks")
    far = FARTHEST * float(page.attrib["width"])
    for mark in marks:
        reach = [mark.width, *(x for path in (mark.path, *mark.clips) for x in Shape(path).bounds)]
        if len(mark.clips) > MOST_CLIPS or not all(abs(length) < far for length in reach):
            raise ValueError("too much for a PDF")
    return marks


def _for_tracing(page: Element) -> Element:
    """svgelements needs clips ahead of their use and under no transform. It knows no gradient, even of one colour."""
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


def _seen_through(mark: Mark, beneath: list[Mark]) -> Iterator[Mark]:
    """Whatever shows through a mark is painted again, in the colour of both, where the two meet."""
    if mark.paint[0][1] < 1:
        bounds = Shape(mark.path, width=mark.width).bounds
        for under in beneath:
            if bounds.meets(Shape(under.path, width=under.width).bounds):
                inner, outer = (mark, under) if mark.width else (under, mark)
                yield inner._replace(paint=under.paint + mark.paint, clips=(*inner.clips, *outer.clips, outer.path))


def _path(shape: Any, matrix: Any = "") -> Path:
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
