import re

import pytest
from PIL import Image as Pixels

from poster.design.settings import Design
from poster.design.typefaces import load_fonts
from poster.typeset.colour import fogra39, mix
from poster.typeset.colour_names import parse_colour
from poster.typeset.geometry import Box, line, rectangle, scaling, turning
from poster.typeset.page import BLACK, PAPER_WHITE, Group, Image, Ink, Page, Shape, Transformed
from poster.typeset.preflight import is_fragile, preflight
from poster.typeset.text import Style

SPOT = parse_colour("Ours=100/70/0/30", fogra39())
CREAM, YELLOW, NIGHT = Ink(1, 3, 12, 0), Ink(0, 20, 100, 0), Ink(100, 80, 30, 65)


def letter(size, ink=BLACK):
    return Style(load_fonts(Design())[0].body, size, ink).line("a", 50, 50)


def rule(width):
    return Shape(line((50, 50), (60, 60)), stroke=BLACK, width=width)


def patch(ink, width=9):
    return Shape(rectangle(Box(50, 50, width, 9)), fill=ink)


def problems(*items, background=PAPER_WHITE, transparent=False, **options):
    return preflight(Page(200, 200, items, background, transparent=transparent), **options)


def measured(*items, **options):
    """Each problem's kind, and the two figures that it gives."""
    return [
        (each.kind, *map(float, re.findall(r"([\d.]+) ?(?:pt|%|mm)", each.finding)))
        for each in problems(*items, **options)
    ]


def test_each_kind_of_problem():
    assert problems(letter(5), rule(0.25), patch(Ink(100, 100, 100, 0))) == problems() == []
    for item, expected, words in (
        (letter(4.99), ("type", 4.9, 5), "4.9 pt"),
        (letter(7, Ink(50, 50, 0, 0)), ("fragile type", 7, 8), "--text-colour"),
        (rule(0.248), ("line", 0.24, 0.25), "1.1 times"),
        (patch(Ink(70, 70, 70, 100)), ("ink", 310, 300), "--inks, to 66/66/66/100"),
        (patch(BLACK, 149), ("margin", 0.3, 3), "--margin 4mm"),
    ):
        (problem,) = problems(item)
        assert measured(item) == [expected]
        assert words in str(problem)


@pytest.mark.parametrize(
    ("ink", "ground", "fragile"),
    [
        (BLACK, YELLOW, False),
        (Ink(0, 0, 0, 72), YELLOW, False),
        (mix(YELLOW, BLACK, 0.8), YELLOW, False),
        (Ink(0, 100, 100, 0), YELLOW, False),
        (Ink(100, 100, 0, 0), YELLOW, True),
        (PAPER_WHITE, YELLOW, True),
        (Ink(0, 0, 100, 0), Ink(0, 0, 0, 90), True),
        (PAPER_WHITE, NIGHT, True),
        (SPOT, CREAM, False),
        (mix(CREAM, SPOT, 0.7), CREAM, False),
        (mix(SPOT, BLACK, 0.5), CREAM, True),
        (PAPER_WHITE, SPOT, True),
    ],
)
def test_which_type_needs_plates_in_register(ink, ground, fragile):
    assert is_fragile(ink, ground) == fragile
    assert measured(letter(6, ink), background=ground) == ([("fragile type", 6, 8)] if fragile else [])


def test_the_limit_that_is_named_is_the_one_that_applies():
    assert measured(letter(4, PAPER_WHITE), background=NIGHT) == [("fragile type", 4, 8)]
    assert measured(letter(3), letter(7, Ink(50, 50, 0, 0))) == [("type", 3, 5)]


def test_sizes_are_those_that_print():
    shared = Group((letter(8), rule(0.4)))
    half = Transformed((Transformed((shared,), turning(0.1)),), scaling(0.5))
    assert measured(shared, half) == [("type", pytest.approx(4, abs=0.11), 5), ("line", pytest.approx(0.2), 0.25)]
    assert measured(Transformed((letter(3), rule(0.2)), scaling(2))) == []


def test_an_exempt_group_may_be_fine_but_not_heavy():
    logo = Group((Group((letter(2), rule(0.01))), patch(Ink(100, 100, 100, 100))))
    assert measured(Group((logo,)), exempt=[logo]) == [("ink", 400, 300)]
    assert measured(logo, rule(0.2), exempt=[logo], ink_limit=400) == [("line", 0.2, 0.25)]


def test_the_ink_limit_names_the_setting_and_a_colour_that_passes():
    (problem,) = problems(letter(9, PAPER_WHITE), background=NIGHT, ink_limit=240)
    assert "275% ink; the limit is 240%" in problem.finding
    assert all(each in str(problem) for each in ("--background, to 83/66/25/65", "--ink-limit"))
    assert problems(background=Ink(83, 66, 25, 65), ink_limit=240) == []
    assert problems(background=NIGHT, transparent=True, ink_limit=240) == []
    assert "--text-colour" in str(problems(letter(9, NIGHT), ink_limit=240)[0])


def test_total_ink_counts_overprint_and_pictures_and_a_spot_ink_once():
    assert measured(letter(9), background=Ink(60, 0, 100, 0), ink_limit=240) == [("ink", 260, 240)]
    assert measured(patch(SPOT), ink_limit=100) == []
    inked = Pixels.new("CMYK", (9, 9), (255, 255, 0, 0))
    inked.putpixel((0, 0), (0, 0, 255, 255))
    picture = Image(Box(50, 50, 9, 9), inked.convert("RGBA"), inked)
    assert measured(picture, ink_limit=200) == []
    assert measured(picture, ink_limit=190) == [("ink", 200, 190)]
