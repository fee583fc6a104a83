"""The title, the notes and the imprint: measured, and then set in the panel that was cut for them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from math import ceil, floor, log, sqrt
from typing import NamedTuple

from poster.components.diagram import LEADING, Diagram, Key
from poster.components.look import Look
from poster.layout.frame import Frame
from poster.notes.credit_block import CreditBlock
from poster.notes.panels import RULE_RISE, Panels
from poster.notes.sections import Content, PosterText
from poster.typeset import columns
from poster.typeset.flow import Block
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item
from poster.typeset.text import Style, headline

SHALLOW = 3.0
"""A panel that is more times as wide as it is tall has the title beside the notes, not above them."""
TITLE_SHARE = 0.3
"""The most of the panel that the title takes from the notes."""
LONE_TITLE_SHARE = 0.6
"""And from the imprint, when there are no notes."""
TITLE_ASPECT = 0.4
"""The height that a title needs, over its width,"""
STACKED_TITLE_ASPECT = 0.62
"""and what it is given above the notes."""
# In ems of the notes.
TITLE_WIDTH = 52
NARROWEST_TITLE = 18
SHALLOWEST_TITLE = 21
SHALLOWEST_LONE_TITLE = 10
TITLE_GAP = 4.0
LEAST_COLUMN = 24.5
LEAST_NARROW_COLUMN = 20
IMPRINT_SIZE = 0.88
WIDEST_IMPRINT = 56
NARROWEST_IMPRINT = 14
ROOM_FOR_RULES = 1.06 * RULE_RISE
# In ems of the frame.
LARGEST_SUBTITLE = 2.6
SMALLEST_SUBTITLE = 1.5
# In ems of their own type.
TITLE_LEADING = 0.96
SUBTITLE_LEADING = 1.22

# As shares of the panel's long side, and of its height.
WIDEST_TITLE_GAP = 0.03
TALLEST_TITLE_GAP = 0.06

# Of the height that the title and the subtitle share.
HEADLINE_SHARE = 0.72
TALLEST_SUBTITLE_GAP = 0.1

SUBTITLE_SHARE = 0.25
"""Of the title's size."""
ONE_LINE_WIDTH = 0.99
"""A subtitle stays on one line, within this share of its room,"""
ONE_LINE_SIZE = 0.7
"""if it keeps this share of its size."""

STEP = 1.03
"""From one size of type or depth of panel that is tried to the next."""


class PanelParts(NamedTuple):
    title: Box | None
    notes: Box | None
    credit_block: Box | None
    """Its own place, at whose foot it stands. Without one it is the last of the notes."""


class Footer:
    """Two are equal if they measure the same, whatever their inks and titles, so a redraw need not measure again."""

    def __init__(self, look: Look, wording: PosterText, credit_block: CreditBlock) -> None:
        self.look, self.wording, self.credit_block = look, wording, credit_block
        self.is_titled = bool(wording.title or wording.subtitle)
        texts = tuple((section.heading, *map(_told, section.contents)) for section in wording.sections)
        self._shape = texts, self.is_titled, credit_block.shape, look.fonts, look.words, look.smallest_type
        self._panels = cache(partial(_panels, look, wording, credit_block))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Footer) and self._shape == other._shape

    def __hash__(self) -> int:
        return hash(self._shape)

    @lru_cache(16)  # noqa: B019
    def area(self, size: float) -> float:
        return columns.area(self._panels(False, columns.EASIEST * size, size), LEADING) * size**2

    @lru_cache(32)  # noqa: B019
    def panel(self, room: Box, size: float, *, beside: bool, with_title: bool) -> tuple[float, float]:
        with_title = with_title and self.is_titled
        if not (with_title or self.wording.sections or self.credit_block):
            return 0, size
        length, most = (room.height, room.width) if beside else (room.width, room.height)
        lines = max(1, floor(self.area(size) / length / (LEADING * size)))
        while (depth := (ROOM_FOR_RULES + lines * LEADING) * size) < most:
            if self._fitted(Box(0, 0, depth, length) if beside else Box(0, 0, length, depth), size, with_title):
                return depth, size
            lines = max(lines + 1, floor(lines * STEP))
        return most, self.size_in(room, size, with_title=with_title)

    def draw(self, frame: Frame) -> list[Item]:
        panel, with_title = frame.panel, self.is_titled and not frame.header
        title = self._title(frame.header, frame.em)[0] if frame.header else []
        notes: list[Item] = []
        if panel.area:
            size = self.size_in(panel, frame.notes_size, with_title=with_title)
            parts = self._fitted(panel, size, with_title)
            assert parts
            if parts.credit_block and self.credit_block:
                width, block = self._imprint(parts.credit_block, size)
                x = parts.credit_block.x + self.look.left_edge(parts.credit_block.width, 0, width)
                notes.append(Group(tuple(block.draw()), x, parts.credit_block.bottom - block.height))
            box = parts.notes
            if parts.title:
                title, used = self._title(parts.title, frame.em)
                if box and box.y > parts.title.y:  # the notes take what a short title leaves
                    box = box.cut_top(used - parts.title.height)[1]
            if box:
                sections = tuple(tuple(each.contents) for each in self.wording.sections)
                credit_block = None if parts.credit_block else (self.credit_block.logo, self.wording.verified)
                content = self.look, sections, credit_block
                notes[:0] = self._notes(content, box, self._measures(panel, size), with_imprint=not parts.credit_block)
        return as_layers(title, notes)

    @lru_cache(16)  # noqa: B019
    def size_in(self, panel: Box, largest: float, *, with_title: bool) -> float:
        with_title = with_title and self.is_titled
        return next(size for size in self._sizes(panel, largest) if self._fitted(panel, size, with_title))

    def _sizes(self, panel: Box, largest: float) -> Iterator[float]:
        """From the largest that might fit, down steps of which the smallest printable size is one."""
        yield largest
        smallest = self.look.smallest_type
        most = largest * min(1, sqrt(panel.area / (self.area(largest) or 1)) * STEP**3)
        step = ceil(log(most / smallest, STEP))
        while True:
            step -= 1
            yield smallest * STEP**step

    @lru_cache(32)  # noqa: B019
    def _fitted(self, panel: Box, size: float, with_title: bool) -> PanelParts | None:
        """If the panel holds it all. To keep the notes printable, the title may stand beside them in a deeper one."""
        above = panel.width <= SHALLOW * panel.height
        either = above and panel.width > 2 * panel.height and size == self.look.smallest_type
        options = (self._parts(panel, size, with_title, each) for each in ((True, False) if either else (above,)))
        return next((parts for parts in options if self._holds(panel, parts, size)), None)

    def _holds(self, panel: Box, parts: PanelParts, size: float) -> bool:
        title, notes, credit_block = parts
        if title:
            is_above = title.width == panel.width and title != panel
            least = (SHALLOWEST_TITLE if notes else SHALLOWEST_LONE_TITLE) * size
            is_tall_enough = is_above or title.height >= min(least, TITLE_ASPECT * title.width)
            if title.width < NARROWEST_TITLE * size or not is_tall_enough:
                return False
        if credit_block and self.credit_block and not self._holds_imprint(credit_block, size):
            return False
        build = partial(self._panels, not credit_block)
        return not notes or columns.fits(build, _under_rules(notes, size), self._measures(panel, size))

    def _holds_imprint(self, box: Box, size: float) -> bool:
        return box.width >= NARROWEST_IMPRINT * size and self._imprint(box, size)[1].height <= box.height

    def _parts(self, panel: Box, size: float, with_title: bool, above: bool) -> PanelParts:
        has_notes = bool(self.wording.sections)
        gap = min(TITLE_GAP * size, WIDEST_TITLE_GAP * max(panel.width, panel.height))
        if not with_title:
            title, rest = None, panel
        elif not (has_notes or self.credit_block):
            title, rest = panel, panel
        elif above:
            share = TITLE_SHARE if has_notes else LONE_TITLE_SHARE
            height = min(share * panel.height, STACKED_TITLE_ASPECT * panel.width)
            title, rest = panel.cut_top(height, min(gap, TALLEST_TITLE_GAP * panel.height))
        elif not has_notes:
            title, rest = self._split(panel, LONE_TITLE_SHARE * panel.width, gap)
        else:
            width = max(TITLE_WIDTH * size, self.credit_block.least_width)
            corner, rest = self._split(panel, min(TITLE_SHARE * panel.width, width), gap)
            used = self._imprint(corner, size)[1].height + size if self.credit_block else 0
            return PanelParts(corner._replace(height=corner.height - used), rest, corner)
        return PanelParts(title, rest, None) if has_notes else PanelParts(title, None, rest)

    def _split(self, box: Box, width: float, gap: float) -> tuple[Box, Box]:
        """The part that is read first, and the rest."""
        if self.look.words.right_to_left:
            rest, first = box.cut_left(box.width - width - gap, gap)
            return first, rest
        return box.cut_left(width, gap)

    def _measures(self, panel: Box, size: float) -> columns.Measures:
        """Down the side, where a column more costs the picture most, they may be narrow, unless the type is small."""
        narrow = panel.height > panel.width and size * LEAST_NARROW_COLUMN >= self.look.smallest_type * LEAST_COLUMN
        return columns.Measures(size, LEADING, LEAST_NARROW_COLUMN if narrow else LEAST_COLUMN)

    @lru_cache(1)  # noqa: B019
    def _notes(self, content: object, box: Box, measures: columns.Measures, *, with_imprint: bool) -> list[Item]:
        """`content` is what two footers that measure the same may still differ in."""
        box, from_right = _under_rules(box, measures.size), self.look.words.right_to_left
        return columns.pour(partial(self._panels, with_imprint), box, measures, from_right=from_right)

    def _imprint(self, box: Box, size: float) -> tuple[float, Block]:
        """With its width."""
        width = min(box.width, max(WIDEST_IMPRINT * size, self.credit_block.least_width))
        return width, self.credit_block.block(width, self.look.smaller(size, IMPRINT_SIZE))

    def _title(self, box: Box, em: float) -> tuple[list[Item], float]:
        """With the height that it takes."""
        fonts, ink = self.look.fonts, self.look.theme.text
        text, subtitle = self.wording.title, self.wording.subtitle
        room = box._replace(height=HEADLINE_SHARE * box.height) if subtitle else box
        title, used = headline(text, Style(fonts.display, box.height, ink), room, TITLE_LEADING)
        size = title[0].size if title else box.height
        gap = min(max(SUBTITLE_SHARE * size, em), TALLEST_SUBTITLE_GAP * box.height) if title else 0
        _, rest = box.cut_top(used, gap)
        style = Style(fonts.body, min(max(SUBTITLE_SHARE * size, SMALLEST_SUBTITLE * em), LARGEST_SUBTITLE * em), ink)
        one_line = style.within(ONE_LINE_WIDTH * box.width, subtitle.replace("\n", " "))
        style = one_line if one_line.size > ONE_LINE_SIZE * style.size else style
        under, height = headline(subtitle, style, rest, SUBTITLE_LEADING)
        return [*(line._replace(role="title") for line in title), *under], rest.y - box.y + height if under else used


def as_layers(title: Sequence[Item], notes: Sequence[Item]) -> list[Item]:
    """Named groups, for a drawing program."""
    return [Group(tuple(items), name=name) for name, items in (("Title", title), ("Notes", notes)) if items]


def _under_rules(box: Box, size: float) -> Box:
    return box.cut_top(ROOM_FOR_RULES * size)[1]


def _told(content: Content) -> object:
    """What settles the room that it takes."""
    if isinstance(content, Key):
        return content.name, content.meaning, content.boards
    return content.description if isinstance(content, Diagram) else content


def _panels(
    look: Look, wording: PosterText, credit_block: CreditBlock, with_imprint: bool, width: float, size: float
) -> list[columns.Panel]:
    panels = Panels(look, width, size)
    built: list[columns.Panel] = [panels.panel(section) for section in wording.sections]
    if with_imprint and credit_block:
        block = credit_block.block(width, look.smaller(size, IMPRINT_SIZE), panels.leading)
        built.append([panels.block(block)])
    return built
