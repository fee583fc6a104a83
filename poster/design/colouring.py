"""The colouring that a design asks for: one of ours, or one made from what a user's function answered."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from poster.design.settings import Design
from poster.game.colourings import COLOURINGS, STEPS, Colouring, Scale

if TYPE_CHECKING:
    from poster.game.catalogue import Entry

PLACES = {1: (2,), 2: (2, 3), 3: (1, 2, 3), 4: (0, 1, 2, 3)}
"""Among a theme's swatches, by the number of classes. As many --inks as classes then go to them in order."""


@dataclass(frozen=True, repr=False)
class Answers:
    """What a user's function said of each board, in catalogue order: names, or else numbers. None is neutral.

    It stands in for the function in a design, so that a picture is cached on the answers and never on who gave them.
    """

    values: Sequence[str | float | None]
    names: Sequence[str]
    """In the order of the legend, and of the inks."""
    in_four_inks: bool
    """Whether the names take a theme's four swatches, as the classes of our own colourings do."""
    neutral_name: str = ""

    def __call__(self, board: Any) -> str | float | None:
        return self.values[int(board.id)]

    @cached_property
    def colouring(self) -> Colouring:
        """A neutral board is of the class after all the others."""
        numbers = [value for value in self.values if isinstance(value, float)]
        scale = Scale.over(numbers) if numbers else None
        places = PLACES[len(self.names)] if self.in_four_inks else range(len(self.names))
        kinds: dict[object, int] = dict(zip(self.names, places, strict=True))
        kinds |= {number: scale.step(number) for number in numbers} if scale else {}
        neutral = STEPS if scale else max(PLACES) if self.in_four_inks else len(self.names)
        classes = [(kinds[name], name) for name in self.names]
        classes += [(neutral, self.neutral_name)] if None in self.values else []
        classify = _Listed(tuple(kinds.get(value, neutral) for value in self.values))
        return Colouring("", "", classify, tuple(classes), scale=scale)


@dataclass(frozen=True)
class _Listed:
    kinds: Sequence[int]

    def __call__(self, entry: "Entry", _: object) -> int:
        return self.kinds[entry.id]


def colouring_of(design: Design) -> Colouring:
    if isinstance(design.colour_by, str):
        return COLOURINGS[design.colour_by]
    assert isinstance(design.colour_by, Answers), "a function is asked first, by poster.jobs.classes"
    return design.colour_by.colouring
