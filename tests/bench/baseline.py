"""The default matrix through Typst, with none of the product's code: python baseline.py OUT.pdf|svg|png

It solves the game and draws the same cells. It checks nothing, and has no rulers, notes, appendix or PDF/X.
"""

import json
import sys
from collections import defaultdict
from functools import cache
from operator import itemgetter
from pathlib import Path
from string import ascii_uppercase

import typst

COLUMNS = [*ascii_uppercase, "AA", "AB", "AC"]
LINES = (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)
TURNED = 1
MIRRORED = 2
"""These two add up to the number of a board's ink."""
turn = itemgetter(6, 3, 0, 7, 4, 1, 8, 5, 2)
mirror = itemgetter(2, 1, 0, 5, 4, 3, 8, 7, 6)

boards = []
matches = defaultdict(list)
"""For each position, the board that stands for it, once for each way in which they match."""
moves = defaultdict(dict)
parents = defaultdict(dict)
inks = defaultdict(int)
names = {}


@cache
def lines(board):
    return [(a, b, c) for a, b, c in LINES if board[a] == board[b] == board[c] != "."]


def keep(board):
    boards.append(board)
    image = board
    for way in (0, TURNED, TURNED, TURNED):
        matches[image].append((board, way))
        matches["".join(mirror(image))].append((board, MIRRORED))
        image = "".join(turn(image))


def explore():
    keep("." * 9)
    for board in boards:
        player = "X" if board.count(".") % 2 else "O"
        for at in [at for at in range(9) if board[at] == "." and not lines(board)]:
            child = f"{board[:at]}{player}{board[at + 1 :]}"
            if child in matches:
                for kept, way in matches[child]:
                    inks[kept] |= way
                child = kept
            else:
                keep(child)
            moves[board][at] = child
            parents[child][board] = True


@cache
def outcome(board):
    """For the side to move: 1, 0 or -1; and the moves until then, negated for a win so that more is better."""
    if not moves[board]:
        return -bool(lines(board)), 0
    return max(map(outcome_of_moving_to, moves[board].values()))


def outcome_of_moving_to(child):
    value, delay = outcome(child)
    return -value, value - delay


def cell(board):
    value, delay = outcome(board)
    winner = "X" if (value > 0) == board.count(".") % 2 else "O"
    drawn = not value and "." not in board
    best = [at for at, child in moves[board].items() if outcome_of_moving_to(child) == (value, delay)]
    lit = range(9) if drawn else sum(lines(board), ())
    return {
        "name": names[board],
        "ink": inks[board],
        "drawn": drawn,
        "lines": [line[::2] for line in lines(board)],
        "marks": [(at, player, at in lit) for at, player in enumerate(board) if player != "."],
        "moves": [
            (at, names[child], at in best and len(best) < len(moves[board])) for at, child in moves[board].items()
        ],
        "verdict": (f"{winner} in {abs(delay)}" if delay else f"{winner} won") if value else "draw",
        "parents": ", ".join([names[parent] for parent in parents[board]]),
    }


def cells():
    """Each level's number, and then its boards."""
    explore()
    places = [each for level in range(10) for each in (level, *(b for b in boards if b.count(".") == 9 - level))]
    for index, each in enumerate(places):
        row, column = divmod(index, len(COLUMNS))
        names[each] = f"{COLUMNS[column]}{row + 1}"
    return [each if isinstance(each, int) else cell(each) for each in places]


if __name__ == "__main__":
    typst.compile(
        Path(__file__).with_suffix(".typ").read_bytes(),
        output=sys.argv[1],
        format=Path(sys.argv[1]).suffix[1:],
        ppi=150,
        font_paths=[str(Path(__file__).parents[2] / "fonts")],
        ignore_system_fonts=True,
        sys_inputs={"cells": json.dumps(cells())},
    )
