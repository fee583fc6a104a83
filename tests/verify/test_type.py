"""Plant a fault in a picture's type or its numerals, and see the matching check fail."""

from pathlib import Path

import pytest

import poster
from poster.components.cell import Cell
from poster.typeset.page import Group, Shape, Text
from poster.typeset.text import Style
from poster.verify.text import check_legible
from tests.support.pages import laid_out, texts
from tests.verify.planting import EXCERPT, wrapped

NAMED = ("matrix", "connections", "rings")
NUMBERED = (*NAMED, "river")


def reinked(text, ink):
    return text._replace(lines=tuple(tuple(span._replace(ink=ink) for span in line) for line in text.lines))


def in_each_line(role, change):
    def line(real, *arguments, **options):
        text = real(*arguments, **options)
        return change(text) if text.role == role else text

    return wrapped(Style, "line", line)


def theme_of(settings):
    return laid_out(**EXCERPT | settings).look.theme


@pytest.mark.parametrize("settings", [{}, {"theme": "midnight"}], ids=str)
@pytest.mark.parametrize("ground", ["paper", "tile"])
def test_the_lesser_coordinates_in_the_colour_of_their_ground(ground, settings, monkeypatch, failures):
    theme = theme_of(settings)

    def faded(real, self, labelled):
        items = real(self, labelled)
        ink = theme.background if ground == "paper" else items[0].fill
        lesser = {name for cell, name in labelled.moves.items() if cell not in labelled.best}
        return [reinked(item, ink) if getattr(item, "string", None) in lesser else item for item in items]

    monkeypatch.setattr(*wrapped(Cell, "draw", faded))
    assert failures(settings | {"children": "squares"}) == {"legible"}


@pytest.mark.parametrize(
    ("role", "settings"),
    [
        *(("coordinate", {"layout": layout}) for layout in NAMED),
        *(("numeral", {"layout": layout}) for layout in NUMBERED),
        *((role, {}) for role in ("label", "verdict", "ruler")),
    ],
    ids=str,
)
def test_type_in_the_colour_of_the_paper(role, settings, monkeypatch, failures):
    paper = theme_of({}).background
    monkeypatch.setattr(*in_each_line(role, lambda text: reinked(text, paper)))
    assert failures(settings) == {"legible"}


def test_the_answers_of_the_puzzles_in_the_colour_of_the_paper(monkeypatch, failures):
    paper = theme_of({}).background

    def faded(real, *arguments):
        return [reinked(text, paper) if "block" in text.string else text for text in real(*arguments)]

    monkeypatch.setattr(*wrapped(Style, "lines", faded))
    assert failures({"layout": "puzzles", "paper": "A4"}) == {"legible"}


def test_a_figures_names_in_the_colour_of_the_paper(monkeypatch):
    paper = theme_of({}).background
    monkeypatch.setattr(*in_each_line("coordinate", lambda text: reinked(text, paper)))
    with pytest.raises(poster.CheckFailed, match="stands out from its ground"):
        poster.figure("K17", depth=1)


def test_type_is_judged_against_the_patch_that_it_stands_on():
    drawn = laid_out(**EXCERPT, game="perfect")
    theme = drawn.look.theme
    badge = next(item for item in drawn.view.picture.items if isinstance(item, Group) and texts(item, "step"))
    disc, number = badge.items
    assert isinstance(disc, Shape) and isinstance(number, Text)

    def passes(*items):
        return check_legible(items, theme)[0].passed

    assert passes(disc, number)
    assert not passes(disc, reinked(number, disc.fill))
    assert not passes(number, disc)


def test_a_designers_own_faint_colours_fail_no_check(failures):
    Path("deep.toml").write_text('tile = 70\nquiet = "#777"')
    assert failures({"theme": "deep.toml", "inks": "#555,white"}) == set()
    assert failures({"theme": "bauhaus", "text-colour": "white", "game": "perfect"}) == set()


@pytest.mark.parametrize("layout", NUMBERED)
@pytest.mark.parametrize(
    "renumber", [lambda level: level + 1, lambda level: {4: 5, 5: 4}.get(level, level)], ids=["too high", "swapped"]
)
def test_wrong_numerals(layout, renumber, monkeypatch, failures):
    def renumbered(text):
        ((span,),) = text.lines
        return text._replace(lines=((span._replace(text=str(renumber(int(span.text)))),),))

    monkeypatch.setattr(*in_each_line("numeral", renumbered))
    assert failures({"layout": layout}) == {"numerals"}


@pytest.mark.parametrize("layout", NUMBERED)
def test_numerals_away_from_their_levels(layout, monkeypatch, failures):
    monkeypatch.setattr(*in_each_line("numeral", lambda text: text._replace(y=text.y - 700)))
    assert failures({"layout": layout}) == {"numerals"}


@pytest.mark.parametrize(
    ("layout", "true", "false"),
    [("matrix", "X to move", "O to move"), ("matrix", "4 boards", "5 boards"), ("connections", "for O", "for X")],
)
def test_a_false_line_under_a_numeral(layout, true, false, monkeypatch, failures):
    def misprinted(real, self, text, *rest, **options):
        return real(self, text.replace(true, false), *rest, **options)

    monkeypatch.setattr(*wrapped(Style, "line", misprinted))
    assert failures({"layout": layout}) == {"numerals"}
