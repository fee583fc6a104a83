"""Which boards a figure shows, and the title and description that its file is given."""

from dataclasses import replace
from typing import Literal, NamedTuple

from poster.components.captions import BARE
from poster.components.divider import tally
from poster.content import board_words
from poster.content.board_set import BoardSet, game_of
from poster.design.figure import FigureDesign
from poster.design.layouts import PARTS
from poster.design.theme import Theme
from poster.errors import BadInput, Message
from poster.game import games, rules
from poster.game.rules import Cells
from poster.words.language import Words

SELF_EVIDENT = ("value", "player")
"""Colourings that the verdicts and the marks explain."""


class FigureContent(NamedTuple):
    """What a figure shows: its kind, its boards, and the parts that are drawn with them."""

    kind: Literal["board", "game", "level", "tree"]
    boards: tuple[Cells, ...]
    """The one board, the game's, the level's, or the root of the tree."""
    board_set: BoardSet
    """The poster's boards, coordinates and classes, with the figure's own hints, labels and text."""
    depth: int
    highlight: tuple[int, ...]
    """The cells of the first board that are picked out."""
    hidden: frozenset[str]

    @property
    def parts(self) -> set[str]:
        """The names of the optional parts that this figure has, such as "verdicts", which `--hide` can leave out."""
        has = {
            "text": True,
            "numerals": self.kind == "level",
            "parents": self.relatives != BARE,
            "verdicts": self.board_set.hints,
            "colours": self.kind != "board" and self.board_set.colouring.name not in SELF_EVIDENT,
        }
        return {part for part in has if has[part]}

    def shows(self, part: str) -> bool:
        """Say whether the figure has a part and does not hide it."""
        return part in self.parts and part not in self.hidden

    @property
    def relatives(self) -> str:
        """Where each board gives the coordinates of those one move away: in its squares, in a list, or nowhere."""
        return self.board_set.children if self.board_set.labels and self.board_set.children != "auto" else BARE

    def moves(self, board: Cells) -> dict[int, Cells]:
        """Return the moves that the figure's tree draws from a board, by cell.

        Of moves that lead to symmetric boards only one is kept, and there are none beyond the tree's depth.
        """
        if rules.level(board) >= rules.level(self.boards[0]) + self.depth:
            return {}
        moves, entry_of = self.board_set.solution.graph[board], self.board_set.catalogue.by_position
        firsts = {entry_of[after]: cell for cell, after in reversed(moves.items())}
        return {cell: moves[cell] for cell in sorted(firsts.values())}

    def positions(self) -> list[Cells]:
        """Return every position that the figure draws, each once."""
        boards = [self.boards[step] for step in self.steps] if self.kind == "game" else list(self.boards)
        for board in boards:
            boards += self.moves(board).values()
        return list(dict.fromkeys(boards))

    @property
    def steps(self) -> range:
        """The indices in `boards` of the positions that a figure of a game draws.

        The empty board is left out, unless some of its squares are to be highlighted.
        """
        return range(1 if self.boards[0] == rules.EMPTY and not self.highlight else 0, len(self.boards))

    @property
    def mistakes(self) -> list[int]:
        """The numbers of a game's moves that gave away a win or a draw. A slower win is no mistake."""
        if self.kind != "game" or not self.board_set.hints:
            return []
        optimal, moves = self.board_set.solution.minimax.optimal_moves, games.cells_of(self.boards)
        return [number for number, cell in enumerate(moves, 1) if cell not in optimal(self.boards[number - 1])]

    def restyled(self, theme: Theme) -> Theme:
        """Return the theme for the figure, with no frames round boards if those would repeat the printed verdicts."""
        if self.board_set.colouring.name == "value" and self.shows("verdicts"):
            return theme._replace(swatches=tuple(swatch._replace(frame="none") for swatch in theme.swatches))
        return theme

    def title(self, words: Words) -> str:
        """Return the title for the file's metadata."""
        if self.kind == "game":
            return words("figure.game", squares=rules.squares(games.cells_of(self.boards)))
        if self.kind == "level":
            return words("figure.level", count=rules.level(self.boards[0]))
        return words(f"figure.{self.kind}", board=rules.in_rows(self.boards[0]), count=self.depth)

    def description(self, words: Words) -> str:
        """Return the description for the file's metadata. Without hints, it does not give the verdict away."""
        board_set = self.board_set
        if self.kind == "level":
            return words.listed(*tally([board_set.catalogue.by_position[board] for board in self.boards], words))
        sentences = [words("figure.highlight", squares=rules.squares(self.highlight))] if self.highlight else []
        sentences += [words("figure.mistake-made", number=number) for number in self.mistakes]
        sentences += [board_words.outlook(self.boards[-1], board_set.solution, words)] if board_set.hints else []
        return words.sentences_joined(*sentences)


def figure_content(figure: FigureDesign, poster: BoardSet) -> FigureContent:
    """Return what a requested figure shows: one board, a game, a tree of moves, or every board after so many moves.

    `poster` is the full poster's set of boards, whose coordinates the figure uses.
    """
    design, solution = figure.design, poster.solution
    board = poster.start if figure.board is None else poster.find(figure.board)[1]
    hidden = frozenset(part for part in PARTS if not design.shows(part))
    board_set = replace(
        poster,
        hints=design.hints,
        labels=figure.is_labelled,
        children=design.children,
        hidden=(poster.hidden & {"numerals"}) | (hidden - {"numerals"}),  # the poster's numerals move its boards
    )
    content = FigureContent("board", (board,), board_set, 0, figure.highlight, hidden)
    if len(game := game_of(replace(design, from_=board), solution)) > 1:
        return content._replace(kind="game", boards=game)
    if figure.level is not None:
        return content._replace(kind="level", boards=_level(figure.level, poster))
    return content._replace(kind="tree", depth=figure.depth) if figure.depth and solution.graph[board] else content


def _level(number: int, board_set: BoardSet) -> tuple[Cells, ...]:
    """Return the boards that have so many moves made. Raise `BadInput` if the poster has no such level."""
    levels = {entries[0].level: entries for entries in board_set.catalogue.levels}
    if number not in levels:
        template = "`--level`: what follows {board} has levels {first} to {last}. Choose among them."
        raise BadInput(Message(template, board=board_set.start, first=min(levels), last=max(levels)))
    return tuple(entry.cells for entry in levels[number])
