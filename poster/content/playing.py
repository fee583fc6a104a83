"""How to play from a sheet."""

from collections.abc import Iterator

from poster.components.captions import BARE, SQUARES
from poster.components.look import Look
from poster.components.steps import Instruction
from poster.components.worked import Step, worked_game
from poster.content.board_set import BoardSet
from poster.content.notes import Content, Section
from poster.game import rules
from poster.game.catalogue import Entry

LONGEST_EXAMPLE = 5

Move = tuple[Entry, int, Entry]


def how_to_play(board_set: BoardSet, look: Look, advice: str) -> list[Section]:
    """For a sheet on which readers must match their game with a board. `advice` says how they find it."""
    if not board_set.catalogue.links:
        return []
    words = look.words
    paragraphs = [words.sentences_joined(advice, words("howto.turned"))]
    if _is_safe(board_set):
        paragraphs.append(words("howto.solved"))
    heading = words("howto.heading" if board_set.hints else "howto.heading-without-hints")
    return [Section("howto", heading, paragraphs)]


def on_the_matrix(board_set: BoardSet, look: Look, form: str) -> list[Section]:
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
    """For brief notes: where to start, one move, and a move to a board that hangs turned, if there is one."""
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
    """Whether the sheet shows a way for each side never to lose."""
    return board_set.hints and not board_set.is_excerpt and not board_set.solution.minimax.winner(board_set.start)


def _is_turned(move: Move) -> bool:
    entry, cell, child = move
    return rules.moves(entry.cells)[cell] != child.cells


def _short_games(board_set: BoardSet, entry: Entry, moves: int, turns: int) -> Iterator[list[Move]]:
    """The games from a board that end within so many moves, and land on exactly so many turned boards."""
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
    """The move that lost the example, if one did."""
    winner, result = board_set.solution.minimax.winner, game[-1][2].result
    for before, _, after in reversed(game) if board_set.hints else ():
        if winner(before.cells) != winner(after.cells) == result:
            return [look.words("play.mistake", side=rules.to_move(before.cells), board=board_set.names[before.id])]
    return []


def _example(board_set: BoardSet) -> list[Move]:
    first = board_set.catalogue.entries[0]
    return next((game for turns in (1, 0) for game in _short_games(board_set, first, LONGEST_EXAMPLE, turns)), [])
