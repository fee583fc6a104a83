"""Names the settings in a message as the user wrote them: as flags, design file keys or Python keywords."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from poster.design.reading import read_table, setting_key
from poster.design.settings import SETTINGS
from poster.errors import BadInput, Mention, PosterError, spelled


class Spelling:
    """Call it with a message to get the text with each setting named as this user gave it."""

    def __init__(self, file: str | os.PathLike[str] | None, settings: Mapping[str, Any], python: bool = False) -> None:
        """Take the design file, if any, and the flags or keywords that override it."""
        self.file, self.settings, self.python = file, settings, python

    def __call__(self, message: str) -> str:
        return spelled(message, self._spell)

    @contextmanager
    def errors(self) -> Iterator[None]:
        """Reword any `PosterError` raised in the block, so that it names each setting as the user wrote it."""
        try:
            yield
        except PosterError as error:
            error.args = (self(str(error)),)
            raise

    def _spell(self, mention: Mention) -> str:
        key = mention.key
        typed = [name for name, value in self.settings.items() if value is not None and setting_key(name) == key]
        if not typed and key in self._keys_in_file:
            return _as_code(mention, key, " = ", "false")
        if not self.python:
            return mention.as_flag()
        keyword = SETTINGS[key].attribute if key in SETTINGS else key
        return _as_code(mention, typed[0] if typed and mention.value is not False else keyword, "=", "False")

    @cached_property
    def _keys_in_file(self) -> set[str]:
        if self.file and os.path.isfile(self.file):  # noqa: PTH113 - a pipe reads once
            with suppress(BadInput):
                return set(map(setting_key, read_table(Path(self.file)))) & SETTINGS.keys()
        return set()


def _as_code(mention: Mention, name: str, equals: str, false: str) -> str:
    """Return a message's mention of a setting, with any value, as it would be typed in a design file or a Python call.

    `name`, `equals` and `false` are how that syntax spells the setting's name, the equals sign and the value False.
    """
    value = mention.value
    if value is None:
        return name if mention.is_heading else f"`{name}`"
    if value is False:
        return f"`{name}{equals}{false}`"
    is_number = value.replace(".", "", 1).isdecimal()
    return f"`{name}{equals}{value if is_number else json.dumps(value, ensure_ascii=False)}`"
