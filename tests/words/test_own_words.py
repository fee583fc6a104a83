"""A designer's own words: what they replace, and that hidden ones go nowhere."""

from pathlib import Path

import pikepdf
import pytest

import poster
from tests.support.command import LATE
from tests.support.reading import pdf_text

OWN = {"title": "SECRET", "subtitle": "SECRET", "essay": "SECRET", "credit": "SECRET", "link": "example.org/SECRET"}
SMALL = {"from_": LATE, "paper": "A2", "dpi": 10}


def everything_written():
    for path in Path("out").iterdir():
        if path.suffix == ".pdf":
            with pikepdf.open(path) as pdf:
                yield f"{pdf.docinfo} {pdf.open_metadata()} {pdf_text(path)}"
        else:
            yield path.read_text("latin-1")


@pytest.mark.parametrize("part", ["footer", "text"])
def test_hidden_words_go_into_no_output(part):
    Path("SECRET.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>')
    files = [f"out/p.{kind}" for kind in ("pdf", "svg", "png", "html")]
    done = poster.render(output=files, hide=part, logo="SECRET.svg", **OWN, **SMALL)
    assert len(done.files) == 6
    assert not any("SECRET" in text for text in everything_written())
    for key in (*OWN, "logo"):
        assert any(key in warning and "left out" in warning and part in warning for warning in done.warnings)


def test_a_hidden_essay_takes_no_other_words_with_it():
    Path("SECRET.md").write_text("*SECRET*")
    poster.render(output=["out/p.pdf", "out/p.html"], hide="essay", essay_file="SECRET.md", title="Mine", **SMALL)
    assert all("Mine" in text and "SECRET" not in text for text in everything_written())


def test_a_face_without_a_font_gets_a_warning():
    (warning,) = poster.draw(font_face="CJK SC", from_=LATE).warnings
    assert "has no effect without" in warning


def test_an_essay_replaces_the_essay_alone():
    def sections(**settings):
        return poster.draw(paper="A2", children="list", **settings).poster.poster_text.sections

    def sentences(sections):
        return [part for each in sections if each.part != "essay" for part in each.contents if isinstance(part, str)]

    ours, theirs = sections(), sections(essay="Hello")
    assert [part.text for each in theirs if each.part == "essay" for part in each.contents] == ["Hello"]
    assert sentences(theirs) == sentences(ours)
    assert {"howto", "counts", "odds"} <= {each.part for each in theirs}
