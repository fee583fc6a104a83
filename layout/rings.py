"""The rings: the first board at the centre, a ring of boards for each level, and a curve for each link."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from math import dist, pi, tau

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import landmarks_of
from poster.design.settings import Design
from poster.game.catalogue import Entry
from poster.layout import frame
from poster.layout.frame import Frame, Measure
from poster.layout.graph import orders
from poster.layout.graph.disc import Ring, plan_rings, polar, spiral
from poster.layout.graph.drawing import WIDEST, Graph, for_small_boards, inks, name_depth, notes
from poster.layout.picture import LandmarkRoom, Picture
from poster.typeset.geometry import Box, Path, Point, circle, line, rectangle, turning
from poster.typeset.page import Group, Hotspot, Item, Transformed
from poster.typeset.text import CENTRE, Style

SPARE_FOR_WORDS = 0.8
"""The share of the room left over by the circle that the notes get. They at most double in size."""
WHOLE_POINTS_FROM = 750
"""On a circle of this radius, curves that are rounded to whole points are as good to the eye."""
ROUNDING = 1.01
"""A board's transform is rounded to two decimals, so type is drawn this much larger to stay printable."""
# In radii of the whole.
LARGEST_NAME = 1 / 36
LARGEST_NUMERAL = 1 / 14
LANDMARK_SIZE = 1 / 56

LANDMARK_PLACES, SWAP_ROUNDS = 16, 6
LEAST_OFFSET = 4.5
"""A label that is moved to keep it on the picture must keep its centre so many ems from the disc."""
LABEL, COPY_SIDE = (17.5, 9.6), 4
"""The width and height of a landmark's label, and the side of its enlarged board, in ems."""
LABEL_OFFSET = 0.68
"""The distance from the disc to the centre of a label, as a share of the label's depth in that direction."""

# What the widths of lines go by, as they would by the side of a small board.
UNIT = 1 / 34
LARGEST_UNIT = 1 / 14

# In sides of a board.
NAME_SIZE = 0.28
TALLEST_NAME = 0.42
NUMERAL_SIZE = 1.7
TALLEST_NUMERAL = 1.25
HOTSPOT_RADIUS = 0.71
LINK_END = 0.46
SPARSE_UNIT = 0.7

NUMERAL_WIDTHS = 0.52, 0.95
"""Shares of the room between two boards: the usual, and the most that a numeral takes to stay printable."""


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    """Divide the paper between the full notes and the picture, which is concentric rings of boards."""

    def type_size(look: Look, divided: Frame) -> float:
        return names.size if (names := Rings(board_set, look, divided.picture).names) else 0

    footer = measure(notes("rings", board_set, for_small_boards(look), named=board_set.labels))
    return frame.divide(design, board_set, look, footer, type_size, _widen_notes)


def _widen_notes(usual: Frame) -> Frame:
    """Return the division of the paper with the notes given most of the space that a round picture cannot use."""
    picture, panel = usual.picture.shrunk(-usual.ruler / 2), usual.panel
    spare = SPARE_FOR_WORDS * abs(picture.height - picture.width)
    if panel.y > picture.bottom and picture.height > picture.width:
        gained = min(spare, panel.height)
        picture = picture._replace(height=picture.height - gained)
        panel = panel._replace(y=panel.y - gained, height=panel.height + gained)
    elif panel.right < picture.x and picture.width > picture.height:
        gained = min(spare, panel.width)
        picture, panel = picture.cut_left(gained)[1], panel._replace(width=panel.width + gained)
    return usual._replace(picture=picture, panel=panel)


class Rings(Graph):
    """The rings fitted to a box. Angles are shares of a turn, clockwise from the top."""

    centre: Point

    def __init__(self, board_set: BoardSet, look: Look, box: Box) -> None:
        super().__init__(board_set, look, box.centre)
        self.angles = orders.places(self.layers, rings=True)
        radius = min(box.width, box.height) / 2
        self.grain = 1 if radius > WHOLE_POINTS_FROM else 0.1
        self.rings, self.names = self._fitted(radius)
        self.ring_of = {board: ring for ring, layer in zip(self.rings, self.layers, strict=True) for board in layer}
        self.side = min(ring.side for ring in self.rings) / ROUNDING
        self.unit = min(max(UNIT * radius, SPARSE_UNIT * self.side), LARGEST_UNIT * radius)

    def _fitted(self, radius: float) -> tuple[list[Ring], Style | None]:
        """Return the rings that fit a radius, and the style of the boards' names, or None if names are not printed."""
        look, sizes = self.look, [len(level) for level in self.levels]
        sweeps = [
            sum([abs(self.sweep(entry.id, child)) for entry in level for child in entry.children])
            for level in self.levels[:-1]
        ]
        bare = plan_rings(radius, sizes, sweeps, 0)
        side, smallest = min(ring.side for ring in bare), ROUNDING * look.smallest_type
        size = max(min(NAME_SIZE * side, LARGEST_NAME * radius) * look.type_scale, smallest)
        style = Style(look.fonts.label, min(size, TALLEST_NAME * side), look.theme.quiet)
        style = style.within(side, max(self.board_set.names, key=look.fonts.label.width))
        if not self.board_set.labels or style.size < smallest:
            return bare, None
        return plan_rings(radius, sizes, sweeps, name_depth(style)), style

    def sweep(self, parent: int, child: int) -> float:
        """Return the angle round the centre from a board to its child, the short way, as a signed fraction of a circle.

        It is 0 from the central board.
        """
        sweep = self.angles[child] - self.angles[parent or child]
        return sweep - round(sweep)

    def curve(self, parent: int, child: int) -> Path:
        start = self.angles[parent or child]  # the first board's links leave its hub straight
        inner, outer = self.ring_of[parent].outer, self.ring_of[child].inner
        (_, *begin), *curve = spiral(self.centre, inner, outer, start, self.sweep(parent, child), self.grain)
        leaving = line(self._edge(parent, 1), (begin[0], begin[1])) if parent else (("M", *begin),)
        return (*leaving, *curve, *([] if self.names else [("L", *self._edge(child, -1))]))

    def _edge(self, board: int, outward: int) -> Point:
        """Return a point just within the middle of a board's outer edge (1) or inner edge (-1)."""
        x, y = polar(
            self.centre, self.ring_of[board].middle + outward * LINK_END * self.ring_of[board].side, self.angles[board]
        )
        return round(x / self.grain) * self.grain, round(y / self.grain) * self.grain

    def _is_inverted(self, board: int) -> bool:
        """Return whether a board is in the lower half, where its top faces the centre so that it reads upright."""
        return bool(board) and 0.25 < self.angles[board] < 0.75

    def _placed(self, board: int, items: Sequence[Item], hotspot: Hotspot | None = None) -> Group:
        """Rotate, scale and move items that were drawn for a board at the origin to that board's place on its ring.

        `hotspot` is the clickable area to attach to them.
        """
        angle, side = self.angles[board] if board else 0, self.side
        turn = turning(tau * angle + (pi if self._is_inverted(board) else 0))
        a, b = (round(each * self.ring_of[board].side / side, 2) for each in turn[:2])
        turned = Transformed((Group(tuple(items), -side / 2, -side / 2),), (a, b, -b, a, 0, 0))
        return Group((turned,), *polar(self.centre, self.ring_of[board].middle, angle), hotspot)

    def board(self, entry: Entry) -> Item:
        side, drawn = self.ring_of[entry.id].side, self.tile(entry.id)
        if self.names:
            style = self.names._replace(size=self.names.size * self.side / side)
            drawn.append(self.name(entry.id, style, above=self._is_inverted(entry.id)))
        hotspot = self.labelled[entry.id].hotspot((0, 0), Box(0, 0, 0, 0).shrunk(-HOTSPOT_RADIUS * side))
        return self._placed(entry.id, drawn, hotspot._replace(round=True))

    def outline(self, board: int, weight: float) -> Item:
        weight *= self.side / self.ring_of[board].side
        path = rectangle(Box(0, 0, self.side, self.side).shrunk(-weight / 2))
        return self._placed(board, [self.look.rule(path, weight, self.look.theme.text)])

    def badge_centre(self, board: int, radius: float) -> Point:
        return polar(self.centre, self.ring_of[board].inner - radius, self.angles[board])

    def numerals(self) -> list[Item]:
        """Set each ring's number in the gap at its top, as large as the narrowest gap allows."""
        if not self.board_set.shows("numerals"):
            return []
        look, (x, y), rings = self.look, self.centre, list(zip(self.rings, self.levels, strict=True))[1:]
        size = min(NUMERAL_SIZE * self.side, LARGEST_NUMERAL * self.rings[-1].outer) * look.type_scale
        style = Style(
            look.fonts.display,
            min(max(size, look.smallest_type), TALLEST_NUMERAL * self.rings[-1].side),
            look.theme.text,
        )
        for ring, level in rings:
            free = tau * ring.inner * (orders.SEAM + (1 - orders.SEAM) / len(level)) - ring.side
            roomy, tight = (style.within(share * free, str(level[0].level)) for share in NUMERAL_WIDTHS)
            style = style._replace(size=max(roomy.size, min(tight.size, look.smallest_type)))
        return [
            style.line(str(level[0].level), x, y - (ring.inner + ring.outer - style.cap_height) / 2, CENTRE, "numeral")
            for ring, level in rings
        ]

    def landmark_room(self, area: Box) -> LandmarkRoom:
        """Return where the labels of notable boards may go: spaces in `area`, spread round the outside of the rings.

        Each label is assigned a space near its board.
        """
        radius, look = self.rings[-1].outer, self.look
        em = max(LANDMARK_SIZE * radius * min(1, look.type_scale), look.smallest_type)
        width, height, places, area = LABEL[0] * em, LABEL[1] * em, list[Box](), area.shrunk(em)
        angles = [step / LANDMARK_PLACES for step in range(LANDMARK_PLACES)]
        for angle in sorted(angles, key=lambda angle: abs(4 * angle % 1 - 0.5)):  # the corners have most room
            across, down = polar((0, 0), 1, angle)
            x, y = polar(self.centre, radius + LABEL_OFFSET * (abs(across) * width + abs(down) * height), angle)
            x, y = x - width / 2, y - height / 2
            place = Box(
                max(area.x, min(x, area.right - width)), max(area.y, min(y, area.bottom - height)), width, height
            )
            if dist(self.centre, place.centre) > radius + LEAST_OFFSET * em and not any(
                map(place.shrunk(em).meets, places)
            ):
                places.append(place)
        boards = [each.board for each in landmarks_of(self.board_set, look.words)][: len(places)]
        centres = [polar(self.centre, self.ring_of[board].middle, self.angles[board]) for board in boards]
        lengths = [{place: dist(centre, place.centre) for place in places} for centre in centres]
        lengths += [dict.fromkeys(places, 0.0)] * (len(places) - len(boards))
        for one, other in [*combinations(range(len(places)), 2)] * SWAP_ROUNDS:  # swap two if their leaders shorten
            first, second = places[one], places[other]
            if lengths[one][second] + lengths[other][first] < lengths[one][first] + lengths[other][second]:
                places[one], places[other] = second, first
        style, disc = Style(look.fonts.body, em, look.theme.text), Box(*self.centre, 0, 0).shrunk(-self.rings[-1].inner)
        clearings = dict(zip(boards, places, strict=False))
        return LandmarkRoom(discs=[disc], clearings=clearings, sentence=style, reach=0.1, enlarged=COPY_SIDE * em)


def draw(board_set: BoardSet, look: Look, divided: Frame) -> Picture:
    """Draw the game as concentric rings of boards, and reserve spaces round them for the labels of notable boards."""
    rings = Rings(board_set, look := for_small_boards(look), divided.picture)
    hub = look.rule(circle(*rings.centre, rings.rings[0].outer), WIDEST * rings.unit, inks(board_set, look)[0])
    focus = polar(rings.centre, rings.rings[len(rings.rings) // 2].middle, 0)
    picture = rings.picture([hub, *rings.numerals()], {}, focus, named=rings.names is not None)
    return replace(picture, landmark_room=rings.landmark_room(divided.picture))
