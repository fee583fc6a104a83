import io
import ntpath
import os
import sys
from pathlib import Path

import pytest

from poster import WriteFailed
from poster.files.paths import command_line, href, seen_from
from poster.files.targets import STANDARD_OUTPUT, deliver


def test_a_link_is_relative_and_quoted():
    assert href(Path("print/é #1.pdf"), Path("site/index.html")) == "../print/%C3%A9%20%231.pdf"


def test_paths_on_two_drives(monkeypatch):
    target = Path("poster.pdf").absolute()
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", lambda path, start: ntpath.relpath(f"C:{path}", f"D:{start}"))
        found = seen_from(Path("site"), target), href(target, Path("site/index.html"))
    assert found == (target, target.as_uri())


@pytest.mark.parametrize(("system", "expected"), [("linux", r"run 'a b' 'C:\c'"), ("win32", r'run "a b" C:\c')])
def test_advice_is_quoted_for_the_systems_shell(monkeypatch, system, expected):
    monkeypatch.setattr(sys, "platform", system)
    assert command_line("run", "a b", r"C:\c") == expected


@pytest.mark.parametrize("stream", [None, io.StringIO()])
def test_a_standard_output_that_takes_no_bytes(monkeypatch, stream):
    monkeypatch.setattr(sys, "stdout", stream)
    with pytest.raises(WriteFailed, match="Name a file"):
        deliver({Path("p.pdf"): b"", STANDARD_OUTPUT: b""})
    assert not list(Path().iterdir())
