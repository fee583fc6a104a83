"""SVG: self-contained, and interactive without a script."""

from poster.export.options import Options
from poster.export.svg.drawing import Drawing
from poster.export.svg.elements import svg_file
from poster.typeset.page import Document


def export(document: Document, options: Options) -> bytes:
    if options.editable:
        from poster.export.svg import editable

        return editable.export(document, options)
    (page,) = document.pages
    drawing = Drawing(None, options.outline_text, document.language)
    body = drawing.page(page)
    content = f"{drawing.style_elements()}\n{drawing.definitions()}\n{body}"
    return drawing.named(svg_file(document, f' class="{drawing.prefix}" role="group"', content).encode())
