"""The boards that a picture shows, with their coordinates, labels and colour classes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import accumulate, chain
from typing import TYPE_CHECKING, NamedTuple

from poster.components.captions import SQUARES, Captions, LabelledBoard, captions
from poster.content import board_words
from poster.design.setting_types import Landmarks, parse_board
from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.game import games, rules
from poster.game.catalogue import Catalogue, Entry
from poster.game.colourings import COLOURINGS, Colouring
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.typeset import grid
from poster.words.language import Words, english

if TYPE_CHECKING:  # themes load Pillow, which looking a board up does not need
    from poster.design.theme import Swatch, Theme

FEWEST_BOARDS_FOR_WORDS = 145


class Selection(NamedTuple):
    """The settings that choose the puzzles."""

    puzzles: int = 12
    difficulty: str = "mixed"
    seed: int = 1


@dataclass(frozen=True, repr=False)
class BoardSet:
    """The boards of one sheet, and the settings that decide what is drawn with them.

    It holds no title or notes, so a picture that is cached on it is not redrawn when those change.
    """

    solution: Solution
    start: Cells
    columns: int
    colouring: Colouring = COLOURINGS["flags"]
    hints: bool = True
    labels: bool = True
    children: str = "auto"
    game: games.Game = ()
    hidden: frozenset[str] = frozenset()
    """The parts that `hide` names, and the parts of the picture that those imply."""
    selection: Selection = field(default_factory=Selection)
    order: str = "catalogue"
    brief_matrix: bool = False
    """Whether the sheet is a matrix without full notes, and so without the diagram that explains a cell."""
    landmarks: Landmarks = field(default_factory=Landmarks)

    def shows(self, part: str) -> bool:
        return part not in self.hidden

    @cached_property
    def catalogue(self) -> Catalogue:
        return self.solution.following(self.start)

    @property
    def is_excerpt(self) -> bool:
        return self.start != rules.EMPTY

    @property
    def has_room_for_words(self) -> bool:
        """Whether the sheet has enough boards for its notes to include the odds and a worked game."""
        return len(self.catalogue.entries) >= FEWEST_BOARDS_FOR_WORDS

    @property
    def on_cards(self) -> bool:
        """Whether each board is drawn as a card with its grid coordinate, such as K17, as in the `play` preset."""
        return self.brief_matrix and self.labels and self.children == SQUARES and not self.shows("parents")

    @property
    def cards_tell_the_verdict(self) -> bool:
        """Whether a card's colour shows who wins, so that its caption can say whose move it is instead."""
        return self.on_cards and self.colouring.name == "value"

    @property
    def played(self) -> list[Entry]:
        """The boards that the traced game passes through. The list is empty if the game has no moves."""
        return [self.catalogue.by_position[board] for board in self.game] if len(self.game) > 1 else []

    @cached_property
    def places(self) -> list[int]:
        """The index of the grid cell that each board takes in the matrix layout, listed by the board's id.

        If the numbers of moves made are shown, each takes one cell, just before the boards that have that many moves.
        """
        numerals = accumulate([self.shows("numerals")] * len(self.catalogue.levels))
        levels = [
            [entry.id + before for entry in level]
            for level, before in zip(self.catalogue.levels, numerals, strict=True)
        ]
        if self.order == "catalogue":
            return list(chain(*levels))
        down_the_columns = (sorted(places, key=lambda place: place % self.columns) for places in levels)
        placed = zip(chain(*self.by_value), chain(*down_the_columns), strict=True)
        return [place for _, place in sorted((entry.id, place) for entry, place in placed)]

    @cached_property
    def by_value(self) -> list[list[Entry]]:
        """The boards grouped by number of moves made, each group sorted from best for X to best for O."""
        scores = self.solution.minimax.scores
        return [sorted(level, key=lambda entry: -scores[entry.cells]) for level in self.catalogue.levels]

    def named(self, boards: Iterable[int]) -> tuple[str, ...]:
        """Return the coordinates of the boards with these ids, in the matrix's reading order."""
        return tuple([self.names[board] for board in sorted(boards, key=self.places.__getitem__)])

    @cached_property
    def names(self) -> list[str]:
        """The coordinate of each board, such as K17, by id."""
        return [grid.coordinate(place, self.columns) for place in self.places]

    @cached_property
    def classes(self) -> list[int]:
        """Each board's colour category, such as "X wins", by its id, as an index into `theme.swatches`."""
        classify = self.colouring.classify
        return [classify(entry, self.solution) for entry in self.catalogue.entries]

    def find(self, text: str) -> tuple[Entry, Cells]:
        """Look up a board that a user typed, as cells or a coordinate. Return its entry, and its cells as typed."""
        if not (coordinate := grid.parse_coordinate(text)):
            if (board := parse_board(text)) not in self.catalogue.by_position:
                template = "{board} cannot follow {start}, so it is not on this poster. Leave `--from` out."
                raise BadInput(Message(template, board=board, start=self.start))
            return self.catalogue.by_position[board], board
        (column, row), at_place = coordinate, dict(zip(self.places, self.catalogue.entries, strict=True))
        name, place = f"{grid.column_name(column)}{row + 1}", row * self.columns + column
        if column < self.columns and (entry := at_place.get(place)):
            return entry, entry.cells
        if column < self.columns and (first := at_place.get(place + 1)):
            raise BadInput(
                f"{name} holds the numeral of level {first.level}. Its first board is {self.names[first.id]}."
            )
        raise BadInput(
            f"There is no board at {name}. Columns run from A to {grid.column_name(self.columns - 1)}, "
            f"and the last board is {self.names[at_place[max(at_place)].id]}."
        )

    def with_swatch(self, board: int, theme: "Theme") -> "tuple[Cells, Swatch]":
        """Return the cells of the board with this id, and the colours that the theme gives to that board's category."""
        return self.catalogue.entries[board].cells, theme.swatches[self.classes[board]]

    @cached_property
    def labelled(self) -> Callable[[Words], list[LabelledBoard]]:
        """A function that returns every board with its labels in one language, in catalogue order."""
        return cache(partial(self.label, [entry.cells for entry in self.catalogue.entries]))

    @cached_property
    def captions(self) -> Callable[[Words, str], Captions]:
        """A cached function that returns what to print under each board: the coordinates of those one move away.

        It takes a language, and where the next boards' coordinates go: in the empty squares, in a list, or nowhere.
        """
        return cache(lambda words, form: captions(self.labelled(words), form, words))

    def label(self, boards: list[Cells], words: Words) -> list[LabelledBoard]:
        """Return each position with what is printed on it: its coordinate, verdict, best moves, parents and children.

        Each keeps the orientation in which it is given.
        """
        solution, names, classes, entry_of = self.solution, self.names, self.classes, self.catalogue.by_position
        verdict, has_verdicts = board_words.verdicts(solution, words), self.hints and self.shows("verdicts")
        has_turns = self.cards_tell_the_verdict if has_verdicts else self.on_cards and self.shows("verdicts")
        turns = {side: words("level.turn", side=side) if has_turns else "" for side in "XO"}
        return [
            LabelledBoard(
                board,
                classes[entry.id],
                names[entry.id],
                verdict(board) if has_verdicts else "",
                solution.hinted_moves(board) if self.hints else (),
                {cell: names[entry_of[after].id] for cell, after in solution.graph[board].items()},
                self.named(entry.parents if self.shows("parents") else ()),
                self.named(entry.children),
                turns[rules.to_move(board)] if entry.children else "",
            )
            for board in boards
            for entry in [entry_of[board]]
        ]


def game_of(design: Design, solution: Solution) -> games.Game:
    """Return the positions of the game that `--game` asks to have drawn, from the design's first board, or () if none.

    Raise `BadInput` if one of its moves is illegal.
    """
    if design.game is None:
        return ()
    if isinstance(design.game, str):
        return games.perfect(solution, design.from_)
    game = games.played(design.from_, design.game)
    if (number := len(game)) > len(design.game):
        return game
    board, cell = game[-1], design.game[number - 1]
    if rules.result(board):
        reason = (
            f"the game is over. {board_words.outlook(board, solution, english())} Leave out the moves from there on."
        )
    else:
        free = rules.squares(rules.moves(board))
        reason = f"square {cell + 1} holds an {board[cell]} already. Choose one of {free}."
    counted = f" Moves are counted from {design.from_}." if design.is_excerpt else ""
    raise BadInput(Message("`--game`: move {number} is illegal: {reason}", number=number, reason=reason + counted))
