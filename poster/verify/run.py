"""Runs the checks on the game, and collects z3's proofs."""

import errno
import os
from collections.abc import Iterable, Iterator, Sequence
from subprocess import CalledProcessError

from poster.content.report import PROVED, Check, Report
from poster.errors import CheckFailed
from poster.game import rules
from poster.game.proofs import Answer
from poster.game.prover import Proof, Prover
from poster.game.solution import Solution
from poster.verify.background import checked_ahead

AT_THE_LIMIT = "The system allows no more processes or memory. Close some programs, or raise the limit (ulimit -u)."
REMEDY = "Install the z3-solver package afresh, or put a z3 program on the PATH."
LONGEST_QUOTE = 400


class Verifier:
    """Makes reports on a solution. Checks that passed are not run again, and checks that failed are.

    Call `prover.start()` before solving the game, and z3 works meanwhile.
    """

    def __init__(self, solution: Solution, prover: Prover) -> None:
        self.solution, self.prover = solution, prover
        self._game: Report | None = None

    def game_report(self) -> Report:
        """Return a report of the checks that need neither z3 nor a page."""
        if not self._game or self._game.failures:
            checked, checks = checked_ahead()
            if checked is not self.solution:
                from poster.verify.game import check_game

                checks = check_game(self.solution, self.prover.definitions)
            self._game = Report(tuple(checks), (), "", self.solution.catalogue.digest)
        return self._game

    def report(self, page_checks: Sequence[Check] = ()) -> Report:
        """Return a full report: the game's checks, the given checks of a page, and z3's proofs."""
        game = self.game_report()
        version, answers = self._proof()
        return Report((*game.checks, *page_checks, *_check_proofs(answers)), answers, version, game.digest)

    def _proof(self) -> Proof:
        """Wait for z3's answers. Raise `CheckFailed`, with a remedy, if z3 cannot be run."""
        try:
            return self.prover.proof()
        except OSError as error:
            reason = ": ".join(filter(None, (error.filename, error.strerror)))
            cause = f"cannot be started ({reason})" if reason else "is missing"
        except CalledProcessError as error:
            said = " ".join(error.output.split())[:LONGEST_QUOTE] or "it said nothing"
            cause = f"failed ({error.cmd[0]}, status {error.returncode}: {said})"
        remedy = AT_THE_LIMIT if any(os.strerror(code) in cause for code in (errno.EAGAIN, errno.ENOMEM)) else REMEDY
        raise CheckFailed(f"The z3 program {cause}, so nothing was proved or written. {remedy}")


def _check_proofs(answers: Iterable[Answer]) -> Iterator[Check]:
    """Yield a check for each of z3's answers: that it is the expected one, and that any counterexample is real."""
    for asked, verdict, witness in answers:
        winners = {witness[cell] for cell in rules.winning_cells(witness)} if witness else set()
        passed = verdict == asked.expected and (verdict == "unsat" or winners == {"X", "O"})
        facts = {"verdict": f"{verdict}: {witness}" if witness else verdict, "expected": asked.expected}
        yield Check(f"z3-{asked.name}", PROVED, passed, facts, ("z3",))
