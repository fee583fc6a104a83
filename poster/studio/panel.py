"""The controls of the page: how each is built from its setting, and the value or colour that it shows."""

import sys
from collections.abc import Mapping
from textwrap import shorten
from typing import Any

from poster.design import presets
from poster.design.layouts import LAYOUTS, PARTS
from poster.design.setting_types import LANGUAGE
from poster.design.settings import SETTINGS, Design
from poster.errors import Mention, spelled
from poster.export.formats import RASTER
from poster.fonts import installed
from poster.game.colourings import COLOURINGS, DRAWN
from poster.jobs.render import PosterDrawing, appendix_place
from poster.studio.changes import OF_THE_PICTURE, PLACES, Changed, Changes, apply, in_force
from poster.studio.gallery import PICTURES
from poster.typeset.colour import on_screen
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink
from poster.typeset.units import PAPERS
from poster.words.language import NAMES, english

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
"""Common values of a setting, which are offered as buttons under its field."""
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
"""The labels of the controls whose keys do not make good ones."""
DESCRIPTIONS = {
    "hide": PARTS,
    "layout": {name: layout.description for name, layout in LAYOUTS.items()},
    "colour-by": {name: colouring.description for name, colouring in COLOURINGS.items()},
}
"""The description of each choice, for the settings that have them."""


def described() -> dict[str, Any]:
    """Return the data from which the studio's web page builds its controls.

    It holds the gallery of presets, the sections of controls, suggested papers and fonts, and the kind of shell.
    """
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
    """Return the label, help, choices and other data from which the studio's web page builds one control.

    `key` names a setting, or one of the two other questions: where the poster will be used, and in which format.
    """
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
    """Return the label of a setting's control."""
    return LABELS.get(key, key.replace("-", " ").capitalize())


def with_labels(message: str) -> str:
    """Return a message in which each setting is named by the label of its control, and not by its flag."""
    return spelled(message, _as_control)


def _as_control(mention: Mention) -> str:
    if mention.key not in SETTINGS:
        return mention.as_flag()
    if mention.value is None:
        return label(mention.key)
    return f"{label(mention.key)} {'off' if mention.value is False else f'“{mention.value}”'}"


LONGEST_QUOTE = 40
INKS_BY_LAYOUT: dict[str, tuple[list[str], ...]] = {
    "strategy": ([], ["Moves that hold the draw"], ["Moves that force a win"], ["Moves that win"]),
    "puzzles": ([], ["Easy answers"], ["Medium answers"], ["Hard answers"]),
}
"""What each of a theme's four inks colours, in the layouts that follow no colouring."""


def readings(saved: Design, watch_flags: Mapping[str, Any], changes: Changes) -> dict[str, dict[str, Any]]:
    """Return the state of each control on the studio's web page, by key.

    A state has the control's `value`, the `start` value that a reset brings back, whether the setting is `ignored`, and
    any `note` to show with it.
    """
    changed = apply(saved, watch_flags, changes)
    found: dict[str, dict[str, Any]] = {}
    for key in (*SETTINGS, *QUESTIONS):
        undone = OF_THE_PICTURE if key == "preset" else [key]
        others = {other: value for other, value in changes.items() if other not in undone}
        reset = apply(saved, watch_flags, others) if others != changes else changed
        value = changes[key] if key in changes and key in (*changed.mistakes, *QUESTIONS) else _shown(changed, key)
        found[key] = {"value": value, "start": _shown(reset, key), "ignored": key in changed.unused}

    unchanged = apply(saved, watch_flags, {key: changes[key] for key in changes.keys() & {"preset"}}).design
    own = unchanged.given & unchanged.changed()
    for key, reason in changed.unused.items():
        kept = changes.get(key, in_force(unchanged, key) if key in own else None)
        kept = {True: "on", False: "off"}.get(kept, kept)  # type: ignore[arg-type]
        quote = f" Your “{shorten(str(kept), LONGEST_QUOTE, placeholder='…')}” is kept for later." if kept else ""
        found[key]["note"] = with_labels(reason) + quote
    design = changed.design
    if appendix_place(design) != design.appendix:
        found["appendix"]["note"] = "For a print shop, or on sheets, the appendix always goes into a file of its own."
    # Such as the panels of a hidden footer. Nothing else implies `text`, which takes in all the rest.
    found["hide"]["implied"] = [part for part in PARTS if part not in {*design.hide, "text"} and not design.shows(part)]
    return found


def _shown(changed: Changed, key: str) -> str | bool | None:
    """Return the value that a control on the studio's web page should show.

    The selected preset and the destination (shop, home or online) are worked out from the design's settings, whether
    those came from a file, a flag or the browser.
    """
    design = changed.design
    if key == "preset":
        return next((name for name in PICTURES if _looks_like(design, name)), None)
    if key == "place":
        return (
            "shop"
            if design.press
            else "home"
            if design.tile_paper
            else "online"
            if design.colour_space == "rgb"
            else None
        )
    return changed.format if key == "format" else in_force(design, key)


def _looks_like(design: Design, preset: str) -> bool:
    """Return whether a design has a preset's settings, apart from its text, logo, paper and way of printing."""
    alone = Design().with_settings({"preset": preset})
    attributes = (SETTINGS[key].attribute for key in OF_THE_PICTURE if key != "preset")
    return all(getattr(design, each) == getattr(alone, each) for each in attributes)


def colours(drawing: PosterDrawing) -> dict[str, list[dict[str, str]]]:
    """Return the swatches of the three colour controls. Each ink also has its `use`, which is empty if it has none."""
    design, theme, uses = drawing.design, drawing.poster.look.theme, _uses(drawing.design)
    inks = [parse_colour(typed, drawing.poster.assets.profile) for typed in design.inks or ()] or theme.inks
    swatches = []
    for index, (ink, typed) in enumerate(zip(inks, design.inks or map(_typed, inks), strict=True)):
        # Fewer than four inks are spread over the theme's four places.
        places = [index] if len(inks) == len(uses) else [at for at, each in enumerate(theme.inks) if each == ink]
        swatches.append(
            {"screen": on_screen(ink), "typed": typed, "use": ", ".join(use for at in places for use in uses[at])}
        )
    single = {"background": theme.background, "text-colour": theme.text}
    return {key: [{"screen": on_screen(ink), "typed": _typed(ink)}] for key, ink in single.items()} | {"inks": swatches}


def _uses(design: Design) -> tuple[list[str], ...]:
    """Return, for each of a theme's four inks, the names of what it colours in this design."""
    if design.layout_name in INKS_BY_LAYOUT:
        return INKS_BY_LAYOUT[design.layout_name]
    colouring = COLOURINGS[str(design.colour_by)]
    uses: tuple[list[str], ...] = ([], [], [], [])
    for kind, name in colouring.classes:
        uses[colouring.shades[kind].ink].append(english().named(f"colouring.{colouring.name}.{name}.name", name))
    if colouring.name == "player":
        uses[DRAWN].append("The boards, and draws")
    return uses


def _typed(ink: Ink) -> str:
    """Return an ink as it would be typed, so that picking one ink can leave the others as they are."""
    typed = ink.screen or "/".join(f"{round(share, 2):g}" for share in ink.cmyk)
    return f"{ink.spot.name}={typed}" if ink.spot else typed
