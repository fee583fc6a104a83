"""The tips of sharp corners. Pages have SVG's usual miter limit, and Illustrator's is higher."""

from collections.abc import Iterator
from itertools import pairwise

from poster.design.artwork.refusals import cannot_draw
from poster.typeset.geometry import Path, line

USUAL_LIMIT = 4
SMOOTH = 0.98
"""At a joint this nearly straight, a miter and a bevel look alike."""
SAME_PLACE = 1e-6


def tips(path: Path, width: float, limit: float) -> Path:
    """What a mitred stroke covers with this limit and not with the usual one, as a path to fill."""
    found: list[Path] = []
    for corner, arriving, leaving in _corners(path):
        half_sine = abs(arriving + leaving) / 2  # of half the corner's angle; the miter is 1 / this widths long
        if limit * half_sine < 1 <= USUAL_LIMIT * half_sine and half_sine < SMOOTH:
            raise cannot_draw(["a miter limit under 4"])
        if USUAL_LIMIT * half_sine < 1 <= limit * half_sine:
            outwards = (arriving - leaving) / abs(arriving - leaving)
            side = 1j if (leaving / arriving).imag < 0 else -1j
            offsets = 0, side * arriving, outwards / half_sine, side * leaving
            points = [corner + offset * width / 2 for offset in offsets[:: int(side.imag)]]
            found.append((*line(*((point.real, point.imag) for point in points)), ("Z",)))
    return tuple(segment for tip in found for segment in tip)


def _corners(path: Path) -> Iterator[tuple[complex, complex, complex]]:
    """Each joint, with the directions in which the path arrives and leaves."""
    start = at = 0j
    first: complex | None = None
    last: complex | None = None
    for verb, *values in path:
        points = [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)] or [start]
        steps = [b - a for a, b in pairwise([at, *points]) if abs(b - a) > SAME_PLACE]
        if verb == "M":
            start, first, last = points[0], None, None
        elif steps:
            leaving = steps[0] / abs(steps[0])
            if last:
                yield at, last, leaving
            first, last = first or leaving, steps[-1] / abs(steps[-1])
        if verb == "Z" and first and last:
            yield start, last, first
        at = points[-1]
