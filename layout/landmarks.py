"""Writing the landmarks on any layout's picture: beside their boards, or at the end of a leader line."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, cos, dist, inf, sin, sqrt, tau
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import BUNDLED, Landmark, landmarks_of
from poster.layout.picture import Picture
from poster.typeset.geometry import Box, Point, line, rounded
from poster.typeset.page import ASCENT, Group, Item, Shape, Text, hotspots
from poster.typeset.text import CENTRE, LEFT, Style

SIZE = 1 / 125
"""Of a sentence's type, as a share of the side of a square as large as the picture."""
NAME_SIZE = 1.22
LEADING = 1.25
# In ems of a sentence.
CELL = 0.5
PADDING = 0.3
"""The clear space round a label."""
BESIDE_THE_COPY = 0.6
LEADER_WEIGHT = 0.055
CASING = 3
"""The width of the paper-coloured line under a leader or a ring, in that line's own widths."""
RING_WEIGHT = 0.11
MARK_WEIGHT = 0.075
"""Of the ring round a board that has no words beside it, in sides of the board."""

DIRECTIONS = [(cos(tau * step / 24), sin(tau * step / 24)) for step in range(24)]
# What a label costs, in cells of leader through free space.
OVER_A_BOARD = 7
ALONG_A_GUTTER = 1.3
"""Each for one cell."""
NARROW_MEASURE, NARROW_COST = 0.62, 5
LONGEST_WITHOUT_LEADER = 2.2
"""In cells, from the ring."""

FREE, OBSTACLE, BOARD, WORDS = range(4)
"""What a cell holds. Words need free cells, and a leader may cross any but those of words, rings and leaders."""


class Space:
    """A grid of small square cells over the room, which records what is already drawn in each."""

    def __init__(self, room: Box, cell: float) -> None:
        self.room, self.cell = room, cell
        self.columns = int(room.width / cell)
        self.rows = [bytearray(self.columns) for _ in range(int(room.height / cell))]

    def _spans(self, box: Box) -> tuple[int, int, int, int]:
        """Return the first column and row that a box touches, and those just past its last."""
        x, y = (box.x - self.room.x) / self.cell, (box.y - self.room.y) / self.cell
        return int(x // 1), int(y // 1), ceil(x + box.width / self.cell), ceil(y + box.height / self.cell)

    def fill(self, box: Box, content: int, *, is_round: bool = False) -> None:
        """Record a box, or the disc within it."""
        left, top, right, bottom = self._spans(box)
        radius, middle = (right - left) / 2, (top + bottom - 1) / 2
        for row in range(max(0, top), min(bottom, len(self.rows))):
            inset = int(radius - sqrt(max(0, radius**2 - (abs(row - middle) - 1) ** 2))) if is_round else 0
            start, end = max(0, left + inset), max(0, min(right - inset, self.columns))
            self.rows[row][start:end] = bytes([content]) * (end - start)

    def holds(self, box: Box, most: int = FREE) -> bool:
        """Return whether a box lies within the room, on cells that hold no more than `most`."""
        left, top, right, bottom = self._spans(box)
        is_inside = left >= 0 and top >= 0 and right <= self.columns and bottom <= len(self.rows)
        return is_inside and all(max(row[left:right]) <= most for row in self.rows[top:bottom])

    def along(self, start: Point, direction: Point, length: float) -> Iterator[tuple[Point, int]]:
        """Yield points a cell apart on a line, each with its cell's content, until the line leaves the room."""
        (x, y), (dx, dy), (left, top, _, _), cell = start, direction, self.room, self.cell
        for _ in range(int(length / cell)):
            x, y = x + dx * cell, y + dy * cell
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
        for box, is_round in (self.rings[each.board] for each in landmarks if each.is_own):
            self.space.fill(box, WORDS, is_round=is_round)
        for item in self.items:
            if type(item) is Text or (type(item) is Group and not item.hotspot):  # such as a numeral or a badge
                self.space.fill(item.bounds, WORDS)

    def _label(self, landmark: Landmark, measure: float) -> Label:
        texts = (self.name, landmark.name), (self.sentence, landmark.sentence)
        lines = [(style, text) for style, whole in texts for text in style.wrap(whole, measure)]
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
        if not self.space.holds(box, OBSTACLE) or not (length := dist((x0, y0), end)):
            return None
        start = ring.edge(direction := ((x1 - x0) / length, (y1 - y0) / length))
        crossed = [content for _, content in self.space.along(start, direction, dist(start, end))]
        return None if WORDS in crossed[2:] else Spot(label, box, CENTRE, (start, end))

    def nearest(self, landmark: Landmark) -> Spot | None:
        """Return the free spot whose leader is shortest and crosses fewest boards, or None if none is in reach."""
        measure, reach = self.room.measure * self.em, self.room.reach * min(self.area.width, self.area.height)
        labels = (self._label(landmark, measure), 0), (self._label(landmark, NARROW_MEASURE * measure), NARROW_COST)
        best, least = None, inf
        for start, direction, among_boards in self.rings[landmark.board].exits():
            across, down = (max(-1, min(1, 2 * each)) for each in direction)  # which side of the label faces the board
            cost = 0.0
            for step, ((x, y), content) in enumerate(self.space.along(start, direction, reach)):
                cost += among_boards if content >= BOARD else 1
                if cost >= least or (content == WORDS and step > 1):
                    break
                for label, extra in labels if content == FREE else ():
                    box = Box(x + (across - 1) * label.width / 2, y + (down - 1) * label.height / 2, *label[1:])
                    if cost + extra < least and self.space.holds(box):
                        best, least = Spot(label, box, (1 - int(across)) / 2, (start, (x, y))), cost + extra
        return best

    def claim(self, board: int, spot: Spot) -> None:
        """Record a label, its leader and its ring, so that later ones keep clear of them."""
        (start, end), (box, is_round) = spot.leader, self.rings[board]
        self.space.fill(spot.box.shrunk(-self.space.cell), WORDS)
        self.space.fill(box, WORDS, is_round=is_round)
        length = dist(start, end) or 1
        for point, _ in self.space.along(start, ((end[0] - start[0]) / length, (end[1] - start[1]) / length), length):
            self.space.fill(Box(*point, 0, 0).shrunk(-self.space.cell), WORDS)

    def drawn(self, board: int, spot: Spot | None) -> Group:
        """Draw a board's ring, with its leader and words if it has a spot, and a heavier ring if it has none."""
        look, (box, is_round) = self.look, self.rings[board]
        weight = RING_WEIGHT * self.em if spot else MARK_WEIGHT * min(box.width, box.height)
        lines = [look.rule(rounded(box, box.width / 2 if is_round else weight), weight, look.theme.text)]
        if not spot:
            return Group(tuple(lines))
        if dist(*spot.leader) > LONGEST_WITHOUT_LEADER * self.space.cell:
            leader = look.rule(line(*spot.leader), LEADER_WEIGHT * self.em, look.theme.text)
            lines = [Shape(leader.path, stroke=look.theme.background, width=CASING * leader.width), leader, *lines]
        patch = [Shape(rounded(spot.box, PADDING * self.em), look.theme.background)] if self.has_lines_under else []
        return Group((*patch, *lines, *self._words(board, spot)))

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
    drawn = [placer.drawn(each.board, None) for each in landmarks if each.in_notes]
    unplaced: set[int] = set()
    most = len(BUNDLED) * (placer.usual_size / placer.em) ** 2 if not placer.room.sentence else inf  # small paper
    if to_place := [each for each in landmarks if not each.in_notes]:
        placer.survey(landmarks)
    for landmark in to_place:
        is_wanted = landmark.is_own or len(drawn) < most
        if spot := is_wanted and (placer.in_clearing(landmark) or placer.nearest(landmark)):
            placer.claim(landmark.board, spot)
            drawn.append(placer.drawn(landmark.board, spot))
        elif landmark.is_own:
            unplaced.add(landmark.board)
    return replace(picture, landmarks=drawn, unplaced=frozenset(unplaced))
