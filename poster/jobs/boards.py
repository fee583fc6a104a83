"""The boards as Python objects."""

from collections.abc import Callable
from dataclasses import InitVar, dataclass, replace
from typing import TYPE_CHECKING, Literal, cast

from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.settings import Design
from poster.game import notation, rules
from poster.game.odds import Odds
from poster.solved import SolvedGame
from poster.words.language import english

if TYPE_CHECKING:
    from poster.jobs.drawing import Drawing

Result = Literal["X", "O", "draw"]

SOLVED = SolvedGame()
"""The one that the Python calls and unpickled boards share. It is solved when it is first used."""


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """One board of a poster. It equals its turned and mirrored copies, which hang in the same place."""

    id: int
    """Its place in the catalogue, from 0."""
    cells: str
    """Nine of X, O and ".", in reading order. A board that was typed stays the way up that it was typed."""
    level: int
    """The moves made so far."""
    coordinate: str
    flags: tuple[str, ...]
    """How the discarded copies matched it: duplicate, reflectional, rotational."""
    result: Result | None
    """None while the game goes on."""
    value: int
    """1 if X can force a win, -1 if O can, and otherwise 0."""
    best_moves: tuple[int, ...]
    """The cells, 0 to 8, that keep the value and also win soonest or lose latest."""
    optimal_moves: tuple[int, ...]
    """The cells that keep the value."""
    verdict: str
    """As the English poster prints it, such as X in 3."""
    orbit: int
    """How many positions it stands for."""
    odds: Odds
    """That the side to move wins, draws and loses, playing perfectly against an opponent who moves at random."""
    atlas: InitVar["Atlas"]

    def __post_init__(self, atlas: "Atlas") -> None:
        self._atlas: Atlas
        object.__setattr__(self, "_atlas", atlas)

    @property
    def parents(self) -> tuple["Board", ...]:
        """The boards one move earlier, as they hang."""
        return tuple(map(self._atlas.hung, self._atlas.entries[self.id].parents))

    @property
    def children(self) -> tuple["Board", ...]:
        """The boards one move later, as they hang."""
        return tuple(map(self._atlas.hung, self._atlas.entries[self.id].children))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._place() == other._place()

    def __hash__(self) -> int:
        return hash(self._place())

    def __repr__(self) -> str:
        return f"<Board {self.coordinate} {notation.in_rows(self.cells)}: {self.verdict}>"

    def __reduce__(self) -> tuple[Callable[..., "Board"], tuple["Atlas", str]]:
        return Atlas.board, (self._atlas, self.cells)

    def _place(self) -> tuple[str, str]:
        return self.coordinate, self._atlas.entries[self.id].cells

    def _repr_svg_(self) -> str | None:
        return self._atlas.draw(self)._repr_svg_() if self._atlas.draw else None

    def _repr_png_(self) -> bytes | None:
        return self._atlas.draw(self)._repr_png_() if self._atlas.draw else None


class Atlas:
    """The boards of one design. Each is made when it is first asked for, and `draw` shows one in a notebook."""

    def __init__(self, solved: SolvedGame, design: Design, draw: "Callable[[Board], Drawing] | None" = None) -> None:
        self.design, self.draw = design, draw
        self.board_set: BoardSet = solved.board_set(replace(design, colour_by=Design.colour_by, game=None))
        self.entries = self.board_set.catalogue.entries
        self._verdict = board_words.verdicts(self.board_set.solution, english())
        self._made: dict[str, Board] = {}

    def __reduce__(self) -> tuple[Callable[..., "Atlas"], tuple[object, ...]]:
        """Only the design travels, and without a function, which seldom can."""
        design = self.design
        plain = design if isinstance(design.colour_by, str) else replace(design, colour_by="value")
        return _restored, (plain, self.draw)

    def boards(self) -> list[Board]:
        return [self.board(entry.cells) for entry in self.entries]

    def hung(self, id: int) -> Board:
        return self.board(self.entries[id].cells)

    def board(self, cells: str) -> Board:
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


def design_of(board: Board) -> Design:
    return board._atlas.design


def _restored(design: Design, draw: "Callable[[Board], Drawing] | None") -> Atlas:
    return Atlas(SOLVED, design, draw)
