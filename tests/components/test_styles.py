"""Every board style, read back in every theme and colouring."""

from dataclasses import replace
from itertools import product

import cairo
import pytest

from poster.components import styles
from poster.components.board import STAGES
from poster.components.look import Look
from poster.design.inks import load_colours, load_profile
from poster.design.setting_types import STYLES
from poster.design.settings import load_design
from poster.design.themes import BUNDLED
from poster.game import rules
from poster.game.colourings import COLOURINGS
from poster.typeset.geometry import enclose, polygon, turning
from poster.typeset.page import BLACK, Group, Ink, Shape, Transformed
from poster.verify.boards import InkReader
from poster.verify.reader import BoardReader
from tests.support.command import ROOT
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
        painter, reader, inks = look.painter(40), BoardReader(look), InkReader(look.theme)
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
    painter, reader, inks = look.painter(40), BoardReader(look), InkReader(look.theme)
    for drawn, swatch in enumerate(look.theme.swatches):
        reading = reader.read(painter.board("XO..X....", swatch))
        assert [kind for kind in range(7) if inks.are_right(reading, kind)] == [drawn]


def test_where_each_side_has_its_ink_a_wrong_ground_and_a_stray_hint_are_both_caught():
    look = look_of(theme="primary", colour_by="value")
    theme = look.theme.with_marks_in(look.theme.inks[1], look.theme.inks[3])
    painter, reader, inks = replace(look, theme=theme).painter(40), BoardReader(look), InkReader(theme)
    drawn = painter.board("XO..X....", theme.swatches[1])
    assert [kind for kind in (0, 1, 3) if inks.are_right(reader.read(drawn), kind)] == [1]
    assert not inks.are_right(reader.read([*drawn, painter.dot(8, Ink(80, 0, 100, 0))]), 1)


@pytest.mark.parametrize("style", STYLES)
def test_a_win_that_does_not_stand_out_is_caught(style, monkeypatch):
    look = look_of(board_style=style)
    in_play = "playing", [], [(first, "XXXOO.X.."[first : first + 3], "playing", ()) for first in (0, 3, 6)]
    monkeypatch.setattr("poster.components.board._parts_of", lambda _: in_play)
    drawn = look.painter(40).board("XXXOO.X..", look.theme.swatches[1])
    reading = BoardReader(look).read(drawn)
    assert reading.cells == "XXXOO.X.." and not InkReader(look.theme).are_right(reading, 1)


@pytest.fixture(params=[*STYLES, "diamonds", "sketch"])
def any_look(request, monkeypatch):
    monkeypatch.setattr(styles, "__path__", [*styles.__path__, str(ROOT / "tests/support/styles")])
    return replace(look_of(), board_style=request.param)


@pytest.mark.parametrize(("side", "boldness"), [(1, 1), (6, 1.55), (40, 1), (300, 1.2)])
def test_any_style_is_read_at_any_size(any_look, side, boldness):
    painter, reader, inks = any_look.painter(side, boldness), BoardReader(any_look), InkReader(any_look.theme)
    for board in BOARDS:
        dots = [cell for cell in (1, 8) if board[cell] == "."]
        reading = reader.read(painter.board(board, any_look.theme.swatches[1], dots))
        assert (reading.cells, list(reading.hints), inks.are_right(reading, 1)) == (board, dots, True)
        assert reading.box == pytest.approx(enclose(map(painter.cell, range(9))), abs=1e-5)


def test_a_swapped_missing_doubled_or_foreign_mark_is_caught(any_look):
    painter, reader, swatch = any_look.painter(30), BoardReader(any_look), any_look.theme.swatches[1]
    for cell in range(9):
        x, o = (painter.mark(mark, cell, swatch, "playing", False) for mark in "XO")
        box = painter.cell(cell).shrunk(1)
        triangle = Shape(polygon((box.x, box.y), (box.right, box.y), (box.x, box.bottom)), fill=BLACK)
        drawn = [x, o, [], x + o, x + x, [triangle]]
        read = [reader.read([*painter.ground(swatch, "playing"), *shapes]).cells[cell] for shapes in drawn]
        assert "".join(read) == "XO.???"


def test_what_the_ground_covers_is_not_read(any_look):
    painter, swatch = any_look.painter(30), any_look.theme.swatches[1]
    under = painter.band((6, 7, 8), BLACK, 0.02), painter.band((0, 1, 2), BLACK, 0.2)
    reading = BoardReader(any_look).read([*under, *painter.board("....X....", swatch)])
    assert (reading.cells, reading.struck) == ("....X....", set())


@pytest.mark.parametrize("any_look", ["sketch"], indirect=True)
@pytest.mark.parametrize("angle", [0.4, 2, 4.5])
def test_the_ground_may_be_turned_under_upright_marks(any_look, angle):
    painter, swatch = any_look.painter(30), any_look.theme.swatches[1]
    ground = painter.ground(swatch, "playing")
    turned = Transformed((Group(tuple(ground), -15, -15),), turning(angle, 15, 15))
    reading = BoardReader(any_look).read([turned, *painter.board("XO..X...O", swatch)[len(ground) :]])
    assert reading.cells == "XO..X...O" and InkReader(any_look.theme).are_right(reading, 1)


@pytest.mark.parametrize("any_look", ["diamonds"], indirect=True)
def test_a_style_whose_x_is_its_o_cannot_be_read(any_look, monkeypatch):
    style = type(any_look.painter(1))
    real = style.letter
    monkeypatch.setattr(style, "letter", lambda self, _, *rest, **options: real(self, "X", *rest, **options))
    assert BoardReader(any_look).read(any_look.painter(30).board("XO.......", any_look.neutral)).cells[:3] == "??."


@pytest.mark.parametrize("any_look", ["diamonds"], indirect=True)
@pytest.mark.parametrize("theme", BUNDLED)
def test_a_style_made_from_tiles_has_its_own_marks_on_finished_boards(any_look, theme):
    painter = replace(any_look, theme=look_of(theme=theme).theme).painter(30)
    for stage, winning in product(STAGES, (False, True)):
        (shape,) = painter.mark("X", 0, painter.theme.swatches[1], stage, winning)
        assert shape.fill and len(shape.path) == 5


@pytest.mark.parametrize("style", STYLES)
def test_a_bundled_x_is_not_its_o(style):
    """In pixels and in one ink, so that the difference is one of form."""
    look = look_of(board_style=style)
    for cell, stage in product(range(9), STAGES):
        x, o = (inked_pixels(look.painter(120).mark(mark, cell, look.neutral, stage, False)) for mark in "XO")
        assert x and o and len(x ^ o) > 0.12 * len(x | o), (cell, stage)


def inked_pixels(shapes, side=120):
    surface = cairo.ImageSurface(cairo.FORMAT_A8, side, side)
    pen = cairo.Context(surface)
    for shape in shapes:
        for verb, *values in shape.path:
            {"M": pen.move_to, "L": pen.line_to, "C": pen.curve_to, "Z": pen.close_path}[verb](*values)
        pen.set_line_width(shape.width)
        pen.fill() if shape.fill else pen.stroke()
    return {at for at, cover in enumerate(surface.get_data()) if cover > 127}


def test_coordinates_keep_off_solid_ink_unless_they_are_asked_for():
    assert not laid_out(board_style="solid", press=True).problems
    (problem,) = laid_out(board_style="solid", children="squares").problems
    assert "light on dark" in str(problem)
