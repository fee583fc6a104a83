import csv
import io
import json
import re
import sys
from pathlib import Path

import pytest

import poster
from poster.typeset.units import MM
from tests.support.command import LATE, QUICK, refusal_here, run, run_after, run_here
from tests.support.reading import (
    assert_valid_pdf,
    difference,
    load_image,
    pdf_boxes,
    pdf_image,
    pdf_page_count,
    pdf_text,
    svg_root,
)


def test_the_default_run():
    done = run("render")
    assert {path.name for path in Path("output").iterdir()} == {"poster.pdf", "poster.svg", "poster-appendix.svg"}
    assert not done.stdout
    assert all(part in done.stderr for part in ("output/poster.pdf", "27 × 38 in", "checks passed"))
    assert "Warning" not in done.stderr
    assert pdf_page_count("output/poster.pdf") == 2


@pytest.mark.parametrize(
    ("flags", "size"),
    [
        ("A1 --landscape", (841 * MM, 594 * MM)),
        ("36x12in --landscape", (2592, 864)),
        ("60x60cm", (600 * MM,) * 2),
        ("A0", (841 * MM, 1189 * MM)),
        ("40x60in", (2880, 4320)),
    ],
)
def test_exactly_the_size_asked_for(flags, size):
    run_here("render", "--from", LATE, "--paper", *flags.split(), "-o", "p.pdf")
    assert pdf_boxes("p.pdf")["Trim"] == pytest.approx([0, 0, *size], abs=1e-3)


@pytest.mark.parametrize(("appendix", "files", "pages"), [("page", 3, 2), ("file", 4, 1), ("none", 2, 1)])
def test_where_the_appendix_goes(appendix, files, pages):
    done = poster.render(output=["p.pdf", "p.svg"], from_=LATE, paper="A4", appendix=appendix)
    assert (len(done.files), pdf_page_count("p.pdf")) == (files, pages)
    assert sorted(done.files) == sorted(Path().iterdir())


def test_output_names_as_people_type_them():
    run_here("render", *QUICK, "-o", "Poster.PDF", "-o", "new folder/é.pdf")
    assert Path("Poster.PDF").read_bytes()[:5] == Path("new folder/é.pdf").read_bytes()[:5] == b"%PDF-"


def test_standard_output():
    data = run("render", "--from", LATE, "-o", "-", "--format", "pdf", encoding=None).stdout
    assert not list(Path().iterdir())
    Path("p.pdf").write_bytes(data)
    assert_valid_pdf("p.pdf")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("render --paper 24x36", "needs a unit"),
        ("render --theme clasic", "Did you mean classic?"),
        ("render -o p.tif", "pdf, svg, png, jpg, html"),
        ("render -o -", "--format"),
        ("render -o p.pdf --format svg", "does not match"),
        ("render -o a.svg -o a-appendix.svg", "twice"),
        ("render -o .", "is a folder"),
        ("render -o newdir/ --format pdf", "such as newdir/poster.pdf"),
        ("render -o p.pdf/", "is a folder"),
        ("data -o newdir/. --format csv", "is a folder"),
        ("init sub/", "such as sub/poster.toml"),
        ("init --copy-language xx", "--copy-language: 'xx' is not a bundled language"),
        ("init --copy-language en --copy-theme mono", "once for each"),
        ("render --sheets 3x3 --paper A4", "--tile"),
        ("render --sheets 25x21 --tile A6", "limit is 500"),
        ("render --sheets 3x3 --overlap 30cm", "--overlap 95mm"),
        ("render missing.toml", "missing.toml: it cannot be read"),
        ("render poster.pdf", "--output poster.pdf"),
        ("render --layout strategy --from xxxoo....", "game is over"),
        ("render --columns 2", "nearer 29"),
        ("render --margin 14in", "leaves no room"),
        ("render --tile A4 --press", "Choose one"),
        ("render --tile A4 --overlap 20cm", "--overlap 95mm"),
        ("render --from XXXOOO...", "both players have a line"),
        ("show XXXXX....", "5 X and 0 O"),
        ("show XXXOO.O..", "O has moved after X made a line"),
        ("show A1", "level 0"),
        ("show Z27", "U27"),
        ("show xo", "nine squares"),
        ("show X........ --from ....X....", "cannot follow"),
        ("compare", "--vary"),
        ("compare --vary them=mono", "Did you mean theme?"),
        ("compare --vary theme=mono,clasic", "Did you mean classic?"),
        ("watch missing.toml", "ttt-poster init"),
        ("watch --port 70000", "65,535"),
    ],
)
def test_bad_input(arguments, expected):
    assert expected in refusal_here(*arguments.split())


def test_data():
    data = json.loads(run("data").stdout)
    assert (data["format"], data["columns"], len(data["boards"])) == (1, 29, 765)
    first = {
        "id": 0,
        "cells": "." * 9,
        "level": 0,
        "coordinate": "B1",
        "flags": [],
        "parents": [],
        "children": [1, 2, 3],
    }
    assert data["boards"][0].items() >= (first | {"result": None, "value": 0, "best_moves": list(range(9))}).items()
    run("data", "-o", "boards.json", "-o", "boards.csv")
    assert json.loads(Path("boards.json").read_text()) == data
    rows = list(csv.DictReader(Path("boards.csv").read_text().splitlines()))
    assert [(row["coordinate"], row["children"]) for row in rows] == [
        (each["coordinate"], " ".join(map(str, each["children"]))) for each in data["boards"]
    ]


@pytest.mark.parametrize(
    ("flags", "paper"),
    [
        ("--theme mono", "27x38in"),
        ("--paper A1 --landscape --from x........ --hide odds,key --margin 4%", "A1"),
        ("--preset play --order catalogue --margin auto --no-labels", "27x38in"),
        ("--sheets 3x2 --tile letter --overlap 5mm", "3x2"),
    ],
)
def test_data_records_the_settings_that_give_its_coordinates(flags, paper):
    run_here("data", *flags.split(), "-o", "b.json", "-o", "b.csv")
    data, rows = json.loads(Path("b.json").read_text()), list(csv.DictReader(Path("b.csv").read_text().splitlines()))
    assert data["paper"] == rows[-1]["paper"]
    assert paper in data["settings"].values()
    assert json.loads(rows[-1]["settings"]) == data["settings"]
    assert [board.coordinate for board in poster.boards(**data["settings"])] == [row["coordinate"] for row in rows]


def test_data_and_show_have_the_posters_coordinates():
    flags = "--paper", "A1", "--landscape", "--from", "x........"
    run_here("render", *flags, "-o", "p.svg")
    hung = {each.get("id"): each.get("data-cells") for each in svg_root("p.svg").iter() if each.get("data-cells")}
    assert {
        board["coordinate"]: board["cells"] for board in json.loads(run_here("data", *flags).stdout)["boards"]
    } == hung
    assert run_here("show", hung["K7"], *flags).stdout.startswith("K7 ")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("k7", ["K7 ", "X wins in 2", "F3, L3, L6", "AA13"]),
        ("x.o/.x./..o", ["W4 ", "Best moves: right", "7/8"]),
        ("X_O_X___O", ["W4 "]),
        ("--x-o----", ["J1 ", "turned a quarter anticlockwise"]),
        ("o.x/.x./o..", ["W4 ", "Best moves: left", "mirrored left to right"]),
    ],
)
def test_show(typed, expected):
    text = run_here("show", typed).stdout
    assert all(part in text for part in expected)


def test_list_version_and_completion():
    listed = run("list").stdout
    assert all(name in listed for name in ("tabloid", "Arch D", "midnight", "strategy", "odds", "English", "howto"))
    assert re.search(r"\(--board-style\)\n  tiles +Crosses.*\n  blocks +Heavy crosses", listed)
    assert run("--version", program=(sys.executable, "-m", "poster")).stdout == f"ttt-poster {poster.__version__}\n"
    for words, expected in (("ttt-poster ren", "render"), ("ttt-poster render --theme mi", "midnight")):
        asking = {"_TTT_POSTER_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        assert run(env=asking).stdout.split() == [expected]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("--help", 0), ("list", 0), ("show k7", 0), ("render --paper 24x36", 2), ("render --dpi 5000 -o p.png", 2)],
)
def test_light_commands_load_no_heavy_library(arguments, status):
    spy = (
        "import atexit, sys\n"
        "sys.addaudithook(lambda event, _: event == 'subprocess.Popen' and print('LOADED z3', file=sys.stderr))\n"
        "heavy = {'reportlab', 'cairo', 'z3', 'pydantic'}\n"
        "atexit.register(lambda: print('LOADED', *heavy & set(sys.modules), file=sys.stderr))"
    )
    assert [
        line for line in run_after(spy, *arguments.split(), status=status).stderr.splitlines() if "LOADED" in line
    ] == ["LOADED"]


@pytest.mark.parametrize(("arguments", "status"), [("render --help", 0), ("list", 0), ("render --hide esay", 2)])
def test_help_and_refusals_load_no_pipeline(arguments, status):
    spy = "import atexit, sys\natexit.register(lambda: print(*sys.modules))"
    loaded = set(run_after(spy, *arguments.split(), status=status).stdout.splitlines()[-1].split())
    assert "poster.design.settings" in loaded
    assert not loaded & {"uharfbuzz", "rich", "PIL", "babel", "poster.game.catalogue", "poster.typeset.page"}


def modules_after(*arguments):
    spy = "import atexit, sys\natexit.register(lambda: print(*sys.modules))"
    return set(run_after(spy, *arguments).stdout.splitlines()[-1].split())


def among(loaded, names):
    """Those loaded that are named, or lie in a package that is."""
    return {each for each in loaded if f"{each}.".startswith(tuple(f"{name}." for name in names.split()))}


def test_a_default_pdf_loads_no_feature_that_it_does_not_use():
    loaded = modules_after("render", "-o", "poster.pdf")
    assert among(loaded, "reportlab poster.layout.matrix")
    assert not among(
        loaded,
        "babel bidi cairo coloraide http logging markdown_it numpy pyphen rich segno svgelements uniseg xml z3 "
        "poster.design.artwork poster.design.essay poster.logo.placing poster.documents.tiles poster.export.raster "
        "poster.export.svg poster.fonts.installed poster.layout.figures poster.layout.graph poster.layout.puzzles "
        "poster.layout.strategy poster.studio poster.site",
    )


@pytest.mark.parametrize("arguments", ["show k7", "data -o boards.csv"])
def test_looking_boards_up_loads_no_drawing_code(arguments):
    drawing = "PIL uharfbuzz poster.documents poster.verify.reader poster.pipeline"
    assert not among(modules_after(*arguments.split()), drawing)


def test_a_figure_loads_no_poster():
    loaded = modules_after("figure", "K17", "-o", "board.svg")
    assert not among(loaded, "reportlab poster.documents poster.game.prover poster.verify.run")


def test_help_is_in_sections():
    text = run("render", "--help").stdout
    assert "<bool>" not in text
    first = text.partition("\n\nMost used settings:\n")[2].partition("\n\nPicture:\n")[0]
    assert len(re.findall(r"(?m)^  --", first)) == 10
    assert re.search(r"\n  --theme NAME\|FILE +The colour scheme", first)
    assert re.search(r"\nColours:\n  --colour-by NAME +What", text)
    assert "--hints, --no-hints" in text
    assert not any(line.endswith("...") for line in run("--help").stdout.splitlines()[1:])


@pytest.mark.parametrize("arguments", ["render -o p.svg", "data", "show B1", "compare --vary title=a -o p.svg"])
def test_a_design_file_that_is_not_used_is_mentioned(arguments):
    Path("poster.toml").write_text('paper = "A1"')
    assert "poster.toml is not used" in run_here(*arguments.split(), *QUICK).stderr


def test_a_design_file_that_is_used_is_not():
    Path("poster.toml").write_text('paper = "A1"')
    done = run_here("show", "K17", "poster.toml")
    assert "A1" in done.stdout
    assert not done.stderr


def test_three_letter_columns():
    flags = "--columns", "704", "--paper", "200x2in", "--appendix", "none"
    run_here("render", *flags, "-o", "p.pdf")
    assert run_here("show", "aab1", *flags).stdout.startswith("AAB1 ")


def test_a_png_of_a_paper_in_pixels():
    done = run_here("render", *QUICK, "--paper", "1201x631px", "--dpi", "300", "-o", "p.png")
    assert load_image("p.png").size == (1201, 631)
    assert all(part in done.stderr for part in ("1201 × 631 px", "--dpi has no effect"))


def test_messages_name_a_files_settings_as_keys():
    Path("mine.toml").write_text('tile = "A4"\noverlap = "20cm"')
    assert 'Give `overlap = "95mm"` or less' in refusal_here("render", "mine.toml")
    assert "`tile` is for a home printer; --press," in refusal_here("render", "mine.toml", "--press")
    assert "Warning: `tile` applies to a PDF" in run_here("render", "mine.toml", *QUICK, "-o", "p.svg").stderr


def test_a_contact_sheet(seen_in_chromium):
    varied = "--vary", "theme=classic,midnight", "--vary", 'title=One,"Two, <three>"'
    assert (
        "4 variants"
        in run("compare", *QUICK, *varied, "-o", "c.pdf", "-o", "c.svg", "-o", "c.png", "--dpi", "96").stderr
    )
    assert_valid_pdf("c.pdf")
    assert "theme = midnight · title = Two, <three>" in pdf_text("c.pdf")
    png = load_image("c.png")
    assert difference(png, seen_in_chromium("c.svg", *png.size))[0] < 2
    assert difference(png, pdf_image("c.pdf", 96 / 72))[0] < 6  # pdfium thickens a thumbnail's hairlines


def test_a_contact_sheet_measures_type_as_it_prints_and_says_what_it_passes_over():
    flags = "--layout", "rings", "--tile", "A4", "--dpi", "50", "--vary", "paper=27x38in,1200x630px"
    warnings = [line for line in run_here("compare", *flags, "-o", "c.pdf").stderr.splitlines() if "Warning" in line]
    assert warnings == [
        "Warning: --tile has no effect on a contact sheet.",
        "Warning: --dpi applies to a PNG or a JPEG only, and none was asked for.",
    ]
    assert float(re.search(r"38 in, smallest type ([\d.]+) pt", pdf_text("c.pdf"))[1]) >= 5


def test_the_python_call_raises_what_the_command_prints():
    with pytest.raises(poster.BadInput, match="Did you mean columns"):
        poster.render(colums=3)
    with pytest.raises(poster.BadInput, match=r"^color_by: 'vale'"):
        poster.render(color_by="vale")
    with pytest.raises(poster.BadInput, match='Give `overlap="95mm"` or less'):
        poster.render(tile="A4", overlap="20cm")
    for arguments in ({"output": io.BytesIO(), "format": "pdf"}, {"design": {"paper": "A1"}}):
        with pytest.raises(poster.BadInput, match="file names"):
            poster.render(**arguments)
    assert not list(Path().iterdir())
