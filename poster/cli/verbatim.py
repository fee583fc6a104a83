"""Commands whose values reach us as they were typed.

Every parameter is text or a switch, which `poster.settings` reads, so typer has nothing to convert. Left to itself it
loads pydantic to find that out, which is a fifth of a whole render. A typer that no longer calls `get_runtime_param`
gives the same values, only more slowly.
"""

from typing import Any

from typer.core import TyperCommand, TyperGroup


class _Unconverted:
    def coerce(self, value: object, **_: object) -> object:
        return value


class VerbatimCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _verbatim(super().get_params(ctx))


class VerbatimGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _verbatim(super().get_params(ctx))


def _verbatim(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        parameter.get_runtime_param = _Unconverted
    return parameters
