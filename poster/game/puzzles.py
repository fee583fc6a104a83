"""Positions that make exercises: how hard each is, its right moves, and why they are right.

A move is right if it keeps the value of the game. A puzzle is a position that also has a wrong one.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import chain, zip_longest
from typing import NamedTuple

from poster.game import rules, symmetry
from poster.game.catalogue import Catalogue
from poster.game.minimax import Minimax
from poster.game.rules import Cells

DIFFICULTIES = EASY, MEDIUM, HARD = "easy", "medium", "hard"
FORK_DEPTH = 3
"""The moves that a fork takes to win: itself, a block, and the other line."""


class Reason(NamedTuple):
    """Why a puzzle's answer is right, and how hard it is to see."""

    difficulty: str
    idea: str
    lines: tuple[int, ...] = ()
    """The lines that the explanation names, as indexes into `rules.LINES`."""


class Puzzle(NamedTuple):
    board: Cells
    best: list[int]
    """The right squares. If the position is won, only those that win soonest."""
    slower: list[int]
    """The other right squares."""
    reason: Reason


def _threats(board: Cells, side: str) -> dict[int, int]:
    """Return the lines that a side could complete with one more mark, each with its empty square."""
    return {
        place: next(cell for cell in line if board[cell] == ".")
        for place, line in enumerate(rules.LINES)
        if sorted(board[cell] for cell in line) == [".", side, side]
    }


def _reason(board: Cells, minimax: Minimax) -> Reason:
    """Classify a position by the idea that finds its right move, such as a block or a fork."""
    side, moves = rules.to_move(board), minimax.graph[board]
    if wins := _threats(board, side):
        return Reason(EASY, "win", tuple(wins)) if len(wins) == 1 else Reason(EASY, "wins")
    if dangers := _threats(board, rules.OPPONENT[side]):
        return Reason(EASY, "block-and-win" if minimax.winner(board) else "block", (min(dangers),))
    if not minimax.winner(board):
        slowest_loss = max(minimax.moves_to_win(child) for child in moves.values() if minimax.winner(child))
        return Reason(MEDIUM, "prevent-fork") if slowest_loss == FORK_DEPTH else Reason(HARD, "avoid-trap")
    if minimax.moves_to_win(board) > FORK_DEPTH:
        return Reason(HARD, "threat-first")
    made = [_threats(moves[cell], side) for cell in minimax.best_moves(board)]
    if len(made) > 1:
        return Reason(MEDIUM, "forks")
    by_square = {cell: place for place, cell in made[0].items()}
    return Reason(MEDIUM, "fork", tuple(sorted(by_square.values())[:2]))


def puzzle_at(board: Cells, minimax: Minimax) -> Puzzle:
    best = minimax.best_moves(board)
    slower = [cell for cell in minimax.optimal_moves(board) if cell not in best]
    return Puzzle(board, best, slower, _reason(board, minimax))


def all_puzzles(catalogue: Catalogue, minimax: Minimax, difficulty: str = "mixed") -> list[Puzzle]:
    """Return a puzzle for each board of this difficulty on which a wrong move is possible."""
    boards = [entry.cells for entry in catalogue.entries if len(minimax.optimal_moves(entry.cells)) < len(entry.moves)]
    puzzles = [puzzle_at(board, minimax) for board in boards]
    return [puzzle for puzzle in puzzles if difficulty in ("mixed", puzzle.reason.difficulty)]


def pick(puzzles: Sequence[Puzzle], minimax: Minimax, count: int, seed: int) -> list[Puzzle]:
    """Choose `count` puzzles by a seed, each in a random orientation, and sort them easiest first.

    The difficulties get equal shares, and within each so do won and drawn positions.
    """

    def lot(purpose: str, board: Cells) -> bytes:
        # A hash, since `random` promises no shuffle that is the same in every version of Python.
        return sha256(f"{seed} {purpose} {board}".encode()).digest()

    drawn = sorted(puzzles, key=lambda puzzle: (_is_easily_guessed(puzzle), lot("pick", puzzle.board)))
    piles = []
    for difficulty in DIFFICULTIES:
        pile = [puzzle for puzzle in drawn if puzzle.reason.difficulty == difficulty]
        wins = [puzzle for puzzle in pile if minimax.winner(puzzle.board)]
        piles.append(_interleaved([wins, [puzzle for puzzle in pile if not minimax.winner(puzzle.board)]]))
    turned = [
        puzzle_at(min(symmetry.images(puzzle.board), key=lambda image: lot("turn", image)), minimax)
        for puzzle in _interleaved(piles)[:count]
    ]
    return sorted(turned, key=lambda puzzle: (DIFFICULTIES.index(puzzle.reason.difficulty), lot("place", puzzle.board)))


def _is_easily_guessed(puzzle: Puzzle) -> bool:
    """Return whether a random move would very likely solve the puzzle."""
    right, empty = len(puzzle.best) + len(puzzle.slower), puzzle.board.count(".")
    return empty <= 2 or right > empty - right + 1


def _interleaved(piles: Iterable[Sequence[Puzzle]]) -> list[Puzzle]:
    """Interleave several lists, taking one puzzle from each in turn."""
    return [puzzle for puzzle in chain.from_iterable(zip_longest(*piles)) if puzzle]
