"""A board with its coordinates: its own and its verdict on one line beneath it, and its relatives'."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from poster.components.captions import BARE, LIST, SQUARES, Captions, LabelledBoard
from poster.components.look import Look
from poster.design.theme import Swatch
from poster.fonts.font import Font
from poster.typeset.geometry import Box, Path, rounded
from poster.typeset.page import Hotspot, Ink, Item, Text
from poster.typeset.text import CENTRE, LEFT, Style, break_entries

# In ems of the caption's type.
FIRST_BASELINE = 1.08
LEADING = 1.12
TAIL = 0.2
VERDICT_GAP = 0.55
# The shares of a square's width past which a coordinate takes the narrower cut.
WIDEST_NAME = 0.56
WIDEST_BOLD_NAME = 0.97


class CellSize(NamedTuple):
    form: str
    side: float
    size: float
    """Of the type under the board."""
    square_size: float
    """Of the type in the squares."""
    measure: float
    """The most that a line under the board may take."""
    width: float = 0
    foot: float = 0
    turns: bool = False
    """These three are a card's. With `turns`, its foot says whose move it is."""

    @property
    def box(self) -> Box:
        """Of the card, or else of the board."""
        return Box(0, 0, self.width or self.side, self.side + self.foot)


def depth(lines: int, size: float) -> float:
    """How far some lines reach under a board."""
    return (FIRST_BASELINE + (lines - 1) * LEADING + TAIL) * size if lines else 0


def line_starts(entries: Sequence[str], font: Font, ems: float) -> list[int]:
    return break_entries([font.width(entry) for entry in entries], font.width(" "), ems)


class Cell:
    """Cells of one size, with the board's top left corner at the origin."""

    boldness = 1.0
    baseline = FIRST_BASELINE
    best_moves_are_bold = False

    def __init__(self, look: Look, sized: CellSize, captions: Captions) -> None:
        self.look, self.sized, self.captions = look, sized, captions
        self.painter = look.painter(sized.side, self.boldness, sized.width)
        fonts, theme = look.fonts, look.theme
        self.quiet = Style(fonts.narrow_label, sized.size, theme.quiet)
        self.strong = Style(fonts.strong_label, sized.size, theme.text)
        self.align = LEFT if sized.form == LIST and any(captions.values()) else CENTRE
        """Of the lines under the board. A list's are too ragged to centre."""
        self.first_baseline = sized.side + self.baseline * sized.size
        self._hint_inks = list(map(self._hint_ink, theme.swatches))
        inks = tuple(map(self.painter.label_inks, theme.swatches))
        for_best = fonts.strong_label if self.best_moves_are_bold else fonts.label
        self._in_squares = [
            (
                Style(fonts.label, sized.square_size, quiet),
                Style(fonts.strong_label if strong == quiet else for_best, sized.square_size, strong),
            )
            for strong, quiet in inks
        ]
        """By class, for any move and for a best one. That is always bold where no other ink sets it apart."""
        self._narrow = {ink: Style(fonts.narrow_label, sized.square_size, ink) for pair in inks for ink in pair}
        self._squares = [self.painter.cell(cell) for cell in range(9)]
        self._centre = self._squares[4].centre
        drop = fonts.label.face.cap_height * sized.square_size / 2
        self._anchors = [(x, y + drop) for x, y in (box.centre for box in self._squares)]
        stretch = self.painter.width - sized.side
        self._widest = {
            fonts.strong_label: (WIDEST_BOLD_NAME * sized.side + stretch) / 3,
            fonts.label: (WIDEST_NAME * sized.side + stretch) / 3,
        }
        self._told = Style(fonts.label, sized.size, theme.quiet)
        self._verdicts: dict[tuple[str, float], Text] = {}

    def draw(self, labelled: LabelledBoard) -> list[Item]:
        return [*self.board(labelled), *self.lettering(labelled)]

    def board(self, labelled: LabelledBoard) -> list[Item]:
        swatch = self.look.theme.swatches[labelled.kind]
        if self.sized.form != SQUARES:
            return self.painter.board(labelled.cells, swatch, labelled.best)
        items = self.painter.board(labelled.cells, swatch)
        for cell in labelled.best:
            items.append(self.painter.underline(cell, self._hint_inks[labelled.kind]))
        return items

    def lettering(self, labelled: LabelledBoard) -> list[Text]:
        form, styles, best = self.sized.form, self._in_squares[labelled.kind], labelled.best
        moves = labelled.moves.items() if form == SQUARES else ()
        texts = [self._move(cell, name, styles[cell in best]) for cell, name in moves]
        texts += self._heading(labelled)
        if entries := self.captions.get(labelled.name):
            texts += self._caption(entries)
        return texts

    def hotspot(self, labelled: LabelledBoard, box: Box) -> Hotspot:
        links = tuple([(self._squares[cell], name) for cell, name in labelled.moves.items()])
        return labelled.hotspot(self._centre, box, links)

    def start_frame(self, labelled: LabelledBoard, clearance: float) -> Path:
        """If its class has a frame, this lies over that."""
        if (frame := self.look.theme.swatches[labelled.kind].frame) != "none":
            return self.painter.frame(frame)
        return rounded(self.sized.box.shrunk(-clearance), max(0, self.painter.corner * self.sized.side + clearance))

    def _hint_ink(self, swatch: Swatch) -> Ink:
        return self.painter.hint_ink(swatch)

    def _move(self, cell: int, name: str, style: Style) -> Text:
        if style.font.width(name) * style.size > self._widest[style.font]:
            style = self._narrow[style.ink]
        x, y = self._anchors[cell]
        return style.line(name, x, y, CENTRE, "move")

    def _heading(self, labelled: LabelledBoard) -> list[Text]:
        name, verdict = "" if self.sized.form == BARE else labelled.name, labelled.verdict
        taken = self.strong.width(name) + (VERDICT_GAP * self.sized.size if name and verdict else 0)
        side, told = self.sized.side, self._told.width(verdict)
        x = self.align * (side - taken - told)
        texts = [self.strong.line(name, x, self.first_baseline, role="coordinate")] if name else []
        if verdict:
            texts.append(self._verdict(verdict, x + taken if self.align else max(taken, side - told)))
        return texts

    def _verdict(self, verdict: str, x: float) -> Text:
        if (verdict, x) not in self._verdicts:
            self._verdicts[verdict, x] = self._told.line(verdict, x, self.first_baseline, role="verdict")
        return self._verdicts[verdict, x]

    def _caption(self, entries: Sequence[str]) -> list[Text]:
        style, size, measure = self.quiet, self.sized.size, self.sized.measure
        lines = [" ".join(entries)]
        width = style.width(lines[0])
        if width > measure:
            starts = line_starts(entries, style.font, measure / size)
            lines = [" ".join(entries[start:end]) for start, end in pairwise([*starts, len(entries)])]
            width = max(map(style.width, lines))
        leading = LEADING * size
        y = self.first_baseline + leading
        if self.align == CENTRE:
            x = self.sized.side / 2
            return [style.line(line, x, y + row * leading, CENTRE, "label") for row, line in enumerate(lines)]
        return [Text(0, y, size, tuple([style.spans(line) for line in lines]), width, leading, "label")]
