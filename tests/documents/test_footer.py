import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

import poster
from poster.components.figure import LEADING
from poster.design.parts import PARTS
from poster.typeset.geometry import enclose
from poster.typeset.page import Group, Text, hotspots
from tests.support.command import refusal, run, tool
from tests.support.pages import collisions, laid_out, positioned, texts, words
from tests.support.reading import assert_valid_pdf, pdf_image, pdf_text

PAPERS = ["27x38in", "A1", "80x80cm", "841x594mm", "3x1.2m"]
HEADINGS = {
    "howto": "Play it with a friend",
    "key": "How to read a board",
    "endings": "How games end",
    "essay": "A map of every game",
    "counts": "From 986,410 to 765",
    "odds": "Against a random player",
    "colours": "What the colours mean",
    "verified": "Verified",
}
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20">'
    '<path d="M0 0h60v20z" fill="#c30"/><path d="M0 9h60" stroke="#000" stroke-width=".01"/></svg>'
)


def columns_of(page):
    """The pieces of each column of the notes, from the top."""
    (notes,) = [item for item in page.items if getattr(item, "name", "") == "Notes"]
    found = defaultdict(list)
    for piece in notes.items:
        found[piece.x].append(piece)
    return [pieces for pieces in found.values() if any(getattr(item, "stroke", None) for item in pieces[0].items)]


def side(drawn):
    return 2 * next(hotspots(drawn.page.items))[1].centre[0]


@pytest.mark.parametrize(
    "settings",
    [{"paper": paper} for paper in PAPERS]
    + [{"hide": "odds"}, {"hide": "essay,counts"}, {"hints": False}, {"title": "", "subtitle": ""}],
    ids=str,
)
def test_no_holes_and_shared_baselines(settings):
    drawn = laid_out(**settings)
    columns, panel = columns_of(drawn.page), drawn.view.frame.panel
    body = drawn.look.fonts.body.face
    lines = [
        (item.size, y + item.y)
        for column in columns
        for item, _, y in positioned(column)
        if isinstance(item, Text) and item.lines[0][0].face is body and item.role != "callout"
    ]
    size = (
        min(
            item.leading
            for column in columns
            for item, _, _ in positioned(column)
            if getattr(item, "leading", 0) and not item.role
        )
        / LEADING
    )
    first = min(y for _, y in lines)
    assert all((y - first) / (LEADING * size) == pytest.approx(round((y - first) / (LEADING * size))) for _, y in lines)
    for column in columns:
        assert panel.bottom - column[-1].bounds.bottom < 3 * LEADING * size
        assert all(lower.bounds.y - upper.bounds.bottom < 5 * LEADING * size for upper, lower in pairwise(column))
    assert (
        enclose([piece.bounds for column in columns for piece in column]).right == pytest.approx(panel.right, abs=1)
        or panel.height > panel.width
    )


def test_how_to_play_leads():
    assert words(Group(tuple(columns_of(laid_out().page)[0]))).startswith(HEADINGS["howto"])


@pytest.mark.parametrize("part", HEADINGS)
def test_hiding_a_part_removes_it_alone(part):
    text = words(laid_out(hide=part).page)
    assert {name for name, heading in HEADINGS.items() if heading not in text} == {part}


def test_every_part_is_tested():
    assert PARTS.keys() - HEADINGS.keys() == {"rulers", "numerals", "footer", "text"}


def test_the_picture_takes_the_room():
    sides = [side(laid_out(paper="50x70cm", hide=hide)) for hide in ("none", "footer", "text")]
    assert sides == sorted(set(sides))
    assert side(laid_out(hide="essay,counts,odds,colours,key")) > side(laid_out())
    assert not texts(laid_out(hide="rulers").page, "ruler")
    assert "numeral" not in words(laid_out(hide="numerals").page)
    assert not texts(laid_out(hide="numerals").page, "numeral")


@pytest.mark.parametrize("layout", ["matrix", "connections", "rings", "strategy"])
def test_boards_alone_have_no_text_and_are_still_checked(layout):
    drawn = laid_out(layout=layout, hide="text", paper="50x70cm", press=True)
    assert not texts(drawn.page)
    assert len(drawn.report.checks) > len(drawn.report.proofs) + len(drawn.view.picture.checks) > 5


def test_type_scale_moves_all_the_type():
    def sizes(scale):
        page = laid_out(paper="3x1.2m", type_scale=scale).page
        assert not collisions(page)
        return (
            texts(page, "move")[0].size,
            texts(page, "label")[0].size,
            next(text.size for text in texts(page) if text.string.startswith("Start at")),
        )

    small, usual, large = sizes(0.7), sizes(1), sizes(1.4)
    assert all(a < b < c for a, b, c in zip(small, usual, large, strict=True))


def test_an_essay_file_is_set_with_its_emphasis():
    Path("essay.md").write_text(
        "# Why *play*\n\nA game of **nine** squares.\n\n1. Corner\n2. Centre\n\n- <b>Edge</b>\n"
    )
    drawn = laid_out(essay_file="essay.md")
    faces = {span.text.strip(): span.face for text in texts(drawn.page) for line in text.lines for span in line}
    assert (faces["play"].italic, faces["play"].weight, faces["nine"].weight) == (True, 700, 700)
    assert re.search(r"Why play A game of nine squares\. 1\. Corner 2\. Centre • Edge", words(drawn.page))
    assert "solution space holds" not in words(drawn.page)
    assert not collisions(drawn.page)
    Path("essay.md").write_text("")
    assert "solution space holds" not in words(laid_out(essay_file="essay.md").page)


@pytest.mark.parametrize("settings", [{}, {"landscape": True}, {"layout": "strategy", "theme": "midnight"}], ids=str)
def test_the_logo_and_the_link_go_to_press(settings):
    Path("logo.svg").write_text(LOGO)
    poster.render(output="p.pdf", logo="logo.svg", link="example.org/ttt", press=True, **settings)
    assert_valid_pdf("p.pdf")
    assert "example.org/ttt" in pdf_text("p.pdf")
    page = pdf_image("p.pdf", 2)
    assert any(red > 180 and green < 80 and blue < 60 for _, (red, green, blue) in page.getcolors(1 << 22))
    page.crop((0, page.height * 2 // 3, page.width // 2, page.height)).save("corner.png")
    assert tool("zbarimg", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", "corner.png").split() == [
        "https://example.org/ttt"
    ]


def test_a_coarse_logo_is_reported():
    Image.new("RGB", (30, 10), "navy").save("logo.png")
    (warning,) = poster.draw(logo="logo.png").warnings
    assert "logo.png" in warning
    assert "pixels an inch" in refusal("render", "--logo", "logo.png", "--press")


def test_a_right_to_left_language_mirrors_the_footer():
    Path("rtl.toml").write_text('format = 1\ntag = "he"\n')
    drawn = laid_out(language="rtl.toml")
    lefts = [column[0].x for column in columns_of(drawn.page)]
    (title,) = [item for item in drawn.page.items if getattr(item, "name", "") == "Title"]
    assert lefts == sorted(lefts, reverse=True)
    assert title.bounds.x > lefts[0]
    assert not collisions(drawn.page)


@pytest.mark.parametrize("flags", ["--theme midnight", "--text-colour navy"])
def test_reversed_or_coloured_type_is_enlarged_for_the_press(flags):
    assert "Warning" not in run("render", "--paper", "A1", "--press", *flags.split(), "-o", "p.pdf").stderr


@pytest.mark.parametrize("flags", ["--paper A2 --theme midnight", "--paper 39x55cm --children squares", "--paper A5"])
def test_a_refusal_names_a_setting_that_passes(flags):
    (remedy,) = set(re.findall(r"It passes with (.*?), or", refusal("render", "--press", *flags.split())))
    run("render", "--press", *flags.split(), *remedy.split(), "-o", "p.pdf")


def test_the_ink_limit_is_held():
    assert "240%" in refusal("render", "--theme", "midnight", "--ink-limit", "240", "--press")


def test_a_picture_for_a_link_preview():
    hidden = "essay,counts,key,endings,howto,odds,colours,verified,rulers"
    settings = {"paper": "1200x630px", "hide": hidden, "credit": "", "labels": False, "hints": False}
    assert poster.render(output="p.png", appendix="none", **settings).warnings == []
    with Image.open("p.png") as image:
        assert image.size == (1200, 630)
    assert texts(laid_out(**settings).page, "title")[0].size > 20
