"""A page's items as a PDF content stream."""

from collections.abc import Iterable
from functools import cache
from math import log10
from operator import neg
from typing import TYPE_CHECKING, assert_never

from poster.export.common import is_ordinary, needs_outlines, outlines, short
from poster.export.pdf.fonts import EmbeddedFont
from poster.fonts.face import Face
from poster.typeset.colour import overprints, rgb
from poster.typeset.geometry import Path, rectangle
from poster.typeset.page import Group, Image, Ink, Inset, Item, Page, Shape, Text, Transformed

if TYPE_CHECKING:
    from poster.export.pdf.resources import Resources

VERBS = {"M": ("m", 2), "L": ("l", 2), "C": ("c", 6), "Z": ("h", 0)}
"""The PDF operator for each kind of path segment, and how many numbers it takes."""
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
DIGITS = 2
"""How many digits follow the decimal point in a length at full size."""
KNOCK_OUT, OVERPRINT = "/Knock gs", "/Over gs"

Paint = tuple[str, ...]
"""The operators that set overprinting, the fill, the stroke, the line and the font. An empty one changes nothing."""


class GraphicsState:
    """The graphics state that a content stream has reached.

    It lets an operator be skipped if it would change nothing.
    """

    def __init__(self, state: Iterable[str] = ("",) * 5, scale: float = 1) -> None:
        self.state, self.scale = list(state), scale
        self.digits = DIGITS + max(0, round(log10(scale)))  # what is enlarged needs more of them
        self.place: tuple[float, float] = (0, 0)
        self.origin = (0, 0)
        """The place as it was written, in units of the last digit."""
        self.paint: Paint = ()
        """The paint that was last applied."""

    def number(self, value: float) -> str:
        return short(value, self.digits)


@cache
def _templates(digits: int) -> dict[str, str]:
    """Return a %-format for each kind of path segment: its numbers to `digits` places, and then its PDF operator.

    Formatting a whole path at once is quicker than number by number.
    """
    return {verb: f"%.{digits}f " * count + operator for verb, (operator, count) in VERBS.items()}


class Content:
    """Writes one page's content stream. The origin is at the top left of the trim, so every y is negated.

    The origin moves by steps from group to group, and a setting is written only when it changes.
    A grid then repeats itself byte for byte, which is what keeps the file small.
    """

    def __init__(self, resources: "Resources") -> None:
        self._resources, self._outline_text, self._srgb = (
            resources,
            resources.options.outline_text,
            resources.options.srgb,
        )
        self._out = ["4 M"]  # the mitre limit, as in SVG
        self._pen = GraphicsState()
        self._shapes: dict[tuple[Shape, int, bool], tuple[str, Paint]] = {}
        self._colours: dict[tuple[Ink, bool], str] = {}
        self._types: dict[tuple[Face, float, Ink], tuple[EmbeddedFont, Paint]] = {}

    def write(self, page: Page) -> bytes:
        """Return the stream that paints a page's background, out to its bleed, and then its items."""
        is_tinted = min(rgb(page.background)) < 255 if self._srgb else page.background.coverage
        if is_tinted and not page.transparent:
            self._shape(Shape(rectangle(page.trim.shrunk(-page.bleed)), fill=page.background))
        self._items(page.items, 0, 0)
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
            else:
                assert_never(item)

    def _move_to(self, x: float, y: float) -> None:
        """Move the origin to (x, y), by a step from where it is now."""
        pen, units = self._pen, 10**self._pen.digits
        pen.place = x, y
        origin = round(x * units), round(y * units)
        if origin != pen.origin:
            dx, dy = origin[0] - pen.origin[0], pen.origin[1] - origin[1]
            self._out.append(f"1 0 0 1 {short(dx / units, pen.digits)} {short(dy / units, pen.digits)} cm")
            pen.origin = origin

    def _apply(self, paint: Paint) -> None:
        """Write those of a paint's operators that change the graphics state."""
        self._pen.paint, state = paint, self._pen.state
        for at, operator in enumerate(paint):
            if operator and operator != state[at]:
                self._out.append(operator)
                state[at] = operator

    def _paint(self, fill: Ink | None, stroke: Ink | None, line: str, overprint: bool) -> Paint:
        """Return the PDF operators that set overprinting, the fill colour, the stroke colour and the line's style.

        `line` holds the last of these, ready-made. Overprinting is never turned on in an sRGB file.
        """
        mode = OVERPRINT if overprint and not self._srgb else KNOCK_OUT
        return mode, self._colour(fill, stroking=False), self._colour(stroke, stroking=True), line if stroke else ""

    def _colour(self, ink: Ink | None, *, stroking: bool) -> str:
        """Return the operators that select an ink: in sRGB, on its spot plates, or in CMYK."""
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
        return self._colours.setdefault((ink, stroking), operators)

    def _path(self, path: Path) -> str:
        templates = _templates(self._pen.digits)
        values = [value for segment in path for value in segment[1:]]
        values[1::2] = map(neg, values[1::2])
        return " ".join([templates[segment[0]] for segment in path]) % tuple(values)

    def _shape(self, shape: Shape, overprint: bool = False) -> None:
        key = shape, self._pen.digits, overprint
        if not (known := self._shapes.get(key)):
            if not shape.path or not (shape.fill or shape.stroke):
                return
            line = f"{short(shape.width, self._pen.digits + 1)} w {CAPS[shape.cap]} J {JOINS[shape.join]} j"
            painting = ("B" if shape.stroke else "f") + "*" * shape.even_odd if shape.fill else "S"
            paint = self._paint(shape.fill, shape.stroke, line, overprint)
            known = self._shapes[key] = f"{self._path(shape.path)} {painting}", paint
        if known[1] != self._pen.paint:
            self._apply(known[1])
        self._out.append(known[0])

    def _unusual_text(self, text: Text, x: float, y: float) -> None:
        """Write text that needs outlines or runs from the right. If a viewer would misread it, add a hidden copy."""
        if not (self._outline_text or needs_outlines(text)):
            spans = [span for line in text.lines for span in line if span.rtl]
            if all(self._resources.font(span.face).spells(span.text, span.rtl) for span in spans):
                self._text(text)
                return
            self._out.append(self._resources.transcribe(text))
        for shape, dx, dy in outlines(text):
            self._move_to(x + dx, y + dy)
            self._shape(shape, bool(shape.fill and overprints(shape.fill, text.size)))

    def _text(self, text: Text) -> None:
        out, pen, size = self._out, self._pen, text.size
        out.append(f"BT {short(text.x, pen.digits)} {short(-text.y, pen.digits)} Td")
        for row, line in enumerate(text.lines):
            if row:
                out.append(f"0 {short(-text.leading, pen.digits)} Td")
            for span in line:
                key = (face := span.face), size, span.ink
                font, paint = self._types.get(key) or self._types.setdefault(key, self._type(*key))
                if paint != pen.paint:
                    self._apply(paint)
                shown = font.show(span.text, span.rtl, size)
                out.append(f"2 Tr {shown} 0 Tr" if face.embolden else shown)
        out.append("ET")

    def _type(self, face: Face, size: float, ink: Ink) -> tuple[EmbeddedFont, Paint]:
        """Return the embedded font for a face, and the operators that set text in it at this size and in this ink."""
        font, line = self._resources.font(face), f"{short(face.embolden * size, 3)} w 0 J 0 j"
        paint = self._paint(ink, ink if face.embolden else None, line, overprints(ink, size))
        return font, (*paint, f"/{font.resource} {short(size, 3)} Tf")

    def _transformed(self, item: Transformed) -> None:
        outer, (a, b, c, d, e, f) = self._pen, item.matrix
        if not item.scale:
            return
        self._out.append(f"q {a:.6f} {-b:.6f} {-c:.6f} {d:.6f} {outer.number(e)} {outer.number(-f)} cm")
        self._pen = GraphicsState(outer.state, outer.scale * item.scale)
        if item.clip:
            self._out.append(f"{self._path(item.clip)} W n")
        if isinstance(item, Inset):
            self._out.append(f"/{self._resources.form(item.page)} Do")
        else:
            self._items(item.items, 0, 0)
        self._out.append("Q")
        self._pen = outer

    def _image(self, image: Image) -> None:
        self._apply((KNOCK_OUT,))
        box = image.bounds
        matrix = " ".join(map(self._pen.number, (box.width, 0, 0, box.height, box.x, -box.bottom)))
        self._out.append(f"q {matrix} cm /{self._resources.image(image)} Do Q")


def _fractions(percentages: Iterable[float]) -> str:
    return " ".join(short(share / 100, 3) for share in percentages)
