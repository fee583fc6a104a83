from collections import Counter
from fractions import Fraction
from itertools import product

from poster.game import positions, rules, symmetry
from poster.game.odds import Player
from poster.verify.game import certify, fixed_points


def test_the_fall(solution):
    assert (positions.sequences(), positions.arrangements()) == (986_410, 6_046)
    assert list(Counter(map(rules.level, solution.graph)).values()) == [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]
    assert sorted(fixed_points(solution.graph)) == [6, 6, 42, 136, 136, 158, 158, 5478]
    assert len(solution.catalogue.entries) == 765


def test_the_catalogue_is_that_of_2019(solution):
    assert solution.catalogue.digest == "06c5e46e77133871076b1e551e64983dca1e4006ace71abdcfd0638914a17c02"
    entries = solution.catalogue.entries
    assert sorted((parent, entry.id) for entry in entries for parent in entry.parents) == solution.catalogue.links


def test_a_flag_is_not_the_boards_own_symmetry(solution):
    coloured = [entry for entry in solution.catalogue.entries if entry.flags - {"duplicate"}]
    assert (len(coloured), sum(len(entry.images) == 8 for entry in coloured)) == (639, 525)


def test_the_symmetries_do_what_their_names_say():
    assert {each.name: each.apply("XO.......") for each in symmetry.SYMMETRIES} == {
        "same": "XO.......",
        "clockwise": "..X..O...",
        "half": ".......OX",
        "anticlockwise": "...O..X..",
        "left-right": ".OX......",
        "top-bottom": "......XO.",
        "falling": "X..O.....",
        "rising": ".....O..X",
    }


def test_best_moves_win_soonest_and_lose_latest(solution):
    minimax = solution.minimax
    assert set(minimax.optimal_moves("XX.O...O.")) > set(minimax.best_moves("XX.O...O.")) == {2}
    assert minimax.best_moves("XX.O.....") == [2]
    won = "XX.O...O.", "XX.O.....", "XXXOO...."
    assert [(minimax.winner(board), minimax.moves_to_win(board)) for board in won] == [("X", 1), ("X", 4), ("X", 0)]
    assert minimax.winner(rules.EMPTY) is None


def test_odds_by_first_move(solution):
    wins = [solution.perfect["X"].odds(board).win for board in ("X........", "....X....", ".X.......")]
    assert wins == [Fraction(191, 192), Fraction(95, 96), Fraction(379, 384)]


def test_a_greedy_player_is_not_a_perfect_one(solution):
    greedy = Player(solution.catalogue, "O", lambda board: list(solution.graph[board]))
    assert (greedy.odds().win, greedy.odds().loss) == (Fraction(887, 945), Fraction(1, 63))
    assert certify(solution.graph, "O", greedy.choices)[1] > 0


def test_every_unreachable_board_has_a_reason(solution):
    boards = map("".join, product("XO.", repeat=9))
    assert {board for board in boards if not rules.why_unreachable(board)} == solution.graph.keys()
