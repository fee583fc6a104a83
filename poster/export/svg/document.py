"""SVG: self-contained, and interactive without a script."""

from poster.export.common import ExportOptions
from poster.export.svg.definitions import Shared, prefix_for, style_elements
from poster.export.svg.elements import background, svg_file
from poster.export.svg.writer import SvgWriter
from poster.typeset.page import CachedGroup, Document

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
    content = f"{style_elements(shared)}\n{shared.defs_element()}\n{body}"
    file = svg_file(document, f' class="{UNNAMED}" role="group"', content).encode()
    file = file.replace(PICTURE.encode(), picture, 1)
    return file.replace(UNNAMED.encode(), prefix_for(file).encode())


def _picture(group: CachedGroup, outline_text: bool, language: str) -> tuple[bytes, Shared]:
    """Its elements, and what they refer to. It is written first and alone, so it is the same whatever is round it."""
    key = "svg", outline_text, language
    if key not in group.made:
        svg = SvgWriter(Shared(UNNAMED), outline_text, language)
        group.made[key] = svg.interactive((group,)).encode(), svg.shared
    elements, shared = group.made[key]
    return elements, shared.copy()
