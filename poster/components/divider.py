"""The large numeral before a level, and the lines under it."""

from collections import Counter
from collections.abc import Sequence

from poster.components.cell import FIRST_BASELINE, LEADING
from poster.components.look import Look
from poster.game import rules
from poster.game.catalogue import Entry
from poster.typeset.page import Text
from poster.typeset.text import LEFT, Style
from poster.words.language import Words

DIGITS = "0123456789"
TALLEST_NUMERAL = 7.5
"""The most height that a numeral takes, in ems of the type under it."""
MOST_OVERRUN = 1.05
"""A line may run so far into the gutter, if that keeps it printable."""


def tally(level: Sequence[Entry], words: Words) -> list[str]:
    """Return phrases that count a level's boards, and its wins and draws if it has any."""
    ends = Counter(entry.result for entry in level)
    wins = [words("count.wins", count=ends[side], side=side) for side in "XO" if ends[side]]
    draws = [words("count.draws", count=ends["draw"])] if ends["draw"] else []
    return [words("count.boards", count=len(level)), *wins, *draws]


def turn(level: Sequence[Entry], words: Words) -> str:
    """Return the phrase that says whose move it is on a level, or that all its games are over."""
    over = not any(entry.children for entry in level)
    return words("level.end" if over else "level.turn", side=rules.to_move(level[0].cells))


def divider(
    look: Look, number: int, lines: Sequence[str], side: float, size: float, width: float, align: float = LEFT
) -> list[Text]:
    """Draw `number`, a count of moves played, as a large numeral in the space of a board that is `side` wide.

    `lines` of text go under it, the first in bold, at the font size `size` or smaller to fit `width`.
    """
    fonts, theme = look.fonts, look.theme
    rise, fall = fonts.display.reach(DIGITS)
    height = min(side, TALLEST_NUMERAL * size) if lines else side
    numeral = Style(fonts.display, height / (rise + fall), theme.text).within(side, *DIGITS)
    items = [numeral.line(str(number), align * side, side - fall * numeral.size, align, "numeral")]
    for row, line in enumerate(lines):
        cuts = [fonts.label if row else fonts.strong_label, fonts.narrow_label]
        font = next((each for each in cuts if each.width(line) * size <= width), fonts.narrow_label)
        style = Style(font, size, theme.quiet if row else theme.text).within(width, line)
        if style.size < look.smallest_type <= min(size, MOST_OVERRUN * style.size):
            style = style._replace(size=look.smallest_type)
        items.append(style.line(line, align * side, side + (FIRST_BASELINE + row * LEADING) * size, align))
    return items
