"""The presets: design files that are shipped. The comment on a file's first line describes it."""

from pathlib import Path
from typing import Any

from poster.design import reading

FIRST = "tree", "river", "weave", "vortex", "play"
"""The presets that are offered first, in this order. Any other file here follows them."""
_FILES = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
BUNDLED = {name: _FILES[name] for name in (*FIRST, *_FILES)}


def settings(name: str) -> dict[str, Any]:
    """Return the settings in a preset's file."""
    return reading.read_table(BUNDLED[name])


def description(name: str) -> str:
    """Return the comment on the first line of a preset's file."""
    return BUNDLED[name].read_text("utf-8").splitlines()[0].removeprefix("# ")
