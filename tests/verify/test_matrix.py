"""Plant a fault in the drawing, and see the matching check fail."""

import json
import re
from pathlib import Path

import pytest

from poster.components import captions, highlights
from poster.components.cell import Cell
from poster.components.styles.tiles import Tiles
from poster.content import board_set, board_words
from poster.game import rules
from poster.layout import matrix
from tests.support.command import QUICK, run_after, run_here
from tests.support.pages import laid_out
from tests.verify.planting import EXCERPT, wrapped

SWAP = str.maketrans("XO", "OX")


def shown_as(change):
    return wrapped(board_set, "LabelledBoard", lambda real, *fields: change(real(*fields)))


def moved(real, self, place):
    return real(self, {40: 41, 41: 40}.get(place, place))


def in_the_tiles_ink(real, self, mark, cell, swatch, stage, winning):
    return [self.letter(mark, cell, self.theme.tile(swatch.ink))]


BOARD_FAULTS = {
    "every board empty": (
        "boards-drawn",
        wrapped(Tiles, "board", lambda real, self, _, *rest: real(self, rules.EMPTY, *rest)),
    ),
    "X and O swapped": (
        "boards-drawn",
        wrapped(Tiles, "board", lambda real, self, board, *rest: real(self, board.translate(SWAP), *rest)),
    ),
    "marks that cannot be seen": ("boards-drawn", wrapped(Tiles, "mark", in_the_tiles_ink)),
    "the wrong class": ("boards-inked", shown_as(lambda shown: shown._replace(kind=(shown.kind + 1) % 4))),
    "the wrong line struck": (
        "boards-inked",
        wrapped(Tiles, "strike", lambda real, self, _, cells, swatch: real(self, _, (0, 1, 2), swatch)),
    ),
    "hints on the wrong cells": (
        "boards-hinted",
        shown_as(lambda shown: shown._replace(best=[cell for cell in shown.moves if cell not in shown.best])),
    ),
    "every verdict a draw": ("boards-hinted", (board_words, "verdicts", lambda *_: lambda _: "draw")),
    "two boards change places": ("places", wrapped(matrix.Matrix, "origin", moved)),
    "a step on the wrong board": (
        "game-traced",
        wrapped(highlights, "badge", lambda real, look, number, *rest: real(look, number + 1, *rest)),
    ),
}
LABEL_FAULTS = {
    "squares in the wrong order": (
        "squares",
        "squares",
        wrapped(Cell, "_move", lambda real, self, cell, *rest: real(self, 8 - cell, *rest)),
    ),
    "a square left blank": (
        "squares",
        "labels-complete",
        shown_as(
            lambda shown: shown._replace(moves={cell: name for cell, name in shown.moves.items() if cell in shown.best})
        ),
    ),
    "a parent left out": (
        "squares",
        "labels-complete",
        shown_as(lambda shown: shown._replace(parents=shown.parents[:1])),
    ),
    "children for parents": (
        "squares",
        "labels-legal",
        shown_as(lambda shown: shown._replace(parents=shown.children[:2])),
    ),
    "a range too long": (
        "list",
        "labels-legal",
        wrapped(captions, "_ranges", lambda real, names, order: [f"{names[0]}–{names[-1]}"] if names else []),
    ),
    "a child left out": (
        "list",
        "labels-complete",
        shown_as(lambda shown: shown._replace(children=shown.children[1:])),
    ),
}


@pytest.mark.parametrize("form", [{"children": "squares"}, {"children": "list"}, {"labels": False}], ids=str)
@pytest.mark.parametrize("fault", BOARD_FAULTS)
def test_a_fault_in_the_boards(fault, form, monkeypatch, failures):
    check, patch = BOARD_FAULTS[fault]
    monkeypatch.setattr(*patch)
    assert check in failures(form | {"game": "perfect"})


@pytest.mark.parametrize("fault", [*BOARD_FAULTS, "the wrong side to move"])
def test_a_fault_on_the_cards(fault, monkeypatch, failures):
    wall = {"preset": "play", "game": "perfect"}
    other_side = "boards-hinted", shown_as(lambda shown: shown._replace(turn=shown.turn.translate(SWAP)))
    check, patch = BOARD_FAULTS.get(fault, other_side)
    assert not failures(wall)
    monkeypatch.setattr(*patch)
    # On a solid board the line is in the other marks' ink, so a wrong one hides them.
    assert ("boards-drawn" if fault == "the wrong line struck" else check) in failures(wall)


@pytest.mark.parametrize("fault", LABEL_FAULTS)
def test_a_fault_in_the_coordinates(fault, monkeypatch, failures):
    form, check, patch = LABEL_FAULTS[fault]
    monkeypatch.setattr(*patch)
    assert check in failures({"children": form})


def test_every_check_of_the_matrix_has_a_fault(failures):
    planted = {check for check, _ in BOARD_FAULTS.values()} | {check for _, check, _ in LABEL_FAULTS.values()}
    planted |= {"legible", "numerals"}  # in test_type.py
    assert {check.name for check in laid_out(game="perfect", **EXCERPT).view.checks} == planted
    assert not failures({})


def test_the_boards_are_found_without_their_hotspots(monkeypatch, failures):
    monkeypatch.setattr(Cell, "hotspot", lambda *_: None)
    assert failures({}) == set()


@pytest.mark.parametrize("at", [2, -2])
def test_a_wrong_ruler_on_either_side(at, monkeypatch, failures):
    def misprinted(real, *arguments):
        rulers = real(*arguments)
        rulers[at] = rulers[at]._replace(lines=rulers[at - 1].lines)
        return rulers

    monkeypatch.setattr(*wrapped(matrix.Matrix, "drawn_rulers", misprinted))
    assert "places" in failures({})


def test_a_lost_frame_is_caught(monkeypatch, failures):
    monkeypatch.setattr(*wrapped(Tiles, "frame", lambda real, self, _: real(self, "square")))
    assert failures({"theme": "mono"}) == {"boards-inked"}


def test_a_failed_check_writes_nothing():
    swapped = (
        "from poster.components.styles.tiles import Tiles\nreal = Tiles.letter\n"
        "Tiles.letter = lambda self, mark, *a, **k: real(self, {'X': 'O', 'O': 'X'}[mark], *a, **k)"
    )
    assert "nothing was written" in run_after(swapped, "render", *QUICK, status=1).stderr
    assert not list(Path().iterdir())
    assert "boards-drawn" in run_after(swapped, "verify", status=1).stderr


def test_verify_reports_on_the_design_that_failed():
    no_o = "from poster.components.styles.blocks import Blocks\nreal = Blocks.mark\n"
    no_o += "Blocks.mark = lambda self, mark, *a, **k: real(self, mark, *a, **k) if mark == 'X' else []"
    Path("mine.toml").write_text('board-style = "blocks"')
    design = "mine.toml", *QUICK
    assert "verify` with the same design file and options." in run_after(no_o, "render", *design, status=1).stderr
    checks = json.loads(run_after(no_o, "verify", *design, "--json", status=1).stdout)["checks"]
    by_name = {check["name"]: check for check in checks}
    read, wrong = map(int, re.findall(r"\d+", by_name["boards-drawn"]["value"]))
    assert 0 < wrong <= read < 765 and "river" not in by_name
    assert all(check["passed"] for check in json.loads(run_here("verify", *design, "--json").stdout)["checks"])
