"""Plant a fault in the puzzles, and see its check fail."""

import pytest

from poster.game import puzzles as game
from poster.game import rules, symmetry
from poster.layout import puzzles as picture
from poster.layout.picture import Picture
from poster.layout.puzzles import LINE_NAMES, Exercises
from poster.typeset.page import Group, Text
from poster.verify.boards import DrawnBoards
from poster.verify.puzzles import SolvedPuzzle, check_puzzles
from tests.support.pages import laid_out

SLOWER = "XX.OO...."


def failures(change=lambda puzzles: puzzles, key=lambda puzzles: puzzles, ink=lambda items: items, **settings):
    board_set, look, frame, *_ = laid_out(layout="puzzles", **settings).view
    puzzles, pages = change(picture._chosen(board_set)), picture.PuzzlePages(board_set, look, frame)
    answers = [ink(page) for page in pages.answers(key(puzzles))]
    first, *further = *pages.questions(puzzles), *answers
    drawn = Picture(first, None, None, further=further, key_pages=len(answers))
    return {
        check.name
        for check in check_puzzles(drawn, DrawnBoards(drawn.items, board_set, look), frame)
        if not check.passed
    }


def altered(place, **fields):
    return lambda puzzles: [each._replace(**fields) if at == place else each for at, each in enumerate(puzzles)]


def retyped(role, change):
    def within(items):
        return [
            Group(tuple(within(item.items)), item.x, item.y)
            if isinstance(item, Group)
            else item._replace(lines=tuple(tuple(s._replace(text=change(s.text)) for s in row) for row in item.lines))
            if isinstance(item, Text) and item.role == role
            else item
            for item in items
        ]

    return within


def test_the_true_pages_pass():
    assert not failures()


@pytest.mark.parametrize("place", [1, 11])
def test_a_puzzle_that_repeats_another_turned_is_caught(solution, place):
    def repeated(puzzles):
        twin = game.puzzle_at(symmetry.CLOCKWISE.apply(puzzles[place - 1].board), solution.minimax)
        return altered(place, **twin._asdict())(puzzles)

    assert failures(repeated) == {"puzzles-set"}


def test_a_missing_puzzle_or_a_wrong_order_or_grade_is_caught(solution):
    assert failures(lambda puzzles: puzzles[:-1]) == {"puzzles-set"}
    assert failures(lambda puzzles: puzzles[::-1]) == {"puzzles-set"}
    easy = game.puzzle_at(SLOWER, solution.minimax)
    assert failures(altered(0, **easy._asdict()), difficulty="hard") == {"puzzles-set"}


@pytest.mark.parametrize("board", [rules.EMPTY, "XXX.OO...", "XXXX....."])
def test_a_board_that_is_no_puzzle_is_caught(board):
    assert "puzzles-set" in failures(altered(11, board=board, best=[8]))


def test_a_puzzle_that_shows_its_answer_is_caught(monkeypatch):
    laid_out(layout="puzzles")
    monkeypatch.setattr(Exercises, "question", lambda self, number, puzzle: self.answer(number, puzzle, 400))
    assert "puzzles-set" in failures()


@pytest.mark.parametrize("fields", [{"best": [3]}, {"best": []}, {"best": [6, 3]}, {"slower": [3]}])
def test_a_wrong_or_missing_answer_is_caught(fields):
    assert failures(key=altered(0, **fields)) == {"puzzles-answered"}


def test_a_missing_slower_win_or_a_key_out_of_step_is_caught():
    def without_dots(puzzles):
        assert any(puzzle.slower for puzzle in puzzles)
        return [puzzle._replace(slower=[]) for puzzle in puzzles]

    assert failures(key=without_dots, difficulty="easy", count=60) == {"puzzles-answered"}
    assert "puzzles-answered" in failures(key=lambda puzzles: puzzles[:-1])
    assert "puzzles-answered" in failures(key=lambda puzzles: puzzles[::-1])


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        (0, ("win", (0,))),
        (0, ("block", (2,))),
        (2, ("block-and-win", (5,))),
        (7, ("fork", (5, 6))),
        (9, ("prevent-fork",)),
    ],
)
def test_a_false_reason_is_caught(place, reason):
    assert failures(key=altered(place, reason=game.Reason("medium", *reason))) == {"puzzles-explained"}


@pytest.mark.parametrize(
    ("role", "old", "new", "check"),
    [("turn", "X", "O", "captioned"), ("number", "7", "8", "captioned"), ("reason", "X", "O", "explained")],
)
def test_wrong_words_are_caught(role, old, new, check):
    assert failures(ink=retyped(role, lambda text: text.replace(old, new))) == {f"puzzles-{check}"}


def test_every_puzzle_in_every_orientation_has_a_true_reason_and_grade(solution):
    for kept in game.all_puzzles(solution.catalogue, solution.minimax):
        for board in symmetry.images(kept.board):
            (difficulty, idea, lines), truth = (
                game.puzzle_at(board, solution.minimax).reason,
                SolvedPuzzle(board, solution),
            )
            assert (difficulty, idea, tuple(LINE_NAMES[line] for line in lines)) in truth.reasons
            assert difficulty == truth.difficulty
