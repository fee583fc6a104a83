"""Every kind of sheet in other languages: nothing bypasses the file, and longer words fit."""

import re
from pathlib import Path

import pytest

import poster
from poster.typeset.geometry import Box
from tests.support.command import LATE, QUICK, run_after, run_here, tool
from tests.support.languages import language_file, stretched
from tests.support.pages import collisions, ink_boxes, laid_out, texts

TRANSLATIONS = ("de", "es", "fr", "ja")
SMALL = {"from_": "xo./.x./...", "paper": "A3"}
LAYOUTS = {
    "squares": {},
    "list": {"children": "list"},
    **{name: {"layout": name} for name in ("connections", "rings", "strategy", "puzzles")},
}
NOTATION = r"[XO.]{9}|[XOxo.]{3}(/[XOxo.]{3}){2}|\b(sat|unsat|Inv|line|move|mark|[0-9a-f]{64}|[A-Z]{1,2}[0-9]*|[ab])\b"


def english_in(text):
    """Plain words, and numbers with an English point or comma."""
    rest = re.sub(NOTATION, "", text, flags=re.ASCII)
    return set(re.findall(r"[A-Za-z]+|\d,\d{3}\b|(?<![\d.])\d+\.\d\d?(?![\d.])", rest))


def english_on(document):
    lines = [
        "".join(span.text for span in line) for page in document.pages for each in texts(page) for line in each.lines
    ]
    assert lines
    return english_in("\n".join([document.title, document.description, *lines]))


def assert_fits(page):
    assert collisions(page, nested_boards=True) == []
    sheet = Box(0, 0, page.width, page.height)
    for item, box in ink_boxes(page):
        assert 0 <= box.x <= box.right <= sheet.right, item
        assert 0 <= box.y <= box.bottom <= sheet.bottom, item


def test_english_is_noticed():
    assert english_in("X ŵóñ AB12 986.410 7,16 0.1.0") == set()
    assert english_in("X won 986,410 7.16") == {"won", "6,410", "7.16"}


@pytest.mark.parametrize(
    "settings",
    [
        {"game": "perfect"},
        {**SMALL, "children": "list", "colour_by": "odds", "theme": "mono"},
        {**SMALL, "labels": False, "hints": False, "colour_by": "player"},
        {**SMALL, "layout": "connections", "colour_by": "symmetry"},
        {**SMALL, "layout": "rings"},
        {**SMALL, "layout": "strategy"},
        {"layout": "puzzles"},
    ],
    ids=str,
)
def test_no_word_bypasses_the_file_and_stretched_ones_fit(settings):
    document = poster.draw(language=language_file("de", stretched), **settings).document
    assert english_on(document) == set()
    for page in document.pages:
        assert_fits(page)


@pytest.mark.parametrize("asked", [{"board": LATE}, {"board": LATE, "depth": 2}, {"game": "5 2 1 3 9"}, {"level": 2}])
@pytest.mark.parametrize("language", [None, *TRANSLATIONS])
def test_figures(language, asked):
    document = poster.figure(language=language or language_file("de", stretched), **asked).document
    assert language or english_on(document) == set()
    assert_fits(document.pages[0])


def test_no_word_bypasses_the_file_on_tiles_the_appendix_or_a_contact_sheet():
    language = language_file("de", stretched)
    poster.render(output="tiles.pdf", language=language, from_=LATE, sheets="2x2")
    run_here(
        "compare", "--from", LATE, "--paper", "letter", "--language", language, "--vary", "seed=1", "-o", "all.pdf"
    )
    for name in ("tiles.pdf", "tiles-appendix.pdf", "all.pdf"):
        text = tool("pdftotext", "-raw", name, "-")
        assert len(text) > 500
        assert english_in(text) <= {"seed"}, name


@pytest.mark.parametrize("settings", LAYOUTS.values(), ids=LAYOUTS)
def test_a_translation_goes_to_press_with_the_same_boards(settings):
    def boards(drawn):
        named = texts(drawn.view.picture, "coordinate")
        return [(text.string, text.size) for text in named], drawn.view.board_set.names

    original = boards(laid_out(paper="A1", **settings))
    for language in TRANSLATIONS:
        drawn = laid_out(paper="A1", press=True, language=language, **settings)
        assert (drawn.problems, drawn.warnings) == ([], [])
        assert boards(drawn) == original, language


@pytest.mark.parametrize("language", TRANSLATIONS)
@pytest.mark.parametrize("settings", LAYOUTS.values(), ids=LAYOUTS)
def test_a_translation_fits(language, settings):
    small = {"paper": "letter"} if settings.get("layout") == "puzzles" else SMALL
    for page in laid_out(language=language, **small, **settings).pages:
        assert_fits(page)


@pytest.mark.parametrize(("language", "title"), [("fr", "Le morpion"), ("ja", "三目並べ")])
def test_the_language_is_recorded(language, title):
    run_here("render", *QUICK, "--language", language, "-o", "p.pdf", "-o", "p.svg", "-o", "p.html")
    assert title in tool("pdftotext", "p.pdf", "-")
    assert re.search(f'"/Lang": "u:{language}"', tool("qpdf", "--json", "p.pdf"))
    for name, root in (("p.svg", "svg"), ("p.html", "html")):
        assert re.search(f'<{root} [^>]*lang="{language}"', Path(name).read_text("utf-8"))


def test_the_german_poster_needs_no_dictionary():
    spy = "import atexit, sys\natexit.register(lambda: print('pyphen' in sys.modules))"
    assert run_after(spy, "render", "--language", "de", "-o", "p.pdf").stdout.strip() == "False"


def test_right_to_left_mirrors_the_footer_and_its_charts():
    hebrew = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבגדהוזחטיכלמנסעפצקרשתאבגד")

    def changed(sentence):
        return re.sub(
            r"\{\w+\}|([A-Za-z]{2,})", lambda found: (found[1] or "").lower().translate(hebrew) or found[0], sentence
        )

    def order(**settings):
        page = laid_out(font="DejaVu Sans", **settings).page
        assert_fits(page)
        marks = ("986,410", "6,046", "58.5%", "28.8%")
        middles = {
            mark: box.centre[0]
            for item, box in ink_boxes(page)
            for mark in marks
            if mark in getattr(item, "string", "")
        }
        return [middles[first] < middles[second] for first, second in (marks[:2], marks[2:])]

    assert order() == [True, True]
    assert order(language=language_file("he", changed)) == [False, False]
