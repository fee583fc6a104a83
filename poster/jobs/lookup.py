"""Finding one board, and describing it in plain text."""

from collections.abc import Collection

from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.boards import parse_board
from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.game import rules, symmetry
from poster.game.catalogue import Entry
from poster.game.rules import Board
from poster.typeset import grid
from poster.words.language import english


def find(text: str, board_set: BoardSet) -> tuple[Entry, Board]:
    """The entry, and the board the way up that it was asked for."""
    catalogue = board_set.catalogue
    if coordinate := grid.parse_coordinate(text):
        column, row = coordinate
        name = f"{grid.column_name(column)}{row + 1}"
        if name in board_set.names:
            entry = catalogue.entries[board_set.names.index(name)]
            return entry, entry.cells
        cell = row * board_set.columns + column
        if column < board_set.columns and cell + 1 in board_set.places:
            first = board_set.places.index(cell + 1)
            raise BadInput(
                f"{name} holds the numeral of level {catalogue.entries[first].level}. "
                f"Its first board is {board_set.names[first]}."
            )
        last_column = grid.column_name(board_set.columns - 1)
        raise BadInput(
            f"There is no board at {name}. Columns run from A to {last_column}, "
            f"and the last board is {board_set.names[-1]}."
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


def _diagram(board: Board, best: Collection[int]) -> list[str]:
    cells = ["*" if cell in best else mark for cell, mark in enumerate(board)]
    return ["  " + " ".join(cells[row : row + 3]) for row in (0, 3, 6)]


def describe(text: str, design: Design, board_set: BoardSet) -> str:
    solution, words = board_set.solution, english()
    entry, board = find(text, board_set)
    names, turn = board_set.names, rules.to_move(board)

    lines = [f"{names[entry.id]} on the {design.sheet} poster, level {entry.level}", ""]
    diagram = _diagram(board, solution.hinted_moves(board))
    if board == entry.cells:
        lines += [*diagram, ""]
    else:
        hung = _diagram(entry.cells, solution.hinted_moves(entry.cells))
        lines += [f"{yours}   {theirs}" for yours, theirs in zip(diagram, hung, strict=True)]
        turned = words(f"symmetry.{symmetry.carrying(board, entry.cells).name}")
        lines += ["  yours     poster", "", f"The poster's copy is yours {turned}."]

    best = solution.best_children(entry)
    facts = {
        "Value": f"{solution.minimax.value(board):+d}".replace("+0", "0")
        + f". {board_words.outlook(board, solution, words)}"
    }
    if entry.children:
        hinted = ", ".join(board_words.square(cell, words) for cell in solution.hinted_moves(board))
        win, draw, loss = (f"{share} ({words.percent(share)})" for share in solution.perfect[turn].odds(board))
        facts["Best moves"] = f"{hinted} (marked *)" if hinted else "all are equal"
        facts["Odds"] = f"perfect {turn} against a random {rules.OPPONENT[turn]} wins {win}, draws {draw}, loses {loss}"
    facts["Flags"] = ", ".join(sorted(entry.flags)) or "none"
    facts["Parents"] = ", ".join(names[parent] for parent in entry.parents) or "none"
    starred = best if len(best) < len(entry.children) else ()
    facts["Children"] = (
        ", ".join(f"{names[child]}*" if child in starred else names[child] for child in entry.children) or "none"
    )
    return "\n".join([*lines, *(f"{name + ':':<12}{fact}" for name, fact in facts.items())])
