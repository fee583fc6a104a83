"""The path data and elements that are written in the same way for browsers and for drawing programs."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from html import escape
from io import BytesIO
from itertools import groupby

from poster.export.common import short
from poster.fonts.face import Face
from poster.typeset.colour import on_screen
from poster.typeset.geometry import Matrix, Path
from poster.typeset.page import Document, Image, Ink, Shape, Span


@cache
def _decimals(digits: int) -> Callable[[int], str]:
    """Return a cached function that writes an integer divided by `10 ** digits` as a short decimal."""
    return lru_cache(32768)(lambda steps: short(steps / 10**digits, digits)) if digits else str


def digits_for(shape: Shape) -> int:
    """Return how many decimal digits give a shape about four significant figures, whatever units it is drawn in."""
    extent = max(shape.bounds.width, shape.bounds.height)
    return 1 if extent > 1000 else 2 if extent > 5 else 3 if extent > 0.5 else 5


def shape_data(shape: Shape) -> str:
    return path_data(shape.path, digits_for(shape))


@lru_cache(512)
def path_data(path: Path, digits: int, unit: float = 1, absolute_moves: bool = False) -> str:
    """Return SVG path data in multiples of `unit`, with so many decimal digits.

    The commands are relative, between points that are rounded first, so that rounding errors never add up.
    """
    scale, number = 10**digits / unit, _decimals(digits)
    parts, x, y = [], 0, 0
    start = x, y
    mirrored = None  # the first handle that would carry the last curve on smoothly
    for segment in path:
        verb = segment[0]
        if verb == "Z":
            parts.append("z")
            (x, y), mirrored = start, None
            continue
        dx, dy = round(segment[-2] * scale) - x, round(segment[-1] * scale) - y
        if verb == "C":
            x1, y1 = round(segment[1] * scale) - x, round(segment[2] * scale) - y
            x2, y2 = round(segment[3] * scale) - x, round(segment[4] * scale) - y
            opening = "s" if (x1, y1) == mirrored else f"c{number(x1)} {number(y1)} "
            parts.append(f"{opening}{number(x2)} {number(y2)} {number(dx)} {number(dy)}")
            mirrored = dx - x2, dy - y2
        elif verb == "M":
            parts.append(f"M{number(x + dx)} {number(y + dy)}" if absolute_moves else f"m{number(dx)} {number(dy)}")
            start, mirrored = (x + dx, y + dy), None
        else:
            parts.append(f"l{number(dx)} {number(dy)}" if dx and dy else f"h{number(dx)}" if dx else f"v{number(dy)}")
            mirrored = None
        x, y = x + dx, y + dy
    return "".join(parts).replace(" -", "-")


Properties = dict[str, str]

STRETCHES = {
    50: "ultra-condensed",
    62.5: "extra-condensed",
    75: "condensed",
    87.5: "semi-condensed",
    100: "normal",
    112.5: "semi-expanded",
    125: "expanded",
    150: "extra-expanded",
    200: "ultra-expanded",
}


def as_attributes(properties: Mapping[str, str]) -> str:
    return "".join([f' {name}="{escape(value)}"' for name, value in properties.items()])


def as_css(properties: Mapping[str, str], priority: str = "") -> str:
    return ";".join([f"{name}:{value}{priority}" for name, value in properties.items()])


def svg_file(document: Document, attributes: str, content: str) -> str:
    """Return a whole SVG file: the root element with the document's size, title and metadata, around `content`."""
    (page,) = document.pages
    width, height, language = short(page.width, 3), short(page.height, 3), escape(document.language)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"{attributes}'
        f' width="{short(page.width * document.zoom, 3)}pt" height="{short(page.height * document.zoom, 3)}pt"'
        f' viewBox="0 0 {width} {height}" lang="{language}" xml:lang="{language}">\n'
        f"<title>{escape(document.title)}</title>\n<desc>{escape(document.description)}</desc>\n"
        f"<metadata>{escape(document.settings, quote=False)}</metadata>\n{content}\n</svg>\n"
    )


def matrix(values: Matrix) -> str:
    return f"matrix({' '.join([short(value, 6) for value in values])})"


def as_png(item: Image, compress_level: int = 6) -> str:
    """Return a raster picture's screen pixels as a PNG file in base 64."""
    item.screen.save(file := BytesIO(), "PNG", icc_profile=None, compress_level=compress_level)
    return b64encode(file.getvalue()).decode()


def image(item: Image) -> str:
    """Return an `image` element that embeds a raster picture as a PNG."""
    x, y, width, height = (short(value, 4) for value in item.bounds)
    return (
        f'<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none"'
        f' xlink:href="data:image/png;base64,{as_png(item)}"/>'
    )


def paint(shape: Shape) -> Properties:
    """Return a shape's fill and stroke as SVG properties."""
    properties = {"fill": on_screen(shape.fill) if shape.fill else "none", "stroke": "none"}
    if shape.even_odd:
        properties["fill-rule"] = "evenodd"
    if shape.stroke:
        properties["stroke"] = on_screen(shape.stroke)
        properties["stroke-width"] = short(shape.width, max(digits_for(shape), 3))
        if shape.cap != "butt":
            properties["stroke-linecap"] = shape.cap
        if shape.join != "miter":
            properties["stroke-linejoin"] = shape.join
    return properties


def glyph_paint(face: Face, size: float, ink: Ink) -> Properties:
    """Return the SVG properties that paint type in an ink, with a stroke if the face is emboldened."""
    return paint(Shape((), fill=ink, stroke=ink if face.embolden else None, width=face.embolden * size))


def family(face: Face) -> str:
    """Return the name of a face's installed family, as a CSS string that is also safe in markup."""
    name = "".join(
        [each if each.isalnum() or each in " -_." else f"\\{ord(each):x} " for each in face.typographic_family]
    )
    return f"'{name}'"


def font_properties(face: Face) -> Properties:
    """Return a face's weight, width and slant as CSS properties, rounded to the values that every program knows."""
    return {
        "font-weight": str(min(max(round(face.weight, -2), 100), 900)),
        "font-stretch": STRETCHES[min(STRETCHES, key=lambda share: abs(share - face.stretch))],
        "font-style": "italic" if face.italic else "normal",
    }


def shaping(face: Face) -> Properties:
    """Return the OpenType features that a face is shaped with. The property works only in CSS, not as an attribute."""
    features = "'zero','kern' 0,'liga' 0" if face.plain else "'liga' 0" if face.tracking else "normal"
    return {"font-feature-settings": features}


def runs_from_the_right(line: tuple[Span, ...]) -> list[list[int]]:
    """Return the indices of a right-to-left line's spans as lists, in reading order, so the rightmost list is first.

    Each right-to-left span is a list by itself. Neighbouring left-to-right spans share one, and keep their order.
    """
    runs = groupby(range(len(line)), lambda index: index if line[index].rtl else None)
    return [list(run) for _, run in runs][::-1]
