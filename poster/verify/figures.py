"""Reads a figure back. Its boards get a poster's checks; its links, frames and numbers are found by their places."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, product, zip_longest
from math import dist

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.figure import FigureContent
from poster.content.report import Check
from poster.game import games, rules
from poster.typeset.geometry import Box, Point
from poster.typeset.page import Group, Item, Shape
from poster.verify.boards import DrawnBoard, DrawnBoards
from poster.verify.matrix import check_relatives
from poster.verify.reader import cell_at
from poster.verify.text import check_legible

FARTHEST_END = 24
"""How far a link's end may be from its board, in quarters of a side. A caption may stand between them."""
HEAVY = 0.025
"""The weight, in sides of a board, from which a square's frame picks it out. A lighter one marks the latest move."""


class DrawnFigure(DrawnBoards):
    """A figure's boards in reading order, with the links between them and the frames on them."""

    def __init__(self, items: Sequence[Item], board_set: BoardSet, look: Look) -> None:
        without_key = [item for item in items if not (isinstance(item, Group) and item.name == "Key")]
        super().__init__(without_key, board_set, look)
        self.boards.sort(key=lambda board: (round(board.box.y, 3), board.box.x))
        self.side = self.boards[0].box.width if self.boards else 1
        shapes = [item for item in items if isinstance(item, Shape) and item.stroke]
        self.links = [shape for shape in shapes if shape.path[-1][0] != "Z"]
        frames = [shape for shape in shapes if shape.path[-1][0] == "Z"]
        self.rings = [frame.bounds for frame in frames if frame.bounds.width > self.side]
        squares = [(frame, *self._cell_under(frame)) for frame in frames if frame.bounds.width <= self.side]
        self.latest = [(board, cell) for frame, board, cell in squares if frame.width < HEAVY * self.side]
        """The board and the cell of each light frame."""
        self.picked = [
            (board, cell, frame.stroke) for frame, board, cell in squares if frame.width >= HEAVY * self.side
        ]
        """The board, the cell and the ink of each heavy frame."""

    def _cell_under(self, frame: Shape) -> tuple[DrawnBoard | None, int | None]:
        """Return the board and the cell that a frame lies on."""
        if not (board := self._at(*frame.bounds.centre)):
            return None, None
        cells = board.box.shrunk((board.box.height - board.reading.box.height) / 2)
        return board, cell_at(*frame.bounds.centre, cells)

    def _at(self, x: float, y: float) -> DrawnBoard | None:
        """Return the board that covers a point."""
        return board if (board := self.near((x, y))) and board.box.meets(Box(x, y, 0, 0)) else None

    def beyond(self, before: Point, end: Point) -> DrawnBoard | None:
        """Return the board that a line from `before` to `end` points at."""
        step = self.side / 4 / dist(before, end)
        dx, dy = (end[0] - before[0]) * step, (end[1] - before[1]) * step
        return next(filter(None, (self._at(end[0] + dx * n, end[1] + dy * n) for n in range(FARTHEST_END))), None)


def check_figure(items: Sequence[Item], content: FigureContent, look: Look) -> list[Check]:
    """Check that the items draw the figure that was asked for."""
    figure = DrawnFigure(items, content.board_set, look)
    if content.kind == "tree":
        checks = _check_tree(figure, content)
    else:
        has_start = content.kind != "game" or content.boards[0] != rules.EMPTY or content.highlight
        pairs = zip_longest((board.cells for board in figure.boards), content.boards[0 if has_start else 1 :])
        checks = [Check.of_each("figure-boards", [drawn == wanted for drawn, wanted in pairs])]
    return [
        *checks,
        *figure.check_inks_and_hints(hints=True, verdicts=True),
        *([figure.check_coordinates("figure-names")] if content.board_set.labels else []),
        *check_relatives(figure, content.relatives),
        *(_check_game(figure, content) if content.kind == "game" else []),
        *([_check_highlight(figure, content)] if content.highlight or figure.picked else []),
        *check_legible(items, look.theme),
    ]


def _check_highlight(figure: DrawnFigure, content: FigureContent) -> Check:
    """Check that exactly the squares to be highlighted have a heavy outline, in a colour unlike the one behind it."""
    seen = [
        (board, cell)
        for board, cell, ink in figure.picked
        if not (board and cell is not None)
        or ink != (board.reading.fills.get(cell) or figure.look.theme.background)
        or cell in board.reading.struck
    ]
    return Check.comparing("figure-highlight", seen, product(figure.boards[:1], content.highlight))


def _check_game(figure: DrawnFigure, content: FigureContent) -> list[Check]:
    """Check a figure of one game: each move must have its number, and an outline on the square that it took.

    With hints on, each move that gave away a win or a draw must also be ringed and captioned as a mistake.
    """
    game, board_set, words = content.boards, content.board_set, figure.look.words
    value, has_text = board_set.solution.minimax.value, board_set.shows("text")
    steps = [*figure.labelled("step"), *((cell, board and board.cells) for board, cell in figure.latest)]
    numbers = [(str(number), board) for number, board in enumerate(game) if number and has_text]
    marks = [(_letters(text), board) for text, board in figure.labelled("mistake", "cost")]
    marks += [("ring", board.cells) for board in figure.boards for ring in figure.rings if ring.meets(board.box)]
    mistakes = []
    for before, after in pairwise(game):
        if board_set.hints and value(before) != value(after):
            cost = words("figure.had-win" if value(before) else "figure.had-draw", side=rules.to_move(before))
            sentences = [words("figure.mistake"), cost] if has_text else []
            mistakes += [(each, after) for each in ("ring", *map(_letters, sentences))]
    return [
        Check.comparing("game-traced", steps, [*numbers, *zip(games.cells_of(game), game[1:], strict=True)]),
        Check.comparing("figure-mistakes", marks, mistakes),
    ]


def _letters(text: str) -> str:
    """Return a text's letters and digits, sorted, since text that runs from the right is drawn in another order."""
    return "".join(sorted(filter(str.isalnum, text)))


def _check_tree(figure: DrawnFigure, content: FigureContent) -> list[Check]:
    """Check a figure of a tree of moves: down to its depth, each board must lead once to each distinct next board.

    Each connecting line must be a legal move, whose square is outlined on the later board. With hints on, exactly the
    best moves' lines must be in the text's colour.
    """
    (root,), board_set, theme = content.boards, content.board_set, figure.look.theme
    solution, entry_of = board_set.solution, board_set.solution.catalogue.by_position
    children: dict[DrawnBoard, list[DrawnBoard]] = {board: [] for board in figure.boards}
    latest, frames, links = dict(figure.latest), Counter(board for board, _ in figure.latest), []
    for link in figure.links:
        points = [(segment[-2], segment[-1]) for segment in link.path]
        parent, child = figure.beyond(points[1], points[0]), figure.beyond(points[-2], points[-1])
        if not (parent and child and child.cells in solution.graph.get(parent.cells, {}).values()):
            links.append(False)
            continue
        children[parent].append(child)
        (move,) = games.cells_of((parent.cells, child.cells))
        is_best = board_set.hints and move in solution.minimax.best_moves(parent.cells)
        links.append((latest.get(child), frames[child], link.stroke == theme.text) == (move, 1, is_best))

    parents, boards = Counter(child for each in children.values() for child in each), []
    for index, board in enumerate(figure.boards):
        goes_on = rules.level(board.cells) < rules.level(root) + content.depth
        following = {entry_of[after] for after in solution.graph.get(board.cells, {}).values()} if goes_on else set()
        complete = Counter(entry_of[child.cells] for child in children[board]) == Counter(following)
        boards.append(complete and (parents[board] == 1 if index else board.cells == root))
    return [Check.of_each("figure-boards", boards or [False]), Check.of_each("figure-links", links)]
