"""The river: a band for each level, with the draws as a spine between X's wins and O's.

A place is so many cells across from the spine, and so many along it.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby, product
from math import ceil
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.settings import Design
from poster.layout import placing
from poster.layout.frame import Frame, Measure
from poster.layout.picture import Picture
from poster.layout.placing import PlacedBoards
from poster.notes.sections import Notes, Section
from poster.typeset.geometry import Box, enclose
from poster.typeset.page import ASCENT, Text
from poster.typeset.preflight import SMALLEST_FRAGILE_TYPE
from poster.typeset.text import CENTRE, LEFT, Style
from poster.typeset.units import SLACK

WIDEST_SPINE = 8
"""In cells."""


class Outcomes(NamedTuple):
    """How many of a level's boards have each."""

    x_wins: int
    draws: int
    o_wins: int

    def _first(self, rows: int) -> int:
        """Columns fill one after another. This is where the first board goes, counted from the head of the spine."""
        if not self.draws:
            return -self.x_wins
        centred = (rows - self.draws) // 2 - self.x_wins
        # One end of the band is made flush, if the draws then still fill the spine's column.
        before = [centred - (centred + end) % rows for end in (0, sum(self))]
        flush = sorted([*before, *(first + rows for first in before)])
        whole = [first for first in flush if rows - self.draws <= first + self.x_wins <= 0]
        return min(whole, key=lambda first: abs(first - centred), default=centred)

    def reach(self, rows: int) -> tuple[int, int]:
        """How many columns it takes on X's bank, and on O's."""
        first = self._first(rows)
        return -(first // rows), (first + sum(self) - 1) // rows

    def places(self, rows: int) -> list[tuple[int, int]]:
        """From X's soonest win to O's."""
        first = self._first(rows)
        columns = groupby(place // rows for place in range(first, first + sum(self)))
        return [(column, row) for column, boards in columns for row, _ in enumerate(boards)]


class Banks(NamedTuple):
    pitch: float
    left: int
    right: int
    """The columns on either side of the spine's."""
    rows: tuple[int, ...]
    """Of each band."""


def choose_rows(levels: Sequence[Outcomes], across: float, along: float, beside: float, between: float) -> Banks:
    """For the largest boards in a room of this size, with so many cells `beside` and `between` the bands."""
    options = [
        [(rows, *level.reach(rows)) for rows in range(ceil(level.draws / WIDEST_SPINE) or 1, sum(level) + 1)]
        for level in levels
    ]
    # With more rows than draws, some row would have no draw, and the spine would break.
    options = [
        [option for option in each if level.draws < 2 or option[0] <= level.draws]
        for each, level in zip(options, levels, strict=True)
    ]
    lefts, rights = ({option[side] for each in options for option in each} for side in (1, 2))
    best = Banks(0, 0, 0, ())
    for left, right in product(sorted(lefts), sorted(rights)):
        if left + right < 0 or across / (left + right + 1 + beside) <= best.pitch:
            continue
        fewest = [
            next((option for option in each if option[1] <= left and option[2] <= right), None) for each in options
        ]
        if None not in fewest:
            rows, to_left, to_right = zip(*filter(None, fewest), strict=True)
            pitch = min(across / (left + right + 1 + beside), along / (sum(rows) + between))
            best = max(best, Banks(pitch, max(to_left), max(to_right), rows), key=lambda banks: banks.pitch)
    return best


# In cells.
GAP = 0.36
WIDEST_GAP = 0.6
NUMERALS = 1.15
HEAD = 2.1
"""Above the first board, for the names of the spine and the banks."""
NUMERAL_SIZE = 0.62
CAPTION_SIZE = 0.46
BANK_NAME_SIZE = 1.05
BANK_NAME_GAPS = range(4, 14)
"""From the spine. The first that is clear is taken."""
COUNT_LEADING = 1.5
"""From a bank's name to its count, in ems of the count."""
CLEARANCE = 0.25
"""Round a name or a caption, in cells."""
LARGEST_UNIT = 1 / 22
"""Type goes by the cell, up to this share of the picture's short side."""


class River:
    """It is worked out running down the page, and `_turned` lays it on its side."""

    def __init__(self, board_set: BoardSet, look: Look, box: Box, *, lying: bool) -> None:
        self.board_set, self.look, self.levels = board_set, look, board_set.by_value
        self.lying = lying
        self.room = room = self._turned(box)
        self.winner = winner = board_set.solution.minimax.winner
        counts = [Counter(winner(entry.cells) for entry in level) for level in self.levels]
        sizes = [Outcomes(count["X"], count[None], count["O"]) for count in counts]
        beside, gaps = NUMERALS if board_set.shows("numerals") else 0, len(sizes) - 1
        head = HEAD if board_set.shows("text") and not lying else 0
        banks = choose_rows(sizes, room.width, room.height, beside, head + GAP * gaps)
        self.pitch = pitch = min(banks.pitch, placing.LARGEST_CELL * min(room.width, room.height))
        self.unit = min(pitch, LARGEST_UNIT * min(room.width, room.height))
        gap = min(WIDEST_GAP * pitch, (room.height - head * self.unit - sum(banks.rows) * pitch) / max(1, gaps))
        top = room.centre[1] - (sum(banks.rows) * pitch + gaps * gap - head * self.unit) / 2
        self.tops = list(accumulate((rows * pitch + gap for rows in banks.rows[:-1]), initial=top))
        self.spine = room.centre[0] + (beside + banks.left - banks.right - 1) * pitch / 2
        self.cells = {
            entry.id: Box(self.spine + column * pitch, top + row * pitch, pitch, pitch)
            for level, size, rows, top in zip(self.levels, sizes, banks.rows, self.tops, strict=True)
            for entry, (column, row) in zip(level, size.places(rows), strict=True)
        }
        self.hanging = PlacedBoards([self._turned(self.cells[board]) for board in sorted(self.cells)])

    def _turned(self, box: Box) -> Box:
        return box.transposed() if self.lying else box

    def numerals(self) -> list[Text]:
        """Each by the first row of its band. The first says what they count, if there is room."""
        if not self.board_set.shows("numerals"):
            return []
        look, pitch = self.look, self.pitch
        style = Style(look.fonts.heading, look.printable(NUMERAL_SIZE * self.unit * look.type_scale), look.theme.quiet)
        style = style._replace(size=min(style.size, pitch))
        edge = max(self.room.x, min(cell.x for cell in self.cells.values()) - 2 * NUMERALS * pitch)
        cap, texts = style.cap_height, []
        for level, top in zip(self.levels, self.tops, strict=True):
            x, y = (top + pitch / 2, edge + ASCENT * style.size) if self.lying else (edge, top + (pitch + cap) / 2)
            texts.append(style.line(str(level[0].level), x, y, CENTRE if self.lying else LEFT, "numeral"))
        size = min(style.size, max(CAPTION_SIZE * self.unit * look.type_scale, look.smallest_type))
        small, first, told = Style(look.fonts.body, size, look.theme.quiet), texts[0].bounds, look.words("river.moves")
        x, y = (first.x, first.bottom + size) if self.lying else (first.right + size / 2, texts[0].y)
        return [*texts, *self._if_clear([small.line(told, x, y)], [] if self.lying else texts[1:])]

    def bank_names(self, others: list[Text]) -> list[Text]:
        """What the spine is, and whose bank each is, if there is room for all."""
        entries, names = self.board_set.catalogue.entries, list[Text]()
        for side in ("X", "O") if self.lying else (None, "X", "O"):
            boards = [entry.id for entry in entries if self.winner(entry.cells) == side]
            if boards and self.board_set.shows("text"):
                trials = (self._if_clear(self._bank_name(side, boards, gap), others + names) for gap in BANK_NAME_GAPS)
                if not (name := next(filter(None, trials), [])):
                    return []
                names += name
        return names

    def _bank_name(self, side: str | None, boards: list[int], gap: int) -> list[Text]:
        look, theme, outward = self.look, self.look.theme, {"X": -1, None: 0, "O": 1}[side]
        (kind, _), *_ = Counter(self.board_set.classes[board] for board in boards).most_common()
        swatch = theme.swatches[kind]
        own = swatch.mark_ink(side) if side else swatch.tone
        ink = theme.for_type(own) if self.board_set.colouring.by_side else theme.text
        unit = self.unit * min(1, look.type_scale)
        large = Style(look.fonts.display, look.printable(BANK_NAME_SIZE * unit), ink)
        if large.size < SMALLEST_FRAGILE_TYPE:
            return []
        small = Style(look.fonts.body, max(CAPTION_SIZE * unit, look.smallest_type), theme.text)
        name = look.words(f"colouring.value.{(side or 'draw').lower()}.name")
        count = look.words("count.boards", count=len(boards))
        edge, under = self.spine + (0.5 + outward * gap) * self.pitch, COUNT_LEADING * small.size
        if self.lying:
            x, y, align = self.tops[0], edge - under if side == "X" else edge + large.cap_height, LEFT
        else:
            x, y, align = edge, self.tops[0] - HEAD * self.unit + ASCENT * large.size, (1 - outward) / 2
        return [large.line(name, x, y, align), small.line(count, x, y + under, align)]

    def _if_clear(self, texts: list[Text], others: list[Text]) -> list[Text]:
        """All of them, or none."""
        box, room = enclose(text.bounds for text in texts), self._turned(self.room).shrunk(-SLACK)
        inside = room.x <= box.x and box.right <= room.right and room.y <= box.y and box.bottom <= room.bottom
        taken = [*self.hanging.cells, *(text.bounds for text in others)]
        return texts if inside and not any(map(box.shrunk(-CLEARANCE * self.unit).meets, taken)) else []


def notes(board_set: BoardSet, look: Look) -> Notes:
    words = look.words
    reading = Section("howto", words("river.heading"), [words("river.banks"), words("river.spine")])
    return placing.notes(board_set, look, reading, has_numerals=True)


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    return placing.divide(design, board_set, look, measure(notes(board_set, look)))


def draw(board_set: BoardSet, look: Look, divided: Frame) -> Picture:
    river = River(board_set, look, divided.picture, lying=divided.on_wide_paper)
    numerals = river.numerals()
    items = [*numerals, *river.bank_names(numerals), *river.hanging.draw(board_set, look)]
    return Picture(items, river.hanging.detail, notes(board_set, look))
