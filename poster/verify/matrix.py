"""Reading the matrix back: its boards, their places by the rulers, and the coordinates that are printed with them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise, repeat

from poster.components.captions import BARE, SQUARES
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.game.rules import Cells
from poster.typeset.geometry import Box, Point
from poster.typeset.grid import parse_coordinate
from poster.typeset.page import Item, Text
from poster.verify.hanging import DrawnBoards, HungBoard
from poster.verify.sentences import check_numerals

NAME = re.compile(r"([A-Z]+[0-9]+)(?:–[A-Z]+[0-9]+)?")
"""Where there should be no ranges, one counts for its first board alone."""
ENTRY = re.compile(r"([A-Z]+[0-9]+)(?:–([A-Z]+[0-9]+))?")

Labels = tuple[Cells, dict[int, str], str]
"""A board, with what is written in its squares, and of its relatives under it."""


def check_labels(boards: dict[str, Labels], board_set: BoardSet, form: str) -> list[Check]:
    """Check that the printed parents and children are legal moves, and that none is missing."""
    graph, orbit = board_set.solution.graph, board_set.solution.catalogue.by_position
    hanging = {orbit.get(cells): name for name, (cells, _, _) in boards.items()}
    moves = {
        name: {cell: hanging.get(orbit[after], "") for cell, after in graph.get(cells, {}).items()}
        for name, (cells, _, _) in boards.items()
    }
    legal = {(name, child) for name, children in moves.items() for child in children.values()}
    as_parent: set[tuple[str, str]] = set()
    as_child: set[tuple[str, str]] = set()
    named = NAME.findall if form == SQUARES else with_ranges(boards)
    for name, (_, squares, label) in boards.items():
        parents, children = relatives(label, form)
        as_parent.update(zip(named(parents), repeat(name)))
        as_child.update(zip(repeat(name), named(children) if children else ()))
        as_child.update(zip(repeat(name), squares.values()))

    wrong = len((as_parent | as_child) - legal)
    missing = len(legal - (as_parent & as_child if board_set.shows("parents") else as_child))
    checks = [
        Check("labels-legal", EXHAUSTIVE, not wrong, {"read": len(as_parent) + len(as_child), "wrong": wrong}),
        Check("labels-complete", EXHAUSTIVE, not missing, {"links": len(legal), "missing": missing}),
    ]
    if form == SQUARES:
        astray = [(moves[name], squares) for name, (_, squares, _) in boards.items() if moves[name] != squares]
        wrong = sum(len(dict(right.items() ^ read.items())) for right, read in astray)
        read = sum(len(squares) for _, squares, _ in boards.values())
        checks.append(Check("squares", EXHAUSTIVE, not wrong, {"read": read, "wrong": wrong}))
    return checks


def relatives(label: str, form: str) -> tuple[str, str]:
    """What a label says of parents, and of children. Outside the list, a bullet is only a language's own sign."""
    parents, _, children = (label, "", "") if form == SQUARES else label.partition("•")
    return parents, children


def with_ranges(names: Iterable[str]) -> Callable[[str], list[str]]:
    """Reads a list of boards. A range takes in every board from its first to its last, along the rows."""
    names = sorted(names, key=lambda name: (parse_coordinate(name) or (0, 0))[::-1])
    order = {name: index for index, name in enumerate(names)}

    def spanned(first: str, last: str) -> list[str]:
        return names[order.get(first, len(names)) : order.get(last, -1) + 1] or [""] if last else [first]

    return lambda text: [name for first, last in ENTRY.findall(text) for name in spanned(first, last)]


def check_matrix(items: Sequence[Item], board_set: BoardSet, look: Look, form: str) -> list[Check]:
    hung = DrawnBoards(items, board_set, look)
    readings, boxes = [reading for reading, _ in hung.boards], [box for _, box in hung.boards]
    checks, centres = hung.checks(hinted=True), hung.centres()
    if board_set.shows("numerals"):
        checks.append(check_numerals(items, centres, _along_the_rows(boxes), look.words))

    rulers = [item for item in items if type(item) is Text and item.role == "ruler"]
    ruled = _by_rulers(rulers, [centre for centre, _ in centres]) if rulers else []
    printed = [reading.text("coordinate") for reading in readings] if form != BARE else []
    if ruled or printed or board_set.order == "value":
        known = {entry.cells: name for entry, name in zip(board_set.catalogue.entries, board_set.names, strict=True)}
        wanted = [known.get(reading.cells) for reading in readings]
        wrong = sum(name != right for names in (ruled, printed) for name, right in zip(names, wanted, strict=False))
        wrong += _out_of_value_order(hung.boards, board_set) if board_set.order == "value" else 0
        checks.append(Check("places", EXHAUSTIVE, not wrong, {"read": len(readings), "wrong": wrong}))
    if printed:
        labels = [(reading.cells, reading.squares, reading.text("label")) for reading in readings]
        checks += check_labels(dict(zip(ruled or printed, labels, strict=True)), board_set, form)
    return checks


def _along_the_rows(boxes: Sequence[Box]) -> Callable[[Point], Point]:
    rows = {box.y: box.bottom for box in boxes}

    @cache
    def row(y: float) -> float:
        return next((top for top, bottom in rows.items() if top <= y <= bottom), y)

    return lambda point: (row(point[1]), point[0])


def _out_of_value_order(hung: Sequence[HungBoard], board_set: BoardSet) -> int:
    """Boards that are better for X than the one on their left, in the same level."""
    scores = board_set.solution.minimax.scores
    across = sorted((each.cells.count("."), round(box.x, 3), -scores.get(each.cells, 0)) for each, box in hung)
    return sum(left[0] == right[0] and left[2] > right[2] for left, right in pairwise(across))


def _by_rulers(rulers: Sequence[Text], centres: Sequence[Point]) -> list[str]:
    """Where the rulers say that each board hangs, whatever it calls itself. Opposite sides must agree."""

    def nearest(marks: list[tuple[float, str]]) -> Callable[[float], str]:
        @cache
        def name(at: float) -> str:
            least = min((abs(place - at) for place, _ in marks), default=0)
            found = {name for place, name in marks if abs(place - at) < least + 1e-6}
            return found.pop() if len(found) == 1 else "?"

        return name

    letter = nearest([(text.bounds.centre[0], text.string) for text in rulers if text.string.isalpha()])
    number = nearest([(text.bounds.centre[1], text.string) for text in rulers if text.string.isdigit()])
    return [letter(x) + number(y) for x, y in centres]
