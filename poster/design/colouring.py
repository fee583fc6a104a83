"""The colouring that a design asks for: a bundled one, or one made from what a user's function returned."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from poster.design.settings import Design
from poster.game.colourings import COLOURINGS, STEPS, Colouring, Scale

Value = TypeVar("Value")

PLACES = {1: (2,), 2: (2, 3), 3: (1, 2, 3), 4: (0, 1, 2, 3)}
"""Which of a theme's swatches one to four classes take, chosen so that as many --inks go to them in order."""


@dataclass(frozen=True, repr=False)
class Lookup(Generic[Value]):
    """A function of a board, stored as its value for every board in catalogue order.

    It stands in for a user's function in a design, so that a picture is cached on the values and not on the function.
    """

    values: Sequence[Value]

    def __call__(self, board: Any, _: object = None) -> Value:
        return self.values[int(board.id)]


@dataclass(frozen=True, repr=False)
class Answers(Lookup[str | float | None]):
    """What a user's `colour_by` gave for each board: names, or else numbers. None means that a board has no value."""

    names: Sequence[str]
    """The names of the classes, in the order of the legend and of the inks."""
    in_four_inks: bool
    """Whether the names take a theme's four swatches, as the classes of the bundled colourings do."""
    neutral_name: str = ""

    @cached_property
    def colouring(self) -> Colouring:
        """The `Colouring` that groups the boards by what the user's `colour_by` function returned for each.

        Boards with no value form a group of their own, after all the others.
        """
        numbers = [value for value in self.values if isinstance(value, float)]
        scale = Scale.over(numbers) if numbers else None
        places = PLACES[len(self.names)] if self.in_four_inks else range(len(self.names))
        kinds: dict[object, int] = dict(zip(self.names, places, strict=True))
        kinds |= {number: scale.step(number) for number in numbers} if scale else {}
        neutral = STEPS if scale else max(PLACES) if self.in_four_inks else len(self.names)
        classes = [(kinds[name], name) for name in self.names]
        classes += [(neutral, self.neutral_name)] if None in self.values else []
        return Colouring(
            "", "", Lookup(tuple(kinds.get(value, neutral) for value in self.values)), tuple(classes), scale=scale
        )


def colouring_of(design: Design) -> Colouring:
    """Return the design's colouring."""
    if isinstance(design.colour_by, str):
        return COLOURINGS[design.colour_by]
    assert isinstance(design.colour_by, Answers), "a function is asked first, by poster.jobs.classes"
    return design.colour_by.colouring
