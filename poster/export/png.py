"""PNG, drawn by cairo.

The picture is drawn and compressed in strips, so memory does not grow with its size and two cores share the work.
That is why the chunks are written here: cairo's and Pillow's encoders both need the whole image.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import cairo
from PIL import Image

from poster.export.formats import pixel_size
from poster.export.options import PRODUCER, ExportOptions
from poster.export.painter import PagePainter
from poster.typeset.page import Document, Page
from poster.typeset.units import INCH

STRIP_PIXELS = 2_000_000
METRES_TO_THE_INCH = 0.0254

# The colour types of PNG.
RGB = 2
RGBA = 6


def export(document: Document, options: ExportOptions) -> bytes:
    (page,) = document.pages
    width, height = pixel_size(page.width, page.height, options.dpi)
    density = round(options.dpi / METRES_TO_THE_INCH)
    texts = {
        "Software": PRODUCER,
        "Title": document.title,
        "Description": document.description,
        "Language": document.language,
        "Settings": document.settings,
    }
    chunks = [
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, RGBA if page.transparent else RGB, 0, 0, 0)),
        (b"sRGB", b"\x01"),
        (b"pHYs", struct.pack(">IIB", density, density, 1)),
        *((b"iTXt", f"{key}\0\0\0\0\0{text}".encode()) for key, text in texts.items()),
        *((b"IDAT", data) for data in _compressed(_strips(page, width, height, options)) if data),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4) for kind, data in chunks
    )


def _compressed(strips: Iterable[cairo.ImageSurface]) -> Iterator[bytes]:
    deflate = zlib.compressobj(3)

    def compress(surface: cairo.ImageSurface) -> bytes:
        size = surface.get_width(), surface.get_height()
        mode, stored = ("RGBA", "BGRa") if surface.get_format() == cairo.FORMAT_ARGB32 else ("RGB", "BGRX")
        image = Image.frombuffer(mode, size, surface.get_data(), "raw", stored, surface.get_stride(), 1)  # type: ignore[arg-type]
        # Each row must start with a zero, for "no filter": pad the row before it.
        rows = image.tobytes("raw", mode, len(mode) * size[0] + 1)
        return deflate.compress(b"\0") + deflate.compress(memoryview(rows)[:-1])

    with ThreadPoolExecutor(1) as worker:
        pending: list[Future[bytes]] = []
        for strip in strips:
            pending.append(worker.submit(compress, strip))
            if len(pending) > 2:
                yield pending.pop(0).result()
        yield from (each.result() for each in pending)
    yield deflate.flush()


def _strips(page: Page, width: int, height: int, options: ExportOptions) -> Iterator[cairo.ImageSurface]:
    rows, scale = max(1, STRIP_PIXELS // width), options.dpi / INCH
    painter, kind = PagePainter(), cairo.FORMAT_ARGB32 if page.transparent else cairo.FORMAT_RGB24
    for top in options.track(range(0, height, rows), "Drawing the PNG"):
        surface = cairo.ImageSurface(kind, width, min(rows, height - top))
        context = cairo.Context(surface)
        context.translate(0, -top)
        context.scale(scale, scale)
        painter.page(context, page)
        surface.flush()
        yield surface
