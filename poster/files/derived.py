"""Files whose names we choose, such as an appendix beside a poster. They may replace only what we wrote."""

import mmap
import os
import re
from collections.abc import Iterable
from pathlib import Path

from poster.errors import BadInput

# The bytes in which a file's settings, and a PDF's trailer, are looked for.
HEAD = 200_000
TAIL = 1_000


def refuse_foreign(paths: Iterable[Path]) -> None:
    for path in paths:
        if os.path.lexists(path) and not _is_ours(path):
            raise BadInput(
                f"{path} would be replaced, and this program did not make it. Move it, or rename the output."
            )


def _is_ours(path: Path) -> bool:
    recognise = SIGNATURES.get(path.suffix.lower())
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            return recognise(data) if recognise else any(each(data) for each in SIGNATURES.values())
    except (OSError, ValueError):  # unreadable, or empty
        return False


def _our_pdf(data: mmap.mmap) -> bool:
    """By its own Info: a document that includes one of our pages may carry a copy of that page's."""
    trailer = data[-TAIL:].rpartition(b"trailer")[2]
    number = re.search(rb"/Info (\d+) 0 R", trailer)
    if not number or b"/Prev" in trailer:  # another program has added to it
        return False
    start = data.rfind(b"\n" + number[1] + b" 0 obj")
    info = data[start : start + HEAD].partition(b"\nendobj")[0]
    return bool(re.search(rb"/Producer\s*\(tictactoe-poster ", info))


def _our_svg(data: mmap.mmap) -> bool:
    before, found, _ = data[:HEAD].partition(b"<metadata>format = ")
    return bool(found) and before.count(b"<svg") == 1 and b"<html" not in before


def _our_png(data: mmap.mmap) -> bool:
    return data[:4] == b"\x89PNG" and b"iTXtSettings\0\0\0\0\0format = " in data[:HEAD]


def _our_proof(data: mmap.mmap) -> bool:
    return bool(re.match(rb"; .*(?:Expected:|: must be) (?:un)?sat\.\n\(set-option :produce-models", data[:HEAD]))


SIGNATURES = {".pdf": _our_pdf, ".svg": _our_svg, ".png": _our_png, ".smt2": _our_proof}
