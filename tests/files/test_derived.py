from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import poster
from poster.files.derived import refuse_foreign
from tests.support.command import LATE, QUICK, refusal, run

KINDS = ("pdf", "svg", "png")


def render(*kinds, **settings):
    outputs = [f"thesis.{kind}" for kind in kinds]
    poster.render(output=outputs, from_=LATE, paper="A4", appendix="file", dpi=20, **settings)


def assert_foreign(name):
    with pytest.raises(poster.BadInput, match=f"{name} would be replaced"):
        refuse_foreign([Path(name)])


@pytest.mark.parametrize("kind", KINDS)
def test_a_users_own_file_is_named_and_kept(kind):
    Path(f"thesis-appendix.{kind}").write_text("mine")
    assert f"thesis-appendix.{kind}" in refusal("render", *QUICK, "--appendix", "file", "-o", f"thesis.{kind}")


@pytest.mark.parametrize("settings", [{}, {"pdf_standard": "x1a", "editable": True, "title": "<svg endobj trailer"}])
def test_our_own_are_replaced(settings):
    render(*KINDS, **settings)
    refuse_foreign(Path().iterdir())
    before = Path("thesis-appendix.svg").read_bytes()
    render("svg", title="Another")
    assert Path("thesis-appendix.svg").read_bytes() != before


def test_those_of_the_first_release_are_ours():
    settings = b'format = 1\nlayout = "matrix"\n'
    chunk = b"iTXtSettings\0\0\0\0\0" + settings
    files = {
        "a.svg": b'<svg class="_Ki" role="group">\n<title>A</title>\n<desc>B</desc>\n<metadata>' + settings,
        "a.png": b"\x89PNG\r\n\x1a\n\0\0\0(" + chunk,
        "a.pdf": b"%PDF\n7 0 obj\n<</Producer \n(tictactoe-poster 0.1.0)\n>>\nendobj\ntrailer\n<<\n/Info 7 0 R\n>>",
    }
    for name, start in files.items():
        Path(name).write_bytes(start)
    refuse_foreign(map(Path, files))


def test_a_document_that_only_includes_ours_is_not():
    render(*KINDS)
    with pikepdf.open("thesis.pdf") as ours, pikepdf.new() as theirs:
        theirs.pages.append(ours.pages[0])
        theirs.pages[0]["/PTEX.InfoDict"] = theirs.copy_foreign(ours.docinfo)  # as pdfTeX does
        theirs.docinfo["/Producer"] = "pdfTeX"
        theirs.save("theirs.pdf")
    assert b"(tictactoe-poster " in Path("theirs.pdf").read_bytes()
    Path("theirs.svg").write_text(f"<svg>{Path('thesis.svg').read_text()}</svg>")
    with Image.open("thesis.png") as image:
        image.rotate(90).save("theirs.png")
    for kind in KINDS:
        assert_foreign(f"theirs.{kind}")


def test_nor_is_what_cannot_be_read():
    Path("empty.pdf").touch()
    Path("folder.svg").mkdir()
    Path("link.png").symlink_to("nowhere")
    for name in ("empty.pdf", "folder.svg", "link.png"):
        assert_foreign(name)


def test_proof_obligations():
    run("verify", "--smt2", "proofs")
    refuse_foreign(Path("proofs").iterdir())
    Path("proofs/control.smt2").write_text("; mine\n")
    assert "control.smt2" in refusal("verify", "--smt2", "proofs")
