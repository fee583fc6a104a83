"""The poster's pages: its picture, with the words round it."""

from typing import TYPE_CHECKING

from poster.components.look import Look
from poster.design.assets import Assets
from poster.design.settings import Design
from poster.design.theme import Theme, faint_colours
from poster.errors import Message
from poster.layout.frame import Frame
from poster.layout.numbering import inner
from poster.layout.picture import Picture
from poster.notes.credit_block import CreditBlock, logos_in
from poster.notes.footer import Footer
from poster.notes.sections import PosterText
from poster.typeset.page import PAPER_WHITE, Page
from poster.typeset.preflight import Problem, preflight

if TYPE_CHECKING:
    from poster.logo.placing import Logo


def footer_of(design: Design, look: Look, poster_text: PosterText, logo: "Logo | None") -> Footer:
    """Return a design's full notes, ready to measure and draw. They are empty if the footer is hidden."""
    if not design.shows("footer"):
        poster_text = PosterText("", "", [], "", "", "")
    return Footer(CreditBlock(design, look, poster_text, logo))


def poster_pages(
    design: Design, look: Look, frame: Frame, picture: Picture, poster_text: PosterText, assets: Assets
) -> tuple[tuple[Page, ...], list[Problem]]:
    """Put the picture and the notes together as pages, and find what a print shop would object to."""
    footer = footer_of(design, look, poster_text, assets.logo)
    words = footer.draw(frame.panel, frame.notes_size, frame.header, frame.em) if frame.words is None else frame.words
    sheet, theme = design.sheet, look.theme
    pages = tuple(
        Page(sheet.width, sheet.height, (part, *words), theme.background, transparent=theme.transparent)
        for part in picture.pages
    )
    # The lines of a user's own artwork are theirs to judge.
    logos, margin = logos_in(words), inner(design).x
    found = [each for page in pages for each in preflight(page, assets.profile.ink_limit, logos, margin)]
    of_each_kind = {problem.kind: problem for problem in reversed(found)}  # several pages would repeat them
    return pages, [*reversed(of_each_kind.values()), *_on_bare_paper(theme), *footer.credit_block.problems(words)]


def _on_bare_paper(theme: Theme) -> list[Problem]:
    """Return a problem if the design has no background and its colours would hardly show on white paper."""
    # Given inks that show on white will do for the type too, and a pale spot ink is meant for dark stock.
    as_intended = theme.inks_alone and (theme.text.spot if theme.is_dark else theme.text in theme.chosen)
    if as_intended or not (theme.transparent and (faint := faint_colours(theme._replace(background=PAPER_WHITE)))):
        return []
    finding = f"With no background, the {'inks' if faint == ['inks'] else 'type'} would hardly show on white paper."
    remedy = (
        Message("Leave out `--background transparent`, or choose a light `--theme`.")
        if theme.is_dark
        else Message("Give darker `--inks`." if faint == ["inks"] else "Give a darker `--text-colour`.")
    )
    return [Problem("bare paper", finding, remedy)]
