"""The formats that pages can be exported to. An exporter, and its library, load only when asked for."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from poster.errors import BadInput, Message
from poster.export.common import ExportOptions
from poster.files.paths import command_line
from poster.typeset.page import Document
from poster.typeset.units import INCH

FORMATS = {"pdf": "pdf.document", "svg": "svg.document", "png": "png"}
"""Each with the module here that has an `export(document, options)`."""
MOST_PIXELS_A_SIDE = 32_767
MOST_PIXELS = 400_000_000
CAIRO_HEADERS = {
    "linux": "sudo apt install libcairo2-dev pkg-config gcc python3-dev && ",
    "darwin": "brew install cairo pkg-config && ",
}


def export(format: str, document: Document, options: ExportOptions) -> bytes:
    data: bytes = import_module(f"poster.export.{FORMATS[format]}").export(document, options)
    return data


def pixel_size(width: float, height: float, dpi: int) -> tuple[int, int]:
    across, down = max(1, round(width / INCH * dpi)), max(1, round(height / INCH * dpi))
    if max(across, down) > MOST_PIXELS_A_SIDE or across * down > MOST_PIXELS:
        most = min(MOST_PIXELS_A_SIDE / max(width, height), (MOST_PIXELS / width / height) ** 0.5) * INCH
        cause = (
            f"The PNG would be {across:,} × {down:,} px; the limit is {MOST_PIXELS_A_SIDE:,} px a side and "
            f"{MOST_PIXELS // 10**6} megapixels."
        )
        raise BadInput(Message("{cause} Give `--dpi {most}` or less.", cause=cause, most=int(most - 0.01)), "dpi")
    return across, down


def require_cairo() -> None:
    if find_spec("cairo"):
        return
    raise BadInput(f"PNG needs pycairo, the png extra. Install it with:\n  {_installing_cairo()}")


def _installing_cairo() -> str:
    """The commands for this system, and for the tool that made this environment."""
    home = Path(sys.prefix)
    if (home / "pipx_metadata.json").exists():
        words = ["pipx", "inject", home.name, "pycairo"]
    elif find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install", "pycairo"]
    else:  # uv leaves pip out
        words = ["uv", "pip", "install", "--python", sys.executable, "pycairo"]
    command = CAIRO_HEADERS.get(sys.platform, "") + command_line(*words)
    return f"{command}\nIn PowerShell, put & before it." if command.startswith('"') else command
