"""What the checks found. A check holds only computed values, and its sentences come from the language files."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from poster.errors import CheckFailed
from poster.game.proofs import Answer
from poster.version import VERSION
from poster.words.language import Words, english

KINDS = PROVED, EXHAUSTIVE, COMPARED = "proved", "exhaustive", "compared"
MOST_NAMED = 3
"""The most failures that an error message describes."""


class Told(NamedTuple):
    """A check's sentences in one language."""

    claim: str
    value: str
    method: str
    against: str
    """What the claim was checked against."""
    result: str


class Check(NamedTuple):
    """The result of one check, with the values that its sentences state."""

    name: str
    kind: str
    passed: bool
    facts: Mapping[str, object]
    """What fills the placeholders of `check.NAME.claim`, `.value`, `.method` and `.against`."""
    tables: tuple[str, ...] = ()
    """Tables under `check.` in the language file, which are searched for each sentence before the check's own."""

    @classmethod
    def counting(cls, name: str, read: int, wrong: int) -> "Check":
        """Make a check that read so many things from a page, and passes if none was wrong."""
        return cls(name, EXHAUSTIVE, not wrong, {"read": read, "wrong": wrong})

    @classmethod
    def of_each(cls, name: str, are_right: list[bool]) -> "Check":
        """Make a check from whether each thing that was read from a page is right."""
        return cls.counting(name, len(are_right), are_right.count(False))

    @classmethod
    def comparing(cls, name: str, drawn: Iterable[Hashable], expected: Iterable[Hashable]) -> "Check":
        """Make a check that exactly the expected things are drawn. One drawn in place of another is one fault."""
        found, due = Counter(drawn), Counter(expected)
        wrong, missing = (
            (found - due).total() if found.items() != due.items() else 0,
            max(0, due.total() - found.total()),
        )
        facts = {"read": found.total(), "wrong": wrong, "missing": missing}
        return cls(name, EXHAUSTIVE, not (wrong or missing), facts, ("incomplete",) if missing else ())

    def told(self, words: Words) -> Told:
        """Return the check's claim, finding, method, basis of comparison and result, in the language of `words`."""

        def sentence(part: str) -> str:
            keys = (f"check.{table}.{part}" for table in (*self.tables, self.name, "usual"))
            return words(next(key for key in keys if key in words.sentences), **self.facts)

        result = words("report.passed" if self.passed else "report.failed")
        return Told(sentence("claim"), sentence("value"), sentence("method"), sentence("against"), result)

    def as_json(self) -> dict[str, Any]:
        """Return the check as `verify --json` prints it, in English."""
        told = self.told(english())._asdict()
        del told["result"]
        return {"name": self.name, **told, "kind": self.kind, "passed": self.passed}


class Report(NamedTuple):
    """The results of all the checks that a drawing was put through, with z3's answers."""

    checks: tuple[Check, ...]
    proofs: tuple[Answer, ...]
    z3_version: str
    digest: str

    def __repr__(self) -> str:
        return f"<Report: {self.summary}>"

    @property
    def failures(self) -> list[Check]:
        """The checks that failed."""
        return [check for check in self.checks if not check.passed]

    @property
    def summary(self) -> str:
        """One English sentence that says how many checks passed or failed."""
        return self.summary_in(english())

    def summary_in(self, words: Words) -> str:
        """Return one sentence, in a language, that says how many checks passed or failed."""
        if self.failures:
            return words("report.some-failed", count=len(self.failures), total=len(self.checks))
        return words("report.all-passed", count=len(self.checks))

    def insist(self, advice: str = "") -> "Report":
        """Return the report if every check passed. Otherwise raise `CheckFailed`, ending with `advice`."""
        if failures := [check.told(english()) for check in self.failures[:MOST_NAMED]]:
            details = "; ".join(f"{told.claim} ({told.value})" for told in failures)
            raise CheckFailed(f"{self.summary}, so nothing was written: {details}.{advice and f' {advice}.'}")
        return self

    def provenance(self, words: Words) -> list[str]:
        """Return two lines that give the versions of this program and of z3, and the catalogue's digest."""
        versions = words("report.versions", version=VERSION, solver=self.z3_version)
        return [versions, words("report.digest", digest=self.digest)]

    @property
    def witness(self) -> str:
        """The board on which both players have three in a row, which z3 finds when play may go on after a win."""
        return next(answer.witness for answer in self.proofs if answer.witness)

    def as_json(self) -> dict[str, Any]:
        """Return the report as `verify --json` prints it."""
        return {
            "format": 1,
            "passed": not self.failures,
            "z3": self.z3_version,
            "catalogue_sha256": self.digest,
            "checks": [check.as_json() for check in self.checks],
        }
