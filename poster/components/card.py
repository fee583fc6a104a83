"""A board on a card, with its name on a strip at its foot. The name then plainly belongs to it."""

from collections.abc import Sequence

from poster.components.captions import Captions
from poster.components.cell import Cell, CellSize
from poster.components.fitting import WIDEST_BOARD_SHARE
from poster.components.labelled import LabelledBoard
from poster.components.look import Look
from poster.design.palette import TEXT_CONTRAST
from poster.design.theme import Swatch
from poster.typeset.colour import contrast
from poster.typeset.geometry import rounded
from poster.typeset.page import Ink, Item, Shape, Text
from poster.typeset.text import RIGHT

# In sides of the board that would stand there without a card.
WIDEST = 1.14
BOARD_HEIGHT = 0.94
# In ems of the name.
FOOT = 1.38
PADDING = 0.5
LEAST_GAP = 0.25
QUIET_SIZE = 0.86

FOOT_TINTS = (2.2, 1.6)
"""The foot takes so many times its tile's share of the ink: the first on which type reads well."""


def on_a_card(look: Look, sized: CellSize, boards: Sequence[LabelledBoard], room: float) -> CellSize:
    """Its squares grow wider. Where type would be too small to print, it says less, or else is left as it is."""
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
    """With its role."""
    return (labelled.turn, "turn") if turns and labelled.turn else (labelled.verdict, "verdict")


def cell_or_card(look: Look, sized: CellSize, captions: Captions) -> Cell:
    return (Card if sized.foot else Cell)(look, sized, captions)


class Card(Cell):
    boldness = 1.38
    baseline = 1.02
    best_moves_are_bold = True

    def __init__(self, look: Look, sized: CellSize, captions: Captions) -> None:
        super().__init__(look, sized, captions)
        self._told = self.quiet._replace(size=look.smaller(sized.size, QUIET_SIZE))
        self._feet = [self._foot(each) for each in look.theme.swatches]

    def board(self, labelled: LabelledBoard) -> list[Item]:
        return [self._feet[labelled.kind], *super().board(labelled)]

    def _hint_ink(self, swatch: Swatch) -> Ink:
        return self.look.theme.text

    def _heading(self, labelled: LabelledBoard) -> list[Text]:
        x, y = PADDING * self.sized.size, self.first_baseline
        told, role = _remark(labelled, self.sized.turns)
        name = self.strong.line(labelled.name, x, y, role="coordinate")
        return [name, self._told.line(told, self.sized.width - x, y, RIGHT, role)] if told else [name]

    def _foot(self, swatch: Swatch) -> Shape:
        """It reaches up behind the board's corners."""
        theme, radius = self.look.theme, self.painter.corner * self.sized.side
        tints = (theme.wash(swatch.tone, min(1, times * theme.shares.tile)) for times in FOOT_TINTS)
        tint = next((each for each in tints if contrast(theme.quiet, each) >= TEXT_CONTRAST), theme.tile(swatch.tone))
        return Shape(rounded(self.sized.box.cut_top(self.sized.side - 2 * radius)[1], radius), fill=tint)
