"""The matrix: every board in a grid, between rulers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

from poster.components import highlights
from poster.components.captions import BARE, LIST, SQUARES
from poster.components.card import cell_or_card, on_a_card, pointing_tab
from poster.components.cell import LEADING, USUAL_LINES, Fit, depth, fit_cell
from poster.components.divider import divider, tally, turn
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import landmarks_of
from poster.design.settings import Design
from poster.game import rules
from poster.layout import frame
from poster.layout.frame import Frame, Measure
from poster.layout.picture import LandmarkRoom, Picture, Rulers
from poster.notes import legend, playing
from poster.notes.sections import Notes
from poster.typeset.geometry import Box, Path, Point, line, merged, placed, rounded
from poster.typeset.grid import Grid, column_name
from poster.typeset.page import Group, Item, Text
from poster.typeset.text import CENTRE, Style

LARGEST_TYPE = 1.25
"""The largest type in a cell, in ems of the footer's type."""
# In sides of a board.
RING_CLEARANCE = 0.012
TRACE_WEIGHT = 0.05
START_WEIGHT = 0.06
BADGE_RADIUS = 0.15
LARGEST_BADGE = 0.35
RULER_SIZE = 0.19
RULER_SIZE_BY_LARGE_SQUARES = 0.35
# As shares of the rulers' room.
TALLEST_RULER = 0.7
WIDEST_NUMBER = 0.72
RULER_MIDDLE = 0.55
WIDEST_LETTERS = 0.9
"""The most of a column's width that its letters take."""
START_SIZE = 1.4
"""The size of "Start here", in ems of the captions' type."""
START_TAIL = 0.25
"""The room kept under "Start here", in its own ems."""
TAB_REACH = 0.3
"""How far the start's tab reaches over its board, as a share of the width. The column's letter stays clear."""
DETAIL = 4, 3
"""The size of the part that is worth a close look, in cells."""
TRACE_CLEARANCE = 1.5
"""The distance from a traced game's frames to the line between them, in widths of that line."""
MOST_LEVEL_LINES = 4
"""The most lines of text under a level's numeral."""
# In radii of a badge.
BADGE_MARGIN = 1.1
LOWERED_BADGE_INSET = 0.6
LARGEST_NUMBER = 1.5
"""A move's number is enlarged for print only to this many times the labels' size, or it would cover them."""
"""A badge that would cover the caption above it stands beside its board."""


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    """Divide the paper between the grid of boards and the full notes, and choose how each board names its children.

    Unless the design says how, they are named in the board's squares if the board style allows it and that text is
    large enough to print, and otherwise in a list under the board.
    """
    automatic = [SQUARES, LIST] if look.painter(1).suits_coordinates else [LIST]
    forms = automatic if board_set.children == "auto" else [board_set.children]
    for form in forms if board_set.labels else [BARE]:
        footer = measure(_notes(board_set, look, form))
        divided = frame.divide(design, board_set, look, footer, partial(_type_size, board_set, form))
        if divided.prints(look):
            break
    return divided._replace(form=form)


def _type_size(board_set: BoardSet, form: str, look: Look, divided: Frame) -> float:
    return _fit(board_set, look, form, divided.picture, divided.em).sized.square_size


@lru_cache(8)  # every redraw divides the sheet again, and this is the slow part of that
def _fit(board_set: BoardSet, look: Look, form: str, box: Box, em: float) -> Fit:
    pitch = Grid(box, board_set.columns, max(board_set.places) + 1).pitch
    labelled, entries = board_set.labelled(look.words), board_set.captions(look.words, form)
    fit = fit_cell(look, form, labelled, entries, pitch, LARGEST_TYPE * em / look.type_scale)
    return fit._replace(sized=on_a_card(look, fit.sized, labelled, pitch[0])) if board_set.on_cards else fit


class Matrix:
    def __init__(self, board_set: BoardSet, look: Look, divided: Frame) -> None:
        self.board_set, self.look = board_set, look
        self.grid = Grid(divided.picture, board_set.columns, max(board_set.places) + 1)
        self.labelled = board_set.labelled(look.words)
        fit = _fit(board_set, look, divided.form, divided.picture, divided.em)
        self.cell = cell_or_card(look, fit.sized, board_set.captions(look.words, divided.form))
        self.form, self.side, self.size, _, measure, *_ = fit.sized
        self.box, self.on_cards = fit.sized.box, bool(fit.sized.foot)
        width, height = self.grid.pitch
        usual, deepest = (depth(lines, self.size) for lines in (min(fit.lines, USUAL_LINES[self.form]), fit.lines))
        self.left = min((width - self.box.width) / 2, width - measure if self.form == LIST else width)
        self.top = min((height - self.side - usual) / 2, height - self.side - deepest)
        if self.on_cards:
            self.top = (height - self.box.height) / 2
        self.room = Box(-self.left, -self.top, width, height)

    def origin(self, place: int) -> Point:
        """Return the top left corner of the board in the cell with this index."""
        (row, column), (x, y, _, _), room = divmod(place, self.grid.columns), self.grid.box, self.room
        columns_matter = self.form != BARE or self.board_set.shows("rulers") or self.board_set.order == "value"
        if row == self.grid.rows - 1 and not columns_matter:
            x += -self.grid.cells % self.grid.columns * room.width / 2  # which centres the last row
        return x + column * room.width + self.left, y + row * room.height + self.top

    def boards(self) -> list[Item]:
        return [
            Group(tuple(self.cell.draw(labelled)), *self.origin(place), self.cell.hotspot(labelled, self.room))
            for labelled, place in zip(self.labelled, self.board_set.places, strict=True)
        ]

    def start_marker(self) -> list[Item]:
        """Draw a heavy outline round the first board, and "Start here" under it where other boards list their parents.

        The outline is left out if a game is highlighted, and both are if boards have no coordinates or there are no
        moves.
        """
        if self.form == BARE or not self.board_set.catalogue.links:
            return []
        look, (x, y) = self.look, self.origin(self.board_set.places[0])
        weight = min(START_WEIGHT * self.side, 2 * self.left, 2 * self.top, self.size / 2)
        outline = placed(self.cell.start_frame(self.labelled[0], weight / 4 if self.on_cards else -weight / 4), x, y)
        marked: list[Item] = [look.rule(outline, weight, look.theme.text)] if not self.board_set.played else []
        if self.form != SQUARES or not self.board_set.shows("parents"):
            return marked
        text, measure = look.words("cell.start"), self.cell.sized.measure
        size = min(START_SIZE * self.size, self.room.bottom - self.cell.first_baseline)
        style = Style(look.fonts.heading, size, look.theme.text).within(self.side, text)
        if style.size < self.size:
            style = Style(look.fonts.narrow_label, self.size, look.theme.text).within(measure, text)
        baseline = min(self.cell.first_baseline + LEADING * style.size, self.room.bottom - START_TAIL * style.size)
        return [*marked, style.line(text, x + self.side / 2, y + baseline, CENTRE, role="start")]

    def start_tab(self, room: float) -> list[Item]:
        """Draw a "Start here" tab at the grid's top left corner, if there is no line for it under the first board.

        `room` is the width of the border kept for column letters and row numbers. Without one, there is no tab.
        """
        board_set, look = self.board_set, self.look
        if not room or self.form != SQUARES or board_set.shows("parents") or not board_set.catalogue.links:
            return []
        (x, y), above = self.origin(board_set.places[0]), room + self.top
        corner = Box(x - self.left - room, y - above, self.left + room + TAB_REACH * self.box.width, above)
        return pointing_tab(look, look.words("cell.tab"), corner, x + TAB_REACH / 2 * self.box.width)

    def dividers(self) -> list[Item]:
        """Draw a large numeral before each run of boards with the same number of moves played, giving that number.

        Under it go whose turn it is and the counts of boards, wins and draws, as far as they fit.
        """
        board_set, words = self.board_set, self.look.words
        if not board_set.shows("numerals"):
            return []
        side, size, measure, align = self.side, self.size, self.cell.sized.measure, self.cell.align
        most = sum(side + depth(1 + more, size) <= self.room.bottom for more in range(MOST_LEVEL_LINES)) if size else 0
        items: list[Item] = []
        for level in board_set.catalogue.levels:
            lines = [turn(level, words), *tally(level, words)][:most]
            drawn = divider(self.look, level[0].level, lines, side, size, measure, align)
            x, y = self.origin(min(board_set.places[entry.id] for entry in level) - 1)
            items.append(Group(tuple(drawn), x + (self.box.width - side) / 2, y))
        return items

    def blanks(self) -> list[Item]:
        """Draw empty boards to play on in the spare cells of a small excerpt."""
        if not frame.is_small(self.board_set.catalogue) or not self.board_set.labels:
            return []
        text = self.look.words("cell.blank")
        style = self.cell.quiet.within(self.cell.sized.measure, text)
        caption = style.line(text, self.cell.align * self.box.width, self.cell.first_baseline, self.cell.align)
        blank = (*self.cell.painter.board(rules.EMPTY, self.look.neutral), caption)
        return [
            Group(blank, *self.origin(place)) for place in range(self.grid.cells, self.grid.rows * self.grid.columns)
        ]

    def game(self, cells: Sequence[Item], ruler: float) -> list[Item]:
        """Draw any game that the user chose to highlight: numbered outlines round its boards, joined by a line.

        `cells` are the boards already drawn, whose captions the numbers avoid. `ruler` is the width of the border kept
        for column letters and row numbers.
        """
        board_set, look, side = self.board_set, self.look, self.side
        if not board_set.played:
            return []
        weight = min(TRACE_WEIGHT * side, self.left, self.top)
        corners = [self.origin(board_set.places[entry.id]) for entry in board_set.played]
        frames = [self.box.moved(x, y).shrunk(-weight / 2) for x, y in corners]
        path = merged(rounded(box, self.cell.painter.corner * side + weight / 2) for box in frames)
        clear = min(TRACE_CLEARANCE * weight, self.left - weight, self.top - weight)
        for before, after in pairwise(frames):
            x, y = before.x - clear, after.y - clear
            path += line((before.x, before.y), (x, before.y - clear), (x, y), (after.x - clear, y), (after.x, after.y))
        items: list[Item] = [replace(look.rule(path, weight, look.theme.text), join="round")]
        size = look.smallest_type if self.form == BARE else min(look.smallest_type, LARGEST_NUMBER * self.size)
        radius = max(BADGE_RADIUS * side, min(size / highlights.NUMBER_SIZE, LARGEST_BADGE * side))
        inside = self.grid.box.shrunk(BADGE_MARGIN * radius - (ruler if self.on_cards else 0))
        for number, box in enumerate(frames[1:] if board_set.shows("text") else (), 1):
            x, y = box.x - radius / 3, box.y - radius / 3
            if self.on_cards:  # where four of them meet
                x, y = box.x + weight / 2 - self.left, box.y + weight / 2 - self.top
            elif _covers_a_caption(Box(x, y, 0, 0).shrunk(-radius), cells):
                x, y = box.x - LOWERED_BADGE_INSET * radius, box.y + radius
            items.append(highlights.badge(look, number, max(x, inside.x), max(y, inside.y), radius))
        return items

    def rings(self) -> dict[int, Path]:
        """Return a close-fitting outline for each notable board that gets a label, by board id.

        The result is empty if boards have text under them, since the outline must then enclose that too.
        """
        outline, places = self.cell.painter.outline(clearance=RING_CLEARANCE * self.side), self.board_set.places
        named = landmarks_of(self.board_set, self.look.words) if not self.size else ()
        return {each.board: placed(outline, *self.origin(places[each.board])) for each in named}

    def rulers(self) -> Rulers:
        (across, down), grid = self.box.centre, self.grid
        return Rulers(
            [(self.origin(column)[0] + across, column_name(column)) for column in range(grid.columns)],
            [(self.origin(row * grid.columns)[1] + down, str(row + 1)) for row in range(grid.rows)],
        )

    def drawn_rulers(self, room: float) -> list[Item]:
        """Draw column letters and row numbers round the grid, within a border that is `room` wide."""
        if not room:
            return []
        look, (across, down) = self.look, self.rulers()
        share = RULER_SIZE if self.board_set.shows("parents") else RULER_SIZE_BY_LARGE_SQUARES
        size = min(max(share * self.side, self.size), TALLEST_RULER * room)
        style = Style(look.fonts.strong_label, size, look.theme.text).within(WIDEST_NUMBER * room, down[-1][1])
        style = style.within(WIDEST_LETTERS * self.grid.pitch[0], *(name for _, name in across))
        middle, drop = self.grid.box.shrunk(-RULER_MIDDLE * room), style.cap_height / 2
        places = [(x, y, name) for y in (middle.y, middle.bottom) for x, name in across]
        places += [(x, y, name) for x in (middle.x, middle.right) for y, name in down]
        return [style.line(name, x, y + drop, CENTRE, "ruler") for x, y, name in places]


def _covers_a_caption(badge: Box, cells: Sequence[Item]) -> bool:
    near = (cell for cell in cells if isinstance(cell, Group) and cell.y < badge.y < cell.bounds.bottom + badge.height)
    return any(
        item.bounds.moved(cell.x, cell.y).meets(badge) for cell in near for item in cell.items if isinstance(item, Text)
    )


def draw(board_set: BoardSet, look: Look, divided: Frame) -> Picture:
    matrix = Matrix(board_set, look, divided)
    items = [*matrix.dividers(), *matrix.boards(), *matrix.start_marker(), *matrix.blanks()]
    items += matrix.game(items, divided.ruler)
    items += [*matrix.start_tab(divided.ruler), *matrix.drawn_rulers(divided.ruler)]
    row = board_set.places[len(board_set.places) * 2 // 5] // board_set.columns  # where games are well under way
    detail = matrix.room.moved(*matrix.origin(row * board_set.columns))
    detail = detail._replace(width=DETAIL[0] * detail.width, height=DETAIL[1] * detail.height)
    room = LandmarkRoom(outlines=matrix.rings())
    return Picture(items, detail, _notes(board_set, look, matrix.form), matrix.rulers(), landmark_room=room)


@lru_cache(2)  # they are asked for to divide the paper, and again to draw
def _notes(board_set: BoardSet, look: Look, form: str) -> Notes:
    words, key = look.words, legend.cell(board_set, look, form)
    sections = playing.on_the_matrix(board_set, look, form) + legend.sections(board_set, look, *key)
    subtitle = "matrix.excerpt-subtitle" if board_set.is_excerpt else "matrix.subtitle"
    return Notes(words(subtitle, start=board_set.names[0], count=len(board_set.catalogue.entries)), sections)
