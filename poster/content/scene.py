"""What a figure says of each of its boards."""

from typing import NamedTuple

from poster.components.labelled import LabelledBoard
from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.game.rules import Board


class Scene(NamedTuple):
    board_set: BoardSet
    """The poster whose coordinates and classes the boards have."""
    look: Look
    hints: bool
    text: bool
    named: bool
    """Whether a board has its own coordinate under it."""
    relatives: str
    """The form in which it has its parents' and children's, or BARE."""

    def labelled(self, board: Board) -> LabelledBoard:
        """A position, the way up that it is given."""
        board_set = self.board_set
        solution, orbit, names = board_set.solution, board_set.catalogue.by_position, board_set.names
        entry = orbit[board]
        return LabelledBoard(
            board,
            board_set.classes[entry.id],
            names[entry.id],
            board_words.verdict(board, solution, self.look.words) if self.hints and self.text else "",
            solution.hinted_moves(board) if self.hints else (),
            {cell: names[orbit[after].id] for cell, after in solution.graph[board].items()},
            tuple(names[parent] for parent in entry.parents),
            tuple(names[child] for child in entry.children),
        )
