import re
from pathlib import Path

import pikepdf
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import poster
from poster.design import presets
from poster.errors import BadInput
from poster.typeset.page import BLACK, PAPER_WHITE, Shape, leaves
from poster.typeset.units import MM
from tests.support.command import run_here
from tests.support.pages import collisions, extent, is_lattice, laid_out, positioned, texts, words
from tests.support.reading import pdf_text


def puzzles(**settings):
    return laid_out(layout="puzzles", **settings)


def boards(page):
    return [
        item.bounds.moved(x, y) for item, x, y in positioned(page.items) if isinstance(item, Shape) and is_lattice(item)
    ]


def test_a_teacher_gets_a_page_of_exercises_and_a_page_of_answers():
    assert not run_here("render", "--layout", "puzzles", "-o", "p.pdf", "-o", "p.svg").stderr.count("Warning")
    assert sorted(path.name for path in Path().iterdir()) == ["p-2.svg", "p.pdf", "p.svg"]
    with pikepdf.open("p.pdf") as pdf:
        assert [[round(float(edge) / MM) for edge in page.mediabox] for page in pdf.pages] == [[0, 0, 210, 297]] * 2
    sheet, key = pdf_text("p.pdf", 0), pdf_text("p.pdf", 1)
    assert all(each in sheet for each in ("Name", "12 puzzles, from easy to hard", "Mark the best move"))
    assert re.findall(r"(\d+) ?[XO] to move", sheet) == [str(number) for number in range(1, 13)]
    assert not re.search("Answers|fork|block", sheet)
    assert "X wins at once by completing the bottom row." in key


@pytest.mark.parametrize("paper", ["A4", "letter"])
def test_twelve_fit_a_page_with_room_to_write_in_solid_black(paper):
    drawn = puzzles(paper=paper, press=True)
    assert [len(boards(page)) for page in drawn.pages] == [12, 12]
    assert min(box.width for box in boards(drawn.page)) > 35 * MM
    shapes = [item for page in drawn.pages for item in leaves(page.items) if isinstance(item, Shape)]
    assert {(shape.fill or shape.stroke).cmyk for shape in shapes} == {BLACK.cmyk, PAPER_WHITE.cmyk}


def test_many_run_on_and_the_key_starts_a_page():
    pages = puzzles(count=200).pages
    sheets, key = [page for page in pages if "Name" in words(page)], [page for page in pages if texts(page, "reason")]
    assert (*sheets, *key) == pages
    assert all("Set 1 · 200 puzzles" in words(page) for page in pages)
    assert [len(boards(page)) for page in sheets] == [12] * 16 + [8]
    for part in sheets, key:
        assert [text.string for page in part for text in texts(page, "number")] == [str(n) for n in range(1, 201)]


def test_each_setting_reaches_the_picture():
    assert words(puzzles(seed=2).pages[1]) != words(puzzles(seed=3).pages[1])
    assert "5 hard puzzles" in words(puzzles(count=5, difficulty="hard").page)
    assert "2 puzzles, easiest first" in words(puzzles(count=2).page)
    assert texts(puzzles(type_scale=1.4).page, "turn")[0].size == pytest.approx(
        1.4 * texts(puzzles().page, "turn")[0].size
    )
    assert not puzzles(theme="midnight", link="example.org", press=True).problems


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"difficulty": "hard", "count": 19}, "only 18 hard puzzles. Give --count 18, or --difficulty mixed."),
        ({"from": "xox/oo./x.."}, "is only 1 puzzle from XOXOO.X... Give --count 1, or an earlier --from."),
        ({"from": "xxx/oo./..."}, "no puzzles from XXXOO..... Give an earlier --from."),
    ],
)
def test_more_than_exist_are_refused_with_the_number(settings, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        puzzles(**settings)


def test_parts_can_be_hidden():
    assert len(puzzles(hide="key").pages) == 1
    assert "best move" not in words(puzzles(hide="howto").page)
    assert not texts(puzzles(hide="numerals").page, "number")
    assert not any(texts(page) for page in puzzles(hide="text").pages)
    bare = puzzles(hide="footer")
    assert (len(bare.pages), "best move" in words(bare.page), "Tic" in words(bare.page)) == (2, True, False)


def test_settings_that_mean_nothing_say_so():
    warnings = poster.render(output="p.pdf", layout="puzzles", hints=False, game="5").warnings
    assert warnings == [f"`{key}` has no effect on the puzzles layout." for key in ("game", "hints")]


def test_a_language_that_reads_from_the_right_starts_there():
    Path("he.toml").write_text('format = 1\ntag = "he"\n[puzzles]\nturn = "תור {side}"\n', "utf-8")
    drawn = puzzles(language="he.toml", font="DejaVu Sans")
    for page in drawn.pages:
        first, second, *_ = boards(page)
        assert first.x > second.x
        assert not collisions(page)


@settings(max_examples=30, phases=[Phase.generate])
@given(
    paper=st.sampled_from(["A4", "letter", "A6", "A5", "A2", "20x20cm", "60x12cm", "1200x630px"]),
    landscape=st.booleans(),
    count=st.integers(1, 18),
    difficulty=st.sampled_from(["mixed", "easy", "medium", "hard"]),
    seed=st.integers(0, 2**32 - 1),
    type_scale=st.sampled_from([0.7, 1, 1.3, 2]),
    hide=st.sampled_from(["none", "footer", "text", "verified", "howto,numerals"]),
    essay=st.sampled_from([None, "Work in pairs. " * 10]),
)
def test_nothing_overlaps_or_leaves_the_paper(**design):
    for page in puzzles(**design).pages:
        assert not collisions(page)
        box = extent(page)
        assert min(box.x, box.y, page.width - box.right, page.height - box.bottom) > 4 * MM


@pytest.mark.parametrize("hide", ["none", "key"])
def test_a_site_is_refused_however_many_pages_there_are(hide):
    with pytest.raises(poster.BadInput, match="makes pages to print"):
        poster.render(output="index.html", layout="puzzles", count=1, hide=hide)
    with pytest.raises(poster.BadInput, match="makes pages to print"):
        poster.draw(layout="puzzles", count=1, hide=hide).to_bytes("html")


@pytest.mark.parametrize("preset", presets.BUNDLED)
def test_a_preset_leaves_the_puzzles_their_numbers(preset):
    assert [words(page) for page in puzzles(preset=preset, count=2).pages] == [
        words(page) for page in puzzles(count=2).pages
    ]
    assert words(puzzles(preset=preset, count=2, hide="numerals").page) != words(puzzles(count=2).page)


@pytest.mark.parametrize("preset", presets.BUNDLED)
def test_a_preset_leaves_the_worksheet_white(preset):
    assert puzzles(preset=preset, count=1).look.theme.background == puzzles(count=1).look.theme.background
    assert puzzles(preset=preset, count=1, theme="dusk").look.theme.is_dark
