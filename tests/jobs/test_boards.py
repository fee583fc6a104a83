import copy
import csv
import dataclasses
import json
import pickle
from fractions import Fraction
from pathlib import Path

import pytest

import poster
from poster.game import odds, rules
from tests.support.command import run_here


def test_boards_have_the_fields_of_data():
    run_here("data", "--paper", "60x60cm", "--hide", "numerals", "-o", "b.json", "-o", "b.csv")
    data, boards = json.loads(Path("b.json").read_text()), poster.boards(paper="60x60cm", hide=["numerals"])
    assert (data["format"], len(boards), boards[0].coordinate) == (1, 765, "A1")
    for row, board in zip(data["boards"], boards, strict=True):
        fields = dataclasses.asdict(board) | {"odds": board.odds._asdict()}
        fields |= {name: [each.id for each in getattr(board, name)] for name in ("parents", "children")}
        assert json.loads(json.dumps(fields, default=float)) == row
    first = next(csv.DictReader(Path("b.csv").read_text().splitlines()))
    assert [float(first[f"odds_{end}"]) for end in ("win", "draw", "loss")] == [191 / 192, 1 / 192, 0]


def test_show_honours_hidden_parts():
    text = run_here("show", "A1", "--hide", "numerals").stdout
    assert "level 0" in text
    assert "B1, C1, D1" in text


def test_the_odds_are_those_of_playing_it_out(solution):
    assert poster.board("B1").odds == (Fraction(191, 192), Fraction(1, 192), 0)
    for board in poster.boards()[1::37]:
        side = rules.to_move(board.cells)
        assert board.odds == odds.play_out(solution.graph, side, solution.perfect[side].choice, board.cells)


def test_relatives_are_boards():
    boards = poster.boards()
    assert sum(len(board.children) for board in boards) == 2096
    assert all(board in child.parents for board in boards for child in board.children)
    assert [child.coordinate for child in poster.board("b1").children] == ["D1", "E1", "F1"]
    assert len(set(boards)) == 765


def test_a_typed_board_has_its_own_moves_and_equals_the_one_that_hangs():
    typed, hung = poster.board("..x/.../..."), poster.board("D1")
    assert (typed.cells, hung.cells, typed.coordinate) == ("..X......", "X........", "D1")
    assert len({typed, hung}) == 1
    assert typed != "..X......"
    assert poster.board("..x/.x./o.o").best_moves == (7,)
    assert poster.board("K7") != poster.board("K7", paper="60x60cm")


def test_a_board_is_immutable_and_brief():
    board = poster.board("K17")
    assert repr(board) == "<Board K17 XXO/.OO/X..: X in 1>"
    for name in ("value", "children", "other"):
        with pytest.raises(AttributeError):
            setattr(board, name, 1)


def test_a_board_is_pickled_with_its_poster_and_its_way_up():
    board = poster.board("..x/.o./...", paper="60x60cm", theme={"extends": "mono"}, colour_by=lambda _: "All")
    data = pickle.dumps(board)
    assert len(data) < 3000
    for again in (pickle.loads(data), copy.deepcopy(board)):
        assert (again, again.cells, again.children) == (board, "..X.O....", board.children)
    assert pickle.loads(pickle.dumps(poster.boards())) == poster.boards()


def test_a_board_shows_itself_in_its_design():
    board = poster.board("K7", paper="60x60cm", background="#102030")
    assert "K7" in board._repr_svg_()
    assert "#102030" in board._repr_svg_()
    assert board.cells[:3] in poster.figure(board).document.title


@pytest.mark.parametrize(
    ("key", "answer"), [("colour_by", lambda board: "All"), ("layout", lambda board: (board.id, 0))]
)
def test_a_function_can_show_the_board_that_it_is_asked_about(key, answer):
    shown = {}

    def showing(board):
        if not board.id:
            shown[board.coordinate] = board._repr_svg_()
        return answer(board)

    poster.draw(from_="xox/.o./.x.", background="#102030", **{key: showing})
    ((coordinate, svg),) = shown.items()
    assert f">{coordinate}<" in svg
    assert "#102030" in svg
