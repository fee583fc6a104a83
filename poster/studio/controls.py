"""The settings as the page's controls, and the changes that come back from them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from poster.design.declaring import Setting
from poster.design.kinds import SWITCH
from poster.design.layouts import LAYOUTS
from poster.design.parts import PARTS
from poster.design.settings import RIVALS, SETTINGS, Design
from poster.design.sources import LANGUAGE, located
from poster.errors import BadInput, blaming, flag, not_one_of
from poster.fonts import installed
from poster.game.colourings import COLOURINGS
from poster.jobs.render import PosterDrawing
from poster.typeset.colour import on_screen
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink
from poster.typeset.units import PAPERS
from poster.words.bundled import NAMES

Changes = Mapping[str, str | bool]
"""By key: as a flag's value is typed, or a switch's state."""

ABBREVIATIONS = ("dpi", "icc", "pdf")
NOTES = {
    **PARTS,
    **{name: layout.description for name, layout in LAYOUTS.items()},
    **{name: colouring.description for name, colouring in COLOURINGS.items()},
}
"""On the choices."""


def described() -> dict[str, Any]:
    suggestions = {
        "paper": {paper.name: paper.dimensions for paper in PAPERS.values()},
        "font": dict.fromkeys(installed.family_names(installed.folders()), ""),
    }
    return {"controls": [_control(declared) for declared in SETTINGS.values()], "suggestions": suggestions}


def _control(declared: Setting) -> dict[str, Any]:
    kind = declared.kind
    label = " ".join(word.upper() if word in ABBREVIATIONS else word for word in declared.key.split("-"))
    return {
        "key": declared.key,
        "label": label[0].upper() + label[1:],
        "section": declared.section,
        "help": declared.help,
        "control": kind.control,
        "choices": [
            {"name": name, "label": NAMES[name][-1] if kind is LANGUAGE else name, "note": NOTES.get(name, "")}
            for name in kind.choices
        ],
        "bounds": kind.bounds,
        "unset": kind.unset,
        "rivals": _rivals(declared.key),
    }


def _rivals(key: str) -> list[str]:
    return [other for pair in RIVALS if key in pair for other in pair if other != key]


def check(changes: Changes) -> None:
    """Names only: a file is never opened at the page's word."""
    for key, value in changes.items():
        if key not in SETTINGS:
            raise not_one_of(key, "a setting", SETTINGS)
        kind = SETTINGS[key].kind
        with blaming(flag(key)):
            if isinstance(located(kind, kind.parse(value), Path()), Path):
                raise BadInput("the studio takes no files. Name it in the design file, or in a flag of `watch`.")


def over(flags: Mapping[str, Any], changes: Changes) -> dict[str, str | bool]:
    """The flags that `render` needs for these changes. A change undoes its rival's flag, as a flag does a file's."""
    undone = {rival for key, value in changes.items() if value != SETTINGS[key].kind.unset for rival in _rivals(key)}
    kept = {key: flags.get(declared.attribute) for key, declared in SETTINGS.items() if key not in undone}
    typed = kept | dict(changes)
    return {key: value for key in SETTINGS if (value := typed.get(key)) is not None}


def values(design: Design) -> dict[str, str | bool | None]:
    """What each control shows. None stands for a default that the help describes."""
    return {key: _typed(declared, design) for key, declared in SETTINGS.items()}


def _typed(declared: Setting, design: Design) -> str | bool | None:
    kind, value = declared.kind, getattr(design, declared.attribute)
    if declared.key == "title":
        return design.own_title
    if value is None or kind is SWITCH:
        return None if value is None else bool(value)
    if isinstance(value, Mapping):
        return "the design file's"
    written = kind.write(value)
    return ", ".join(written) if isinstance(written, list | tuple) else str(written)


def idle(design: Design) -> dict[str, str]:
    """The settings that mean nothing as things stand, each with the reason."""
    return {key: f"It {why}." for key, declared in SETTINGS.items() if (why := design.why_idle(declared, None))}


def colours(drawing: PosterDrawing) -> dict[str, list[dict[str, str]]]:
    """For the pickers: each colour on screen, and as it is typed, so that picking one ink leaves the others alone."""
    theme, profile = drawing.poster.look.theme, drawing.poster.assets.profile
    inks = [_colour(ink) for ink in theme.inks]
    if drawing.design.inks:
        inks = [_colour(parse_colour(typed, profile)) | {"typed": typed} for typed in drawing.design.inks]
    return {"background": [_colour(theme.background)], "text-colour": [_colour(theme.text)], "inks": inks}


def _colour(ink: Ink) -> dict[str, str]:
    typed = ink.screen or "/".join(f"{round(share, 2):g}" for share in ink.cmyk)
    if [share for _, share in ink.recipe] == [100]:
        typed = f"{ink.recipe[0][0].name}={typed}"
    return {"screen": on_screen(ink), "typed": typed}
