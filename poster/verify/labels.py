"""Checks that follow the matrix's printed coordinates as a person would, and hold them against the rules."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise, repeat
from operator import itemgetter

from poster.components.captions import BARE, SQUARES
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.game.rules import EMPTY, Board
from poster.typeset.geometry import Box, Point
from poster.typeset.grid import parse_coordinate
from poster.typeset.keeping import keeping_last
from poster.typeset.page import Group, Item, Text
from poster.verify.boards import check_boards, check_game
from poster.verify.numerals import check_numerals
from poster.verify.reader import BoardReader, Reading
from poster.verify.river import check_river

NAME = re.compile(r"([A-Z]+[0-9]+)(?:–[A-Z]+[0-9]+)?")
"""Where there should be no ranges, one counts for its first board alone."""
ENTRY = re.compile(r"([A-Z]+[0-9]+)(?:–([A-Z]+[0-9]+))?")

Hung = tuple[Reading, Box]
"""A board, and where it is on the page."""
Labels = tuple[Board, dict[int, str], str]
"""A board, with what is written in its squares, and of its relatives under it."""


def check_matrix(items: Sequence[Item], board_set: BoardSet, look: Look, form: str) -> list[Check]:
    hung, badges = _boards_and_badges(items, board_set, look)
    readings, boxes = [reading for reading, _ in hung], [box for _, box in hung]
    checks = check_boards(readings, board_set, look, verdicts=board_set.shows("verdicts"))
    checks += check_game({number: _board_under(centre, hung) for number, centre in badges}, board_set)
    if board_set.shows("numerals"):
        checks.append(check_numerals(items, _centres(hung), _along_the_rows(boxes), look.words))

    rulers = [item for item in items if isinstance(item, Text) and item.role == "ruler"]
    ruled = _by_rulers(rulers, [box.centre for box in boxes]) if rulers else []
    printed = [reading.text("coordinate") for reading in readings] if form != BARE else []
    if ruled or printed or board_set.order == "value":
        known = {entry.cells: name for entry, name in zip(board_set.catalogue.entries, board_set.names, strict=True)}
        wanted = [known.get(reading.cells) for reading in readings]
        wrong = sum(name != right for names in (ruled, printed) for name, right in zip(names, wanted, strict=False))
        wrong += _out_of_value_order(hung, board_set) if board_set.order == "value" else 0
        checks.append(Check("places", EXHAUSTIVE, not wrong, {"read": len(readings), "wrong": wrong}))
    if printed:
        labels = [(reading.cells, reading.squares, reading.text("label")) for reading in readings]
        checks += _check_links(dict(zip(ruled or printed, labels, strict=True)), board_set, form)
    return checks


def check_placed(items: Sequence[Item], board_set: BoardSet, look: Look, *, river: bool = False) -> list[Check]:
    """For boards that have nothing written by them."""
    hung, badges = _boards_and_badges(items, board_set, look)
    checks = check_boards([reading for reading, _ in hung], replace(board_set, hints=False), look, verdicts=False)
    checks += check_game({number: _board_under(centre, hung) for number, centre in badges}, board_set)
    if river:
        texts = [item for item in items if isinstance(item, Text)]
        checks.append(
            check_river([(reading.cells, box) for reading, box in hung], texts, board_set.solution, look.words)
        )
    if river and board_set.shows("numerals"):
        down, across = (
            check_numerals(items, _centres(hung), itemgetter(*axes), look.words) for axes in ((1, 0), (0, 1))
        )
        checks.append(down if down.passed else across)
    return checks


def _centres(hung: Sequence[Hung]) -> list[tuple[Point, Board]]:
    return [(box.centre, reading.cells) for reading, box in hung]


def _along_the_rows(boxes: Sequence[Box]) -> Callable[[Point], Point]:
    rows = {box.y: box.bottom for box in boxes}

    @cache
    def row(y: float) -> float:
        return next((top for top, bottom in rows.items() if top <= y <= bottom), y)

    return lambda point: (row(point[1]), point[0])


def _out_of_value_order(hung: Sequence[Hung], board_set: BoardSet) -> int:
    """Boards that are better for X than the one on their left, in the same level."""
    scores = board_set.solution.minimax.scores
    across = sorted((each.cells.count("."), round(box.x, 3), -scores.get(each.cells, 0)) for each, box in hung)
    return sum(left[0] == right[0] and left[2] > right[2] for left, right in pairwise(across))


def _boards_and_badges(
    items: Sequence[Item], board_set: BoardSet, look: Look
) -> tuple[list[Hung], list[tuple[str, Point]]]:
    """A badge is a patch with a number on it. An empty board on an excerpt is only there to play on."""
    reader, hung, badges = BoardReader(look.theme), [], []
    for group in (item for item in items if isinstance(item, Group)):
        reading = reader.read(group.items)
        box, inside = reading.box.moved(group.x, group.y), "".join(reading.squares.values())
        if inside.isdigit():
            badges.append((inside, box.centre))
        elif box.width and not (board_set.is_excerpt and reading.cells == EMPTY):
            hung.append((reading, box))
    return hung, badges


def _board_under(badge: Point, hung: Sequence[Hung]) -> Board:
    """The one whose top left corner is nearest."""
    corners = ((abs(box.x - badge[0]) + abs(box.y - badge[1]), reading.cells) for reading, box in hung)
    return min(corners, default=(0, ""))[1]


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


@keeping_last
def _check_links(boards: dict[str, Labels], board_set: BoardSet, form: str) -> list[Check]:
    """What was read is the same in other inks, and mostly on another paper."""
    graph, orbit = board_set.solution.graph, board_set.solution.catalogue.by_position
    hanging = {orbit.get(cells): name for name, (cells, _, _) in boards.items()}
    moves = {
        name: {cell: hanging.get(orbit[after], "") for cell, after in graph.get(cells, {}).items()}
        for name, (cells, _, _) in boards.items()
    }
    legal = {(name, child) for name, children in moves.items() for child in children.values()}
    as_parent: set[tuple[str, str]] = set()
    as_child: set[tuple[str, str]] = set()
    named = NAME.findall if form == SQUARES else with_ranges(list(boards))
    for name, (_, squares, label) in boards.items():
        parents, children = relatives(label, form)
        as_parent.update(zip(named(parents), repeat(name)))
        as_child.update(zip(repeat(name), named(children) if children else ()))
        as_child.update(zip(repeat(name), squares.values()))

    wrong, missing = (
        len((as_parent | as_child) - legal),
        len(legal - (as_parent & as_child if board_set.shows("parents") else as_child)),
    )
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


def with_ranges(names: list[str]) -> Callable[[str], list[str]]:
    """Reads a list of boards. A range takes in every board from its first to its last, along the rows."""
    names.sort(key=lambda name: (parse_coordinate(name) or (0, 0))[::-1])
    order = {name: index for index, name in enumerate(names)}

    def spanned(first: str, last: str) -> list[str]:
        return names[order.get(first, len(names)) : order.get(last, -1) + 1] or [""] if last else [first]

    return lambda text: [name for first, last in ENTRY.findall(text) for name in spanned(first, last)]
