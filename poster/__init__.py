"""Solve tic-tac-toe, prove the result, and print it as a poster."""

from poster.api import Rendered, render
from poster.errors import BadInput, CheckFailed, PosterError, WriteFailed
from poster.version import VERSION as __version__

__all__ = ["BadInput", "CheckFailed", "PosterError", "Rendered", "WriteFailed", "__version__", "render"]
