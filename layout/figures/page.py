"""Chooses a figure's arrangement for its width, adds its colour key, and crops it to a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, floor, inf
from typing import NamedTuple

from poster.components.look import Look
from poster.content.figure import FigureContent
from poster.design.figure import FigureDesign
from poster.design.theme import Theme
from poster.errors import BadInput, Message
from poster.layout.figures.arrangements import CaptionedBoards, game_arrangements, level_arrangements, tree_arrangements
from poster.notes import colour_key
from poster.notes.colour_key import as_bar, class_names, ramp
from poster.typeset.flow import stack
from poster.typeset.geometry import Box, enclose, scaling
from poster.typeset.page import Group, Item, Page, Text, Transformed, leaves
from poster.typeset.units import INCH, LARGEST_SIDE, SLACK, UNITS, Length

COMFORTABLE_TYPE = 7.0
"""A figure whose type would be smaller than this, in points, is arranged another way."""
READABLE_TYPE = 6.0
"""Smaller type than this, in points, gets a warning. It is 8 px."""
GROWTHS = (1, 1.25, 1.5)
"""How much the type may grow, relative to the boards."""
PAGE = 1.6
"""The height, in widths, that still fits a page at the width of its text."""
TALLEST = 2.4
"""The greatest height, in widths, for a figure that cannot otherwise be read."""
OVERHANG = 0.08
"""How far a letter such as J reaches outside its line, in ems."""

# The room round the content, in points before scaling. A ground that shows needs some.
BARE_EDGE = 1.0
COLOURED_EDGE = 18.0

# The colour key, in ems.
DROP = 2.0
NARROWEST_KEY = 10
SAMPLE = "X...O...X"


class Arrangement(NamedTuple):
    """One way to draw a figure, at its natural size."""

    items: Sequence[Item]
    box: Box
    """What the page is cropped to."""
    smallest_type: float
    growth: float

    def type_at(self, width: float) -> float:
        """Return the size of the smallest type, in points, when the figure is scaled to a width."""
        return self.smallest_type * width / self.box.width

    @property
    def tallness(self) -> float:
        """The figure's height divided by its width."""
        return self.box.height / self.box.width


def arranged(content: FigureContent, look: Look, width: float | None) -> Arrangement:
    """Choose how to draw a figure at a width: the usual way if its type is large enough, or else the most readable."""
    arrangements = _arrangements(content, look)
    usual = next(arrangements)
    if width is None or usual.type_at(width) >= COMFORTABLE_TYPE:
        return usual
    fitting = [usual, *(each for each in arrangements if each.tallness <= TALLEST)]

    def merits(each: Arrangement) -> tuple[float, ...]:
        size = each.type_at(width)
        return (
            min(size, READABLE_TYPE),
            each.tallness <= PAGE,
            min(size, COMFORTABLE_TYPE),
            -each.tallness * each.growth,
        )

    return max(fitting, key=merits)


def _arrangements(content: FigureContent, look: Look) -> Iterator[Arrangement]:
    """Yield the ways to arrange a figure's boards, the usual one first, for each of a few text sizes in turn.

    At each text size, it stops after the first arrangement that is too tall.
    """
    arrange = {"game": game_arrangements, "level": level_arrangements}.get(content.kind, tree_arrangements)
    theme = look.theme
    edge = COLOURED_EDGE if theme.background.coverage and not theme.transparent else BARE_EDGE
    for growth in GROWTHS:
        boards = CaptionedBoards(content, replace(look, type_scale=growth * look.type_scale))
        for items in arrange(boards):
            if content.shows("colours"):
                items.append(_colour_key(boards, enclose(item.bounds for item in items)))
            sizes = {each.size for each in leaves(items) if isinstance(each, Text) and each.role != "numeral"}
            box = enclose(item.bounds for item in items).shrunk(-max(edge, OVERHANG * max(sizes, default=0)))
            yield (arrangement := Arrangement(items, box, min(sizes, default=inf), growth))
            if arrangement.tallness > TALLEST:
                break


def _colour_key(boards: CaptionedBoards, under: Box) -> Group:
    """Draw the key to a figure's colours below the box `under`.

    It has a named sample board for each colour category in use, and a labelled bar if the colours show numbers.
    """
    look, colouring, size = boards.look, boards.content.board_set.colouring, boards.size
    width = max(under.width, NARROWEST_KEY * size)
    bar = [as_bar(look, ramp(colouring.scale, look.theme, look.words), width, size)] if colouring.scale else []
    chips = [
        colour_key.of_board(look, name, SAMPLE, look.theme.swatches[kind])
        for kind, name in class_names(colouring, look.words).items()
        if kind in boards.kinds
    ]
    names = colour_key.in_lines(look, colour_key.heading(look, colouring) + chips, width, size)
    return Group(tuple(stack([*bar, names._replace(gap=size)]).draw()), under.x, under.bottom + DROP * size, name="Key")


def figure_page(figure: FigureDesign, arrangement: Arrangement, theme: Theme) -> Page:
    """Return a page that holds just the arrangement, scaled to the figure's width."""
    box = arrangement.box
    width = figure.width.points if figure.width else box.width
    scale = width / box.width
    height = ceil(box.height * scale / UNITS["px"]) * UNITS["px"] if figure.in_pixels else box.height * scale
    if max(width, height) > LARGEST_SIDE + SLACK:
        template = "The figure would be over 200 in a side, which is the limit. Give `--width {most}in` or less."
        raise BadInput(Message(template, most=int(LARGEST_SIDE / max(width, height) * width / INCH)), "width")
    content = Transformed(tuple(arrangement.items), scaling(scale, -box.x * scale, -box.y * scale))
    return Page(width, height, (Group((content,), name="Picture"),), theme.background, transparent=theme.transparent)


def unreadable(arrangement: Arrangement, width: Length | None) -> list[str]:
    """Return a warning if the type is too small to read at this width, and otherwise an empty list."""
    if width is None or (size := arrangement.type_at(width.points)) >= READABLE_TYPE - SLACK:
        return []
    unit = next((unit for unit in ("px", "pt", "mm", "in") if width.name.endswith(unit)), "cm")
    type_unit = "px" if unit == "px" else "pt"
    return [
        Message(
            "At `--width {width}` the smallest type is {size:g} {type_unit}, which cannot be read. "
            "Give `--width {least}{unit}` or more, or `--hide text`.",
            width=width,
            size=floor(10 * size / UNITS[type_unit]) / 10,
            type_unit=type_unit,
            least=ceil(width.points * READABLE_TYPE / size / UNITS[unit]),
            unit=unit,
        )
    ]
