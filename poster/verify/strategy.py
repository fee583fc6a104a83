"""Follows a drawn strategy map, as a player would."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from poster.components.look import Look
from poster.content.report import EXHAUSTIVE, Check
from poster.design.theme import Theme
from poster.game import rules
from poster.game.odds import play_out
from poster.game.rules import Cells
from poster.game.solution import Solution
from poster.layout.picture import Picture
from poster.typeset.page import Group, Ink, Item, Shape, Text
from poster.verify.boards import DrawnBoards
from poster.verify.reader import BoardReader, cell_at
from poster.verify.text import expected_sentence, spells
from poster.words.language import Words

HOLD, FORCE, WIN = 1, 2, 3
"""The legend's classes, as places in the theme."""
TILE_SEGMENTS = {"none": 5, "square": 5, "round": 6, "corners": 9}
"""The number of segments in the outline of a move's tile, by its class's frame."""
NO_MAP = Group(())
HEADING = 0.15
"""How far above a map its heading may stand, in its sides."""


class MapBoard(NamedTuple):
    """What was read from one board of a map, with the smaller maps in its cells."""

    cells: Cells
    inks: dict[int, Ink | None]
    tiles: dict[int | None, Shape]
    move: int | None
    """The one cell that is solid, with its mark reversed."""
    inner: dict[int | None, Group]


def check_strategy(picture: Picture, drawn: DrawnBoards, _: object) -> list[Check]:
    """Check X's and O's strategy maps by playing every game from them, and check that each has the right heading."""
    board_set, look, maps = drawn.board_set, drawn.look, [item for item in picture.items if isinstance(item, Group)][:2]
    checks = [
        check
        for side, root in zip("XO", [*maps, NO_MAP, NO_MAP], strict=False)
        for check in check_map(root, side, board_set.start, look, board_set.solution)
    ]
    headed = [_is_headed(root, side, picture.items, look.words) for side, root in zip("XO", maps, strict=False)]
    return [*checks, Check.of_each("strategy-headed", headed)] if board_set.shows("text") else checks


def _read(group: Group, reader: BoardReader, theme: Theme) -> MapBoard:
    """Read one board of a player's strategy map: its Xs and Os, their colours, and the move that it says to play.

    The smaller maps in its cells, one for each reply, are returned unread.
    """
    shapes = [item for item in group.items if isinstance(item, Shape)]
    reading = reader.read(shapes)
    if not (box := reading.box).area:
        return MapBoard(reading.cells, {}, {}, None, {})
    tiles = {cell_at(*shape.bounds.centre, box): shape for shape in shapes if shape.fill}
    solids = [swatch.ink for swatch in theme.swatches]
    moves = [cell for cell, fill in reading.fills.items() if fill in solids and reading.inks.get(cell) != fill]
    maps = [item for item in group.items if isinstance(item, Group)]
    inner = {cell_at(each.x + box.width / 6, each.y + box.width / 6, box): each for each in maps}
    return MapBoard(reading.cells, reading.inks, tiles, moves[0] if len(moves) == 1 else None, inner)


def _shows(ink: Ink, theme: Theme) -> bool:
    """Say whether an ink differs from the theme's background.

    A design in which it does not gets a warning, so the checks must not fail on it.
    """
    return ink.coverage != theme.background.coverage


def _is_inked_truly(seen: MapBoard, side: str, latest: int | None, theme: Theme, solution: Solution) -> bool:
    """Return whether one board in the strategy map of the player `side` is coloured correctly.

    The move to play must be on a tile whose colour and shape say if it wins, forces a win or does neither. The rest of
    a three in a row must be on pale tiles. Of the other marks, only the opponent's last, in cell `latest`, may be in
    the text's colour.
    """
    line = set(rules.winning_cells(seen.cells))
    tiled = line | {seen.move} if seen.move is not None else set()
    if seen.tiles.keys() != tiled:
        return False
    if seen.move is not None:
        kind = WIN if line else FORCE if solution.minimax.winner(seen.cells) == side else HOLD
        swatch, tile = theme.swatches[kind], seen.tiles[seen.move]
        if (tile.fill, len(tile.path)) != (swatch.ink, TILE_SEGMENTS[swatch.frame]):
            return False
        for cell in line - {seen.move}:
            if seen.inks[cell] != swatch.ink or (seen.tiles[cell].fill == swatch.ink and _shows(swatch.ink, theme)):
                return False
    strong = {cell for cell, ink in seen.inks.items() if ink == theme.text and cell not in tiled}
    return strong == {latest} - {None} or not _shows(theme.text, theme)


def _is_headed(drawn: Group, side: str, items: Sequence[Item], words: Words) -> bool:
    """Say whether one of the items is a heading that names the player `side`, just above the strategy map `drawn`."""
    above, _ = drawn.bounds.moved(0, -HEADING * drawn.bounds.height).cut_top(HEADING * drawn.bounds.height)
    heading = [item for item in items if isinstance(item, Text) and above.shrunk(-1).meets(item.bounds)]
    return any(spells([text], expected_sentence(words, "strategy.playing", side=side)) for text in heading)


def check_map(root: Group, side: str, start: Cells, look: Look, solution: Solution) -> list[Check]:
    """Follow the drawn strategy map of the player `side` from `start`, against every possible reply, and return checks.

    They check that it misses no forced win and loses no game that could be saved, that its colours are right, and that
    it has the expected odds against a random opponent.
    """
    graph, minimax, theme = solution.graph, solution.minimax, look.theme
    reader = BoardReader(replace(look, board_style="tiles"))
    played: dict[Cells, int] = {}
    results: list[str | None] = []
    inked: list[bool] = []
    missed = misdrawn = 0
    pending: list[tuple[Cells, int | None, Group]] = [(start, None, root)]
    for board, latest, group in pending:
        if not graph[board]:
            results.append(rules.result(board))
            continue
        seen = _read(group, reader, theme)
        move = seen.move if rules.to_move(board) == side else None
        if move is not None and move in graph[board] and played.setdefault(board, move) == move:
            missed += minimax.winner(board) == side != minimax.winner(graph[board][move])
            board = graph[board][move]
        open_replies = {cell for cell, reply in graph[board].items() if graph[reply]}
        if rules.to_move(board) == side or seen.cells != board or not seen.inner.keys() <= open_replies:
            misdrawn += 1
            continue
        inked.append(_is_inked_truly(seen, side, latest, theme, solution))
        if not graph[board]:
            results.append(rules.result(board))
        pending += [(reply, cell, seen.inner.get(cell, NO_MAP)) for cell, reply in graph[board].items()]
    losses = results.count(rules.OPPONENT[side])
    lost_already = minimax.winner(start) == rules.OPPONENT[side]
    sound = not misdrawn and not missed and (lost_already or not losses)
    odds = None if misdrawn else play_out(graph, side, played.__getitem__, start)
    facts = {"side": side, "games": len(results), "lost": losses, "missed": missed, "misdrawn": misdrawn}
    cases = {"strategy-lost-start": lost_already, "strategy-misdrawn": misdrawn, "strategy": True}
    inks = {"side": side, "read": len(inked), "wrong": inked.count(False)}
    return [
        Check(f"strategy-{side.lower()}", EXHAUSTIVE, sound, facts, tuple(case for case in cases if cases[case])),
        Check(f"strategy-inked-{side.lower()}", EXHAUSTIVE, all(inked), inks, ("strategy-inked",)),
        Check(
            f"strategy-odds-{side.lower()}",
            EXHAUSTIVE,
            odds == solution.strategist[side].odds(start),
            {"side": side, "figures": odds},
            ("strategy-odds",) if odds else ("strategy-odds-unreadable", "strategy-odds"),
        ),
    ]
