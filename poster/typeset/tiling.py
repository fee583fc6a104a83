"""Where to cut a poster into sheets for a home printer."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from poster.errors import BadInput, Message, joined
from poster.typeset.geometry import Box, transformed_box
from poster.typeset.page import Group, Item, Page, Text, Transformed
from poster.typeset.units import MM, SLACK, Paper, check_size

MOST_TILES = 500
UNPRINTABLE = 6.35 * MM
"""The strip along each edge of a sheet that most home printers cannot print on."""
MARK_ROOM = 3.65 * MM
MARGIN = UNPRINTABLE + MARK_ROOM
LEAST_OVERLAP = 2 * MM
"""How small the overlap may become to allow a better seam. The blank margin next to it takes glue too."""

SCALES = tuple(1 - step / 200 for step in range(17))
"""The sizes at which a poster that fills its sheets may be printed, so that its seams fall between the boards."""
CUT_BOARD = 10**6
"""The cost of cutting a board, which is more than that of any other cut."""

REACH = 0.15
"""How far a seam may stray from its even place, as a share of the step between seams."""

GRAZE = 0.05
"""How far a seam may pass inside the edge of a shape without counting as a cut, so that it fits between neighbours."""
CLEARANCE = 1 * MM
NEAR_MISS = 0.05
"""The cost of passing within `CLEARANCE` of a shape, as a share of the cost of cutting it."""

STRAYING = 0.01
"""The cost of moving a seam one point from its even place. Cutting one point of drawing costs 1."""
PLACES_TRIED = 24


class Tile(NamedTuple):
    """The part of a poster that goes on one sheet."""

    row: int
    column: int
    shown: Box
    """The part of the poster that the sheet shows once all are joined."""
    window: Box
    """The part that is printed on the sheet, which continues under the sheets to its right and below."""
    scale: float
    """The size at which the poster is printed, where 1 is its full size."""


class Tiling(NamedTuple):
    """A grid of overlapping sheets that covers a poster."""

    sheet: Paper
    overlap: float
    fills_sheets: bool
    """Whether the poster was sized to fill the sheets, and so may print a little smaller."""
    columns: int
    rows: int

    @property
    def tiles(self) -> int:
        return self.columns * self.rows

    @property
    def printed(self) -> Box:
        """The part of a sheet on which the poster may be printed."""
        return Box(0, 0, self.sheet.width, self.sheet.height).shrunk(MARGIN)

    def cut(self, poster: Page) -> list[Tile]:
        """Split a poster into one tile for each printed sheet, row by row, with the joins where they cut least drawing.

        The tiles are about equal in size. If a join would cut a board, the overlap is reduced, and a poster that was
        sized to fill its sheets is also tried smaller. If every attempt cuts a board, the first is returned.
        """
        _, _, width, height = self.printed
        obstacles = [
            (box, is_board) for box, is_board in _obstacles(poster.items) if box.width < width and box.height < height
        ]
        across = _CutCost((box.x, box.right, box.height, is_board) for box, is_board in obstacles)
        down = _CutCost((box.y, box.bottom, box.width, is_board) for box, is_board in obstacles)
        least = min(self.overlap, LEAST_OVERLAP)
        ways = [(scale, least) for scale in SCALES] if self.fills_sheets else [(1, self.overlap), (1, least)]
        attempts = []
        for scale, overlap in ways:
            xs = self._cuts(poster.width, width / scale, overlap / scale, self.columns, across)
            ys = self._cuts(poster.height, height / scale, overlap / scale, self.rows, down)
            attempts.append(self._tiles(xs, ys, scale))
            if max(*map(across.at, xs), *map(down.at, ys)) < CUT_BOARD:
                return attempts[-1]
        return attempts[0]

    def _tiles(self, xs: Sequence[float], ys: Sequence[float], scale: float) -> list[Tile]:
        """Return the tiles of a poster that is cut at `xs` and `ys`, which include its edges, and printed at `scale`.

        Each tile also prints the overlap beyond its right and bottom edges, as far as its sheet has space.
        """
        tiles = []
        for row, (top, bottom) in enumerate(pairwise(ys)):
            for column, (left, right) in enumerate(pairwise(xs)):
                shown = Box(left, top, right - left, bottom - top)
                window = shown._replace(
                    width=min(shown.width + self.overlap / scale, self.printed.width / scale, xs[-1] - left),
                    height=min(shown.height + self.overlap / scale, self.printed.height / scale, ys[-1] - top),
                )
                tiles.append(Tile(row, column, shown, window, scale))
        return tiles

    def _cuts(self, length: float, side: float, least: float, count: int, cost_of: "_CutCost") -> tuple[float, ...]:
        """Return where to cut a poster's width or height, `length`, into `count` sheets, including both of its ends.

        Each sheet prints at most `side`, and overlaps the next by at least `least`. Of a few good places for each cut,
        the combination is chosen that `cost_of` rates lowest, with a penalty for uneven spacing.
        """
        step, longest = (length - self.overlap) / count, side - least
        routes: list[tuple[float, tuple[float, ...]]] = [(0, (0,))]
        for seam in range(1, count):
            even = seam * step
            low = max(even - REACH * step, length - side - (count - 1 - seam) * longest)
            high = min(even + REACH * step, seam * longest)
            costs = {at: cost_of.at(at) + STRAYING * abs(at - even) for at in (even, *cost_of.places(low, high))}
            extended = []
            # The even places always join up, so one route always gets through.
            for at in {even, *sorted(costs, key=costs.__getitem__)[:PLACES_TRIED]}:
                if in_reach := [route for route in routes if at - route[1][-1] <= longest + SLACK]:
                    cost, cuts = min(in_reach)
                    extended.append((cost + costs[at], (*cuts, at)))
            routes = extended
        return (*min(routes)[1], length)


def plan(poster: Paper, sheet: Paper, overlap: float, grid: tuple[int, int] | None = None) -> Tiling:
    """Return how to print a poster on smaller sheets: which way up they lie, and how many go across and down.

    The way that gives `grid` (across, down) is preferred, and otherwise the one that needs fewer sheets.
    """
    room = min(sheet.width, sheet.height) - 2 * MARGIN
    if overlap > room / 2:
        template = "The overlap is too large for {sheet} sheets. Give `--overlap {most}mm` or less."
        raise BadInput(Message(template, sheet=sheet, most=int(room / 2 / MM)), "overlap")

    def needed(length: float, side: float) -> int:
        return max(1, ceil((length - overlap) / (side - 2 * MARGIN - overlap) - 1e-9))

    tiling = min(
        (
            Tiling(each, overlap, bool(grid), needed(poster.width, each.width), needed(poster.height, each.height))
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
    """Return the size of the poster that a grid of sheets makes, once they are trimmed and joined."""
    across, down = grid
    width = across * (tile.width - 2 * MARGIN - overlap) + overlap
    height = down * (tile.height - 2 * MARGIN - overlap) + overlap
    paper = Paper(width, height, f"{across}x{down} sheets of {tile}", tile.metric)
    plan(paper, tile, overlap, grid)  # refuses too many sheets, or too much overlap
    check_size(width, height, f"A poster of {paper}")
    return paper


def _obstacles(items: Iterable[Item]) -> Iterator[tuple[Box, bool]]:
    """Yield each box that a join between printed sheets should miss, and whether it is part of a board's drawing.

    A labelled board is yielded both whole and in parts, so a join that must cross it passes between board and labels.
    """
    for item in items:
        if isinstance(item, Group) and item.hotspot:
            yield item.bounds, False
            yield from ((part.bounds.moved(item.x, item.y), not isinstance(part, Text)) for part in item.items)
        elif isinstance(item, Group):
            yield from ((box.moved(item.x, item.y), is_board) for box, is_board in _obstacles(item.items))
        elif isinstance(item, Transformed) and not item.clip:
            yield from ((transformed_box(box, item.matrix), is_board) for box, is_board in _obstacles(item.items))
        else:
            yield item.bounds, False


class _CutCost:
    """The cost of a straight seam at each place along one side of the poster, by how much drawing it would cut."""

    def __init__(self, obstacles: Iterable[tuple[float, float, float, bool]]) -> None:
        """Work out the penalty for cutting the poster at each place along one axis, from the shapes in the way.

        Each obstacle is its start and end on that axis, its length along the cut, and whether it is part of a board.
        """
        changes: defaultdict[float, float] = defaultdict(float)
        for (start, end, length, is_board), count in Counter(obstacles).items():  # in a grid, most are in line
            cut = -min(GRAZE, (end - start) / 2), length + CUT_BOARD * is_board
            for beyond, cost in (cut, (CLEARANCE, NEAR_MISS * length)):
                changes[round(start - beyond, 2)] += count * cost
                changes[round(end + beyond, 2)] -= count * cost
        self._edges = sorted(changes)
        self._costs = list(accumulate((changes[edge] for edge in self._edges), initial=0))

    def at(self, place: float) -> float:
        """Return the cost of a seam at this place."""
        return self._costs[bisect(self._edges, place)]

    def places(self, low: float, high: float) -> Sequence[float]:
        """Return the places to try for a cut between `low` and `high`: the middle of each range of equal penalty."""
        edges = low, *self._edges[bisect(self._edges, low) : bisect(self._edges, high)], high
        return [(start + end) / 2 for start, end in pairwise(edges)]
