"""Commands whose values reach us as they were typed, and whose help is plain text in sections.

Every parameter is text or a switch, which `poster.design` reads, so typer has nothing to convert. Left to itself it
loads pydantic to find that out, which is slow. A typer that no longer calls `get_runtime_param` gives the same values.
"""

import re
from difflib import get_close_matches
from typing import Any

from typer._click.exceptions import NoSuchOption
from typer.core import TyperCommand, TyperGroup, TyperOption

from poster.cli.help import write_commands, write_parameters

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
