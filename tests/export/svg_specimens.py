"""Small pages that hold everything an SVG must draw, and ways to compare pictures of them."""

import io
from pathlib import Path

from PIL import Image as Pixels

from poster.design.settings import load_design
from poster.design.typefaces import load_fonts
from poster.export import formats
from poster.export.common import ExportOptions
from poster.fonts import library
from poster.typeset.colour import fogra39
from poster.typeset.geometry import Box, circle, line, rectangle, scaling, turning
from poster.typeset.page import BLACK, Document, Group, Hotspot, Image, Ink, Inset, Page, Shape, Text, Transformed
from poster.typeset.text import CENTRE, Style
from tests.support.reading import load_image

GREEN, GREY = Ink(80, 0, 100, 0), Ink(0, 0, 0, 60)
NOTO = Path("/usr/share/fonts/truetype/noto")
PIXELS = 96 / 72
"""In a point."""
MISPLACED = 45
"""The difference in grey, over eight pixels, that a missing or shifted glyph exceeds."""


def written(name, page, language="en", **options):
    path = Path(name)
    options = ExportOptions(fogra39(), "x4", False, 96)._replace(**options)
    path.write_bytes(formats.export(path.suffix[1:], Document((page,), "Specimen", language=language), options))
    return path


def picture(source):
    return load_image(io.BytesIO(source) if isinstance(source, bytes) else source).convert("RGB")


def in_font(script):
    return load_fonts(load_design(None, {"font": NOTO / f"NotoSans{script}-Regular.ttf"}))[0].body


def lettering():
    fonts = library.load()
    body, bold, italic = (Style(font, 20, BLACK) for font in (fonts.body, fonts.bold, fonts.italic))
    hebrew, arabic = Style(in_font("Hebrew"), 20, BLACK), Style(in_font("Arabic"), 20, GREEN)
    rich = (
        body.spans("Two  spaces, ") + bold.spans("bold") + body.spans(" and ") + italic.spans("italic <&>"),
        italic._replace(ink=GREEN).spans("a second ") + body.spans("line → office"),
        body.spans("and a third"),
    )
    return (
        Style(fonts.display, 36, BLACK).line("Waffle AV title", 10, 40),
        Text(10, 70, 20, rich, 330, 26),
        Style(fonts.label, 20, GREY).line("AA10, I20 • K17", 10, 150),
        Style(fonts.narrow_label, 20, GREY).line("AB10", 200, 150),
        Style(fonts.strong_label, 20, BLACK).line("AC27", 260, 150),
        hebrew.line("איקס עיגול: 765 לוחות (SVG)", 10, 180),
        hebrew.line("Left שלום עולם, right", 10, 210),
        arabic.line("إكس أو: ٧٦٥ لوحة", 10, 240),
        hebrew.line("שלום עולם", 260, 240),
    )


def shapes():
    corner = line((0, 30), (15, 0), (30, 30))
    pixels = Pixels.new("RGBA", (40, 40), (0, 0, 255, 255))
    pixels.paste((255, 0, 0, 0), (0, 0, 20, 20))
    dot = Group((Shape(circle(8, 8, 8), fill=GREEN), Shape(line((0, 20), (16, 20)), stroke=BLACK, width=2)))
    words = Style(library.load().bold, 40, BLACK).line("Inset", 5, 50)
    other = Page(200, 100, (Shape(circle(100, 50, 50), fill=GREEN), words), Ink(0, 0, 40, 0))
    return (
        Group((Shape(corner, stroke=BLACK, width=12, cap="round", join="round"),), 20, 20),
        Group((Shape(corner, stroke=BLACK, width=12, cap="square"),), 80, 20),
        Shape(circle(160, 35, 25) + circle(160, 35, 12), fill=GREEN, even_odd=True),
        Transformed((Shape(rectangle(Box(0, 0, 60, 60)), fill=BLACK),), turning(0.4, 220, 5), circle(15, 15, 30)),
        Transformed((Shape(circle(0.104, 0.104, 0.064), stroke=GREEN, width=0.014),), scaling(400, 270, 0)),
        Image(Box(10, 80, 60, 40), pixels, pixels.convert("CMYK")),
        *[Group((dot,), 90 + 20 * step, 90) for step in range(3)],
        Inset(other, Box(0, 10, 120, 60), Box(170, 80, 90, 45)),
        Inset(other, Box(100, 0, 100, 50), Box(270, 80, 90, 45)),
    )


def specimen():
    parts = Group(lettering(), name="Words"), Group((Group(shapes(), name="Shapes & <more>"),), 0, 255, name="Art")
    return Page(390, 390, parts, Ink(0, 0, 10, 0))


SIDE = 60
SQUARES = Box(0, 0, 30, 30), Box(30, 0, 30, 30)
PLACES = {"A1": (30, 30), "B1": (130, 30), "C1": (230, 30), "A2": (30, 130), "B2": (130, 130), "Z9": (1300, 1200)}
CHILDREN = {"A1": ("B1", "Z9"), "B1": ("C1",), "A2": ("B2",)}


def family_tree(ink=BLACK, size=(1800, 1800)):
    """Two families. The squares along the top of a hotspot lead to its children; C1 is round."""
    style, box = Style(library.load().label, 9, ink), Box(0, 0, SIDE, SIDE)
    groups = []
    for name, place in PLACES.items():
        children = CHILDREN.get(name, ())
        parents = tuple(parent for parent, each in CHILDREN.items() if name in each)
        links = tuple(zip(SQUARES, children, strict=False))
        hotspot = Hotspot(name, name, {}, box.centre, box, parents, children, links=links, round=name == "C1")
        labels = [style.line(child, *square.centre, CENTRE) for square, child in links]
        groups.append(Group((Shape(circle(30, 45, 6), fill=ink), *labels), *place, hotspot))
    return Page(*size, tuple(groups))
