"""What each kind of figure gives, and the simplest of them."""

from collections.abc import Sequence
from typing import NamedTuple

from poster.content import board_words
from poster.content.report import Check
from poster.content.scene import Scene
from poster.game import notation
from poster.game.rules import Board
from poster.layout.figures.stamps import Stamps
from poster.typeset.page import Item
from poster.verify.figures import check_exactly


class Illustration(NamedTuple):
    items: Sequence[Item]
    stamps: Stamps
    checks: list[Check]
    """What reading it back found."""
    title: str
    description: str = ""


def outlook(scene: Scene, board: Board) -> str:
    """Without hints, not even a file's description gives the verdict away."""
    return board_words.outlook(board, scene.board_set.solution, scene.look.words) if scene.hints else ""


def one_board(scene: Scene, board: Board) -> Illustration:
    stamps = Stamps(scene, [board], lone=True)
    items = [stamps.at(board, 0, 0)]
    title = scene.look.words("figure.board", board=notation.in_rows(board))
    return Illustration(items, stamps, check_exactly(items, scene, [board]), title, outlook(scene, board))
