"""What the downloads will hold, told before anything is printed."""

from poster.errors import BadInput
from poster.export.formats import pixel_size
from poster.jobs.render import PosterDrawing, appendix_place
from poster.typeset.geometry import Box
from poster.typeset.marks import slug


def contents(drawing: PosterDrawing) -> dict[str, str]:
    """By format."""
    design, pages = drawing.design, len(drawing.document.pages)
    files = _counted(pages, "file") + (", uncut" if drawing.finishing.tiles else "")
    try:
        png = "{}, {} × {} px".format(files, *pixel_size(design.sheet.width, design.sheet.height, design.resolution))
    except BadInput:
        png = "too large at this DPI"
    return {"PDF": _pdf(drawing), "SVG": files, "PNG": png}


def tiles(drawing: PosterDrawing) -> list[list[Box]]:
    """For each page, the parts of it that the PDF's sheets show."""
    tiling = drawing.finishing.tiles
    return [[tile.shown for tile in tiling.cut(page)] if tiling else [] for page in drawing.document.pages]


def _pdf(drawing: PosterDrawing) -> str:
    design, finishing, pages = drawing.design, drawing.finishing, len(drawing.document.pages)
    if tiling := finishing.tiles:
        sheets = f"{_counted(tiling.tiles, 'sheet')}, {tiling.columns} across and {tiling.rows} down"
        return f"{pages * (tiling.tiles + 1)} pages of {tiling.sheet}: a guide, then {sheets}"
    beyond, sheet = 2 * slug(finishing.bleed, finishing.crop_marks), design.sheet
    size = sheet._replace(width=sheet.width + beyond, height=sheet.height + beyond).dimensions
    extra = " with crop marks" if finishing.crop_marks else " with bleed" if finishing.bleed else ""
    appendix = ", then the appendix" if appendix_place(design) == "page" else ""
    return f"{_counted(pages, 'page')} of {size}{extra}{appendix}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
