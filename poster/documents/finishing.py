"""What the printing settings add to a page: bleed and crop marks for a shop, or tiles for a home printer."""

from dataclasses import replace
from typing import NamedTuple

from poster.design.settings import Design
from poster.design.theme import Theme
from poster.errors import BadInput, Message
from poster.fonts.library import Fonts
from poster.typeset import tiling
from poster.typeset.geometry import line
from poster.typeset.page import REGISTRATION, Page, Shape
from poster.typeset.units import MM, Paper, check_size
from poster.words.language import Words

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


USUAL_BLEED = 3 * MM


class Finishing(NamedTuple):
    bleed: float
    crop_marks: bool
    tiles: tiling.Tiling | None

    def untrimmed(self, sheet: Paper) -> Paper:
        beyond = 2 * slug(self.bleed, self.crop_marks)
        return sheet._replace(width=sheet.width + beyond, height=sheet.height + beyond)

    def pages(self, page: Page, fonts: Fonts, words: Words) -> list[Page]:
        if self.tiles:
            from poster.documents.tiles import tile_pages

            return tile_pages(page, self.tiles, fonts, words)
        return [for_trimming(page, self.bleed, self.crop_marks)]


def plan_finishing(design: Design, theme: Theme) -> Finishing:
    sheet = design.sheet
    if design.tile_paper:
        if design.press or design.crop_marks or (design.bleed and design.bleed.points):
            key = "sheets" if design.sheets else "tile"
            raise BadInput(
                Message(
                    "`--{key}` is for a home printer; `--press`, `--bleed` and `--crop-marks` are for a shop. "
                    "Choose one.",
                    key=key,
                )
            )
        return Finishing(0, False, tiling.plan(sheet, design.tile_paper, design.overlap.points, design.sheets))
    needs_bleed = design.press or (theme.background.coverage and not theme.transparent)
    bleed = design.bleed.points if design.bleed else USUAL_BLEED if needs_bleed else 0
    finishing = Finishing(bleed, design.has_crop_marks, None)
    page = finishing.untrimmed(sheet)
    check_size(page.width, page.height, f"{sheet} with its bleed and marks")
    return finishing
