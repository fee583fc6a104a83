"""Path data for SVG, in as few bytes as is practical."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from poster.export.numbers import short
from poster.typeset.geometry import Path
from poster.typeset.page import Shape


@cache
def _decimals(digits: int) -> Callable[[int], str]:
    """Writes a number of steps of the last digit."""
    return lru_cache(32768)(lambda steps: short(steps / 10**digits, digits))


def digits_for(shape: Shape) -> int:
    """About four significant figures, so that a shape can be enlarged whatever units it was drawn in."""
    extent = max(shape.bounds.width, shape.bounds.height)
    return 1 if extent > 1000 else 2 if extent > 5 else 3 if extent > 0.5 else 5


def shape_data(shape: Shape) -> str:
    return path_data(shape.path, digits_for(shape))


@lru_cache(512)
def path_data(path: Path, digits: int) -> str:
    """Relative commands between rounded points, so that errors never add up."""
    scale, number = 10**digits, _decimals(digits)
    parts, x, y = [], 0, 0
    start = x, y
    mirrored = None  # the first handle that would carry the last curve on smoothly
    for segment in path:
        verb = segment[0]
        if verb == "Z":
            parts.append("z")
            (x, y), mirrored = start, None
            continue
        dx, dy = round(segment[-2] * scale) - x, round(segment[-1] * scale) - y
        if verb == "C":
            x1, y1 = round(segment[1] * scale) - x, round(segment[2] * scale) - y
            x2, y2 = round(segment[3] * scale) - x, round(segment[4] * scale) - y
            opening = "s" if (x1, y1) == mirrored else f"c{number(x1)} {number(y1)} "
            parts.append(f"{opening}{number(x2)} {number(y2)} {number(dx)} {number(dy)}")
            mirrored = dx - x2, dy - y2
        elif verb == "M":
            parts.append(f"m{number(dx)} {number(dy)}")
            start, mirrored = (x + dx, y + dy), None
        else:
            parts.append(f"l{number(dx)} {number(dy)}" if dx and dy else f"h{number(dx)}" if dx else f"v{number(dy)}")
            mirrored = None
        x, y = x + dx, y + dy
    return "".join(parts).replace(" -", "-")


def through(points: Iterator[tuple[int, int]]) -> str:
    """A path with a vertex at each point."""
    left, top = next(points)
    start, steps = f"M{left} {top}l", []
    for x, y in points:
        steps.append(f"{x - left} {y - top}")
        left, top = x, y
    return start + (" ".join(steps).replace(" -", "-") or "0 0")
