"""Work on an SVG runs in a process of its own, since a small file can ask for any amount of memory and time."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from poster.errors import BadInput

MOST_SECONDS = 60
MOST_GIGABYTES = 2


def call(function: str, *arguments: object) -> Any:
    """`function` is named as module:name, so that only the other process imports its libraries."""
    request = pickle.dumps((function, arguments))
    command, paths = [sys.executable, "-P", "-m", __name__], {"PYTHONPATH": os.pathsep.join(sys.path)}
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(command, input=request, capture_output=True, timeout=MOST_SECONDS, env=os.environ | paths)
        if not done.returncode:
            answer = pickle.loads(done.stdout)
            if isinstance(answer, Exception):
                raise answer
            return answer
    raise BadInput(
        f"it is too intricate to draw within {MOST_SECONDS} seconds and {MOST_GIGABYTES} GB. "
        "Simplify it, or export it as a large PNG."
    )


def _answer() -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS may decline them
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))  # should the caller be killed
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_GIGABYTES * 10**9,) * 2)
    function, arguments = pickle.load(sys.stdin.buffer)
    try:
        answer = resolve_name(function)(*arguments)
    except (BadInput, ImportError) as error:
        answer = error
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _answer()
