"""What a tab is given for its changes: the picture, the ways to make it again, and its files."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from poster.design.settings import SETTINGS, Design
from poster.design.spelling import Spelling
from poster.design.writing import short_design_file
from poster.errors import BadInput, PosterError
from poster.files.paths import command_line
from poster.jobs.drawing import Drawing
from poster.jobs.render import PosterDrawing
from poster.studio import controls, files
from poster.studio.controls import Changes
from poster.studio.scene import scene
from poster.studio.watcher import State, Watcher

Result = TypeVar("Result")


def summary(drawing: Drawing) -> str:
    pages = len(drawing.document.pages)
    count = [f"{pages} pages"] if pages > 1 else []
    return " · ".join([drawing.design.sheet.dimensions, *count, drawing.report.summary])


class Studio:
    """It keeps nothing about a tab: each request brings all of that tab's changes."""

    def __init__(self, watcher: Watcher) -> None:
        self.watcher = watcher

    def view(self, changes: Changes, blank: bool) -> dict[str, Any]:
        """After a mistake a tab keeps its picture; one that is still `blank` gets the files' last good one."""
        return self._between_saves(lambda state: self._view(state, changes, blank))

    def download(self, changes: Changes, format: str, page: int) -> bytes:
        """An SVG or PNG holds one page, counted from 0."""

        def export(state: State) -> bytes:
            drawing = self.watcher.draw(self._design(state, changes), [format])
            if not page:
                return drawing.to_bytes(format)
            if not 0 < page < len(drawing.document.pages):
                raise BadInput(f"There is no page {page + 1}.")
            document = drawing.document._replace(pages=(drawing.document.pages[page],))
            return Drawing(drawing.design, document, drawing.poster.assets.profile, drawing.report).to_bytes(format)

        return self._between_saves(export)

    def _between_saves(self, make: Callable[[State], Result]) -> Result:
        """A drawing reads the theme and fonts again, so one made during a save is made anew."""
        state = self.watcher.state
        while True:
            try:
                result = make(state)
                if not files.have_changed(state.seen):
                    return result
            except PosterError:
                if not files.have_changed(state.seen):
                    raise
            state = self.watcher.after(state.serial)

    def _design(self, state: State, changes: Changes) -> Design:
        controls.check(changes)
        if state.saved is None:
            raise BadInput(state.error)
        return state.saved.with_settings(controls.over(self.watcher.flags, changes))

    def _view(self, state: State, changes: Changes, blank: bool) -> dict[str, Any]:
        view: dict[str, Any] = {"file": str(self.watcher.file or "")}
        if state.saved:
            view["start"] = controls.values(state.saved.with_settings(self.watcher.flags))
        elif blank:
            view["start"] = controls.values(state.drawing.design if state.drawing else Design())
        try:
            design = self._design(state, changes)
            view |= {"values": controls.values(design), "idle": controls.idle(design)}
            if changes:
                return view | self._picture(self.watcher.draw(design), changes)
            if state.error or not state.drawing:
                raise BadInput(state.error)
            return view | self._picture(state.drawing, changes)
        except PosterError as error:
            message = str(error)
            view |= self._picture(state.drawing, {}) if blank and state.drawing else {}
            spelling = Spelling(self.watcher.file, {**self.watcher.flags, **changes})
            return view | {"error": spelling(message), "blamed": _blamed(message, changes)}

    def _picture(self, drawing: PosterDrawing, changes: Changes) -> dict[str, Any]:
        file, flags = self.watcher.file, controls.over(self.watcher.flags, changes)
        return {
            "scene": scene(drawing.document.pages),
            "summary": summary(drawing),
            "warnings": list(map(Spelling(file, flags), drawing.warnings)),
            "colours": controls.colours(drawing),
            "command": _command(file, flags),
            "design": short_design_file(drawing.design, file.parent if file else Path()),
        }


def _command(file: Path | None, flags: Changes) -> str:
    words = ["ttt-poster", "render"]
    if file:
        words.append(f"./{file}" if str(file).startswith("-") else str(file))
    for key, value in flags.items():
        if isinstance(value, bool):
            words.append(f"--{key}" if value else f"--no-{key}")
        else:
            words += [f"--{key}", value] if value else [f"--{key}="]  # PowerShell drops an empty argument
    return command_line(*words)


def _blamed(message: str, changes: Changes) -> str | None:
    """The setting that a message opens with, by its flag or by its value."""
    named = [key for key in SETTINGS if message.startswith(f"--{key}:")]
    quoted = [key for key, value in changes.items() if message.startswith(f"{str(value).strip()}:")]
    return next(iter(named + quoted), None)
