"""Finding the board or the game that a user names."""

from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.setting_types import parse_board
from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.game import games, rules
from poster.game.catalogue import Entry
from poster.game.games import Game
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.typeset import grid
from poster.words.language import english


def find(text: str, board_set: BoardSet) -> tuple[Entry, Cells]:
    """The entry, and the board the way up that it was asked for."""
    catalogue = board_set.catalogue
    if coordinate := grid.parse_coordinate(text):
        column, row = coordinate
        name = f"{grid.column_name(column)}{row + 1}"
        if name in board_set.names:
            entry = catalogue.entries[board_set.names.index(name)]
            return entry, entry.cells
        cell, hung = row * board_set.columns + column, dict(zip(board_set.places, board_set.names, strict=True))
        if column < board_set.columns and cell + 1 in hung:
            first = board_set.places.index(cell + 1)
            raise BadInput(
                f"{name} holds the numeral of level {catalogue.entries[first].level}. "
                f"Its first board is {board_set.names[first]}."
            )
        last_column = grid.column_name(board_set.columns - 1)
        raise BadInput(
            f"There is no board at {name}. Columns run from A to {last_column}, "
            f"and the last board is {hung[max(hung)]}."
        )
    board = parse_board(text)
    if board not in catalogue.by_position:
        raise BadInput(
            Message(
                "{board} cannot follow {start}, so it is not on this sheet. Leave `--from` out.",
                board=board,
                start=board_set.start,
            )
        )
    return catalogue.by_position[board], board


def game_of(design: Design, solution: Solution) -> Game:
    """Its moves start from the sheet's first board. Empty if there is none."""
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
