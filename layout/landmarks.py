"""Writing the landmarks on any layout's picture: beside their boards, or at the end of a leader line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from math import ceil, cos, dist, floor, hypot, inf, sin, sqrt, tau
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import BUNDLED, Landmark, landmarks_of
from poster.layout.picture import Picture
from poster.typeset.geometry import Box, Path, Point, circle, line, merged, rounded
from poster.typeset.page import ASCENT, Group, Hotspot, Item, Shape, Text, hotspots
from poster.typeset.text import CENTRE, LEFT, RIGHT, Style

SIZE = 1 / 110
"""The size of a sentence's type, as a share of the side of a square as large as the picture."""
SMALLEST = 7
"""In points. A sentence that is smaller may print well, but is hard to read."""
NAME_SIZE, LEADING, NARROW_MEASURE = 1.22, 1.25, 0.62
CELL, PADDING, BY_THE_COPY, LEADER_WEIGHT, RING_WEIGHT, DOT_RADIUS = 0.5, 0.4, 0.6, 0.075, 0.22, 0.16
"""These are in ems of a sentence. The padding is the clear space round a label."""
OWN_RING_WEIGHT = 0.32
"""In ems too. The ring round a board that the user named is heavier, so that it is found first."""
MARK_WEIGHT = 0.056
"""The weight of the ring round a board whose words are in the notes, in sides of the board."""
CASING = 0.14
"""How much wider, in ems, the paper-coloured line is that sets a leader or a ring off from what it crosses."""
SOLID_PART = 0.8
"""The share of a round ring's radius that its board fills."""
OWN_SIZE = 1.4
"""How much larger than a bundled name a user's own words are, if they then take two lines at most."""
CLAUSE_ENDS = r"(?<=[.:,]) |(?<=[。、])", r"(?<=[.:]) |(?<=。)"

DIRECTIONS = [(cos(tau * step / 24), sin(tau * step / 24)) for step in range(24)]
STEEPEST_FROM_THE_SIDE = 0.3
"""The least cosine of a leader that meets its label's side. A steeper one meets the top or the bottom."""
CLEAR_CELLS = 2
"""A leader runs so far through free space before its label, so that the words do not seem to name another board."""

FREE, OBSTACLE, RIM, BOARD, LEADER, WORDS = range(6)
"""What a cell of the grid holds. A leader that keeps to the rims of boards runs in the gutter between them."""
COSTS = 1, 1, 1.3, 9, inf, inf
"""What a leader pays to cross each kind of cell. Another landmark's ring counts as its leader."""
NARROW_COST, ASKEW_COST = 5, 2
"""What is added for a narrow label, and for one that its leader meets off centre."""
DEAREST = 1.4
"""A bundled landmark is left out if it would cost more than so many of the longest leaders through free space."""


class Space:
    """A grid of small square cells over an area, which records what is already drawn in each."""

    def __init__(self, area: Box, cell: float) -> None:
        self.area, self.cell, self.columns = area, cell, int(area.width / cell)
        self.rows = [bytearray(self.columns) for _ in range(int(area.height / cell))]

    def _span(self, box: Box, dx: float = 0, dy: float = 0) -> tuple[int, int, int, int]:
        """Return the grid cells that a box touches when moved by (`dx`, `dy`), as left, top, right and bottom indices.

        The right and bottom ones are exclusive.
        """
        x, y = (box.x + dx - self.area.x) / self.cell, (box.y + dy - self.area.y) / self.cell
        return floor(x), floor(y), ceil(x + box.width / self.cell), ceil(y + box.height / self.cell)

    def fill(self, box: Box, content: int, is_round: bool = False) -> None:
        """Mark the grid cells that a box covers as holding `content`, or only the disc within it if `is_round`."""
        left, top, right, bottom = self._span(box)
        for row, (inset, cells) in enumerate(_stamp(right - left, bottom - top, content, is_round), top):
            if 0 <= row < len(self.rows):
                start = left + inset
                cells = cells[max(0, -start) : max(0, self.columns - start)]
                self.rows[row][max(0, start) : max(0, start) + len(cells)] = cells

    def holds(self, box: Box, dx: float = 0, dy: float = 0, most: int = FREE) -> bool:
        """Return whether a box, moved by (`dx`, `dy`), lies inside the grid and covers only cells that are free enough.

        `most` is the highest content code that is allowed, in the order from `FREE` to `WORDS`.
        """
        left, top, right, bottom = self._span(box, dx, dy)
        is_inside = left >= 0 and top >= 0 and right <= self.columns and bottom <= len(self.rows)
        return is_inside and all(max(row[left:right]) <= most for row in self.rows[top:bottom])

    def along(self, start: Point, end: Point) -> Iterator[tuple[Point, int]]:
        """Yield points about one grid cell apart from `start` to `end`, each with the code for what is drawn there.

        A point outside the grid has the code `OBSTACLE`.
        """
        (x, y), (left, top, _, _), cell = start, self.area, self.cell
        steps = ceil(dist(start, end) / cell) or 1
        dx, dy = (end[0] - x) / steps, (end[1] - y) / steps
        for _ in range(steps):
            x, y = x + dx, y + dy
            column, row = (x - left) / cell, (y - top) / cell
            is_inside = 0 <= column < self.columns and 0 <= row < len(self.rows)
            yield (x, y), self.rows[int(row)][int(column)] if is_inside else OBSTACLE


@lru_cache(256)
def _stamp(columns: int, rows: int, content: int, is_round: bool) -> list[tuple[int, bytes]]:
    """Return the grid cells that a rectangle or a disc covers: for each row, its first column and a byte for each cell.

    Each byte is `content`, except that the outermost cells of a rectangular `BOARD` are `RIM`.
    """
    if is_round:
        halves = (sqrt(max(0, (rows / 2) ** 2 - max(0, abs(row + 0.5 - rows / 2) - 1) ** 2)) for row in range(rows))
        insets = [max(0, int(min(rows, columns) / 2 - half)) for half in halves]
        return [(inset, bytes([content]) * (columns - 2 * inset)) for inset in insets]
    rim = RIM if content == BOARD else content
    inner = bytes([rim, *[content] * (columns - 2), rim][:columns])
    return [(0, inner if 0 < row < rows - 1 else bytes([rim]) * columns) for row in range(rows)]


def _edge(board: Hotspot, dx: float, dy: float) -> Point:
    """Return the point where a ray from a board's centre, in the direction (`dx`, `dy`), meets the outline round it."""
    (x, y), (_, _, width, height) = board.box.centre, board.box
    reach = width / 2 / hypot(dx, dy) if board.round else 0.5 / max(abs(dx) / width, abs(dy) / height)
    return x + reach * dx, y + reach * dy


def _exits(board: Hotspot) -> Iterator[tuple[Point, Point]]:
    """Yield each start point and direction to try for a pointer line from a board to its label.

    Lines radiate from the board's centre, starting at its edge. A square board's also extend its sides from each
    corner.
    """
    yield from ((_edge(board, *direction), direction) for direction in DIRECTIONS)
    for dx, dy in () if board.round else product((-1, 1), repeat=2):
        corner = _edge(board, dx * board.box.width, dy * board.box.height)
        yield from ((corner, (dx, 0)), (corner, (0, dy)))


class Label(NamedTuple):
    """A landmark's words, broken into lines. Its box includes the padding, and any enlarged copy of the board."""

    lines: list[tuple[Style, str]]
    box: Box
    align: float = CENTRE
    leader: tuple[Point, Point] = (0, 0), (0, 0)


class Placer:
    """Finds a place for one label after another, and draws it."""

    def __init__(self, picture: Picture, board_set: BoardSet, look: Look, area: Box) -> None:
        self.picture, self.board_set, self.look, self.room = picture, board_set, look, picture.landmark_room
        area, ink = self.room.area or area, look.theme.text
        size = SIZE * sqrt(area.area) * look.type_scale
        self.sentence = self.room.sentence or Style(look.fonts.body, max(size, SMALLEST, look.smallest_type), ink)
        self.em, ids = self.sentence.size, {name: board for board, name in enumerate(board_set.names)}
        self.name = self.room.name or Style(look.fonts.heading, NAME_SIZE * self.em, ink)
        self.most = inf if self.room.sentence else len(board_set.landmarks.suitable or BUNDLED) * (size / self.em) ** 2
        """Where small paper makes the type large for the picture, fewer bundled landmarks are shown."""
        self.copy_depth = self.room.enlarged and self.room.enlarged + BY_THE_COPY * self.em
        self.boards = {
            ids[each.id]: each._replace(box=each.box.moved(x, y)) for _, each, x, y in hotspots(picture.items)
        }
        self.space = Space(area, CELL * self.em)

    def survey(self, landmarks: Sequence[Landmark]) -> None:
        """Mark the picture's boards, text and obstacles on the grid of occupied space, before any label is placed.

        The text and the boards of `landmarks` are marked so that no label's pointer line may cross them.
        """
        named = [self.boards[each.board] for each in landmarks]
        words = [
            each for each in self.picture.items if type(each) is Text or (type(each) is Group and not each.hotspot)
        ]
        for box, content, is_round in (
            *((box, OBSTACLE, False) for box in self.room.obstacles),
            *((box, OBSTACLE, True) for box in self.room.discs),
            *((board.box, BOARD, board.round) for board in self.boards.values()),
            *((board.box.shrunk(1.5 * self.space.cell), LEADER, board.round) for board in named),
            *((item.bounds, WORDS, False) for item in words),
        ):
            self.space.fill(box, content, is_round)

    def _label(self, landmark: Landmark, measure: float) -> Label:
        """Return a label, centred on the origin, with a notable board's name and sentence wrapped to a width.

        Lines break at the ends of clauses, if that takes no more lines.
        """
        texts = *(re.sub(end, "\n", landmark.sentence) for end in CLAUSE_ENDS), landmark.sentence
        large = self.name._replace(size=OWN_SIZE * self.name.size)
        name = large if landmark.is_own and len(large.wrap(landmark.name, measure)) <= 2 else self.name
        lines = [(name, text) for text in name.wrap_evenly(landmark.name, measure)]
        fewest = min(texts, key=lambda each: len(self.sentence.wrap(each, measure)))
        lines += [(self.sentence, text) for text in self.sentence.wrap_evenly(fewest, measure)]
        width = max(self.room.enlarged, *(style.width(text) for style, text in lines))
        height = max(self.room.enlarged, self.copy_depth + sum(LEADING * style.size for style, _ in lines))
        return Label(lines, Box(-width / 2, -height / 2, width, height).shrunk(-PADDING * self.em))

    def in_clearing(self, landmark: Landmark) -> Label | None:
        """Return a notable board's label, placed in the space that the layout reserved for it.

        Return None if no space was reserved, the label does not fit, or its pointer line to the board is blocked.
        """
        if not (clearing := self.room.clearings.get(landmark.board)):
            return None
        label, board = self._label(landmark, clearing.width), self.boards[landmark.board]
        box, (x, y) = label.box.moved(*clearing.centre), board.box.centre
        if self.copy_depth:  # the copies line up, on the side that faces the boards
            box = box._replace(y=clearing.y if y < clearing.centre[1] else clearing.bottom - box.height)
        target = self._copy(box, y).shrunk(-PADDING * self.em) if self.room.enlarged else box
        text = Box(box.x, box.y + self.copy_depth * (y < box.centre[1]), box.width, box.height - self.copy_depth)
        if not all(self.space.holds(part, most=OBSTACLE) for part in (target, text)):
            return None
        end = min(max(x, target.x), target.right), min(max(y, target.y), target.bottom)
        if self.room.enlarged:  # aim at the middle of the copy
            end = _edge(board._replace(box=target, round=False), x - target.centre[0], y - target.centre[1])
        leader = _edge(board, end[0] - x, end[1] - y), end
        crossed = [content for _, content in self.space.along(*leader)]  # a copy's leader may pass close to others
        is_blocked = WORDS in crossed or (LEADER in crossed and not self.copy_depth)
        return None if is_blocked else label._replace(box=box, leader=leader)

    def nearest(self, landmark: Landmark) -> Label | None:
        """Return a notable board's label, placed in free space where its pointer line is short and crosses few boards.

        Return None if there is no such space near enough.
        """
        space, measure = self.space, self.room.measure * self.em
        reach = self.room.reach * min(space.area.width, space.area.height)
        labels = self._label(landmark, measure), self._label(landmark, NARROW_MEASURE * measure)
        best, least = None, inf if landmark.is_own else DEAREST * reach / space.cell
        options = cache(lambda from_the_side, backwards: list(self._options(labels, from_the_side, backwards)))
        for start, (dx, dy) in _exits(self.boards[landmark.board]):
            cost, clear, from_the_side = 0.0, 0, abs(dx) > STEEPEST_FROM_THE_SIDE
            for end, content in space.along(start, (start[0] + reach * dx, start[1] + reach * dy)):
                cost, clear = cost + COSTS[content], clear + 1 if content < RIM else 0
                if cost >= least:
                    break
                is_tried = content == FREE and not clear % CLEAR_CELLS
                for extra, label in options(from_the_side, (dx if from_the_side else dy) < 0) if is_tried else ():
                    if cost + extra < least and space.holds(label.box, *end):
                        best, least = label._replace(box=label.box.moved(*end), leader=(start, end)), cost + extra
        return best

    def _options(self, labels: Sequence[Label], from_the_side: bool, backwards: bool) -> Iterator[tuple[float, Label]]:
        """Yield (penalty, label) for each way to put a label at the end of a pointer line that stops at the origin.

        The line meets the label's left or right edge if `from_the_side`, and otherwise its top or bottom. It runs left
        or up if `backwards`. From the side it should point at the label's heading, or at the enlarged board if there is
        one.
        """
        inset = PADDING * self.em + LEADING * self.name.size / 2
        best = LEFT if from_the_side and not self.copy_depth else CENTRE
        for (narrower, (lines, (_, _, width, height), *_)), share in product(enumerate(labels), (LEFT, CENTRE, RIGHT)):
            along = inset + share * ((height if from_the_side else width) - 2 * inset)
            x, y, align = (backwards * width, along, backwards) if from_the_side else (along, backwards * height, share)
            yield narrower * NARROW_COST + (share != best) * ASKEW_COST, Label(lines, Box(-x, -y, width, height), align)

    def ring(self, board: int, weight: float = 0) -> Shape:
        """Draw an outline, `weight` thick, round a notable board.

        By default it is thick enough to be found with no line pointing at it.
        """
        box, weight = self.boards[board].box, weight or MARK_WEIGHT * min(self.boards[board].box[2:])
        outline = rounded(box, box.width / 2 if self.boards[board].round else weight)
        return self.look.rule(self.room.outlines.get(board, outline), weight, self.look.theme.text)

    def draw(self, board: int, label: Label, is_own: bool) -> Group:
        """Draw a board's label, the pointer line to it and the board's outline, and mark their space as taken."""
        space, theme = self.space, self.look.theme
        space.fill(self.boards[board].box, LEADER, self.boards[board].round)
        for point, _ in space.along(*label.leader):
            space.fill(Box(*point, 0, 0).shrunk(-space.cell), LEADER)
        space.fill(label.box, WORDS)
        leader = self.look.rule(merged(self._in_the_open(*label.leader)), LEADER_WEIGHT * self.em, theme.text)
        dot = Shape(circle(*label.leader[1], DOT_RADIUS * self.em), theme.text)
        weight = OWN_RING_WEIGHT if is_own else 2 * LEADER_WEIGHT if self.room.outlines else RING_WEIGHT
        ring = self.ring(board, weight * self.em)
        cased = () if self.room.outlines else (ring, leader)  # round a leaf, a casing would be a second outline
        casings = (replace(each, stroke=theme.background, width=each.width + CASING * self.em) for each in cased)
        return Group((*casings, leader, dot, ring, *self._words(board, label)))

    def _in_the_open(self, start: Point, end: Point) -> Iterator[Path]:
        """Yield the parts of a pointer line that lie outside the round boards on its way, so it passes behind them.

        A board at either end of the line does not interrupt it.
        """
        origin, run, shown = complex(*start), complex(*end) - complex(*start), 0.0
        discs = [
            ((complex(*each.box.centre) - origin) / run, SOLID_PART * each.box.width / 2 / abs(run))
            for each in self.boards.values()
            if each.round and run
        ]
        chords = [(at.real, sqrt(radius**2 - at.imag**2)) for at, radius in discs if abs(at.imag) < radius]
        for hides, shows in [*sorted((at - half, at + half) for at, half in chords if half < at < 1 - half), (1, 1)]:
            if shown < hides:
                yield line(*[(start[0] + each * run.real, start[1] + each * run.imag) for each in (shown, hides)])
            shown = max(shown, shows)

    def _copy(self, label: Box, towards: float) -> Box:
        """Return the box for the enlarged board in a label: at the top or bottom, whichever is nearer `towards`."""
        box, side = label.shrunk(PADDING * self.em), self.room.enlarged
        return Box(box.centre[0] - side / 2, box.y if towards < box.centre[1] else box.bottom - side, side, side)

    def _words(self, board: int, label: Label) -> Iterator[Item]:
        """Draw a label's lines, and any enlarged copy of its board."""
        box, copy = label.box.shrunk(PADDING * self.em), self._copy(label.box, self.boards[board].box.centre[1])
        align, y = CENTRE if self.copy_depth else label.align, box.y + self.copy_depth * (copy.y == box.y)
        if copy.width:
            _, swatch = self.board_set.with_swatch(board, self.look.theme)
            drawn = self.look.painter(copy.width).board(self.boards[board].data["cells"], swatch)
            yield Group(tuple(drawn), copy.x, copy.y)
        for style, text in label.lines:
            baseline = y + (ASCENT + (LEADING - 1) / 2) * style.size
            yield style.line(text, box.x + align * box.width, baseline, align, "landmark")
            y += LEADING * style.size


def with_landmarks(picture: Picture, board_set: BoardSet, look: Look, area: Box) -> Picture:
    """Return the picture with its landmarks drawn: outlines and labels for notable boards, all within `area`.

    A built-in label that finds no space is left out. If one of the user's finds none, its board is listed in the
    picture's `unplaced`, so that the words can go in the notes.
    """
    landmarks, placer = landmarks_of(board_set, look.words), Placer(picture, board_set, look, area)
    drawn = {each.board: Group((placer.ring(each.board),)) for each in landmarks if each.in_notes}
    if len(drawn) < len(landmarks):
        placer.survey(landmarks)
    attempts = [(each, placer.in_clearing) for each in landmarks] + [(each, placer.nearest) for each in landmarks]
    for each, place in sorted(attempts, key=lambda attempt: not attempt[0].is_own):
        if each.board not in drawn and (each.is_own or len(drawn) < placer.most) and (label := place(each)):
            drawn[each.board] = placer.draw(each.board, label, each.is_own)
    unplaced = frozenset(each.board for each in landmarks if each.is_own and each.board not in drawn)
    return replace(picture, landmarks=list(drawn.values()), unplaced=unplaced)
