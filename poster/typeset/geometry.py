"""Boxes and paths."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, sin
from operator import add
from typing import Any, NamedTuple

Path = tuple[tuple[Any, ...], ...]
"""A sequence of moves ("M", x, y), lines ("L", x, y), curves ("C", x1, y1, x2, y2, x, y) and closings ("Z",)."""
Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
"""An affine transform, as in SVG and PDF: (a, b, c, d, e, f) takes (x, y) to (ax + cy + e, bx + dy + f)."""

KAPPA = 0.5523
"""How far a Bézier's handles reach when it stands in for a quarter of a unit circle."""


class Box(NamedTuple):
    """An upright rectangle, given by its top left corner and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def area(self) -> float:
        return self.width * self.height

    def shrunk(self, by: float) -> "Box":
        """Return the box with each side moved inwards by this much. A negative amount enlarges it."""
        return tuple.__new__(Box, (self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by))

    def moved(self, dx: float, dy: float) -> "Box":
        return tuple.__new__(Box, (self.x + dx, self.y + dy, self.width, self.height))  # `Box(…)` is slower

    def transposed(self) -> "Box":
        """Return the box with its x and y exchanged, and its width and height."""
        return Box(self.y, self.x, self.height, self.width)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Split the box into a left part of this width and the rest, with a gap between them."""
        return self._replace(width=width), self._replace(x=self.x + width + gap, width=self.width - width - gap)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Split the box into a top part of this height and the rest, with a gap between them."""
        return self._replace(height=height), self._replace(y=self.y + height + gap, height=self.height - height - gap)

    def meets(self, other: "Box") -> bool:
        """Return whether two boxes overlap. Boxes that only touch do not."""
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom


def enclose(boxes: Iterable[Box]) -> Box:
    """Return the smallest box that holds all these boxes."""
    lefts, tops, widths, heights = zip(*(list(boxes) or [Box(0, 0, 0, 0)]), strict=True)
    left, top = min(lefts), min(tops)
    return Box(left, top, max(map(add, lefts, widths)) - left, max(map(add, tops, heights)) - top)


def turning(angle: float, x: float = 0, y: float = 0) -> Matrix:
    """Return the matrix that turns clockwise by an angle in radians, and then moves the origin to (x, y)."""
    return cos(angle), sin(angle), -sin(angle), cos(angle), x, y


def scaling(scale: float, x: float = 0, y: float = 0) -> Matrix:
    """Return the matrix that enlarges by a factor, and then moves the origin to (x, y)."""
    return scale, 0, 0, scale, x, y


def transformed_point(point: Point, matrix: Matrix) -> Point:
    (x, y), (a, b, c, d, e, f) = point, matrix
    return a * x + c * y + e, b * x + d * y + f


def transformed_box(box: Box, matrix: Matrix) -> Box:
    """Return the smallest upright box that holds a box after it is transformed."""
    corners = [transformed_point((x, y), matrix) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    return enclose([Box(x, y, 0, 0) for x, y in corners])


def transformed_path(path: Path, matrix: Matrix) -> Path:
    """Return a path as it is seen through a matrix."""
    a, b, c, d, e, f = matrix
    return tuple(
        [
            (
                verb,
                *[
                    a * xy[at] + c * xy[at + 1] + e if not at % 2 else b * xy[at - 1] + d * xy[at] + f
                    for at in range(len(xy))
                ],
            )
            for verb, *xy in path
        ]
    )


def line(*points: Point) -> Path:
    return (("M", *points[0]), *[("L", *point) for point in points[1:]])


def polygon(*points: Point) -> Path:
    return (*line(*points), ("Z",))


def merged(paths: Iterable[Path]) -> Path:
    """Join several paths into one."""
    return tuple([segment for path in paths for segment in path])


def rectangle(box: Box) -> Path:
    return polygon((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))


def rounded(box: Box, radius: float) -> Path:
    """Return the outline of a box with rounded corners."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    r, h = radius, radius * (1 - KAPPA)
    sides = (
        (("L", right - r, top), ("C", right - h, top, right, top + h, right, top + r)),
        (("L", right, bottom - r), ("C", right, bottom - h, right - h, bottom, right - r, bottom)),
        (("L", left + r, bottom), ("C", left + h, bottom, left, bottom - h, left, bottom - r)),
        (("L", left, top + r), ("C", left, top + h, left + h, top, left + r, top)),
    )
    if 2 * r >= max(box.width, box.height):
        return (("M", left + r, top), *(corner for _, corner in sides), ("Z",))
    return (("M", left + r, top), *(segment for side in sides for segment in side), ("Z",))


@lru_cache(256)
def circle(x: float, y: float, radius: float) -> Path:
    """Return the outline of a circle. It is cached, since boards of every colour have the same circles."""
    return rounded(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)


def arrow(x: float, y: float, reach: float, head: float) -> Path:
    """Return the strokes of an arrow that points right. It extends by `reach` to each side of (x, y)."""
    tip = x + reach
    return line((x - reach, y), (tip, y)) + line((tip - head, y - head), (tip, y), (tip - head, y + head))


def s_curve(start: Point, end: Point) -> Path:
    """Return an S-shaped curve between two points, which is vertical at both ends."""
    middle = (start[1] + end[1]) / 2
    return (("M", *start), ("C", start[0], middle, end[0], middle, *end))


def placed(path: Path, x: float, y: float, scale: float = 1) -> Path:
    """Return a path that is scaled about the origin and then moved by (x, y)."""
    return tuple(
        [(verb, *[value * scale + (y if at % 2 else x) for at, value in enumerate(values)]) for verb, *values in path]
    )


def curve_through(points: Sequence[complex]) -> Path:
    """Return a smooth curve from the first point to the last, which the others draw towards themselves.

    It is a quadratic B-spline, so two curves that share their first points run together until those part.
    """
    start, last = points[0], points[-1]
    path: list[tuple[Any, ...]] = [("M", start.real, start.imag)]
    for at, control in enumerate(points[1:-1], 2):
        end = last if at == len(points) - 1 else (control + points[at]) / 2
        first, second = (start + 2 * control) / 3, (end + 2 * control) / 3
        path.append(("C", first.real, first.imag, second.real, second.imag, end.real, end.imag))
        start = end
    return tuple(path) if len(points) > 2 else (*path, ("L", last.real, last.imag))
