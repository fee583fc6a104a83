"""Reading the matrix back: its boards, where its rulers say that they hang, and their labels."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from poster.components.captions import BARE
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.typeset.geometry import Box, Point
from poster.typeset.keeping import keeping_last
from poster.typeset.page import Item, Text
from poster.verify.hanging import HungBoard, HungBoards
from poster.verify.labels import check_labels
from poster.verify.numerals import check_numerals


def check_matrix(items: Sequence[Item], board_set: BoardSet, look: Look, form: str) -> list[Check]:
    hung = HungBoards(items, board_set, look)
    readings, boxes = [reading for reading, _ in hung.boards], [box for _, box in hung.boards]
    checks, centres = hung.checks(hinted=True), hung.centres()
    if board_set.shows("numerals"):
        checks.append(check_numerals(items, centres, _along_the_rows(boxes), look.words))

    rulers = [item for item in items if type(item) is Text and item.role == "ruler"]
    ruled = _by_rulers(rulers, [centre for centre, _ in centres]) if rulers else []
    printed = [reading.text("coordinate") for reading in readings] if form != BARE else []
    if ruled or printed or board_set.order == "value":
        known = {entry.cells: name for entry, name in zip(board_set.catalogue.entries, board_set.names, strict=True)}
        wanted = [known.get(reading.cells) for reading in readings]
        wrong = sum(name != right for names in (ruled, printed) for name, right in zip(names, wanted, strict=False))
        wrong += _out_of_value_order(hung.boards, board_set) if board_set.order == "value" else 0
        checks.append(Check("places", EXHAUSTIVE, not wrong, {"read": len(readings), "wrong": wrong}))
    if printed:
        labels = [(reading.cells, reading.squares, reading.text("label")) for reading in readings]
        checks += check_labels(dict(zip(ruled or printed, labels, strict=True)), board_set, form)
    return checks


def _along_the_rows(boxes: Sequence[Box]) -> Callable[[Point], Point]:
    rows = {box.y: box.bottom for box in boxes}

    @cache
    def row(y: float) -> float:
        return next((top for top, bottom in rows.items() if top <= y <= bottom), y)

    return lambda point: (row(point[1]), point[0])


def _out_of_value_order(hung: Sequence[HungBoard], board_set: BoardSet) -> int:
    """Boards that are better for X than the one on their left, in the same level."""
    scores = board_set.solution.minimax.scores
    across = sorted((each.cells.count("."), round(box.x, 3), -scores.get(each.cells, 0)) for each, box in hung)
    return sum(left[0] == right[0] and left[2] > right[2] for left, right in pairwise(across))


@keeping_last
def _by_rulers(rulers: Sequence[Text], centres: Sequence[Point]) -> list[str]:
    """Where the rulers say that each board hangs, whatever it calls itself. Opposite sides must agree."""

    def nearest(marks: list[tuple[float, str]]) -> Callable[[float], str]:
        @cache
        def name(at: float) -> str:
            least = min((abs(place - at) for place, _ in marks), default=0)
            found = {name for place, name in marks if abs(place - at) < least + 1e-6}
            return found.pop() if len(found) == 1 else "?"

        return name

    letter = nearest([(text.bounds.centre[0], text.string) for text in rulers if text.string.isalpha()])
    number = nearest([(text.bounds.centre[1], text.string) for text in rulers if text.string.isdigit()])
    return [letter(x) + number(y) for x, y in centres]
