"""Finding a board on a sheet, by its coordinate or by its cells."""

from poster.content.board_set import BoardSet
from poster.design.boards import parse_board
from poster.errors import BadInput, Message
from poster.game.catalogue import Entry
from poster.game.rules import Board
from poster.typeset import grid


def find(text: str, board_set: BoardSet) -> tuple[Entry, Board]:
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
