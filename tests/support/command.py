"""Running the real command."""

import io
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path

import pytest

from poster.cli.app import build_app
from poster.cli.messages import reporting_failures
from poster.pipeline import Pipeline
from poster.solved import SOLVED

ROOT = Path(__file__).parents[2]
COMMAND = str(Path(sys.executable).with_name("ttt-poster"))
LATE = "xox/.o./.x."
QUICK = ("--from", LATE, "--paper", "A4", "--appendix", "none")


def run(*arguments, status=0, env=None, program=(COMMAND,), **options):
    options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "timeout": 120} | options
    done = subprocess.run(
        [*program, *map(str, arguments)], stderr=subprocess.PIPE, env=os.environ | (env or {}), **options
    )
    assert "Traceback" not in str(done.stderr), done.stderr
    assert done.returncode == status, done.stderr
    return done


def command_after(prelude):
    """The command, in a process where some code has run first."""
    return sys.executable, "-c", f"{prelude}\nfrom poster.__main__ import run\nraise SystemExit(run())"


def run_after(prelude, *arguments, **options):
    return run(*arguments, program=command_after(prelude), **options)


def run_here(*arguments, status=0):
    """The command in this process, which is quicker, for tests that need no streams, limits or imports of its own."""
    words, stdout, stderr = list(map(str, arguments)), io.TextIOWrapper(io.BytesIO(), "utf-8"), io.StringIO()
    with redirect_stdout(stdout), redirect_stderr(stderr), pytest.MonkeyPatch.context() as patch:
        patch.setattr("poster.pipeline.SolvedGame", lambda: SOLVED)
        patch.setattr("poster.cli.commands._pipeline", Pipeline)  # the command keeps its own until it leaves
        assert _status_of(words) == status, stderr.getvalue()
    stdout.seek(0)
    return subprocess.CompletedProcess(words, status, stdout.read(), stderr.getvalue())


def _status_of(words):
    try:
        with reporting_failures():
            build_app(words[:1])(args=words, prog_name="ttt-poster")
    except SystemExit as leaving:
        return leaving.code


def refusal(*arguments, runner=run, **options):
    """The message for bad input, which must be short and leave the folder as it was."""
    before = snapshot()
    done = runner(*arguments, status=2, **options)
    assert snapshot() == before
    assert not done.stdout
    assert len(done.stderr) < 700
    return done.stderr


refusal_here = partial(refusal, runner=run_here)


def snapshot():
    return {
        path: path.read_bytes() if path.stat().st_size < 2e6 else None for path in Path().rglob("*") if path.is_file()
    }


def tool(*arguments):
    return subprocess.run(list(map(str, arguments)), check=True, capture_output=True, encoding="utf-8").stdout


@contextmanager
def watching(*arguments, program=(COMMAND,)):
    """A running `watch`, and its address."""
    command = [*program, "watch", "--no-open", *arguments]
    # A shell leaves Ctrl-C ignored in a job that it starts in the background.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", preexec_fn=heed) as process:
        try:
            yield process, next(found[0] for line in process.stderr if (found := re.search(r"http://\S+", line)))
        finally:
            process.terminate()
