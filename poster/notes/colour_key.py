"""Keys to the colours: the name of each class, a bar for a scale, and the compact keys of the brief notes."""

from collections.abc import Callable, Sequence
from math import floor, log10
from typing import NamedTuple

from poster.components import highlights
from poster.components.look import Look
from poster.components.styles.solid import Solid
from poster.design.theme import Swatch, Theme
from poster.game.colourings import STEPS, Colouring, Scale
from poster.game.rules import Cells
from poster.typeset.flow import EMPTY, Block, paragraph, row, stack
from poster.typeset.geometry import Box, line, rectangle
from poster.typeset.page import Group, Item, Shape, Text
from poster.typeset.text import CENTRE, LEFT, RIGHT, Style
from poster.words.language import Words

# In ems.
WIDEST = 24
HEIGHT = 1.3
TICK = 0.35
TICK_WEIGHT = 0.05
NUMBER_DROP = 0.4
NUMBER_GAP = 0.3

WIDEST_NUMBER = 0.45
"""The widest label, as a share of the bar."""


class Ramp(NamedTuple):
    """The steps of a colour scale, with the numbers that label them."""

    swatches: Sequence[Swatch]
    numbers: Sequence[tuple[float, str]]
    """The labels, each after its place from 0 to 1. One that would touch an earlier one is left out."""


def as_bar(look: Look, ramp: Ramp, widest: float, size: float) -> Block:
    """Draw a scale as a labelled bar. It runs from the left in every language."""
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
    return Block(baseline, lambda: [*items, *numbers], width=width)


DIGITS = 3
"""The significant digits of a scale's range that its numbers are written to."""
PLAIN = 1e-6, 1e12
"""Beyond these, numbers are written with an exponent."""


def class_names(colouring: Colouring, words: Words) -> dict[int, str]:
    """Return the name of each colour category, by its index, in the legend's order.

    The steps of a numeric scale have no names, and are left out.
    """
    return {
        kind: words.named(f"colouring.{colouring.name}.{name}.name", name or words("legend.neutral"))
        for kind, name in colouring.classes
    }


def ramp(scale: Scale, theme: Theme, words: Words) -> Ramp:
    """Return a scale's swatches, labelled with its ends and a few round numbers."""
    numbers = dict.fromkeys([scale.lowest, scale.highest, *scale.round_numbers()])
    return Ramp(theme.swatches[:STEPS], [(scale.place(each), _written(scale, words, each)) for each in numbers])


def span(scale: Scale, words: Words, lowest: float, highest: float) -> str:
    """Write a range of a scale's numbers, or a single number if the two ends read the same."""
    return " – ".join(dict.fromkeys(_written(scale, words, each) for each in (lowest, highest)))


def _written(scale: Scale, words: Words, number: float) -> str:
    """Write a number with as many digits as the scale's range calls for."""
    size = (scale.highest - scale.lowest if scale.shift is None else number) or abs(number) or 1
    if PLAIN[0] <= size and abs(number) < PLAIN[1]:
        decimals = max(0, DIGITS - 1 - floor(log10(size)))
        text = words.measure(round(number, decimals) + 0.0, decimals)  # adding zero drops the sign of -0.0
    else:
        text = f"{number:.6g}"
    return text.replace("-", "−")


# In ems.
SIDE = 1.15
WORD_GAP = 0.5
CHIP_GAP = 1.35
LINE = 2
NAME_LEADING = 1.3
STEP_WIDTH = 3
STEP_GAP = 0.16
STEP_HEIGHT = 0.95
STEP_PADDING = 1 / 3
OVER_THE_STEPS = 0.6
UNDER_THE_STEPS = 0.55
SMALL = 0.8
# In sides of a chip.
BOARD = 1.45
MARKED_SQUARE = 1.2
NUMERAL_SIZE = 1.05
BADGE = 1.3

FRAMED_STEP = 1.3
"""The side of a step that has a frame, in heights of a plain step."""
WIDEST_STEP_NAME = 0.94
"""The widest name, as a share of its step."""
WIDEST_HEADING = 1 / 3.1
"""The widest heading, as a share of the strip."""


class Chip(NamedTuple):
    """One entry of a compact key: a small picture and its name."""

    name: str
    draw: Callable[[float], Sequence[Item]]
    """Draws the entry's picture at a given height."""
    aspect: float = 1
    """The picture's width over its height. An entry with no picture is the key's heading."""


class Strip(NamedTuple):
    """Inks side by side, where their order has a meaning."""

    swatches: Sequence[Swatch]
    above: tuple[str, str, str]
    """The headings at its left, middle and right."""
    below: Sequence[str]
    """The name under each ink."""


def _patch(look: Look, swatch: Swatch, side: float) -> list[Item]:
    """Draw a square of a swatch's ink, with its frame."""
    fill, _, *frame = Solid(look.theme, side).framed_ground(swatch, "playing")
    return [fill, *frame]


def heading(look: Look, colouring: Colouring) -> list[Chip]:
    """Return a list with the heading for the key to this way of colouring boards, or an empty list if it has none."""
    text = look.words.named(f"colouring.{colouring.name}.heading", "")
    return [Chip(text, lambda _: (), 0)] if text else []


def of_ink(look: Look, name: str, swatch: Swatch) -> Chip:
    """Return a key entry that shows a square of ink."""
    return Chip(name, lambda side: _patch(look, swatch, side))


def of_mark(look: Look, name: str, mark: str, swatch: Swatch) -> Chip:
    """Return a key entry that shows one X or O."""

    def draw(side: float) -> list[Item]:
        shapes = look.painter(3 * MARKED_SQUARE * side).mark(mark, 0, swatch, "playing", winning=False)
        corner = (1 - MARKED_SQUARE) / 2 * side
        return [Group(tuple(shapes), corner, corner)]

    return Chip(name, draw)


def of_board(look: Look, name: str, board: Cells, swatch: Swatch, dots: Sequence[int] = ()) -> Chip:
    """Return a key entry that shows a whole board."""

    def draw(side: float) -> list[Item]:
        return [Group(tuple(look.painter(BOARD * side).board(board, swatch, dots)), 0, (1 - BOARD) / 2 * side)]

    return Chip(name, draw, BOARD)


def of_numerals(look: Look, name: str, numerals: str) -> Chip:
    def draw(side: float) -> list[Item]:
        style = Style(look.fonts.display, NUMERAL_SIZE * side, look.theme.text)
        return [style.line(numerals, 0, (side + style.cap_height) / 2)]

    return Chip(name, draw, NUMERAL_SIZE * look.fonts.display.width(numerals))


def of_game(look: Look, name: str) -> Chip:
    """Return a key entry that shows a 1 in a disc, like the move numbers of the game highlighted on the picture."""
    return Chip(name, lambda side: [highlights.badge(look, 1, BADGE * side / 2, side / 2, BADGE * side / 2)], BADGE)


def in_lines(look: Look, chips: Sequence[Chip], widest: float, size: float) -> Block:
    """Set the entries of a key in the fewest rows that fit a width. The block ends on the last baseline."""
    style, side, from_right = Style(look.fonts.body, size, look.theme.text), SIDE * size, look.words.right_to_left
    baseline = (side + style.cap_height) / 2

    def entry(chip: Chip) -> Block:
        picture = Block(baseline, lambda: chip.draw(side), width=chip.aspect * side)
        measure = max(widest - picture.width - WORD_GAP * size, size)
        name = paragraph(style, chip.name, measure, NAME_LEADING * size, baseline)
        return row([picture, name], WORD_GAP * size, from_right=from_right, from_top=True)

    def grid(down: int) -> Block:
        columns = (stack(entries[at : at + down], from_right=from_right) for at in range(0, len(entries), down))
        return row(columns, CHIP_GAP * size, from_right=from_right, from_top=True)

    entries = [entry(chip)._replace(gap=LINE * size - baseline) for chip in chips if chip.aspect]
    grids = [grid(down) for down in range(1, len(entries) + 1)] or [EMPTY]
    fitting = next((each for each in grids if each.width <= widest), grids[-1])
    headings = [paragraph(style, chip.name, widest, NAME_LEADING * size) for chip in chips if not chip.aspect]
    return stack([*headings, fitting], from_right=from_right)


def as_strip(look: Look, strip: Strip | Ramp, widest: float, size: float) -> Block:
    """Draw a labelled row of colours, or the bar of a numeric colour scale, no wider than `widest`.

    `size` is the font size. It runs from the left in every language.
    """
    if isinstance(strip, Ramp):
        return as_bar(look, strip, widest, size)
    theme, count = look.theme, len(strip.swatches)
    small = Style(look.fonts.body, look.smaller(size, SMALL), theme.quiet)
    step = min(
        max(STEP_WIDTH * size, *(small.width(each) + STEP_PADDING * size for each in strip.below)), widest / count
    )
    small = look.fitted(small, WIDEST_STEP_NAME * step, max(strip.below, key=small.width))
    width = count * step - STEP_GAP * size
    strong = Style(look.fonts.heading, size, theme.text).within(WIDEST_HEADING * width, *strip.above)
    top, height = strong.cap_height + OVER_THE_STEPS * size, STEP_HEIGHT * size
    baseline = top + height + UNDER_THE_STEPS * size + small.cap_height
    framed = any(swatch.frame != "none" for swatch in strip.swatches)
    items: list[Item] = [
        strong.line(text, align * width, strong.cap_height, align)
        for text, align in zip(strip.above, (LEFT, CENTRE, RIGHT), strict=True)
        if text
    ]
    for at, (swatch, text) in enumerate(zip(strip.swatches, strip.below, strict=True)):
        box = Box(at * step, top, step - STEP_GAP * size, height)
        (middle, level), side = box.centre, FRAMED_STEP * height
        if framed:
            items.append(Group(tuple(_patch(look, swatch, side)), middle - side / 2, level - side / 2))
        else:
            items.append(Shape(rectangle(box), fill=swatch.ink))
        items += [small.line(text, middle, baseline, CENTRE)] if text else []
    return Block(baseline, lambda: items, width=width)
