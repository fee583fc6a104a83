"""Random designs. Each follows from its seed, so one that fails can be drawn again."""

import json
from pathlib import Path
from random import Random

from PIL import Image

from poster.api import SOLVED
from poster.design import presets
from poster.design.layouts import LAYOUTS, PARTS
from poster.design.setting_types import STYLES
from poster.design.themes import BUNDLED as THEMES
from poster.game.colourings import COLOURINGS
from poster.words.language import BUNDLED as LANGUAGES
from poster.words.language import english

PAPERS = "27x38in", "A1", "A2", "A4", "letter", "A8", "Arch D", "3x1.2m", "6x60cm", "60x60cm", "1200x630px"
COLOURS = "white", "black", "navy", "#fec", "#777", "rgb(255,0,0)", "0/5/20/0", "100/100/100/100", "Brand=0/73/87/0"
LETTERS = " \n\u200b\u200d\u0301\xa0\xadWiä<&\"'(\\→1-"
SENTENCE = "Nobody need *ever* lose a game of noughts and crosses. "
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}"><rect width="{0}" height="{1}" fill="#c33"/></svg>'
)


def random_design(seed, fewest_marks=0):
    """Settings, with the files that they name written to the current folder."""
    random = Random(seed)
    pick = random.choice
    marks = max(fewest_marks, pick([0, 0, 1, 2, 3, 3, 4, 4, random.randint(5, 9)]))
    layout, preset = {"layout": pick(list(LAYOUTS))}, {"preset": pick(list(presets.BUNDLED))}
    design = pick([layout, layout, preset, preset | layout])
    marks *= design.get("layout", design.get("preset")) != "tree"  # which draws only the whole game
    start = _played(random, ".........", marks)[0]
    design |= {"from": start, "appendix": "none"}
    design |= {"sheets": pick(["1x1", "3x3", "5x1"])} if random.random() < 0.1 else {"paper": pick(PAPERS)}
    makers = {
        **_looks(random),
        "game": lambda: _game(random, start),
        "order": lambda: pick(["catalogue", "value"]),
        "notes": lambda: pick(["full", "brief", "brief", "none"]),
        "columns": lambda: random.randint(2, 30),
        "hide": lambda: random.sample(list(PARTS), pick([1, 1, 2, 4, 7])),
        "margin": lambda: pick(["0", "4mm", "15mm", "2%", "12%"]),
        "logo": lambda: _logo(random),
        "link": lambda: "example.org/" + "a" * pick([1, 30, 450]),
        "logo-size": lambda: pick(["8mm", "30mm", "10cm"]),
        "count": lambda: pick([1, 2, 5, 13]),
        "difficulty": lambda: pick(["easy", "medium", "hard"]),
        "seed": lambda: random.randrange(2**32),
        "tile": lambda: pick(["A4", "letter"]),
        "bleed": lambda: pick(["0", "4mm", "0.125in", "2cm"]),
        "landmarks": lambda: _landmarks(random, start),
        "pdf-standard": lambda: pick(["x1a", "none"]),
        "ink-limit": lambda: pick([100, 240, 400]),
        **dict.fromkeys(("landscape", "outline-text", "editable", "crop-marks", "press"), lambda: True),
        **dict.fromkeys(("title", "subtitle", "dedication", "credit"), lambda: _words(random)),
        **pick([{"essay": lambda: _words(random)}, {"essay-file": lambda: _essay_file(random)}]),
    }
    chance = pick([0.1, 0.25, 0.4])
    design |= {key: make() for key, make in makers.items() if random.random() < chance}
    if random.random() < 0.8:  # or too many would be refused
        late = {"columns", "difficulty"} if marks > 2 else set()
        for_a_shop = {"bleed", "crop-marks", "press"} if design.keys() & {"tile", "sheets"} else set()
        in_inks = {"colour-space"} if "Brand" in str(design) or design.get("pdf-standard") == "x1a" else set()
        return {key: value for key, value in design.items() if key not in late | for_a_shop | in_inks}
    return design


def random_figure(seed):
    """The keywords of `poster.figure`."""
    random = Random(seed)
    pick = random.choice
    board = _played(random, ".........", random.randint(2, 8))[0]
    tree, game = {"depth": random.randint(1, 2)}, {"game": _game(random, board)}
    figure = {"board": board} | pick([{}, tree, game])
    makers = {
        **_looks(random),
        "preset": lambda: pick(list(presets.BUNDLED)),
        "width": lambda: pick(["2cm", "8cm", "15cm", "1m", "320px", "1200px"]),
        "hide": lambda: random.sample(["numerals", "parents", "verdicts", "colours", "text"], pick([1, 2])),
        "order": lambda: "value",
    }
    if random.random() < 0.2:
        figure = {"from": board, "level": random.randint(9 - board.count("."), 9)}
    else:
        makers["highlight"] = lambda: random.sample(range(1, 10), pick([1, 3, 9]))
    return figure | {key: make() for key, make in makers.items() if random.random() < 0.3}


def _looks(random):
    """The settings that posters and figures share."""
    pick = random.choice
    return {
        "board-style": lambda: pick(list(STYLES)),
        "children": lambda: pick(["squares", "list"]),
        "theme": lambda: pick([*THEMES, _theme_file(random)]),
        "colour-by": lambda: pick(list(COLOURINGS)),
        "background": lambda: pick([*COLOURS, "transparent"]),
        "text-colour": lambda: pick(COLOURS),
        "inks": lambda: random.choices(COLOURS, k=random.randint(1, 4)),
        "language": lambda: pick([*LANGUAGES, _language_file(random)]),
        "colour-space": lambda: pick(["rgb", "rgb", "cmyk"]),
        "type-scale": lambda: pick([0.7, 1.3, 2]),
        "font": lambda: "DejaVu Serif",
        "label-font": lambda: "DejaVu Sans",
        **dict.fromkeys(("hints", "labels"), lambda: random.random() < 0.3),
    }


def _game(random, start):
    return random.choice(["perfect", _played(random, start, random.randint(1, 9))[1] or "5"])


def _landmarks(random, start):
    boards = (_played(random, start, random.randint(0, 9))[0] for _ in range(random.choice([0, 1, 1, 3])))
    own = [f"{board}={random.choice(['Here', 'Where Dad, at last, lost', SENTENCE, 'W' * 30])}" for board in boards]
    return [random.choice(["all", "none"]), *own]


def _played(random, cells, moves):
    """The board after some random moves, and their squares."""
    squares = []
    while len(squares) < moves and (following := SOLVED.solution.graph[cells]):
        cell = random.choice(list(following))
        cells = following[cell]
        squares.append(cell + 1)
    return cells, squares


def _words(random):
    return random.choice(["", "\u200b", "i" + "".join(random.choices(LETTERS, k=30)), SENTENCE * 3, "W" * 60])


def _essay_file(random):
    blocks = "# A heading", "- one\n  - two\n- **three**", "1. first\n2. second", SENTENCE * 12, _words(random)
    Path("essay.md").write_text("\n\n".join(random.choices(blocks, k=random.randint(0, 7))), "utf-8")
    return "essay.md"


def _logo(random):
    size = random.choice([(40, 40), (400, 10), (10, 400)])
    Path("logo.svg").write_text(LOGO.format(*size))
    Image.new("RGBA", size, (0, 60, 200, 128)).save("logo.png")
    return random.choice(["logo.svg", "logo.png"])


def _theme_file(random):
    shares = (f"{key} = {random.choice([0, 40, 70])}" for key in ("tile", "lattice", "highlight", "ending"))
    Path("theme.toml").write_text("\n".join([f'extends = "{random.choice(list(THEMES))}"', *shares]))
    return "theme.toml"


def _language_file(random):
    """Some sentences are emptied, some reworded without their placeholders, and some doubled."""
    random = Random(random.random())  # so that a new sentence changes no other choice
    lines = [f'direction = "{random.choice(["ltr", "rtl"])}"']
    share = random.choice([0.02, 0.1, 0.5])
    for key, sentence in english().sentences.items():
        if random.random() < share:
            text = sentence if isinstance(sentence, str) else sentence["other"]
            text = random.choice(["", "• Word", f"{text}\n{text}"])
            lines.append(f'"{key}" = {json.dumps(text, ensure_ascii=False)}')
    Path("words.toml").write_text("\n".join(lines), "utf-8")
    return "words.toml"
