"""One game, move by move. A mistake is a move that lets a win or a draw go; a slower win is none."""

from math import ceil

from poster.components import trace
from poster.components.cell import LEADING
from poster.content.scene import Scene
from poster.game import games, notation, rules
from poster.game.games import Game
from poster.layout.figures.illustration import Illustration, outlook
from poster.layout.figures.stamps import Stamps
from poster.typeset.geometry import Box, arrow, enclose, rounded
from poster.typeset.page import Group, Item, Shape
from poster.typeset.text import CENTRE, LEFT, Style
from poster.verify.figures import check_moves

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


def one_game(scene: Scene, game: Game) -> Illustration:
    """The empty board is left out."""
    numbers = range(1 if game[0] == rules.EMPTY else 0, len(game))
    stamps, words, cells = Stamps(scene, game[numbers[0] :]), scene.look.words, games.cells_of(game)
    optimal = scene.board_set.solution.minimax.optimal_moves
    mistakes = [number for number, cell in enumerate(cells, 1) if scene.hints and cell not in optimal(game[number - 1])]
    notes = {number: _notes(stamps, game, number, mistake=number in mistakes) for number in numbers}
    box = enclose([stamps.box, *(item.bounds for each in notes.values() for item in each)])
    side, columns = stamps.side, ceil(len(numbers) / ceil(len(numbers) / LONGEST_ROW))

    items: list[Item] = []
    for index, number in enumerate(numbers):
        row, column = divmod(index, columns)
        x, y = column * (box.width + GAP * side), row * (box.height + ROW_GAP * side)
        items.append(stamps.at(game[number], x, y))
        if notes[number]:
            items.append(Group(tuple(notes[number]), x, y))
        if number:
            items.append(stamps.latest(game[number], cells[number - 1], x, y))
        if number in mistakes:
            items.append(_ring(stamps, box.moved(x, y)))
        if column:
            items.append(_arrow(stamps, x + box.x - GAP * side / 2, y + side / 2))
    title = words("figure.game", squares=notation.squares(cells))
    told = [*(words("figure.mistake-made", number=number) for number in mistakes), outlook(scene, game[-1])]
    return Illustration(items, stamps, check_moves(items, scene, game), title, words.sentences_joined(*told))


def _notes(stamps: Stamps, game: Game, number: int, *, mistake: bool) -> list[Item]:
    """The move's number above its board; and for a mistake, what it let go."""
    scene, size = stamps.scene, stamps.size
    if not (number and scene.text):
        return []
    look, radius, middle = scene.look, BADGE_RADIUS * size, -BADGE_RISE * size
    notes: list[Item] = [trace.badge(look, number, radius, middle, radius)]
    if mistake:
        before, strong = game[number - 1], Style(look.fonts.heading, size, look.theme.text)
        x, y = 2 * radius + BADGE_GAP * size, middle + strong.cap_height / 2
        notes.append(strong.line(look.words("figure.mistake"), x, y, role="mistake"))
        key = "figure.had-win" if scene.board_set.solution.minimax.winner(before) else "figure.had-draw"
        cost, y = look.words(key, side=rules.to_move(before)), stamps.bounds(game[number]).bottom + LEADING * size
        align = LEFT if scene.named else CENTRE
        notes.append(stamps.caption._replace(ink=look.theme.text).line(cost, align * stamps.side, y, align, "cost"))
    return notes


def _ring(stamps: Stamps, box: Box) -> Shape:
    look, padding = stamps.scene.look, PADDING * stamps.side
    return look.rule(rounded(box.shrunk(-padding), padding), WEIGHT * stamps.side, look.theme.text)


def _arrow(stamps: Stamps, x: float, y: float) -> Shape:
    side = stamps.side
    return stamps.scene.look.rule(arrow(x, y, ARROW_REACH * side, ARROW_HEAD * side), WEIGHT * side)
