"""Small pieces of HTML that the site's parts share."""

from html import escape

from poster.export.numbers import short
from poster.typeset.geometry import Box


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>" if text else ""


def view_box(box: Box) -> str:
    return " ".join(map(short, box))
