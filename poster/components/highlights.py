"""Signs that pick something out: a move to make, and the boards and moves of a traced game."""

from collections.abc import Sequence

from poster.components.board import BoardStyle
from poster.components.look import Look
from poster.design.theme import Swatch, Theme
from poster.game.rules import Cells
from poster.typeset.colour import contrast
from poster.typeset.geometry import Box, Path, circle, polygon, rectangle, rounded
from poster.typeset.page import Group, Item, Shape, Text
from poster.typeset.preflight import SMALLEST_FRAGILE_TYPE
from poster.typeset.text import CENTRE, Style

INSET = 0.015
"""The clear edge of a cell, in sides of the board."""
BOLDNESS = 1.3
LEAST_CONTRAST = 1.8


def within(painter: BoardStyle, cell: int) -> Box:
    """Return the box of a cell, less a thin clear edge."""
    return painter.cell(cell).shrunk(INSET * painter.side)


def solid_move(painter: BoardStyle, mark: str, cell: int, swatch: Swatch, theme: Theme) -> list[Shape]:
    """Draw a recommended move: the X or O in `mark`, on a square that is filled with the swatch's colour."""
    ink = theme.background
    if contrast(ink, swatch.ink) < min(LEAST_CONTRAST, contrast(theme.text, swatch.ink)):
        ink = theme.text
    tile = Shape(_outline(within(painter, cell), swatch.frame), fill=swatch.ink)
    return [tile, painter.letter(mark, cell, ink, BOLDNESS)]


def _outline(box: Box, frame: str) -> Path:
    """Return the shape to fill behind a recommended move: a circle for a "round" `frame`, an octagon for "corners".

    Otherwise it is a square. The shapes matter in a theme that tells categories apart by frames.
    """
    if frame == "round":
        return circle(*box.centre, box.width / 2)
    if frame != "corners":
        return rectangle(box)
    cut, (left, top), right, bottom = box.width / 4, box[:2], box.right, box.bottom
    upper = (left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)
    lower = (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)
    return polygon(*upper, *lower)


# In radii of a badge.
NUMBER_SIZE = 1.4
EDGE_WEIGHT = 1 / 7


def badge(look: Look, number: int, x: float, y: float, radius: float) -> Group:
    """Draw a move's number in a disc centred at a point.

    The disc is solid if the number is large enough to print in the background colour on it, and otherwise outlined.
    """
    theme, size = look.theme, NUMBER_SIZE * radius
    solid = size >= SMALLEST_FRAGILE_TYPE
    style = Style(look.fonts.heading, look.printable(size), theme.background if solid else theme.text)
    disc = look.rule(circle(0, 0, radius), EDGE_WEIGHT * radius, theme.text)
    disc = Shape(disc.path, theme.text if solid else theme.background, disc.stroke, disc.width)
    return Group((disc, style.line(str(number), 0, style.cap_height / 2, CENTRE, "step")), x, y)


def is_badge(item: Item) -> bool:
    """Return whether an item is a move's number in its disc."""
    last = item.items[-1] if type(item) is Group and item.items else None
    return type(last) is Text and last.role == "step"


def printable_radius(usual: float, largest: float) -> float:
    """Return the radius of the disc round a move's number.

    It is `usual`, raised until the number prints well, but no more than `largest`.
    """
    return min(max(usual, SMALLEST_FRAGILE_TYPE / NUMBER_SIZE), largest)


RING_WEIGHT = 0.075
RING_CLEARANCE = 0.1
RINGED_PITCH = 1.4
"""These three are in sides of a board."""


def ringed_boards(look: Look, boards: Sequence[tuple[Cells, Swatch]], side: float) -> list[Item]:
    """Draw boards in a row, each in the outline that picks out a notable board, which is `side` wide."""
    inset = RING_CLEARANCE * side + RING_WEIGHT * side / 2
    outline = rounded(Box(0, 0, side, side).shrunk(RING_WEIGHT * side / 2), RING_WEIGHT * side)
    ring, painter = look.rule(outline, RING_WEIGHT * side, look.theme.text), look.painter(side - 2 * inset)
    return [
        Group((ring, Group(tuple(painter.board(*board)), inset, inset)), at * RINGED_PITCH * side)
        for at, board in enumerate(boards)
    ]
