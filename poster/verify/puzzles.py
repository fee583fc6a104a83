"""Reads the puzzles and their key back. What is true of a board is found by playing, not from how it was chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, zip_longest

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Check
from poster.game import rules
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.layout.picture import Picture
from poster.typeset.page import Item
from poster.verify.boards import DrawnBoards
from poster.verify.reader import Reading
from poster.verify.text import expected_sentence, spells
from poster.words.language import Words

LINES = {
    "top": (0, 1, 2), "middle": (3, 4, 5), "bottom": (6, 7, 8),
    "left": (0, 3, 6), "centre": (1, 4, 7), "right": (2, 5, 8),
    "falling": (0, 4, 8), "rising": (2, 4, 6),
}  # fmt: skip
DIFFICULTIES = ("easy", "medium", "hard")
SPOKEN_OF = {
    **dict.fromkeys(("win", "wins", "block", "block-and-win"), ("side",)),
    **dict.fromkeys(("forks", "prevent-fork", "avoid-trap"), ("opponent",)),
    **dict.fromkeys(("fork", "threat-first"), ("side", "opponent")),
}
"""The sides that each reason's sentence names."""


def check_puzzles(picture: Picture, drawn: DrawnBoards, _: object) -> list[Check]:
    """Check the puzzle sheets, their captions, and that the answer key has true answers and explanations.

    The puzzles must be distinct, of the number and difficulty asked for, easiest first, and possible to get wrong.
    """
    pages = [_readings(page, drawn.board_set, drawn.look) for page in (picture.items, *picture.further)]
    questions = len(pages) - picture.key_pages
    asked, answered = list(chain(*pages[:questions])), list(chain(*pages[questions:]))
    board_set, words = drawn.board_set, drawn.look.words
    entry_of, selection = board_set.catalogue.by_position, board_set.selection
    truths = {each.cells: SolvedPuzzle(each.cells, board_set.solution) for each in asked if each.cells in entry_of}
    truths = {board: truth for board, truth in truths.items() if truth.wrong}

    fair = [truths[each.cells] for each in asked if each.cells in truths and not (each.fills or each.hints)]
    ranks = [DIFFICULTIES.index(truth.difficulty) for truth in fair]
    distinct = {entry_of[truth.board] for truth in fair if selection.difficulty in ("mixed", truth.difficulty)}
    unfair = max(selection.puzzles, len(asked)) - min(selection.puzzles, len(distinct)) + (ranks != sorted(ranks))
    checks = [Check.counting("puzzles-set", len(asked), unfair)]

    pairs = [(truths.get(each.cells) if each else None, key) for each, key in zip_longest(asked, answered)]
    if board_set.shows("key"):
        right = [bool(truth and key and truth.is_answered_by(key)) for truth, key in pairs]
        checks.append(Check.of_each("puzzles-answered", right))
    if board_set.shows("text"):
        right = [
            _says(each, "number", words.number(number) if board_set.shows("puzzle numbers") else "")
            and _says(each, "turn", expected_sentence(words, "puzzles.turn", side=rules.to_move(_unanswered(each))))
            for readings in (asked, answered)
            for number, each in enumerate(readings, 1)
        ]
        checks.append(Check.of_each("puzzles-captioned", right))
    if board_set.shows("text") and board_set.shows("key"):
        right = [
            bool(truth and key and any(_says(key, "reason", one) for one in truth.sentences(words)))
            for truth, key in pairs
        ]
        checks.append(Check.of_each("puzzles-explained", right))
    return checks


def _readings(page: Sequence[Item], board_set: BoardSet, look: Look) -> list[Reading]:
    """Read every board on a page, in the order in which the language reads a page."""
    boards = DrawnBoards(page, board_set, replace(look, board_style="tiles")).boards
    onward = -1 if look.words.right_to_left else 1
    return [each.reading for each in sorted(boards, key=lambda each: (round(each.box.y, 3), onward * each.box.x))]


def _unanswered(reading: Reading) -> Cells:
    """Return the puzzle that a drawn answer belongs to: its cells, with the answer's filled-in squares made empty."""
    return "".join("." if cell in reading.fills else mark for cell, mark in enumerate(reading.cells))


def _says(reading: Reading, role: str, sentence: str | None) -> bool:
    """Say whether the text that has this role, around a board, spells a sentence."""
    return spells([text for text in reading.around if text.role == role], sentence)


def _open_lines(board: Cells, side: str) -> dict[str, int]:
    """Return the name and empty cell of each row, column or diagonal that the player `side` can complete at once."""
    return {
        name: cell
        for name, line in LINES.items()
        for cell in line
        if board[cell] == "." and all(board[other] == side for other in line if other != cell)
    }


class SolvedPuzzle:
    """The right answers to one position, its difficulty, and every reason that is true of them."""

    def __init__(self, board: Cells, solution: Solution) -> None:
        self.board, self._graph, minimax = board, solution.graph, solution.minimax
        self.side = rules.to_move(board)
        self.opponent, self.winner, moves = rules.OPPONENT[self.side], minimax.winner(board), self._graph[board]
        self.right = {cell for cell, child in moves.items() if minimax.winner(child) == self.winner}
        self.quickest = {cell for cell, child in moves.items() if minimax.scores[child] == minimax.scores[board]}
        self.wrong = [child for cell, child in moves.items() if cell not in self.right]
        self.reasons = list(self._reasons())
        self.difficulty = self.reasons[0][0] if self.reasons else DIFFICULTIES[-1]

    def is_answered_by(self, reading: Reading) -> bool:
        """Say whether a board in the answer key shows this puzzle with the right answer.

        The quickest right moves must be played on filled-in squares, and any other right moves marked as hints.
        """
        solid = {cell: reading.cells[cell] for cell in reading.fills}
        marked = solid == dict.fromkeys(self.quickest, self.side) and set(reading.hints) == self.right - self.quickest
        return marked and _unanswered(reading) == self.board

    def sentences(self, words: Words) -> Iterator[str | None]:
        """Yield each sentence that would truly explain this puzzle's answer, or None for one that is mistranslated."""
        for _, idea, names in self.reasons:
            lines = dict(zip(("line", "second_line"), [words(f"puzzles.line.{name}") for name in names], strict=False))
            sides = {role: {"side": self.side, "opponent": self.opponent}[role] for role in SPOKEN_OF[idea]}
            yield expected_sentence(words, f"puzzles.reason.{idea}", **sides, **lines)

    def _reasons(self) -> Iterator[tuple[str, str, tuple[str, ...]]]:
        """Yield each true explanation of the puzzle's quickest answers, easiest first.

        Each is a difficulty, an idea such as "block" or "fork", and the names of the rows, columns or diagonals
        involved.
        """
        board, side, graph = self.board, self.side, self._graph
        after = [graph[board][cell] for cell in self.quickest]
        if all(rules.result(child) == side for child in after):
            yield "easy", "wins", ()
            yield from (
                ("easy", "win", (name,)) for name, cell in _open_lines(board, side).items() if self._is_only_move(cell)
            )
            return
        block = "block-and-win" if self.winner else "block"
        yield from (
            ("easy", block, (name,)) for name, at in _open_lines(board, self.opponent).items() if self._is_only_move(at)
        )
        if not self.winner:
            if all(self._can_fork(child) for child in self.wrong):
                yield "medium", "prevent-fork", ()
            if all(self._can_fork(child) or any(map(self._prepares, graph[child].values())) for child in self.wrong):
                yield "hard", "avoid-trap", ()
        elif all(map(self._is_fork, after)):
            yield "medium", "forks", ()
            threats = _open_lines(after[0], side) if len(after) == 1 else {}
            yield from (("medium", "fork", (a, b)) for a, b in combinations(threats, 2) if threats[a] != threats[b])
        elif all(_open_lines(child, side) and self._prepares(child) for child in after):
            yield "hard", "threat-first", ()

    def _is_only_move(self, cell: int) -> bool:
        """Say whether a cell is the only quickest right move."""
        return self.quickest == {cell}

    @staticmethod
    def _is_fork(board: Cells) -> bool:
        """Say whether the last move left its side two cells to win on, and the other side none."""
        replier = rules.to_move(board)
        return len(set(_open_lines(board, rules.OPPONENT[replier]).values())) > 1 and not _open_lines(board, replier)

    def _can_fork(self, board: Cells) -> bool:
        """Say whether the side to move can make a fork."""
        return any(map(self._is_fork, self._graph[board].values()))

    def _prepares(self, board: Cells) -> bool:
        """Return whether the side that has just moved can make a fork or win after every reply."""
        mover, replies = rules.OPPONENT[rules.to_move(board)], self._graph[board].values()
        return bool(replies) and all(
            self._graph[reply] and (_open_lines(reply, mover) or self._can_fork(reply)) for reply in replies
        )
