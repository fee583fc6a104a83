"""What brief notes say: a sentence or two, a key, and on a sheet to play on, three steps."""

from typing import NamedTuple

from poster.components.captions import SQUARES
from poster.components.highlights import RINGED_PITCH, ringed_boards
from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.content.landmarks import lines_for_notes
from poster.design.layouts import Traits, traits_of
from poster.game import games, rules
from poster.game.colourings import O_WINS, X_WINS
from poster.notes import colour_key, playing
from poster.notes.colour_key import Chip, Ramp, Strip, class_names, ramp
from poster.notes.playing import Instruction
from poster.typeset.page import Group

EN_SPACE = "\u2002"
"""Inter sets digits so close that with a plain space they read as one number."""
ENDINGS_PITCH = 1.18
"""From one finished board of the key to the next, in their widths."""
RINGED = 1.6
"""The side of a landmark's ring in the key, in heights of a chip."""


class Brief(NamedTuple):
    sentences: str = ""
    """The sentences under the title, each on a line of its own."""
    strip: Strip | Ramp | None = None
    chips: tuple[Chip, ...] = ()
    steps: tuple[Instruction, ...] = ()
    footnote: str = ""
    """A line for the foot of a sheet whose other notes stand above the picture."""
    landmarks: tuple[Chip, ...] = ()
    """These are set under the other chips, since their words may be long."""


def brief(layout: str, board_set: BoardSet, look: Look) -> Brief:
    """Return the content of a layout's brief notes: a sentence or two, the key, and any instructions for playing."""
    words = look.words
    if layout == "strategy":  # its inks tell moves, and not boards
        return Brief(f"{words('strategy.take')}\n{words('brief.look-inside')}", chips=_moves(look))
    traits = traits_of(layout)
    to_play_on = traits.names_moves and board_set.labels and board_set.children == SQUARES
    steps = playing.steps(board_set, look) if to_play_on and board_set.shows("howto") else ()
    scope, lesson = _scope(traits, board_set, look), _lesson(traits, board_set, look, to_play_on=to_play_on)
    strip, key = _colours(board_set, look, as_boards=bool(steps)) if board_set.shows("colours") else (None, [])
    own = landmark_chips(board_set, look, own_only=True)
    if draws := landmark_chips(board_set, look)[len(own) :]:  # these say more than the entry for one draw
        key = [*(chip for chip in key if chip.name != words("verdict.draw")), *draws]
    if traits.bare_numerals and board_set.shows("numerals") and not steps:
        first, last = (board_set.catalogue.entries[end].level for end in (0, -1))
        key.append(colour_key.of_numerals(look, words("brief.numerals"), f"{first}–{last}"))
    dotted = [each for each in board_set.labelled(words) if each.best] if traits.draws_links else []
    for each in dotted[:1] if board_set.shows("colours") else ():
        key.append(colour_key.of_board(look, words("brief.dot"), each.cells, look.theme.swatches[each.kind], each.best))
    if board_set.played:
        squares = rules.squares(games.cells_of(board_set.game)).replace(" ", EN_SPACE)
        key.append(colour_key.of_game(look, words("game.squares", squares=squares)))
    if steps and look.theme.shares.ending and board_set.colouring.name != "player" and board_set.shows("colours"):
        key.append(_game_over(board_set, look))
    sentences, footnote = (lesson, scope) if steps else (f"{scope}\n{lesson}".strip(), "")
    return Brief(sentences, strip, tuple(key), steps, footnote, own)


def landmark_chips(board_set: BoardSet, look: Look, *, own_only: bool = False) -> tuple[Chip, ...]:
    """Return key entries for the notable boards that the picture outlines but does not label, each with its text.

    With `own_only`, they cover only the boards that the user annotated.
    """

    def chip(text: str, boards: list[int]) -> Chip:
        drawn = [board_set.with_swatch(board, look.theme) for board in boards]
        return Chip(
            text,
            lambda side: [Group(tuple(ringed_boards(look, drawn, RINGED * side)), 0, (1 - RINGED) / 2 * side)],
            RINGED * (1 + RINGED_PITCH * (len(boards) - 1)),
        )

    return tuple(chip(*each) for each in lines_for_notes(board_set, look.words, own_only=own_only))


def _scope(traits: Traits, board_set: BoardSet, look: Look) -> str:
    """Return the sentence that says how many boards the sheet has, and why there are so few."""
    key = "brief.excerpt" if board_set.is_excerpt else "brief.graph" if traits.draws_links else "brief.whole"
    return look.words(key, **board_words.counts(board_set.catalogue, look.words))


def _lesson(traits: Traits, board_set: BoardSet, look: Look, *, to_play_on: bool) -> str:
    """Return the sentence that says what perfect play leads to from the first board, or nothing without hints."""
    words, solution = look.words, board_set.solution
    if solution.minimax.winner(board_set.start) or not board_set.catalogue.links:
        return board_words.outlook(board_set.start, solution, words) if board_set.hints else ""
    if traits.placed_by_verdict:
        return words("brief.river")
    if not board_set.hints:
        return "" if board_set.is_excerpt else words("brief.drawn")
    if traits.draws_links:
        return words("brief.heavy")
    return words("brief.underline" if to_play_on else "brief.drawn")


def _colours(board_set: BoardSet, look: Look, *, as_boards: bool) -> tuple[Strip | Ramp | None, list[Chip]]:
    """Return the brief notes' key to the colours: a labelled strip of colours or None, and a list of separate entries.

    With `as_boards`, each entry shows a sample board in place of a square of colour.
    """
    colouring, words, swatches = board_set.colouring, look.words, look.theme.swatches
    if colouring.name == "player":
        marks = [colour_key.of_mark(look, side, side, swatches[X_WINS]) for side in "XO"]
        ends = {side: words("verdict.won", side=side) for side in "XO"} | {"draw": words("verdict.draw")}
        return None, marks + _endings(board_set, look, ends)
    # A reader might take "X wins" for the end of the game.
    can_win = {X_WINS: words("brief.can-win", side="X"), O_WINS: words("brief.can-win", side="O")}
    if colouring.name == "verdict":
        when = [words(f"brief.when.{each}") for each in ("won", "soon", "later")]
        return Strip(
            swatches,
            (can_win[X_WINS], words("colouring.value.draw.name"), can_win[O_WINS]),
            [*when, "", *reversed(when)],
        ), []
    heading = colour_key.heading(look, colouring)
    used, named = (
        set(board_set.classes),
        (class_names(colouring, words) | (can_win if colouring.name == "value" else {})).items(),
    )
    bar = ramp(colouring.scale, look.theme, words) if colouring.scale else None
    if as_boards:  # the first of each class
        first = {kind: board_set.catalogue.entries[board_set.classes.index(kind)].cells for kind in used}
        return bar, heading + [
            colour_key.of_board(look, name, first[kind], swatches[kind]) for kind, name in named if kind in used
        ]
    return bar, heading + [colour_key.of_ink(look, name, swatches[kind]) for kind, name in named if kind in used]


def _endings(board_set: BoardSet, look: Look, names: dict[str, str]) -> list[Chip]:
    """Return an entry of the key for each result in `names`, showing the first board that ends so."""
    first = {entry.result: entry for entry in reversed(board_set.catalogue.entries)}
    return [
        colour_key.of_board(look, name, first[result].cells, look.theme.swatches[board_set.classes[first[result].id]])
        for result, name in names.items()
        if result in first
    ]


def _game_over(board_set: BoardSet, look: Look) -> Chip:
    """Return one entry of the key that shows a finished board of each kind."""
    ends = _endings(board_set, look, dict.fromkeys(("X", "draw", "O"), ""))
    pitch = ENDINGS_PITCH * ends[0].aspect
    return Chip(
        look.words("brief.over"),
        lambda side: [Group(tuple(each.draw(side)), at * pitch * side) for at, each in enumerate(ends)],
        (len(ends) - 1) * pitch + ends[0].aspect,
    )


def _moves(look: Look) -> tuple[Chip, ...]:
    """Return the key to the colours of the strategy maps: moves that hold the game, that force a win, and that win."""
    kinds = zip(("hold", "force", "win"), look.theme.swatches[1:], strict=True)
    return tuple(colour_key.of_ink(look, look.words(f"strategy.{kind}.name"), swatch) for kind, swatch in kinds)
