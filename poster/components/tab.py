"""A few words on a tab that points down at the first board."""

from poster.components.look import Look
from poster.typeset.geometry import Box, polygon, rounded
from poster.typeset.page import Item, Shape
from poster.typeset.preflight import SMALLEST_FRAGILE_TYPE
from poster.typeset.text import CENTRE, Style

HEIGHT = 0.76
"""As a share of its room."""
POINTER = 0.9
"""As a share of the rest."""
POINTER_OVERLAP = 1 / 9
"""Of its depth. It starts within the tab, so that no seam shows."""
# In heights of the tab.
TYPE_SIZE = 0.7
PADDING = 0.5
CORNER = 0.2
BARE_RISE = 1 / 3


def pointing_tab(look: Look, text: str, room: Box) -> list[Item]:
    """Words that are too small to reverse stand bare."""
    ink, middle, height = look.theme.text, room.centre[0], HEIGHT * room.height
    style = Style(look.fonts.heading, TYPE_SIZE * height, ink).within(room.width - PADDING * height, text)
    if style.size < SMALLEST_FRAGILE_TYPE:
        return [style.line(text, middle, room.bottom - BARE_RISE * height, CENTRE, "start")]
    width, reach = style.width(text) + PADDING * height, POINTER * (room.height - height)
    tab = Box(middle - width / 2, room.y, width, height)
    base = tab.bottom - POINTER_OVERLAP * reach
    return [
        Shape(rounded(tab, CORNER * height), fill=ink),
        Shape(polygon((middle - reach, base), (middle, tab.bottom + reach), (middle + reach, base)), fill=ink),
        style._replace(ink=look.theme.background).line(
            text, middle, tab.centre[1] + style.cap_height / 2, CENTRE, "start"
        ),
    ]
