"""Reading a drawn board by its geometry alone. It shares nothing with the code that draws one."""

from collections.abc import Iterable
from typing import NamedTuple

from poster.design.theme import Theme, faint_colours
from poster.game.rules import Board
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed

MARK, FILL, HINT, FRAME, STRAY = range(5)
LATTICE = "MLMLMLML"
FRAMES = {"MLLLZ": "square", "MLCLCLCLCZ": "round", "MLL" * 4: "corners"}
Sign = tuple[int, int, str, Ink | None]
"""What kind of thing a shape is, the cell that it stands in, its letter or name, and its ink."""


class Reading(NamedTuple):
    box: Box
    """The lattice's square."""
    cells: Board
    """With a ? for anything that is neither X nor O, and for a mark that cannot be seen."""
    inks: dict[int, Ink | None]
    """Of each mark."""
    fills: dict[int, Ink | None]
    """The topmost flat colour in each cell that has one."""
    hints: dict[int, Ink | None]
    """The cells with a dot or an underline."""
    frame: str
    squares: dict[int, str]
    """The text in each cell."""
    around: list[Text]
    """The text outside the lattice."""

    def text(self, role: str) -> str:
        return " ".join([text.string for text in self.around if text.role == role])


UNREADABLE = Reading(Box(0, 0, 0, 0), "?" * 9, {}, {}, {}, "none", {}, [])


class BoardReader:
    """Shapes are shared among boards, so it studies each once."""

    def __init__(self, theme: Theme) -> None:
        # Inks that hardly show are the designer's choice, which gets a warning, and no fault of the drawing.
        self._faint = bool(faint_colours(theme))
        self._lattices: dict[Shape, Box | None] = {}
        self._signs: dict[Box, dict[Item, list[Sign]]] = {}

    def read(self, items: Iterable[Item]) -> Reading:
        """One board, in its own space. It may be within a `Transformed`, beside text that is outside that."""
        drawn: list[Item] = []
        texts: list[Text] = []
        around: list[Text] = []
        box = None
        for item in items:
            if isinstance(item, Text):
                texts.append(item)
            elif isinstance(item, Transformed):
                inner = self.read(item.items)
                return inner._replace(around=[*inner.around, *(each for each in items if isinstance(each, Text))])
            elif box is None and isinstance(item, Shape) and (box := self._lattice(item)):
                continue
            else:
                drawn.append(item)
        if box is None:
            return UNREADABLE._replace(around=texts)

        cells, frame = ["."] * 9, "none"
        inks: dict[int, Ink | None] = {}
        fills: dict[int, Ink | None] = {}
        hints: dict[int, Ink | None] = {}
        known = self._signs.setdefault(box, {})
        for item in drawn:
            for kind, cell, name, ink in known.get(item) or _signs(item, box, known):
                if kind == MARK:
                    cells[cell] = name if cells[cell] == "." and (self._faint or ink != fills.get(cell)) else "?"
                    inks[cell] = ink
                elif kind == FILL:
                    fills[cell] = ink
                    if cell in inks or cell in hints:
                        cells[cell] = "?"  # painted over
                elif kind == HINT:
                    hints[cell] = ink
                elif kind == FRAME:
                    frame = name
                else:
                    cells[cell] = "?"
        squares: dict[int, str] = {}
        left, top, side, _ = box
        for text in texts:
            across, down = (text.x + text.width / 2 - left) / side, (text.y - top) / side
            if 0 <= across < 1 and 0 <= down < 1:
                cell = 3 * int(3 * down) + int(3 * across)
                squares[cell] = "?" if cell in squares else text.string
            else:
                around.append(text)
        return Reading(box, "".join(cells), inks, fills, hints, frame, squares, around)

    def _lattice(self, shape: Shape) -> Box | None:
        if shape not in self._lattices:
            found = shape.stroke and _verbs(shape) == LATTICE
            self._lattices[shape] = _square_of(shape) if found else None
        return self._lattices[shape]


def _square_of(lattice: Shape) -> Box:
    """Its lines cut the square into thirds, however far they reach."""
    strokes = list(zip(lattice.path[::2], lattice.path[1::2], strict=True))
    xs = [start[1] for start, end in strokes if start[1] == end[1]] or [0]
    ys = [start[2] for start, end in strokes if start[2] == end[2]] or [0]
    third = max(xs) - min(xs)
    return Box(min(xs) - third, min(ys) - third, 3 * third, 3 * third)


def _verbs(shape: Shape) -> str:
    return "".join([segment[0] for segment in shape.path])


def _signs(item: Item, board: Box, known: dict[Item, list[Sign]]) -> list[Sign]:
    """`known` holds those of the items that were met on a board in this place."""
    if item not in known:
        if isinstance(item, Group):
            inner, seen = (board.moved(-item.x, -item.y), {}) if item.x or item.y else (board, known)
            known[item] = [sign for each in item.items for sign in _signs(each, inner, seen)]
        else:
            known[item] = _shape_signs(item, board) if isinstance(item, Shape) else []
    return known[item]


def _shape_signs(item: Shape, board: Box) -> list[Sign]:
    box, verbs, third = item.bounds.shrunk(item.width / 2).moved(-board.x, -board.y), _verbs(item), board.width / 3
    if item.fill and max(box.width, box.height) > third / 2:
        columns = [at for at in range(3) if box.x < (at + 0.5) * third < box.right]
        rows = [at for at in range(3) if box.y < (at + 0.5) * third < box.bottom]
        return [(FILL, 3 * row + column, "", item.fill) for row in rows for column in columns]
    if verbs == "ML" and item.width > third / 2:  # a band, which lies under the cells at its ends and its middle
        ends = [(x - board.x, y - board.y) for _, x, y in item.path]
        return [(FILL, 3 * int(y // third) + int(x // third), "", item.stroke) for x, y in (*ends, box.centre)]
    if box.width > 2 * third:
        return [(FRAME, 0, FRAMES.get(verbs, "?"), item.stroke)]
    column, row = (int(each // third) for each in box.centre)
    if not (0 <= column < 3 and 0 <= row < 3):
        return []
    cell = 3 * row + column
    if item.fill or (verbs == "ML" and box.height < box.width / 10):
        return [(HINT, cell, "", item.fill or item.stroke)]
    if verbs == "MCCCCZ":
        return [(MARK, cell, "O", item.stroke)]
    if verbs == "MLML" and _crosses(item):
        return [(MARK, cell, "X", item.stroke)]
    return [(STRAY, cell, "", item.stroke)]


def _crosses(shape: Shape) -> bool:
    """Whether its two strokes slant opposite ways."""
    (_, x1, y1), (_, x2, y2), (_, x3, y3), (_, x4, y4) = shape.path
    return bool((x2 - x1) * (y2 - y1) * (x4 - x3) * (y4 - y3) < 0)
