"""Faults planted in a figure's drawing, each of which a check must catch."""

import pytest

import poster
from poster.components import highlights
from poster.components.styles.tiles import Tiles
from poster.content import board_set
from poster.content.board_set import BoardSet
from poster.content.figure import FigureContent
from poster.layout.figures import arrangements, page
from poster.layout.figures.arrangements import CaptionedBoards
from poster.typeset.geometry import Box, rounded
from poster.typeset.page import BLACK, PAPER_WHITE, Group, Shape

BOARD, TREE = {"board": "J2"}, {"board": "x.o/.x./...", "depth": 2}
GAME, LEVEL = {"game": "5 2 1 9 3"}, {"level": 3}


@pytest.fixture
def plant(monkeypatch):
    def wrap(owner, name, fault):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments, **keywords: fault(real, *arguments, **keywords))

    return wrap


def fails(claim, **chosen):
    with pytest.raises(poster.CheckFailed, match=claim):
        poster.figure(**chosen)


@pytest.mark.parametrize("kind", [BOARD, TREE, GAME, LEVEL], ids=str)
@pytest.mark.parametrize(
    ("change", "claim"),
    [
        (lambda shown: {"cells": shown.cells[::-1]}, "boards that were asked for"),
        (lambda shown: {"cells": "." * 9}, "boards that were asked for"),
        (lambda shown: {"kind": 2}, "inks of its class"),
        (lambda shown: {"best": ()}, "hints and verdicts"),
        (lambda shown: {"verdict": "draw"}, "hints and verdicts"),
        (lambda shown: {"name": "B1"}, "Each coordinate"),
        (lambda shown: {"moves": dict.fromkeys(shown.moves, "B1")}, "Each square names"),
    ],
)
def test_a_wrong_board(plant, kind, change, claim):
    plant(BoardSet, "label", lambda real, *given: [each._replace(**change(each)) for each in real(*given)])
    fails(claim, children="squares", **kind)


@pytest.mark.parametrize("kind", [BOARD, TREE, GAME, LEVEL], ids=str)
def test_marks_swapped_by_the_painter(plant, kind):
    plant(
        Tiles,
        "letter",
        lambda real, painter, mark, *rest, **lit: real(painter, "O" if mark == "X" else "X", *rest, **lit),
    )
    fails("boards that were asked for", **kind)


@pytest.mark.parametrize("entry", ["B1", "ZZ99"])
def test_a_wrong_relative(plant, entry):
    plant(
        board_set,
        "captions",
        lambda real, *arguments: {name: [*entries, entry] for name, entries in real(*arguments).items()},
    )
    fails("Each printed coordinate", children="list", **BOARD)


def test_a_board_missing_from_a_level(plant):
    plant(page, "level_arrangements", lambda real, boards: (items[1:] for items in real(boards)))
    fails("boards that were asked for", **LEVEL)


def test_a_move_missing_from_a_tree(plant):
    plant(FigureContent, "moves", lambda real, *given: dict([*real(*given).items()][1:]))
    fails("boards that were asked for", **TREE)


def test_a_link_to_a_cousin(plant):
    ends = []

    def to_the_first_end(real, start, end, *rest):
        ends.append(end)
        return real(start, ends[0], *rest)

    plant(arrangements, "_fork", to_the_first_end)
    fails("The links are the legal moves", depth=2)


def test_every_link_strong(monkeypatch):
    monkeypatch.setattr(arrangements, "LINK_TINT", 1)
    fails("the strong ones the best", **TREE)


@pytest.mark.parametrize(("kind", "claim"), [(TREE, "The links"), (GAME, "The numbered boards")])
def test_the_wrong_square_framed(plant, kind, claim):
    plant(CaptionedBoards, "latest", lambda real, boards, board, cell, *at: real(boards, board, 8 - cell, *at))
    fails(claim, **kind)


@pytest.mark.parametrize("kind", [BOARD, TREE, BOARD | {"game": "9"}], ids=str)
@pytest.mark.parametrize(
    "fault",
    [
        lambda board, first, second: [board, first],
        lambda board, first, second: [board, first, first],
        lambda board, *frames: [board, *frames, Shape(rounded(Box(-90, -90, 9, 9), 1), stroke=BLACK, width=9)],
        lambda board, *frames: [board, *(Shape(each.path, stroke=PAPER_WHITE, width=each.width) for each in frames)],
    ],
    ids=["one missing", "one misplaced", "one astray", "in the paper's colour"],
)
def test_the_wrong_squares_picked_out(plant, kind, fault):
    plant(CaptionedBoards, "first", lambda real, *given: fault(*real(*given)))
    fails("picked out", highlight="1 5", theme="mono", **kind)


def test_steps_misnumbered(plant):
    plant(highlights, "badge", lambda real, look, number, *rest: real(look, number + 1, *rest))
    fails("The numbered boards", **GAME)


@pytest.mark.parametrize("marked", [False, True])
def test_no_move_or_every_move_called_a_mistake(plant, marked):
    plant(arrangements, "_notes", lambda real, *arguments, mistake: real(*arguments, mistake=marked))
    fails("marked as mistakes", **GAME)


def test_a_mistake_without_its_ring(plant):
    plant(arrangements, "_ring", lambda *_: Group(()))
    fails("marked as mistakes", hide="text", **GAME)
