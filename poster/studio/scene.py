"""Pages as plain data, which painter.js paints on a canvas.

A browser is much slower to lay out the poster's SVG than to paint the same shapes, and does so again at each zoom.
Here each drawable is listed once, and a list of items is flat: a drawable's number, its x, its y, and so on.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, assert_never

from poster.export.svg.elements import as_png, path_data, shape_data
from poster.fonts.face import Face, Glyph
from poster.typeset.colour import on_screen
from poster.typeset.page import Group, Image, Item, Page, Shape, Span, Text, Transformed

Drawable = dict[str, Any]
DIGITS = 3


def scene(pages: Iterable[Page]) -> dict[str, Any]:
    """Return pages as data for painter.js to draw in the browser.

    The data lists each distinct thing to draw once, and gives each page's size and the places where those things go.
    """
    drawables = _Drawables()
    sheets = [{"width": page.width, "height": page.height, "items": drawables.placed([page.whole])} for page in pages]
    return {"pages": sheets, "drawables": drawables.listed}


class _Drawables:
    """Collects the shapes, runs of text and images of some pages, and gives each a number."""

    def __init__(self) -> None:
        self.listed: list[Drawable] = []
        self._numbers: dict[object, int] = {}
        self._glyph_numbers: dict[Face, Callable[[Glyph], int]] = {}

    def placed(self, items: Iterable[Item], x: float = 0, y: float = 0) -> list[float]:
        """Return a flat list of three numbers for each thing to draw: its index in `listed`, and its x and y.

        Things not seen before are added to `listed`. The arguments `x` and `y` offset all the items.
        """
        placed: list[float] = []
        across, down = _steps(x), _steps(y)
        for item in items:
            if isinstance(item, Group):
                placed += self.placed(item.items, x + item.x, y + item.y)
            elif isinstance(item, Text):
                placed += self._text(item, x + item.x, y + item.y)
            else:
                if item not in self._numbers:
                    self._numbers[item] = _add(self.listed, self._drawable(item))
                placed += self._numbers[item], across, down
        return placed

    def _drawable(self, item: Shape | Transformed | Image) -> Drawable:
        if isinstance(item, Shape):
            return _shape(item)
        if isinstance(item, Transformed):
            return {"items": self.placed(item.items), "matrix": item.matrix, "outline": path_data(item.clip, DIGITS)}
        if isinstance(item, Image):
            return {"box": item.bounds, "png": as_png(item, compress_level=1)}
        assert_never(item)

    def _text(self, text: Text, left: float, y: float) -> list[float]:
        placed: list[float] = []
        for line in text.lines:
            x = left
            for span in line:
                key = span, text.size
                if (number := self._numbers.get(key)) is None:
                    number = self._numbers[key] = _add(self.listed, self._run(span, text.size))
                placed += number, _steps(x), _steps(y)
                if len(line) > 1:
                    x += text.size * span.face.width(span.text, span.rtl)
            y += text.leading
        return placed

    def _run(self, span: Span, size: float) -> Drawable:
        """Return the drawable for a span of text: its size, its colour and the numbers of its glyphs."""
        face = span.face
        if face not in self._glyph_numbers:
            self._glyph_numbers[face] = cache(partial(_add_glyph, self.listed, face))
        glyphs = list(map(self._glyph_numbers[face], face.shape(span.text, span.rtl)))
        return {"size": _steps(size), "fill": on_screen(span.ink), "glyphs": glyphs}


def _steps(length: float) -> int:
    """Convert a length to whole thousandths, which are much quicker to write as JSON."""
    return round(1000 * length)


def _add(drawables: list[Drawable], drawable: Drawable) -> int:
    """Append a drawable to the list, and return its number."""
    drawables.append(drawable)
    return len(drawables) - 1


def _add_glyph(drawables: list[Drawable], face: Face, glyph: Glyph) -> int:
    """Append a glyph's outline and measures, in ems, to the drawables, and return its number."""
    measures = {"advance": glyph.advance, "dx": glyph.dx, "dy": glyph.dy, "embolden": face.embolden}
    return _add(drawables, {"outline": path_data(face.outline(glyph.id), DIGITS), **measures})


def _shape(shape: Shape) -> Drawable:
    drawable: Drawable = {"outline": shape_data(shape)}
    if shape.fill:
        drawable |= {"fill": on_screen(shape.fill), "rule": "evenodd" if shape.even_odd else "nonzero"}
    if shape.stroke and shape.width:
        drawable |= {"stroke": on_screen(shape.stroke), "width": shape.width, "cap": shape.cap, "join": shape.join}
    return drawable
