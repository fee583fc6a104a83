"""Finds every position that a game can reach, and counts games and endings."""

from collections import Counter
from itertools import chain
from math import comb, perm

from poster.game import rules
from poster.game.rules import Cells

Graph = dict[Cells, dict[int, Cells]]
"""Each position's legal moves, in breadth-first order: a position stands before its successors."""


def explore() -> Graph:
    """Return every reachable position with its legal moves."""
    graph: Graph = {}
    frontier = [rules.EMPTY]
    while frontier:
        moves = list(map(rules.moves, frontier))
        graph.update(zip(frontier, moves, strict=True))
        frontier = list(dict.fromkeys(chain.from_iterable(map(dict.values, moves))))
    return graph


def endings(graph: Graph) -> dict[Cells, str | None]:
    """Return each position in which the game is over, with its result."""
    return {board: rules.result(board) for board, moves in graph.items() if not moves}


def games(graph: Graph) -> Counter[str | None]:
    """Count the complete games that end in each result."""
    routes, count = dict.fromkeys(graph, 0) | {rules.EMPTY: 1}, Counter[str | None]()
    for board, moves in graph.items():
        for child in moves.values():
            routes[child] += routes[board]
        if not moves:
            count[rules.result(board)] += routes[board]
    return count


def sequences() -> int:
    """Count the sequences of up to nine moves, as if play never stopped at a win."""
    return sum(perm(9, moves) for moves in range(10))


def arrangements() -> int:
    """Count the different boards that up to nine moves can make, as if play never stopped at a win."""
    return sum(comb(9, moves) * comb(moves, moves // 2) for moves in range(10))
