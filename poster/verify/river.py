"""Reads the river back: the order of its boards, and what its headings say."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import itemgetter

from poster.content.report import Check
from poster.game import rules
from poster.game.solution import Solution
from poster.layout.picture import Picture
from poster.typeset.geometry import Box
from poster.typeset.page import Text
from poster.verify.boards import DrawnBoards
from poster.verify.text import expected_sentence, spells

AXES = (1, 0), (0, 1)
"""The order in which to sort by x and y, for a river that runs down and for one that runs across."""
Named = list[tuple[str, Box]]
"""Boards or sides, each with its box on the page."""


def check_river(picture: Picture, drawn: DrawnBoards, _: object) -> list[Check]:
    """Check a picture in the river layout, which has X's wins on one bank, O's on the other and the draws between.

    This covers the boards, their order, the headings and the numbers of moves made. It may run down the page or across.
    """
    solution, words = drawn.board_set.solution, drawn.look.words
    boards = [(each.cells, each.box) for each in drawn.boards if each.cells in solution.graph]
    banks = {words("river.bank", side=side): side for side in "XO"} | {words("colouring.value.draw.name"): "draw"}
    headings = [
        (banks[name.string], name.bounds, count)
        for name, count in pairwise(item for item in picture.items if isinstance(item, Text))
        if name.string in banks and name.size >= count.size and len(banks) == 3  # a language may call two the same
    ]
    wins = Counter(solution.minimax.winner(board) or "draw" for board, _ in boards)
    names = [(side, box) for side, box, _ in headings if side != "draw"]
    wrong = sum(not spells([count], words("count.boards", count=wins[side])) for side, _, count in headings)
    wrong += sum(expected_sentence(words, "river.bank", side=side) is None for side, _ in names)
    ways = (boards, names), (_turned(boards), _turned(names))
    if not any(all(_in_order(*way, solution)) for way in ways):
        wrong += min(list(_in_order(*way, solution)).count(False) for way in ways)
    checks = [*drawn.checks(), Check.counting("river", len(boards), wrong)]
    if drawn.board_set.shows("numerals"):
        down, across = (drawn.check_numerals(itemgetter(*axes)) for axes in AXES)
        checks.append(down if down.passed else across)
    return checks


def _turned(things: Named) -> Named:
    """Return the named boxes with x and y exchanged, so that a river that runs across can be read as running down."""
    return [(name, box.transposed()) for name, box in things]


def _in_order(boards: Named, names: Named, solution: Solution) -> Iterator[bool]:
    """Yield True or False for each test of where the boards stand in a river layout that runs down the page.

    Later moves must be lower, each row must get worse for X from left to right, each player's heading in `names` must
    be on that player's side, and the enlarged boards must form a drawn game.
    """
    scores, boards = solution.minimax.scores, sorted(boards, key=lambda each: (rules.level(each[0]), each[1].x))
    bands = [list(band) for _, band in groupby(boards, lambda each: rules.level(each[0]))]
    for upper, lower in pairwise(bands):
        yield max(box.bottom for _, box in upper) <= min(box.y for _, box in lower)
    for band in bands:  # along each row, the boards get worse for X
        for y in {box.centre[1] for _, box in band}:
            row = [scores[board] for board, (_, top, _, height) in band if top < y < top + height]
            yield row == sorted(row, reverse=True)
    yield from ((box.x < first.x) == (side == "X") for side, box in names for _, first in boards[:1])
    smallest = min((box.width for _, box in boards), default=0)
    for start, end in pairwise(board for board, box in boards if box.width > 1.5 * smallest):  # a drawn game
        yield scores[end] == 0 and end in solution.graph[start].values()
