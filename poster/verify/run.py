"""Running the checks on the game: once a process, with z3 at work meanwhile."""

from collections.abc import Sequence
from functools import cache

from poster.game import proofs
from poster.game.solution import Solution
from poster.verify.game import check_game, check_proofs
from poster.verify.report import Check, Report

_check_game = cache(check_game)


@cache
def prover() -> proofs.Prover:
    """The first call starts z3, so make it early."""
    return proofs.Prover(proofs.obligations())


def report(solution: Solution, page_checks: Sequence[Check] = ()) -> Report:
    checks = _check_game(solution)
    answers = prover().answers
    return Report(
        (*checks, *page_checks, *check_proofs(answers)), tuple(answers), prover().version, solution.catalogue.digest
    )


def game_report(solution: Solution) -> Report:
    """The checks that need neither z3 nor a page."""
    return Report(tuple(_check_game(solution)), (), "", solution.catalogue.digest)
