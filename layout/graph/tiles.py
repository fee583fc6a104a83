"""Boards as small tiles that hold their colour from across a room: tinted in play, and solid at the end."""

from poster.components.board import Painter
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.theme import Swatch
from poster.game import rules
from poster.game.rules import Board
from poster.typeset.colour import contrast, mix
from poster.typeset.page import Item, Text
from poster.typeset.text import CENTRE, Style

BOLDNESS = 1.55
# Shares of a board's ink.
TINT = 0.35
TINT_ON_DARK = 0.39
BYSTANDERS = 0.42
GROUT_OF_AN_ENDING = 0.72
FRAMED_ENDING = 0.42
USUAL_CONTRAST = 4
"""An ink that stands out more than this from the paper gets a paler tint, so that all weigh the same."""
NAME_GAP = 0.26
"""In ems, on either side of a board's name."""


class Styles:
    """A `Restyle`: called with a board and its class's swatch, it gives the swatch to draw with."""

    def __init__(self, look: Look) -> None:
        self._background = look.theme.background
        self._tint = TINT_ON_DARK if look.theme.is_dark else TINT
        self._framed = any(swatch.frame != "none" for swatch in look.theme.swatches)
        self._made = {swatch: (self._in_play(swatch), self._ended(swatch)) for swatch in look.theme.swatches}
        self.solid = not (self._framed or look.theme.swatches[0].marks)
        """Whether a won board is all of its ink. That would hide a frame, or the players' own inks."""

    def __call__(self, board: Board, swatch: Swatch) -> Swatch:
        in_play, ended = self._made.get(swatch, (swatch, swatch))
        return ended if rules.result(board) else in_play

    def _in_play(self, swatch: Swatch) -> Swatch:
        ground = self._background
        if self._framed or swatch.marks:
            return swatch
        share = self._tint * min(1, (USUAL_CONTRAST / contrast(swatch.ink, ground)) ** 0.3)
        return swatch._replace(tile=mix(ground, swatch.ink, share), lattice=ground)

    def _ended(self, swatch: Swatch) -> Swatch:
        """The marks of the winning line are the clearest."""
        ground, ink = self._background, swatch.ink
        if swatch.marks:
            return swatch._replace(highlight=ink, lit=ground)
        if self._framed:
            return Swatch(ink, ground, ink, swatch.frame, tile=mix(ground, ink, FRAMED_ENDING), lit=ground)
        bystander, grout = mix(ground, ink, BYSTANDERS), mix(ground, ink, GROUT_OF_AN_ENDING)
        return Swatch(ink, grout, ink, tile=ink, lit=ground, marks=(bystander, bystander))


class Tiles:
    """All are drawn at one size, so that they share their marks. A layout enlarges those that have room."""

    def __init__(self, board_set: BoardSet, look: Look, side: float) -> None:
        self.side, self.styles, self.labelled = side, Styles(look), board_set.labelled(look.words)
        self._painter, self._swatches = Painter(side, BOLDNESS), look.theme.swatches

    def board(self, board: int) -> list[Item]:
        labelled = self.labelled[board]
        return self._painter.board(
            labelled.cells, self.styles(labelled.cells, self._swatches[labelled.kind]), labelled.best
        )

    def name(self, board: int, style: Style, *, above: bool = False) -> Text:
        gap = NAME_GAP * style.size
        baseline = -gap if above else self.side + gap + style.cap_height
        return style.line(self.labelled[board].name, self.side / 2, baseline, CENTRE, "coordinate")


def name_depth(style: Style) -> float:
    """The room that a name takes beside its board."""
    return style.cap_height + 2 * NAME_GAP * style.size
