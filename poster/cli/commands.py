"""Typer commands that receive their values exactly as typed, and print their help as plain text in sections.

Every parameter is text or a switch, which `poster.design` reads, so typer has nothing to convert. Left to itself it
loads pydantic to find that out, which is slow. A typer that no longer calls `get_runtime_param` gives the same values.
"""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from typer._click.exceptions import NoSuchOption
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

NAME_WIDTH = 23


def write_parameters(parameters: Iterable[TyperArgument | TyperOption], formatter: Any) -> None:
    sections: dict[str, list[tuple[str, str]]] = {"Options": []}
    for parameter in parameters:
        if not parameter.hidden:
            row = _name(parameter).ljust(NAME_WIDTH), parameter.help or ""
            sections.setdefault(parameter.rich_help_panel or "Options", []).append(row)
    for title, rows in sections.items():
        with formatter.section(title):
            formatter.write_dl(rows, col_max=NAME_WIDTH)


def write_commands(commands: Mapping[str, Any], formatter: Any) -> None:
    """Each with its whole first sentence, which typer would cut short."""
    with formatter.section("Commands"):
        formatter.write_dl([(name, command.help.partition("\n")[0]) for name, command in commands.items()])


def _name(parameter: TyperArgument | TyperOption) -> str:
    """Without the other spellings that a flag accepts, and without the --no- form of a switch that is off."""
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


class VerbatimCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _verbatim(super().get_params(ctx))

    def format_options(self, ctx: Any, formatter: Any) -> None:
        write_parameters(self.get_params(ctx), formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """For a misspelt flag, suggests only those that the command's help lists."""
        try:
            return super().parse_args(ctx, args)
        except NoSuchOption as error:
            listed = [each for each in self.get_params(ctx) if isinstance(each, TyperOption) and not each.hidden]
            names = [name for each in listed for name in (*each.opts, *each.secondary_opts)]
            error.possibilities = get_close_matches(error.option_name, names, cutoff=0.75)
            raise


class BoardCommand(VerbatimCommand):
    """A board may be typed with dashes for its empty cells, and so start like a flag."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        typed = [each.replace("-", ".") if re.fullmatch(DASHED_BOARD, each) else each for each in args]
        return super().parse_args(ctx, typed)


class VerbatimGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _verbatim(super().get_params(ctx))

    def format_options(self, ctx: Any, formatter: Any) -> None:
        write_commands(self.commands, formatter)
        write_parameters(self.get_params(ctx), formatter)


def _verbatim(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        parameter.get_runtime_param = _Unconverted
    return parameters
