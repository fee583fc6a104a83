"""A design's margins and number of columns, which decide every board's coordinate.

This is frozen: a change to any figure here renumbers posters that hang on walls. It models a sheet and draws none, so
editing the words, the look or the way that the paper is really divided never moves a coordinate.
"""

from math import sqrt

from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.game.catalogue import Catalogue
from poster.typeset import grid
from poster.typeset.geometry import Box
from poster.typeset.units import MM, Share

LEAST_MARGIN = 5 * MM
ALWAYS_CLEAR = 4 * MM
"""The margin that the preflight asks for."""
MARGIN = 0.0145
"""The default margin, as a share of the square root of the paper's area."""
# Shares of the paper's short side.
SMALL_EXCERPT_MARGIN = 0.04
WIDEST_FITTED_MARGIN = 0.06
WIDEST_MARGIN = 0.4


def inner(design: Design, small: bool = False) -> Box:
    """Return the box of the page inside its margins. By default they are wider for a `small` poster, of few boards."""
    paper = Box(0, 0, design.sheet.width, design.sheet.height)
    short = min(paper.width, paper.height)
    if design.margin is None:
        fitted = min(MARGIN * sqrt(paper.area), WIDEST_FITTED_MARGIN * short)
        return paper.shrunk(max(LEAST_MARGIN, SMALL_EXCERPT_MARGIN * short if small else fitted))
    margin = design.margin.percent / 100 * short if isinstance(design.margin, Share) else design.margin.points
    if margin > WIDEST_MARGIN * short:
        raise BadInput(
            Message(
                "A margin of {margin} leaves no room on {sheet}. Give `--margin {most}mm` or less.",
                margin=design.margin,
                sheet=design.sheet,
                most=int(WIDEST_MARGIN * short / MM),
            ),
            "margin",
        )
    return paper.shrunk(margin)


def overhang(area: Box) -> float:
    """Return how far row numbers and the descenders of letters may reach into the page's margins round `area`."""
    return max(0, min(area.x / 3, area.x - ALWAYS_CLEAR))


PUBLISHED_COLUMNS = 29
"""The default paper keeps the coordinates of the 2019 poster."""
PUBLISHED_FOOTER_SHARE = 0.75
"""With less of the footer shown, the columns are fitted afresh."""
ALL_CELLS = 775
SMALL_EXCERPT_CELLS = 150
FEWEST_CELLS = 62

CELL_ASPECT = 0.76
BARE_CELL_ASPECT = 0.92
ASPECT_WITHOUT_PARENTS = 0.87
MOST_UPRIGHT_COLUMNS = 25
"""So many columns need no second letter, and without numerals the last level gets the last row to itself."""
WIDE = 1.25
"""On paper that is more times as wide as it is tall, the notes stand beside the boards."""
UPRIGHT_ASPECT = 0.8
"""On wider paper than this, a footer is shallow and packs less tightly."""

PART_SHARES = {"essay": 0.08, "counts": 0.11, "key": 0.1, "endings": 0.06, "howto": 0.15, "odds": 0.12, "colours": 0.13}
"""The share of the footer that each part takes."""

# Areas, in square ems of the footer's type.
CELL_AREA = 55
FOOTER_AREA = 6_100
SMALL_FOOTER_AREA = 1_900


def choose_columns(design: Design, catalogue: Catalogue) -> int:
    """Return the matrix's number of columns: the design's own, or else the one that makes the boards largest."""
    cells = len(catalogue.entries) + (len(catalogue.levels) if design.shows("numerals") else 0)
    labelled = design.labels and design.shows("text")
    if design.notes == "full":
        box, aspect = _room_for_boards(design, catalogue), CELL_ASPECT if labelled else BARE_CELL_ASPECT
        fitted = grid.fit(box, cells, aspect)
    else:
        box = room_beside_brief_notes(design, catalogue)
        aspect = (CELL_ASPECT if design.shows("parents") else ASPECT_WITHOUT_PARENTS) if labelled else 1
        fitted = grid.fit(box, cells, aspect)
        if labelled and design.sheet.width < design.sheet.height:
            fitted = fitted._replace(columns=min(fitted.columns, MOST_UPRIGHT_COLUMNS))
    if design.columns is None:
        whole = design.notes == "full" and cells == ALL_CELLS and _footer_shown(design) > PUBLISHED_FOOTER_SHARE
        return PUBLISHED_COLUMNS if whole and design.sheet[:2] == Design.paper[:2] else fitted.columns
    if design.columns > cells:
        raise BadInput(
            Message(
                "There are only {cells} cells for {columns} columns. Give `--columns {cells}` or fewer.",
                cells=cells,
                columns=design.columns,
            ),
            "columns",
        )
    if grid.Grid(box, design.columns, cells).scale(aspect) < fitted.scale(aspect) / 5:
        raise BadInput(
            Message(
                "`--columns {columns}` cannot fit {sheet}: the boards would be under a fifth of their "
                "fitted size. Choose a number nearer {fitted}, or a paper of another shape.",
                columns=design.columns,
                sheet=design.sheet,
                fitted=fitted.columns,
            )
        )
    return design.columns


def _footer_shown(design: Design) -> float:
    """Return the share of the whole footer that the design does not hide."""
    if not design.shows("footer"):
        return 0
    return 1 - sum(share for part, share in PART_SHARES.items() if not design.shows(part))


def _room_for_boards(design: Design, catalogue: Catalogue) -> Box:
    """Estimate the box left for the boards by the column letters, row numbers, title and full notes.

    It assumes fixed sizes for those, so that editing the text never changes a board's coordinate.
    """
    cells = len(catalogue.entries) + len(catalogue.levels)
    small = cells <= SMALL_EXCERPT_CELLS
    area = inner(design, small)
    wide = area.width > WIDE * area.height and any(map(design.shows, PART_SHARES))
    words = (SMALL_FOOTER_AREA if small else FOOTER_AREA * sqrt(cells / ALL_CELLS)) * _footer_shown(design)
    if not (wide or small):
        words *= max(1, area.width / area.height / UPRIGHT_ASPECT)
    boards = CELL_AREA * max(cells, FEWEST_CELLS)
    em, share = sqrt(area.area / (words + boards)), words / (words + boards)
    ruler = min(1.65 * em, 0.04 * min(area.width, area.height)) if design.shows("rulers") else 0
    area = area.shrunk(ruler)
    if not share:
        return area
    if small:
        title = min(8 * em, 0.16 * area.height, 0.2 * area.width)
        _, area = area.cut_top(title, ruler + min(em, 0.03 * area.height))
    if wide:
        return area.cut_left(area.width * share, ruler + min(2.6 * em, 0.04 * area.width))[1]
    return area.cut_top(area.height * (1 - share) - (ruler + min(3.1 * em, 0.03 * area.height)))[0]


def room_beside_brief_notes(design: Design, catalogue: Catalogue) -> Box:
    """Return the box that brief notes of a fixed, nominal size would leave for the boards."""
    area = inner(design, len(catalogue.entries) + len(catalogue.levels) <= SMALL_EXCERPT_CELLS)
    if not design.shows("footer"):
        return area
    if area.width > WIDE * area.height:
        return area.cut_left(min(0.31 * area.width, 0.66 * area.height))[1]
    return area.cut_top(area.height - (0.19 if design.notes == "brief" else 0.13) * sqrt(area.area))[0]
