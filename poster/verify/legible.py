"""Checks that a picture's type can be seen. The other checks read its letters, whatever their ink."""

from collections import defaultdict
from collections.abc import Sequence

from poster.content.report import EXHAUSTIVE, Check
from poster.design.theme import Theme
from poster.typeset.colour import contrast
from poster.typeset.page import Group, Ink, Item, Shape, Text, Transformed

LEAST_CONTRAST = 2
"""Well below what is good to read, which is the theme's concern. This finds an ink that was mistaken for another."""

Patch = tuple[float, float, float, float, list[Ink]]
"""Its left, top, right and bottom, and the ink of each span that stands on its colour."""


def check_legible(items: Sequence[Item], theme: Theme) -> list[Check]:
    found = TypeByGround(theme.background)
    found.gather(items)
    read = sum(map(len, found.inks.values()))
    faint = [
        inks.count(ink) for ground, inks in found.inks.items() for ink in set(inks) if not _shows(ink, ground, theme)
    ]
    wrong = sum(faint) + found.covered
    return [Check("legible", EXHAUSTIVE, not wrong, {"read": read, "wrong": wrong})] if read else []


class TypeByGround:
    """Type stands on the topmost patch of its own group that holds it, or else on the paper."""

    def __init__(self, paper: Ink) -> None:
        self.inks: defaultdict[Ink, list[Ink]] = defaultdict(list)
        self.covered = 0
        """How many texts are painted over."""
        self._on_paper = self.inks[paper]
        self._patches: dict[Shape, Patch] = {}
        self._seen: set[Item] = set()

    def gather(self, items: Sequence[Item]) -> None:
        patches: list[Patch] = []
        texts: list[Text] = []
        on_paper = self._on_paper
        for item in items:
            if type(item) is Text:
                texts.append(item)
                inks = _under(item, patches, on_paper)
                for line in item.lines:
                    for span in line:
                        inks.append(span.ink)
            elif type(item) is Shape:
                if item.fill:
                    patches.insert(0, patch := self._patches.get(item) or self._new_patch(item, item.fill))
                    if texts:
                        self.covered += sum(_under(text, [patch], []) is patch[-1] for text in texts)
            elif item not in self._seen and isinstance(item, (Group, Transformed)):
                self._seen.add(item)
                self.gather(item.items)

    def _new_patch(self, shape: Shape, fill: Ink) -> Patch:
        box = shape.bounds
        return self._patches.setdefault(shape, (box.x, box.y, box.right, box.bottom, self.inks[fill]))


def _under(text: Text, patches: Sequence[Patch], otherwise: list[Ink]) -> list[Ink]:
    middle = text.y - text.size / 3
    for left, top, right, bottom, inks in patches:
        if top < middle < bottom and left < text.x and text.x + text.width < right:
            return inks
    return otherwise


def _shows(ink: Ink, ground: Ink, theme: Theme) -> bool:
    """It is no fault of the drawing if a designer's own colours are faint on their paper or tiles, or reversed."""
    if contrast(ink, ground) >= LEAST_CONTRAST or (ink, ground) == (theme.background, theme.text):
        return True
    tones = {swatch.tone for swatch in theme.swatches}
    grounds = {theme.background, *map(theme.tile, tones), *(theme.wash(tone, theme.shares.tile) for tone in tones)}
    return ink in (theme.text, theme.quiet, *theme.inks, *theme.chosen) and ground in grounds
