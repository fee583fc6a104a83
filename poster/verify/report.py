"""What the checks found."""

from typing import Any, NamedTuple

from poster.game.proofs import Answer

PROVED, EXHAUSTIVE, COMPARED = "proved", "exhaustive", "compared"
MEANINGS = {
    PROVED: "z3 decided it for symbolic boards, without enumerating them.",
    EXHAUSTIVE: "every case was tried, against the rules or by a second method.",
    COMPARED: "computed here, and only compared with a figure that was known beforehand.",
}


class Check(NamedTuple):
    name: str
    claim: str
    value: str
    method: str
    against: str
    """The independent check."""
    kind: str
    passed: bool

    @property
    def result(self) -> str:
        return f"passed, {self.kind}" if self.passed else "FAILED"


class Report(NamedTuple):
    checks: tuple[Check, ...]
    proofs: tuple[Answer, ...]
    z3_version: str
    digest: str

    @property
    def failures(self) -> list[Check]:
        return [check for check in self.checks if not check.passed]

    @property
    def summary(self) -> str:
        if self.failures:
            return f"{len(self.failures)} of {len(self.checks)} checks failed"
        return f"All {len(self.checks)} checks passed"

    @property
    def witness(self) -> str:
        """The control's counterexample."""
        return next(answer.witness for answer in self.proofs if answer.witness)

    def as_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "passed": not self.failures,
            "z3": self.z3_version,
            "catalogue_sha256": self.digest,
            "checks": [check._asdict() for check in self.checks],
        }


def figures(*numbers: object) -> str:
    return " · ".join(f"{number:,}" if isinstance(number, int) else str(number) for number in numbers)
