"""The base class of the board styles. A board is drawn with its top left corner at the origin."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache
from typing import Any, Literal, TypeVar

from poster.design.theme import TEXT_CONTRAST, Swatch, Theme
from poster.game import rules
from poster.game.rules import Cells
from poster.typeset.colour import contrast
from poster.typeset.geometry import Box, Path, circle, line, merged, rectangle, rounded
from poster.typeset.page import Group, Ink, Item, Shape
from poster.typeset.preflight import THINNEST_LINE, thinnest_line

Made = TypeVar("Made")
Stage = Literal["playing", "won", "drawn"]
STAGES: tuple[Stage, ...] = "playing", "won", "drawn"

# In sides of the board.
NOUGHT_RADIUS = 0.069
CROSS_ARM = 0.06
MARK_WEIGHT = 0.028
LATTICE_WEIGHT = 0.012
DOT_RADIUS = 0.034
UNDERLINE_REACH = 0.07
UNDERLINE_WEIGHT = 0.018
UNDERLINE_DROP = 0.104
FRAME_WEIGHT = 0.012
FRAME_RADIUS = 0.2
CORNER_ARM = 0.16
BLOTTING_WEIGHT = 0.16
"""No line is thickened beyond this for the press: on a speck of a board it would hide the marks."""

SQUARE_CORNER = 0.75
"""The radius of a cell's corners, as a share of the board's."""

Row = tuple[int, str, Stage, tuple[int, ...]]
"""A row's first cell, its marks, the stage of its board, and those of its cells that win."""


def stage_of(board: Cells) -> Stage:
    """Return whether a board's game is still being played, is won, or is drawn."""
    result = rules.result(board)
    return "playing" if not result else "drawn" if result == "draw" else "won"


@cache
def _parts_of(board: Cells) -> tuple[Stage, list[tuple[int, int, int]], list[Row]]:
    """Return a board's stage, its winning lines, and those of its rows that are not empty."""
    stage = stage_of(board)
    lines = [(a, b, c) for a, b, c in rules.LINES if board[a] == board[b] == board[c] != "."] if stage == "won" else []
    winning = rules.winning_cells(board) if lines else ()
    rows = [
        (first, marks, stage, tuple([cell for cell in winning if first <= cell < first + 3]))
        for first in (0, 3, 6)
        if (marks := board[first : first + 3]) != "..."
    ]
    return stage, lines, rows


class BoardStyle(ABC):
    """Draws boards of one size. Each piece is made once, so that exporters can share it.

    `boldness` thickens the marks, and enlarges them a little, for boards that are very small. A board is `side` tall,
    and as wide unless it is on a card.
    """

    corner = 0.105
    """The radius of a board's corners, in its sides."""
    margin = 0.0
    """The ground that lies on each side of the nine cells, in sides of the board."""
    spacing = 0.1
    """The least gap at which boards still look distinct, in their sides."""
    frame_clearance = 0.025
    """The gap between a board and a frame that shows its class, in its sides."""
    crowding_weight = 0.088
    """A reversed or multi-ink line is thickened for the press only to this many sides, or it would crowd the marks."""
    suits_coordinates = True
    """Whether small type reads well in its squares."""
    suits_cards = False
    """Whether it can be drawn wider than it is tall, with its name on a strip at its foot."""
    is_round = False
    """Whether a board fills the circle within its square, and little more, so that the tree may draw it larger."""
    endings = "endings.plain"
    """The table of words that says how a finished game looks."""

    def __init__(self, theme: Theme, side: float, boldness: float = 1, width: float = 0) -> None:
        self.theme, self.side, self.boldness, self.width = theme, side, boldness, width or side
        self.cells = Box(0, 0, self.width, side).shrunk(self.margin * side)
        """The box round the nine cells."""
        self._made: dict[tuple[object, ...], Any] = {}
        self._rows: defaultdict[Swatch, dict[Row, Group]] = defaultdict(dict)
        self.strong = cache(theme.strong)

    @abstractmethod
    def ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        """Return the shapes of a board's background, which lie under its Xs and Os.

        The checks of the finished page locate the nine squares from the first shape, which may be rotated.
        """

    @abstractmethod
    def mark(self, mark: str, cell: int, swatch: Swatch, stage: Stage, winning: bool) -> list[Shape]:
        """Return the shapes that draw an X or an O in a square. `winning` says whether it is one of three in a row.

        A style may draw them in any way, provided that the two differ and each takes a third or more of the square.
        """

    @abstractmethod
    def strike(self, mark: str, cells: tuple[int, ...], swatch: Swatch) -> list[Shape]:
        """Return the shapes that mark a winning line. They are drawn under its marks."""

    def hint_ink(self, swatch: Swatch) -> Ink:
        """Return the ink of the dot or the underline that marks a best move."""
        return self.strong(swatch.ink)

    def label_inks(self, swatch: Swatch) -> tuple[Ink, Ink]:
        """Return the ink of a coordinate in a best move's square, and the ink of one in any other square."""
        theme = self.theme
        if theme.graded and contrast(theme.quiet, tile := theme.tile(swatch.tone)) < TEXT_CONTRAST:
            return theme.clearest_on(tile), theme.clearest_on(tile)
        return theme.text, theme.quiet

    def board(self, board: Cells, swatch: Swatch, dots: Collection[int] = ()) -> list[Item]:
        """Draw a whole board in a swatch's inks, with a dot in each of the cells `dots`."""
        stage, lines, rows = _parts_of(board)
        items: list[Item] = [*self._once(self.framed_ground, swatch, stage)]
        for cells in lines:
            items += self._once(self.strike, board[cells[0]], cells, swatch)
        made = self._rows[swatch]
        for row in rows:
            if (marks := made.get(row) or made.setdefault(row, self._row(row, swatch))).items:
                items.append(marks)
        for cell in dots:
            items.append(self._once(self._hint_dot, cell, swatch))
        return items

    def growing(self, board: Cells, swatch: Swatch, heading: float) -> list[Item]:
        """Draw a board as it grows on a twig of the tree picture. By default it is drawn as anywhere else.

        A style may rotate its background to the twig's `heading`, in degrees clockwise from the right. Xs and Os stay
        upright.
        """
        return self.board(board, swatch)

    def _hint_dot(self, cell: int, swatch: Swatch) -> Shape:
        return self.dot(cell, self._once(self.hint_ink, swatch))

    def dot(self, cell: int, ink: Ink) -> Shape:
        """Draw the dot that marks a best move, in the middle of a cell."""
        radius = DOT_RADIUS * self.cells.height * self.boldness**0.5
        return self._once(Shape, circle(*self.cell(cell).centre, radius), ink)

    def underline(self, cell: int, ink: Ink) -> Shape:
        """Draw the line that marks a best move, under the coordinate in a cell."""
        (x, y), reach = self.cell(cell).centre, UNDERLINE_REACH * self.cells.height
        y += UNDERLINE_DROP * self.cells.height
        return self.stroke(line((x - reach, y), (x + reach, y)), ink, UNDERLINE_WEIGHT * self.boldness)

    def framed_ground(self, swatch: Swatch, stage: Stage) -> list[Shape]:
        """Return the shapes of a board's background, and any frame that the swatch has to show its category."""
        ground = self.ground(swatch, stage)
        if swatch.frame == "none":
            return ground
        return [*ground, self.stroke(self.frame(swatch.frame), self.strong(swatch.ink), FRAME_WEIGHT)]

    def cell(self, cell: int) -> Box:
        """Return the box of a cell. Cells are numbered 0 to 8 in reading order."""
        across, down = self.cells.width / 3, self.cells.height / 3
        return Box(cell % 3 * across, cell // 3 * down, across, down).moved(self.cells.x, self.cells.y)

    def outline(self, cell: int | None = None, clearance: float = 0) -> Path:
        """Return a rounded path round one cell, or round the whole board if no cell is given."""
        box = Box(0, 0, self.width, self.side) if cell is None else self.cell(cell)
        radius = self.corner * self.side * (1 if cell is None else SQUARE_CORNER)
        return rounded(box.shrunk(-clearance), max(0, min(radius, box.height / 2) + clearance))

    def frame(self, frame: str) -> Path:
        """Return the path of a frame just outside the board: square, round, or four corners."""
        box = Box(0, 0, self.side, self.side).shrunk(-self.frame_clearance * self.side)
        if frame == "square":
            return rectangle(box)
        if frame == "round":
            return rounded(box, FRAME_RADIUS * self.side)
        arm = CORNER_ARM * self.side
        ends = (box.x, box.x + arm), (box.right, box.right - arm)
        return merged(line((inner_x, y), (x, y), (x, inner_y)) for x, inner_x in ends for y, inner_y in ends)

    def lattice(self, inset: float = 0) -> Path:
        """Return the four lines between the cells, each shortened by `inset` at both ends."""
        left, top = self.cells.x + inset, self.cells.y + inset
        right, bottom = self.cells.right - inset, self.cells.bottom - inset
        crossings = (self.cell(4), self.cell(8))
        return merged(line((x, top), (x, bottom)) + line((left, y), (right, y)) for x, y, _, _ in crossings)

    def stroke(self, path: Path, ink: Ink, weight: float) -> Shape:
        """Draw a path as a line whose width is `weight` times the board's side. Equal lines are one shared shape."""
        return self._once(self._stroke, path, ink, weight)

    def _stroke(self, path: Path, ink: Ink, weight: float) -> Shape:
        """Make a line with round ends, thickened if it would be too thin to print."""
        allowed = max(min(THINNEST_LINE, BLOTTING_WEIGHT * self.cells.height), self.crowding_weight * self.side)
        least = min(thinnest_line(ink, self.theme.background), allowed)
        return Shape(path, stroke=ink, width=max(least, self.side * weight), cap="round")

    def band(self, cells: tuple[int, ...], ink: Ink, weight: float) -> Shape:
        """Draw a band with round ends along a line of cells. Its width is `weight` times the board's side."""
        return self.stroke(line(self.cell(cells[0]).centre, self.cell(cells[-1]).centre), ink, weight)

    def letter(self, mark: str, cell: int, ink: Ink, boldness: float = 1, scale: float = 1) -> Shape:
        """Draw an X as a plain cross, or an O as a plain ring, in a cell."""
        (x, y), size = self.cell(cell).centre, scale * self.cells.height * self.boldness**0.5
        if mark == "O":
            path = circle(x, y, NOUGHT_RADIUS * size)
        else:
            arm = CROSS_ARM * size
            path = line((x - arm, y - arm), (x + arm, y + arm)) + line((x + arm, y - arm), (x - arm, y + arm))
        return self.stroke(path, ink, MARK_WEIGHT * self.boldness * boldness)

    def _once(self, make: Callable[..., Made], *arguments: object) -> Made:
        """Call a function, or return what it gave before for these arguments.

        `functools.cache` on a bound method would make a cycle, and leave each picture to the garbage collector.
        """
        key = make.__name__, *arguments
        made: Made = self._made.get(key) or self._made.setdefault(key, make(*arguments))
        return made

    def _row(self, row: Row, swatch: Swatch) -> Group:
        """Draw the marks of one row as a group, which many boards can share."""
        first, marks, stage, winning = row
        taken = [(cell, mark) for cell, mark in enumerate(marks, first) if mark != "."]
        shapes = [each for at, mark in taken for each in self._once(self.mark, mark, at, swatch, stage, at in winning)]
        return Group(tuple(shapes))
