"""A board and what follows it. Moves that come to the same by symmetry are drawn once."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from poster.content.scene import Scene
from poster.game import notation
from poster.game.rules import Board
from poster.game.solution import Solution
from poster.layout.figures.illustration import Illustration, outlook
from poster.layout.figures.stamps import Stamps
from poster.typeset.geometry import KAPPA, Path, Point, line
from poster.typeset.page import Item, Shape
from poster.typeset.units import SLACK
from poster.verify.figures import check_tree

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
LINK_TINT = 0.42
WIDEST_PLAIN_TREE = 17
"""A wider one has some generations stacked under their parents as in an outline, and not spread out."""
ASPECT = 1.4
"""Of the room in which such a tree should come out largest."""


class Node(NamedTuple):
    board: Board
    moves: dict[int, "Node"]

    def boards(self) -> Iterator[Board]:
        yield self.board
        for child in self.moves.values():
            yield from child.boards()


class Plan(NamedTuple):
    """A node and all that follows it, in a box. Its own board is at the top."""

    board: Board
    width: float
    height: float
    x: float
    """Of its own board."""
    spread: bool
    """Whether its children are side by side, or else stacked."""
    branches: Sequence[tuple[int, "Plan", float, float]]
    """Each move, with its plan and where that starts."""


def tree(scene: Scene, board: Board, depth: int) -> Illustration:
    root = _grown(scene.board_set.solution, board, depth)
    stamps = Stamps(scene, root.boards())
    plan = _plan(root, stamps, (True,) * depth)
    if plan.width > WIDEST_PLAIN_TREE * stamps.side:
        plans = (_plan(root, stamps, spread) for spread in product((True, False), repeat=depth))
        plan = min(plans, key=lambda each: max(each.width, ASPECT * each.height))
    links: list[Shape] = []
    boards = list(_drawn(plan, stamps, 0, 0, links))
    items = [*sorted(links, key=lambda link: link.width), *boards]
    title = scene.look.words("figure.tree", board=notation.in_rows(board), count=depth)
    return Illustration(items, stamps, check_tree(items, scene, board, depth), title, outlook(scene, board))


def _grown(solution: Solution, board: Board, depth: int) -> Node:
    moves, orbit = solution.graph[board] if depth else {}, solution.catalogue.by_position
    firsts = {orbit[after]: cell for cell, after in reversed(moves.items())}
    return Node(board, {cell: _grown(solution, moves[cell], depth - 1) for cell in sorted(firsts.values())})


def _plan(node: Node, stamps: Stamps, spread: Sequence[bool]) -> Plan:
    """`spread` says how each further generation is set."""
    side, (_, _, width, height) = stamps.side, stamps.box
    if not node.moves:
        return Plan(node.board, width, height, 0, True, ())
    plans = [_plan(child, stamps, spread[1:]) for child in node.moves.values()]
    gap = side * (FAMILY_GAP if any(plan.branches for plan in plans) else SIBLING_GAP)
    branches, along = [], 0.0
    for cell, plan in zip(node.moves, plans, strict=True):
        x, y = (along, LINK_ROOM * side) if spread[0] else (INDENT * side, SIBLING_GAP * side + along)
        branches.append((cell, plan, x, height + y))
        along += (plan.width if spread[0] else plan.height) + gap
    width = max(x + plan.width for _, plan, x, _ in branches)
    height = max(y + plan.height for _, plan, _, y in branches)
    own = _over([x + plan.x for _, plan, x, _ in branches], side) if spread[0] else 0
    return Plan(node.board, width, height, own, spread[0], branches)


def _over(places: Sequence[float], side: float) -> float:
    """The middle; or a child's place, if that is so near it that the link would have a kink."""
    middle = (places[0] + places[-1]) / 2
    nearest = min(places, key=lambda place: abs(place - middle))
    return nearest if abs(nearest - middle) < side / 2 else middle


def _drawn(plan: Plan, stamps: Stamps, left: float, top: float, links: list[Shape]) -> Iterator[Item]:
    """The boards. Their links are added to `links`."""
    scene, side = stamps.scene, stamps.side
    look, x, clear, bend = scene.look, left + plan.x, CLEARANCE * side, BEND * side
    foot = top + stamps.bounds(plan.board).bottom + clear
    best = scene.board_set.solution.minimax.best_moves(plan.board) if scene.hints else []
    yield stamps.at(plan.board, x, top)
    for cell, child, dx, dy in plan.branches:
        child_x, child_y = left + dx + child.x, top + dy
        yield from _drawn(child, stamps, left + dx, child_y, links)
        yield stamps.latest(child.board, cell, child_x, child_y)
        if plan.spread:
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
