"""The command that writes a file to start from."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from poster.cli.flags import USUAL_DESIGN
from poster.cli.messages import say, warn, wrote
from poster.design import themes
from poster.design.setting_types import choice
from poster.design.settings import load_design
from poster.design.sources import bundled_language
from poster.errors import BadInput, blaming
from poster.files.paths import command_line, file_to_write
from poster.files.targets import deliver


def init(
    file: Annotated[
        str | None, typer.Argument(metavar="FILE", help="Default: poster.toml, theme.toml or language.toml")
    ] = None,
    copy_theme: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write a theme file instead, starting from this bundled theme.")
    ] = None,
    copy_language: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Write a language file instead, to translate or reword a bundled language."),
    ] = None,
    **settings: Any,
) -> None:
    """Write a commented design, theme or language file. It never overwrites.

    \b
    Examples:
      ttt-poster init --paper A1
      ttt-poster init night.toml --copy-theme midnight
      ttt-poster init words.toml --copy-language en
    """
    design = load_design(None, settings)
    from poster.design import toml_writer

    if copy_theme is not None and copy_language is not None:
        raise BadInput("--copy-theme and --copy-language write different files. Run init once for each.")
    if copy_theme is not None:
        path, flag = _new_file(file, "theme.toml"), ["--theme"]
        with blaming("--copy-theme"):
            text = toml_writer.theme_file(choice(*themes.BUNDLED).parse(copy_theme))
    elif copy_language is not None:
        path, flag = _new_file(file, "language.toml"), ["--language"]
        with blaming("--copy-language"):
            text = toml_writer.language_file(bundled_language(copy_language))
    else:
        path, flag = _new_file(file, USUAL_DESIGN.name), []
        text = toml_writer.design_file(design, path.parent)
    deliver({path: text.encode(errors="replace")})
    if flag:
        warn(f"--{key} means nothing when a file is copied." for key in sorted(design.given))
    say(f"{wrote([path])}. See it with: {command_line('ttt-poster', 'watch', *flag, str(path))}")


def _new_file(typed: str | None, usual: str) -> Path:
    path = file_to_write(typed or usual, usual)
    if os.path.lexists(path):
        raise BadInput(f"{path} exists already. Name another file, or move that one.")
    return path
