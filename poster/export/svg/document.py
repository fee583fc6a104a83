"""SVG for browsers: self-contained, interactive without a script, and small.

Elements are formatted as strings, which is quicker than building a tree. All text goes through `escape`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from html import escape
from typing import assert_never

from poster.export.common import ExportOptions, outlines, short
from poster.export.svg.definitions import Shared, prefix_for, style_elements
from poster.export.svg.elements import as_css, image, matrix, paint, shape_data, svg_file
from poster.export.svg.hotspots import Hotspots
from poster.export.svg.lettering import Lettering
from poster.typeset.geometry import rectangle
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
    Text,
    Transformed,
)

UNNAMED = "\0"
"""A placeholder for the prefix, which is a hash of the finished file. XML forbids this character, so no text has it."""


def export(document: Document, options: ExportOptions) -> bytes:
    """Return a document's single page as an SVG file."""
    if options.editable:
        from poster.export.svg import editable

        return editable.export(document, options)
    (page,) = document.pages
    items, picture, shared = page.items, "", Shared(UNNAMED)
    if items and isinstance(items[0], Group) and items[0].name == "Picture":
        picture, shared = _picture(items[0], options.outline_text, document.language)
        items, shared = items[1:], shared.copy()
    svg = SvgWriter(shared, options.outline_text, document.language)
    body = svg.enclosed(svg.interactive(page.ground) + picture + svg.interactive(items))
    if page.hole:
        stencil = svg.items([Shape(rectangle(page.trim), fill=PAPER_WHITE), *_stencil(page.items, page.hole, {})])
        body = f'<g mask="url(#{shared.define("mask", "", stencil)})">{body}</g>'
    content = f"{style_elements(shared)}\n{shared.defs_element()}\n{body}"
    file = svg_file(document, f' class="{UNNAMED}" role="group"', content).encode()
    return file.replace(UNNAMED.encode(), prefix_for(file).encode())


def _stencil(items: Iterable[Item], hole: Ink, made: dict[Item, Item]) -> tuple[Item, ...]:
    """Return the items as a mask: black where their ink is `hole`, and white elsewhere. Images are left out."""

    def masking(ink: Ink) -> Ink:
        return BARE_STOCK[ink == hole]

    def redrawn(item: Item) -> Item:
        if isinstance(item, Shape):
            return replace(item, fill=item.fill and masking(item.fill), stroke=item.stroke and masking(item.stroke))
        if isinstance(item, Text):
            return item._replace(
                lines=tuple(tuple(span._replace(ink=masking(span.ink)) for span in line) for line in item.lines)
            )
        return (
            replace(item, items=_stencil(item.items, hole, made))
            if isinstance(item, Group | Transformed)
            else Group(())
        )

    return tuple(made.get(item) or made.setdefault(item, redrawn(item)) for item in items)


@lru_cache(1)  # a redraw that changes only the notes has the same picture
def _picture(group: Group, outline_text: bool, language: str) -> tuple[str, Shared]:
    """Return the markup of a page's picture, and the definitions that it refers to."""
    svg = SvgWriter(Shared(UNNAMED), outline_text, language)
    return svg.interactive((group,)), svg.shared


class SvgWriter:
    """Writes page items as SVG markup, and adds to `shared` the definitions, fonts and styles that the markup needs."""

    def __init__(self, shared: Shared, outline_text: bool, language: str) -> None:
        self.shared, self._outline_text, self._language = shared, outline_text, language
        self._lettering = Lettering(shared, language)
        self._groups_written: set[Group] = set()
        self.elements: dict[Item, str] = {}
        """The markup that stands for each item that is already defined. A group is defined on its second use."""

    def items(self, items: Iterable[Item]) -> str:
        """Return the items as one `g` element, with hotspots as plain groups."""
        return self.enclosed(self._items(items, None))

    def interactive(self, items: Sequence[Item]) -> str:
        """Return the items' markup with interactive hotspots. The caller must wrap it with `enclosed`."""
        return self._items(items, Hotspots(self.shared, items))

    def enclosed(self, elements: str) -> str:
        """Wrap markup in a `g` element that stops it from inheriting a web page's styles."""
        attributes = f'class="{self.shared.prefix}" fill="none" xml:lang="{escape(self._language)}"'
        return f'<g {attributes} xml:space="preserve">{elements}</g>'

    def _items(self, items: Iterable[Item], hotspots: Hotspots | None) -> str:
        known, written = self.elements.get, self._item  # most items are written already; a text is slow to hash
        return "".join([(type(item) is not Text and known(item)) or written(item, hotspots) for item in items])

    def _item(self, item: Item, hotspots: Hotspots | None) -> str:
        if type(item) is Text:
            live = None if self._outline_text else self._lettering.element(item)
            return self._outlined(item) if live is None else live
        if type(item) is Shape:
            # A style, because any rule of a web page's would win over a `fill` attribute.
            return self._define(item, "path", f' d="{shape_data(item)}" style="{as_css(paint(item))}"')
        if isinstance(item, Group):
            if hotspots and item.hotspot:
                return hotspots.element(item, item.hotspot, self._items(item.items, None))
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

    def _outlined(self, text: Text) -> str:
        """Return a text as the outlines of its glyphs, in a group that has the text as its accessible name."""
        glyphs = [
            self._items([shape], None).replace("/>", f' x="{short(x)}" y="{short(y)}"/>')
            for shape, x, y in outlines(text)
        ]
        return f'<g role="img" aria-label="{escape(text.string)}">{"".join(glyphs)}</g>'

    def _group(self, group: Group, hotspots: Hotspots | None) -> str:
        content = self._items(group.items, hotspots)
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
        return f"<g{attributes}>{self._items(item.items, None)}</g>"
