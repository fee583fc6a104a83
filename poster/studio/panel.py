"""The settings as the page's controls, built from their declarations."""

import sys
from typing import Any

from poster.design import presets
from poster.design.layouts import LAYOUTS, PARTS
from poster.design.setting_types import LANGUAGE, Setting
from poster.design.settings import SETTINGS, Design
from poster.errors import Mention, spelled
from poster.fonts import installed
from poster.game.colourings import COLOURINGS
from poster.typeset.units import PAPERS
from poster.words.language import NAMES

UNFOLDED = {
    "Poster": ("layout", "theme", "title", "language"),
    "Paper": ("paper", "landscape", "press"),
    "On a home printer": ("sheets", "tile"),
}
"""What most people need. The rest are folded away, in the sections that they are declared in."""
OFFERS = {"paper": ("A3", "A2", "A1", "18x24in"), "sheets": ("2x2", "3x3", "4x4"), "tile": ("A4", "letter")}
"""Values that take one click."""
LABELS = {"tile": "Sheet size", "dpi": "DPI", "icc": "ICC", "pdf-standard": "PDF standard"}
"""Where the key will not do."""
DESCRIPTIONS = {
    "hide": PARTS,
    "layout": {name: layout.description for name, layout in LAYOUTS.items()},
    "colour-by": {name: colouring.description for name, colouring in COLOURINGS.items()},
}
"""Of a setting's choices."""


def described() -> dict[str, Any]:
    sections = {name: list(keys) for name, keys in UNFOLDED.items()}
    for key, declared in SETTINGS.items():
        if key != "preset" and not any(key in keys for keys in UNFOLDED.values()):
            sections.setdefault(declared.section, []).append(key)
    return {
        "preset": _control(SETTINGS["preset"]) | {"choices": _pictures()},
        "sections": [
            {"name": name, "open": name in UNFOLDED, "controls": [_control(SETTINGS[key]) for key in keys]}
            for name, keys in sections.items()
        ],
        "suggestions": {
            "paper": {paper.name: paper.dimensions for paper in PAPERS.values()},
            "font": dict.fromkeys(installed.family_names(installed.listing()), ""),
        },
        "shell": "powershell" if sys.platform == "win32" else "posix",
    }


def _pictures() -> list[dict[str, str]]:
    default = {"name": "none", "label": "default", "note": Design().traits.description}
    return [default, *({"name": name, "label": name, "note": presets.description(name)} for name in presets.BUNDLED)]


def _control(declared: Setting) -> dict[str, Any]:
    kind, notes = declared.kind, DESCRIPTIONS.get(declared.key, {})
    return {
        "key": declared.key,
        "label": label(declared.key),
        "help": declared.help,
        "control": kind.control,
        "choices": [
            {"name": name, "label": NAMES[name][-1] if kind is LANGUAGE else name, "note": notes.get(name, "")}
            for name in kind.choices
        ],
        "offers": OFFERS.get(declared.key, ()),
        "bounds": kind.bounds,
        "unset": kind.unset,
    }


def label(key: str) -> str:
    return LABELS.get(key, key.replace("-", " ").capitalize())


def with_labels(message: str) -> str:
    """With its settings named as their controls are."""
    return spelled(message, _as_control)


def _as_control(mention: Mention) -> str:
    if mention.key not in SETTINGS:
        return mention.as_flag()
    if mention.value is None:
        return label(mention.key)
    return f"{label(mention.key)} {'off' if mention.value is False else f'“{mention.value}”'}"
