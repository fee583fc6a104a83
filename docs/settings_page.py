"""Writes the entries of settings.md from the settings' own declarations, and draws their pictures."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

import poster
from docs.pictures import DOCS, FONTS, cells, close, printed, row, shown, write
from poster.design.layouts import PARTS
from poster.design.setting_types import SWITCH, Setting
from poster.design.settings import SETTINGS

MARKER = "<!-- make gallery writes the rest of this page, from poster/design/settings.py. -->\n"
MOST_IN_A_ROW = 7
SUBJECTS = {
    "Picture": "[Layouts](layouts.md), [presets](presets.md) and [landmarks](words.md#landmarks) have more detail.",
    "Paper": "See also [papers](design.md#papers), and the settings that change [coordinates](design.md#coordinates).",
    "Colours": "[Colour](colour.md) explains themes, colourings and the ways to write a colour.",
    "Words": "[Words](words.md) has more on text, logos and languages.",
    "Type": "See also [fonts](words.md#fonts).",
    "Puzzles": "These apply only to [`--layout puzzles`](layouts.md#puzzles).",
    "Output": "See also [editing the SVG](web.md#editing-the-svg).",
    "Printing": "[Printing](printing.md) explains the terms, and says which of these your printer needs.",
}


def whole(**settings: Any) -> Image.Image:
    return shown(poster.draw(dpi=60, **settings))


def boards(**settings: Any) -> Image.Image:
    drawing = poster.draw(**settings)
    return close(shown(drawing), cells(drawing, "Q10", 3, 2))


def late_boards(**settings: Any) -> Image.Image:
    """Return a close-up that has finished games as well as games in play."""
    drawing = poster.draw(**{"colour_by": "value", "dpi": 100} | settings)
    return close(shown(drawing), cells(drawing, "G19", 3, 3))


def excerpt(**settings: Any) -> Image.Image:
    return shown(poster.draw(**{"from_": "xox/.o./.x.", "paper": "A4", "dpi": 80} | settings))


def foot(**settings: Any) -> Image.Image:
    return close(shown(poster.draw(preset="weave", paper="A3", landmarks="none", **settings)), (0, 0.76, 1, 0.24))


def full_notes(**settings: Any) -> Image.Image:
    return close(shown(poster.draw(dpi=70, **settings)), (0.3, 0.82, 0.7, 0.18))


def corner(**settings: Any) -> Image.Image:
    return close(printed(poster.draw(preset="river", paper="A4", **settings).to_bytes("pdf")), (0, 0.75, 0.45, 0.25))


class Sample(NamedTuple):
    """How to picture a setting: one view for each of some values, which by default are all its choices."""

    view: Callable[..., Image.Image]
    height: int
    values: Sequence[Any] = ()
    base: Mapping[str, Any] = {}


RIVER = {"preset": "river", "paper": "A3"}
LOGO, SERIF = DOCS / "examples/logo.svg", FONTS / "EBGaramond-Medium.ttf"
SAMPLES = {
    "preset": Sample(whole, 220),
    "layout": Sample(whole, 200),
    "from": Sample(excerpt, 260, ["x.o/.x./...", "xox/.o./.x."]),
    "game": Sample(excerpt, 260, ["none", "perfect"]),
    "landmarks": Sample(lambda **given: close(whole(**given), (0, 0.03, 1, 0.33)), 200, ["none", "all"], RIVER),
    "board-style": Sample(late_boards, 230),
    "children": Sample(boards, 200, ["squares", "list"]),
    "order": Sample(whole, 260, base={"preset": "play"}),
    "columns": Sample(excerpt, 220, [4, 8]),
    "hints": Sample(boards, 200, [True, False]),
    "labels": Sample(boards, 200, [True, False]),
    "notes": Sample(excerpt, 260),
    "hide": Sample(excerpt, 260, ["none", "howto,colours", "footer", "text"]),
    "paper": Sample(whole, 180, ["A3", "40x40cm", "60x30cm"], RIVER),
    "landscape": Sample(whole, 180, [False, True], RIVER),
    "margin": Sample(whole, 180, ["3%", "15%"], RIVER),
    "theme": Sample(late_boards, 180),
    "colour-by": Sample(late_boards, 180),
    "background": Sample(late_boards, 180, ["auto", "#fff4e0", "navy"]),
    "text-colour": Sample(foot, 120, ["auto", "darkgreen"]),
    "inks": Sample(late_boards, 180, ["auto", "navy", "teal,chocolate"]),
    "language": Sample(foot, 120, ["en", "de"]),
    "title": Sample(foot, 120, ["Nobody need lose"]),
    "subtitle": Sample(foot, 120, ["Every game there is"]),
    "dedication": Sample(foot, 120, ["For Ines, who always took the corner"]),
    "essay-file": Sample(full_notes, 260, [DOCS / "examples/essay.md"]),
    "credit": Sample(foot, 120, ["Printed for the maths club"]),
    "logo": Sample(foot, 120, [LOGO]),
    "logo-size": Sample(foot, 120, ["15mm", "45mm"], {"logo": LOGO}),
    "link": Sample(foot, 120, ["example.org/club"]),
    "type-scale": Sample(foot, 120, [0.8, 1.2]),
    "font": Sample(foot, 120, [SERIF]),
    "title-font": Sample(foot, 120, [SERIF]),
    "label-font": Sample(boards, 200, [SERIF]),
    "count": Sample(whole, 220, [4, 12], {"layout": "puzzles"}),
    "press": Sample(corner, 160, [False, True]),
}


def _caption(key: str, value: object) -> str:
    if isinstance(value, bool):
        return f"--{key}" if value else f"--no-{key}"
    return value.name if isinstance(value, Path) else str(value)


def draw_samples() -> None:
    for key, (view, height, values, base) in SAMPLES.items():
        values = values or SETTINGS[key].kind.choices
        images = [view(**{**base, SETTINGS[key].attribute: value}) for value in values]
        captions = [_caption(key, value) for value in values]
        each = len(values) if len(values) <= MOST_IN_A_ROW else (len(values) + 1) // 2
        starts = range(0, len(values), each)
        write(f"setting-{key}", *(row(height, images[at : at + each], captions[at : at + each]) for at in starts))


def _entry(declared: Setting) -> str:
    key, kind = declared.key, declared.kind
    usage = f"`--{key}` or `--no-{key}`" if kind is SWITCH else f"`--{key} {kind.metavar}`"
    value = ("on" if declared.default else "off") if kind is SWITCH else f"`{declared.default}`"
    default = "" if declared.default is None else f" (default: {value})"
    choices = f" Choose from: {', '.join(f'`{name}`' for name in kind.choices)}." if kind.choices else ""
    if key == "hide":
        choices = "\n\n| Part | What it is |\n|---|---|" + "".join(f"\n| `{name}` | {PARTS[name]} |" for name in PARTS)
    picture = f"\n![The effect of {key}](images/setting-{key}.webp)\n" if key in SAMPLES else ""
    return f"\n### `{key}`\n\n{usage}{default}\n\n{declared.help}{choices}\n{picture}"


def with_settings(text: str) -> str:
    """Return the page, with everything after its marker written afresh."""
    sections = [
        f"\n## {subject}\n\n{SUBJECTS[subject]}\n{''.join(map(_entry, settings))}"
        for subject, settings in groupby(SETTINGS.values(), lambda each: each.section)
    ]
    return text.partition(MARKER)[0] + MARKER + "".join(sections)
