"""Solves the game by minimax, working backward from the finished games."""

from poster.game import rules
from poster.game.positions import Graph
from poster.game.rules import Cells

SIGN: dict[str | None, int] = {"X": 1, "O": -1, "draw": 0}


class Minimax:
    """Scores every position: 0 for a draw, else ±(1 + the cells left empty when the game is won).

    So the sign is the value, and maximising the score wins soonest or loses latest.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.scores: dict[Cells, int] = {}
        scores, score = self.scores, self.scores.__getitem__
        for board, moves in reversed(graph.items()):
            if moves:
                choose = max if rules.to_move(board) == "X" else min
                scores[board] = choose(map(score, moves.values()))
            else:
                scores[board] = SIGN[rules.result(board)] * (board.count(".") + 1)

    def value(self, board: Cells) -> int:
        """Return 1 if X can force a win, -1 if O can, and 0 if best play draws."""
        score = self.scores[board]
        return (score > 0) - (score < 0)

    def winner(self, board: Cells) -> str | None:
        """Return the side that can force a win, or None if best play draws."""
        return {1: "X", -1: "O"}.get(self.value(board))

    def moves_to_win(self, board: Cells) -> int:
        """Return how many moves, by both sides together, a won position lasts with best play."""
        return board.count(".") + 1 - abs(self.scores[board])

    def optimal_moves(self, board: Cells) -> list[int]:
        """Return the cells that the side to move can take without worsening its result."""
        score, scores = self.scores[board], self.scores
        moves = self.graph[board].items()
        return [cell for cell, child in moves if scores[child] == score or scores[child] * score > 0]

    def best_moves(self, board: Cells) -> list[int]:
        """Return the cells that keep the result and also win soonest or lose latest."""
        score = self.scores[board]
        return [cell for cell, child in self.graph[board].items() if self.scores[child] == score]
