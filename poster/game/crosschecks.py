"""Second ways to reach the solver's results: Burnside's count of the boards, and searches that test the values.

It derives the group from geometry and imports nothing from `symmetry` or `catalogue`,
so that a fault there cannot hide here.
"""

from collections.abc import Callable, Iterable

from poster.game import positions, rules
from poster.game.positions import Graph
from poster.game.rules import Cells


def fixed_points(positions: Iterable[Cells]) -> list[int]:
    """Return, for each of the eight symmetries, how many of the positions it leaves unchanged."""
    text = "".join(positions).encode()
    marks = [int.from_bytes(text[cell::9]) for cell in range(9)]  # for each cell, a byte for each position
    points = [complex(column, row) for row in (-1, 0, 1) for column in (-1, 0, 1)]
    counts = []
    for mirrored in (False, True):
        for turn in (1, 1j, -1, -1j):
            changed = 0
            for cell, point in enumerate(points):
                image = points.index((point.conjugate() if mirrored else point) * turn)
                changed |= marks[cell] ^ marks[image]
            counts.append(changed.to_bytes(len(text) // 9).count(0))
    return counts


def certify(graph: Graph, side: str, allowed: Callable[[Cells], Iterable[int]]) -> tuple[int, int]:
    """Play one side's allowed moves against every reply, and count the positions reached and the games lost."""
    reached = losses = 0
    frontier = {rules.EMPTY}
    while frontier:
        reached += len(frontier)
        losses += sum(rules.result(board) == rules.OPPONENT[side] for board in frontier if not graph[board])
        if rules.to_move(next(iter(frontier))) == side:
            frontier = {graph[board][cell] for board in frontier for cell in allowed(board)}
        else:
            frontier = {child for board in frontier for child in graph[board].values()}
    return reached, losses


def forced_wins(graph: Graph) -> dict[str, dict[Cells, int]]:
    """Return, for each side, the positions from which it can force a win, and in how many moves.

    This works backward from the won games (the attractor of ⟨⟨side⟩⟩ F win), and uses no minimax scores.
    """
    parents: dict[Cells, list[Cells]] = {board: [] for board in graph}
    for board, moves in graph.items():
        for child in moves.values():
            parents[child].append(board)
    ends = positions.endings(graph)
    return {side: _attractor(graph, parents, side, [end for end in ends if ends[end] == side]) for side in "XO"}


def _attractor(graph: Graph, parents: dict[Cells, list[Cells]], side: str, won: list[Cells]) -> dict[Cells, int]:
    """Return every position from which a side can force play into one of `won`, with the moves that this takes."""
    depths = dict.fromkeys(won, 0)
    awaited: dict[Cells, int] = {}  # how many more of its moves must win: one of ours, or all of the opponent's
    for board in won:  # the list is the queue: it grows as it is read
        for parent in parents[board]:
            if parent not in awaited:
                awaited[parent] = 1 if rules.to_move(parent) == side else len(graph[parent])
            awaited[parent] -= 1
            if not awaited[parent]:
                depths[parent] = depths[board] + 1
                won.append(parent)
    return depths
