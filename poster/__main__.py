"""The command's entry point."""

import gc
import io
import os
import signal
import sys


def main() -> None:
    gc.set_threshold(300_000)  # a page is many small objects and almost no cycles
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that temporary files are removed
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from poster.cli.app import build_app

        build_app(sys.argv[1:2])(prog_name="ttt-poster")
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)
    finally:
        gc.freeze()  # spares the collector a last walk over everything
        try:
            sys.stdout.flush()
        except OSError:  # already reported; Python would report it again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    main()
