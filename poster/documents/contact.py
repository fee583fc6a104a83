"""A contact sheet: each variant as a thumbnail, a close-up and a caption."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from poster.fonts.library import Fonts
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import BLACK, Ink, Inset, Item, Page, Shape
from poster.typeset.text import Style, headline
from poster.typeset.units import Paper

# In points.
THUMBNAIL = 300
CLOSE_UP = 220
CAPTION = 34
GAP = 12
MARGIN = 36
CAPTION_SIZE = 12
NOTE_SIZE = 9
NOTE_HEIGHT = 12
EDGE_WIDTH = 0.5
MARKER_WIDTH = 0.8
CAPTION_LEADING = 1.25
EDGE = Ink(0, 0, 0, 35)
MARKER = Ink(0, 90, 100, 0)
QUIET = Ink(0, 0, 0, 72)

# Within these, each value of the last setting has a column of its own.
MOST_COLUMNS = 4
MOST_ROWS_A_COLUMN = 3


class Variant(NamedTuple):
    """One design on the contact sheet. `detail` is the part of its page that the close-up shows."""

    caption: str
    note: str
    page: Page
    detail: Box


def _arrange(sheets: Sequence[Page | Paper], run: int) -> tuple[int, float, float]:
    """Return how many columns of thumbnails the contact sheet has, and the width and height to allow for each.

    `run` is how many values the last varied setting takes. Each value gets a column, if that makes a compact grid.
    """
    by_value = 1 < run <= MOST_COLUMNS and len(sheets) <= MOST_ROWS_A_COLUMN * run * run
    columns = run if by_value else ceil(sqrt(len(sheets)))
    widest = max(THUMBNAIL * min(1, sheet.width / sheet.height) for sheet in sheets)
    tallest = max(CLOSE_UP, *(THUMBNAIL * min(1, sheet.height / sheet.width) for sheet in sheets))
    return columns, widest, tallest


def size(sheets: Sequence[Page | Paper], run: int) -> tuple[float, float]:
    """Return the width and height of the contact sheet, the page of thumbnails, for posters of these sizes.

    `run` is how many values the last varied setting takes, which may decide the number of columns.
    """
    columns, widest, tallest = _arrange(sheets, run)
    rows = ceil(len(sheets) / columns)
    return MARGIN + columns * (widest + GAP + CLOSE_UP + MARGIN), MARGIN + rows * (tallest + GAP + CAPTION + GAP)


def draw(variants: Sequence[Variant], fonts: Fonts, run: int) -> Page:
    """Draw a contact sheet: one page with a thumbnail, a close-up and a caption for each variant of the poster.

    `run` is how many values the last varied setting takes, which may decide the number of columns.
    """
    pages = [variant.page for variant in variants]
    columns, widest, tallest = _arrange(pages, run)
    width, height = widest + GAP + CLOSE_UP + MARGIN, tallest + GAP + CAPTION + GAP
    items: list[Item] = []
    for index, (caption, note, page, detail) in enumerate(variants):
        scale = THUMBNAIL / max(page.width, page.height)
        row, column = divmod(index, columns)
        x, y = MARGIN + column * width, MARGIN + row * height
        thumbnail = Box(x, y, page.width * scale, page.height * scale)
        close_up = Box(thumbnail.right + GAP, y, CLOSE_UP, tallest)
        zoom = min(detail.width / CLOSE_UP, page.width / CLOSE_UP, page.height / tallest)
        across, down = zoom * CLOSE_UP, zoom * tallest
        window = Box(
            max(0, min(detail.x, page.width - across)), max(0, min(detail.y, page.height - down)), across, down
        )
        marked = Box(x + scale * window.x, y + scale * window.y, scale * across, scale * down)
        items += [Inset(page, page.trim, thumbnail), Inset(page, window, close_up)]
        items.append(Shape(rectangle(thumbnail) + rectangle(close_up), stroke=EDGE, width=EDGE_WIDTH))
        items.append(Shape(rectangle(marked), stroke=MARKER, width=MARKER_WIDTH))
        room = Box(x, y + tallest + GAP, width - MARGIN, CAPTION - NOTE_HEIGHT)
        lines, used = headline(caption, Style(fonts.heading, CAPTION_SIZE, BLACK), room, CAPTION_LEADING)
        items += [*lines, Style(fonts.body, NOTE_SIZE, QUIET).line(note, x, room.y + used + NOTE_HEIGHT)]
    return Page(*size(pages, run), tuple(items))
