"""The boards as data: all of them in JSON or CSV, or one described in plain text."""

import csv
import io
import json
from collections.abc import Collection
from typing import Any

from poster.content import board_words
from poster.design.settings import COORDINATE_SETTINGS, SETTINGS, Design
from poster.game import rules, symmetry
from poster.game.rules import Cells
from poster.solved import SOLVED, Atlas
from poster.words.language import english


def board_data(design: Design) -> dict[str, Any]:
    """Return every board of a design, with its coordinate, relatives and values, as plain data."""
    atlas = Atlas(design)
    boards = [
        {
            "id": board.id,
            "cells": board.cells,
            "level": board.level,
            "coordinate": board.coordinate,
            "flags": board.flags,
            "parents": [parent.id for parent in board.parents],
            "children": [child.id for child in board.children],
            "result": board.result,
            "value": board.value,
            "best_moves": board.best_moves,
            "optimal_moves": board.optimal_moves,
            "verdict": board.verdict,
            "orbit": board.orbit,
            # Not as fractions, which a spreadsheet would take for dates.
            "odds": {outcome: float(chance) for outcome, chance in board.odds._asdict().items()},
        }
        for board in atlas.boards()
    ]
    poster = {"paper": str(design.sheet), "settings": _coordinate_settings(design)}
    return {"format": 1, "columns": atlas.board_set.columns, **poster, "boards": boards}


def _coordinate_settings(design: Design) -> dict[str, object]:
    """Return the settings that reproduce a design's coordinates: its paper, and any other that is not the default."""
    keys = design.changed() | ({"paper"} if not design.sheets else set())
    declared = [SETTINGS[key] for key in ("layout", *COORDINATE_SETTINGS) if key in keys]
    values = [(each, getattr(design, each.attribute)) for each in declared]
    return {each.key: each.kind.unset if value is None else each.kind.write(value) for each, value in values}


def as_json(data: dict[str, Any]) -> str:
    """Format the board data as JSON, with one board on each line."""
    head = json.dumps(data | {"boards": []}).removesuffix("]}")
    return f"{head}\n" + ",\n".join(map(json.dumps, data["boards"])) + "\n]}\n"


def as_csv(data: dict[str, Any]) -> str:
    """Write one row for each board. Every row ends with the paper and settings that its coordinate depends on."""
    poster = {"paper": data["paper"], "settings": json.dumps(data["settings"])}
    rows = [_flat(board) | poster for board in data["boards"]]
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _flat(board: dict[str, Any]) -> dict[str, Any]:
    """Return a board's data as a CSV row. Lists are joined by spaces, and each of the odds gets its own column."""
    row: dict[str, Any] = {}
    for key, value in board.items():
        if isinstance(value, dict):
            row |= {f"{key}_{part}": each for part, each in value.items()}
        else:
            row[key] = " ".join(map(str, value)) if isinstance(value, list | tuple) else value
    return row


WRITERS = {"json": as_json, "csv": as_csv}


def _diagram(board: Cells, best: Collection[int]) -> list[str]:
    """Return a board as three lines of text, with a star on each of the `best` cells."""
    cells = ["*" if cell in best else mark for cell, mark in enumerate(board)]
    return ["  " + " ".join(cells[row : row + 3]) for row in (0, 3, 6)]


def describe(text: str, design: Design) -> str:
    """Return what `show` prints about a board that is given by its coordinate or its cells."""
    board_set, solution, words = SOLVED.board_set(design), SOLVED.solution, english()
    entry, board = board_set.find(text)
    names, turn = board_set.names, rules.to_move(board)

    lines = [f"{names[entry.id]} on the {design.sheet} poster, level {entry.level}", ""]
    diagram = _diagram(board, solution.hinted_moves(board))
    if board == entry.cells:
        lines += [*diagram, ""]
    else:
        printed = _diagram(entry.cells, solution.hinted_moves(entry.cells))
        lines += [f"{yours}   {theirs}" for yours, theirs in zip(diagram, printed, strict=True)]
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
