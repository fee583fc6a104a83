"""A layered graph, and an order in each layer with few crossings.

Nodes are numbered from 0, and every link joins one layer to the next. The layers lie in rows or in rings.
"""

from bisect import bisect_right, insort
from collections.abc import Iterable, Sequence
from random import Random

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
