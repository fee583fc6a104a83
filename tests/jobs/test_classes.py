from pathlib import Path

import pytest

import poster
from poster.design.settings import load_design
from poster.typeset.colour import on_screen
from poster.typeset.page import hotspots
from poster.verify.reader import BoardReader
from tests.support.command import LATE, tool
from tests.support.pages import words

SMALL = {"from_": LATE, "paper": "A3", "appendix": "none"}


def inks(drawing):
    """Of each board's marks."""
    readings = [
        BoardReader(drawing.poster.look.theme).read(group.items) for group, *_ in hotspots(drawing.poster.page.items)
    ]
    return {each.cells: on_screen(each.inks[0]) for each in readings if not poster.board(each.cells).result}


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_as_many_inks_as_classes_go_to_them_in_order(count):
    colours = ["#000080", "#ff6347", "#008000", "#800080"][:count]
    drawing = poster.draw(colour_by=lambda board: f"<b>Class {board.id % count}", inks=colours, **SMALL)
    boards = poster.boards(**SMALL)
    assert inks(drawing) == {board.cells: colours[board.id % count] for board in boards if not board.result}
    assert f"<b>Class 0: {len(boards[::count])}" in words(drawing.poster.page)
    assert b"<b>" not in drawing.to_bytes("svg")


def test_a_function_that_changes_its_mind_gets_a_new_picture():
    asked, limit = [], 6

    def early(board):
        asked.append(board)
        return "Early" if board.level < limit else "Late"

    first = inks(poster.draw(colour_by=early, **SMALL))
    assert asked == poster.boards(**SMALL)
    limit = 7
    assert inks(poster.draw(colour_by=early, **SMALL)) != first


def test_render_and_figure_take_a_function_and_the_record_still_loads():
    poster.render(output="p.pdf", colour_by=lambda board: board.result or "Open", **SMALL)
    assert "Open: " in tool("pdftotext", "p.pdf", "-")
    drawing = poster.figure(level=2, color_by=lambda board: f"Orbit {board.orbit}", theme={"extends": "mono"})
    assert "Orbit 4" in words(drawing.document.pages[0])
    Path("again.toml").write_text(drawing.document.settings)
    assert load_design("again.toml").theme == {"extends": "mono"}


def test_a_name_may_take_an_installed_font():
    drawing = poster.draw(colour_by=lambda board: "井", **SMALL)
    assert "井" in words(drawing.document.pages[0])
    assert any("in the class name; Noto Sans CJK SC stands in" in each for each in drawing.warnings)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (lambda board: f"Level {board.level}", "a fifth name, 'Level 9'"),
        (lambda board: board.value, "gave 0 for <Board B1"),
        (lambda board: None, "gave None"),
        (lambda board: " \u200b", "Return a name"),
        (lambda board: "n" * 41, "1 to 40 characters"),
        (lambda board: "\ue000", r"lacks U\+E000 in the class name. .* `font`"),
        (lambda board: "a\x07", "not text"),
        (lambda: "None", "must take a board"),
    ],
)
def test_a_function_that_will_not_do(function, expected):
    with pytest.raises(poster.BadInput, match=f"^color_by: .*{expected}"):
        poster.draw(color_by=function, **SMALL)


def test_a_functions_own_error_is_kept_as_the_cause():
    with pytest.raises(poster.BadInput, match=r"failed on <Board B1 .*ZeroDivisionError") as caught:
        poster.draw(colour_by=lambda board: str(1 / board.level))
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
