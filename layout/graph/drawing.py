"""What the connections and the rings both draw: small boards, links, a traced game, and the notes that explain them."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import pairwise, starmap

from poster.components import highlights
from poster.components.board import BoardStyle
from poster.components.diagram import Key
from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.theme import Shares
from poster.game import rules
from poster.game.catalogue import Entry
from poster.layout.graph import orders
from poster.layout.picture import GraphClaims, GraphParts, Picture
from poster.notes import legend, playing
from poster.notes.sections import Content, Notes, Section
from poster.typeset.colour import mix
from poster.typeset.geometry import Box, Path, Point, merged, s_curve
from poster.typeset.page import Ink, Item, Shape, Text
from poster.typeset.text import CENTRE, Style

BOLDNESS = 1.55
TINT = 0.35
TINT_ON_DARK = 0.42
NAME_GAP = 0.26
"""The space above and below a board's name, in ems."""


def for_small_boards(look: Look) -> Look:
    """Return a look for very small boards, with more strongly tinted backgrounds and finished games in solid colour.

    Solid colour would hide a board's frame or separate colours for X and O, so a look that has either is returned
    unchanged, as is any board style but tiles.
    """
    theme = look.theme
    if any(swatch.frame != "none" or swatch.players for swatch in theme.swatches) or look.board_style != "tiles":
        return look
    shares = Shares(tile=TINT_ON_DARK if theme.is_dark else TINT, lattice=0, highlight=1, ending=1)
    return replace(look, theme=theme._replace(shares=shares))


def name_depth(style: Style) -> float:
    """Return the height that a board's coordinate takes above or below it in this text style, including its spacing."""
    return style.cap_height + 2 * NAME_GAP * style.size


LESSER, BEST, KEEPS_THE_DRAW = range(3)
"""The strengths of a link, in the order in which they are painted."""
# Shares of a board's ink. Without hints, every link is plain.
FAINT = 0.3
FAINT_ON_DARK = 0.52
PLAIN = 0.72
# Shares of a level's width of link.
WIDTHS = {LESSER: 0.46, BEST: 0.78, KEEPS_THE_DRAW: 1.45}
PLAIN_WIDTH = 0.65
BEHIND_A_GAME = 0.55
"""Links have this share of their usual width when a game is traced over them."""
# In sides of the smallest board.
TRACE_WIDTH = 0.17
HALO_WIDTH = 0.34
OUTLINE_WIDTH = 0.068
BADGE_RADIUS = 0.42
LARGEST_BADGE = 1.05
DETAIL = 15, 12.5
"""The size of the part that is worth a close look."""

# A level of so few links has the widest. Beyond that, their width falls by a power of their number.
WIDEST = 0.085
FEW = 12
THINNING = 0.24

Link = tuple[int, int]
"""A parent and a child. A stem is part of all its board's links, so its other end is `ANY`."""
ANY = -1
Batches = dict[Shape, list[Link]]
"""Each shape, with the link that each of its strokes stands for."""


def weak_ink(board_set: BoardSet, look: Look, ink: Ink) -> Ink:
    """Return the tint of an ink for a link that is not marked as a best move."""
    faint = FAINT_ON_DARK if look.theme.is_dark else FAINT
    return mix(look.theme.background, ink, faint if board_set.hints else PLAIN)


def inks(board_set: BoardSet, look: Look) -> list[Ink]:
    """Return, for each board, the colour of the curves that lead to it, which is that of the X or O just played."""
    swatches = look.theme.swatches
    return [
        swatches[kind].mark_ink(rules.OPPONENT[rules.to_move(entry.cells)])
        for entry, kind in zip(board_set.catalogue.entries, board_set.classes, strict=True)
    ]


def counts(board_set: BoardSet) -> list[int]:
    """Return, for each number of moves played, how many links lead from those boards to their children."""
    return [sum(len(entry.children) for entry in level) for level in board_set.catalogue.levels]


class Graph(ABC):
    """Draws what the connections and the rings share. A subclass says where the boards and curves go."""

    side: float
    """The side at which every board is drawn, so that all share their marks. Those with room are then enlarged."""
    unit: float
    """The length that the widths of lines are shares of."""

    def __init__(self, board_set: BoardSet, look: Look, centre: Point | None) -> None:
        """Order the boards of each level. `centre` is the centre of the rings, or None for bands."""
        self.board_set, self.look, self.centre, self.levels = board_set, look, centre, board_set.catalogue.levels
        self.layers = orders.ordered(board_set.catalogue, rings=bool(centre))
        self.labelled = board_set.labelled(look.words)

    @abstractmethod
    def curve(self, parent: int, child: int) -> Path:
        """Return the link between two boards, given by their ids."""

    @abstractmethod
    def board(self, entry: Entry) -> Item:
        """Draw a board at its place on the page."""

    @abstractmethod
    def outline(self, board: int, weight: float) -> Item:
        """Draw the frame that marks a board of the traced game."""

    @abstractmethod
    def badge_centre(self, board: int, radius: float) -> Point:
        """Return where the number of the move that leads to a board goes."""

    @cached_property
    def painter(self) -> BoardStyle:
        return self.look.painter(self.side, BOLDNESS)

    def tile(self, board: int) -> list[Item]:
        """Draw a board at the origin, with dots on its best moves."""
        labelled = self.labelled[board]
        return self.painter.board(labelled.cells, self.look.theme.swatches[labelled.kind], labelled.best)

    def name(self, board: int, style: Style, *, above: bool = False) -> Text:
        """Return the text of a board's coordinate, centred under or `above` that board as drawn at the origin."""
        baseline = -NAME_GAP * style.size if above else self.side + NAME_GAP * style.size + style.cap_height
        return style.line(self.labelled[board].name, self.side / 2, baseline, CENTRE, "coordinate")

    def links(self) -> Batches:
        """Draw the links, as one shape for each ink and width, with perfect play on top."""
        board_set, look, solution = self.board_set, self.look, self.board_set.solution
        leading_to = inks(board_set, look)
        batches: defaultdict[tuple[int, Ink, float], list[Link]] = defaultdict(list)
        for level, count in zip(self.levels, counts(board_set), strict=True):
            width = round(WIDEST * self.unit * (FEW / max(count, FEW)) ** THINNING, 2)
            for entry in level:
                best = solution.best_children(entry) if board_set.hints and entry.children else ()
                strength = BEST if solution.minimax.winner(entry.cells) else KEEPS_THE_DRAW
                for child in entry.children:
                    batches[strength if child in best else LESSER, leading_to[child], width].append((entry.id, child))
        scale, drawn = BEHIND_A_GAME if board_set.played else 1, {}
        for (strength, ink, width), links in sorted(batches.items(), key=lambda batch: batch[0][0]):
            ink = weak_ink(board_set, look, ink) if strength == LESSER else ink
            width *= WIDTHS[strength] if board_set.hints else PLAIN_WIDTH
            drawn[look.rule(merged([self.curve(*link) for link in links]), scale * width, ink)] = links
        return drawn

    def game(self) -> list[Item]:
        """Draw any game that the user chose to highlight: heavy curves, outlines round its boards, and move numbers.

        The curves are edged with the background colour.
        """
        if not (played := [entry.id for entry in self.board_set.played]):
            return []
        look, unit, path = self.look, self.unit, merged(starmap(self.curve, pairwise(played)))
        radius = highlights.printable_radius(BADGE_RADIUS * unit, LARGEST_BADGE * unit)
        numbered = enumerate(played[1:] if self.board_set.shows("text") else (), 1)
        return [
            look.rule(path, HALO_WIDTH * unit, look.theme.background),
            look.rule(path, TRACE_WIDTH * unit, look.theme.text),
            *(self.outline(board, OUTLINE_WIDTH * unit) for board in played),
            *(highlights.badge(look, number, *self.badge_centre(board, radius), radius) for number, board in numbered),
        ]

    def picture(self, own: Sequence[Item], stems: Batches, focus: Point, *, named: bool) -> Picture:
        """Draw all the curves, boards and any highlighted game, and return them as a picture with its notes.

        The layout's `own` items go over the boards, and `stems`, the lines from boards to their curves, go under them.
        `focus` is the centre of the area to show in a close-up. `named` says whether coordinates are printed.
        """
        board_set, look, curves = self.board_set, self.look, self.links()
        parts = GraphParts([*curves], self.game(), [*stems])
        crossings = orders.crossings(self.layers, self.levels, rings=bool(self.centre))
        claims = GraphClaims(look, partial(weak_ink, board_set, look), crossings, named, self.centre)
        layout, (width, height) = "rings" if self.centre else "connections", (each * self.side for each in DETAIL)
        return Picture(
            [*curves, *stems, *map(self.board, board_set.catalogue.entries), *own, *parts.game],
            Box(-width / 2, -height / 2, width, height).moved(*focus),
            notes(layout, board_set, look, named=named, has_stems=bool(stems)),
            links=curves | stems,
            graph=(parts, claims),
        )


SAMPLES = 4
"""The number of curves in the key's sample."""
SAMPLE_WIDTH = 0.11
"""The width of a best move's curve in the key, in ems."""


@lru_cache(2)
def notes(layout: str, board_set: BoardSet, look: Look, *, named: bool, has_stems: bool = False) -> Notes:
    """Return the subtitle and the full notes for the "connections" or the "rings" layout.

    `named` says whether the boards' coordinates are printed, and `has_stems` whether straight lines join some boards to
    their curves.
    """
    catalogue, words = board_set.catalogue, look.words
    dotted = any(labelled.best for labelled in board_set.labelled(words))
    advice = words("graph.dotted" if dotted else "graph.follow")
    how = playing.how_to_play(board_set, look, words.sentences_joined(words(f"{layout}.start"), advice))
    key = [_links(layout, board_set, look, named, has_stems)] if catalogue.links else []
    subtitle = "graph.excerpt-subtitle" if board_set.is_excerpt else f"{layout}.subtitle"
    return Notes(words(subtitle, **board_words.counts(catalogue, words)), how + legend.sections(board_set, look, *key))


def _links(layout: str, board_set: BoardSet, look: Look, named: bool, has_stems: bool) -> Section:
    """Return the section of the notes that explains the curves between boards.

    It also explains the boards' coordinates if `named`, and the straight lines from boards to curves if `has_stems`.
    """
    words, catalogue, leading_to = look.words, board_set.catalogue, inks(board_set, look)
    colour = ""
    if len(set(leading_to)) > 1:
        colour = words("graph.player-colour" if look.theme.swatches[0].players else "graph.board-colour")
    remarks = words("connections.stems") if has_stems else "", words("graph.names") if named else ""
    contents: list[Content] = [words.sentences_joined(words(f"{layout}.curves"), colour, *remarks)]
    if board_set.hints:
        best = [child for entry in catalogue.entries for child in board_set.solution.best_children(entry)]
        strong = list(dict.fromkeys(leading_to[child] for child in best))
        contents.append(_key(look, "best", len(best), strong, SAMPLE_WIDTH))
        if others := len(catalogue.links) - len(best):
            faint = [weak_ink(board_set, look, ink) for ink in strong]
            contents.append(_key(look, "other", others, faint, WIDTHS[LESSER] * SAMPLE_WIDTH))
    return Section("key", words("graph.heading"), contents)


def _key(look: Look, kind: str, count: int, inks: Sequence[Ink], width: float) -> Key:
    """Return the legend's row for the curves of one `kind`, "best" moves or "other" moves, of which there are `count`.

    Its sample curves are drawn in `inks`, and are `width` ems thick.
    """

    def draw(side: float, size: float) -> list[Item]:
        step = side / (2 * SAMPLES - 1)
        return [
            look.rule(s_curve((at * step, 0), ((at + SAMPLES) * step, side)), width * size, inks[at % len(inks)])
            for at in range(SAMPLES)
        ]

    name = look.words("legend.counted", name=look.words(f"graph.{kind}.name"), count=count)
    return Key(name, look.words(f"graph.{kind}.meaning"), 1, draw)
