"""What a tab is given for its changes: the picture, the ways to make it again, and its files."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from poster.design.ignored_settings import ignored_settings
from poster.design.settings import Design
from poster.design.toml_writer import short_design_file
from poster.errors import PosterError
from poster.files.paths import powershell_line
from poster.jobs.drawing import Drawing
from poster.jobs.render import PosterDrawing
from poster.studio import downloads, readings, watcher
from poster.studio.changes import Changed, Changes, apply
from poster.studio.panel import with_labels
from poster.studio.scene import scene
from poster.studio.watcher import USUAL_FORMATS, State, Watcher

Result = TypeVar("Result")


def summary(drawing: Drawing) -> str:
    pages = len(drawing.document.pages)
    count = [f"{pages} pages"] if pages > 1 else []
    return " · ".join([drawing.design.sheet.dimensions, *count, drawing.report.summary])


class Studio:
    """It keeps nothing about a tab: each request brings all of that tab's changes."""

    def __init__(self, watcher: Watcher) -> None:
        self.watcher = watcher

    def view(self, changes: Changes, fallback: Changes | None = None) -> dict[str, Any]:
        """After a mistake a tab keeps its picture. One that has none sends its last good changes, as the `fallback`."""
        return self._between_saves(lambda state: self._view(state, changes, fallback))

    def download(self, changes: Changes, format: str, index: int) -> downloads.Download:
        def export(state: State) -> downloads.Download:
            return downloads.file(self.watcher.draw(self._changed(state, changes).design, [format]), format, index)

        return self._between_saves(export)

    def _between_saves(self, make: Callable[[State], Result]) -> Result:
        """A drawing reads the theme and fonts again, so one made during a save is made anew."""
        state = self.watcher.state
        while True:
            try:
                result = make(state)
                if not watcher.have_changed(state.seen):
                    return result
            except PosterError:
                if not watcher.have_changed(state.seen):
                    raise
            state = self.watcher.after(state.serial)

    def _changed(self, state: State, changes: Changes) -> Changed:
        if state.saved is None:
            raise state.failure()
        changed = apply(state.saved, self.watcher.flags, changes)
        for mistake in changed.mistakes.values():
            raise mistake
        return changed

    def _view(self, state: State, changes: Changes, fallback: Changes | None) -> dict[str, Any]:
        view: dict[str, Any] = {"file": str(self.watcher.file or ""), "unreadable": state.saved is None}
        if state.saved:
            view["readings"] = readings.readings(state.saved, self.watcher.flags, changes)
        else:
            view["readings"] = readings.readings(state.drawing.design if state.drawing else Design(), {}, changes)
        try:
            if state.error and not changes:
                raise state.failure()
            return view | self._picture(state, changes)
        except PosterError as error:
            if fallback is not None:
                with suppress(PosterError):
                    view |= self._picture(state, fallback)
            return view | {"error": with_labels(str(error)), "blamed": error.setting}

    def _picture(self, state: State, changes: Changes) -> dict[str, Any]:
        """With no changes, it is the files' last good one."""
        if changes or not state.drawing:
            changed = self._changed(state, changes)
            drawing = self.watcher.draw(changed.design)
        else:
            changed, drawing = apply(state.drawing.design, self.watcher.flags, {}), state.drawing
        file = self.watcher.file
        words = _command(file, changed.flags)
        return {
            "scene": scene(drawing.document.pages),
            "tiles": downloads.tiles(drawing),
            "contents": downloads.contents(drawing),
            "summary": summary(drawing),
            "warnings": _warnings(drawing),
            "colours": readings.colours(drawing),
            "commands": {"posix": shlex.join(words), "powershell": powershell_line(words)},
            "design": short_design_file(drawing.design, file.parent if file else Path()),
        }


def _warnings(drawing: PosterDrawing) -> list[str]:
    """The page offers every format, so no setting is idle for want of one, and the PNG's warning is due."""
    design = drawing.design
    of_formats = set(ignored_settings(design, USUAL_FORMATS)) - set(ignored_settings(design))
    warnings = [*drawing.warnings, *drawing.warnings_by_format.get("png", [])]
    return [with_labels(warning) for warning in warnings if warning not in of_formats]


def _command(file: Path | None, flags: Changes) -> list[str]:
    words = ["ttt-poster", "render"]
    if file:
        words.append(f"./{file}" if str(file).startswith("-") else str(file))
    for key, value in flags.items():
        if isinstance(value, bool):
            words.append(f"--{key}" if value else f"--no-{key}")
        elif not value or value.startswith("-"):  # PowerShell drops an empty argument, and takes --% as its own
            words.append(f"--{key}={value}")
        else:
            words += f"--{key}", value
    return words
