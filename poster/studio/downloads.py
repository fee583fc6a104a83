"""Descriptions of the downloads, to be shown before they are made."""

from poster.documents.finishing import finished, plan_tiles
from poster.errors import BadInput, plural
from poster.export import formats
from poster.jobs.render import PosterDrawing, appendix_place, has_appendix_file
from poster.studio.panel import with_labels


def contents(drawing: PosterDrawing) -> dict[str, str]:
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
