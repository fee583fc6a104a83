"""The presets: design files that are shipped. The comment on a file's first line describes it."""

from pathlib import Path
from typing import Any

from poster.design import reading

FIRST = "river", "weave", "vortex", "play"
"""In the order in which they are offered. Any other file here follows them."""
_FILES = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
BUNDLED = {name: _FILES[name] for name in (*FIRST, *_FILES)}


def settings(name: str) -> dict[str, Any]:
    return reading.read_table(BUNDLED[name])


def description(name: str) -> str:
    return BUNDLED[name].read_text("utf-8").splitlines()[0].removeprefix("# ")
