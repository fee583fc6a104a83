"""Draws boards wherever a layout or a user's function places them, with no coordinates or links."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from poster.components import highlights
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.boards import Boards
from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.layout import frame
from poster.layout.frame import Frame, Measure
from poster.layout.numbering import WIDE
from poster.layout.picture import Picture, PlacingFunction
from poster.layout.places import places_of
from poster.notes import legend
from poster.notes.footer import Footer
from poster.notes.sections import Notes, Section
from poster.typeset.geometry import Box, enclose, merged, rounded
from poster.typeset.page import Group, Item
from poster.typeset.units import UNITS

LARGEST_CELL = 1 / 6
"""The largest cell, as a share of the picture's short side."""
SMALLEST_CELL = UNITS["mm"]
FRAMES = 0.09
"""The further space that framed boards need between them, in their sides."""
DETAIL = 9, 7
"""The size of the part that is worth a close look, in cells."""
# In sides of a board.
TRACE_WEIGHT = 0.085
BADGE_RADIUS = 0.27
LARGEST_BADGE = 0.4


def picture(cells: Sequence[Box], board_set: BoardSet, look: Look, notes: Notes, under: Sequence[Item] = ()) -> Picture:
    """Return a picture of each board in its box from `cells`, over the items `under`, with any highlighted game on top.

    `cells` are in order of board id. Each holds its board and half the space to the next.
    """
    pitch, swatches = min(cell.width for cell in cells), look.theme.swatches
    spacing = look.painter(1).spacing + (FRAMES if any(each.frame != "none" for each in swatches) else 0)
    edge, items = pitch * spacing / (1 + spacing) / 2, list(under)
    painters = {width: look.painter(width - 2 * edge) for width in {cell.width for cell in cells}}
    for each, (x, y, width, _) in zip(board_set.labelled(look.words), cells, strict=True):
        hotspot = each.hotspot(painters[width].cell(4).centre, Box(-edge, -edge, width, width))
        items.append(Group(tuple(painters[width].board(each.cells, swatches[each.kind])), x + edge, y + edge, hotspot))
    if played := [cells[entry.id] for entry in board_set.played]:  # a line would hide the boards between
        side = painters[pitch].side
        frames = merged(rounded(cell, painters[pitch].corner * side + edge) for cell in played)
        items.append(look.rule(frames, TRACE_WEIGHT * side, look.theme.text))
        radius = highlights.printable_radius(BADGE_RADIUS * side, LARGEST_BADGE * side)
        for number, cell in enumerate(played[1:] if board_set.shows("text") else (), 1):
            items.append(highlights.badge(look, number, cell.x - radius / 3, cell.y - radius / 3, radius))
    width, height = (each * pitch for each in DETAIL)
    return Picture(items, Box(-width / 2, -height / 2, width, height).moved(*cells[len(cells) // 2].centre), notes)


def divide(design: Design, board_set: BoardSet, look: Look, footer: Footer) -> Frame:
    """Divide the paper between the picture and the notes in `footer`.

    No space is kept for column letters or row numbers, since freely placed boards have none.
    """
    unruled = replace(design, hide=design.hide | {"rulers"})
    divided = frame.divide(unruled, board_set, look, footer, lambda *_: 0)
    return divided._replace(on_wide_paper=design.sheet.width > WIDE * design.sheet.height)


def notes(board_set: BoardSet, look: Look, *own: Section, has_numerals: bool = False) -> Notes:
    """Return the subtitle and the full notes for a layout that only positions boards, with its `own` sections first.

    `has_numerals` says whether the picture prints the numbers of moves played, which the notes then explain.
    """
    key = "placed.excerpt-subtitle" if board_set.is_excerpt else "matrix.subtitle"
    shared = legend.sections(board_set, look, has_numerals=has_numerals)
    return Notes(look.words(key, count=len(board_set.catalogue.entries)), [*own, *shared])


class FunctionLayout(NamedTuple):
    """A layout made from a function that gives each board a column and a row."""

    place: PlacingFunction

    def divide(self, design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
        return divide(design, board_set, look, measure(notes(board_set, look)))

    def draw(self, board_set: BoardSet, look: Look, frame: Frame) -> Picture:
        places = places_of(self.place, Boards(board_set).boards())
        whole, box = enclose([Box(*place, 1, 1) for place in places]), frame.picture
        pitch = min(box.width / whole.width, box.height / whole.height, LARGEST_CELL * min(box.width, box.height))
        if pitch < SMALLEST_CELL:
            template = (
                "`--layout`: the places span {across:,.0f} × {down:,.0f} cells, so a board would be under 1 mm wide. "
                "Bring them closer together, or choose a larger `--paper`."
            )
            raise BadInput(Message(template, across=whole.width, down=whole.height))
        (x, y), (column, row) = box.centre, whole.centre
        cells = [Box(x + (across - column) * pitch, y + (down - row) * pitch, pitch, pitch) for across, down in places]
        return picture(cells, board_set, look, notes(board_set, look))
