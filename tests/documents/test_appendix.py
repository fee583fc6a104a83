import re
from pathlib import Path

import pytest

import poster
from poster.components.look import Look
from poster.content.appendix import Listing, describe
from poster.documents import appendix
from poster.fonts import library
from poster.game.prover import Prover
from poster.site.about import html
from poster.site.build import HERE
from poster.typeset.geometry import Box
from poster.typeset.page import Text, leaves
from poster.typeset.units import PAPERS
from poster.verify.run import Verifier
from poster.words.language import Words, english
from tests.support.pages import collisions, extent, positioned
from tests.support.reading import pdf_text


@pytest.fixture(scope="module")
def report(solution):
    """With 35 checks."""
    report = Verifier(solution, Prover()).report()
    return report._replace(checks=(*report.checks, *report.checks[: 35 - len(report.checks)]))


def reworded(change, right_to_left=False):
    def changed(sentence):
        return (
            change(sentence) if isinstance(sentence, str) else {form: change(each) for form, each in sentence.items()}
        )

    return Words("en", right_to_left, {key: changed(each) for key, each in english().sentences.items()})


def wordier(sentence):
    """Every word is about two fifths longer."""
    return re.sub(r"\{\w+\}|([a-z]{2,})", lambda word: word[0] + (word[1] or "")[: round(0.4 * len(word[0]))], sentence)


def has_words(item):
    return isinstance(item, Text) and re.search("[a-z]{3}", item.string)


def drawn(report, solution, words, paper="letter"):
    return appendix.draw(report, solution, library.load(), words, PAPERS[paper])


def test_the_pdf_reports_the_checks_that_ran():
    report = poster.render(output="poster.pdf").report
    text = " ".join(pdf_text(Path("poster.pdf"), 1).split())
    assert all(check.told(english()).value.split(":")[0] in text for check in report.checks)
    for expected in (report.summary, report.digest, f"z3 {report.z3_version}", "1,520", "∧", "958", "7.16×"):
        assert expected in text


def test_every_check_has_a_row(report, solution):
    tables = [part for chapter in describe(report, solution, english()).chapters for part in chapter.parts]
    claims = [
        row[0] for table in tables if isinstance(table, Listing) and "result" in table.roles for row in table.rows
    ]
    assert sorted(claims) == sorted(check.told(english()).claim for check in report.checks)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("change", "smallest"), [(str, 6), (wordier, 5.3)])
def test_it_fits_one_page_in_type_that_can_be_read(report, solution, paper, change, smallest):
    page = drawn(report, solution, reworded(change), paper)
    inked, allowed = extent(page), Box(0, 0, page.width, page.height).shrunk(appendix.MARGIN - 1)
    assert allowed.x <= inked.x < inked.right <= allowed.right
    assert allowed.y <= inked.y < inked.bottom <= allowed.bottom
    assert not collisions(page)
    assert min(item.size for item in leaves(page.items) if isinstance(item, Text)) >= smallest


def test_a_right_to_left_language_mirrors_it(report, solution):
    pages = [drawn(report, solution, reworded(str, mirrored)) for mirrored in (False, True)]
    plain, mirrored = (
        [x + item.bounds.centre[0] for item, x, _ in positioned(page.items) if has_words(item)] for page in pages
    )
    assert len(plain) > 100
    assert mirrored == pytest.approx([pages[0].width - x for x in plain], abs=1)


def test_a_sentence_of_any_length_still_fits(report, solution):
    words = Words("en", False, {**english().sentences, "check.bounds.claim": "long " * 400 + "x" * 300})
    assert not collisions(drawn(report, solution, words))


@pytest.mark.parametrize("width", [320, 690, 1000])
def test_as_html_it_says_the_same_and_nothing_is_cut_off(report, solution, open_page, width):
    class NoDrawing:
        def items(self, _):
            return ""

    words = reworded(lambda sentence: f"{wordier(sentence)} <i>")
    content = describe(report, solution, words)
    markup = html(NoDrawing(), report, solution, Look(appendix.LINED, None, words))
    style = (HERE / "styles" / "proof.css").read_text("utf-8")
    Path("appendix.html").write_text(f'<!doctype html><meta charset="utf-8"><style>{style}</style>{markup}', "utf-8")
    page = open_page(Path("appendix.html"), width=width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    tables = [part for chapter in content.chapters for part in chapter.parts if isinstance(part, Listing)]
    assert page.locator("tbody tr > *").all_inner_texts() == [
        " ".join(cell.split()) for each in tables for row in each.rows for cell in row
    ]


def test_it_has_the_paper_of_the_puzzles_that_it_follows():
    drawing = poster.draw(layout="puzzles", count=1, tile="letter", appendix="page")
    assert drawing.appendix.trim == drawing.document.pages[0].trim
