"""Whole processes, in alternation, so that a slow minute slows them all alike."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.support.command import COMMAND

HERE = Path(__file__).parent
BASELINES = {
    f"{name} {kind.upper()}": [sys.executable, HERE / f"with_{name.lower()}.py", f"baseline.{kind}"]
    for name, kind in (("Typst", "pdf"), ("Typst", "svg"), ("Typst", "png"), ("matplotlib", "pdf"))
}
THEMES = "--vary theme=classic,mono,midnight,bauhaus"
JOBS = [
    "render -o x.pdf",
    "render -o x.svg",
    "render -o x.png",
    "render -o x.html",
    "render",
    "render --layout connections -o x.pdf",
    "render --layout strategy -o x.pdf",
    "render --from xox/.o./.x. --paper A4 -o x.pdf",
    "render --paper A0 --press -o x.pdf",
    "render --paper 120x160in -o x.pdf",
    "render --outline-text -o x.svg",
    "render --paper 50x88cm --tile A4 -o x.pdf",
    "render --paper 180x265cm --tile A4 -o x.pdf",
    "render --dpi 95 -o x.png",
    "render --dpi 300 -o x.png",
    "compare --vary paper=A0,A1,A2 -o x.pdf",
    f"compare {THEMES} --vary paper=A0,A1 --vary colour-by=flags,value,symmetry,odds -o x.pdf",
    "verify",
    "data",
    "show k7",
    "init",
    "list",
    "--help",
    "render --paper 24x36",
]


def measure(command):
    """Seconds, and peak megabytes."""
    Path("poster.toml").unlink(missing_ok=True)
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == (2 if command[-1] == "24x36" else 0), command
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def report(rounds):
    commands = BASELINES | {f"`{job}`": [COMMAND, *shlex.split(job)] for job in JOBS}
    commands["`poster.render` to PDF, in a new Python"] = [
        sys.executable,
        "-c",
        "import poster; poster.render(output='x.pdf')",
    ]
    runs = [{name: measure(command) for name, command in commands.items()} for _ in range(rounds + 1)][1:]
    seconds = {name: median(run[name][0] for run in runs) for name in commands}
    print("| Process | ms | Peak MB | × Typst | × matplotlib |\n|---|--:|--:|--:|--:|")
    for name in commands:
        typst = seconds[next((f"Typst {kind}" for kind in ("SVG", "PNG") if kind in name.upper()), "Typst PDF")]
        slowest = f"{seconds[name] / seconds['matplotlib PDF']:.2f}" * ("PDF" in name.upper())
        peak = max(run[name][1] for run in runs)
        print(
            f"| {name} | {1000 * seconds[name]:.0f} | {peak:.0f} | {seconds[name] / typst:.2f} | {slowest} |",
            flush=True,
        )
