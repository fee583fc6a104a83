"""SVG's lengths, colours, transforms and shapes, read by svgelements. A malformed one raises `ValueError`."""

import re
from math import ceil, hypot, isfinite, pi
from typing import Any, NamedTuple

import svgelements
from PIL import ImageColor

from poster.design.artwork.cascade import Properties
from poster.design.artwork.marks import Colour
from poster.design.artwork.refusals import Allowance
from poster.typeset.geometry import KAPPA, Box, Matrix, Path, rectangle

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "rem": 16}
SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
LONGEST_TRANSFORM = 500
ARC_STEP = pi / 4


class Viewport(NamedTuple):
    """What percentages are shares of."""

    width: float
    height: float

    @property
    def diagonal(self) -> float:
        return hypot(self.width, self.height) / 2**0.5


def _unreadable(text: str) -> ValueError:
    return ValueError(repr(text[:40]))


def length(text: str, whole: float = 1) -> float:
    number = NUMBER.match(text)
    units = PIXELS | {"%": whole / 100}
    if not number or (unit := text[number.end() :].lower()) not in units or not isfinite(float(number[0])):
        raise _unreadable(text)
    return float(number[0]) * units[unit]


def share(text: str) -> float:
    return min(max(length(text), 0), 1)


def colour(text: str) -> tuple[Colour, float]:
    """With its opacity."""
    typed = text.lower().partition("icc-color")[0].partition("device-cmyk")[0].strip()
    if typed == "transparent":
        return (0, 0, 0), 0
    try:
        if function := re.fullmatch(r"(rgb|hsl)a?\((.*)\)", typed):
            first, second, third, *alpha = re.split(r"[\s,/]+", function[2].strip())
            if function[1] == "rgb":
                red, green, blue = (min(max(length(each, 255), 0), 255) for each in (first, second, third))
            else:
                hue = length(first.removesuffix("deg")) % 360
                red, green, blue = ImageColor.getrgb(f"hsl({hue},{second},{third})")[:3]
            return (round(red), round(green), round(blue)), share(alpha[0]) if alpha else 1
        *rgb, opacity = (*ImageColor.getrgb(typed), 255)[:4]
    except ValueError:
        raise _unreadable(text) from None
    return (rgb[0], rgb[1], rgb[2]), opacity / 255


def transform(text: str) -> Matrix:
    try:
        if len(text) > LONGEST_TRANSFORM:
            raise ValueError
        found = svgelements.Matrix(text)
        return float(found.a), float(found.b), float(found.c), float(found.d), float(found.e), float(found.f)
    except (ValueError, TypeError, IndexError):
        raise _unreadable(text) from None


def view_box(properties: Properties) -> Box | None:
    numbers = [float(each) for each in NUMBER.findall(properties.get("viewBox", ""))]
    return Box(*numbers) if len(numbers) == 4 and min(numbers[2:]) > 0 else None


def fitting(view: Box, port: Box, aspect: str) -> Matrix:
    """What shows a viewBox in a viewport (SVG 2, 8.2)."""
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    x, y = (0 if f"{axis}Min" in aspect else 1 if f"{axis}Max" in aspect else 0.5 for axis in "xY")
    left = port.x + x * (port.width - view.width * across) - view.x * across
    top = port.y + y * (port.height - view.height * down) - view.y * down
    return across, 0, 0, down, left, top


def outline(tag: str, properties: Properties, viewport: Viewport, numbers: Allowance) -> Path:
    def measure(key: str, otherwise: float = 0) -> float:
        across = key == "width" or "x" in key
        whole = viewport.diagonal if key == "r" else viewport.width if across else viewport.height
        return otherwise if properties.get(key, "auto") == "auto" else length(properties[key], whole)

    if tag == "path":
        return _path(properties.get("d", ""), numbers)
    if tag in ("polyline", "polygon"):
        points = properties.get("points", "")
        return _path(f"M{points}{'z' if tag == 'polygon' else ''}", numbers) if points else ()
    if tag == "line":
        return ("M", measure("x1"), measure("y1")), ("L", measure("x2"), measure("y2"))
    rx, ry = (measure("r"),) * 2 if tag == "circle" else (measure("rx", measure("ry")), measure("ry", measure("rx")))
    if tag == "rect":
        box = Box(measure("x"), measure("y"), measure("width"), measure("height"))
    else:
        box = Box(measure("cx") - rx, measure("cy") - ry, 2 * rx, 2 * ry)
    if min(box.width, box.height) <= 0:
        return ()
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    return _with_round_corners(box, rx, ry) if min(rx, ry) > 0 else rectangle(box)


def _with_round_corners(box: Box, rx: float, ry: float) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    x, y = rx * (1 - KAPPA), ry * (1 - KAPPA)
    return (
        ("M", left + rx, top),
        ("L", right - rx, top), ("C", right - x, top, right, top + y, right, top + ry),
        ("L", right, bottom - ry), ("C", right, bottom - y, right - x, bottom, right - rx, bottom),
        ("L", left + rx, bottom), ("C", left + x, bottom, left, bottom - y, left, bottom - ry),
        ("L", left, top + ry), ("C", left, top + y, left + x, top, left + rx, top),
        ("Z",),
    )  # fmt: skip


def _path(data: str, numbers: Allowance) -> Path:
    if data in ("", "none"):
        return ()
    for _ in re.finditer(f"{NUMBER.pattern}|[zZ]", data):
        numbers.spend()
    # With a move after each close, svgelements need not search back through the whole path for where it started.
    moved = re.sub(r"[zZ](?=\s*[^\smM])", "zm0 0", data)
    segments: list[tuple[Any, ...]] = []
    try:
        if data[0] not in "mM":
            raise ValueError
        for each in svgelements.Path(moved):
            if isinstance(each, svgelements.Close):
                segments.append(("Z",))
            elif isinstance(each, svgelements.Move):
                segments.append(("M", *each.end))
            elif isinstance(each, svgelements.Line) or (isinstance(each, svgelements.Arc) and not each.sweep):
                segments.append(("L", *each.end))
            elif isinstance(each, svgelements.QuadraticBezier):
                near, far = (end + (each.control - end) * (2 / 3) for end in (each.start, each.end))
                segments.append(("C", *near, *far, *each.end))
            else:
                curves = each.as_cubic_curves(ceil(abs(each.sweep) / ARC_STEP)) if hasattr(each, "sweep") else [each]
                segments += [("C", *curve.control1, *curve.control2, *curve.end) for curve in curves]
        return tuple((verb, *map(float, values)) for verb, *values in segments)
    except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError):
        raise _unreadable(data) from None
