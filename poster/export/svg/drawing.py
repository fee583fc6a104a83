"""Items as SVG elements for browsers, in few bytes.

Elements are formatted as strings, which is quicker than building a tree. All text goes through `escape`.
"""

from collections.abc import Iterable
from html import escape
from typing import assert_never

from poster.export.numbers import short
from poster.export.svg.elements import as_css, background, image, matrix, paint, seen_through
from poster.export.svg.hotspots import Hotspots, stands_on_link
from poster.export.svg.lettering import Lettering
from poster.export.svg.paths import shape_data
from poster.export.svg.shared import Shared, prefix_for
from poster.fonts.face import Face
from poster.typeset.page import Group, Hotspot, Image, Inset, Item, Page, Shape, Text, Transformed

SHARED_FROM = 3
"""How many uses make it shorter to define a group than to repeat it."""
UNNAMED = "\0"
"""Stands for the prefix until all is drawn. XML cannot hold it, so no text does."""
UNSTYLED = {
    "fill": "none",
    "fill-rule": "nonzero",
    "fill-opacity": "1",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "paint-order": "normal",
}
"""What shapes would otherwise inherit from a web page."""


class Drawing:
    """Its names start with a prefix made from `seed`; without one, from the whole file, which `named` is given."""

    def __init__(self, seed: str | None, outline_text: bool, language: str = "en") -> None:
        self.prefix = UNNAMED if seed is None else prefix_for(seed.encode())
        self._language = language
        self._shared = Shared(self.prefix)
        self._shared.rules += [
            f".{self.prefix}{{{as_css(UNSTYLED)}}}",
            f".{self.prefix},.{self.prefix} *{{text-decoration:none!important}}",  # WebKit hands it down to text
            f"svg.{self.prefix}:not(:root){{max-width:100%;height:auto}}",
        ]
        self._lettering = Lettering(self._shared, outline_text, language)
        self._uses: dict[Shape | Group, int] = {}
        self._written: dict[Item, str] = {}
        """The elements for items that look the same wherever they are used."""
        self._pages: dict[Page, Group] = {}

    def page(self, page: Page) -> str:
        """With its hotspots alive. A drawing that has a page has nothing else."""
        body = self._whole((*background(page), *page.items), Hotspots(self._shared, page))
        return self._shared.with_pairs_defined(self._lettering.with_default_style(body))

    def items(self, items: Iterable[Item]) -> str:
        return self._whole(tuple(items), None)

    def font_family(self, face: Face, text: str) -> str:
        """The name under which a face is embedded, with at least these characters."""
        return self._lettering.font_family(face, text)

    def stylesheet(self) -> str:
        """For browsers."""
        return "\n".join([*self._lettering.browser_rules(), *self._shared.rules])

    def style_elements(self) -> str:
        """Other programs misread the rules for browsers. They skip `@supports`, and Inkscape its whole sheet."""
        plain = "\n".join([*self._lettering.rules(), f".{self.prefix} rect{{display:none}}"])  # they lack a size there
        return f"<style>{plain}</style>\n<style>@supports (fill:none){{\n{self.stylesheet()}}}</style>"

    def definitions(self) -> str:
        return f"<defs>{''.join(self._shared.definitions)}</defs>"

    def named(self, file: bytes) -> bytes:
        return file.replace(UNNAMED.encode(), prefix_for(file).encode())

    def _whole(self, items: tuple[Item, ...], hotspots: Hotspots | None) -> str:
        self._count(items)
        content = self._items(items, hotspots)
        attributes = f'class="{self.prefix}" fill="none" xml:lang="{escape(self._language)}" xml:space="preserve"'
        return f"<g {attributes}>{content}</g>"

    def _count(self, items: Iterable[Item]) -> None:
        uses = self._uses
        for item in items:
            if isinstance(item, Text):  # most are
                continue
            if isinstance(item, Shape):
                uses[item] = uses.get(item, 0) + 1
            elif isinstance(item, Group):
                uses[item] = seen = uses.get(item, 0) + 1
                if seen < SHARED_FROM:
                    self._count(item.items)
            elif isinstance(item, Transformed):
                self._count(item.items)

    def _items(self, items: Iterable[Item], hotspots: Hotspots | None) -> str:
        return "".join([self._item(item, hotspots) for item in items])

    def _item(self, item: Item, hotspots: Hotspots | None) -> str:
        if isinstance(item, Text):
            return self._lettering.element(item)
        if isinstance(item, Shape):
            return self._written.get(item) or self._written.setdefault(item, self._shape(item))
        if isinstance(item, Group):
            if hotspots and item.hotspot:
                return self._hotspot(item, item.hotspot, hotspots)
            if self._uses[item] < SHARED_FROM:
                return self._group(item, hotspots)
            return self._written.get(item) or self._define(item, self._group(item, None))
        if isinstance(item, Transformed):
            return self._transformed(item)
        if isinstance(item, Image):
            return self._written.get(item) or self._define(item, image(item))
        if isinstance(item, Inset):
            return self._transformed(seen_through(item, (self._stored(item.page),)))
        assert_never(item)

    def _define(self, item: Group | Image, content: str) -> str:
        self._written[item] = self._shared.reusable("g", "", content)
        return self._written[item]

    def _shape(self, shape: Shape) -> str:
        # Any rule of a web page's would win over a `fill` attribute.
        attributes = f' d="{shape_data(shape)}" style="{as_css(paint(shape))}"'
        return self._shared.reusable("path", attributes) if self._uses[shape] > 1 else f"<path{attributes}/>"

    def _group(self, group: Group, hotspots: Hotspots | None) -> str:
        content = self._items(group.items, hotspots)
        attributes = f' data-name="{escape(group.name)}"' if group.name else ""
        if group.x or group.y:
            attributes += f' transform="translate({short(group.x)} {short(group.y)})"'
        return f"<g{attributes}>{content}</g>" if attributes else content

    def _hotspot(self, group: Group, hotspot: Hotspot, hotspots: Hotspots) -> str:
        written, lettering, drawn = self._written, self._lettering, []
        for item in group.items:
            if isinstance(item, Text):
                drawn.append(lettering.element(item, stands_on_link(item, hotspot)))
            else:
                drawn.append(written.get(item) or self._item(item, None))
        return hotspots.element(group, hotspot, "".join(drawn))

    def _transformed(self, item: Transformed) -> str:
        attributes = f' transform="{matrix(item.matrix)}"'
        if item.clip:
            clip = self._shared.define("clipPath", "", f'<path d="{shape_data(Shape(item.clip))}"/>')
            attributes += f' clip-path="url(#{clip})"'
        return f"<g{attributes}>{self._items(item.items, None)}</g>"

    def _stored(self, page: Page) -> Group:
        """A page as a group that is defined once, however many insets show it."""
        if page not in self._pages:
            self._pages[page] = group = Group((*background(page), *page.items))
            self._uses[group] = SHARED_FROM
            self._count(group.items)
        return self._pages[page]
