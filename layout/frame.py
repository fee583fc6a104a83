"""Dividing the paper between the picture and the words."""

from dataclasses import replace
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from poster.content.board_set import BoardSet
from poster.design.layouts import LAYOUTS
from poster.design.settings import Design
from poster.game.catalogue import Catalogue
from poster.layout.margins import inner as inner
from poster.typeset.geometry import Box

if TYPE_CHECKING:
    from poster.components.look import Look

ALL_CELLS = 775

SMALL_EXCERPT_CELLS = 150
FEWEST_CELLS = 62
WIDE = 1.25
"""On paper that is more times as wide as it is tall, the words run down the left, unless
there is only the title."""

# Areas, in square ems of the footer's type.
CELL_AREA = 55
FOOTER_AREA = 6_100
SMALL_FOOTER_AREA = 1_900
AREA_OF_A_CHARACTER = 0.9
CHARACTERS_OF_OUR_PROSE = 600
# Shares of the footer.
PART_SHARES = {"essay": 0.08, "counts": 0.11, "key": 0.1, "endings": 0.06, "howto": 0.15, "odds": 0.12, "colours": 0.13}
AIR_SHARE = 0.035
"""Left clear above it."""
SIGNS_SHARE = 0.03
GAME_SHARE = 0.05
LEAST_SHARE_FOR_TALL_PANELS = 0.68
ROOMIER = 1.18
"""The footer is this much larger than the one that the columns are fitted to."""
WISHED_SHARE = 0.22
"""The most of the paper that `type-scale` alone wins for the words. With more, the cells' type would shrink."""

# How far the footer's type is enlarged before it would starve the boards; the most of the paper that words take.
MOST_RAISE = 1.5
MOST_WORDS = 0.55

TITLE_SHARE = 0.85
"""Of what the parts leave of the footer. The rest is the imprint's."""
UPRIGHT_ASPECT = 0.8
"""On wider paper than this, a footer is shallow and packs less tightly."""

# Shares of the paper's short side.
WIDEST_RULER = 0.04
# In ems.
RULER = 1.65
HEADER = 8
SIDE_GAP = 2.6
FOOT_GAP = 3.1
# Shares of the width or the height within the rulers.
TALLEST_HEADER = 0.16
HEADER_TO_WIDTH = 0.2
WIDEST_GAP = 0.04
TALLEST_GAP = 0.03


class Frame(NamedTuple):
    picture: Box
    panel: Box
    """For the words. It holds the title too, unless there is a header."""
    header: Box | None
    em: float
    """The size of type that the panel was measured for."""
    ruler: float = 0
    """The room left for rulers all round the picture."""


class Demand(NamedTuple):
    """How much there is to write. It is all that a layout knows of the words when it divides the paper."""

    share: float = 1
    """Of the usual notes, title and imprint. It is 0 when there is no footer."""
    essay: int = 0
    """The characters of a designer's own essay."""
    titled: bool = True
    allowance: float = 1
    """How many times their usual room the words get."""

    @classmethod
    def of(cls, design: Design, essay: int) -> "Demand":
        titled = design.title != "" or design.subtitle != ""
        share = shown_share(design)
        if not titled:
            share -= TITLE_SHARE * (1 - sum(PART_SHARES.values()))
            if share < min(PART_SHARES.values()) and design.credit == "" and not design.shows("verified"):
                share = 0
        if design.shows("howto") or design.shows("colours"):
            share = max(share, LEAST_SHARE_FOR_TALL_PANELS)
        share += SIGNS_SHARE * len([each for each in (design.logo, design.link) if each])
        share += GAME_SHARE if design.game and "game" not in LAYOUTS[design.layout].ignores else 0
        return cls(share if design.shows("footer") else 0, essay if design.shows("essay") else 0, titled)

    def area(self, usual: float) -> float:
        """In square ems."""
        return usual * self.share + AREA_OF_A_CHARACTER * max(0, self.essay - CHARACTERS_OF_OUR_PROSE)


def shown_share(design: Design) -> float:
    if not design.shows("footer"):
        return 0
    return 1 - sum(share for part, share in PART_SHARES.items() if not design.shows(part))


def enlargement(look: "Look", em: float) -> float:
    """How much larger than `em` the footer's type must be: as the design asks, and to be printable if that is near."""
    needed = look.smallest_type / em
    return min(MOST_RAISE, max(look.type_scale, needed if needed <= MOST_RAISE else 0))


def is_small(catalogue: Catalogue) -> bool:
    return len(catalogue.entries) + len(catalogue.levels) <= SMALL_EXCERPT_CELLS


def divide(design: Design, board_set: BoardSet, look: "Look", demand: Demand) -> Frame:
    """The panel runs along the foot of an upright sheet, and down the left of a wide one."""
    catalogue = board_set.catalogue
    cells, small = len(catalogue.entries) + len(catalogue.levels), is_small(catalogue)
    area = inner(design, small)
    wide = area.width > WIDE * area.height and any(map(design.shows, PART_SHARES))
    # An excerpt has fewer words, and its type is as large as the number of its cells allows.
    words = demand.area(SMALL_FOOTER_AREA if small else FOOTER_AREA * sqrt(cells / ALL_CELLS))
    if not (wide or small):
        words *= max(1, area.width / area.height / UPRIGHT_ASPECT)
    boards = CELL_AREA * max(cells, FEWEST_CELLS)
    em, share = sqrt(area.area / (words + boards)), words / (words + boards)
    growth = enlargement(look, em)
    if not small:
        share *= ROOMIER
    printable = share * enlargement(replace(look, type_scale=1), em) ** 2
    wished = min(share * growth**2, max(printable, WISHED_SHARE * (2 if small else 1)))
    share = min(max(MOST_WORDS, share), wished)
    share = min(share * demand.allowance, (1 + share) / 2)
    widest_ruler = WIDEST_RULER * min(area.width, area.height) if design.shows("rulers") else 0
    ruler = min(RULER * em * max(1, growth), widest_ruler)
    header, area = None, area.shrunk(ruler)
    if not share:
        return Frame(area, area._replace(width=0, height=0), None, em * growth, ruler)
    if small and demand.titled:
        depth = min(HEADER * em, TALLEST_HEADER * area.height, HEADER_TO_WIDTH * area.width)
        header, area = area.cut_top(depth, ruler + min(em, TALLEST_GAP * area.height))
    if wide:
        panel, picture = area.cut_left(area.width * share, ruler + min(SIDE_GAP * em, WIDEST_GAP * area.width))
    else:
        gap = ruler + min(FOOT_GAP * em, TALLEST_GAP * area.height)
        air = 0 if small else AIR_SHARE * area.height * share
        picture, panel = area.cut_top(area.height * (1 - share) - gap, gap + air)
    return Frame(picture, panel, header, em * growth, ruler)
