"""Landmarks: the boards that a sheet names, each with its words."""

from typing import NamedTuple

from poster.content.board_set import BoardSet
from poster.errors import BadInput, Message, blaming, flag
from poster.game import rules
from poster.words.language import Words

BUNDLED = {
    "start": ".........",
    "commonest": "XOXOXXOXO",
    "mistake": "XO.......",
    "fork": "XOX...O.X",
    "quickest-x": "XXXOO....",
    "double": "XOXOXOXOX",
    "trap": "X...O...X",
    "quickest-o": "OOOXX...X",
    "dead-draw": "XOX...OXO",
    "rarest": "X.O.X.O.X",
    "turning": "XXO......",
    "cats-game": "XOXOOXXXO",
    "truce": "XOXXOXOXO",
    "corner": "X........",
    "centre": "....X....",
    "edge": ".X.......",
    "compass": ".X.OXO.X.",
    "latest-x": "XOOXXXOOX",
    "latest-o": "XXOXXOO.O",
}
"""The board of each bundled landmark, the most important first. Its words are under `landmarks.NAME`."""
WITH_COUNTS = ("start", "commonest", "rarest", "compass", "cats-game")
"""These count the games or the draws of the whole game, which an excerpt does not show."""


class Landmark(NamedTuple):
    board: int
    """The board's id in the sheet's catalogue."""
    name: str
    sentence: str
    """Empty for a user's own landmark, whose words are all in `name`."""
    is_own: bool
    in_notes: bool
    """Whether the picture only marks the board, and the words stand in the notes."""


def landmarks_of(board_set: BoardSet, words: Words) -> list[Landmark]:
    """Return the boards that the poster points out with a caption, each with its words.

    The user's own come first, and then the built-in ones in order of importance.
    """
    wanted, catalogue = board_set.landmarks, board_set.catalogue
    texts: dict[int, tuple[str, str, bool]] = {}
    for typed, text in wanted.own:
        with blaming(flag("landmarks")):
            entry, _ = board_set.find(typed)
            if entry.id in texts:
                raise BadInput(f"{typed} is the same board as that of “{texts[entry.id][0]}”. Keep one of the two.")
        texts[entry.id] = text, "", True
    for name in (wanted.suitable or BUNDLED) if wanted.bundled else ():
        found = catalogue.by_position.get(BUNDLED[name])
        is_left_out = board_set.is_excerpt and name in WITH_COUNTS and not wanted.all_in_notes
        if found and not is_left_out and (board_set.hints or found.result):  # the others tell who wins
            sentence = words(f"landmarks.{name}.sentence", **_figures(BUNDLED[name], board_set))
            texts.setdefault(found.id, (words(f"landmarks.{name}.name"), sentence, False))
    return [
        Landmark(board, *text, wanted.all_in_notes or board in wanted.in_notes)
        for board, text in texts.items()
        if any(text)  # a language file may leave one out by emptying its words
    ]


def _figures(board: rules.Cells, board_set: BoardSet) -> dict[str, int]:
    """Return the numbers that a built-in caption about this board may quote, such as how many games pass through it."""
    solution = board_set.solution
    whole = solution.catalogue
    return {
        "moves": rules.level(board),
        "free": board.count("."),
        "safe": len(solution.minimax.optimal_moves(board)),
        "games": whole.games_through[whole.by_position[board].id],
        "total": whole.distinct_games,
        "draws": sum(entry.result == "draw" for entry in whole.levels[-1]),
    }


def lines_for_notes(board_set: BoardSet, words: Words, *, own_only: bool = False) -> list[tuple[str, list[int]]]:
    """Return the lines that the poster's notes print for marked boards whose captions are not beside them.

    Each line comes with the ids of its boards. Each of the user's captions has its own line. The only built-in ones
    that can be in the notes are the drawn games, which share a line; `own_only` leaves that out.
    """
    noted = [each for each in landmarks_of(board_set, words) if each.in_notes]
    has_coordinates = board_set.labels and board_set.landmarks.all_in_notes
    lines = [
        (words("landmarks.at", words=name, board=board_set.names[board]) if has_coordinates else name, [board])
        for board, name, _, is_own, _ in noted
        if is_own
    ]
    if not own_only and not all(each.is_own for each in noted):
        draws = [entry.id for entry in board_set.catalogue.entries if entry.result == "draw"]
        lines.append((words("landmarks.draws", count=len(draws)), draws))
    return lines


def refuse_lost_words(board_set: BoardSet, words: Words) -> None:
    """Raise `BadInput` if any caption that the user gave a board has to go in the notes, for lack of room beside it.

    Call this only when the notes are hidden, since the caption would then be lost.
    """
    for text, _ in lines_for_notes(board_set, words, own_only=True):
        template = "“{text}” has no room beside its board, and `--hide footer` leaves no notes for it. Show the footer."
        raise BadInput(Message(template, text=text), "landmarks")
