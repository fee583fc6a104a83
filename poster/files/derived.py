"""Files whose names we choose, such as an appendix next to a poster.

Each carries a mark of its name in its settings, and may replace only a file of ours with the same mark.
"""

import os
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from poster.errors import BadInput
from poster.files.targets import Output

OUR_START = rb'%PDF-1\.\d\n%.{4} ReportLab|<svg xmlns="[^"]*" xmlns:xlink=|\x89PNG|\xff\xd8\xff'
"""The pattern of the first bytes of our files. Another program's document may include ours, and so its mark."""
OUR_PROOF = rb"; .*: must be (?:un)?sat\.\n\(set-option :produce-models"
START_BYTES = 1_000
MOST_NAMED = 3


def mark(path: Path) -> str:
    """Return the comment that a derived file carries in its settings: a checksum of its name, which may be private."""
    return f"# Derived file {zlib.crc32(os.fsencode(path.name.casefold())):08x}"


def refuse_foreign(paths: Iterable[Path]) -> None:
    """Refuse to write derived files if one would replace a file that an earlier run did not write there."""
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
    """Return whether this program wrote the file under this very name, and no other program has rewritten it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(START_BYTES)
                if path.suffix == ".smt2":
                    return bool(re.match(OUR_PROOF, start))
                data = start + file.read() if re.match(OUR_START, start) else b""
            is_whole = path.suffix.lower() != ".pdf" or data.count(b"\n%%EOF") == 1  # an editor appends another
            return is_whole and mark(path).encode() in data.replace(rb"\000", b"")  # a PDF's strings may be UTF-16
    return False
