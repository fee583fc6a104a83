"""The legend, made of boards that are on the poster."""

from collections.abc import Sequence

from layout.geometry import line
from layout.page import Group, Item
from poster.game import rules
from poster.game.catalogue import Entry
from poster.game.rules import Board
from poster.sheets.anatomy import anatomy
from poster.sheets.boards import Painter
from poster.sheets.kit import Kit, plural
from poster.sheets.notes import BOARD_PITCH, Key, Section
from poster.theme import Swatch

MATCHES = ({"duplicate"}, {"rotational"}, {"reflectional"}, {"rotational", "reflectional"})
CANDIDATES = 80
"""Early boards are the easiest to read, so only they are considered as examples."""


def key(kit: Kit, name: str, meaning: str, boards: Sequence[tuple[Board, Swatch]], *, equal: bool = False) -> Key:
    def draw(side: float, size: float) -> list[Item]:
        painter = Painter(side)
        items: list[Item] = []
        for index, (board, swatch) in enumerate(boards):
            x = index * BOARD_PITCH * side
            items.append(Group(tuple(painter.board(board, swatch)), x))
            if equal and index:
                left, right = x - 0.3 * side, x - 0.12 * side
                sign = line((left, 0.46 * side), (right, 0.46 * side)) + line((left, 0.54 * side), (right, 0.54 * side))
                items.append(kit.rule(sign, side / 45))
        return items

    return Key(name, meaning, len(boards), draw)


def _copies(entry: Entry, matches: set[str]) -> list[Board]:
    """Two discarded candidates, which between them match in each of these ways."""
    rest = list(entry.discards)
    found: list[Board] = []
    for flag in (sorted(matches, reverse=True) * 2)[:2]:
        matching = [board for board in rest if any(each.flag == flag for each in entry.images[board])]
        if matching:
            found.append(min(matching, key=found.count))
            rest.remove(found[-1])
    return found


def _clearest(entries: Sequence[Entry], matches: set[str]) -> Entry:
    """An unfinished board with few marks, copies to show, and no symmetry of its own to confuse the point."""

    def drawbacks(entry: Entry) -> tuple[int, ...]:
        copies = _copies(entry, matches)
        return (
            not copies,
            len(entry.own_symmetry),
            -len(copies),
            -len(set(copies)),
            bool(entry.result),
            entry.level,
        )

    return min(entries[:CANDIDATES], key=drawbacks)


def colours(kit: Kit) -> Section:
    by_flags = kit.design.colour_by == "flags"
    keys = []
    for index, (name, meaning) in kit.colouring.classes.items():
        members = [entry for entry in kit.catalogue.entries if kit.classes[entry.id] == index]
        if not members:
            continue
        example, swatch = _clearest(members, MATCHES[index]), kit.theme.swatches[index]
        boards = [(example.cells, swatch)]
        if by_flags:
            boards += [(copy, kit.neutral) for copy in _copies(example, MATCHES[index])]
        elif len(members) > 1:
            boards.append(([each for each in members if each is not example][len(members) * 2 // 5].cells, swatch))
        keys.append(key(kit, f"{name}: {len(members):,}", meaning, boards, equal=by_flags))
    noun = "colours" if len({swatch.ink for swatch in kit.theme.swatches}) > 1 else "frames"
    guide = " Below, a kept board, then copies that were discarded." * (
        by_flags and any(each.boards > 1 for each in keys)
    )
    return Section(f"What the {noun} mean", [kit.colouring.explanation + guide, *keys])


def endings(kit: Kit) -> Section:
    ended = {end: [entry for entry in kit.catalogue.entries if entry.result == end] for end in rules.RESULTS}

    def shown(*ends: str) -> list[tuple[Board, Swatch]]:
        return [(ended[end][0].cells, kit.swatch(ended[end][0])) for end in ends if ended[end]]

    wins = ", ".join(f"{len(ended[side])} for {side}" for side in "XO" if ended[side])
    keys = []
    if wins:
        keys.append(
            key(
                kit,
                f"Won: {len(ended['X']) + len(ended['O'])}",
                f"{wins}. The line is tinted.",
                shown("X", "O"),
            )
        )
    if draws := ended["draw"][:2]:
        boards = [(entry.cells, kit.swatch(entry)) for entry in draws]
        keys.append(key(kit, f"Drawn: {len(ended['draw'])}", "The whole board is tinted.", boards))
    return Section(f"The {plural(sum(map(len, ended.values())), 'ending')}".replace("The 1 ", "The one "), keys)


def cell(kit: Kit) -> list[Section]:
    design = kit.design
    return [Section("How to read a cell", [anatomy(kit)])] if design.labels or design.hints else []
