"""One game, move by move."""

from collections.abc import Iterator, Mapping
from math import ceil

from poster.components import highlights
from poster.components.cell import LEADING
from poster.game import games, rules
from poster.layout.figures.captioned import CaptionedBoards
from poster.typeset.geometry import Box, arrow, enclose, rounded
from poster.typeset.page import Group, Item, Shape
from poster.typeset.text import CENTRE, LEFT, Style

LONGEST_ROW = 6
# In sides of a board.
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


def arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """In even rows, from the longest to the shortest."""
    steps, mistakes = boards.content.steps, boards.content.mistakes
    notes = {number: _notes(boards, number, mistake=number in mistakes) for number in steps}
    box = enclose([boards.box, *(item.bounds for each in notes.values() for item in each)])
    rows = range(ceil(len(steps) / LONGEST_ROW), len(steps) + 1)
    for columns in dict.fromkeys(ceil(len(steps) / each) for each in rows):
        yield _in_rows(boards, notes, box, columns)


def _in_rows(boards: CaptionedBoards, notes: Mapping[int, list[Item]], box: Box, columns: int) -> list[Item]:
    """`box` holds any board with its notes."""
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
            items.append(_arrow(boards, x + box.x - GAP * side / 2, y + side / 2))
    return items


def _notes(boards: CaptionedBoards, number: int, *, mistake: bool) -> list[Item]:
    """The move's number above its board; and for a mistake, what it let go."""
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
    look, padding = boards.look, PADDING * boards.side
    return look.rule(rounded(box.shrunk(-padding), padding), WEIGHT * boards.side, look.theme.text)


def _arrow(boards: CaptionedBoards, x: float, y: float) -> Shape:
    side = boards.side
    return boards.look.rule(arrow(x, y, ARROW_REACH * side, ARROW_HEAD * side), WEIGHT * side)
