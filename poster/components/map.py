"""Draws a strategy map: a board whose empty cells hold the answer to each reply, and so on to the end of the game."""

from collections.abc import Sequence
from functools import cache, partial

from poster.components.diagram import BASELINE, LEADING, Diagram, caption_style
from poster.components.highlights import solid_move, within
from poster.components.look import Look
from poster.components.styles.tiles import Tiles
from poster.game import rules
from poster.game.games import Turn
from poster.typeset.colour import mix
from poster.typeset.flow import Block
from poster.typeset.geometry import rectangle
from poster.typeset.page import Group, Item, Shape
from poster.typeset.text import CENTRE

# A winning line stays pale in every theme, since the move to make must be the only solid square.
EARLIER_TINT = 0.36
LINE_TINT = 0.27

LATTICE_TINTS = (1, 0.8, 0.5, 0.36, 0.3, 0.3)
"""The strength of a board's lattice, by how deep in the map it lies."""
LONE_DEPTH = 2
"""The depth that a board in the notes is drawn for."""

# Past this side in points, a lattice grows more slowly than its board, and leaves the cells to the maps inside.
LATTICE_WEIGHT = 0.011
FULL_WEIGHT_SIDE = 60
THINNING = 0.32

# In ems.
STEP_GAP = 1.1
STEP_TOP = 0.3
LARGEST_STEP = 7


class MapPainter:
    """Draws the boards of a strategy map. It makes each shape once, so that exporters can share it."""

    def __init__(self, look: Look) -> None:
        self._theme, self._earlier = look.theme, look.theme.tint(EARLIER_TINT)
        self._painter = cache(partial(Tiles, look.theme))
        self._lattice, self._tile = cache(partial(_lattice, look)), cache(_tile)

    def map(self, turn: Turn, side: float, depth: int = 0) -> list[Item]:
        """Draw a strategy map, `side` wide: a board with the move to make, and a smaller map in each square of a reply.

        `depth` is the number of maps that this one is nested in.
        """
        painter = self._painter(side)
        maps = [
            Group(tuple(self.map(reply, within(painter, 0).width, depth + 1)), *within(painter, cell)[:2])
            for cell, reply in turn.replies.items()
        ]
        return [*self.board(turn, side, depth), *maps]

    def board(self, turn: Turn, side: float, depth: int = LONE_DEPTH) -> list[Item]:
        """Draw one board of a strategy map, `side` wide, with the move to make but no smaller boards inside it.

        A greater `depth` of nesting gives paler grid lines.
        """
        painter, line = self._painter(side), rules.winning_cells(turn.board)
        items: list[Item] = [self._lattice(painter, depth)]
        for cell, mark in enumerate(turn.board):
            if cell == turn.move or cell in line:
                items += self._tile(painter, mark, cell, turn.achieves, cell == turn.move)
            elif mark != ".":
                items.append(painter.letter(mark, cell, self._theme.text if cell == turn.latest else self._earlier))
        return items


def _lattice(look: Look, painter: Tiles, depth: int) -> Shape:
    """Draw the four grid lines of a board in a strategy map, paler the more deeply the board is nested (`depth`)."""
    weight = LATTICE_WEIGHT * painter.side * min(1, (FULL_WEIGHT_SIDE / painter.side) ** THINNING)
    return look.rule(painter.lattice(), weight, look.theme.tint(LATTICE_TINTS[depth]))


def _tile(painter: Tiles, mark: str, cell: int, kind: int, is_the_move: bool) -> list[Shape]:
    """Draw an X or an O on a coloured square of a strategy map. `kind` picks the colour, by what the move achieves.

    The square is solid if this is the move to make, and pale if it is another part of a winning three in a row.
    """
    theme, swatch = painter.theme, painter.theme.swatches[kind]
    if is_the_move:
        return solid_move(painter, mark, cell, swatch, theme)
    tint = mix(theme.background, swatch.ink, min(LINE_TINT, theme.shares.highlight))
    return [Shape(rectangle(within(painter, cell)), fill=tint), painter.letter(mark, cell, swatch.ink)]


def in_steps(look: Look, game: Sequence[Turn]) -> Diagram:
    """Return a diagram for the notes that shows one game from a player's strategy map, as a row of numbered boards."""
    words, map_painter = look.words, MapPainter(look)
    captions = [words("strategy.step", number=number) for number, _ in enumerate(game, 1)]

    def measure(width: float, size: float, room: float) -> Block:
        gap, leading = STEP_GAP * size, LEADING * size
        side = min((width + gap) / len(game) - gap, LARGEST_STEP * size)
        lines = int((STEP_TOP * size + side) / leading) + 1  # so that the captions share the column's baselines
        baseline = lines * leading + BASELINE * size

        def draw() -> list[Item]:
            style = caption_style(look, size)
            if max(map(style.width, captions)) > side:
                style = style._replace(font=look.fonts.compact).within(side + gap / 2, *captions)
            items: list[Item] = []
            for place, (turn, caption) in enumerate(zip(game, captions, strict=True)):
                x = look.left_edge(width, place * (side + gap), side)
                items.append(Group(tuple(map_painter.board(turn, side)), x, lines * leading - side))
                centre = min(max(x + side / 2, style.width(caption) / 2), width - style.width(caption) / 2)
                items.append(style.line(caption, centre, baseline, CENTRE))
            return items

        return Block((lines + 1) * leading, draw, size)

    return Diagram(words("strategy.example", side=game[0].side, count=len(game)), measure)
