"""The legend's enlarged cell: a real one, with a line from each of its parts to what that means."""

from collections.abc import Sequence
from dataclasses import replace

from poster.components.captions import BARE, LIST, SQUARES
from poster.components.cell import Cell, depth, line_starts
from poster.components.diagram import BASELINE, LEADING, Diagram, caption_style, in_whole_lines
from poster.components.fitting import enlarged
from poster.components.labelled import LabelledBoard
from poster.components.leaders import CLEARANCE, GAP, LANE, leaders_from
from poster.components.look import Look
from poster.typeset.flow import Block
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item

# In ems.
SIDE = 8.2
WORDS_LEADING = 1.22
LEAST_AIR = 0.75
"""Between one part's words and the next."""
MOST_AIR = 2.4

# As shares of the column.
USUAL_SIDE = 0.31
WIDEST_SIDE = 0.42
GROWTHS = 1, 0.6, 0.3
"""The shares of the way from the usual side to the widest that are tried, where there is room."""


def _samples(labelled: LabelledBoard, form: str, entries: Sequence[str]) -> dict[str, str]:
    """What each part that this cell has says, by the key of its meaning."""
    plain = [name for cell, name in labelled.moves.items() if cell not in labelled.best]
    caption = " ".join(entries)
    parents, bullet, children = caption.partition("•") if form == LIST else (caption, "", "")
    samples = {
        "move": plain[-1] if form == SQUARES and plain else "",
        "underline": labelled.moves[labelled.best[-1]] if form == SQUARES and labelled.best else "",
        "dot": " " if form != SQUARES and labelled.best else "",
        "coordinate": labelled.name if form != BARE else "",
        "verdict": labelled.verdict,
        "parents": parents + bullet if parents and labelled.parents else "",
        "children": bullet + children if children else "",
    }
    return {key: sample for key, sample in samples.items() if sample}


def anatomy(look: Look, labelled: LabelledBoard, form: str, entries: Sequence[str]) -> Diagram:
    look = replace(look, type_scale=1)  # it grows with the notes
    fonts, words = look.fonts, look.words
    samples = _samples(labelled, form, entries)
    meanings = {key: words(f"anatomy.{key}") for key in samples}

    def measure(width: float, size: float, room: float) -> Block:
        style = caption_style(look, size)
        pitch = WORDS_LEADING * style.size
        indent = (CLEARANCE + (2 if form == LIST else 1) * LANE) * size
        top = BASELINE * size - style.cap_height

        def set_beside(side: float) -> tuple[float, dict[str, list[str]], float]:
            """The side, the words that are wrapped beside it, and the height of both."""
            own = enlarged(look, form, [labelled], side, entries).size
            under = len(line_starts(entries, fonts.narrow_label, side / own)) if entries else 0
            wrapped = {key: style.wrap(text, width - indent - side - GAP * size) for key, text in meanings.items()}
            tall = sum(map(len, wrapped.values())) * pitch + (len(wrapped) - 1) * LEAST_AIR * size
            return side, wrapped, top + max(tall, side + depth(1 + under, own) + indent)

        usual = min(SIDE * size, USUAL_SIDE * width)
        larger = (set_beside(usual + share * (WIDEST_SIDE * width - usual)) for share in GROWTHS if room)
        side, wrapped, height = next((each for each in larger if each[2] <= room), None) or set_beside(usual)
        height = max(height, min(room, height + (len(wrapped) - 1) * (MOST_AIR - LEAST_AIR) * size))
        height = in_whole_lines(height, LEADING * size)

        def draw() -> list[Item]:
            cell = Cell(look, enlarged(look, form, [labelled], side, entries), {labelled.name: entries})
            drawn, across = cell.draw(labelled), width - indent - side - GAP * size
            board = Box(look.left_edge(width, indent, side), top, side, side)
            left = look.left_edge(width, width - across, across)
            leaders = [each for each in leaders_from(cell, labelled, drawn, size) if each.part in wrapped]
            heights = [len(wrapped[each.part]) * pitch for each in leaders]
            wanted = [each.points[-1][1] - style.cap_height / 2 for each in leaders]
            items: list[Item] = [Group(tuple(drawn), board.x, board.y)]
            for leader, y in zip(leaders, _spread(wanted, heights, height - top, size), strict=True):
                items += leader.draw(look, board, top + y + style.cap_height / 2, size)
                lines = style.lines(wrapped[leader.part], left, top + y + style.cap_height, pitch, across)
                items += [text._replace(role="callout") for text in lines]
            return items

        return Block(height, draw)

    told = (
        meaning if key == "dot" else words("anatomy.description", sample=samples[key], meaning=meaning)
        for key, meaning in meanings.items()
    )
    return Diagram(words.sentences_joined(*told), measure)


def _spread(wanted: Sequence[float], heights: Sequence[float], room: float, size: float) -> list[float]:
    """The tops of paragraphs, each as near its place as keeps them apart and within the room."""
    air = min(MOST_AIR * size, (room - sum(heights)) / max(1, len(heights) - 1))
    tops, free = [], 0.0
    for index, (place, height) in enumerate(zip(wanted, heights, strict=True)):
        latest = room - sum(heights[index:]) - air * (len(heights) - 1 - index)
        tops.append(max(free, min(place, latest)))
        free = tops[-1] + height + air
    return tops
