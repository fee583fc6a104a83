"""Chooses the checks that read each layout back."""

from pkgutil import resolve_name

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Check
from poster.layout.frame import Frame
from poster.layout.picture import Picture
from poster.verify.boards import DrawnBoards
from poster.verify.text import check_legible

READERS = {
    "matrix": "matrix:check_matrix",
    "connections": "links:check_graph",
    "rings": "links:check_graph",
    "river": "river:check_river",
    "tree": "tree:check_tree",
    "strategy": "strategy:check_strategy",
    "puzzles": "puzzles:check_puzzles",
}
"""Each layout's function in this folder. It is given by name so that a poster loads only its own."""


def check_picture(layout: str, picture: Picture, board_set: BoardSet, look: Look, frame: Frame) -> list[Check]:
    """Check a layout's drawn picture against the game, by reading the boards and text from its shapes.

    A layout that has no checks of its own must draw every board once, without hints.
    """
    drawn = DrawnBoards(picture.items, board_set, picture.graph[1].look if picture.graph else look)
    checks = (
        resolve_name(f"poster.verify.{READERS[layout]}")(picture, drawn, frame) if layout in READERS else drawn.checks()
    )
    if picture.landmarks or board_set.landmarks.own:
        checks.append(resolve_name("poster.verify.landmarks:check_landmarks")(picture, drawn))
    return [*checks, *check_legible(picture.pages, look.theme)]
