"""The prose that the layouts share. Every figure in it is computed."""

from collections.abc import Sequence

from poster.components import charts
from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.content.notes import Section
from poster.game import positions
from poster.game.odds import Odds
from poster.words.language import Words


def background(board_set: BoardSet, look: Look, *, has_numerals: bool) -> list[Section]:
    """What the sheet is, how many boards there are, and the odds."""
    with_odds = board_set.hints and board_set.has_room_for_words
    first = _opening(board_set, look.words, has_numerals and board_set.shows("numerals"))
    return [first, *fall(board_set, look), *([odds(board_set, look)] if with_odds else [])]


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


def fall(board_set: BoardSet, look: Look) -> list[Section]:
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
    return [Section("counts", words("reduction.heading", most=most, fewest=fewest), [text, charts.fall(look, steps)])]


def odds(board_set: BoardSet, look: Look, players: Sequence[tuple[str, Odds]] = ()) -> Section:
    solution, start, words = board_set.solution, board_set.start, look.words
    players = players or [(words("odds.perfect", side=side), solution.perfect[side].odds(start)) for side in "XO"]
    x, o = (each.win for _, each in players)
    text = words("odds.text", x_wins=x.numerator, x_games=x.denominator, o_wins=o.numerator, o_games=o.denominator)
    bars = charts.odds_bars(look, [*players, (words("odds.random"), solution.random_x.odds(start))])
    return Section("odds", words("odds.heading"), [bars] if board_set.is_excerpt else [text, bars])
