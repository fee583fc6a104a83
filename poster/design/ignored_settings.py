"""Warns about settings that were given but have no effect."""

from collections.abc import Collection, Iterable

from poster.design.layouts import OWN_WORDS, PARTS
from poster.design.settings import SETTINGS, Design
from poster.errors import Message, flag

OF_FULL_NOTES = ("essay", "counts", "key", "endings", "odds", "verified")
ONE_FILE = {"pdf": "a PDF", "svg": "an SVG", "png": "a PNG", "jpg": "a JPEG"}


def ignored_settings(design: Design, formats: Collection[str] | None = None) -> list[str]:
    """Return a warning for each setting that has no effect on this design, or on any of these output formats."""
    layout, preset = design.layout_name, Design().with_settings({"preset": design.preset})
    asked = design.changed() | (design.given & {"labels"} if design.labels else set())  # though it is the default
    warnings = as_warnings((key, why_ignored(design, key, formats)) for key in SETTINGS if key in asked)
    if design.traits.placed_by_verdict and not design.hints:
        warnings.append(Message("`--no-hints` cannot stop the {layout} from showing who wins.", layout=layout))
    absent = [part for part in PARTS if part in design.hide - preset.hide and _lacks(design, part)]
    if absent and "html" not in (formats or ()):  # a site has the matrix too
        warnings.append(Message("`--hide` names parts that this poster does not have: {all}.", all=", ".join(absent)))
    if design.hide and (back := [part for part in PARTS if part in preset.hide and design.shows(part)]):
        template = "`--hide` replaces the preset's own list, so these parts are back: {back}. To hide them, add them."
        warnings.append(Message(template, back=", ".join(back)))
    if preset.landmarks.bundled and design.landmarks.own and not design.landmarks.bundled:
        warnings.append(Message("Only your own landmarks are shown. To keep the preset's too, add `--landmarks all`."))
    return warnings


def as_warnings(reasons: Iterable[tuple[str, str | None]]) -> list[str]:
    """Turn pairs of a setting's key and the reason why it is ignored into warnings, skipping those with no reason."""
    return [Message("`--{key}` {why}.", key=key, why=why) for key, why in reasons if why]


def why_ignored(design: Design, key: str, formats: Collection[str] | None = None) -> str | None:
    """Return why a setting has no effect, or None if it has one.

    The reason is the end of a sentence that starts with the name of the setting.
    """
    declared = SETTINGS[key]
    is_on_a_site = "html" in (formats or ()) and declared.layout in (None, "matrix")  # which has the matrix too
    if (key in design.traits.ignores or declared.layout not in (None, design.layout)) and not is_on_a_site:
        return f"has no effect on the {design.layout_name} layout"
    only_names_boards = key in ("order", "columns") and design.layout != "matrix" and not is_on_a_site
    if declared.formats and formats is not None and set(formats).isdisjoint(declared.formats):
        return f"applies to {' or '.join(ONE_FILE[each] for each in declared.formats)} only, and none was asked for"
    if design.hides(key) and getattr(design, declared.attribute) != "":
        parts = sorted(design.hide & {OWN_WORDS[key], "footer", "text"})
        cause = flag("hide", ",".join(parts)) if parts else flag("notes", design.notes)
        return Message("is left out by {cause}", cause=cause)
    if (key == "children" or only_names_boards) and not (design.labels and design.shows("text")):
        return "has no effect without labels"
    needed, is_given = {
        "font-face": ("font", design.font or design.title_font or design.label_font),
        "overlap": ("tile", design.tile_paper),
        "logo-size": ("logo", design.logo),
    }.get(key, ("", True))
    if not is_given:
        return Message("has no effect without `--{needed}`", needed=needed)
    if key == "dpi" and design.sheet.in_pixels:
        return "has no effect on a paper in px"
    return None


def _lacks(design: Design, part: str) -> bool:
    """Return whether a part that `--hide` can name, such as the essay, would be absent even if it were not hidden."""
    has_steps = design.notes == "brief" and design.traits.names_moves and design.labels
    needs = dict.fromkeys(OF_FULL_NOTES, design.has_full_notes) | {
        "howto": design.has_full_notes or has_steps,
        "colours": design.notes != "none",
        "parents": design.labels,
        "verdicts": design.hints,
    }
    is_own = part == "essay" and (design.essay or design.essay_file)
    return not needs.get(part, True) or (part in design.traits.lacks and not is_own)
