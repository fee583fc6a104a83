"""The geometry of the connections and the rings, read from the page model with numpy."""

import numpy as np

from poster.typeset.geometry import Box
from poster.typeset.page import Group, Shape, Text, Transformed, hotspots

STEPS = np.linspace(0, 1, 25)[:, None]
BERNSTEIN = np.array([1, 3, 3, 1]) * STEPS ** np.arange(4) * (1 - STEPS) ** np.arange(3, -1, -1)


def placed(items, origin=0j, turn=1 + 0j):
    """Each leaf, with the complex numbers that take its own space to the page's."""
    for item in items:
        if isinstance(item, Group):
            yield from placed(item.items, origin + turn * complex(item.x, item.y), turn)
        elif isinstance(item, Transformed):
            a, b, _, _, x, y = item.matrix
            yield from placed(item.items, origin + turn * complex(x, y), turn * complex(a, b))
        else:
            yield item, origin, turn


def squares(picture):
    """Each board's centre; and half of its top edge, as a vector."""
    centres, halves = [], []
    for group, *_ in hotspots(picture.items):
        for shape, origin, turn in placed([group]):
            if isinstance(shape, Shape) and "".join(segment[0] for segment in shape.path) == "ML" * 4:
                box = Box(0, 0, 3 * shape.path[0][1], 3 * shape.path[0][1])
                centres.append(origin + turn * complex(*box.centre))
                halves.append(turn * box.width / 2)
    return np.array(centres), np.array(halves)


def strokes(picture):
    """Each link or stem: its two boards' ids, its shape, and points all along it."""
    for shape, pairs in picture.links.items():
        found = []
        for verb, *values in shape.path:
            points = [complex(*values[at : at + 2]) for at in range(0, len(values), 2)]
            if verb == "M":
                found.append([np.array(points)])
            else:
                start = found[-1][-1][-1]
                found[-1].append(BERNSTEIN @ [start, *points] if verb == "C" else np.linspace(start, points[0], 25))
        for pair, parts in zip(pairs, found, strict=True):
            yield pair, shape, np.concatenate(parts)


def depths(points, centres, halves):
    """How far each point is inside each board, in points. Outside, it is negative."""
    local = (points[:, None] - centres) / halves
    return (1 - np.maximum(abs(local.real), abs(local.imag))) * abs(halves)


def links_behind_boards(picture):
    """The strokes whose ink touches a board, other than at their own ends."""
    centres, halves = squares(picture)
    found = []
    for pair, shape, points in strokes(picture):
        middle = points[len(points) // 2]
        near = np.nonzero(abs(centres - middle) < abs(points - middle).max() + 2 * abs(halves))[0]
        inside = depths(points, centres[near], halves[near]).max(axis=0)
        allowed = np.where(np.isin(near, pair), 1 + abs(halves[near]) / 10, -shape.width / 2)
        found += [(pair, board) for board in near[inside > allowed]]
    return found


def overlapping_boards(picture):
    centres, halves = squares(picture)
    corners = np.concatenate([centres + halves * each for each in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)])
    return int((depths(corners, centres, halves) > 1e-6).sum())


def texts_on_boards(picture):
    centres, halves = squares(picture)
    texts = [(item, origin, turn) for item, origin, turn in placed(picture.items) if isinstance(item, Text)]
    corners = [
        (text.string, origin + turn * complex(x, y))
        for text, origin, turn in texts
        for x in (text.x, text.x + text.width)
        for y in (text.y, text.y - 0.7 * text.size)
    ]
    inside = depths(np.array([point for _, point in corners], complex), centres, halves).max(axis=1) > 0
    return {string for (string, _), hit in zip(corners, inside, strict=True) if hit}


def check(poster, name):
    return next(each for each in poster.report.checks if each.name == name)
