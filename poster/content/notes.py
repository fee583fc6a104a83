"""The words beside the picture, as data that both the footer and the web site set."""

from collections.abc import Sequence
from typing import NamedTuple

from poster.components.diagram import Diagram, Key
from poster.design.passages import Passage

Content = str | Passage | Key | Diagram


class Section(NamedTuple):
    part: str
    """Its name for `hide`."""
    heading: str
    contents: Sequence[Content]


class Notes(NamedTuple):
    subtitle: str
    sections: list[Section]
    title: str = ""
    """In place of the usual one."""
