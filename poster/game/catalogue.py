"""Lists the boards up to symmetry, in the order and orientation in which a breadth-first search finds them."""

from functools import cached_property
from itertools import groupby
from operator import mul

from poster.game import rules, symmetry
from poster.game.positions import Graph
from poster.game.rules import Cells


class Entry:
    """One board of the catalogue. It stands for all its rotations and reflections."""

    def __init__(self, id: int, cells: Cells) -> None:
        self.id, self.cells, self.level, self.result = id, cells, rules.level(cells), rules.result(cells)
        self.images = symmetry.images(cells)
        self.parents: list[int] = []
        self.children: list[int] = []
        self.moves: dict[int, int] = {}
        """The child that each empty cell leads to."""
        self.discards: list[Cells] = []
        """The later candidates that matched this board."""
        self.flags: set[str] = set()
        """How the discards matched: as duplicates, rotations or reflections. It is not the board's own symmetry."""

    @property
    def own_symmetry(self) -> set[str]:
        """Return the kinds of symmetry that map this board onto itself."""
        return {each.flag for each in self.images[self.cells]}


class Catalogue:
    """Every board that can follow `start`, once for each set of rotations and reflections."""

    def __init__(self, graph: Graph, start: Cells = rules.EMPTY) -> None:
        self.entries: list[Entry] = []
        self.by_position: dict[Cells, Entry] = {}
        self._keep(start)
        for parent in self.entries:  # the list is the queue: it grows as it is read
            for cell, candidate in graph[parent.cells].items():
                child = self.by_position.get(candidate)
                if child:
                    child.discards.append(candidate)
                    child.flags.update([each.flag for each in child.images[candidate]])
                else:
                    child = self._keep(candidate)
                parent.moves[cell] = child.id
            parent.children = sorted(set(parent.moves.values()))
            for child_id in parent.children:
                self.entries[child_id].parents.append(parent.id)

    def _keep(self, board: Cells) -> Entry:
        entry = Entry(len(self.entries), board)
        self.entries.append(entry)
        self.by_position.update(dict.fromkeys(entry.images, entry))
        return entry

    @cached_property
    def levels(self) -> list[list[Entry]]:
        return [list(entries) for _, entries in groupby(self.entries, lambda entry: entry.level)]

    @cached_property
    def links(self) -> list[tuple[int, int]]:
        return [(entry.id, child) for entry in self.entries for child in entry.children]

    @cached_property
    def games_through(self) -> list[int]:
        """Return, for each board, how many paths from the first board to an ending pass through it."""
        before, after = [1] * len(self.entries), [1] * len(self.entries)
        for early, late in zip(self.entries, reversed(self.entries), strict=True):
            before[early.id] = sum([before[parent] for parent in early.parents]) or 1
            after[late.id] = sum([after[child] for child in late.children]) or 1
        return list(map(mul, before, after))

    @property
    def distinct_games(self) -> int:
        return self.games_through[0]

    @cached_property
    def digest(self) -> str:
        """Return a SHA-256 fingerprint of every board's cells, flags and children."""
        from hashlib import sha256  # slow to load, and the command gets the digest from another process

        lines = (
            f"{entry.cells} {','.join(sorted(entry.flags))} {','.join(map(str, entry.children))}\n"
            for entry in self.entries
        )
        return sha256("".join(lines).encode()).hexdigest()
