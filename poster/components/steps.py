"""One numbered step of how to play, with the boards that show it."""

from collections.abc import Sequence
from typing import NamedTuple

from poster.components.captions import SQUARES
from poster.components.card import cell_or_card, on_a_card
from poster.components.cell import depth
from poster.components.fitting import enlarged, square_share
from poster.components.look import Look
from poster.components.worked import Step
from poster.typeset.flow import Block
from poster.typeset.geometry import arrow
from poster.typeset.page import Group, Item
from poster.typeset.text import Style

# In ems.
SIDE = 3.8
GAP = 1.1
HEADING_SIZE = 1.14
LEADING = 1.32
NARROWEST_TEXT = 9
SMALLEST_NAME = 0.66
# In lines.
UNDER_THE_HEADING = 0.12
TAIL = 0.2
# In sides of a board.
CARD = 1.3
"""The room for one."""
BETWEEN = 0.36
WEIGHT = 0.028
ARROW_REACH = BETWEEN / 3.4
ARROW_HEAD = BETWEEN / 6
# In weights.
FRAME_ROUND_A_CARD = 2
FRAME_ROUND_A_BOARD = 1.3
"""Any heavier, and it would touch the name under it."""


class Instruction(NamedTuple):
    heading: str
    text: str
    boards: Sequence[Step]
    on_cards: bool = False


def instruction(look: Look, told: Instruction, width: float, size: float) -> Block:
    """The boards stand beside the words, or above them in a narrow column."""
    boards, theme = [step.board for step in told.boards], look.theme
    count = len(boards)
    side = min(max(SIDE * size, look.smallest_type / square_share(look, boards)), width / (count + BETWEEN * count))
    sized = enlarged(look, SQUARES, boards, side)
    sized = sized._replace(
        square_size=min(size, square_share(look, boards) * side), size=max(sized.size, SMALLEST_NAME * size)
    )
    sized = on_a_card(look, sized, boards, min(CARD * side, width / count)) if told.on_cards else sized
    pitch = sized.box.width + BETWEEN * side
    across, down = count * pitch - BETWEEN * side, max(sized.box.height, side + depth(1, sized.size))
    indent, top = (across + GAP * size, 0.0) if width - across >= NARROWEST_TEXT * size else (0, down + GAP * size)
    strong, plain = Style(look.fonts.heading, HEADING_SIZE * size, theme.text), Style(look.fonts.body, size, theme.text)
    measure, leading = width - indent, LEADING * size
    heading, text = strong.wrap(told.heading, measure), plain.wrap(told.text, measure)
    x, y = look.left_edge(width, indent, measure), top + strong.cap_height
    below = y + (len(heading) + UNDER_THE_HEADING) * leading

    def draw() -> list[Item]:
        cell = cell_or_card(look, sized, {})
        items: list[Item] = [
            *strong.lines(heading, x, y, leading, measure),
            *plain.lines(text, x, below, leading, measure),
        ]
        for at, (board, played) in enumerate(told.boards):
            drawn = cell.draw(board if sized.foot else board._replace(verdict=""))
            if count == 1:  # framed as the start is
                weight = (FRAME_ROUND_A_CARD if sized.foot else FRAME_ROUND_A_BOARD) * WEIGHT * side
                drawn.append(look.rule(cell.start_frame(board, WEIGHT * side / 2), weight, theme.text))
            if played is not None:
                pointer = arrow(pitch - BETWEEN / 2 * side, side / 2, ARROW_REACH * side, ARROW_HEAD * side)
                square = cell.painter.outline(played)
                drawn += [look.rule(path, WEIGHT * side, theme.text) for path in (square, pointer)]
            items.append(Group(tuple(drawn), look.left_edge(width, 0, across) + at * pitch))
        return items

    return Block(max(down, below + (len(text) - 1 + TAIL) * leading), draw)
