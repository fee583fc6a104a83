"""The legend's enlarged cell, with a line from each of its parts to the words that explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from poster.components.captions import BARE, LIST, SQUARES, LabelledBoard
from poster.components.cell import Cell, depth, enlarged, line_starts
from poster.components.diagram import BASELINE, LEADING, Diagram, caption_style, in_whole_lines
from poster.components.look import Look
from poster.typeset.flow import Block
from poster.typeset.geometry import Box, Point, circle, enclose, line
from poster.typeset.page import Group, Item, Shape, Text

# In ems.
GAP = 2.9
"""The gap between the board and the captions, in which the lines bend."""
CLEARANCE = 0.35
"""The gap between a line and the text at either end of it."""
LANE = 0.55
"""The distance between lines that go round the cell."""
LINE_WEIGHT = 0.055
DOT_RADIUS = 0.13

# Where a line starts, in squares from the middle of its own: beside a name, beside a dot, and towards a corner.
NAME_REACH = 0.46
DOT_REACH = 0.18
CORNER_REACH = 0.36


class Leader(NamedTuple):
    """A line that points from one part of the cell to its caption. `points` ends at its last bend by the cell."""

    part: str
    points: list[Point]

    def draw(self, look: Look, board: Box, middle: float, size: float) -> list[Item]:
        """Draw this pointer line, from the example board in the box `board` to its explanation.

        `middle` is the y of the middle of the explanation's first line, and `size` is the notes' font size.
        """
        edge, outward = (board.x, -1) if look.words.right_to_left else (board.right, 1)
        points, ink = [(board.x + x, board.y + y) for x, y in self.points], look.theme.text
        bends = (LANE, points[-1][1]), (GAP - LANE - CLEARANCE, middle), (GAP - CLEARANCE, middle)
        points += [(edge + outward * reach * size, y) for reach, y in bends]
        rule = replace(look.rule(line(*points), LINE_WEIGHT * size, ink), join="round")
        return [rule] if self.part == "dot" else [rule, Shape(circle(*points[0], DOT_RADIUS * size), fill=ink)]


def leaders_from(cell: Cell, labelled: LabelledBoard, drawn: Sequence[Item], size: float) -> list[Leader]:
    """Return a line from each part of the legend's example board to its explanation, ordered so that none cross.

    `drawn` is the board as drawn, with its text, and `size` is the notes' font size. If other text lies between a part
    and the explanations, its line leaves the other way and passes underneath.
    """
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
    """Yield the pointer lines from an ordinary move and from a best move on the legend's example board.

    Each starts in the square nearest the explanations. `edge` is the x of the board's edge that faces them, and
    `outward` is 1 if they are on the right and -1 if on the left.
    """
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
    """Yield each piece of text under the board: its name, its box, and whether its left and its right are clear."""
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


# In ems.
SIDE = 8.2
WORDS_LEADING = 1.22
LEAST_AIR = 0.75
"""The least gap between one caption and the next."""
MOST_AIR = 2.4

# As shares of the column.
USUAL_SIDE = 0.31
WIDEST_SIDE = 0.42
GROWTHS = 1, 0.6, 0.3
"""The shares of the way from the usual side to the widest that are tried, where there is room."""


def _samples(labelled: LabelledBoard, form: str, entries: Sequence[str]) -> dict[str, str]:
    """Return the text of each part of the legend's example board, keyed by part, such as "coordinate" or "parents".

    `entries` are the pieces of the caption under it. Parts that the board lacks are left out.
    """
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
    """Return the legend's diagram of one enlarged board, with lines from each of its labels to an explanation.

    `form` says where the board names its children, and `entries` are the pieces of the caption under it.
    """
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
            """Wrap the explanations to fit beside a board that is `side` wide.

            Return `side`, the explanations' lines, and the diagram's height.
            """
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

    described = (
        meaning if key == "dot" else words("anatomy.description", sample=samples[key], meaning=meaning)
        for key, meaning in meanings.items()
    )
    return Diagram(words.sentences_joined(*described), measure)


def _spread(wanted: Sequence[float], heights: Sequence[float], room: float, size: float) -> list[float]:
    """Return the top of each paragraph, as near its `wanted` place as keeps them all apart and within `room`."""
    air = min(MOST_AIR * size, (room - sum(heights)) / max(1, len(heights) - 1))
    tops, free = [], 0.0
    for index, (place, height) in enumerate(zip(wanted, heights, strict=True)):
        latest = room - sum(heights[index:]) - air * (len(heights) - 1 - index)
        tops.append(max(free, min(place, latest)))
        free = tops[-1] + height + air
    return tops
