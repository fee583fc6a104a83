"""What an exporter needs beyond the pages."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from poster.typeset.colour import Profile
from poster.version import VERSION

PRODUCER = f"tictactoe-poster {VERSION}"

Track = Callable[[Sequence[Any], str], Iterable[Any]]
"""Wraps the steps of a long job, to show progress."""


def untracked(steps: Sequence[Any], description: str) -> Iterable[Any]:
    return steps


class ExportOptions(NamedTuple):
    profile: Profile
    pdf_standard: str
    outline_text: bool
    dpi: int
    track: Track = untracked
    editable: bool = False
    srgb: bool = False
    """Whether a PDF's shapes and type take their screen colours, and not their inks."""
