"""Asking a function about a board, and what people return for a number."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from poster.content.boards import Board
from poster.errors import BadInput

LONGEST_QUOTE = 200
LARGEST_NUMBER = 1e300
"""So that the difference of two is a number too."""


def asked(function: Callable[[Board], object], board: Board, wanted: str) -> object:
    try:
        answer: Any = function(board)
    except Exception as error:
        said = f"{type(error).__name__}: {error}"[:LONGEST_QUOTE]
        raise BadInput(
            f"the function failed on {board} ({said}). It must take a board, and return {wanted}."
        ) from error
    return answer.item() if getattr(answer, "shape", None) == () and hasattr(answer, "item") else answer  # numpy's


def as_number(answer: Any) -> float | None:
    """None for what is no finite number."""
    with suppress(TypeError, ValueError, OverflowError):
        if hasattr(answer, "__float__") and abs(number := float(answer)) < LARGEST_NUMBER:
            return number
    return None


def will_not_do(answer: object, board: Board, remedy: str) -> BadInput:
    return BadInput(f"the function gave {quoted(answer)} for {board}. {remedy}")


def quoted(answer: object) -> str:
    with suppress(ValueError):  # from a whole number of thousands of digits
        return " ".join(repr(answer)[: LONGEST_QUOTE // 2].split())
    return "too large a number"
