import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poster.fonts import library
from poster.typeset.geometry import Box
from poster.typeset.page import BLACK
from poster.typeset.rich import Emphasis, Phrase, RichStyle
from poster.typeset.text import Style, headline, wrap
from tests.support.command import QUICK, run_after
from tests.support.specimen import fonts_for

GERMAN = "Die Gewinnwahrscheinlichkeit aller Ausgangsstellungen folgt aus der Rückwärtsinduktion über Spielzustände."
FRENCH = "Qui gagne ? Personne : « le jeu est nul » ; à 100 % ! Vraiment\u202f? Oui\u00a0: voilà."
JAPANESE = "三目並べは、「ゲーム」です。ちょっと（すごい）チャレンジ！" * 2
MEASURES = [4 + step / 2 for step in range(30)]


def body(tag="en", **options):
    return fonts_for(tag, **options).body


def test_a_word_that_fits_no_line_is_hyphenated():
    assert wrap("Gewinnwahrscheinlichkeit", body("de"), 8) == ["Gewinnwahr-", "scheinlichkeit"]
    assert wrap("incomprehensibilities", body(), 8) == ["incomprehensi-", "bilities"]
    assert wrap("tic-tac-toe", body(), 4) == ["tic-tac-", "toe"]


def test_an_address_gains_no_hyphens():
    address = "https://example.org/incomprehensibilities/page"
    assert "".join(wrap(address, body(), 12)) == address


def test_german_is_hyphenated_where_the_rag_would_be_bad():
    font = body("de")

    def emptiest(even_rag):
        narrow = [(measure, wrap(GERMAN, font, measure, even_rag=even_rag)) for measure in range(16, 26)]
        return min(font.width(line) / measure for measure, lines in narrow for line in lines[:-1])

    assert emptiest(True) > 0.7 > emptiest(False)


def test_soft_hyphens_are_honoured_and_never_drawn():
    style = Style(body(), 1, BLACK)
    for width, expected in ((4, "a tictac- toe"), (9, "a tictactoe")):
        (text,) = style.lines(style.wrap("a tic\u00adtac\u00adtoe", width), 0, 0, 1, width)
        assert text.string == expected


@pytest.mark.parametrize(
    ("tag", "text", "never_first", "never_last"),
    [("fr", FRENCH, "?:»;%!\u202f\u00a0", "«\u202f\u00a0"), ("ja", JAPANESE, "、。」）！ーょっャ", "「（")],
)
def test_punctuation_stays_with_its_word(tag, text, never_first, never_last):
    font = body(tag, sentence=text)
    for measure in MEASURES[2:]:
        lines = wrap(text, font, measure)
        assert len(lines) > 1
        assert not [line for line in lines if line[0] in never_first or line[-1] in never_last]


@pytest.mark.parametrize(
    ("font", "grapheme"), [(None, "e\u0323\u0302"), ("Noto Sans Devanagari", "क्षि"), ("Noto Sans Khmer", "ស្រា")]
)
def test_a_grapheme_is_never_split(font, grapheme):
    assert wrap(grapheme * 5, body(font=font), 0.1) == [grapheme] * 5


def test_a_line_keeps_the_direction_of_its_paragraph():
    style = Style(body(font="DejaVu Sans"), 1, BLACK)
    _, second = style.lines(style.wrap("אבגדהוז abcd!", 4.5), 0, 0, 1, 4.5)
    assert second.string == "!abcd"
    assert second.bounds.right == pytest.approx(4.5)


def test_a_right_to_left_language_sets_paragraphs_flush_right():
    style = Style(body("he", right_to_left=True), 1, BLACK)
    rights = [text.bounds.right for text in style.lines(style.wrap("only Latin here", 6), 2, 0, 1, 6)]
    assert rights == pytest.approx([8, 8])


@pytest.mark.parametrize(
    "text", ["", " \n", "\u200b", "\u200e", "\u0301", "\u00ad", "\u200d\u00a0", "\u2028", "\u2060"]
)
def test_text_with_no_ink_is_empty(text):
    style = Style(library.load().display, 50, BLACK)
    assert headline(text, style, Box(0, 0, 100, 100), 1) == ([], 0)
    assert style.wrap(text, 100) == []


@pytest.mark.parametrize("box", [Box(0, 0, 0, 9), Box(0, 0, 9, 0), Box(0, 0, 9, -1), Box(0, 0, 9, 1e-300)])
def test_a_box_with_no_room_holds_no_headline(box):
    assert headline("Title", Style(library.load().display, 50, BLACK), box, 1) == ([], 0)


TEXTS = st.text("aW ü-—«?.7אב()\n\u00ad\u00a0\u200b\u200f\u0301\u2067\u2069", max_size=40)


def ink(text):
    return sorted(each for each in text if each.isalnum())


@settings(max_examples=150)
@given(TEXTS, st.floats(2, 12), st.booleans())
def test_any_text_fits_and_loses_nothing(text, measure, right_to_left):
    fonts = fonts_for("fr", right_to_left, font="DejaVu Sans")
    style, rich = Style(fonts.body, 1, BLACK), RichStyle(fonts, 1, BLACK)
    plain = style.lines(style.wrap(text, measure), 0, 0, 1, measure)
    assert plain == rich.lines(rich.wrap([Phrase(text)], measure), 0, 0, 1, measure)
    large, height = headline(text, style._replace(size=9), Box(0, 0, measure, 5), 1)
    assert height <= 5
    for texts in (plain, large):
        assert ink("".join(each.string for each in texts)) == ink(text)
        assert all(each.width < measure + 0.2 for each in texts)


def test_emphasis_follows_its_words_across_lines_and_hyphens():
    style = RichStyle(fonts_for("de"), 1, BLACK)
    runs = [
        Phrase("Die "),
        Phrase("Gewinnwahrscheinlichkeit", Emphasis(italic=True)),
        Phrase(" steigt", Emphasis(bold=True)),
        Phrase("!", Emphasis(bold=True, italic=True)),
    ]
    (text,) = style.lines(style.wrap(runs, 10), 0, 0, 1, 10)
    assert [[(span.text, span.face.name.removeprefix("NotoSans-")) for span in line] for line in text.lines] == [
        [("Die ", "Regular"), ("Gewinnwahr-", "Italic")],
        [("scheinlichkeit", "Italic"), (" steigt", "Bold"), ("!", "BoldItalic")],
    ]


def test_emphasis_is_ordered_with_its_line():
    style = RichStyle(fonts_for(font="DejaVu Sans"), 1, BLACK)
    (text,) = style.lines(style.wrap([Phrase("אב "), Phrase("גד 12", Emphasis(bold=True))], 20), 0, 0, 1, 20)
    assert [(span.text, span.rtl, span.face.weight) for span in text.lines[0]] == [
        ("12", False, 700),
        ("גד ", True, 700),
        ("אב ", True, 400),
    ]


def test_an_english_render_loads_no_text_library():
    arguments = *QUICK, "--appendix", "file", "--title", "Ünï — Ωμέγα, Жук", "-o", "p.svg"
    unimportable = "import sys; sys.modules.update(dict.fromkeys(['markdown_it', 'uniseg', 'pyphen']))"
    assert "checks passed" in run_after(unimportable, "render", *arguments).stderr


def test_a_japanese_paragraph_does_not_end_on_a_lone_character():
    font = fonts_for("ja", sentence="三目並べ").body
    assert wrap("下の行をそろえて、すぐに勝ちます。", font, 15.5)[-1] == "ます。"


def test_a_japanese_headline_breaks_at_its_spaces():
    style = Style(fonts_for("ja", sentence="三目並べ").display, 500, BLACK)
    (text,), _ = headline("三目並べ 完全解析", style, Box(0, 0, 100, 130), 1)
    assert ["".join(span.text for span in line) for line in text.lines] == ["三目並べ", "完全解析"]


def test_no_break_spaces_give_way_before_a_word_is_split():
    text, font = "It is not solved by anyone who was not there", fonts_for().body
    lines = wrap(text.replace(" ", "\xa0"), font, 9)
    assert [line.split() for line in lines] == [line.split() for line in wrap(text, font, 9)]
