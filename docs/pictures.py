"""Crops, labels and saves the manual's pictures."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps

from poster.jobs.render import PosterDrawing
from poster.typeset.geometry import Box
from poster.typeset.page import Text, hotspots

DOCS = Path(__file__).resolve().parent
FONTS = DOCS.parent / "fonts"
PDF_PIXELS = 4000
GAP = 12
CAPTION = 24
"""The height of the line under a picture, in pixels."""
QUALITY = 68
POINTER = "#d6331c"

Window = tuple[float, float, float, float]
"""Left, top, width and height, as shares of a picture."""


def shown(drawing: PosterDrawing) -> Image.Image:
    """Return a drawing as its PNG shows it."""
    return Image.open(BytesIO(drawing.to_bytes("png")))


def printed(file: str | bytes, page: int = 0) -> Image.Image:
    """Return a page of a PDF as a viewer shows it."""
    sheet = pypdfium2.PdfDocument(file)[page]
    return sheet.render(PDF_PIXELS / max(sheet.get_size())).to_pil()


def close(image: Image.Image, window: Window) -> Image.Image:
    (left, top, across, down), (width, height) = window, image.size
    return image.crop((left * width, top * height, (left + across) * width, (top + down) * height))


def cells(
    drawing: PosterDrawing, name: str, across: float, down: float, before: tuple[float, float] = (0, 0)
) -> Window:
    """Return the window on so many boards from the named one on, and on so many more to its left and above it."""
    page = drawing.poster.page
    box = next(spot.box.moved(x, y) for _, spot, x, y in hotspots(page.items) if spot.id == name)
    width, height, (left, above) = box.width / page.width, box.height / page.height, before
    x, y = box.x / page.width - left * width, box.y / page.height - above * height
    return x, y, (left + across) * width, (above + down) * height


def own_landmark(drawing: PosterDrawing) -> Window:
    """Return a square window round the user's landmark, which is drawn before the bundled ones."""
    page, box = drawing.poster.page, drawing.poster.view.picture.landmarks[0].bounds
    (x, y), side = box.centre, 1.3 * max(box.width, box.height)
    return (x - side / 2) / page.width, (y - side / 2) / page.height, side / page.width, side / page.height


def _font(size: int, weight: str = "Medium") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / f"Inter-{weight}.ttf", size)


def row(height: int, images: Sequence[Image.Image], captions: Sequence[str] = ()) -> Image.Image:
    """Return the images side by side at one height, each over its caption."""
    fitted = [ImageOps.contain(each.convert("RGB"), (9999, height), Image.Resampling.LANCZOS) for each in images]
    framed = [ImageOps.expand(each, 1, "#bbb") for each in fitted]
    size = sum(each.width + GAP for each in framed) - GAP, framed[0].height + CAPTION * bool(captions)
    joined, left = Image.new("RGB", size, "white"), 0
    for index, image in enumerate(framed):
        joined.paste(image, (left, 0))
        if captions:
            ImageDraw.Draw(joined).text((left + image.width / 2, height + 6), captions[index], "#222", _font(14), "ma")
        left += image.width + GAP
    return joined


def write(name: str, *rows: Image.Image) -> None:
    """Save rows, one under another, as a picture of the manual."""
    picture = Image.new("RGB", (max(each.width for each in rows), sum(each.height for each in rows)), "white")
    for index, each in enumerate(rows):
        picture.paste(each, (0, sum(above.height for above in rows[:index])))
    picture.save(DOCS / "images" / f"{name}.webp", quality=QUALITY, method=6)


def save(name: str, height: int, *images: Image.Image) -> None:
    write(name, row(height, images))


def with_cut_line(image: Image.Image, inset: float) -> Image.Image:
    """Return a picture with a dashed line round it, `inset` pixels from its edges."""
    image, dash = image.convert("RGB"), image.width // 60
    pen, (right, bottom) = ImageDraw.Draw(image), (side - inset for side in image.size)
    for at in range(int(inset), image.height, 2 * dash):
        for x, y in ((inset, inset), (right, bottom)):
            pen.line((min(at, right), y, min(at + dash, right), y), "white", dash // 8)
            pen.line((x, min(at, bottom), x, min(at + dash, bottom)), "white", dash // 8)
    return image


def annotated(drawing: PosterDrawing) -> Image.Image:
    """Return the first boards of the default poster, with a label that points at each part of them."""
    page, window = drawing.poster.page, cells(drawing, "B1", 7, 1, before=(1.5, 0.3))
    part = ImageOps.contain(close(shown(drawing), window), (1300, 9999), Image.Resampling.LANCZOS)
    room, scale = 100, part.width / (window[2] * page.width)
    picture = ImageOps.expand(part.convert("RGB"), (0, room), "white")
    pen = ImageDraw.Draw(picture)
    boards = {spot.id: (group, spot, x, y) for group, spot, x, y in hotspots(page.items)}

    def words(board: str, string: str) -> Box:
        group, _, x, y = boards[board]
        return next(each.bounds.moved(x, y) for each in group.items if type(each) is Text and each.string == string)

    def squares(board: str, columns_left: int = 0) -> Box:
        _, spot, x, y = boards[board]
        side = 3 * spot.links[0][0].width
        return Box(x - columns_left * spot.box.width, y, side, side)

    # Each label has the middle of its text as a share of the picture's width, and stands above or below the boards.
    for box, name, meaning, across, is_above in (
        (squares("D1", 1), "Level", "Level 1 starts here", 0.2, True),
        (words("D1", "H1"), "Child", "A move here leads to H1", 0.43, True),
        (squares("F1"), "Board", "X has taken the centre", 0.66, True),
        (words("H1", "V1"), "Best move", "It is underlined", 0.83, True),
        (words("D1", "D1"), "Coordinate", "Column D, row 1", 0.4, False),
        (words("F1", "↑ B1"), "Parent", "The board one move earlier", 0.64, False),
        (words("H1", "X in 5"), "Verdict", "X can force a win in 5 moves", 0.88, False),
    ):
        x, y, width, height = box.shrunk(-1.2).moved(-window[0] * page.width, -window[1] * page.height)
        left, top, right, bottom = x * scale, room + y * scale, (x + width) * scale, room + (y + height) * scale
        pen.rounded_rectangle((left, top, right, bottom), 6, outline=POINTER, width=3)
        middle, line = across * picture.width, 8 if is_above else picture.height - 62
        start = (right, (top + bottom) / 2) if name == "Verdict" else ((left + right) / 2, top if is_above else bottom)
        corner = [(start[0] + 14, start[1]), (start[0] + 14, room + part.height)] if name == "Verdict" else []
        pen.line([start, *corner, (middle, line + 58 if is_above else line - 4)], POINTER, 2)
        pen.text((middle, line), name, POINTER, _font(24, "Bold"), "ma")
        pen.text((middle, line + 30), meaning, "#222", _font(19), "ma")
    return picture
