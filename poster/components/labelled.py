"""One board, with all that is drawn on it and by it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from poster.game import notation
from poster.game.rules import Board
from poster.typeset.geometry import Box, Point
from poster.typeset.page import Hotspot


class LabelledBoard(NamedTuple):
    cells: Board
    kind: int = 0
    """Its class, as a place among the theme's swatches."""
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
        name = f"{self.name}: {notation.in_rows(self.cells)}{', ' if self.verdict else ''}{self.verdict}"
        return Hotspot(self.name, name, {"cells": self.cells}, centre, box, self.parents, self.children, links)
