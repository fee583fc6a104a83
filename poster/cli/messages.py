"""Prints the command's messages and progress, as plain text on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from poster.errors import PosterError
from poster.files.targets import STANDARD_OUTPUT

SECONDS_BEFORE_BAR = 0.3


def say(text: str) -> None:
    """Print a message on standard error, with control characters escaped so that a file cannot drive the terminal."""
    print(
        "".join(
            ascii(each)[1:-1] if each != "\n" and (each < " " or "\x7f" <= each <= "\x9f") else each for each in text
        ),
        file=sys.stderr,
    )


def fail(text: str, status: int) -> NoReturn:
    """Print an error message and exit with this status."""
    say(f"Error: {text}" if status in (1, 2) else text)
    sys.exit(status)


@contextmanager
def reporting_failures() -> Iterator[None]:
    """Turn any expected failure in the block into a short message and an exit status, with no traceback."""
    try:
        yield
    except PosterError as error:
        fail(str(error), error.exit_status)
    except KeyboardInterrupt:
        fail("Interrupted.", 130)
    except MemoryError:
        fail("There is not enough memory. Free some, or ask for less: a lower --dpi, or fewer variants.", 1)
    except BrokenPipeError:
        raise  # the reader has left, and typer ends quietly
    except OSError as error:
        fail(f"{error.filename or 'Standard output'}: {error.strerror}.", 1)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"Warning: {warning}")


def wrote(paths: Iterable[Path]) -> str:
    return "Wrote " + ", ".join("standard output" if path == STANDARD_OUTPUT else str(path) for path in paths)


def track(steps: Sequence[Any], description: str) -> Iterator[Any]:
    """Yield each step, and show a progress bar on a terminal once the work has proved to be slow."""
    started = time.monotonic()
    for done, step in enumerate(steps):
        if time.monotonic() - started > SECONDS_BEFORE_BAR and sys.stderr.isatty():
            from rich import console, progress

            with progress.Progress(console=console.Console(stderr=True), transient=True, redirect_stdout=False) as bar:
                yield from bar.track(steps[done:], len(steps), done, description=description)
            return
        yield step
