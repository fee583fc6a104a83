"""Reading the river back: its order, from where its boards hang."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Check
from poster.game import rules
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.layout.picture import Picture
from poster.typeset.geometry import Box
from poster.typeset.page import Text
from poster.verify.boards import DrawnBoard, DrawnBoards
from poster.verify.text import check_numerals, expected_sentence
from poster.words.language import Words


def check_river(picture: Picture, board_set: BoardSet, look: Look, _: object) -> list[Check]:
    """It may run down the page or across it."""
    items = picture.items
    hung, texts = DrawnBoards(items, board_set, look), [item for item in items if isinstance(item, Text)]
    checks = [*hung.checks(), _check_banks(hung.boards, texts, board_set.solution, look.words)]
    if board_set.shows("numerals"):
        down, across = (check_numerals(items, hung.boards, itemgetter(*axes), look.words) for axes in ((1, 0), (0, 1)))
        checks.append(down if down.passed else across)
    return checks


def _check_banks(hung: Sequence[DrawnBoard], texts: Sequence[Text], solution: Solution, words: Words) -> Check:
    known = [(each.cells, each.box) for each in hung if each.cells in solution.graph]
    banks = {words("river.bank", side=side): side for side in "XO"} | {words("colouring.value.draw.name"): "draw"}
    headed = [(name, count) for name, count in pairwise(texts) if name.size >= count.size]
    labels = [(banks[name.string], name, count) for name, count in headed if name.string in banks]
    labels = labels if len(banks) == len(rules.RESULTS) else []  # a language file may call two the same
    names = [(side, name.bounds) for side, name, _ in labels if side != "draw"]
    wins = Counter(solution.minimax.winner(board) or "draw" for board, _ in known)
    wrong = sum(_digits(count.string) != _digits(words("count.boards", count=wins[side])) for side, _, count in labels)
    wrong += sum(expected_sentence(words, "river.bank", side=side) is None for side, _ in names)
    wrong += min(
        _out_of_order(boards, solution) + _misnamed(boards, named)
        for boards, named in ((known, names), (_turned(known), _turned(names)))
    )
    return Check.counting("river", len(known), wrong)


def _digits(text: str) -> list[str]:
    return [each for each in text if each.isdigit()]


def _turned(things: Sequence[tuple[str, Box]]) -> list[tuple[str, Box]]:
    return [(name, box.transposed()) for name, box in things]


def _misnamed(hung: Sequence[tuple[Cells, Box]], names: Sequence[tuple[str, Box]]) -> int:
    """X's bank is named to the left of the first board, and O's to the right."""
    first = min(hung, key=lambda each: rules.level(each[0]), default=None)
    return sum((box.x < first[1].x) != (side == "X") for side, box in names) if first else 0


def _out_of_order(hung: Sequence[tuple[Cells, Box]], solution: Solution) -> int:
    """Count bands that overlap, boards out of order in a row, and false steps in the game of enlarged boards."""
    scores = solution.minimax.scores
    bands: defaultdict[int, list[tuple[int, Box]]] = defaultdict(list)
    for board, box in hung:
        bands[rules.level(board)].append((scores[board], box))
    ordered = [bands[level] for level in sorted(bands)]
    wrong = sum(
        max(box.bottom for _, box in upper) > min(box.y for _, box in lower) for upper, lower in pairwise(ordered)
    )
    for band in ordered:
        for y in {box.centre[1] for _, box in band}:
            row = sorted((box.x, -score) for score, box in band if box.y < y < box.bottom)
            wrong += sum(left > right for (_, left), (_, right) in pairwise(row))
    smallest = min((box.width for _, box in hung), default=0)
    game = sorted((board for board, box in hung if box.width > 1.5 * smallest), key=rules.level)
    return wrong + sum(scores[end] != 0 or end not in solution.graph[start].values() for start, end in pairwise(game))
