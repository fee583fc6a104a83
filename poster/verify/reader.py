"""Reading a drawn board as a person does: by where its marks stand, and by their outlines."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import dist, floor
from typing import NamedTuple

from poster.design.theme import Theme, faint_colours
from poster.game.rules import Cells
from poster.typeset.geometry import Box, Path, Point
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed

MARK, GROUND, FILL, BAR, STRIKE, HINT, FRAME = range(7)
"""A ground fills every square. A bar is a fill along one line of squares, and a strike a line too thin to hide them."""

# In heights of a square.
SMALLEST_MARK = 0.28
LARGEST_MARK = 0.88
"""A larger patch is the square's own colour."""
THINNEST_BAR = 0.5
NEAR = 0.05

ROUND = 0.93
"""No part of a round outline is nearer its centre than this share of the farthest."""
CORNER = 0.75
"""How far out along both axes a point must be to count as a corner, as a share of the shape's reach."""

Outline = list[Point]


class Sign(NamedTuple):
    kind: int
    cell: int
    name: str
    """A mark's or a bar's letter, or the kind of frame."""


InkedSign = tuple[int, int, str, Ink | None]
"""A plain tuple, which is several times quicker to take apart."""


def extent(shape: Shape) -> Box:
    """Without the width of its stroke."""
    return shape.bounds.shrunk(shape.width / 2)


def signs(shape: Shape, board: Box) -> list[InkedSign]:
    found = _in_any_ink(shape.path, bool(shape.fill), shape.width, shape.cap, board)
    return [(*sign, shape.fill or shape.stroke) for sign in found]


@lru_cache(512)
def _in_any_ink(path: Path, filled: bool, width: float, cap: str, board: Box) -> list[Sign]:
    """Boards of every ink have the same outlines."""
    shape, third = Shape(path, width=width), board.height / 3
    stretch = board.width / board.height
    centres = [((column + 0.5) * stretch, row + 0.5) for row in range(3) for column in range(3)]
    box = Box(*(each / third for each in extent(shape).moved(-board.x, -board.y)))
    size, (x, y) = max(box.width, box.height), box.centre
    if not (0 <= x < 3 * stretch and 0 <= y < 3):
        return []
    cell = 3 * int(y) + int(x / stretch)
    if size < SMALLEST_MARK or (size <= 1 and box.height < box.width / 4):
        return [Sign(HINT, cell, "")]
    if LARGEST_MARK < size < stretch + NEAR:
        return [Sign(FILL, cell, "")] if filled else []
    outlines = _outlines(shape, board)
    if size <= LARGEST_MARK:
        return [Sign(MARK, cell, _letter(outlines, box))]
    if filled:
        covered = [cell for cell, centre in enumerate(centres) if _encloses(outlines, centre)]
        if len(covered) == len(centres):
            return [Sign(GROUND, cell, "")]
        if len(covered) != 3:
            return [Sign(FILL, cell, "") for cell in covered]
        return [Sign(BAR, cell, _end(outlines, centres[covered[0]], centres[covered[1]])) for cell in covered]
    if size > 3 * stretch + NEAR:
        return [Sign(FRAME, cell, _frame(outlines, box))]
    kind, letter = BAR if width > THINNEST_BAR * third else STRIKE, "O" if cap == "round" else "X"
    return [Sign(kind, cell, letter) for cell, centre in enumerate(centres) if _passes(outlines, centre)]


def _outlines(shape: Shape, board: Box) -> list[Outline]:
    """The ends and the middle of each segment, in squares from the board's corner."""
    outlines: list[Outline] = []
    third = board.height / 3
    for verb, *values in shape.path:
        points = [
            ((x - board.x) / third, (y - board.y) / third) for x, y in zip(values[::2], values[1::2], strict=True)
        ]
        if verb == "M":
            outlines.append(points)
            continue
        (x0, y0), (x3, y3) = outlines[-1][-1], points[-1] if points else outlines[-1][0]
        (x1, y1), (x2, y2) = points[:2] if verb == "C" else ((x0, y0), (x3, y3))
        outlines[-1] += [((x0 + 3 * (x1 + x2) + x3) / 8, (y0 + 3 * (y1 + y2) + y3) / 8), (x3, y3)]
    return outlines


def _is_round(points: Outline, centre: Point) -> bool:
    radii = [dist(point, centre) for point in points]
    return len(radii) > 2 and min(radii) > ROUND * max(radii)


def _corners(outlines: list[Outline], box: Box, share: float) -> int:
    """How many of its box's corners it reaches."""
    x0, y0 = box.centre
    reach = share * max(box.width, box.height) / 2
    return len({(x > x0, y > y0) for each in outlines for x, y in each if min(abs(x - x0), abs(y - y0)) > reach})


def _letter(outlines: list[Outline], box: Box) -> str:
    """An O is round, and an X has four corners."""
    if all(_is_round(outline, box.centre) for outline in outlines):
        return "O"
    return "X" if _corners(outlines, box, CORNER) == 4 else "?"


def _end(outlines: list[Outline], first: Point, second: Point) -> str:
    """A bar is of the mark that its end is shaped like."""
    (x0, y0), (x1, y1) = first, second
    beyond = [(x, y) for outline in outlines for x, y in outline if (x - x0) * (x0 - x1) + (y - y0) * (y0 - y1) > -NEAR]
    return "O" if len(set(beyond)) > 3 and _is_round(beyond, (x0, y0)) else "X"


def _frame(outlines: list[Outline], box: Box) -> str:
    if not _passes(outlines, (box.centre[0], box.y)):
        return "corners"
    return "square" if _passes(outlines, (box.x, box.y)) else "round"


def _encloses(outlines: list[Outline], point: Point) -> bool:
    x, y = point
    edges = (edge for outline in outlines for edge in pairwise([*outline, outline[0]]))
    return (
        sum((y1 > y) != (y2 > y) and x < x1 + (y - y1) / (y2 - y1) * (x2 - x1) for (x1, y1), (x2, y2) in edges) % 2 == 1
    )


def _passes(outlines: list[Outline], point: Point) -> bool:
    return any(dist(each, point) < NEAR for outline in outlines for each in outline)


SHAPES_OF_BOARD = 0.98, 1.3
"""The least and the most width, beside the height."""
SQUARES = range(9)
PATCHES = {FILL, BAR}


class Reading(NamedTuple):
    box: Box
    """That of the first shape that is about square, such as a tile or a lattice."""
    cells: Cells
    """With a ? for anything that is neither X nor O, and for a mark that cannot be seen."""
    inks: dict[int, Ink | None]
    """Of each mark."""
    fills: dict[int, Ink | None]
    """The topmost flat colour in each cell that has one."""
    hints: dict[int, Ink | None]
    """The cells with a dot or an underline."""
    struck: set[int]
    """The cells that a bar or a line runs through."""
    frame: str
    squares: dict[int, str]
    """The text in each cell."""
    around: list[Text]
    """The text outside the board."""
    said: dict[str, str]
    """Its words, by role."""

    def text(self, role: str) -> str:
        return self.said.get(role, "")

    def with_around(self, texts: list[Text]) -> "Reading":
        return self._replace(around=texts, said=_by_role(texts))


UNREADABLE = Reading(Box(0, 0, 0, 0), "?" * 9, {}, {}, {}, set(), "none", {}, [], {})


class BoardReader:
    """Shapes are shared among boards, so it studies each once."""

    def __init__(self, theme: Theme) -> None:
        # Inks that hardly show are the designer's choice, which gets a warning, and no fault of the drawing.
        self._faint = bool(faint_colours(theme))
        self._background = theme.background
        self._squares: dict[Shape, Box | None] = {}
        self._signs: dict[Box, dict[Item, list[InkedSign]]] = {}

    def read(self, items: Iterable[Item]) -> Reading:
        """One board, in its own space. It may be within a `Transformed`, beside text that is outside that."""
        drawn: list[Item] = []
        texts: list[Text] = []
        box = None
        for item in items:
            if type(item) is Text:
                texts.append(item)
            elif type(item) is Transformed:
                inner = self.read(item.items)
                return inner.with_around([*inner.around, *(each for each in items if isinstance(each, Text))])
            else:
                box = box or (self._square(item) if type(item) is Shape else None)
                drawn.append(item)
        if box is None:
            return UNREADABLE.with_around(texts)

        cells, frame = ["."] * 9, "none"
        inks: dict[int, Ink | None] = {}
        fills: dict[int, Ink | None] = {}
        hints: dict[int, Ink | None] = {}
        bars: dict[int, tuple[str, Ink | None]] = {}
        struck: set[int] = set()
        known = self._signs.setdefault(box, {})
        for item in drawn:
            for kind, cell, name, ink in known[item] if item in known else _signs(item, box, known):
                if kind == MARK:
                    shows = ink != fills.get(cell, self._background) or self._faint
                    cells[cell], inks[cell] = name if shows and cells[cell] == "." else "?", ink
                elif kind == GROUND:
                    fills, bars = dict.fromkeys(SQUARES, ink), {}
                    if inks or hints:
                        cells = ["?"] * 9  # painted over
                elif kind in PATCHES:
                    fills[cell] = ink
                    if cell in inks or cell in hints:
                        cells[cell] = "?"
                    if kind == BAR:
                        bars[cell] = name, ink
                elif kind == HINT:
                    hints[cell] = ink
                elif kind == FRAME:
                    frame = name
                elif kind == STRIKE:
                    struck.add(cell)
        for cell, bar in bars.items():
            struck.add(cell)
            if cells[cell] == ".":  # the marks are fused into it
                cells[cell], inks[cell] = bar
        return Reading(box, "".join(cells), inks, fills, hints, struck, frame, *_read_type(tuple(texts), box))

    def _square(self, shape: Shape) -> Box | None:
        if shape not in self._squares:
            box = extent(shape)
            least, most = SHAPES_OF_BOARD
            self._squares[shape] = box if least * box.height < box.width < most * box.height else None
        return self._squares[shape]


@lru_cache(1024)  # a change of inks leaves the type as it was
def _read_type(texts: tuple[Text, ...], board: Box) -> tuple[dict[int, str], list[Text], dict[str, str]]:
    squares: dict[int, str] = {}
    around: list[Text] = []
    left, top, width, height = board
    for text in texts:
        down = 3 * (text.y - top) / height
        if 0 <= down < 3 and 0 <= (across := 3 * (text.x + text.width / 2 - left) / width) < 3:
            cell = 3 * floor(down) + floor(across)
            squares[cell] = "?" if cell in squares else text.string
        else:
            around.append(text)
    return squares, around, _by_role(around)


def _by_role(texts: Iterable[Text]) -> dict[str, str]:
    said: dict[str, str] = {}
    for text in texts:
        role = text.role
        said[role] = f"{said[role]} {text.string}" if role in said else text.string
    return said


def _signs(item: Item, board: Box, known: dict[Item, list[InkedSign]]) -> list[InkedSign]:
    """`known` holds those of the items that were met on a board in this place."""
    if item not in known:
        if isinstance(item, Group):
            inner, seen = (board.moved(-item.x, -item.y), {}) if item.x or item.y else (board, known)
            known[item] = [sign for each in item.items for sign in _signs(each, inner, seen)]
        else:
            known[item] = signs(item, board) if isinstance(item, Shape) else []
    return known[item]
