"""Checks that a picture's type can be seen. The other checks read its letters, whatever their ink."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from poster.content.report import EXHAUSTIVE, Check
from poster.design.theme import Theme
from poster.typeset.colour import contrast
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed

LEAST_CONTRAST = 2
"""Well below what is good to read, which is the theme's concern. This finds an ink that was mistaken for another."""

Inked = tuple[Ink | None, Ink]
"""The ink of some type, or None if it is painted over; and its ground."""


def check_legible(items: Sequence[Item], theme: Theme) -> list[Check]:
    found = Counter(_type_in(items, theme.background, set()))
    wrong = sum(count for (ink, ground), count in found.items() if not (ink and _shows(ink, ground, theme)))
    return [Check("legible", EXHAUSTIVE, not wrong, {"read": found.total(), "wrong": wrong})] if found else []


def _type_in(items: Sequence[Item], paper: Ink, seen: set[Item]) -> list[Inked]:
    """Type stands on the topmost patch of its own group that holds it, or else on the paper."""
    found: list[Inked] = []
    patches: list[tuple[int, Shape]] = []
    texts: list[tuple[int, Text]] = []
    for index, item in enumerate(items):
        if isinstance(item, Text):
            texts.append((index, item))
        elif isinstance(item, Shape):
            if item.fill:
                patches.append((index, item))
        elif isinstance(item, (Group, Transformed)) and item not in seen:
            seen.add(item)
            found += _type_in(item.items, paper, seen)
    if texts:
        found += _on_patches(texts, patches[::-1], paper)
    return found


def _on_patches(texts: Iterable[tuple[int, Text]], patches: Sequence[tuple[int, Shape]], paper: Ink) -> Iterator[Inked]:
    for index, (x, y, size, lines, width, _, _) in texts:
        ground, covered = paper, False
        for order, patch in patches:
            left, top, across, down = patch.bounds
            if top < y - size / 3 < top + down and left < x and x + width < left + across:
                ground, covered = patch.fill or paper, order > index
                break
        for line in lines:
            for span in line:
                yield None if covered else span.ink, ground


def _shows(ink: Ink, ground: Ink, theme: Theme) -> bool:
    """It is no fault of the drawing if a designer's own colours are faint on their paper or tiles, or reversed."""
    if contrast(ink, ground) >= LEAST_CONTRAST or (ink, ground) == (theme.background, theme.text):
        return True
    tones = {swatch.tone for swatch in theme.swatches}
    grounds = {theme.background, *map(theme.tile, tones), *(theme.wash(tone, theme.shares.tile) for tone in tones)}
    return ink in (theme.text, theme.quiet, *theme.inks, *theme.chosen) and ground in grounds
