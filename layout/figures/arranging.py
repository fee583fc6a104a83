"""Arranging a figure for its width."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from poster.components.look import Look
from poster.content.figure import FigureContent
from poster.layout.figures import game, level, tree
from poster.layout.figures.captioned import CaptionedBoards
from poster.layout.figures.key import colour_key
from poster.typeset.geometry import Box, enclose
from poster.typeset.page import Item, Text, leaves

COMFORTABLE_TYPE = 7.0
"""In points. A figure whose type would be smaller at its width is arranged another way."""
READABLE_TYPE = 6.0
"""In points, which is 8 px."""
GROWTHS = (1, 1.25, 1.5)
"""How much the type may grow beside the boards."""
PAGE = 1.6
"""The height, in widths, that still fits a page at the width of its text."""
TALLEST = 2.4
"""Likewise, for a figure that cannot otherwise be read."""
OVERHANG = 0.08
"""How far a letter such as J reaches outside its line, in ems."""

# The room round the content, in points before scaling. A ground that shows needs some.
BARE_EDGE = 1.0
COLOURED_EDGE = 18.0


class Arrangement(NamedTuple):
    """A figure at its natural size."""

    items: Sequence[Item]
    box: Box
    """What the page is cropped to."""
    smallest_type: float
    growth: float

    def type_at(self, width: float) -> float:
        return self.smallest_type * width / self.box.width

    @property
    def tallness(self) -> float:
        return self.box.height / self.box.width


def arranged(content: FigureContent, look: Look, width: float | None) -> Arrangement:
    """The usual one, if its type is comfortable. Otherwise being readable counts first, and being compact last."""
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
    """The usual one comes first. Each kind of figure gives its own in order of tallness."""
    kind = {"board": _alone, "game": game.arrangements, "level": level.arrangements, "tree": tree.arrangements}
    theme = look.theme
    edge = COLOURED_EDGE if theme.background.coverage and not theme.transparent else BARE_EDGE
    for growth in GROWTHS:
        boards = CaptionedBoards(content, replace(look, type_scale=growth * look.type_scale))
        for items in kind[content.kind](boards):
            if content.shows("colours"):
                items.append(colour_key(boards, enclose(item.bounds for item in items)))
            sizes = {each.size for each in leaves(items) if isinstance(each, Text) and each.role != "numeral"}
            box = enclose(item.bounds for item in items).shrunk(-max(edge, OVERHANG * max(sizes, default=0)))
            yield (arrangement := Arrangement(items, box, min(sizes, default=inf), growth))
            if arrangement.tallness > TALLEST:
                break


def _alone(boards: CaptionedBoards) -> Iterator[list[Item]]:
    yield boards.first(0, 0)
