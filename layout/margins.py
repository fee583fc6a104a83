"""The paper within its margins. The columns are fitted to it, so a change to the fitted margin renumbers posters."""

from math import sqrt

from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.typeset.geometry import Box
from poster.typeset.units import MM, Share

LEAST_MARGIN = 5 * MM
ALWAYS_CLEAR = 4 * MM
"""The margin that the preflight asks for."""
MARGIN = 0.0145
"""As a share of the side of a square as large as the paper."""
# Shares of the paper's short side.
SMALL_EXCERPT_MARGIN = 0.04
WIDEST_FITTED_MARGIN = 0.06
WIDEST_MARGIN = 0.4


def inner(design: Design, small: bool = False) -> Box:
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
    """How far rulers and the tails of letters may reach into the margins round an area."""
    return max(0, min(area.x / 3, area.x - ALWAYS_CLEAR))
