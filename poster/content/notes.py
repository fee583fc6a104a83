"""The words beside the picture, as data that both the footer and the web site set."""

from collections.abc import Sequence
from typing import NamedTuple

from poster.components.figure import Figure, Key
from poster.design.passages import Passage

Part = str | Passage | Key | Figure


class Section(NamedTuple):
    part: str
    """Its name for `hide`."""
    heading: str
    parts: Sequence[Part]


class Notes(NamedTuple):
    subtitle: str
    sections: list[Section]
    title: str = ""
    """In place of the usual one."""
