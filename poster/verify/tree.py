"""Reads the tree back: its boards, the two boards that each twig joins, and the golden games."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import dist

from poster.content.report import Check
from poster.game import rules
from poster.game.rules import Cells
from poster.layout.picture import Picture
from poster.typeset.geometry import Point
from poster.typeset.page import Ink, Shape
from poster.verify.boards import DrawnBoards

OFF_CENTRE = 0.01
"""How far from a board's centre a twig may end, in sides of the board."""


def check_tree(picture: Picture, drawn: DrawnBoards, _: object) -> list[Check]:
    """Check that each board is drawn once, on a twig that is a legal move, and that the veins are perfect games."""
    catalogue, solution = drawn.board_set.catalogue, drawn.board_set.solution

    def as_catalogued(cells: Cells) -> Cells:
        """Return a board the way up that the catalogue has it, or unchanged if no game reaches it."""
        return entry.cells if (entry := catalogue.by_position.get(cells)) else cells

    found = [as_catalogued(each.cells) for each in drawn.boards]
    inks: dict[tuple[Cells, Cells], Ink] = {}  # a later shape covers an earlier one
    for shape in (item for item in picture.items if type(item) is Shape and item.fill and not item.stroke):
        for ends in _ends(shape):
            boards = [
                each
                for end in ends
                if (each := drawn.near(end)) and dist(end, each.box.centre) < OFF_CENTRE * each.box.width
            ]
            if len(boards) == 2 and shape.fill:
                inks[boards[0].cells, boards[1].cells] = shape.fill
    grown = Counter(child for _, child in inks)
    twigs = [child in solution.graph.get(parent, {}).values() and grown[child] == 1 for parent, child in inks]
    twigs += [False for each in drawn.boards if each.cells != rules.EMPTY and each.cells not in grown]
    bark = Counter(inks.values()).most_common(1)
    golden = {child: parent for (parent, child), ink in inks.items() if ink != bark[0][0]}
    limbs = [
        _is_perfect(entry.images.keys() & golden, golden, solution.minimax.scores)
        for entry in catalogue.entries
        if entry.result == "draw"
    ]
    return [
        Check.comparing("boards-drawn", found, [entry.cells for entry in catalogue.entries]),
        *drawn.check_inks_and_hints(),
        Check.of_each("twigs", twigs),
        Check.of_each("limbs", [*limbs, *[False] * abs(len(golden) - 9 * len(limbs))]),
        *drawn.check_steps((number, as_catalogued(cells)) for number, cells in drawn.labelled("step")),
    ]


def _ends(shape: Shape) -> Iterator[tuple[Point, Point]]:
    """Yield the two ends of each outline in a shape, taking it for a ribbon that runs out along one edge and back."""
    path = shape.path
    starts = [at for at, segment in enumerate(path) if segment[0] == "M"]
    for first, past in pairwise([*starts, len(path)]):
        middle = (first + past - 1) // 2
        corners = (path[first], path[past - 2]), (path[middle - 1], path[middle])
        start, end = (((one[-2] + other[-2]) / 2, (one[-1] + other[-1]) / 2) for one, other in corners)
        yield start, end


def _is_perfect(ending: set[Cells], parents: dict[Cells, Cells], scores: dict[Cells, int]) -> bool:
    """Return whether the tree's gold branches lead from the empty board to an ending, and neither player ever errs.

    `ending` holds the ending in the orientation drawn. `parents` gives the board before each on a gold branch, and
    `scores` is 0 where best play draws.
    """
    game = list(ending)
    while game and game[-1] in parents and len(game) <= 9:
        game.append(parents[game[-1]])
    return game[-1:] == [rules.EMPTY] and all(scores.get(each) == 0 for each in game)
