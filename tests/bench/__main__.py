"""Prints the tables of docs/performance.md: python -m tests.bench [ROUNDS]"""

import compileall
import sys
from contextlib import chdir
from tempfile import TemporaryDirectory

from tests.bench import processes
from tests.support.command import ROOT

rounds = int(sys.argv[1]) if sys.argv[1:] else 11
for package in ("poster", "layout", "fonts", "tests/bench"):
    compileall.compile_dir(ROOT / package, quiet=1)  # as an installation does
with TemporaryDirectory() as folder, chdir(folder):
    processes.report(rounds)
    # Only now: a child's peak memory counts what its parent held when it started.
    from tests.bench import running

    running.report(rounds)
