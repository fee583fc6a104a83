"""The board styles. Each is the file of its name in `components/styles`, so a new one needs no line here."""

from pathlib import Path

_FILES = {path.stem: path for path in (Path(__file__).parents[1] / "components" / "styles").glob("[a-z]*.py")}
STYLES = ("tiles", *sorted(_FILES.keys() - {"tiles"}))
