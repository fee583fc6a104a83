"""What is timed. The rows of docs/performance.md come first, and the rest are for finding what has become slow."""

import subprocess
import sys
from pathlib import Path

USUAL = [
    "render -o x.pdf",
    "render -o x.svg",
    "render -o x.png",
    "render -o x.html",
    "render --layout rings -o x.pdf",
    "render --preset river -o x.pdf",
    "render --preset tree -o x.pdf",
    "figure K17 -o x.svg",
    "show K17",
]
REDRAWS = {
    "paper": lambda turn: f"{600 + 11 * turn}x{900 + 17 * turn}mm",
    "inks": lambda turn: ["navy", f"#d0{40 + turn:02x}20", "seagreen", "purple"],
    "title": lambda turn: f"Poster {turn}",
}
"""Settings, each with a value that the process has not met before."""
OWN_LANDMARKS = " ".join(f"--landmarks {column}{row}=Here" for column in "CHM" for row in (5, 10, 15, 20))
OTHERS = [
    *(f"render --preset {preset} -o x.pdf" for preset in ("weave", "vortex", "play")),
    *(f"render --layout {layout} -o x.pdf" for layout in ("connections", "strategy", "puzzles")),
    "render --from xox/.o./.x. --paper A4 -o x.pdf",
    "render --paper 3x1.2m --game perfect -o x.pdf",
    "render --paper A1 --press --inks 'PANTONE 172 C=0/73/87/0' --logo flat.svg --link example.org -o x.pdf",
    "render --logo gradients.svg -o x.pdf",
    "render --essay-file essay.md --logo photograph.jpg -o x.pdf",
    "render --preset tree --paper A4 -o x.pdf",
    "render --preset tree --paper 1.5x1m --theme moonlit -o x.svg",
    "render --layout tree -o x.pdf",
    "render --from xox/.o./.x. --paper A4 --landmarks 'xox/oo./.xx=Nearly' -o x.pdf",
    f"render --layout connections --paper A0 --landmarks all {OWN_LANDMARKS} -o x.pdf",
    "render --preset weave --paper A4 -o x.jpg",
    "render --paper A1 --dpi 300 -o x.jpg",
    "render --paper A3 --preset river --logo shapes.pdf -o x.pdf",
    "render --paper A0 --logo photograph.pdf --logo-size 20cm -o x.pdf",
    "render --language de --sheets 3x3 -o x.pdf",
    "compare --vary paper=A0,A1,A2 -o x.pdf",
    "verify",
    "--help",
]
CALLS = {
    "a scale from `colour_by`": "colour_by=lambda board: board.odds.win",
    "a function as `layout`": "layout=lambda board: divmod(board.id, 33)",
}
"""Keywords of `poster.render` that no flag can give."""

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'
INPUTS = {
    "essay.md": "# A long essay\n\n" + 12 * (10 * "Nobody need *ever* lose this **game**. " + "\n\n"),
    "flat.svg": SVG.format('<circle cx="5" cy="5" r="5" fill="#c33"/><path d="M11 0h9v9z" fill="navy"/>'),
    "gradients.svg": SVG.format(
        '<linearGradient id="a"><stop stop-color="gold"/><stop offset="1" stop-color="crimson"/></linearGradient>'
        '<radialGradient id="b"><stop stop-color="teal"/><stop offset="1" stop-opacity="0"/></radialGradient>'
        '<rect width="9" height="10" rx="2" fill="url(#a)"/><circle cx="15" cy="5" r="5" fill="url(#b)"/>'
    ),
}
PICTURES = """
import poster
from PIL import Image
photograph = Image.effect_mandelbrot((3000, 2000), (-2, -1, 1, 1), 50).convert("RGB")
photograph.save("photograph.jpg")
photograph.save("photograph.pdf")
poster.figure("x.o/.x./..o").save("shapes.pdf")
"""


def write_inputs():
    for name, text in INPUTS.items():
        Path(name).write_text(text)
    # In a child, since the memory that it takes would count for every later one.
    subprocess.run([sys.executable, "-c", PICTURES], check=True)
