"""The form in which an essay is held: headings, paragraphs and list items of emphasised text."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from poster.errors import BadInput
from poster.fonts.characters import is_blank
from poster.typeset.rich import Phrase

MOST_CHARACTERS = 10_000
MOST_PARAGRAPHS = 500
"""Each heading, item and line break counts as one. Every one of them takes a line, however short it is."""
TOO_LONG = f"it has more text than the {MOST_CHARACTERS:,} characters that a poster holds. Shorten it."
BULLET = "[•◦▪\uf076\uf0a7\uf0b7\uf0d8\uf0fc]"
"""Matches the bullets that word processors paste. Word's are private characters of its symbol fonts."""


class Passage(NamedTuple):
    kind: Literal["heading", "paragraph", "item"]
    phrases: tuple[Phrase, ...]
    level: int = 0
    """A heading's rank or an item's depth, from 1."""
    number: int | None = None
    """The item's number, if it is in a numbered list."""
    continues: bool = False
    """It is a further paragraph of an item, so it has no bullet or number of its own."""

    @property
    def text(self) -> str:
        return "".join(phrase.text for phrase in self.phrases)


def plain_essay(text: str) -> tuple[Passage, ...]:
    """Split plain text into passages: a blank line starts a paragraph, and a bullet starts a list item."""
    passages = []
    for index, part in enumerate(re.split(f"(?m)^{BULLET} (.*)", text)):
        for paragraph in part.split("\n\n"):
            phrases = (Phrase(paragraph.strip("\n").replace("\n", " ")),)
            passages.append(Passage("item", phrases, 1) if index % 2 else Passage("paragraph", phrases))
    return within_limits(passages)


def within_limits(passages: Iterable[Passage]) -> tuple[Passage, ...]:
    """Drop the blank passages, and raise `BadInput` if the rest are too long for a poster."""
    kept = tuple(passage for passage in passages if not is_blank(passage.text))
    if sum(len(passage.text) for passage in kept) > MOST_CHARACTERS:
        raise BadInput(TOO_LONG)
    if (count := sum(passage.text.count("\n") + 1 for passage in kept)) > MOST_PARAGRAPHS:
        raise BadInput(f"it has {count:,} paragraphs and line breaks; a poster holds {MOST_PARAGRAPHS}. Join some.")
    return kept
