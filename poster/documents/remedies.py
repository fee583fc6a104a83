"""Finding the setting with which type that is too small to print would pass."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from poster.design.settings import Design
from poster.errors import BadInput, Message, flag, joined
from poster.typeset.preflight import Problem
from poster.typeset.units import PAPERS, UNITS, Paper

OF_TYPE = ("type", "fragile type")
LARGER_PAPERS = {True: ("a4", "a3", "a2", "a1", "a0"), False: ("letter", "archb", "archc", "archd", "arche")}
"""The papers that may be suggested, keyed by whether the user's own paper is metric."""
SAME_SHAPE = 0.04
"""By how much, as a share, the proportions of two papers may differ."""
ENLARGEMENTS = (1.2, 1.4, 1.7, 2, 2.8, 4)


def with_remedies(
    design: Design, problems: Sequence[Problem], has_small_type: Callable[[Design], bool]
) -> list[Problem]:
    """Return the printing problems, adding to any about small text the first change of settings that would cure it.

    `has_small_type` says whether a changed design would still have text that is too small.
    """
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
        remedy = Message("To make it printable, give {flags}{otherwise}.", flags=flags, otherwise=otherwise)
        return [problem._replace(remedy=remedy) if problem.kind in OF_TYPE else problem for problem in problems]
    return list(problems)


def _larger_papers(own: Paper) -> list[str]:
    """Name larger papers of the same shape, smallest first: standard ones if there are any, or else enlargements."""
    papers = [PAPERS[name] for name in LARGER_PAPERS[own.metric]]
    alike = [each for each in papers if abs(each.width / each.height * own.height / own.width - 1) < SAME_SHAPE]
    unit = "cm" if own.metric else "in"
    across, down = own.width / UNITS[unit], own.height / UNITS[unit]
    enlarged = [f"{across * factor:.0f}x{down * factor:.0f}{unit}" for factor in ENLARGEMENTS]
    return [each.name for each in alike if each.width > own.width] or enlarged


def _changes(design: Design, is_fragile: bool) -> Iterator[Mapping[str, object]]:
    """Yield changes of settings that may make too-small text printable, beginning with those that lose least.

    `is_fragile` adds changes of colour, for text that blurs because it is light on dark or takes several inks.
    """

    def hiding(*parts: str) -> dict[str, object]:
        return {"hide": ",".join(sorted(design.hide.union(parts)))}

    yield {"children": "auto"}
    yield {"type-scale": 1}
    if is_fragile:
        yield {"text-colour": "black"}
    if design.notes != "full" and not design.sheets:  # such a sheet has nothing to spare
        yield from ({"paper": name} for name in _larger_papers(design.paper))
    yield {"labels": False}
    yield {"labels": False, "hints": False}
    if is_fragile:
        yield {"theme": "classic"}
    yield hiding("footer")
    yield {"hide": "text"}
