"""The settings as the page's controls, built from their declarations."""

import sys
from typing import Any

from poster.design import presets
from poster.design.layouts import LAYOUTS, PARTS
from poster.design.setting_types import LANGUAGE
from poster.design.settings import SETTINGS, Design
from poster.errors import Mention, spelled
from poster.export.formats import RASTER
from poster.fonts import installed
from poster.game.colourings import COLOURINGS
from poster.studio.changes import OF_THE_PICTURE, PLACES
from poster.typeset.units import PAPERS
from poster.words.language import NAMES

FIRST_SECTIONS = {
    "Poster": ("layout", "theme", "title", "language"),
    "Paper": ("paper", "landscape", "margin", "place"),
    "On a home printer": ("sheets", "tile"),
    "Online or at a shop": ("format", "bleed", "colour-space", "dpi", "press"),
}
"""The controls that most people need. The rest are folded away, in the sections that they are declared in."""
OPEN_FOR = {
    "Poster": (None, *PLACES),
    "Paper": (None, *PLACES),
    "On a home printer": (None, "home"),
    "Online or at a shop": ("online", "shop"),
}
"""The places of printing for which each section is unfolded. None stands for no answer yet."""
OFFERS = {
    "paper": ("A3", "A2", "A1", "18x24in"),
    "sheets": ("2x2", "3x3", "4x4"),
    "tile": ("A4", "letter"),
    "bleed": ("3mm", "4mm", "0.125in"),
}
"""Values that take one click."""
QUESTIONS = {
    "place": (
        "Where will it be printed?",
        "Sets what suits the place: sheets to join at home, sRGB for an online printer, or PDF/X for a print shop.",
        {"home": "At home", "online": "By an online printer", "shop": "At a print shop"},
    ),
    "format": ("Format", "The kind of file that your printer asks for.", {"pdf": "PDF", **RASTER}),
}
"""The label, help and answers of each control that is not a setting."""
REPLACES = {"preset": OF_THE_PICTURE, "place": ["format", *(key for each in PLACES.values() for key in each)]}
"""The controls whose changes are dropped when one of these is changed."""
LABELS = {"tile": "Sheet size", "dpi": "DPI", "icc": "ICC", "pdf-standard": "PDF standard"}
"""Where the key will not do."""
DESCRIPTIONS = {
    "hide": PARTS,
    "layout": {name: layout.description for name, layout in LAYOUTS.items()},
    "colour-by": {name: colouring.description for name, colouring in COLOURINGS.items()},
}
"""Of a setting's choices."""


def described() -> dict[str, Any]:
    sections = {name: list(keys) for name, keys in FIRST_SECTIONS.items()}
    for key, declared in SETTINGS.items():
        if key != "preset" and not any(key in keys for keys in FIRST_SECTIONS.values()):
            sections.setdefault(declared.section, []).append(key)
    return {
        "preset": _control("preset") | {"choices": _pictures()},
        "sections": [
            {"name": name, "open": OPEN_FOR.get(name, ()), "controls": [_control(key) for key in keys]}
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


def _control(key: str) -> dict[str, Any]:
    """Return all that the page needs to build the control for a setting or a question."""
    common = {"key": key, "offers": OFFERS.get(key, ()), "replaces": REPLACES.get(key, ())}
    if key in QUESTIONS:
        question, help, answers = QUESTIONS[key]
        choices = [{"name": name, "label": answer} for name, answer in answers.items()]
        return common | {"label": question, "help": help, "control": "question", "choices": choices}
    kind, notes = SETTINGS[key].kind, DESCRIPTIONS.get(key, {})
    return common | {
        "label": label(key),
        "help": SETTINGS[key].help,
        "control": kind.control,
        "choices": [
            {"name": name, "label": NAMES[name][-1] if kind is LANGUAGE else name, "note": notes.get(name, "")}
            for name in kind.choices
        ],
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
