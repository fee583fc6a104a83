"""Drawings that take their size from the column that they are set in."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from poster.components.look import Look
from poster.typeset.flow import Block
from poster.typeset.page import Item
from poster.typeset.text import Style

BOARD_PITCH = 1.48
"""The distance from one board of a key to the next, in sides of a board."""

# In ems. A drawing that keeps its text on these lines shares baselines with the columns beside it.
LEADING = 1.4
BASELINE = 1.0
"""The distance from the top of a line to its baseline."""
SMALL = 0.92
"""The size of a caption."""

MOST_AIR = 2
"""The most empty lines between the rows of a diagram that grows."""


def caption_style(look: Look, size: float) -> Style:
    return Style(look.fonts.body, look.smaller(size, SMALL), look.theme.text)


def in_whole_lines(height: float, leading: float) -> float:
    """Round a height up to a whole number of lines."""
    return ceil(height / leading - 1e-6) * leading


def air(room: float, lines: int, rows: int, size: float) -> int:
    """Return how many blank lines to leave between the rows of a diagram, to spread them over the height `room`.

    The `rows` take `lines` lines of text in all, at the font size `size`. The result is at most `MOST_AIR`.
    """
    return int(max(0, min(MOST_AIR, (room / (LEADING * size) - lines + 1e-6) / max(rows - 1, 1))))


class Key(NamedTuple):
    """A row of the legend: small boards, then what they mean."""

    name: str
    meaning: str
    boards: float
    """How many boards wide its picture is."""
    draw: Callable[[float, float], Sequence[Item]]
    """A function that draws the row's picture, given the side of a board and the size of type."""


class Diagram(NamedTuple):
    """A drawing in the notes that adapts to its column, with a description for screen readers."""

    description: str
    measure: Callable[[float, float, float], Block]
    """Takes the width of the column, the size of type, and a height that it may grow to. With 0 it is at its least."""
