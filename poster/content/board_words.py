"""Phrases that describe a board, name a square or count the boards, in any language."""

from collections.abc import Callable
from functools import cache

from poster.game import rules
from poster.game.catalogue import Catalogue
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.words.language import Words


def verdicts(solution: Solution, words: Words) -> Callable[[Cells], str]:
    """Return a function that gives a board's short verdict, such as "X in 3" or "draw"."""
    minimax = solution.minimax

    @cache
    def verdict(winner: str | None, moves: int) -> str:
        if not winner:
            return words("verdict.draw")
        return words("verdict.wins", side=winner, count=moves) if moves else words("verdict.won", side=winner)

    return lambda board: verdict(minimax.winner(board), minimax.moves_to_win(board))


def outlook(board: Cells, solution: Solution, words: Words) -> str:
    """Return a sentence that says whose move it is on a board, and who wins with best play."""
    winner, turn = solution.minimax.winner(board), rules.to_move(board)
    if not solution.graph[board]:
        return words("outlook.won", side=winner) if winner else words("outlook.drawn")
    if not winner:
        return words("outlook.draw", turn=turn)
    return words("outlook.wins", turn=turn, side=winner, count=solution.minimax.moves_to_win(board))


def square(cell: int, words: Words) -> str:
    """Return the name of a square, such as "top left", from its index, 0 to 8."""
    return words(f"square.{cell + 1}")


def counts(catalogue: Catalogue, words: Words) -> dict[str, str]:
    """Return the phrases, such as "765 boards", that fill `{boards}` and `{moves}` in a sentence about a sheet."""
    return {
        "boards": words("count.boards", count=len(catalogue.entries)),
        "moves": words("count.moves", count=len(catalogue.links)),
    }
