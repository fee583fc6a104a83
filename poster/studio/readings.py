"""What each control shows: the value or colour that is in force, or why it has none."""

from collections.abc import Mapping
from textwrap import shorten
from typing import Any

from poster.design import presets
from poster.design.layouts import PARTS
from poster.design.setting_types import SWITCH
from poster.design.settings import SETTINGS, Design
from poster.jobs.render import PosterDrawing, appendix_place
from poster.studio.changes import Changes, apply
from poster.studio.panel import label, with_labels
from poster.typeset.colour import on_screen
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink


def colours(drawing: PosterDrawing) -> dict[str, list[dict[str, str]]]:
    """Each colour on screen, and as it is typed, so that picking one ink leaves the others alone."""
    theme, profile = drawing.poster.look.theme, drawing.poster.assets.profile
    inks = [_colour(ink) for ink in theme.inks]
    if drawing.design.inks:
        inks = [_colour(parse_colour(typed, profile)) | {"typed": typed} for typed in drawing.design.inks]
    return {"background": [_colour(theme.background)], "text-colour": [_colour(theme.text)], "inks": inks}


def _colour(ink: Ink) -> dict[str, str]:
    typed = ink.screen or "/".join(f"{round(share, 2):g}" for share in ink.cmyk)
    return {"screen": on_screen(ink), "typed": f"{ink.spot.name}={typed}" if ink.spot else typed}


LONGEST_QUOTE = 40


def readings(saved: Design, watch_flags: Mapping[str, Any], changes: Changes) -> dict[str, dict[str, Any]]:
    """By key. `start` is the value that a reset would bring, and None stands for a default that the help describes."""
    changed = apply(saved, watch_flags, changes)
    found: dict[str, dict[str, Any]] = {}
    for key in SETTINGS:
        others = {other: value for other, value in changes.items() if other != key}
        reset = apply(saved, watch_flags, others) if key in changes else changed
        value = changes[key] if key in changed.mistakes else _in_force(changed.design, key)
        found[key] = {"value": value, "start": _in_force(reset.design, key), "idle": key in changed.unused}

    unchanged = saved.with_settings(watch_flags)
    for key, reason in changed.unused.items():
        kept = changes.get(key, _in_force(unchanged, key) if key in unchanged.given else None)
        found[key]["note"] = with_labels(reason) + _keeping(kept)
    if appendix_place(changed.design) != changed.design.appendix:
        found["appendix"]["note"] = "For a press or on sheets it cannot be a page, so it is a file."
    if overruled := _unlike_the_preset(changed.design):
        found["preset"]["note"] = f"Unlike the preset's picture, it has your {', '.join(map(label, overruled))}."
    found["hide"]["implied"] = _hidden_with_others(changed.design)
    return found


def _in_force(design: Design, key: str) -> str | bool | None:
    declared = SETTINGS[key]
    derived = {
        "title": design.own_title,
        "tile": design.tile_paper or design.tile,
        "appendix": appendix_place(design),
        "pdf-standard": design.standard,
        "crop-marks": design.has_crop_marks,
    }
    value = derived.get(key, getattr(design, declared.attribute))
    if value is None or declared.kind is SWITCH:
        return None if value is None else bool(value)
    if isinstance(value, Mapping):
        return "the design file's"
    written = declared.kind.write(value)
    return ", ".join(written) if isinstance(written, list | tuple) else str(written)


def _keeping(value: str | bool | None) -> str:
    if isinstance(value, bool):
        value = "on" if value else "off"
    return f" Your “{shorten(value, LONGEST_QUOTE, placeholder='…')}” is kept for later." if value else ""


def _unlike_the_preset(design: Design) -> list[str]:
    if not design.preset:
        return []
    alone = Design().with_settings({"preset": design.preset})
    keys = presets.settings(design.preset).keys() | {"layout"}
    return [key for key in SETTINGS if key in keys & design.given and _in_force(design, key) != _in_force(alone, key)]


def _hidden_with_others(design: Design) -> list[str]:
    """Such as the panels of a hidden footer. `text` takes in all the rest, so nothing else implies it."""
    return [part for part in PARTS if part not in {*design.hide, "text"} and not design.shows(part)]
