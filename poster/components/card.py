"""The parts of a wall to play on: a board on a card with its name at the foot, and the tab that marks the start."""

import re
from collections.abc import Sequence

from poster.components.captions import Captions, LabelledBoard
from poster.components.cell import WIDEST_BOARD_SHARE, Cell, CellSize
from poster.components.look import Look
from poster.design.theme import TEXT_CONTRAST, Swatch
from poster.fonts.font import Run, width_of
from poster.typeset.colour import contrast
from poster.typeset.geometry import Box, polygon, rounded
from poster.typeset.page import Ink, Item, Shape, Span, Text
from poster.typeset.preflight import SMALLEST_FRAGILE_TYPE
from poster.typeset.text import CENTRE, Style

# In sides of the board that would stand there without a card.
WIDEST = 1.14
BOARD_HEIGHT = 0.94
# In ems of the name.
FOOT = 1.38
PADDING = 0.5
LEAST_GAP = 0.25
QUIET_SIZE = 0.86

SIDE = re.compile("(?<![A-Za-z])([XO])(?![A-Za-z])")

FOOT_TINTS = (2.2, 1.6)
"""The strengths to try for a foot, as multiples of its tile's tint. The first that keeps type legible is used."""


def on_a_card(look: Look, sized: CellSize, boards: Sequence[LabelledBoard], room: float) -> CellSize:
    """Return the sizes for drawing a board as a card: wider, and with a strip along the bottom for its coordinate.

    `room` is the width available. If the strip's text would be too small to print, the label that says whose turn it is
    gets dropped. If that is not enough, or the board style has no cards, return `sized` unchanged.
    """
    if not look.painter(1).suits_cards:
        return sized
    width, fonts = min(WIDEST_BOARD_SHARE * room, WIDEST * sized.side), look.fonts
    # Marks have their sides' inks only where the card's own is enough to tell who wins.
    for turns in (True, False) if look.theme.swatches[0].players else (False,):
        ems = max(
            fonts.strong_label.width(each.name) + fonts.narrow_label.width(_remark(each, turns)[0]) for each in boards
        )
        size = min(sized.size, width / (ems + 2 * PADDING + LEAST_GAP))
        if not size < look.smallest_type <= sized.size:
            return sized._replace(side=BOARD_HEIGHT * sized.side, size=size, width=width, foot=FOOT * size, turns=turns)
    return sized


def _remark(labelled: LabelledBoard, turns: bool) -> tuple[str, str]:
    """Return the text to print opposite the coordinate under a board on a card, and its role, "turn" or "verdict".

    It says whose turn it is if `turns` is set and the board has such a label, and otherwise who wins.
    """
    return (labelled.turn, "turn") if turns and labelled.turn else (labelled.verdict, "verdict")


def cell_or_card(look: Look, sized: CellSize, captions: Captions) -> Cell:
    return (Card if sized.foot else Cell)(look, sized, captions)


class Card(Cell):
    """A cell that has its name and one remark on a tinted foot."""

    boldness = 1.38
    baseline = 1.02
    best_moves_are_bold = True

    def __init__(self, look: Look, sized: CellSize, captions: Captions) -> None:
        super().__init__(look, sized, captions)
        self._remark_style = self.quiet._replace(size=look.smaller(sized.size, QUIET_SIZE))
        self._feet = [self._foot(each) for each in look.theme.swatches]

    def draw(self, labelled: LabelledBoard) -> list[Item]:
        return [self._feet[labelled.kind], *super().draw(labelled)]

    def _hint_ink(self, swatch: Swatch) -> Ink:
        return self.look.theme.text

    def _heading(self, labelled: LabelledBoard) -> list[Text]:
        x, y = PADDING * self.sized.size, self.first_baseline
        text, role = _remark(labelled, self.sized.turns)
        name = self.strong.line(labelled.name, x, y, role="coordinate")
        if not text:
            return [name]
        remark = self._with_bold_side(self._remark_style.line(text, 0, y, role=role))
        return [name, remark._replace(x=self.sized.width - x - remark.width)]

    def _with_bold_side(self, text: Text) -> Text:
        """Return the text with each standalone X or O in the heading font.

        The label font's narrow O looks like a zero.
        """
        face, ink = self.look.fonts.heading.face, self.look.theme.text
        spans = [
            Span(face, part, ink) if part in ("X", "O") else span._replace(text=part)
            for span in text.lines[0]
            for part in filter(None, SIDE.split(span.text))
        ]
        width = width_of([Run(each.face, each.text, each.rtl) for each in spans]) * text.size
        return text._replace(lines=(tuple(spans),), width=width)

    def _foot(self, swatch: Swatch) -> Shape:
        """Draw the tinted strip that holds the coordinate under a board on a card.

        It reaches up behind the board's lower corners.
        """
        theme, radius = self.look.theme, self.painter.corner * self.sized.side
        tints = (theme.wash(swatch.tone, min(1, times * theme.shares.tile)) for times in FOOT_TINTS)
        tint = next((each for each in tints if contrast(theme.quiet, each) >= TEXT_CONTRAST), theme.tile(swatch.tone))
        return Shape(rounded(self.sized.box.cut_top(self.sized.side - 2 * radius)[1], radius), fill=tint)


HEIGHT = 0.76
"""The tab's height, as a share of its room."""
POINTER = 0.9
"""The pointer's depth, as a share of the room under the tab."""
POINTER_OVERLAP = 1 / 9
"""The share of its depth by which the pointer starts inside the tab, so that no seam shows."""
# In heights of the tab.
TYPE_SIZE = 0.7
TAB_PADDING = 0.35
CORNER = 0.2


def pointing_tab(look: Look, text: str, room: Box, tip: float) -> list[Item]:
    """Draw `text` on a solid tab that fills the top of the box `room`, with a pointer down at the x position `tip`.

    If the text is too small to print in the background colour on solid ink, it is drawn alone, with no tab.
    """
    ink, tab = look.theme.text, room._replace(height=HEIGHT * room.height)
    style = Style(look.fonts.heading, TYPE_SIZE * tab.height, ink).within(room.width - TAB_PADDING * tab.height, text)
    (middle, level), reach = tab.centre, POINTER * (room.height - tab.height)
    if style.size < SMALLEST_FRAGILE_TYPE:
        return [style.line(text, middle, tab.bottom, CENTRE, "start")]
    base = tab.bottom - POINTER_OVERLAP * reach
    return [
        Shape(rounded(tab, CORNER * tab.height), fill=ink),
        Shape(polygon((tip - reach, base), (tip, tab.bottom + reach), (tip + reach, base)), fill=ink),
        style._replace(ink=look.theme.background).line(text, middle, level + style.cap_height / 2, CENTRE, "start"),
    ]
