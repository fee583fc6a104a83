"""In each format, the default poster's pixels show every board in its place, with its own marks in its own ink."""

import io
import re
import subprocess

import numpy
import pytest

import poster
from poster.game import rules
from poster.typeset.colour import rgb
from poster.typeset.page import Ink
from tests.support.reading import load_image, pdf_image, svg_boards, svg_root

DPI = 100
"""That of the `default` fixture's PNG."""
SQUARE = 16.1
"""In points."""
INKS = (0, 0, 0, 100), (85, 30, 0, 0), (80, 0, 100, 0), (30, 100, 20, 0)
"""Neither flag, rotational, reflectional, and both."""
PALETTE = numpy.array([list(rgb(Ink(*ink))) for ink in (*INKS, (0, 0, 0, 0))])
PAPER = len(INKS)
NEAR = 60
"""How far a pixel may be from an ink, since each viewer has its own way from CMYK to the screen."""


def seen_by_rsvg(path):
    command = "rsvg-convert", f"--dpi-x={DPI}", f"--dpi-y={DPI}", path
    return load_image(io.BytesIO(subprocess.run(command, check=True, capture_output=True).stdout))


VIEWERS = {"pdf": lambda path: pdf_image(path, DPI / 72), "svg": seen_by_rsvg, "png": load_image}


def inks_around(pixels, x, y):
    """For each pixel in the middle of a square, its place in the palette, or -1."""
    column, row, reach = (int(each * DPI / 72) for each in (x, y, SQUARE / 3.5))
    patch = pixels[row - reach : row + reach + 1, column - reach : column + reach + 1]
    distances = numpy.linalg.norm(patch[:, :, None] - PALETTE, axis=3)
    return numpy.where(distances.min(2) < NEAR, distances.argmin(2), -1)


def mark(inked):
    """An X has ink at its middle and towards each corner. An O has none at its middle, and some on every side."""
    middle = len(inked) // 2
    turns = [numpy.rot90(inked, turn) for turn in range(4)]
    if inked[middle - 1 : middle + 2, middle - 1 : middle + 2].any():
        arms = all(each[1 : middle - 1, 1 : middle - 1].any() for each in turns)
        return "X" if arms else "."
    return "O" if all(each[:middle, middle].any() for each in turns) else "."


def places(boards, root):
    """Where each coordinate says its board is, on the grid that the first and last boards span."""

    def cell(board):
        letters, row = re.fullmatch(r"([A-Z]+)(\d+)", board.coordinate).groups()
        return 26 * (len(letters) - 1) + ord(letters[-1]) - ord("A"), int(row)

    first, *_, last = (numpy.array([float(each.get("data-x")), float(each.get("data-y"))]) for each in svg_boards(root))
    cells = numpy.array(list(map(cell, boards))) - cell(boards[0])
    return first + cells * (last - first) / cells[-1]


@pytest.mark.parametrize("format", VIEWERS)
def test_every_board_is_seen_in_its_place_and_ink(default, format):
    pixels = numpy.asarray(VIEWERS[format](default / f"poster.{format}").convert("RGB"))
    boards = poster.boards()
    for board, (x, y) in zip(boards, places(boards, svg_root(default / "poster.svg")), strict=True):
        ink = ("rotational" in board.flags) + 2 * ("reflectional" in board.flags)
        struck = range(9) if board.result == "draw" else rules.winning_cells(board.cells)
        squares = [inks_around(pixels, x + (at % 3 - 1) * SQUARE, y + (at // 3 - 1) * SQUARE) for at in range(9)]
        seen = "".join(mark(square == (PAPER if at in struck else ink)) for at, square in enumerate(squares))
        assert seen == board.cells, board.coordinate
