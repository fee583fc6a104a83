"""Every setting with every other: a design is drawn tidily and exported validly, or is refused in a few words."""

import json
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import pikepdf
import pytest

import poster
from poster.design.ignored_settings import ignored_settings
from poster.design.layouts import LAYOUTS, PARTS
from poster.design.palette import OUTCOMES, alike
from poster.design.setting_types import STYLES
from poster.typeset.page import Shape
from poster.typeset.units import INCH, parse_length
from poster.words.language import english
from tests.support.command import LATE
from tests.support.designs import random_design, random_figure
from tests.support.pages import assert_tidy, collisions, excerpt_for, laid_out, words
from tests.support.reading import assert_valid_pdf, load_image, pdf_boxes, svg_root

MIDGAME = "xo./.x./..o"
INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
OVERHANG = 0.004
"""The tail of a J reaches past the start of its line."""
KINDS = "pdf", "svg", "png", "jpg", "html"
DRAWN = 12
MOST_TRIED = 22
"""In each format. About one design in five asks for what cannot be, and is refused."""
FIGURES_TRIED = 30
FEWEST_FIGURES = 25


@pytest.mark.parametrize("kind", KINDS)
def test_any_design(kind):
    refused = {}
    for tried, seed in enumerate(range(KINDS.index(kind), MOST_TRIED * len(KINDS), len(KINDS)), 1):
        print("seed", seed)  # shown if it fails
        try:
            assert_drawn(random_design(seed, fewest_marks=3), f"seed{seed}.{kind}", kind)
        except poster.BadInput as error:
            refused[seed] = str(error)
            assert 20 < len(str(error)) < 400
        if tried - len(refused) == DRAWN:
            return
    pytest.fail(f"Too many were refused: {refused}")


def assert_drawn(design, name, kind):
    drawing = poster.draw(dpi=12, **design)
    files = drawing.save(name)
    assert_tidy(drawing.poster, OVERHANG)
    settings, bleed = drawing.design, 2 * _bleed(design)
    size = settings.sheet.width + bleed, settings.sheet.height + bleed
    assert_own_words_are_printed(drawing)
    if kind == "pdf" and not settings.tile_paper:
        left, bottom, right, top = pdf_boxes(name)["Bleed"]
        assert (right - left, top - bottom) == pytest.approx(size, abs=0.01)
        with pikepdf.open(name) as pdf:
            is_tagged = "/DefaultRGB" in pdf.pages[0].Resources.get("/ColorSpace", {})
        assert is_tagged == (design.get("colour-space") == "rgb")
    elif kind in ("png", "jpg"):
        assert load_image(name).size == pytest.approx([side / INCH * settings.resolution for side in size], abs=1)
    for file in files:
        if kind == "pdf":
            assert_valid_pdf(file)
        elif kind == "svg":
            assert svg_root(file).get("viewBox")
        elif kind in ("png", "jpg"):
            assert load_image(file).width > 20
        else:
            assert file.read_text("utf-8").rstrip().endswith("</html>")


def _bleed(design):
    return parse_length(design.get("bleed", "3mm" if design.get("press") else "0")).points


def assert_own_words_are_printed(drawing):
    """The dedication and the landmarks' words are on the sheet in full, unless the settings hide them."""

    def letters(text):
        return "".join(filter(str.isalnum, text))

    design = drawing.design
    own = [design.dedication] if design.dedication and design.shows("dedication") else []
    if design.shows("text") and "landmarks" not in design.traits.ignores:
        own += [text for _, text in design.landmarks.own]
    for text in own:
        assert letters(text) in letters(words(drawing.poster.page))


def test_any_figure():
    drawn = 0
    for seed in range(FIGURES_TRIED):
        print("seed", seed)
        with suppress(poster.BadInput):
            assert not collisions(poster.figure(**random_figure(seed)).document.pages[0])
            drawn += 1
    assert drawn >= FEWEST_FIGURES


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("ending", [40, 70])
def test_finished_boards_read_back_in_any_tint(ending, style):
    for theme in "classic", "dusk":
        design = {"theme": {"extends": theme, "ending": ending}, "board_style": style}
        assert not poster.draw(from_=MIDGAME, **design).report.failures


def test_specks_of_boards_read_back():
    assert not laid_out(
        layout="rings", from_="..o/x../x..", paper="A8", margin="15mm", colour_by="symmetry"
    ).report.failures


def test_a_square_is_picked_out_on_a_winning_line_of_its_own_ink():
    figure = poster.figure("xxx/oo./...", highlight=1, theme={"extends": "mono", "highlight": 100, "ending": 0})
    assert "figure-highlight" in [check.name for check in figure.report.checks]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_ink_that_does_not_show_is_a_warning_and_no_failed_check(layout):
    drawing = poster.draw(layout=layout, from_=excerpt_for(layout, MIDGAME), count=1, inks="white")
    assert "would hardly show" in drawing.warnings[0]


@pytest.mark.parametrize("sentence", ["", "• Word", "Two\nlines"])
def test_no_check_depends_on_the_wording(sentence):
    Path("same.toml").write_text("\n".join(f'"{key}" = {json.dumps(sentence)}' for key in english().sentences))
    settings = {"language": "same.toml", "paper": "A2"}
    drawings = [
        poster.draw(layout=layout, from_=excerpt_for(layout, MIDGAME), count=1, **settings) for layout in LAYOUTS
    ]
    drawings.append(poster.draw(preset="tree", language="same.toml"))
    drawings.append(poster.figure(LATE, depth=2, children="squares", language="same.toml"))
    for drawing in drawings:
        assert not drawing.report.failures
        assert drawing.to_bytes("pdf").startswith(b"%PDF")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_part_that_a_layout_lacks_is_said_to_be_missing(layout):
    drawn = laid_out(layout=layout)
    lacks, sections = set(LAYOUTS[layout].lacks), {section.part for section in drawn.poster_text.sections}
    of_the_picture = {"rulers", "numerals", "parents", "verdicts"} | (
        {"howto", "key"} if layout == "puzzles" else set()
    )
    sections |= {"verified"} if drawn.poster_text.verified else set()
    assert set(PARTS) - sections - of_the_picture - {"footer", "text"} == lacks - of_the_picture
    for part in PARTS:
        warnings = ignored_settings(drawn.design.with_settings({"hide": part}), ["pdf"])
        assert warnings == ([f"--hide names parts that this poster does not have: {part}."] if part in lacks else [])


def test_a_designers_own_essay_can_be_hidden_on_puzzles():
    drawing = poster.draw(layout="puzzles", essay="Good luck", hide="essay")
    assert drawing.warnings == ['`essay` is left out by `hide="essay"`.']
    assert "Good luck" not in words(drawing.poster.page)


def test_a_traced_game_reads_back_among_boards_that_stand_close():
    assert not laid_out(
        paper="A4", margin="4mm", columns=30, labels=False, title="", theme="chalkboard", game="7265419"
    ).report.failures


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_editable_file_has_named_layers(layout):
    poster.draw(layout=layout, from_=excerpt_for(layout, MIDGAME), count=1, editable=True, appendix="none").save(
        "p.svg"
    )
    poster.figure(MIDGAME, editable=True).save("figure.svg")
    for name, expected in (("p.svg", {"Picture", "Title", "Notes"}), ("figure.svg", {"Picture"})):
        layers = [each for each in svg_root(name) if each.get(f"{INKSCAPE}groupmode") == "layer"]
        assert {layer.get(f"{INKSCAPE}label") for layer in layers} - {"Background"} == expected


def test_the_number_of_a_traced_move_covers_no_caption():
    assert_tidy(laid_out(sheets="3x3", columns=11, hints=False, game="perfect"))


@pytest.mark.parametrize("one_ink", [{"theme": "mono"}, {"inks": "white"}])
def test_solid_boards_in_one_ink_differ_in_tint(one_ink):
    swatches = laid_out(preset="vortex", from_=MIDGAME, **one_ink).look.theme.swatches
    assert not any(
        alike(first.ink, second.ink) for first, second in combinations([swatches[each] for each in OUTCOMES], 2)
    )


def test_the_river_says_that_it_cannot_do_without_hints():
    (warning,) = poster.draw(preset="river", hints=False, from_=MIDGAME).warnings
    assert warning == "`hints=False` cannot stop the river from showing who wins."


@pytest.mark.parametrize("notes", ["full", "brief"])
def test_a_long_address_gains_no_hyphen(notes):
    page = laid_out(link="example.org/" + "a" * 300, notes=notes, from_=MIDGAME).page
    assert "example.org/" + "a" * 300 in words(page).replace(" ", "")


def test_the_weave_in_order_of_value_keeps_its_columns():
    assert not laid_out(preset="weave", order="value", paper="3x1.2m").report.failures


def test_landmarks_read_back_in_the_colour_of_the_background():
    assert not laid_out(preset="tree", background="navy", text_colour="navy").report.failures


def test_a_lattice_is_not_thickened_into_tiny_coordinates():
    assert_tidy(laid_out(preset="play", from_=".ox....x.", paper="A8", inks="red"), OVERHANG)


@pytest.mark.parametrize("style", STYLES)
def test_coordinates_and_rings_keep_to_the_squares_of_any_style(style):
    drawn = laid_out(preset="play", from_=".xox.....", paper="A2", board_style=style, label_font="DejaVu Sans")
    assert_tidy(drawn, OVERHANG)
    painter = drawn.look.painter(90)
    assert Shape(painter.outline(4)).bounds == pytest.approx(painter.cell(4), abs=0.01)
