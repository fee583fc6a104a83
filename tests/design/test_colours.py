"""Colours given over a theme."""

import re
from itertools import combinations
from pathlib import Path

import numpy
import pytest
from colorspacious import deltaE
from hypothesis import example, given
from hypothesis import strategies as st

import poster
from poster.design.inks import load_colours, load_profile
from poster.design.settings import load_design
from poster.design.themes import BUNDLED
from poster.errors import BadInput
from poster.typeset.colour import fogra39, luminance, on_screen, proofed, rgb
from poster.typeset.page import BLACK, PAPER_WHITE, Ink
from poster.typeset.preflight import is_fragile
from tests.support.command import LATE, tool
from tests.support.inks import contrast, newsprint, separated
from tests.support.reading import load_image

A, B, C = Ink(100, 60, 0, 0), Ink(0, 73, 87, 0), Ink(100, 0, 100, 50)
TYPED = ["100/60/0/0", "0/73/87/0", "100/0/100/50"]
SCREEN_COLOURS = st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}")


def loaded(**settings):
    design = load_design(None, settings)
    return load_colours(design, load_profile(design))


def look(**settings):
    theme, warnings = loaded(**settings)
    assert not warnings
    return theme


def assert_told_apart(theme):
    assert all((on_screen(a.ink), a.frame) != (on_screen(b.ink), b.frame) for a, b in combinations(theme.swatches, 2))


@given(st.sampled_from(list(BUNDLED)), SCREEN_COLOURS)
@example("dawn", "#00cac2")
def test_any_background_alone_gives_a_legible_poster(name, background):
    theme = look(theme=name, background=background)
    assert on_screen(theme.background) == background
    assert min(contrast(ink, theme.background) for ink in (theme.text, theme.quiet)) > 3.95
    assert_told_apart(theme)


@given(st.sampled_from(list(BUNDLED)), st.lists(SCREEN_COLOURS, min_size=1, max_size=4))
def test_any_inks_tell_the_classes_apart_and_all_are_used(name, inks):
    theme, _ = loaded(theme=name, inks=inks)
    assert_told_apart(theme)
    assert {on_screen(swatch.ink) for swatch in theme.swatches} >= set(inks)


def test_a_near_background_changes_nothing_else():
    theme, classic = look(background="ivory"), look()
    assert (theme.text, theme.quiet) == (classic.text, classic.quiet)
    assert [(each.ink, each.frame) for each in theme.swatches] == [(each.ink, each.frame) for each in classic.swatches]
    assert theme.tile(theme.inks[1]) != classic.tile(classic.inks[1])


def test_darkness_is_by_eye_and_not_by_ink():
    assert look(background="navy").is_dark
    assert look(background="0/0/0/90").is_dark
    assert not look(background="20/20/100/0").is_dark


def test_labels_follow_the_text_and_stay_on_its_plate():
    theme = look(background="#fec", text_colour="Ours=100/80/0/30")
    assert [plate.name for plate in theme.quiet.coverage] == ["Ours"]
    assert contrast(theme.text, theme.background) > contrast(theme.quiet, theme.background) >= 4.5
    assert not is_fragile(theme.quiet, theme.background)


def test_a_choice_that_cannot_show_is_kept_and_reported():
    theme, (warning,) = loaded(text_colour="white")
    assert theme.text.cmyk == theme.background.cmyk
    assert warning.startswith("--text-colour would hardly show")
    with pytest.raises(BadInput, match=r"--inks would hardly show.*lighter"):
        loaded(background="navy", inks="darkblue", press=True)


def test_a_transparent_ground_is_presumed_to_suit_the_text():
    assert look(background="Transparent") == look()._replace(transparent=True)
    theme = look(background="transparent", text_colour="0/0/0/0")
    assert (theme.transparent, theme.background, theme.swatches[0].ink) == (True, BLACK, PAPER_WHITE)
    assert look(theme={"background": "transparent"}).transparent
    assert not look(theme={"background": "transparent"}, background="ivory").transparent


def test_where_fewer_inks_land():
    def inks(count, **settings):
        return [swatch.ink for swatch in look(inks=TYPED[:count], **settings).swatches]

    grey = Ink(0, 0, 0, 56)
    assert (inks(1), inks(2), inks(3)) == ([A] * 4, [grey, A, A, B], [BLACK, A, B, C])
    assert [inks(3, colour_by="value")[index] for index in (1, 3, 0)] == [A, B, C]


def test_the_theme_says_what_tells_classes_apart():
    assert [look(inks=TYPED[:count]).told_apart_by(range(4)) for count in (1, 2, 3)] == ["frames", "both", "colours"]
    assert look(inks=TYPED[:2], colour_by="value").told_apart_by((1, 0, 3)) == "colours"
    assert look(inks=TYPED[:2]).told_apart_by((1, 2)) == look(theme="mono").told_apart_by(range(4)) == "frames"


def test_a_file_a_mapping_and_flags_agree():
    Path("mine.toml").write_text(f'extends = "bauhaus"\ninks = {TYPED[:2]}')
    expected = look(theme="bauhaus", inks=TYPED[:2])
    assert look(theme="mine.toml") == look(theme={"format": 1, "extends": "bauhaus", "inks": TYPED[:2]}) == expected


@pytest.mark.parametrize("other", ["Ours=0/70/87/0", "OURS=0/73/87/0"])
def test_one_name_is_one_ink(other):
    with pytest.raises(BadInput, match="One spot ink is given as"):
        loaded(text_colour="Ours=0/73/87/0", inks=[other])


def test_the_limit_is_the_users_or_else_the_profiles():
    Path("news.icc").write_bytes(newsprint())
    limits = [{}, {"ink_limit": 200}, {"icc": "news.icc"}, {"icc": "news.icc", "ink_limit": 260}]
    assert [load_profile(load_design(None, each)).ink_limit for each in limits] == [300, 200, 240, 260]
    assert sum(look(background="#000020", ink_limit=200).background.cmyk) <= 200


def apart(first, second):
    """In CAM02-UCS, by a library that shares nothing with our own measure."""
    return deltaE(list(rgb(first)), list(rgb(second)), "sRGB255")


BLUE, ORANGE = "Blue=100/75/0/5", "Orange=0/70/95/0"
RIVERS = [
    *({"theme": name} for name in BUNDLED if name != "mono"),
    {"background": "white", "inks": "#003da5,#ff6a13", "text_colour": "#003da5"},
    {"background": "white", "inks": [BLUE, ORANGE], "text_colour": BLUE},
    {"background": "white", "inks": ["Navy=100/72/0/32", "Orange=0/73/87/0"], "text_colour": "Navy=100/72/0/32"},
    {"background": "transparent", "inks": [BLUE, ORANGE]},
    {"background": "navy", "inks": "gold,tomato", "text_colour": "gold"},
    {"theme": "classic", "inks": "navy,tomato"},
]


@pytest.mark.parametrize("colours", RIVERS)
def test_any_two_shades_of_the_river_differ(colours):
    inks = [swatch.ink for swatch in look(preset="river", **colours).swatches]
    assert min(apart(*pair) for pair in combinations(inks, 2)) >= 9
    assert min(apart(inks[3], beside) for beside in (inks[2], inks[4])) >= 14


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"inks": "#003da5,#0050b5"}, "--inks: #003da5 and #0050b5 are hard to tell apart"),
        ({"inks": "#003da5,#0050b5", "board_style": "solid"}, "#003da5 and #0050b5 are hard to tell apart"),
        ({"inks": "navy", "board_style": "solid"}, None),
        ({"inks": "crimson,forestgreen"}, "#dc143c and #228b22 look alike with red–green colour blindness"),
        ({"theme": {"inks": ["black", "navy", "red", "navy"]}}, "--theme: #000080 and #000080 are hard"),
        ({"inks": "navy,navy"}, None),
        ({"inks": "crimson,forestgreen", "theme": "mono"}, None),
        ({"inks": "crimson,forestgreen", "colour_by": "player"}, None),
    ],
)
def test_chosen_inks_that_merge_get_a_warning_but_pass_for_the_press(settings, expected):
    _, warnings = loaded(**{"colour_by": "value", "press": True} | settings)
    assert [expected in each for each in warnings] == ([True] if expected else [])


@pytest.mark.parametrize("limit", [100, 200, 300])
def test_a_black_background_prints_as_dark_as_the_ink_limit_allows(limit):
    black, near = (look(background=each, ink_limit=limit).background for each in ("black", "#111112"))
    assert min(limit, 280) - 3 <= sum(black.cmyk) <= limit
    assert luminance(proofed(black, fogra39())) <= luminance(proofed(near, fogra39()))


def test_black_type_and_a_black_given_in_cmyk_stay_on_one_plate():
    assert look(background="0/0/0/100").background == BLACK
    assert look(text_colour="black").text.cmyk == look(background="black").clearest_on(PAPER_WHITE).cmyk == BLACK.cmyk


def test_a_colour_that_cmyk_cannot_match_is_named_for_a_cmyk_pdf_only():
    def warnings(output, **more):
        given = {"inks": "#00ffff,#ff00ff,tomato", "background": "black", "colour_by": "player"}
        return poster.render(output=output, from_=LATE, paper="A1", appendix="none", **given, **more).warnings

    (warning,) = warnings("p.pdf")
    assert re.findall(r"(#\w+) prints as", warning) == ["#00ffff", "#ff00ff"] and 'colour_space="rgb"' in warning
    assert warnings("p.svg") == warnings("p.pdf", colour_space="rgb") == []


@pytest.mark.parametrize("preset", ["river", "weave", "vortex", "play"])
@pytest.mark.parametrize(
    ("inks", "expected"),
    [("white", {"White"}), ([BLUE, ORANGE], {"Blue", "Orange"}), (["100/0/0/0", "0/100/0/0"], {"Cyan", "Magenta"})],
)
def test_a_transparent_print_has_only_the_plates_that_were_given(preset, inks, expected):
    poster.render(output="p.pdf", preset=preset, background="transparent", inks=inks, from_="xo./.x./..o")
    assert set(separated("p.pdf", 8)) == expected


def test_white_for_a_shirt_passes_for_the_press_and_has_holes_for_the_marks_on_solid_boards():
    shirt = {"preset": "weave", "hide": "text", "background": "transparent", "inks": "white", "from_": LATE}
    poster.render(output=["p.png", "p.svg", "p.pdf"], paper="A4", dpi=96, press=True, **shirt)
    tool("rsvg-convert", "-o", "svg.png", "p.svg")
    inked = []
    for file in ("p.png", "svg.png"):
        pixels = numpy.asarray(load_image(file).convert("RGBA"))
        solid = pixels[pixels[..., 3] > 250]
        assert solid.min() > 200  # the edges of a mask are a little grey
        inked.append(pixels[..., 3].sum() / 255)
    assert inked[0] == pytest.approx(inked[1], rel=0.05)


@pytest.mark.parametrize("preset", ["weave", "play"])
def test_a_preset_keeps_its_solid_endings_unless_a_theme_file_says_otherwise(preset):
    assert {look(preset=preset, theme=name).shares.ending for name in BUNDLED} == {1}
    assert look(preset=preset, theme={"extends": "midnight"}).shares.ending == 1
    assert look(preset=preset, theme={"extends": "midnight", "ending": 0, "tile": 5}).shares == (0.05, 0.52, 1, 0)
    assert look(theme="midnight").shares.ending == 0


def test_pale_inks_on_a_transparent_background_pass_for_the_press_unless_they_would_vanish():
    given = {"background": "transparent", "press": True, "from_": LATE, "paper": "A1", "colour_by": "value"}
    assert poster.draw(inks="gold,tomato", **given).warnings == []
    with pytest.raises(poster.BadInput, match="hardly show on white paper"):
        poster.draw(inks="ivory", **given)


def test_a_qr_code_on_dark_stock_takes_no_further_plate():
    shirt = {"preset": "weave", "background": "transparent", "inks": "white", "from_": LATE}
    poster.render(output="p.pdf", link="example.org", **shirt)
    assert set(separated("p.pdf", 8)) == {"White"}
