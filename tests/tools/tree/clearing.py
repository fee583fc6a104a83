"""The last step. A twig is drawn as a smooth curve, which cuts the corners of the straight pieces that it grew as.

Where a curve then touches a board that it does not join, or two leaves touch, they are eased apart.
"""

from functools import cache

import numpy as np

from poster.typeset.geometry import curve_through

CLEARANCE = 0.35
LEAF = (0, 1), (0.6, 0.62), (1.05, 0.3), (1.33, 0.12), (-0.6, 0.55), (-0.95, 0.28), (-1.15, 0.1)
"""Discs that cover a leaf: how far along its heading each one lies, and its radius, both in radii of the board."""


@cache
def weights(count):
    """Return the matrix that turns so many bends into points along their curve."""
    t = np.linspace(0, 1, 9)[:, None]
    bezier, columns = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3]), []
    for unit in np.eye(count):
        (_, x, _), *segments = curve_through(unit.astype(complex))
        columns.append([])
        for verb, *values in segments:
            columns[-1] += list(bezier @ [x, *values[::2]] if verb == "C" else np.linspace(x, values[0], 9))
            x = values[-2]
    return np.array(columns).T


def cleared(boards):
    """Return the stored rows of the boards, with their bends and centres moved until no twig touches another board."""
    places = list(dict.fromkeys((x, y) for *_, twig in boards for x, y, _ in twig))
    number, points = {place: at for at, place in enumerate(places)}, np.array([complex(*each) for each in places])
    chains = [np.array([number[x, y] for x, y, _ in twig]) for *_, twig in boards]
    is_free, centres = np.ones(len(points)), np.array([chain[-1] for chain in chains])
    for chain, (_, _, is_golden, *_) in zip(chains, boards, strict=True):
        is_free[chain] *= not is_golden
    radii, headings = np.array([row[3] for row in boards]), np.exp(1j * np.radians([row[4] for row in boards]))
    owners = np.tile(np.arange(len(boards)), len(LEAF))
    offsets = np.concatenate([along * radii * headings for along, _ in LEAF])
    reaches = np.concatenate([radius * radii for _, radius in LEAF]) + CLEARANCE
    start = points[centres][owners] + offsets
    first, second = np.nonzero(
        (abs(start[:, None] - start) < reaches[:, None] + reaches + 5) & (owners[:, None] != owners)
    )
    for _ in range(200):
        moves, discs = np.zeros_like(points), points[centres][owners] + offsets
        for board, (chain, (_, parent, *_, twig)) in list(enumerate(zip(chains, boards, strict=True)))[1:]:
            blend = weights(len(chain))
            curve, halves = blend @ points[chain], blend @ [width / 2 for *_, width in twig]
            near = abs(discs - curve.mean()) < abs(curve - curve.mean()).max() + 30
            (near,) = np.nonzero(near & (owners != board) & (owners != parent))
            apart = curve[:, None] - discs[near]
            depths = halves[:, None] + reaches[near] - abs(apart)
            for disc in np.nonzero(depths.max(0) > 0)[0]:
                at = depths[:, disc].argmax()
                push = 0.05 * apart[at, disc] / abs(apart[at, disc])
                moves[chain] += blend[at] * push
                moves[centres[owners[near[disc]]]] -= push / 2
        apart = discs[first] - discs[second]
        pushes = 0.02 * apart / abs(apart) * (abs(apart) < reaches[first] + reaches[second] - CLEARANCE)
        np.add.at(moves, centres[owners[first]], pushes)
        points += moves * is_free
    return [
        [*row, [(points[at].real, points[at].imag, width) for at, (*_, width) in zip(chain, twig, strict=True)]]
        for chain, (*row, twig) in zip(chains, boards, strict=True)
    ]
