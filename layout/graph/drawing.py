"""What the connections and the rings both draw: small boards, links, a traced game, and the notes that explain them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from poster.components import highlights
from poster.components.diagram import Key
from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.theme import Shares
from poster.game import rules
from poster.notes import legend, playing
from poster.notes.sections import Content, Notes, Section
from poster.typeset.colour import mix
from poster.typeset.geometry import Path, merged, s_curve
from poster.typeset.page import Ink, Item, Shape, Text
from poster.typeset.text import CENTRE, Style

BOLDNESS = 1.55
TINT = 0.35
TINT_ON_DARK = 0.42
NAME_GAP = 0.26
"""In ems, on either side of a board's name."""


def for_small_boards(look: Look) -> Look:
    """Deeper tiles, parted by the paper, and solid at the end. Those would hide a frame, or the players' own inks."""
    theme = look.theme
    if any(swatch.frame != "none" or swatch.players for swatch in theme.swatches) or look.board_style != "tiles":
        return look
    shares = Shares(tile=TINT_ON_DARK if theme.is_dark else TINT, lattice=0, highlight=1, ending=1)
    return replace(look, theme=theme._replace(shares=shares))


class SmallBoards:
    """All are drawn at one size, so that they share their marks. A layout enlarges those that have room."""

    def __init__(self, board_set: BoardSet, look: Look, side: float) -> None:
        self.side, self.labelled = side, board_set.labelled(look.words)
        self.painter, self._swatches = look.painter(side, BOLDNESS), look.theme.swatches

    def board(self, board: int) -> list[Item]:
        labelled = self.labelled[board]
        return self.painter.board(labelled.cells, self._swatches[labelled.kind], labelled.best)

    def name(self, board: int, style: Style, *, above: bool = False) -> Text:
        gap = NAME_GAP * style.size
        baseline = -gap if above else self.side + gap + style.cap_height
        return style.line(self.labelled[board].name, self.side / 2, baseline, CENTRE, "coordinate")


def name_depth(style: Style) -> float:
    """The room that a name takes beside its board."""
    return style.cap_height + 2 * NAME_GAP * style.size


LESSER, BEST, KEEPS_THE_DRAW = range(3)
"""The strengths of a link, in the order in which they are painted."""
# Shares of a board's ink. Without hints, every link is plain.
FAINT = 0.36
FAINT_ON_DARK = 0.58
PLAIN = 0.72
# Shares of a level's width of link.
WIDTHS = {LESSER: 0.46, BEST: 0.78, KEEPS_THE_DRAW: 1.45}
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
    return highlights.printable_radius(BADGE_RADIUS * side, LARGEST_BADGE * side)


SAMPLES = 4
"""The curves in a key."""
SAMPLE_WIDTH = 0.11
"""Of a strong one, in ems."""


@lru_cache(2)
def notes(layout: str, board_set: BoardSet, look: Look, *, named: bool, remark: str = "") -> Notes:
    """`named` says whether the boards' coordinates are printed. A `remark` adds to how the links are read."""
    catalogue, words = board_set.catalogue, look.words
    dotted = any(labelled.best for labelled in board_set.labelled(words))
    advice = words("graph.dotted" if dotted else "graph.follow")
    how = playing.how_to_play(board_set, look, words.sentences_joined(words(f"{layout}.start"), advice))
    key = [_links(layout, board_set, look, named, remark)] if catalogue.links else []
    subtitle = "graph.excerpt-subtitle" if board_set.is_excerpt else f"{layout}.subtitle"
    return Notes(words(subtitle, **board_words.counts(catalogue, words)), how + legend.sections(board_set, look, *key))


def _links(layout: str, board_set: BoardSet, look: Look, named: bool, remark: str) -> Section:
    words, catalogue, leading_to = look.words, board_set.catalogue, inks(board_set, look)
    colour = ""
    if len(set(leading_to)) > 1:
        colour = words("graph.player-colour" if look.theme.swatches[0].players else "graph.board-colour")
    contents: list[Content] = [
        words.sentences_joined(words(f"{layout}.curves"), colour, remark, words("graph.names") if named else "")
    ]
    if board_set.hints:
        best = [child for entry in catalogue.entries for child in board_set.solution.best_children(entry)]
        strong = list(dict.fromkeys(leading_to[child] for child in best))
        contents.append(_key(look, "best", len(best), strong, SAMPLE_WIDTH))
        if others := len(catalogue.links) - len(best):
            faint = [weakened(board_set, look, ink) for ink in strong]
            contents.append(_key(look, "other", others, faint, WIDTHS[LESSER] * SAMPLE_WIDTH))
    return Section("key", words("graph.heading"), contents)


def _key(look: Look, kind: str, count: int, inks: Sequence[Ink], width: float) -> Key:
    def draw(side: float, size: float) -> list[Item]:
        step = side / (2 * SAMPLES - 1)
        return [
            look.rule(s_curve((at * step, 0), ((at + SAMPLES) * step, side)), width * size, inks[at % len(inks)])
            for at in range(SAMPLES)
        ]

    name = look.words("legend.counted", name=look.words(f"graph.{kind}.name"), count=count)
    return Key(name, look.words(f"graph.{kind}.meaning"), 1, draw)
