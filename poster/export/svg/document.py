"""SVG: self-contained, and interactive without a script."""

from poster.export.options import Options
from poster.export.svg.elements import background, svg_file
from poster.export.svg.shared import Shared, prefix_for
from poster.export.svg.stylesheet import style_elements
from poster.export.svg.writer import SvgWriter
from poster.typeset.page import Document, Lasting

UNNAMED = "\0"
"""Stands for the prefix, which is made from the whole file. XML cannot hold it, so no text does."""


def begin(picture: Lasting, options: Options, language: str) -> None:
    if not options.editable:
        _picture(picture, options.outline_text, language)


def export(document: Document, options: Options) -> bytes:
    if options.editable:
        from poster.export.svg import editable

        return editable.export(document, options)
    (page,) = document.pages
    items, picture, shared = page.items, "", Shared(UNNAMED)
    if items and isinstance(items[0], Lasting):
        picture, shared = _picture(items[0], options.outline_text, document.language)
        items = items[1:]
    svg = SvgWriter(shared, options.outline_text, document.language)
    body = svg.enclosed(svg.interactive(background(page)) + picture + svg.interactive(items))
    content = f"{style_elements(shared)}\n{shared.defs_element()}\n{body}"
    file = svg_file(document, f' class="{UNNAMED}" role="group"', content).encode()
    return file.replace(UNNAMED.encode(), prefix_for(file).encode())


def _picture(group: Lasting, outline_text: bool, language: str) -> tuple[str, Shared]:
    """Its elements, and what they refer to. It is written first and alone, so it is the same whatever is round it."""
    key = "svg", outline_text, language
    if key not in group.made:
        shared = Shared(UNNAMED)
        group.made[key] = SvgWriter(shared, outline_text, language).interactive((group,)), shared
    elements, shared = group.made[key]
    return elements, shared.copy()
