"""The commands, gathered."""

from collections.abc import Callable, Collection, Sequence
from typing import Annotated

import typer

from poster.cli import inspecting, making, starting
from poster.cli.commands import BoardCommand, VerbatimCommand, VerbatimGroup
from poster.cli.flags import as_command
from poster.design.figure import LISTED
from poster.design.settings import COORDINATE_SETTINGS, SETTINGS, VISIBLE
from poster.version import VERSION

COMMANDS: dict[str, tuple[Callable[..., None], Collection[str]]] = {
    "render": (making.render, SETTINGS),
    "figure": (making.figure, LISTED),
    "verify": (inspecting.verify, ()),
    "data": (making.data, COORDINATE_SETTINGS),
    "show": (inspecting.show, COORDINATE_SETTINGS),
    "init": (starting.init, SETTINGS),
    "watch": (making.watch, VISIBLE),
    "compare": (making.compare, (*VISIBLE, "dpi", "outline-text")),
    "list": (inspecting.list_choices, ()),
}
"""Each with the settings that its help lists."""
OWN_HELP = {"figure": making.OWN_HELP}
WIDEST_HELP = 120


def _print_version(asked: bool) -> None:
    if asked:
        print(f"ttt-poster {VERSION}", flush=True)
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Solve tic-tac-toe, prove the result, and print every board as a poster.

    \b
    Examples:
      ttt-poster render
      ttt-poster render --paper A1 --press -o poster.pdf
      ttt-poster init && ttt-poster watch poster.toml
      ttt-poster show K17
      ttt-poster figure K17 --depth 2 -o tree.svg
    """


def build_app(asked: Sequence[str] = ()) -> typer.Typer:
    """Typer prepares every flag of every command that it is given, so give it only the one that is asked for."""
    app = typer.Typer(
        cls=VerbatimGroup,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": WIDEST_HELP},
    )
    app.callback()(_root)
    for name in [name for name in asked if name in COMMANDS] or COMMANDS:
        kind = BoardCommand if name in ("show", "figure") else VerbatimCommand
        app.command(name, cls=kind)(as_command(*COMMANDS[name], OWN_HELP.get(name, {})))
    return app
