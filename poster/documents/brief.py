"""The frame of a sheet that has brief notes, or its title alone."""

from dataclasses import replace
from itertools import combinations
from math import sqrt

from poster.components.captions import BARE
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.brief import Brief, brief
from poster.content.notes import Notes
from poster.content.wording import wording
from poster.design.assets import Assets
from poster.design.palette import OUTCOMES, alike
from poster.design.settings import Design
from poster.design.theme import Theme
from poster.documents.footer import as_layers
from poster.documents.imprint import Imprint
from poster.documents.masthead import compose
from poster.game.colourings import O_WINS, X_WINS
from poster.layout.frame import Frame, is_small
from poster.layout.margins import inner, overhang
from poster.layout.numbering import WIDE, room_beside_brief_notes
from poster.typeset.geometry import Box
from poster.typeset.page import Item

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
    told = brief(design.layout_name, board_set, look) if is_brief else Brief()
    written = wording(design, assets, Notes(told.sentences, []), None)
    if design.credit is None:
        written = written._replace(credit=look.words("brief.credit") if is_brief else "")
    usual = room_beside_brief_notes(design, board_set.catalogue)
    spare = usual.width - ROOM_FOR_A_CIRCLE * usual.height
    if design.traits.is_round and spare > 0 and usual.x > area.x:
        usual = usual.cut_left(spare)[1]
    paper = Box(0, 0, design.sheet.width, design.sheet.height)
    picture, title, notes, _ = compose(look, told, Imprint(design, look, written, assets.logo), paper, area, usual)
    return picture, as_layers(title, notes)
