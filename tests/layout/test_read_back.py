"""The boards in the finished PDF and SVG are those of the catalogue."""

import json
import re
from collections import defaultdict

import pypdfium2
import pytest

import poster
from poster.game import rules, symmetry
from poster.typeset.colour import on_screen
from poster.typeset.page import Ink
from tests.support.command import run
from tests.support.reading import SVG, pdf_paths, read_board, svg_boards, svg_definitions, svg_paths, svg_root

INKS = (0, 0, 0, 100), (85, 30, 0, 0), (80, 0, 100, 0), (30, 100, 20, 0)
LINES = (0, 0, 0, 80), *INKS[1:]
MARKS = *INKS[:2], (79, 0, 99, 5), INKS[3]
"""The green is deepened, to keep 3:1 on its tile."""
WHITE = 0, 0, 0, 0
SQUARE = 16.1


@pytest.fixture(scope="module")
def boards():
    return json.loads(run("data").stdout)["boards"]


def assert_drawn(read, board, colour):
    kind = ("rotational" in board["flags"]) + 2 * ("reflectional" in board["flags"])
    cells, best = board["cells"], board["best_moves"]
    lit = list(range(9)) if board["result"] == "draw" else rules.winning_cells(cells)
    assert (read["cells"], read["hints"]) == (cells, best if len(best) < cells.count(".") else [])
    assert read["inks"] == {at: colour(WHITE if at in lit else MARKS[kind]) for at in range(9) if cells[at] != "."}
    assert [at for at in range(9) if read["grounds"][at] == colour(LINES[kind])] == lit


def squares(board, boards):
    """The coordinate that belongs in each empty square."""
    children = [boards[child] for child in board["children"]]
    return {
        cell: next(child["coordinate"] for child in children if child["cells"] in symmetry.images(after))
        for cell, after in rules.moves(board["cells"]).items()
    }


def named(entries, boards):
    ids = {board["coordinate"]: board["id"] for board in boards}
    ranges = re.findall(r"([A-Z]+\d+)(?:–([A-Z]+\d+))?", entries)
    return [each for first, last in ranges for each in range(ids[first], ids[last or first] + 1)]


def as_hex(cmyk):
    return on_screen(Ink(*cmyk))


def test_the_svg(default, boards):
    root = svg_root(default / "poster.svg")
    definitions = svg_definitions(root)
    for element, board in zip(svg_boards(root), boards, strict=True):
        assert (element.get("id"), element.get("data-cells")) == (board["coordinate"], board["cells"])
        assert_drawn(read_board(list(svg_paths(element, definitions))), board, as_hex)
        placed = [
            (float(text.get("x", 0)), float(text.get("y")), "".join(text.itertext()))
            for text in element.findall(f"{SVG}text")
        ]
        inside = {3 * int(y / SQUARE) + int(x / SQUARE): text for x, y, text in placed if y < 3 * SQUARE}
        coordinate, verdict, *parents = [text for _, y, text in placed if y > 3 * SQUARE]
        assert (inside, coordinate, verdict) == (squares(board, boards), board["coordinate"], board["verdict"])
        assert named("".join(parents), boards) == board["parents"]


def test_the_pdf(default, boards):
    hung = svg_boards(svg_root(default / "poster.svg"))
    centres = [(float(each.get("data-x")), float(each.get("data-y"))) for each in hung]
    (left, top), across, down = centres[0], centres[2][0] - centres[1][0], centres[30][1] - centres[0][1]

    def cell(x, y):
        return round((x - left) / across), round((y - top) / down)

    paths = defaultdict(list)
    for path in pdf_paths(default / "poster.pdf"):
        xs, ys = zip(*path[1], strict=True)
        if max(xs) - min(xs) < across:
            paths[cell(sum(xs) / len(xs), sum(ys) / len(ys))].append(path)
    with pypdfium2.PdfDocument(default / "poster.pdf") as document:
        page, height = document[0].get_textpage(), document[0].get_height()
        letters = defaultdict(list)
        for index in range(page.count_chars()):
            x, bottom, right, _ = page.get_charbox(index, loose=True)
            x, y = (x + right) / 2, height - bottom - 4
            letters[cell(x - 3, y - 8)].append((x, y, page.get_text_range(index, 1).strip()))
    for (x, y), board in zip(centres, boards, strict=True):
        assert_drawn(read_board(paths[cell(x, y)]), board, tuple)
        inside, under = defaultdict(str), ""
        for across_at, down_at, letter in letters[cell(x, y)]:
            if down_at > y + 1.5 * SQUARE:
                under += letter
            elif letter:
                inside[3 * round((down_at - y) / SQUARE) + round((across_at - x) / SQUARE) + 4] += letter
        heading, _, parents = under.removesuffix("Starthere").partition("↑")
        assert (inside, heading) == (squares(board, boards), board["coordinate"] + board["verdict"].replace(" ", ""))
        assert named(parents, boards) == board["parents"]


def test_the_list_has_the_labels_of_2019(boards):
    poster.render(output="p.svg", children="list", hints=False)
    root = svg_root("p.svg")
    labels = {each.get("id"): "".join(each.findall(f"{SVG}text")[-1].itertext()) for each in svg_boards(root)}
    assert [" ".join(labels[name].split()) for name in ("B1", "F1", "I1", "K1")] == [
        "• D1–F1",
        "B1 • R1, S1",
        "D1 • AB1–E2",
        "D1 • Y1, AA1, J2–N2",
    ]
    for board in boards:
        parts = labels[board["coordinate"]].split("•")
        assert [named(part, boards) for part in parts] == [board["parents"], board["children"]]
    assert not re.search("[XO] in [1-9]|best move|dotted", "".join(root.itertext()))
