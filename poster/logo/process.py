"""Runs the work on a logo in a separate process, since a small file can demand any amount of memory and time."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from poster.errors import BadInput, PosterError

MOST_GIGABYTES = 2
WAIT_FACTOR = 4
"""The wait ends after this many times the time limit, in case the machine is busy or cannot enforce limits."""
STARTED = b"\0the logo's process has started\0"
"""Written before the answer, since Python's start-up files may print as well."""


def call(function: str, seconds: int, *arguments: object) -> Any:
    """Run a function in another process, with limits on its time and memory, and return its result.

    `function` is named as module:name, so that only the other process imports its libraries.
    """
    request = pickle.dumps((function, seconds, arguments))
    command, env = [sys.executable, "-P", "-m", __name__], os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    # The exit status is no guide: it is always 0 where SIGCHLD is ignored.
    with suppress(subprocess.TimeoutExpired, EOFError, pickle.UnpicklingError):
        try:
            done = subprocess.run(command, input=request, capture_output=True, timeout=WAIT_FACTOR * seconds, env=env)
        except OSError as error:
            raise _cannot_start(f"{error.strerror}") from None
        _, started, output = done.stdout.partition(STARTED)
        if not started:
            raise _cannot_start(done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or "it said nothing")
        answer = pickle.loads(output)
        if isinstance(answer, BadInput):
            raise answer
        return answer
    raise BadInput(
        f"it is too intricate to draw within {seconds} seconds and {MOST_GIGABYTES} GB. "
        "Simplify it, or export it as a large PNG."
    )


def _cannot_start(cause: str) -> PosterError:
    return PosterError(
        f"The logo is read in a second Python process, and that could not start ({sys.executable}: {cause[:200]}). "
        "Put that right, or give the logo as a PNG or JPEG, which needs no such process.",
        "logo",
    )


def _serve_request() -> None:
    """Read one request from standard input, run it under the limits, and write the result to standard output."""
    function, seconds, arguments = pickle.load(sys.stdin.buffer)
    work = resolve_name(function)
    os.write(sys.stdout.fileno(), STARTED)
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS may decline them
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_GIGABYTES * 10**9,) * 2)
    try:
        answer = work(*arguments)
    except BadInput as error:
        answer = error
    except (ImportError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        answer = BadInput(f"it cannot be drawn ({str(error)[:90]}). Export it again, or as a large PNG.")
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve_request()
