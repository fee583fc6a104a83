"""Boards as people type them."""

import re

from poster.game import rules
from poster.game.rules import Board

CELL_NAMES = (
    *("top left", "top", "top right"),
    *("left", "centre", "right"),
    *("bottom left", "bottom", "bottom right"),
)
SPELLINGS = {**dict.fromkeys("xX×", "X"), **dict.fromkeys("oO0", "O"), **dict.fromkeys("._-·*", ".")}


class BoardError(ValueError):
    """The text is not a board, or no game reaches it."""


def parse_board(text: str) -> Board:
    typed = re.sub(r"[\s/|,;]", "", text.replace("…", "..."))  # word processors join three dots
    if len(typed) != 9 or not set(typed) <= SPELLINGS.keys():
        raise BoardError(f'{text[:40]!r} is not a board. Give nine cells of X, O and ".", such as x.o/.x./..o')
    board = "".join(SPELLINGS[cell] for cell in typed)
    if reason := why_unreachable(board):
        raise BoardError(f"No game reaches {board}: {reason}.")
    return board


def why_unreachable(board: Board) -> str | None:
    """The clause of the invariant that a board breaks. `proofs` shows that there is no other reason."""
    crosses, noughts = board.count("X"), board.count("O")
    if crosses - noughts not in (0, 1):
        return f"it has {crosses} X and {noughts} O, but X starts and the players take turns"
    winners = {board[cell] for cell in rules.winning_cells(board)}
    if len(winners) == 2:
        return "both players have a line, but play stops at the first"
    if (turn := rules.to_move(board)) in winners:
        return f"{rules.OPPONENT[turn]} has moved after {turn} made a line"
    return None


def in_rows(board: Board) -> str:
    return f"{board[:3]}/{board[3:6]}/{board[6:]}"
