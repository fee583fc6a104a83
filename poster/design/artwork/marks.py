"""Vector artwork as a list of opaque marks, which is all that PDF/X-1a can hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise
from math import hypot, isclose
from typing import NamedTuple

from poster.design.artwork.refusals import Allowance, cannot_draw
from poster.typeset.geometry import Box, Matrix, Path, Point, transformed_box, transformed_point
from poster.typeset.page import Shape

Colour = tuple[int, int, int]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
SCAN_LINES = 101
CURVE_STEPS = 6
GLANCES_A_STEP = 20
"""Comparing this many boxes is about the work of drawing a segment."""


class Pen(NamedTuple):
    width: float
    cap: str
    join: str
    slant: Matrix = IDENTITY
    """What stretches the pen unevenly, if anything does. The mark's path is seen through it too."""


@dataclass(frozen=True, eq=False)
class Mark:
    """A fill, or with a pen a stroke. Its path and its clips are in the artwork's own space."""

    path: Path
    colour: Colour
    pen: Pen | None = None
    even_odd: bool = False
    clips: tuple[Path, ...] = ()

    @cached_property
    def bounds(self) -> Box:
        if not self.pen:
            return Shape(self.path).bounds
        return transformed_box(Shape(self.path, width=self.pen.width).bounds, self.pen.slant)

    @cached_property
    def can_clip(self) -> bool:
        return not self.pen and (not self.even_odd or _rules_agree(self.path))

    def within(self, *clips: Path) -> "Mark":
        return replace(self, clips=(*self.clips, *clips))


def then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    linear = (*second[:4], 0, 0)
    return (*transformed_point((a, b), linear), *transformed_point((c, d), linear), *transformed_point((e, f), second))


def seen_through(path: Path, matrix: Matrix) -> Path:
    return tuple(
        (verb, *(each for point in _points(values) for each in transformed_point(point, matrix)))
        for verb, *values in path
    )


def stroke(path: Path, colour: Colour, pen: Pen, matrix: Matrix) -> Mark:
    a, b, c, d, e, f = matrix
    determinant = a * d - b * c
    scale = abs(determinant) ** 0.5
    pen = pen._replace(width=pen.width * scale)
    if isclose(hypot(a, b), scale, rel_tol=1e-3) and isclose(hypot(c, d), scale, rel_tol=1e-3):
        return Mark(seen_through(path, matrix), colour, pen)
    x, y = (d * e - c * f) / determinant, (a * f - b * e) / determinant  # the shift, as it was before the slant
    upright = seen_through(path, (scale, 0, 0, scale, x * scale, y * scale))
    return Mark(upright, colour, pen._replace(slant=(a / scale, b / scale, c / scale, d / scale, 0, 0)))


def veiled(
    marks: Sequence[Mark], opacity: float, beneath: Sequence[Mark], ground: Colour, work: Allowance
) -> Iterator[Mark]:
    """Opaque marks that look as these would at an opacity: each is painted anew for everything that shows through."""

    def blend(over: Colour, under: Colour) -> Colour:
        red, green, blue = (round(b + opacity * (a - b)) for a, b in zip(over, under, strict=True))
        return red, green, blue

    for mark in marks:
        work.spend(len(beneath) // GLANCES_A_STEP + 1)
        yield replace(mark, colour=blend(mark.colour, ground))
        for under in beneath:
            if mark.bounds.meets(under.bounds):
                inner, outer = (under, mark) if mark.can_clip else (mark, under)
                if not outer.can_clip:
                    raise cannot_draw(["opacity where strokes or even-odd fills overlap"])
                both = replace(inner.within(*outer.clips, outer.path), colour=blend(mark.colour, under.colour))
                work.spend(weight(both))
                yield both


def weight(mark: Mark) -> int:
    """The segments that an exporter writes for it."""
    return len(mark.path) + sum(map(len, mark.clips))


def _points(values: Sequence[float]) -> list[Point]:
    return list(zip(values[::2], values[1::2], strict=True))


def _rules_agree(path: Path) -> bool:
    """Whether a path covers the same by the even-odd rule as by the nonzero rule, which is the one that clips use."""
    box = Shape(path).bounds
    edges = [edge for ring in _rings(path) for edge in pairwise([*ring, ring[0]])]
    for row in range(SCAN_LINES):
        y = box.y + box.height * (row + 0.5) / SCAN_LINES
        crossings = sorted(
            (x0 + (x1 - x0) * (y - y0) / (y1 - y0), 1 if y1 > y0 else -1)
            for (x0, y0), (x1, y1) in edges
            if (y0 <= y) != (y1 <= y)
        )
        if any(abs(winding) > 1 for winding in accumulate(turn for _, turn in crossings)):
            return False
    return True


def _rings(path: Path) -> list[list[Point]]:
    rings: list[list[Point]] = []
    for verb, *values in path:
        if verb == "M":
            rings.append([])
        points = _points(values)
        if verb == "C":
            controls = [rings[-1][-1], *points]
            points = [_along(controls, step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)]
        rings[-1] += points
    return rings


def _along(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) for (x0, y0), (x1, y1) in pairwise(controls)]
    return controls[0]
