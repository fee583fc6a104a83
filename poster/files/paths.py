"""Paths as people type them, and as they are written down for files, browsers and shells."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from pathlib import Path

from poster.errors import BadInput


def expanded(typed: str | os.PathLike[str]) -> Path:
    """Return a path with a leading ~ replaced by the home folder."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - Path.expanduser raises on an unknown ~name


def file_to_write(typed: str | os.PathLike[str], example: str) -> Path:
    """Return the path of an output file, or refuse a name that means a folder. `example` goes into the message."""
    path = expanded(typed)
    if "\0" in str(path):
        raise BadInput(f"{str(path)!r} cannot be the name of a file. Remove the null character.")
    names_a_folder = os.path.basename(typed) in ("", ".", "..")  # noqa: PTH119
    if names_a_folder or (os.path.isdir(path) and str(path) != "-"):  # noqa: PTH112
        raise BadInput(f"{os.fspath(typed) or path} is a folder. Name a file, such as {path / example}")
    return path


def seen_from(folder: Path, path: Path) -> Path:
    """Return a path relative to a folder, or an absolute one if the two are on different drives."""
    try:
        return Path(os.path.relpath(path, folder))
    except ValueError:
        return path.absolute()


def href(target: Path, page: Path) -> str:
    """Return the address by which the web page at `page` links to the file at `target`."""
    from urllib.parse import quote

    path = seen_from(page.parent, target)
    return path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))


def command_line(*words: str) -> str:
    """Join words into a command that is quoted for this system's shell, to be copied from a message."""
    return powershell_line(words) if sys.platform == "win32" else shlex.join(words)


def powershell_line(words: Iterable[str]) -> str:
    """Join words into a command for PowerShell. It uses double quotes, so that cmd can usually read it too."""
    return " ".join(
        word if re.fullmatch(r"-\w+|(--)?\w[\w./\\:=-]*", word) else '"' + re.sub(r'([`$"“”„])', r"`\1", word) + '"'
        for word in words
    )
