"""Reads a picture of the game's graph back: its boards, each curve's two ends, the crossings and a traced game."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import atan2, dist, tau
from typing import NamedTuple

from poster.content.report import EXHAUSTIVE, Check
from poster.game import rules
from poster.game.rules import Cells
from poster.layout.graph.orders import count_crossings
from poster.layout.picture import Picture
from poster.typeset.geometry import Point
from poster.typeset.page import Ink, Item, Shape
from poster.verify.boards import DrawnBoards


class DrawnCurve(NamedTuple):
    """One drawn link, with the boards at its two ends."""

    points: list[Point]
    """The points that the curve passes through, from end to end."""
    ink: Ink | None
    start: Cells
    end: Cells
    """`start` or `end` is empty where the curve leads to no board."""


def _strokes(items: Iterable[Item]) -> Iterator[tuple[list[Point], Ink | None]]:
    """Yield the points and the ink of each open stroke among some items."""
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


def check_graph(picture: Picture, drawn: DrawnBoards, _: object) -> list[Check]:
    """Check a picture in the connections or rings layout, where a curve joins each board to those one move later.

    This covers the boards, their coordinates, the numbers of moves made, the curves, how many cross, and any
    highlighted game.
    """
    assert picture.graph, "a layout that draws links says which items they are"
    (parts, claims), on_the_page = picture.graph, set(picture.items)
    links, game, stems = ([item for item in part if item in on_the_page] for part in parts)
    board_set, centre = drawn.board_set, claims.centre
    stem_from = {points[-1]: points[0] for points, _ in _strokes(stems)}
    board_at = cache(lambda end: board.cells if (board := drawn.near(stem_from.get(end) or end)) else "")
    curves, traced = (
        [DrawnCurve(points, ink, board_at(points[0]), board_at(points[-1])) for points, ink in _strokes(items)]
        for items in (links, game)
    )
    crossings = _crossings_in_rings(curves, drawn, centre) if centre else _crossings_in_bands(curves)
    name = "crossings-rings" if centre else "crossings-bands"
    # Bands run down the page. Rings run outwards, and the board at their centre has no numeral.
    along = (lambda point: (dist(point, centre),)) if centre else (lambda point: point[1:])
    return [
        drawn.check_catalogue(),
        *drawn.check_inks_and_hints(hints=True),
        *([drawn.check_coordinates("names")] if claims.named else []),
        *([drawn.check_numerals(along, unnumbered=1 if centre else 0)] if board_set.shows("numerals") else []),
        *_check_curves(curves, drawn, claims.weaken),
        Check(name, EXHAUSTIVE, crossings == claims.crossings, {"count": crossings}, ("crossings",)),
        *(_check_game(traced, drawn) if game or board_set.played else []),
    ]


def _check_curves(curves: Sequence[DrawnCurve], drawn: DrawnBoards, weaken: Callable[[Ink], Ink]) -> list[Check]:
    """Check that one curve joins each board to each board a move later, in the colour of the later board.

    With hints on, a best move's curve has that colour at full strength. All others have it as `weaken` fades it.
    """
    board_set, swatches = drawn.board_set, drawn.look.theme.swatches
    solution, entry_of = board_set.solution, board_set.catalogue.by_position
    weak = {ink: weaken(ink) for swatch in swatches for ink in map(swatch.mark_ink, "XO")}
    due: dict[tuple[Cells, Cells], Ink] = {}
    for entry in board_set.catalogue.entries:
        moves, mover = solution.graph[entry.cells], rules.to_move(entry.cells)
        best = solution.minimax.best_moves(entry.cells) if board_set.hints and moves else ()
        for cell, after in moves.items():
            ink = swatches[board_set.classes[entry_of[after].id]].mark_ink(mover)
            due[entry.cells, entry_of[after].cells] = ink if cell in best else weak[ink]
    found = {(curve.start, curve.end): curve.ink for curve in curves}
    misinked = sum([ink != due.get(link, ink) for link, ink in found.items()])
    strong = sum([ink in weak for ink in found.values()])
    return [
        Check.comparing("curves", [(curve.start, curve.end) for curve in curves], due.keys()),
        Check("curves-inked", EXHAUSTIVE, not misinked, {"strong": strong, "wrong": misinked}),
    ]


def _crossings_in_bands(curves: Sequence[DrawnCurve]) -> int:
    """Count how often the curves cross when the boards stand in horizontal bands, from the order of their ends."""
    gaps: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    for points, _, start, _ in curves:
        gaps[start.count(".")].append((points[0][0], points[-1][0]))
    return sum(map(count_crossings, gaps.values()))


def _crossings_in_rings(curves: Sequence[DrawnCurve], drawn: DrawnBoards, centre: Point) -> int:
    """Count how often the curves cross when the boards stand in rings about `centre`.

    The count comes from the order of the curves' ends, and from which way round the centre each goes.
    """

    def angle(point: Point) -> float:
        return atan2(point[0] - centre[0], centre[1] - point[1]) / tau % 1

    gaps: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    angles = {board.cells: angle(board.box.centre) for board in drawn.boards}
    for points, _, start, end in curves:
        along = [angle(point) for point in points]
        passes_the_top = sum([round(before - after) for before, after in pairwise(along)])
        gaps[start.count(".")].append((angles.get(start, 0), angles.get(end, 0) + passes_the_top))
    return sum(count_crossings(ends, turn=1) for ends in gaps.values())


def _check_game(curves: Sequence[DrawnCurve], drawn: DrawnBoards) -> list[Check]:
    """Check that the heavy curves of the highlighted game follow its moves, and that those are rightly numbered.

    Each move number is taken to belong to the board at the nearest end of a heavy curve.
    """
    heavy = [curve for curve in curves if curve.ink == drawn.look.theme.text and curve.start != curve.end]
    moves = pairwise(entry.cells for entry in drawn.board_set.played)
    steps = [
        (text.string, min([(dist(curve.points[-1], origin), curve.end) for curve in heavy], default=(0, ""))[1])
        for text, origin in drawn.labels
        if text.role == "step"
    ]
    return [Check.comparing("game-route", {(each.start, each.end) for each in heavy}, moves), *drawn.check_steps(steps)]
