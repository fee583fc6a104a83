"""Draws the first page of a PDF or Illustrator logo with PDFium. Call these functions through `process.call`."""

import re
from io import BytesIO

import pypdfium2
from PIL import Image, ImageOps

from poster.errors import BadInput
from poster.logo.marks import Extent, Reading, Size
from poster.typeset.geometry import Box

SEARCH_SIDES = (600, 1400)
"""The page is drawn at these sizes in pixels, each time closer to the artwork. The last is enough for most posters."""
STANDARD_FONTS = re.compile("Helvetica|Arial|Times|Courier|Symbol|ZapfDingbats")
"""Every PDF reader has these, so a file need not embed them."""


def read(data: bytes) -> Reading:
    """Find the artwork on the first page of a logo's PDF, and return its bounds and a small PNG of it."""
    page = _first_page(data)
    _check_text(page)
    window, on_white = Box(0, 0, *page.get_size()), False
    for side in SEARCH_SIDES:
        scale = side / max(window.width, window.height)
        picture = _draw(page, window, scale)
        if side == SEARCH_SIDES[0]:  # some programs paint the whole page white
            on_white = picture.getchannel("A").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) == 255
        ink = ImageOps.invert(picture.convert("RGB")) if on_white else picture
        left, top, right, bottom = crop = ink.getbbox() or (0, 0, *picture.size)
        window = Box(window.x + left / scale, window.y + top / scale, (right - left) / scale, (bottom - top) / scale)
    picture = picture.crop(crop)
    density = _pixels_a_point(page)
    extent = (density or 1) * window.width, (density or 1) * window.height
    return Reading((data, window), extent, _png(picture), max(picture.size), is_pixels=bool(density))


def _pixels_a_point(page: pypdfium2.PdfPage) -> float:
    """Return the resolution of the finest image on a page that holds only images, such as a scan. Otherwise 0."""
    finest = 0.0
    for each in page.get_objects():
        if each.type != pypdfium2.raw.FPDF_PAGEOBJ_IMAGE:
            return 0
        left, bottom, right, top = each.get_bounds()
        finest = max(finest, max(each.get_px_size()) / max(right - left, top - bottom, 1))
    return finest


def render(source: tuple[bytes, Box], extent: Extent, size: Size) -> bytes:
    """Return a PNG of the artwork that `read` found, at about this size."""
    data, window = source
    return _png(_draw(_first_page(data), window, max(size) / max(window.width, window.height)))


def _first_page(data: bytes) -> pypdfium2.PdfPage:
    try:
        return pypdfium2.PdfDocument(data)[0]
    except pypdfium2.PdfiumError:
        raise BadInput("it is a PDF that is damaged or needs a password. Export it again, with no password.") from None


def _check_text(page: pypdfium2.PdfPage) -> None:
    """Refuse a page whose text would be drawn in a substitute font, or that is only Illustrator's placeholder."""
    if "saved without PDF Content" in " ".join(page.get_textpage().get_text_bounded().split()):
        raise BadInput('it was saved without its PDF content. Save it again with "Create PDF Compatible File" on.')
    for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
        name = (font := text.get_font()).get_base_name()
        if not font.is_embedded and not STANDARD_FONTS.match(name):
            raise BadInput(f"its font {name[:40]!r} is not embedded. Export it with its fonts, or outline the text.")


def _draw(page: pypdfium2.PdfPage, window: Box, scale: float) -> Image.Image:
    """Return a picture of one part of the page, on a transparent background."""
    size = max(round(window.width * scale), 1), max(round(window.height * scale), 1)
    bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGRA)
    matrix = pypdfium2.raw.FS_MATRIX(scale, 0, 0, scale, -window.x * scale, -window.y * scale)
    pypdfium2.raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, pypdfium2.raw.FS_RECTF(0, 0, *size), 0)
    picture: Image.Image = bitmap.to_pil()
    return picture


def _png(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()
