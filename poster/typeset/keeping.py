"""A cache for work on a whole picture's type, which a change of inks leaves as it was."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


def keeping_last(function: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """As `lru_cache(1)`, but it hashes nothing: thousands of texts are far quicker to compare."""
    kept: tuple[tuple[*Arguments], Result] | None = None

    def answer(*arguments: *Arguments) -> Result:
        nonlocal kept
        last = kept  # another thread may replace it
        if not last or last[0] != arguments:
            last = kept = arguments, function(*arguments)
        return last[1]

    return answer
