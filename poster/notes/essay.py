"""The prose and the two charts that the layouts share. Every figure in them is computed."""

from collections.abc import Sequence
from math import sqrt

from poster.components.diagram import BASELINE, LEADING, SMALL, Diagram, air, caption_style
from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.game import positions
from poster.game.odds import Odds
from poster.notes.sections import Section
from poster.typeset.flow import Block, as_read
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import Item, Shape
from poster.typeset.text import Style
from poster.words.language import Words

# In ems.
NUMBER_SIZE = 1.15
PADDING = 0.6
SQUARE_COLUMN = 2.1
BAR_TOP = 0.42
BAR_HEIGHT = 0.7
LABEL_GAP = 0.7

# As shares of the column.
WIDEST_SQUARE = 0.4
WIDEST_NAME = 0.32

LINES_A_BAR = 2

# Of the text's colour, since the boards' inks have meanings of their own.
SQUARE_TINT = 0.1
BAR_TINTS = (0.82, 0.42, 0.18)

OUTCOMES = ("odds.wins", "odds.draws", "odds.losses")


def reduction_chart(look: Look, steps: Sequence[tuple[int, str]]) -> Diagram:
    """Return a chart of shrinking counts, each drawn as a square of that area beside its caption."""
    fonts, theme, words = look.fonts, look.theme, look.words
    (most, first), *rest = steps

    def measure(width: float, size: float, room: float) -> Block:
        leading, top = LEADING * size, (BASELINE - fonts.display.face.cap_height * NUMBER_SIZE) * size
        pitch = 3 if room >= (3 * len(rest) - 2) * leading else 2
        side = min(WIDEST_SQUARE * width, pitch * (len(rest) - 1) * leading + BASELINE * size - top)
        left, inside = side + SQUARE_COLUMN * size, side - 2 * PADDING * size
        number = Style(fonts.display, NUMBER_SIZE * size, theme.text).within(inside, words.number(most))
        caption = caption_style(look, size)
        indent = max(number.width(words.number(count)) for count, _ in rest) + PADDING * size
        wrapped = [caption.wrap(text, width - left - indent) for _, text in rest]
        lines = pitch * (len(rest) - 1) + min(2, len(wrapped[-1]))

        def draw() -> list[Item]:
            def lines_of(style: Style, texts: Sequence[str], x: float, y: float) -> list[Item]:
                return [style.line(text, x, y + row * leading) for row, text in enumerate(texts)]

            x, y = PADDING * size, BASELINE * size + leading
            items: list[Item] = [
                Shape(rectangle(Box(0, top, side, side)), fill=theme.tint(SQUARE_TINT)),
                number.line(words.number(most), x, y),
                *lines_of(caption, caption.wrap(first, inside), x, y + leading),
            ]
            for row, (count, text) in enumerate(rest):
                small, y = side * sqrt(count / most), BASELINE * size + pitch * row * leading
                square = Box((side + left - small) / 2, y - (number.cap_height + small) / 2, small, small)
                items += [Shape(rectangle(square), fill=theme.text), number.line(words.number(count), left, y)]
                own = wrapped[row] if len(wrapped[row]) <= 2 else [text]
                items += lines_of(caption.within(width - left - indent, *own), own, left + indent, y)
            return as_read(items, width, words.right_to_left)

        return Block(lines * leading, draw)

    phrases = (words("reduction.step", count=count, name=text) for count, text in steps)
    return Diagram(words("reduction.description", steps=words.listed(*phrases)), measure)


def odds_bars(look: Look, players: Sequence[tuple[str, Odds]]) -> Diagram:
    """Return a chart with a bar for each player, divided into wins, draws and losses and labelled above."""
    fonts, theme, words = look.fonts, look.theme, look.words
    inks = [theme.tint(share) for share in BAR_TINTS]
    labels = [
        [words(key, share=words.percent(share)) if share else "" for key, share in zip(OUTCOMES, odds, strict=True)]
        for _, odds in players
    ]

    def measure(width: float, size: float, room: float) -> Block:
        leading, lines = LEADING * size, LINES_A_BAR * len(players)
        between = air(room, lines, len(players), size)

        def draw() -> list[Item]:
            items: list[Item] = []
            for row, ((name, odds), phrases) in enumerate(zip(players, labels, strict=True)):
                y, gap = BASELINE * size + row * (LINES_A_BAR + between) * leading, LABEL_GAP * size
                strong = Style(fonts.heading, look.smaller(size, SMALL), theme.text).within(WIDEST_NAME * width, name)
                start = strong.width(name) + gap
                style = caption_style(look, size)
                style = look.fitted(style, width - start - 2 * gap, "".join(phrases))
                items.append(strong.line(name, 0, y))
                end = limit = width
                for at in (at for at in reversed(range(len(odds))) if odds[at]):
                    bar = Box(end - width * odds[at], y + BAR_TOP * size, width * odds[at], BAR_HEIGHT * size)
                    least = start + sum(style.width(each) + gap for each in phrases[:at] if each)
                    x = min(max(bar.x, least), limit - style.width(phrases[at]))
                    items += [Shape(rectangle(bar), fill=inks[at]), style.line(phrases[at], x, y)]
                    end, limit = bar.x, x - gap
            return as_read(items, width, words.right_to_left)

        return Block((lines + between * (len(players) - 1)) * leading, draw)

    rows = [
        words("odds.description", name=name, odds=words.listed(*filter(None, phrases)))
        for (name, _), phrases in zip(players, labels, strict=True)
    ]
    return Diagram(words.sentences_joined(*rows), measure)


def background(board_set: BoardSet, look: Look, *, has_numerals: bool) -> list[Section]:
    """Return the notes' sections on what the poster shows, how its boards were counted, and the odds of winning.

    `has_numerals` says whether the picture prints the numbers of moves played, which the first section then explains.
    """
    with_odds = board_set.hints and board_set.has_room_for_words
    first = _opening(board_set, look.words, has_numerals and board_set.shows("numerals"))
    return [first, *reduction(board_set, look), *([odds(board_set, look)] if with_odds else [])]


def _opening(board_set: BoardSet, words: Words, has_numerals: bool) -> Section:
    catalogue, outlook = board_set.catalogue, board_words.outlook(board_set.start, board_set.solution, words)
    games = words("count.games", count=catalogue.distinct_games)
    counts = words("essay.counts", games=games, **board_words.counts(catalogue, words))
    counts = words.sentences_joined(counts, words("essay.numerals") if has_numerals else "")
    if not board_set.is_excerpt:
        return Section("essay", words("essay.heading"), [words.sentences_joined(words("essay.space"), counts)])
    if catalogue.links:
        text = words.sentences_joined(outlook if board_set.hints else "", words("essay.excerpt"), counts)
    else:
        text = words.sentences_joined(outlook, words("essay.over"))
    return Section("essay", words("essay.excerpt-heading"), [text])


def reduction(board_set: BoardSet, look: Look) -> list[Section]:
    """Return the section on how the count of move sequences comes down to 765 boards. An excerpt has none."""
    if board_set.is_excerpt:
        return []
    words = look.words
    steps = (
        (positions.sequences(), words("reduction.sequences")),
        (positions.arrangements(), words("reduction.arrangements")),
        (len(board_set.solution.graph), words("reduction.positions")),
        (len(board_set.catalogue.entries), words("reduction.boards")),
    )
    most, fewest = steps[0][0], steps[-1][0]
    text = words("reduction.text", ratio=round(most // fewest, -2))
    return [
        Section("counts", words("reduction.heading", most=most, fewest=fewest), [text, reduction_chart(look, steps)])
    ]


def odds(board_set: BoardSet, look: Look, players: Sequence[tuple[str, Odds]] = ()) -> Section:
    """Return the section on the odds against a random opponent, for `players` or else for perfect X and O."""
    solution, start, words = board_set.solution, board_set.start, look.words
    players = players or [(words("odds.perfect", side=side), solution.perfect[side].odds(start)) for side in "XO"]
    x, o = (each.win for _, each in players)
    text = words("odds.text", x_wins=x.numerator, x_games=x.denominator, o_wins=o.numerator, o_games=o.denominator)
    bars = odds_bars(look, [*players, (words("odds.random"), solution.random_x.odds(start))])
    return Section("odds", words("odds.heading"), [bars] if board_set.is_excerpt else [text, bars])
