"""The command's entry point."""

import gc
import io
import os
import signal
import sys
from contextlib import ExitStack

CHECKING = {"render", "compare", "verify"}
"""The commands that check the game once, and then leave."""


def _stand_in_for_closed_streams() -> None:
    """Replace a closed standard output or error, so that writing a result fails and messages are dropped."""
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")  # fails when written to, as a closed one does
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")


def _run_command(arguments: list[str]) -> None:
    with ExitStack() as stack:
        if CHECKING.intersection(arguments[:1]):
            from poster.verify.background import CHECKING_THE_GAME, forking_allowed

            stack.enter_context(forking_allowed())
            CHECKING_THE_GAME.start()
        from poster.cli.app import build_app
        from poster.cli.messages import reporting_failures

        with reporting_failures():
            # Given no arguments, typer reads them itself, and on Windows expands ~, * and %NAME% in people's text.
            build_app(arguments[:1])(args=arguments, prog_name="ttt-poster")


def run() -> int:
    """Run the command in `sys.argv`, and return its exit status."""
    gc.set_threshold(1_000_000)  # a page is many small objects and almost no cycles
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are removed
    _stand_in_for_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _run_command(sys.argv[1:])
    except SystemExit as leaving:
        return int(leaving.code or 0)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
    finally:
        try:
            sys.stdout.flush()
        except OSError:  # already reported; Python would report it again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def main() -> None:
    """Run the installed command, and exit without freeing every object. To profile it, use `python -m poster`."""
    os._exit(run())


if __name__ == "__main__":
    sys.exit(run())
