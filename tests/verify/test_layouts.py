"""The pipeline reads every picture back, whatever its layout does."""

from dataclasses import replace

import pytest

from poster.design.layouts import LAYOUTS
from poster.layout.picture import layout_of
from poster.typeset.page import Group
from poster.verify.layouts import READERS
from tests.verify.planting import wrapped


def without_groups(real, *arguments):
    picture = real(*arguments)
    return replace(picture, items=[item for item in picture.items if not isinstance(item, Group)])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_that_leaves_its_boards_out_of_the_picture(layout, monkeypatch, failures):
    monkeypatch.setattr(*wrapped(layout_of(layout), "draw", without_groups))
    assert failures({"layout": layout})


def test_a_layout_with_no_reader_of_its_own_is_read_too(monkeypatch, failures):
    monkeypatch.delitem(READERS, "matrix")
    assert not failures({"labels": False, "hints": False})
    monkeypatch.setattr(*wrapped(layout_of("matrix"), "draw", without_groups))
    assert "boards-drawn" in failures({"labels": False, "hints": False})
