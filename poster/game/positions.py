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


def routes(graph: Graph) -> dict[Cells, int]:
    """Return, for each position, how many sequences of moves lead to it."""
    count = dict.fromkeys(graph, 0)
    count[next(iter(graph))] = 1
    for board, moves in graph.items():
        here = count[board]
        for child in moves.values():
            count[child] += here
    return count


def games(graph: Graph) -> Counter[str | None]:
    """Count the complete games that end in each result."""
    count: Counter[str | None] = Counter()
    for board, ways in routes(graph).items():
        if not graph[board]:
            count[rules.result(board)] += ways
    return count


def sequences() -> int:
    """Count the sequences of up to nine moves, as if play never stopped at a win."""
    return sum(perm(9, moves) for moves in range(10))


def arrangements() -> int:
    """Count the different boards that up to nine moves can make, as if play never stopped at a win."""
    return sum(comb(9, moves) * comb(moves, moves // 2) for moves in range(10))
