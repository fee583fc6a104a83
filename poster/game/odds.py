"""Exact odds against an opponent who picks uniformly among the empty cells."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import factorial
from typing import NamedTuple

from poster.game import rules
from poster.game.catalogue import Catalogue
from poster.game.positions import Graph
from poster.game.rules import Cells

Weights = tuple[int, int, int]
"""Wins, draws and losses out of n! for a board with n empty cells, which keeps the arithmetic whole."""


class Odds(NamedTuple):
    win: Fraction
    draw: Fraction
    loss: Fraction


@lru_cache(1024)
def _odds(weights: Weights) -> Odds:
    return Odds(*(Fraction(weight, sum(weights)) for weight in weights))


class Player:
    """One side's exact chances against a random opponent.

    It takes whichever of the `allowed` moves wins most often. If `allowed` is None, it plays at random too.
    """

    def __init__(self, catalogue: Catalogue, side: str, allowed: Callable[[Cells], list[int]] | None) -> None:
        self._catalogue, self._allowed = catalogue, allowed
        self._weights: list[Weights] = [(0, 0, 0)] * len(catalogue.entries)
        weights, ends = self._weights, (side, "draw", rules.OPPONENT[side])
        for entry in reversed(catalogue.entries):
            empty = 9 - entry.level
            if not entry.moves:
                win, draw, loss = (factorial(empty) if entry.result == end else 0 for end in ends)
            elif allowed and rules.to_move(entry.cells) == side:
                win, draw, loss = max([weights[entry.moves[cell]] for cell in allowed(entry.cells) or entry.moves])
                win, draw, loss = win * empty, draw * empty, loss * empty
            else:
                win, draw, loss = map(sum, zip(*[weights[child] for child in entry.moves.values()], strict=True))
            weights[entry.id] = win, draw, loss

    def _weigh(self, board: Cells) -> Weights:
        return self._weights[self._catalogue.by_position[board].id]

    def odds(self, board: Cells = rules.EMPTY) -> Odds:
        """Return this player's chances of a win, a draw and a loss from a position."""
        return _odds(self._weigh(board))

    def choices(self, board: Cells) -> list[int]:
        """Return the cells that this player might take on a board, which may be in any orientation."""
        moves = rules.moves(board)
        if not self._allowed:
            return list(moves)
        weights = {cell: self._weigh(moves[cell]) for cell in self._allowed(board) or moves}
        most = max(weights.values(), default=None)
        return [cell for cell, weight in weights.items() if weight == most]

    def choice(self, board: Cells) -> int:
        return self.choices(board)[0]


def play_out(graph: Graph, side: str, choose: Callable[[Cells], int] | None, start: Cells = rules.EMPTY) -> Odds:
    """Return the chances that the player `side` wins, draws and loses against a random opponent, from `start`.

    `choose` picks that player's moves; with None they are random too. The games are played forward, as an independent
    check on `Player`.
    """
    ends: Counter[str | None] = Counter()
    frontier = {start: factorial(start.count("."))}
    while frontier:
        following: dict[Cells, int] = {}
        for board, weight in frontier.items():
            moves = graph[board]
            if not moves:
                ends[rules.result(board)] += weight
                continue
            children = [moves[choose(board)]] if choose and rules.to_move(board) == side else moves.values()
            share = weight // len(children)
            for child in children:
                following[child] = following.get(child, 0) + share
        frontier = following
    return _odds((ends[side], ends["draw"], ends[rules.OPPONENT[side]]))
