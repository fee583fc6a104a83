"""Turns a figure into files: a few boards, cropped to their content."""

from collections.abc import Collection
from math import ceil

from poster.components.look import Look
from poster.content.figure import figure_content
from poster.content.report import Report
from poster.design.assets import load_assets
from poster.design.figure import FigureDesign
from poster.design.inks import out_of_gamut
from poster.design.theme import Theme
from poster.design.toml_writer import record
from poster.errors import flag
from poster.game import rules
from poster.game.rules import Cells
from poster.jobs.drawing import Drawing
from poster.layout.figures.page import arranged, figure_page, unreadable
from poster.solved import SOLVED
from poster.typeset.page import Document, Page
from poster.typeset.units import INCH, PIXELS_AN_INCH
from poster.verify.figures import check_figure

# By default a PNG has this resolution, or the nearest that gives its long side so many pixels.
USUAL_DPI = 300
FEWEST_PIXELS = 1200
MOST_PIXELS = 6000


class FigureDrawing(Drawing):
    """A checked figure in memory, ready to be saved."""

    def __init__(self, figure: FigureDesign, for_formats: Collection[str] | None = None) -> None:
        """Draw a figure, and check that the drawn shapes show the right boards.

        The checks of the solved game and the proofs are not run for a figure. `for_formats` are the formats that will
        be saved, if that is known.
        """
        design, assets = figure.design, load_assets(figure.design)
        content = figure_content(figure, SOLVED.board_set(figure.poster))
        look = Look(content.restyled(assets.theme), assets.fonts, assets.words, design.type_scale, design.board_style)
        arrangement = arranged(content, look, figure.width.points if figure.width else None)
        checks = check_figure(arrangement.items, content, look)
        report = Report(tuple(checks), (), "", SOLVED.solution.catalogue.digest).insist()
        page = figure_page(figure, arrangement, look.theme)
        warnings = [*assets.warnings, *unreadable(arrangement, figure.width)]
        words, settings = assets.words, _record(figure, content.boards[0])
        document = Document((page,), content.title(words), content.description(words), settings, words.tag)
        ignored = figure.ignored_settings(for_formats, content.parts)
        super().__init__(figure.poster, document, assets.profile, lambda: report, [*warnings, *ignored])
        self._options = self._options._replace(
            pdf_standard=figure.design.pdf_standard,
            dpi=_resolution(figure, page),
            srgb=not _is_for_a_press(figure, assets.theme),
        )
        self.warnings_by_format["pdf"] = [] if self._options.srgb else out_of_gamut(assets.theme, assets.profile)


def _is_for_a_press(figure: FigureDesign, theme: Theme) -> bool:
    """Say whether a figure's PDF should be CMYK: if that was asked for, or a spot ink or a press setting is used."""
    design, inks = figure.design, (*theme.colours, *theme.inks)
    if "colour-space" in design.given:
        return design.colour_space == "cmyk"
    return bool(design.pdf_standard != "none" or design.icc or design.ink_limit or any(ink.recipe for ink in inks))


def _resolution(figure: FigureDesign, page: Page) -> int:
    """Return the pixels to the inch for a raster of a figure, chosen so that it is neither tiny nor huge."""
    if figure.in_pixels:
        return PIXELS_AN_INCH
    if "dpi" in figure.design.given:
        return figure.design.dpi
    inches = max(page.width, page.height) / INCH
    return min(max(USUAL_DPI, ceil(FEWEST_PIXELS / inches)), int(MOST_PIXELS / inches))


def _record(figure: FigureDesign, board: Cells) -> str:
    """Return the settings for the file's metadata: a design file, with the figure's own options in a comment."""
    highlight = rules.squares(figure.highlight) or None
    options = {"depth": figure.depth, "level": figure.level, "width": figure.width, "highlight": highlight}
    words = [rules.in_rows(board)] if figure.board else []
    words += [flag(key, value) for key, value in options.items() if value is not None]
    return f"{record(figure.design)}# {' '.join(['figure', *words])}\n"
