"""Checks that every drawn board is the right one, in the right inks, with the right hints."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.game import rules
from poster.game.rules import Board
from poster.game.solution import Solution
from poster.verify.inks import InkReader
from poster.verify.reader import Reading
from poster.verify.sentences import due_sentence


def check_boards(readings: Sequence[Reading], board_set: BoardSet, look: Look, *, verdicts: bool) -> list[Check]:
    """`verdicts` says whether the layout prints them when hints are on."""
    solution, entries = board_set.solution, board_set.catalogue.entries
    kept = {entry.cells: entry for entry in entries}
    found = {reading.cells: reading for reading in readings if reading.cells in kept}
    astray = len(readings) + len(entries) - 2 * len(found)  # wrong or repeated, and missing

    classify, inks = board_set.colouring.classify, InkReader(look.theme)
    miscoloured = hints = mishinted = 0
    told = Verdicts(board_set, look)
    for board, reading in found.items():
        miscoloured += not inks.are_right(reading, classify(kept[board], solution))
        hints += len(reading.hints)
        wrong = sorted(reading.hints) != (due_hints(board, solution) if board_set.hints else [])
        if turn := reading.text("turn"):
            wrong = wrong or turn != told.turn(board)
        elif verdicts and board_set.hints:
            wrong = wrong or reading.text("verdict") != told(board)
        mishinted += wrong
    return [
        Check("boards-drawn", EXHAUSTIVE, not astray, {"read": len(readings), "wrong": astray}),
        Check("boards-inked", EXHAUSTIVE, not miscoloured, {"read": len(found), "wrong": miscoloured}),
        Check("boards-hinted", EXHAUSTIVE, not mishinted, {"read": hints, "wrong": mishinted}),
    ]


def check_steps(steps: Mapping[str, Board], board_set: BoardSet) -> list[Check]:
    """`steps` are the numbers on the drawn badges, each with the board that it stands on."""
    if not steps and (len(board_set.game) < 2 or not board_set.shows("text")):
        return []
    orbit = board_set.catalogue.by_position
    played = {str(number): orbit[board].cells for number, board in enumerate(board_set.game) if number}
    wrong = sum(steps.get(number) != played.get(number) for number in steps.keys() | played.keys())
    return [Check("game-traced", EXHAUSTIVE, not wrong, {"read": len(steps), "wrong": wrong})]


@lru_cache(1024)
def due_hints(board: Board, solution: Solution) -> list[int]:
    """Worked out apart from what the layouts are given."""
    best = solution.minimax.best_moves(board)
    return best if len(best) < len(solution.graph[board]) else []


class Verdicts:
    """What should stand by a board, worked out apart from what the layouts print."""

    def __init__(self, board_set: BoardSet, look: Look) -> None:
        self._minimax, self._told = board_set.solution.minimax, cache(partial(_as_drawn, look))

    def __call__(self, board: Board) -> str | None:
        """None if the language has no true verdict for it."""
        winner = self._minimax.winner(board)
        if not winner:
            return self._told("verdict.draw")
        moves = self._minimax.moves_to_win(board)
        return self._told("verdict.wins", side=winner, count=moves) if moves else self._told("verdict.won", side=winner)

    def turn(self, board: Board) -> str | None:
        """None if the game is over."""
        return None if rules.result(board) else self._told("level.turn", side=rules.to_move(board))


def _as_drawn(look: Look, key: str, **facts: object) -> str | None:
    sentence = due_sentence(look.words, key, **facts)
    return sentence and "".join(run.text for run in look.fonts.label.runs(sentence))  # in the order that it is drawn
