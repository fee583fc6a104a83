"""SVG for drawing programs: named layers, live text in installed fonts, and no shared definitions."""

import re
from collections import Counter
from collections.abc import Iterable
from html import escape
from itertools import chain
from typing import assert_never

from poster.export.common import ExportOptions, outlines, short
from poster.export.svg import elements
from poster.export.svg.elements import Properties, as_attributes, as_css, shape_data
from poster.typeset.geometry import placed
from poster.typeset.page import Document, Group, Image, Item, Shape, Span, Text, Transformed

NAMESPACES = {
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
    "xmlns:sodipodi": "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd",
}
LEFT_TO_RIGHT_MARK = "\u200e"


def export(document: Document, options: ExportOptions) -> bytes:
    """Return a document's single page as an SVG file that is easy to edit."""
    (page,) = document.pages
    writer = EditableWriter(options.outline_text)
    body = writer.items(
        (Group(page.ground, name="Background"), *page.items) if page.ground else page.items, layers=True
    )
    content = f"<defs>{''.join(writer.clips)}</defs>\n{body}"
    return elements.svg_file(document, as_attributes(NAMESPACES), content).encode()


class EditableWriter:
    """Writes each page item as an independent SVG element, and collects the clip paths in `clips`."""

    def __init__(self, outline_text: bool) -> None:
        self.clips: list[str] = []
        self._outline_text = outline_text
        self._ids: Counter[str] = Counter()

    def items(self, items: Iterable[Item], layers: bool = False) -> str:
        """Return the SVG of the items. If `layers` is true, named groups become Inkscape layers.

        It must be false within a plain group, which cannot hold layers.
        """
        return "".join([self._item(item, layers) for item in items])

    def _item(self, item: Item, layers: bool) -> str:
        if isinstance(item, Shape):
            return _path(item)
        if isinstance(item, Text):
            return _outlined(item) if self._outline_text else _text(item)
        if isinstance(item, Group):
            return self._group(item, layers)
        if isinstance(item, Transformed):
            return self._transformed(item)
        if isinstance(item, Image):
            return elements.image(item)
        assert_never(item)

    def _id(self, name: str) -> str:
        """Return a unique id that resembles a name, because programs other than Inkscape show the id as the name."""
        plain = re.sub(r"^(?=\d)|\W+", "_", name)
        self._ids[plain] += 1
        return plain if self._ids[plain] == 1 else f"{plain}-{self._ids[plain]}"

    def _group(self, group: Group, layers: bool) -> str:
        name = group.hotspot.id if group.hotspot else group.name
        attributes = {"id": self._id(name), "inkscape:label": name} if name else {}
        is_layer = layers and bool(group.name) and not group.hotspot
        if is_layer:
            attributes["inkscape:groupmode"] = "layer"
        if group.x or group.y:
            attributes["transform"] = f"translate({short(group.x)} {short(group.y)})"
        if not attributes:
            return self.items(group.items, layers)
        return f"<g{as_attributes(attributes)}>\n{self.items(group.items, is_layer)}</g>\n"

    def _transformed(self, item: Transformed) -> str:
        attributes = {"transform": elements.matrix(item.matrix)}
        if item.clip:
            name = self._id("clip")
            self.clips.append(f'<clipPath id="{name}"><path d="{shape_data(Shape(item.clip))}"/></clipPath>')
            attributes["clip-path"] = f"url(#{name})"
        return f"<g{as_attributes(attributes)}>\n{self.items(item.items)}</g>\n"


def _path(shape: Shape) -> str:
    return f'<path d="{shape_data(shape)}"{as_attributes(elements.paint(shape))}/>\n'


def _outlined(text: Text) -> str:
    """Return a text as a named group with one path for each glyph."""
    glyphs = [Shape(placed(each.path, x, y), each.fill, each.stroke, each.width) for each, x, y in outlines(text)]
    return f'<g inkscape:label="{escape(text.string)}">\n{"".join(map(_path, glyphs))}</g>\n'


def _look(span: Span, size: float) -> Properties:
    """Return the attributes that set a span's font, size and ink."""
    face = span.face
    return {
        "font-family": elements.family(face),
        "font-size": short(size, 3),
        **elements.font_properties(face),
        **elements.glyph_paint(face, size, span.ink),
        "letter-spacing": short(face.tracking * size, 3),
        "style": as_css(elements.shaping(face)),
    }


def _text(text: Text) -> str:
    """Return a text as one `text` element, whose lines Inkscape keeps together as they are edited."""
    spans = list(chain(*text.lines))
    if not spans:
        return ""
    if len(text.lines) > 1 and any(span.rtl for span in spans):  # each line has a right end of its own
        rows = enumerate(text.lines)
        return "".join([_text(text._replace(y=text.y + row * text.leading, lines=(line,))) for row, line in rows])
    look, x, lines = _look(spans[0], text.size), text.x, text.lines
    whole = look | {"style": f"{look['style']};line-height:{short(text.leading / text.size or 1.25, 4)}"}
    if any(span.rtl for span in spans):
        x += text.size * sum([span.face.width(span.text, span.rtl) for span in spans])
        whole["direction"], lines = "rtl", (_in_reading_order(lines[0]),)
    out = [f'<text x="{short(x)}" y="{short(text.y)}"{as_attributes(whole)} xml:space="preserve">']
    for row, line in enumerate(lines):
        out.append(f'<tspan sodipodi:role="line" x="{short(x)}" y="{short(text.y + row * text.leading)}">')
        for span in line:
            own = {name: value for name, value in _look(span, text.size).items() if look.get(name) != value}
            if "font-family" in own:  # another family's ascent would push the line down
                own["style"] = as_css(elements.shaping(span.face) | {"line-height": "0"})
            words = escape(span.text, quote=False)
            out.append(f"<tspan{as_attributes(own)}>{words}</tspan>" if own else words)
        out.append("</tspan>")
    return "".join(out) + "</text>\n"


def _in_reading_order(line: tuple[Span, ...]) -> tuple[Span, ...]:
    """Return a right-to-left line's spans in reading order, since a drawing program orders the line again itself.

    Left-to-right marks keep a space or a sign with the left-to-right run that it was set in.
    """
    spans: list[Span] = []
    for indices in elements.runs_from_the_right(line):
        run = [line[index] for index in indices]
        if not run[0].rtl and not (run[0].text[:1].isalnum() and run[-1].text[-1:].isalnum()):
            run[0] = run[0]._replace(text=LEFT_TO_RIGHT_MARK + run[0].text)
            run[-1] = run[-1]._replace(text=run[-1].text + LEFT_TO_RIGHT_MARK)
        spans += run
    return tuple(spans)
