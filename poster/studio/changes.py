"""A tab's changes, laid over the design file and the flags of `watch`."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from poster.design.ignored_settings import why_ignored
from poster.design.setting_types import located
from poster.design.settings import RIVALS, SETTINGS, Design
from poster.errors import BadInput, Message, blaming, concerning, flag, not_one_of

Changes = Mapping[str, str | bool]
"""By key: as a flag's value is typed, or a switch's state."""

DECIDING = ("preset", "layout", "sheets", "tile")
"""These are applied first, because they decide whether settings that are declared before them have any use."""
HOME_PAPERS = ("letter", "legal")
"""Whoever has one of these as the paper, and then asks for sheets, means sheets of it and not of A4."""


class Changed(NamedTuple):
    design: Design
    flags: Changes
    """What `render` needs for it, beside the design file."""
    unused: dict[str, str]
    """The settings that have no effect as things stand, each with the reason. A change to one waits."""
    mistakes: dict[str, BadInput]
    """The changes that could not be read. The design is without them."""


def apply(saved: Design, watch_flags: Mapping[str, Any], changes: Changes) -> Changed:
    flags = {key: value for key, each in SETTINGS.items() if (value := watch_flags.get(each.attribute)) is not None}
    design = unchanged = saved.with_settings(flags)
    unused, mistakes = {}, {}
    for key in dict.fromkeys(key for key in (*DECIDING, *SETTINGS, *changes) if key in changes):
        try:
            if key in SETTINGS and (reason := _why_unused(design, key)):
                unused[key] = reason
                continue
            _check(key, changes[key])
            design = design.with_settings({key: changes[key]})
            flags = _without_rivals(flags, key, changes[key]) | {key: changes[key]}
        except BadInput as mistake:
            mistakes[key] = mistake
    paper = str(changes.get("paper", unchanged.paper)).strip().lower()
    if design.tile_paper and not design.tile and "tile" not in flags and paper in HOME_PAPERS:
        flags["tile"] = paper
    design = saved.with_settings(flags)  # as `render` will read them: a flag that is undone displaces nothing
    unused |= {key: reason for key in SETTINGS if (reason := _why_unused(design, key))}
    return Changed(design, {key: flags[key] for key in SETTINGS if key in flags}, unused, mistakes)


def _check(key: str, value: str | bool) -> None:
    """Names only: a file is never opened at the page's word."""
    if key not in SETTINGS:
        raise not_one_of(key, "a setting", SETTINGS)
    kind = SETTINGS[key].kind
    with concerning(key), blaming(flag(key)):
        if isinstance(located(kind, kind.parse(value), Path()), Path):
            raise BadInput("the studio takes no files. Name it in the design file, or in a flag of `watch`.")


def _without_rivals(flags: Changes, key: str, value: str | bool) -> dict[str, str | bool]:
    """A change undoes its rival's flag, as a flag does a file's."""
    rivals = {other for pair in RIVALS if key in pair and value != SETTINGS[key].kind.unset for other in pair}
    return {other: typed for other, typed in flags.items() if other not in rivals}


def _why_unused(design: Design, key: str) -> str | None:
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
