import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from poster import BadInput
from poster.design.setting_types import parse_board
from poster.design.settings import SETTINGS, load_design
from poster.game.solution import Solution
from poster.typeset import grid
from poster.typeset.colour import fogra39, on_screen
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink
from poster.typeset.units import INCH, MM, UNITS, parse_length, parse_paper

NEARLY_VALID = st.text("0123456789 .,x×X\"'mcinptABoO#/%-e²٣\n", max_size=14)


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        *(
            (typed, (594 * MM, 841 * MM))
            for typed in ("a1", "A 1", " A-1 ", "DIN A1", "59,4x84,1cm", "594mm x 841mm", "59.4cm×841mm")
        ),
        *(
            (typed, (1944, 2736))
            for typed in ("27 x 38 in", '27×38"', "27X38IN", "27” x 38”", "27 by 38 inches", "27\xa0x\xa038in")
        ),
        ("US Letter", (612, 792)),
        ("b2", (500 * MM, 707 * MM)),
        ("A0", (841 * MM, 1189 * MM)),
        ("36x12in", (36 * INCH, 12 * INCH)),
        *((typed, (24 * INCH, 36 * INCH)) for typed in ("Arch D", "ARCH-D", "2x3ft", "2' x 3'", "2 by 3 feet")),
        *((typed, (3000 * MM, 1200 * MM)) for typed in ("3x1.2m", "3 m × 1,2 m", "3m x 120cm", "3x1.200 metres")),
        *((typed, (1440, 810)) for typed in ("1920x1080px", "1920px x 1080px", "1920 × 1080 pixels")),
        ("100mm x 2m", (100 * MM, 2000 * MM)),
        ("ledger", (17 * INCH, 11 * INCH)),
        ("ansi e", (34 * INCH, 44 * INCH)),
        ("A3+", (329 * MM, 483 * MM)),
        ("SRA3", (320 * MM, 450 * MM)),
        ("sra4", (225 * MM, 320 * MM)),
        ("2A0", (1189 * MM, 1682 * MM)),
        ("189x19200px", (141.75, 14400)),
    ],
)
def test_papers_as_people_type_them(typed, size):
    paper = parse_paper(typed)
    assert paper[:2] == pytest.approx(size)
    assert parse_paper(str(paper)) == paper


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("24x36", "needs a unit"),
        ("1,000x700mm", "could be 1000 or 1\\."),
        ("1.200x800mm", "1200 or 1.200"),
        ("188x600px", "189 px"),
        ("600.5x600px", "whole pixels"),
        ("20cm x 600px", "whole pixels"),
        ("leter", "Did you mean letter"),
        ("24 36in", "space"),
        ("-3x4in", "not a paper"),
    ],
)
def test_unclear_papers(typed, message):
    with pytest.raises(BadInput, match=message):
        parse_paper(typed)


@given(
    st.integers(0, 99_999),
    st.sampled_from(list(UNITS)),
    st.sampled_from(".,"),
    st.sampled_from(["", " "]),
    st.booleans(),
)
def test_lengths(hundredths, unit, point, space, upper):
    typed = f"{hundredths // 100}{point}{hundredths % 100:02}{space}{unit.upper() if upper else unit}"
    length = parse_length(typed)
    assert length.points == pytest.approx(hundredths / 100 * UNITS[unit])
    assert parse_length(str(length)) == length


@given(st.integers(5, 500), st.integers(5, 500), st.sampled_from(["x", " X ", "×", "cm x "]))
def test_a_papers_name_reads_back(width, height, times):
    paper = parse_paper(f"{width}{times}{height}cm")
    assert paper[:2] == pytest.approx((10 * width * MM, 10 * height * MM))
    assert parse_paper(str(paper)) == paper


@given(st.integers(0, 774), st.integers(1, 775))
@example(703, 704)
def test_coordinates(index, columns):
    assert grid.parse_coordinate(grid.coordinate(index, columns).lower()) == divmod(index, columns)[::-1]


@given(
    st.sampled_from(list(Solution().graph)),
    st.sampled_from("._-"),
    st.sampled_from(["", "/", " ", "|", "\n"]),
    st.booleans(),
)
def test_boards(board, empty, between, lower):
    typed = between.join([board[:3], board[3:6], board[6:]]).replace(".", empty)
    assert parse_board(typed.lower() if lower else typed) == board


@given(
    st.tuples(*[st.integers(0, 100)] * 4), st.sampled_from(["{}/{}/{}/{}", "{}, {}, {}, {}", "cmyk({}% {}% {}% {}%)"])
)
def test_cmyk(shares, form):
    assert parse_colour(form.format(*shares), fogra39()) == parse_colour(list(shares), fogra39()) == Ink(*shares)


@given(st.binary(min_size=3, max_size=3))
def test_hex_keeps_its_look_and_prints(rgb):
    ink = parse_colour(f"#{rgb.hex().upper()}", fogra39())
    assert on_screen(ink) == f"#{rgb.hex()}"
    assert sum(ink.cmyk) <= 300


def test_greys_are_black_ink_alone():
    assert [parse_colour(grey, fogra39()).cmyk for grey in ("#000", "#fff")] == [(0, 0, 0, 100), (0, 0, 0, 0)]
    assert parse_colour("#666666", fogra39()).cmyk == pytest.approx((0, 0, 0, 74), abs=1)


@pytest.mark.parametrize(
    ("key", "expected", "spellings"),
    [
        ("game", (4, 0, 8, 2), ["5 1 9 3", "5193", 5193, "5, 1, 9, 3.", "5-1-9-3", "5 → 1 → 9 → 3", [5, 1, 9, 3]]),
        ("game", "perfect", [" Perfect"]),
        ("game", None, ["none", ""]),
        ("hide", {"howto", "colours"}, ["howto,colours", "How-To, colors", "howto colours", ["colours", "howto"]]),
        ("hide", set(), ["none", "", []]),
        ("inks", ("85,30,0,0",), ["85,30,0,0", ["85,30,0,0"]]),
        ("inks", ("85, 30, 0, 0", "0,0,0,100"), ["85, 30, 0, 0, 0,0,0,100", "85, 30, 0, 0; 0,0,0,100"]),
        ("inks", ("navy", "rgb(1, 2, 3)", "0/5/20/0"), ["navy, rgb(1, 2, 3),0/5/20/0"]),
        ("inks", ("navy", "0/5/20/0"), [["navy", [0, 5, 20, 0]]]),
        ("inks", ("C=85, M=30, Y=0, K=0", "#fec"), ["C=85, M=30, Y=0, K=0, #fec"]),
        ("inks", ("red", "PANTONE 172 C=0,73,87,0"), ["red,PANTONE 172 C=0,73,87,0"]),
        ("type-scale", 1.2, ["1.2", "1,2", "120%", "120 %", "1.2x", 1.2]),
        ("link", "https://example.org/x", ["example.org/x", "HTTPS://example.org/x", " <https://example.org/x> "]),
        ("link", "https://example.org:8080", ["example.org:8080"]),
        ("link", "mailto:club@example.org", ["club@example.org", "mailto:club@example.org"]),
        ("language", "en", ["EN", "en-GB", "en_US", "English"]),
        ("language", Path("mine.toml"), ["mine.toml"]),
        ("sheets", (3, 2), ["3x2", "3 × 2", "3 by 2", [3, 2]]),
        ("ink-limit", 240, ["240", "240%", 240.0]),
        ("dpi", 300, ["300", "300 dpi", 300.0]),
        ("font", "DejaVu Sans", [" DejaVu Sans"]),
        ("font", Path("Missing.TTF"), ["Missing.TTF", Path("Missing.TTF")]),
    ],
)
def test_settings_as_people_type_them(key, expected, spellings):
    for typed in spellings:
        assert getattr(load_design(None, {key: typed}), SETTINGS[key].attribute) == expected


@pytest.mark.parametrize(
    ("key", "typed", "message"),
    [
        ("game", "5 0 1", "1 to 9"),
        ("hide", "esay", "Did you mean essay?"),
        ("inks", "red,green,blue,navy,teal", "1 to 4"),
        ("background", 255, "in quotes"),
        ("type-scale", "0.69", "0.7 to 2"),
        ("type-scale", "201%", "0.7 to 2"),
        ("type-scale", float("nan"), "0.7 to 2"),
        *(
            ("link", typed, "not a link")
            for typed in ("javascript:alert(1)", "file:///x", "data:,x", "a b.org", "http://")
        ),
        ("link", "https://example.org/".ljust(501, "x"), "limit is 500"),
        ("link", "example.org/".ljust(493, "x"), "limit is 500"),
        ("language", "Klingon", "language file"),
        ("sheets", "9", "such as 3x3"),
        ("sheets", "0x3", "such as 3x3"),
        ("count", 201, "1 to 200"),
        *(("dpi", typed, "Write the one that you mean") for typed in ("1.000", "1,000", "1.200")),
    ],
)
def test_unclear_settings(key, typed, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        load_design(None, {key: typed})


@given(NEARLY_VALID | st.text(max_size=12) | st.integers() | st.floats() | st.lists(st.integers(), max_size=5))
def test_anything_is_read_or_refused(value):
    for key in SETTINGS:
        try:
            load_design(None, {key: value})
        except BadInput as error:
            assert str(error).startswith(f"--{key}: ")
    with suppress(BadInput):
        assert all(0 <= share <= 100 for share in parse_colour(value, fogra39()).cmyk)
