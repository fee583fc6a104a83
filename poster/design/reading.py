"""Reads the user's files, within limits on their size."""

import io
import re
import tomllib
import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from poster.errors import BadInput, not_one_of

MEGABYTE = 1_000_000
BACKSLASHES = "Between double quotes, a backslash starts a code such as \\n. Write paths with /, or in single quotes."
FORMAT = 1
"""The version of design, theme and language files."""


class _AsWritten(float):
    """A number that prints as it was written in the file, so that 1.000 cannot be mistaken for 1."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text.replace("_", "").removeprefix("+") if "e" not in self._text.lower() else repr(self)


def read(path: Path, megabytes: int) -> bytes:
    """Return a file's bytes. Raise `BadInput` if it cannot be read or is larger than the limit."""
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise BadInput(f"it cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > megabytes * MEGABYTE:
        raise BadInput(f"it is over the limit of {megabytes} MB. Is it the right file?")
    return data


def normalised(text: str) -> str:
    """Return text in Unicode's composed form (NFC), without soft hyphens or byte order marks."""
    return unicodedata.normalize("NFC", text).replace("\xad", "").replace("\ufeff", "")


def setting_key(typed: str) -> str:
    """Return the key of the setting that a typed name refers to: hints for No_Hints."""
    return plain_name(typed).removeprefix("no-")


def plain_name(name: str) -> str:
    """Return a key or a choice in its standard spelling: lower case, with hyphens, and "colour" for "color"."""
    narrow = unicodedata.normalize("NFKC", name)  # a Japanese keyboard types full-width letters
    return "-".join(narrow.lower().replace("_", " ").replace("color", "colour").split()).lstrip("-")


def read_table(path: Path) -> dict[str, Any]:
    """Read a design, theme or language file as a table whose top-level keys have their standard spelling."""
    data = read(path, 1)
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
        typed = tomllib.loads(text, parse_float=_AsWritten)
    except UnicodeDecodeError:
        raise BadInput("it is not UTF-8 text. Save it with the UTF-8 encoding.") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(_toml_advice(str(error), text)) from None
    table: dict[str, Any] = {}
    for key, value in typed.items():
        if plain_name(key) in table:
            raise BadInput(_set_twice(text, key))
        table[plain_name(key)] = value
    version = table.pop("format", FORMAT)
    if str(version).strip() != str(FORMAT):
        raise BadInput(f"format: this release reads format {FORMAT}, not {version!r}. Is there a newer release?")
    return table


def _toml_advice(error: str, text: str) -> str:
    """Turn the TOML parser's complaint about a text into a message that says how to mend it."""
    number = re.search(r"at line (\d+)", error)
    lines = text.split("\n")[: int(number[1]) if number else None]
    if re.match("Cannot (overwrite|declare)", error):
        return _set_twice("\n".join(lines))
    usual = 'Write each line as key = "value", with straight quotes and plain spaces.'
    return f"it is not valid TOML: {error}. " + (BACKSLASHES if "\\" in lines[-1] else usual)


def _set_twice(text: str, key: str = "") -> str:
    """Return the message for a key that is set twice, with the last line that sets `key`, or any key if it is empty."""
    start = re.compile(rf"""\s*\[?["']?({re.escape(key) or "[^=#]+?"})["']?\s*[=\]]""")
    found = [(number, match[1]) for number, line in enumerate(text.split("\n"), 1) if (match := start.match(line))]
    where, key = (f"line {found[-1][0]}: ", found[-1][1]) if found else ("", key)
    return f"{where}{plain_name(key)[:60]} is set twice. Keep one."


def check_keys(table: Mapping[str, Any], keys: Collection[str]) -> None:
    """Raise `BadInput` for the first key of a table that is not allowed."""
    for key in table:
        if key not in keys:
            raise not_one_of(key, "a key", (name for name in keys if not name.startswith("no-")))
