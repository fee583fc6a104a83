"""Builds the typer application: the commands, a flag for each setting, and the layout of the help.

Every parameter is text or a switch, which `poster.design` reads, so typer has nothing to convert. Left to itself it
loads pydantic to find that out, which is slow. A typer that no longer calls `get_runtime_param` gives the same values.
"""

import inspect
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import wraps
from typing import Annotated, Any

import typer
from typer._click.exceptions import NoSuchOption
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from poster.cli import commands
from poster.cli.messages import reporting_failures, warn
from poster.design.figure import LISTED
from poster.design.setting_types import SWITCH, Setting
from poster.design.settings import COORDINATE_SETTINGS, SETTINGS, VISIBLE
from poster.design.spelling import Spelling
from poster.files.paths import expanded
from poster.version import VERSION

NAME_WIDTH = 23


def write_parameters(parameters: Iterable[TyperArgument | TyperOption], formatter: Any) -> None:
    """Write a command's arguments and flags into its help, grouped under their section titles."""
    sections: dict[str, list[tuple[str, str]]] = {"Options": []}
    for parameter in parameters:
        if not parameter.hidden:
            row = _name(parameter).ljust(NAME_WIDTH), parameter.help or ""
            sections.setdefault(parameter.rich_help_panel or "Options", []).append(row)
    for title, rows in sections.items():
        with formatter.section(title):
            formatter.write_dl(rows, col_max=NAME_WIDTH)


def _name(parameter: TyperArgument | TyperOption) -> str:
    """Return a flag's name as the help shows it, without other spellings or the --no- form of a switch that is off."""
    if isinstance(parameter, TyperArgument):
        return str(parameter.metavar)
    short = [name for name in parameter.opts if not name.startswith("--")]
    long = next(name for name in parameter.opts if name.startswith("--"))
    names = [*short, long]
    if not parameter.is_flag:
        return f"{', '.join(names)} {parameter.metavar}"
    return ", ".join([*names, *parameter.secondary_opts] if parameter.show_default else names)


DASHED_BOARD = r"-[-xX×oO0._·*\s/|,;]{8,}"


class _Unconverted:
    def coerce(self, value: object, **_: object) -> object:
        return value


class _Verbatim:
    """Makes typer pass each value on exactly as it was typed."""

    def get_params(self, ctx: Any) -> list[Any]:
        parameters: list[Any] = super().get_params(ctx)  # type: ignore[misc]
        for parameter in parameters:
            parameter.get_runtime_param = _Unconverted
        return parameters


class VerbatimCommand(_Verbatim, TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        write_parameters(self.get_params(ctx), formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse the arguments. For a misspelt flag, suggest only the flags that this command's help lists."""
        try:
            return super().parse_args(ctx, args)
        except NoSuchOption as error:
            listed = [each for each in self.get_params(ctx) if isinstance(each, TyperOption) and not each.hidden]
            names = [name for each in listed for name in (*each.opts, *each.secondary_opts)]
            error.possibilities = get_close_matches(error.option_name, names, cutoff=0.75)
            raise


class BoardCommand(VerbatimCommand):
    """A command that accepts a board typed with dashes for its empty squares, although that looks like a flag."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        typed = [each.replace("-", ".") if re.fullmatch(DASHED_BOARD, each) else each for each in args]
        return super().parse_args(ctx, typed)


class VerbatimGroup(_Verbatim, TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        """List each command with its whole first sentence, which typer would cut short, and then the options."""
        with formatter.section("Commands"):
            formatter.write_dl([(name, str(each.help).partition("\n")[0]) for name, each in self.commands.items()])
        write_parameters(self.get_params(ctx), formatter)


MOST_USED = ("preset", "paper", "landscape", "theme", "inks", "title", "subtitle", "language", "sheets", "press")
"""The settings that most people need. The help lists them first, in this order."""
MOST_USED_TITLE = "Most used settings"
REPEATING = [declared.attribute for declared in SETTINGS.values() if declared.kind.repeats]


def _help(declared: Setting) -> str:
    """Return the help of a setting's flag, with its default where that is worth stating."""
    if declared.default is True:
        return f"{declared.description} Default: on"
    if declared.default in (None, "none") or declared.kind is SWITCH or declared.key == "from":
        return declared.description
    return f"{declared.description} Default: {declared.default}"


def _parameter(declared: Setting, hidden: bool, help: str | None) -> inspect.Parameter:
    """Return the keyword parameter from which typer makes the flag for a setting."""
    key, kind = declared.key, declared.kind
    if kind is SWITCH:
        names = [f"--{key}/--no-{key}"]
    else:
        names = list(dict.fromkeys([f"--{key}", f"--{key.replace('colour', 'color')}"]))
    option = typer.Option(
        *names,
        help=help or _help(declared),
        metavar=kind.metavar,
        show_default=declared.default is True,
        rich_help_panel=MOST_USED_TITLE if key in MOST_USED else declared.section,
        hidden=hidden,
        autocompletion=(lambda: list(kind.choices)) if kind.choices else None,
    )
    annotation: Any = Annotated[(bool if kind is SWITCH else list[str] if kind.repeats else str) | None, option]
    return inspect.Parameter(declared.attribute, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def as_command(
    function: Callable[..., None], shown: Collection[str], own_help: Mapping[str, str]
) -> Callable[..., None]:
    """Wrap a function as a typer command that has a flag for each setting and reports its failures as messages.

    The flags replace the function's `**settings`. The help lists only the settings in `shown`, and `own_help` replaces
    the usual help text of some.
    """
    own = dict(inspect.signature(function).parameters)
    parameters = [parameter for name, parameter in own.items() if name != "settings"]
    if "settings" in own:
        keys = dict.fromkeys([*MOST_USED, *SETTINGS])
        parameters += [_parameter(SETTINGS[key], key not in shown, own_help.get(key)) for key in keys]

    @wraps(function)
    def command(**arguments: Any) -> None:
        arguments |= {key: "\n".join(arguments[key]) for key in REPEATING if arguments.get(key)}
        settings = {name: value for name, value in arguments.items() if name not in own}
        if "board" in own and own["board"].default is None and str(arguments["board"]).lower().endswith(".toml"):
            arguments["board"], arguments["design"] = arguments["design"], arguments["board"]  # it may have no board
        if arguments.get("design"):
            arguments["design"] = str(expanded(arguments["design"]))
        elif "design" in own and commands.USUAL_DESIGN.exists():
            warn([f"{commands.USUAL_DESIGN} is not used unless you name it after the command."])
        with reporting_failures(), Spelling(arguments.get("design"), settings).errors():
            function(**arguments)

    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


COMMANDS: dict[str, tuple[Callable[..., None], Collection[str]]] = {
    "render": (commands.render, SETTINGS),
    "figure": (commands.figure, LISTED),
    "verify": (commands.verify, ()),
    "data": (commands.data, COORDINATE_SETTINGS),
    "show": (commands.show, COORDINATE_SETTINGS),
    "init": (commands.init, SETTINGS),
    "watch": (commands.watch, VISIBLE),
    "compare": (commands.compare, (*VISIBLE, "dpi", "outline-text")),
    "list": (commands.list_choices, ()),
}
"""Each command's function, and the settings that its help lists."""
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
    """Solve tic-tac-toe, check the solution, and print every board as a poster.

    \b
    Examples:
      ttt-poster render
      ttt-poster render --paper A1 --press -o poster.pdf
      ttt-poster init && ttt-poster watch poster.toml
      ttt-poster show K17
      ttt-poster figure K17 --depth 2 -o moves.svg
    """


def build_app(asked: Sequence[str] = ()) -> typer.Typer:
    """Build the typer application. If `asked` names a command, add only that one, as preparing flags is slow."""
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
        app.command(name, cls=kind)(as_command(*COMMANDS[name], commands.FIGURE_HELP if name == "figure" else {}))
    return app
