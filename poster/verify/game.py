"""Checks on the solved game. The literal figures here are expectations: only computed ones are printed.

Most results are also reached in a second way: by Burnside's count, or by a search that uses no minimax scores. Those
take nothing from `symmetry` or `catalogue`, so that a fault there cannot hide here.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from poster.content.report import COMPARED, EXHAUSTIVE, Check
from poster.game import positions, rules
from poster.game.odds import play_out
from poster.game.positions import Graph
from poster.game.rules import Cells
from poster.game.smtlib import Definitions
from poster.game.solution import Solution

DIGEST_2019 = "06c5e46e77133871076b1e551e64983dca1e4006ace71abdcfd0638914a17c02"
"""`Catalogue.digest` of the data that Knut Synstad published with the 2019 poster."""


def check_game(solution: Solution, definitions: str) -> list[Check]:
    """Run every check on the solved game. `definitions` is the SMT-LIB text that z3's questions begin with."""
    checks = [*_definitions(solution, definitions), *_counts(solution), *_catalogue(solution), *_values(solution)]
    # The odds are worked out on the catalogue and the values, and mean nothing if those are wrong.
    return [*checks, *_odds(solution)] if all(check.passed for check in checks) else checks


def _compared(name: str, found: tuple[int, ...], known: tuple[int, ...]) -> Check:
    """Make a check that computed figures equal figures that were known beforehand."""
    return Check(name, COMPARED, found == known, {"figures": found})


def _definitions(solution: Solution, text: str) -> Iterator[Check]:
    """Yield checks that the SMT-LIB definitions describe exactly the game's positions and moves."""
    definitions = Definitions(text, solution.graph)
    invariant = definitions.invariant()
    yield Check("positions", EXHAUSTIVE, invariant.exact and invariant.found == 5_478, invariant._asdict())
    move = definitions.move()
    yield Check("smt-move", EXHAUSTIVE, move.exact, move._asdict())
    sets, wrong = definitions.wrong_sets()
    yield Check("smt-sets", EXHAUSTIVE, not wrong, {"sets": sets, "wrong": wrong})


def _by_result(counts: Counter[str | None]) -> tuple[int, ...]:
    """Return the total of some counts, followed by the count for each way that a game can end."""
    return counts.total(), *(counts[result] for result in rules.RESULTS)


def _counts(solution: Solution) -> Iterator[Check]:
    """Yield checks on the numbers of positions, moves and games."""
    graph = solution.graph
    yield _compared("bounds", (positions.sequences(), positions.arrangements()), (986_410, 6_046))
    moves, ends = sum(map(len, graph.values())), Counter(positions.endings(graph).values())
    yield _compared("moves", (moves, *_by_result(ends)), (16_167, 958, 626, 316, 16))
    yield _compared("games", _by_result(positions.games(graph)), (255_168, 131_184, 77_904, 46_080))


def _catalogue(solution: Solution) -> Iterator[Check]:
    """Yield checks that the catalogue has each position once, up to symmetry, and matches the 2019 poster's."""
    catalogue, entries = solution.catalogue, solution.catalogue.entries
    fixed = fixed_points(solution.graph)
    facts = {"boards": len(entries), "sum": "+".join(map(str, fixed)), "symmetries": len(fixed)}
    yield Check("burnside", EXHAUSTIVE, len(entries) * len(fixed) == sum(fixed), facts)

    orbits = Counter(len(entry.images) for entry in entries)
    covered = sum(size * count for size, count in orbits.items())
    once_each = covered == len(solution.graph) and catalogue.by_position.keys() == solution.graph.keys()
    sizes = tuple(orbits[size] for size in (8, 4, 2, 1))
    yield Check("orbits", EXHAUSTIVE, once_each, {"figures": sizes, "positions": covered})

    levels = [len(level) for level in catalogue.levels]
    known = [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]
    yield Check("levels", COMPARED, levels == known, {"figures": " ".join(map(str, levels))})

    ends = Counter(entry.result for entry in entries)
    found = len(catalogue.links), catalogue.distinct_games, *(ends[end] for end in rules.RESULTS)
    yield _compared("links", found, (2_096, 26_830, 91, 44, 3))

    flags = Counter(("reflectional" in entry.flags, "rotational" in entry.flags) for entry in entries)
    classes = tuple(flags[mirrored, rotated] for mirrored in (False, True) for rotated in (False, True))
    yield Check("catalogue", COMPARED, catalogue.digest == DIGEST_2019, {"figures": classes})


def _values(solution: Solution) -> Iterator[Check]:
    """Yield checks on what minimax found: who wins each position, in how many moves, and by which moves.

    They compare it with a second method, or with counts that were known beforehand.
    """
    graph, minimax = solution.graph, solution.minimax
    forced = forced_wins(graph)
    winners = {board: winner for board in graph if (winner := minimax.winner(board))}
    agreed = winners == dict.fromkeys(forced["X"], "X") | dict.fromkeys(forced["O"], "O")
    wins = Counter(winners.values())
    yield Check("values", EXHAUSTIVE, agreed, {"figures": (wins["X"], len(graph) - len(winners), wins["O"])})

    depths = forced["X"] | forced["O"]
    wrong = sum([minimax.moves_to_win(board) != depth for board, depth in depths.items()])
    yield Check("depths", EXHAUSTIVE, not wrong, {"positions": len(depths), "wrong": wrong})

    openings = [rules.EMPTY, *graph[rules.EMPTY].values()]
    drawn = not any(board in winners or board in depths for board in openings)
    truths = tuple(rules.EMPTY in forced[side] for side in "XO")
    yield Check("no-forced-win", EXHAUSTIVE, drawn, {"figures": truths})

    boards = [entry.cells for entry in solution.catalogue.entries]
    values = Counter(map(minimax.value, boards))
    yield _compared("board-values", (values[1], values[0], values[-1]), (412, 151, 202))

    hints = [cells for cells in map(solution.hinted_moves, boards) if cells]
    blunders = sum(len(minimax.optimal_moves(board)) < len(graph[board]) for board in boards)
    yield _compared("best-moves", (blunders, len(hints), sum(map(len, hints))), (431, 477, 598))

    for side, known in (("X", 3_658), ("O", 2_042)):
        reached, losses = certify(graph, side, minimax.optimal_moves)
        facts = {"side": side, "opponent": rules.OPPONENT[side], "positions": reached, "losses": losses}
        yield Check(f"certificate-{side.lower()}", EXHAUSTIVE, (reached, losses) == (known, 0), facts, ("certificate",))


def _odds(solution: Solution) -> Iterator[Check]:
    """Yield checks on the odds against a random player, which are worked out again by playing every game."""
    for name, side, player, known in (
        ("odds-x", "X", solution.perfect["X"], "191/192 1/192 0"),
        ("odds-o", "O", solution.perfect["O"], "866/945 79/945 0"),
        ("odds-random", "X", solution.random_x, "737/1260 8/63 121/420"),
    ):
        odds = player.odds()
        replayed = play_out(solution.graph, side, None if player is solution.random_x else player.choice)
        passed = odds == replayed == tuple(map(Fraction, known.split()))
        yield Check(name, EXHAUSTIVE, passed, {"figures": odds}, ("odds",))


def fixed_points(boards: Iterable[Cells]) -> list[int]:
    """Return, for each of the eight symmetries, how many of the positions it leaves unchanged."""
    text = "".join(boards).encode()
    marks = [int.from_bytes(text[cell::9]) for cell in range(9)]  # for each cell, a byte for each position
    points = [complex(column, row) for row in (-1, 0, 1) for column in (-1, 0, 1)]
    counts = []
    for mirrored in (False, True):
        for turn in (1, 1j, -1, -1j):
            changed = 0
            for cell, point in enumerate(points):
                image = points.index((point.conjugate() if mirrored else point) * turn)
                changed |= marks[cell] ^ marks[image]
            counts.append(changed.to_bytes(len(text) // 9).count(0))
    return counts


def certify(graph: Graph, side: str, allowed: Callable[[Cells], Iterable[int]]) -> tuple[int, int]:
    """Play one side's allowed moves against every reply, and count the positions reached and the games lost."""
    reached = losses = 0
    frontier = {rules.EMPTY}
    while frontier:
        reached += len(frontier)
        losses += sum(rules.result(board) == rules.OPPONENT[side] for board in frontier if not graph[board])
        if rules.to_move(next(iter(frontier))) == side:
            frontier = {graph[board][cell] for board in frontier for cell in allowed(board)}
        else:
            frontier = {child for board in frontier for child in graph[board].values()}
    return reached, losses


def forced_wins(graph: Graph) -> dict[str, dict[Cells, int]]:
    """Return, for each side, the positions from which it can force a win, and in how many moves.

    This works backward from the won games (the attractor of ⟨⟨side⟩⟩ F win), and uses no minimax scores.
    """
    parents: dict[Cells, list[Cells]] = {board: [] for board in graph}
    for board, moves in graph.items():
        for child in moves.values():
            parents[child].append(board)
    ends = positions.endings(graph)
    return {side: _attractor(graph, parents, side, [end for end in ends if ends[end] == side]) for side in "XO"}


def _attractor(graph: Graph, parents: dict[Cells, list[Cells]], side: str, won: list[Cells]) -> dict[Cells, int]:
    """Return every position from which a side can force play into one of `won`, with the moves that this takes."""
    depths = dict.fromkeys(won, 0)
    awaited: dict[Cells, int] = {}  # how many more of its moves must win: one of ours, or all of the opponent's
    for board in won:  # the list is the queue: it grows as it is read
        for parent in parents[board]:
            if parent not in awaited:
                awaited[parent] = 1 if rules.to_move(parent) == side else len(graph[parent])
            awaited[parent] -= 1
            if not awaited[parent]:
                depths[parent] = depths[board] + 1
                won.append(parent)
    return depths
