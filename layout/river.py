"""The river: a band of boards for each level, with the draws winding down between X's wins and O's.

Positions are worked out in cells, for a river that runs down the page. On wide paper x and y are then exchanged.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import cos, pi
from statistics import mode
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import landmarks_of
from poster.design.settings import Design
from poster.game.catalogue import Entry
from poster.layout import placing
from poster.layout.frame import Frame, Measure
from poster.layout.picture import Picture
from poster.notes.sections import Notes, Section
from poster.typeset.geometry import Box, enclose, line, rounded
from poster.typeset.page import ASCENT, Item, Shape, Text
from poster.typeset.preflight import SMALLEST_FRAGILE_TYPE
from poster.typeset.text import CENTRE, LEFT, Style
from poster.typeset.units import SLACK

SIDES = "X", None, "O"
"""Who can force a win, from the left bank to the right."""

# In cells.
GAP = 0.3
NUMERALS = 1.15
HEAD, SIDEWAYS_HEAD = 2.3, 4
"""The room for the headings: above the first board, or to its left on wide paper."""
TRACED_SIDE = 2
"""The side of a board of the traced game."""
CHANNEL = 0.36
"""The width of the channel in which that game's line runs."""
LINE_WIDTH = 0.26
TRACED_INSET = 0.1
FRAME_INSET = 0.05
FRAME_CORNER = 0.22
NUMERAL_SIZE = 0.62
CAPTION_SIZE = 0.46
HEADING_SIZE = 0.85
HEADING_GAPS = (*range(4, 14), 3, 2)
CLEARANCE = 0.25

DEPTH_POWER = 0.62
"""A band's number of rows goes by this power of its number of boards."""
MOST_ROWS = 25
POINTS_PER_CELL = 8
ROUNDNESS = 0.6
"""How far a band's first and last rows are drawn towards the width of the next band."""
MEANDER = 0.27
"""The share of the difference between the two banks by which the river moves towards the narrower one."""
COUNT_LEADING = 1.5
"""The distance between the baselines of a heading and its count, in ems of the count."""
LARGEST_UNIT = 1 / 22
"""Type is sized by the cell, up to this share of the picture's short side."""


class Row(NamedTuple):
    """One row of boards: X's wins, the draws on both sides of a gap, and O's wins."""

    gap: Box
    counts: tuple[int, ...]

    @property
    def before_gap(self) -> int:
        """The number of this row's boards that lie to the left of the gap in the middle of its draws."""
        return self.counts[0] + self.counts[1] // 2

    @property
    def bounds(self) -> Box:
        return Box(self.gap.x - self.before_gap, self.gap.y, self.gap.width + sum(self.counts), 1)

    def places(self, side: int) -> Iterator[tuple[float, Box]]:
        """Yield (position, box) for each of this row's boards that X can win (`side` 0), draws (1), or O can win (2).

        The position says how far across that group the board is, from 0 to 1.
        """
        for at in range(self.counts[side]):
            column = sum(self.counts[:side]) + at - self.before_gap
            x = column + (self.gap.x if column < 0 else self.gap.right)
            yield (at + 0.5) / self.counts[side], Box(x, self.gap.y, 1, 1)


def share(count: int, weights: Sequence[float]) -> list[int]:
    """Split a count into whole numbers, in proportion to the weights."""
    exact = [count * weight / (sum(weights) or 1) for weight in weights]
    rounded_up = sorted(range(len(exact)), key=lambda at: -(exact[at] % 1))[: count - sum(map(int, exact))]
    return [int(part) + (at in rounded_up) for at, part in enumerate(exact)]


def swelling(before: float, own: float, after: float, rows: int) -> list[float]:
    """Return a width for each of the `rows` rows in a band of boards, so that the band blends into its neighbours.

    The width is `own` in the middle, and curves towards `before` at the top and `after` at the bottom.
    """
    places = [(row + 0.5) / rows for row in range(rows)]
    nearest = [min(before if place < 0.5 else after, 2 * own) for place in places]
    return [own + ROUNDNESS * (1 - 2 * place) ** 2 * (near - own) for place, near in zip(places, nearest, strict=True)]


def _rows(counts: Sequence[int], gaps: list[Box], *widths: list[float]) -> list[Row]:
    """Share a band's boards among its rows. `counts` has its numbers of wins for X, of draws and of wins for O.

    `gaps` has the space to keep free in each row. `widths` has, for each of the three groups, the width to aim for in
    each row.
    """
    usual = sum(gap.width for gap in gaps) / len(gaps)
    middles = [width + usual for width in widths[1]]
    draws = share(counts[1], [max(middle - gap.width, middle / 9) for middle, gap in zip(middles, gaps, strict=True)])
    banks = []
    for side in 0, 2:  # each makes up for the rounding of the draws, so that its outer edge stays smooth
        taken = [gap.width / 2 + (count + side // 2) // 2 for gap, count in zip(gaps, draws, strict=True)]
        rows = zip(widths[side], middles, taken, strict=True)
        banks.append(share(counts[side], [max(width + middle / 2 - used, width / 4) for width, middle, used in rows]))
    return list(map(Row, gaps, zip(banks[0], draws, banks[1], strict=True)))


class Plan:
    """The rows of the river, in cells. `counts` gives each band's boards by side, without the traced game's."""

    def __init__(self, counts: Sequence[Sequence[int]], depths: Sequence[int], *, traced: bool) -> None:
        side = TRACED_SIDE if traced else 0
        heights = [max(depth, side) for depth in depths]
        self.tops = list(accumulate((height + GAP for height in heights[:-1]), initial=0.0))
        widths = [[count / depth for count in band] for band, depth in zip(counts, depths, strict=True)]
        self.bends = [
            Box(MEANDER * (x_wins - o_wins) / max(depths) - side / 2, top + (height - side) // 2, side, side)
            for (x_wins, _, o_wins), top, height in zip(counts, self.tops, heights, strict=True)
        ]
        """Where the river turns in each band, which is also where the traced game's board goes."""
        self.rows: list[list[Row]] = []
        for at, (band, depth, bend) in enumerate(zip(counts, depths, self.bends, strict=True)):
            tops = [self.tops[at] + (heights[at] - depth) / 2 + row for row in range(depth)]
            gaps = [self._channel(top, bend) if traced else Box(self.course(top + 0.5), top, 0, 1) for top in tops]
            near = zip(widths[max(0, at - 1)], widths[at], widths[min(at + 1, len(depths) - 1)], strict=True)
            self.rows.append(_rows(band, gaps, *(swelling(*each, depth) for each in near)))
        self.bounds = enclose([*self.bends, *(row.bounds for band in self.rows for row in band)])

    def course(self, y: float) -> float:
        """Return the x of the middle of the river at this height."""
        for (x1, y1), (x2, y2) in pairwise(bend.centre for bend in self.bends):
            if y < y2:
                return x1 + (x2 - x1) * (1 - cos(pi * max(0, y - y1) / (y2 - y1))) / 2
        return self.bends[-1].centre[0]

    def _channel(self, top: float, bend: Box) -> Box:
        """Return the box to keep free for the example game's line or board, in the row of boards whose top is at `top`.

        `bend` is the box of that game's board in this row's band.
        """
        if bend.y - 1 + SLACK < top < bend.bottom - SLACK:
            return bend._replace(y=top, height=1)
        left, right = sorted((self.course(top), self.course(top + 1)))
        return Box(left - CHANNEL / 2, top, right - left + CHANNEL, 1)


def unturned_draws(board_set: BoardSet, entry: Entry) -> Iterator[list[Entry]]:
    """Yield each game of perfect play from `entry` to a draw in which no board is shown rotated or mirrored.

    Each board is thus the one before plus an X or an O. There are none if either player can force a win from `entry`.
    """
    if board_set.solution.minimax.winner(entry.cells):
        return
    if not entry.children:
        yield [entry]
    for cells in board_set.solution.graph[entry.cells].values():
        if (child := board_set.catalogue.by_position[cells]).cells == cells:
            yield from ([entry, *rest] for rest in unturned_draws(board_set, child))


class River:
    """The river fitted to a box: each board's cell on the page, and the words written round the boards."""

    def __init__(self, board_set: BoardSet, look: Look, box: Box, *, sideways: bool) -> None:
        self.board_set, self.look, self.sideways = board_set, look, sideways
        self.room = room = self._turned(box)
        self.winner = winner = board_set.solution.minimax.winner
        is_traced = (board_set.landmarks.bundled or board_set.landmarks.own) and not board_set.played
        self.game = next(unturned_draws(board_set, board_set.catalogue.entries[0]), []) if is_traced else []
        named, scores = {each.board for each in landmarks_of(board_set, look.words)}, board_set.solution.minimax.scores

        def left_to_right(entry: Entry) -> tuple[int, bool]:
            """Return the key that sorts boards from X's quickest win, through the draws, to O's quickest win.

            Among equals, a board that gets a label goes outermost, near free space for its words.
            """
            return -scores[entry.cells], (entry.id in named) != (winner(entry.cells) == "X")

        levels = [
            [[entry for entry in level if winner(entry.cells) == side and entry not in self.game] for side in SIDES]
            for level in (sorted(level, key=left_to_right) for level in board_set.catalogue.levels)
        ]
        for_numerals = NUMERALS if board_set.shows("numerals") else 0
        self.has_headings = board_set.shows("text") and board_set.colouring.by_side  # other colours hide the banks
        head = (SIDEWAYS_HEAD if sideways else HEAD) * self.has_headings

        def pitch_of(plan: Plan) -> float:
            return min(room.width / (plan.bounds.width + for_numerals), room.height / (plan.bounds.height + head))

        counts = [[len(boards) for boards in level] for level in levels]
        shares = [(sum(band) / max(1, *map(sum, counts))) ** DEPTH_POWER for band in counts]
        plans = list[Plan]()
        for most in range(1, MOST_ROWS):
            plans.append(Plan(counts, [max(1, int(each * most)) for each in shares], traced=bool(self.game)))
            if room.height / (plans[-1].bounds.height + head) < max(
                map(pitch_of, plans)
            ):  # more rows can only be worse
                break
        self.plan = plan = max(plans, key=pitch_of)
        self.pitch = pitch = min(pitch_of(plan), placing.LARGEST_CELL * min(room.width, room.height))
        self.unit = min(pitch, LARGEST_UNIT * min(room.width, room.height))
        self.origin = (
            room.centre[0] + (for_numerals / 2 - plan.bounds.centre[0]) * pitch,
            room.centre[1] - plan.bounds.centre[1] * pitch + head * self.unit / 2,
        )
        cells = {entry.id: bend.shrunk(TRACED_INSET) for entry, bend in zip(self.game, plan.bends, strict=False)}
        for level, rows in zip(levels, plan.rows, strict=True):
            for side, boards in enumerate(level):
                places = sorted(place for row in rows for place in row.places(side))
                cells |= {entry.id: cell for entry, (_, cell) in zip(boards, places, strict=True)}
        self.cells, self.texts = [self._on_page(cells[board]) for board in sorted(cells)], list[Text]()
        size = max(CAPTION_SIZE * self.unit * min(1, look.type_scale), look.smallest_type)
        self.caption = Style(look.fonts.body, size, look.theme.text)

    def _turned(self, box: Box) -> Box:
        """Return the box with x and y exchanged if the river runs across the page."""
        return box.transposed() if self.sideways else box

    def _on_page(self, cells: Box) -> Box:
        """Convert a box from the river's grid units, in which a board's cell is 1 wide, to points on the page."""
        return self._turned(Box(*(each * self.pitch for each in cells)).moved(*self.origin))

    def traced_line(self) -> list[Item]:
        """Draw the line that joins the boards of the traced game."""
        (_, start), (_, end) = self.plan.bends[0].centre, self.plan.bends[-1].centre
        heights = [start + step / POINTS_PER_CELL for step in range(int((end - start) * POINTS_PER_CELL) + 1)]
        points = [self._on_page(Box(self.plan.course(y), y, 0, 0)).centre for y in heights]
        frames = [
            rounded(self._on_page(bend.shrunk(FRAME_INSET)), FRAME_CORNER * self.pitch) for bend in self.plan.bends
        ]
        ink = self.look.theme.text
        return [self.look.rule(line(*points), LINE_WIDTH * self.pitch, ink), *(Shape(each, ink) for each in frames)]

    def write_numerals(self) -> None:
        """Add to `texts` the number of moves played beside each band of boards, and a caption by the first number."""
        look, pitch = self.look, self.pitch
        size = min(max(NUMERAL_SIZE * self.unit * look.type_scale, look.smallest_type), pitch)
        style = Style(look.fonts.heading, size, look.theme.quiet)
        edge = max(self.room.x, self.origin[0] + (self.plan.bounds.x - 2 * NUMERALS) * pitch)
        for level, rows in zip(self.board_set.catalogue.levels, self.plan.rows, strict=True):
            middle = self.origin[1] + rows[0].gap.centre[1] * pitch
            x, y = (middle, edge + ASCENT * size) if self.sideways else (edge, middle + style.cap_height / 2)
            self.texts.append(style.line(str(level[0].level), x, y, CENTRE if self.sideways else LEFT, "numeral"))
        small, first = self.caption._replace(size=min(size, self.caption.size), ink=style.ink), self.texts[0].bounds
        x, y = (first.x, first.bottom + 1.5 * small.size) if self.sideways else (first.right + size, self.texts[0].y)
        self.texts += self._first_clear([[small.line(look.words("river.moves"), x, y)]])

    def write_game_caption(self) -> None:
        """Add to `texts` a caption by the first board of the example game that runs along the river, if it fits."""
        small, words, first = self.caption, self.look.words, self.cells[0].shrunk(-2 * CLEARANCE * self.unit)
        x, y = (first.x - self.pitch, first.y - 1.6 * self.pitch) if self.sideways else (first.right, first.centre[1])
        name = small._replace(font=self.look.fonts.heading).line(words("river.game"), x, y - small.size / 4)
        self.texts += self._first_clear([[name, small.line(words("river.follow"), x, y + small.size)], [name]])

    def write_headings(self) -> None:
        """Add to `texts` a heading and a count of boards for each of X's wins, the draws and O's wins.

        If any heading does not fit, none is added.
        """
        before = self.texts
        for side in None, "X", "O":
            if boards := [entry.id for entry in self.board_set.catalogue.entries if self.winner(entry.cells) == side]:
                heading = self._first_clear(self._heading(side, boards, gap) for gap in HEADING_GAPS)
                if not heading or heading[0].size < SMALLEST_FRAGILE_TYPE:
                    self.texts = before
                    return
                self.texts = self.texts + heading

    def _heading(self, side: str | None, boards: list[int], gap: int) -> list[Text]:
        """Return the heading and the count for the `boards` that the player `side` can win, or for draws if None.

        They are placed at the start of the river. A player's are about `gap` cells out from its middle.
        """
        look, theme, outward = self.look, self.look.theme, SIDES.index(side) - 1
        swatch = theme.swatches[mode(self.board_set.classes[board] for board in boards)]
        ink = theme.for_type(swatch.mark_ink(side) if side else swatch.tone)
        large = Style(look.fonts.display, look.printable(HEADING_SIZE * self.unit * min(1, look.type_scale)), ink)
        name = look.words("river.bank", side=side) if side else look.words("colouring.value.draw.name")
        edge = self.origin[0] + (self.plan.course(0) + outward * (gap + 3 * self.sideways)) * self.pitch
        under = COUNT_LEADING * self.caption.size
        if self.sideways:
            x, y, align = self.origin[1] - SIDEWAYS_HEAD * self.unit, edge, LEFT
        else:
            x, y, align = edge, self.origin[1] - HEAD * self.unit + ASCENT * large.size, (1 - outward) / 2
        count = look.words("count.boards", count=len(boards))
        return [large.line(name, x, y, align), self.caption.line(count, x, y + under, align)]

    def _first_clear(self, options: Iterable[list[Text]]) -> list[Text]:
        """Return the first of `options` whose text fits in the picture, clear of the boards and earlier text.

        Return an empty list if none does.
        """
        room, taken = self._turned(self.room), [*self.cells, *(text.bounds for text in self.texts)]
        for texts in options:
            box = enclose(text.bounds for text in texts)
            is_inside = enclose([room, box]).area < room.area + 1
            if is_inside and not any(map(box.shrunk(-CLEARANCE * self.unit).meets, taken)):
                return texts
        return []


def notes(board_set: BoardSet, look: Look) -> Notes:
    """Return the river layout's subtitle and full notes, which explain how its boards are arranged by who can win."""
    words = look.words
    reading = Section("howto", words("river.heading"), [words("river.banks"), words("river.spine")])
    return placing.notes(board_set, look, reading, has_numerals=True)


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    """Divide the paper between the river and its full notes."""
    return placing.divide(design, board_set, look, measure(notes(board_set, look)))


def draw(board_set: BoardSet, look: Look, divided: Frame) -> Picture:
    """Draw the river, running across the page on wide paper and down it otherwise."""
    river = River(board_set, look, divided.picture, sideways=divided.on_wide_paper)
    if board_set.shows("numerals"):
        river.write_numerals()
    if river.game:
        river.write_game_caption()
    if river.has_headings:
        river.write_headings()
    under = [*river.texts, *(river.traced_line() if river.game else ())]
    return placing.picture(river.cells, board_set, look, notes(board_set, look), under)
