"""What is said of a board, and of how many there are."""

from collections.abc import Callable
from functools import cache

from poster.game import rules
from poster.game.catalogue import Catalogue
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.words.language import Words


def verdicts(solution: Solution, words: Words) -> Callable[[Cells], str]:
    """Tells who wins a board and in how many moves, as short as the poster has it."""
    minimax = solution.minimax

    @cache
    def told(winner: str | None, moves: int) -> str:
        if not winner:
            return words("verdict.draw")
        return words("verdict.wins", side=winner, count=moves) if moves else words("verdict.won", side=winner)

    return lambda board: told(minimax.winner(board), minimax.moves_to_win(board))


def outlook(board: Cells, solution: Solution, words: Words) -> str:
    """The verdict as a sentence."""
    winner, turn = solution.minimax.winner(board), rules.to_move(board)
    if not solution.graph[board]:
        return words("outlook.won", side=winner) if winner else words("outlook.drawn")
    if not winner:
        return words("outlook.draw", turn=turn)
    return words("outlook.wins", turn=turn, side=winner, count=solution.minimax.moves_to_win(board))


def square(cell: int, words: Words) -> str:
    return words(f"square.{cell + 1}")


def counts(catalogue: Catalogue, words: Words) -> dict[str, str]:
    """What fills `{boards}` and `{moves}` in a sentence about a whole sheet."""
    return {
        "boards": words("count.boards", count=len(catalogue.entries)),
        "moves": words("count.moves", count=len(catalogue.links)),
    }
