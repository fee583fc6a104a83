"""How to play from a sheet: numbered steps, and a worked game made of real cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from poster.components.captions import BARE, SQUARES, LabelledBoard
from poster.components.card import cell_or_card, on_a_card
from poster.components.cell import Cell, depth, enlarged, square_share
from poster.components.diagram import BASELINE, LEADING, Diagram, caption_style, in_whole_lines
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.game import rules
from poster.game.catalogue import Entry
from poster.notes.sections import Content, Section
from poster.typeset.flow import Block, paragraph, row, stack
from poster.typeset.geometry import arrow
from poster.typeset.page import Group, Item
from poster.typeset.text import Style

ACROSS = 3
# In sides of a board.
LEAST_GAP = 0.3
ARROW_REACH = 0.095
ARROW_HEAD = 0.052
WEIGHT = 0.018
LARGEST_TYPE = 0.2
# In ems.
TYPE_SIZE = 0.8
MOST_EXTRA_GAP = 2
ROW_GAP = 0.6
"""The gap between rows of boards, in lines."""
ONE_ROW_SIDE = 4.0
"""The boards may stand in one row if each can have a side of this many ems."""
SMALLEST_SHARE = 0.86
"""The least side of a board, as a share of the side at which the boards fill the column."""


class Step(NamedTuple):
    board: LabelledBoard
    cell: int | None
    """The square that is played from it."""


def worked_game(look: Look, steps: Sequence[Step], caption: str) -> Diagram:
    """Return the diagram of an example game: its boards in one or two rows, joined by arrows, over a caption."""
    look = replace(look, type_scale=1)  # it grows with the notes
    words, boards = look.words, [step.board for step in steps]
    printable = look.smallest_type / square_share(look, boards)

    def gaps(across: int) -> int:
        """Return how many arrows a row of so many boards has. A row that is not the last also ends in one."""
        return across if across < len(steps) else across - 1

    def measure(width: float, size: float, room: float) -> Block:
        style = caption_style(look, size)
        lines, leading = style.wrap(caption, width), LEADING * size
        room -= len(lines) * leading
        under = depth(1, look.smaller(size, TYPE_SIZE)) + ROW_GAP * leading

        def widest(across: int) -> float:
            return width / (across + gaps(across) * LEAST_GAP)

        # It stands in one row until two rows give larger boards.
        in_a_row = widest(len(steps))
        roomy = in_a_row >= max(ONE_ROW_SIDE * size, printable)
        across = len(steps) if roomy and room / 2 - under < in_a_row else ACROSS
        rows, least = ceil(len(steps) / across), in_a_row if roomy else max(SMALLEST_SHARE * widest(across), printable)
        side = min(widest(across), max(least, room / rows - under))
        height = max(rows * (side + under), min(room, rows * (side + under) + (rows - 1) * MOST_EXTRA_GAP * size))
        height = in_whole_lines(height, leading)

        def draw() -> list[Item]:
            sized = enlarged(look, SQUARES, boards, side)
            cell = Cell(look, sized._replace(size=min(look.smaller(size, TYPE_SIZE), LARGEST_TYPE * side)), {})
            gap = (width - across * side) / gaps(across)
            pitch = (height - side - under) / max(rows - 1, 1)
            items: list[Item] = [*style.lines(lines, 0, height + BASELINE * size, leading, width)]
            for index, (board, played) in enumerate(steps):
                drawn = _with_move(cell, board, played, side + gap, WEIGHT * side)
                items.append(Group(tuple(drawn), index % across * (side + gap), index // across * pitch))
            return items

        return Block(height + len(lines) * leading, draw)

    route = words("play.example", boards=words.listed(*(board.name for board in boards)))
    return Diagram(words.sentences_joined(route, caption), measure)


# In ems.
SIDE = 3.8
GAP = 1.1
HEADING_SIZE = 1.14
STEP_LEADING = 1.32
NARROWEST_TEXT = 9
SMALLEST_NAME = 0.66
# In lines.
UNDER_THE_HEADING = 0.12
TAIL = 0.2
# In sides of a board.
CARD = 1.3
"""The width that a card may take."""
BETWEEN = 0.36
STEP_WEIGHT = 0.028
# In weights.
FRAME_ROUND_A_CARD = 2
FRAME_ROUND_A_BOARD = 1.3
"""A heavier frame would touch the name under the board."""


class Instruction(NamedTuple):
    heading: str
    text: str
    boards: Sequence[Step]
    on_cards: bool = False


def instruction(look: Look, step: Instruction, width: float, size: float) -> Block:
    """Lay out one numbered instruction for playing from the poster, within `width` and at the font size `size`.

    Its example boards stand beside its text, or above it in a narrow column.
    """
    boards, ink, from_right = [each.board for each in step.boards], look.theme.text, look.words.right_to_left
    count, share = len(boards), square_share(look, boards)
    side = min(max(SIDE * size, look.smallest_type / share), width / (count + BETWEEN * count))
    sized = enlarged(look, SQUARES, boards, side)
    sized = sized._replace(square_size=min(size, share * side), size=max(sized.size, SMALLEST_NAME * size))
    sized = on_a_card(look, sized, boards, min(CARD * side, width / count)) if step.on_cards else sized
    pitch, weight = sized.box.width + BETWEEN * side, STEP_WEIGHT * side
    frame = (FRAME_ROUND_A_CARD if sized.foot else FRAME_ROUND_A_BOARD) * weight if count == 1 else 0

    def draw() -> Iterator[Item]:
        cell = cell_or_card(look, sized, {})
        for at, (board, played) in enumerate(step.boards):
            drawn = _with_move(cell, board if sized.foot else board._replace(verdict=""), played, pitch, weight)
            drawn += [look.rule(cell.start_frame(board, weight / 2), frame, ink)] if frame else []
            yield Group(tuple(drawn), frame + at * pitch)

    across, down = count * pitch - BETWEEN * side + 2 * frame, max(sized.box.height, side + depth(1, sized.size))
    picture, is_beside = Block(down, lambda: list(draw()), width=across), width - across >= NARROWEST_TEXT * size
    measure, leading = width - across - GAP * size if is_beside else width, STEP_LEADING * size
    strong, plain = Style(look.fonts.heading, HEADING_SIZE * size, ink), Style(look.fonts.body, size, ink)
    heading = paragraph(strong, step.heading, measure, leading)._replace(gap=GAP * size)
    under = paragraph(plain, step.text, measure, leading, (1 + UNDER_THE_HEADING) * leading, TAIL * leading)
    text = stack([heading, under], from_right=from_right)
    if is_beside:
        return row([picture, text], GAP * size, from_right=from_right, from_top=True)
    return stack([picture, text], from_right=from_right)


def _with_move(cell: Cell, board: LabelledBoard, played: int | None, pitch: float, weight: float) -> list[Item]:
    """Draw a board with a frame round the square that is played, and an arrow to the next board, `pitch` away."""
    if played is None:
        return cell.draw(board)
    middle, side = (cell.sized.box.width + pitch) / 2, cell.sized.side
    paths = cell.painter.outline(played), arrow(middle, side / 2, ARROW_REACH * side, ARROW_HEAD * side)
    return [*cell.draw(board), *(cell.look.rule(path, weight, cell.look.theme.text) for path in paths)]


LONGEST_EXAMPLE = 5

Move = tuple[Entry, int, Entry]


def how_to_play(board_set: BoardSet, look: Look, advice: str) -> list[Section]:
    """Return the section on how to follow a game across the sheet. `advice` says how to find the next board."""
    if not board_set.catalogue.links:
        return []
    words = look.words
    paragraphs = [words.sentences_joined(advice, words("howto.turned"))]
    if _is_safe(board_set):
        paragraphs.append(words("howto.solved"))
    heading = words("howto.heading" if board_set.hints else "howto.heading-without-hints")
    return [Section("howto", heading, paragraphs)]


def on_the_matrix(board_set: BoardSet, look: Look, form: str) -> list[Section]:
    """Return a list with the section on how to play a game using the grid of boards, if it has any moves.

    It may include an example game if `form` is `SQUARES`, where each empty square names the board that it leads to.
    """
    words = look.words
    if form != SQUARES:
        named = form != BARE or board_set.shows("rulers")
        start = words("matrix.start", start=board_set.names[0]) if named else words("matrix.start-first")
        dots = words("matrix.dots") if board_set.hints else ""
        find = words("matrix.search" if form == BARE else "matrix.children")
        return how_to_play(board_set, look, words.sentences_joined(start, dots, find))
    if not board_set.catalogue.links:
        return []
    rule = words("play.rule", start=board_set.names[0], side=rules.to_move(board_set.start))
    hint = words("play.never-lose" if _is_safe(board_set) else "play.best") if board_set.hints else ""
    game = _example(board_set) if board_set.has_room_for_words else []
    turned = [words("play.turned", board=board_set.names[move[2].id]) for move in game if _is_turned(move)]
    contents: list[Content] = [rule, hint] if hint else [rule]
    if game:
        labelled = board_set.labelled(words)
        steps = [Step(labelled[entry.id], cell) for entry, cell, _ in game]
        caption = words.sentences_joined(*_mistake(board_set, look, game), *turned)
        contents.append(worked_game(look, [*steps, Step(labelled[game[-1][2].id], None)], caption))
    return [Section("howto", words("play.heading"), contents)]


def steps(board_set: BoardSet, look: Look) -> tuple[Instruction, ...]:
    """Return the three playing instructions for the brief notes, or none if the poster has no moves.

    They show where to start, how to make a move, and a move whose resulting board is printed rotated or mirrored.
    """
    entries, words = board_set.catalogue.entries, look.words
    if not board_set.catalogue.links:
        return ()
    labelled, start = board_set.labelled(words), entries[0]

    def moves(entry: Entry) -> list[Move]:
        return [(entry, cell, entries[child]) for cell, child in entry.moves.items()]

    def shown(move: Move) -> list[Step]:
        return [Step(labelled[move[0].id], move[1]), Step(labelled[move[2].id], None)]

    first = moves(start)[0]
    later = (move for entry in entries[first[2].id :] for move in moves(entry))
    best = board_set.solution.minimax.best_moves
    playing_on = (move for move in later if move[2].children and move[1] in best(move[0].cells))
    turned = next(filter(_is_turned, playing_on), first)
    facts = {"start": board_set.names[0], "side": rules.to_move(start.cells)}
    pictures = {"start": [Step(labelled[0], None)], "move": shown(first), "turns": shown(turned)}
    return tuple(
        Instruction(
            words(f"brief.{name}.heading", **facts), words(f"brief.{name}.text", **facts), boards, board_set.on_cards
        )
        for name, boards in pictures.items()
    )


def _is_safe(board_set: BoardSet) -> bool:
    """Return whether the poster shows each player a way never to lose: the whole game, with best moves marked."""
    return board_set.hints and not board_set.is_excerpt and not board_set.solution.minimax.winner(board_set.start)


def _is_turned(move: Move) -> bool:
    """Return whether the board that a move leads to is drawn rotated or mirrored."""
    entry, cell, child = move
    return rules.moves(entry.cells)[cell] != child.cells


def _short_games(board_set: BoardSet, entry: Entry, moves: int, turns: int) -> Iterator[list[Move]]:
    """Yield the games from `entry` that end within `moves` moves, in which no player throws away a forced win.

    Exactly `turns` of a game's moves lead to a board that is printed rotated or mirrored.
    """
    if entry.result:
        if not turns:
            yield []
        return
    minimax, entries = board_set.solution.minimax, board_set.catalogue.entries
    if minimax.winner(entry.cells) and minimax.moves_to_win(entry.cells) > moves + 1:
        return
    best = minimax.best_moves(entry.cells) if minimax.winner(entry.cells) == rules.to_move(entry.cells) else entry.moves
    for cell, child in entry.moves.items() if moves else ():
        if cell not in best:
            continue  # an example should not throw a win away
        move = entry, cell, entries[child]
        left = turns - 1 if _is_turned(move) else turns
        if left >= 0:
            yield from ([move, *rest] for rest in _short_games(board_set, entries[child], moves - 1, left))


def _mistake(board_set: BoardSet, look: Look, game: list[Move]) -> list[str]:
    """Return a list with the sentence that names the losing move of the example game, or an empty list."""
    winner, result = board_set.solution.minimax.winner, game[-1][2].result
    for before, _, after in reversed(game) if board_set.hints else ():
        if winner(before.cells) != winner(after.cells) == result:
            return [look.words("play.mistake", side=rules.to_move(before.cells), board=board_set.names[before.id])]
    return []


def _example(board_set: BoardSet) -> list[Move]:
    first = board_set.catalogue.entries[0]
    return next((game for turns in (1, 0) for game in _short_games(board_set, first, LONGEST_EXAMPLE, turns)), [])
