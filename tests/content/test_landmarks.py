"""What the bundled landmarks say, held against a search of the game that shares no code with the product."""

import re
from collections import Counter
from functools import cache

import pytest

from poster.api import SOLVED
from poster.content.landmarks import BUNDLED, landmarks_of
from poster.design.language import load_words
from poster.design.settings import load_design
from poster.words.language import NAMES

LINES = "012", "345", "678", "036", "147", "258", "048", "246"
CORNERS, SIDES, CENTRE = {0, 2, 6, 8}, {1, 3, 5, 7}, {4}


def lines(board, side):
    return [line for line in LINES if all(board[int(cell)] == side for cell in line)]


def winner(board):
    return next((side for side in "XO" if lines(board, side)), None)


def put(board, cell, side):
    return board[:cell] + side + board[cell + 1 :]


def turn(board):
    return "XO"[(9 - board.count(".")) % 2]


@cache
def moves(board):
    return {} if winner(board) else {cell: put(board, cell, turn(board)) for cell in range(9) if board[cell] == "."}


@cache
def value(board):
    if not moves(board):
        return {"X": 1, "O": -1, None: 0}[winner(board)]
    return (max if turn(board) == "X" else min)(map(value, moves(board).values()))


@cache
def orientations(board):
    found = []
    for _ in range(4):
        board = "".join(board[int(cell)] for cell in "630741852")
        found += [board, board[6:] + board[3:6] + board[:3]]
    return found


@cache
def endings(board="." * 9):
    """The number of different games that finish on each board, with turned and mirrored boards counted once."""
    children = {min(orientations(child)) for child in moves(board).values()}
    return sum(map(endings, children), Counter()) if children else Counter([min(orientations(board))])


def games(board):
    return endings()[min(orientations(board))]


def marks(board):
    return 9 - board.count(".")


def saving(board):
    return {cell for cell, child in moves(board).items() if value(child) == 0}


def threats(board, side):
    return {cell for cell in moves(board) if lines(put(board, cell, side), side)}


def is_drawn(board):
    return not moves(board) and not winner(board)


def completing(board):
    """The squares that X can have taken last."""
    return {cell for cell in range(9) if board[cell] == "X" and not winner(put(board, cell, "."))}


def is_rarest(board):
    return games(board) == min(endings().values())


CLAIMS = {
    "start": (lambda b: turn(b) == "X" and not marks(b), lambda b: [endings().total()]),
    "commonest": (
        lambda b: is_drawn(b) and games(b) == max(endings().values()),
        lambda b: [games(b), endings().total()],
    ),
    "mistake": (lambda b: marks(b) == 2 and value(b) == 1 and value(b.replace("O", ".")) == 0, None),
    "fork": (lambda b: turn(b) == "O" and len(threats(b, "X")) == 2 and not threats(b, "O"), None),
    "quickest-x": (lambda b: winner(b) == "X" and marks(b) == min(map(marks, endings())), lambda b: [marks(b)]),
    "double": (lambda b: len(lines(b, "X")) == 2 and completing(b) == CENTRE, None),
    "trap": (lambda b: turn(b) == "O" and saving(b) == SIDES and moves(b).keys() & CORNERS, None),
    "quickest-o": (
        lambda b: winner(b) == "O" and marks(b) == min(marks(each) for each in endings() if winner(each) == "O"),
        lambda b: [marks(b)],
    ),
    "dead-draw": (lambda b: moves(b) and all(map(is_drawn, endings(b))), lambda b: [b.count(".")]),
    "rarest": (is_rarest, lambda b: [games(b), endings().total()]),
    "turning": (lambda b: turn(b) == "O" and value(b) == -1, lambda b: [marks(b)]),
    "cats-game": (is_drawn, lambda b: [sum(map(is_drawn, endings()))]),
    "truce": (is_drawn, None),
    "corner": (lambda b: marks(b) == 1 and b.index("X") in CORNERS and saving(b) == CENTRE, None),
    "centre": (lambda b: marks(b) == 1 and b.index("X") in CENTRE and saving(b) == CORNERS, None),
    "edge": (lambda b: marks(b) == 1 and b.index("X") in SIDES, lambda b: [b.count("."), len(saving(b))]),
    "compass": (is_rarest, lambda b: [games(b)]),
    "latest-x": (lambda b: winner(b) == "X" and marks(b) == 9, None),
    "latest-o": (
        lambda b: winner(b) == "O" and marks(b) == max(marks(each) for each in endings() if winner(each) == "O"),
        lambda b: [marks(b)],
    ),
}
"""What each sentence claims of its board, and the figures that it quotes."""


def shown(language="en", **settings):
    """The landmarks of a design by their names, each with its board as the sheet has it."""
    board_set = SOLVED.board_set(load_design(None, {"layout": "connections", "landmarks": "all"} | settings))
    name_of = {min(orientations(board)): name for name, board in BUNDLED.items()}
    return {
        name_of[min(orientations(board_set.catalogue.entries[each.board].cells))]: each
        for each in landmarks_of(board_set, load_words(language))
    }


@pytest.mark.parametrize("name", BUNDLED)
def test_a_sentence_is_true_of_its_board_any_way_up(name):
    claim, figures = CLAIMS[name]
    quoted = [int(each.replace(",", "")) for each in re.findall(r"\d[\d,]*", shown()[name].sentence)]
    for board in orientations(BUNDLED[name]):
        assert claim(board)
        assert quoted == (figures(board) if figures else [])


@pytest.mark.parametrize("language", NAMES)
def test_every_language_names_each_board_differently(language):
    assert len({each.name for each in shown(language).values()}) == len(BUNDLED)


def test_an_excerpt_keeps_those_that_it_has_and_that_quote_no_counts():
    assert set(shown(**{"from": "..x/.o./x.."})) == {"trap"}


def test_without_hints_no_landmark_tells_who_will_win():
    assert set(shown(hints=False)) == {name for name, board in BUNDLED.items() if not moves(board)}


def test_own_words_replace_those_of_a_bundled_landmark():
    found = shown(landmarks=["all", "..x/.o./x..=Ours"])
    assert next(iter(found)) == "trap"
    assert (found["trap"].name, found["trap"].sentence, len(found)) == ("Ours", "", len(BUNDLED))
