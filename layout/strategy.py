"""The strategy: a map for X and a map for O."""

from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from poster.components.look import Look
from poster.components.map import MapPainter
from poster.content.board_set import BoardSet
from poster.design.settings import Design
from poster.design.theme import Theme
from poster.errors import BadInput, Message
from poster.game.games import FORCES, HOLDS, WINS, Turn, plan
from poster.layout import frame
from poster.layout.frame import Frame, Measure
from poster.layout.numbering import inner
from poster.layout.picture import Picture
from poster.notes.strategy import first_step, notes
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item
from poster.typeset.text import Style

# In sides of a map.
HEADING = 0.042
BETWEEN = 0.03
BESIDE = 0.07
WIDEST_GAP = 0.1
WIDEST_NAME = 0.4
# In heights of a heading.
NAME_SIZE = 0.7
HINT_SIZE = 0.45
HEADING_BASELINE = 0.56
HINT_GAP = 0.42
# As shares of the side of a square as large as the paper, and at most of its short side.
EDGE = 0.007
WIDEST_EDGE = 0.02
PANEL_GAP = 0.022
WIDEST_PANEL_GAP = 0.03
SHEET_AREA = 23_000
"""The area of a sheet in square ems, which sets the size of its type."""
LARGEST_NOTES = 1.7
"""The size, in ems, that the notes may grow to in the room that the maps cannot use."""


class Pair(NamedTuple):
    """The size and the arrangement of the two maps, each under its heading."""

    side: float
    across: bool
    width: float
    height: float

    @classmethod
    def within(cls, box: Box, heading: float) -> "Pair":
        """Return the largest size at which two square strategy maps fit in a box, side by side or stacked.

        `heading` is the height of the heading over each map, as a share of the map's width.
        """
        shapes = (False, 1, 2 + 2 * heading + (BETWEEN if heading else BESIDE)), (True, 2 + BESIDE, 1 + heading)
        sides = [min(box.width / width, box.height / height) for _, width, height in shapes]
        side = max(sides)
        across, width, height = shapes[sides.index(side)]
        return cls(side, across, side * width, side * height)


def _heading_share(board_set: BoardSet, look: Look) -> float:
    """Return the height of the heading over a player's strategy map, as a share of the map's width.

    It is 0 if text is hidden.
    """
    return HEADING * look.type_scale if board_set.shows("text") else 0


def _refuse_unseen_moves(theme: Theme) -> None:
    """Raise `BadInput` if a recommended X or O and the square under it would both have the background's colour."""
    ground, tiles = theme.reversed.coverage, [theme.swatches[kind].ink for kind in (HOLDS, FORCES, WINS)]
    if theme.text.coverage == ground and any(ink.coverage == ground for ink in tiles):
        template = (
            "`--text-colour` and an ink are the colour of the background, so the moves on a map would not show. "
            "Change it, or choose another `--background`."
        )
        raise BadInput(Message(template))


def _roots(board_set: BoardSet, theme: Theme) -> list[Turn]:
    """Return the roots of X's and O's strategy trees, which hold the move to make after each of the opponent's replies.

    Raise `BadInput` if the game is already over, or the theme's colours would hide the moves.
    """
    if not board_set.catalogue.links:
        template = "The game is over at {start}, so there is no strategy. Give an earlier `--from`."
        raise BadInput(Message(template, start=board_set.start), "from")
    _refuse_unseen_moves(theme)
    return [plan(board_set.solution, player, board_set.start) for player in "XO"]


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    """Divide the paper between the two players' strategy maps and the notes.

    The maps are square, so they take only the space that they can use, and the notes get the rest.
    """
    roots = _roots(board_set, look.theme)
    area = inner(design)
    area = area.shrunk(min(EDGE * sqrt(area.area), WIDEST_EDGE * min(area.width, area.height)))
    footer, em = measure(notes(board_set, look, roots)), sqrt(area.area / SHEET_AREA)
    gap = min(PANEL_GAP * sqrt(area.area), WIDEST_PANEL_GAP * min(area.width, area.height))

    def around(scale: float, size: float, largest: float) -> Frame:
        heading = _heading_share(board_set, replace(look, type_scale=scale))
        options = []
        for beside in (False, True):
            depth, held = footer.panel(frame.most_room(area, beside=beside), size, beside=beside, with_title=True)
            if not depth:
                return Frame(area, area._replace(width=0, height=0), None, size)
            left = area.cut_left(depth, gap)[1] if beside else area.cut_top(area.height - depth - gap)[0]
            options.append((held, Pair.within(left, heading), beside))
        held, pair, beside = max(options)
        if beside:
            panel, picture = area.cut_left(area.width - pair.width - gap, gap)
        else:
            picture, panel = area.cut_top(pair.height, gap)
        hint = look.printable(HINT_SIZE * heading * pair.side)
        size = footer.size_in(panel, max(held, largest), with_title=True)
        return Frame(picture, panel, None, size, notes_size=size, picture_type=hint)

    least = frame.printable(look, em, 1)
    usual = around(1, least, LARGEST_NOTES * em)

    def at(scale: float, notes_scale: float) -> Frame:
        if notes_scale == 1:
            return around(scale, least, LARGEST_NOTES * em)
        size = frame.printable(look, usual.em, notes_scale)
        return around(scale, size, size)

    return frame.grown(look, at)


def draw(board_set: BoardSet, look: Look, divided: Frame) -> Picture:
    """Draw a strategy map for X and one for O, each under a heading.

    A map is a board that shows the move to make, with a smaller map in each square where the opponent can reply.
    """
    box, share = divided.picture, _heading_share(board_set, look)
    side, across, width, height = Pair.within(box, share)
    heading = share * side
    if across:
        width = min(box.width, (2 + WIDEST_GAP) * side)
    else:
        height = min(box.height, (2 + WIDEST_GAP) * side + 2 * heading)
    left = box.centre[0] - width / 2
    top = box.y if divided.panel.area else box.centre[1] - height / 2
    corners = [(left, top), (left + width - side, top + height - side - heading)]
    if across and look.words.right_to_left:
        corners.reverse()

    map_painter, roots = MapPainter(look), _roots(board_set, look.theme)
    items: list[Item] = []
    for root, (x, y) in zip(roots, corners, strict=True):
        if heading:
            items += _heading(root, look, Box(x, y, side, heading))
        items.append(Group(tuple(map_painter.map(root, side)), x, y + heading))
    detail = Box(x, y + heading, side, side).shrunk(side / 3)
    return Picture(items, detail, notes(board_set, look, roots))


def _heading(root: Turn, look: Look, box: Box) -> list[Item]:
    """Draw, in `box`, the heading of a player's strategy map: which player it is for, followed by how to begin."""
    fonts, ink, words = look.fonts, look.theme.text, look.words
    name, hint = words("strategy.playing", side=root.side), first_step(root, words)
    strong = Style(fonts.display, NAME_SIZE * box.height, ink).within(WIDEST_NAME * box.width, name)
    indent, baseline = strong.width(name) + HINT_GAP * box.height, box.y + HEADING_BASELINE * box.height
    room = box.width - indent
    plain = look.fitted(Style(fonts.body, look.printable(HINT_SIZE * box.height), ink), room, hint)
    return [
        *strong.lines([name], box.x, baseline, 0, box.width),
        *plain.lines([hint], box.x + look.left_edge(box.width, indent, room), baseline, 0, room),
    ]
