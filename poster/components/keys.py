"""Rows of the legend that are made of boards."""

from collections.abc import Sequence
from dataclasses import replace

from poster.components.diagram import BOARD_PITCH, Key
from poster.components.look import Look
from poster.design.theme import Swatch
from poster.game import symmetry
from poster.game.rules import Board
from poster.typeset.geometry import Path, circle, line, merged, placed, polygon
from poster.typeset.page import Group, Item

# In sides of a board.
SIGN_REACH = 0.1
SIGN_WEIGHT = 1 / 46
# In reaches.
EQUALS = line((-1, -0.4), (1, -0.4)) + line((-1, 0.4), (1, 0.4))
MIRROR = polygon((-0.35, -1), (-0.35, 1), (-1.35, 1)) + polygon((0.35, -1), (0.35, 1), (1.35, 1))


def _turning_arrow(clockwise: bool) -> Path:
    """Three quarters of a unit circle, and a head."""
    arc = circle(0, 0, 1)
    arrow: Path = (("M", -1, 0), arc[4], arc[1], arc[2], *line((-0.4, -0.15), (-1, 0.1), (-1.3, -0.5)))
    if not clockwise:
        return arrow
    return tuple((verb, *(each if at % 2 else -each for at, each in enumerate(values))) for verb, *values in arrow)


def _match_signs(kept: Board, copy: Board, side: float) -> Path:
    """How a copy at the origin matches, in the gap before it: a turning arrow, a mirror, both, or an equals sign."""
    matches = {each.flag: each for each in symmetry.images(kept)[copy]}
    signs = [_turning_arrow(matches["rotational"] is symmetry.CLOCKWISE)] if "rotational" in matches else []
    signs += [MIRROR] if "reflectional" in matches else []
    x, reach = -(BOARD_PITCH - 1) / 2 * side, SIGN_REACH * side
    heights = (side / 4, 3 * side / 4) if len(signs) > 1 else (side / 2,)
    return merged(placed(sign, x, y, reach) for sign, y in zip(signs or [EQUALS], heights, strict=True))


def key(look: Look, name: str, meaning: str, boards: Sequence[tuple[Board, Swatch]], *, copies: bool = False) -> Key:
    """With `copies`, the boards after the first are candidates that matched it."""

    def draw(side: float, size: float) -> list[Item]:
        painter, (kept, _) = look.painter(side), boards[0]
        items: list[Item] = []
        for index, (board, swatch) in enumerate(boards):
            drawn = painter.board(board, swatch)
            if copies and index:
                signs = look.rule(_match_signs(kept, board, side), SIGN_WEIGHT * side, look.theme.text)
                drawn.append(replace(signs, join="round"))
            items.append(Group(tuple(drawn), index * BOARD_PITCH * side))
        return items

    return Key(name, meaning, len(boards), draw)


def mark_key(look: Look, name: str, mark: str, swatch: Swatch) -> Key:
    """One mark, by a line of text."""

    def draw(side: float, size: float) -> list[Item]:
        drawn = look.painter(2 * side).mark(mark, 0, swatch, "playing", winning=False)
        return [Group(tuple(drawn), -side / 7, -side / 5)]

    return Key(name, "", 0.4, draw)
