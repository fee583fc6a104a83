"""Gathers everything that is computed about the game."""

from functools import cached_property, lru_cache

from poster.game import positions, rules
from poster.game.catalogue import Catalogue, Entry
from poster.game.minimax import Minimax
from poster.game.odds import Player
from poster.game.rules import Cells


class Solution:
    """The solved game: its positions, its catalogue of boards, their values and the players' odds."""

    def __init__(self) -> None:
        self.graph = positions.explore()
        self.catalogue = Catalogue(self.graph)
        self.minimax = Minimax(self.graph)

    @cached_property
    def perfect(self) -> dict[str, Player]:
        """Return a player for each side that never worsens its result, and otherwise maximises its odds."""
        return {side: Player(self.catalogue, side, self.minimax.optimal_moves) for side in "XO"}

    @cached_property
    def strategist(self) -> dict[str, Player]:
        """Return a player for each side that wins soonest or loses latest, and breaks ties by the odds."""
        return {side: Player(self.catalogue, side, self.minimax.best_moves) for side in "XO"}

    @cached_property
    def random_x(self) -> Player:
        return Player(self.catalogue, "X", None)

    @lru_cache(8)  # noqa: B019 - a process has one solution
    def following(self, start: Cells) -> Catalogue:
        """Return the catalogue of the boards that can follow a position."""
        return self.catalogue if start == rules.EMPTY else Catalogue(self.graph, start)

    def hinted_moves(self, board: Cells) -> list[int]:
        """Return the best cells to take, or none if every move is as good as any other."""
        best = self.minimax.best_moves(board)
        return best if len(best) < len(self.graph[board]) else []

    def best_children(self, entry: Entry) -> set[int]:
        """Return the ids of the boards that a best move leads to."""
        return {entry.moves[cell] for cell in self.minimax.best_moves(entry.cells)}
