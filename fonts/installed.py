"""Finds fonts among those that are installed on this computer."""

import os
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from poster.errors import BadInput
from poster.fonts.characters import Language
from poster.fonts.face import family_name
from poster.fonts.family import Family, choose_family, full_name, instance_named, name_key, region, sources_in
from poster.fonts.font import script_of

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
MOST_SUGGESTED = 3
EMOJI = range(0x1F300, 0x1FB00)
PLACEHOLDERS = {"lastresort", ".lastresort", "adobeblank"}
"""Families that claim every character, and draw none."""
USUAL = {
    "JP": ("Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Hiragino Sans", "Hiragino Kaku Gothic ProN",
           "Yu Gothic", "Meiryo", "MS Gothic", "IPAexGothic", "IPAGothic"),
    "KR": ("Noto Sans CJK KR", "Noto Sans KR", "Apple SD Gothic Neo", "Malgun Gothic", "NanumGothic"),
    "SC": ("Noto Sans CJK SC", "Noto Sans SC", "Hiragino Sans GB", "Heiti SC", "Microsoft YaHei"),
    "TC": ("Noto Sans CJK TC", "Noto Sans TC", "Heiti TC", "Microsoft JhengHei"),
    "HK": ("Noto Sans CJK HK", "Noto Sans HK", "Noto Sans CJK TC", "Heiti TC", "Microsoft JhengHei"),
}  # fmt: skip
"""For the scripts that are too large to bundle: free families first, then those of macOS and Windows."""

Listing = tuple[tuple[Path, int, int, int], ...]
"""Font files with their sizes and times, so that a cached look-up is repeated once any of them changes."""


def folders(platform: str = sys.platform) -> tuple[Path, ...]:
    """Return the folders in which this operating system keeps fonts, with the user's own first."""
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


FOR_LOGOS = (*folders(), Path(__file__).parent)
"""The text in a logo may also use the bundled fonts."""


def listing(places: Iterable[Path] | None = None) -> Listing:
    """List the font files in these folders, or in the system's, as they are now."""
    found = []
    for place in places or folders():
        for file in sorted(
            Path(folder, name) for folder, _, names in os.walk(place, followlinks=True) for name in names
        ):
            with suppress(OSError):  # a broken link
                status = file.stat()
                found.append((file, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return tuple(found)


@lru_cache(8)
def named(name: str, wanted: str, language: Language, files: Listing) -> Family:
    """Load the installed family with this name, or a part or weight of one, such as "Nunito Black".

    `wanted` chooses among its faces. For an unknown name, raise `BadInput` with the nearest names.
    """
    families, parts = _index(files)
    key = name_key(name)
    for own, sources in families.items():
        if key == own or (
            key not in families and key.startswith(own) and any(instance_named(name, each) for each in sources)
        ):
            return choose_family((name, files), _in_memory(sources), wanted if key == own else name, language)
    if key in parts:
        return choose_family((name, files), _in_memory(parts[key]), wanted, language)
    holding = [own for own in sorted(families, key=len) if key in own]
    near = holding[:MOST_SUGGESTED] or get_close_matches(key, families, MOST_SUGGESTED, cutoff=0)
    advice = f" The nearest are {', '.join(family_name(families[own][0]) for own in near)}." if near else ""
    raise BadInput(
        f"it is neither a file nor an installed font family.{advice} "
        "Give a family's name, or the path of a .ttf, .otf or .ttc file"
    )


@lru_cache(8)
def covering(characters: str, language: Language, files: Listing) -> tuple[Family, ...]:
    """Return a few installed families that have these characters between them, or as many of them as possible."""
    families, _ = _index(files)
    usual = (
        [name_key(name) for name in _usual_families(characters, language)]
        if any(map(_is_east_asian, characters))
        else []
    )
    ranked = sorted(families.keys() - PLACEHOLDERS, key=lambda key: (*_preference(key, usual), len(key), key))
    left = {ord(each) for each in characters if unicodedata.category(each) != "Co"}  # no two fonts agree on those
    found = []

    def has(key: str) -> set[int]:
        return set(filter(hb.Font(families[key][0]).get_nominal_glyph, left))

    while left and ranked:
        best = next((key for key in ranked if has(key) == left), None) or max(ranked, key=lambda key: len(has(key)))
        if not has(best):
            break
        ranked.remove(best)
        with suppress(BadInput):  # a colour or damaged font
            found.append(choose_family((best, files), _in_memory(families[best]), "", language))
            left -= has(best)
    return tuple(found)


def font_to_install(character: str, language: Language) -> str:
    """Name a free font family that has this character. Return "" if the character belongs to no script."""
    if _is_east_asian(character):
        return f"{_usual_families(character, language)[0]} (fonts-noto-cjk on Debian and Ubuntu)"
    if unicodedata.category(character)[0] == "S":
        return "Noto Emoji" if ord(character) in EMOJI else "Noto Sans Symbols 2"
    from babel import Locale

    script = script_of(character)
    name = Locale("en").scripts.get(script) if script and script[0] != "Z" else None  # Z… are codes for no script
    return f"Noto Sans {name} (fonts-noto-core on Debian and Ubuntu)" if name else ""


def sibling_files(file: Path, name: str) -> list[Path]:
    """Return the other font files in this file's folder that belong to the family with this name."""
    with suppress(OSError):
        others = sorted(each for each in file.parent.iterdir() if each.name != file.name)
        return [each for each in others if name and name in map(family_name, _sources_of(each))]
    return []


def _is_east_asian(character: str) -> bool:
    return script_of(character) in ("Hani", "Hang", "Bopo") or bool(re.match("[\u3000-\u30ff\uff00-\uffef]", character))


def _usual_families(characters: str, language: Language) -> tuple[str, ...]:
    """Return the usual families for East Asian text, chosen by the language or else by the scripts in the text."""
    guess = "JP" if re.search("[\u3040-\u30ff]", characters) else "KR" if "Hang" in map(script_of, characters) else "SC"
    return USUAL[region(language) or guess]


def _preference(key: str, usual: list[str]) -> tuple[bool, int, bool]:
    """Return a sort key that puts the usual families first, then the Noto Sans ones, and monospaced ones last."""
    return "mono" in key, usual.index(key) if key in usual else len(usual), not key.startswith("notosans")


@lru_cache(2)
def family_names(files: Listing) -> list[str]:
    families, _ = _index(files)
    return [family_name(families[key][0]) for key in sorted(families)]


def _index(files: Listing) -> tuple[dict[str, list[Any]], dict[str, list[Any]]]:
    """Return two tables of the faces in these files: by family name, and by the other names that a font menu shows."""
    families: dict[str, list[Any]] = defaultdict(list)
    parts: dict[str, list[Any]] = defaultdict(list)
    for source in (source for file, *_ in files for source in _sources_of(file)):
        families[name_key(family_name(source))].append(source)
        for name in {source.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "", full_name(source)}:
            parts[name_key(name)].append(source)
    for index in (families, parts):
        index.pop("", None)
    return families, parts


def _in_memory(sources: Iterable[Any]) -> list[Any]:
    """Return copies of faces whose files are memory-mapped, since overwriting such a file would crash the process."""
    return [hb.Face(hb.Blob(source.blob.data), source.index) for source in sources]


def _sources_of(file: Path) -> list[Any]:
    """Return the faces in a font file, or none if it is not a readable font. The file is memory-mapped, not read."""
    with suppress(hb.HarfBuzzError, UnicodeError, OSError):  # one unreadable file should not hide the rest
        if file.suffix.lower() in SUFFIXES and file.is_file():
            return sources_in(hb.Blob.from_file_path(file))
    return []
