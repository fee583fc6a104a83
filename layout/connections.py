"""The connections: a band of boards for each level, and a curve for each link."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, pairwise

from poster.components import highlights
from poster.components.cell import LEADING
from poster.components.divider import divider, tally
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.settings import Design
from poster.game.catalogue import Entry
from poster.layout import frame
from poster.layout.graph import drawing, orders
from poster.layout.graph.bands import LANE, Band, share_out
from poster.layout.graph.drawing import SmallBoards, for_small_boards, name_depth, notes
from poster.layout.picture import GraphClaims, GraphParts, LandmarkRoom, Picture, Rulers
from poster.typeset.colour import mix
from poster.typeset.geometry import Box, Path, Point, circle, enclose, line, merged, rounded, s_curve, scaling
from poster.typeset.page import Group, Ink, Item, Shape, Transformed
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
NARROW_LEVEL = 0.7
"""As a share of the picture's width."""
DETAIL = 14, 12
"""The size of the part that is worth a close look."""

FEWEST_ACROSS = 6
"""No board is so large that fewer would fill the width."""
STEM_TINT = 0.75
"""Of its board's ink."""


def divide(design: Design, board_set: BoardSet, look: Look, measure: frame.Measure) -> frame.Frame:
    def type_size(look: Look, divided: frame.Frame) -> float:
        graph = Connections(board_set, look, divided)
        return graph.names(graph.tiles.side).size if board_set.labels else graph.size

    remark = look.words("connections.stems")
    fullest = notes("connections", board_set, for_small_boards(look), named=board_set.labels, remark=remark)
    return frame.divide(design, board_set, look, measure(fullest), type_size)


class Connections:
    def __init__(self, board_set: BoardSet, look: Look, divided: frame.Frame) -> None:
        self.board_set, self.look, self.levels = board_set, look, board_set.catalogue.levels
        self.box = box = divided.picture
        self.layers = orders.ordered(board_set.catalogue, rings=False)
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
        self.bands = share_out(field, sizes, drawing.counts(board_set), largest, self._name_depth)
        self.places = {
            board: (band, index)
            for band, layer in zip(self.bands, self.layers, strict=True)
            for index, board in enumerate(layer)
        }
        self.tiles = SmallBoards(board_set, look, min(band.side for band in self.bands))
        self.unit = min(self.tiles.side, LARGEST_UNIT * divided.em)
        """What the widths of lines go by."""

    def names(self, side: float) -> Style:
        """Printable, if that fits between the stems."""
        look = self.look
        size = max(min(NAME_SIZE * look.type_scale * side, LARGEST_NAME * self.em), look.smallest_type)
        style = Style(look.fonts.label, min(size, TALLEST_NAME * side), look.theme.quiet)
        if style.width(self.longest) > WIDEST_NAME * side:
            style = style._replace(font=look.fonts.narrow_label)
        usual, tight = (style.within(share * side, self.longest) for share in (WIDEST_NAME, TIGHTEST_NAME))
        return usual if usual.size >= look.smallest_type else tight._replace(size=min(tight.size, look.smallest_type))

    def _name_depth(self, side: float) -> float:
        return name_depth(self.names(side)) if self.board_set.labels else 0

    def curve(self, parent: int, child: int) -> Path:
        (upper, start), (lower, end) = self.places[parent], self.places[child]
        return s_curve((upper.port(start), upper.bottom), (lower.port(end), lower.top))

    def claims(self) -> GraphClaims:
        crossings = orders.crossings(self.layers, self.levels, rings=False)
        weaken = partial(drawing.weakened, self.board_set, self.look)
        return GraphClaims(self.look, weaken, crossings, self.board_set.labels)

    def _stems(self, board: int) -> dict[drawing.Link, Path]:
        """From the corners of a board in a stack to where its curves meet the band."""
        (band, index), entry = self.places[board], self.board_set.catalogue.entries[board]
        tile, port, stems = band.tile(index), band.port(index), {}
        if band.rows > 1 and entry.parents:
            stems[drawing.ANY, board] = _stem((tile.right, tile.y), band.top + band.fan, (port, band.top))
        if band.rows > 1 and entry.children:
            stems[board, drawing.ANY] = _stem((tile.x, tile.bottom), band.bottom - band.fan, (port, band.bottom))
        return stems

    def stems(self) -> drawing.Batches:
        look, theme = self.look, self.look.theme
        batches: defaultdict[Ink, dict[drawing.Link, Path]] = defaultdict(dict)
        for board in self.places:
            batches[theme.swatches[self.board_set.classes[board]].ink] |= self._stems(board)
        drawn = {}
        for ink, stems in batches.items():
            if path := merged(stems.values()):
                drawn[look.rule(path, STEM_WIDTH * self.unit, mix(theme.background, ink, STEM_TINT))] = list(stems)
        return drawn

    def boards(self) -> list[Item]:
        return [*chain.from_iterable(map(self._boards, self.bands, self.levels))]

    def _boards(self, band: Band, level: list[Entry]) -> Iterator[Item]:
        tiles, side, swatches = self.tiles, self.tiles.side, self.look.theme.swatches
        names, scale, knob = self.names(side), band.side / side, KNOB_RADIUS * side
        box = Box(0, 0, band.side, band.side + band.name_depth).shrunk(-LANE * side / 2)

        @cache
        def knobs(ink: Ink) -> list[Item]:
            """Where a stem arrives, and where one leaves."""
            return [Shape(circle(x, y, knob), fill=ink) for x, y in ((side, -knob / 4), (0, side + knob / 4))]

        for entry in level:
            drawn, labelled = tiles.board(entry.id), tiles.labelled[entry.id]
            if band.rows > 1:
                drawn += knobs(swatches[labelled.kind].ink)[: 2 if entry.children else 1]
            if self.board_set.labels:
                name = tiles.name(entry.id, names._replace(size=names.size / scale))
                # There is a lane's more room on its right than on its left, where its own stem leaves.
                drawn.append(name._replace(x=max(name.x, (1 + LANE - TIGHTEST_NAME) / 2 * side)))
            if scale != 1:
                drawn = [Transformed(tuple(drawn), scaling(scale))]
            hotspot = labelled.hotspot((band.side / 2, band.side / 2), box)
            yield Group(tuple(drawn), *band.tile(self.places[entry.id][1])[:2], hotspot)

    def dividers(self) -> list[Item]:
        """A numeral beside each band, as large as the tightest pair of bands allows."""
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

    def game(self) -> list[Item]:
        board_set, look, unit = self.board_set, self.look, self.unit
        if not (played := board_set.played):
            return []
        items = drawing.route(board_set, look, self.curve, unit)
        radius, weight = drawing.badge_radius(unit), drawing.OUTLINE_WIDTH * unit
        for number, entry in enumerate(played):
            band, index = self.places[entry.id]
            taken = (
                [(drawing.ANY, entry.id)] if entry is played[-1] else [(drawing.ANY, entry.id), (entry.id, drawing.ANY)]
            )
            stems = merged([path for link, path in self._stems(entry.id).items() if link in taken])
            tile = band.tile(index)
            outline = rounded(tile.shrunk(-weight / 2), self.tiles.painter.corner * tile.width + weight / 2)
            items.append(look.rule(outline + stems, weight, look.theme.text))
            if number and board_set.shows("text"):
                items.append(highlights.badge(look, number, band.port(index), band.top - radius, radius))
        return items


def _stem(corner: Point, bend: float, port: Point) -> Path:
    """Straight as far as the height `bend`."""
    return line(corner, (corner[0], bend)) + s_curve((corner[0], bend), port)[1:]


def _room_for_landmarks(boards: Sequence[Item], graph: Connections) -> LandmarkRoom:
    """Keep words off the links between narrow levels, where they would hide much and there is room at the sides."""
    spans = (enclose(boards[entry.id].bounds for entry in upper + lower) for upper, lower in pairwise(graph.levels))
    return LandmarkRoom(obstacles=[span for span in spans if span.width < NARROW_LEVEL * graph.box.width])


def draw(board_set: BoardSet, look: Look, divided: frame.Frame) -> Picture:
    look = for_small_boards(look)
    graph = Connections(board_set, look, divided)
    curves, stems = drawing.draw(board_set, look, graph.curve, graph.unit), graph.stems()
    drawn = GraphParts(list(curves), graph.boards(), graph.game(), list(stems))
    items = [*drawn.links, *drawn.stems, *drawn.boards, *graph.dividers(), *drawn.game]
    width, height = (each * graph.tiles.side for each in DETAIL)
    detail = Box(graph.box.centre[0] - width / 2, graph.bands[len(graph.bands) // 2].top - height / 3, width, height)
    middles = [band.top + band.height / 2 for band in graph.bands]
    rulers = Rulers(down=list(zip(middles, (str(level[0].level) for level in graph.levels), strict=True)))
    remark = look.words("connections.stems") if stems else ""
    told = notes("connections", board_set, look, named=board_set.labels, remark=remark)
    return Picture(
        items,
        detail,
        told,
        rulers,
        links=curves | stems,
        graph=(drawn, graph.claims()),
        landmark_room=_room_for_landmarks(drawn.boards, graph),
    )
