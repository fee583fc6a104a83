"""The kinds of setting that name a file, or else something bundled or installed."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from poster.design.reading import BACKSLASHES, normalised, plain_name
from poster.design.setting_types import SettingType, optional
from poster.design.themes import BUNDLED
from poster.errors import BadInput, not_one_of
from poster.files.paths import expanded
from poster.words.language import NAMES

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")


class FrozenTable(Mapping[str, Any]):
    """A mapping that can be hashed, as a design must be. Its lists become tuples."""

    def __init__(self, table: Mapping[Any, Any]) -> None:
        self._table = {plain_name(str(key)): _frozen(value) for key, value in table.items()}

    def __getitem__(self, key: str) -> Any:
        return self._table[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)

    def __hash__(self) -> int:
        return hash(frozenset(self._table.items()))

    def __repr__(self) -> str:
        return repr(self._table)


def _frozen(value: object) -> object:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return value if isinstance(value, int | float) else str(value)


def _path(value: object) -> Path:
    text = str(value).strip()
    if not text or "\0" in text:
        raise BadInput("give the name of a file.")
    return expanded(text)


def _names_a_file(value: object) -> bool:
    return isinstance(value, os.PathLike) or bool(re.search(r"[./\\]", str(value)))


def _theme(value: object) -> str | Path | FrozenTable:
    if isinstance(value, Mapping):
        return FrozenTable(value)
    name = str(value).strip().lower()
    if name in BUNDLED and not isinstance(value, Path):
        return name
    if _names_a_file(value):
        return _path(value)
    raise not_one_of(name, "a theme", BUNDLED, also=", or a .toml file")


def bundled_language(value: object) -> str:
    """By its tag, with or without a region, or by its name."""
    typed = normalised(str(value)).strip().lower()
    for tag in NAMES:
        if re.fullmatch(rf"{tag}(?:[-_][a-z0-9]{{2,8}})*", typed) or typed in map(str.lower, NAMES[tag]):
            return tag
    raise not_one_of(typed, "a bundled language", NAMES, also=", or write a language file")


def _language(value: object) -> str | Path:
    return _path(value) if _names_a_file(value) else bundled_language(value)


def _font(value: object) -> str | Path:
    """A file, or the name of a family. `located` has the last word."""
    path = _path(value)
    if isinstance(value, os.PathLike) or re.search(r"[/\\]", str(value)) or path.suffix.lower() in FONT_SUFFIXES:
        return path
    return str(value).strip()


def located(kind: SettingType, value: Any, folder: Path) -> Any:
    """A path starts from `folder`. A font's name that is also a file there means the file."""
    names_a_file = isinstance(value, Path) or (kind is FONT and value)
    if names_a_file and re.search(r"[\b\t\n\f\r]", str(value)) and not os.path.exists(folder / value):  # noqa: PTH110
        raise BadInput(f"there is no file {str(value)[:80]!r}. {BACKSLASHES}")
    if kind is FONT and isinstance(value, str) and os.path.exists(folder / value) and not os.path.isdir(folder / value):  # noqa: PTH110, PTH112
        return folder / value
    return folder / value if isinstance(value, Path) else value


FILE = optional(SettingType("FILE", _path, control="file"), "none")
THEME = SettingType("NAME|FILE", _theme, tuple(BUNDLED), control="select")
FONT = optional(SettingType("NAME|FILE", _font, control="font"), "none")
LANGUAGE = SettingType("NAME|FILE", _language, tuple(NAMES), control="select")
