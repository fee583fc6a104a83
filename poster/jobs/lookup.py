"""One board, described in plain text."""

from collections.abc import Collection

from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.content.finding import find
from poster.design.settings import Design
from poster.game import rules, symmetry
from poster.game.rules import Board
from poster.words.language import english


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
    facts["Parents"] = ", ".join(board_set.named(entry.parents)) or "none"
    starred = board_set.named(best if len(best) < len(entry.children) else ())
    children = board_set.named(entry.children)
    facts["Children"] = ", ".join(f"{name}*" if name in starred else name for name in children) or "none"
    return "\n".join([*lines, *(f"{name + ':':<12}{fact}" for name, fact in facts.items())])
