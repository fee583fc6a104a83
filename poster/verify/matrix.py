"""Reads the matrix back: its boards, their places by the rulers, and the coordinates that are printed with them."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from poster.components.captions import BARE, SQUARES
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.layout.frame import Frame
from poster.layout.picture import Picture
from poster.typeset.geometry import Point
from poster.typeset.grid import parse_coordinate
from poster.typeset.page import Text
from poster.verify.boards import DrawnBoard, DrawnBoards

NAME = re.compile(r"([A-Z]+[0-9]+)(?:–[A-Z]+[0-9]+)?")
"""A coordinate. Where there should be no ranges, one counts for its first board alone."""
ENTRY = re.compile(r"([A-Z]+[0-9]+)(?:–([A-Z]+[0-9]+))?")
"""A coordinate, or a range of them."""


def check_matrix(picture: Picture, drawn: DrawnBoards, frame: Frame) -> list[Check]:
    """Check a picture in the matrix layout, which sets the boards in a grid of lettered columns and numbered rows.

    This covers the boards, the numbers of moves made, each board's place, and the coordinates printed with it.
    """
    checks, boards, board_set = drawn.checks(hints=True, verdicts=True), drawn.boards, drawn.board_set
    if board_set.shows("numerals"):
        checks.append(drawn.check_numerals(_along_the_rows(boards)))

    rulers = [item for item in picture.items if type(item) is Text and item.role == "ruler"]
    letter, number = _nearest_ruler(rulers, str.isalpha, 0), _nearest_ruler(rulers, str.isdigit, 1)
    astray = _out_of_value_order(boards, board_set) if board_set.order == "value" else set()
    if rulers or frame.form != BARE or board_set.order == "value":
        places = [
            board not in astray
            and (not rulers or letter(board.box.centre[0]) + number(board.box.centre[1]) == name)
            and (frame.form == BARE or board.reading.text("coordinate") == name)
            for board, name in zip(boards, map(drawn.coordinate_of, boards), strict=True)
        ]
        checks.append(Check.of_each("places", places))
    return checks + check_relatives(drawn, frame.form)


def check_relatives(drawn: DrawnBoards, form: str) -> list[Check]:
    """Check that each board gives the coordinates of exactly the boards one move before it and one move after it.

    `form` says where the later ones are printed: in its squares, in a list under it, or nowhere, which needs no check.
    """
    if form == BARE:
        return []
    board_set, graph = drawn.board_set, drawn.board_set.solution.graph
    names, entry_of, parents_of = board_set.names, board_set.catalogue.by_position, defaultdict(set)
    for entry in board_set.catalogue.entries if board_set.shows("parents") else ():
        for after in graph[entry.cells].values():
            parents_of[entry_of[after].id].add(names[entry.id])

    listed = NAME.findall if form == SQUARES else _list_reader(names)
    read = right = links = due = squares = wrong_squares = 0
    for reading in [board.reading for board in drawn.boards if board.cells in entry_of]:
        moves = {cell: names[entry_of[after].id] for cell, after in graph[reading.cells].items()}
        parents, children, label = parents_of[entry_of[reading.cells].id], set(moves.values()), reading.text("label")
        # Outside the list, a bullet is only a language's own sign.
        before, _, after = (label, "", "") if form == SQUARES else label.partition("•")
        as_parents, as_children = listed(before), [*listed(after), *set(reading.squares.values())]
        right += len(parents.intersection(as_parents)) + len(children.intersection(as_children))
        read += len(as_parents) + len(as_children)
        due += len(parents) + len(children)
        links += len(children)
        wrong_squares += 0 if reading.squares == moves else len(dict(reading.squares.items() ^ moves.items()))
        squares += len(moves | reading.squares)
    return [
        Check.counting("labels-legal", read, read - right),
        Check("labels-complete", EXHAUSTIVE, right == due, {"links": links, "missing": due - right}),
        *([Check.counting("squares", squares, wrong_squares)] if form == SQUARES else []),
    ]


def _list_reader(names: Sequence[str]) -> Callable[[str], list[str]]:
    """Return a function that reads a printed list of coordinates, and expands each range in it.

    A range stands for all of `names`, the poster's coordinates, from its first to its last in reading order.
    """
    names = sorted(names, key=lambda name: (parse_coordinate(name) or (0, 0))[::-1])
    order = {name: index for index, name in enumerate(names)}

    def spanned(first: str, last: str) -> Sequence[str]:
        return names[order.get(first, len(names)) : order.get(last, -1) + 1] or [""] if last else [first]

    return lambda text: [name for first, last in ENTRY.findall(text) for name in spanned(first, last)]


def _along_the_rows(boards: Sequence[DrawnBoard]) -> Callable[[Point], Point]:
    """Return a key that sorts points in reading order, taking all that are level with a board as one row."""
    rows = {board.box.y: board.box.bottom for board in boards}
    row = cache(lambda y: next((top for top, bottom in rows.items() if top <= y <= bottom), y))
    return lambda point: (row(point[1]), point[0])


def _out_of_value_order(boards: Sequence[DrawnBoard], board_set: BoardSet) -> set[DrawnBoard]:
    """Return the boards that are better for X than a board on their left in the same level."""
    scores = board_set.solution.minimax.scores
    keys = {each: (each.cells.count("."), round(each.box.x, 3), -scores.get(each.cells, 0)) for each in boards}
    across = pairwise(sorted(boards, key=keys.__getitem__))
    return {right for left, right in across if keys[left][0] == keys[right][0] and keys[left][2] > keys[right][2]}


def _nearest_ruler(rulers: Sequence[Text], is_wanted: Callable[[str], bool], axis: int) -> Callable[[float], str]:
    """Return a function that gives the column letter nearest to an x (`axis` 0), or the row number nearest to a y (1).

    `is_wanted` picks the letters or the numbers from `rulers`. The function gives ? if opposite edges disagree.
    """
    marks = [(text.bounds.centre[axis], text.string) for text in rulers if is_wanted(text.string)]

    @cache
    def name(at: float) -> str:
        least = min((abs(place - at) for place, _ in marks), default=0)
        found = {name for place, name in marks if abs(place - at) < least + 1e-6}
        return found.pop() if len(found) == 1 else "?"

    return name
