"""Everything known about the game."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from poster.game import positions, rules
from poster.game.catalogue import Catalogue, Entry
from poster.game.minimax import Minimax
from poster.game.odds import Player
from poster.game.rules import Cells


class Solution:
    def __init__(self) -> None:
        self.graph = positions.explore()
        self.catalogue = Catalogue(self.graph)
        self.minimax = Minimax(self.graph)

    @cached_property
    def perfect(self) -> dict[str, Player]:
        """Each side, keeping the value and otherwise playing the odds."""
        return {side: Player(self.catalogue, side, self.minimax.optimal_moves) for side in "XO"}

    @cached_property
    def strategist(self) -> dict[str, Player]:
        """Each side, playing only best moves and breaking ties by the odds."""
        return {side: Player(self.catalogue, side, self.minimax.best_moves) for side in "XO"}

    @cached_property
    def random_x(self) -> Player:
        return Player(self.catalogue, "X", None)

    @cached_property
    def _excerpt(self) -> Callable[[Cells], Catalogue]:
        """Made late, since a solution that holds it cannot be pickled."""
        return lru_cache(8)(partial(Catalogue, self.graph))

    def following(self, start: Cells) -> Catalogue:
        """The catalogue that the queue makes from any position."""
        return self.catalogue if start == rules.EMPTY else self._excerpt(start)

    def hinted_moves(self, board: Cells) -> list[int]:
        """The best cells, or none where every move is as good as another."""
        best = self.minimax.best_moves(board)
        return best if len(best) < len(self.graph[board]) else []

    def best_children(self, entry: Entry) -> set[int]:
        return {entry.moves[cell] for cell in self.minimax.best_moves(entry.cells)}
