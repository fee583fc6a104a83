"""A second count of the boards up to symmetry, by Burnside's lemma.

It derives the group from geometry and imports nothing from `symmetry` or `catalogue`,
so that a fault there cannot hide here.
"""

from collections.abc import Iterable

from poster.game.rules import Board


def fixed_points(positions: Iterable[Board]) -> list[int]:
    """For each of the eight symmetries, how many positions it leaves unchanged."""
    boards = list(positions)
    points = [complex(column, row) for row in (-1, 0, 1) for column in (-1, 0, 1)]
    counts = []
    for mirrored in (False, True):
        for turn in (1, 1j, -1, -1j):
            fixed = boards
            for cell, point in enumerate(points):
                image = points.index((point.conjugate() if mirrored else point) * turn)
                if image != cell:
                    fixed = [board for board in fixed if board[cell] == board[image]]
            counts.append(len(fixed))
    return counts
