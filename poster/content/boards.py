"""The boards as Python objects, for users and for layouts that are a function."""

from collections.abc import Callable, Iterable
from dataclasses import InitVar, dataclass
from typing import Any, Literal, cast

from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.game import rules
from poster.game.odds import Odds
from poster.words.language import english

Result = Literal["X", "O", "draw"]


Draw = Callable[["Board"], Any]
"""A function that returns the `Drawing` which a notebook shows for a board."""


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """One board of a poster. It equals its turned and mirrored copies, even those of another poster."""

    id: int
    """The board's index in the catalogue, from 0."""
    cells: str
    """Nine of X, O and ".", in reading order. A typed board keeps the orientation in which it was typed."""
    level: int
    """The number of moves made so far."""
    coordinate: str
    flags: tuple[str, ...]
    """How the copies that the catalogue discarded matched this board: duplicate, reflectional or rotational."""
    result: Result | None
    """Who has won, or "draw". It is None while the game goes on."""
    value: int
    """1 if X can force a win, -1 if O can, and otherwise 0."""
    best_moves: tuple[int, ...]
    """The cells, 0 to 8, that keep the value and also win soonest or lose latest."""
    optimal_moves: tuple[int, ...]
    """The cells, 0 to 8, where a move leaves the value unchanged."""
    verdict: str
    """The result with best play, as the English poster prints it, such as "X in 3"."""
    orbit: int
    """The number of different positions that are turned or mirrored copies of this board, itself included."""
    odds: Odds
    """The chances that the side to move wins, draws and loses, playing perfectly against a random opponent."""
    among: InitVar["Boards"]

    def __post_init__(self, among: "Boards") -> None:
        self._among: Boards
        object.__setattr__(self, "_among", among)

    @property
    def parents(self) -> tuple["Board", ...]:
        """The boards one move earlier, in the orientation of the catalogue."""
        return self._among.with_ids(self._among.entries[self.id].parents)

    @property
    def children(self) -> tuple["Board", ...]:
        """The boards one move later, in the orientation of the catalogue."""
        return self._among.with_ids(self._among.entries[self.id].children)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._position() == other._position()

    def __hash__(self) -> int:
        return hash(self._position())

    def __repr__(self) -> str:
        return f"<Board {self.coordinate} {rules.in_rows(self.cells)}: {self.verdict}>"

    def __reduce__(self) -> tuple[Callable[..., "Board"], tuple["Boards", str]]:
        return Boards.board, (self._among, self.cells)

    def _position(self) -> int:
        return self._among.board_set.solution.catalogue.by_position[self.cells].id

    def _repr_svg_(self) -> str | None:
        return self._among.draw(self)._repr_svg_() if self._among.draw else None

    def _repr_png_(self) -> bytes | None:
        return self._among.draw(self)._repr_png_() if self._among.draw else None


class Boards:
    """Makes the `Board` objects of one board set on demand. `draw` gives the picture that a notebook shows for one."""

    def __init__(self, board_set: BoardSet, draw: Draw | None = None) -> None:
        self.board_set, self.draw, self.entries = board_set, draw, board_set.catalogue.entries
        self._verdict = board_words.verdicts(board_set.solution, english())
        self._made: dict[str, Board] = {}

    def boards(self) -> list[Board]:
        """Return every board, in catalogue order."""
        return [self.board(entry.cells) for entry in self.entries]

    def with_ids(self, ids: Iterable[int]) -> tuple[Board, ...]:
        """Return the boards that have these places in the catalogue."""
        return tuple(self.board(self.entries[id].cells) for id in ids)

    def board(self, cells: str) -> Board:
        """Return the board with these cells, in this orientation."""
        if cells not in self._made:
            solution, entry = self.board_set.solution, self.board_set.catalogue.by_position[cells]
            self._made[cells] = Board(
                entry.id,
                cells,
                entry.level,
                self.board_set.names[entry.id],
                tuple(sorted(entry.flags)),
                cast(Result | None, entry.result),
                solution.minimax.value(cells),
                tuple(solution.minimax.best_moves(cells)),
                tuple(solution.minimax.optimal_moves(cells)),
                self._verdict(cells),
                len(entry.images),
                solution.perfect[rules.to_move(cells)].odds(cells),
                self,
            )
        return self._made[cells]
