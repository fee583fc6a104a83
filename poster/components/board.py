"""Drawing a board, with its top left corner at the origin."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from poster.design.theme import Swatch
from poster.game import rules
from poster.game.rules import Board
from poster.typeset.geometry import Box, Path, circle, line, rectangle, rounded
from poster.typeset.page import Group, Ink, Item, Shape
from poster.typeset.preflight import THINNEST_LINE

Made = TypeVar("Made")
Restyle = Callable[[Board, Swatch], Swatch]
"""How a layout varies the swatch that the legend gives a board's class."""

# In sides of the board.
NOUGHT_RADIUS = 0.069
CROSS_ARM = 0.06
MARK_WEIGHT = 0.028
LATTICE_WEIGHT = 0.012
LATTICE_INSET = 0.065
FRAME_WEIGHT = 0.012
TILE_RADIUS = 0.105

# The band through a winning line; and how large the marks on it are, beside the others.
STRIKE_WIDTH = 0.24
STRUCK_MARK = 0.88

DOT_RADIUS = 0.034
UNDERLINE_REACH = 0.07
UNDERLINE_WEIGHT = 0.018
UNDERLINE_DROP = 0.104
FRAME_CLEARANCE = 0.025
FRAME_RADIUS = 0.2
CORNER_ARM = 0.16
ROWS = (0, 3, 6)


class Painter:
    """Boards of one size. It makes each mark and each row of marks once, so that exporters can share it.

    `boldness` thickens the marks, and enlarges them a little, for boards that are very small.
    """

    def __init__(self, side: float, boldness: float = 1) -> None:
        self.side, self.boldness = side, boldness
        self._made: dict[tuple[object, ...], Any] = {}
        self._rows: dict[Swatch, dict[object, Item]] = {}

    def cell(self, cell: int) -> Box:
        third = self.side / 3
        return Box(cell % 3 * third, cell // 3 * third, third, third)

    def board(self, board: Board, swatch: Swatch, dots: Collection[int] = ()) -> list[Item]:
        result = rules.result(board)
        lit = () if not result else range(9) if result == "draw" else rules.winning_cells(board)
        items: list[Item] = [*self.ground(swatch, drawn=result == "draw")]
        if result in rules.OPPONENT:
            items += [self.strike(cells, swatch) for cells in rules.LINES if all(cell in lit for cell in cells)]
        rows = self._rows.setdefault(swatch, {})
        for first in ROWS:
            if (marks := board[first : first + 3]) != "...":
                key = first, marks, tuple([cell for cell in lit if first <= cell < first + 3]) if lit else ()
                items.append(rows.get(key) or rows.setdefault(key, self._row(*key, swatch)))
        for cell in dots:
            items.append(self._once(self._dot, cell, swatch.ink))
        return items

    def ground(self, swatch: Swatch, *, drawn: bool = False) -> list[Shape]:
        """The tile, the lattice and any frame. A drawn board is lit all over."""
        return self._once(self._ground, swatch, drawn)

    def strike(self, cells: tuple[int, ...], swatch: Swatch) -> Shape:
        return self._once(self._strike, cells, swatch.highlight)

    def played(self, mark: str, cell: int, swatch: Swatch, *, lit: bool = False) -> Shape:
        ink = swatch.lit if lit and swatch.lit else swatch.mark_ink(mark)
        return self._once(self._mark, mark, cell, ink, 1, STRUCK_MARK if lit and swatch.highlight != swatch.tile else 1)

    def mark(self, mark: str, cell: int, ink: Ink, boldness: float = 1) -> Shape:
        return self._once(self._mark, mark, cell, ink, boldness, 1)

    def underline(self, cell: int, ink: Ink) -> Shape:
        return self._once(self._underline, cell, ink)

    def outline(self, cell: int | None = None, clearance: float = 0) -> Path:
        """Round one square, or round the whole board."""
        box = Box(0, 0, self.side, self.side) if cell is None else self.cell(cell)
        return rounded(box.shrunk(-clearance), TILE_RADIUS * self.side * (1 if cell is None else 0.75) + clearance)

    def lattice(self, inset: float = 0) -> Path:
        side, near, far = self.side, inset, self.side - inset
        return tuple(
            segment
            for at in (side / 3, 2 * side / 3)
            for segment in line((at, near), (at, far)) + line((near, at), (far, at))
        )

    def _once(self, make: Callable[..., Made], *arguments: object) -> Made:
        key = make.__name__, *arguments
        if key not in self._made:
            self._made[key] = make(*arguments)
        made: Made = self._made[key]
        return made

    def _ground(self, swatch: Swatch, drawn: bool) -> list[Shape]:
        side, fill = self.side, swatch.highlight if drawn else swatch.tile
        shapes = [Shape(self.outline(), fill=fill)] if fill else []
        lattice = self.lattice(LATTICE_INSET * side if fill else 0)
        shapes.append(self._stroke(lattice, swatch.lattice, LATTICE_WEIGHT * self.boldness))
        if swatch.frame != "none":
            shapes.append(self._stroke(self._frame(swatch.frame), swatch.ink, FRAME_WEIGHT))
        return shapes

    def _row(self, first: int, marks: str, lit: tuple[int, ...], swatch: Swatch) -> Item:
        taken = [(cell, mark) for cell, mark in enumerate(marks, first) if mark != "."]
        return Group(tuple([self.played(mark, cell, swatch, lit=cell in lit) for cell, mark in taken]))

    def _stroke(self, path: Path, ink: Ink, share: float) -> Shape:
        return Shape(path, stroke=ink, width=max(THINNEST_LINE, self.side * share), cap="round")

    def _strike(self, cells: tuple[int, ...], ink: Ink) -> Shape:
        path = line(self.cell(cells[0]).centre, self.cell(cells[-1]).centre)
        return Shape(path, stroke=ink, width=STRIKE_WIDTH * self.side * self.boldness**0.5, cap="round")

    def _dot(self, cell: int, ink: Ink) -> Shape:
        return Shape(circle(*self.cell(cell).centre, DOT_RADIUS * self.side * self.boldness**0.5), fill=ink)

    def _underline(self, cell: int, ink: Ink) -> Shape:
        (x, y), reach = self.cell(cell).centre, UNDERLINE_REACH * self.side
        y += UNDERLINE_DROP * self.side
        return self._stroke(line((x - reach, y), (x + reach, y)), ink, UNDERLINE_WEIGHT)

    def _mark(self, mark: str, cell: int, ink: Ink, boldness: float, scale: float) -> Shape:
        (x, y), size = self.cell(cell).centre, scale * self.side * self.boldness**0.5
        if mark == "O":
            path = circle(x, y, NOUGHT_RADIUS * size)
        else:
            arm = CROSS_ARM * size
            path = line((x - arm, y - arm), (x + arm, y + arm)) + line((x + arm, y - arm), (x - arm, y + arm))
        return self._stroke(path, ink, MARK_WEIGHT * self.boldness * boldness)

    def _frame(self, frame: str) -> Path:
        """It stands a little off the board, so that it shows beside a solid square too."""
        box = Box(0, 0, self.side, self.side).shrunk(-FRAME_CLEARANCE * self.side)
        if frame == "square":
            return rectangle(box)
        if frame == "round":
            return rounded(box, FRAME_RADIUS * self.side)
        arm = CORNER_ARM * self.side
        ends = (box.x, box.x + arm), (box.right, box.right - arm)
        corners = [line((inner_x, y), (x, y), (x, inner_y)) for x, inner_x in ends for y, inner_y in ends]
        return tuple(segment for corner in corners for segment in corner)
