"""Reads the landmarks back: which board each one points at, what it says, and whether its words cover anything."""

from collections.abc import Sequence
from math import hypot

from poster.content.landmarks import landmarks_of
from poster.content.report import Check
from poster.layout.picture import Picture
from poster.typeset.geometry import Box, Point, enclose
from poster.typeset.page import Group, Shape, Text
from poster.verify.boards import DrawnBoards
from poster.verify.text import spells


def check_landmarks(picture: Picture, drawn: DrawnBoards) -> Check:
    """Check that each caption that points out a notable board has the right words, and covers no board or text.

    None may be missing that the user asked for, or that the poster's notes refer to.
    """
    board_set, look, entry_of = drawn.board_set, drawn.look, drawn.board_set.catalogue.by_position
    expected = {each.board: each for each in landmarks_of(board_set, look.words)}
    taken, results = [item.bounds for item in picture.items if type(item) is Text], []
    for group in picture.landmarks:
        lines = [item for item in group.items if type(item) is Shape and item.stroke == look.theme.text]
        leaders = [shape for shape in lines if shape.path[-1] != ("Z",)]
        *_, ring = (shape for shape in lines if shape not in leaders)  # its halo may have the same ink
        words = [item for item in group.items if isinstance(item, Text | Group)]  # a group is a copy of the board
        board = drawn.near(ring.bounds.centre)
        if not (board and board.cells in entry_of and (landmark := expected.pop(entry_of[board.cells].id, None))):
            results.append(False)
            continue
        copies = DrawnBoards(words, board_set, look).boards if Group in map(type, words) else []
        boxes, is_round = [item.bounds for item in words], all(verb != "L" for verb, *_ in ring.path)
        results.append(
            not _distance(board.box.centre, ring.bounds)
            and all(copy.cells == board.cells for copy in copies)
            and spells(
                [item for item in words if isinstance(item, Text)],
                "" if landmark.in_notes else landmark.name + landmark.sentence,
            )
            and (landmark.in_notes or bool(copies or leaders))  # either shows which board the words are about
            and all(_joins(leader, ring, enclose(boxes)) for leader in leaders)
            and not any(box.meets(other) for box in boxes for other in taken)
            and not _covers_a_board(boxes, drawn, is_round)
        )
        taken += boxes
    return Check.of_each("landmarks", results + [False for each in expected.values() if each.is_own or each.in_notes])


def _distance(point: Point, box: Box) -> float:
    return hypot(max(box.x - point[0], 0, point[0] - box.right), max(box.y - point[1], 0, point[1] - box.bottom))


def _joins(leader: Shape, ring: Shape, words: Box) -> bool:
    """Return whether `leader`, the line from a ringed board to its caption, starts at `ring` and ends by `words`."""
    (_, x0, y0), *_, (_, x1, y1) = leader.path
    return not _distance((x0, y0), ring.bounds) and _distance((x1, y1), words) < max(8 * ring.width, words.height / 2)


def _covers_a_board(boxes: Sequence[Box], drawn: DrawnBoards, is_round: bool) -> bool:
    """Return whether any box reaches over a board. Where boards have round rings, each counts as a disc."""
    nearby = filter(enclose(boxes).meets, [board.box for board in drawn.boards] if boxes else [])
    return any(
        _distance(board.centre, box) < min(board.width, board.height) / 2 if is_round else box.meets(board)
        for board in nearby
        for box in boxes
    )
