"""The ways to arrange a figure's captioned boards: as a game, as a level, or as a tree of what follows a board."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from math import ceil, dist, inf, log
from typing import NamedTuple

from poster.components import highlights
from poster.components.board import stage_of
from poster.components.captions import BARE, LIST, SQUARES
from poster.components.cell import LEADING, Cell, CellSize, square_share
from poster.components.divider import divider, tally, turn
from poster.components.look import Look
from poster.content.figure import FigureContent
from poster.game import games, rules
from poster.game.rules import Cells
from poster.typeset.geometry import KAPPA, Box, Path, Point, arrow, enclose, line, placed, rounded
from poster.typeset.page import Group, Ink, Item, Shape
from poster.typeset.text import CENTRE, LEFT, Style
from poster.typeset.units import SLACK

# In points, before a figure is scaled to its width.
SIDE = 54
TYPE_SIZE = 9.5
LONE_SIDE = 108
LONE_TYPE_SIZE = 13

RELATIVES_SHARE = 0.82
"""Type is smaller where there are lines of coordinates to fit."""
# The frames of squares, in sides of a board.
LATEST_WEIGHT = 0.02
HIGHLIGHT_WEIGHT = 0.03

LONGEST_ROW = 6
# A game, in sides of a board.
GAP = 0.56
ROW_GAP = 0.44
ARROW_REACH = 0.09
ARROW_HEAD = 0.05
WEIGHT = 0.018
PADDING = 0.12
# In ems.
BADGE_RADIUS = 0.66
BADGE_RISE = 1.2
BADGE_GAP = 0.4

# A level, in sides of a board.
GUTTER = 0.3
LEVEL_ROW_GAP = 0.26
NUMERAL_GAP = 0.36

COLUMNS_TO_A_ROW = 2.2
"""The ratio of columns to rows that suits a slide, or the width of a page."""
COST_OF_A_HOLE = 1.2
"""A last row that is wholly empty would weigh as much as missing that shape by this power of e."""

# A tree, in sides of a board.
SIBLING_GAP = 0.22
FAMILY_GAP = 0.44
LINK_ROOM = 0.66
CLEARANCE = 0.07
BEND = 0.14
SPINE = 1 / 6
INDENT = 0.5
LINK_WEIGHT = 0.014
BEST_WEIGHT = 0.026
WIDEST_PLAIN_TREE = 17
"""A wider one has some generations stacked under their parents as in an outline, and not spread out."""

LINK_TINT = 0.42
ASPECT = 1.4
"""The width of the room in which such a tree should come out largest, as a multiple of its height."""


class CaptionedBoards:
    """A figure's boards, each drawn once with its caption, ready to be put anywhere."""

    def __init__(self, content: FigureContent, look: Look) -> None:
        self.content, self.look, board_set = content, look, content.board_set
        self.side, size = (LONE_SIDE, LONE_TYPE_SIZE) if content.kind == "board" else (SIDE, TYPE_SIZE)
        boards = content.positions()
        self._labelled = labelled = dict(zip(boards, board_set.label(boards, look.words), strict=True))
        self.kinds = {each.kind for each in labelled.values()}
        form = LIST if content.relatives == BARE and board_set.labels else content.relatives
        entries = board_set.captions(look.words, form) if content.relatives != BARE else {}
        self.size = size * look.type_scale * (1 if content.relatives == BARE else RELATIVES_SHARE)
        in_squares = min(self.size, square_share(look, list(labelled.values())) * self.side) if form == SQUARES else 0
        self.cell = Cell(look, CellSize(form, self.side, self.size, in_squares, self.side), entries)
        self.caption = self.cell.quiet._replace(font=look.fonts.label)
        self._drawn = {board: Group(tuple(self.cell.draw(each))) for board, each in labelled.items()}
        self.box = enclose(self.bounds(board) for board in labelled)
        """A box that holds any one board and its caption, with the board's top left corner at the origin."""

    def bounds(self, board: Cells) -> Box:
        """Return the box round a board and its caption, with the board's top left corner at the origin."""
        return self._drawn[board].bounds

    def at(self, board: Cells, x: float, y: float) -> Group:
        """Return a board and its caption, with the board's top left corner at a point."""
        return Group(self._drawn[board].items, x, y)

    def first(self, x: float, y: float) -> list[Item]:
        """Draw the figure's first board at a point, with a heavy outline round each square that the user picked."""
        board, outline = self.content.boards[0], self.cell.painter.outline
        ink, weight = self._showing_on(board, self.look.theme.text), HIGHLIGHT_WEIGHT * self.side
        inset = 0 if ink == self.look.theme.text else weight  # in the paper's colour it would bite into the edge
        frames = [self.look.rule(placed(outline(cell, -inset), x, y), weight, ink) for cell in self.content.highlight]
        return [self.at(board, x, y), *frames]

    def latest(self, board: Cells, cell: int, x: float, y: float) -> Shape:
        """Draw a light frame in the square that was just taken, for a board that stands at a point."""
        theme, weight = self.look.theme, LATEST_WEIGHT * self.side
        own = theme.strong(theme.swatches[self._labelled[board].kind].mark_ink(board[cell]))
        ink = self._showing_on(board, theme.text if rules.result(board) else own)  # its own is lost on a winning line
        return self.look.rule(placed(self.cell.painter.outline(cell, -weight / 2), x, y), weight, ink)

    def _showing_on(self, board: Cells, ink: Ink) -> Ink:
        """Return `ink` if it is visible on the board's background colour, and otherwise a plain colour that is."""
        theme = self.look.theme
        ground = self.cell.painter.ground(theme.swatches[self._labelled[board].kind], stage_of(board))[0]
        return theme.showing_on(ground.fill or theme.background, ink)


def game_arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """Return the ways to draw a game's boards in even rows, from the longest rows to the shortest."""
    steps, mistakes = boards.content.steps, boards.content.mistakes
    notes = {number: _notes(boards, number, mistake=number in mistakes) for number in steps}
    box = enclose([boards.box, *(item.bounds for each in notes.values() for item in each)])
    return (_in_rows(boards, notes, box, columns) for columns in _even_columns(len(steps), LONGEST_ROW))


def _even_columns(count: int, most: int) -> list[int]:
    """Return the numbers of columns, from `most` down, that share so many boards most evenly among their rows."""
    return sorted({ceil(count / rows) for rows in range(1, count + 1)}.intersection(range(most + 1)), reverse=True)


def _in_rows(boards: CaptionedBoards, notes: Mapping[int, list[Item]], box: Box, columns: int) -> list[Item]:
    """Draw a game's boards in rows, with arrows between them. `box` holds any one board with its notes."""
    game, mistakes, side = boards.content.boards, boards.content.mistakes, boards.side
    cells = games.cells_of(game)
    items: list[Item] = []
    for index, number in enumerate(notes):
        row, column = divmod(index, columns)
        x, y = column * (box.width + GAP * side), row * (box.height + ROW_GAP * side)
        if number:
            items += [boards.at(game[number], x, y), boards.latest(game[number], cells[number - 1], x, y)]
        else:
            items += boards.first(x, y)
        if notes[number]:
            items.append(Group(tuple(notes[number]), x, y))
        if number in mistakes:
            items.append(_ring(boards, box.moved(x, y)))
        if column:
            path = arrow(x + box.x - GAP * side / 2, y + side / 2, ARROW_REACH * side, ARROW_HEAD * side)
            items.append(boards.look.rule(path, WEIGHT * side))
    return items


def _notes(boards: CaptionedBoards, number: int, *, mistake: bool) -> list[Item]:
    """Draw a move's number above its board.

    For a mistake, add text that says so, and whether the move gave away a win or a draw.
    """
    game, board_set, size = boards.content.boards, boards.content.board_set, boards.size
    if not (number and board_set.shows("text")):
        return []
    look, radius, middle = boards.look, BADGE_RADIUS * size, -BADGE_RISE * size
    notes: list[Item] = [highlights.badge(look, number, radius, middle, radius)]
    if mistake:
        before, strong = game[number - 1], Style(look.fonts.heading, size, look.theme.text)
        x, y = 2 * radius + BADGE_GAP * size, middle + strong.cap_height / 2
        notes.append(strong.line(look.words("figure.mistake"), x, y, role="mistake"))
        key = "figure.had-win" if board_set.solution.minimax.winner(before) else "figure.had-draw"
        cost, y = look.words(key, side=rules.to_move(before)), boards.bounds(game[number]).bottom + LEADING * size
        align = LEFT if board_set.labels else CENTRE
        notes.append(boards.caption._replace(ink=look.theme.text).line(cost, align * boards.side, y, align, "cost"))
    return notes


def _ring(boards: CaptionedBoards, box: Box) -> Shape:
    """Draw the rounded outline that marks a mistake, round a board's box."""
    look, padding = boards.look, PADDING * boards.side
    return look.rule(rounded(box.shrunk(-padding), padding), WEIGHT * boards.side, look.theme.text)


def _columns(boards: int) -> int:
    """Return how many columns give so many boards a shape that suits a page, with few gaps in the last row."""

    def cost(columns: int) -> float:
        rows = ceil(boards / columns)
        return abs(log(columns / rows / COLUMNS_TO_A_ROW)) + COST_OF_A_HOLE * (rows * columns - boards) / columns

    return min(range(1, boards + 1), key=cost)


def level_arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """Yield the ways to draw a level's boards in rows: the usual shape first, and then narrower ones."""
    level = boards.content.boards
    usual = _columns(len(level))
    numeral = [_numeral(boards)] if boards.content.shows("numerals") else []
    across, down = boards.box.width + GUTTER * boards.side, boards.box.height + LEVEL_ROW_GAP * boards.side
    for columns in [usual, *_even_columns(len(level), usual - 1)]:
        yield [
            *(boards.at(board, at % columns * across, at // columns * down) for at, board in enumerate(level)),
            *numeral,
        ]


def _numeral(boards: CaptionedBoards) -> Group:
    """Draw how many moves the figure's boards have had, as a large numeral to the left of the first board.

    Under it go whose turn it is, and the counts of boards, wins and draws.
    """
    look, level = boards.look, [boards.content.board_set.catalogue.by_position[each] for each in boards.content.boards]
    lines = [turn(level, look.words), *tally(level, look.words)]
    texts = divider(look, level[0].level, lines, boards.side, boards.size, float("inf"))
    width = max(text.width for text in texts)
    return Group(tuple(texts), boards.box.x - width - NUMERAL_GAP * boards.side)


class Subtree(NamedTuple):
    """A board and all that follows it, laid out in a box with that board at the top."""

    board: Cells
    width: float
    height: float
    x: float
    """Where its own board stands, from the left of the box."""
    spread: bool
    """Whether its children are side by side, or else stacked."""
    branches: Sequence[tuple[int, "Subtree", float, float]]
    """Each move, with its subtree and where that starts."""


def tree_arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """Yield the ways to draw a tree: the usual one first, and then narrower ones with more generations stacked."""

    @cache
    def subtree(board: Cells, spread: tuple[bool, ...]) -> Subtree:
        """Lay out a board and its descendants as a tree.

        `spread` has a flag for each generation below it: true to put siblings side by side, and false to stack them.
        """
        moves = boards.content.moves(board)
        children = {cell: subtree(after, spread[1:]) for cell, after in moves.items()}
        return _joined(board, children, boards, spread=not moves or spread[0])

    root, depth = boards.content.boards[0], boards.content.depth
    trees = [subtree(root, spread) for spread in product((True, False), repeat=depth)]
    is_plain = trees[0].width <= WIDEST_PLAIN_TREE * boards.side
    usual, widest = trees[0] if is_plain else min(trees, key=lambda each: max(each.width, ASPECT * each.height)), inf
    for tree in [usual, *sorted(trees, key=lambda each: each.height / each.width)]:
        if tree.width < widest:
            widest, links = tree.width, list[Shape]()
            following = list(_following(tree, boards, 0, 0, links))
            yield [*sorted(links, key=lambda link: link.width), *boards.first(tree.x, 0), *following]


def _joined(board: Cells, children: Mapping[int, Subtree], boards: CaptionedBoards, *, spread: bool) -> Subtree:
    """Lay out a board above its children's subtrees, which stand side by side if `spread`, or else are stacked."""
    side, (_, _, width, height) = boards.side, boards.box
    if not children:
        return Subtree(board, width, height, 0, spread, ())
    gap = side * (FAMILY_GAP if any(child.branches for child in children.values()) else SIBLING_GAP)
    branches, along = [], 0.0
    for cell, child in children.items():
        x, y = (along, LINK_ROOM * side) if spread else (INDENT * side, SIBLING_GAP * side + along)
        branches.append((cell, child, x, height + y))
        along += (child.width if spread else child.height) + gap
    width = max(x + child.width for _, child, x, _ in branches)
    height = max(y + child.height for _, child, _, y in branches)
    own = _over([x + child.x for _, child, x, _ in branches], side) if spread else 0
    return Subtree(board, width, height, own, spread, branches)


def _over(places: Sequence[float], side: float) -> float:
    """Return the x of a parent board in a tree, given its children's x `places` and the width of a board, `side`.

    It is midway between the outer children, or directly over a child so near that point that the link would kink.
    """
    middle = (places[0] + places[-1]) / 2
    nearest = min(places, key=lambda place: abs(place - middle))
    return nearest if abs(nearest - middle) < side / 2 else middle


def _following(
    subtree: Subtree, boards: CaptionedBoards, left: float, top: float, links: list[Shape]
) -> Iterator[Item]:
    """Yield the drawing of every board below the root of a subtree whose top left corner is at (`left`, `top`).

    The lines from parents to children are appended to `links`.
    """
    board_set, side = boards.content.board_set, boards.side
    look, x, clear, bend = boards.look, left + subtree.x, CLEARANCE * side, BEND * side
    foot = top + boards.bounds(subtree.board).bottom + clear
    best = board_set.solution.minimax.best_moves(subtree.board) if board_set.hints else []
    for cell, child, dx, dy in subtree.branches:
        child_x, child_y = left + dx + child.x, top + dy
        yield boards.at(child.board, child_x, child_y)
        yield from _following(child, boards, left + dx, child_y, links)
        yield boards.latest(child.board, cell, child_x, child_y)
        if subtree.spread:
            path = _fork(
                (x + side / 2, foot), (child_x + side / 2, child_y - clear), child_y - LINK_ROOM * side / 2, bend
            )
        else:
            spine, end = (x + SPINE * side, foot), (child_x - clear, child_y + side / 2)
            path = (("M", *spine), *_corner(spine, (spine[0], end[1]), end, bend), ("L", *end))
        weight, ink = (BEST_WEIGHT, look.theme.text) if cell in best else (LINK_WEIGHT, look.theme.tint(LINK_TINT))
        links.append(look.rule(path, weight * side, ink))


def _fork(start: Point, end: Point, level: float, radius: float) -> Path:
    """Return a path with rounded corners that goes down from `start` to a level, along it, and down to `end`."""
    first, second = (start[0], level), (end[0], level)
    radius = min(radius, dist(first, second) / 2)
    if radius < SLACK:
        return line(start, end)
    return (("M", *start), *_corner(start, first, second, radius), *_corner(first, second, end, radius), ("L", *end))


def _corner(before: Point, corner: Point, after: Point, radius: float) -> Path:
    """Return the segments that lead from `before` up to a right angle, and round it towards `after`."""

    def towards(point: Point, distance: float) -> Point:
        share = distance / dist(corner, point)
        return corner[0] + share * (point[0] - corner[0]), corner[1] + share * (point[1] - corner[1])

    handle = (1 - KAPPA) * radius
    curve = *towards(before, handle), *towards(after, handle), *towards(after, radius)
    return ("L", *towards(before, radius)), ("C", *curve)
