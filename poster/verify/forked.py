"""Work on another core. Only for the command: a library must not fork a host whose threads it cannot see."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import IO, TypeVar

T = TypeVar("T")


@contextmanager
def forked(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Starts the work in a copy of this process, and gives a function that waits for its result.

    If no result comes, that function does the work itself. So a fault is raised where it can be reported, and
    Windows, which cannot fork, and macOS, where it is unsafe, get the same result a little later.
    """
    with ExitStack() as stack:
        answer = None
        if sys.platform == "linux":
            with suppress(OSError):
                answer = _start(work, stack)

        @cache
        def result() -> T:
            with suppress(EOFError, pickle.UnpicklingError):
                if answer:
                    return pickle.load(answer)  # type: ignore[no-any-return]
            return work()

        yield result


def _start(work: Callable[[], object], stack: ExitStack) -> IO[bytes]:
    reading, writing = os.pipe()
    answer = stack.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as pipe:
        if child := os.fork():
            stack.callback(_end, child)
            return answer
        try:
            answer.close()  # so that writing fails if the parent is killed
            pipe.write(pickle.dumps(work()))
            pipe.close()
        finally:
            os._exit(0)


def _end(child: int) -> None:
    with suppress(OSError):  # it is gone already where SIGCHLD is ignored
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
