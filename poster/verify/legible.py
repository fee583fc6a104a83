"""Checks that a picture's type can be seen. The other checks read its letters, whatever their ink."""

from collections import defaultdict
from collections.abc import Sequence

from poster.content.report import EXHAUSTIVE, Check
from poster.design.theme import Theme
from poster.typeset.colour import contrast
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed

LEAST_CONTRAST = 2
"""Well below what is good to read, which is the theme's concern. This finds an ink that was mistaken for another."""

TypeByGround = defaultdict[Ink, list[Ink | None]]
"""The ink of each span that stands on a ground, or None if it is painted over."""


def check_legible(items: Sequence[Item], theme: Theme) -> list[Check]:
    found: TypeByGround = defaultdict(list)
    _gather(items, theme.background, found, set())
    read = sum(map(len, found.values()))
    wrong = sum(
        inks.count(ink)
        for ground, inks in found.items()
        for ink in set(inks)
        if not (ink and _shows(ink, ground, theme))
    )
    return [Check("legible", EXHAUSTIVE, not wrong, {"read": read, "wrong": wrong})] if read else []


def _gather(items: Sequence[Item], paper: Ink, found: TypeByGround, seen: set[Item]) -> None:
    """Type stands on the topmost patch of its own group that holds it, or else on the paper."""
    on_paper, patches, texts = found[paper], [], []
    for index, item in enumerate(items):
        if isinstance(item, Text):
            texts.append((index, item))
        elif isinstance(item, Shape):
            if item.fill:
                patches.append((index, *item.bounds, found[item.fill]))
        elif item not in seen and isinstance(item, (Group, Transformed)):
            seen.add(item)
            _gather(item.items, paper, found, seen)
    patches.reverse()
    for index, text in texts:
        inks, covered, middle = on_paper, False, text.y - text.size / 3
        for order, left, top, across, down, on_patch in patches:
            if top < middle < top + down and left < text.x and text.x + text.width < left + across:
                inks, covered = on_patch, order > index
                break
        for line in text.lines:
            for span in line:
                inks.append(None if covered else span.ink)


def _shows(ink: Ink, ground: Ink, theme: Theme) -> bool:
    """It is no fault of the drawing if a designer's own colours are faint on their paper or tiles, or reversed."""
    if contrast(ink, ground) >= LEAST_CONTRAST or (ink, ground) == (theme.background, theme.text):
        return True
    tones = {swatch.tone for swatch in theme.swatches}
    grounds = {theme.background, *map(theme.tile, tones), *(theme.wash(tone, theme.shares.tile) for tone in tones)}
    return ink in (theme.text, theme.quiet, *theme.inks, *theme.chosen) and ground in grounds
