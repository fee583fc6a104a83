import pytest

from poster.design.ignored_settings import ignored_settings
from poster.design.layouts import LAYOUTS, Traits
from poster.design.settings import load_design
from poster.design.toml_writer import record
from poster.typeset import tiling
from poster.typeset.units import MM

LACKS = "--hide names parts that this poster does not have: "
BACK = "--hide replaces the preset's own list, so these parts are back: {}. To hide them, add them."


def design(**settings):
    return load_design(None, settings)


def test_a_layouts_defaults_give_way_to_the_users(monkeypatch):
    monkeypatch.setitem(LAYOUTS, "connections", Traits("", defaults={"colour-by": "value", "paper": "A4"}))
    theirs = design(layout="connections")
    assert (theirs.colour_by, theirs.paper.name, theirs.changed()) == ("value", "A4", {"layout"})
    assert theirs.with_settings({"layout": "matrix"}) == design(layout="matrix")
    assert design(colour_by="flags").with_settings({"layout": "connections"}).colour_by == "flags"


def test_desk_pages_are_not_cut_up(monkeypatch):
    monkeypatch.setitem(LAYOUTS, "connections", Traits("", defaults={"paper": "A4"}, desk_pages=True))
    chosen = design(layout="connections", tile="letter", sheets="3x3")
    assert (chosen.sheet.name, chosen.tile_paper) == ("letter", None)


@pytest.mark.parametrize(
    ("settings", "millimetres"),
    [
        ({"sheets": "3x3"}, (550, 811)),
        ({"sheets": "3x3", "landscape": True}, (811, 550)),
        ({"sheets": "4x1", "overlap": "0"}, (760, 277)),
        ({"sheets": "1x2", "tile": "ledger"}, (259.4, 813.6)),
    ],
)
def test_sheets_decide_the_size(settings, millimetres):
    chosen = design(**settings)
    assert (chosen.sheet.width / MM, chosen.sheet.height / MM) == pytest.approx(millimetres)
    planned = tiling.plan(chosen.sheet, chosen.tile_paper, chosen.overlap.points, chosen.sheets)
    assert (planned.columns, planned.rows) == chosen.sheets


def test_designs_that_print_differently_are_not_equal():
    assert design(language="de", title="Tic-tac-toe, solved") != design(language="de")
    assert design(colour_by="flags") != design()  # a site's rings keep the one, and change the other


def test_a_flag_undoes_its_rival_in_a_file():
    assert design(paper="A1").with_settings({"sheets": "3x3"}) == design(sheets="3x3")
    assert design(sheets="3x3").with_settings({"paper": "A1"}) == design(paper="A1")
    assert design(essay="Mine").with_settings({"essay-file": "e.md"}) == design(essay_file="e.md")
    assert design(paper="A1").with_settings({"sheets": "none"}) == design(paper="A1", sheets="none")


@pytest.mark.parametrize(
    ("hide", "shown"),
    [
        ("none", {"rulers", "odds", "title", "footer", "text"}),
        ("rulers,odds", {"title", "footer", "text"}),
        ("footer", {"rulers", "text"}),
        ("text", set()),
    ],
)
def test_what_shows(hide, shown):
    assert set(filter(design(hide=hide).shows, ("rulers", "odds", "title", "footer", "text"))) == shown


@pytest.mark.parametrize(
    ("settings", "formats", "expected"),
    [
        ({"layout": "strategy", "hints": False}, None, ["--hints has no effect on the strategy layout."]),
        ({"count": 3}, None, ["--count has no effect on the matrix layout."]),
        ({"layout": "connections", "children": "list"}, None, ["--children has no effect on the connections layout."]),
        ({"layout": "rings", "order": "value"}, None, []),
        ({"layout": "river", "order": "value"}, None, ["--order has no effect on the river layout."]),
        ({"layout": "strategy", "order": "value", "children": "list", "colour-by": "value"}, {"html"}, []),
        ({"count": 3}, {"html"}, ["--count has no effect on the matrix layout."]),
        ({"editable": True}, {"pdf"}, ["--editable applies to an SVG only, and none was asked for."]),
        ({"press": True}, {"svg"}, ["--press applies to a PDF or a PNG or a JPEG only, and none was asked for."]),
        ({"preset": "weave", "children": "list"}, None, ["--children has no effect without labels."]),
        ({"preset": "river", "columns": 20}, None, ["--columns has no effect on the river layout."]),
        ({"preset": "river", "labels": True}, None, ["--labels has no effect on the river layout."]),
        ({"preset": "vortex", "order": "value"}, None, ["--order has no effect without labels."]),
        ({"preset": "vortex", "order": "value", "labels": True}, None, []),
        ({"preset": "river", "hide": "odds,colours"}, None, [f"{LACKS}odds."]),
        ({"notes": "none", "hints": False, "hide": "colours,verdicts,rulers"}, None, [f"{LACKS}verdicts, colours."]),
        ({"preset": "play", "hide": "numerals,parents,howto"}, None, []),
        ({"preset": "play", "hide": "text"}, None, []),
        ({"preset": "play", "hide": "odds"}, None, [f"{LACKS}odds.", BACK.format("numerals, parents")]),
        ({"overlap": "5mm"}, None, ["--overlap has no effect without --tile."]),
        (
            {"overlap": "5mm", "sheets": "2x2", "children": "list", "dpi": 300, "editable": True},
            {"pdf", "svg", "png"},
            [],
        ),
        ({"dpi": 300}, {"pdf"}, ["--dpi applies to a PNG or a JPEG only, and none was asked for."]),
    ],
)
def test_settings_that_mean_nothing(settings, formats, expected):
    assert ignored_settings(design(**settings), formats) == expected


def test_full_width_letters_are_read():
    assert design(order="ｖａｌｕｅ") == design(order="value")


def test_puzzles_keep_an_essay_whatever_the_notes():
    assert not design(layout="puzzles", notes="brief").hides("essay")
    assert design(notes="brief").hides("essay")


def test_a_function_can_colour_the_boards():
    chosen = design(colour_by=len)
    assert chosen.colour_by is len
    assert "# colour-by is a Python function.\n" in record(chosen)
