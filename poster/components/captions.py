"""A board with its labels, and the coordinates under it as entries that a line may break between."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from poster.game import rules
from poster.game.rules import Cells
from poster.typeset.geometry import Box, Point
from poster.typeset.grid import parse_coordinate
from poster.typeset.page import Hotspot
from poster.words.language import Words


class LabelledBoard(NamedTuple):
    cells: Cells
    kind: int = 0
    """The board's colour class, as an index into the theme's swatches."""
    name: str = ""
    verdict: str = ""
    best: Sequence[int] = ()
    """The cells to mark as best moves."""
    moves: Mapping[int, str] = MappingProxyType({})
    """The name of the board that each empty cell leads to."""
    parents: tuple[str, ...] = ()
    children: tuple[str, ...] = ()
    turn: str = ""
    """Whose move it is, if a card may say that in place of the verdict."""

    def hotspot(self, centre: Point, box: Box, links: tuple[tuple[Box, str], ...] = ()) -> Hotspot:
        name = f"{self.name}: {rules.in_rows(self.cells)}{', ' if self.verdict else ''}{self.verdict}"
        return Hotspot(self.name, name, {"cells": self.cells}, centre, box, self.parents, self.children, links)


# The forms of a cell.
SQUARES = "squares"
"""Each child is named in the square that leads to it."""
LIST = "list"
"""The parents and the children are listed under the board, with a bullet between them."""
BARE = "bare"

SHORTEST_RANGE = 3

Captions = Mapping[str, Sequence[str]]
"""The entries under each board, by its name."""


def captions(boards: Sequence[LabelledBoard], form: str, words: Words) -> Captions:
    """Return the text to print under each board, keyed by its coordinate, as pieces between which a line may break.

    It names the board's parents if `form` is `SQUARES`, its parents and children if `LIST`, and otherwise nothing.
    `boards` must be all those on the poster.
    """
    if form == SQUARES:
        before, _, after = words("cell.parents", parents="\0").partition("\0")
        lead, tail = before.split(), after.split()
        return {each.name: [*lead, *_with_commas(each.parents), *tail] if each.parents else [] for each in boards}
    if form == LIST:
        order = {each.name: index for index, each in enumerate(sorted(boards, key=_place))}
        return {each.name: _listed(each, order) for each in boards}
    return {each.name: [] for each in boards}


def _place(board: LabelledBoard) -> tuple[int, ...]:
    """Return a board's row and column."""
    return (parse_coordinate(board.name) or ())[::-1]


def _listed(board: LabelledBoard, order: Mapping[str, int]) -> list[str]:
    *parents, last = _ranges(board.parents, order) or [""]
    return [*parents, f"{last} •".lstrip(), *_ranges(board.children, order)]


def _ranges(names: Sequence[str], order: Mapping[str, int]) -> list[str]:
    """Return the items of a comma-separated list of coordinates, with three or more in a row written as a range.

    `order` gives each coordinate's position in reading order. Every item but the last ends in a comma.
    """
    runs: list[list[str]] = []
    for name in names:
        if runs and order[runs[-1][-1]] == order[name] - 1:
            runs[-1].append(name)
        else:
            runs.append([name])
    entries = [each for run in runs for each in ([f"{run[0]}–{run[-1]}"] if len(run) >= SHORTEST_RANGE else run)]
    return _with_commas(entries)


def _with_commas(entries: Sequence[str]) -> list[str]:
    return [*[f"{each}," for each in entries[:-1]], *entries[-1:]]
