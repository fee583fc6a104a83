"""The notes as data: sections of text and diagrams, with the user's own words put in and the hidden parts left out."""

from collections.abc import Sequence
from typing import NamedTuple

from poster.components.diagram import Diagram, Key
from poster.design.assets import Assets
from poster.design.passages import Passage
from poster.design.settings import Design
from poster.game.proofs import QUESTIONS

Content = str | Passage | Key | Diagram


class Section(NamedTuple):
    part: str
    """The name by which the `hide` setting leaves this section out."""
    heading: str
    contents: Sequence[Content]


class Notes(NamedTuple):
    subtitle: str
    sections: list[Section]
    title: str = ""
    """A title to print in place of the usual one."""


class PosterText(NamedTuple):
    """All the text outside the picture. A field that is empty is not printed."""

    title: str
    subtitle: str
    sections: list[Section]
    verified: str
    credit: str
    link: str
    dedication: str = ""

    @property
    def address(self) -> str:
        """Return the link as it is printed, without https:// or a final slash."""
        return self.link.removeprefix("https://").removesuffix("/")


def compose_text(design: Design, assets: Assets, notes: Notes) -> PosterText:
    """Return a layout's notes with the user's own words put in and the hidden parts left out."""
    words = assets.words
    # The checks are still running, so a language file's {count} of them is left blank.
    verified = words("colophon.verified", count="", proofs=len(QUESTIONS)).replace("  ", " ")

    def chosen(key: str, own: str | None, ours: str) -> str:
        return ours if own is None or design.hides(key) else own

    return PosterText(
        chosen("title", design.own_title, notes.title or words("document.title")),
        chosen("subtitle", design.subtitle, notes.subtitle),
        [section for section in _with_essay(design, assets, notes.sections) if design.shows(section.part)],
        verified if design.shows("verified") and "verified" not in design.traits.lacks else "",
        chosen("credit", design.credit, words("colophon.credit")),
        chosen("link", design.link, ""),
        chosen("dedication", design.dedication, ""),
    )


def _with_essay(design: Design, assets: Assets, sections: list[Section]) -> list[Section]:
    """Return the sections with the user's own essay, if there is one, put first in place of the bundled essay."""
    if design.essay is None and not design.essay_file:
        return sections
    others = [section for section in sections if section.part != "essay"]
    return [Section("essay", "", assets.essay), *others] if assets.essay else others
