"""Writing the landmarks on any layout's picture: beside their boards, or at the end of a leader line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import ceil, cos, dist, floor, inf, sin, sqrt, tau
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import BUNDLED, Landmark, landmarks_of
from poster.layout.picture import Picture
from poster.typeset.geometry import Box, Point, circle, line, rounded
from poster.typeset.page import ASCENT, Group, Item, Shape, Text, hotspots
from poster.typeset.text import CENTRE, LEFT, RIGHT, Style

SIZE = 1 / 125
"""Of a sentence's type, as a share of the side of a square as large as the picture."""
NAME_SIZE, LEADING, NARROW_MEASURE = 1.22, 1.25, 0.62
CELL, PADDING, BESIDE_THE_COPY, LEADER_WEIGHT, RING_WEIGHT, DOT_RADIUS = 0.5, 0.4, 0.6, 0.075, 0.16, 0.16
"""These are in ems of a sentence. The padding is the clear space round a label."""
MARK_WEIGHT = 0.075
"""Of the ring round a board whose words are in the notes, in sides of the board."""
CASING = 2.4
"""The width of the paper-coloured line that sets a leader off from what it crosses, in the leader's widths."""
CLAUSE_END = re.compile(r"(?<=[.:]) |(?<=。)")

DIRECTIONS = [(cos(tau * step / 24), sin(tau * step / 24)) for step in range(24)]
STEEPEST_FROM_THE_SIDE = 0.3
"""The least cosine of a leader that meets its label's side. A steeper one meets the top or the bottom."""
CLEAR_CELLS = 2
"""A leader runs so far through free space before its label, so that the words do not seem to name another board."""
OVER_A_BOARD, ALONG_A_GUTTER, NARROW_COST, ASKEW_COST = 7, 1.3, 5, 2
"""The cost of a cell of leader, where a free cell costs 1; of a narrow label; and of one that is met off centre."""
DEAREST = 1.4
"""A bundled landmark is left out if it would cost more than so many of the longest leaders through free space."""

FREE, OBSTACLE, BOARD, WORDS = range(4)
"""What a cell holds. Words need free cells, and a leader may cross any but those of words, rings and leaders."""


class Space:
    """A grid of small square cells over the room, which records what is already drawn in each."""

    def __init__(self, room: Box, cell: float) -> None:
        self.room, self.cell = room, cell
        self.columns = int(room.width / cell)
        self.rows = [bytearray(self.columns) for _ in range(int(room.height / cell))]

    def _spans(self, box: Box, dx: float = 0, dy: float = 0) -> tuple[int, int, int, int]:
        """Return the first column and row that a box touches once it is moved, and those just past its last."""
        (x, y, width, height), (left, top, _, _), cell = box, self.room, self.cell
        x, y = (x + dx - left) / cell, (y + dy - top) / cell
        return floor(x), floor(y), ceil(x + width / cell), ceil(y + height / cell)

    def fill(self, box: Box, content: int, *, is_round: bool = False) -> None:
        """Record a box, or the disc within it."""
        left, top, right, bottom = self._spans(box)
        radius, middle = (right - left) / 2, (top + bottom - 1) / 2
        for row in range(max(0, top), min(bottom, len(self.rows))):
            inset = int(radius - sqrt(max(0, radius**2 - (abs(row - middle) - 1) ** 2))) if is_round else 0
            start, end = max(0, left + inset), max(0, min(right - inset, self.columns))
            self.rows[row][start:end] = bytes([content]) * (end - start)

    def holds(self, box: Box, dx: float = 0, dy: float = 0, most: int = FREE) -> bool:
        """Return whether a box, once moved, lies within the room on cells that hold no more than `most`."""
        left, top, right, bottom = self._spans(box, dx, dy)
        is_inside = left >= 0 and top >= 0 and right <= self.columns and bottom <= len(self.rows)
        return is_inside and all(max(row[left:right]) <= most for row in self.rows[top:bottom])

    def along(self, start: Point, end: Point) -> Iterator[tuple[Point, int]]:
        """Yield points a cell apart on a line, each with its cell's content, until the line leaves the room."""
        (x, y), (left, top, _, _), cell = start, self.room, self.cell
        steps = ceil(dist(start, end) / cell) or 1
        dx, dy = (end[0] - x) / steps, (end[1] - y) / steps
        for _ in range(steps):
            x, y = x + dx, y + dy
            column, row = (x - left) / cell, (y - top) / cell
            if not (0 <= column < self.columns and 0 <= row < len(self.rows)):
                return
            yield (x, y), self.rows[int(row)][int(column)]


class Ring(NamedTuple):
    """The outline that picks out a board."""

    box: Box
    is_round: bool

    def edge(self, direction: Point) -> Point:
        """Return the point at which a line from the centre leaves the ring."""
        (x, y), (dx, dy), (_, _, width, height) = self.box.centre, direction, self.box
        reach = width / 2 if self.is_round else 1 / max(abs(2 * dx / width), abs(2 * dy / height))
        return x + reach * dx, y + reach * dy

    def exits(self) -> Iterator[tuple[Point, Point, float]]:
        """Yield each way out for a leader: its start, its direction, and its cost for a cell among boards."""
        yield from ((self.edge(direction), direction, OVER_A_BOARD) for direction in DIRECTIONS)
        for dx, dy in () if self.is_round else ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            x, y = self.box.centre
            corner = x + dx * self.box.width / 2, y + dy * self.box.height / 2
            yield from ((corner, direction, ALONG_A_GUTTER) for direction in ((dx, 0), (0, dy)))


class Label(NamedTuple):
    """A landmark's words, broken into lines. Its size includes the padding and any enlarged copy of the board."""

    lines: list[tuple[Style, str]]
    width: float
    height: float


class Spot(NamedTuple):
    """Where a label stands."""

    label: Label
    box: Box
    align: float
    leader: tuple[Point, Point]


class Placer:
    """Finds a place for one label after another, and draws it."""

    def __init__(self, picture: Picture, board_set: BoardSet, look: Look, area: Box) -> None:
        self.board_set, self.look, self.room = board_set, look, picture.landmark_room
        self.items, self.area, self.has_lines_under = picture.items, self.room.area or area, bool(picture.graph)
        self.usual_size = SIZE * sqrt(self.area.area) * look.type_scale
        size, ink = max(self.usual_size, look.smallest_type), look.theme.text
        self.sentence = self.room.sentence or Style(look.fonts.body, size, ink)
        self.name = self.room.name or Style(look.fonts.heading, NAME_SIZE * self.sentence.size, ink)
        self.em, ids = self.sentence.size, {name: board for board, name in enumerate(board_set.names)}
        self.indent = self.room.enlarged and self.room.enlarged + BESIDE_THE_COPY * self.em
        self.hotspots = {ids[spot.id]: (spot, x, y) for _, spot, x, y in hotspots(picture.items)}
        self.rings = {board: Ring(spot.box.moved(x, y), spot.round) for board, (spot, x, y) in self.hotspots.items()}
        self.space = Space(self.area, CELL * self.em)

    def survey(self, landmarks: list[Landmark]) -> None:
        """Record all that the layout has drawn."""
        for box in self.room.obstacles:
            self.space.fill(box, OBSTACLE)
        for box in self.room.discs:
            self.space.fill(box, OBSTACLE, is_round=True)
        for box, is_round in self.rings.values():
            self.space.fill(box, BOARD, is_round=is_round)
        for box, is_round in (self.rings[each.board] for each in landmarks):  # so that no other leader ends on them
            self.space.fill(box.shrunk(1.5 * self.space.cell), WORDS, is_round=is_round)
        for item in self.items:
            if type(item) is Text or (type(item) is Group and not item.hotspot):  # such as a numeral or a badge
                self.space.fill(item.bounds, WORDS)

    def _label(self, landmark: Landmark, measure: float) -> Label:
        """Break a landmark's words into lines, at the ends of clauses if that takes no more of them."""
        texts = CLAUSE_END.sub("\n", landmark.sentence), landmark.sentence
        sentence = min((self.sentence.wrap(text, measure) for text in texts), key=len)
        lines = [(self.name, text) for text in self.name.wrap(landmark.name, measure)]
        lines += [(self.sentence, text) for text in sentence]
        width = self.indent + max(style.width(text) for style, text in lines)
        height = max(self.room.enlarged, sum(LEADING * style.size for style, _ in lines))
        return Label(lines, width + 2 * PADDING * self.em, height + 2 * PADDING * self.em)

    def in_clearing(self, landmark: Landmark) -> Spot | None:
        """Return a spot in the middle of the clearing that the layout left for a landmark, if the words fit there."""
        if not (clearing := self.room.clearings.get(landmark.board)):
            return None
        label, ring = self._label(landmark, clearing.width - self.indent), self.rings[landmark.board]
        (x, y), (x0, y0) = clearing.centre, ring.box.centre
        box = Box(x - label.width / 2, y - label.height / 2, label.width, label.height)
        end = x1, y1 = min(max(x0, box.x), box.right), min(max(y0, box.y), box.bottom)
        if not self.space.holds(box, most=OBSTACLE) or not (length := dist((x0, y0), end)):
            return None
        leader = ring.edge(((x1 - x0) / length, (y1 - y0) / length)), end
        is_blocked = any(content == WORDS for _, content in self.space.along(*leader))
        return None if is_blocked else Spot(label, box, CENTRE, leader)

    def nearest(self, landmark: Landmark) -> Spot | None:
        """Return the free spot whose leader is shortest and crosses fewest boards, or None if none is in reach."""
        measure, reach = self.room.measure * self.em, self.room.reach * min(self.area.width, self.area.height)
        labels = self._label(landmark, measure), self._label(landmark, NARROW_MEASURE * measure)
        best, least = None, inf if landmark.is_own else DEAREST * reach / self.space.cell
        for start, (dx, dy), among_boards in self.rings[landmark.board].exits():
            cost, clear, options = 0.0, 0, list(self._options(labels, dx, dy))
            for end, content in self.space.along(start, (start[0] + reach * dx, start[1] + reach * dy)):
                cost, clear = (cost + among_boards, 0) if content == BOARD else (cost + 1, clear + 1)
                if cost >= least or content == WORDS:
                    break
                for extra, label, box, align in options if content == FREE and not clear % CLEAR_CELLS else ():
                    if cost + extra < least and self.space.holds(box, *end):
                        best, least = Spot(label, box.moved(*end), align, (start, end)), cost + extra
        return best

    def _options(self, labels: Sequence[Label], dx: float, dy: float) -> Iterator[tuple[float, Label, Box, float]]:
        """Yield each way to set a label at the origin, where a leader ends: its cost, label, box and alignment."""
        inset = PADDING * self.em + LEADING * self.name.size / 2
        for (narrower, label), share in product(enumerate(labels), (LEFT, CENTRE, RIGHT)):
            _, width, height = label
            if abs(dx) < STEEPEST_FROM_THE_SIDE:
                align, best, x, y = share, CENTRE, inset + share * (width - 2 * inset), height * (dy < 0)
            else:  # it is best to point at the name, or else at the copy of the board
                align, best = RIGHT if dx < 0 else LEFT, CENTRE if self.indent else LEFT
                x, y = align * width, inset + share * (height - 2 * inset)
            yield narrower * NARROW_COST + (share != best) * ASKEW_COST, label, Box(-x, -y, width, height), align

    def claim(self, board: int, spot: Spot) -> None:
        """Record a label, its leader and its ring, so that later ones keep clear of them."""
        self.space.fill(spot.box, WORDS)
        self.space.fill(self.rings[board].box, WORDS, is_round=self.rings[board].is_round)
        for point, _ in self.space.along(*spot.leader):
            self.space.fill(Box(*point, 0, 0).shrunk(-self.space.cell), WORDS)

    def drawn(self, board: int, spot: Spot | None) -> Group:
        """Draw a board's ring, with its leader and words if it has a spot, and a heavier ring if it has none."""
        look, (box, is_round) = self.look, self.rings[board]
        weight = RING_WEIGHT * self.em if spot else MARK_WEIGHT * min(box.width, box.height)
        ring = look.rule(rounded(box, box.width / 2 if is_round else weight), weight, look.theme.text)
        if not spot:
            return Group((ring,))
        leader = look.rule(line(*spot.leader), LEADER_WEIGHT * self.em, look.theme.text)
        casing = Shape(leader.path, stroke=look.theme.background, width=CASING * leader.width)
        dot = Shape(circle(*spot.leader[1], DOT_RADIUS * self.em), look.theme.text)
        patch = [Shape(rounded(spot.box, PADDING * self.em), look.theme.background)] if self.has_lines_under else []
        return Group((*patch, casing, leader, dot, ring, *self._words(board, spot)))

    def _words(self, board: int, spot: Spot) -> Iterator[Item]:
        box, side = spot.box.shrunk(PADDING * self.em), self.room.enlarged
        align = LEFT if side and spot.align == CENTRE else spot.align
        if side:
            swatch = self.look.theme.swatches[self.board_set.classes[board]]
            copy = self.look.painter(side).board(self.hotspots[board][0].data["cells"], swatch)
            yield Group(tuple(copy), box.x + align * (box.width - side), box.centre[1] - side / 2)
        x = box.x + (1 - align) * self.indent + align * (box.width - self.indent)
        y = box.centre[1] - sum(LEADING * style.size for style, _ in spot.label.lines) / 2
        for style, text in spot.label.lines:
            yield style.line(text, x, y + (ASCENT + (LEADING - 1) / 2) * style.size, align, "landmark")
            y += LEADING * style.size


def with_landmarks(picture: Picture, board_set: BoardSet, look: Look, area: Box) -> Picture:
    """Return the picture with its landmarks drawn. `area` is the picture's share of the paper.

    A bundled landmark that finds no room is left out. One of the user's is listed in `unplaced`, to go in the notes.
    """
    landmarks, placer = landmarks_of(board_set, look.words), Placer(picture, board_set, look, area)
    drawn = {each.board: placer.drawn(each.board, None) for each in landmarks if each.in_notes}
    if len(drawn) < len(landmarks):
        placer.survey(landmarks)
    most = len(BUNDLED) * (placer.usual_size / placer.em) ** 2 if not placer.room.sentence else inf  # small paper
    attempts = [(each, placer.in_clearing) for each in landmarks] + [(each, placer.nearest) for each in landmarks]
    for landmark, find_spot in sorted(attempts, key=lambda attempt: not attempt[0].is_own):
        if landmark.board not in drawn and (landmark.is_own or len(drawn) < most) and (spot := find_spot(landmark)):
            placer.claim(landmark.board, spot)
            drawn[landmark.board] = placer.drawn(landmark.board, spot)
    unplaced = frozenset(each.board for each in landmarks if each.is_own and each.board not in drawn)
    return replace(picture, landmarks=list(drawn.values()), unplaced=unplaced)
