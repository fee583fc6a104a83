"""The formats that pages can be exported to. An exporter, and its library, load only when asked for."""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from poster.errors import BadInput, Message
from poster.export.common import ExportOptions
from poster.files.paths import command_line
from poster.typeset.page import Document, Page
from poster.typeset.units import INCH

FORMATS = {"pdf": "pdf.document", "svg": "svg.document", "png": "raster", "jpg": "raster"}
"""The name of each format, with the module of this package whose `export(document, options)` writes it."""
RASTER = {"png": "PNG", "jpg": "JPEG"}
"""The formats that are made of pixels, each with its name in messages."""
MOST_PIXELS_A_SIDE = 32_767
MOST_PIXELS = 400_000_000
CAIRO_HEADERS = {
    "linux": "sudo apt install libcairo2-dev pkg-config gcc python3-dev && ",
    "darwin": "brew install cairo pkg-config && ",
}


def export(format: str, document: Document, options: ExportOptions) -> bytes:
    """Return the bytes of a document's file in a format."""
    require_exportable(format, document.pages[0], options.dpi)
    exporter = import_module(f"poster.export.{FORMATS[format]}")
    return bytes(exporter.export(document, options._replace(format=format)))


def require_exportable(format: str, page: Page, dpi: int) -> None:
    """Refuse a page that this format cannot hold, or a format whose library is missing. The page may still be blank."""
    if format not in RASTER:
        return
    if format == "jpg" and page.transparent:
        raise BadInput(Message("A JPEG cannot be transparent. Write a PNG, or give a `--background`."), "background")
    pixel_size(page.media.width, page.media.height, dpi)
    if not find_spec("cairo"):
        raise BadInput(f"{RASTER[format]} needs pycairo, the png extra. Install it with:\n  {_installing_cairo()}")


def pixel_size(width: float, height: float, dpi: int) -> tuple[int, int]:
    """Return the size in pixels of a page whose size is given in points, or refuse an image that is too large."""
    across, down = max(1, round(width / INCH * dpi)), max(1, round(height / INCH * dpi))
    if max(across, down) > MOST_PIXELS_A_SIDE or across * down > MOST_PIXELS:
        most = min(MOST_PIXELS_A_SIDE / max(width, height), (MOST_PIXELS / width / height) ** 0.5) * INCH
        cause = (
            f"The picture would be {across:,} × {down:,} px; the limit is {MOST_PIXELS_A_SIDE:,} px a side and "
            f"{MOST_PIXELS // 10**6} megapixels."
        )
        raise BadInput(Message("{cause} Give `--dpi {most}` or less.", cause=cause, most=int(most - 0.01)), "dpi")
    return across, down


def _installing_cairo() -> str:
    """Return the shell commands that install pycairo on this system, with the tool that made this environment."""
    home = Path(sys.prefix)
    if (home / "pipx_metadata.json").exists():
        words = ["pipx", "inject", home.name, "pycairo"]
    elif find_spec("pip"):
        words = [sys.executable, "-m", "pip", "install", "pycairo"]
    else:  # uv leaves pip out
        words = ["uv", "pip", "install", "--python", sys.executable, "pycairo"]
    command = CAIRO_HEADERS.get(sys.platform, "") + command_line(*words)
    return f"{command}\nIn PowerShell, put & before it." if command.startswith('"') else command
