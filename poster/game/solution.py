"""Everything known about the game, worked out once a process."""

from functools import cache, cached_property, lru_cache

from poster.game import positions, rules
from poster.game.catalogue import Catalogue, Entry
from poster.game.minimax import Minimax
from poster.game.odds import Player
from poster.game.rules import Board


class Solution:
    def __init__(self) -> None:
        self.graph = positions.explore()
        self.catalogue = Catalogue(self.graph)
        self.minimax = Minimax(self.graph)
        self.hinted_moves = cache(self._hinted_moves)
        self.following = lru_cache(8)(self._following)
        self.verdict = cache(self._verdict)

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

    def _following(self, start: Board) -> Catalogue:
        """The catalogue that the queue makes from any position."""
        return self.catalogue if start == rules.EMPTY else Catalogue(self.graph, start)

    def _hinted_moves(self, board: Board) -> list[int]:
        """The best cells, or none where every move is as good as another."""
        best = self.minimax.best_moves(board)
        return best if len(best) < len(self.graph[board]) else []

    def best_children(self, entry: Entry) -> set[int]:
        return {entry.moves[cell] for cell in self.minimax.best_moves(entry.cells)}

    def _verdict(self, board: Board) -> str:
        """Who wins and in how many moves, as short as the poster has it."""
        winner = self.minimax.winner(board)
        if not winner:
            return "draw"
        return f"{winner} in {self.minimax.moves_to_win(board)}" if self.graph[board] else f"{winner} won"

    def outlook(self, board: Board) -> str:
        """The verdict as a sentence."""
        winner, turn = self.minimax.winner(board), rules.to_move(board)
        if not self.graph[board]:
            return f"{winner} has won." if winner else "The game is drawn."
        if not winner:
            return f"{turn} to move. A draw with best play."
        moves = self.minimax.moves_to_win(board)
        return f"{turn} to move. {winner} wins in {moves} move{'s' * (moves > 1)} with best play."


@cache
def solve() -> Solution:
    return Solution()
