"""Whether a board that has been read is in the inks of its class, whatever its style does with them."""

from functools import cache, partial

from poster.design.palette import blackest
from poster.design.theme import Swatch, Theme
from poster.game import rules
from poster.typeset.colour import mix
from poster.typeset.page import BLACK, PAPER_WHITE, Ink
from poster.verify.reader import Reading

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
