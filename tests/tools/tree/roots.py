"""The roots, which are only decoration. Lengths are in millimetres from the foot of the trunk, with y running down."""

from cmath import phase, rect
from math import pi, radians
from random import Random

# Where each main root leaves the trunk, the direction in which it ends, its length and its width.
MAIN_ROOTS = ((19, 3, 215, 16), (16, 17, 150, 14), (10, 40, 82, 13), (3.5, 72, 50, 11))
PIECE = 11
DEEPEST = 54


def _root(start, heading, goal, length, width, random):
    """Yield one root and then its rootlets, each as a list of (x, y, width)."""
    count = max(3, round(length / PIECE))
    points, sway, rootlets = [], random.uniform(0, 2 * pi), []
    for step in range(count + 1):
        own = 0.35 + (width - 0.35) * (1 - step / count) ** 1.5
        points.append((start.real, start.imag, own))
        if 2 <= step < count - 1 and width > 1.6 and random.random() < 0.36:
            turn = random.uniform(0.35, 0.7) * (1 if step % 2 or start.imag < 26 else -1)
            rootlets.append(
                (start, heading, goal + turn, (count - step) * PIECE * random.uniform(0.4, 0.62), own * 0.62)
            )
        wanted = goal * min(1, (DEEPEST - 6 - start.imag) / 18) + 0.26 * rect(1, sway + 0.95 * step).imag
        heading += 0.5 * (wanted - heading)
        start += rect(length / count, heading)
    yield points
    for rootlet in rootlets:
        yield from _root(*rootlet, random)


def roots(seed=5):
    """Return all the roots, the finest first. Each main one begins within the trunk, so that the trunk flares."""
    random, found = Random(seed), []
    for side in (-1, 1):
        for offset, degrees, length, width in MAIN_ROOTS:
            trunk = [(offset * 0.45, -60, width * 0.6), (offset * 0.68, -36, width), (offset * 1.15, -14, width)]
            start = complex(offset * 1.9, 0)
            first, *rest = _root(start, phase(complex(offset, 12)) * 0.75, radians(degrees), length, width, random)
            found += [[(side * x, y, own) for x, y, own in root] for root in (trunk + first, *rest)]
    return sorted(
        found,
        key=lambda root: (len(root) > 3 and root[0][1] < -40, -abs(root[-1][0]) if root[0][1] < -40 else root[0][2]),
    )
