"""Figures whose boards stand in rows: one game, move by move, or one level beside its numeral."""

from collections.abc import Iterator, Mapping
from math import ceil, log

from poster.components import highlights
from poster.components.cell import LEADING
from poster.components.divider import divider, tally, turn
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

# In sides of a board.
GUTTER = 0.3
LEVEL_ROW_GAP = 0.26
NUMERAL_GAP = 0.36

COLUMNS_TO_A_ROW = 2.2
"""The shape that suits a slide, or the width of a page."""
COST_OF_A_HOLE = 1.2
"""A last row that is wholly empty would weigh as much as missing that shape by this power of e."""


def game_arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """In even rows, from the longest to the shortest."""
    steps, mistakes = boards.content.steps, boards.content.mistakes
    notes = {number: _notes(boards, number, mistake=number in mistakes) for number in steps}
    box = enclose([boards.box, *(item.bounds for each in notes.values() for item in each)])
    return (_in_rows(boards, notes, box, columns) for columns in _even_columns(len(steps), LONGEST_ROW))


def _even_columns(count: int, most: int) -> list[int]:
    """Return the numbers of columns, from `most` down, that share so many boards most evenly among their rows."""
    return sorted({ceil(count / rows) for rows in range(1, count + 1)}.intersection(range(most + 1)), reverse=True)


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
            path = arrow(x + box.x - GAP * side / 2, y + side / 2, ARROW_REACH * side, ARROW_HEAD * side)
            items.append(boards.look.rule(path, WEIGHT * side))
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


def _columns(boards: int) -> int:
    def cost(columns: int) -> float:
        rows = ceil(boards / columns)
        return abs(log(columns / rows / COLUMNS_TO_A_ROW)) + COST_OF_A_HOLE * (rows * columns - boards) / columns

    return min(range(1, boards + 1), key=cost)


def level_arrangements(boards: CaptionedBoards) -> Iterator[list[Item]]:
    """In the usual shape, and then in more and more rows."""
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
    look, level = boards.look, [boards.content.board_set.catalogue.by_position[each] for each in boards.content.boards]
    lines = [turn(level, look.words), *tally(level, look.words)]
    texts = divider(look, level[0].level, lines, boards.side, boards.size, float("inf"))
    width = max(text.width for text in texts)
    return Group(tuple(texts), boards.box.x - width - NUMERAL_GAP * boards.side)
