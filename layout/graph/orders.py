"""The order of the boards in each band or ring, and where along it they stand.

The whole game's orders are shipped, as `tests/tools/annealing.py` found them. An excerpt is ordered when it is drawn.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from pathlib import Path

from poster.game import rules
from poster.game.catalogue import Catalogue, Entry
from poster.layout.graph.layered import LayeredGraph, Layers, count_crossings

SEAM = 1 / 90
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
