"""Dividing the paper: the notes are measured, and the picture takes what is left."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf, sqrt
from typing import NamedTuple

from poster.components.captions import BARE
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.assets import Assets
from poster.design.settings import Design
from poster.errors import Message
from poster.game.catalogue import Catalogue
from poster.layout.numbering import (
    FEWEST_CELLS,
    PART_SHARES,
    SMALL_EXCERPT_CELLS,
    WIDE,
    inner,
    overhang,
    room_beside_brief_notes,
)
from poster.notes.credit_block import CreditBlock
from poster.notes.footer import Footer
from poster.notes.sections import Notes, compose_text
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item
from poster.typeset.text import sizes_down

CELL_AREA = 60.5
"""The area, in square ems, that each cell adds to a sheet, including its share of the notes."""
SHEET_AREA = 1_700
"""The area, in square ems, that a sheet has however few its cells."""

USUAL_NOTES_SHARE = 0.17
"""Notes that would cover more than this share of the paper are set smaller, while they stay printable."""
WITH_THE_TITLE = 1.55
"""How many times as much paper the notes cover when the title is among them."""
MOST_WORDS = 0.6
"""The most of the paper that the panel ever takes."""
MOST_RAISE = 1.7
"""How far the notes are enlarged to make them printable. More would starve the boards."""
GROWTH_STEP = 0.05
"""A `type-scale` over 1 is reached in such steps."""
LARGER_BESIDE = 1.15
"""Notes that run down the side are this much larger than those along the foot."""

WIDEST_RULER = 0.04
"""The most room that a ruler takes, as a share of the paper's short side."""
# In ems.
RULER = 1.65
HEADER = 8
SIDE_GAP = 2.6
FOOT_GAP = 4.2
# Shares of the width or the height within the rulers.
TALLEST_HEADER = 0.16
HEADER_TO_WIDTH = 0.2
WIDEST_GAP = 0.04
TALLEST_GAP = 0.03

# With brief notes, in sides of the square that each board would have of the paper.
BRIEF_EM = 0.15
BRIEF_RULER = 0.38
LARGEST_CELL = 0.1
"""The most that this square may be, as a share of the paper's short side."""
ROOM_FOR_A_CIRCLE = 1.45
"""The width of a round picture's room, over its height. On wide paper, brief notes take the rest."""


class Frame(NamedTuple):
    """How the paper is divided between the picture and the notes, and the sizes of type that go with that."""

    picture: Box
    panel: Box
    """The box for the full notes. It holds the title too, unless there is a header."""
    header: Box | None
    em: float
    """The size of type that suits the sheet."""
    ruler: float = 0
    """The room left for rulers all round the picture."""
    notes_size: float = 0
    """The size of the notes' type. They are set smaller only if the panel cannot hold this size."""
    type_scale: float = 0
    """The scale of type to draw with, which is the design's or the largest that the sheet holds."""
    warning: str = ""
    words: tuple[Item, ...] | None = None
    """Brief notes, which are set before the picture is drawn."""
    form: str = ""
    """Which of its forms a layout made room for, if it has several."""
    on_wide_paper: bool = False
    """Whether the paper is wide, so that a picture may lie on its side."""
    picture_type: float = 0
    """The size of the picture's smallest type, or 0 if it has none."""

    def prints(self, look: Look) -> bool:
        """Return whether the picture's smallest type is large enough to print."""
        return not 0 < self.picture_type < look.smallest_type


Measure = Callable[[Notes], Footer]
"""A function that takes a layout's notes, at their longest, and returns them as a footer to measure."""

TypeSize = Callable[[Look, Frame], float]
"""A function that returns the size of a picture's smallest type in a frame, or 0 if it has no type."""


def is_small(catalogue: Catalogue) -> bool:
    """Return whether the poster has so few boards that its title goes at the top of the page."""
    return len(catalogue.entries) + len(catalogue.levels) <= SMALL_EXCERPT_CELLS


def printable(look: Look, usual: float, scale: float) -> float:
    """Return the font size `usual` times `scale`, raised to the smallest printable size if `usual` is near that."""
    return max(usual * scale, look.smallest_type if look.smallest_type <= MOST_RAISE * usual else 0)


def divide(
    design: Design,
    board_set: BoardSet,
    look: Look,
    footer: Footer,
    type_size: TypeSize,
    reshaped: Callable[[Frame], Frame] | None = None,
) -> Frame:
    """Divide the paper between the picture and the full notes, and choose their font sizes.

    The notes run along the bottom of an upright page and down the left of a wide one. `type_size` gives the picture's
    smallest font size for a trial division. A picture that cannot use all of its box passes `reshaped`, which returns a
    division with the spare space given to the notes, whose text then grows to fill it.
    """
    catalogue, small = board_set.catalogue, is_small(board_set.catalogue)
    paper = inner(design, small)
    beside = paper.width > WIDE * paper.height and any(map(design.shows, PART_SHARES))
    cells = max(len(catalogue.entries) + len(catalogue.levels), FEWEST_CELLS)
    em = sqrt(paper.area / (CELL_AREA * cells + SHEET_AREA))
    covered = footer.area(em) * (1 if small else WITH_THE_TITLE) / paper.area
    usual = em * min(LARGER_BESIDE if beside else 1, sqrt(USUAL_NOTES_SHARE / covered) if covered else inf)
    widest_ruler = WIDEST_RULER * min(paper.width, paper.height) if design.shows("rulers") else 0

    def at(scale: float, notes_scale: float, largest: float = inf) -> Frame:
        size = min(largest, printable(look, usual, notes_scale))
        ruler = min(RULER * max(em, printable(look, em, notes_scale)), widest_ruler)
        header, area = None, paper.shrunk(ruler)
        if small and footer.is_titled:
            depth = min(HEADER * em, TALLEST_HEADER * area.height, HEADER_TO_WIDTH * area.width)
            header, area = area.cut_top(depth, ruler + min(em, TALLEST_GAP * area.height))
        depth, size = footer.panel(most_room(area, beside=beside), size, beside=beside, with_title=not header)
        picture, panel = _parted(area, depth, ruler, em, beside=beside)
        divided = Frame(picture, panel, header, printable(look, em, scale), ruler, size)
        if reshaped and (divided := reshaped(divided)).panel.area:
            size = footer.size_in(divided.panel, size * sqrt(divided.panel.area / panel.area), with_title=not header)
            divided = divided._replace(notes_size=size)
        return divided._replace(picture_type=type_size(replace(look, type_scale=scale), divided))

    def with_printable_picture(scale: float, notes_scale: float) -> Frame:
        """Divide the paper, and shrink the notes if that makes the picture's type printable."""
        divided, size = at(scale, notes_scale), printable(look, usual, notes_scale)
        if notes_scale > 1 or divided.prints(look) or not at(scale, notes_scale, look.smallest_type).prints(look):
            return divided
        smaller = (at(scale, notes_scale, each) for each in sizes_down(size, look.smallest_type))
        return next(each for each in smaller if each.prints(look))

    return grown(look, with_printable_picture)


def _parted(area: Box, depth: float, ruler: float, em: float, *, beside: bool) -> tuple[Box, Box]:
    """Split an area into the picture's box and the notes' box, and return them in that order.

    The notes take a strip `depth` thick along the bottom, or down the left if `beside`. The gap between the boxes is
    `ruler`, the space for column letters and row numbers, plus a few times the font size `em`.
    """
    if not depth:
        return area, area._replace(width=0, height=0)
    if beside:
        panel, picture = area.cut_left(depth, ruler + min(SIDE_GAP * em, WIDEST_GAP * area.width))
        return picture, panel
    gap = ruler + min(FOOT_GAP * em, TALLEST_GAP * area.height)
    return area.cut_top(area.height - depth - gap, gap)


def most_room(area: Box, *, beside: bool) -> Box:
    """Return the largest box that the notes may take along the foot of an area, or `beside` the picture."""
    return area._replace(width=MOST_WORDS * area.width) if beside else area._replace(height=MOST_WORDS * area.height)


def grown(look: Look, frame_at: Callable[[float, float], Frame]) -> Frame:
    """Return the division of the paper whose text is enlarged as nearly as possible by the look's `type_scale`.

    `frame_at` divides the paper, given one scale for the picture's text and one for the notes'. Both grow in small
    steps. When a step would make any text smaller, the notes' scale stops growing, and the next time so does the
    picture's. The result carries a warning if either falls short.
    """
    asked = look.type_scale
    if asked <= 1:
        return frame_at(asked, asked)
    frame, scale, notes_scale = frame_at(1, 1), 1.0, 1.0
    picture_reached = notes_reached = scale
    while (step := min(round(scale + GROWTH_STEP, 2), asked)) > scale:
        for notes_step in (step, notes_scale) if notes_scale == scale else (notes_scale,):
            larger = frame_at(step, notes_step)
            if larger.picture_type >= frame.picture_type and larger.notes_size >= frame.notes_size:
                break
        else:
            break
        if larger.picture_type > frame.picture_type or not larger.picture_type:
            picture_reached = step
        if larger.notes_size > frame.notes_size or not larger.panel.area:
            notes_reached = step
        frame, scale, notes_scale = larger, step, notes_step
    return stopped(frame._replace(type_scale=scale), asked, picture_reached, notes_reached)


def stopped(frame: Frame, asked: float, picture: float, notes: float) -> Frame:
    """Return `frame`, with a warning added if the text could not be enlarged by the factor that the user `asked` for.

    `picture` and `notes` are the factors that were reached for the text of each.
    """
    reached = {"the picture's type": picture, "the notes": notes} if picture != notes else {"all type": picture}
    shortfall = 2 * GROWTH_STEP - 1e-6 if max(picture, notes) > 1 else 0  # if nothing grew, that is always said
    short = [f"to {scale:.3g} for {what}" for what, scale in reached.items() if scale + shortfall < asked]
    warning = Message(
        "`--type-scale {asked}` is more than this paper has room for: it is limited {where}. "
        "For larger type, choose a larger `--paper`.",
        asked=f"{asked:g}",
        where=", and ".join(short),
    )
    return frame._replace(warning=warning) if short else frame


def brief_frame(design: Design, board_set: BoardSet, look: Look, assets: Assets) -> Frame:
    """Divide the paper between the picture and the brief notes, or a title alone.

    The result includes the notes, already drawn.
    """
    area = inner(design, is_small(board_set.catalogue))
    picture, items = _set_brief_notes(design, board_set, look, assets, area) if design.shows("footer") else (area, [])
    cell = min(sqrt(area.area / len(board_set.catalogue.entries)), LARGEST_CELL * min(area.width, area.height))
    ruler = BRIEF_RULER * cell if "rulers" not in design.traits.lacks and design.shows("rulers") else 0
    # The rulers at the sides stand in the margins, where those have room, so that the boards line up with the words.
    inset = max(0, ruler - overhang(area)) if picture.width == area.width else ruler
    picture = Box(picture.x + inset, picture.y + ruler, picture.width - 2 * inset, picture.height - 2 * ruler)
    form = board_set.children if board_set.labels else BARE
    no_panel, is_wide = area._replace(width=0, height=0), area.width > WIDE * area.height
    words = (Group(tuple(items), name="Notes"),) if items else ()
    return Frame(picture, no_panel, None, BRIEF_EM * cell, ruler, words=words, form=form, on_wide_paper=is_wide)


def _set_brief_notes(
    design: Design, board_set: BoardSet, look: Look, assets: Assets, area: Box
) -> tuple[Box, list[Item]]:
    """Lay out the brief notes within `area`. Return the box that is left for the picture, and the drawn notes."""
    from poster.notes.brief import Brief, brief, landmark_chips
    from poster.notes.masthead import Masthead, compose

    if design.notes == "brief":
        notes, credit = brief(design.layout_name, board_set, look), look.words("brief.credit")
    else:
        notes, credit = Brief(landmarks=landmark_chips(board_set, look, own_only=True)), ""
    masthead: Callable[[CreditBlock, float], Masthead]
    title, masthead = "", partial(Masthead, notes)
    if design.layout == "tree":
        from poster.layout.tree_notes import CentredMasthead, for_the_tree

        notes = for_the_tree(notes, board_set, look) if design.notes == "brief" else notes
        title, masthead = look.words("tree.title"), partial(CentredMasthead, board_set, notes)
    text = compose_text(design, assets, Notes(notes.sentences, [], title))
    text = text._replace(credit=credit) if design.credit is None else text
    usual = room_beside_brief_notes(design, board_set.catalogue)
    usual = area if design.traits.fills_any_shape and usual.x > area.x else usual
    spare = usual.width - ROOM_FOR_A_CIRCLE * usual.height
    if design.traits.is_round and spare > 0 and usual.x > area.x:
        usual = usual.cut_left(spare)[1]
    at_size = partial(masthead, CreditBlock(design, look, text, assets.logo))
    picture, items, _ = compose(at_size, look, area, usual, overhang(area))
    return picture if items else area, items
