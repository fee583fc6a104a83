"""The eight symmetries of the square."""

from operator import itemgetter
from typing import NamedTuple

from poster.game.rules import Cells


class Symmetry(NamedTuple):
    name: str
    flag: str
    sources: tuple[int, ...]
    """For each cell of the image, the cell that it comes from."""

    def apply(self, board: Cells) -> Cells:
        return "".join(itemgetter(*self.sources)(board))


SYMMETRIES = (
    Symmetry("same", "duplicate", (0, 1, 2, 3, 4, 5, 6, 7, 8)),
    Symmetry("clockwise", "rotational", (6, 3, 0, 7, 4, 1, 8, 5, 2)),
    Symmetry("half", "rotational", (8, 7, 6, 5, 4, 3, 2, 1, 0)),
    Symmetry("anticlockwise", "rotational", (2, 5, 8, 1, 4, 7, 0, 3, 6)),
    Symmetry("left-right", "reflectional", (2, 1, 0, 5, 4, 3, 8, 7, 6)),
    Symmetry("top-bottom", "reflectional", (6, 7, 8, 3, 4, 5, 0, 1, 2)),
    Symmetry("falling", "reflectional", (0, 3, 6, 1, 4, 7, 2, 5, 8)),
    Symmetry("rising", "reflectional", (8, 5, 2, 7, 4, 1, 6, 3, 0)),
)
CLOCKWISE = SYMMETRIES[1]


def images(board: Cells) -> dict[Cells, list[Symmetry]]:
    """Return every distinct rotation and reflection of a board, each with the symmetries that produce it."""
    found: dict[Cells, list[Symmetry]] = {}
    for symmetry in SYMMETRIES:
        found.setdefault(symmetry.apply(board), []).append(symmetry)
    return found


def carrying(board: Cells, image: Cells) -> Symmetry:
    """Return the simplest symmetry that turns a board into this rotation or reflection of it."""
    return images(board)[image][0]
