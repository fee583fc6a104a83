"""What brief notes say: a sentence or two, a key, and on a sheet to play on, three steps."""

from typing import NamedTuple

from poster.components import chips
from poster.components.chips import Entry, Strip
from poster.components.look import Look
from poster.components.ramp import Ramp
from poster.components.steps import Instruction
from poster.content import board_words, playing
from poster.content.board_set import BoardSet
from poster.content.colouring import class_names, ramp
from poster.game import games, notation
from poster.game.colourings import O_WINS, X_WINS

GRAPHS = ("connections", "rings")


class Brief(NamedTuple):
    sentences: str = ""
    """Each on a line of its own."""
    strip: Strip | Ramp | None = None
    entries: tuple[Entry, ...] = ()
    steps: tuple[Instruction, ...] = ()


def brief(layout: str, board_set: BoardSet, look: Look) -> Brief:
    words = look.words
    if layout == "strategy":
        return Brief(f"{words('strategy.take')}\n{words('brief.look-inside')}", entries=_moves(look))
    to_play_on = layout == "matrix" and board_set.labels and board_set.children == "squares"
    steps = playing.steps(board_set, look) if to_play_on and board_set.shows("howto") else ()
    sentences = (
        [_lesson(layout, board_set, look)]
        if steps
        else [_scope(layout, board_set, look), _lesson(layout, board_set, look)]
    )
    strip, entries = _colours(board_set, look, as_boards=bool(steps)) if board_set.shows("colours") else (None, [])
    if layout in ("matrix", "rings") and board_set.shows("numerals") and not steps:
        entries.append(chips.numeral_entry(look, words("river.moves"), board_set.catalogue.levels[-1][0].level))
    if board_set.played:
        squares = notation.squares(games.cells_of(board_set.game))
        entries.append(chips.game_entry(look, words("game.squares", squares=squares)))
    if steps and look.theme.shares.ending and board_set.colouring.name != "player" and board_set.shows("colours"):
        entries += _endings(board_set, look, {"X": words("brief.over")})
    return Brief("\n".join(filter(None, sentences)), strip, tuple(entries), steps)


def _scope(layout: str, board_set: BoardSet, look: Look) -> str:
    key = "brief.excerpt" if board_set.is_excerpt else "brief.graph" if layout in GRAPHS else "brief.whole"
    return look.words(key, **board_words.counts(board_set.catalogue, look.words))


def _lesson(layout: str, board_set: BoardSet, look: Look) -> str:
    """What the solution says of the first board, and where the picture shows it."""
    words, solution = look.words, board_set.solution
    if solution.minimax.winner(board_set.start) or not board_set.catalogue.links:
        return board_words.outlook(board_set.start, solution, words) if board_set.hints else ""
    if layout == "river":
        return words("brief.river")
    if not board_set.hints:
        return "" if board_set.is_excerpt else words("brief.drawn")
    if layout in GRAPHS:
        return words("brief.heavy")
    underlines = layout == "matrix" and board_set.labels and board_set.children == "squares"
    return words("play.never-lose" if underlines else "brief.drawn")


def _colours(board_set: BoardSet, look: Look, *, as_boards: bool) -> tuple[Strip | Ramp | None, list[Entry]]:
    colouring, words, swatches = board_set.colouring, look.words, look.theme.swatches
    if colouring.name == "player":
        marks = [chips.mark_entry(look, side, side, swatches[X_WINS]) for side in "XO"]
        return None, marks + _endings(
            board_set, look, {side: words("verdict.won", side=side) for side in "XO"} | {"draw": words("verdict.draw")}
        )
    if colouring.name == "verdict":
        x, draw, o = (words(f"colouring.value.{each}.name") for each in ("x", "draw", "o"))
        when = [words(f"brief.when.{each}") for each in ("won", "soon", "later")]
        return Strip(swatches, (x, draw, o), [*when, "", *reversed(when)]), []
    used, named = set(board_set.classes), class_names(colouring, words).items()
    bar = ramp(colouring.scale, look.theme, words) if colouring.scale else None
    if as_boards:  # the first of each class
        if colouring.name == "value":  # a player might take "X wins" for the end of the game
            can_win = {X_WINS: words("brief.can-win", side="X"), O_WINS: words("brief.can-win", side="O")}
            named = (dict(named) | can_win).items()
        first = {kind: board_set.catalogue.entries[board_set.classes.index(kind)].cells for kind in used}
        return bar, [chips.board_entry(look, name, first[kind], swatches[kind]) for kind, name in named if kind in used]
    return bar, [chips.ink_entry(look, name, swatches[kind]) for kind, name in named if kind in used]


def _endings(board_set: BoardSet, look: Look, names: dict[str, str]) -> list[Entry]:
    """The first board with each of these results."""
    first = {entry.result: entry for entry in reversed(board_set.catalogue.entries)}
    return [
        chips.board_entry(look, name, first[result].cells, look.theme.swatches[board_set.classes[first[result].id]])
        for result, name in names.items()
        if result in first
    ]


def _moves(look: Look) -> tuple[Entry, ...]:
    kinds = zip(("hold", "force", "win"), look.theme.swatches[1:], strict=True)
    return tuple(chips.ink_entry(look, look.words(f"strategy.{kind}.name"), swatch) for kind, swatch in kinds)
