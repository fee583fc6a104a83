"""The design's settings as flags."""

import inspect
from collections.abc import Callable, Collection, Mapping
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from poster.cli.messages import reporting_failures, warn
from poster.design.setting_types import SWITCH, Setting
from poster.design.settings import SETTINGS
from poster.design.spelling import Spelling
from poster.files.paths import expanded

MOST_USED = ("preset", "paper", "landscape", "theme", "inks", "title", "subtitle", "language", "sheets", "press")
"""The settings that most people need. The help lists them first, in this order."""
MOST_USED_TITLE = "Most used settings"
USUAL_DESIGN = Path("poster.toml")
REPEATING = [declared.attribute for declared in SETTINGS.values() if declared.kind.repeats]

DesignFile = Annotated[
    str | None,
    typer.Argument(metavar="DESIGN", help="A design file. Flags override it, and --no-NAME turns a switch off."),
]
Format = Annotated[str | None, typer.Option("--format", metavar="NAME", help="For -o -, or a name with no extension.")]


def output_option(help: str) -> Any:
    return typer.Option("--output", "-o", metavar="FILE", help=help)


def _help(declared: Setting) -> str:
    if declared.default is True:
        return f"{declared.description} Default: on"
    if declared.default in (None, "none") or declared.kind is SWITCH or declared.key == "from":
        return declared.description
    return f"{declared.description} Default: {declared.default}"


def _parameter(declared: Setting, hidden: bool, help: str | None) -> inspect.Parameter:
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
    """Gives a function that takes `**settings` a flag for each, and turns its failures into messages."""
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
        elif "design" in own and USUAL_DESIGN.exists():
            warn([f"{USUAL_DESIGN} is not used unless you name it after the command."])
        with reporting_failures(), Spelling(arguments.get("design"), settings).errors():
            function(**arguments)

    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command
