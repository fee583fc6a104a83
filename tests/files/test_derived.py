from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import poster
from poster.files.targets import refuse_foreign
from tests.support.command import LATE, QUICK, refusal_here, run_here

KINDS = ("pdf", "svg", "png", "jpg")


def render(*kinds, **settings):
    outputs = [f"thesis.{kind}" for kind in kinds]
    poster.render(output=outputs, from_=LATE, paper="A4", appendix="file", dpi=20, **settings)


def assert_foreign(name):
    with pytest.raises(poster.BadInput, match=f"{name} would be replaced"):
        refuse_foreign([Path(name)])


@pytest.mark.parametrize("kind", KINDS)
def test_a_users_own_file_is_named_and_kept(kind):
    Path(f"thesis-appendix.{kind}").write_text("mine")
    assert f"thesis-appendix.{kind}" in refusal_here("render", *QUICK, "--appendix", "file", "-o", f"thesis.{kind}")


@pytest.mark.parametrize(
    "settings", [{}, {"pdf_standard": "x1a", "editable": True, "title": "<svg endobj trailer Ж </metadata>"}]
)
def test_our_own_are_replaced(settings):
    render(*KINDS, **settings)
    refuse_foreign(Path(f"thesis-appendix.{kind}") for kind in KINDS)
    before = Path("thesis-appendix.svg").read_bytes()
    render("svg", title="Another")
    assert Path("thesis-appendix.svg").read_bytes() != before


@pytest.mark.parametrize("kind", KINDS)
def test_a_poster_or_a_renamed_appendix_is_not_taken_for_the_derived_file(kind):
    render(kind)
    for name in ("thesis", "thesis-appendix"):
        Path(f"{name}.{kind}").replace(f"other-appendix.{kind}")
        assert_foreign(f"other-appendix.{kind}")


def puzzles(count, **settings):
    return poster.render(output="p.svg", layout="puzzles", count=count, appendix="none", **settings)


def test_a_poster_is_not_replaced_by_a_page_of_puzzles():
    run_here("render", *QUICK, "--title", "Client B", "-o", "p-2.svg")
    assert "p-2.svg would be replaced" in refusal_here("render", "--layout", "puzzles", "--count", 1, "-o", "p.svg")


def test_pages_left_from_a_longer_set_are_kept_and_named():
    *_, third, mine, fifth, sixth = puzzles(30).files
    mine.write_text("mine")
    fifth.write_text(fifth.read_text().replace("</svg>", "<!-- edited --></svg>"))
    before = {path: path.read_bytes() for path in (third, mine, fifth, sixth)}
    (warning,) = puzzles(1).warnings
    assert before == {path: path.read_bytes() for path in before}
    assert warning.startswith("Left over") and warning.endswith(f": {third}, {fifth}, {sixth}.")


def test_a_document_that_only_includes_ours_is_not():
    render(*KINDS)
    with pikepdf.open("thesis-appendix.pdf") as ours, pikepdf.new() as theirs:
        theirs.pages.append(ours.pages[0])
        theirs.pages[0]["/PTEX.InfoDict"] = theirs.copy_foreign(ours.docinfo)  # as pdfTeX does
        theirs.docinfo["/Producer"] = "pdfTeX"
        theirs.save("theirs.pdf")
    assert b"(tictactoe-poster " in Path("theirs.pdf").read_bytes()
    Path("theirs.svg").write_text(f"<svg>{Path('thesis-appendix.svg').read_text()}</svg>")
    with Image.open("thesis-appendix.png") as image:
        image.rotate(90).save("theirs.png")
    for kind in ("pdf", "svg", "png"):
        assert_foreign(Path(f"theirs.{kind}").replace(f"thesis-appendix.{kind}"))


def test_nor_is_a_pdf_that_an_editor_has_added_to():
    render("pdf")
    with Path("thesis-appendix.pdf").open("ab") as file:
        file.write(b"trailer\n<< /Prev 9 >>\nstartxref\n9\n%%EOF\n")
    assert_foreign("thesis-appendix.pdf")


def test_nor_is_what_cannot_be_read():
    Path("empty.pdf").touch()
    Path("folder.svg").mkdir()
    Path("link.png").symlink_to("nowhere")
    for name in ("empty.pdf", "folder.svg", "link.png"):
        assert_foreign(name)
