"""Work on an SVG runs in a process of its own, since a small file can ask for any amount of memory and time."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from poster.errors import BadInput

MOST_GIGABYTES = 2
PATIENCE = 4
"""On a busy machine, or one that cannot limit processor time, the wait ends after so many times that."""


def call(function: str, seconds: int, *arguments: object) -> Any:
    """`function` is named as module:name, so that only the other process imports its libraries."""
    wait = PATIENCE * seconds
    request = pickle.dumps((function, seconds, arguments))
    command, paths = [sys.executable, "-P", "-m", __name__], {"PYTHONPATH": os.pathsep.join(sys.path)}
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(command, input=request, capture_output=True, timeout=wait, env=os.environ | paths)
        if not done.returncode:
            answer = pickle.loads(done.stdout)
            if isinstance(answer, Exception):
                raise answer
            return answer
    raise BadInput(
        f"it is too intricate to draw within {seconds} seconds and {MOST_GIGABYTES} GB. "
        "Simplify it, or export it as a large PNG."
    )


def _answer() -> None:
    function, seconds, arguments = pickle.load(sys.stdin.buffer)
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS may decline them
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_GIGABYTES * 10**9,) * 2)
    try:
        answer = resolve_name(function)(*arguments)
    except (BadInput, ImportError) as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _answer()
