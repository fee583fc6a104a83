"""Boards as people type them."""

import re
from unicodedata import normalize

from poster.errors import BadInput
from poster.game.notation import why_unreachable
from poster.game.rules import Board

SPELLINGS = {**dict.fromkeys("xX×✕✖✗", "X"), **dict.fromkeys("oO0○◯〇", "O"), **dict.fromkeys("._-·*・", ".")}
SEPARATORS = r"[\s/|,;]"


def parse_board(text: str) -> Board:
    typed = re.sub(SEPARATORS, "", normalize("NFKC", text))  # for full-width letters, and three dots as one
    if len(typed) != 9 or not set(typed) <= SPELLINGS.keys():
        raise BadInput(f'{text[:40]!r} is not a board. Give nine cells of X, O and ".", such as x.o/.x./..o')
    board = "".join(SPELLINGS[cell] for cell in typed)
    if reason := why_unreachable(board):
        from poster.words.language import english

        raise BadInput(f"No game reaches {board}: {english()(f'unreachable.{reason.clause}', **reason.facts)}.")
    return board
