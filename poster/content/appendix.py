"""What the verification appendix says. It is set both as a page and as HTML."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from poster.content.report import COMPARED, EXHAUSTIVE, PROVED, Report
from poster.game import positions, proofs, rules
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.words.language import Words

Role = Literal["plain", "strong", "quiet", "formula", "number", "result"]


class Listing(NamedTuple):
    headings: tuple[str, ...]
    roles: tuple[Role, ...]
    rows: list[tuple[str, ...]]


class Witness(NamedTuple):
    board: Cells
    caption: str


Exhibit = str | Listing | Witness


class Chapter(NamedTuple):
    heading: str
    note: str
    parts: tuple[Exhibit, ...]
    share: float = 1
    """The chapter's share of the page's width. Chapters stand side by side until a row is full."""


class Appendix(NamedTuple):
    title: str
    verdict: str
    lead: str
    headlines: list[tuple[str, str]]
    """Figures, and what each counts."""
    chapters: list[Chapter]
    provenance: list[str]


def describe(report: Report, solution: Solution, words: Words) -> Appendix:
    def chapter(name: str, share: float, *parts: Exhibit) -> Chapter:
        return Chapter(words(f"appendix.{name}.heading"), "", parts, share)

    def of_kind(kind: str, table: Listing) -> Chapter:
        return Chapter(words(f"appendix.kind.{kind}"), words(f"report.meaning.{kind}"), (table,))

    chapters = [
        of_kind(EXHAUSTIVE, _checks(report, EXHAUSTIVE, words)),
        of_kind(COMPARED, _checks(report, COMPARED, words)),
        of_kind(PROVED, _obligations(report, words)),
        chapter("invariant", 0.6, _invariant(words), words("appendix.invariant.text")),
        chapter("control", 0.4, Witness(report.witness, words("appendix.control.text"))),
        chapter("levels", 0.6, _levels(solution, words)),
        chapter("certificate", 0.4, words("appendix.certificate.search"), words("appendix.certificate.formula")),
    ]
    title, verdict, lead = words("appendix.title"), report.summary_in(words), words("appendix.lead")
    return Appendix(title, verdict, lead, _headlines(solution, words), chapters, report.provenance(words))


def _headlines(solution: Solution, words: Words) -> list[tuple[str, str]]:
    reached, boards = len(solution.graph), len(solution.catalogue.entries)
    figures = {
        "sequences": words.number(positions.sequences()),
        "arrangements": words.number(positions.arrangements()),
        "positions": words.number(reached),
        "endings": words.number(len(positions.endings(solution.graph))),
        "boards": words.number(boards),
        "reduction": words("appendix.times", factor=words.number(reached / boards, 2)),
    }
    return [(figure, words(f"appendix.headline.{name}")) for name, figure in figures.items()]


def _table(columns: dict[str, Role], rows: Iterable[tuple[str, ...]], words: Words) -> Listing:
    return Listing(tuple(words(f"appendix.column.{name}") for name in columns), tuple(columns.values()), list(rows))


def _checks(report: Report, kind: str, words: Words) -> Listing:
    rows = [check.told(words) for check in report.checks if check.kind == kind]
    return _table(
        {"claim": "plain", "value": "strong", "method": "quiet", "against": "quiet", "result": "result"}, rows, words
    )


def _obligations(report: Report, words: Words) -> Listing:
    checks = [check.told(words) for check in report.checks if check.kind == PROVED]
    rows = [
        (check.claim, asked.notation, asked.expected, verdict, check.result)
        for (asked, verdict, _), check in zip(report.proofs, checks, strict=True)
    ]
    return _table(
        {"question": "plain", "formula": "formula", "expected": "quiet", "answer": "strong", "result": "result"},
        rows,
        words,
    )


def _invariant(words: Words) -> Listing:
    rows = [(formula, words(f"appendix.invariant.{name}")) for name, formula in proofs.INVARIANT.items()]
    return _table({"clause": "formula", "in-words": "plain"}, rows, words)


def _levels(solution: Solution, words: Words) -> Listing:
    entries = solution.catalogue.entries
    counts = {
        "positions": Counter(map(rules.level, solution.graph)),
        "boards": Counter(entry.level for entry in entries),
        **{end.lower(): Counter(entry.level for entry in entries if entry.result == end) for end in rules.RESULTS},
    }
    levels = sorted(counts["boards"])
    headings = words("appendix.levels.moves"), *map(words.number, levels), words("appendix.levels.all")
    rows = [
        (
            words(f"appendix.levels.{name}"),
            *(words.number(count[level]) for level in levels),
            words.number(count.total()),
        )
        for name, count in counts.items()
    ]
    number: Role = "number"
    return Listing(headings, ("plain", *(number for _ in headings[1:])), rows)
