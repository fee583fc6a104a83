"""Files whose names we choose, such as an appendix beside a poster.

Each carries a mark of its name in its settings, and may replace only a file of ours with the same mark.
"""

import mmap
import os
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from poster.errors import BadInput
from poster.files.targets import Output

HEAD = 200_000
"""The bytes in which a file's settings are looked for."""
TAIL = 1_000
"""The bytes in which a PDF's trailer is looked for."""
MOST_NAMED = 3


def mark(path: Path) -> str:
    """A comment for the file's settings. It is a checksum, as the name may be private."""
    return f"# Derived file {zlib.crc32(os.fsencode(path.name.casefold())):08x}"


def refuse_foreign(paths: Iterable[Path]) -> None:
    for path in paths:
        if os.path.lexists(path) and not _is_derived(path):
            raise BadInput(
                f"{path} would be replaced, and it was not written for this purpose. Move it, or rename the output."
            )


def left_over_pages(output: Output, pages: int) -> list[str]:
    """Return a warning that names the further pages of an earlier, longer run, which could pass for this run's."""
    following = takewhile(os.path.lexists, (output.sibling(str(number)) for number in count(pages + 1)))
    found = [str(path) for path in following if _is_derived(path)]
    names = ", ".join(found) if len(found) <= MOST_NAMED else f"{found[0]} to {found[-1]}"
    return [f"Left over from an earlier run with more pages, and not part of this one: {names}."] if found else []


def _is_derived(path: Path) -> bool:
    if not path.is_file():
        return False
    with (
        suppress(OSError, ValueError),  # unreadable, or empty
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        if path.suffix == ".smt2":
            return _is_our_proof(data)
        return mark(path).encode() in (_pdf_info(data) or _svg_head(data) or _raster_head(data))
    return False


def _pdf_info(data: mmap.mmap) -> bytes:
    """The file's own, if it is ours: a document that includes one of our pages may carry a copy of that page's."""
    trailer = data[-TAIL:].rpartition(b"trailer")[2]
    number = re.search(rb"/Info (\d+) 0 R", trailer)
    if not number or b"/Prev" in trailer:  # another program has added to it
        return b""
    start = data.rfind(b"\n" + number[1] + b" 0 obj")
    info = data[start : start + HEAD].partition(b"\nendobj")[0]
    plain = info.replace(rb"\000", b"")  # the ASCII in a string of UTF-16
    return plain if re.search(rb"/Producer\s*\(tictactoe-poster ", info) else b""


def _svg_head(data: mmap.mmap) -> bytes:
    head = data[:HEAD].partition(b"</metadata>")[0]
    return head if b"<metadata>format = " in head and head.count(b"<svg") == 1 and b"<html" not in head else b""


def _raster_head(data: mmap.mmap) -> bytes:
    head = data[:HEAD]
    return head if head.startswith((b"\x89PNG", b"\xff\xd8\xff")) else b""


def _is_our_proof(data: mmap.mmap) -> bool:
    return bool(re.match(rb"; .*: must be (?:un)?sat\.\n\(set-option :produce-models", data[:HEAD]))
