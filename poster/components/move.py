"""A move to make: its mark reversed out of a solid square."""

from poster.components.board import BoardStyle
from poster.design.theme import Swatch, Theme
from poster.typeset.colour import contrast
from poster.typeset.geometry import Box, Path, circle, polygon, rectangle
from poster.typeset.page import Shape

INSET = 0.015
"""The clear edge of a cell, in sides of the board."""
BOLDNESS = 1.3
LEAST_CONTRAST = 1.8


def within(painter: BoardStyle, cell: int) -> Box:
    return painter.cell(cell).shrunk(INSET * painter.side)


def solid_move(painter: BoardStyle, mark: str, cell: int, swatch: Swatch, theme: Theme) -> list[Shape]:
    ink = theme.background
    if contrast(ink, swatch.ink) < min(LEAST_CONTRAST, contrast(theme.text, swatch.ink)):
        ink = theme.text
    tile = Shape(_outline(within(painter, cell), swatch.frame), fill=swatch.ink)
    return [tile, painter.letter(mark, cell, ink, BOLDNESS)]


def _outline(box: Box, frame: str) -> Path:
    """Where a theme tells classes apart by frames, tiles differ in shape."""
    if frame == "round":
        return circle(*box.centre, box.width / 2)
    if frame != "corners":
        return rectangle(box)
    cut, (left, top), right, bottom = box.width / 4, box[:2], box.right, box.bottom
    upper = (left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)
    lower = (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)
    return polygon(*upper, *lower)
