"""Setting brief notes, or a title alone. The text is set first, and the picture gets the rest of the paper."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, takewhile
from math import sqrt
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.palette import OUTCOMES, alike
from poster.design.theme import Theme
from poster.errors import BadInput, Message
from poster.fonts.font import Font
from poster.fonts.library import with_brief_faces
from poster.game.colourings import O_WINS, X_WINS
from poster.notes import colour_key
from poster.notes.brief import Brief
from poster.notes.credit_block import CreditBlock
from poster.notes.playing import instruction
from poster.typeset.flow import EMPTY, Block, heading, paragraph, row, stack
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item
from poster.typeset.text import NEW_LINE, Style, sizes_down

SLENDEREST = 1.5
"""Type is sized by the square root of the paper's area, or this many times its short side if that is less."""
COLUMN_WIDTH = 35
COLUMN_HEIGHT = 40
"""The width and height, in units, of the column beside a wide picture, including its clearance."""
MOST_WORDS = 0.5
"""The share of the paper's height that the text may take before it is set smaller."""
LEAST_SCALE = 0.035
"""Text that must shrink to less than this share of its size is refused."""
MOST_RAISE = 2
"""How far type is enlarged to make it printable."""
KEY_WIDTH = 29
"""The width that the key, the logo and the code may always take, in the key's ems."""
WIDEST_KEY = 0.58
"""The share of the width that they may take if the sentences leave it."""
UNWRAPPED_SIZE = 0.85
"""The share of its size down to which a sentence shrinks, to stay on one line."""
TALLEST_TITLE = 3.1
"""The most height that a title takes, in its own ems."""
SEAM_CLEARANCE = 0.016
"""The room kept clear on either side of a seam between the steps, as a share of the paper's width."""
NARROWEST_STEP = 0.2
"""The least width of a step, as a share of the width within the margins."""

# In units, which on upright paper are hundredths of the side of a square as large as it.
TITLE = 6.3
TITLE_BESIDE = 7.4
TITLE_OVER_STEPS = 4.8
DEDICATION = 2
SENTENCE = 1.42
KEY = 1.15
STEP = 1.13
FOOTNOTE = 1.05
SMALL_PRINT = 0.8
UNDER_TITLE = 1.4
GAP = 1.9
OVER_THE_CREDIT = 0.5
CLEARANCE = 4
"""The least between the text and the picture, and between the text and the key."""
STEPS_CLEARANCE = 1.6

TAILS = 0.5
"""How far letters and the key's chips reach below the last baseline, in the key's ems."""
# In ems of their own type.
TITLE_LEADING = 0.98
LEADING = 1.38


class Composed(NamedTuple):
    picture: Box
    items: list[Item]
    fits: bool


class Masthead:
    """Sets brief notes at one size: under the picture, above it, or beside it."""

    def __init__(self, brief: Brief, credit_block: CreditBlock, unit: float) -> None:
        self.brief, self.credit_block, self.unit = brief, credit_block, unit
        self.look, self.text = credit_block.look, credit_block.poster_text
        self.from_right = self.look.words.right_to_left

    def under(self, area: Box, usual: Box) -> Composed:
        """Lay out the notes under the picture: title, sentences and credit on one side, and the key on the other.

        Return the picture's box, which is no taller than `usual`, the drawn notes, and whether they fit in `area`.
        """
        key, width = self._key_beside(self._sentences(area.width), area.width)
        lines = self._stack(self._dedication(width), self._sentences(width), self._small_print(width))
        title = self._title(area.width, TITLE)
        if area.width > area.height and title.width + CLEARANCE * self.unit + lines.width <= width:
            foot = self._row(area.width, title, lines, key)
        elif key.height <= lines.height + lines.gap / 2:  # the title may run on over the key
            foot = self._stack(title, self._row(area.width, lines, key))
        else:
            foot = self._row(area.width, self._stack(self._title(width, TITLE), lines), key)
        room = min(usual.height, area.height - foot.height - CLEARANCE * self.unit)
        items = self._at(foot, area, area.bottom - foot.height)
        return Composed(area._replace(height=room), items, foot.height < MOST_WORDS * area.height)

    def above(self, area: Box) -> Composed:
        """Lay out the title, key, sentences and playing instructions above the picture, and the credit under it.

        Return the box left for the picture, the drawn notes, and whether they fit in `area`.
        """
        key, width = self._key_beside(self._title(area.width, TITLE_OVER_STEPS), area.width)
        first = self._row(area.width, self._stack(self._title(width, TITLE_OVER_STEPS), self._dedication(width)), key)
        head = self._stack(first, self._sentences(area.width), self._steps_across(area))
        credit = self._small_print(area.width / 2)
        foot = self._row(area.width, self._footnote(self._left_by(credit, area.width)), credit)
        top, bottom = head.height + STEPS_CLEARANCE * self.unit, foot.height + OVER_THE_CREDIT * self.unit
        picture = Box(area.x, area.y + top, area.width, area.height - top - bottom)
        items = [*self._at(head, area, area.y), *self._at(foot, area, area.bottom - foot.height)]
        return Composed(picture, items, top + bottom < MOST_WORDS * area.height)

    def beside(self, area: Box, usual: Box) -> Composed:
        """Lay out the notes in one column beside the picture, with the title at the top and the key at the bottom.

        The picture keeps the size of the box `usual`. Return its box, the drawn notes, and whether they fit in `area`.
        """
        gap, size = GAP * self.unit, self.size(STEP)
        width = max(area.width - usual.width - CLEARANCE * self.unit, (area.width - usual.width) / 2)
        steps = [instruction(self.look, each, width, size)._replace(gap=gap) for each in self.brief.steps]
        head = self._stack(self._title(width, TITLE_BESIDE), self._dedication(width), self._sentences(width), *steps)
        foot = self._stack(self._key(width, self.from_right), self._footnote(width), self._small_print(width))
        items = [*self._at(head, area, area.y), *self._at(foot, area, area.bottom - foot.height)]
        picture = usual._replace(x=area.x) if self.from_right else usual
        return Composed(picture, items, head.height + foot.height + gap <= area.height)

    def size(self, units: float) -> float:
        """Convert a font size from multiples of `self.unit` to points.

        It is raised to the smallest printable size if that is near.
        """
        return self.look.printable(units * self.unit, 1 / MOST_RAISE)

    def _stack(self, *blocks: Block) -> Block:
        return stack(blocks, from_right=self.from_right)

    def _row(self, width: float, *blocks: Block) -> Block:
        return row(blocks, 0, width, from_right=self.from_right)

    def _at(self, block: Block, area: Box, y: float) -> list[Item]:
        return block.at(area.x + self.look.left_edge(area.width, 0, block.width), y)

    def _left_by(self, block: Block, width: float) -> float:
        """Return how much of a width is left beside a block and its clearance."""
        return width - block.width - CLEARANCE * self.unit if block.height else width

    def _title(self, width: float, units: float) -> Block:
        style = Style(self.look.fonts.display, units * self.unit, self.look.theme.text)
        title = heading(style, self.text.title, width, TALLEST_TITLE * style.size, TITLE_LEADING, "title")
        return title._replace(draw=lambda: [Group(tuple(title.draw()), name="Title")])

    def _dedication(self, width: float) -> Block:
        block = self._paragraph(self.look.fonts.italic, DEDICATION, self.text.dedication, width)
        return block._replace(height=block.height and block.height + TAILS * self.size(KEY))

    def _sentences(self, width: float) -> Block:
        return self._paragraph(self.look.fonts.body, SENTENCE, self.text.subtitle, width)

    def _footnote(self, width: float) -> Block:
        return self._paragraph(self.look.fonts.body, FOOTNOTE, self.brief.footnote, width)._replace(gap=GAP * self.unit)

    def _paragraph(self, font: Font, units: float, text: str, width: float) -> Block:
        """Set text in a width, a little smaller if that keeps its lines from wrapping."""
        style = Style(font, self.size(units), self.look.theme.text)
        unwrapped = style.within(0.999 * width, *NEW_LINE.split(text))
        style = unwrapped if unwrapped.size >= self.look.smaller(style.size, UNWRAPPED_SIZE) else style
        return paragraph(style, text, width, LEADING * style.size)._replace(gap=UNDER_TITLE * self.unit)

    def _small_print(self, width: float) -> Block:
        style = Style(self.look.fonts.body, self.size(SMALL_PRINT), self.look.theme.quiet)
        return paragraph(style, self.text.credit, width, LEADING * style.size)._replace(gap=GAP * self.unit)

    def _key_beside(self, text: Block, width: float) -> tuple[Block, float]:
        """Lay out the key to go beside `text` within `width`. Return the key, and the width left for the text."""
        spare = self._left_by(text, width) - 0.2 * self.unit  # so that the text does not wrap
        key = self._key(min(max(spare, KEY_WIDTH * self.size(KEY)), WIDEST_KEY * width), not self.from_right)
        return key, self._left_by(key, width)

    def _key(self, widest: float, from_right: bool) -> Block:
        """Set the logo and the QR code over the key to the colours."""
        look, size = self.look, self.size(KEY)
        strip = colour_key.as_strip(look, self.brief.strip, widest, size) if self.brief.strip else EMPTY
        signs = self.credit_block.signs(widest, self.size(SMALL_PRINT), from_right=from_right)
        chips = (colour_key.in_lines(look, each, widest, size) for each in (self.brief.chips, self.brief.landmarks))
        return stack((part._replace(gap=GAP * self.unit) for part in (signs, strip, *chips)), from_right=from_right)

    def _steps_across(self, area: Box) -> Block:
        """Lay out the three playing instructions side by side, each in its own third of the page.

        If the poster is printed on three sheets across, no join then runs through an instruction.
        """
        paper = area.width + 2 * area.x
        gap = 2 * SEAM_CLEARANCE * paper
        outer = paper / 3 - area.x - gap / 2
        if outer < NARROWEST_STEP * area.width:  # the margins took the outer thirds
            outer = (area.width - 2 * gap) / 3
        steps = (
            self._row(width, instruction(self.look, step, width, self.size(STEP)))
            for step, width in zip(self.brief.steps, (outer, area.width - 2 * (outer + gap), outer), strict=True)
        )
        return row(steps, gap, from_right=self.from_right, from_top=True)._replace(gap=STEPS_CLEARANCE * self.unit)


def compose(masthead_at: Callable[[float], Masthead], look: Look, area: Box, usual: Box, overhang: float) -> Composed:
    """Lay out the brief notes as large as fits in `area`, the page inside its margins, and find the picture's box.

    `masthead_at` builds the notes from a base length, which all their sizes are multiples of. `usual` is the box that
    the picture would like. If that is narrower than the area, the notes stand beside it. Descenders may reach
    `overhang` into the bottom margin. Raise `BadInput` if the notes fit at no size.
    """
    column = area.width - usual.width
    in_column = min(column / COLUMN_WIDTH, area.height / COLUMN_HEIGHT)
    across = SLENDEREST * min(area.width, area.height)
    largest = (in_column or min(sqrt(area.area), across) / 100) * look.type_scale
    for unit in takewhile(lambda unit: unit > LEAST_SCALE * largest, sizes_down(largest, step=0.92)):
        masthead = masthead_at(unit)
        room = area._replace(height=area.height - max(0, TAILS * masthead.size(KEY) - overhang))
        if column:
            composed = masthead.beside(room, usual)
        else:
            composed = masthead.above(room) if masthead.brief.steps else masthead.under(room, usual)
        if composed.fits:
            return composed
    template = "The words leave no room for the picture. Give a larger `--paper`, or a smaller `--margin`."
    raise BadInput(Message(template))


TELLING_TINT = 0.55
"""About the strength of the tint on a card's foot."""


def for_brief_notes(look: Look, board_set: BoardSet, faces: str) -> Look:
    """Return the look adapted to a poster with brief notes, whose typefaces `faces` selects.

    X and O also get separate colours, if the boards are drawn on cards whose tint is enough to tell who wins.
    """
    theme = look.theme
    if board_set.cards_tell_the_verdict and look.painter(1).suits_cards and _tiles_tell_who_wins(theme):
        theme = theme.with_marks_in(theme.inks[X_WINS], theme.inks[O_WINS])
    return replace(look, theme=theme, fonts=with_brief_faces(look.fonts, faces))


def _tiles_tell_who_wins(theme: Theme) -> bool:
    """Return whether the tints for X's wins, O's wins and draws can be told apart by colour alone."""
    tints = [theme.wash(theme.swatches[outcome].ink, TELLING_TINT) for outcome in OUTCOMES]
    return not theme.is_dark and not any(alike(*pair) for pair in combinations(tints, 2))
