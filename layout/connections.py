"""The connections: a band of boards for each level, and a curve for each link."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

from poster.components.cell import LEADING
from poster.components.divider import divider, tally
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.settings import Design
from poster.game.catalogue import Entry
from poster.layout import frame
from poster.layout.graph import drawing
from poster.layout.graph.bands import LANE, plan_bands
from poster.layout.graph.drawing import Graph, for_small_boards, name_depth, notes
from poster.layout.picture import LandmarkRoom, Picture, Rulers
from poster.typeset.colour import mix
from poster.typeset.geometry import Box, Path, Point, circle, enclose, line, merged, rounded, s_curve, scaling
from poster.typeset.page import Group, Ink, Item, Shape, Transformed, hotspots
from poster.typeset.text import Style

# In ems of the footer's type.
COUNTS_SIZE = 0.85
LARGEST_BOARD = 6
LARGEST_NAME = 1.1
LARGEST_UNIT = 2.6
# In ems of the counts beside a band.
GUTTER = 5.6
GUTTER_GAP = 0.6
LARGEST_NUMERAL = 3.6
SMALLEST_NUMERAL = 2.2
UNDER_COUNTS = 0.8
WIDEST_GUTTER = 9
LEAST_LEVEL_HEIGHT = 11
LEAST_WIDTH = 40
HEAD = 0.5
FOOT = 2
# In sides of the smallest board.
NAME_SIZE = 0.24
TALLEST_NAME = 0.5
WIDEST_NAME = 0.84
STEM_WIDTH = 0.03
KNOB_RADIUS = 0.048
TIGHTEST_NAME = 0.98

FEWEST_ACROSS = 6
"""No board is so large that fewer would fill the width."""
STEM_TINT = 0.75
"""The strength of a stem, as a tint of its board's ink."""


def divide(design: Design, board_set: BoardSet, look: Look, measure: frame.Measure) -> frame.Frame:
    """Divide the paper between the full notes and the picture, in which curves join horizontal bands of boards."""

    def type_size(look: Look, divided: frame.Frame) -> float:
        graph = Connections(board_set, look, divided)
        return graph.names.size if board_set.labels else graph.size

    fullest = notes("connections", board_set, for_small_boards(look), named=board_set.labels, has_stems=True)
    return frame.divide(design, board_set, look, measure(fullest), type_size)


class Connections(Graph):
    """The bands of boards fitted to a frame. Straight stems join the boards of a stack to their curves."""

    def __init__(self, board_set: BoardSet, look: Look, divided: frame.Frame) -> None:
        super().__init__(board_set, look, None)
        self.box = box = divided.picture
        largest_type = min(box.height / (LEAST_LEVEL_HEIGHT * len(self.levels)), box.width / LEAST_WIDTH)
        self.size = min(look.printable(COUNTS_SIZE * divided.em), largest_type)
        self.tallies = [tally(level, look.words) for level in self.levels]
        longest = max(map(look.fonts.narrow_label.width, chain.from_iterable(self.tallies)))
        self.gutter = min(max(GUTTER, longest), WIDEST_GUTTER) * self.size
        gutter = self.gutter + GUTTER_GAP * self.size if board_set.shows("numerals") else 0
        head, foot = HEAD * self.size, FOOT * self.size
        field = Box(box.x + gutter, box.y + head, box.width - 2 * gutter, box.height - head - foot)  # centred
        self.em, self.longest = divided.em, max(board_set.names, key=look.fonts.label.width)
        largest = min(field.width / FEWEST_ACROSS, LARGEST_BOARD * divided.em / look.type_scale)
        sizes = [len(level) for level in self.levels]
        self.bands = plan_bands(field, sizes, drawing.counts(board_set), largest, self._name_depth)
        self.places = {
            board: (band, index)
            for band, layer in zip(self.bands, self.layers, strict=True)
            for index, board in enumerate(layer)
        }
        self.side = min(band.side for band in self.bands)
        self.unit, self.names = min(self.side, LARGEST_UNIT * divided.em), self._name_style(self.side)

    def _name_style(self, side: float) -> Style:
        """Return the text style for the coordinates under boards that are `side` wide.

        The text is large enough to print, if that fits between the vertical lines that run past the boards.
        """
        look = self.look
        size = max(min(NAME_SIZE * look.type_scale * side, LARGEST_NAME * self.em), look.smallest_type)
        style = Style(look.fonts.label, min(size, TALLEST_NAME * side), look.theme.quiet)
        if style.width(self.longest) > WIDEST_NAME * side:
            style = style._replace(font=look.fonts.narrow_label)
        usual, tight = (style.within(share * side, self.longest) for share in (WIDEST_NAME, TIGHTEST_NAME))
        return usual if usual.size >= look.smallest_type else tight._replace(size=min(tight.size, look.smallest_type))

    def _name_depth(self, side: float) -> float:
        return name_depth(self._name_style(side)) if self.board_set.labels else 0

    def curve(self, parent: int, child: int) -> Path:
        (upper, start), (lower, end) = self.places[parent], self.places[child]
        return s_curve((upper.port(start), upper.bottom), (lower.port(end), lower.top))

    def _stems(self, board: int) -> dict[drawing.Link, Path]:
        """Return the lines that join a board's corners to its curves, at the top and bottom of its band of boards.

        Only a band with several rows needs them, so the result is empty for a band with one.
        """
        (band, index), entry = self.places[board], self.board_set.catalogue.entries[board]
        tile, port, stems = band.tile(index), band.port(index), {}
        if band.rows > 1 and entry.parents:
            stems[drawing.ANY, board] = _stem((tile.right, tile.y), band.top + band.fan, (port, band.top))
        if band.rows > 1 and entry.children:
            stems[board, drawing.ANY] = _stem((tile.x, tile.bottom), band.bottom - band.fan, (port, band.bottom))
        return stems

    def stems(self) -> drawing.Batches:
        """Draw the lines that join boards in bands of several rows to their curves, as one shape for each colour."""
        look, theme = self.look, self.look.theme
        batches: defaultdict[Ink, dict[drawing.Link, Path]] = defaultdict(dict)
        for board in self.places:
            batches[theme.swatches[self.board_set.classes[board]].ink] |= self._stems(board)
        return {
            look.rule(merged(stems.values()), STEM_WIDTH * self.unit, mix(theme.background, ink, STEM_TINT)): [*stems]
            for ink, stems in batches.items()
            if stems
        }

    def board(self, entry: Entry) -> Item:
        (band, index), side, labelled = self.places[entry.id], self.side, self.labelled[entry.id]
        drawn, scale = self.tile(entry.id), band.side / side
        if band.rows > 1:
            drawn += _knobs(side, self.look.theme.swatches[labelled.kind].ink)[: 2 if entry.children else 1]
        if self.board_set.labels:
            name = self.name(entry.id, self.names._replace(size=self.names.size / scale))
            # There is a lane's more room on its right than on its left, where its own stem leaves.
            drawn.append(name._replace(x=max(name.x, (1 + LANE - TIGHTEST_NAME) / 2 * side)))
        box = Box(0, 0, band.side, band.side + band.name_depth).shrunk(-LANE * side / 2)
        items = tuple(drawn) if scale == 1 else (Transformed(tuple(drawn), scaling(scale)),)
        return Group(items, *band.tile(index)[:2], labelled.hotspot((band.side / 2, band.side / 2), box))

    def dividers(self) -> list[Item]:
        """Draw, beside each band of boards, its number of moves played and its counts of boards, wins and draws.

        All have one size, the largest that fits between the two closest bands.
        """
        if not self.board_set.shows("numerals"):
            return []
        depths = [len(each) * LEADING + UNDER_COUNTS for each in self.tallies]
        tops = [band.top + band.fan for band in self.bands]
        tops[-1] = min(tops[-1], self.box.bottom - (LARGEST_NUMERAL + depths[-1]) * self.size)
        rooms = [below - top for top, below in pairwise([*tops, self.box.bottom])]
        size = min(self.size, *(room / (depth + SMALLEST_NUMERAL) for room, depth in zip(rooms, depths, strict=True)))
        side = min(LARGEST_NUMERAL * size, *(room - depth * size for room, depth in zip(rooms, depths, strict=True)))
        return [
            Group(tuple(divider(self.look, level[0].level, told, side, size, self.gutter)), self.box.x, top)
            for level, told, top in zip(self.levels, self.tallies, tops, strict=True)
        ]

    def outline(self, board: int, weight: float) -> Item:
        (band, index), is_last = self.places[board], board == self.board_set.played[-1].id
        stems = [path for (parent, _), path in self._stems(board).items() if not (is_last and parent == board)]
        path = rounded(band.tile(index).shrunk(-weight / 2), self.painter.corner * band.side + weight / 2)
        return self.look.rule(merged([path, *stems]), weight, self.look.theme.text)

    def badge_centre(self, board: int, radius: float) -> Point:
        band, index = self.places[board]
        return band.port(index), band.top - radius


@lru_cache(16)  # so that boards of one ink share them
def _knobs(side: float, ink: Ink) -> list[Item]:
    """Draw two dots on the corners of a board that is `side` wide, where the lines to its parents and children attach.

    The top right one, for the parents, comes first, and then the bottom left one.
    """
    radius = KNOB_RADIUS * side
    return [Shape(circle(x, y, radius), fill=ink) for x, y in ((side, -radius / 4), (0, side + radius / 4))]


def _stem(corner: Point, bend: float, port: Point) -> Path:
    """Return a path that runs straight from a board's corner to the height `bend`, and then curves to `port`."""
    return line(corner, (corner[0], bend)) + s_curve((corner[0], bend), port)[1:]


def draw(board_set: BoardSet, look: Look, divided: frame.Frame) -> Picture:
    """Draw the game as horizontal bands of boards, one for each number of moves played, with curves for the moves.

    The picture also records each band's height and number, which the web page keeps in view as it scrolls.
    """
    graph = Connections(board_set, for_small_boards(look), divided)
    focus = graph.box.centre[0], graph.bands[len(graph.bands) // 2].top + graph.side
    picture = graph.picture(graph.dividers(), graph.stems(), focus, named=board_set.labels)
    levels = zip(graph.bands, graph.levels, strict=True)
    rulers = Rulers(down=[(band.top + band.height / 2, str(level[0].level)) for band, level in levels])
    boxes = [spot.box.moved(x, y) for _, spot, x, y in hotspots(picture.items)]
    links = [enclose(boxes[entry.id] for entry in upper + lower) for upper, lower in pairwise(graph.levels)]
    return replace(picture, rulers=rulers, landmark_room=LandmarkRoom(obstacles=links))
