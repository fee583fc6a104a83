"""Spoil a drawing of the graph, and see the matching check fail."""

from copy import copy
from dataclasses import replace
from itertools import chain

import pytest

from poster.layout.connections import Connections
from poster.layout.graph.disc import spiral
from poster.layout.rings import Rings
from poster.typeset.geometry import placed
from poster.typeset.page import Group, Shape, Text, Transformed, leaves
from poster.verify.boards import DrawnBoards
from poster.verify.links import check_graph
from tests.support.pages import laid_out

SETTINGS = {"from": "x../.o./...", "paper": "A3", "game": "9 3 7"}


class Sheet:
    def __init__(self, layout):
        self.board_set, self.look, frame, picture, _ = laid_out(layout=layout, **SETTINGS).view
        self.picture = picture
        if layout == "rings":
            self.graph = Rings(self.board_set, self.look, frame.picture)
        else:
            self.graph = Connections(self.board_set, self.look, frame)
        self.drawn, self.claims = self.redrawn()
        self.boards = list(map(self.graph.board, self.board_set.catalogue.entries))

    def redrawn(self):
        stems = self.graph.stems() if isinstance(self.graph, Connections) else {}
        return self.graph.picture([], stems, (0, 0), named=self.picture.graph[1].named).graph

    def links(self, curve):
        spoilt = copy(self.graph)
        spoilt.curve = curve
        return list(spoilt.links())

    def failures(self, boards=None, **parts):
        drawn = self.drawn._replace(**parts)
        numerals = [
            item
            for item in self.picture.items
            if any(getattr(leaf, "role", "") == "numeral" for leaf in leaves([item]))
        ]
        picture = replace(
            self.picture, items=[*numerals, *(boards or self.boards), *chain(*drawn)], graph=(drawn, self.claims)
        )
        checks = check_graph(picture, DrawnBoards(picture.items, self.board_set, picture.graph[1].look), None)
        return {check.name.removesuffix("-rings").removesuffix("-bands") for check in checks if not check.passed}


@pytest.fixture(scope="module", params=["connections", "rings"])
def sheet(request):
    return Sheet(request.param)


def changed(item, change):
    if isinstance(item, Group | Transformed):
        return replace(item, items=tuple(filter(None, (changed(each, change) for each in item.items))))
    return change(item)


def test_a_sound_drawing_passes_whatever_its_hotspots_say(sheet):
    assert sheet.failures(boards=[replace(board, hotspot=None) for board in sheet.boards]) == set()


def test_a_missing_curve(sheet):
    last = sheet.board_set.catalogue.links[-1]
    assert "curves" in sheet.failures(links=sheet.links(lambda *link: () if link == last else sheet.graph.curve(*link)))


def test_a_curve_drawn_twice(sheet):
    assert "curves" in sheet.failures(links=[*sheet.drawn.links, sheet.drawn.links[-1]])


def test_a_curve_to_the_wrong_board(sheet):
    entry = sheet.board_set.catalogue.entries[1]
    stranger = next(each.id for each in sheet.board_set.catalogue.levels[2] if each.id not in entry.children)
    swap = {(entry.id, entry.children[0]): (entry.id, stranger)}
    assert "curves" in sheet.failures(links=sheet.links(lambda *link: sheet.graph.curve(*swap.get(link, link))))


def test_curves_that_miss_their_boards(sheet):
    assert "curves" in sheet.failures(
        links=[replace(each, path=placed(each.path, 0, 25)) for each in sheet.drawn.links]
    )


def test_a_weak_move_drawn_strong_and_a_best_move_drawn_faint(sheet):
    faint, *between, strong = sheet.drawn.links
    assert sheet.failures(links=[replace(faint, stroke=strong.stroke), *between, strong]) == {"curves-inked"}
    assert sheet.failures(links=[faint, *between, replace(strong, stroke=faint.stroke)]) == {"curves-inked"}


def test_two_boards_in_each_others_places(sheet):
    first, one, other, *rest = sheet.boards
    swapped = [first, replace(one, x=other.x, y=other.y), replace(other, x=one.x, y=one.y), *rest]
    assert "curves" in sheet.failures(boards=swapped)


@pytest.mark.parametrize(
    ("check", "change"),
    [
        ("boards-drawn", lambda item: None if isinstance(item, Shape) and len(item.path) == 4 else item),
        (
            "boards-inked",
            lambda item: replace(item, fill=item.fill._replace(k=3)) if getattr(item, "fill", 0) else item,
        ),
        ("boards-hinted", lambda item: None if getattr(item, "fill", 0) and len(item.path) == 6 else item),
        ("names", lambda item: None if isinstance(item, Text) else item),
    ],
    ids=["no crosses", "another tint", "no dots", "no names"],
)
def test_spoilt_boards(sheet, check, change):
    assert check in sheet.failures(boards=[changed(board, change) for board in sheet.boards])


def test_a_game_along_the_wrong_curves(sheet):
    halo, heavy, *rest = sheet.drawn.game
    assert "game-route" in sheet.failures(game=[halo, replace(heavy, path=sheet.graph.curve(0, 1)), *rest])
    assert sheet.failures(game=[]) == {"game-route", "game-traced"}


def test_steps_in_the_wrong_order(sheet):
    game = list(sheet.drawn.game)
    one, other = [at for at, item in enumerate(game) if isinstance(item, Group) and len(item.items) == 2][:2]
    game[one], game[other] = replace(game[one], items=game[other].items), replace(game[other], items=game[one].items)
    assert sheet.failures(game=game) == {"game-traced"}


def test_a_curve_the_long_way_round():
    sheet = Sheet("rings")
    rings = sheet.graph
    astray = sheet.board_set.catalogue.links[200]

    def curve(parent, child):
        if (parent, child) != astray:
            return rings.curve(parent, child)
        sweep = rings.sweep(parent, child)
        radii = rings.ring_of[parent].outer, rings.ring_of[child].inner
        return spiral(rings.centre, *radii, rings.angles[parent], sweep - 1 if sweep > 0 else sweep + 1, 0.1)

    assert sheet.failures(links=sheet.links(curve)) == {"crossings"}


def test_bands_drawn_in_another_order_than_was_planned():
    sheet = Sheet("connections")
    graph, layer = sheet.graph, sheet.graph.layers[3]
    graph.places[layer[0]], graph.places[layer[-1]] = graph.places[layer[-1]], graph.places[layer[0]]
    redrawn, _ = sheet.redrawn()
    assert sheet.failures(list(map(sheet.graph.board, sheet.board_set.catalogue.entries)), **redrawn._asdict()) == {
        "crossings"
    }


def test_curves_without_their_stems():
    sheet = Sheet("connections")
    assert sheet.drawn.stems
    assert "curves" in sheet.failures(stems=[])
