"""Drawing a layered graph: an order in each layer with few crossings, then slots that keep links short.

Nodes are numbered from 0, and every link joins one layer to the next.
"""

from bisect import bisect_right, insort
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from struct import unpack

Layers = list[list[int]]

STARTS, FINALISTS, SWEEPS, TRIAL_ROUNDS, FINAL_ROUNDS, SLOT_ROUNDS = 16, 3, 5, 2, 7, 6
WHOLE = 1 << 24
"""Places are whole numbers up to this, because Python versions round a sum of floats differently."""


class LayeredGraph:
    def __init__(self, layers: Layers, links: Sequence[tuple[int, int]]) -> None:
        self.layers, self.links = layers, links
        self.above: Layers = [[] for layer in layers for _ in layer]
        self.below: Layers = [[] for _ in self.above]
        for upper, lower in links:
            self.below[upper].append(lower)
            self.above[lower].append(upper)

    def order(self) -> Layers:
        """Barycentre sweeps from several seeded starts; the most promising are then sifted."""
        starts = sorted(map(self._swept, range(STARTS)), key=self.crossings)
        finalists = [self._sifted(layers, TRIAL_ROUNDS) for layers in starts[:FINALISTS]]
        return self._sifted(min(finalists, key=self.crossings), FINAL_ROUNDS)

    def crossings(self, layers: Layers) -> int:
        rank, total = self._ranks(layers), 0
        for layer in layers:
            seen: list[int] = []
            for node in layer:
                ends = [rank[lower] for lower in self.below[node]]
                for end in ends:
                    total += len(seen) - bisect_right(seen, end)
                for end in ends:
                    insort(seen, end)
        return total

    def length(self, slots: Sequence[int]) -> int:
        return sum(abs(slots[upper] - slots[lower]) for upper, lower in self.links)

    def place(self, layers: Layers, width: int, gaps: Sequence[float]) -> list[int]:
        """A slot under `width` for each node, in order, and on average at least the layer's gap from the next."""
        slots = [0] * len(self.above)
        for layer in layers:
            for index, node in enumerate(layer):
                slots[node] = (2 * index + 1) * width // (2 * len(layer))
        for _ in range(SLOT_ROUNDS):
            for layer, gap in zip(layers, gaps, strict=True):
                # Isotonic regression under absolute error: pool neighbours until their medians rise.
                pools: list[tuple[list[int], int]] = []
                for index, node in enumerate(layer):
                    ends = self.above[node] + self.below[node] or [node]
                    pulls, size = sorted([slots[end] - int(index * gap) for end in ends]), 1
                    while pools and _median(pools[-1][0]) > _median(pulls):
                        earlier, count = pools.pop()
                        pulls, size = sorted(earlier + pulls), size + count
                    pools.append((pulls, size))
                spare = width - 1 - int((len(layer) - 1) * gap)
                offsets = [offset for pulls, size in pools for offset in [min(max(_median(pulls), 0), spare)] * size]
                for index, node in enumerate(layer):
                    slots[node] = offsets[index] + int(index * gap)
        return slots

    def _ranks(self, layers: Layers) -> list[int]:
        rank = [0] * len(self.above)
        for layer in layers:
            for index, node in enumerate(layer):
                rank[node] = index
        return rank

    def _swept(self, seed: int) -> Layers:
        chance = Random(seed).random  # the one method whose sequence Python keeps from version to version
        place = [int(chance() * WHOLE) for _ in self.above]
        neighbours = [
            upper + lower or [node] for node, (upper, lower) in enumerate(zip(self.above, self.below, strict=True))
        ]
        layers = [list(layer) for layer in self.layers]
        for layer in (layers + layers[-2:0:-1]) * SWEEPS:
            layer.sort(key=lambda node: sum([place[each] for each in neighbours[node]]) / len(neighbours[node]))
            for index, node in enumerate(layer):
                place[node] = (2 * index + 1) * WHOLE // (2 * len(layer))
        return layers

    def _sifted(self, start: Layers, rounds: int) -> Layers:
        """Move each node in turn to the place in its layer where it crosses least."""
        layers = list(start)
        rank = self._ranks(layers)
        for turn in range(rounds):
            for depth in range(len(layers))[:: 1 if turn % 2 else -1]:
                layer = layers[depth]
                order = list(range(len(layer)))
                for index, costs in enumerate(self._passing_costs(layer, rank)):
                    order.remove(index)
                    totals = list(accumulate([costs[other] for other in order], initial=0))
                    order.insert(totals.index(min(totals)), index)
                layers[depth] = [layer[index] for index in order]
                for index, node in enumerate(layers[depth]):
                    rank[node] = index
        return layers

    def _passing_costs(self, layer: list[int], rank: list[int]) -> list[tuple[int, ...]]:
        """costs[a][b]: the crossings added when a moves from the left of b to its right.

        A row is summed as one big integer with 16 bits for each b, which is ten times as fast as a loop.
        """
        zero = int.from_bytes(b"\x00\x80" * len(layer), "little")
        rows = [zero] * len(layer)
        for neighbours in (self.above, self.below):
            ends = [(index, rank[end]) for index, node in enumerate(layer) for end in neighbours[node]]
            arriving = [0] * (1 + max((end for _, end in ends), default=0))
            for index, end in ends:
                arriving[end] += 1 << 16 * index
            left_of = [0, *accumulate(arriving)]
            for index, end in ends:
                rows[index] += left_of[-1] - left_of[end + 1] - left_of[end]
        return [unpack(f"<{len(layer)}h", (row ^ zero).to_bytes(2 * len(layer), "little")) for row in rows]


def _median(ordered: list[int]) -> int:
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) // 2
