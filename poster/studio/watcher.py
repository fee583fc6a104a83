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


USUAL_FORMATS = ("pdf", "svg")
"""Those of a plain `render`, so that the studio refuses what that refuses."""

# How long files must stay as they are to count as saved: as a rule, and when one seems cut short.
STILL_SECONDS = 0.05
PATIENCE_SECONDS = 0.5


class State(NamedTuple):
    serial: int
    seen: Sightings
    saved: Design | None = None
    """The design file's design, before any flags. None while the files cannot be used."""
    drawing: PosterDrawing | None = None
    """The last good one, with the flags."""
    error: str = ""
    blamed: str | None = None
    """The setting at fault, where one is."""

    def failure(self) -> BadInput:
        return BadInput(self.error, self.blamed)


class Watcher:
    def __init__(self, file: Path | None, flags: Mapping[str, Any]) -> None:
        self.file, self.flags = file, flags
        self.state = State(0, {})
        self._had_content: set[Path] = set()
        self._pipeline, self._one_at_a_time = Pipeline(), Lock()
        self._news = Condition()

    def draw(self, design: Design, formats: Collection[str] = USUAL_FORMATS) -> PosterDrawing:
        with self._one_at_a_time:
            return PosterDrawing(self._pipeline, design, formats)

    def wait_for_change(self) -> None:
        change_before(math.inf, self.state.seen)

    def redraw(self) -> State:
        """Draws at once, and starts again if the files turn out to have been in the middle of a save."""
        while True:
            started = time.monotonic()
            state = self._read_and_drawn()
            wait = PATIENCE_SECONDS if cut_short(state.seen, self.state.seen) else STILL_SECONDS
            if not change_before(started + wait, state.seen):
                break
        self._had_content |= {path for path, sighting in state.seen.items() if sighting.opening}
        with self._news:
            self.state = state
            self._news.notify_all()
        return state

    def after(self, serial: int, timeout: float | None = None) -> State:
        """The state, once it is no longer the one with this serial."""
        with self._news:
            self._news.wait_for(lambda: self.state.serial != serial, timeout)
            return self.state

    def _read_and_drawn(self) -> State:
        seen = look_at([self.file] if self.file else [])
        state = State(self.state.serial + 1, seen, drawing=self.state.drawing)
        try:
            saved = load_design(self.file)
            design = saved.with_settings(self.flags)
            seen |= look_at(design.inputs)
            self._refuse_emptied(seen)
            state = state._replace(saved=saved)
            return state._replace(drawing=self.draw(design))
        except PosterError as error:
            return state._replace(error=str(error), blamed=error.setting)

    def _refuse_emptied(self, seen: Sightings) -> None:
        """An empty file is a valid design or theme, but one that has become empty is more likely being saved."""
        for path, (stamp, opening) in seen.items():
            if stamp and not opening and path in self._had_content:
                raise BadInput(f"{path} has become empty. Save it again with something in it, if only a comment.")
