"""Which checks read each layout back. Each is loaded with its layout, so that a poster waits only for its own."""

from collections.abc import Callable
from itertools import zip_longest

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Check
from poster.layout.frame import Frame
from poster.layout.picture import GraphParts, Picture
from poster.typeset.page import Group
from poster.verify.legible import check_legible


def check_picture(layout: str, picture: Picture, board_set: BoardSet, look: Look, frame: Frame) -> list[Check]:
    checks = READERS.get(layout, _placed)(picture, board_set, look, frame)
    return [*checks, *check_legible(picture.pages, look.theme)]


def _placed(picture: Picture, board_set: BoardSet, look: Look, _: Frame) -> list[Check]:
    """For a layout with no reader of its own: it hangs every board once, with nothing written by it."""
    from poster.verify.hanging import DrawnBoards

    return DrawnBoards(picture.items, board_set, look).checks(hinted=False)


def _river(picture: Picture, board_set: BoardSet, look: Look, _: Frame) -> list[Check]:
    from poster.verify.river import check_river

    return check_river(picture.items, board_set, look)


def _matrix(picture: Picture, board_set: BoardSet, look: Look, frame: Frame) -> list[Check]:
    from poster.verify.matrix import check_matrix

    return check_matrix(picture.items, board_set, look, frame.form)


def _graph(picture: Picture, board_set: BoardSet, *_: object) -> list[Check]:
    from poster.verify.links import check_graph

    assert picture.graph, "a layout that draws links says which items they are"
    (parts, claims), on_the_page = picture.graph, set(picture.items)
    drawn = GraphParts(*([item for item in part if item in on_the_page] for part in parts))
    return check_graph(drawn, claims, board_set, picture.items)


def _strategy(picture: Picture, board_set: BoardSet, look: Look, _: Frame) -> list[Check]:
    from poster.verify.strategy import check_headings, check_map

    maps = [item for item in picture.items if isinstance(item, Group)]
    checks = [
        check
        for side, drawn in zip_longest("XO", maps[:2])
        for check in check_map(drawn, side, board_set.start, look, board_set.solution)
    ]
    return [*checks, check_headings(picture.items, maps, look.words)] if board_set.shows("text") else checks


def _puzzles(picture: Picture, board_set: BoardSet, look: Look, _: Frame) -> list[Check]:
    from poster.verify.puzzles import check_puzzles

    pages = [picture.items, *picture.further]
    questions = len(pages) - picture.key_pages
    return check_puzzles(pages[:questions], pages[questions:], board_set, look)


READERS: dict[str, Callable[[Picture, BoardSet, Look, Frame], list[Check]]] = {
    "matrix": _matrix,
    "connections": _graph,
    "rings": _graph,
    "river": _river,
    "strategy": _strategy,
    "puzzles": _puzzles,
}
