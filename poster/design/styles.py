"""The board styles. Each is the file of its name in `components/styles`, so a new one needs no line here."""

from pathlib import Path

_NAMES = {path.stem for path in (Path(__file__).parents[1] / "components" / "styles").glob("[a-z]*.py")}
STYLES = ("tiles", *sorted(_NAMES - {"tiles"}))
