"""Noticing when one of a design's files has been saved, and redrawing the design."""

import math
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Condition, Lock
from typing import Any, NamedTuple

from poster.design.settings import Design, load_design
from poster.errors import BadInput, PosterError
from poster.jobs.render import PosterDrawing
from poster.pipeline import Pipeline

POLL_SECONDS = 0.03
FIRST_BYTES = 65_536


class Snapshot(NamedTuple):
    """What a file was like at one moment: its identity, size and times, and its first bytes."""

    stamp: object
    """A value that changes whenever the file is saved, or None if the file is missing."""
    first_bytes: bytes


Snapshots = dict[Path, Snapshot]


def _stamp(path: Path) -> object:
    """Return a value that changes when the file is saved, even by an editor that saves by renaming another over it."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def _first_bytes(path: Path) -> bytes:
    """Return the first bytes of a file, or nothing if it cannot be read."""
    with suppress(OSError):
        if path.is_file():  # a pipe can be read only once
            with path.open("rb") as file:
                return file.read(FIRST_BYTES)
    return b""


def snapshots(paths: Iterable[Path]) -> Snapshots:
    """Take a snapshot of each file."""
    return {path: Snapshot(_stamp(path), _first_bytes(path)) for path in paths}


def have_changed(seen: Snapshots) -> bool:
    """Return whether any of the files has been saved since its snapshot."""
    return any(_stamp(path) != snapshot.stamp for path, snapshot in seen.items())


def change_before(deadline: float, seen: Snapshots) -> bool:
    """Wait until a file changes or the monotonic clock reaches the deadline, and return whether one changed."""
    while not have_changed(seen):
        left = deadline - time.monotonic()
        if left <= 0:
            return False
        time.sleep(min(left, POLL_SECONDS))
    return True


def is_partly_written(now: Snapshots, before: Snapshots) -> bool:
    """Return whether any file now holds only the start of what it held before, as happens in the middle of a save."""
    pairs = ((now[path].first_bytes, before[path].first_bytes) for path in now.keys() & before.keys())
    return any(new != old and old.startswith(new) for new, old in pairs)


USUAL_FORMATS = ("pdf", "svg")
"""The formats that `render` writes by default. The studio draws for them, and so refuses the same designs."""

# How long files must stay as they are to count as saved: as a rule, and when one seems cut short.
STILL_SECONDS = 0.05
PATIENCE_SECONDS = 0.5


class State(NamedTuple):
    """The result of reading the design's files once. `serial` counts the readings."""

    serial: int
    seen: Snapshots
    saved: Design | None = None
    """The design in the design file, before any flags, or None while the files cannot be used."""
    drawing: PosterDrawing | None = None
    """The last drawing that succeeded, with the flags of `watch` applied."""
    error: str = ""
    blamed: str | None = None
    """The setting that caused the error, if one did."""

    def failure(self) -> BadInput:
        return BadInput(self.error, self.blamed)


class Watcher:
    """Follows a design file and the files that it names, and keeps the latest state and drawing."""

    def __init__(self, file: Path | None, flags: Mapping[str, Any]) -> None:
        self.file, self.flags = file, flags
        self.state = State(0, {})
        self._had_content: set[Path] = set()
        self._pipeline, self._lock = Pipeline(), Lock()
        self._state_changed = Condition()

    def draw(self, design: Design, formats: Collection[str] = USUAL_FORMATS) -> PosterDrawing:
        """Draw a design, waiting for any other thread's drawing to end first."""
        with self._lock:
            return PosterDrawing(self._pipeline, design, formats)

    def wait_for_change(self) -> None:
        change_before(math.inf, self.state.seen)

    def redraw(self) -> State:
        """Read the files, draw the design and publish the new state. Start again if a save was still under way."""
        while True:
            started = time.monotonic()
            state = self._read_and_drawn()
            wait = PATIENCE_SECONDS if is_partly_written(state.seen, self.state.seen) else STILL_SECONDS
            if not change_before(started + wait, state.seen):
                break
        self._had_content |= {path for path, snapshot in state.seen.items() if snapshot.first_bytes}
        with self._state_changed:
            self.state = state
            self._state_changed.notify_all()
        return state

    def after(self, serial: int, timeout: float | None = None) -> State:
        """Wait until the design's files are read again after the reading numbered `serial`, and return the new state.

        If the timeout comes first, return the state as it is.
        """
        with self._state_changed:
            self._state_changed.wait_for(lambda: self.state.serial != serial, timeout)
            return self.state

    def _read_and_drawn(self) -> State:
        seen = snapshots([self.file] if self.file else [])
        state = State(self.state.serial + 1, seen, drawing=self.state.drawing)
        try:
            saved = load_design(self.file)
            design = saved.with_settings(self.flags)
            seen |= snapshots(design.inputs)
            self._refuse_emptied(seen)
            state = state._replace(saved=saved)
            return state._replace(drawing=self.draw(design))
        except PosterError as error:
            return state._replace(error=str(error), blamed=error.setting)

    def _refuse_emptied(self, seen: Snapshots) -> None:
        """Refuse a file that has become empty: it would be valid, but is more likely in the middle of a save."""
        for path, (stamp, first_bytes) in seen.items():
            if stamp and not first_bytes and path in self._had_content:
                raise BadInput(f"{path} has become empty. Save it again with something in it, if only a comment.")
