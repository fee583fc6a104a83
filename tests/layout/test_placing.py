"""A user's function as the layout."""

import math
from fractions import Fraction
from pathlib import Path

import numpy
import pytest

import poster
from poster.design.setting_types import STYLES
from poster.design.settings import load_design
from poster.typeset.page import hotspots
from poster.verify.reader import BoardReader
from tests.support.command import LATE
from tests.support.pages import assert_tidy

SMALL = {"from_": LATE, "paper": "A3", "appendix": "none"}


def stairs(board):
    return 1.25 * (board.id % 6) - 40, board.id // 6 + Fraction(board.id % 6, 3)


def boxes(drawing):
    """By the id of the board that is read there."""
    reader, found = BoardReader(drawing.poster.look), {}
    for group, _, x, y in hotspots(drawing.poster.page.items):
        reading = reader.read(group.items)
        found[poster.board(reading.cells, **SMALL).id] = reading.box.moved(x, y)
    return found


@pytest.mark.parametrize(("style", "notes"), list(zip(STYLES, ("full", "brief", "none"), strict=False)))
def test_the_boards_hang_where_the_function_says(style, notes):
    drawing = poster.draw(layout=stairs, board_style=style, notes=notes, game="perfect", **SMALL)
    found, boards = boxes(drawing), poster.boards(**SMALL)
    pitch = (found[1].x - found[0].x) / 1.25
    assert len(found) == len(boards) and found[0].width < pitch
    for board in boards:
        place = (found[board.id].x - found[0].x) / pitch - 40, (found[board.id].y - found[0].y) / pitch
        assert place == pytest.approx(stairs(board))
    assert {"boards-drawn", "boards-inked", "game-traced"} <= {check.name for check in drawing.report.checks}
    assert drawing.warnings == []
    assert_tidy(drawing.poster, overhang=5)  # brief notes stand on the margin, with their descenders under it


def test_it_has_every_format_and_its_record_still_loads():
    asked = []
    drawing = poster.draw(layout=lambda board: asked.append(board) or numpy.array(divmod(board.id, 6)), dpi=20, **SMALL)
    drawing.save("p.pdf", "p.svg", "p.png", "p.html")
    assert asked == poster.boards(**SMALL)
    assert '"firstView":"custom"' in Path("p.html").read_text()
    Path("again.toml").write_text(drawing.document.settings)
    assert load_design("again.toml").layout == "matrix"


def test_its_notes_tell_of_no_numerals():
    def prose(layout):
        sections = poster.draw(layout=layout, **SMALL).poster.poster_text.sections
        return " ".join(part for section in sections for part in section.contents if isinstance(part, str))

    assert "numeral" in prose("river")
    assert "numeral" not in prose(stairs)


def test_a_function_that_changes_its_mind_gets_a_new_picture():
    def rows(board):
        return divmod(board.id, length)

    length = 5
    first = boxes(poster.draw(layout=rows, **SMALL))
    length = 6
    assert boxes(poster.draw(layout=rows, **SMALL)) != first


def test_the_smallest_boards_that_are_allowed_are_still_read():
    for style in STYLES:
        drawing = poster.draw(layout=lambda b: (b.id or 240, 0), board_style=style, notes="none", **SMALL)
        assert max(box.width for box in boxes(drawing).values()) < 3.3


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda board: (0.99 * board.id, 0.5), r"<Board B1 .* at \(0, 0.5\) and <Board D1 .* at \(0.99, 0.5\) overlap"),
        (lambda board: (board.id, math.nan), r"gave \(0, nan\) for <Board B1"),
        (lambda board: board.id, "gave 0 for <Board B1 .* two finite numbers"),
        (lambda board: None, "gave None for <Board B1"),
        (lambda board: ("1", "2"), "for <Board B1"),
        (lambda board: (1, 2, 3), "for <Board B1"),
        (lambda board: {1, 2}, "for <Board B1"),
        (lambda board: {}[board], r"failed on <Board B1 .*KeyError.* return its \(column, row\)"),
        (lambda board: (1000 * board.id, 0), "× 1 cells, so a board would be under 1 mm wide. .* `paper`"),
    ],
)
def test_a_function_that_will_not_do(function, expected):
    with pytest.raises(poster.BadInput, match=f"^layout: .*{expected}") as caught:
        poster.draw(layout=function, **SMALL)
    assert caught.value.setting == "layout"
