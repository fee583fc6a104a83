"""What happens in a process that is running already: the Python call, `watch` and its studio, and the site."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from math import isnan
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.bench.processes import BASELINES, HERE, measure, table
from tests.studio.studio import drawn
from tests.support.command import ROOT, run, watching

LAYOUTS = ("matrix", "connections", "rings", "strategy")
PAINTED = "await new Promise(done => requestAnimationFrame(() => setTimeout(done)));"
FIRST_FRAME = f"""async () => {{
  await new Promise(done => new PerformanceObserver(done).observe({{type: 'mark', buffered: true}}));
  {PAINTED}
  return performance.now();
}}"""
SELECT = f"""async name => {{
  {PAINTED}
  const started = performance.now();
  document.getElementById('query').value = name;
  document.getElementById('find').requestSubmit();
  {PAINTED}
  return performance.now() - started;
}}"""
CONTROL = f"""async ([key, value]) => {{
  const [input, desk] = [document.getElementById(`set-${{key}}`), document.getElementById('desk')];
  const started = performance.now();
  const answered = new Promise(done =>
    new MutationObserver(() => desk.ariaBusy == 'false' && done()).observe(desk, {{attributes: true}}));
  input.value = value;
  for (const name of ['input', 'change']) input.dispatchEvent(new Event(name));
  await answered;
  {PAINTED}
  document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1);  // waits for the pixels
  return performance.now() - started;
}}"""


def new_paper(turn):
    """One that the process has not seen."""
    return f"{560 + 13 * turn}x{900 - 7 * turn}mm"


@contextmanager
def caller(checkout):
    """Times `poster.render` in a Python of its own, which has the usual garbage collector and holds nothing else."""
    command, environment = [sys.executable, HERE / "redrawing.py"], os.environ | {"PYTHONPATH": str(checkout)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as child:

        def call(**settings):
            print(json.dumps(settings), file=child.stdin, flush=True)
            return float(child.stdout.readline())

        for layout in LAYOUTS:
            call(layout=layout)
        yield call


def calls(turn, call):
    paper, other = new_paper(turn), new_paper(turn + 0.5)
    for layout in LAYOUTS:
        yield f"`poster.render` to SVG, new paper, {layout}", call(layout=layout, paper=paper)
    yield "`poster.render` to SVG, new paper, matrix, after `gc.disable()`", call(paper=other, collecting=False)
    yield "`poster.render` to SVG, new title", call(paper=other, title=f"Poster {turn}")
    yield "`poster.render` to SVG, new theme", call(paper=other, theme=("bauhaus", "midnight", "mono")[turn % 3])


def library(rounds, other):
    with ExitStack() as stack:
        callers = {each: stack.enter_context(caller(each)) for each in filter(None, (ROOT, other))}
        for turn in range(3 * rounds):
            yield ROOT, "Typst SVG", measure(BASELINES["Typst SVG"]).seconds
            for checkout, call in callers.items():
                yield from ((checkout, name, took) for name, took in calls(turn, call) if not isnan(took))


def saves(rounds, _):
    Path("design.toml").write_text("# The default\n")
    with watching("design.toml", "--port", "0") as (_, address):

        def get(path):
            connection = HTTPConnection(urlsplit(address).netloc)
            connection.request("GET", path)
            return connection.getresponse()

        events = (json.loads(line[5:]) for line in get("/events") if line.startswith(b"data:"))
        next(events)

        def save(text):
            started = time.perf_counter()
            Path("design.toml").write_text(text)
            assert not next(events)["error"]
            get("/poster.svg").read()
            return time.perf_counter() - started

        for turn in range(3 * rounds):
            paper = f'paper = "{new_paper(turn)}"'
            yield ROOT, "Typst SVG", measure(BASELINES["Typst SVG"]).seconds
            yield ROOT, "`watch`, from saving a new paper to the fetched SVG", save(paper)
            yield ROOT, "`watch`, from saving a new title to the fetched SVG", save(f'title = "{turn}"\n{paper}')


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def studio(rounds, _):
    with watching("--port", "0") as (_, address), chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(address)
        drawn(page)

        def change(key, value):
            page.wait_for_timeout(500)
            return page.evaluate(CONTROL, [key, value]) / 1000

        for turn in range(rounds):
            yield ROOT, "Studio, from the paper control to the picture", change("paper", new_paper(turn))
            yield ROOT, "Studio, from the theme control to the picture", change("theme", ("bauhaus", "mono")[turn % 2])
            yield ROOT, "Studio, from the title control to the picture", change("title", f"Poster {turn}")
            for layout in LAYOUTS[1:]:
                yield ROOT, f"Studio, from the layout control to the picture, {layout}", change("layout", layout)
            change("layout", LAYOUTS[0])


def site(rounds, _):
    run("render", "-o", "index.html")
    with chromium() as browser:
        for turn in range(rounds):
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(Path("index.html").absolute().as_uri())
            yield ROOT, "Site, from opening to the first frame after its script", page.evaluate(FIRST_FRAME) / 1000
            for view in LAYOUTS[:3]:
                page.click(f"button[data-view={view}]")
                for name in ("K17", "D1", "U27", "B1", "O6")[turn % 2 :: 2]:
                    page.wait_for_timeout(500)
                    yield ROOT, f"Site, from a selection to the next frame, {view}", page.evaluate(SELECT, name) / 1000
            page.close()


PARTS = {"`poster.render` to SVG": library, "`watch`": saves, "Studio": studio, "Site": site}
"""By how their rows begin."""


def report(rounds, wanted, other):
    times = defaultdict(lambda: defaultdict(list))
    for part in (part for name, part in PARTS.items() if wanted(name)):
        for checkout, name, seconds in part(rounds, other):
            times[name][checkout].append(seconds)

    def row(name):
        def ratio(seconds):
            return f"{median(seconds) / median(times['Typst SVG'][ROOT]):.2f}" if seconds and "SVG" in name else ""

        own = times[name][ROOT]
        cells = [name, f"{1000 * median(own):.0f}", f"{1000 * max(own):.0f}", ratio(own)]
        return [*cells, ratio(times[name][other])] if other else cells

    head = ["In a running process", "Median ms", "Slowest ms", "× Typst SVG", *(["The other"] if other else [])]
    table(head, *map(row, times))
