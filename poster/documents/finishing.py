"""What the printing settings add to a page: bleed and crop marks for a shop, or tiles for a home printer."""

from dataclasses import replace

from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.typeset import tiling
from poster.typeset.geometry import line
from poster.typeset.page import REGISTRATION, Page, Shape
from poster.typeset.units import MM, check_size

PRESS_BLEED = 3 * MM
MARK_LENGTH = 5 * MM
MARK_WIDTH = 0.3


def for_trimming(page: Page, bleed: float, crop_marks: bool) -> Page:
    """Return the page with a bleed, and with crop marks if they are wanted."""
    if not crop_marks:
        return replace(page, bleed=bleed, slug=bleed)
    near = max(bleed, 2 * MM) + MM  # outside the bleed, so that a cut a little off never shows a mark
    far = near + MARK_LENGTH
    path = tuple(
        segment
        for x, out_x in ((0, -1), (page.width, 1))
        for y, out_y in ((0, -1), (page.height, 1))
        for segment in line((x + out_x * near, y), (x + out_x * far, y))
        + line((x, y + out_y * near), (x, y + out_y * far))
    )
    marks = Shape(path, stroke=REGISTRATION, width=MARK_WIDTH)
    return replace(page, items=(*page.items, marks), bleed=bleed, slug=far + MM)


def finished(page: Page, design: Design, format: str) -> Page:
    """Return the page with the design's bleed and crop marks. Only a PDF has marks, and an SVG has neither."""
    if format in ("svg", "html"):
        return page
    bleed = design.bleed.points if design.bleed else PRESS_BLEED if design.press else 0
    page = for_trimming(page, bleed, design.has_crop_marks and format == "pdf")
    check_size(page.media.width, page.media.height, f"{design.sheet} with its bleed and marks")
    return page


def plan_tiles(design: Design) -> tiling.Tiling | None:
    """Return how the PDF is split into sheets for a home printer, or None if it stays whole."""
    if not design.tile_paper:
        return None
    if design.press or design.crop_marks or (design.bleed and design.bleed.points):
        template = (
            "`--{key}` is for a home printer; `--press`, `--bleed` and `--crop-marks` are for a shop. Choose one."
        )
        raise BadInput(Message(template, key="sheets" if design.sheets else "tile"))
    return tiling.plan(design.sheet, design.tile_paper, design.overlap.points, design.sheets)
