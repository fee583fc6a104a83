"""A planted fault for every check on the game and for every proof."""

import json
from pathlib import Path

import pytest

from poster.game import odds, positions, proofs, rules, symmetry
from poster.game.minimax import Minimax
from poster.game.prover import Prover
from poster.game.solution import Solution
from poster.verify.run import Verifier
from tests.support.command import run, run_after, run_here

PLAY_ON = "lambda b: {c: b[:c] + rules.to_move(b) + b[c + 1 :] for c in range(9) if b[c] == '.'}"


def replaced(owner, name, change):
    """A fault in the code, made before the game is solved."""

    def plant(monkeypatch):
        monkeypatch.setattr(owner, name, change(getattr(owner, name)))
        return Solution()

    return plant


def altered(change):
    """A fault in the solved game."""

    def plant(_):
        solution = Solution()
        change(solution)
        return solution

    return plant


def edit(text, before, after):
    assert before in text
    return text.replace(before, after)


def defined(before, after):
    return replaced(proofs, "definitions", lambda real: lambda: edit(real(), before, after))


def asked(name, before, after):
    def change(questions):
        return [(*each[:3], edit(each[3], before, after)) if each[0] == name else each for each in questions]

    return replaced(proofs, "QUESTIONS", change)


def scored(board, score):
    return altered(lambda solution: solution.minimax.scores.update({board: score}))


def timid(side):
    """A player that keeps the value, but likes the centre better than the odds."""

    def change(solution):
        solution.perfect[side].choice = lambda board: min(
            solution.minimax.optimal_moves(board), key=lambda cell: cell != 4
        )

    return altered(change)


def flag_the_start(solution):
    solution.catalogue.entries[0].flags.add("rotational")


def move_a_board_down(solution):
    solution.catalogue.entries[3].level = 2


def make_random_x_play_o(solution):
    solution.random_x = odds.Player(solution.catalogue, "O", None)


COLUMNS_AND_DIAGONALS = """
  (holds s #b001001001) (holds s #b010010010) (holds s #b100100100)
  (holds s #b100010001) (holds s #b001010100)"""
STOP_AT_A_WIN = "(not (line x)) (not (line o)) "

FAULTS = {
    "a lost line": (replaced(rules, "LINES", lambda real: real[:-1]), "positions smt-sets moves games"),
    "play after a win": (replaced(rules, "moves", lambda _: eval(PLAY_ON)), "positions smt-move moves games"),
    "a bound without the empty board": (replaced(positions, "sequences", lambda real: lambda: real() - 1), "bounds"),
    "a lost symmetry": (
        replaced(symmetry, "images", lambda real: lambda b: dict([*real(b).items()][:7])),
        "burnside orbits",
    ),
    "a board on the wrong level": (altered(move_a_board_down), "levels"),
    "a lost link": (altered(lambda solution: solution.catalogue.entries[1].children.pop()), "links"),
    "a stray flag": (altered(flag_the_start), "catalogue"),
    "a win taken for a draw": (scored("XO.......", 0), "values board-values certificate-o"),
    "a first move that wins": (scored("....X....", 1), "no-forced-win"),
    "every verdict a draw": (replaced(Minimax, "winner", lambda _: lambda *_: None), "values"),
    "wins two moves late": (replaced(Minimax, "moves_to_win", lambda real: lambda *on: real(*on) + 2), "depths"),
    "one win two moves late": (scored("XX.O...O.", 3), "depths"),
    "any optimal move taken for best": (replaced(Minimax, "best_moves", lambda _: Minimax.optimal_moves), "best-moves"),
    "any move taken for optimal": (
        replaced(Minimax, "optimal_moves", lambda _: lambda self, board: list(self.graph[board])),
        "certificate-x certificate-o",
    ),
    "a timid X": (timid("X"), "odds-x"),
    "a timid O": (timid("O"), "odds-o"),
    "the random player on the wrong side": (altered(make_random_x_play_o), "odds-random"),
    "z3's lines are rows only": (defined(COLUMNS_AND_DIAGONALS, ""), "positions smt-sets smt-move"),
    "z3 counts a row twice": (defined("extract 8 6", "extract 5 3"), "smt-sets positions"),
    "z3's marks may overlap": (defined("(= (bvand x o) #b000000000)", "true"), "positions"),
    "z3 allows no move": (defined(STOP_AT_A_WIN, "false "), "smt-move z3-exact"),
    "z3 forgets a cell": (defined("(= m #b100000000)", ""), "smt-move"),
    "z3 plays on after a win": (defined(STOP_AT_A_WIN, ""), "smt-move z3-inductive"),
    "z3 lets a player pass": (defined("(= m #b000000001)", "(= m #b000000001) (= m #b000000000)"), "z3-inductive"),
    "z3 lets a move wipe O's marks": (defined("(= o2 o))", "(= (bvand o2 o) o2))"), "z3-inductive"),
    "z3 lets X move after O's win": (defined("(=> (line o) (x-to-move x o))", "true"), "positions z3-one-winner"),
    "z3 lets O move after X's win": (defined("(=> (line x) (o-to-move x o))", "true"), "positions z3-exact"),
    "z3 has O start": (defined("(or (x-to-move x o) (o-to-move x o))", "(o-to-move x o)"), "positions z3-initial"),
    "a control that obeys the rules": (asked("control", "(mark ", "(move "), "z3-control"),
    "a control with one winner": (asked("control", "(line o)", "(not (line o))"), "z3-control"),
    "z3 gives up": (asked("exact", "(assert", "(set-option :rlimit 1)(assert"), "z3-exact"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_fails_its_checks(fault, monkeypatch):
    plant, names = FAULTS[fault]
    verifier = Verifier(plant(monkeypatch), Prover())
    report = verifier.report() if "z3-" in names else verifier.game_report()
    assert set(names.split()) <= {check.name for check in report.failures}


def test_every_check_has_a_fault(solution):
    report = Verifier(solution, Prover()).report()
    assert not report.failures
    assert {check.name for check in report.checks} == {name for _, names in FAULTS.values() for name in names.split()}


def test_a_failure_is_not_kept(solution, monkeypatch):
    verifier = Verifier(solution, Prover())
    with monkeypatch.context() as patch:
        patch.setattr(positions, "sequences", lambda: 0)
        asked("control", "(mark ", "(move ")(patch)
        assert [check.name for check in verifier.report().failures] == ["bounds", "z3-control"]
    assert not verifier.report().failures


def test_a_success_is_kept(solution, monkeypatch):
    verifier = Verifier(solution, Prover())
    report = verifier.report()
    monkeypatch.setattr(positions, "sequences", None)
    monkeypatch.setattr(proofs, "obligations", None)
    assert verifier.report() == report


def test_after_a_fault_the_command_writes_nothing():
    fault = f"from poster.game import rules; rules.moves = {PLAY_ON}"
    report = json.loads(run_after(fault, "verify", "--json", status=1).stdout)
    assert not report["passed"]
    assert "positions" in {check["name"] for check in report["checks"] if not check["passed"]}
    assert "nothing was written" in run_after(fault, "render", status=1).stderr
    assert not list(Path().iterdir())


def test_verify_prints_every_check():
    report, table = json.loads(run("verify", "--json").stdout), " ".join(run_here("verify").stdout.split())
    assert (report["format"], report["passed"]) == (1, True)
    assert {"positions", "curves", "strategy-x", "z3-control"} <= {check["name"] for check in report["checks"]}
    for check in report["checks"]:
        assert list(check) == ["name", "claim", "value", "method", "against", "kind", "passed"]
        assert f"{check['claim']} {check['value']} {check['against']} passed, {check['kind']}" in table
