"""Checks that follow the matrix's printed coordinates as a person would, and hold them against the rules."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import repeat

from poster.components.captions import BARE, SQUARES
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.game.rules import Board
from poster.typeset.geometry import Point
from poster.typeset.grid import parse_coordinate
from poster.typeset.page import Group, Item, Text, hotspots
from poster.verify.boards import check_boards, check_game
from poster.verify.reader import BoardReader, Reading

NAME = re.compile(r"([A-Z]+[0-9]+)(?:–[A-Z]+[0-9]+)?")
"""Where there should be no ranges, one counts for its first board alone."""
ENTRY = re.compile(r"([A-Z]+[0-9]+)(?:–([A-Z]+[0-9]+))?")


def check_matrix(items: Sequence[Item], board_set: BoardSet, look: Look, form: str) -> list[Check]:
    reader = BoardReader(look.theme)
    hung = [(reader.read(group.items), x, y) for group, _, x, y in hotspots(items)]
    readings = [reading for reading, _, _ in hung]
    centres = [(x + reading.box.width / 2, y + reading.box.height / 2) for reading, x, y in hung]
    checks = check_boards(readings, board_set, look, verdicts=board_set.shows("text"))
    checks += check_game(_steps(items, readings, [(x, y) for _, x, y in hung]), board_set)

    rulers = [item for item in items if isinstance(item, Text) and item.role == "ruler"]
    ruled = _by_rulers(rulers, centres) if rulers else []
    printed = [reading.text("coordinate") for reading in readings] if form != BARE else []
    if ruled or printed:
        known = {entry.cells: name for entry, name in zip(board_set.catalogue.entries, board_set.names, strict=True)}
        wanted = [known.get(reading.cells) for reading in readings]
        wrong = sum(name != right for names in (ruled, printed) for name, right in zip(names, wanted, strict=False))
        checks.append(Check("places", EXHAUSTIVE, not wrong, {"read": len(readings), "wrong": wrong}))
    if printed:
        checks += _check_links(dict(zip(ruled or printed, readings, strict=True)), board_set, form)
    return checks


def _by_rulers(rulers: Sequence[Text], centres: Sequence[Point]) -> list[str]:
    """Where the rulers say that each board hangs, whatever it calls itself."""

    def nearest(marks: dict[str, float]) -> Callable[[float], str]:
        return cache(lambda at: min(marks, key=lambda name: abs(marks[name] - at)))

    letter = nearest({text.string: text.bounds.centre[0] for text in rulers if text.string.isalpha()})
    number = nearest({text.string: text.bounds.centre[1] for text in rulers if text.string.isdigit()})
    return [letter(x) + number(y) for x, y in centres]


def _steps(items: Sequence[Item], readings: Sequence[Reading], corners: Sequence[Point]) -> dict[str, Board]:
    """The board whose top left corner is nearest to each numbered badge."""
    steps = {}
    for badge in items:
        if isinstance(badge, Group) and isinstance(number := badge.items[-1], Text) and number.role == "step":
            distances = [abs(x - badge.x) + abs(y - badge.y) for x, y in corners]
            steps[number.string] = readings[distances.index(min(distances))].cells
    return steps


def _check_links(boards: dict[str, Reading], board_set: BoardSet, form: str) -> list[Check]:
    graph, orbit = board_set.solution.graph, board_set.solution.catalogue.by_position
    hanging = {orbit.get(reading.cells): name for name, reading in boards.items()}
    moves = {
        name: {cell: hanging.get(orbit[after], "") for cell, after in graph.get(reading.cells, {}).items()}
        for name, reading in boards.items()
    }
    legal = {(name, child) for name, children in moves.items() for child in children.values()}
    as_parent: set[tuple[str, str]] = set()
    as_child: set[tuple[str, str]] = set()
    named = NAME.findall if form == SQUARES else _with_ranges(list(boards))
    for name, reading in boards.items():
        parents, children = relatives(reading.text("label"), form)
        as_parent.update(zip(named(parents), repeat(name)))
        as_child.update(zip(repeat(name), named(children) if children else ()))
        as_child.update(zip(repeat(name), reading.squares.values()))

    wrong, missing = len((as_parent | as_child) - legal), len(legal - (as_parent & as_child))
    checks = [
        Check("labels-legal", EXHAUSTIVE, not wrong, {"read": len(as_parent) + len(as_child), "wrong": wrong}),
        Check("labels-complete", EXHAUSTIVE, not missing, {"links": len(legal), "missing": missing}),
    ]
    if form == SQUARES:
        astray = [(moves[name], each.squares) for name, each in boards.items() if moves[name] != each.squares]
        wrong = sum(len(dict(right.items() ^ read.items())) for right, read in astray)
        read = sum(len(reading.squares) for reading in boards.values())
        checks.append(Check("squares", EXHAUSTIVE, not wrong, {"read": read, "wrong": wrong}))
    return checks


def relatives(label: str, form: str) -> tuple[str, str]:
    """What a label says of parents, and of children. Outside the list, a bullet is only a language's own sign."""
    parents, _, children = (label, "", "") if form == SQUARES else label.partition("•")
    return parents, children


def _with_ranges(names: list[str]) -> Callable[[str], list[str]]:
    """Reads a list of boards. A range takes in every board from its first to its last, along the rows."""
    names.sort(key=lambda name: (parse_coordinate(name) or (0, 0))[::-1])
    order = {name: index for index, name in enumerate(names)}

    def spanned(first: str, last: str) -> list[str]:
        return names[order.get(first, len(names)) : order.get(last, -1) + 1] or [""] if last else [first]

    return lambda text: [name for first, last in ENTRY.findall(text) for name in spanned(first, last)]
