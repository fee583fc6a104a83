"""The font families that are installed on this computer."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from poster.errors import BadInput, Message
from poster.fonts.characters import Language
from poster.fonts.face import family_name
from poster.fonts.family import Family, chosen, full_name, region, sources_in

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
MOST_SUGGESTED = 3
USUAL = {
    "JP": ("Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Hiragino Sans", "Hiragino Kaku Gothic ProN",
           "Yu Gothic", "Meiryo", "MS Gothic", "IPAexGothic", "IPAGothic"),
    "KR": ("Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic", "NanumGothic"),
    "SC": ("Noto Sans CJK SC", "Noto Sans SC", "Hiragino Sans GB", "Heiti SC", "Microsoft YaHei"),
    "TC": ("Noto Sans CJK TC", "Noto Sans TC", "Heiti TC", "Microsoft JhengHei"),
    "HK": ("Noto Sans CJK HK", "Noto Sans HK", "Noto Sans CJK TC", "Heiti TC", "Microsoft JhengHei"),
}  # fmt: skip
"""For the scripts that are too large to bundle: free families first, then those of macOS and Windows."""


def folders(platform: str = sys.platform) -> tuple[Path, ...]:
    """Where each system keeps fonts, with the user's own first."""
    home, variable = Path(os.path.expanduser("~")), os.environ.get  # noqa: PTH111 - Path.home raises if there is none
    if platform == "win32":
        local = Path(variable("LOCALAPPDATA") or home / "AppData/Local")
        return local / "Microsoft/Windows/Fonts", Path(variable("WINDIR") or "C:/Windows") / "Fonts"
    if platform == "darwin":
        system = Path("/System/Library")
        downloaded = sorted(system.glob("AssetsV2/com_apple_MobileAsset_Font*"))
        return home / "Library/Fonts", Path("/Library/Fonts"), system / "Fonts", *downloaded
    own = Path(variable("XDG_DATA_HOME") or home / ".local/share")
    shared = (variable("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return own / "fonts", home / ".fonts", *(Path(each) / "fonts" for each in shared if each)


@lru_cache(8)
def named(name: str, wanted: str, language: Language, places: tuple[Path, ...]) -> Family:
    """A family such as "DejaVu Sans"; or, failing that, a part of one, such as "DejaVu Sans Condensed"."""
    families, parts = _index(places)
    if sources := families.get(_key(name)) or parts.get(_key(name)):
        return chosen((name, places), sources, wanted, language)
    holding = [key for key in sorted(families, key=len) if _key(name) in key]
    near = holding[:MOST_SUGGESTED] or get_close_matches(_key(name), families, MOST_SUGGESTED, cutoff=0)
    advice = f" The nearest are {', '.join(family_name(families[key][0]) for key in near)}." if near else ""
    raise BadInput(
        f"it is neither a file nor an installed font family.{advice} "
        "Give a family's name, or the path of a .ttf, .otf or .ttc file"
    )


@lru_cache(8)
def usual(language: Language, places: tuple[Path, ...]) -> Family:
    """A family for a language that has a `region`."""
    families, _ = _index(places)
    names = USUAL[region(language)]
    for name in names:
        if sources := families.get(_key(name)):
            return chosen((name, places), sources, "", language)
    raise BadInput(
        Message(
            "The language {tag} needs a font that is not bundled. Install {name} "
            "(fonts-noto-cjk on Debian and Ubuntu), or give another font with `--font`.",
            tag=language.tag,
            name=names[0],
        ),
        "language",
    )


def family_names(places: tuple[Path, ...]) -> list[str]:
    families, _ = _index(places)
    return [family_name(families[key][0]) for key in sorted(families)]


def _key(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


def _index(places: tuple[Path, ...]) -> tuple[dict[str, list[Any]], dict[str, list[Any]]]:
    """The faces by family; and by the other names that a font menu may show."""
    families: dict[str, list[Any]] = defaultdict(list)
    parts: dict[str, list[Any]] = defaultdict(list)
    for source in _sources(places):
        families[_key(family_name(source))].append(source)
        for name in {source.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "", full_name(source)}:
            parts[_key(name)].append(source)
    for index in (families, parts):
        index.pop("", None)
    return families, parts


def _sources(places: tuple[Path, ...]) -> Iterator[Any]:
    """The files are mapped, not read, so only their names leave the disk."""
    for place in places:
        files = [Path(folder, name) for folder, _, names in os.walk(place, followlinks=True) for name in names]
        for file in sorted(files):
            if file.suffix.lower() in SUFFIXES and file.is_file():
                try:
                    yield from sources_in(hb.Blob.from_file_path(file))
                except (hb.HarfBuzzError, UnicodeError):
                    continue  # one unreadable file should not hide the rest
