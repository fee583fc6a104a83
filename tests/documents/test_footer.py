import re
from collections import defaultdict
from itertools import combinations, pairwise
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import poster
from poster.components.diagram import LEADING
from poster.design.layouts import PARTS
from poster.typeset.geometry import enclose
from poster.typeset.page import Group, Shape, Text, hotspots
from tests.support.command import tool
from tests.support.pages import collisions, laid_out, positioned, texts, words
from tests.support.reading import assert_valid_pdf, pdf_text

MIDGAME = "xo./.x./..o"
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
    found, panel = columns_of(drawn.page), drawn.view.frame.panel
    body = drawn.look.fonts.body.face
    lines = [
        (item.size, y + item.y)
        for column in found
        for item, _, y in positioned(column)
        if isinstance(item, Text) and item.lines[0][0].face is body and item.role != "callout"
    ]
    size = (
        min(
            item.leading
            for column in found
            for item, _, _ in positioned(column)
            if getattr(item, "leading", 0) and not item.role
        )
        / LEADING
    )
    first = min(y for _, y in lines)
    assert all((y - first) / (LEADING * size) == pytest.approx(round((y - first) / (LEADING * size))) for _, y in lines)
    for column in found:
        assert panel.bottom - column[-1].bounds.bottom < 3 * LEADING * size
        assert all(lower.bounds.y - upper.bounds.bottom < 5 * LEADING * size for upper, lower in pairwise(column))
    assert (
        enclose([piece.bounds for column in found for piece in column]).right == pytest.approx(panel.right, abs=1)
        or panel.height > panel.width
    )


def test_how_to_play_leads():
    assert words(Group(tuple(columns_of(laid_out().page)[0]))).startswith(HEADINGS["howto"])


@pytest.mark.parametrize("part", HEADINGS)
def test_hiding_a_part_removes_it_alone(part):
    text = words(laid_out(hide=part).page)
    assert {name for name, heading in HEADINGS.items() if heading not in text} == {part}


def test_every_part_is_tested():
    assert PARTS.keys() - HEADINGS.keys() == {"rulers", "numerals", "parents", "verdicts", "footer", "text"}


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
    assert len(drawn.report.checks) > len(drawn.report.proofs) + len(drawn.view.checks) > 5


def type_sizes(**settings):
    """Of the coordinates and of the notes, with the warnings."""
    drawn = laid_out(**settings)
    notes = max(text.size for text in texts(drawn.page) if text.string.startswith(("Start at", "Take the")))
    return min(text.size for text in texts(drawn.view.picture) if text.role != "ruler"), notes, drawn.warnings


def test_type_scale_moves_all_the_type():
    small, usual, large = (
        type_sizes(paper="A1", from_=MIDGAME, children="list", type_scale=each) for each in (0.7, 1, 1.1)
    )
    assert small[0] < usual[0] < large[0] and small[1] < usual[1] < large[1]
    assert not (small[2] or usual[2] or large[2])


@pytest.mark.parametrize("settings", [{"paper": "3x1.2m"}, {"paper": "A3", "from_": MIDGAME}], ids=str)
def test_more_type_scale_never_gives_less_and_says_where_it_stopped(settings):
    moves, notes, warnings = zip(*(type_sizes(type_scale=each, **settings) for each in (1, 1.2, 2)), strict=True)
    assert list(moves) == sorted(moves) and list(notes) == sorted(notes)
    stop = max(map(float, re.findall(r"to ([\d.]+) for", warnings[-1][0])))
    assert type_sizes(type_scale=stop, **settings)[:2] == (moves[-1], notes[-1])


def test_the_panel_is_as_deep_as_its_words_need():
    def depth(**settings):
        return laid_out(paper="A2", from_=MIDGAME, **settings).view.frame.panel.height

    alone, sentence = "howto,colours,key,endings,odds", "Nobody need ever lose a game. "
    assert depth(hide=alone, essay=sentence) < depth(hide=alone, essay=30 * sentence) < depth()
    assert depth(title="Another title, which is a good deal longer") == depth()


@pytest.mark.parametrize("language", ["en", "rtl.toml"])
@pytest.mark.parametrize("children", ["squares", "list"])
def test_a_line_runs_from_each_part_of_the_key_to_its_words(children, language):
    Path("rtl.toml").write_text('format = 1\ntag = "he"\n')
    drawn = laid_out(paper="A3", from_="x.o/.x./...", children=children, language=language)
    (figure,) = next(section.contents for section in drawn.poster_text.sections if section.part == "key")
    cell, *rest = figure.measure(250, 10, 0).draw()
    lines = [[point[1:] for point in item.path] for item in rest if isinstance(item, Shape) and item.stroke]
    callouts = texts(Group(tuple(rest)))
    labels = {item.string: item.bounds.moved(x, y) for item, x, y in positioned([cell]) if isinstance(item, Text)}
    assert len(lines) == 5
    pointed = {}
    for start, *_, end in lines:
        told = min(callouts, key=lambda text: abs(text.y - text.size / 3 - end[1])).string
        pointed[told.split()[1]] = min(labels, key=lambda name: distance(labels[name], start))
    assert " in " in pointed["result"]
    assert pointed["own"] == texts(cell, "coordinate")[0].string
    assert pointed["boards"] == texts(cell, "label")[0].string
    assert not any(
        cross(*a, *b) for one, other in combinations(lines, 2) for a in pairwise(one) for b in pairwise(other)
    )


def distance(box, point):
    return max(box.x - point[0], point[0] - box.right, box.y - point[1], point[1] - box.bottom)


def cross(a, b, c, d):
    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


@pytest.mark.parametrize("children", ["squares", "list"])
def test_the_first_board_alone_is_framed(children):
    drawn = laid_out(paper="A3", from_=MIDGAME, children=children)
    _, spot, x, y = next(hotspots(drawn.page.items))
    (frame,) = [item for item in drawn.view.picture.items if isinstance(item, Shape)]
    assert frame.bounds.centre == pytest.approx((x + spot.centre[0], y + spot.centre[1]))
    assert frame.width > spot.centre[0] / 10


def test_a_worksheet_does_not_mention_the_checks():
    text = words(laid_out(layout="puzzles", count=1).page)
    assert "Name" in text and "check" not in text and "z3" not in text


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


@pytest.mark.parametrize(
    "settings",
    [{}, {"landscape": True, "from_": MIDGAME, "paper": "A2"}, {"layout": "strategy", "theme": "midnight"}],
    ids=str,
)
def test_the_logo_and_the_link_go_to_press(settings):
    Path("logo.svg").write_text(LOGO)
    poster.render(output="p.pdf", logo="logo.svg", link="example.org/ttt", press=True, appendix="none", **settings)
    assert_valid_pdf("p.pdf")
    assert "example.org/ttt" in pdf_text("p.pdf")
    with pypdfium2.PdfDocument("p.pdf") as document:
        width, height = document[0].get_size()
        corner = document[0].render(2, crop=(0, 0, width / 2, height * 2 / 3)).to_pil().convert("RGB")
    assert any(red > 180 and green < 80 and blue < 60 for _, (red, green, blue) in corner.getcolors(1 << 22))
    corner.save("corner.png", compress_level=0)
    assert tool("zbarimg", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", "corner.png").split() == [
        "https://example.org/ttt"
    ]


def test_a_right_to_left_language_mirrors_the_footer():
    Path("rtl.toml").write_text('format = 1\ntag = "he"\n')
    drawn = laid_out(language="rtl.toml")
    lefts = [column[0].x for column in columns_of(drawn.page)]
    (title,) = [item for item in drawn.page.items if getattr(item, "name", "") == "Title"]
    assert lefts == sorted(lefts, reverse=True)
    assert title.bounds.x > lefts[0]
    assert not collisions(drawn.page)


def test_a_picture_for_a_link_preview():
    hidden = "essay,counts,key,endings,howto,odds,colours,verified,rulers"
    settings = {"paper": "1200x630px", "hide": hidden, "credit": "", "labels": False, "hints": False}
    assert poster.render(output="p.png", appendix="none", **settings).warnings == []
    with Image.open("p.png") as image:
        assert image.size == (1200, 630)
    assert texts(laid_out(**settings).page, "title")[0].size > 20


@pytest.mark.parametrize("notes", ["full", "brief"])
def test_a_blank_line_in_the_subtitle_is_kept(notes):
    def drop(subtitle):
        page = laid_out(paper="A3", from_=MIDGAME, notes=notes, subtitle=subtitle).page
        (text,) = [each for each in texts(page) if each.string.startswith("One")]
        return (len(text.lines) - 1) * text.leading / text.size

    assert drop("One\n\nTwo") == pytest.approx(2 * drop("One\nTwo"))
    poster.render(output=["p.pdf", "p.svg", "p.png"], from_=MIDGAME, notes=notes, subtitle="One\n\nTwo", dpi=10)
    assert re.search(r"One\s+Two", pdf_text("p.pdf"))


@pytest.mark.parametrize("preset", ["river", "weave", "vortex"])
def test_with_no_words_the_picture_takes_all_of_a_wide_sheet(preset):
    drawn = laid_out(preset=preset, paper="60x30cm", from_=MIDGAME, notes="none", title="")
    box = drawn.view.frame.picture
    assert box.centre == pytest.approx((drawn.page.width / 2, drawn.page.height / 2))
    assert box.width > 0.9 * drawn.page.width


@pytest.mark.parametrize("settings", [{}, {"paper": "A1", "from_": MIDGAME, "children": "list"}], ids=str)
def test_a_type_scale_between_two_steps_is_applied_or_named(settings):
    usual, asked = (type_sizes(type_scale=each, **settings) for each in (1, 1.04))
    assert asked[:2] > usual[:2] or "limited to 1 " in asked[2][0]
