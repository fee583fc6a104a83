"""The roots, which are only decoration. Lengths are in millimetres from the foot of the trunk, with y running down."""

from cmath import phase, rect
from itertools import pairwise
from math import pi, radians, sin
from random import Random

# Where each main root leaves the trunk, the direction in which it ends, its length and its width.
MAIN_ROOTS = ((22, 2, 225, 19), (17, 18, 140, 16), (9, 52, 58, 15))
PIECE = 11
DEEPEST = 54
APART = 4.5
"""A rootlet that would come this close to another root is left out."""


def _root(start, heading, goal, length, width, random):
    """Yield one root and then its rootlets, each as a list of points with the width at each."""
    count = max(3, round(length / PIECE))
    points, sway, rootlets = [], random.uniform(0, 2 * pi), []
    for step in range(count + 1):
        own = 0.35 + (width - 0.35) * (1 - step / count) ** 1.6
        points.append((start, own))
        if 2 <= step < count - 1 and width > 1.6 and random.random() < 0.6:
            turn = random.uniform(0.35, 0.7) * (1 if step % 2 or start.imag < 26 else -1)
            reach = (count - step) * PIECE * random.uniform(0.25, 0.55)
            rootlets.append((start, heading + turn / 2, goal + turn, reach, own * 0.55))
        wanted = goal * min(1, (DEEPEST - 6 - start.imag) / 18) + 0.24 * sin(sway + 0.95 * step)
        heading += 0.5 * (wanted - heading)
        start += rect(length / count, heading)
    yield points
    for rootlet in rootlets:
        yield from _root(*rootlet, random)


def _has_room(rootlet, others):
    """Return whether a rootlet starts on one of the other roots, and then keeps clear of them all."""
    taken = [
        (a + (b - a) * step / 4, width) for root in others for (a, width), (b, _) in pairwise(root) for step in range(4)
    ]
    is_clear = all(abs(own - point) > APART + width / 2 for own, _ in rootlet[2:] for point, width in taken)
    return is_clear and any(point == rootlet[0][0] for point, _ in taken)


def roots(seed=5):
    """Return all the roots as rows of x, y and width. Each main one begins within the trunk, so the trunk flares."""
    random, found = Random(seed), []
    for side in (-1, 1):
        kept, rootlets = [], []
        for offset, degrees, length, width in MAIN_ROOTS:
            trunk = [(offset * 0.4 - 78j, width * 0.7), (offset * 0.62 - 42j, width), (offset * 1.1 - 15j, width)]
            first, *rest = _root(offset * 1.9 + 0j, phase(offset + 12j) * 0.75, radians(degrees), length, width, random)
            kept.append(trunk + first)
            rootlets += rest
        for rootlet in rootlets:
            kept += [rootlet] * _has_room(rootlet, kept)
        found += [[(side * point.real, point.imag, width) for point, width in root] for root in kept]
    return found
