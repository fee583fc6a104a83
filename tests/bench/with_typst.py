"""The bare grid through Typst: python with_typst.py OUT.pdf|svg|png"""

import json
import sys
from pathlib import Path

import bare_grid
import typst

SOURCE = f"""
#set page(width: {bare_grid.WIDTH}pt, height: {bare_grid.HEIGHT}pt, margin: 0pt)
#set text(font: "Noto Sans", stretch: 75%, size: 8pt, fill: luma(40%))
#set par(leading: 3pt)
#let third = {bare_grid.SIDE / 3}pt
#let segment(a, b) = (curve.move(a), curve.line(b))
#let lattice(ink) = curve(stroke: 0.7pt + rgb(ink).lighten(58%), ..(1, 2).map(i =>
  segment((i * third, 0pt), (i * third, 3 * third)) + segment((0pt, i * third), (3 * third, i * third))).flatten())
#let mark(kind, cell, ink) = place(dx: calc.rem(cell, 3) * third + 3.5pt, dy: calc.quo(cell, 3) * third + 3.5pt,
  if kind == "O" {{ circle(radius: 3.5pt, stroke: 1.7pt + rgb(ink)) }} else {{
    curve(stroke: 1.7pt + rgb(ink), ..segment((0pt, 0pt), (7pt, 7pt)), ..segment((7pt, 0pt), (0pt, 7pt))) }})
#for (x, y, cells, ink, label) in json(bytes(sys.inputs.boards)) {{
  place(dx: x * 1pt, dy: y * 1pt, {{
    place(lattice(ink))
    for (cell, kind) in cells.clusters().enumerate() {{ if kind != "." {{ mark(kind, cell, ink) }} }}
    place(dy: 3 * third + 3pt, box(width: 57pt, label))
  }})
}}
"""

typst.compile(
    SOURCE.encode(),
    output=sys.argv[1],
    format=Path(sys.argv[1]).suffix[1:],
    ppi=150,
    font_paths=[str(Path(__file__).parents[2] / "fonts")],
    ignore_system_fonts=True,
    sys_inputs={"boards": json.dumps(list(bare_grid.cells()))},
)
