"""The rules, and boards as text. A board's cells are nine characters of X, O and ".", in reading order."""

from collections.abc import Iterable
from sys import intern
from typing import NamedTuple

Cells = str

EMPTY: Cells = "." * 9
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
OPPONENT = {"X": "O", "O": "X"}
RESULTS = ("X", "O", "draw")


def level(board: Cells) -> int:
    """Return how many moves have been made on a board."""
    return 9 - board.count(".")


def to_move(board: Cells) -> str:
    return "X" if board.count(".") % 2 else "O"


def winning_cells(board: Cells) -> list[int]:
    return sorted({cell for a, b, c in LINES if board[a] == board[b] == board[c] != "." for cell in (a, b, c)})


def result(board: Cells) -> str | None:
    """Return "X", "O" or "draw" for a finished game, and None for one that goes on."""
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != ".":
            return board[a]
    return None if "." in board else "draw"


def moves(board: Cells) -> dict[int, Cells]:
    """Return each cell that may be taken next, with the board that results."""
    if result(board):
        return {}
    mark = to_move(board)
    # Most boards are reached in several ways, so they are interned.
    return {cell: intern(f"{board[:cell]}{mark}{board[cell + 1 :]}") for cell in range(9) if board[cell] == "."}


class Unreachable(NamedTuple):
    clause: str
    facts: dict[str, object]


def why_unreachable(board: Cells) -> Unreachable | None:
    """Return the reason why no game can reach a board, or None if one can."""
    crosses, noughts = board.count("X"), board.count("O")
    if crosses - noughts not in (0, 1):
        return Unreachable("turns", {"crosses": crosses, "noughts": noughts})
    winners = {board[cell] for cell in winning_cells(board)}
    if len(winners) == 2:
        return Unreachable("two-lines", {})
    if (turn := to_move(board)) in winners:
        return Unreachable("played-on", {"mover": OPPONENT[turn], "winner": turn})
    return None


def in_rows(board: Cells) -> str:
    """Write a board with slashes between its rows, as in X.O/.X./..O."""
    return f"{board[:3]}/{board[3:6]}/{board[6:]}"


def squares(cells: Iterable[int]) -> str:
    """Write cell indexes (0 to 8) as the square numbers that people use (1 to 9), separated by spaces."""
    return " ".join(str(cell + 1) for cell in cells)
