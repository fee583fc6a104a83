"""The notes beside the strategy's maps. A sentence is printed only if the maps have what it speaks of."""

from collections.abc import Sequence

from poster.components.diagram import Key
from poster.components.look import Look
from poster.components.map import MapPainter, in_steps
from poster.content.board_set import BoardSet
from poster.game import rules
from poster.game.games import FORCES, HOLDS, WINS, Turn
from poster.game.solution import Solution
from poster.notes import essay
from poster.notes.sections import Content, Notes, Section
from poster.words.language import Words


def first_step(root: Turn, words: Words) -> str:
    """Return the sentence that tells a player how to begin using their strategy map, whose first position is `root`."""
    if root.move is not None:
        return words("strategy.first")
    return words("strategy.second" if root.replies else "strategy.second-ends", side=rules.OPPONENT[root.side])


def notes(board_set: BoardSet, look: Look, roots: Sequence[Turn]) -> Notes:
    solution, start, words = board_set.solution, board_set.start, look.words
    turns = [turn for root in roots for turn in root.walk()]
    nested = any(root.replies for root in roots)
    blank = any(len(turn.replies) < len(solution.graph[turn.board]) for turn in turns)
    steps = [words("strategy.take"), words("strategy.look") if nested else "", words("strategy.blank") if blank else ""]
    how: list[Content] = [words.sentences_joined(*steps)]
    if nested:
        how.append(words("strategy.marks"))
    if len(game := example_game(next(root for root in roots if root.move is not None))) > 1:
        how.append(in_steps(look, game))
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
    """Return a legend row, with an example board, for each kind of move that the players' strategy maps recommend."""
    map_painter, words = MapPainter(look), look.words

    def key(name: str, moves: Sequence[Turn]) -> Key:
        turn = next((each for each in moves if each.latest is not None), moves[0])
        texts = words(f"strategy.{name}.name"), words(f"strategy.{name}.meaning")
        return Key(*texts, 1, lambda side, _: map_painter.board(turn, side))

    holds, forces, wins = (
        [turn for turn in turns if turn.move is not None and turn.achieves == kind] for kind in (HOLDS, FORCES, WINS)
    )
    hold = "defend" if any(solution.minimax.winner(turn.board) for turn in holds) else "hold"
    return [key(name, moves) for name, moves in ((hold, holds), ("force", forces), ("win", wins)) if moves]


def example_game(turn: Turn) -> list[Turn]:
    """Return the turns of the longest game that a player's strategy wins from `turn`.

    If it wins none, return the longest game of all.
    """
    games = [example_game(reply) for reply in turn.replies.values()]
    return [turn, *max(games, key=lambda game: (game[-1].achieves == WINS, len(game)), default=[])]
