"""What both baselines draw: the 765 boards with their labels, on 27 × 38 in. No solving, proofs or footer."""

from string import ascii_uppercase

WIDTH, HEIGHT, COLUMNS = 1944, 2736, 29
LEFT, TOP, ACROSS, DOWN, SIDE = 54, 54, 63.3, 84, 42
INKS = ("#1f1f1d", "#008cce", "#1aa639", "#b81770")
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
TURN, MIRROR = (6, 3, 0, 7, 4, 1, 8, 5, 2), (2, 1, 0, 5, 4, 3, 8, 7, 6)


def images(board):
    for turns in range(4):
        yield board, 1 if turns else 0
        yield "".join(board[cell] for cell in MIRROR), 2
        board = "".join(board[cell] for cell in TURN)


def catalogue():
    boards, known = [], {}

    def keep(cells):
        board = {"cells": cells, "kind": 0, "parents": set(), "children": set()}
        board["place"] = len(boards) + 10 - cells.count(".")
        boards.append(board)
        for image, flag in images(cells):
            known[image] = board, known.get(image, (None, 0))[1] | flag
        return board, 0

    keep("." * 9)
    for parent in boards:
        cells = parent["cells"]
        if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
            continue
        for cell in (cell for cell in range(9) if cells[cell] == "."):
            candidate = cells[:cell] + "OX"[cells.count(".") % 2] + cells[cell + 1 :]
            child, flag = known.get(candidate) or keep(candidate)
            child["kind"] |= flag
            child["parents"].add(parent["place"])
            parent["children"].add(child["place"])
    return boards


def name(place):
    row, column = divmod(place, COLUMNS)
    return f"{'A' * (column // 26)}{ascii_uppercase[column % 26]}{row + 1}"


def cells():
    """Each board's left, top, marks, ink and label."""
    for board in catalogue():
        row, column = divmod(board["place"], COLUMNS)
        label = " • ".join(", ".join(map(name, sorted(board[side]))) for side in ("parents", "children"))
        yield LEFT + column * ACROSS, TOP + row * DOWN, board["cells"], INKS[board["kind"]], label
