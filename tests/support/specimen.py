"""A small page of text alone, in any format."""

from pathlib import Path

from poster.design.inks import load_profile
from poster.design.settings import load_design
from poster.design.typefaces import load_fonts
from poster.export import formats
from poster.export.common import ExportOptions
from poster.typeset.page import BLACK, Document, Page
from poster.typeset.text import Style
from poster.words.language import Words, english

WIDTH, HEIGHT, SIZE, MARGIN = 480, 240, 24, 12


def fonts_for(tag="en", right_to_left=False, sentence="", **settings):
    words = Words(tag, right_to_left, {**english().sentences, "specimen": sentence})
    return load_fonts(load_design(None, settings), words)[0]


def paragraph(text, fonts, size=SIZE):
    style, width = Style(fonts.body, size, BLACK), WIDTH - 2 * MARGIN
    return style.lines(style.wrap(text, width), MARGIN, MARGIN + 1.2 * size, 1.6 * size, width)


def save(items, format, language="en"):
    """At 96 pixels to the inch, as in a browser."""
    document = Document((Page(WIDTH, HEIGHT, tuple(items)),), "Specimen", language=language)
    options = ExportOptions(load_profile(load_design(None, {})), "x4", False, 96)
    path = Path(f"specimen.{format}")
    path.write_bytes(formats.export(format, document, options))
    return path
