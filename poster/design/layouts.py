"""The layouts, one line each. A layout is drawn by the module of its name in `poster.layout`."""

from collections.abc import Mapping
from typing import NamedTuple


class Layout(NamedTuple):
    description: str
    ignores: tuple[str, ...] = ()
    """The settings that mean nothing for it, beside those that are declared as another layout's `only`."""
    lacks: tuple[str, ...] = ()
    """The parts that it never has, and so cannot hide."""
    defaults: Mapping[str, str] = {}
    """As they would be typed. They give way to any that the user sets."""
    desk_pages: bool = False
    """Whether its pages go to a home printer as they are: `tile` is then their paper, and nothing is cut up."""
    on_every_site: bool = True
    """Whether it is a view of a site that opens on another layout."""
    placed_by_verdict: bool = False
    """Whether a board's place tells who wins, so that it cannot do without hints."""


OF_THE_MATRIX = ("rulers", "parents", "verdicts")
LAYOUTS = {
    "matrix": Layout("Every board in a grid, with the coordinates that its moves lead to"),
    "connections": Layout("Every board and every link, drawn level by level", lacks=OF_THE_MATRIX),
    "rings": Layout(
        "Every board and every link, on a ring for each level", lacks=OF_THE_MATRIX, defaults={"colour-by": "value"}
    ),
    "river": Layout(
        "A band for each level, with the draws as a spine between X's wins and O's",
        ignores=("labels", "label-font"),
        lacks=(*OF_THE_MATRIX, "key"),
        defaults={"colour-by": "verdict", "board-style": "solid"},
        placed_by_verdict=True,
    ),
    "strategy": Layout(
        "A map to play from, one for X and one for O",
        ignores=("columns", "board-style", "colour-by", "hints", "labels", "game", "label-font"),
        lacks=(*OF_THE_MATRIX, "numerals", "counts", "key", "endings"),
        on_every_site=False,
    ),
    "puzzles": Layout(
        "Exercises to hand out, with their key on pages of its own",
        ignores=("columns", "board-style", "colour-by", "hints", "labels", "game", "label-font", "sheets", "notes"),
        lacks=(*OF_THE_MATRIX, "essay", "counts", "endings", "odds", "colours"),
        defaults={"paper": "A4", "theme": "mono", "appendix": "none"},
        desk_pages=True,
        on_every_site=False,
    ),
}
