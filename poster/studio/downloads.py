"""The files to download, and what they will hold, told before anything is printed."""

from pathlib import Path
from typing import NamedTuple

from poster.documents.finishing import finished, plan_tiles
from poster.errors import BadInput, plural
from poster.export.formats import pixel_size
from poster.files.targets import Output
from poster.jobs.render import PosterDrawing, appendix_place, has_appendix_beside
from poster.typeset.geometry import Box


class Download(NamedTuple):
    name: str
    data: bytes
    files: int
    """How many its format comes in."""


def file(drawing: PosterDrawing, format: str, index: int) -> Download:
    """One of those that `render` writes: the main one is 0, and then come further pages and the appendix."""
    output = _output(format)
    beside = drawing.extra_files(output)
    if not 0 <= index <= len(beside):
        raise BadInput(f"There is no file {index + 1}.")
    if index:
        return Download(beside[index - 1].path.name, beside[index - 1].export(), 1 + len(beside))
    return Download(output.path.name, drawing.to_bytes(format), 1 + len(beside))


def _output(format: str) -> Output:
    return Output(Path(f"poster.{format}"), format)


def contents(drawing: PosterDrawing) -> dict[str, str]:
    """By format."""
    design, pages = drawing.design, len(drawing.document.pages)
    files = plural(pages, "file") + (", uncut" if design.tile_paper else "")
    try:
        png = "{}, {} × {} px".format(files, *pixel_size(design.sheet.width, design.sheet.height, design.resolution))
    except BadInput:
        png = "too large at this DPI"
    return {
        format.upper(): f"{text}, and the appendix" if has_appendix_beside(design, _output(format)) else text
        for format, text in {"pdf": _pdf(drawing), "svg": files, "png": png}.items()
    }


def tiles(drawing: PosterDrawing) -> list[list[Box]]:
    """For each page, the parts of it that the PDF's sheets show."""
    return [[tile.shown for tile in tiles] for tiles in drawing.tiles]


def _pdf(drawing: PosterDrawing) -> str:
    design, pages = drawing.design, len(drawing.document.pages)
    if tiling := plan_tiles(design):
        sheets = f"{plural(tiling.tiles, 'sheet')}, {tiling.columns} across and {tiling.rows} down"
        return f"{pages * (tiling.tiles + 1)} pages of {tiling.sheet}: a guide, then {sheets}"
    page = finished(drawing.poster.page, design, "pdf")
    size = design.sheet._replace(width=page.media.width, height=page.media.height).dimensions
    extra = " with crop marks" if design.has_crop_marks else " with bleed" if page.bleed else ""
    appendix = ", then the appendix" if appendix_place(design) == "page" else ""
    return f"{plural(pages, 'page')} of {size}{extra}{appendix}"
