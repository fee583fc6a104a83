"""The main job: a poster, with its appendix, its finishing for print and its site."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from poster.content.report import Report
from poster.design.assets import Assets, load_assets
from poster.design.ignored_settings import ignored_settings
from poster.design.inks import out_of_gamut
from poster.design.settings import Design
from poster.design.toml_writer import record
from poster.documents.finishing import finished, plan_tiles
from poster.documents.remedies import with_remedies
from poster.errors import BadInput, Message
from poster.export import formats
from poster.export.common import ExportOptions, Track
from poster.files import targets
from poster.files.paths import href
from poster.files.targets import Output, refuse_overwriting
from poster.jobs.drawing import DerivedFile, Drawing
from poster.notes.credit_block import LEAST_PIXELS, code_module
from poster.pipeline import Pipeline, Poster
from poster.typeset.page import Document, Page
from poster.typeset.preflight import plates
from poster.typeset.tiling import Tile
from poster.typeset.units import INCH, Paper

if TYPE_CHECKING:
    from poster.site.build import Site

# A poster's resolution can be far too low to read a desk page at, or far too high to draw it.
LEAST_APPENDIX_DPI = 150
MOST_APPENDIX_DPI = 600


class PosterDrawing(Drawing):
    """A poster in memory, which can be exported with its bleed or tiles, its appendix and its site."""

    FORMATS = (*Drawing.FORMATS, "html")

    def __init__(
        self, pipeline: Pipeline, design: Design, for_formats: Collection[str] = (), *, wait: bool = True
    ) -> None:
        """Draw a design. A design that cannot be written in one of `for_formats` is refused before any drawing.

        If `wait` is false, this returns while the checks are still running, so that the files can be exported
        meanwhile.
        """
        assets = load_assets(design)
        if "pdf" in for_formats:
            plan_tiles(design)
        blank = Page(design.sheet.width, design.sheet.height, (), transparent=assets.theme.transparent)
        for format in for_formats:
            formats.require_exportable(format, finished(blank, design, format), design.resolution)
        self._pipeline = pipeline
        self._site = _begin_site(pipeline, design, assets) if "html" in for_formats else None
        self.poster = poster = pipeline.draw(design, assets, self._site.checks() if self._site else (), wait=wait)
        problems = with_remedies(design, poster.problems_in(for_formats), pipeline.has_small_type)
        warnings = [*poster.warnings, *map(str, problems), *ignored_settings(design, for_formats or None)]
        super().__init__(design, _document(poster), assets.profile, poster.verify, warnings)
        of_a_pdf = [each for each in poster.problems_in(["pdf"]) if each not in poster.problems_in(for_formats)]
        of_pixels = dict.fromkeys(formats.RASTER, _too_coarse_to_scan(poster))
        shifts = [] if self._options.srgb else out_of_gamut(assets.theme, assets.profile)
        self.warnings_by_format = {"pdf": [*map(str, of_a_pdf), *shifts], **of_pixels}
        self.remarks = assets.logo.remarks if assets.logo else []

    @cached_property
    def tiles(self) -> list[list[Tile]]:
        """For each page, the sheets that the PDF splits it into. The lists are empty if the PDF stays whole."""
        tiling = plan_tiles(self.design)
        return [tiling.cut(page) if tiling else [] for page in self.document.pages]

    @cached_property
    def appendix(self) -> Page:
        """The page that lists the checks and proofs."""
        from poster.documents import appendix

        look, design = self.poster.look, self.design
        paper = design.tile_paper or design.sheet
        return appendix.draw(self.report, self._pipeline.solved.solution, look.fonts, look.words, paper)

    def extra_files(self, output: Output) -> list[DerivedFile]:
        has_appendix = has_appendix_file(self.design, output.format) and not output.is_stream
        return [*super().extra_files(output), *([self._appendix_file(output)] if has_appendix else [])]

    def _main_file(self, output: Output, outputs: Sequence[Output], options: ExportOptions) -> bytes:
        if output.format == "html":
            return self._html(output, outputs)
        return super()._main_file(output, outputs, options)

    def finished(self, format: str) -> Document:
        design, look = self.design, self.poster.look
        if format == "pdf" and (tiling := plan_tiles(design)):
            from poster.documents.tiles import tile_pages

            split = zip(self.document.pages, self.tiles, strict=True)
            pages = [each for page, tiles in split for each in tile_pages(page, tiling, tiles, look.fonts, look.words)]
        else:
            pages = [finished(page, design, format) for page in self.document.pages]
        appendix = (lambda: [self.appendix]) if appendix_place(design) == "page" else list
        return self.document._replace(pages=tuple(pages), last_pages=appendix)

    def _appendix_file(self, output: Output) -> DerivedFile:
        words = self.poster.look.words
        document = self.document._replace(
            pages=(self.appendix,),
            title=words("document.appendix", title=self.document.title),
            description=self.report.summary_in(words),
        )
        dpi = min(max(self._options.dpi, LEAST_APPENDIX_DPI), MOST_APPENDIX_DPI)
        return DerivedFile(output.sibling("appendix"), output.format, document, self._options._replace(dpi=dpi))

    def _html(self, output: Output, outputs: Sequence[Output]) -> bytes:
        """Return the HTML of the poster's web page. It links to the first PDF among the outputs, if there is one."""
        poster, site, self._site = self.poster, self._site, None
        if not site:
            site = _begin_site(self._pipeline, self.design, poster.assets)
            poster = self._pipeline.draw(self.design, poster.assets, other_checks=site.checks())
        pdfs = [each.path for each in outputs if each.format == "pdf" and not each.is_stream]
        return site.html(poster, self.document, href(pdfs[0], output.path) if pdfs else "")


class Rendered(NamedTuple):
    """The result of `render`: the files that were written, and what the user should know about them."""

    files: list[Path]
    paper: Paper
    report: Report
    warnings: list[str]
    tiles: int
    remarks: list[str]
    """Information that is not a warning, such as how the logo was placed and the size of the page with bleed."""

    def __repr__(self) -> str:
        warned = f", with {len(self.warnings)} to read in .warnings" if self.warnings else ""
        return f"<Rendered {', '.join(map(str, self.files))}: {self.paper.dimensions}. {self.report.summary}{warned}>"


def write_poster(
    pipeline: Pipeline, design: Design, outputs: Sequence[Output], inputs: Collection[Path], track: Track
) -> Rendered:
    """Draw a design and write its outputs. `inputs` are further files that must not be overwritten."""
    refuse_overwriting([output.path for output in outputs], [*design.inputs, *inputs])
    for_formats = {output.format for output in outputs}
    drawing = PosterDrawing(pipeline, design, for_formats, wait=False)
    written = drawing.write(outputs, inputs, track)
    tiles = len(drawing.tiles[0]) if "pdf" in for_formats else 0
    remarks = [
        *drawing.remarks,
        *(each for format in sorted(for_formats) for each in _for_the_printer(drawing, format)),
    ]
    return Rendered(written, design.sheet, drawing.report, drawing.warnings, tiles, remarks)


def _for_the_printer(drawing: PosterDrawing, format: str) -> Iterator[str]:
    """Yield messages for whoever prints the poster's file in this format.

    They give its size if that is not the paper's, warn of a tinted background with no bleed, and list the printing
    plates if a spot ink is used.
    """
    design, theme = drawing.design, drawing.poster.look.theme
    page = finished(drawing.poster.page, design, format)
    size = design.sheet.resized(page.media.width, page.media.height).dimensions
    if format in formats.RASTER and page.bleed:
        across, down = formats.pixel_size(page.media.width, page.media.height, design.resolution)
        pixels = f"{across} × {down} px at {design.resolution:g} dpi"
        yield f"With bleed, the {formats.RASTER[format]} is {size}, or {pixels}."
    if format != "pdf":
        return
    if page.slug:
        extras = [name for name, has in (("bleed", page.bleed), ("crop marks", design.has_crop_marks)) if has]
        yield f"With {' and '.join(extras)}, the PDF's page is {size}."
    if design.tile_paper and (scale := drawing.tiles[0][0].scale) < 1:
        joined = design.sheet.resized(page.width * scale, page.height * scale).dimensions
        yield f"So that no seam cuts a board, the joined poster is {joined}, or {scale:.1%} of that size."
    is_tinted = page.background.coverage and not page.transparent
    if is_tinted and not (page.bleed or design.tile_paper or design.sheet.in_pixels):
        yield Message(
            "The background is coloured and the PDF has no bleed. If your printer asks for one, give `--bleed`."
        )
    if any(ink.recipe for ink in theme.colours):
        yield f"Plates: {', '.join(plates(drawing.document.pages))}."


def outputs_named(paths: Sequence[str | Path], format: str | None) -> list[Output]:
    """Return the outputs for these paths, or the default ones if there are no paths."""
    return targets.resolve(paths or targets.usual_paths("poster", format), format, PosterDrawing.FORMATS)


def _begin_site(pipeline: Pipeline, design: Design, assets: Assets) -> "Site":
    """Start drawing the design in each layout that its web page offers, and return the `Site` that builds that page.

    Raise `BadInput` for a layout that only makes pages to print, such as worksheets.
    """
    from poster.site.build import Site

    if design.traits.desk_pages:
        raise BadInput(
            Message(
                "A site is a map of the game, and `--layout {layout}` makes pages to print. "
                "Write those as a PDF, and make the site with another `--layout`.",
                layout=design.layout,
            ),
            "layout",
        )
    return Site(pipeline, design, assets)


def _too_coarse_to_scan(poster: Poster) -> list[str]:
    """Return a warning if the QR code would have too few pixels to scan in a PNG or JPEG."""
    design = poster.design
    if design.sheet.in_pixels or not poster.poster_text.link or not (module := code_module(poster.page.items[1:])):
        return []
    needed = ceil(LEAST_PIXELS * INCH / module)
    warning = Message("The QR code may not scan from so few pixels. Give `--dpi {needed}` or more.", needed=needed)
    return [warning] if design.dpi < needed else []


def _document(poster: Poster) -> Document:
    """Return a poster's pages with their title, description and settings."""
    design, words = poster.design, poster.look.words
    layout = words.named(f"document.layout.{design.layout_name}", design.layout_name)
    description = words("document.description", layout=layout, subtitle=poster.poster_text.subtitle)
    return Document(
        poster.pages,
        poster.poster_text.title or words("document.title"),
        " ".join(description.split()),
        record(design),
        words.tag,
    )


def appendix_place(design: Design) -> str:
    """Return where the appendix of checks and proofs goes: "page" in the poster's file, a "file" of its own, or "none".

    It is never a page of a PDF that is meant for a print shop or is split into sheets for a home printer.
    """
    return "file" if design.appendix == "page" and (design.press or design.tile_paper) else design.appendix


def has_appendix_file(design: Design, format: str) -> bool:
    """Return whether the appendix goes into a file of its own, next to the poster's file in this format."""
    return appendix_place(design) == "file" if format == "pdf" else format != "html" and design.appendix != "none"
