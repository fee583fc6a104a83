"""Items as SVG elements for browsers, in few bytes.

Elements are formatted as strings, which is quicker than building a tree. All text goes through `escape`.
"""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import assert_never

from poster.export.common import short
from poster.export.svg.definitions import Shared
from poster.export.svg.elements import as_css, background, image, matrix, paint, seen_through, shape_data
from poster.export.svg.hotspots import Wrapping, overlays, wrappings
from poster.export.svg.lettering import Lettering
from poster.typeset.page import Group, Image, Inset, Item, Page, Shape, Text, Transformed

Wrappings = Mapping[str, Wrapping] | None
"""None where hotspots are plain groups."""


class SvgWriter:
    """Adds to `shared` whatever its elements refer to."""

    def __init__(self, shared: Shared, outline_text: bool, language: str) -> None:
        self.shared, self._language = shared, language
        self._lettering = Lettering(shared, outline_text, language)
        self._groups_written: set[Group] = set()
        self._defined: dict[Item | Page, str] = {}
        """The element that refers to each. A group is defined only once it comes up again."""

    def items(self, items: Iterable[Item]) -> str:
        """As one element, which takes on nothing from a web page."""
        return self.enclosed(self._items(items, None))

    def interactive(self, items: Sequence[Item]) -> str:
        """With their hotspots alive, and yet to be `enclosed`."""
        return self._items(items, wrappings(self.shared, self._lettering, overlays(items)))

    def enclosed(self, elements: str) -> str:
        attributes = f'class="{self.shared.prefix}" fill="none" xml:lang="{escape(self._language)}"'
        return f'<g {attributes} xml:space="preserve">{elements}</g>'

    def _items(self, items: Iterable[Item], hotspots: Wrappings) -> str:
        known, written = self._defined.get, self._item  # most are defined already, but never a text
        return "".join([(type(item) is not Text and known(item)) or written(item, hotspots) for item in items])

    def _item(self, item: Item, hotspots: Wrappings) -> str:
        if type(item) is Text:
            return self._lettering.element(item)
        if type(item) is Shape:
            return self._defined.get(item) or self._shape(item)
        if isinstance(item, Group):
            if hotspots and item.hotspot:
                opening, closing, texts = hotspots[item.hotspot.id]
                return f"{opening}{self._items(item.items[: len(item.items) - texts], None)}{closing}"
            if item in self._groups_written:
                return self._defined.get(item) or self._define(item, "g", "", self._group(item, None))
            self._groups_written.add(item)
            return self._group(item, hotspots)
        if isinstance(item, Transformed):
            return self._transformed(item, self._items(item.items, None))
        if isinstance(item, Image):
            return self._defined.get(item) or self._define(item, "g", "", image(item))
        if isinstance(item, Inset):
            return self._transformed(seen_through(item, ()), self._defined.get(item.page) or self._page(item.page))
        assert_never(item)

    def _define(self, item: Item | Page, tag: str, attributes: str, content: str = "") -> str:
        self._defined[item] = self.shared.reusable(tag, attributes, content)
        return self._defined[item]

    def _page(self, page: Page) -> str:
        return self._define(page, "g", "", self._items((*background(page), *page.items), None))

    def _shape(self, shape: Shape) -> str:
        # Any rule of a web page's would win over a `fill` attribute.
        return self._define(shape, "path", f' d="{shape_data(shape)}" style="{as_css(paint(shape))}"')

    def _group(self, group: Group, hotspots: Wrappings) -> str:
        content = self._items(group.items, hotspots)
        attributes = f' data-name="{escape(group.name)}"' if group.name else ""
        attributes += ' data-hotspot=""' if group.hotspot else ""
        if group.x or group.y:
            attributes += f' transform="translate({short(group.x)} {short(group.y)})"'
        return f"<g{attributes}>{content}</g>" if attributes else content

    def _transformed(self, item: Transformed, content: str) -> str:
        attributes = f' transform="{matrix(item.matrix)}"'
        if item.clip:
            clip = self.shared.define("clipPath", "", f'<path d="{shape_data(Shape(item.clip))}"/>')
            attributes += f' clip-path="url(#{clip})"'
        return f"<g{attributes}>{content}</g>"
