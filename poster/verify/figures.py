"""Reading a figure back: its boards, and by their places the links, frames and numbers that go with them."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import dist
from typing import NamedTuple

from poster.components.captions import BARE, LIST, SQUARES
from poster.components.look import Look
from poster.content.figure import FigureContent
from poster.content.report import EXHAUSTIVE, Check
from poster.game import games, rules
from poster.game.rules import Cells
from poster.typeset.geometry import Box, Point
from poster.typeset.page import Group, Ink, Item, Shape, Text, leaves
from poster.verify.boards import InkReader, due_hints, verdicts_of
from poster.verify.legible import check_legible
from poster.verify.matrix import relatives, with_ranges
from poster.verify.reader import BoardReader, Reading

FARTHEST_END = 24
"""How far a link's end may be from its board, in quarters of a side. A caption may stand between them."""
HEAVY = 0.025
"""The weight, in sides of a board, from which a square's frame picks it out. A lighter one marks the latest move."""


class FigureBoard(NamedTuple):
    box: Box
    cells: Cells


class DrawnFigure:
    """The boards that are drawn, in reading order."""

    def __init__(self, items: Sequence[Item], look: Look) -> None:
        reader = BoardReader(look)
        groups = sorted((item for item in items if isinstance(item, Group)), key=lambda group: (group.y, group.x))
        read = [(reader.read(group.items), group) for group in groups]
        self.readings = [reading for reading, _ in read if reading.box.area]
        self.boards = [
            FigureBoard(each.box.moved(group.x, group.y), each.cells) for each, group in read if each.box.area
        ]
        self.notes = [group for reading, group in read if not reading.box.area]
        self.side = self.boards[0].box.width if self.boards else 1
        self._near: dict[Point, list[FigureBoard]] = {}
        for board in self.boards:
            left, top = self._patch(board.box.x, board.box.y)
            for patch in ((left, top), (left + 1, top), (left, top + 1), (left + 1, top + 1)):
                self._near.setdefault(patch, []).append(board)

        shapes = [item for item in items if isinstance(item, Shape) and item.stroke]
        self.links = [shape for shape in shapes if shape.path[-1][0] != "Z"]
        frames = [shape for shape in shapes if shape.path[-1][0] == "Z"]
        self.rings = [frame.bounds for frame in frames if frame.bounds.width > self.side]
        self.latest: dict[FigureBoard | None, list[int]] = {}
        """The squares of each board that have a light frame."""
        self.picked: dict[FigureBoard | None, list[tuple[int, Ink | None]]] = {}
        """Those that have a heavy one, with its ink."""
        for frame in (frame for frame in frames if frame.bounds.width <= self.side):
            x, y = frame.bounds.centre
            under = self.at(x, y)
            column, row = ((x - under.box.x) * 3 // self.side, (y - under.box.y) * 3 // self.side) if under else (0, 0)
            if frame.width < HEAVY * self.side:
                self.latest.setdefault(under, []).append(int(3 * row + column))
            else:
                self.picked.setdefault(under, []).append((int(3 * row + column), frame.stroke))

    def at(self, x: float, y: float) -> FigureBoard | None:
        return next((each for each in self._near.get(self._patch(x, y), ()) if each.box.meets(Box(x, y, 0, 0))), None)

    def beyond(self, before: Point, end: Point) -> FigureBoard | None:
        """The board that a line points at."""
        step = self.side / 4 / dist(before, end)
        dx, dy = (end[0] - before[0]) * step, (end[1] - before[1]) * step
        return next(filter(None, (self.at(end[0] + dx * n, end[1] + dy * n) for n in range(FARTHEST_END))), None)

    def _patch(self, x: float, y: float) -> Point:
        return x // self.side, y // self.side


def check_figure(items: Sequence[Item], content: FigureContent, look: Look) -> list[Check]:
    figure = DrawnFigure(items, look)
    if content.kind == "tree":
        found, further = _check_tree(figure, content, look)
    else:
        has_start = content.kind != "game" or content.boards[0] != rules.EMPTY or content.highlight
        pairs = zip_longest((board.cells for board in figure.boards), content.boards[0 if has_start else 1 :])
        found = _check("figure-boards", [drawn != wanted for drawn, wanted in pairs])
        further = _check_moves(figure, content, look) if content.kind == "game" else []
    highlight = [_check_highlight(figure, content, look)] if content.highlight or figure.picked else []
    return [found, *_check_each(figure, content, look), *further, *highlight, *check_legible(items, look.theme)]


def _check_highlight(figure: DrawnFigure, content: FigureContent, look: Look) -> Check:
    wrong = []
    for index, (board, reading) in enumerate(zip(figure.boards, figure.readings, strict=True)):
        grounds = {cell: reading.fills.get(cell) or look.theme.background for cell in range(9)}
        seen = [cell for cell, ink in figure.picked.get(board, []) if ink != grounds[cell] or cell in reading.struck]
        wrong.append(sorted(seen) != ([] if index else list(content.highlight)))
    return _check("figure-highlight", [*wrong, *(True for _ in figure.picked.get(None, []))])


def _check_moves(figure: DrawnFigure, content: FigureContent, look: Look) -> list[Check]:
    game, board_set, words = content.boards, content.board_set, look.words
    value, has_text = board_set.solution.minimax.value, board_set.shows("text")
    misnumbered, mismarked = [], []
    for board in figure.boards:
        number = game.index(board.cells) if board.cells in game else 0
        notes = [group for group in figure.notes if dist((group.x, group.y), board.box[:2]) < figure.side / 2]
        texts = [item for item in leaves(notes) if isinstance(item, Text)]
        steps = [text.string for text in texts if text.role == "step"]
        taken = games.cells_of(game[number - 1 : number + 1]) if number else []
        misnumbered.append(
            steps != ([str(number)] if number and has_text else []) or figure.latest.get(board, []) != taken
        )
        before = game[max(number - 1, 0)]
        mistake = board_set.hints and value(before) != value(game[number])
        cost = words("figure.had-win" if value(before) else "figure.had-draw", side=rules.to_move(before))
        wanted = [words("figure.mistake"), cost] if mistake and has_text else []
        said = [_letters(text.string) for text in texts if text.role != "step"]
        ringed = any(ring.meets(board.box) for ring in figure.rings)
        mismarked.append(ringed != mistake or said != list(map(_letters, wanted)))
    return [_check("game-traced", misnumbered), _check("figure-mistakes", mismarked)]


def _check_tree(figure: DrawnFigure, content: FigureContent, look: Look) -> tuple[Check, list[Check]]:
    """Of its boards, and of its links."""
    (root,), depth, board_set = content.boards, content.depth, content.board_set
    solution = board_set.solution
    orbit = solution.catalogue.by_position
    children: dict[FigureBoard, list[FigureBoard]] = {board: [] for board in figure.boards}
    astray = []
    for link in figure.links:
        points = [(segment[-2], segment[-1]) for segment in link.path]
        parent, child = figure.beyond(points[1], points[0]), figure.beyond(points[-2], points[-1])
        if not (parent and child and child.cells in solution.graph.get(parent.cells, {}).values()):
            astray.append(True)
            continue
        children[parent].append(child)
        taken, best = games.cells_of((parent.cells, child.cells)), solution.minimax.best_moves(parent.cells)
        strong = link.stroke == look.theme.text
        astray.append(figure.latest.get(child) != taken or strong != (board_set.hints and taken[0] in best))

    parents = Counter(child for each in children.values() for child in each)
    wrong = []
    for index, board in enumerate(figure.boards):
        goes_on = rules.level(board.cells) < rules.level(root) + depth
        following = {orbit[after] for after in solution.graph.get(board.cells, {}).values()} if goes_on else set()
        complete = Counter(orbit[child.cells] for child in children[board]) == Counter(following)
        wrong.append(not complete or (parents[board] != 1 if index else board.cells != root))
    return _check("figure-boards", wrong or [True]), [_check("figure-links", astray)]


def _check(name: str, wrong: Sequence[bool]) -> Check:
    return Check(name, EXHAUSTIVE, not any(wrong), {"read": len(wrong), "wrong": sum(wrong)})


def _letters(text: str) -> list[str]:
    """Text that runs from the right is not drawn in the order in which it is read."""
    return sorted(filter(str.isalnum, text))


def _check_each(figure: DrawnFigure, content: FigureContent, look: Look) -> list[Check]:
    board_set, inks = content.board_set, InkReader(look.theme)
    orbit, due = board_set.catalogue.by_position, verdicts_of(board_set.solution, look.words, look.fonts.label)
    listed = with_ranges(board_set.names)
    miscoloured, mishinted, misnamed = [], [], []
    for reading in (each for each in figure.readings if each.cells in orbit):
        board, entry = reading.cells, orbit[reading.cells]
        miscoloured.append(not inks.are_right(reading, board_set.colouring.classify(entry, board_set.solution)))
        told = due.verdict(board) if board_set.hints and board_set.shows("verdicts") else ""
        hints = due_hints(board, board_set.solution) if board_set.hints else []
        mishinted.append(sorted(reading.hints) != hints or reading.text("verdict") != told)
        if board_set.labels:
            misnamed.append(not _is_named_rightly(reading, content, listed))
    checks = [_check("boards-inked", miscoloured), _check("boards-hinted", mishinted)]
    return [*checks, _check("figure-names", misnamed)] if board_set.labels else checks


def _is_named_rightly(reading: Reading, content: FigureContent, listed: Callable[[str], list[str]]) -> bool:
    board_set = content.board_set
    names, orbit = board_set.names, board_set.catalogue.by_position
    entry = orbit[reading.cells]
    moves = {cell: names[orbit[after].id] for cell, after in rules.moves(reading.cells).items()}

    with_parents = content.relatives != BARE and board_set.shows("parents")
    parents, children = relatives(reading.text("label"), content.relatives)
    return (
        reading.text("coordinate") == names[entry.id]
        and reading.squares == (moves if content.relatives == SQUARES else {})
        and sorted(listed(parents)) == sorted(names[each] for each in entry.parents if with_parents)
        and sorted(listed(children)) == sorted(names[each] for each in entry.children if content.relatives == LIST)
    )
