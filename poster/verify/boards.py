"""Checks that every drawn board is the right one, in the inks of its class, with the right hints."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import EXHAUSTIVE, Check
from poster.design.theme import Swatch, Theme, blackest
from poster.fonts.font import Font
from poster.game import rules
from poster.game.minimax import Minimax
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.typeset.colour import mix
from poster.typeset.page import BLACK, PAPER_WHITE, Ink
from poster.verify.reader import Reading
from poster.verify.sentences import due_sentence
from poster.words.language import Words

ROUNDING = 1.6
"""In per cent of a plate."""

_result = cache(rules.result)


class InkReader:
    def __init__(self, theme: Theme) -> None:
        self._theme, self._strong = theme, cache(theme.strong)
        self._are_of_class = cache(partial(_are_of_class, theme))

    def are_right(self, reading: Reading, kind: int) -> bool:
        board, swatch = reading.cells, self._theme.swatches[kind]
        in_play = not _result(board)
        if reading.frame != swatch.frame or not _shows_its_line(reading, in_play):
            return False
        if swatch.players and in_play:
            due = {side: (ink := swatch.mark_ink(side), self._strong(ink)) for side in "XO"}
            if any(ink not in due[board[cell]] for cell, ink in reading.inks.items()):
                return False
        if swatch.players and swatch.tone == swatch.ink:  # every class has the same marks, so its ground must tell
            grounds = frozenset(ink for cell, ink in reading.fills.items() if cell not in reading.struck)
            if not self._are_of_class(grounds, Swatch(swatch.ink), False):
                return False
        inks = frozenset((*reading.inks.values(), *reading.fills.values(), *reading.hints.values()))
        return self._are_of_class(inks, swatch, in_play and board != rules.EMPTY)


def _are_of_class(theme: Theme, inks: frozenset[Ink | None], swatch: Swatch, at_full_strength: bool) -> bool:
    """Each is a neutral or a mix of the class's ink with one, and that ink or a tint of it is there."""
    sources = {swatch.ink, *(swatch.players or ())}
    if theme.shares.ending and not at_full_strength:
        sources.add(mix(theme.background, swatch.ink, theme.shares.ending))
    full = sources | set(map(theme.strong, sources))
    plain = {theme.background, theme.text, BLACK, PAPER_WHITE}
    own = {
        ink
        for ink in inks
        if ink and any(_is_between(ink, each, other) for each in full for other in (*plain, blackest(each)))
    }
    if not all(ink and (ink in plain or _is_between(ink, theme.background, theme.text)) for ink in inks - own):
        return False
    tinted = any(ink and _is_between(ink, theme.background, each) for ink in inks - plain for each in sources)
    blank = inks <= {theme.background} and (not inks or theme.tile(swatch.ink) in inks)  # too pale to tint its tile
    return not full.isdisjoint(inks) or (not at_full_strength and bool(tinted or blank or swatch.players))


def _is_between(tint: Ink, first: Ink, second: Ink) -> bool:
    """Plate by plate."""
    plates = list(zip(first.cmyk, second.cmyk, tint.cmyk, strict=True))
    start, end, found = max(plates, key=lambda plate: abs(plate[1] - plate[0]))
    share = min(1, max(0, (found - start) / (end - start))) if end != start else 0
    return all(abs(start + share * (end - start) - found) < ROUNDING for start, end, found in plates)


def _shows_its_line(reading: Reading, in_play: bool) -> bool:
    """A winning line is struck through, or has inks that no other mark has. Nothing else is struck."""
    line = set() if in_play else set(rules.winning_cells(reading.cells))
    if reading.struck or not line:
        return reading.struck == line
    looks = {cell: (ink, reading.fills.get(cell)) for cell, ink in reading.inks.items()}
    return {looks[cell] for cell in line}.isdisjoint(looks[cell] for cell in looks.keys() - line)


def check_boards(readings: Sequence[Reading], board_set: BoardSet, look: Look, *, verdicts: bool) -> list[Check]:
    """`verdicts` says whether the layout prints them when hints are on."""
    solution, entries = board_set.solution, board_set.catalogue.entries
    kept = {entry.cells: entry for entry in entries}
    found = {reading.cells: reading for reading in readings if reading.cells in kept}
    astray = len(readings) + len(entries) - 2 * len(found)  # wrong or repeated, and missing

    classify, inks = board_set.colouring.classify, InkReader(look.theme)
    miscoloured = hints = mishinted = 0
    due = verdicts_of(solution, look.words, look.fonts.label)
    for board, reading in found.items():
        miscoloured += not inks.are_right(reading, classify(kept[board], solution))
        hints += len(reading.hints)
        wrong = sorted(reading.hints) != (due_hints(board, solution) if board_set.hints else [])
        if turn := reading.text("turn"):
            wrong = wrong or turn != due.turn(board)
        elif verdicts and board_set.hints:
            wrong = wrong or reading.text("verdict") != due.verdict(board)
        mishinted += wrong
    return [
        Check("boards-drawn", EXHAUSTIVE, not astray, {"read": len(readings), "wrong": astray}),
        Check("boards-inked", EXHAUSTIVE, not miscoloured, {"read": len(found), "wrong": miscoloured}),
        Check("boards-hinted", EXHAUSTIVE, not mishinted, {"read": hints, "wrong": mishinted}),
    ]


def check_steps(steps: Mapping[str, Cells], board_set: BoardSet) -> list[Check]:
    """`steps` are the numbers on the drawn badges, each with the board that it stands on."""
    if not steps and (len(board_set.game) < 2 or not board_set.shows("text")):
        return []
    orbit = board_set.catalogue.by_position
    played = {str(number): orbit[board].cells for number, board in enumerate(board_set.game) if number}
    wrong = sum(steps.get(number) != played.get(number) for number in steps.keys() | played.keys())
    return [Check("game-traced", EXHAUSTIVE, not wrong, {"read": len(steps), "wrong": wrong})]


@lru_cache(1024)
def due_hints(board: Cells, solution: Solution) -> list[int]:
    """Worked out apart from what the layouts are given."""
    best = solution.minimax.best_moves(board)
    return best if len(best) < len(solution.graph[board]) else []


class Verdicts:
    """What should stand by a board, worked out apart from what the layouts print. None if there is no true sentence."""

    def __init__(self, solution: Solution, words: Words, font: Font) -> None:
        self._told = cache(partial(_as_drawn, words, font))
        self.verdict = cache(partial(_verdict, solution.minimax, self._told))

    def turn(self, board: Cells) -> str | None:
        return None if rules.result(board) else self._told("level.turn", side=rules.to_move(board))


verdicts_of = lru_cache(4)(Verdicts)


def _verdict(minimax: Minimax, told: Callable[..., str | None], board: Cells) -> str | None:
    if not (winner := minimax.winner(board)):
        return told("verdict.draw")
    moves = minimax.moves_to_win(board)
    return told("verdict.wins", side=winner, count=moves) if moves else told("verdict.won", side=winner)


def _as_drawn(words: Words, font: Font, key: str, **facts: object) -> str | None:
    sentence = due_sentence(words, key, **facts)
    return sentence and "".join(run.text for run in font.runs(sentence))  # in the order that it is drawn
