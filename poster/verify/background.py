"""Work that the command does on another core, in a copy of its process.

The library never forks: it cannot see its host's threads. Nor does the command on Windows, which cannot, or on macOS,
where it is unsafe. There the same work is done when its result is asked for.
"""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from typing import IO, TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from poster.content.report import Check
    from poster.game.solution import Solution


T = TypeVar("T")

PIPE_BYTES = 1 << 20
"""The size of the pipe, which holds a whole result. With less, the reader would keep waiting for the writer."""

_cleanups: list[ExitStack] = []
"""While forking is allowed, this holds the stack that will end the forked processes."""


@contextmanager
def forking_allowed() -> Iterator[None]:
    """Let background jobs fork within this context, and end every process that they started on leaving it."""
    with ExitStack() as cleanup:
        _cleanups.append(cleanup)
        cleanup.callback(_cleanups.pop)
        yield


class BackgroundJob(Generic[T]):
    """Work whose result is wanted later. It runs in a forked process if it can, and otherwise when it is asked for."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._pipe: IO[bytes] | None = None

    def start(self) -> None:
        """Start the work in a forked process, if that is allowed and the work has not begun."""
        may_fork = _cleanups and sys.platform == "linux" and threading.active_count() == 1
        if may_fork and not self._pipe and "result" not in vars(self):
            with suppress(OSError):
                self._pipe = _fork(self._work, _cleanups[-1])

    @cached_property
    def result(self) -> T:
        """The work's result. If no other process delivers it, the work is done here, where an error can be shown."""
        if self._pipe and not self._pipe.closed:
            with self._pipe, suppress(EOFError, pickle.UnpicklingError):
                result: T = pickle.load(self._pipe)
                return result
        return self._work()


def _fork(work: Callable[[], object], cleanup: ExitStack) -> IO[bytes]:
    """Run work in a forked process, and return the pipe on which its pickled result will come."""
    from fcntl import F_SETPIPE_SZ, fcntl

    reading, writing = os.pipe()
    with suppress(OSError):
        fcntl(writing, F_SETPIPE_SZ, PIPE_BYTES)
    answer = cleanup.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as pipe:
        if child := os.fork():
            cleanup.callback(_end, child)
            return answer
        try:
            answer.close()  # so that writing fails if the parent is killed
            pipe.write(pickle.dumps(work()))
            pipe.close()
        finally:
            os._exit(0)


def _end(child: int) -> None:
    """Kill a child process, and wait for it to go."""
    with suppress(OSError):  # it is gone already where SIGCHLD is ignored
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def _solve_and_check() -> "tuple[Solution, list[Check]]":
    """Solve the game, and run the checks on it that need neither z3 nor a page."""
    from poster.game.proofs import definitions
    from poster.game.solution import Solution
    from poster.verify.game import check_game

    solution = Solution()
    return solution, check_game(solution, definitions())


CHECKING_THE_GAME = BackgroundJob(_solve_and_check)
"""The command starts this job first, so that it runs while the rest of the program is being imported."""


def checked_ahead() -> "tuple[Solution | None, list[Check]]":
    """Wait for the background job that solves and checks the game, and return the solution and those checks.

    Return (None, []) where forking is not allowed, as when this package is used as a library.
    """
    return CHECKING_THE_GAME.result if _cleanups else (None, [])
