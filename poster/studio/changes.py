"""A tab's changes, applied on top of the design file and the flags of `watch`."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from poster.design.ignored_settings import why_ignored
from poster.design.layouts import OWN_WORDS
from poster.design.setting_types import resolve_path
from poster.design.settings import RIVALS, SETTINGS, Design
from poster.errors import BadInput, Message, blaming, flag, not_one_of
from poster.jobs.render import appendix_place
from poster.typeset.units import PAPERS, parse_paper

Changes = Mapping[str, str | bool]
"""The values of the controls that were changed, by key: text as it would be typed after a flag, or a switch's state."""

OF_THE_PICTURE = [
    key
    for key, declared in SETTINGS.items()
    if key == "margin" or not (key in OWN_WORDS or declared.section in ("Words", "Paper", "Output", "Printing"))
]
"""The settings that a click in the gallery replaces. The user's words, logo, paper and way of printing stay."""
NOT_SPLIT, NOT_TRIMMED = {"sheets": "none", "tile": "none"}, {"press": False, "crop-marks": False}
PLACES: dict[str, Changes] = {
    "home": {**NOT_TRIMMED, "bleed": "auto"},
    "online": {**NOT_SPLIT, **NOT_TRIMMED, "colour-space": "rgb", "dpi": "300", "appendix": "none"},
    "shop": {**NOT_SPLIT, "press": True, "colour-space": "cmyk"},
}
"""Where a poster may be printed, each with the settings that suit it."""
QUESTIONS: dict[str, Collection[str]] = {"place": PLACES, "format": ("pdf", "jpg", "png")}
"""The controls that are not settings, with their possible answers."""
APPLIED_FIRST = ("preset", "layout", "sheets", "tile")
"""These decide whether settings that are declared before them have any effect."""


class Changed(NamedTuple):
    """The result of applying a tab's changes."""

    design: Design
    flags: Changes
    """The flags that `render` needs, beside the design file, to make this design."""
    format: str | None
    """The format to download, once the user has chosen one or a place to print."""
    unused: dict[str, str]
    """The settings that have no effect on this design, each with the reason. A change to one is kept for later."""
    mistakes: dict[str, BadInput]
    """The changes that could not be read. The design is made without them."""


def apply(saved: Design, watch_flags: Mapping[str, Any], changes: Changes) -> Changed:
    """Return the design file's design, overridden by the flags of `watch` and then by controls changed in the browser.

    The result also holds the flags that reproduce it, the chosen format, and any unused or mistaken changes.
    """
    replaced = OF_THE_PICTURE if "preset" in changes else []
    kept = {
        SETTINGS[key].attribute: getattr(saved, SETTINGS[key].attribute) for key in saved.given.difference(replaced)
    }
    start = Design(**kept, given=saved.given.difference(replaced))
    flags = {key: watch_flags.get(each.attribute) for key, each in SETTINGS.items() if key not in replaced}
    flags = {key: value for key, value in flags.items() if value is not None}
    design = unchanged = start.with_settings(flags)

    place, unused, mistakes = changes.get("place"), {}, {}
    wanted = {**PLACES.get(str(place), {}), **changes}
    for key in dict.fromkeys(key for key in (*APPLIED_FIRST, *SETTINGS, *wanted) if key in wanted):
        try:
            if key in SETTINGS and (reason := _why_unused(design, key)):
                unused[key] = reason
            elif _is_a_setting(key, wanted[key]):
                before, design = design, design.with_settings({key: wanted[key]})
                if key in changes or in_force(design, key) != in_force(before, key):
                    flags = _without_rivals(flags, key, wanted[key]) | {key: wanted[key]}
        except BadInput as mistake:
            mistakes[key] = mistake
    if not (design.tile or "tile" in flags or design.traits.desk_pages):
        typed = changes.get("paper", unchanged.paper if "paper" in unchanged.given else "")
        flags |= _home_printers_paper(design, str(typed), place == "home")

    design = start.with_settings(flags)  # as `render` will read them: a flag that is undone displaces nothing
    for key in saved.given.intersection(replaced).difference(flags):  # the command has to undo what the file says
        if (value := in_force(design, key)) != in_force(saved, key):
            flags[key] = value if value not in (None, "") else SETTINGS[key].kind.unset or ""
    design = saved.with_settings(flags)
    unused |= {key: reason for key in SETTINGS if (reason := _why_unused(design, key))}
    format = changes.get("format", place and ("jpg" if place == "online" else "pdf"))
    in_order: dict[str, Any] = {key: flags[key] for key in SETTINGS if key in flags}
    return Changed(design, in_order, str(format) if format else None, unused, mistakes)


def in_force(design: Design, key: str) -> str | bool | None:
    """Return a setting's value as its control shows it. None stands for a default that the help describes."""
    declared = SETTINGS[key]
    derived = {
        "title": design.own_title,
        "tile": design.tile_paper or design.tile,
        "appendix": appendix_place(design),
        "pdf-standard": design.standard,
        "crop-marks": design.has_crop_marks,
    }
    value = derived.get(key, getattr(design, declared.attribute))
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, Mapping):
        return "the design file's"
    written = declared.kind.write(value)
    separator = "\n" if declared.kind.repeats else ", "
    return separator.join(written) if isinstance(written, list | tuple) else str(written)


def _home_printers_paper(design: Design, typed_paper: str, at_home: bool) -> dict[str, str]:
    """Return the `tile` setting, the size of the home printer's paper, if the poster needs one, and otherwise {}.

    It is A4, unless the user gave the poster's paper in inches and so presumably has letter or legal sheets.
    """
    tile = "A4"
    with suppress(BadInput):
        paper = parse_paper(typed_paper)
        if paper.unit == "in":
            tile = "legal" if sorted(paper[:2]) == sorted(PAPERS["legal"][:2]) else "letter"
    if design.sheets:
        return {} if tile == "A4" else {"tile": tile}
    short, long = sorted(design.sheet[:2])
    return {"tile": tile} if at_home and (short > PAPERS["legal"].width or long > PAPERS["legal"].height) else {}


def _is_a_setting(key: str, value: str | bool) -> bool:
    """Return whether a control changed in the browser is a design setting, and not the choice of destination or format.

    Raise `BadInput` for an unknown control, a wrong value, or a value that names a file.
    """
    if key in QUESTIONS:
        if value not in QUESTIONS[key]:
            raise not_one_of(str(value), f"a {key}", QUESTIONS[key])
        return False
    if key not in SETTINGS:
        raise not_one_of(key, "a setting", SETTINGS)
    kind = SETTINGS[key].kind
    with blaming(flag(key)):
        if isinstance(resolve_path(kind, kind.parse(value), Path()), Path):
            raise BadInput("the studio takes no files. Name it in the design file, or as an option of `watch`.")
    return True


def _without_rivals(flags: Mapping[str, Any], key: str, value: str | bool) -> dict[str, Any]:
    """Return the flags without any that cannot be combined with setting `key` to `value`.

    A flag cancels a conflicting setting of a design file in the same way.
    """
    rivals = {other for pair in RIVALS if key in pair and value != SETTINGS[key].kind.unset for other in pair}
    return {other: typed for other, typed in flags.items() if other not in rivals}


def _why_unused(design: Design, key: str) -> str | None:
    """Return a sentence that says why a setting has no effect on this design, or None if it has one."""
    if key == "paper" and design.sheets and design.tile_paper:
        return Message("The sheets set the size. Clear `--sheets` to choose a paper.")
    if key == "paper" and design.tile and design.traits.desk_pages:
        return Message("These pages are not cut up, so `--tile` is their paper.")
    if key == "essay-file" and design.essay is not None:
        return Message("`--essay` takes its place.")
    with suppress(BadInput):  # sheets that make no poster, which the drawing will report
        if why := why_ignored(design, key):
            return Message("It {why}.", why=why)
    return None
