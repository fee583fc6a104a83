"""Searches that test the value table against the rules."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from poster.game import rules
from poster.game.positions import Graph
from poster.game.rules import Board


class Certificate(NamedTuple):
    reached: int
    losses: int


def certify(graph: Graph, side: str, allowed: Callable[[Board], Iterable[int]]) -> Certificate:
    """Hold one side to its allowed moves, let the other play anything, and count the ends that it loses."""
    reached = losses = 0
    frontier = {rules.EMPTY}
    while frontier:
        reached += len(frontier)
        losses += sum(rules.result(board) == rules.OPPONENT[side] for board in frontier if not graph[board])
        if rules.to_move(next(iter(frontier))) == side:
            frontier = {graph[board][cell] for board in frontier for cell in allowed(board)}
        else:
            frontier = {child for board in frontier for child in graph[board].values()}
    return Certificate(reached, losses)


def can_force_win(graph: Graph, side: str) -> set[Board]:
    """The positions where ⟨⟨side⟩⟩ F win holds: the attractor of the side's wins. It uses no scores."""
    winning: set[Board] = set()
    for board, moves in reversed(graph.items()):
        children = moves.values()
        if not moves:
            forced = rules.result(board) == side
        else:  # every move wins, or one does and the choice is ours
            forced = not winning.isdisjoint(children) and (winning.issuperset(children) or rules.to_move(board) == side)
        if forced:
            winning.add(board)
    return winning
