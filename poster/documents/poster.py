"""The poster's pages: its picture, with the words round it."""

from typing import TYPE_CHECKING, NamedTuple

from poster.components.look import Look
from poster.content.wording import Wording
from poster.design.settings import Design
from poster.documents.footer import Footer
from poster.documents.imprint import Imprint
from poster.layout.frame import Frame
from poster.layout.picture import Picture
from poster.typeset.page import Group, Item, Page

if TYPE_CHECKING:
    from poster.design.logo import Logo


class Pages(NamedTuple):
    pages: tuple[Page, ...]
    warnings: list[str]
    artwork: list[Group]
    """The user's own, whose fine lines are theirs to judge."""


def poster_pages(
    design: Design, look: Look, frame: Frame, picture: Picture, wording: Wording, logo: "Logo | None"
) -> Pages:
    imprint = Imprint(look, wording, logo)
    words: list[Item] = Footer(look, wording, imprint, frame).draw() if frame.panel.area or frame.header else []
    sheet, theme = design.sheet, look.theme
    pages = tuple(
        Page(sheet.width, sheet.height, (part, *words), theme.background, transparent=theme.transparent)
        for part in picture.pages
    )
    return Pages(pages, imprint.warnings, imprint.artwork)
