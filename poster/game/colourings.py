"""The ways to sort boards into classes, by name or along a scale, and the ink that each class takes."""

from __future__ import annotations

from collections.abc import Callable, Collection
from itertools import groupby
from math import ceil, floor, log, log10
from typing import TYPE_CHECKING, NamedTuple

from poster.game import rules

if TYPE_CHECKING:
    from poster.game.catalogue import Entry
    from poster.game.solution import Solution


STEPS = 25
"""How many shades a scale has."""
TAIL = 0.1
CROWDED = 0.8
"""A scale is logarithmic if this share of the numbers, apart from the lowest, would crowd into its `TAIL`."""
MOST_TICKS = 5


class Scale(NamedTuple):
    """Maps a user's numbers to the steps of a colour scale, linearly or logarithmically."""

    numbers: tuple[float, ...]
    """The distinct numbers on the scale, in order."""
    shift: float | None = None
    """What a logarithmic scale adds to each number so that 0 has a place. None if the scale is linear."""

    @classmethod
    def over(cls, numbers: Collection[float]) -> Scale:
        """Return a scale for the numbers. It is logarithmic if most of them would crowd at its low end."""
        even = cls(tuple(sorted(set(numbers))))
        others = [number for number in numbers if number > even.lowest]
        if even.lowest < 0 or sum(even.place(number) < TAIL for number in others) <= CROWDED * len(others):
            return even
        return even._replace(shift=0 if even.lowest else min(others))

    @property
    def lowest(self) -> float:
        return self.numbers[0]

    @property
    def highest(self) -> float:
        return self.numbers[-1]

    def place(self, number: float) -> float:
        """Return where a number lies on the scale, from 0 to 1."""
        start, at, end = (
            each if self.shift is None else log(each + self.shift) for each in (self.lowest, number, self.highest)
        )
        return (at - start) / (end - start) if end > start else 1

    def step(self, number: float) -> int:
        """Return which of the scale's `STEPS` shades a number takes."""
        return round(self.place(number) * (STEPS - 1))

    def spans(self) -> list[tuple[int, tuple[float, float]]]:
        """Return the index of each shade in use, with the least and the greatest number that takes that shade."""
        steps = ((step, list(numbers)) for step, numbers in groupby(self.numbers, self.step))
        return [(step, (numbers[0], numbers[-1])) for step, numbers in steps]

    def round_numbers(self) -> list[float]:
        """Return a few round numbers between the scale's ends, to label a key."""
        if self.lowest == self.highest:
            return []
        if self.shift is None:
            least = max((self.highest - self.lowest) / MOST_TICKS, all(each.is_integer() for each in self.numbers))
            gap = next(gap for digit in (1, 2, 5, 10) if (gap := digit * 10.0 ** floor(log10(least))) >= least)
            numbers = [times * gap for times in range(floor(self.lowest / gap), ceil(self.highest / gap))]
        else:
            powers = range(floor(log10(self.lowest + self.shift)), ceil(log10(self.highest)))
            numbers = [digit * 10.0**power for power in powers for digit in ((1, 3) if len(powers) < 4 else (1,))]
        return [number for number in numbers if self.lowest < number < self.highest]


NEITHER, ROTATED, MIRRORED, BOTH = range(4)
DRAWN = 0
X_WINS = 1
O_WINS = 3
NO_CHANCE, POSSIBLE, LIKELY, CERTAIN = range(4)

# The depths of the shades for a finished game, and for a win that is some moves off.
WON = 0.36
LATER = -0.3


class Shade(NamedTuple):
    """One of a theme's inks, made paler or deeper."""

    ink: int
    """The index of one of the theme's inks."""
    depth: float = 0
    """From -1, which is the paper, through the ink itself at 0, to 1, which is as far from the paper as can be."""


class Colouring(NamedTuple):
    """A way to sort boards into classes, each of which has a colour."""

    name: str
    """Its name in the settings and the language files. A user's own colouring has none."""
    description: str
    """What `ttt-poster list` says of it."""
    classify: Callable[[Entry, Solution], int]
    classes: tuple[tuple[int, str], ...]
    """Each class and the key of its words, in the order of the legend."""
    shades: tuple[Shade, ...] = tuple(map(Shade, range(4)))
    """The shade of each class."""
    by_side: bool = False
    """Whether its inks are X's, O's and neither's."""
    scale: Scale | None = None
    """The scale whose steps are its first classes, if it colours by numbers."""


def by_matches(flags: Collection[str]) -> int:
    """Return the colour category NEITHER, ROTATED, MIRRORED or BOTH, for a set of kinds of symmetry.

    The kinds that count are "rotational" and "reflectional".
    """
    return ROTATED * ("rotational" in flags) + MIRRORED * ("reflectional" in flags)


def _by_value(entry: Entry, solution: Solution) -> int:
    return {None: DRAWN, "X": X_WINS, "O": O_WINS}[solution.minimax.winner(entry.cells)]


def _by_player(entry: Entry, _: Solution) -> int:
    """Return a board's colour category: that of its result if the game is over, or else of the player to move."""
    return {"draw": DRAWN, "X": X_WINS, "O": O_WINS}[entry.result or rules.to_move(entry.cells)]


def _by_verdict(entry: Entry, solution: Solution) -> int:
    """Return a board's colour category, 0 to 6, by who wins with best play and how soon.

    0 means X has won, 1 that X wins with its next move, 2 that X wins later, and 3 a draw. 6, 5 and 4 are those for O.
    """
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
        "Whether the left-out copies of a board were turned or mirrored",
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
