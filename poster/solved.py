"""The boards that a design puts on its sheet. Finding them needs no font and draws nothing."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import cast

from poster.content.board_set import BoardSet, Selection, game_of
from poster.content.boards import Board, Boards, Draw
from poster.design.colouring import colouring_of
from poster.design.layouts import OUTSIDE_THE_FOOTER
from poster.design.setting_types import Landmarks
from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.game.solution import Solution
from poster.layout.numbering import choose_columns
from poster.verify.background import checked_ahead


class SolvedGame:
    """Solves the game on first use, and keeps the sets of boards that were most recently made from it."""

    def __init__(self) -> None:
        self._board_set = lru_cache(4)(BoardSet)

    @cached_property
    def solution(self) -> Solution:
        solution, _ = checked_ahead()
        return solution or Solution()

    def board_set(self, design: Design, in_notes: frozenset[int] = frozenset()) -> BoardSet:
        """Return the boards that a design shows, with the settings that decide how they are numbered and coloured.

        `in_notes` holds the ids of the boards whose captions did not fit beside them, and so go in the poster's notes.
        """
        solution, traits = self.solution, design.traits
        if traits.needs_whole_game and design.is_excerpt:
            template = (
                "The {layout} has a stored place for each board of the whole game, so it cannot start `--from` "
                "another position. Leave that out, or choose `--layout rings`."
            )
            raise BadInput(Message(template, layout=design.layout_name), "from")
        has_landmarks = any(design.landmarks) and not design.hides("landmarks") and "landmarks" not in traits.ignores
        landmarks = design.landmarks._replace(
            suitable=traits.landmarks, all_in_notes=traits.is_dense, in_notes=in_notes
        )
        numbered = replace(design, columns=None) if design.traits.desk_pages else design
        hidden = design.hide | {part for part in OUTSIDE_THE_FOOTER if not design.shows(part)}
        if traits.desk_pages and "numerals" in hidden and "hide" in design.given:  # a preset means those of the levels
            hidden |= {"puzzle numbers"}
        return self._board_set(
            solution,
            design.from_,
            choose_columns(numbered, solution.following(design.from_)),
            colouring_of(design),
            design.hints,
            design.labels and design.shows("text"),
            "squares" if design.children == "auto" and design.notes != "full" else design.children,
            game_of(design, solution),
            hidden,
            Selection(design.count, design.difficulty, design.seed),
            design.order,
            design.notes != "full" and design.traits.names_moves,
            landmarks if has_landmarks else Landmarks(),
        )


SOLVED = SolvedGame()
"""The solved game that the commands and the Python calls share. It is solved when it is first used."""


class Atlas(Boards):
    """The boards of one design. They remember the design, so that each can be drawn as a figure or pickled."""

    def __init__(self, design: Design, draw: Draw | None = None) -> None:
        super().__init__(SOLVED.board_set(replace(design, colour_by=Design.colour_by, game=None)), draw)
        self.design = design

    def __reduce__(self) -> tuple[Callable[..., "Atlas"], tuple[object, ...]]:
        """Pickle only the design, without the user's functions, which can seldom be pickled."""
        return Atlas, (without_functions(self.design), self.draw)


def without_functions(design: Design) -> Design:
    """Return the design with bundled choices in place of any layout or colouring that is a Python function."""
    if callable(design.colour_by):
        design = replace(design, colour_by="value", inks=None)
    return replace(design, layout=Design.layout) if callable(design.layout) else design


def design_of(board: Board) -> Design:
    """Return the design that a board came from."""
    return cast(Atlas, board._among).design
