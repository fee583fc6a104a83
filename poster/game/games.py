"""Single games as lists of positions, and one side's whole strategy as a tree."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from poster.game import rules
from poster.game.rules import Cells
from poster.game.solution import Solution

Game = tuple[Cells, ...]
"""The start, and the position after each move, all the way up that they were played."""


def played(start: Cells, cells: Iterable[int]) -> Game:
    """The game as far as its moves are legal."""
    positions = [start]
    for cell in cells:
        moves = rules.moves(positions[-1])
        if cell not in moves:
            break
        positions.append(moves[cell])
    return tuple(positions)


def perfect(solution: Solution, start: Cells) -> Game:
    """Each side makes a best move, and among those the one that most often beats a random player."""
    positions = [start]
    while moves := solution.graph[board := positions[-1]]:
        positions.append(moves[solution.strategist[rules.to_move(board)].choice(board)])
    return tuple(positions)


def cells_of(game: Game) -> list[int]:
    return [next(cell for cell in range(9) if before[cell] != after[cell]) for before, after in pairwise(game)]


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
    board: Cells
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


def plan(solution: Solution, side: str, board: Cells, latest: int | None = None) -> Turn:
    graph, move = solution.graph, None
    if rules.to_move(board) == side:
        move = solution.strategist[side].choice(board)
        board = graph[board][move]
    achieves = HOLDS
    if solution.minimax.winner(board) == side:
        achieves = FORCES if graph[board] else WINS
    replies = {cell: plan(solution, side, reply, cell) for cell, reply in graph[board].items() if graph[reply]}
    return Turn(side, latest, move, board, achieves, replies)
