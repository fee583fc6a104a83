"""Calling a user's function for each board, and checking the numbers and places that it returns."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from contextlib import suppress
from itertools import product
from math import floor
from typing import Any

from poster.content.boards import Board
from poster.errors import BadInput, blaming, flag
from poster.typeset.geometry import Point

LONGEST_QUOTE = 200
LARGEST_NUMBER = 1e300
"""The largest answer. The difference of two answers is then finite too."""


def call_with_board(function: Callable[[Board], object], board: Board, wanted: str) -> object:
    """Call a user's function on a board, and return its result.

    If it raises an exception, raise `BadInput`, whose message uses `wanted` to describe what it should return.
    """
    try:
        answer: Any = function(board)
    except Exception as error:
        said = f"{type(error).__name__}: {error}"[:LONGEST_QUOTE]
        raise BadInput(
            f"the function failed on {board} ({said}). It must take a board, and return {wanted}."
        ) from error
    return answer.item() if getattr(answer, "shape", None) == () and hasattr(answer, "item") else answer  # numpy's


def as_number(answer: Any) -> float | None:
    """Return the answer as a float, or None if it is not a finite number."""
    with suppress(TypeError, ValueError, OverflowError):
        if hasattr(answer, "__float__") and abs(number := float(answer)) < LARGEST_NUMBER:
            return number + 0.0  # which makes -0.0 plain zero
    return None


def bad_answer(answer: object, board: Board, remedy: str) -> BadInput:
    """Return the error to raise when a user's function gives an unusable `answer` for a board.

    Its message ends with `remedy`.
    """
    return BadInput(f"the function gave {quoted(answer)} for {board}. {remedy}")


def quoted(answer: object) -> str:
    """Return a short, one-line form of an answer for a message."""
    with suppress(ValueError):  # from a whole number of thousands of digits
        return " ".join(repr(answer)[: LONGEST_QUOTE // 2].split())
    return "too large a number"


TOUCHING = 1 - 1e-6
"""The least distance between boards, in cells. It allows for the rounding in a sine or a sum."""
FARTHEST = 1e9
"""The largest column or row. Further out, a float no longer holds a place so exactly."""


def places_of(function: Callable[[Board], object], boards: Sequence[Board]) -> tuple[Point, ...]:
    """Return the column and row that a layout function gives each board. Raises BadInput if two boards overlap."""
    with blaming(flag("layout")):
        places = tuple(_point(call_with_board(function, board, "its (column, row)"), board) for board in boards)
        _refuse_overlaps(places, boards)
    return places


def _point(answer: object, board: Board) -> Point:
    pair = answer if isinstance(answer, Iterable) and not isinstance(answer, str | bytes | Set | Mapping) else ()
    match [as_number(each) for each, _ in zip(pair, range(3), strict=False)]:
        case [float(column), float(row)] if max(abs(column), abs(row)) < FARTHEST:
            return column, row
    raise bad_answer(answer, board, "Return its column and row: two finite numbers, such as (3, 1.5).")


def _refuse_overlaps(places: Sequence[Point], boards: Sequence[Board]) -> None:
    taken: dict[tuple[int, int], list[tuple[Board, Point]]] = {}
    for board, (x, y) in zip(boards, places, strict=True):
        column, row = floor(x), floor(y)
        for near in product(range(column - 1, column + 2), range(row - 1, row + 2)):
            for other, (other_x, other_y) in taken.get(near, ()):
                if abs(x - other_x) < TOUCHING and abs(y - other_y) < TOUCHING:
                    raise BadInput(
                        f"{other} at ({other_x:g}, {other_y:g}) and {board} at ({x:g}, {y:g}) overlap. "
                        "A board is 1 wide, so keep them 1 apart, across or down."
                    )
        taken.setdefault((column, row), []).append((board, (x, y)))
