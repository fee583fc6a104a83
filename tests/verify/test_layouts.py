"""The pipeline reads every picture back, whatever its layout does."""

from dataclasses import replace

import pytest

from poster.content.report import Check
from poster.design.layouts import LAYOUTS
from poster.layout.picture import layout_of
from poster.typeset.page import Group
from poster.verify.layouts import READERS
from tests.support.pages import excerpt_for
from tests.verify.planting import EXCERPT, wrapped


def without_groups(real, *arguments):
    picture = real(*arguments)
    return replace(picture, items=[item for item in picture.items if not isinstance(item, Group)])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_that_leaves_its_boards_out_of_the_picture(layout, monkeypatch, failures):
    monkeypatch.setattr(*wrapped(layout_of(layout), "draw", without_groups))
    assert failures({"layout": layout, "from": excerpt_for(layout, EXCERPT["from"])})


def test_a_layout_with_no_reader_of_its_own_is_read_too(monkeypatch, failures):
    monkeypatch.delitem(READERS, "matrix")
    assert not failures({"labels": False, "hints": False})
    monkeypatch.setattr(*wrapped(layout_of("matrix"), "draw", without_groups))
    assert "boards-drawn" in failures({"labels": False, "hints": False})


@pytest.mark.parametrize(
    ("drawn", "value"),
    [
        ("abc", "3 read, 0 wrong"),
        ("xyz", "3 read, 3 wrong"),
        ("abcc", "4 read, 1 wrong"),
        ("ax", "2 read, 1 wrong, 1 missing"),
        ("", "0 read, 0 wrong, 3 missing"),
    ],
)
def test_a_check_never_finds_more_wrong_than_it_read(drawn, value):
    check = Check.comparing("boards-drawn", drawn, "abc")
    assert (check.passed, check.as_json()["value"]) == (drawn == "abc", value)
