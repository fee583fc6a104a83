from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poster.errors import BadInput
from poster.typeset.colour import fogra39, mix, on_screen, parse_profile
from poster.typeset.page import BLACK, Ink
from tests.support.inks import colour, newsprint


def plate_shares(ink):
    return {plate.name: share for plate, share in ink.coverage.items()}


@pytest.mark.parametrize(
    "text",
    [
        "C=0 M=5 Y=20 K=0",
        "c0 m5 y20 k0",
        "C: 0%, M: 5%, Y: 20%, K: 0%",
        "K=0 Y=20 M=5 C=0",
        "CMYK=0/5/20/0",
        "0 5 20 0",
    ],
)
def test_cmyk_forms(text):
    assert colour(text) == Ink(0, 5, 20, 0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("white", "#ffffff"),
        ("Navy", "#000080"),
        ("dark slate grey", "#2f4f4f"),
        ("#fec", "#ffeecc"),
        ("FFEECC", "#ffeecc"),
        ("#ffeeccff", "#ffeecc"),
        ("rgb(255,238,204)", "#ffeecc"),
        ("rgb(255 238 204 / 100%)", "#ffeecc"),
        ("rgba(255, 238, 204, 1)", "#ffeecc"),
        ("rgb(300, 0, 0)", "#ff0000"),
        ("hsl(120deg 100% 25%)", "#008000"),
        ("hwb(240 0% 0%)", "#0000ff"),
        ("oklch(62.8% 0.2577 29.23)", "#ff0000"),
    ],
)
def test_css_forms(text, expected):
    assert on_screen(colour(text)) == expected


@pytest.mark.parametrize("equivalent", ["=0/73/87/0", " = 0, 73, 87, 0", "=C=0 M=73 Y=87 K=0"])
def test_a_spot_ink_is_one_plate_that_looks_like_its_equivalent(equivalent):
    ink = colour(f"PANTONE  172 C{equivalent}")
    assert (plate_shares(ink), on_screen(ink)) == ({"PANTONE 172 C": 100}, on_screen(Ink(0, 73, 87, 0)))
    assert on_screen(colour("Ours=#fa4616")) == "#fa4616"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PANTONE 185 C", 'swatch book, as in "PANTONE 172 C=0/73/87/0"'),
        ("185 C", "needs its process equivalent"),
        ("Reflex Blue", "a spot ink with its equivalent"),
        ("#00008080", "'#00008080' is see-through"),
        ("rgba(0,0,128,.5)", "see-through"),
        ("transparent", "only the background"),
        ("navvy", "Did you mean navy?"),
        ("C=0 M=5 Y=20", "not a colour"),
        ("C=0 C=5 Y=20 K=0", "not a colour"),
        ("lab(1e300 1e300 0)", "not a colour"),
        ("Black=0/0/0/100", "cannot name a spot ink"),
        ("all=navy", "cannot name a spot ink"),
        ("é" * 64 + "=navy", "127 bytes"),
        ("a\x1b[2J=navy", r"a\x1b[2J"),
    ],
)
def test_a_refusal_shows_the_way(text, expected):
    with pytest.raises(BadInput) as refused:
        colour(text)
    assert expected in str(refused.value)


@given(st.lists(st.sampled_from([*"cmyk=/,( )%#.-e0159٣", "rgb(", "oklch(", "navy", "100", "PANTONE "])).map("".join))
def test_anything_is_a_colour_or_refused(text):
    with suppress(BadInput):
        assert all(0 < share <= 100 for share in colour(text).coverage.values())


@given(st.binary(min_size=3, max_size=3), st.integers(100, 400))
def test_separation_keeps_to_the_limit(rgb, limit):
    assert sum(colour(f"#{rgb.hex()}", limit).cmyk) <= limit


def test_a_profile_brings_its_own_limit():
    assert [parse_profile(data).ink_limit for data in (fogra39().data, newsprint())] == [300, 240]


def test_a_tint_stays_on_its_plates():
    orange, blue = colour("Orange=0/73/87/0"), colour("Blue=100/60/0/0")
    assert plate_shares(mix(colour("white"), orange, 0.4)) == {"Orange": 40}
    assert plate_shares(mix(Ink(0, 0, 10, 0), orange, 0.4)) == {"Yellow": 6, "Orange": 40}
    assert plate_shares(mix(blue, orange, 0.4)) == {"Blue": 60, "Orange": 40}
    assert plate_shares(mix(mix(blue, orange, 0.4), BLACK, 0.5)) == {"Blue": 30, "Orange": 20, "Black": 50}
    assert (mix(blue, blue, 0.3), mix(blue, BLACK, 1)) == (blue, BLACK)
