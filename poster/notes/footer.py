"""The title, the full notes and the credit block: measured, and then set in the panel that was cut for them."""

from collections.abc import Sequence
from functools import cache, partial
from math import floor, sqrt
from typing import NamedTuple

from poster.components.diagram import LEADING
from poster.notes.credit_block import CreditBlock
from poster.notes.panels import RULE_RISE, Panels
from poster.typeset import columns
from poster.typeset.flow import Block, heading, stack
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item, Text
from poster.typeset.text import SHRINK, Style, sizes_down

SHALLOW = 3.0
"""A panel that is more times as wide as it is tall has the title beside the notes, not above them."""
TITLE_SHARE = 0.3
"""The most of the panel that the title takes from the notes."""
TITLE_ASPECT = 0.4
"""The height that a title needs, over its width."""
STACKED_TITLE_ASPECT = 0.62
"""The height that a title is given above the notes, over its width."""
# In ems of the notes.
TITLE_WIDTH = 52
NARROWEST_TITLE = 18
SHALLOWEST_TITLE = 21
SHALLOWEST_LONE_TITLE = 8
TITLE_GAP = 4.0
LEAST_COLUMN = 24.5
LEAST_NARROW_COLUMN = 20
CREDIT_SIZE = 0.88
WIDEST_CREDIT = 56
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

# As shares of the height that the title shares with the lines under it.
HEADLINE_SHARES = 1, 0.72, 0.6
"""The title's share with neither, one and both of the subtitle and the dedication."""
TALLEST_SUBTITLE_GAP = 0.1

SUBTITLE_SHARE = 0.25
"""The subtitle's size, as a share of the title's."""


class PanelParts(NamedTuple):
    title: Box | None
    notes: Box | None
    credit: Block | None
    """The credit block, if it stands at the foot of the title's corner. Otherwise it is the last of the notes."""


class Footer:
    """The full notes of one poster. A layout asks how much room they need, and they are then drawn in it."""

    def __init__(self, credit_block: CreditBlock) -> None:
        self.look, self.text, self.credit_block = credit_block.look, credit_block.poster_text, credit_block
        self.is_titled = bool(self.text.title or self.text.subtitle or self.text.dedication)
        self._panels = cache(partial(_panels, credit_block))

    def area(self, size: float) -> float:
        """Return the area that the notes cover in this size of type, with no room to spare."""
        return columns.area(self._panels(False, columns.EASIEST * size, size), LEADING) * size**2

    def panel(self, room: Box, size: float, *, beside: bool, with_title: bool) -> tuple[float, float]:
        """Return the thickness of the thinnest strip of the box `room` that holds the notes, and their font size.

        The strip runs along the bottom, or down the side if `beside`, and holds the title too if `with_title`. The font
        is smaller than `size` only if the whole box is not enough. With nothing to print, the thickness is 0.
        """
        if not ((with_title and self.is_titled) or self.text.sections or self.credit_block):
            return 0, size
        length, most = (room.height, room.width) if beside else (room.width, room.height)
        lines = max(1, floor(self.area(size) / length / (LEADING * size)))
        while (depth := (ROOM_FOR_RULES + lines * LEADING) * size) < most:
            if self._fitted(Box(0, 0, depth, length) if beside else Box(0, 0, length, depth), size, with_title):
                return depth, size
            lines = max(lines + 1, floor(lines / SHRINK))
        return most, self.size_in(room, size, with_title=with_title)

    def size_in(self, panel: Box, largest: float, *, with_title: bool) -> float:
        """Return the largest font size, up to `largest`, at which the notes and the credit fit in the box `panel`.

        With `with_title`, the title must fit there too.
        """
        return self._largest(panel, largest, with_title)[0]

    def _largest(self, panel: Box, largest: float, with_title: bool) -> tuple[float, PanelParts]:
        if parts := self._fitted(panel, largest, with_title):
            return largest, parts
        most = largest * sqrt(panel.area / (self.area(largest) or 1)) / SHRINK**3  # no larger size could fit
        sizes = (each for each in sizes_down(largest, self.look.smallest_type) if each <= most and each < largest)
        return next((size, parts) for size in sizes if (parts := self._fitted(panel, size, with_title)))

    def draw(self, panel: Box, size: float, header: Box | None, em: float) -> list[Item]:
        """Draw the title and the notes in the box `panel`, and return a named group for each.

        The title goes in `header` instead if that is given. `size` is the largest font size for the notes, and `em` the
        poster's base font size, which sets the limits of the subtitle's.
        """
        title_box, notes = header, list[Item]()
        if panel.area:
            size, parts = self._largest(panel, size, not header)
            title_box, box, credit = header or parts.title, parts.notes, parts.credit
            if box and parts.title and not credit:  # the notes take what a short title leaves
                box = box.cut_top(self._title(parts.title, em).height - parts.title.height)[1]
            if box:
                build, measures = partial(self._panels, not credit), self._measures(panel, size)
                notes += columns.pour(build, box, measures, from_right=self.look.words.right_to_left)
            notes += self._at_start(credit, panel, panel.bottom - credit.height) if credit else []
        title = self._at_start(self._title(title_box, em), title_box, title_box.y) if title_box else []
        return [Group(tuple(items), name=name) for name, items in (("Title", title), ("Notes", notes)) if items]

    def _at_start(self, block: Block, box: Box, y: float) -> Sequence[Item]:
        return block.at(box.x + self.look.left_edge(box.width, 0, block.width), y)

    def _fitted(self, panel: Box, size: float, with_title: bool) -> PanelParts | None:
        """Divide a panel among the title, the notes and the credit, or return None if they do not fit at this size."""
        above = panel.width <= SHALLOW * panel.height
        either = above and panel.width > 2 * panel.height and size == self.look.smallest_type
        for each in (True, False) if either else (above,):
            parts = self._parts(panel, size, with_title and self.is_titled, each)
            build, measures = partial(self._panels, not (parts and parts.credit)), self._measures(panel, size)
            if parts and (not parts.notes or columns.fits(build, parts.notes, measures)):
                return parts
        return None

    def _parts(self, panel: Box, size: float, with_title: bool, above: bool) -> PanelParts | None:
        """Split the box `panel` among title, notes and credit, with the title `above` the notes or beside them.

        Return None if the title cannot fit. Whether the notes fit is not checked.
        """
        gap, rules = min(TITLE_GAP * size, WIDEST_TITLE_GAP * max(panel.width, panel.height)), ROOM_FOR_RULES * size
        corner, notes = panel, None
        if self.text.sections:
            if not with_title:
                return PanelParts(None, panel.cut_top(rules)[1], None)
            if above:
                height = min(TITLE_SHARE * panel.height, STACKED_TITLE_ASPECT * panel.width)
                return PanelParts(*panel.cut_top(height, min(gap, TALLEST_TITLE_GAP * panel.height) + rules), None)
            width = min(TITLE_SHARE * panel.width, max(TITLE_WIDTH * size, self.credit_block.least_width))
            corner, notes = (self._mirrored(box, panel) for box in panel.cut_left(width, gap))
        width = min(corner.width, max(WIDEST_CREDIT * size, self.credit_block.least_width))
        credit = self.credit_block.block(width, self.look.smaller(size, CREDIT_SIZE))
        title = corner._replace(height=corner.height - credit.height - (size if credit.height and with_title else 0))
        least = min((SHALLOWEST_TITLE if notes else SHALLOWEST_LONE_TITLE) * size, TITLE_ASPECT * corner.width)
        if corner.width < NARROWEST_TITLE * size or title.height < (least if with_title else 0):
            return None
        return PanelParts(title if with_title else None, notes and notes.cut_top(rules)[1], credit)

    def _mirrored(self, box: Box, panel: Box) -> Box:
        """Move a part of the panel to the other side, in a language that reads from the right."""
        return box._replace(x=panel.x + self.look.left_edge(panel.width, box.x - panel.x, box.width))

    def _measures(self, panel: Box, size: float) -> columns.Measures:
        """Return the size of type, the leading and the least column width, which is narrower in a side panel."""
        narrow = panel.height > panel.width and size * LEAST_NARROW_COLUMN >= self.look.smallest_type * LEAST_COLUMN
        return columns.Measures(size, LEADING, LEAST_NARROW_COLUMN if narrow else LEAST_COLUMN)

    def _title(self, box: Box, em: float) -> Block:
        """Set the title, the subtitle and the dedication as large as a box allows."""
        fonts, ink, text = self.look.fonts, self.look.theme.text, self.text
        lines = [each for each in ((fonts.body, text.subtitle), (fonts.italic, text.dedication)) if each[1]]
        room = HEADLINE_SHARES[len(lines)] * box.height
        block = heading(Style(fonts.display, box.height, ink), text.title, box.width, room, TITLE_LEADING, "title")
        wanted = SUBTITLE_SHARE * next((each.size for each in block.draw() if isinstance(each, Text)), box.height)
        size = min(max(wanted, SMALLEST_SUBTITLE * em), LARGEST_SUBTITLE * em)
        for at, (font, line) in enumerate(lines):
            gap = min(max(wanted, em), TALLEST_SUBTITLE_GAP / len(lines) * box.height) if block.height else 0
            room = (box.height - block.height) / (len(lines) - at) - gap
            under = heading(Style(font, size, ink), line, box.width, room, SUBTITLE_LEADING)
            block = stack([block, under._replace(gap=gap)], from_right=self.look.words.right_to_left)
        return block


def _panels(credit_block: CreditBlock, with_credit: bool, width: float, size: float) -> list[columns.Panel]:
    panels = Panels(credit_block.look, width, size)
    built: list[columns.Panel] = [panels.panel(section) for section in credit_block.poster_text.sections]
    if with_credit and credit_block:
        block = credit_block.block(width, credit_block.look.smaller(size, CREDIT_SIZE), panels.leading)
        built.append([panels.block(block)])
    return built
