"""The links of a picture, and a game traced along them."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from poster.components import trace
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.game import rules
from poster.typeset.colour import mix
from poster.typeset.geometry import Path, merged
from poster.typeset.page import Ink, Item, Shape

LESSER, BEST, KEEPS_THE_DRAW = range(3)
"""The strengths of a link, in the order in which they are painted."""
# Shares of a board's ink. Without hints, every link is plain.
FAINT = 0.26
FAINT_ON_DARK = 0.2
PLAIN = 0.72
# Shares of a level's width of link.
WIDTHS = {LESSER: 0.36, BEST: 0.72, KEEPS_THE_DRAW: 1.45}
PLAIN_WIDTH = 0.65
BEHIND_A_GAME = 0.55
"""All are so much finer where a game is traced."""
# In sides of the smallest board.
TRACE_WIDTH = 0.17
HALO_WIDTH = 0.34
OUTLINE_WIDTH = 0.068
BADGE_RADIUS = 0.42
LARGEST_BADGE = 1.05

# A level of so few links has the widest. Beyond that, their width falls by a power of their number.
WIDEST = 0.085
FEW = 12
THINNING = 0.24

Link = tuple[int, int]
"""A parent and a child. A stem is part of all its board's links, so its other end is `ANY`."""
ANY = -1
Batches = dict[Shape, list[Link]]
"""Each shape, with the link that each of its strokes stands for."""
Curve = Callable[[int, int], Path]
"""From one board to another, by their ids."""


def weakened(board_set: BoardSet, look: Look, ink: Ink) -> Ink:
    """For a link that is not a hinted best move."""
    faint = FAINT_ON_DARK if look.theme.is_dark else FAINT
    return mix(look.theme.background, ink, faint if board_set.hints else PLAIN)


def inks(board_set: BoardSet, look: Look) -> list[Ink]:
    """For the links that lead to each board: the ink of the mark that they add."""
    swatches = look.theme.swatches
    return [
        swatches[kind].mark_ink(rules.OPPONENT[rules.to_move(entry.cells)])
        for entry, kind in zip(board_set.catalogue.entries, board_set.classes, strict=True)
    ]


def counts(board_set: BoardSet) -> list[int]:
    """Of the links that leave each level."""
    return [sum(len(entry.children) for entry in level) for level in board_set.catalogue.levels]


def widths(board_set: BoardSet, side: float) -> list[float]:
    """Of each level's strong links: the more there are, the finer."""
    return [round(WIDEST * side * (FEW / max(count, FEW)) ** THINNING, 2) for count in counts(board_set)]


def draw(board_set: BoardSet, look: Look, curve: Curve, side: float) -> Batches:
    """One shape for each ink and width, with perfect play on top. Widths go by the `side` of a small board."""
    leading_to, solution = inks(board_set, look), board_set.solution
    batches: defaultdict[tuple[int, Ink, float], list[Link]] = defaultdict(list)
    for level, width in zip(board_set.catalogue.levels, widths(board_set, side), strict=True):
        for entry in level:
            best = solution.best_children(entry) if board_set.hints and entry.children else ()
            strength = BEST if solution.minimax.winner(entry.cells) else KEEPS_THE_DRAW
            for child in entry.children:
                batches[strength if child in best else LESSER, leading_to[child], width].append((entry.id, child))
    scale, drawn = BEHIND_A_GAME if board_set.played else 1, {}
    for (strength, ink, width), links in sorted(batches.items(), key=lambda batch: batch[0][0]):
        ink = weakened(board_set, look, ink) if strength == LESSER else ink
        width *= WIDTHS[strength] if board_set.hints else PLAIN_WIDTH
        drawn[look.rule(merged([curve(*link) for link in links]), scale * width, ink)] = links
    return drawn


def route(board_set: BoardSet, look: Look, curve: Curve, side: float) -> list[Item]:
    """The game's links, heavy, and set off from the others by a margin of paper."""
    path = merged([curve(before.id, after.id) for before, after in pairwise(board_set.played)])
    theme = look.theme
    return [look.rule(path, HALO_WIDTH * side, theme.background), look.rule(path, TRACE_WIDTH * side, theme.text)]


def badge_radius(side: float) -> float:
    return trace.printable_radius(BADGE_RADIUS * side, LARGEST_BADGE * side)
