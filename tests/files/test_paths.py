import io
import json
import ntpath
import os
import shutil
import string
import subprocess
import sys
from pathlib import Path

import pytest

from poster import WriteFailed
from poster.files.paths import command_line, href, powershell_line, seen_from
from poster.files.targets import STANDARD_OUTPUT, deliver
from tests.support.command import ROOT

POWERSHELL = shutil.which("pwsh") or shutil.which(ROOT / ".venv/powershell/bin/pwsh")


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


def test_powershell_is_given_nothing_to_expand():
    words = "--title", 'Win $100 "today"', "#fff4e0", "rgb(1,2,3)", "a&b", "A4"
    assert powershell_line(words) == '--title "Win `$100 `"today`"" "#fff4e0" "rgb(1,2,3)" "a&b" A4'


@pytest.mark.skipif(not POWERSHELL, reason="PowerShell is installed only where micromamba is")
def test_powershell_passes_each_word_on_as_it_was():
    words = [
        "Win $100 today",
        "It's “so” ‘so’ „so“",
        'a "b" `c`',
        "two\nlines",
        "C:\\my files\\",
        "1.20",
        "0x10",
        "1kb",
    ]
    words += ["--title=--%", "--subtitle=", "-a.b", "-o", "–x", "三目並べ", "a,b", "x.o/.x./...", "$(1)", "%PATH%"]
    words += [form.format(mark) for mark in string.punctuation for form in ("{}", "a{}b", "{}a", "a{}")]
    Path("words.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    Path("run.ps1").write_text("& " + powershell_line([sys.executable, "words.py", *words]), "utf-8")
    offline = os.environ | {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    assert json.loads(subprocess.check_output([POWERSHELL, "-NoProfile", "run.ps1"], env=offline)) == words


@pytest.mark.parametrize("stream", [None, io.StringIO()])
def test_a_standard_output_that_takes_no_bytes(monkeypatch, stream):
    monkeypatch.setattr(sys, "stdout", stream)
    with pytest.raises(WriteFailed, match="Name a file"):
        deliver({Path("p.pdf"): b"", STANDARD_OUTPUT: b""})
    assert not list(Path().iterdir())
