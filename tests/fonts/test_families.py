import shutil
from pathlib import Path

import pytest

import poster
from poster import BadInput
from poster.design.settings import load_design
from poster.design.typefaces import load_fonts
from poster.fonts import installed, library
from poster.fonts.characters import ENGLISH
from poster.words.language import Words
from tests.support import fontmaker
from tests.support.command import LATE, QUICK, refusal_here, run_here, tool
from tests.support.specimen import fonts_for

CJK = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")


@pytest.fixture(scope="module")
def made_sans(tmp_path_factory):
    folder = tmp_path_factory.mktemp("family") / "fonts"
    fontmaker.make_family(folder)
    return folder


def first_outline(font, text):
    (run,) = font.runs(text)
    return run.face.outline(run.face.shape(text)[0].id)


def test_bundled_faces_know_their_styles():
    fonts = library.load()
    chosen = fonts.display, fonts.italic, fonts.bold_italic, fonts.strong_label, fonts.narrow_label
    assert [(font.face.weight, font.face.stretch, font.face.italic) for font in chosen] == [
        (800, 100, False),
        (400, 100, True),
        (700, 100, True),
        (600, 75, False),
        (400, 62.5, False),
    ]
    assert {font.face.typographic_family for font in chosen} == {"Noto Sans"}


def test_a_family_is_given_by_name():
    run_here("render", *QUICK, "--font", "dejavu sans", "-o", "p.pdf")
    names = {line.split()[0].partition("+")[2] for line in tool("pdffonts", "p.pdf").splitlines()}
    assert {"DejaVuSans", "DejaVuSans-Bold"} <= names


def test_an_unknown_family_gets_the_nearest_names():
    assert "nearest are DejaVu Sans" in " ".join(refusal_here("render", "--font", "Dejavu Snas").split())


def test_a_name_that_is_also_a_file_means_the_file(font_files):
    shutil.copy(font_files["static"], "DejaVu Sans")
    assert fonts_for(font="DejaVu Sans").body.face.name == "MadeStatic"


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("linux", ".local/share/fonts/deep"),
        ("darwin", "Library/Fonts"),
        ("win32", "AppData/Local/Microsoft/Windows/Fonts"),
        ("win32", "Windows/Fonts"),
    ],
)
def test_each_systems_folders_are_searched(platform, folder, made_sans, tmp_path, monkeypatch):
    shutil.copytree(made_sans, folder)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("WINDIR", str(tmp_path / "Windows"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    family = installed.named("Made Sans", "", ENGLISH, installed.listing(installed.folders(platform)))
    fonts = library.load(family, None, family)
    chosen = fonts.body, fonts.heading, fonts.bold, fonts.italic, fonts.label, fonts.narrow_label
    styles = [font.face.name.removeprefix("MadeSans-") for font in chosen]
    assert styles == ["Regular", "Bold", "Bold", "Italic", "Regular", "Condensed"]
    assert fonts.bold_italic.face.italic
    assert fonts.bold_italic.face.embolden > fonts.bold.face.embolden == 0


def test_a_font_with_one_style_has_stand_ins(font_files):
    fonts = fonts_for(font=font_files["static"], label_font=font_files["static"])
    assert fonts.narrow_label.face.name == fonts.bold.face.name == "MadeStatic"
    assert fonts.bold.face.embolden > 0
    assert fonts.italic.face.name == "NotoSans-Italic"


def test_japanese_uses_an_installed_font():
    fonts = fonts_for("ja", sentence="引き分け")
    for font in (fonts.body, fonts.display, fonts.label, fonts.narrow_label, fonts.strong_label, fonts.italic):
        assert [run.face.typographic_family for run in font.runs("K17引き分け")] == ["Noto Sans", "Noto Sans CJK JP"]
    assert fonts.heading.runs("引")[0].face.weight == 700


def test_japanese_says_which_font_to_install(tmp_path, monkeypatch):
    for variable in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(BadInput, match="Install Noto Sans CJK JP"):
        fonts_for("ja", sentence="引き分け")


def test_any_language_takes_an_installed_font_and_names_it():
    _, (warning,) = load_fonts(load_design(None, {}), Words("he", True, {"draw": {"one": "a", "other": "ת"}}))
    assert warning.endswith("in the language he; Noto Sans Hebrew stands in.")


def test_a_file_brings_the_bold_and_italic_beside_it(made_sans):
    def styles(**settings):
        fonts = fonts_for(**{key: made_sans / name for key, name in settings.items()})
        return [font.face.name.removeprefix("MadeSans-") for font in (fonts.body, fonts.heading, fonts.italic)]

    assert styles(font="3.TTF") == ["Regular", "Bold", "Italic"]
    assert styles(font="3.TTF", title_font="3.TTF") == ["Regular", "Regular", "Italic"]
    assert styles(font="0.TTF") == ["Bold", "Bold", "NotoSans-Italic"]
    assert styles(font="1.TTF") == ["Condensed", "Condensed", "NotoSans-Italic"]
    assert styles(font="2.TTF") == ["Italic"] * 3


def test_a_face_that_the_font_does_not_have_gets_a_warning(font_files):
    _, (warning,) = load_fonts(load_design(None, {"font": font_files["static"], "font_face": "Thin"}))
    assert "--font-face names no face" in warning


@pytest.fixture(scope="module")
def made_flex(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flex") / "fonts"
    fontmaker.make_variable_pair(folder)
    return folder


@pytest.mark.parametrize(
    ("font", "face", "styles"),
    [
        ("Regular.ttf", None, "Regular Bold RegularItalic BoldItalic"),
        ("Regular.ttf", "black", "Black Black BlackItalic BlackItalic"),
        ("Regular.ttf", "Thin", "Thin Bold ThinItalic BoldItalic"),
        ("Made Flex", "Black", "Black Black BlackItalic BlackItalic"),
        ("Made Flex Black", None, "Black Black BlackItalic BlackItalic"),
        ("MadeFlex-Thin", None, "Thin Bold ThinItalic BoldItalic"),
        ("Made Flex Black Italic", None, "BlackItalic BlackItalic BlackItalic BlackItalic"),
    ],
)
def test_a_variable_font_has_its_named_weights_and_its_italic(font, face, styles, made_flex, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(made_flex.parent))
    fonts, warnings = load_fonts(
        load_design(None, {"font": made_flex / font if "." in font else font, "font_face": face})
    )
    faces = [each.face for each in (fonts.body, fonts.bold, fonts.italic, fonts.bold_italic)]
    assert [each.name for each in faces] == [f"MadeFlex-{style}" for style in styles.split()]
    assert faces[0].weight == {"Reg": 400, "Bla": 900, "Thi": 100}[styles[:3]]
    assert not warnings


def test_a_named_weight_has_its_own_name_in_the_pdf(made_flex):
    run_here("render", *QUICK, "--title-font", made_flex / "Regular.ttf", "--font-face", "Black", "-o", "p.pdf")
    assert "+MadeFlex-Black " in tool("pdffonts", "p.pdf")


def test_a_font_that_is_installed_or_overwritten_between_two_calls_is_used(made_sans, tmp_path, monkeypatch):
    for variable in ("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(variable, str(tmp_path))
    Path("fonts").mkdir()
    with pytest.raises(BadInput, match="Install Noto Sans Hebrew"):
        fonts_for(title="א")
    shutil.copy(fontmaker.NOTO / "NotoSansHebrew-Regular.ttf", "fonts")
    assert not fonts_for(title="א").display.missing("א")

    shutil.copy(made_sans / "3.TTF", "fonts/own.ttf")
    earlier = poster.draw(from_=LATE, paper="A4", font="Made Sans", appendix="none")
    Path("fonts/own.ttf").write_bytes((made_sans / "2.TTF").read_bytes())
    assert fonts_for(font="Made Sans").body.face.name == "MadeSans-Italic"
    Path("fonts/own.ttf").write_bytes(b"")
    earlier.save("p.pdf")
    assert "MadeSans-Regular" in tool("pdffonts", "p.pdf")


def test_a_collection_offers_the_forms_of_the_language():
    regions = {"ja": "JP", "ko": "KR", "zh-Hans": "SC", "zh": "SC", "zh-Hant": "TC", "zh-TW": "TC"}
    fonts = {tag: fonts_for(tag, font=CJK).body for tag in regions}
    assert {tag: font.face.typographic_family[-2:] for tag, font in fonts.items()} == regions
    japanese, chinese = first_outline(fonts["ja"], "直"), first_outline(fonts["zh"], "直")
    assert first_outline(fonts_for("ja", font=CJK, font_face="CJK SC").body, "直") == chinese != japanese


def test_letterforms_follow_the_language():
    assert first_outline(fonts_for("sr").italic, "т") != first_outline(fonts_for("ru").italic, "т")


@pytest.mark.parametrize("setting", ["font", "label_font"])
def test_labels_join_a_verdicts_letters_and_keep_coordinates_in_order(setting):
    fonts = fonts_for("ar", True, **{setting: "Noto Sans Arabic"})
    (verdict,) = fonts.label.runs("تعادل")
    shaped = fonts_for(font="Noto Sans Arabic").body.face.shape("تعادل", True)
    assert verdict.face.shape(verdict.text, verdict.rtl) == shaped
    assert not any(run.rtl for text in ("• ", "1, 2", "D1–F1") for run in fonts.label.runs(text))
    assert fonts.label.runs("X فاز")[-1].text == "X"
