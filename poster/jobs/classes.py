"""Calling a user's `colour_by` and `layout` functions for every board, and checking what they return."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from poster.content.boards import Board, Draw
from poster.design.colouring import PLACES, Answers, Lookup
from poster.design.setting_types import MOST_CLASSES, class_name
from poster.design.settings import Design
from poster.errors import BadInput, Message, blaming, flag
from poster.fonts.characters import is_blank
from poster.layout.places import as_number, bad_answer, call_with_board, places_of, quoted
from poster.solved import Atlas, without_functions

LONGEST_NAME = 40


def answered(design: Design, draw: Draw | None = None) -> Design:
    """Return the design with any user's `layout` or `colour_by` function replaced by its results for every board.

    `draw` lets such a function draw the board that it is asked about.
    """
    if isinstance(design.colour_by, str) and isinstance(design.layout, str):
        return design
    # A function may show the board that it is asked about, and must not be asked again for that.
    boards = Atlas(without_functions(design), draw).boards()
    if not isinstance(design.layout, str):
        design = replace(design, layout=Lookup(places_of(design.layout, boards)))
    if isinstance(design.colour_by, str):
        return design
    with blaming(flag("colour-by")):
        answers = _answers(design.colour_by, boards, design.inks or ())
    return replace(design, colour_by=answers)


def _answers(
    function: Callable[[Board], object], boards: Sequence[Board], inks: Sequence[str] | Mapping[str, str]
) -> Answers:
    """Call the user's `colour_by` function for each board, and return its results as either names or numbers."""
    said = {board: call_with_board(function, board, "a name, a number or None") for board in boards}
    neutral_name = ""
    if isinstance(inks, Mapping):
        values, names = [_listed(answer, board, inks) for board, answer in said.items()], list(inks)
    else:
        _refuse_mixed_kinds(said)
        values = [_value(answer, board) for board, answer in said.items()]
        names = _names(values, boards)
        if any(isinstance(answer, bool) for answer in said.values()):
            names = ["True", "False"]
            if len(inks) < len(names) and None not in values:  # the boards that it picks out then stand out
                values, neutral_name = [None if value == "False" else value for value in values], names.pop()
    in_four_inks = len(names) in PLACES and len(inks) <= max(PLACES)
    return Answers(tuple(values), tuple(names), in_four_inks, neutral_name)


def _value(answer: object, board: Board) -> str | float | None:
    """Return what the user's `colour_by` function gave for a board as a name, a number or None, or raise BadInput."""
    if answer is None:
        return None
    if isinstance(answer, str | bool):
        return _name(answer, board)
    if (number := as_number(answer)) is None:
        raise bad_answer(answer, board, "Return a name, a finite number, or None for a neutral board.")
    return number


def _name(answer: object, board: Board) -> str:
    """Return what a user's `colour_by` function gave for a board as a name that fits the legend, or raise BadInput."""
    name = class_name(answer)
    if is_blank(name) or len(name) > LONGEST_NAME:
        remedy = f'Return a name for the colour key, of 1 to {LONGEST_NAME} characters, such as "Fork"; or None.'
        raise bad_answer(answer, board, remedy)
    return name


def _listed(answer: object, board: Board, inks: Mapping[str, str]) -> str | float | None:
    """Return the key in `inks` that matches what the user's `colour_by` function gave for a board.

    Even a number is matched as a name. If no key matches, return None for None, and otherwise raise BadInput.
    """
    value = _value(answer, board)
    if (name := class_name(value)) in inks:
        return _name(name, board)
    if value is None:
        return None
    template = "the function gave {answer} for {board}, and `--inks` has only {names}. Give it a colour there."
    raise BadInput(Message(template, answer=quoted(answer), board=board, names=", ".join(map(quoted, inks))))


def _names(values: Sequence[object], boards: Sequence[Board]) -> list[str]:
    """Return the distinct names that the user's `colour_by` function gave for the boards, in order of first appearance.

    Raise BadInput if there are too many.
    """
    names = list(dict.fromkeys(value for value in values if isinstance(value, str)))
    if len(names) > MOST_CLASSES:
        extra = names[MOST_CLASSES]
        remedy = f"There may be {MOST_CLASSES} names, and that is one more. Join some, or return numbers for a scale."
        raise bad_answer(extra, boards[values.index(extra)], remedy)
    return names


def _refuse_mixed_kinds(said: Mapping[Board, object]) -> None:
    """Raise BadInput if the results of the user's `colour_by` function mix names, numbers and booleans."""
    firsts: dict[object, Board] = {}
    for board, answer in said.items():
        if _value(answer, board) is not None:
            firsts.setdefault((isinstance(answer, str), isinstance(answer, bool)), board)
    if len(firsts) > 1:
        both = ", but ".join(f"{quoted(said[board])} for {board}" for board in list(firsts.values())[:2])
        raise BadInput(f"the function gave {both}. Return only names, only numbers, or only True and False; or None.")
