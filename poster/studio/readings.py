"""What each control shows: the value or colour that is in force, or why it has none."""

from collections.abc import Mapping
from textwrap import shorten
from typing import Any

from poster.design.layouts import PARTS
from poster.design.settings import SETTINGS, Design
from poster.game.colourings import COLOURINGS, DRAWN
from poster.jobs.render import PosterDrawing, appendix_place
from poster.studio.changes import OF_THE_PICTURE, QUESTIONS, Changed, Changes, apply, in_force
from poster.studio.gallery import PICTURES
from poster.studio.panel import with_labels
from poster.typeset.colour import on_screen
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink
from poster.words.language import english

LONGEST_QUOTE = 40
INKS_BY_LAYOUT: dict[str, tuple[list[str], ...]] = {
    "strategy": ([], ["Moves that hold the draw"], ["Moves that force a win"], ["Moves that win"]),
    "puzzles": ([], ["Easy answers"], ["Medium answers"], ["Hard answers"]),
}
"""What each of a theme's four inks colours, in the layouts that follow no colouring."""


def readings(saved: Design, watch_flags: Mapping[str, Any], changes: Changes) -> dict[str, dict[str, Any]]:
    """Return the state of each control, by key: its `value`, the `start` that a reset brings back, and any `note`."""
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
        found["appendix"]["note"] = "For a press or on sheets it cannot be a page, so it is a file."
    # Such as the panels of a hidden footer. Nothing else implies `text`, which takes in all the rest.
    found["hide"]["implied"] = [part for part in PARTS if part not in {*design.hide, "text"} and not design.shows(part)]
    return found


def _shown(changed: Changed, key: str) -> str | bool | None:
    """Return what a control shows. The gallery and the place follow from the settings, wherever those came from."""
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
    """Return whether a design is a preset's picture, but for the user's words, logo and paper."""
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
