"""Single games as lists of positions, and one side's whole strategy as a tree."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from poster.game import rules
from poster.game.rules import Cells
from poster.game.solution import Solution

Game = tuple[Cells, ...]
"""The starting position and the position after each move, in the orientation in which they were played."""


def played(start: Cells, cells: Iterable[int]) -> Game:
    """Play these cells in turn from a position, and return the game up to the first illegal move."""
    positions = [start]
    for cell in cells:
        moves = rules.moves(positions[-1])
        if cell not in moves:
            break
        positions.append(moves[cell])
    return tuple(positions)


def perfect(solution: Solution, start: Cells) -> Game:
    """Return a game in which each side makes a best move, preferring the one that most often beats a random player."""
    positions = [start]
    while moves := solution.graph[board := positions[-1]]:
        positions.append(moves[solution.strategist[rules.to_move(board)].choice(board)])
    return tuple(positions)


def cells_of(game: Game) -> list[int]:
    """Return the cell that was taken at each move of a game."""
    return [next(cell for cell in range(9) if before[cell] != after[cell]) for before, after in pairwise(game)]


# What a move achieves, as the place of its ink in a theme.
HOLDS = 1
FORCES = 2
WINS = 3


class Turn(NamedTuple):
    """One node of a side's strategy tree: its move, and its next turn after each reply."""

    side: str
    latest: int | None
    """The cell that the opponent has just taken."""
    move: int | None
    """The cell that this side takes. It is None at the start, if the opponent moves first."""
    board: Cells
    """The position after the move."""
    achieves: int
    replies: dict[int, "Turn"]
    """The next turn for each of the opponent's replies that does not end the game."""

    def walk(self) -> Iterator["Turn"]:
        """Yield this turn and all that follow it, breadth first."""
        turns = [self]
        for turn in turns:
            yield turn
            turns += turn.replies.values()


def plan(solution: Solution, side: str, board: Cells, latest: int | None = None) -> Turn:
    """Return the strategy of the player `side` from a position, as a tree of its best move after every possible reply.

    `latest` is the cell that the opponent has just taken, if any.
    """
    graph, move = solution.graph, None
    if rules.to_move(board) == side:
        move = solution.strategist[side].choice(board)
        board = graph[board][move]
    achieves = HOLDS
    if solution.minimax.winner(board) == side:
        achieves = FORCES if graph[board] else WINS
    replies = {cell: plan(solution, side, reply, cell) for cell, reply in graph[board].items() if graph[reply]}
    return Turn(side, latest, move, board, achieves, replies)
