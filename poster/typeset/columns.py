"""Filling a box with panels, in columns that share their baselines and end together.

Everything is a whole number of lines tall. The number of columns and the panels in each are chosen to leave the least
empty, and what is left goes to the pieces that can grow.
"""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, floor, inf
from typing import NamedTuple

from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item

# In ems.
EASIEST = 27.5
LEEWAY = 1.5
WIDEST = 42.5
GUTTER = 2.3

# In lines.
PANEL_GAP = 2
MOST_EXTRA_GAP = 2
TALLEST_WHOLE = 26
"""A panel with a figure keeps to one column, unless it is taller."""

# These costs are added to that of empty space, which is the square of its share of a column.
COST_OF_STRETCH = 0.03
COST_OF_A_SKIP = 0.0004
COST_OF_A_SPLIT = 0.03

COST_OF_WIDTH = 0.0003


class Piece(NamedTuple):
    """A part of a panel that never splits between columns. It is drawn with its top left at the origin."""

    lines: int
    draw: Callable[[], Sequence[Item]]
    gap: int = 0
    """The lines above it, unless it tops a column."""
    give: int = 0
    """How many lines it could grow by."""
    grown: "Callable[[int], Piece] | None" = None
    """A function that returns the piece enlarged by up to so many lines."""


Panel = Sequence[Piece]
Build = Callable[[float, float], Sequence[Panel]]
"""A function that returns the panels, given the width of a column and the size of type."""


class Measures(NamedTuple):
    size: float
    leading: float
    narrowest: float
    """The least width of a column. Like the leading, it is in ems."""


class Portion(NamedTuple):
    """A panel, or as much of a long one as a column holds."""

    pieces: Panel
    continues: bool
    lines: int
    give: int


class Division(NamedTuple):
    cost: float
    width: float
    lines: int
    columns: list[list[Portion]]


def area(panels: Sequence[Panel], leading: float) -> float:
    """Return the area, in square ems, of sections of the notes that were set in a column `EASIEST` ems wide.

    `leading` is the distance between lines, in ems.
    """
    return sum(map(_height, panels)) * leading * EASIEST


def fits(build: Build, box: Box, measures: Measures) -> bool:
    """Return whether the sections of the notes that `build` makes can all fit in a box, in some number of columns."""
    return any(_divisions(build, box, measures))


def pour(build: Build, box: Box, measures: Measures, *, from_right: bool = False) -> list[Item]:
    """Draw the sections of the notes that `build` makes, in the number of columns that fills a box best.

    Check with `fits` first. If `from_right`, the first column is the rightmost.
    """
    size, leading, _ = measures
    _, width, lines, columns = min(
        _divisions(build, box, measures),
        key=lambda each: each.cost + _holes(each.columns, each.lines) / len(each.columns),
    )
    items: list[Item] = []
    for index, column in enumerate(columns):
        across = index * (width + GUTTER * size)
        x = box.right - width - across if from_right else box.x + across
        items += [Group(tuple(piece.draw()), x, box.y + top * leading * size) for top, piece in _filled(column, lines)]
    return items


def _divisions(build: Build, box: Box, measures: Measures) -> Iterator[Division]:
    """Yield a way to share the blocks of notes among columns, for each number of columns in which they all fit."""
    size, leading, narrowest = measures
    lines, across = int(box.height / (leading * size) + 1e-9), box.width / size + GUTTER
    most = floor(across / (narrowest + GUTTER))
    for count in range(max(1, min(most, ceil(across / (WIDEST + GUTTER)))), most + 1):
        ems = across / count - GUTTER
        panels = build(ems * size, size)
        if sum(map(_height, panels)) + PANEL_GAP * max(0, len(panels) - count) > count * lines:
            continue
        if any(lines < _height(panel) <= TALLEST_WHOLE and any(piece.give for piece in panel) for panel in panels):
            continue
        if divided := _divide(panels, count, lines):
            cost, columns = divided
            yield Division(cost + COST_OF_WIDTH * max(0, abs(ems - EASIEST) - LEEWAY) ** 2, ems * size, lines, columns)
            if len(columns) < count:
                return  # more columns would be emptier still


def _holes(columns: Sequence[Sequence[Portion]], lines: int) -> float:
    """Return a penalty for the space left at the foot of columns `lines` tall, after stretching their contents."""
    ends = [top + piece.lines for top, piece in (_filled(column, lines)[-1] for column in columns)]
    return sum((1 - end / lines) ** 2 for end in ends)


def _height(pieces: Panel) -> int:
    return sum([piece.gap + piece.lines for piece in pieces]) - pieces[0].gap


def _portions(panel: Panel, lines: int) -> Iterator[Portion]:
    """Cut a section of the notes, between its unbreakable pieces, into parts that each fit a column `lines` tall."""
    start = 0
    while start < len(panel):
        end = len(panel) if _height(panel[start:]) <= lines else start + 1
        while end < len(panel) and _height(panel[start : end + 1]) <= lines:
            end += 1
        pieces = panel[start:end]
        yield Portion(pieces, start > 0, _height(pieces), sum([piece.give for piece in pieces]))
        start = end


def _divide(panels: Sequence[Panel], count: int, lines: int) -> tuple[float, list[list[Portion]]] | None:
    """Share the sections of the notes among `count` columns `lines` tall, or return None if they do not fit.

    Return a penalty for empty space, splits and changes of order, and then the columns. Each column starts with the
    first section that is left, and takes any of the later ones that fit.
    """
    portions = [portion for panel in panels for portion in _portions(panel, lines)]
    cost, columns = _cheapest(portions, lines, tuple(range(len(portions))), count, {})
    if cost == inf:
        return None
    splits = COST_OF_A_SPLIT * len([portion for portion in portions if portion.continues])
    return cost / count + splits, [[portions[index] for index in column] for column in columns]


Packing = tuple[float, tuple[tuple[int, ...], ...]]


def _cheapest(
    portions: Sequence[Portion], lines: int, left: tuple[int, ...], count: int, known: dict[object, Packing]
) -> Packing:
    """Return the least penalty for packing parts of the notes into `count` columns `lines` tall, and those columns.

    `left` and each column are indices into `portions`. The penalty is infinite if they do not fit. `known` is a cache.
    """
    if not left:
        return count, ()  # an empty column is a hole of the whole height
    if sum([portions[index].lines for index in left]) > count * lines:
        return inf, ()
    if (left, count) not in known:
        best: Packing = inf, ()
        for column, spare in _columns(portions, left[:1], left[1:], lines - portions[left[0]].lines):
            give = sum([portions[index].give for index in column]) + MOST_EXTRA_GAP * (len(column) - 1)
            skipped = left.index(column[-1]) + 1 - len(column)
            cost = (
                (max(0, spare - give) / lines) ** 2 + COST_OF_STRETCH * (spare / lines) ** 2 + COST_OF_A_SKIP * skipped
            )
            is_split = any(each.continues for each in portions[column[-1] + 1 :][:1])
            if cost < best[0] and not (is_split and skipped):  # a skipped panel would come between its two parts
                rest = _cheapest(
                    portions, lines, tuple([each for each in left if each not in column]), count - 1, known
                )
                best = min(best, (cost + rest[0], (column, *rest[1])))
        known[left, count] = best
    return known[left, count]


def _columns(
    portions: Sequence[Portion], taken: tuple[int, ...], later: tuple[int, ...], spare: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield every way to finish a column of the notes: the indices of the portions in it, and its unused lines.

    The column holds `taken` already and has `spare` lines free. Any of `later` may be added, in order.
    """
    if spare < 0:
        return
    yield taken, spare
    for at, index in enumerate(later):
        if portions[index].continues:
            return  # it must top the next column
        yield from _columns(portions, (*taken, index), later[at + 1 :], spare - PANEL_GAP - portions[index].lines)


def _filled(column: Sequence[Portion], lines: int) -> list[tuple[int, Piece]]:
    """Stretch a column of the notes towards a height of `lines`, by enlarging its figures and then its gaps.

    Return the line on which each piece of text or drawing starts, paired with that piece.
    """
    pieces = [
        piece if at else piece._replace(gap=PANEL_GAP) for portion in column for at, piece in enumerate(portion.pieces)
    ]
    spare = lines - _height(pieces)
    figures = [at for at, piece in enumerate(pieces) if at and piece.gap and piece.grown]
    for at in sorted(range(len(pieces)), key=lambda at: -pieces[at].give):
        if (grown := pieces[at].grown) and spare:
            larger = grown(spare)._replace(gap=pieces[at].gap)
            if 0 <= larger.lines - pieces[at].lines <= spare:
                spare -= larger.lines - pieces[at].lines
                pieces[at] = larger
    starts = [sum(len(portion.pieces) for portion in column[:index]) for index in range(1, len(column))]
    inner = [at for at in figures if at not in starts]
    for at in [*starts * MOST_EXTRA_GAP, *inner, *starts * MOST_EXTRA_GAP][:spare]:
        pieces[at] = pieces[at]._replace(gap=pieces[at].gap + 1)
    placed, top = [], -pieces[0].gap
    for piece in pieces:
        placed.append((top + piece.gap, piece))
        top += piece.gap + piece.lines
    return placed
