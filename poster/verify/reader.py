"""Reads a drawn board as a person does: by where its marks stand, and by what they look like.

The reader learns a style's ground, its nine cells, its X and its O from specimens that the style draws. Points are
complex numbers here, so that turning and scaling one is a multiplication.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, pairwise, product
from math import dist, inf
from typing import NamedTuple

from poster.components.board import STAGES
from poster.components.look import Look
from poster.design.theme import faint_colours
from poster.game import rules
from poster.game.rules import Cells
from poster.typeset.geometry import Box, Matrix, Path, circle, enclose, line, scaling, transformed_path
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed

MARK, GROUND, FILL, STRIKE, FRAME = range(5)
"""What a shape can be. A ground fills every cell. A strike runs through a line of cells, and may fill them too."""
HINT = "hint"

# In heights of a cell.
SMALLEST_MARK = 0.28
LARGEST_SOLID_MARK = 0.88
LARGEST_MARK = 1.25
CENTRAL = 0.25
"""A shape fills a cell if it covers this much all round the centre, and runs through it if it comes this near."""
NEAR = 0.03

LIKENESS = 0.2
"""How far a point of a mark may lie from the specimen's, as a share of the mark's radius."""
SAME_GROUND = 0.003
"""The same tolerance for a board's ground. A ground that differs more is taken for a card's, which is stretched."""
SPECIMEN_SIDE = 90
SPECIMEN_BOLDNESS = 1, 1.5
BOARD_PROPORTIONS = 0.98, 1.3
"""The least and the greatest width of a board on a card, as a multiple of its height."""

PLAIN_MARKS = {"X": line((0, 0), (1, 1)) + line((1, 0), (0, 1)), "O": circle(0, 0, 1)}
"""A plain cross is an X and a plain ring is an O in any style, so a style that swaps them is caught."""

Sign = tuple[int, int, Shape]
"""A kind such as `MARK`, the cell in which a shape counts as that kind, and the shape."""


class Reading(NamedTuple):
    """What was read from one drawn board."""

    box: Box
    """The box round the nine cells."""
    cells: Cells
    """The marks, with a ? for anything that is neither X nor O, and for a mark that cannot be seen."""
    inks: dict[int, Ink | None]
    """The ink of the mark in each cell that has one."""
    fills: dict[int, Ink | None]
    """The topmost flat colour in each cell that has one."""
    hints: dict[int, Ink | None]
    """The ink of the dot or underline in each cell that has one."""
    struck: set[int]
    """The cells that a bar or a line runs through."""
    frame: str
    squares: dict[int, str]
    """The text in each cell."""
    around: list[Text]
    """The text outside the cells."""
    by_role: dict[str, str]

    def text(self, role: str) -> str:
        """Return the text outside the cells that has this role, with its lines joined."""
        return self.by_role.get(role, "")


UNREADABLE = Reading(Box(0, 0, 0, 0), "?" * 9, {}, {}, {}, set(), "none", {}, [], {})


class Form(NamedTuple):
    """What some shapes look like, apart from their place, their size and their inks."""

    build: tuple[tuple[bool, str], ...]
    """Whether each shape is filled, and the verbs of its path."""
    points: list[complex]
    """The points of the outlines, measured from `centre` in units of `radius`."""
    centre: complex
    radius: float

    @classmethod
    def of(cls, shapes: Sequence[Shape]) -> "Form":
        """Return the outline of shapes that together draw one thing, such as an X, relative to its centre and size."""
        points = [point for shape in shapes for outline in _outlines(shape.path) for point in outline] or [0j]
        centre = sum(points) / len(points)
        radius = max([abs(point - centre) for point in points]) or 1
        return cls(tuple(map(_build, shapes)), [(point - centre) / radius for point in points], centre, radius)

    def difference(self, other: "Form", turn: complex = 1) -> float:
        """Return the greatest distance between matching points of two outlines, or infinity if their segments differ.

        `other` is first rotated by `turn`, a complex number of length 1.
        """
        if self.build != other.build:
            return inf
        return max([abs(mine - turn * theirs) for mine, theirs in zip(self.points, other.points, strict=True)])


class Specimens:
    """What one style's boards look like, learnt by having it draw samples."""

    def __init__(self, look: Look) -> None:
        self._look, self._swatch, painter = look, look.theme.swatches[0], look.painter(SPECIMEN_SIDE)
        self._cells = enclose(map(painter.cell, range(9)))
        self.overhang = (SPECIMEN_SIDE / self._cells.height - 1) / 2
        """How far a board reaches beyond its cells on each side, as a share of their height."""
        self._letters: dict[tuple[tuple[Path, bool], ...], str] = {}
        self._plain_marks = [(mark, Form.of([Shape(path)])) for mark, path in PLAIN_MARKS.items()]
        grounds = [painter.ground(self._swatch, stage) for stage in STAGES] + [[Shape(painter.lattice())]]
        self._grounds = [Form.of(ground[:1]) for ground in grounds]
        self._parts: dict[tuple[bool, str], list[tuple[Form, bool]]] = {}
        """The shapes of the grounds by their build, each with whether it fills every cell."""
        for shape in chain(*grounds):
            fills_every_cell = min(_depths(shape.path, bool(shape.fill), 0, self._cells)) > 0
            self._parts.setdefault(_build(shape), []).append((Form.of([shape]), fills_every_cell))

    def cells_on(self, shape: Shape) -> Box | None:
        """Return the box round a board's nine cells if the shape is that board's background, or else None.

        The background may be of any size and at any angle, or be stretched into a card.
        """
        form = Form.of([shape])
        for ground in (alike := [each for each in self._grounds if each.build == form.build]):
            turn = sum([mine * theirs.conjugate() for mine, theirs in zip(form.points, ground.points, strict=True)])
            if turn and form.difference(ground, turn := turn / abs(turn)) < SAME_GROUND:
                scale = form.radius / ground.radius
                centre = form.centre + (complex(*self._cells.centre) - ground.centre) * turn * scale
                box = Box(centre.real, centre.imag, 0, 0).shrunk(-self._cells.height * scale / 2)
                return Box(*(round(each, 6) for each in box))  # so that all grounds of one size give one box
        box, (least, most) = _extent([shape]), BOARD_PROPORTIONS
        return box if alike and least * box.height < box.width < most * box.height else None

    def ground_signs(self, shape: Shape, cells: Box) -> list[Sign] | None:
        """Recognise a shape as part of the background that this style draws for a board whose nine cells fill `cells`.

        Return one `GROUND` entry if it covers every cell, and an empty list for another part, such as the grid lines.
        Return None if it is no part of the background.
        """
        for part, fills_every_cell in self._parts.get(_build(shape), ()):
            if dist(_place(Form.of([shape]), cells), _place(part, self._cells)) < NEAR:
                return [(GROUND, 0, shape)] if fills_every_cell else []
        return None

    def letter(self, shapes: Sequence[Shape]) -> str:
        """Return X or O for shapes that look like one of these marks, and ? if they look like neither or both."""
        if (
            key := tuple([(shape.path, bool(shape.fill)) for shape in shapes])
        ) not in self._letters:  # inks do not count
            form = Form.of(shapes)
            self._letters[key] = _likest(form, self._plain_marks) or _likest(form, self._marks) or "?"
        return self._letters[key]

    @cached_property
    def _marks(self) -> list[tuple[str, Form]]:
        """The outlines of every X and O that this style can draw, in any cell of any board, each with its letter.

        They include the bars that some styles draw in place of three winning marks.
        """
        marks, swatch = [], self._swatch
        for boldness in SPECIMEN_BOLDNESS:
            painter = self._look.painter(SPECIMEN_SIDE, boldness)
            for mark, cell, stage in product("XO", range(9), STAGES):
                for winning in {False, stage == "won"}:
                    marks.append((mark, painter.mark(mark, cell, swatch, stage, winning)))
            marks += [(mark, painter.strike(mark, cells, swatch)[-1:]) for mark, cells in product("XO", rules.LINES)]
        distinct = {(mark, *[shape.path for shape in shapes]): (mark, shapes) for mark, shapes in marks if shapes}
        return [(mark, Form.of(shapes)) for mark, shapes in distinct.values()]


def _build(shape: Shape) -> tuple[bool, str]:
    """Return whether a shape is filled, and the command letters of its path, such as "MLLZ", without their numbers."""
    return bool(shape.fill), "".join([segment[0] for segment in shape.path])


def _place(form: Form, cells: Box) -> tuple[float, float]:
    """Return how far a measured shape is from the centre of the board's box `cells`, and its radius, in cell heights.

    Rotating the board changes neither.
    """
    return 3 * abs(form.centre - complex(*cells.centre)) / cells.height, 3 * form.radius / cells.height


def _likest(form: Form, marks: list[tuple[str, Form]]) -> str:
    """Return X or O, whichever has the sample in `marks` that is most like the measured shape `form`.

    Return "" if it is like neither, or equally like both.
    """
    x, o = (min([LIKENESS, *(form.difference(each) for mark, each in marks if mark == side)]) for side in "XO")
    return "" if abs(x - o) < 1e-6 else "X" if x < o else "O"


class BoardReader:
    """Reads boards of one style and theme. Boards share their shapes, so it studies each shape once."""

    def __init__(self, look: Look) -> None:
        # Inks that hardly show are the designer's choice, which gets a warning, and no fault of the drawing.
        self._faint = bool(faint_colours(look.theme))
        self._background, self.specimens = look.theme.background, Specimens(look)
        self._boxes: dict[Item, Box | None] = {}
        self._signs: dict[Box, dict[Item, list[Sign]]] = {}
        self._names: dict[tuple[Shape, ...], tuple[str, Ink | None]] = {}

    def read(self, items: Sequence[Item]) -> Reading:
        """Work out from a drawn board's shapes and text what it shows: its Xs, Os, colours, hints, frame and labels.

        The Xs and Os must be drawn upright.
        """
        texts = [item for item in items if type(item) is Text]
        drawn = [item for item in items if type(item) is not Text]
        box = next(filter(None, map(self._cells_on, drawn)), None)
        if box is None:
            return UNREADABLE._replace(around=texts)

        cells, frame, known = ["."] * 9, "none", self._signs.setdefault(box, {})
        marks: dict[int, tuple[Shape, ...]] = {}
        strikes: dict[int, Shape] = {}
        fills: dict[int, Ink | None] = {}
        for item in drawn:
            for kind, cell, shape in known.get(item) or self._signs_of(item, box, known):
                if kind == MARK:
                    marks[cell] = (*marks[cell], shape) if cell in marks else (shape,)
                elif kind == FRAME:
                    frame = _frame(shape)
                elif kind == STRIKE:
                    strikes[cell] = shape
                else:
                    painted = dict.fromkeys(range(9) if kind == GROUND else [cell], shape.fill or shape.stroke)
                    fills |= painted
                    if marks or strikes:  # whatever was there is painted over
                        cells = ["?" if at in marks and at in painted else mark for at, mark in enumerate(cells)]
                        strikes = {at: strike for at, strike in strikes.items() if at not in painted}
        inks: dict[int, Ink | None] = {}
        hints: dict[int, Ink | None] = {}
        for cell, shapes in marks.items():
            name, ink = self._names.get(shapes) or self._name(shapes, box)
            (hints if name == HINT else inks)[cell] = ink
            if name != HINT and cells[cell] == ".":
                cells[cell] = name if ink != fills.get(cell, self._background) or self._faint else "?"
        for cell, bar in strikes.items():
            if cell not in marks:  # they are fused into the bar
                cells[cell], inks[cell] = self._names.get((bar,)) or self._name((bar,), box)
        return Reading(box, "".join(cells), inks, fills, hints, set(strikes), frame, *_text_in_and_around(texts, box))

    def _cells_on(self, item: Item) -> Box | None:
        """Return the box round a board's nine cells if the item is that board's background, or else None."""
        if item not in self._boxes:
            shapes = [] if isinstance(item, Group) else _shapes(item)
            self._boxes[item] = self.specimens.cells_on(shapes[0]) if shapes else None
        return self._boxes[item]

    def _signs_of(self, item: Item, box: Box, known: dict[Item, list[Sign]]) -> list[Sign]:
        """Return what each shape in an item draws on the board in `box`, as (kind, cell, shape). See `_kinds`.

        The result is cached in `known`.
        """
        if item not in known and isinstance(item, Shape):
            signs = self.specimens.ground_signs(item, box)
            kinds = _kinds(item.path, bool(item.fill), item.width, box) if signs is None else ()
            known[item] = signs or [(kind, cell, item) for kind, cell in kinds]
        elif item not in known:
            known[item] = [sign for shape in _shapes(item) for sign in self._signs_of(shape, box, known)]
        return known[item]

    def _name(self, shapes: tuple[Shape, ...], board: Box) -> tuple[str, Ink | None]:
        """Return X, O, ? or `HINT` for the shapes in one cell, with their ink. A hint is a small dot or a flat line."""
        _, _, width, height = _extent(shapes)
        is_hint = max(width, height) < SMALLEST_MARK * board.height / 3 or 4 * height < width < board.width / 3
        name = HINT if is_hint else self.specimens.letter(shapes)
        return self._names.setdefault(shapes, (name, shapes[-1].fill or shapes[-1].stroke))


def _shapes(item: Item) -> list[Shape]:
    """Return every shape in an item, moved to where it is drawn."""
    if not isinstance(item, (Group, Transformed)):
        return [item] if isinstance(item, Shape) else []
    shapes = [shape for each in item.items for shape in _shapes(each)]
    if isinstance(item, Transformed):
        return [_moved(shape, item.matrix, item.scale) for shape in shapes]
    return [_moved(shape, scaling(1, item.x, item.y), 1) for shape in shapes] if item.x or item.y else shapes


def _moved(shape: Shape, matrix: Matrix, scale: float) -> Shape:
    """Return a shape as it is seen through a matrix that enlarges by `scale`."""
    return replace(shape, path=transformed_path(shape.path, matrix), width=shape.width * scale)


@lru_cache(512)  # boards of every ink have the same outlines
def _kinds(path: Path, filled: bool, width: float, board: Box) -> list[tuple[int, int]]:
    """Work out from its size and place what a path draws on a board, and return (kind, cell) pairs.

    The kind is `MARK` (an X, O or hint), `FILL` (a cell's colour), `STRIKE` (a stroke through a win), `GROUND` (the
    board's background) or `FRAME` (its outline). `width` is the width of the path's stroke.
    """
    box = _extent([Shape(path)])
    size = 3 * max(box.width / board.width, box.height / board.height)
    if (cell := cell_at(*box.centre, board)) is None:
        return []
    if size <= LARGEST_SOLID_MARK:
        return [(MARK, cell)]
    depths = _depths(path, filled, width, board)
    if size < LARGEST_MARK and depths[cell] < CENTRAL:
        return [(MARK, cell)]
    if min(depths) > CENTRAL:
        return [(GROUND, cell)]
    touched = {cell: depth > CENTRAL for cell, depth in enumerate(depths) if depth > -CENTRAL}
    if size > 3 + NEAR and not (filled or touched):
        return [(FRAME, cell)]
    struck = [(STRIKE, cell) for cell, full in touched.items() if len(touched) == 3 or not full]
    return [(FILL, cell) for cell, full in touched.items() if full] + struck


def cell_at(x: float, y: float, board: Box) -> int | None:
    """Return the cell of a board that holds a point, or None if the point is outside it."""
    left, top, width, height = board
    across, down = 3 * (x - left) / width, 3 * (y - top) / height
    return 3 * int(down) + int(across) if 0 <= down < 3 and 0 <= across < 3 else None


@lru_cache(512)
def _outlines(path: Path) -> list[list[complex]]:
    """Return each part of a path as the ends and the middles of its segments."""
    outlines: list[list[complex]] = []
    for verb, *values in path:
        points = list(map(complex, values[::2], values[1::2]))
        if verb == "M":
            outlines.append(points)
            continue
        start, end = outlines[-1][-1], points[-1] if points else outlines[-1][0]
        first, second = points[:2] if verb == "C" else (start, end)
        outlines[-1] += [(start + 3 * (first + second) + end) / 8, end]
    return outlines


def _extent(shapes: Iterable[Shape]) -> Box:
    """Return the box round the outlines of shapes, without the width of their strokes."""
    points = [point for shape in shapes for outline in _outlines(shape.path) for point in outline] or [0j]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _depths(path: Path, filled: bool, width: float, board: Box) -> list[float]:
    """Return how far the centre of each of a board's nine cells lies inside the area that a path paints.

    The distance is in cell heights, and is negative outside that area. `width` is the width of the path's stroke.
    """
    closed = [[*outline, outline[0]] if filled else outline for outline in _outlines(path)]
    edges = [(start, end) for outline in closed for start, end in pairwise(outline) if start != end]
    depths = []
    for row, column in product((1, 3, 5), repeat=2):
        centre = complex(board.x + column * board.width / 6, board.y + row * board.height / 6)
        seen = [(centre - start, end - start) for start, end in edges]
        gap = min([abs(to - step * min(1, max(0, (to / step).real))) for to, step in seen], default=inf)
        level = [(centre - a, b - a) for a, b in edges if (centre.imag < a.imag) != (centre.imag < b.imag)]
        inside = filled and sum([to.real < to.imag / step.imag * step.real for to, step in level]) % 2
        depths.append((width / 2 + (gap if inside else -gap)) * 3 / board.height)
    return depths


def _frame(shape: Shape) -> str:
    """Return the kind of frame that a shape is: four separate corners, a round one or a square one."""
    _, verbs = _build(shape)
    return "corners" if verbs.count("M") > 1 else "round" if "C" in verbs else "square"


def _text_in_and_around(texts: Sequence[Text], board: Box) -> tuple[dict[int, str], list[Text], dict[str, str]]:
    """Return the text in each cell of a board, the text outside its cells, and the latter's words by their role."""
    squares: dict[int, str] = {}
    around: list[Text] = []
    by_role: dict[str, str] = {}
    bottom = board.bottom
    for text in texts:
        x, y, _, _, width, _, role = text
        if y > bottom or (cell := cell_at(x + width / 2, y, board)) is None:
            around.append(text)
            by_role[role] = f"{by_role[role]} {text.string}" if role in by_role else text.string
        else:
            squares[cell] = "?" if cell in squares else text.string
    return squares, around, by_role
