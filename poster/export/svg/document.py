"""SVG for browsers: self-contained, interactive without a script, and small.

Elements are formatted as strings, which is quicker than building a tree. All text goes through `escape`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from html import escape
from itertools import accumulate, chain
from typing import assert_never

from poster.export.common import ExportOptions, is_ordinary, needs_outlines, outlines, short
from poster.export.svg.definitions import Shared, TextClass, prefix_for, style_elements
from poster.export.svg.elements import (
    as_css,
    family,
    font_properties,
    glyph_paint,
    image,
    matrix,
    paint,
    runs_from_the_right,
    shape_data,
    svg_file,
)
from poster.export.svg.hotspots import Hotspots
from poster.fonts.face import Face
from poster.typeset.geometry import Point, rectangle
from poster.typeset.page import (
    BARE_STOCK,
    PAPER_WHITE,
    Document,
    Group,
    Image,
    Ink,
    Inset,
    Item,
    Shape,
    Span,
    Text,
    Transformed,
)

UNNAMED = "\0"
"""A placeholder for the prefix, which is a hash of the finished file. XML forbids this character, so no text has it."""
THE_PICTURE = "\1"
"""A placeholder for the picture's markup, which is large, and so goes in last."""


SMALL_TYPE = 5
"""Type of at least this many points is positioned to a tenth of a point, and smaller type to a hundredth."""

_escaped = lru_cache(8192)(partial(escape, quote=False))


def export(document: Document, options: ExportOptions) -> bytes:
    """Return a document's single page as an SVG file."""
    if options.editable:
        from poster.export.svg import editable

        return editable.export(document, options)
    (page,) = document.pages
    items, picture, shared = page.items, b"", Shared(UNNAMED)
    if items and isinstance(items[0], Group) and items[0].name == "Picture":
        picture, shared = _picture(items[0], options.outline_text, document.language)
        items, shared = items[1:], shared.copy()
    svg = SvgWriter(shared, options.outline_text, document.language)
    body = svg.enclosed(svg.interactive(page.ground) + THE_PICTURE + svg.interactive(items))
    if page.hole:
        stencil = svg.items([Shape(rectangle(page.trim), fill=PAPER_WHITE), *_stencil(page.items, page.hole, {})])
        body = f'<g mask="url(#{shared.define("mask", "", stencil)})">{body}</g>'
    content = f"{style_elements(shared)}\n{shared.defs_element()}\n{body}"
    file = (
        svg_file(document, f' class="{UNNAMED}" role="group"', content).encode().replace(THE_PICTURE.encode(), picture)
    )
    return file.replace(UNNAMED.encode(), prefix_for(file).encode())


def _stencil(items: Iterable[Item], hole: Ink, made: dict[Item, Item]) -> tuple[Item, ...]:
    """Return the items recoloured for an SVG mask: black where their ink is `hole`, which erases, and white elsewhere.

    Images are left out. `made` caches the items that are already recoloured.
    """

    def redrawn(item: Item) -> Item:
        if isinstance(item, Shape):
            return replace(
                item,
                fill=item.fill and BARE_STOCK[item.fill == hole],
                stroke=item.stroke and BARE_STOCK[item.stroke == hole],
            )
        if isinstance(item, Text):
            return item._replace(
                lines=tuple(
                    tuple(span._replace(ink=BARE_STOCK[span.ink == hole]) for span in line) for line in item.lines
                )
            )
        return (
            replace(item, items=_stencil(item.items, hole, made))
            if isinstance(item, Group | Transformed)
            else Group(())
        )

    return tuple(made.get(item) or made.setdefault(item, redrawn(item)) for item in items)


@lru_cache(1)  # a redraw that changes only the notes has the same picture
def _picture(group: Group, outline_text: bool, language: str) -> tuple[bytes, Shared]:
    """Return the markup of a page's picture, and the definitions that it refers to."""
    svg = SvgWriter(Shared(UNNAMED), outline_text, language)
    hotspots = Hotspots(svg.shared, group.items)
    # One string for all would take two bytes a character, and be copied twice.
    parts = [svg.markup((item,), hotspots).encode() for item in group.items]
    return b"".join([b'<g data-name="Picture">', *parts, b"</g>"]), svg.shared


class SvgWriter:
    """Writes page items as SVG markup, and adds to `shared` the definitions, fonts and styles that the markup needs."""

    def __init__(self, shared: Shared, outline_text: bool, language: str) -> None:
        self.shared, self._outline_text, self._language = shared, outline_text, language
        self._classes: dict[tuple[Face, Ink, bool, float, bool], str] = {}
        self._tags: dict[tuple[object, ...], str] = {}
        self._groups_written: set[Group] = set()
        self.elements: dict[Item, str] = {}
        """The markup that stands for each item that is already defined. A group is defined on its second use."""

    def items(self, items: Iterable[Item]) -> str:
        """Return the SVG of the items as one `g` element, in which boards do not respond to pointing or clicking."""
        return self.enclosed(self.markup(items, None))

    def interactive(self, items: Sequence[Item]) -> str:
        """Return the SVG of the items, with boards that respond to pointing and clicking. Wrap it with `enclosed`."""
        return self.markup(items, Hotspots(self.shared, items))

    def enclosed(self, elements: str) -> str:
        """Wrap markup in a `g` element that stops it from inheriting a web page's styles."""
        attributes = f'class="{self.shared.prefix}" fill="none" xml:lang="{escape(self._language)}"'
        return f'<g {attributes} xml:space="preserve">{elements}</g>'

    def markup(self, items: Iterable[Item], hotspots: Hotspots | None) -> str:
        """Return the SVG elements that draw the items. Boards respond to the pointer only if given `hotspots`."""
        known, written, text = self.elements.get, self._item, self._text  # most items are written already
        return "".join(
            [text(item) if isinstance(item, Text) else known(item) or written(item, hotspots) for item in items]
        )

    def _item(self, item: Shape | Group | Transformed | Image, hotspots: Hotspots | None) -> str:
        if type(item) is Shape:
            # A style, because any rule of a web page's would win over a `fill` attribute.
            return self._define(item, "path", f' d="{shape_data(item)}" style="{as_css(paint(item))}"')
        if isinstance(item, Group):
            if hotspots and item.hotspot:
                return hotspots.element(item, item.hotspot, self.markup(item.items, None))
            if item in self._groups_written:
                return self._define(item, "g", "", self._group(item, None))
            self._groups_written.add(item)
            return self._group(item, hotspots)
        if isinstance(item, Inset):
            self._groups_written.add(item.page.whole)  # so that it is defined at once, and never written twice
        if isinstance(item, Transformed):
            return self._transformed(item)
        if isinstance(item, Image):
            return self._define(item, "g", "", image(item))
        assert_never(item)

    def _define(self, item: Item, tag: str, attributes: str, content: str = "") -> str:
        """Add an item to the definitions, and return the `use` element that draws it. Inkscape needs `xlink:href`."""
        self.elements[item] = f'<use xlink:href="#{self.shared.define(tag, attributes, content)}"/>'
        return self.elements[item]

    def _group(self, group: Group, hotspots: Hotspots | None) -> str:
        content = self.markup(group.items, hotspots)
        attributes = f' data-name="{escape(group.name)}"' if group.name else ""
        attributes += ' data-hotspot=""' if group.hotspot else ""
        if group.x or group.y:
            attributes += f' transform="translate({short(group.x)} {short(group.y)})"'
        return f"<g{attributes}>{content}</g>" if attributes else content

    def _transformed(self, item: Transformed) -> str:
        attributes = f' transform="{matrix(item.matrix)}"'
        if item.clip:
            clip = self.shared.define("clipPath", "", f'<path d="{shape_data(Shape(item.clip))}"/>')
            attributes += f' clip-path="url(#{clip})"'
        return f"<g{attributes}>{self.markup(item.items, None)}</g>"

    def _text(self, text: Text) -> str:
        """Return the SVG of a text, as `text` elements if possible and otherwise as the outlines of its glyphs.

        A coordinate printed in a board's square is anchored by its middle, so that it stays there in any program's
        font.
        """
        x, y, size, lines, width, _, role = text
        if len(lines) == 1 and len(lines[0]) == 1:  # nearly all are
            span, centred = lines[0][0], role == "move"
            if span.face.embeddable and not (span.rtl or self._outline_text):
                return f"{self._opened_span('text', span, size, (x + width / 2 if centred else x, y), centred)}</text>"
        if not self._outline_text and is_ordinary(text):
            return self._lines(text) if any(lines) else ""
        return self._outlined(text) if self._outline_text or needs_outlines(text) else self._span_by_span(text)

    def _lines(self, text: Text) -> str:
        """Return left-to-right text as one `text` element, with a `tspan` for each span after the first."""
        x, y, size, lines, _, leading, _ = text
        out: list[str] = []
        for row, line in enumerate(lines):
            for index, span in enumerate(line):
                if not out:
                    out.append(self._opened_span("text", span, size, (x, y + row * leading)))
                elif index:
                    out.append(f"{self._opened_span('tspan', span, size, None)}</tspan>")
                else:  # the space keeps the lines' words apart for whoever copies or searches
                    out.append(f" {self._opened_span('tspan', span, size, (x, y + row * leading))}</tspan>")
        return "".join(out) + "</text>"

    def _span_by_span(self, text: Text) -> str:
        """Return text that has right-to-left spans as one `text` element a span, each positioned by its middle.

        Programs disagree on which end of right-to-left text is its start, and on whether a last space counts.
        """
        out, size = [], text.size
        for row, line in enumerate(text.lines):
            edges = list(accumulate([size * span.face.width(span.text, span.rtl) for span in line], initial=text.x))
            for index in chain(*runs_from_the_right(line)):
                span = line[index]
                first, words, last = span.text.partition(span.text.strip(" ") or " ")
                left, right = (last, first) if span.rtl else (first, last)
                middle = (edges[index] + edges[index + 1] + size * (span.face.width(left) - span.face.width(right))) / 2
                place = middle, text.y + row * text.leading
                out.append(f"{self._opened_span('text', span._replace(text=words), size, place, True)}</text>")
        return "".join(out)

    def _opened_span(self, tag: str, span: Span, size: float, place: Point | None, centred: bool = False) -> str:
        """Return a span's opening tag and its escaped text. The caller adds the closing tag."""
        face, characters = span.face, span.text
        key = place, tag, face, span.ink, span.rtl, size, centred
        self.shared.strings[face].add(characters)
        return (self._tags.get(key) or self._tags.setdefault(key, self._opening(*key))) + _escaped(characters)

    def _opening(
        self, place: Point | None, tag: str, face: Face, ink: Ink, rtl: bool, size: float, centred: bool
    ) -> str:
        """Return the opening tag of a `text` or `tspan` element, with its position and class."""
        key = face, ink, rtl, size, centred
        styled = self._classes.get(key) or self._classes.setdefault(key, self._new_class(*key))
        digits, position = 2 if size < SMALL_TYPE else 1, ""
        if place:
            x, y = place
            across = f' x="{short(x, digits)}"' if x or tag == "tspan" else ""
            position = f'{across} y="{short(y, digits)}"'
        return f"<{tag}{position}{styled}>"

    def _new_class(self, face: Face, ink: Ink, rtl: bool, size: float, centred: bool) -> str:
        """Define a text class, and return the attributes that give it to an element."""
        name = self.shared.class_name()
        self.shared.strings[face].add(" ")
        look = {
            "font-family": f"{family(face)},sans-serif",
            "font-size": f"{short(size, 3)}px",
            "letter-spacing": f"{short(face.tracking * size, 3)}px",
            "direction": "rtl" if rtl else "ltr",
            "text-anchor": "middle" if centred else "start",
            **font_properties(face),
            **glyph_paint(face, size, ink),
        }
        self.shared.text_classes.append(TextClass(name, face, look))
        attributes = f' class="{name}"'
        if face.language != self._language and not face.plain:  # the subset of a plain face has no local forms
            attributes += f' xml:lang="{escape(face.language)}"'
        return attributes

    def _outlined(self, text: Text) -> str:
        """Return a text as the outlines of its glyphs, in a group that has the text as its accessible name."""
        glyphs = [
            self.markup([shape], None).replace("/>", f' x="{short(x)}" y="{short(y)}"/>')
            for shape, x, y in outlines(text)
        ]
        return f'<g role="img" aria-label="{escape(text.string)}">{"".join(glyphs)}</g>'
