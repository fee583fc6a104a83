"""Finding a setting with which a poster that is too fine for the press would pass."""

from collections.abc import Callable, Sequence

from poster.design.settings import Design
from poster.errors import BadInput, Message, flag, joined
from poster.typeset.preflight import Problem

OF_TYPE = ("type", "fragile type")
TRIALS: list[dict[str, object]] = [
    {"children": "auto"},
    {"type-scale": 1},
    {"text-colour": "black"},
    {"type-scale": 1.3},
    {"type-scale": 1.6},
    {"labels": False},
    {"labels": False, "hints": False},
    {"theme": "classic"},
    {"hide": "text"},
]
"""From the least loss to the most."""


def with_remedies(
    design: Design, problems: Sequence[Problem], problems_of: Callable[[Design], Sequence[Problem]]
) -> list[Problem]:
    """The problems, with the first trial that mends the type named as its remedy."""
    if not any(problem.kind in OF_TYPE for problem in problems):
        return list(problems)
    for settings in TRIALS:
        try:
            trial = design.with_settings(settings)
            if trial == design or any(problem.kind in OF_TYPE for problem in problems_of(trial)):
                continue
        except BadInput:
            continue
        flags = joined(" ", (flag(key, value) for key, value in settings.items()))
        remedy = Message("It passes with {flags}, or choose a larger `--paper`.", flags=flags)
        return [problem._replace(remedy=remedy) if problem.kind in OF_TYPE else problem for problem in problems]
    return list(problems)
