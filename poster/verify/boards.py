"""Checks that every drawn board is the right one, in the right inks, with the right hints."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.fonts.font import Font
from poster.game import rules
from poster.game.minimax import Minimax
from poster.game.rules import Board
from poster.game.solution import Solution
from poster.verify.inks import InkReader
from poster.verify.reader import Reading
from poster.verify.sentences import due_sentence
from poster.words.language import Words


def check_boards(readings: Sequence[Reading], board_set: BoardSet, look: Look, *, verdicts: bool) -> list[Check]:
    """`verdicts` says whether the layout prints them when hints are on."""
    solution, entries = board_set.solution, board_set.catalogue.entries
    kept = {entry.cells: entry for entry in entries}
    found = {reading.cells: reading for reading in readings if reading.cells in kept}
    astray = len(readings) + len(entries) - 2 * len(found)  # wrong or repeated, and missing

    classify, inks = board_set.colouring.classify, InkReader(look.theme)
    miscoloured = hints = mishinted = 0
    due = verdicts_of(solution, look.words, look.fonts.label)
    for board, reading in found.items():
        miscoloured += not inks.are_right(reading, classify(kept[board], solution))
        hints += len(reading.hints)
        wrong = sorted(reading.hints) != (due_hints(board, solution) if board_set.hints else [])
        if turn := reading.text("turn"):
            wrong = wrong or turn != due.turn(board)
        elif verdicts and board_set.hints:
            wrong = wrong or reading.text("verdict") != due.verdict(board)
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
    """What should stand by a board, worked out apart from what the layouts print. None if there is no true sentence."""

    def __init__(self, solution: Solution, words: Words, font: Font) -> None:
        self._told = cache(partial(_as_drawn, words, font))
        self.verdict = cache(partial(_verdict, solution.minimax, self._told))

    def turn(self, board: Board) -> str | None:
        return None if rules.result(board) else self._told("level.turn", side=rules.to_move(board))


verdicts_of = lru_cache(4)(Verdicts)


def _verdict(minimax: Minimax, told: Callable[..., str | None], board: Board) -> str | None:
    if not (winner := minimax.winner(board)):
        return told("verdict.draw")
    moves = minimax.moves_to_win(board)
    return told("verdict.wins", side=winner, count=moves) if moves else told("verdict.won", side=winner)


def _as_drawn(words: Words, font: Font, key: str, **facts: object) -> str | None:
    sentence = due_sentence(words, key, **facts)
    return sentence and "".join(run.text for run in font.runs(sentence))  # in the order that it is drawn
