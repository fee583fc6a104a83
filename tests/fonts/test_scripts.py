"""Scripts that need shaping and ordering, in every format."""

import re
import unicodedata

import pypdfium2
import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st

from poster.fonts.direction import embedding_levels, from_left_to_right
from poster.typeset.page import BLACK
from poster.typeset.text import Style
from tests.support.command import tool
from tests.support.reading import assert_valid_pdf, difference, load_image, pdf_image, pdf_text
from tests.support.specimen import HEIGHT, WIDTH, fonts_for, paragraph, save

BOTH = "DejaVu Sans"
VOWELLED = ["لُعْبَةُ إِكْس أُو مَحْلُولَةٌ", "السَّلَامُ لا الله"]
MIXED = [
    ("Noto Sans Hebrew", "איקס עיגול: 765 לוחות"),
    (BOTH, "Play איקס עיגול (765) now"),
    (BOTH, "משחק Tic Tac (פתור)!"),
    ("Noto Sans Arabic", "لعبة إكس أو ٧٦٥ لوحة"),
    ("Noto Sans Hebrew", "אִיקְס עִגּוּל 765"),
]


def from_the_left(text, fonts):
    spans = Style(fonts.body, 10, BLACK).spans(text)
    return "".join(glyph.text for span in spans for glyph in span.face.shape(span.text, span.rtl))


@pytest.mark.parametrize(
    ("text", "right_to_left", "expected"),
    [
        ("אב: 765 גד", False, "דג 765 :בא"),
        ("ab אב 12 cd", False, "ab 12 בא cd"),
        ("ab אב!", True, "ab בא!"),
        ("אב ab cd!", False, "!ab cd בא"),
        ("אב ab (cd)", False, "ab (cd) בא"),
        ("אב \u2066c++\u2069 גד", False, "דג c++ בא"),
        ("ب ٧٦٥", False, "٧٦٥ ب"),
        ("1 · 2", False, "1 · 2"),
        ("1 · 2", True, "2 · 1"),
        ("X אב.", True, ".בא X"),
        ("D1–F1", True, "D1–F1"),
    ],
)
def test_the_order_of_a_line(text, right_to_left, expected):
    assert from_the_left(text, fonts_for("he", right_to_left, font=BOTH)) == expected


def test_brackets_mirror():
    font = fonts_for(font=BOTH).body
    (run,) = font.runs("(אב)")
    assert run.face.shape(run.text, run.rtl)[0].id == font.face.shape("(")[0].id


@pytest.mark.parametrize(
    ("font", "text"),
    [
        *MIXED,
        ("Noto Sans Arabic", VOWELLED[0]),
        ("Noto Sans Tamil", "கொண்டாட்டம்"),
        ("Noto Sans Malayalam", "കൊ"),
        ("Noto Sans Khmer", "ដោះ"),
        ("Noto Sans Bengali", "কোন"),
        ("Noto Sans Sinhala", "කෝ"),
        ("Noto Sans Thai", "น้ำ"),
        (None, "Vie\u0323\u0302t i\u0301"),
    ],
)
def test_every_format_shows_the_same_glyphs(font, text, seen_in_chromium):
    """The browser shapes the SVG's text for itself, from the subset."""
    items = paragraph(text, fonts_for(font=font), 36)
    png = load_image(save(items, "png"))
    shot = seen_in_chromium(save(items, "svg"), WIDTH * 4 // 3, HEIGHT * 4 // 3)
    assert difference(png, shot, 6)[1] < 50
    assert difference(png, pdf_image(save(items, "pdf"), 4 / 3), 6)[1] < 60


@pytest.mark.parametrize(("font", "text"), MIXED)
def test_a_search_of_the_pdf_finds_each_word(font, text):
    path = save(paragraph(text, fonts_for(font=font)), "pdf")
    poppler = tool("pdftotext", path, "-")
    with pypdfium2.PdfDocument(path) as document:
        page = document[0].get_textpage()
        for word in re.findall(r"[^ ():!]+", text):
            assert page.search(word).get_next()
            assert word in poppler


@pytest.mark.parametrize("font", ["Noto Sans Arabic", BOTH])
@pytest.mark.parametrize("text", VOWELLED)
def test_vowelled_arabic_is_copied_as_it_was_typed(font, text):
    path = save(paragraph(text, fonts_for(font=font)), "pdf")
    assert_valid_pdf(path)
    for copied in (pdf_text(path), tool("pdftotext", path, "-").strip("\u202b\u202c\n\f")):
        assert unicodedata.normalize("NFC", copied) == unicodedata.normalize("NFC", text)


@settings(max_examples=300)
@given(st.text("abאבلا12٣٤ +%,.!()[]\u2066\u2067\u2069", max_size=14), st.booleans())
def test_the_order_is_that_of_an_independent_library(text, from_right):
    def visible(characters):
        """The library may mirror brackets, which here is the shaper's work."""
        return re.sub("[\u2066-\u2069]", "", "".join(characters)).translate(str.maketrans(")]", "(["))

    text = f"{text}!"
    ours = from_left_to_right(list(zip(embedding_levels(text, from_right), text, strict=True)))
    assert visible(ours) == visible(get_display(text, base_dir="R" if from_right else "L"))
