"""Finds the orders that are shipped for the whole game. It needs numpy, and takes a few minutes for each.

python -m tests.tools.annealing bands rings
"""

import json
import sys
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from poster.game.solution import Solution
from poster.layout.graph import orders
from poster.layout.graph.orders import Layers

Array = NDArray[Any]


class Schedule(NamedTuple):
    hottest: float
    """A temperature is the number of crossings that a swap may easily add."""
    coldest: float
    sweeps: int
    tension: float = 1
    """Scales the recipe's."""


class Recipe(NamedTuple):
    rings: bool
    fine: Schedule
    seeds: range
    tensions: tuple[float, ...]
    """Below each level: what a link costs, in crossings, for the square of how far it strays in rows or turns."""


ROUGH = Schedule(30, 2, 1500)
BEST_MOVE_TENSION = 2
"""Strong links show most, so they are held this much tighter."""
RECIPES = {
    "bands": Recipe(False, Schedule(10, 0.2, 4000), range(4), (200, 200, 50, 10, 10, 10, 10, 20, 100)),
    "rings": Recipe(True, Schedule(10, 0.2, 2000, tension=4), range(4), (0, 500, 100, 40, 40, 40, 60, 80, 500)),
}


class Annealer:
    """Swaps neighbours, half of a layer's pairs at a time. `order[level][slot]` is a board's index in its level."""

    def __init__(self, solution: Solution, recipe: Recipe, seed: int) -> None:
        self.levels, self.rings = solution.catalogue.levels, recipe.rings
        self.random = np.random.default_rng(seed)
        self.order = [self.random.permutation(len(level)) for level in self.levels]
        spread = orders.turns if self.rings else orders.offsets
        self.slots = [np.array(each, np.float32) for each in spread([len(level) for level in self.levels])]
        self.links: list[Array] = []
        self.tensions: list[Array] = []
        for (upper, lower), tension in zip(pairwise(self.levels), recipe.tensions, strict=True):
            best = [solution.best_children(entry) for entry in upper]
            links = np.array([[each.id in entry.children for each in lower] for entry in upper], np.float32)
            strong = np.array([[each.id in children for each in lower] for children in best])
            self.links.append(links)
            self.tensions.append(tension * np.where(strong, BEST_MOVE_TENSION * links, links))

    def cool(self, schedule: Schedule) -> "Annealer":
        for temperature in np.geomspace(schedule.hottest, schedule.coldest, schedule.sweeps):
            for level in range(1, len(self.levels)):
                self._shake(level, temperature, schedule.tension)
        return self

    def layers(self) -> Layers:
        return [[level[index].id for index in order] for level, order in zip(self.levels, self.order, strict=True)]

    def crossings(self) -> int:
        return orders.crossings(self.layers(), self.levels, rings=self.rings)

    def _places(self, level: int) -> Array:
        return self.slots[level][np.argsort(self.order[level])]

    def _short_way(self, distance: Array) -> Array:
        return distance - np.round(distance) if self.rings else distance

    def _costs(self, level: int) -> tuple[Array, Array]:
        """passing[a, b]: the crossings added when a goes from the left of b to its right. And strain[a, slot]."""
        sides = [(level - 1, self.links[level - 1].T, self.tensions[level - 1].T, -orders.SWIRL[level - 1])]
        if level < len(self.links):
            sides.append((level + 1, self.links[level], self.tensions[level], orders.SWIRL[level]))
        size = len(self.order[level])
        passing, strain = np.zeros((2, size, size), np.float32)
        for other, links, tensions, swirl in sides:
            there = self._places(other)[:, None]
            strain += tensions @ (self._short_way(there - self.slots[level]) - (swirl if self.rings else 0)) ** 2
            ways = self._short_way(there - self._places(level))
            boards, ends = np.nonzero(links)
            passing += links @ np.sign(ways[ends, boards] - ways[:, boards]) @ np.eye(size, dtype=np.float32)[boards]
        return (passing - passing.T) / 2, strain

    def _shake(self, level: int, temperature: float, tension: float) -> None:
        passing, strain = self._costs(level)
        strain *= tension
        order, size = self.order[level], len(self.order[level])
        if self.rings:  # turning a ring crosses next to nothing, so it goes where the strain is least
            slots = np.arange(size)
            order = np.roll(order, np.argmin(strain[order, (slots[:, None] + slots) % size].sum(axis=1)))
        for step in range(max(2, size // 5)):
            left = np.arange(step % 2, size - 1, 2)
            right = left + 1
            one, other = order[left], order[right]
            cost = passing[one, other] + strain[one, right] + strain[other, left]
            cost -= strain[one, left] + strain[other, right]
            taken = cost < temperature * self.random.logistic(size=len(left))
            order[left[taken]], order[right[taken]] = other[taken], one[taken]
        self.order[level] = order


def find(solution: Solution, recipe: Recipe) -> Annealer:
    """A rough cooling from each seed, then a slow one of the best. Taut links come last: they hide good orders."""
    tried = [Annealer(solution, recipe, seed).cool(ROUGH) for seed in recipe.seeds]
    return min(tried, key=Annealer.crossings).cool(recipe.fine)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        found = find(Solution(), RECIPES[name])
        rows = ",\n".join(json.dumps(layer, separators=(",", ":")) for layer in found.layers())
        orders.shipped(name).write_text(f"[\n{rows}\n]\n", "utf-8")
        print(f"{name}: {found.crossings():,} crossings")
