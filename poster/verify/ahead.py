"""The command solves and checks the game on another core while it loads the rest of the program."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from poster.verify.beside import Beside, forking_allowed

if TYPE_CHECKING:  # help and refusals should not wait for these
    from poster.content.report import Check
    from poster.game.solution import Solution


class CheckedGame(NamedTuple):
    solution: "Solution"
    checks: "list[Check]"


_awaited: list[Beside[CheckedGame]] = []


@contextmanager
def checking_ahead() -> Iterator[None]:
    with forking_allowed():
        _awaited.append(Beside(_solve_and_check))
        try:
            _awaited[-1].start()
            yield
        finally:
            _awaited.pop()


def checked_ahead() -> CheckedGame | None:
    """Within `checking_ahead`, waits for its result."""
    return _awaited[-1].result if _awaited else None


def _solve_and_check() -> CheckedGame:
    from poster.game.proofs import definitions
    from poster.game.solution import Solution
    from poster.verify.game import check_game

    solution = Solution()
    return CheckedGame(solution, check_game(solution, definitions()))
