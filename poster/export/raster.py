"""Pages as PNG or JPEG files, painted by cairo in horizontal strips.

A PNG is also compressed in strips, so memory does not grow with its size and two cores share the work. That is why its
chunks are written here: cairo's and Pillow's encoders both need the whole image. A JPEG holds one copy of the image.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from io import BytesIO
from math import isclose
from typing import NamedTuple, TypeAlias, assert_never

import cairo
import PIL.Image

from poster import profiles
from poster.export.common import PRODUCER, ExportOptions, outlines
from poster.export.formats import RASTER, pixel_size
from poster.typeset.colour import rgb
from poster.typeset.geometry import Box, Path
from poster.typeset.page import Document, Group, Image, Ink, Inset, Item, Page, Shape, Text, Transformed
from poster.typeset.units import INCH

Context: TypeAlias = "cairo.Context[cairo.ImageSurface]"

VERBS = {"M": "move_to", "L": "line_to", "C": "curve_to", "Z": "close_path"}
CAPS = {"butt": cairo.LINE_CAP_BUTT, "round": cairo.LINE_CAP_ROUND, "square": cairo.LINE_CAP_SQUARE}
JOINS = {"miter": cairo.LINE_JOIN_MITER, "round": cairo.LINE_JOIN_ROUND, "bevel": cairo.LINE_JOIN_BEVEL}
MITER_LIMIT = 4
"""The limit on the length of a sharp corner of a line, which is the default of SVG."""
ENLARGEMENT = 64
"""Cached paths are built this many times too large, because cairo rounds a path to 1/256 pixel as it builds it."""
STRAY = 0.004
"""How far ink may stray outside a group's bounds, by an accent for instance, as a share of the page's side."""


class Patch(NamedTuple):
    """A small part of a page, with the box that it may paint in.

    A strip of the image skips the patches that it misses.
    """

    group: Group
    reach: Box


def _patches(items: Iterable[Item], x: float, y: float) -> Iterator[Patch]:
    """Yield the items in pieces that can be painted separately, each with a box round it, offset by (x, y).

    A board stays one piece, but any other plain group is split into its items.
    """
    for item in items:
        if isinstance(item, Group) and not item.hotspot:
            yield from _patches(item.items, x + item.x, y + item.y)
        else:
            spare = item.size / 2 if isinstance(item, Text) else 2
            yield Patch(Group((item,), x, y), item.bounds.shrunk(-spare).moved(x, y))


def _rgb(ink: Ink) -> tuple[float, ...]:
    return tuple(value / 255 for value in rgb(ink))


def _surface(image: Image) -> cairo.ImageSurface:
    pixels = bytearray(image.screen.tobytes("raw", "BGRa"))
    return cairo.ImageSurface.create_for_data(memoryview(pixels), cairo.FORMAT_ARGB32, *image.screen.size)


def _trace(context: Context, path: Path) -> None:
    for verb, *values in path:
        getattr(context, VERBS[verb])(*values)


class PagePainter:
    """Paints pages on cairo surfaces, and reuses paths, colours and images from one strip of an image to the next."""

    def __init__(self) -> None:
        self._scratch = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
        self._scratch.scale(ENLARGEMENT, ENLARGEMENT)
        self._paths: dict[Shape, cairo.Path] = {}
        self._patches: dict[Page, list[Patch]] = {}
        self._rgb, self._surface = cache(_rgb), cache(_surface)
        self._hole: Ink | None = None

    def page(self, context: Context, page: Page) -> None:
        """Paint the part of a page that lies within the context's clip."""
        self._hole = page.hole if context.get_target().get_content() == cairo.CONTENT_COLOR_ALPHA else None
        if not page.transparent:
            context.set_source_rgb(*self._rgb(page.background))
            context.paint()
        if page not in self._patches:
            self._patches[page] = list(_patches(page.items, 0, 0))
        context.set_miter_limit(MITER_LIMIT)
        left, top, right, bottom = context.clip_extents()
        visible = Box(left, top, right - left, bottom - top).shrunk(-STRAY * page.trim.area**0.5)
        self._items(context, [patch.group for patch in self._patches[page] if patch.reach.meets(visible)])

    def _items(self, context: Context, items: Iterable[Item], *, rescaled: bool = False) -> None:
        for item in items:
            if isinstance(item, Shape):
                self._shape(context, item, rescaled)
            elif isinstance(item, Text):
                for shape, x, y in outlines(item):
                    context.translate(x, y)
                    self._shape(context, shape, rescaled)
                    context.translate(-x, -y)
            elif isinstance(item, Group):
                context.translate(item.x, item.y)
                self._items(context, item.items, rescaled=rescaled)
                context.translate(-item.x, -item.y)
            elif isinstance(item, Transformed):
                self._transformed(context, item, rescaled)
            elif isinstance(item, Image):
                self._image(context, item)
            else:
                assert_never(item)

    def _shape(self, context: Context, shape: Shape, rescaled: bool) -> None:
        """Fill and stroke a shape. One that is `rescaled` is traced afresh, as a cached path would be too coarse."""
        if rescaled:
            _trace(context, shape.path)
        else:
            context.append_path(self._paths.get(shape) or self._cached_path(shape))
        if shape.fill:
            self._use(context, shape.fill)
            context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD if shape.even_odd else cairo.FILL_RULE_WINDING)
            context.fill_preserve()
        if shape.stroke:
            self._use(context, shape.stroke)
            context.set_line_width(shape.width)
            context.set_line_cap(CAPS[shape.cap])
            context.set_line_join(JOINS[shape.join])
            context.stroke()
        context.new_path()
        if self._hole:
            context.set_operator(cairo.OPERATOR_OVER)

    def _use(self, context: Context, ink: Ink) -> None:
        """Make cairo paint with an ink, or erase if it is the ink that stands for a transparent page's background."""
        context.set_source_rgb(*self._rgb(ink))
        if self._hole:
            context.set_operator(cairo.OPERATOR_CLEAR if ink == self._hole else cairo.OPERATOR_OVER)

    def _cached_path(self, shape: Shape) -> cairo.Path:
        """Build a shape's cairo path, cache it and return it."""
        self._scratch.new_path()
        _trace(self._scratch, shape.path)
        self._paths[shape] = self._scratch.copy_path()
        return self._paths[shape]

    def _transformed(self, context: Context, item: Transformed, rescaled: bool) -> None:
        if not item.scale:
            return
        context.save()
        context.transform(cairo.Matrix(*item.matrix))
        if item.clip:
            _trace(context, item.clip)
            context.set_fill_rule(cairo.FILL_RULE_WINDING)
            context.clip()
        if isinstance(item, Inset):
            self.page(context, item.page)
        else:
            self._items(context, item.items, rescaled=rescaled or not isclose(item.scale, 1))
        context.restore()

    def _image(self, context: Context, image: Image) -> None:
        box, (width, height) = image.bounds, image.screen.size
        if not box.area:
            return
        context.save()
        context.translate(box.x, box.y)
        context.scale(box.width / width, box.height / height)
        context.set_source_surface(self._surface(image))
        context.get_source().set_extend(cairo.EXTEND_PAD)  # or the edges would fade
        context.rectangle(0, 0, width, height)
        context.fill()
        context.restore()


STRIP_PIXELS = 2_000_000
METRES_TO_THE_INCH = 0.0254
LONGEST_COMMENT = 65_000
"""The most bytes of settings that go into a JPEG's comment, which can hold little more."""

# The colour types of PNG.
RGB = 2
RGBA = 6


def export(document: Document, options: ExportOptions) -> bytes:
    """Return the bytes of a PNG or JPEG of the document's one page, with any bleed."""
    (page,) = document.pages
    size = pixel_size(page.media.width, page.media.height, options.dpi)
    encode = _jpeg if options.format == "jpg" else _png
    return encode(document, size, options.dpi, _strips(page, *size, options))


def _jpeg(document: Document, size: tuple[int, int], dpi: int, strips: Iterable[cairo.ImageSurface]) -> bytes:
    """Join the strips into a JPEG. Its colour has the full resolution, or fine coloured lines would blur."""
    image, top, file = PIL.Image.new("RGB", size), 0, BytesIO()
    for strip in strips:
        image.paste(_pixels(strip), (0, top))
        top += strip.get_height()
    settings, profile = document.settings.encode()[-LONGEST_COMMENT:], profiles.SRGB.read_bytes()
    image.save(file, "JPEG", quality=95, subsampling="4:4:4", dpi=(dpi, dpi), icc_profile=profile, comment=settings)
    return file.getvalue()


def _png(document: Document, size: tuple[int, int], dpi: int, strips: Iterable[cairo.ImageSurface]) -> bytes:
    """Write the strips as a PNG, with its resolution and the document's metadata."""
    density = round(dpi / METRES_TO_THE_INCH)
    texts = {
        "Software": PRODUCER,
        "Title": document.title,
        "Description": document.description,
        "Language": document.language,
        "Settings": document.settings,
    }
    chunks = [
        (b"IHDR", struct.pack(">IIBBBBB", *size, 8, RGBA if document.pages[0].transparent else RGB, 0, 0, 0)),
        (b"sRGB", b"\x01"),
        (b"pHYs", struct.pack(">IIB", density, density, 1)),
        *((b"iTXt", f"{key}\0\0\0\0\0{text}".encode()) for key, text in texts.items()),
        *((b"IDAT", data) for data in _compressed(strips) if data),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4) for kind, data in chunks
    )


def _pixels(surface: cairo.ImageSurface) -> PIL.Image.Image:
    size = surface.get_width(), surface.get_height()
    mode, stored = ("RGBA", "BGRa") if surface.get_format() == cairo.FORMAT_ARGB32 else ("RGB", "BGRX")
    return PIL.Image.frombuffer(mode, size, surface.get_data(), "raw", stored, surface.get_stride(), 1)  # type: ignore[arg-type]


def _compressed(strips: Iterable[cairo.ImageSurface]) -> Iterator[bytes]:
    """Yield the compressed rows of a PNG. A second thread compresses each strip while the next is painted."""
    deflate = zlib.compressobj(3)

    def compress(surface: cairo.ImageSurface) -> bytes:
        image = _pixels(surface)
        # Each row must start with a zero, for "no filter": pad the row before it.
        rows = image.tobytes("raw", image.mode, len(image.mode) * image.width + 1)
        return deflate.compress(b"\0") + deflate.compress(memoryview(rows)[:-1])

    with ThreadPoolExecutor(1) as worker:
        pending = worker.submit(bytes)
        for strip in strips:
            yield pending.result()
            pending = worker.submit(compress, strip)
        yield pending.result()
    yield deflate.flush()


def _strips(page: Page, width: int, height: int, options: ExportOptions) -> Iterator[cairo.ImageSurface]:
    """Paint a page in horizontal strips from the top, and yield each."""
    rows, scale = max(1, STRIP_PIXELS // width), options.dpi / INCH
    painter, kind = PagePainter(), cairo.FORMAT_ARGB32 if page.transparent else cairo.FORMAT_RGB24
    for top in options.track(range(0, height, rows), f"Drawing the {RASTER[options.format]}"):
        surface = cairo.ImageSurface(kind, width, min(rows, height - top))
        context = cairo.Context(surface)
        context.translate(0, -top)
        context.scale(scale, scale)
        context.translate(page.slug, page.slug)
        painter.page(context, page)
        surface.flush()
        yield surface
