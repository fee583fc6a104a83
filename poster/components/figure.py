"""Drawings that take their size from the column that they are set in."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from poster.typeset.flow import Block
from poster.typeset.page import Item

BOARD_PITCH = 1.48
"""From one board of a key to the next, in sides."""

# In ems: from line to line; from the top of a line to its baseline; and the size of a caption. A figure that keeps its
# text on these lines shares baselines with the columns beside it.
LEADING = 1.4
BASELINE = 1.0
SMALL = 0.92

MOST_AIR = 2
"""The most empty lines between the rows of a figure that grows."""


def air(room: float, lines: int, rows: int, size: float) -> int:
    """How many empty lines can stand between rows that take `lines` in all."""
    return int(max(0, min(MOST_AIR, (room / (LEADING * size) - lines + 1e-6) / max(rows - 1, 1))))


class Key(NamedTuple):
    """A row of the legend: small boards, then what they mean."""

    name: str
    meaning: str
    boards: float
    """How many boards wide its picture is."""
    draw: Callable[[float, float], Sequence[Item]]
    """Takes the side of a board, and the size of type."""


class Figure(NamedTuple):
    description: str
    measure: Callable[[float, float, float], Block]
    """Takes the width of the column, the size of type, and a height that it may grow to. With 0 it is at its least."""
