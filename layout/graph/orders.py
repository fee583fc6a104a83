"""The order of the boards in each band or ring, chosen so that few links cross.

Nodes are numbered from 0, and every link joins one layer to the next. The layers lie in rows or in rings.

The whole game's orders are shipped, as `tests/tools/annealing.py` found them. An excerpt is ordered when it is drawn.
"""

import json
from bisect import bisect_right, insort
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from pathlib import Path
from random import Random

from poster.game import rules
from poster.game.catalogue import Catalogue, Entry

Layers = list[list[int]]

STARTS = 10
SWEEPS = 4
ROUNDS_OF_SWAPS = 4
WHOLE = 1 << 24
"""A row's width, or a ring's turn. Places are whole numbers, since Python versions round sums of floats differently."""


def count_crossings(ends: Iterable[tuple[float, float]], turn: float = 0) -> int:
    """Of links between two layers, each given by the places that it leaves and reaches.

    Rings have a `turn`. There a link leaves within one turn, and reaches that place plus its sweep.
    """
    reached = [end for _, end in sorted(ends)]
    seen: list[float] = []
    total = 0
    for end in reached:  # each crosses those that leave before it and arrive after it
        total += len(seen) - bisect_right(seen, end)
        insort(seen, end)
    if turn:  # and, seen from the next turn, all leave before it
        total += sum([len(seen) - bisect_right(seen, end + turn) for end in reached])
    return total


class LayeredGraph:
    def __init__(self, layers: Layers, links: Sequence[tuple[int, int]], *, rings: bool = False) -> None:
        self.layers, self.links, self.rings = layers, links, rings
        self.above: Layers = [[] for layer in layers for _ in layer]
        self.below: Layers = [[] for _ in self.above]
        for upper, lower in links:
            self.below[upper].append(lower)
            self.above[lower].append(upper)

    def order(self) -> Layers:
        """Barycentre sweeps from a few seeded starts. The best is then improved by swapping neighbours."""
        rows = LayeredGraph(self.layers, self.links)  # swept from a shuffle, rings would stay wound up
        swept = self._swept(min((rows._swept(self._shuffled(seed)) for seed in range(STARTS)), key=self.crossings))
        return min(swept, self._swapped(swept), key=self.crossings)

    def crossings(self, layers: Layers) -> int:
        """With the nodes evenly spread, and each link of a ring taking the short way round."""
        place = self._places(layers)
        return sum(
            count_crossings(
                [(place[node], place[node] + way) for node in layer for way in self._ways(node, self.below, place)],
                WHOLE if self.rings else 0,
            )
            for layer in layers
        )

    def _ways(self, node: int, neighbours: Layers, place: list[int]) -> list[int]:
        """How far along its layer each of a node's neighbours lies from it."""
        here = place[node]
        if self.rings:
            return [(place[each] - here + WHOLE // 2) % WHOLE - WHOLE // 2 for each in neighbours[node]]
        return [place[each] - here for each in neighbours[node]]

    def _places(self, layers: Layers) -> list[int]:
        place = [0] * len(self.above)
        for layer in layers:
            _spread(layer, place)
        return place

    def _shuffled(self, seed: int) -> Layers:
        chance = Random(seed).random  # the one method whose sequence Python keeps from version to version
        return [sorted(layer, key=lambda _: chance()) for layer in self.layers]

    def _swept(self, start: Layers) -> Layers:
        layers = [list(layer) for layer in start]
        place = self._places(layers)
        neighbours = [upper + lower for upper, lower in zip(self.above, self.below, strict=True)]

        def barycentre(node: int) -> int:
            ways = self._ways(node, neighbours, place) or [0]
            return (place[node] + sum(ways) // len(ways)) % WHOLE

        for layer in (layers + layers[-2:0:-1]) * SWEEPS:
            layer.sort(key=barycentre)
            _spread(layer, place)
        return layers

    def _swapped(self, start: Layers) -> Layers:
        layers = [list(layer) for layer in start]
        place = self._places(layers)
        for layer in layers * ROUNDS_OF_SWAPS:
            ends = {
                node: [
                    [place[node] + way for way in self._ways(node, side, place)] for side in (self.above, self.below)
                ]
                for node in layer
            }
            for index in range(1, len(layer)):  # as in an insertion sort, each moves left while that pays
                while index and _gain(ends[layer[index - 1]], ends[layer[index]]) > 0:
                    layer[index - 1], layer[index] = layer[index], layer[index - 1]
                    index -= 1
            _spread(layer, place)
        return layers


def _spread(layer: list[int], place: list[int]) -> None:
    for index, node in enumerate(layer):
        place[node] = (2 * index + 1) * WHOLE // (2 * len(layer))


def _gain(left: Layers, right: Layers) -> int:
    """The crossings saved by swapping two neighbours, given where their links end above and below."""
    pairs = [(one, other) for ones, others in zip(left, right, strict=True) for one in ones for other in others]
    return sum([1 if one > other else -1 for one, other in pairs if one != other])


SEAM = 1 / 56
"""The share of each ring that is left free at the top, for its numeral."""
SWIRL = (0, 0.04, 0.06, 0.07, 0.07, 0.055, 0.05, 0.03, 0.015)
"""Below each level, the share of a turn by which links tend clockwise. Flowing one way, they read as streams."""
SWIRLING_FROM = 30
"""A ring of an excerpt with fewer boards has too few links to make a stream."""
TAPER = 0.33
"""A band's width goes by this power of the number of its boards."""


def shipped(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.json")


@lru_cache(4)  # dividing the sheet asks again for each size that it tries
def ordered(catalogue: Catalogue, *, rings: bool) -> Layers:
    """The boards of each level, from the left or clockwise from the top."""
    if catalogue.entries[0].cells == rules.EMPTY:
        found: Layers = json.loads(shipped("rings" if rings else "bands").read_bytes())
        return found
    levels = catalogue.levels
    layers = LayeredGraph([[entry.id for entry in level] for level in levels], catalogue.links, rings=rings).order()
    if not rings:
        return layers
    swirls = [SWIRL[level[0].level - 1] if len(level) >= SWIRLING_FROM else 0 for level in levels]
    shifts = [round(turn * len(layer)) for turn, layer in zip(accumulate(swirls), layers, strict=True)]
    return [layer[-shift:] + layer[:-shift] for shift, layer in zip(shifts, layers, strict=True)]


def turns(sizes: Sequence[int]) -> list[list[float]]:
    """For rings of these sizes: each board's angle, as a share of a turn."""
    return [[SEAM / 2 + (1 - SEAM) * (index + 0.5) / size for index in range(size)] for size in sizes]


def widths(sizes: Sequence[int]) -> list[float]:
    """For bands of these sizes: each one's share of the widest."""
    return [(size / max(sizes)) ** TAPER for size in sizes]


def offsets(sizes: Sequence[int]) -> list[list[float]]:
    """For bands of these sizes: each board's distance from the middle, as a share of the widest band."""
    bands = zip(sizes, widths(sizes), strict=True)
    return [[width * ((index + 0.5) / size - 0.5) for index in range(size)] for size, width in bands]


def places(layers: Layers, *, rings: bool) -> dict[int, float]:
    """Each board's angle or offset."""
    spread = (turns if rings else offsets)([len(layer) for layer in layers])
    return dict(zip(chain(*layers), chain(*spread), strict=True))


def whole_turns(start: float, end: float) -> int:
    """What must be added to `end` for the way from `start` to be the short one."""
    return -round(end - start)


def crossings(layers: Layers, levels: Sequence[Sequence[Entry]], *, rings: bool) -> int:
    """As planned. The page check counts them again, on the drawing."""
    place, total = places(layers, rings=rings), 0
    for level in levels:
        ends = [(place[entry.id], place[child]) for entry in level for child in entry.children]
        if rings:
            total += count_crossings([(start, end + whole_turns(start, end)) for start, end in ends], turn=1)
        else:
            total += count_crossings(ends)
    return total
