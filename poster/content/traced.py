"""The game that a design asks to have traced."""

from poster.content import board_words
from poster.design.settings import Design
from poster.errors import BadInput, Message
from poster.game import games, notation, rules
from poster.game.games import Game
from poster.game.solution import Solution
from poster.words.language import english


def game_of(design: Design, solution: Solution) -> Game:
    """Its moves start from the sheet's first board. Empty if there is none."""
    if design.game is None:
        return ()
    if isinstance(design.game, str):
        return games.perfect(solution, design.from_)
    game = games.played(design.from_, design.game)
    if (number := len(game)) > len(design.game):
        return game
    board, cell = game[-1], design.game[number - 1]
    if rules.result(board):
        reason = (
            f"the game is over. {board_words.outlook(board, solution, english())} Leave out the moves from there on."
        )
    else:
        free = notation.squares(rules.moves(board))
        reason = f"square {cell + 1} holds an {board[cell]} already. Choose one of {free}."
    counted = f" Moves are counted from {design.from_}." if design.is_excerpt else ""
    raise BadInput(Message("`--game`: move {number} is illegal: {reason}", number=number, reason=reason + counted))
