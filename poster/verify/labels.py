"""Following the coordinates that are printed in and under boards, and holding them against the rules."""

import re
from collections.abc import Callable, Iterable
from itertools import repeat

from poster.components.captions import SQUARES
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.game.rules import Board
from poster.typeset.grid import parse_coordinate
from poster.typeset.keeping import keeping_last

NAME = re.compile(r"([A-Z]+[0-9]+)(?:–[A-Z]+[0-9]+)?")
"""Where there should be no ranges, one counts for its first board alone."""
ENTRY = re.compile(r"([A-Z]+[0-9]+)(?:–([A-Z]+[0-9]+))?")

Labels = tuple[Board, dict[int, str], str]
"""A board, with what is written in its squares, and of its relatives under it."""


@keeping_last
def check_labels(boards: dict[str, Labels], board_set: BoardSet, form: str) -> list[Check]:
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
