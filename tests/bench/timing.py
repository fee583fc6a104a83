"""`cold`, `calls`, `redraws` and `studio` each yield the name of a row and a cost, for every run."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tests.support.command import COMMAND, watching

BASELINE = Path(__file__).with_name("baseline.py")


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None
    """The peak of the largest process."""
    ratio: float | None = None
    """To the baseline of the same round."""


def process(*command):
    started = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    assert not child.returncode, command
    return Cost(time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6)


def typst(format):
    return process(sys.executable, BASELINE, f"baseline.{format}")


def cold(jobs, rounds):
    """Each round runs them all, so that a slow minute slows all alike."""
    formats = {job: {"svg": "svg", "png": "png", "jpg": "png"}.get(job[-3:], "pdf") for job in jobs}
    for _ in range(rounds):
        baselines = {format: typst(format) for format in sorted(set(formats.values()))}
        for format, cost in baselines.items():
            yield f"Typst, to {format.upper()}", cost._replace(ratio=1)
        for job in jobs:
            cost = process(COMMAND, *shlex.split(job))
            yield f"`{job}`", cost._replace(ratio=cost.seconds / baselines[formats[job]].seconds)


def calls(keywords, rounds):
    for _ in range(rounds if keywords else 0):
        baseline = typst("pdf")
        for name, given in keywords.items():
            cost = process(sys.executable, "-c", f"import poster; poster.render(output='x.pdf', {given})")
            yield name, cost._replace(ratio=cost.seconds / baseline.seconds)


def redraws(settings, rounds):
    """Call it after `cold`: a child's peak memory counts what its parent held when it started."""
    import poster

    for key, value in settings.items():
        for turn in range(2 * rounds):
            started = time.perf_counter()
            poster.render(output="x.svg", appendix="none", **{key: value(turn)})
            seconds = time.perf_counter() - started
            yield f"`poster.render` again to SVG, new {key}", Cost(seconds, ratio=seconds / typst("svg").seconds)


def studio(rounds):
    from playwright.sync_api import sync_playwright

    from tests.studio.studio import drawn

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(rounds):
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            started = time.perf_counter()
            with watching("--port", "0") as (_, address):
                page.goto(address)
                drawn(page)
                yield "`watch`, to the studio's first screen", Cost(time.perf_counter() - started)
            page.close()
