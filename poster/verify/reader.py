"""Reading a drawn board as a person does, in any style: by where its marks stand, and how X differs from O."""

from collections.abc import Iterable
from functools import lru_cache
from math import floor
from typing import NamedTuple

from poster.design.theme import Theme, faint_colours
from poster.game.rules import Board
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed
from poster.verify.shapes import BAR, FILL, FRAME, GROUND, HINT, MARK, STRIKE, InkedSign, extent, signs

SHAPES_OF_BOARD = 0.98, 1.3
"""The least and the most width, beside the height."""
SQUARES = range(9)
PATCHES = {FILL, BAR}


class Reading(NamedTuple):
    box: Box
    """That of the first shape that is about square, such as a tile or a lattice."""
    cells: Board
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
