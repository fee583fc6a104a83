"""SVG: self-contained, and interactive without a script."""

from collections.abc import Iterable
from dataclasses import replace

from poster.export.common import ExportOptions
from poster.export.svg.definitions import Shared, prefix_for, style_elements
from poster.export.svg.elements import background, svg_file
from poster.export.svg.writer import SvgWriter
from poster.typeset.geometry import rectangle
from poster.typeset.page import (
    BARE_STOCK,
    PAPER_WHITE,
    CachedGroup,
    Document,
    Group,
    Ink,
    Item,
    Shape,
    Text,
    Transformed,
)

UNNAMED = "\0"
"""Stands for the prefix, which is made from the whole file. XML cannot hold it, so no text does."""
PICTURE = "\1"
"""Stands for the picture in the same way, which saves copying it as the file is put together."""


def export(document: Document, options: ExportOptions) -> bytes:
    if options.editable:
        from poster.export.svg import editable

        return editable.export(document, options)
    (page,) = document.pages
    items, picture, shared = page.items, b"", Shared(UNNAMED)
    if items and isinstance(items[0], CachedGroup):
        picture, shared = _picture(items[0], options.outline_text, document.language)
        items = items[1:]
    svg = SvgWriter(shared, options.outline_text, document.language)
    body = svg.enclosed(svg.interactive(background(page)) + PICTURE + svg.interactive(items))
    if page.hole:
        stencil = svg.items([Shape(rectangle(page.trim), fill=PAPER_WHITE), *_stencil(page.items, page.hole, {})])
        body = f'<g mask="url(#{shared.define("mask", "", stencil)})">{body}</g>'
    content = f"{style_elements(shared)}\n{shared.defs_element()}\n{body}"
    file = svg_file(document, f' class="{UNNAMED}" role="group"', content).encode()
    file = file.replace(PICTURE.encode(), picture, 1)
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


def _picture(group: CachedGroup, outline_text: bool, language: str) -> tuple[bytes, Shared]:
    """Its elements, and what they refer to. It is written first and alone, so it is the same whatever is round it."""
    key = "svg", outline_text, language
    if key not in group.made:
        svg = SvgWriter(Shared(UNNAMED), outline_text, language)
        group.made[key] = svg.interactive((group,)).encode(), svg.shared
    elements, shared = group.made[key]
    return elements, shared.copy()
