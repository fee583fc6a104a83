import base64
import gc
import io
import re
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints
from xml.etree import ElementTree

import nbclient
import nbformat
import pytest
from jupyter_client import KernelManager
from PIL import Image

import poster
from poster.design.figure import OWN_SETTINGS
from poster.design.settings import NUMBERING, SETTINGS
from tests.support.command import LATE, ROOT, run, tool

SMALL = {"from_": LATE, "paper": "A3"}


def test_the_typed_keywords_are_the_settings():
    hints = get_type_hints(poster.Settings)
    assert hints.keys() == {declared.attribute for declared in SETTINGS.values()}
    assert get_type_hints(poster.FigureSettings).keys() == {SETTINGS[key].attribute for key in OWN_SETTINGS + NUMBERING}
    for declared in SETTINGS.values():
        parts = get_args(hints[declared.attribute])
        offered = {name for part in parts if get_origin(part) is Literal for name in get_args(part)}
        if declared.kind.choices:  # a new choice needs no hint, but no hint may outlast its choice
            assert offered <= set(declared.kind.choices), declared.key


def test_mypy_accepts_the_manual_and_finds_a_users_slips():
    examples = re.findall("```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    slips = [
        'poster.draw(papr="A1")',
        'poster.render(hints="no")',
        'poster.figure("K17", title="A figure has none")',
        "poster.draw(colour_by=lambda board: board.children)",
        'poster.board("K17").children[0].valu',
        "poster.boards()[0].value = 1",
        "poster.drow()",
    ]
    script = Path("script.py").absolute()
    # As a flag, this would make mypy discard what it knows of every module.
    script.write_text("\n".join(["import poster", *slips, *examples, "# mypy: allow-untyped-defs"]))
    found = run("-m", "mypy", script, program=(sys.executable,), cwd=ROOT, status=1).stdout
    assert {int(line) for line in re.findall(r"script.py:(\d+): error", found)} == set(range(2, 2 + len(slips))), found


def test_the_manuals_examples_in_a_jupyter_kernel(monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("k")
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(folder))
    examples = re.findall("```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in examples])
    kernel = KernelManager(transport="ipc", ip=str(folder / "k"))
    nbclient.NotebookClient(notebook, km=kernel).execute(cleanup_kc=True)
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert [each for each in outputs if each.get("name") == "stderr"] == []
    shown = [each.data for each in outputs if each.output_type == "execute_result"]
    assert len(shown) == 3
    for data in shown:
        root = ElementTree.fromstring(data["image/svg+xml"])
        width, height = (float(root.get(side).removesuffix("pt")) * 96 / 72 for side in ("width", "height"))
        assert 100 < round(width) <= 960
        assert 100 < round(height) <= 720
        png = Image.open(io.BytesIO(base64.b64decode(data["image/png"])))
        assert png.size == pytest.approx((width, height), rel=0.06)
        assert len(data["text/plain"]) < 150


def test_without_cairo_a_notebook_gets_only_the_svg(monkeypatch):
    monkeypatch.setitem(sys.modules, "cairo", None)
    board = poster.board("K17")
    assert (board._repr_png_(), board._repr_svg_()[:4]) == (None, "<svg")


def test_drawings_inlined_in_one_page_look_as_they_do_alone(open_page):
    drawings = [
        poster.board("K17"),
        poster.figure("K17", theme="midnight"),
        poster.draw(colour_by=lambda board: "A" if board.id < 5 else "B", **SMALL),
        poster.draw(colour_by=lambda board: "A" if board.id < 9 else "B", **SMALL),
    ]

    def last_of(shown):
        """Each covers those before it."""
        boxes = (f'<div style="position:fixed;inset:0;background:#fff">{each._repr_svg_()}</div>' for each in shown)
        Path("page.html").write_text("<meta charset=utf-8>" + "".join(boxes))
        page = open_page(Path("page.html"))
        page.evaluate("document.fonts.ready.then(() => true)")
        return Image.open(io.BytesIO(page.screenshot())).tobytes()

    for index in (1, 3):
        assert last_of([drawings[index]]) == last_of(drawings[: index + 1])


def test_a_drawing_gives_the_files_of_render(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    drawing, done = poster.draw(**SMALL), poster.render(output=["r.pdf", "r.svg"], **SMALL)
    assert isinstance(drawing, poster.Drawing)
    assert list(map(str, drawing.save("d.pdf", Path("d.svg")))) == ["d.pdf", "d.svg", "d-appendix.svg"]
    for format in ("pdf", "svg"):
        assert drawing.to_bytes(format) == Path(f"d.{format}").read_bytes() == Path(f"r.{format}").read_bytes()
    assert drawing.report == done.report
    assert all(len(repr(each)) < 150 for each in (drawing, done, done.report, poster.draw(title="a " * 200, **SMALL)))


def test_errors_and_warnings_name_settings_as_the_caller_did():
    Path("d.svg").write_text("type-scale = 0.9\nseed = 4")
    drawing = poster.draw("d.svg", count=3, **SMALL)
    assert drawing.warnings == [f"`{name}` has no effect on the matrix layout." for name in ("count", "seed")]
    for call, expected in [
        (lambda: poster.draw(text_color="nocolour"), "^text_color: "),
        (lambda: poster.boards(from_="xx"), "^from_: "),
        (lambda: poster.board("x........", from_="....x...."), "Leave `from_` out"),
        (lambda: poster.draw({"paper": "A1"}), "Give settings as keywords"),
        (lambda: poster.figure("K17").to_bytes("html"), "^format: 'html' is not a format"),
        (lambda: poster.figure("K17", dpi=10_000, width="1m").to_bytes("png"), r"Give `dpi=\d+` or less"),
        (lambda: drawing.save(), "one or more file names"),
        (lambda: drawing.save("d.svg"), "also an input"),
    ]:
        with pytest.raises(poster.BadInput, match=expected):
            call()


THREADS = f"""
import gc, sys
from concurrent.futures import ThreadPoolExecutor
import poster

sys.setswitchinterval(1e-4)
before = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
jobs = [
    lambda: poster.draw(**{SMALL}).to_bytes("svg"),
    lambda: poster.draw(colour_by=lambda board: str(board.value), **{SMALL}).to_bytes("pdf"),
    lambda: poster.figure(game="5 2 1", width="99px").to_bytes("png"),
    lambda: poster.figure(depth=2).to_bytes("pdf"),
    lambda: poster.boards(),
] * 2
with ThreadPoolExecutor(len(jobs)) as pool:
    together = list(pool.map(lambda job: job(), jobs))
assert together == [job() for job in jobs]
assert before == (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count())
"""


def test_threads_that_start_at_once_get_what_one_would_and_the_collector_is_left_as_it_was():
    done = run("-c", THREADS, program=(sys.executable,), env={"SOURCE_DATE_EPOCH": "1"})
    assert done.stdout + done.stderr == ""


def test_the_library_leaves_the_garbage_collector_alone(monkeypatch):
    for name in ("collect", "disable", "enable", "freeze", "unfreeze", "set_threshold"):
        monkeypatch.delattr(gc, name)
    poster.draw(**SMALL)
    poster.render(output="p.svg", **SMALL)


def test_saving_a_png_that_is_too_coarse_for_its_code_warns_once_and_in_pythons_words():
    drawing = poster.draw(link="example.org/play", dpi=40, **SMALL)
    drawing.save("p.svg")
    assert drawing.warnings == []
    drawing.save("p.png", "q.png")
    (warning,) = drawing.warnings
    assert "Give `dpi=" in warning


def test_no_module_hides_a_call():
    code = (
        "import importlib, pkgutil, poster\n"
        "for each in pkgutil.iter_modules(poster.__path__): importlib.import_module(f'poster.{each.name}')\n"
        "print(*(name for name in dir(poster) if not callable(getattr(poster, name))))"
    )
    assert tool(sys.executable, "-c", code) == "__version__\n"
