"""Where to cut a poster into sheets for a home printer."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from poster.errors import BadInput, Message, joined
from poster.typeset.geometry import Box, transformed_box
from poster.typeset.page import Group, Item, Page, Transformed
from poster.typeset.units import MM, SLACK, Paper, check_size

MOST_TILES = 500
UNPRINTABLE = 6.35 * MM
"""Few home printers reach nearer the edge of the sheet."""
MARK_ROOM = 3.65 * MM
MARGIN = UNPRINTABLE + MARK_ROOM
LEAST_OVERLAP = 2 * MM
"""What is left of an overlap that gives way to a better seam. The blank margin beside it takes glue too."""

REACH = 0.15
"""How far a seam may stray from its even place, as a share of the step between seams."""

CLEARANCE = 1 * MM
NEAR_MISS = 0.05
"""To pass within the clearance of a thing costs this share of cutting it."""

STRAYING = 0.01
"""The cost of straying by a point, in points of cut drawing."""
PLACES_TRIED = 24


class Tile(NamedTuple):
    row: int
    column: int
    shown: Box
    """The part of the poster that it shows once the sheets are joined."""
    window: Box
    """The part that it prints, which runs on under the sheets to its right and below."""


class Tiling(NamedTuple):
    sheet: Paper
    overlap: float
    least_overlap: float
    columns: int
    rows: int

    @property
    def tiles(self) -> int:
        return self.columns * self.rows

    @property
    def printed(self) -> Box:
        """The part of a sheet that can show the poster."""
        return Box(0, 0, self.sheet.width, self.sheet.height).shrunk(MARGIN)

    def cut(self, poster: Page) -> list[Tile]:
        """The tiles, row by row: about equal, and with their seams where they cut least of what is drawn."""
        _, _, width, height = self.printed
        things = [box for box in _things(poster.items) if box.width < width and box.height < height]
        across = _Damage((box.x, box.right, box.height) for box in things)
        down = _Damage((box.y, box.bottom, box.width) for box in things)
        xs = self._cuts(poster.width, width, self.columns, across)
        ys = self._cuts(poster.height, height, self.rows, down)
        tiles = []
        for row, (top, bottom) in enumerate(pairwise(ys)):
            for column, (left, right) in enumerate(pairwise(xs)):
                shown = Box(left, top, right - left, bottom - top)
                window = shown._replace(
                    width=min(shown.width + self.overlap, width, poster.width - left),
                    height=min(shown.height + self.overlap, height, poster.height - top),
                )
                tiles.append(Tile(row, column, shown, window))
        return tiles

    def _cuts(self, length: float, side: float, count: int, damage: "_Damage") -> tuple[float, ...]:
        """Both ends of a length and the seams between them: the cheapest route through each seam's best places."""
        step, longest = (length - self.overlap) / count, side - self.least_overlap
        routes: list[tuple[float, tuple[float, ...]]] = [(0, (0,))]
        for seam in range(1, count):
            even = seam * step
            low = max(even - REACH * step, length - side - (count - 1 - seam) * longest)
            high = min(even + REACH * step, seam * longest)
            costs = {at: damage.at(at) + STRAYING * abs(at - even) for at in (even, *damage.places(low, high))}
            extended = []
            # The even places always join up, so one route always gets through.
            for at in {even, *sorted(costs, key=costs.__getitem__)[:PLACES_TRIED]}:
                if in_reach := [route for route in routes if at - route[1][-1] <= longest + SLACK]:
                    cost, cuts = min(in_reach)
                    extended.append((cost + costs[at], (*cuts, at)))
            routes = extended
        return (*min(routes)[1], length)


def plan(poster: Paper, sheet: Paper, overlap: float, grid: tuple[int, int] | None = None) -> Tiling:
    """The tiling in whichever orientation needs fewer sheets, or in the one that makes the grid, across by down.

    A poster that was sized to fill a grid leaves no paper to spare, so its seams move within the overlap instead.
    """
    room = min(sheet.width, sheet.height) - 2 * MARGIN
    if overlap > room / 2:
        template = "The overlap is too large for {sheet} sheets. Give `--overlap {most}mm` or less."
        raise BadInput(Message(template, sheet=sheet, most=int(room / 2 / MM)), "overlap")

    def needed(length: float, side: float) -> int:
        return max(1, ceil((length - overlap) / (side - 2 * MARGIN - overlap) - 1e-9))

    least = min(overlap, LEAST_OVERLAP) if grid else overlap
    tiling = min(
        (
            Tiling(each, overlap, least, needed(poster.width, each.width), needed(poster.height, each.height))
            for each in (sheet, sheet.turned())
        ),
        key=lambda option: ((option.columns, option.rows) != grid, option.tiles),
    )
    if tiling.tiles > MOST_TILES:
        remedy = Message("Choose fewer `--sheets`." if grid else "Choose a larger `--tile` or a smaller `--paper`.")
        cause = f"That takes {tiling.tiles:,} sheets of {sheet}; the limit is {MOST_TILES}."
        raise BadInput(joined(" ", [cause, remedy]), "sheets" if grid else "tile")
    return tiling


def covered(tile: Paper, grid: tuple[int, int], overlap: float) -> Paper:
    """The poster that so many tiles make, once they are trimmed and joined."""
    across, down = grid
    width = across * (tile.width - 2 * MARGIN - overlap) + overlap
    height = down * (tile.height - 2 * MARGIN - overlap) + overlap
    paper = Paper(width, height, f"{across}x{down} sheets of {tile}", tile.metric)
    plan(paper, tile, overlap, grid)  # refuses too many sheets, or too much overlap
    check_size(width, height, f"A poster of {paper}")
    return paper


def _things(items: Iterable[Item]) -> Iterator[Box]:
    """What a seam should miss. A hotspot counts whole and by its parts, so a seam that must enter one finds a gap."""
    for item in items:
        if isinstance(item, Group) and item.hotspot:
            yield item.bounds
            yield from (part.bounds.moved(item.x, item.y) for part in item.items)
        elif isinstance(item, Group):
            yield from (box.moved(item.x, item.y) for box in _things(item.items))
        elif isinstance(item, Transformed) and not item.clip:
            yield from (transformed_box(box, item.matrix) for box in _things(item.items))
        else:
            yield item.bounds


class _Damage:
    """How much drawing a straight seam would cut, at each place along one side of the poster."""

    def __init__(self, things: Iterable[tuple[float, float, float]]) -> None:
        """Each thing starts and ends on that side, and has a length along the seam."""
        lengths: defaultdict[tuple[float, float], float] = defaultdict(float)
        for start, end, length in things:  # in a grid, most are in line with many others
            lengths[start, end] += length
        changes: dict[float, float] = {}
        for (start, end), length in lengths.items():
            # Things that touch still leave a place between them.
            for beyond, cost in ((-min(0.05, (end - start) / 2), length), (CLEARANCE, NEAR_MISS * length)):
                for edge, change in ((round(start - beyond, 2), cost), (round(end + beyond, 2), -cost)):
                    changes[edge] = changes.get(edge, 0) + change
        self._edges = sorted(changes)
        self._costs = list(accumulate((changes[edge] for edge in self._edges), initial=0))

    def at(self, place: float) -> float:
        return self._costs[bisect(self._edges, place)]

    def places(self, low: float, high: float) -> Sequence[float]:
        """The middle of each stretch of equal damage."""
        edges = low, *self._edges[bisect(self._edges, low) : bisect(self._edges, high)], high
        return [(start + end) / 2 for start, end in pairwise(edges)]
