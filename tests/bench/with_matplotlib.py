"""The bare grid through matplotlib: python with_matplotlib.py OUT.pdf|svg|png"""

import sys
import textwrap
from pathlib import Path

import bare_grid
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

figure = Figure(figsize=(27, 38))
axes = figure.add_axes((0, 0, 1, 1), xlim=(0, bare_grid.WIDTH), ylim=(bare_grid.HEIGHT, 0))
axes.axis("off")
font = FontProperties(fname=Path(__file__).parents[2] / "fonts" / "NotoSans-Condensed.ttf", size=8)
side, third = bare_grid.SIDE, bare_grid.SIDE / 3
lines, line_inks, marks = [], [], {"X": [], "O": []}
for x, y, cells, ink, label in bare_grid.cells():
    for at in (third, 2 * third):
        lines += [((x + at, y), (x + at, y + side)), ((x, y + at), (x + side, y + at))]
        line_inks += [ink, ink]
    for cell, mark in enumerate(cells):
        if mark != ".":
            marks[mark].append((x + (cell % 3 + 0.5) * third, y + (cell // 3 + 0.5) * third, ink))
    axes.text(x, y + side + 3, textwrap.fill(label, 17), fontproperties=font, color="0.4", va="top")
axes.add_collection(LineCollection(lines, colors=line_inks, linewidths=0.7))
xs, ys, inks = zip(*marks["X"], strict=True)
axes.scatter(xs, ys, 49, inks, marker="x", linewidths=1.7)
xs, ys, inks = zip(*marks["O"], strict=True)
axes.scatter(xs, ys, 49, "none", edgecolors=inks, linewidths=1.7)
figure.savefig(sys.argv[1], dpi=150)
