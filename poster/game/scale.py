"""Numbers as places along a scale."""

from collections.abc import Collection
from itertools import groupby
from math import ceil, floor, log, log10
from typing import NamedTuple

STEPS = 25
"""The shades of a scale."""
TAIL = 0.1
CROWDED = 0.8
"""A scale is logarithmic if this share of the numbers, apart from the lowest, would crowd into its `TAIL`."""
MOST_TICKS = 5


class Scale(NamedTuple):
    numbers: tuple[float, ...]
    """Those that are on it, in order."""
    shift: float | None = None
    """If it is logarithmic: what is added to each number first, so that 0 has a place."""

    @classmethod
    def over(cls, numbers: Collection[float]) -> "Scale":
        even = cls(tuple(sorted(set(numbers))))
        others = [number for number in numbers if number > even.lowest]
        if even.lowest < 0 or sum(even.place(number) < TAIL for number in others) <= CROWDED * len(others):
            return even
        return even._replace(shift=0 if even.lowest else min(others))

    @property
    def lowest(self) -> float:
        return self.numbers[0]

    @property
    def highest(self) -> float:
        return self.numbers[-1]

    def place(self, number: float) -> float:
        """From 0 to 1."""
        start, at, end = (
            each if self.shift is None else log(each + self.shift) for each in (self.lowest, number, self.highest)
        )
        return (at - start) / (end - start) if end > start else 1

    def step(self, number: float) -> int:
        return round(self.place(number) * (STEPS - 1))

    def spans(self) -> list[tuple[int, tuple[float, float]]]:
        """Each step that is taken, with its least number and its greatest."""
        steps = ((step, list(numbers)) for step, numbers in groupby(self.numbers, self.step))
        return [(step, (numbers[0], numbers[-1])) for step, numbers in steps]

    def round_numbers(self) -> list[float]:
        """A few between its ends, for a key."""
        if self.lowest == self.highest:
            return []
        if self.shift is None:
            least = max((self.highest - self.lowest) / MOST_TICKS, all(each.is_integer() for each in self.numbers))
            gap = next(gap for digit in (1, 2, 5, 10) if (gap := digit * 10.0 ** floor(log10(least))) >= least)
            numbers = [times * gap for times in range(floor(self.lowest / gap), ceil(self.highest / gap))]
        else:
            powers = range(floor(log10(self.lowest + self.shift)), ceil(log10(self.highest)))
            numbers = [digit * 10.0**power for power in powers for digit in ((1, 3) if len(powers) < 4 else (1,))]
        return [number for number in numbers if self.lowest < number < self.highest]
