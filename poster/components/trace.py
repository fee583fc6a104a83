"""The signs of a traced game."""

from poster.components.diagram import Key
from poster.components.look import Look
from poster.typeset.geometry import circle
from poster.typeset.page import Group, Item, Shape
from poster.typeset.preflight import SMALLEST_FRAGILE_TYPE
from poster.typeset.text import CENTRE, Style

# In radii of a badge.
NUMBER_SIZE = 1.4
EDGE_WEIGHT = 1 / 7


def badge(look: Look, number: int, x: float, y: float, radius: float) -> Group:
    """The number of a move. It is reversed out of a disc where it is large enough to print so."""
    theme, size = look.theme, NUMBER_SIZE * radius
    solid = size >= SMALLEST_FRAGILE_TYPE
    style = Style(look.fonts.heading, look.printable(size), theme.background if solid else theme.text)
    disc = look.rule(circle(0, 0, radius), EDGE_WEIGHT * radius, theme.text)
    disc = Shape(disc.path, theme.text if solid else theme.background, disc.stroke, disc.width)
    return Group((disc, style.line(str(number), 0, style.cap_height / 2, CENTRE, "step")), x, y)


def printable_radius(usual: float, largest: float) -> float:
    """Of a badge: large enough to print well, if that is not out of proportion."""
    return min(max(usual, SMALLEST_FRAGILE_TYPE / NUMBER_SIZE), largest)


def game_key(look: Look, name: str, meaning: str) -> Key:
    def draw(side: float, size: float) -> list[Item]:
        radius = side / 4
        return [badge(look, 1, radius, radius, radius)]

    return Key(name, meaning, 0.5, draw)
