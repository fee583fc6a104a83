"""Solve tic-tac-toe, check the solution, and print it as a poster."""

from importlib import import_module
from typing import TYPE_CHECKING

from poster.version import VERSION as __version__

__all__ = [
    "BadInput",
    "Board",
    "CheckFailed",
    "Drawing",
    "FigureSettings",
    "PosterError",
    "Rendered",
    "Settings",
    "WriteFailed",
    "__version__",
    "board",
    "boards",
    "draw",
    "figure",
    "render",
]

if TYPE_CHECKING:
    from poster.api import board, boards, draw, figure, render
    from poster.content.boards import Board
    from poster.errors import BadInput, CheckFailed, PosterError, WriteFailed
    from poster.jobs.drawing import Drawing
    from poster.jobs.keywords import FigureSettings, Settings
    from poster.jobs.render import Rendered
else:  # a type checker that saw this would take any misspelt name for one of ours
    _HOMES = {
        **dict.fromkeys(("board", "boards", "draw", "figure", "render"), "api"),
        **dict.fromkeys(("BadInput", "CheckFailed", "PosterError", "WriteFailed"), "errors"),
        **dict.fromkeys(("FigureSettings", "Settings"), "jobs.keywords"),
        "Board": "content.boards",
        "Drawing": "jobs.drawing",
        "Rendered": "jobs.render",
    }

    def __getattr__(name: str) -> object:
        """Import and return a public name of the package when it is first used.

        Importing late lets the command get ready for Ctrl-C before anything slow happens.
        """
        if name not in _HOMES:
            raise AttributeError(f"module 'poster' has no attribute {name!r}")
        return getattr(import_module(f"poster.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
