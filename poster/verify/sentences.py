"""Holding drawn words against the facts that they are to state, in any language."""

import re
import unicodedata
from collections.abc import Sequence

from poster.design.language import load_words
from poster.typeset.page import Text
from poster.words.bundled import BUNDLED
from poster.words.language import Words

SIDE = re.compile(r"(?<![A-Za-z])[XO](?![A-Za-zÀ-ÿ])")
NUMBER = re.compile(r"\d+")


def due_sentence(words: Words, key: str, **facts: object) -> str | None:
    """The sentence that states these facts; or None if it is a bundled one, and names other sides or lacks a number.

    So a slip in a translation fails a check, while a user's own sentence may say what it likes.
    """
    sentence = words(key, **facts)
    if words.tag not in BUNDLED or words.sentences[key] != load_words(words.tag).sentences[key]:
        return sentence
    stated = " ".join(map(str, facts.values()))
    same_sides = set(SIDE.findall(sentence)) == set(SIDE.findall(stated))
    return sentence if same_sides and set(NUMBER.findall(sentence)) >= set(NUMBER.findall(stated)) else None


def spells(texts: Sequence[Text], sentence: str | None) -> bool:
    """By its letters and digits, since lines break. Text from the right is not drawn in the order that it is read."""
    if sentence is None:
        return False
    drawn, meant = (
        [each for each in unicodedata.normalize("NFKD", string) if each.isalnum()]
        for string in ("".join(text.string for text in texts), sentence)
    )
    if any(span.rtl for text in texts for line in text.lines for span in line):
        return sorted(drawn) == sorted(meant)
    return drawn == meant
