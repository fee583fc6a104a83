"""Checks on the solved game. The literal figures here are expectations: only computed ones are printed."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from poster.game import burnside, positions, proofs, rules
from poster.game.certificate import can_force_win, certify
from poster.game.odds import play_out
from poster.game.solution import Solution
from poster.verify.report import COMPARED, EXHAUSTIVE, PROVED, Check, figures

DIGEST_2019 = "06c5e46e77133871076b1e551e64983dca1e4006ace71abdcfd0638914a17c02"
"""`Catalogue.digest` of the data that Knut Synstad published with the 2019 poster."""


def check_game(solution: Solution) -> list[Check]:
    checks = [*_counts(solution), *_catalogue(solution), *_values(solution)]
    # The odds are worked out on the catalogue and the values, and mean nothing if those are wrong.
    return [*checks, *_odds(solution)] if all(check.passed for check in checks) else checks


def check_proofs(answers: list[proofs.Answer]) -> list[Check]:
    checks = []
    for asked, verdict, witness in answers:
        passed = verdict == asked.expected
        if asked.expected == "sat":
            passed = passed and {(witness or "")[cell] for cell in rules.winning_cells(witness or rules.EMPTY)} == {
                "X",
                "O",
            }
        value = f"{verdict}: {witness}" if witness else verdict
        checks.append(
            Check(f"z3-{asked.name}", asked.question, value, "z3", f"must be {asked.expected}", PROVED, passed)
        )
    return checks


def _compared(name: str, claim: str, found: tuple[int, ...], known: tuple[int, ...], method: str, source: str) -> Check:
    return Check(name, claim, figures(*found), method, source, COMPARED, found == known)


def _counts(solution: Solution) -> Iterator[Check]:
    graph = solution.graph
    yield _compared(
        "bounds",
        "Move sequences; distinct arrangements",
        (positions.sequences(), positions.arrangements()),
        (986_410, 6_046),
        "combinatorics",
        "the 2019 poster",
    )
    models = proofs.count_models()
    yield Check(
        "positions",
        "Reachable positions",
        figures(len(graph)),
        "breadth-first search",
        f"{models:,} boards satisfy the invariant",
        EXHAUSTIVE,
        len(graph) == models == 5_478,
    )
    ends = Counter(rules.result(board) for board, moves in graph.items() if not moves)
    yield _compared(
        "moves",
        "Legal moves; endings: X, O, drawn",
        (sum(map(len, graph.values())), *(ends[end] for end in rules.RESULTS)),
        (16_167, 626, 316, 16),
        "breadth-first search",
        "known figures",
    )
    games = positions.games(graph)
    yield _compared(
        "games",
        "Complete games: all, X, O, drawn",
        (games.total(), *(games[end] for end in rules.RESULTS)),
        (255_168, 131_184, 77_904, 46_080),
        "counting paths",
        "OEIS A061526–A061529",
    )


def _catalogue(solution: Solution) -> Iterator[Check]:
    catalogue, entries = solution.catalogue, solution.catalogue.entries
    fixed = burnside.fixed_points(solution.graph)
    yield Check(
        "burnside",
        "Boards up to symmetry",
        figures(len(entries)),
        "the queue",
        f"Burnside: ({'+'.join(map(str, fixed))}) / {len(fixed)}",
        EXHAUSTIVE,
        len(entries) == Fraction(sum(fixed), len(fixed)),
    )
    orbits = Counter(len(entry.images) for entry in entries)
    covered = sum(size * count for size, count in orbits.items())
    yield Check(
        "orbits",
        "Orbits of size 8, 4, 2, 1",
        figures(*(orbits[size] for size in (8, 4, 2, 1))),
        "applying each symmetry",
        f"they hold the {covered:,} positions, once each",
        EXHAUSTIVE,
        covered == len(solution.graph) and catalogue.by_position.keys() == solution.graph.keys(),
    )
    yield Check(
        "levels",
        "Boards on each level",
        " ".join(str(len(level)) for level in catalogue.levels),
        "the queue",
        "OEIS A008907",
        COMPARED,
        [len(level) for level in catalogue.levels] == [1, 3, 12, 38, 108, 174, 204, 153, 57, 15],
    )
    ends = Counter(entry.result for entry in entries)
    yield _compared(
        "links",
        "Links; distinct games; endings: X, O, drawn",
        (len(catalogue.links), catalogue.distinct_games, *(ends[end] for end in rules.RESULTS)),
        (2_096, 26_830, 91, 44, 3),
        "the queue, paths",
        "known figures",
    )
    flags = Counter(("rotational" in entry.flags) + 2 * ("reflectional" in entry.flags) for entry in entries)
    yield Check(
        "catalogue",
        "Flags: neither, rotated, mirrored, both",
        figures(*(flags[kind] for kind in range(4))),
        "the queue",
        "order, flags and links of the 2019 data",
        COMPARED,
        catalogue.digest == DIGEST_2019,
    )


def _values(solution: Solution) -> Iterator[Check]:
    graph, minimax = solution.graph, solution.minimax
    scores = minimax.scores
    won = {"X": {board for board in graph if scores[board] > 0}, "O": {board for board in graph if scores[board] < 0}}
    forced = {side: can_force_win(graph, side) for side in "XO"}
    yield Check(
        "values",
        "Positions that X wins, draws, loses",
        figures(len(won["X"]), len(graph) - len(won["X"]) - len(won["O"]), len(won["O"])),
        "minimax",
        "each side's attractor, on every position",
        EXHAUSTIVE,
        won == forced,
    )
    openings = [rules.EMPTY, *graph[rules.EMPTY].values()]
    yield Check(
        "no-forced-win",
        "⟨⟨X⟩⟩ F x_win; ⟨⟨O⟩⟩ F o_win",
        figures(*(str(rules.EMPTY in forced[side]).lower() for side in "XO")),
        "attractors",
        "minimax: the start and all first moves draw",
        EXHAUSTIVE,
        not any(scores[board] or board in forced["X"] or board in forced["O"] for board in openings),
    )
    boards = [entry.cells for entry in solution.catalogue.entries]
    values = Counter(map(minimax.value, boards))
    yield _compared(
        "board-values",
        "Boards that X wins, draws, loses",
        (values[1], values[0], values[-1]),
        (412, 151, 202),
        "minimax",
        "OEIS A317573, A317574",
    )
    hints = [cells for cells in map(solution.hinted_moves, boards) if cells]
    yield _compared(
        "best-moves",
        "Boards with a blunder; with a lesser move; best cells",
        (
            sum(len(minimax.optimal_moves(board)) < len(graph[board]) for board in boards),
            len(hints),
            sum(map(len, hints)),
        ),
        (431, 477, 598),
        "minimax",
        "known figures",
    )
    for side, known in (("X", 3_658), ("O", 2_042)):
        reached, losses = certify(graph, side, minimax.optimal_moves)
        yield Check(
            f"certificate-{side.lower()}",
            f"Certificate: optimal {side} never loses",
            f"{reached:,} positions, {losses} lost",
            f"search, with {rules.OPPONENT[side]} free",
            "losses judged by the rules alone",
            EXHAUSTIVE,
            (reached, losses) == (known, 0),
        )


def _odds(solution: Solution) -> Iterator[Check]:
    for name, who, side, player, known in (
        ("odds-x", "Perfect X", "X", solution.perfect["X"], "191/192 1/192 0"),
        ("odds-o", "Perfect O", "O", solution.perfect["O"], "866/945 79/945 0"),
        ("odds-random", "Random X", "X", solution.random_x, "737/1260 8/63 121/420"),
    ):
        odds = player.odds()
        replayed = play_out(solution.graph, side, None if player is solution.random_x else player.choice)
        yield Check(
            name,
            f"{who} against random: win, draw, loss",
            figures(*odds),
            "backward, over boards",
            "forward, over positions",
            EXHAUSTIVE,
            odds == replayed == tuple(map(Fraction, known.split())),
        )
