"""The ways to sort boards into classes, and which of a theme's inks each class takes."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from poster.game import rules

if TYPE_CHECKING:  # the settings read the names here, and should not wait for the solver to load
    from poster.game.catalogue import Entry
    from poster.game.scale import Scale
    from poster.game.solution import Solution

NEITHER, ROTATED, MIRRORED, BOTH = range(4)
DRAWN = 0
X_WINS = 1
O_WINS = 3
NO_CHANCE, POSSIBLE, LIKELY, CERTAIN = range(4)

# The depths of the shades for a finished game, and for a win that is some moves off.
WON = 0.36
LATER = -0.3


class Shade(NamedTuple):
    ink: int
    """A place among the theme's inks."""
    depth: float = 0
    """From -1, which is the paper, through the ink itself at 0, to 1, which is as far from the paper as can be."""


class Colouring(NamedTuple):
    name: str
    """The key of its words."""
    description: str
    """For `ttt-poster list`."""
    classify: Callable[[Entry, Solution], int]
    classes: tuple[tuple[int, str], ...]
    """Each class and the key of its words, in the order of the legend."""
    shades: tuple[Shade, ...] = tuple(map(Shade, range(4)))
    """Of each class."""
    by_side: bool = False
    """Whether its inks are X's, O's and neither's."""
    scale: Scale | None = None
    """If its first classes are the steps of one."""


def by_matches(flags: Collection[str]) -> int:
    if "rotational" in flags:
        return BOTH if "reflectional" in flags else ROTATED
    return MIRRORED if "reflectional" in flags else NEITHER


def _by_value(entry: Entry, solution: Solution) -> int:
    return {None: DRAWN, "X": X_WINS, "O": O_WINS}[solution.minimax.winner(entry.cells)]


def _by_player(entry: Entry, _: Solution) -> int:
    """The side whose line or best moves are marked on the board."""
    return {"draw": DRAWN, "X": X_WINS, "O": O_WINS}[entry.result or rules.to_move(entry.cells)]


def _by_verdict(entry: Entry, solution: Solution) -> int:
    """Its place along the legend, from X's finished wins to O's."""
    winner = solution.minimax.winner(entry.cells)
    if not winner:
        return 3
    own_moves = min(2, (solution.minimax.moves_to_win(entry.cells) + 1) // 2)
    return own_moves if winner == "X" else 6 - own_moves


def _by_odds(entry: Entry, solution: Solution) -> int:
    chance = solution.perfect[rules.to_move(entry.cells)].odds(entry.cells).win
    if chance in (0, 1):
        return CERTAIN if chance else NO_CHANCE
    return LIKELY if 2 * chance > 1 else POSSIBLE


_ALL = (
    Colouring(
        "flags",
        "How the discarded copies of a board matched it",
        lambda entry, _: by_matches(entry.flags),
        ((ROTATED, "rotated"), (MIRRORED, "mirrored"), (BOTH, "both"), (NEITHER, "neither")),
    ),
    Colouring(
        "value", "Who wins with best play", _by_value, ((X_WINS, "x"), (DRAWN, "draw"), (O_WINS, "o")), by_side=True
    ),
    Colouring(
        "verdict",
        "Who wins with best play, shaded by how soon",
        _by_verdict,
        tuple(enumerate(("x-won", "x-soon", "x-later", "draw", "o-later", "o-soon", "o-won"))),
        (
            *(Shade(X_WINS, depth) for depth in (WON, 0, LATER)),
            Shade(DRAWN),
            *(Shade(O_WINS, depth) for depth in (LATER, 0, WON)),
        ),
        by_side=True,
    ),
    Colouring(
        "symmetry",
        "The board's own symmetry",
        lambda entry, _: by_matches(entry.own_symmetry),
        ((NEITHER, "neither"), (ROTATED, "rotation"), (MIRRORED, "mirror"), (BOTH, "both")),
    ),
    Colouring(
        "odds",
        "The chance that the side to move, playing perfectly, beats a random player",
        _by_odds,
        ((CERTAIN, "certain"), (LIKELY, "likely"), (POSSIBLE, "possible"), (NO_CHANCE, "none")),
    ),
    Colouring("player", "X and O each have an ink", _by_player, ((X_WINS, "x"), (O_WINS, "o")), by_side=True),
)
COLOURINGS = {colouring.name: colouring for colouring in _ALL}
