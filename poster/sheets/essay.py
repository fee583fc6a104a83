"""The prose that the layouts share. Every figure in it is computed."""

import re
from collections.abc import Sequence

from poster.game import positions
from poster.game.odds import Odds
from poster.sheets import figures
from poster.sheets.kit import Kit, plural
from poster.sheets.notes import Section

CREDIT = (
    "After “The tic-tac-toe solution space” (2019) by Marina Menéndez-Pidal and Knut Synstad, "
    "creative direction Hugh Dubberly, Dubberly Design Office."
)


def opening(kit: Kit, levels: str = "") -> list[Section]:
    """The designer's own essay, or ours."""
    design, catalogue = kit.design, kit.catalogue
    if design.essay is not None:
        paragraphs = [each.strip("\n").replace("\n", " ") for each in re.split(r"\n\n+", design.essay) if each]
        return [Section("", paragraphs)] if paragraphs else []
    boards, links = plural(len(catalogue.entries), "board"), plural(len(catalogue.links), "move")
    if design.is_excerpt:
        outlook = kit.solution.outlook(design.from_) + " " if design.hints else ""
        rest = (
            f"With turned and mirrored copies counted once, this sheet has {boards}, joined by {links}, "
            f"which make {plural(catalogue.distinct_games, 'different game')}."
        )
        return [
            Section(
                "From this position",
                [f"{outlook}{rest} {levels}" if catalogue.links else outlook or "The game is over."],
            )
        ]
    return [
        Section(
            "A map of every game",
            [
                "A solution space holds every state that a problem can be in, and every step from one state to "
                f"the next. Most are far too large to draw. This one fits on a wall: {boards}, joined by {links}, "
                f"through which run {catalogue.distinct_games:,} different games.",
                *[levels] * bool(levels),
            ],
        )
    ]


def ours(kit: Kit, *paragraphs: str) -> list[str]:
    """Paragraphs that a designer's own essay replaces."""
    return list(paragraphs) if kit.design.essay is None else []


def fall(kit: Kit) -> list[Section]:
    if kit.design.is_excerpt:
        return []
    steps = (
        (positions.sequences(), "move sequences"),
        (positions.arrangements(), "without repeats"),
        (len(kit.solution.graph), "stopping at a win"),
        (len(kit.catalogue.entries), "up to symmetry"),
    )
    most, fewest = steps[0][0], steps[-1][0]
    text = (
        "Count each position once, stop when a line is made, and treat turned and mirrored copies as one board. "
        f"About one in {round(most / fewest, -2):,.0f} is left. The squares are to scale."
    )
    return [Section(f"From {most:,} to {fewest:,}", [*ours(kit, text), figures.fall(kit, steps)])]


def how_to_play(kit: Kit, *advice: str) -> list[Section]:
    if not kit.catalogue.links or kit.design.essay is not None:
        return []
    solution, start = kit.solution, kit.design.from_
    if not kit.design.hints:
        return [Section("How to follow a game", advice)]
    nobody = "Every board was solved by working back from the endings. Nobody can force a win, and nobody need lose."
    lead = [nobody] if not kit.design.is_excerpt and not solution.minimax.winner(start) else []
    return [Section("How to play a perfect game", [*lead, *advice])]


def odds(kit: Kit, players: Sequence[tuple[str, Odds]] = ()) -> Section:
    solution, start = kit.solution, kit.design.from_
    players = players or [(f"Perfect {side}", solution.perfect[side].odds(start)) for side in "XO"]
    (x_name, x_odds), (o_name, o_odds) = players
    chance = solution.random_x.odds(start)
    text = (
        f"A player who picks any empty cell loses {x_odds.win.numerator:,} games in {x_odds.win.denominator:,} "
        f"to a perfect X, and {o_odds.win.numerator:,} in {o_odds.win.denominator:,} to a perfect O."
    )
    bars = figures.odds_bars(kit, [(x_name, x_odds), (o_name, o_odds), ("Random X", chance)])
    return Section("Against a random player", [*ours(kit, text) * (not kit.design.is_excerpt), bars])
