"""The presets: design files that are shipped. The comment on a file's first line describes it."""

from pathlib import Path
from typing import Any

from poster.design import reading

BUNDLED = {name: Path(__file__).with_name(f"{name}.toml") for name in ("river", "weave", "vortex", "play")}


def settings(name: str) -> dict[str, Any]:
    return reading.read_table(BUNDLED[name])


def description(name: str) -> str:
    return BUNDLED[name].read_text("utf-8").splitlines()[0].removeprefix("# ")
