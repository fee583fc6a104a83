"""Sizing a cell to its room. The type takes what it needs, and the board the rest."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from poster.components.captions import BARE, LIST, SQUARES, Captions, LabelledBoard
from poster.components.cell import VERDICT_GAP, CellSize, depth, line_starts
from poster.components.look import Look
from poster.typeset.text import sizes_down

# Of the cell's width.
BOARD_SHARE = 0.76
WIDEST_BOARD_SHARE = 0.84
"""To hold larger type in its squares."""
BARE_BOARD_SHARE = 0.8
"""With no coordinates."""

BOARD_HEIGHT_SHARE = 0.6
"""Of the cell's height, as a rule."""
SMALLEST_BOARD_SHARE = 0.5
"""Of what the board would take if its type were no larger than usual."""
TYPE_SHARE = {SQUARES: (0.1045, 0.083), LIST: (0.128, 0.1), BARE: (0.11, 0.1)}
"""The usual size of type, as a share of the cell's width and of its height."""
OWN_TYPE_SHARE = 0.14
"""And of the side of a board that stands alone."""
MOST_LINES = {SQUARES: 2, LIST: 3, BARE: 0}
"""Of relatives."""
USUAL_LINES = {SQUARES: 2, LIST: 3, BARE: 1}
"""Under most boards, with the coordinate. A rare further line reaches into the gap."""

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
"""Of the cell's width, where no relatives are listed and the squares may take all that they hold."""
MOST_RAISE = 1.45
"""Type that is this near to printable is made as large as fits, even if it then falls short."""
STEP = 0.98
"""From one size of type that is tried to the next."""
LONGEST_CAPTIONS = 60
"""Only these, by their number of characters, are measured."""


class Fit(NamedTuple):
    sized: CellSize
    lines: int
    """Under the deepest board."""


def _longest(names: Collection[str]) -> list[str]:
    """Those that could be the widest."""
    most = max(map(len, names), default=0)
    return [name for name in names if len(name) >= most - 1] or [""]


def square_share(look: Look, boards: Sequence[LabelledBoard]) -> float:
    """The largest type that the boards' squares hold, as a share of a board's side."""
    names = _longest({name for each in boards for name in each.children})
    return min(NAME_HEIGHT, NAME_WIDTH / (max(map(look.fonts.narrow_label.width, names)) or 1)) / 3


def _heading_width(look: Look, form: str, boards: Sequence[LabelledBoard]) -> float:
    """Of a coordinate and a verdict, in ems."""
    names = _longest([each.name for each in boards if form != BARE])
    verdicts = {each.verdict for each in boards}
    fonts = look.fonts
    return max(map(fonts.strong_label.width, names)) + VERDICT_GAP + max(map(fonts.label.width, verdicts))


def enlarged(
    look: Look, form: str, boards: Sequence[LabelledBoard], side: float, entries: Sequence[str] = ()
) -> CellSize:
    """A cell on its own, with nothing wider than its board."""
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
    """`largest` is the size of type that even a very large cell need not pass."""
    (width, height), fonts = room, look.fonts
    if form == BARE and not any(each.verdict for each in boards):
        return Fit(CellSize(form, BARE_BOARD_SHARE * min(room), 0, 0, 0), 0)
    heading, in_square = _heading_width(look, form, boards), square_share(look, boards)
    longest = sorted(filter(None, captions.values()), key=lambda entries: -len("".join(entries)))[:LONGEST_CAPTIONS]
    widest = max([heading, *(fonts.narrow_label.width(entry) for entries in longest for entry in entries)])

    def under(size: float) -> tuple[int, float]:
        """The lines that type of this size takes, and the tallest board that it leaves room for."""
        ems = width / size - GUTTER
        lines = max((len(line_starts(entries, fonts.narrow_label, ems)) for entries in longest), default=0)
        if widest > ems or lines > MOST_LINES[form]:
            return 0, 0
        usual = depth(min(1 + lines, USUAL_LINES[form]), size) + (AIR if longest else AIR_UNDER_A_NAME) * size
        return 1 + lines, height - max(usual, depth(1 + lines, size) + ROW_GAP * size)

    def needs(size: float) -> float:
        """The least side of a board."""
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
