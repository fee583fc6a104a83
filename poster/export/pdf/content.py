"""A page's items as a PDF content stream."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from math import log10
from operator import neg
from typing import NamedTuple, Protocol, Self, assert_never

from poster.export.common import ExportOptions, is_ordinary, needs_outlines, outlines, short
from poster.export.pdf.fonts import EmbeddedFont
from poster.fonts.face import Face
from poster.typeset.colour import rgb
from poster.typeset.geometry import Box, Path, rectangle
from poster.typeset.page import Group, Image, Ink, Inset, Item, Page, Plate, Shape, Text, Transformed
from poster.typeset.plates import overprints

VERBS = {"M": ("m", 2), "L": ("l", 2), "C": ("c", 6), "Z": ("h", 0)}
"""Each one's operator, and how many numbers it takes."""
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
DIGITS = 2
"""After the decimal point, in a length at full size."""


class Names(Protocol):
    """Stores what a stream refers to, and gives the name by which it does."""

    def font(self, face: Face) -> EmbeddedFont: ...
    def transcribe(self, text: Text) -> str: ...
    def form(self, page: Page) -> str: ...
    def image(self, image: Image) -> str: ...
    def colour_space(self, plates: tuple[Plate, ...]) -> str: ...


class Stroke(NamedTuple):
    width: str = ""
    cap: int = 0
    join: int = 0


PLAIN = Stroke()

Paint = tuple[str, str, Stroke, bool]
"""The operators for a fill's colour and a stroke's, if it has them; the stroke's line; and whether they overprint."""
NO_PAINT: Paint = "", "", PLAIN, False


class Pen:
    """The graphics state, as the stream so far has left it."""

    def __init__(self, paint: Paint = NO_PAINT, typeface: str = "", scale: float = 1) -> None:
        self.fill, self.stroke, self.line, self.overprint = paint
        self.typeface, self.scale = typeface, scale
        self.digits = DIGITS + max(0, round(log10(scale)))  # what is enlarged needs more of them
        self.place: tuple[float, float] = (0, 0)
        self.origin = (0, 0)
        """The place, in units of the last digit."""
        self.paint: Paint | None = None
        """The last that was asked for."""


def _numbers(digits: int) -> Callable[[float], str]:
    return cache(partial(short, digits=digits))


@cache
def _templates(digits: int) -> dict[str, str]:
    """A path is formatted in one step, which is quicker than shortening each number."""
    return {verb: f"%.{digits}f " * count + operator for verb, (operator, count) in VERBS.items()}


class Content:
    """Writes with the origin at the top left of the trim, so every y is negated.

    The origin moves by steps from group to group, and a setting is written only when it changes.
    A grid then repeats itself byte for byte, which is what keeps the file small.
    """

    def __init__(self, resources: Names, options: ExportOptions) -> None:
        self._resources, self._outline_text, self._srgb = resources, options.outline_text, options.srgb
        self._out: list[str] = []
        self._pen = Pen()
        self._numbers = cache(_numbers)
        self._number = self._numbers(DIGITS)
        self._shapes: dict[tuple[Shape, int], tuple[str, Paint]] = {}
        self._colours: dict[tuple[Ink, bool], str] = {}
        self._types: dict[tuple[Face, float, Ink], tuple[EmbeddedFont, str, Paint]] = {}

    def ground(self, page: Page) -> Self:
        is_tinted = min(rgb(page.background)) < 255 if self._srgb else page.background.coverage
        if is_tinted and not page.transparent:
            self._shape(Shape(rectangle(page.trim.shrunk(-page.bleed)), fill=page.background))
        return self

    def add(self, items: Iterable[Item]) -> Self:
        self._items(items, 0, 0)
        return self

    def __bytes__(self) -> bytes:
        return "\n".join([*self._out, ""]).encode("latin-1")

    def _items(self, items: Iterable[Item], x: float, y: float) -> None:
        place, pen = (x, y), self._pen
        for item in items:
            if isinstance(item, Group):
                self._items(item.items, x + item.x, y + item.y)
                continue
            if place != pen.place:
                self._move_to(x, y)
            if type(item) is Shape:
                self._shape(item)
            elif type(item) is Text:
                if not self._outline_text and is_ordinary(item):
                    self._text(item)
                else:
                    self._unusual_text(item, x, y)
            elif isinstance(item, Transformed):
                self._transformed(item)
            elif isinstance(item, Image):
                self._image(item)
            elif isinstance(item, Inset):
                self._inset(item)
            else:
                assert_never(item)

    def _move_to(self, x: float, y: float) -> None:
        pen, units = self._pen, 10**self._pen.digits
        pen.place = x, y
        origin = round(x * units), round(y * units)
        if origin != pen.origin:
            dx, dy = origin[0] - pen.origin[0], pen.origin[1] - origin[1]
            self._out.append(f"1 0 0 1 {self._number(dx / units)} {self._number(dy / units)} cm")
            pen.origin = origin

    def _paint(self, paint: Paint) -> None:
        out, pen = self._out, self._pen
        fill, stroke, line, overprint = pen.paint = paint
        if overprint != pen.overprint and not self._srgb:
            out.append("/Over gs" if overprint else "/Knock gs")
            pen.overprint = overprint
        if fill and fill != pen.fill:
            out.append(fill)
            pen.fill = fill
        if stroke and stroke != pen.stroke:
            out.append(stroke)
            pen.stroke = stroke
        if stroke and line != pen.line:
            self._line(line)

    def _line(self, line: Stroke) -> None:
        old, self._pen.line = self._pen.line, line
        if line.width != old.width:
            self._out.append(f"{line.width} w")
        if line.cap != old.cap:
            self._out.append(f"{line.cap} J")
        if line.join != old.join:
            self._out.append(f"{line.join} j")

    def _colour(self, ink: Ink | None, *, stroking: bool) -> str:
        if not ink:
            return ""
        if known := self._colours.get((ink, stroking)):
            return known
        if self._srgb:
            operators = f"{' '.join(short(value / 255, 4) for value in rgb(ink))} {'RG' if stroking else 'rg'}"
        elif ink.recipe:
            space, shares = self._resources.colour_space(tuple(ink.coverage)), _fractions(ink.coverage.values())
            operators = f"/{space} CS {shares} SCN" if stroking else f"/{space} cs {shares} scn"
        else:
            operators = f"{_fractions(ink.cmyk)} {'K' if stroking else 'k'}"
        self._colours[ink, stroking] = operators
        return operators

    def _path(self, path: Path) -> str:
        number = self._number
        match path:
            case (("M", left, top), ("L", right, y), ("L", x, bottom), corner, ("Z",)):
                if (x, y) == (right, top) and corner == ("L", left, bottom):
                    return f"{number(left)} {number(-top)} {number(right - left)} {number(top - bottom)} re"
        templates = _templates(self._pen.digits)
        values = [value for segment in path for value in segment[1:]]
        values[1::2] = map(neg, values[1::2])
        return " ".join([templates[segment[0]] for segment in path]) % tuple(values)

    def _shape(self, shape: Shape, overprint: bool = False) -> None:
        key = shape, self._pen.digits
        if not (known := self._shapes.get(key)):
            if not shape.path or not (shape.fill or shape.stroke):
                return
            line = Stroke(short(shape.width, self._pen.digits + 1), CAPS[shape.cap], JOINS[shape.join])
            fill, stroke = self._colour(shape.fill, stroking=False), self._colour(shape.stroke, stroking=True)
            known = self._shapes[key] = f"{self._path(shape.path)} {_painting(shape)}", (fill, stroke, line, False)
        operators, paint = known
        if overprint or paint != self._pen.paint:
            self._paint((*paint[:3], True) if overprint else paint)
        self._out.append(operators)

    def _unusual_text(self, text: Text, x: float, y: float) -> None:
        if self._outline_text or needs_outlines(text):
            self._outlines(text, x, y)
        elif self._would_be_misread(text):
            self._out.append(self._resources.transcribe(text))
            self._outlines(text, x, y)
        else:
            self._text(text)

    def _would_be_misread(self, text: Text) -> bool:
        turned = [span for line in text.lines for span in line if span.rtl]
        return not all(self._resources.font(span.face).spells(span.text, span.rtl) for span in turned)

    def _outlines(self, text: Text, x: float, y: float) -> None:
        for shape, dx, dy in outlines(text):
            self._move_to(x + dx, y + dy)
            self._shape(shape, bool(shape.fill and overprints(shape.fill, text.size)))

    def _text(self, text: Text) -> None:
        out, pen, number, size = self._out, self._pen, self._number, text.size
        out.append(f"BT {number(text.x)} {number(-text.y)} Td")
        for row, line in enumerate(text.lines):
            if row:
                out.append(f"0 {number(-text.leading)} Td")
            for span in line:
                key = (face := span.face), size, span.ink
                font, typeface, paint = self._types.get(key) or self._types.setdefault(key, self._type(*key))
                if typeface != pen.typeface:
                    out.append(typeface)
                    pen.typeface = typeface
                if paint != pen.paint:
                    self._paint(paint)
                shown = font.show(span.text, span.rtl, size)
                out.append(f"2 Tr {shown} 0 Tr" if face.embolden else shown)
        out.append("ET")

    def _type(self, face: Face, size: float, ink: Ink) -> tuple[EmbeddedFont, str, Paint]:
        """The font, the operator that selects it, and how it is painted."""
        font = self._resources.font(face)
        fill, stroke = self._colour(ink, stroking=False), self._colour(ink if face.embolden else None, stroking=True)
        paint = fill, stroke, Stroke(short(face.embolden * size, 3)), overprints(ink, size)
        return font, f"/{font.resource} {short(size, 3)} Tf", paint

    def _transformed(self, item: Transformed) -> None:
        outer, number = self._pen, self._number
        scale = outer.scale * item.scale
        if not scale:
            return
        a, b, c, d, e, f = item.matrix
        self._out.append(f"q {a:.6f} {-b:.6f} {-c:.6f} {d:.6f} {number(e)} {number(-f)} cm")
        self._pen = Pen((outer.fill, outer.stroke, outer.line, outer.overprint), outer.typeface, scale)
        self._number = self._numbers(self._pen.digits)
        if item.clip:
            self._out.append(f"{self._path(item.clip)} W n")
        self._items(item.items, 0, 0)
        self._out.append("Q")
        self._pen, self._number = outer, number

    def _image(self, image: Image) -> None:
        self._paint(NO_PAINT)
        box = image.bounds
        matrix = " ".join(map(self._number, (box.width, 0, 0, box.height, box.x, -box.bottom)))
        self._out.append(f"q {matrix} cm /{self._resources.image(image)} Do Q")

    def _inset(self, inset: Inset) -> None:
        # A form inherits the state, and is written for a fresh pen.
        self._paint(NO_PAINT)
        self._line(Stroke(self._pen.line.width))
        box, window, scale = inset.bounds, inset.window, inset.scale
        clip = " ".join(map(self._number, Box(box.x, -box.bottom, box.width, box.height)))
        shift = f"{short(box.x - scale * window.x, 3)} {short(scale * window.y - box.y, 3)}"
        zoom = short(scale, 6)
        self._out.append(f"q {clip} re W n {zoom} 0 0 {zoom} {shift} cm /{self._resources.form(inset.page)} Do Q")


def _painting(shape: Shape) -> str:
    if not shape.fill:
        return "S"
    operator = "B" if shape.stroke else "f"
    return f"{operator}*" if shape.even_odd else operator


def _fractions(percentages: Iterable[float]) -> str:
    return " ".join(short(share / 100, 3) for share in percentages)
