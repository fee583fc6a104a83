"""Redrawing a design whenever one of its files is saved."""

import math
import time
from collections.abc import Collection, Mapping
from pathlib import Path
from threading import Condition, Lock
from typing import Any, NamedTuple

from poster.design.settings import Design, load_design
from poster.errors import BadInput, PosterError
from poster.jobs.render import PosterDrawing
from poster.pipeline import Pipeline
from poster.studio import saves

USUAL_FORMATS = ("pdf", "svg")
"""Those of a plain `render`, so that the studio refuses what that refuses."""

# How long files must stay as they are to count as saved: as a rule, and when one seems cut short.
STILL_SECONDS = 0.05
PATIENCE_SECONDS = 0.5


class State(NamedTuple):
    serial: int
    seen: saves.Sightings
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
        saves.change_before(math.inf, self.state.seen)

    def redraw(self) -> State:
        """Draws at once, and starts again if the files turn out to have been in the middle of a save."""
        while True:
            started = time.monotonic()
            state = self._read_and_drawn()
            wait = PATIENCE_SECONDS if saves.cut_short(state.seen, self.state.seen) else STILL_SECONDS
            if not saves.change_before(started + wait, state.seen):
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
        seen = saves.look_at([self.file] if self.file else [])
        state = State(self.state.serial + 1, seen, drawing=self.state.drawing)
        try:
            saved = load_design(self.file)
            design = saved.with_settings(self.flags)
            seen |= saves.look_at(design.inputs)
            self._refuse_emptied(seen)
            state = state._replace(saved=saved)
            return state._replace(drawing=self.draw(design))
        except PosterError as error:
            return state._replace(error=str(error), blamed=error.setting)

    def _refuse_emptied(self, seen: saves.Sightings) -> None:
        """An empty file is a valid design or theme, but one that has become empty is more likely being saved."""
        for path, (stamp, opening) in seen.items():
            if stamp and not opening and path in self._had_content:
                raise BadInput(f"{path} has become empty. Save it again with something in it, if only a comment.")
