"""The boards as JSON or CSV."""

import csv
import io
import json
from typing import Any

from poster.design.settings import Design
from poster.jobs.boards import Atlas
from poster.solved import SolvedGame


def board_data(solved: SolvedGame, design: Design) -> dict[str, Any]:
    atlas = Atlas(solved, design)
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
    return {"format": 1, "columns": atlas.board_set.columns, "boards": boards}


def as_json(data: dict[str, Any]) -> str:
    """One board a line."""
    head = json.dumps(data | {"boards": []}).removesuffix("]}")
    return f"{head}\n" + ",\n".join(map(json.dumps, data["boards"])) + "\n]}\n"


def as_csv(data: dict[str, Any]) -> str:
    rows = [_flat(board) for board in data["boards"]]
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _flat(board: dict[str, Any]) -> dict[str, Any]:
    """Lists are joined by spaces, and each of the odds has a column."""
    row: dict[str, Any] = {}
    for key, value in board.items():
        if isinstance(value, dict):
            row |= {f"{key}_{part}": each for part, each in value.items()}
        else:
            row[key] = " ".join(map(str, value)) if isinstance(value, list | tuple) else value
    return row


WRITERS = {"json": as_json, "csv": as_csv}
