"""Finding the setting with which type that is too small to print would pass."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from poster.design.settings import Design
from poster.errors import BadInput, Message, flag, joined
from poster.typeset.preflight import Problem
from poster.typeset.units import PAPERS

OF_TYPE = ("type", "fragile type")
LARGER_PAPERS = {True: ("a4", "a3", "a2", "a1", "a0"), False: ("letter", "archb", "archc", "archd", "arche")}
"""By whether the user's is metric."""


def with_remedies(
    design: Design, problems: Sequence[Problem], has_small_type: Callable[[Design], bool]
) -> list[Problem]:
    """The problems, with the first change that mends the type named as its remedy."""
    kinds = {problem.kind for problem in problems}
    for settings in () if kinds.isdisjoint(OF_TYPE) else _changes(design, "fragile type" in kinds):
        try:
            trial = design.with_settings(settings)
            if trial == design or (trial.shows("text") and has_small_type(trial)):
                continue
        except BadInput:
            continue
        flags = joined(" ", (flag(key, value) for key, value in settings.items()))
        otherwise = "" if "paper" in settings else Message(", or choose a larger `--paper`")
        remedy = Message("It passes with {flags}{otherwise}.", flags=flags, otherwise=otherwise)
        return [problem._replace(remedy=remedy) if problem.kind in OF_TYPE else problem for problem in problems]
    return list(problems)


def _changes(design: Design, is_fragile: bool) -> Iterator[Mapping[str, object]]:
    """From the least loss to the most."""

    def hiding(*parts: str) -> dict[str, object]:
        return {"hide": ",".join(sorted(design.hide.union(parts)))}

    yield {"children": "auto"}
    yield {"type-scale": 1}
    if is_fragile:
        yield {"text-colour": "black"}
    if design.notes != "full" and not design.sheets:  # such a sheet has nothing to spare
        area = design.sheet.width * design.sheet.height
        papers = (PAPERS[name] for name in LARGER_PAPERS[design.sheet.metric])
        yield from ({"paper": paper.name} for paper in papers if paper.width * paper.height > area)
    yield {"labels": False}
    yield {"labels": False, "hints": False}
    if is_fragile:
        yield {"theme": "classic"}
    yield hiding("footer")
    yield {"hide": "text"}
