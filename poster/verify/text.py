"""Checks that the text in a picture can be seen, and that it states the right facts, in any language."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from poster.content.report import Check
from poster.design.language import load_words
from poster.design.theme import Theme
from poster.typeset.colour import contrast
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed
from poster.words.language import BUNDLED, Words

LEAST_CONTRAST = 2
"""Well below what is good to read, which is the theme's concern. This finds an ink that was mistaken for another."""
SIDE = re.compile(r"(?<![A-Za-z])[XO](?![A-Za-zÀ-ÿ])")
NUMBER = re.compile(r"\d+")


def expected_sentence(words: Words, key: str, **facts: object) -> str | None:
    """Return the sentence that should be printed for a key of the language file, with `facts` filled in.

    Return None if a built-in translation names the wrong player or lacks a number, so that the slip fails a check. A
    user's own sentence may say what it likes.
    """
    sentence = words(key, **facts)
    if words.tag not in BUNDLED or words.sentences[key] != load_words(words.tag).sentences[key]:
        return sentence
    stated = " ".join(map(str, facts.values()))
    same_sides = set(SIDE.findall(sentence)) == set(SIDE.findall(stated))
    return sentence if same_sides and set(NUMBER.findall(sentence)) >= set(NUMBER.findall(stated)) else None


def spells(texts: Sequence[Text], sentence: str | None) -> bool:
    """Say whether some lines have exactly a sentence's letters and digits. Order is ignored in right-to-left text."""
    if sentence is None:
        return False
    drawn, meant = (
        [each for each in unicodedata.normalize("NFKD", string) if each.isalnum()]
        for string in ("".join(text.string for text in texts), sentence)
    )
    if any(span.rtl for text in texts for line in text.lines for span in line):
        return sorted(drawn) == sorted(meant)
    return drawn == meant


def check_legible(items: Sequence[Item], theme: Theme) -> list[Check]:
    """Check that all text stands out from the colour behind it, and that none is painted over."""
    inks_by_ground: defaultdict[Ink | None, list[Ink]] = defaultdict(list)
    _gather_inks(items, inks_by_ground[theme.background], inks_by_ground, set())
    found = [(ink, ground, inks.count(ink)) for ground, inks in inks_by_ground.items() for ink in set(inks)]
    wrong = sum(count for ink, ground, count in found if not (ground and _shows(ink, ground, theme)))
    return [Check.counting("legible", sum(count for *_, count in found), wrong)] if found else []


def _gather_inks(
    items: Sequence[Item], on_paper: list[Ink], by_ground: defaultdict[Ink | None, list[Ink]], seen: set[Item]
) -> None:
    """Add each piece of text's ink to `by_ground`, under the colour behind it, or under None if it is painted over.

    That colour is the topmost filled shape round it in its own group. With none, the ink is added to `on_paper`. Groups
    in `seen` are skipped.
    """
    kinds = set(map(type, items))
    if kinds == {Shape}:  # as in a row of marks
        return
    patches = [
        (at, item.bounds, by_ground[item.fill])
        for at, item in enumerate(items if Text in kinds else ())
        if type(item) is Shape and item.fill
    ]
    for at, item in enumerate(items):
        if type(item) is Text:
            start, baseline, size, lines, length, _, _ = item
            inks, middle = on_paper, baseline - size / 3
            for layer, (x, y, width, height), on_patch in patches:
                if y < middle < y + height and x < start and start + length < x + width:
                    inks = on_patch if layer < at else by_ground[None]
            for line in lines:
                for span in line:
                    inks.append(span.ink)
        elif type(item) is not Shape and item not in seen and isinstance(item, (Group, Transformed)):
            seen.add(item)
            _gather_inks(item.items, on_paper, by_ground, seen)


def _shows(ink: Ink, ground: Ink, theme: Theme) -> bool:
    """Say whether text in an ink can be read on the background colour `ground`.

    Faint pairs of the theme's own colours also pass, since they are the designer's choice and no fault of the drawing.
    """
    if contrast(ink, ground) >= LEAST_CONTRAST or (ink, ground) == (theme.background, theme.text):
        return True
    tones = {swatch.tone for swatch in theme.swatches}
    grounds = {theme.background, *map(theme.tile, tones), *(theme.wash(tone, theme.shares.tile) for tone in tones)}
    return ink in (theme.text, theme.quiet, *theme.inks, *theme.chosen) and ground in grounds
