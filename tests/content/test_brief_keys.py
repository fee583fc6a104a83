"""The key of brief notes shows each ink by the name of the boards that have it."""

from collections import defaultdict

import pytest

from poster.typeset.page import Shape, Text
from tests.content.looking import boards_in
from tests.support.pages import laid_out, positioned, words

BRIEF = {"from_": "x../.../...", "paper": "A2", "layout": "river", "notes": "brief"}
OUTCOMES = {"X": "X wins", None: "Draw", "O": "O wins"}


def looked_at(**settings):
    """The boards of each ink; and the patches and words outside the picture, each with its box."""
    page = laid_out(**BRIEF, **settings).page
    picture = [item for item in page.items if getattr(item, "name", "") == "Picture"]
    boards = defaultdict(list)
    for board in boards_in(picture):
        (tile,) = {fill for _, fill, _ in board.dress if fill}
        boards[tile].append(board.cells)
    rest = [
        (item, item.bounds.moved(x, y)) for item, x, y in positioned(each for each in page.items if each not in picture)
    ]
    patches = {item.fill: box for item, box in rest if isinstance(item, Shape) and item.fill}
    return boards, patches, [(item.string, box) for item, box in rest if isinstance(item, Text)]


def test_each_chip_stands_before_the_name_of_its_boards(solution):
    boards, patches, texts = looked_at(colour_by="value")
    assert len(boards) == 3
    for ink, members in boards.items():
        chip = patches[ink]
        _, name = min((box.x, text) for text, box in texts if box.x > chip.x and chip.y < box.centre[1] < chip.bottom)
        assert {OUTCOMES[solution.minimax.winner(board)] for board in members} == {name}


def test_each_step_of_the_strip_says_who_wins_its_boards_and_how_soon(solution):
    boards, patches, texts = looked_at(colour_by="verdict")
    minimax, waits = solution.minimax, defaultdict(set)
    assert len(boards) == 7
    for ink, members in boards.items():
        step = patches[ink]
        (winner,) = set(map(minimax.winner, members))
        heads = {text: box.centre[0] for text, box in texts if text in OUTCOMES.values()}
        if winner:
            assert (step.centre[0] < heads["Draw"]) == (heads[OUTCOMES[winner]] < heads["Draw"])
            _, when = min(
                (box.y, text) for text, box in texts if box.y > step.y and step.x < box.centre[0] < step.right
            )
            waits[when].update(map(minimax.moves_to_win, members))
        else:
            assert step.centre[0] == pytest.approx(heads["Draw"])
    assert waits == {"won": {0}, "next turn": {1, 2}, "later": {3, 4, 5}}


@pytest.mark.parametrize(("colouring", "said"), [("odds", "beats a random player"), ("flags", "left-out copies")])
def test_the_key_says_what_its_names_describe(colouring, said):
    assert said in words(laid_out(preset="river", colour_by=colouring, from_="xo./.x./..o").page)
