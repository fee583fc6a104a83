"""The key to a scale: its shades as one bar, with numbers under it."""

from collections.abc import Sequence
from typing import NamedTuple

from poster.components.look import Look
from poster.design.theme import Swatch
from poster.typeset.flow import Block
from poster.typeset.geometry import Box, line, rectangle
from poster.typeset.page import Item, Shape, Text
from poster.typeset.text import LEFT, Style

# In ems.
WIDEST = 24
HEIGHT = 1.3
TICK = 0.35
TICK_WEIGHT = 0.05
NUMBER_DROP = 0.4
NUMBER_GAP = 0.3

WIDEST_NUMBER = 0.45
"""As a share of the bar."""


class Ramp(NamedTuple):
    swatches: Sequence[Swatch]
    numbers: Sequence[tuple[float, str]]
    """Each with its place from 0 to 1. One that would touch an earlier one is left out."""


def as_bar(look: Look, ramp: Ramp, widest: float, size: float) -> tuple[float, Block]:
    """It runs from the left in every language, as numbers do. Gives its width too."""
    width, height = min(widest, WIDEST * size), HEIGHT * size
    step, painter = width / len(ramp.swatches), look.painter(size)
    items: list[Item] = []
    for at, swatch in enumerate(ramp.swatches):
        # Each reaches under the next, so that no seam shows on a screen.
        box = Box(at * step, 0, min(2 * step, width - at * step), height)
        items.append(Shape(rectangle(box), fill=swatch.ink))
        if (tile := painter.ground(swatch, "playing")[0].fill) not in (None, swatch.ink):
            items.append(Shape(rectangle(box.cut_top(height / 2)[1]), fill=tile))
    style = Style(look.fonts.body, size, look.theme.text).within(
        WIDEST_NUMBER * width, *(text for _, text in ramp.numbers)
    )
    baseline = height + (TICK + NUMBER_DROP) * size + style.cap_height
    numbers: list[Text] = []
    for place, text in ramp.numbers:
        x, length = step / 2 + place * (width - step), style.width(text)
        number = style.line(text, min(max(0, x - length / 2), width - length), baseline, LEFT)
        if not any(number.bounds.shrunk(-NUMBER_GAP * size).meets(other.bounds) for other in numbers):
            numbers.append(number)
            items.append(look.rule(line((x, height), (x, height + TICK * size)), TICK_WEIGHT * size, style.ink))
    return width, Block(baseline, lambda: [*items, *numbers])
