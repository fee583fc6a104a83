"""Every board style, read back in every theme and colouring."""

from dataclasses import replace

import pytest

from poster.components.look import Look
from poster.design.inks import load_colours, load_profile
from poster.design.setting_types import STYLES
from poster.design.settings import load_design
from poster.design.themes import BUNDLED
from poster.game import rules
from poster.game.colourings import COLOURINGS
from poster.typeset.geometry import Box, line, rectangle
from poster.typeset.page import BLACK, Ink, Shape
from poster.verify.boards import InkReader
from poster.verify.reader import BoardReader
from tests.support.inks import contrast
from tests.support.pages import laid_out

BOARDS = ".........", "XO..X....", "XXXOO....", "XO..XO..X", "XXO.OXO..", "OOOXX.X..", "XXXXOOXOO", "XOXXOOOXX"


def look_of(**settings):
    design = load_design(None, settings)
    return Look(load_colours(design, load_profile(design))[0], None, None, board_style=design.board_style)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("theme", BUNDLED)
def test_marks_are_read_and_show_on_their_ground(style, theme):
    for colouring in COLOURINGS:
        look = look_of(theme=theme, colour_by=colouring, board_style=style)
        painter, reader, inks = look.painter(40), BoardReader(look.theme), InkReader(look.theme)
        for kind, swatch in enumerate(look.theme.swatches):
            for board in BOARDS:
                reading = reader.read(painter.board(board, swatch))
                assert (reading.cells, inks.are_right(reading, kind)) == (board, True), (colouring, kind)
                for cell, ink in reading.inks.items():
                    ground = reading.fills.get(cell, look.theme.background)
                    fused = style == "blocks" and cell in rules.winning_cells(board)
                    assert fused or contrast(ink, ground) >= 3, (colouring, kind, board)


@pytest.mark.parametrize("style", STYLES)
def test_a_board_in_the_ink_of_another_class_is_caught(style):
    look = look_of(colour_by="verdict", board_style=style)
    painter, reader, inks = look.painter(40), BoardReader(look.theme), InkReader(look.theme)
    for drawn, swatch in enumerate(look.theme.swatches):
        reading = reader.read(painter.board("XO..X....", swatch))
        assert [kind for kind in range(7) if inks.are_right(reading, kind)] == [drawn]


def test_where_each_side_has_its_ink_a_wrong_ground_and_a_stray_hint_are_both_caught():
    look = look_of(theme="primary", colour_by="value")
    theme = look.theme.with_marks_in(look.theme.inks[1], look.theme.inks[3])
    painter, reader, inks = replace(look, theme=theme).painter(40), BoardReader(theme), InkReader(theme)
    drawn = painter.board("XO..X....", theme.swatches[1])
    assert [kind for kind in (0, 1, 3) if inks.are_right(reader.read(drawn), kind)] == [1]
    assert not inks.are_right(reader.read([*drawn, painter.dot(8, Ink(80, 0, 100, 0))]), 1)


@pytest.mark.parametrize("style", STYLES)
def test_a_win_that_does_not_stand_out_is_caught(style, monkeypatch):
    look = look_of(board_style=style)
    in_play = "playing", [], [(first, "XXXOO.X.."[first : first + 3], "playing", ()) for first in (0, 3, 6)]
    monkeypatch.setattr("poster.components.board._parts_of", lambda _: in_play)
    drawn = look.painter(40).board("XXXOO.X..", look.theme.swatches[1])
    reading = BoardReader(look.theme).read(drawn)
    assert reading.cells == "XXXOO.X.." and not InkReader(look.theme).are_right(reading, 1)


def test_what_is_neither_round_nor_cornered_is_no_mark():
    look = look_of()
    painter = look.painter(30)
    ring = painter.letter("O", 0, BLACK)
    shapes = {
        "O": replace(ring, fill=BLACK),
        "X": Shape(rectangle(Box(2, 2, 6, 6)), fill=BLACK),
        "?": Shape(line((5, 2), (5, 8)) + line((2, 5), (8, 5)), stroke=BLACK, width=1),
    }
    for letter, shape in shapes.items():
        assert BoardReader(look.theme).read([*painter.board(rules.EMPTY, look.neutral), shape]).cells[0] == letter


def test_coordinates_keep_off_solid_ink_unless_they_are_asked_for():
    assert not laid_out(board_style="solid", press=True).problems
    (problem,) = laid_out(board_style="solid", children="squares").problems
    assert "reversed" in str(problem)
