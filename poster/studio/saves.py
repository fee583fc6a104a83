"""Telling when files change, and when a save is under way."""

import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

POLL_SECONDS = 0.03
OPENING_BYTES = 65_536


class Sighting(NamedTuple):
    stamp: object
    """None if the file is missing."""
    opening: bytes


Sightings = dict[Path, Sighting]


def _stamp(path: Path) -> object:
    """Looks the name up afresh, so an editor may save by renaming."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _opening(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():  # a pipe can be read only once
            with path.open("rb") as file:
                return file.read(OPENING_BYTES)
    return b""


def look_at(paths: Iterable[Path]) -> Sightings:
    return {path: Sighting(_stamp(path), _opening(path)) for path in paths}


def have_changed(seen: Sightings) -> bool:
    return any(_stamp(path) != sighting.stamp for path, sighting in seen.items())


def change_before(deadline: float, seen: Sightings) -> bool:
    """Waits for a change, but no longer than until this moment of the monotonic clock."""
    while not have_changed(seen):
        left = deadline - time.monotonic()
        if left <= 0:
            return False
        time.sleep(min(left, POLL_SECONDS))
    return True


def cut_short(now: Sightings, before: Sightings) -> bool:
    """Whether a file holds only the start of what it held, as it does in the middle of a save."""
    pairs = ((now[path].opening, before[path].opening) for path in now.keys() & before.keys())
    return any(new != old and old.startswith(new) for new, old in pairs)
