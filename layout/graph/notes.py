"""The words beside a picture of the graph. Each layout has a table of the sentences that are its own."""

from collections.abc import Sequence
from functools import lru_cache

from poster.components.diagram import Key
from poster.components.look import Look
from poster.content import board_words, legend, playing
from poster.content.board_set import BoardSet
from poster.content.notes import Content, Notes, Section
from poster.layout.graph import links
from poster.typeset.geometry import s_curve
from poster.typeset.page import Ink, Item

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
    words, catalogue, leading_to = look.words, board_set.catalogue, links.inks(board_set, look)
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
            faint = [links.weakened(board_set, look, ink) for ink in strong]
            contents.append(_key(look, "other", others, faint, links.WIDTHS[links.LESSER] * SAMPLE_WIDTH))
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
