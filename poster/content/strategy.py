"""The words beside the strategy's maps. A sentence is there only if the maps have what it speaks of."""

from collections.abc import Sequence

from poster.components.figure import BASELINE, LEADING, SMALL, Figure, Key
from poster.components.look import Look
from poster.components.map import Cartographer
from poster.content import essay
from poster.content.board_set import BoardSet
from poster.content.notes import Notes, Part, Section
from poster.game import rules
from poster.game.solution import Solution
from poster.game.strategy import FORCES, HOLDS, WINS, Turn
from poster.typeset.flow import Block
from poster.typeset.page import Group, Item
from poster.typeset.text import CENTRE, Style
from poster.words.language import Words

# In ems.
STEP_GAP = 1.1
STEP_TOP = 0.3
LARGEST_STEP = 7


def first_step(root: Turn, words: Words) -> str:
    if root.move is not None:
        return words("strategy.first")
    return words("strategy.second" if root.replies else "strategy.second-ends", side=rules.OPPONENT[root.side])


def notes(board_set: BoardSet, look: Look, roots: Sequence[Turn]) -> Notes:
    solution, start, words = board_set.solution, board_set.start, look.words
    turns = [turn for root in roots for turn in root.walk()]
    nested = any(root.replies for root in roots)
    blank = any(len(turn.replies) < len(solution.graph[turn.board]) for turn in turns)
    steps = [words("strategy.take"), words("strategy.look") if nested else "", words("strategy.blank") if blank else ""]
    how: list[Part] = [words.sentences_joined(*steps)]
    if nested:
        how.append(words("strategy.marks"))
    if len(game := example_game(next(root for root in roots if root.move is not None))) > 1:
        how.append(_example(game, look))
    sound = words("strategy.verified-from-lost" if solution.minimax.winner(start) else "strategy.verified")
    maps = [(words("strategy.map", side=side), solution.strategist[side].odds(start)) for side in "XO"]
    sections = [
        Section("howto", words("strategy.how-heading"), how),
        Section("colours", words("strategy.keys-heading"), _keys(turns, solution, look)),
        Section("essay", words("strategy.why-heading"), [words.sentences_joined(words("strategy.why"), sound)]),
        essay.odds(board_set, look, maps),
    ]
    return Notes(words("strategy.excerpt-subtitle" if board_set.is_excerpt else "strategy.subtitle"), sections)


def _keys(turns: Sequence[Turn], solution: Solution, look: Look) -> list[Key]:
    """One for each class of move that is on a map, with a board of that map."""
    cartographer, words = Cartographer(look), look.words

    def key(name: str, moves: Sequence[Turn]) -> Key:
        turn = next((each for each in moves if each.latest is not None), moves[0])
        told = words(f"strategy.{name}.name"), words(f"strategy.{name}.meaning")
        return Key(*told, 1, lambda side, _: cartographer.board(turn, side))

    holds, forces, wins = (
        [turn for turn in turns if turn.move is not None and turn.achieves == kind] for kind in (HOLDS, FORCES, WINS)
    )
    hold = "defend" if any(solution.minimax.winner(turn.board) for turn in holds) else "hold"
    return [key(name, moves) for name, moves in ((hold, holds), ("force", forces), ("win", wins)) if moves]


def example_game(turn: Turn) -> list[Turn]:
    """The longest that ends in a win, if any does."""
    games = [example_game(reply) for reply in turn.replies.values()]
    return [turn, *max(games, key=lambda game: (game[-1].achieves == WINS, len(game)), default=[])]


def _example(game: Sequence[Turn], look: Look) -> Figure:
    words, cartographer = look.words, Cartographer(look)
    captions = [words("strategy.step", number=number) for number, _ in enumerate(game, 1)]

    def measure(width: float, size: float, room: float) -> Block:
        gap, leading = STEP_GAP * size, LEADING * size
        side = min((width + gap) / len(game) - gap, LARGEST_STEP * size)
        lines = int((STEP_TOP * size + side) / leading) + 1  # so that the captions share the column's baselines
        baseline = lines * leading + BASELINE * size

        def draw() -> list[Item]:
            style = Style(look.fonts.body, look.smaller(size, SMALL), look.theme.text)
            if max(map(style.width, captions)) > side:
                style = style._replace(font=look.fonts.compact).within(side + gap / 2, *captions)
            items: list[Item] = []
            for place, (turn, caption) in enumerate(zip(game, captions, strict=True)):
                x = look.left_edge(width, place * (side + gap), side)
                items.append(Group(tuple(cartographer.board(turn, side)), x, lines * leading - side))
                centre = min(max(x + side / 2, style.width(caption) / 2), width - style.width(caption) / 2)
                items.append(style.line(caption, centre, baseline, CENTRE))
            return items

        return Block((lines + 1) * leading, draw, size)

    return Figure(words("strategy.example", side=game[0].side, count=len(game)), measure)
