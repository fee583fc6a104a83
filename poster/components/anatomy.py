"""The legend's enlarged cell: a real one, beside each of its parts and what that means."""

from collections.abc import Sequence
from math import ceil

from poster.components.captions import BARE, LIST, SQUARES
from poster.components.cell import Cell, depth, line_starts
from poster.components.figure import BASELINE, LEADING, SMALL, Figure, air
from poster.components.fitting import enlarged
from poster.components.labelled import LabelledBoard
from poster.components.look import Look
from poster.typeset.flow import Block
from poster.typeset.geometry import circle, line
from poster.typeset.page import Group, Item, Shape
from poster.typeset.text import Style

# In ems.
SIDE = 7.4
GAP = 1.2
SAMPLE_GAP = 0.9
NARROWEST_TEXT = 10
DOT_INSET = 0.3
DOT_RADIUS = 0.28
UNDERLINE_DROP = 0.24
UNDERLINE_WEIGHT = 0.13

# As shares of the column.
WIDEST_SIDE = 0.31
WIDEST_STACKED = 0.42
WIDEST_SAMPLE = 0.18

CELL_HEIGHT = 1.36
"""With its captions, in sides of its board."""


def _parts(labelled: LabelledBoard, form: str, entries: Sequence[str]) -> dict[str, str]:
    """A sample of each part that this cell has, by the key of its meaning."""
    plain = [name for cell, name in labelled.moves.items() if cell not in labelled.best]
    bullet = next((at for at, entry in enumerate(entries) if "•" in entry), 0)
    samples = {
        "move": plain[0] if form == SQUARES and plain else "",
        "underline": labelled.moves[labelled.best[0]] if form == SQUARES and labelled.best else "",
        "dot": " " if form != SQUARES and labelled.best else "",
        "coordinate": labelled.name if form != BARE else "",
        "verdict": labelled.verdict,
        "parents": entries[bullet] if entries and labelled.parents else "",
        "children": f"• {entries[bullet + 1].rstrip(',')}" if form == LIST and labelled.children else "",
    }
    return {key: sample for key, sample in samples.items() if sample}


def anatomy(look: Look, labelled: LabelledBoard, form: str, entries: Sequence[str]) -> Figure:
    fonts, theme, words = look.fonts, look.theme, look.words
    samples = _parts(labelled, form, entries)
    meanings = {key: words(f"anatomy.{key}") for key in samples}
    ink = theme.strong(theme.swatches[labelled.kind].ink)

    def measure(width: float, size: float, room: float) -> Block:
        side, leading = min(SIDE * size, WIDEST_SIDE * width), LEADING * size
        plain = Style(fonts.body, look.smaller(size, SMALL), theme.text)
        strong = plain._replace(font=fonts.strong_label).within(WIDEST_SAMPLE * width, *samples.values())
        indent = max(map(strong.width, samples.values())) + SAMPLE_GAP * size

        def wrap(text_width: float) -> tuple[float, dict[str, list[str]], int]:
            wrapped = {key: plain.wrap(meaning, text_width) for key, meaning in meanings.items()}
            return text_width, wrapped, sum(map(len, wrapped.values()))

        def cell_lines(side: float) -> int:
            own = enlarged(look, form, [labelled], side, entries).size
            under = len(line_starts(entries, fonts.narrow_label, side / own)) if entries else 0
            return ceil((side + depth(1 + under, own)) / leading)

        # With room to spare, or none beside it, the cell stands above its parts.
        text_width, wrapped, lines = wrap(width - indent)
        larger = min((room - (lines + 2) * leading) / CELL_HEIGHT, WIDEST_STACKED * width)
        if larger > side or width - side - GAP * size - indent < NARROWEST_TEXT * size:
            side = max(side, larger)
            above = cell_lines(side) + 1
        else:
            above, (text_width, wrapped, lines) = 0, wrap(width - side - GAP * size - indent)
        sized, between = enlarged(look, form, [labelled], side, entries), air(room, above + lines, len(samples), size)
        height = max(above + lines + between * (len(samples) - 1), cell_lines(side)) * leading

        def draw() -> list[Item]:
            left, board_left = (0, width - side) if words.right_to_left else (width - text_width, 0)
            cell = Cell(look, sized, {labelled.name: entries})
            items: list[Item] = [Group(tuple(cell.draw(labelled)), board_left, BASELINE * size - plain.cap_height)]
            y = BASELINE * size + above * leading
            for key, meaning in wrapped.items():
                x = text_width + indent - strong.width(samples[key]) if words.right_to_left else left - indent
                if key == "dot":
                    items.append(Shape(circle(x + DOT_INSET * size, y - DOT_INSET * size, DOT_RADIUS * size), fill=ink))
                else:
                    items.append(strong.line(samples[key], x, y))
                if key == "underline":
                    below = y + UNDERLINE_DROP * size
                    under = line((x, below), (x + strong.width(samples[key]), below))
                    items.append(look.rule(under, UNDERLINE_WEIGHT * size, ink))
                items += plain.lines(meaning, left, y, leading, text_width)
                y += (len(meaning) + between) * leading
            return items

        return Block(height, draw)

    told = (
        meaning if key == "dot" else words("anatomy.description", sample=samples[key], meaning=meaning)
        for key, meaning in meanings.items()
    )
    return Figure(words.sentences_joined(*told), measure)
