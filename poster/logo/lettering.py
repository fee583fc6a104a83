"""The fonts for a logo's live text. The renderer would put another in place of one that is missing, unasked."""

from functools import cache
from pathlib import Path

from poster.errors import BadInput
from poster.fonts import installed
from poster.fonts.characters import ENGLISH

FOLDERS = (*installed.folders(), Path(installed.__file__).parent)
GENERIC_FONTS = {
    "serif": ("Times New Roman", "Liberation Serif", "DejaVu Serif", "Noto Serif"),
    "sans-serif": ("Arial", "Liberation Sans", "DejaVu Sans", "Noto Sans"),
    "monospace": ("Courier New", "Liberation Mono", "DejaVu Sans Mono", "Noto Sans Mono"),
}


def family_for(words: str, families: str) -> str:
    """Of a CSS list. A generic family does not stand in for a named one: the logo would not be the same."""
    listed = [name.strip(" \t\n'\"") for name in families.split(",")]
    wanted = [name for name in listed if name not in GENERIC_FONTS] or GENERIC_FONTS[listed[0]]
    present = [name for each in wanted if (name := _families().get(each.casefold()))]
    if not present:
        raise BadInput(f"its text is in {wanted[0][:40]!r}, which is not installed. Install it, or outline the text.")
    for name in present:
        has = installed.named(name, "", ENGLISH, installed.listing(FOLDERS)).sources[0].unicodes
        if all(ord(each) in has for each in words if each.isprintable()):
            return name
    raise BadInput(f"its font, {present[0]}, lacks some of {words[:40]!r}. Name another, or outline the text.")


@cache
def _families() -> dict[str, str]:
    return {name.casefold(): name for name in installed.family_names(installed.listing(FOLDERS))}
