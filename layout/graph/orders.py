"""The order of the boards in each band or ring, chosen so that few links cross.

The whole game's orders are shipped, as `tests/tools/annealing.py` found them. An excerpt is ordered when it is drawn.
"""

import json
from bisect import bisect_right, insort
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain, product
from pathlib import Path
from random import Random
from statistics import fmean

from poster.game import rules
from poster.game.catalogue import Catalogue, Entry

Layers = list[list[int]]

STARTS = 10
SWEEPS = 4


def count_crossings(ends: Iterable[tuple[float, float]], turn: float = 0) -> int:
    """Count the crossings among links between two rows of boards, given each link's start and end position in `ends`.

    If the rows are rings, `turn` is the length of a full circle. Each start then lies between 0 and `turn`, and each
    end is its start plus the signed distance that the link travels round.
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


SEAM = 1 / 56
"""The share of each ring that is left free at the top, for its numeral."""
SWIRL = (0, 0.04, 0.06, 0.07, 0.07, 0.055, 0.05, 0.03, 0.015)
"""Below each level, the share of a turn by which links tend clockwise. Flowing one way, they read as streams."""
SWIRLING_FROM = 30
"""A ring of an excerpt with fewer boards has too few links to make a stream."""
TAPER = 0.33
"""A band's width goes by this power of the number of its boards."""


def shipped(name: str) -> Path:
    """Return the path of the bundled JSON file with the precomputed order of all boards, for "bands" or "rings"."""
    return Path(__file__).with_name(f"{name}.json")


@lru_cache(4)  # dividing the sheet asks again for each size that it tries
def ordered(catalogue: Catalogue, *, rings: bool) -> Layers:
    """Return the ids of each level's boards, in order from the left or clockwise from the top."""
    if catalogue.entries[0].cells == rules.EMPTY:
        found: Layers = json.loads(shipped("rings" if rings else "bands").read_bytes())
        return found
    levels = catalogue.levels
    chance = Random(0).random  # the one method whose sequence Python keeps from version to version
    ids = [[entry.id for entry in level] for level in levels]
    starts = [[sorted(layer, key=lambda _: chance()) for layer in ids] for _ in range(STARTS)]
    swept = [_swept(start, catalogue.entries) for start in starts]
    layers = min(swept, key=partial(crossings, levels=levels, rings=False))
    _swap_neighbours(layers, catalogue.entries)
    if not rings:
        return layers
    swirls = [SWIRL[level[0].level - 1] if len(level) >= SWIRLING_FROM else 0 for level in levels]
    shifts = [round(turn * len(layer)) for turn, layer in zip(accumulate(swirls), layers, strict=True)]
    return [layer[-shift:] + layer[:-shift] for shift, layer in zip(shifts, layers, strict=True)]


def _spread(layers: Layers) -> dict[int, float]:
    """Return each board's position from 0 to 1, by id, when each row in `layers` is spread evenly over that range."""
    return {board: (index + 0.5) / len(layer) for layer in layers for index, board in enumerate(layer)}


def _swept(layers: Layers, entries: Sequence[Entry]) -> Layers:
    """Sort each layer in place by the mean place of each board's parents and children, down and up a few times."""
    place, linked = _spread(layers), [(*entry.parents, *entry.children) for entry in entries]
    for layer in (layers + layers[-2:0:-1]) * SWEEPS:
        layer.sort(key=lambda board: fmean([place[each] for each in linked[board]] or [0]))
        place |= _spread([layer])
    return layers


def _swap_neighbours(layers: Layers, entries: Sequence[Entry]) -> None:
    """Move each board left, as in an insertion sort, for as long as that saves crossings."""
    for layer in layers * SWEEPS:
        place = _spread(layers)
        for index in range(1, len(layer)):
            while index and _gain(entries[layer[index - 1]], entries[layer[index]], place) > 0:
                layer[index - 1], layer[index] = layer[index], layer[index - 1]
                index -= 1


def _gain(left: Entry, right: Entry, place: dict[int, float]) -> int:
    """Return the number of crossings that swapping two neighbours would save."""
    pairs = chain(product(left.parents, right.parents), product(left.children, right.children))
    return sum([1 if place[one] > place[other] else -1 for one, other in pairs if one != other])


def turns(sizes: Sequence[int]) -> list[list[float]]:
    """Return the angle of each board on each ring, as a fraction of a circle. `sizes` counts each ring's boards."""
    return [[SEAM / 2 + (1 - SEAM) * (index + 0.5) / size for index in range(size)] for size in sizes]


def widths(sizes: Sequence[int]) -> list[float]:
    """Return the width of each horizontal band of boards, as a share of the widest.

    `sizes` counts each band's boards.
    """
    return [(size / max(sizes)) ** TAPER for size in sizes]


def offsets(sizes: Sequence[int]) -> list[list[float]]:
    """Return the x of each board in each horizontal band, from the centre, as a share of the widest band's width.

    `sizes` counts each band's boards.
    """
    bands = zip(sizes, widths(sizes), strict=True)
    return [[width * ((index + 0.5) / size - 0.5) for index in range(size)] for size, width in bands]


def places(layers: Layers, *, rings: bool) -> dict[int, float]:
    """Return each board's angle on its ring, or its offset in its band, by id."""
    spread = (turns if rings else offsets)([len(layer) for layer in layers])
    return dict(zip(chain(*layers), chain(*spread), strict=True))


def crossings(layers: Layers, levels: Sequence[Sequence[Entry]], *, rings: bool) -> int:
    """Count how often the links between boards cross, when the boards are in the order that `layers` gives.

    The checks of the finished page count the crossings again, from the drawing.
    """
    place, total = places(layers, rings=rings), 0
    for level in levels:
        ends = [(place[entry.id], place[child]) for entry in level for child in entry.children]
        total += count_crossings([(start, end - rings * round(end - start)) for start, end in ends], turn=rings)
    return total
