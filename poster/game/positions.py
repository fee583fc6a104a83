"""The transition system: every reachable position, and what can be counted on it."""

from collections import Counter
from itertools import chain
from math import comb, perm

from poster.game import rules
from poster.game.rules import Cells

Graph = dict[Cells, dict[int, Cells]]
"""Each position's legal moves, in breadth-first order: a position stands before its successors."""


def explore() -> Graph:
    graph: Graph = {}
    frontier = [rules.EMPTY]
    while frontier:
        moves = list(map(rules.moves, frontier))
        graph.update(zip(frontier, moves, strict=True))
        frontier = list(dict.fromkeys(chain.from_iterable(map(dict.values, moves))))
    return graph


def endings(graph: Graph) -> dict[Cells, str | None]:
    """The positions without a move, and their results."""
    return {board: rules.result(board) for board, moves in graph.items() if not moves}


def routes(graph: Graph) -> dict[Cells, int]:
    """In how many orders of play each position is reached."""
    count = dict.fromkeys(graph, 0)
    count[next(iter(graph))] = 1
    for board, moves in graph.items():
        here = count[board]
        for child in moves.values():
            count[child] += here
    return count


def games(graph: Graph) -> Counter[str | None]:
    """The complete games, by result."""
    count: Counter[str | None] = Counter()
    for board, ways in routes(graph).items():
        if not graph[board]:
            count[rules.result(board)] += ways
    return count


def sequences() -> int:
    """Every order of filling up to nine cells, wins ignored."""
    return sum(perm(9, moves) for moves in range(10))


def arrangements() -> int:
    """The distinct boards among those sequences: choose the filled cells, then O's among them."""
    return sum(comb(9, moves) * comb(moves, moves // 2) for moves in range(10))
