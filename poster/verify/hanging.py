"""Reading boards that hang upright, each in a group of its own, and the numbers of a game among them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Check
from poster.game.rules import EMPTY, Cells
from poster.typeset.geometry import Box, Point
from poster.typeset.page import Group, Item
from poster.verify.boards import check_boards, check_steps
from poster.verify.reader import BoardReader, Reading


class HungBoard(NamedTuple):
    reading: Reading
    box: Box
    """On the page."""


class DrawnBoards:
    """A badge is a patch with a number on it. An empty board on an excerpt is only there to play on."""

    def __init__(self, items: Sequence[Item], board_set: BoardSet, look: Look) -> None:
        self._board_set, self._look, reader = board_set, look, BoardReader(look)
        self.boards: list[HungBoard] = []
        self._badges: dict[str, Point] = {}
        for group in (item for item in items if isinstance(item, Group)):
            reading = reader.read(group.items)
            box, inside = reading.box.moved(group.x, group.y), "".join(reading.squares.values())
            if inside.isdigit():
                self._badges[inside] = box.centre
            elif box.width and not (board_set.is_excerpt and reading.cells == EMPTY):
                self.boards.append(HungBoard(reading, box))

    def centres(self) -> list[tuple[Point, Cells]]:
        return [(box.centre, reading.cells) for reading, box in self.boards]

    def checks(self, *, hinted: bool) -> list[Check]:
        """`hinted` says whether the layout draws hints and verdicts when they are on."""
        board_set = self._board_set if hinted else replace(self._board_set, hints=False)
        readings = [reading for reading, _ in self.boards]
        steps = {number: self._board_under(*centre) for number, centre in self._badges.items()}
        checks = check_boards(readings, board_set, self._look, verdicts=board_set.shows("verdicts"))
        return checks + check_steps(steps, board_set)

    def _board_under(self, x: float, y: float) -> Cells:
        """The one whose top left corner is nearest."""
        corners = ((abs(box.x - x) + abs(box.y - y), reading.cells) for reading, box in self.boards)
        return min(corners, default=(0, ""))[1]
