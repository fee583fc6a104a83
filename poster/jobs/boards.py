"""The boards of a design, as the Python calls give them."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from poster.content.boards import Board, Boards, ForNotebooks
from poster.design.settings import Design
from poster.solved import SolvedGame

SOLVED = SolvedGame()
"""The solved game that the Python calls and unpickled boards share. It is solved when it is first used."""
Draw = Callable[[Board], ForNotebooks]


class Atlas(Boards):
    """The boards of one design. They remember the design, so that each can be drawn as a figure or pickled."""

    def __init__(self, solved: SolvedGame, design: Design, draw: Draw | None = None) -> None:
        super().__init__(solved.board_set(replace(design, colour_by=Design.colour_by, game=None)), draw)
        self.design = design

    def __reduce__(self) -> tuple[Callable[..., "Atlas"], tuple[object, ...]]:
        """Pickle only the design, without the user's functions, which can seldom be pickled."""
        return _restored, (without_functions(self.design), self.draw)


def without_functions(design: Design) -> Design:
    """Return the design with bundled choices in place of any layout or colouring that is a Python function."""
    if callable(design.colour_by):
        design = replace(design, colour_by="value", inks=None)
    return replace(design, layout=Design.layout) if callable(design.layout) else design


def design_of(board: Board) -> Design:
    """Return the design that a board came from."""
    return cast(Atlas, board._among).design


def _restored(design: Design, draw: Draw | None) -> Atlas:
    return Atlas(SOLVED, design, draw)
