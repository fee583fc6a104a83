"""Keys that fit on one line: a chip of each ink, with a few words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from poster.components import trace
from poster.components.look import Look
from poster.components.ramp import Ramp, as_bar
from poster.components.styles.solid import Solid
from poster.design.theme import Swatch
from poster.game.rules import Board
from poster.typeset.flow import Block
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import Group, Item, Shape
from poster.typeset.text import CENTRE, LEFT, RIGHT, Style

# In ems.
CHIP = 1.15
BOARD = 1.45
"""In chips."""
WORD_GAP = 0.5
ENTRY_GAP = 1.35
LINE = 2
STEP_WIDTH = 3
STEP_GAP = 0.16
STEP_HEIGHT = 0.95
SMALL = 0.8


class Entry(NamedTuple):
    name: str
    draw: Callable[[float], Sequence[Item]]
    """Takes the height of its picture."""
    aspect: float = 1


class Strip(NamedTuple):
    """Inks side by side, where their order has a meaning."""

    swatches: Sequence[Swatch]
    above: tuple[str, str, str]
    """At its left, middle and right."""
    below: Sequence[str]
    """One under each ink."""


def chip(look: Look, swatch: Swatch, side: float) -> list[Item]:
    fill, _, *frame = Solid(look.theme, side).framed_ground(swatch, "playing")
    return [fill, *frame]


def ink_entry(look: Look, name: str, swatch: Swatch) -> Entry:
    return Entry(name, lambda side: chip(look, swatch, side))


def mark_entry(look: Look, name: str, mark: str, swatch: Swatch) -> Entry:
    def draw(side: float) -> list[Item]:
        shapes = look.painter(3.6 * side).mark(mark, 0, swatch, "playing", winning=False)
        return [Group(tuple(shapes), -0.1 * side, -0.1 * side)]  # a board's first square is larger than the chip

    return Entry(name, draw)


def board_entry(look: Look, name: str, board: Board, swatch: Swatch) -> Entry:
    def draw(side: float) -> list[Item]:
        return [Group(tuple(look.painter(BOARD * side).board(board, swatch)), 0, (1 - BOARD) / 2 * side)]

    return Entry(name, draw, BOARD)


def numeral_entry(look: Look, name: str, number: int) -> Entry:
    def draw(side: float) -> list[Item]:
        style = Style(look.fonts.display, 1.2 * side, look.theme.text)
        return [style.line(str(number), 0.35 * side, (side + style.cap_height) / 2, CENTRE)]

    return Entry(name, draw, 0.7)


def game_entry(look: Look, name: str) -> Entry:
    return Entry(name, lambda side: [trace.badge(look, 1, 0.65 * side, side / 2, 0.65 * side)], 1.3)


def in_lines(look: Look, entries: Sequence[Entry], widest: float, size: float) -> tuple[float, Block]:
    """On one line, or else in one or two columns. Gives their width too. The block ends on the last baseline."""
    style, side = Style(look.fonts.body, size, look.theme.text), CHIP * size
    indents = [entry.aspect * side + WORD_GAP * size for entry in entries]
    widths = [indent + style.width(entry.name) for indent, entry in zip(indents, entries, strict=True)]
    if (width := sum(widths) + (len(entries) - 1) * ENTRY_GAP * size) <= widest:
        places = [(sum(widths[:at]) + at * ENTRY_GAP * size, 0.0) for at in range(len(entries))]
    else:
        style = style.within(max(widest - max(indents), size), *(entry.name for entry in entries))
        widths = [indent + style.width(entry.name) for indent, entry in zip(indents, entries, strict=True)]
        columns = 2 if 2 * max(widths) + ENTRY_GAP * size <= widest else 1
        second = max(widths[::columns]) + ENTRY_GAP * size
        places = [(at % columns * second, at // columns * LINE * size) for at in range(len(entries))]
        width = max(x + own for (x, _), own in zip(places, widths, strict=True))
    baseline, items = (side + style.cap_height) / 2, list[Item]()
    for entry, indent, (x, y) in zip(entries, indents, places, strict=True):
        items.append(Group(tuple(entry.draw(side)), look.left_edge(width, x, entry.aspect * side), y))
        items.append(style.line(entry.name, look.left_edge(width, x + indent, style.width(entry.name)), y + baseline))
    return width, Block(places[-1][1] + baseline, lambda: items)


def as_strip(look: Look, strip: Strip | Ramp, widest: float, size: float) -> tuple[float, Block]:
    """It runs from the left in every language, as the picture does."""
    if isinstance(strip, Ramp):
        return as_bar(look, strip, widest, size)
    theme, count = look.theme, len(strip.swatches)
    small = Style(look.fonts.body, look.smaller(size, SMALL), theme.quiet)
    step = min(max(STEP_WIDTH * size, *(small.width(each) + size / 3 for each in strip.below)), widest / count)
    small, width = look.fitted(small, 0.94 * step, max(strip.below, key=small.width)), count * step - STEP_GAP * size
    strong = Style(look.fonts.heading, size, theme.text).within(width / 3.1, *strip.above)
    top, height = strong.cap_height + 0.6 * size, STEP_HEIGHT * size
    baseline = top + height + 0.55 * size + small.cap_height
    framed = any(swatch.frame != "none" for swatch in strip.swatches)
    items: list[Item] = [
        strong.line(text, align * width, strong.cap_height, align)
        for text, align in zip(strip.above, (LEFT, CENTRE, RIGHT), strict=True)
        if text
    ]
    for at, (swatch, text) in enumerate(zip(strip.swatches, strip.below, strict=True)):
        box = Box(at * step, top, step - STEP_GAP * size, height)
        middle = box.centre[0]
        if framed:
            items.append(Group(tuple(chip(look, swatch, 1.3 * height)), middle - 0.65 * height, top - 0.15 * height))
        else:
            items.append(Shape(rectangle(box), fill=swatch.ink))
        items += [small.line(text, middle, baseline, CENTRE)] if text else []
    return width, Block(baseline, lambda: items)
