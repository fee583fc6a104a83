"""Asking a user's function for the class of every board."""

from collections.abc import Callable
from dataclasses import replace

from poster.content.colouring import PLACES, Answers
from poster.design.language import load_words
from poster.design.reading import normalised
from poster.design.settings import Design
from poster.design.typefaces import check_words, load_fonts
from poster.errors import BadInput, blaming, flag
from poster.fonts.characters import is_blank
from poster.jobs.boards import Atlas, Board
from poster.solved import SolvedGame

LONGEST_NAME = 40
LONGEST_QUOTE = 200


def answered(solved: SolvedGame, design: Design) -> tuple[Design, list[str]]:
    """The design with the answers in place of its function, if it has one; and any warnings about their names."""
    if isinstance(design.colour_by, str):
        return design, []
    boards, names = Atlas(solved, design).boards(), []
    classes: dict[str, None] = {}
    with blaming(flag("colour-by")):
        for board in boards:
            names.append(name := _asked(design.colour_by, board))
            if name not in classes and len(classes) == max(PLACES):
                raise BadInput(
                    f"the function gave a fifth name, {name!r}, for {board}, after {', '.join(map(repr, classes))}. "
                    "A theme has four inks, so join two classes."
                )
            classes[name] = None
    design, text = replace(design, colour_by=Answers(tuple(names))), " ".join(classes)
    fonts, _ = load_fonts(design, load_words(design.language))
    with blaming(flag("colour-by")):
        warnings = [
            warning
            for font, choice in ((fonts.body, design.font), (fonts.heading, design.title_font or design.font))
            for warning in check_words("class name", text, font, choice)
        ]
    return design, list(dict.fromkeys(warnings))


def _asked(function: Callable[[Board], str], board: Board) -> str:
    try:
        answer: object = function(board)
    except Exception as error:
        said = f"{type(error).__name__}: {error}"[:LONGEST_QUOTE]
        raise BadInput(f"the function failed on {board} ({said}). It must take a board, and return a name.") from error
    name = " ".join(normalised(answer).split()) if isinstance(answer, str) else ""
    if is_blank(name) or len(name) > LONGEST_NAME:
        raise BadInput(
            f"the function gave {repr(answer)[: 2 * LONGEST_NAME]} for {board}. "
            f'Return a name for the legend, of 1 to {LONGEST_NAME} characters, such as "Fork".'
        )
    return name
