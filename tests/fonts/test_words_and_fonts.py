from pathlib import Path

import pikepdf
import pytest

import poster
from poster.fonts import library
from tests.support.command import LATE, QUICK, refusal, refusal_here, run_here, tool
from tests.support.fontmaker import NOTO
from tests.support.pages import laid_out, texts
from tests.support.reading import SVG, assert_valid_pdf, difference, load_image, pdf_image, pdf_text, svg_root
from tests.support.specimen import fonts_for

HANDOUT = {"from_": LATE, "paper": "A4", "appendix": "none", "dpi": 192}
MARKUP = "Ünï Ωμέγα Жук (a) & <b> </script> [red] {0} $title \\ ]]>"


def assert_all_formats_agree(seen_in_chromium):
    """The browser shapes the SVG's text for itself, so this is also a second opinion on shaping."""
    assert_valid_pdf("p.pdf")
    png = load_image("p.png")
    shot = seen_in_chromium("p.svg", 794, 1123, scale=2)
    assert difference(png, shot, 8)[1] < 50
    assert difference(png, pdf_image("p.pdf", 192 / 72), 8)[1] < 60


def test_markup_stays_text(seen_in_chromium):
    poster.render(output=["p.pdf", "p.svg", "p.png"], title=MARKUP, essay=MARKUP, **HANDOUT)
    root = svg_root("p.svg")
    assert root.find(f"{SVG}title").text == load_image("p.png").info["Title"] == MARKUP
    assert sum(MARKUP in "".join(text.itertext()) for text in root.iter(f"{SVG}text")) == 2
    assert pdf_text("p.pdf").count(MARKUP) == 2
    with pikepdf.open("p.pdf") as pdf:
        assert pdf.docinfo.Title == pdf.open_metadata()["dc:title"] == MARKUP
    assert_all_formats_agree(seen_in_chromium)


def test_markup_stays_text_in_the_terminal():
    assert "[red]{0}.pdf" in run_here("render", *QUICK, "-o", "[red]{0}.pdf").stderr
    assert "[/red]" in refusal("render", "--theme", "[/red]")
    assert "\x1b" not in refusal("render", "\x1b[31m.toml")


def test_an_installed_font_stands_in_and_is_named():
    words = {"title": "三目並べ", "subtitle": "✓ ★", "essay": "איקס 틱택토", "credit": "井字棋"}
    warnings = poster.render(output="p.pdf", **words, **HANDOUT).warnings
    assert all(each in pdf_text("p.pdf") for each in "".join(words.values()))
    assert any("三 (U+4E09)" in each and "title; Noto Sans CJK JP stands in" in each for each in warnings)
    assert all(any(f"in the {key};" in each for each in warnings) for key in words)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("三目並べ", "三 .* Install Noto Sans CJK"),
        ("틱", "Install Noto Sans CJK KR"),
        ("א", "Install Noto Sans Hebrew"),
        ("★", "Install Noto Sans Symbols 2"),
        ("😀", "U.1F600.* Install Noto Emoji"),
        ("\ue000", "U.E000 in the title. Remove"),
    ],
)
def test_with_none_installed_a_font_to_install_is_named(text, advice, tmp_path, monkeypatch):
    for variable in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(poster.BadInput, match=advice):
        poster.draw(title=text)


@pytest.mark.parametrize("kind", ["static", "cff", "cff2", "variable", "collection", "restricted"])
def test_designers_fonts(kind, font_files, seen_in_chromium):
    file = font_files[kind]
    poster.render(output=["p.pdf", "p.svg", "p.png"], font=file, label_font=file, title="Waffle AV", **HANDOUT)
    assert_all_formats_agree(seen_in_chromium)
    assert (
        ("Made" in tool("pdffonts", "p.pdf"))
        == ("Waffle AV" in pdf_text("p.pdf"))
        == (kind not in ("cff2", "restricted"))
    )


def test_headings_take_the_bold_of_a_family(font_files):
    variable, collection = (fonts_for(font=font_files[kind]) for kind in ("variable", "collection"))
    assert variable.heading.width("H") == pytest.approx(1.2 * variable.body.width("H"), rel=0.01)
    assert (collection.heading.face.name, collection.body.face.name) == ("MadeBold", "MadeRegular")


def test_a_face_is_chosen_from_a_collection(font_files):
    assert fonts_for(font=font_files["collection"], font_face="bold").body.face.name == "MadeBold"
    assert "MadeRegular" in refusal_here("render", "--font", font_files["collection"], "--font-face", "Thin")


def test_best_children_stand_out_in_a_font_with_one_weight(font_files):
    assert fonts_for(label_font=font_files["static"]).strong_label.face.embolden > 0


@pytest.mark.parametrize(
    ("script", "title"),
    [
        ("Arabic", "لعبة إكس أو، محلولة!"),
        ("Hebrew", "אִיקְס (עִגּוּל)"),
        ("Devanagari", "Play शून्य-काटा की क्षति"),
        ("Thai", "เกมโอเอ็กซ์ที่แก้แล้ว"),
    ],
)
def test_other_scripts_are_shaped(script, title, seen_in_chromium):
    font = NOTO / f"NotoSans{script}-Regular.ttf"
    poster.render(output=["p.pdf", "p.svg", "p.png"], font=font, title=title, essay=f"{title} " * 12, **HANDOUT)
    assert_all_formats_agree(seen_in_chromium)


def test_right_to_left_text_starts_on_the_right():
    (title,) = texts(laid_out(font=NOTO / "NotoSansHebrew-Regular.ttf", title="אב!", **HANDOUT).page, "title")
    assert [glyph.text for span in title.lines[0] for glyph in span.face.shape(span.text, span.rtl)] == ["!", "ב", "א"]


@pytest.mark.parametrize("blank", ["\u200b", "\u200e", "\u0301"])
def test_invisible_words_are_left_out(blank):
    run_here(
        "render", *QUICK, "--title", blank, "--subtitle", blank, "--essay", blank, "--credit", blank, "-o", "p.pdf"
    )
    assert blank not in pdf_text("p.pdf")


def test_a_stand_in_for_missing_characters_is_reported(font_files):
    (warning,) = poster.render(output="p.png", font=font_files["static"], title="Café", **HANDOUT).warnings
    assert "static.ttf lacks é" in warning


@pytest.mark.parametrize("kind", ["static", "cff", "collection"])
def test_a_truncated_font_is_refused(kind, font_files):
    data = font_files[kind].read_bytes()
    for length in (0, 11, 200, len(data) // 2, len(data) - 8):
        Path("cut.ttf").write_bytes(data[:length])
        with pytest.raises(poster.BadInput, match=r"cut\.ttf: it is not a whole"):
            poster.render(font="cut.ttf")


def test_labels_tell_i_from_1_and_o_from_0():
    face = library.load().label.face
    letter_i, letter_o, zero = (face.outline(face.shape(each)[0].id) for each in "IO0")
    assert len(letter_i) > 10  # serifs
    assert sum(segment[0] == "Z" for segment in zero) > sum(segment[0] == "Z" for segment in letter_o)  # a slash
