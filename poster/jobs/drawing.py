"""Checked pages in memory, and the files that they become."""

import os
from collections.abc import Callable, Collection, Sequence
from importlib.util import find_spec
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple, Self

from poster.content.report import Report
from poster.design.settings import Design
from poster.design.spelling import Spelling
from poster.errors import BadInput
from poster.export import formats
from poster.export.common import ExportOptions, Track, untracked
from poster.files import targets
from poster.files.targets import Output, left_over_pages, mark, refuse_foreign, refuse_overwriting
from poster.typeset.colour import Profile
from poster.typeset.page import Document
from poster.typeset.units import PIXELS_AN_INCH, UNITS

ONE_PAGE = ("svg", "png", "jpg")
"""The formats that hold one page, so that each further page needs a file of its own."""

# The most room that a picture takes in a notebook.
INLINE_WIDTH = 960 * UNITS["px"]
INLINE_HEIGHT = 720 * UNITS["px"]


class DerivedFile(NamedTuple):
    """An extra file, such as the appendix or a further page, whose name is derived from that of the user's output."""

    path: Path
    format: str
    document: Document
    options: ExportOptions

    def export(self, track: Track = untracked) -> bytes:
        """Return the file's bytes, marked so that a later run knows that it may replace the file."""
        marked = self.document._replace(settings=f"{self.document.settings}{mark(self.path)}\n")
        return formats.export(self.format, marked, self.options._replace(track=track))


class Drawing:
    """A poster or figure in memory, ready to be saved. `report` lists its checks, and `warnings` its problems."""

    FORMATS: Collection[str] = tuple(formats.FORMATS)

    def __init__(
        self,
        design: Design,
        document: Document,
        profile: Profile,
        verify: Callable[[], Report],
        warnings: Sequence[str] = (),
    ) -> None:
        self.design, self.document, self._verify, self.warnings = design, document, verify, list(warnings)
        self.remarks: list[str] = []
        """Information that is not a warning, such as how the logo was placed."""
        self.warnings_by_format: dict[str, list[str]] = {}
        """The warnings that apply to one format. They join `warnings` when such a file is made."""
        self._options = ExportOptions(
            profile,
            design.standard,
            design.outline_text,
            design.resolution,
            editable=design.editable,
            srgb=design.colour_space == "rgb",
        )
        self._spelling = Spelling(None, {}, python=True)

    @property
    def report(self) -> Report:
        """The checks that the drawing passed. Reading this waits for any that still run, and raises if one fails."""
        return self._verify()

    def __repr__(self) -> str:
        page, title = self.document.pages[0], shorten(self.document.title, 60, placeholder="…")
        size = f"{page.width / UNITS['mm']:.0f} × {page.height / UNITS['mm']:.0f} mm"
        warned = f", with {len(self.warnings)} to read in .warnings" if self.warnings else ""
        return f"<Drawing {title!r}: {size}. {self.report.summary}{warned}>"

    def _repr_svg_(self) -> str:
        return self._inline("svg").decode()

    def _repr_png_(self) -> bytes | None:
        """Return a PNG for the notebooks that cannot show SVG, or None if pycairo is not installed."""
        return self._inline("png") if find_spec("cairo") else None

    def _inline(self, format: str) -> bytes:
        """Return the first page for a notebook, scaled down if it is too large for a screen."""
        page = self.document.pages[0]
        zoom = min(1, INLINE_WIDTH / page.width, INLINE_HEIGHT / page.height)
        options = self._options._replace(dpi=max(1, int(zoom * PIXELS_AN_INCH)))
        return formats.export(format, self.document._replace(pages=(page,), zoom=zoom), options)

    def for_caller(self, spelling: Spelling) -> Self:
        """Return this drawing, set to name settings in its messages as the user wrote them.

        It will also refuse to overwrite the design file that `spelling` names.
        """
        self._spelling = spelling
        self.warnings = list(map(spelling, self.warnings))
        self.warnings_by_format = {key: list(map(spelling, each)) for key, each in self.warnings_by_format.items()}
        return self

    def to_bytes(self, format: str) -> bytes:
        """Return the bytes of the file in a format, such as "pdf". An SVG, PNG or JPEG holds only the first page."""
        with self._spelling.errors():
            (output,) = targets.resolve([targets.STANDARD_OUTPUT], str(format), self.FORMATS)
            return self._main_file(output, [output], self._options)

    def save(self, *paths: str | os.PathLike[str], format: str | None = None) -> list[Path]:
        """Write a file for each name, in the format of its extension. Returns all that were written."""
        if not paths or not all(isinstance(path, str | os.PathLike) for path in paths):
            raise BadInput('save takes one or more file names, as in save("a.pdf", "a.svg").')
        with self._spelling.errors():
            outputs = targets.resolve([os.fspath(path) for path in paths], format, self.FORMATS)
            return self.write(outputs, [Path(self._spelling.file)] if self._spelling.file else [])

    def write(self, outputs: Sequence[Output], inputs: Collection[Path] = (), track: Track = untracked) -> list[Path]:
        """Write the outputs and their extra files once the checks have passed, and return all their paths."""
        options = self._options._replace(track=track)
        contents = {output.path: self._main_file(output, outputs, options) for output in outputs}
        self._verify()
        derived = [each for output in outputs for each in self.extra_files(output)]
        paths = [*(output.path for output in outputs), *(each.path for each in derived)]
        refuse_overwriting(paths, [*self.design.inputs, *inputs])
        refuse_foreign(each.path for each in derived)
        targets.deliver(contents | {each.path: each.export(track) for each in derived})
        for output in outputs:
            if output.format in ONE_PAGE and not output.is_stream:
                self.warnings += left_over_pages(output, len(self.document.pages))
        return paths

    def _main_file(self, output: Output, outputs: Sequence[Output], options: ExportOptions) -> bytes:
        """Return the bytes of one output, without its extra files. `outputs` are all that are being written."""
        self.warnings += [each for each in self.warnings_by_format.get(output.format, []) if each not in self.warnings]
        document = self.finished(output.format)
        pages = document.pages[:1] if output.format in ONE_PAGE else document.pages
        return formats.export(output.format, document._replace(pages=pages), options)

    def finished(self, format: str) -> Document:
        """Return the document as it should be written in this format, which here is unchanged.

        A poster overrides this to add bleed and crop marks, or to split its pages into sheets for a home printer.
        """
        return self.document

    def extra_files(self, output: Output) -> list[DerivedFile]:
        """Return the files that accompany an output: one for each further page, if its format holds only one."""
        further = self.finished(output.format).pages[1:] if output.format in ONE_PAGE else ()
        if further and output.is_stream:
            raise BadInput(
                f"There are {len(further) + 1} pages, and one {formats.RASTER.get(output.format, 'SVG')} holds one. "
                "Name a file, or write a PDF."
            )
        return [
            DerivedFile(
                output.sibling(str(number)), output.format, self.document._replace(pages=(page,)), self._options
            )
            for number, page in enumerate(further, 2)
        ]
