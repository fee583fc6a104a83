"""Putting a small drawing through the exporters."""

from pathlib import Path

from poster.export.common import ExportOptions
from poster.export.formats import export
from poster.typeset.colour import fogra39
from poster.typeset.page import Document


def saved(page, name, dpi=72, standard="x4"):
    path = Path(name)
    path.write_bytes(export(path.suffix[1:], Document((page,), "Test"), ExportOptions(fogra39(), standard, False, dpi)))
    return path


def svg(body, attributes='viewBox="0 0 100 100"', before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {attributes}>{body}</svg>"
