"""Reading a picture of the game's graph back: its boards, each curve's two ends, the crossings and a traced game."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from math import atan2, dist, inf, tau
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.game import rules
from poster.game.rules import Cells
from poster.layout.graph.orders import count_crossings
from poster.layout.picture import GraphClaims, GraphParts
from poster.typeset.geometry import Point, transformed_point
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed
from poster.verify.boards import check_boards, check_steps
from poster.verify.reader import BoardReader, Reading
from poster.verify.sentences import check_numerals

REACH = 1.3
"""How far from a board's centre a curve may end, in its sides. A name or a hub may lie between them."""


class GraphBoard(NamedTuple):
    reading: Reading
    centre: Point
    side: float


class DrawnCurve(NamedTuple):
    points: list[Point]
    """Those that it passes through, from end to end."""
    ink: Ink | None
    start: Cells
    end: Cells
    """Either is empty where the curve leads to no board."""


class DrawnGraph:
    """The boards where they hang, and the stems that lead to them."""

    def __init__(self, drawn: GraphParts, look: Look) -> None:
        reader = BoardReader(look)
        self.boards = [_graph_board(group, reader) for group in drawn.boards if isinstance(group, Group)]
        self._stems = {points[-1]: points[0] for points, _ in _strokes(drawn.stems)}
        self._cell = 2 * REACH * min((board.side for board in self.boards if board.side), default=1)
        self._near: defaultdict[tuple[int, int], list[GraphBoard]] = defaultdict(list)
        self._found: dict[Point, Cells] = {}
        for board in self.boards:
            across, down = (self._cells(middle, REACH * board.side) for middle in board.centre)
            for column in across:
                for row in down:
                    self._near[column, row].append(board)

    def _cells(self, middle: float, reach: float) -> range:
        return range(int((middle - reach) // self._cell), int((middle + reach) // self._cell) + 1)

    def board_at(self, end: Point) -> Cells:
        """The nearest within reach of a curve's end, or of the stem that continues it."""
        if end not in self._found:
            x, y = point = self._stems.get(end, end)
            found, nearest = "", inf
            for board in self._near.get((int(x // self._cell), int(y // self._cell)), ()):
                if (distance := dist(point, board.centre)) < min(nearest, REACH * board.side):
                    found, nearest = board.reading.cells, distance
            self._found[end] = found
        return self._found[end]

    def curves(self, items: Iterable[Item]) -> list[DrawnCurve]:
        return [
            DrawnCurve(points, ink, self.board_at(points[0]), self.board_at(points[-1]))
            for points, ink in _strokes(items)
        ]


def _graph_board(group: Group | Transformed, reader: BoardReader) -> GraphBoard:
    """The board may be within further groups and matrices, each alone in the one before."""
    if len(group.items) == 1 and isinstance(inner := group.items[0], Group | Transformed):
        reading, centre, side = _graph_board(inner, reader)
    else:
        reading = reader.read(group.items)
        centre, side = reading.box.centre, reading.box.width
    if isinstance(group, Transformed):
        return GraphBoard(reading, transformed_point(centre, group.matrix), side * group.scale)
    return GraphBoard(reading, (group.x + centre[0], group.y + centre[1]), side)


def _strokes(items: Iterable[Item]) -> Iterator[tuple[list[Point], Ink | None]]:
    """The points on each open stroke, and its ink."""
    for shape in items:
        if isinstance(shape, Shape) and shape.stroke:
            strokes: list[list[Point]] = []
            for segment in shape.path:
                if segment[0] == "M":
                    strokes.append([segment[1:]])
                elif segment[0] == "Z":
                    strokes.pop()
                else:
                    strokes[-1].append(segment[-2:])
            yield from ((points, shape.stroke) for points in strokes)


def check_graph(drawn: GraphParts, claims: GraphClaims, board_set: BoardSet, items: Sequence[Item]) -> list[Check]:
    """`items` are the whole picture."""
    look = claims.look
    graph = DrawnGraph(drawn, look)
    readings, curves = [board.reading for board in graph.boards], graph.curves(drawn.links)
    crossings = _crossings_in_rings(curves, graph, claims.centre) if claims.centre else _crossings_in_bands(curves)
    name = "crossings-rings" if claims.centre else "crossings-bands"
    return [
        *check_boards(readings, board_set, look, verdicts=False),
        *([_check_names(readings, board_set)] if claims.named else []),
        *([_check_numerals(items, graph, claims.centre, look)] if board_set.shows("numerals") else []),
        *_check_curves(curves, board_set, look, claims.weaken),
        Check(name, EXHAUSTIVE, crossings == claims.crossings, {"count": crossings}, ("crossings",)),
        *_check_game(drawn.game, graph, board_set, look),
    ]


def _check_names(readings: Sequence[Reading], board_set: BoardSet) -> Check:
    names = {entry.cells: [name] for entry, name in zip(board_set.catalogue.entries, board_set.names, strict=True)}
    wrong = sum([text.string for text in reading.around] != names.get(reading.cells) for reading in readings)
    return Check("names", EXHAUSTIVE, not wrong, {"read": len(readings), "wrong": wrong})


def _check_numerals(items: Sequence[Item], graph: DrawnGraph, centre: Point | None, look: Look) -> Check:
    """Bands run down the page. Rings run outwards, and the board at their centre has no numeral."""
    boards = [(board.centre, board.reading.cells) for board in graph.boards]
    if centre:
        return check_numerals(items, boards, lambda point: (dist(point, centre),), look.words, unnumbered=1)
    return check_numerals(items, boards, lambda point: point[1:], look.words)


def _check_curves(
    curves: Sequence[DrawnCurve], board_set: BoardSet, look: Look, weaken: Callable[[Ink], Ink]
) -> list[Check]:
    solution, kept, swatches = board_set.solution, board_set.catalogue.by_position, look.theme.swatches
    weak = {ink: weaken(ink) for swatch in swatches for ink in map(swatch.mark_ink, "XO")}
    due: dict[tuple[Cells, Cells], Ink] = {}
    for entry in board_set.catalogue.entries:
        moves, mover = solution.graph[entry.cells], rules.to_move(entry.cells)
        best = solution.minimax.best_moves(entry.cells) if board_set.hints and moves else ()
        for cell, after in moves.items():
            ink = swatches[board_set.classes[kept[after].id]].mark_ink(mover)
            due[entry.cells, kept[after].cells] = ink if cell in best else weak[ink]
    found = {(curve.start, curve.end): curve.ink for curve in curves}
    wrong = len(due.keys() ^ found.keys()) + len(curves) - len(found)
    misinked = sum([ink != due.get(link, ink) for link, ink in found.items()])
    strong = sum([ink in weak for ink in found.values()])
    return [
        Check("curves", EXHAUSTIVE, not wrong, {"read": len(curves), "wrong": wrong}),
        Check("curves-inked", EXHAUSTIVE, not misinked, {"strong": strong, "wrong": misinked}),
    ]


def _crossings_in_bands(curves: Sequence[DrawnCurve]) -> int:
    gaps: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    for points, _, start, _ in curves:
        gaps[start.count(".")].append((points[0][0], points[-1][0]))
    return sum(map(count_crossings, gaps.values()))


def _crossings_in_rings(curves: Sequence[DrawnCurve], graph: DrawnGraph, centre: Point) -> int:
    """From the order of the curves' ends, and the way round that each takes."""

    def angle(point: Point) -> float:
        return atan2(point[0] - centre[0], centre[1] - point[1]) / tau % 1

    gaps: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    angles = {board.reading.cells: angle(board.centre) for board in graph.boards}
    for points, _, start, end in curves:
        along = [angle(point) for point in points]
        passes_the_top = sum([round(before - after) for before, after in pairwise(along)])
        gaps[start.count(".")].append((angles.get(start, 0), angles.get(end, 0) + passes_the_top))
    return sum(count_crossings(ends, turn=1) for ends in gaps.values())


def _check_game(items: Sequence[Item], graph: DrawnGraph, board_set: BoardSet, look: Look) -> list[Check]:
    """A badge stands for the board that the nearest heavy curve arrives at."""
    heavy = [curve for curve in graph.curves(items) if curve.ink == look.theme.text and curve.start != curve.end]
    if len(board_set.game) < 2 and not items:
        return []
    kept = board_set.catalogue.by_position
    played = set(pairwise(kept[board].cells for board in board_set.game))
    wrong = len(played ^ {(curve.start, curve.end) for curve in heavy})
    steps = {}
    for badge in items:
        if isinstance(badge, Group) and isinstance(number := badge.items[-1], Text) and heavy:
            steps[number.string] = min((dist(curve.points[-1], (badge.x, badge.y)), curve.end) for curve in heavy)[1]
    return [
        Check("game-route", EXHAUSTIVE, not wrong, {"read": len(heavy), "wrong": wrong}),
        *check_steps(steps, board_set),
    ]
