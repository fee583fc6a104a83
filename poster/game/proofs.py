"""Five proof obligations about symbolic boards, in SMT-LIB. Each is `rules.smt2` and one question."""

from pathlib import Path
from typing import NamedTuple

from poster.game.rules import Cells

INVARIANT = {
    "disjoint": "X ∩ O = ∅",
    "turns": "|O| ≤ |X| ≤ |O| + 1",
    "x-last": "line(X) → |X| = |O| + 1",
    "o-last": "line(O) → |X| = |O|",
}
"""The clauses of the invariant that every position obeys, as a mathematician would write them."""

NONE = "#b000000000"
UNKNOWNS = "".join(f"(declare-const {name} Cells)\n" for name in ("x", "o", "x0", "o0", "m"))

# Naming the successors is far quicker than leaving them unknown. The first case shows that no move is left out.
INDUCTIVE = f"""\
(define-fun adds-one-mark ((x Cells) (o Cells) (m Cells) (x2 Cells) (o2 Cells)) Bool (and
  (distinct m {NONE}) (= (bvand m (bvsub m #b000000001)) {NONE})
  (or (and (= x2 (bvor x m)) (= o2 o)) (and (= x2 x) (= o2 (bvor o m))))))
(define-fun breaks ((x Cells) (o Cells) (m Cells) (x2 Cells) (o2 Cells)) Bool
  (and (move x o m x2 o2) (not (invariant x2 o2))))
(assert (and (invariant x0 o0) (or
  (and (move x0 o0 m x o) (not (adds-one-mark x0 o0 m x o)))
  (breaks x0 o0 m (bvor x0 m) o0)
  (breaks x0 o0 m x0 (bvor o0 m)))))"""

EXACT = f"""\
(define-fun follows ((x Cells) (o Cells) (m Cells)) Bool
  (let ((x0 (bvand x (bvnot m))) (o0 (bvand o (bvnot m)))) (and (invariant x0 o0) (move x0 o0 m x o))))
(assert (and (invariant x o) (distinct (bvor x o) {NONE}) (not (or
  {" ".join(f"(follows x o #b{1 << cell:09b})" for cell in range(9))}))))"""

QUESTIONS = (
    ("initial", "¬ Inv(∅)", "unsat", f"(assert (not (invariant {NONE} {NONE})))"),
    ("inductive", "Inv(a) ∧ move(a, b) ∧ ¬ Inv(b)", "unsat", INDUCTIVE),
    ("one-winner", "Inv(b) ∧ line(X) ∧ line(O)", "unsat", "(assert (and (invariant x o) (line x) (line o)))"),
    ("exact", "Inv(b) ∧ b ≠ ∅ ∧ ¬∃a. Inv(a) ∧ move(a, b)", "unsat", EXACT),
    (
        "control",
        "Inv(a) ∧ mark(a, b) ∧ line(X) ∧ line(O)",
        "sat",
        "(assert (and (invariant x0 o0) (mark x0 o0 m x o) (line x) (line o)))",
    ),
)


class Obligation(NamedTuple):
    """One question for the SMT solver, with the answer that it must give."""

    name: str
    notation: str
    expected: str
    script: str


class Answer(NamedTuple):
    """The solver's reply to an obligation, with the board that it found if the answer is sat."""

    obligation: Obligation
    verdict: str
    witness: Cells | None


def definitions() -> str:
    """Return the rules of the game as SMT-LIB text."""
    return Path(__file__).with_name("rules.smt2").read_text("utf-8")


def obligations(defined: str) -> list[Obligation]:
    """Return the five questions about the rules that z3 must answer, each with a complete SMT-LIB script.

    Every script includes `defined`, the text that defines the rules.
    """

    def ask(name: str, notation: str, expected: str, question: str) -> Obligation:
        model = "(get-value (x o))\n" if expected == "sat" else ""
        script = f"; {name}: must be {expected}.\n{defined}{UNKNOWNS}{question}\n(check-sat)\n{model}"
        return Obligation(name, notation, expected, script)

    return [ask(*question) for question in QUESTIONS]
