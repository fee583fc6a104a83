import re
import shutil
import tomllib
from dataclasses import replace
from pathlib import Path

import pikepdf
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import poster
from poster.design import presets
from poster.design.layouts import LAYOUTS
from poster.design.settings import SETTINGS, load_design
from poster.design.toml_writer import design_file, record, short_design_file
from tests.support.command import QUICK, ROOT, refusal, refusal_here, run
from tests.support.reading import SVG, load_image, svg_root

CLEAN = 'format = 1\npaper = "A1"\ncolour-by = "value"\ntheme = "mono"\nhints = false\ntitle = "Café"\n'


def read(text, encoding="utf-8"):
    Path("design.toml").write_bytes(text.encode(encoding))
    return record(load_design("design.toml"))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("colour-by", "color_by").replace("mono", "Mono").replace("paper", "Paper"),
        CLEAN.replace("hints = false", "no-hints = true").replace("format = 1\n", ""),
        CLEAN.replace("false", '"off"').replace('"A1"', '" a 1 "').replace("é", "e\u0301"),
    ],
)
def test_a_file_as_people_save_it(text):
    assert read(text) == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("colums = 3", ["colums", "Did you mean columns?"]),
        ('theme = "clasic"', ["theme", "Did you mean classic?", "midnight"]),
        ('layout = "grid"', ["layout", ", ".join(LAYOUTS)]),
        ("margin = 10", ["margin", "needs a unit"]),
        ("dpi = 1.000", ["dpi", "could be 1000 or 1."]),
        ('sheets = "3x3"\npaper = "A4"', ["`sheets` and `paper` cannot both be set", "--tile"]),
        ("format = 2", ["format 1"]),
        ("title = “Hi”", ["line 1", "straight quotes"]),
        ('colour-by = "odds"\ncolor_by = "value"', ["line 2: colour-by is set twice"]),
        ('paper = "A1"\n\npaper = "A2"\ntheme = "mono"', ["line 3: paper is set twice"]),
        ('title = "a"\n"title" = """b\nc"""', ["line 2: title is set twice"]),
        (r'logo = "art\new.png"', [r"logo: there is no file 'art\new.png'", "Write paths with /"]),
        (r'font = "fonts\text"', ["Write paths with /"]),
        (r'logo = "C:\Users\logo.png"', ["line 1", "Write paths with /"]),
        ("[poster]\nhints = false", ["'poster' is not a key"]),
        ("dpi = " + "9" * 5000, ["not valid TOML"]),
    ],
)
def test_mistakes_name_the_file_and_the_key(text, expected):
    Path("mine.toml").write_text(text)
    message = refusal_here("render", "mine.toml")
    assert all(part in message for part in ["mine.toml", *expected])


def test_another_encoding_is_named():
    Path("mine.toml").write_bytes(CLEAN.encode("utf-16"))
    assert "UTF-8" in refusal_here("render", "mine.toml")


def test_flags_beat_the_file():
    Path("design.toml").write_text(CLEAN + "columns = 20")
    design = load_design("design.toml", {"paper": "A0", "hints": True, "columns": "auto"})
    assert (design.paper.name, design.hints, design.columns, design.theme) == ("A0", True, None, "mono")


def test_init_writes_every_setting_and_never_overwrites():
    run("init", "--paper", "A1", "--title", 'Say "hi"\\')
    assert load_design("poster.toml").changed() == {"paper", "title"}
    assert load_design("poster.toml").title == 'Say "hi"\\'
    assert "exists" in refusal("init")
    uncommented = re.sub(r"(?m)^# ([a-z-]+ = )", r"\1", Path("poster.toml").read_text())
    assert tomllib.loads(uncommented).keys() == {"format", *SETTINGS}
    for rivals in ("sheets|essay-file", "paper|essay"):
        assert read(re.sub(rf"(?m)^({rivals}) = .*", "", uncommented))


EVERYTHING = {
    "game": "5193",
    "children": "list",
    "hide": "odds,key",
    "sheets": "2x3",
    "tile": "letter",
    "theme": {"extends": "mono", "inks": ["navy", [0, 5.5, 20, 0]], "lattice": 40},
    "colour-by": "odds",
    "background": "transparent",
    "text-colour": "rgb(0, 0, 128)",
    "inks": "navy,PANTONE 172 C=0/73/87/0",
    "language": Path("de"),
    "title": "Tic-tac-toe, solved",
    "essay-file": "essay.md",
    "logo": "logo.svg",
    "link": "example.org/a?b=c",
    "type-scale": "1,25",
    "font": "DejaVu Sans",
    "title-font": Path("Bold"),
    "count": 200,
    "difficulty": "hard",
    "seed": 0,
    "editable": True,
    "ink-limit": "240%",
}


@given(st.sets(st.sampled_from(list(EVERYTHING))), st.sampled_from(list(LAYOUTS)))
@example(set(EVERYTHING), "matrix")
@example({"children", "hide", "sheets", "game"}, "connections")
def test_a_design_reads_back_from_its_record_and_its_file(keys, layout):
    design = load_design(None, {"layout": layout} | {key: EVERYTHING[key] for key in keys})
    for text in (record(design), design_file(design, Path())):
        Path("again.toml").write_text(text)
        again = load_design("again.toml")
        assert again.own_title == design.own_title
        assert replace(again, given=design.given) == design


@pytest.mark.parametrize("preset", presets.BUNDLED)
@pytest.mark.parametrize("undone", [{}, {"margin": "auto"}, {"hide": "none"}, {"columns": "auto", "layout": "matrix"}])
def test_a_preset_reads_back_with_its_own_settings_undone(preset, undone):
    design = load_design(None, {"preset": preset} | undone)
    for text in (record(design), short_design_file(design, Path()), design_file(design, Path())):
        Path("again.toml").write_text(text)
        assert replace(load_design("again.toml"), given=design.given, preset=preset) == design


def test_a_font_that_is_a_file_beside_the_design_stays_a_file():
    Path("folder").mkdir()
    Path("folder/Brand").touch()
    Path("folder/design.toml").write_text('font = "Brand"\nlabel-font = "Other"')
    design = load_design("folder/design.toml")
    assert (design.font, design.label_font) == (Path("folder/Brand"), "Other")


def test_every_setting_is_a_flag():
    text = run("render", "--help", env={"COLUMNS": "200", "NO_COLOR": "1", "TERM": "dumb"}).stdout
    assert all(re.search(f"--{key}[ ,]", text) for key in SETTINGS)
    assert "Examples:" in text


def test_every_output_records_its_settings_without_folders(font_files):
    Path("private/folder").mkdir(parents=True)
    shutil.copy(font_files["static"], "private/folder/Mine.ttf")
    run("init", "private/design.toml", "--font", "private/folder/Mine.ttf", *QUICK)
    outputs = [f"p.{kind}" for kind in ("pdf", "svg", "png", "html")]
    poster.render(Path("private/design.toml").absolute(), outputs, dpi=30)
    with pikepdf.open("p.pdf") as pdf:
        settings = str(pdf.docinfo.Settings)
    assert settings == svg_root("p.svg").find(f"{SVG}metadata").text == load_image("p.png").info["Settings"]
    assert tomllib.loads(settings)["font"] == "Mine.ttf"
    assert "Mine.ttf" in Path("p.html").read_text()
    assert not any(b"private" in Path(name).read_bytes() for name in outputs)

    Path("private/folder/again.toml").write_text(settings)
    poster.render("private/folder/again.toml", ["again.svg", "again.html"])
    assert Path("again.svg").read_bytes() == Path("p.svg").read_bytes()


def test_format_1_files_open_whole():
    """These two files are as the first release wrote them. Never edit them."""
    design = load_design(ROOT / "tests" / "format-1" / "design.toml")
    stored = tomllib.loads((ROOT / "tests" / "format-1" / "design.toml").read_text())
    paths = {key: Path(stored[key]).name for key in ("font", "title-font", "label-font", "icc")}
    recorded = tomllib.loads(record(design))
    assert {key: recorded[key] for key in stored} == stored | paths
    poster.render(ROOT / "tests" / "format-1" / "design.toml", "p.svg")
    assert "#a03050" in Path("p.svg").read_text()
