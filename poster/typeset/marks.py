"""Bleed and crop marks."""

from dataclasses import replace

from poster.typeset.geometry import line
from poster.typeset.page import REGISTRATION, Page, Shape
from poster.typeset.units import MM

MARK_LENGTH = 5 * MM
MARK_WIDTH = 0.3


def _clearance(bleed: float) -> float:
    """Marks start outside the bleed, so that a cut a little off never shows them."""
    return max(bleed, 2 * MM) + MM


def slug(bleed: float, crop_marks: bool) -> float:
    return _clearance(bleed) + MARK_LENGTH + MM if crop_marks else bleed


def for_trimming(page: Page, bleed: float, crop_marks: bool) -> Page:
    items = page.items
    if crop_marks:
        near, far = _clearance(bleed), _clearance(bleed) + MARK_LENGTH
        path = tuple(
            segment
            for x, out_x in ((0, -1), (page.width, 1))
            for y, out_y in ((0, -1), (page.height, 1))
            for segment in line((x + out_x * near, y), (x + out_x * far, y))
            + line((x, y + out_y * near), (x, y + out_y * far))
        )
        items += (Shape(path, stroke=REGISTRATION, width=MARK_WIDTH),)
    return replace(page, items=items, bleed=bleed, slug=slug(bleed, crop_marks))
