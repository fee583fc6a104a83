"""One side's whole strategy, as a tree."""

from collections.abc import Iterator
from typing import NamedTuple

from poster.game import rules
from poster.game.rules import Board
from poster.game.solution import Solution

# What a move achieves, as the place of its ink in a theme.
HOLDS = 1
FORCES = 2
WINS = 3


class Turn(NamedTuple):
    side: str
    latest: int | None
    """The cell that the opponent has just taken."""
    move: int | None
    """None at a start from which the opponent moves."""
    board: Board
    """With the move made."""
    achieves: int
    replies: dict[int, "Turn"]
    """For each of the opponent's replies that does not end the game."""

    def walk(self) -> Iterator["Turn"]:
        """This turn and all that follow, the earliest first."""
        turns = [self]
        for turn in turns:
            yield turn
            turns += turn.replies.values()


def plan(solution: Solution, side: str, board: Board, latest: int | None = None) -> Turn:
    graph, move = solution.graph, None
    if rules.to_move(board) == side:
        move = solution.strategist[side].choice(board)
        board = graph[board][move]
    achieves = HOLDS
    if solution.minimax.winner(board) == side:
        achieves = FORCES if graph[board] else WINS
    replies = {cell: plan(solution, side, reply, cell) for cell, reply in graph[board].items() if graph[reply]}
    return Turn(side, latest, move, board, achieves, replies)
