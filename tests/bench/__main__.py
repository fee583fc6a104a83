"""Prints the table of docs/performance.md, and another of rarer jobs."""

import argparse
import compileall
from collections import defaultdict
from contextlib import chdir
from itertools import chain
from operator import truediv
from statistics import median
from tempfile import TemporaryDirectory

from tests.bench import jobs, timing
from tests.support.command import ROOT


def print_table(rows):
    print("| Job | Peak MB | ms | Typst's ms | × Typst |\n|---|--:|--:|--:|--:|")
    for name, costs in rows.items():
        seconds, megabytes, ratios = zip(*costs[1:], strict=True)  # the first run warms up
        peak = f"{max(megabytes):.0f}" if megabytes[0] else ""
        ours = round(1000 * median(seconds))
        theirs = ratios[0] and round(1000 * median(map(truediv, seconds, ratios)))
        print(f"| {name} | {peak} | {ours} | {f'{theirs} | {ours / theirs:.2f}' if theirs else '|'} |")
    print()


parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
parser.add_argument("word", nargs="?", default="", help="only the jobs that hold it, such as rings, inks or studio")
parser.add_argument("--rounds", type=int, default=5)
options = parser.parse_args()
word, rounds = options.word, options.rounds + 1

for package in ("poster", "layout", "fonts"):
    compileall.compile_dir(ROOT / package, quiet=1)  # as an installation does
with TemporaryDirectory() as folder, chdir(folder):
    jobs.write_inputs()
    runs = chain(
        timing.cold([job for job in (*jobs.USUAL, *jobs.OTHERS) if word in job], rounds),
        timing.calls({name: given for name, given in jobs.CALLS.items() if word in name}, rounds),
        timing.redraws({key: value for key, value in jobs.REDRAWS.items() if word in key}, rounds),
        timing.studio(rounds) if word in "studio" else (),
    )
    usual, others = defaultdict(list), defaultdict(list)
    for name, cost in runs:
        (others if name.strip("`") in jobs.OTHERS or name in jobs.CALLS else usual)[name].append(cost)
for table in filter(None, (usual, others)):
    print_table(table)
