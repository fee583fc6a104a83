"""Setting the title, the notes and the imprint in the room that the frame leaves for them."""

from poster.components.figure import LEADING
from poster.components.look import Look
from poster.content.wording import Wording
from poster.documents.imprint import Imprint
from poster.documents.panels import RULE_RISE, Panels
from poster.layout.frame import Frame
from poster.typeset import columns
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item
from poster.typeset.text import Style, headline

SHALLOW = 3.0
"""A panel that is more times as wide as it is tall has the title beside the notes, not above them."""
TITLE_SHARE = 0.3
TITLE_ASPECT = 1.42
STACKED_TITLE_SHARE = 0.3
LONE_TITLE_SHARE = 0.6
IMPRINT_SHARE = 0.36
"""Of the title's column."""
# In ems of the frame's type.
LARGEST_TYPE = 1.35
LARGEST_SUBTITLE = 2.6
SMALLEST_SUBTITLE = 1.5
TITLE_GAP = 4.0
IMPRINT_SIZE = 0.88
WIDEST_IMPRINT = 62
TITLE_LEADING = 0.96
SUBTITLE_LEADING = 1.22
# In ems of their own type.
SHALLOWEST_NOTES = 8
NARROWEST_IMPRINT = 14
ROOM_FOR_RULES = 1.06 * RULE_RISE

# As shares of the panel's long side, and of its height.
WIDEST_TITLE_GAP = 0.03
TALLEST_TITLE_GAP = 0.06

# Of the height that the title and the subtitle share.
HEADLINE_SHARE = 0.72
TALLEST_SUBTITLE_GAP = 0.1

SUBTITLE_SHARE = 0.25
"""Of the title's size."""

# A subtitle stays on one line, within this share of its room, if it keeps this share of its size.
ONE_LINE_WIDTH = 0.99
ONE_LINE_SIZE = 0.7

SHRINK = 0.95


class Footer:
    def __init__(self, look: Look, wording: Wording, imprint: Imprint, frame: Frame) -> None:
        self.look, self.wording, self.imprint, self.frame, self.em = look, wording, imprint, frame, frame.em

    def draw(self) -> list[Item]:
        """As named groups, for a drawing program's layers."""
        title, notes = self._arranged()
        return [Group(tuple(items), name=name) for name, items in (("Title", title), ("Notes", notes)) if items]

    def _arranged(self) -> tuple[list[Item], list[Item]]:
        panel, header, wording = self.frame.panel, self.frame.header, self.wording
        gap = min(TITLE_GAP * self.em, WIDEST_TITLE_GAP * max(panel.width, panel.height))
        if header:
            return self._title(header)[0], self._notes(panel)
        if not (wording.title or wording.subtitle):
            return [], self._notes(panel)
        if panel.width <= SHALLOW * panel.height:
            share = STACKED_TITLE_SHARE if wording.sections else LONE_TITLE_SHARE
            title, used = self._title(panel._replace(height=share * panel.height))
            return title, self._notes(panel.cut_top(used, min(gap, TALLEST_TITLE_GAP * panel.height) if used else 0)[1])
        if not wording.sections:
            corner, rest = self._split(panel, LONE_TITLE_SHARE * panel.width if self.imprint else panel.width, gap)
            return self._title(corner)[0], self._notes(rest)
        corner, rest = self._split(panel, min(TITLE_SHARE * panel.width, TITLE_ASPECT * panel.height), gap)
        small, used = self._imprint(corner, IMPRINT_SHARE * corner.height)
        title, _ = self._title(corner._replace(height=corner.height - used))
        return title, [*self._notes(rest, with_imprint=False), *small]

    def _split(self, box: Box, width: float, gap: float) -> tuple[Box, Box]:
        """The part that is read first, and the rest."""
        if self.look.words.right_to_left:
            rest, first = box.cut_left(box.width - width - gap, gap)
            return first, rest
        return box.cut_left(width, gap)

    def _notes(self, box: Box, *, with_imprint: bool = True) -> list[Item]:
        look, imprint = self.look, self.imprint
        if not self.wording.sections:
            return self._imprint(box, box.height)[0] if with_imprint else []

        def build(width: float, size: float) -> list[columns.Panel]:
            panels = Panels(look, width, size)
            built: list[columns.Panel] = [panels.panel(section) for section in self.wording.sections]
            if with_imprint and imprint:
                built.append([panels.block(imprint.block(width, look.smaller(size, IMPRINT_SIZE), panels.leading))])
            return built

        largest = min(LARGEST_TYPE * self.em, box.width / columns.NARROWEST, box.height / SHALLOWEST_NOTES)
        _, box = box.cut_top(ROOM_FOR_RULES * largest)
        return columns.pour(build, box, LEADING, largest, look.smallest_type, from_right=look.words.right_to_left)

    def _imprint(self, box: Box, tallest: float) -> tuple[list[Item], float]:
        """At the foot of a box; and the height that it takes, with some room above."""
        if not self.imprint:
            return [], 0
        smallest = self.look.smallest_type
        size = min(self.look.printable(IMPRINT_SIZE * self.em), box.width / NARROWEST_IMPRINT)
        while (block := self.imprint.block(width := min(box.width, WIDEST_IMPRINT * size), size)).height > tallest:
            size = smallest if SHRINK * size < smallest < size else SHRINK * size
        x = box.right - width if self.look.words.right_to_left else box.x
        return [Group(tuple(block.draw()), x, box.bottom - block.height)], block.height + size

    def _title(self, box: Box) -> tuple[list[Item], float]:
        fonts, ink, em = self.look.fonts, self.look.theme.text, self.em
        text, subtitle = self.wording.title, self.wording.subtitle
        room = box._replace(height=HEADLINE_SHARE * box.height) if subtitle else box
        title, used = headline(text, Style(fonts.display, box.height, ink), room, TITLE_LEADING)
        size = title[0].size if title else box.height
        _, rest = box.cut_top(
            used, min(max(SUBTITLE_SHARE * size, em), TALLEST_SUBTITLE_GAP * box.height) if title else 0
        )
        style = Style(fonts.body, min(max(SUBTITLE_SHARE * size, SMALLEST_SUBTITLE * em), LARGEST_SUBTITLE * em), ink)
        one_line = style.within(ONE_LINE_WIDTH * box.width, subtitle.replace("\n", " "))
        under, height = headline(
            subtitle, one_line if one_line.size > ONE_LINE_SIZE * style.size else style, rest, SUBTITLE_LEADING
        )
        return [*(line._replace(role="title") for line in title), *under], rest.y - box.y + height if under else used
