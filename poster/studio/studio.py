"""What a tab is given for its changes: the picture, the ways to make it again, and its files."""

import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from poster.design.ignored_settings import ignored_settings
from poster.design.settings import SETTINGS, Design
from poster.design.toml_writer import short_design_file
from poster.documents.finishing import finished, plan_tiles
from poster.errors import BadInput, PosterError, plural
from poster.export import formats
from poster.files.paths import powershell_line
from poster.files.targets import Output
from poster.jobs.drawing import Drawing
from poster.jobs.render import PosterDrawing, appendix_place, has_appendix_file
from poster.studio import panel, watcher
from poster.studio.changes import Changed, Changes, apply
from poster.studio.panel import with_labels
from poster.studio.scene import scene
from poster.studio.watcher import USUAL_FORMATS, State, Watcher

Result = TypeVar("Result")


def summary(drawing: Drawing) -> str:
    """Return one line with a drawing's size, its number of pages and the result of its checks."""
    pages = len(drawing.document.pages)
    count = [f"{pages} pages"] if pages > 1 else []
    return " · ".join([drawing.design.sheet.dimensions, *count, drawing.report.summary])


class Studio:
    """Answers the requests of the browser's tabs. It keeps no state for a tab: each request brings all its changes."""

    def __init__(self, watcher: Watcher) -> None:
        self.watcher = watcher

    def view(self, changes: Changes) -> dict[str, Any]:
        """Return the state of each control and a preview of the poster, given the controls changed in one browser tab.

        If the poster cannot be drawn, the result describes the mistake, and any preview is the last good one.
        """
        return self._between_saves(lambda state: self._view(state, changes))

    def download(self, changes: Changes, format: str, index: int) -> tuple[str, bytes, int]:
        """Return the name and bytes of one of the files that `render` would write, and how many files there are.

        The main file has the index 0. Further pages and the appendix follow it.
        """

        def export(state: State) -> tuple[str, bytes, int]:
            drawing = self.watcher.draw(self._changed(state, changes).design, [format])
            extra = drawing.extra_files(Output(Path(f"poster.{format}"), format))
            if not 0 <= index <= len(extra):
                raise BadInput(f"There is no file {index + 1}.")
            name = extra[index - 1].path.name if index else f"poster.{format}"
            return name, extra[index - 1].export() if index else drawing.to_bytes(format), 1 + len(extra)

        return self._between_saves(export)

    def _between_saves(self, make: Callable[[State], Result]) -> Result:
        """Call `make` with the latest state of the design's files, and return its result.

        If a file is saved while it runs, call it again with the new state.
        """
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
        """Apply the controls changed in one browser tab to the design file. Raise the first mistake in either."""
        if state.saved is None:
            raise state.failure()
        changed = apply(state.saved, self.watcher.flags, changes)
        for mistake in changed.mistakes.values():
            raise mistake
        return changed

    def _view(self, state: State, changes: Changes) -> dict[str, Any]:
        last_good = state.drawing.design if state.drawing else Design()
        found = panel.readings(state.saved or last_good, self.watcher.flags, changes)
        view = {"file": str(self.watcher.file or ""), "unreadable": state.saved is None, "readings": found}
        try:
            if changes:
                changed = self._changed(state, changes)
                return view | self._picture(changed, self.watcher.draw(changed.design))
            if state.drawing:  # the files' last good picture, even while they hold a mistake
                view |= self._picture(apply(last_good, self.watcher.flags, {}), state.drawing)
            if state.error:
                raise state.failure()
        except PosterError as error:
            view |= {"error": with_labels(str(error)), "blamed": error.setting}
        return view

    def _picture(self, changed: Changed, drawing: PosterDrawing) -> dict[str, Any]:
        """Return the data with which the studio's web page previews a drawing.

        It also holds the summary, warnings, colours and downloads, and a command and a design file that reproduce it.
        """
        file = self.watcher.file
        words = _command(file, changed)
        return {
            "scene": scene(drawing.document.pages),
            "tiles": [[tile.shown for tile in tiles] for tiles in drawing.tiles],
            "contents": _downloads(drawing),
            "summary": summary(drawing),
            "warnings": _warnings(drawing, changed.format),
            "colours": panel.colours(drawing),
            "commands": {"posix": shlex.join(words), "powershell": powershell_line(words)},
            "design": short_design_file(drawing.design, file.parent if file else Path()),
        }


def _warnings(drawing: PosterDrawing, format: str | None) -> list[str]:
    """Return a drawing's warnings for one output format, or for all formats if it is None.

    Warnings that a setting has no effect in the default formats are left out, since the user may download another.
    """
    design = drawing.design
    for_want_of_one = set(ignored_settings(design, USUAL_FORMATS)) - set(ignored_settings(design))
    of_formats = (each for key, found in drawing.warnings_by_format.items() if format in (None, key) for each in found)
    return [
        with_labels(each) for each in dict.fromkeys([*drawing.warnings, *of_formats]) if each not in for_want_of_one
    ]


def _command(file: Path | None, changed: Changed) -> list[str]:
    """Return the words of the command that makes this design, in the chosen format if there is one."""
    words = ["ttt-poster", "render"]
    if file:
        words.append(f"./{file}" if str(file).startswith("-") else str(file))
    for key, value in changed.flags.items():
        if changed.format and changed.format not in (SETTINGS[key].formats or [changed.format]):
            continue
        if isinstance(value, bool):
            words.append(f"--{key}" if value else f"--no-{key}")
        elif not value or value.startswith("-"):  # PowerShell drops an empty argument, and takes --% as its own
            words.append(f"--{key}={value}")
        else:
            words += f"--{key}", value
    return [*words, "-o", f"poster.{changed.format}"] if changed.format else words


def _downloads(drawing: PosterDrawing) -> dict[str, str]:
    """Return a description of the download in each format, by the format's name."""
    return {
        formats.RASTER.get(format, format.upper()): _described(drawing, format)
        + (", and the appendix" if has_appendix_file(drawing.design, format) else "")
        for format in formats.FORMATS
    }


def _described(drawing: PosterDrawing, format: str) -> str:
    """Return how many pages or files a format's download has, and their size with any bleed."""
    design, pages = drawing.design, len(drawing.document.pages)
    if format == "pdf" and (tiling := plan_tiles(design)):
        sheets = f"{plural(tiling.tiles, 'sheet')}, {tiling.columns} across and {tiling.rows} down"
        smaller = f", at {scale:.1%} to keep the boards whole" if (scale := drawing.tiles[0][0].scale) < 1 else ""
        return f"{pages * (tiling.tiles + 1)} pages of {tiling.sheet}: a guide, then {sheets}{smaller}"
    page = finished(drawing.poster.page, design, format)
    size = design.sheet.resized(page.media.width, page.media.height).dimensions
    size += " with crop marks" if page.slug > page.bleed else " with bleed" if page.bleed else ""
    if format == "pdf":
        return f"{plural(pages, 'page')} of {size}{', then the appendix' if appendix_place(design) == 'page' else ''}"
    files = plural(pages, "file") + (", uncut" if design.tile_paper else "")
    if format not in formats.RASTER:
        return files
    try:
        formats.require_exportable(format, page, design.resolution)
    except BadInput as refusal:
        return with_labels(str(refusal)).partition(". ")[0]
    pixels = "{} × {} px".format(*formats.pixel_size(page.media.width, page.media.height, design.resolution))
    return f"{files}, {pixels}" + (f", {size}" if page.bleed else "")
