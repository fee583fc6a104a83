"""Boards as small tiles that hold their colour from across a room: tinted in play, and solid at the end."""

from dataclasses import replace

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.theme import Shares
from poster.typeset.page import Item, Text
from poster.typeset.text import CENTRE, Style

BOLDNESS = 1.55
TINT = 0.35
TINT_ON_DARK = 0.42
NAME_GAP = 0.26
"""In ems, on either side of a board's name."""


def for_small_boards(look: Look) -> Look:
    """Deeper tiles, parted by the paper, and solid at the end. Those would hide a frame, or the players' own inks."""
    theme = look.theme
    if any(swatch.frame != "none" or swatch.players for swatch in theme.swatches) or look.board_style != "tiles":
        return look
    shares = Shares(tile=TINT_ON_DARK if theme.is_dark else TINT, lattice=0, highlight=1, ending=1)
    return replace(look, theme=theme._replace(shares=shares))


class SmallBoards:
    """All are drawn at one size, so that they share their marks. A layout enlarges those that have room."""

    def __init__(self, board_set: BoardSet, look: Look, side: float) -> None:
        self.side, self.labelled = side, board_set.labelled(look.words)
        self.painter, self._swatches = look.painter(side, BOLDNESS), look.theme.swatches

    def board(self, board: int) -> list[Item]:
        labelled = self.labelled[board]
        return self.painter.board(labelled.cells, self._swatches[labelled.kind], labelled.best)

    def name(self, board: int, style: Style, *, above: bool = False) -> Text:
        gap = NAME_GAP * style.size
        baseline = -gap if above else self.side + gap + style.cap_height
        return style.line(self.labelled[board].name, self.side / 2, baseline, CENTRE, "coordinate")


def name_depth(style: Style) -> float:
    """The room that a name takes beside its board."""
    return style.cap_height + 2 * NAME_GAP * style.size
