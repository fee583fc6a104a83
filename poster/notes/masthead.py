"""Setting brief notes, or a title alone. The words are set first, and the picture gets the rest of the paper."""

from dataclasses import replace
from itertools import combinations
from math import sqrt
from typing import NamedTuple

from poster.components.captions import BARE
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.assets import Assets
from poster.design.palette import OUTCOMES, alike
from poster.design.settings import Design
from poster.design.theme import Theme
from poster.errors import BadInput, Message
from poster.game.colourings import O_WINS, X_WINS
from poster.layout.frame import Frame, is_small
from poster.layout.numbering import WIDE, inner, overhang, room_beside_brief_notes
from poster.notes import colour_key
from poster.notes.brief import Brief, brief, landmark_chips
from poster.notes.credit_block import CreditBlock
from poster.notes.footer import as_layers
from poster.notes.playing import instruction
from poster.notes.sections import Notes, wording
from poster.typeset.flow import Block, stack
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item
from poster.typeset.text import NEW_LINE, Style, headline

SLENDEREST = 1.5
"""Type goes by the side of a square as large as the paper, up to so many times its short side."""
COLUMN_WIDTH = 35
COLUMN_HEIGHT = 40
"""Beside a wide picture, type goes by a column of so many units, with its clearance."""
MOST_WORDS = 0.5
"""Of the paper's height. Words that would take more are set smaller."""
SHRINK = 0.92
MOST_SHRINKINGS = 40
MOST_RAISE = 2
"""How far type is enlarged to make it printable."""
KEY_SHARE = 0.42
"""Of the width, for the key, the logo and the code."""
WIDEST_KEY = 0.58
"""Where the sentences leave it more."""
ONE_LINE_WIDTH = 0.99
"""A title stays on one line, within this share of its room,"""
ONE_LINE_SIZE = 0.8
"""if it keeps this share of its size."""
TALLEST_TITLE = 3.1
"""In its ems."""
SEAM_CLEARANCE = 0.016
"""On either side of a seam between the steps, as a share of the paper's width."""
NARROWEST_STEP = 0.2
"""As a share of the width within the margins."""
STEP_SHARE = 0.92
"""Of its third of that width, for steps that cannot keep to the seams."""

# In units, which on upright paper are hundredths of the side of a square as large as it.
TITLE = 6.3
TITLE_BESIDE = 7.4
TITLE_OVER_STEPS = 5.4
SENTENCE = 1.42
KEY = 1.15
STEP = 1.13
SMALL_PRINT = 0.8
UNDER_TITLE = 1.4
GAP = 1.9
BESIDE_THE_KEY = 2 * GAP
SLACK = 0.1 * GAP
"""So that the longest sentence does not wrap."""
OVER_THE_CREDIT = 0.5
KEY_RISE = 1
"""From the baseline of a title that is taller than the key."""
CLEARANCE = 4
"""The least between the words and the picture."""
STEPS_CLEARANCE = 1.1

START_FRAME = 0.2
"""How far the frame round the first step's board stands out from it, in the steps' ems."""
TAILS = 0.5
"""How far letters and the key's chips hang below the last baseline, in the key's ems."""
# In ems of their own type.
TITLE_LEADING = 0.98
LEADING = 1.38


class Composed(NamedTuple):
    picture: Box
    title: list[Item]
    notes: list[Item]
    fits: bool


class Masthead:
    def __init__(self, look: Look, told: Brief, credit_block: CreditBlock, unit: float) -> None:
        self.look, self.told, self.credit_block, self.wording, self.unit = (
            look,
            told,
            credit_block,
            credit_block.wording,
            unit,
        )

    def down_to_the_last_baseline(self, area: Box) -> Box:
        """The last line stands on the margin, if that has room for its tails."""
        return area._replace(height=area.height - max(0, TAILS * self._size(KEY) - overhang(area)))

    def under(self, area: Box, usual: Box) -> Composed:
        """The title, the sentences and the credit on one side, and the key on the other."""
        look, unit = self.look, self.unit
        sentences = Style(look.fonts.body, self._size(SENTENCE), look.theme.text)
        spare = (
            area.width
            - max(map(sentences.width, NEW_LINE.split(self.wording.subtitle)))
            - (BESIDE_THE_KEY + SLACK) * unit
        )
        width, corner = self._beside_the_key(area, min(max(spare, KEY_SHARE * area.width), WIDEST_KEY * area.width))
        lines = _stacked(self._sentences(width), self._small_print(width))
        if corner.height <= lines.height + lines.gap / 2:  # the title may run on over the key
            lines, width = _shifted(lines, look.left_edge(area.width, 0, width)), area.width
        words = _stacked(self._title(width, TITLE), lines)
        height = max(words.height, corner.height)
        title = _at(words, area.x + look.left_edge(area.width, 0, width), area.bottom - words.height)
        room = min(usual.height, area.height - height - CLEARANCE * unit) if height else area.height
        notes = _at(corner, area.x, area.bottom - corner.height)
        return Composed(area._replace(height=room), title, notes, height < MOST_WORDS * area.height)

    def above(self, area: Box, paper: Box) -> Composed:
        """The title beside the key, then the sentences and the steps. Only the credit is at the foot."""
        look, unit = self.look, self.unit
        width, corner = self._beside_the_key(area, KEY_SHARE * area.width + BESIDE_THE_KEY * unit)
        title, credit = self._title(width, TITLE_OVER_STEPS), self._small_print(area.width)
        rest = _stacked(_shifted(self._sentences(area.width), area.x), self._steps_across(area, paper))
        baseline = area.y + max(title.height, corner.height)
        top = baseline + rest.gap + rest.height + STEPS_CLEARANCE * unit
        picture = Box(area.x, top, area.width, area.bottom - top - credit.height - OVER_THE_CREDIT * unit)
        lead = _at(title, area.x + look.left_edge(area.width, 0, width), baseline - title.height)
        rise = KEY_RISE * unit if title.height > corner.height + KEY_RISE * unit else 0
        notes = _at(corner, area.x, baseline - corner.height - rise)
        notes += [*_at(rest, 0, baseline + rest.gap), *_at(credit, area.x, area.bottom - credit.height)]
        return Composed(picture, lead, notes, picture.height > (1 - MOST_WORDS) * area.height)

    def _beside_the_key(self, area: Box, widest: float) -> tuple[float, Block]:
        """The width that is left, and the key at the far end of the line."""
        across, corner = self._corner(widest, from_right=not self.look.words.right_to_left)
        left = area.width - (across + BESIDE_THE_KEY * self.unit if across else 0)
        return left, _shifted(corner, self.look.left_edge(area.width, area.width - across, across))

    def beside(self, area: Box, usual: Box) -> Composed:
        """One column, with the title at its head and the key at its foot."""
        look, unit = self.look, self.unit
        width = max(area.width - usual.width - CLEARANCE * unit, (area.width - usual.width) / 2)
        steps = [instruction(look, each, width, self._size(STEP))._replace(gap=GAP * unit) for each in self.told.steps]
        head = _stacked(self._title(width, TITLE_BESIDE), self._sentences(width), *steps)
        across, corner = self._corner(width, from_right=look.words.right_to_left)
        corner = _shifted(corner, look.left_edge(width, 0, across))
        foot = _stacked(corner, self._small_print(width))
        x = area.x + look.left_edge(area.width, 0, width)
        picture = usual._replace(x=area.x) if look.words.right_to_left else usual
        fits = head.height + foot.height + GAP * unit <= area.height
        return Composed(picture, _at(head, x, area.y), _at(foot, x, area.bottom - foot.height), fits)

    def _size(self, units: float) -> float:
        size, smallest = units * self.unit, self.look.smallest_type
        return smallest if smallest / MOST_RAISE < size < smallest else size

    def _title(self, width: float, units: float) -> Block:
        style = Style(self.look.fonts.display, units * self.unit, self.look.theme.text)
        one_line = style.within(ONE_LINE_WIDTH * width, *NEW_LINE.split(self.wording.title))
        style = one_line if one_line.size >= ONE_LINE_SIZE * style.size else style
        lines, height = headline(self.wording.title, style, Box(0, 0, width, TALLEST_TITLE * style.size), TITLE_LEADING)
        return Block(height, lambda: [line._replace(role="title") for line in lines])

    def _sentences(self, width: float) -> Block:
        style = Style(self.look.fonts.body, self._size(SENTENCE), self.look.theme.text)
        return _paragraph(style, self.wording.subtitle, width)._replace(gap=UNDER_TITLE * self.unit)

    def _small_print(self, width: float) -> Block:
        style = Style(self.look.fonts.body, self._size(SMALL_PRINT), self.look.theme.quiet)
        return _paragraph(style, self.wording.credit, width)._replace(gap=GAP * self.unit)

    def _corner(self, widest: float, *, from_right: bool) -> tuple[float, Block]:
        """The logo and the code, over the key; and their width."""
        look, told, size = self.look, self.told, self._size(KEY)
        parts = [self._signs(widest, from_right=from_right)]
        parts += [colour_key.as_strip(look, told.strip, widest, size)] if told.strip else []
        parts += [colour_key.in_lines(look, told.chips, widest, size)] if told.chips else []
        width = max(across for across, _ in parts)
        blocks = [_shifted(block, width - across if from_right else 0) for across, block in parts]
        return width, _stacked(*(block._replace(gap=GAP * self.unit) for block in blocks))

    def _signs(self, widest: float, *, from_right: bool) -> tuple[float, Block]:
        """Side by side, with the link's address under them."""
        size, gap = self._size(SMALL_PRINT), GAP * self.unit
        code = self.credit_block.code_at(widest / 2, size)
        signs = [*self.credit_block.logo_at(widest - sum(across + gap for across, _ in code), size), *code]
        style = Style(self.look.fonts.heading, size, self.look.theme.text)
        address = style.wrap(self.wording.address, widest)
        row, written = sum(across + gap for across, _ in signs) - gap, max(map(style.width, address), default=0)
        width, height = max(row, written, 0), max((block.height for _, block in signs), default=0)
        x, items = width - row if from_right else 0, list[Item]()
        for across, block in signs:
            items += _at(block, x, height - block.height)
            x += across + gap
        under = _shifted(_paragraph(style, "\n".join(address), written + 0.01), width - written if from_right else 0)
        return width, _stacked(Block(height, lambda: items), under._replace(gap=size))

    def _steps_across(self, area: Box, paper: Box) -> Block:
        """Each keeps to its third of the paper, so that three sheets across have no seam through one."""
        steps, count, clear = self.told.steps, len(self.told.steps), SEAM_CLEARANCE * paper.width
        inset = max(0, START_FRAME * self._size(STEP) - overhang(area))
        area = area._replace(x=area.x + inset, width=area.width - 2 * inset)
        seams = [paper.width * at / count for at in range(1, count)]
        columns = list(
            zip([area.x, *(x + clear for x in seams)], [*(x - clear for x in seams), area.right], strict=True)
        )
        if (
            min(end - start for start, end in columns) < NARROWEST_STEP * area.width
        ):  # the margins took the outer thirds
            pitch = area.width / count
            columns = [(area.x + at * pitch, area.x + (at + STEP_SHARE) * pitch) for at in range(count)]
        if self.look.words.right_to_left:
            columns.reverse()
        blocks = [
            _shifted(instruction(self.look, step, end - start, self._size(STEP)), start)
            for step, (start, end) in zip(steps, columns, strict=True)
        ]
        items = [item for block in blocks for item in block.draw()]
        return Block(max(block.height for block in blocks), lambda: items, GAP * self.unit)


def compose(look: Look, told: Brief, credit_block: CreditBlock, paper: Box, area: Box, usual: Box) -> Composed:
    """`area` is the paper within its margins, and `usual` the room that the boards' columns were chosen for."""
    is_wide = area.width > WIDE * area.height
    if is_wide:
        unit = min((area.width - usual.width) / COLUMN_WIDTH, area.height / COLUMN_HEIGHT) * look.type_scale
    else:
        unit = min(sqrt(area.area), SLENDEREST * area.width) / 100 * look.type_scale
    for _ in range(MOST_SHRINKINGS):
        masthead = Masthead(look, told, credit_block, unit)
        room = masthead.down_to_the_last_baseline(area)
        if is_wide:
            composed = masthead.beside(room, usual)
        else:
            composed = masthead.above(room, paper) if told.steps else masthead.under(room, usual)
        if composed.fits:
            return composed
        unit *= SHRINK
    template = "The words leave no room for the picture. Give a larger `--paper`, or a smaller `--margin`."
    raise BadInput(Message(template))


def _paragraph(style: Style, text: str, width: float) -> Block:
    """From the top of its capitals to its last baseline."""
    lines, leading = style.wrap(text, width), LEADING * style.size
    height = style.cap_height + (len(lines) - 1) * leading if lines else 0
    return Block(height, lambda: style.lines(lines, 0, style.cap_height, leading, width))


def _stacked(*blocks: Block) -> Block:
    present = [block for block in blocks if block.height]
    return stack(present) if present else Block(0, list)


def _shifted(block: Block, x: float) -> Block:
    return block._replace(draw=lambda: _at(block, x, 0))


def _at(block: Block, x: float, y: float) -> list[Item]:
    return [Group(tuple(block.draw()), x, y)] if block.height else []


# In sides of the square that each board would have of the paper.
EM = 0.15
RULER = 0.38

TELLING_TINT = 0.45
"""About that of a card's foot."""
ROOM_FOR_A_CIRCLE = 1.45
"""Width over height. On wide paper the words take the rest."""
LARGEST_CELL = 0.1
"""As a share of the paper's short side."""


def for_brief_notes(look: Look, board_set: BoardSet) -> Look:
    theme = look.theme
    if board_set.cards_tell_the_verdict and look.painter(1).suits_cards and _tiles_tell_who_wins(theme):
        theme = theme.with_marks_in(theme.inks[X_WINS], theme.inks[O_WINS])
    return replace(look, theme=theme, fonts=look.fonts.for_brief_notes)


def _tiles_tell_who_wins(theme: Theme) -> bool:
    """With no help from marks or words. On dark paper all tints are dull."""
    tints = [theme.wash(theme.swatches[outcome].ink, TELLING_TINT) for outcome in OUTCOMES]
    return not theme.is_dark and not any(alike(*pair) for pair in combinations(tints, 2))


def brief_frame(design: Design, board_set: BoardSet, look: Look, assets: Assets) -> Frame:
    area = inner(design, is_small(board_set.catalogue))
    picture, words = _with_words(design, board_set, look, assets, area) if design.shows("footer") else (area, [])
    cell = min(sqrt(area.area / len(board_set.catalogue.entries)), LARGEST_CELL * min(area.width, area.height))
    ruler = RULER * cell if "rulers" not in design.traits.lacks and design.shows("rulers") else 0
    # The rulers at the sides stand in the margins, where those have room, so that the boards line up with the words.
    inset = max(0, ruler - overhang(area)) if picture.width == area.width else ruler
    picture = Box(picture.x + inset, picture.y + ruler, picture.width - 2 * inset, picture.height - 2 * ruler)
    form = board_set.children if board_set.labels else BARE
    no_panel, is_wide = area._replace(width=0, height=0), area.width > WIDE * area.height
    return Frame(picture, no_panel, None, EM * cell, ruler, words=tuple(words), form=form, on_wide_paper=is_wide)


def _with_words(design: Design, board_set: BoardSet, look: Look, assets: Assets, area: Box) -> tuple[Box, list[Item]]:
    """The room that the words leave, and the words."""
    is_brief = design.notes == "brief"
    told = (
        brief(design.layout_name, board_set, look)
        if is_brief
        else Brief(chips=landmark_chips(board_set, look, own_only=True))
    )
    written = wording(design, assets, Notes(told.sentences, []))
    if design.credit is None:
        written = written._replace(credit=look.words("brief.credit") if is_brief else "")
    usual = room_beside_brief_notes(design, board_set.catalogue)
    spare = usual.width - ROOM_FOR_A_CIRCLE * usual.height
    if design.traits.is_round and spare > 0 and usual.x > area.x:
        usual = usual.cut_left(spare)[1]
    paper = Box(0, 0, design.sheet.width, design.sheet.height)
    picture, title, notes, _ = compose(look, told, CreditBlock(design, look, written, assets.logo), paper, area, usual)
    return picture, as_layers(title, notes)
