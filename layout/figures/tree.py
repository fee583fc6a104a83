"""A board and what follows it. Moves that come to the same by symmetry are drawn once."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import dist, inf
from typing import NamedTuple

from poster.game.rules import Cells
from poster.layout.figures.captioned import CaptionedBoards
from poster.typeset.geometry import KAPPA, Path, Point, line
from poster.typeset.page import Item, Shape
from poster.typeset.units import SLACK

# In sides of a board.
SIBLING_GAP = 0.22
FAMILY_GAP = 0.44
LINK_ROOM = 0.66
CLEARANCE = 0.07
BEND = 0.14
SPINE = 1 / 6
INDENT = 0.5
LINK_WEIGHT = 0.014
BEST_WEIGHT = 0.026
WIDEST_PLAIN_TREE = 17
"""A wider one has some generations stacked under their parents as in an outline, and not spread out."""

LINK_TINT = 0.42
ASPECT = 1.4
"""Of the room in which such a tree should come out largest."""


class Subtree(NamedTuple):
    """A board and all that follows it, in a box. Its own board is at the top."""

    board: Cells
    width: float
    height: float
    x: float
    """Of its own board."""
    spread: bool
    """Whether its children are side by side, or else stacked."""
    branches: Sequence[tuple[int, "Subtree", float, float]]
    """Each move, with its subtree and where that starts."""


def arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """The usual one, and then narrower and narrower ones, with other generations stacked."""

    @cache
    def subtree(board: Cells, spread: tuple[bool, ...]) -> Subtree:
        """`spread` says how each further generation is set."""
        moves = boards.content.moves(board)
        children = {cell: subtree(after, spread[1:]) for cell, after in moves.items()}
        return _joined(board, children, boards, spread=not moves or spread[0])

    root, depth = boards.content.boards[0], boards.content.depth
    trees = [subtree(root, spread) for spread in product((True, False), repeat=depth)]
    is_plain = trees[0].width <= WIDEST_PLAIN_TREE * boards.side
    usual, widest = trees[0] if is_plain else min(trees, key=lambda each: max(each.width, ASPECT * each.height)), inf
    for tree in [usual, *sorted(trees, key=lambda each: each.height / each.width)]:
        if tree.width < widest:
            widest, links = tree.width, list[Shape]()
            following = list(_following(tree, boards, 0, 0, links))
            yield [*sorted(links, key=lambda link: link.width), *boards.first(tree.x, 0), *following]


def _joined(board: Cells, children: Mapping[int, Subtree], boards: CaptionedBoards, *, spread: bool) -> Subtree:
    side, (_, _, width, height) = boards.side, boards.box
    if not children:
        return Subtree(board, width, height, 0, spread, ())
    gap = side * (FAMILY_GAP if any(child.branches for child in children.values()) else SIBLING_GAP)
    branches, along = [], 0.0
    for cell, child in children.items():
        x, y = (along, LINK_ROOM * side) if spread else (INDENT * side, SIBLING_GAP * side + along)
        branches.append((cell, child, x, height + y))
        along += (child.width if spread else child.height) + gap
    width = max(x + child.width for _, child, x, _ in branches)
    height = max(y + child.height for _, child, _, y in branches)
    own = _over([x + child.x for _, child, x, _ in branches], side) if spread else 0
    return Subtree(board, width, height, own, spread, branches)


def _over(places: Sequence[float], side: float) -> float:
    """The middle; or a child's place, if that is so near it that the link would have a kink."""
    middle = (places[0] + places[-1]) / 2
    nearest = min(places, key=lambda place: abs(place - middle))
    return nearest if abs(nearest - middle) < side / 2 else middle


def _following(
    subtree: Subtree, boards: CaptionedBoards, left: float, top: float, links: list[Shape]
) -> Iterator[Item]:
    """The boards after a subtree's own. Their links are added to `links`."""
    board_set, side = boards.content.board_set, boards.side
    look, x, clear, bend = boards.look, left + subtree.x, CLEARANCE * side, BEND * side
    foot = top + boards.bounds(subtree.board).bottom + clear
    best = board_set.solution.minimax.best_moves(subtree.board) if board_set.hints else []
    for cell, child, dx, dy in subtree.branches:
        child_x, child_y = left + dx + child.x, top + dy
        yield boards.at(child.board, child_x, child_y)
        yield from _following(child, boards, left + dx, child_y, links)
        yield boards.latest(child.board, cell, child_x, child_y)
        if subtree.spread:
            path = _fork(
                (x + side / 2, foot), (child_x + side / 2, child_y - clear), child_y - LINK_ROOM * side / 2, bend
            )
        else:
            spine, end = (x + SPINE * side, foot), (child_x - clear, child_y + side / 2)
            path = (("M", *spine), *_corner(spine, (spine[0], end[1]), end, bend), ("L", *end))
        weight, ink = (BEST_WEIGHT, look.theme.text) if cell in best else (LINK_WEIGHT, look.theme.tint(LINK_TINT))
        links.append(look.rule(path, weight * side, ink))


def _fork(start: Point, end: Point, level: float, radius: float) -> Path:
    """Down to a level, along it, and down again."""
    first, second = (start[0], level), (end[0], level)
    radius = min(radius, dist(first, second) / 2)
    if radius < SLACK:
        return line(start, end)
    return (("M", *start), *_corner(start, first, second, radius), *_corner(first, second, end, radius), ("L", *end))


def _corner(before: Point, corner: Point, after: Point, radius: float) -> Path:
    """A line that goes up to a right angle and rounds it."""

    def towards(point: Point, distance: float) -> Point:
        share = distance / dist(corner, point)
        return corner[0] + share * (point[0] - corner[0]), corner[1] + share * (point[1] - corner[1])

    handle = (1 - KAPPA) * radius
    curve = *towards(before, handle), *towards(after, handle), *towards(after, radius)
    return ("L", *towards(before, radius)), ("C", *curve)
