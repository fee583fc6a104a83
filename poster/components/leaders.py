"""The lines from the parts of the legend's cell to the words that explain them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from poster.components.captions import LIST, SQUARES
from poster.components.cell import Cell
from poster.components.labelled import LabelledBoard
from poster.components.look import Look
from poster.typeset.geometry import Box, Point, circle, enclose, line
from poster.typeset.page import Item, Shape, Text

# In ems.
GAP = 2.9
"""Between the board and the words, where the lines bend."""
CLEARANCE = 0.35
"""Between a line and the words at either end."""
LANE = 0.55
"""Between lines that go round the cell."""
LINE_WEIGHT = 0.055
DOT_RADIUS = 0.13

# Where a line starts, in squares from the middle of its own: beside a name, beside a dot, and towards a corner.
NAME_REACH = 0.46
DOT_REACH = 0.18
CORNER_REACH = 0.36


class Leader(NamedTuple):
    """The line from one part, as far as its last bend before it runs level towards the words."""

    part: str
    points: list[Point]

    def draw(self, look: Look, board: Box, middle: float, size: float) -> list[Item]:
        """From a board in this place to words whose first line has its `middle` at that height."""
        edge, outward = (board.x, -1) if look.words.right_to_left else (board.right, 1)
        points, ink = [(board.x + x, board.y + y) for x, y in self.points], look.theme.text
        bends = (LANE, points[-1][1]), (GAP - LANE - CLEARANCE, middle), (GAP - CLEARANCE, middle)
        points += [(edge + outward * reach * size, y) for reach, y in bends]
        rule = replace(look.rule(line(*points), LINE_WEIGHT * size, ink), join="round")
        return [rule] if self.part == "dot" else [rule, Shape(circle(*points[0], DOT_RADIUS * size), fill=ink)]


def leaders_from(cell: Cell, labelled: LabelledBoard, drawn: Sequence[Item], size: float) -> list[Leader]:
    """From the top down, so that none crosses another. A part that is shut in is reached round the back of the cell."""
    side, to_left = cell.sized.side, cell.look.words.right_to_left
    edge, outward = (0, -1) if to_left else (side, 1)
    texts = [item for item in drawn if isinstance(item, Text) and item.role != "move"]
    block = enclose([text.bounds for text in texts])
    direct, behind = list(_from_squares(cell, labelled, edge, outward)), list[Leader]()
    for part, box, opens_left, opens_right in reversed(list(_under_the_board(cell, texts))):
        y = box.centre[1]
        near, far = (box.x, box.right) if to_left else (box.right, box.x)
        if opens_left if to_left else opens_right:
            direct.append(Leader(part, [(near + outward * CLEARANCE * size, y)]))
        else:
            lane = (len(behind) + 1) * LANE * size
            back = (block.right if to_left else block.x) - outward * (lane + CLEARANCE * size)
            route = [(far - outward * CLEARANCE * size, y), (back, y), (back, block.bottom + lane)]
            behind.append(Leader(part, route))
    return [*sorted(direct, key=lambda leader: leader.points[-1][1]), *behind]


def _from_squares(cell: Cell, labelled: LabelledBoard, edge: float, outward: int) -> Iterator[Leader]:
    """From the squares nearest the words. A line leaves an inner one along the lattice, clear of the others."""
    in_squares = cell.sized.form == SQUARES
    plain = [square for square in labelled.moves if square not in labelled.best] if in_squares else []
    for part, squares in (("move", plain), ("underline" if in_squares else "dot", labelled.best)):
        if not squares:
            continue
        box = cell.painter.cell(max(squares, key=lambda square: outward * (square % 3)))
        (x, y), reach = box.centre, outward * box.width
        if abs(edge - x) < box.width:
            yield Leader(part, [(x + (NAME_REACH if in_squares else DOT_REACH) * reach, y)])
        else:
            lattice = box.y if part == "move" else box.bottom
            start = x + CORNER_REACH * reach, y + 2 * CORNER_REACH * (lattice - y)
            yield Leader(part, [start, (x + reach / 2, lattice)])


def _under_the_board(cell: Cell, texts: Sequence[Text]) -> Iterator[tuple[str, Box, bool, bool]]:
    """Each part with its line of text, and whether nothing stands to its left, and to its right."""
    roles = {text.role for text in texts}
    for text in texts:
        if text.role == "coordinate":
            yield text.role, text.bounds, True, "verdict" not in roles
        elif text.role == "verdict":
            yield text.role, text.bounds, "coordinate" not in roles, True
    labels = [text for text in texts if text.role == "label"]
    if labels and cell.sized.form == LIST:
        (label,) = labels
        rows = [
            cell.quiet.line("".join(span.text for span in spans), label.x, label.y + row * label.leading)
            for row, spans in enumerate(label.lines)
        ]
        if not label.string.startswith("•"):
            yield "parents", rows[0].bounds, True, False
        if not label.string.endswith("•"):
            yield "children", rows[-1].bounds, False, True
    elif labels:
        yield "parents", labels[0].bounds, True, True
