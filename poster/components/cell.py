"""A board with its coordinates, and the sizes of board and type that fit a cell."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from poster.components.captions import BARE, LIST, SQUARES, Captions, LabelledBoard
from poster.components.look import Look
from poster.design.theme import Swatch
from poster.fonts.font import Font
from poster.typeset.geometry import Box, Path, rounded
from poster.typeset.page import Hotspot, Ink, Item, Text
from poster.typeset.preflight import SMALLEST_TYPE
from poster.typeset.text import CENTRE, LEFT, Style, break_entries, sizes_down

# In ems of the caption's type.
FIRST_BASELINE = 1.08
LEADING = 1.12
TAIL = 0.2
VERDICT_GAP = 0.55
# The shares of a square's width past which a coordinate takes the narrower cut.
WIDEST_NAME = 0.56
WIDEST_BOLD_NAME = 0.97


class CellSize(NamedTuple):
    form: str
    side: float
    size: float
    """The size of the type under the board."""
    square_size: float
    """The size of the type in the squares."""
    measure: float
    """The most that a line under the board may take."""
    width: float = 0
    foot: float = 0
    turns: bool = False
    """Whether a card's foot says whose move it is. `width` and `foot` are also set only for a card."""

    @property
    def box(self) -> Box:
        """Return the box of the card, or of the board if it is not on one."""
        return Box(0, 0, self.width or self.side, self.side + self.foot)


def depth(lines: int, size: float) -> float:
    """Return how far so many lines of type reach under a board."""
    return (FIRST_BASELINE + (lines - 1) * LEADING + TAIL) * size if lines else 0


def line_starts(entries: Sequence[str], font: Font, ems: float) -> list[int]:
    """Return the index of the first entry on each line, when the entries are wrapped to a width in ems."""
    return break_entries([font.width(entry) for entry in entries], font.width(" "), ems)


class Cell:
    """Draws boards of one size with their labels, each with the board's top left corner at the origin."""

    boldness = 1.0
    baseline = FIRST_BASELINE
    best_moves_are_bold = False

    def __init__(self, look: Look, sized: CellSize, captions: Captions) -> None:
        self.look, self.sized, self.captions = look, sized, captions
        self.painter = look.painter(sized.side, self.boldness, sized.width)
        if sized.form == SQUARES and sized.square_size < SMALLEST_TYPE / 2:
            self.painter.crowding_weight = 0  # no press could print these names, and a thicker lattice would touch them
        fonts, theme = look.fonts, look.theme
        self.quiet = Style(fonts.narrow_label, sized.size, theme.quiet)
        self.strong = Style(fonts.strong_label, sized.size, theme.text)
        self.align = LEFT if sized.form == LIST and any(captions.values()) else CENTRE
        """The alignment of the lines under the board. A list's are too ragged to centre."""
        self.first_baseline = sized.side + self.baseline * sized.size
        self._underlines = [
            [self.painter.underline(cell, ink) for cell in range(9) if sized.form == SQUARES]
            for ink in map(self._hint_ink, theme.swatches)
        ]
        inks = tuple(map(self.painter.label_inks, theme.swatches))
        for_best = fonts.strong_label if self.best_moves_are_bold else fonts.label
        self._in_squares = [
            (
                Style(fonts.label, sized.square_size, quiet),
                Style(fonts.strong_label if strong == quiet else for_best, sized.square_size, strong),
            )
            for strong, quiet in inks
        ]
        """For each class, the styles of an ordinary move and of a best one, which is bold if it has no other ink."""
        self._narrow = {ink: Style(fonts.narrow_label, sized.square_size, ink) for pair in inks for ink in pair}
        self._squares = [self.painter.cell(cell) for cell in range(9)]
        self._centre = self._squares[4].centre
        drop = fonts.label.face.cap_height * sized.square_size / 2
        self._anchors = [(x, y + drop) for x, y in (box.centre for box in self._squares)]
        stretch = self.painter.width - sized.side
        self._widest = {
            fonts.strong_label: (WIDEST_BOLD_NAME * self.painter.cells.height + stretch) / 3,
            fonts.label: (WIDEST_NAME * self.painter.cells.height + stretch) / 3,
        }
        self._remark_style = Style(fonts.label, sized.size, theme.quiet)

    def draw(self, labelled: LabelledBoard) -> list[Item]:
        """Draw a board with its hints, the coordinates in its squares, and the lines under it."""
        swatch, styles, best = self.look.theme.swatches[labelled.kind], self._in_squares[labelled.kind], labelled.best
        items = self.painter.board(labelled.cells, swatch, () if self.sized.form == SQUARES else best)
        if self.sized.form == SQUARES:
            items += [self._underlines[labelled.kind][cell] for cell in best]
            items += [self._move(cell, name, styles[cell in best]) for cell, name in labelled.moves.items()]
        entries = self.captions.get(labelled.name)
        return [*items, *self._heading(labelled), *(self._caption(entries) if entries else ())]

    def hotspot(self, labelled: LabelledBoard, box: Box) -> Hotspot:
        links = tuple([(self._squares[cell], name) for cell, name in labelled.moves.items()])
        return labelled.hotspot(self._centre, box, links)

    def start_frame(self, labelled: LabelledBoard, clearance: float) -> Path:
        """Return the outline that marks the starting board, `clearance` outside its edge.

        If the board already has a frame that shows its category, the outline follows that frame instead.
        """
        if (frame := self.look.theme.swatches[labelled.kind].frame) != "none":
            return self.painter.frame(frame)
        return rounded(self.sized.box.shrunk(-clearance), max(0, self.painter.corner * self.sized.side + clearance))

    def _hint_ink(self, swatch: Swatch) -> Ink:
        return self.painter.hint_ink(swatch)

    def _move(self, cell: int, name: str, style: Style) -> Text:
        x, y = self._anchors[cell]
        text = style.line(name, x, y, CENTRE, "move")
        is_too_wide = text.width > self._widest[style.font]
        return self._narrow[style.ink].line(name, x, y, CENTRE, "move") if is_too_wide else text

    def _heading(self, labelled: LabelledBoard) -> list[Text]:
        name, verdict = "" if self.sized.form == BARE else labelled.name, labelled.verdict
        taken = self.strong.width(name) + (VERDICT_GAP * self.sized.size if name and verdict else 0)
        side, verdict_width = self.sized.side, self._remark_style.width(verdict)
        x = self.align * (side - taken - verdict_width)
        texts = [self.strong.line(name, x, self.first_baseline, role="coordinate")] if name else []
        x = x + taken if self.align else max(taken, side - verdict_width)
        return [*texts, self._remark_style.line(verdict, x, self.first_baseline, role="verdict")] if verdict else texts

    def _caption(self, entries: Sequence[str]) -> list[Text]:
        style, size, measure = self.quiet, self.sized.size, self.sized.measure
        lines = [" ".join(entries)]
        width = style.width(lines[0])
        if width > measure:
            starts = line_starts(entries, style.font, measure / size)
            lines = [" ".join(entries[start:end]) for start, end in pairwise([*starts, len(entries)])]
            width = max(map(style.width, lines))
        leading = LEADING * size
        y = self.first_baseline + leading
        if self.align == CENTRE:
            x = self.sized.side / 2
            return [style.line(line, x, y + row * leading, CENTRE, "label") for row, line in enumerate(lines)]
        return [Text(0, y, size, tuple([style.spans(line) for line in lines]), width, leading, "label")]


# Of the cell's width.
BOARD_SHARE = 0.76
WIDEST_BOARD_SHARE = 0.84
"""A board grows to this share if that lets its squares hold larger type."""
BARE_BOARD_SHARE = 0.8
"""The share that a board with no coordinates takes."""

BOARD_HEIGHT_SHARE = 0.6
"""The share of the cell's height that a board usually takes."""
SMALLEST_BOARD_SHARE = 0.5
"""To make room for large type, a board shrinks to this share of its usual size."""
TYPE_SHARE = {SQUARES: (0.1045, 0.083), LIST: (0.128, 0.1), BARE: (0.11, 0.1)}
"""The usual size of type, as a share of the cell's width and of its height."""
OWN_TYPE_SHARE = 0.14
"""The size of type under a board that stands alone, as a share of its side."""
MOST_LINES = {SQUARES: 2, LIST: 3, BARE: 0}
"""The most lines of parents and children under a board."""
USUAL_LINES = {SQUARES: 2, LIST: 3, BARE: 1}
"""The lines under most boards, including the coordinate. A rare further line reaches into the gap."""

# The most of a square that the coordinate in it may take.
NAME_WIDTH = 0.88
NAME_HEIGHT = 0.52

# The least room beside the longest line and under the deepest, in ems.
GUTTER = 0.6
ROW_GAP = 0.23

AIR = 1.53
"""The room under most boards, in ems."""
AIR_UNDER_A_NAME = 0.8
LONE_TYPE_SHARE = 0.128
"""The size of type, as a share of the cell's width, where no parents or children are listed."""
MOST_RAISE = 1.45
"""Type that is this near to printable is made as large as fits, even if it then falls short."""
STEP = 0.98
"""The ratio of each size of type that is tried to the one before."""
LONGEST_CAPTIONS = 60
"""Only this many captions are measured: those with the most characters."""


class Fit(NamedTuple):
    sized: CellSize
    lines: int
    """The most lines of text under any board."""


def _longest(names: Collection[str]) -> list[str]:
    """Return the names that have nearly the most characters, and so could be the widest."""
    most = max(map(len, names), default=0)
    return [name for name in names if len(name) >= most - 1] or [""]


def square_share(look: Look, boards: Sequence[LabelledBoard]) -> float:
    """Return the largest font size at which coordinates fit in the boards' squares, as a share of a board's width."""
    names = _longest({name for each in boards for name in each.children})
    widest = max(map(look.fonts.narrow_label.width, names)) or 1
    return min(NAME_HEIGHT, NAME_WIDTH / widest) * look.painter(1).cell(0).width


def _heading_width(look: Look, form: str, boards: Sequence[LabelledBoard]) -> float:
    """Return the width, in ems, that a board's coordinate and the text that says who wins need side by side.

    It allows for the widest of each among `boards`.
    """
    names = _longest([each.name for each in boards if form != BARE])
    verdicts = {each.verdict for each in boards}
    fonts = look.fonts
    return max(map(fonts.strong_label.width, names)) + VERDICT_GAP + max(map(fonts.label.width, verdicts))


def enlarged(
    look: Look, form: str, boards: Sequence[LabelledBoard], side: float, entries: Sequence[str] = ()
) -> CellSize:
    """Return the board and font sizes for showing one of `boards` as an example, `side` wide, outside the main picture.

    The text is small enough that neither the coordinate's line nor any of the caption's `entries` is wider than the
    board.
    """
    widest = max([_heading_width(look, form, boards), *map(look.fonts.narrow_label.width, entries)])
    size = min(max(OWN_TYPE_SHARE * side * look.type_scale, look.smallest_type), side / widest)
    return CellSize(form, side, size, min(size, square_share(look, boards) * side), side)


def fit_cell(
    look: Look,
    form: str,
    boards: Sequence[LabelledBoard],
    captions: Captions,
    room: tuple[float, float],
    largest: float,
) -> Fit:
    """Return the board and font sizes that best fill a grid cell, and the most lines of text under any board.

    `room` is the cell's width and height. `form` says where a board names its children: in its squares, in a list, or
    nowhere. `largest` limits the font size in a very large cell, before the look's `type_scale` is applied.
    """
    (width, height), fonts = room, look.fonts
    if form == BARE and not any(each.verdict for each in boards):
        return Fit(CellSize(form, BARE_BOARD_SHARE * min(room), 0, 0, 0), 0)
    heading, in_square = _heading_width(look, form, boards), square_share(look, boards)
    longest = sorted(filter(None, captions.values()), key=lambda entries: -len("".join(entries)))[:LONGEST_CAPTIONS]
    widest = max([heading, *(fonts.narrow_label.width(entry) for entries in longest for entry in entries)])

    def under(size: float) -> tuple[int, float]:
        """Return how many lines of text go under a board at this font size, and the tallest board that fits above them.

        Both are 0 if the text does not fit.
        """
        ems = width / size - GUTTER
        lines = max((len(line_starts(entries, fonts.narrow_label, ems)) for entries in longest), default=0)
        if widest > ems or lines > MOST_LINES[form]:
            return 0, 0
        usual = depth(min(1 + lines, USUAL_LINES[form]), size) + (AIR if longest else AIR_UNDER_A_NAME) * size
        return 1 + lines, height - max(usual, depth(1 + lines, size) + ROW_GAP * size)

    def needs(size: float) -> float:
        """Return the smallest board width that is allowed with text of this font size."""
        usual = min(BOARD_SHARE * width, BOARD_HEIGHT_SHARE * height)
        return size / in_square if form == SQUARES else SMALLEST_BOARD_SHARE * usual

    across, down = TYPE_SHARE[form] if longest or form != SQUARES else (LONE_TYPE_SHARE, LONE_TYPE_SHARE)
    wanted = min(across * width, down * height, largest) * look.type_scale

    def holds(size: float) -> bool:
        return needs(size) <= min(WIDEST_BOARD_SHARE * width, under(size)[1])

    if wanted < look.smallest_type and (look.smallest_type <= MOST_RAISE * wanted or holds(look.smallest_type)):
        wanted = look.smallest_type
    # The squares come first. The type beneath may then be larger than they can hold.
    sizes = list(sizes_down(wanted, look.smallest_type, STEP))
    inner = next(filter(holds, sizes))
    size = next(size for size in sizes if size <= inner or needs(inner) <= under(size)[1])
    lines, tallest = under(size)
    share = BARE_BOARD_SHARE if form == BARE else BOARD_SHARE if longest else WIDEST_BOARD_SHARE
    side = max(needs(inner), min(share * width, tallest))
    return Fit(CellSize(form, side, size, inner, width - GUTTER * size), lines)
