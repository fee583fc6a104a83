"""Plant a fault in a strategy's map, and see its check fail."""

from dataclasses import replace

import pytest

from poster.components import map as figure
from poster.game import rules
from poster.game.games import FORCES, HOLDS, plan
from poster.game.solution import Solution
from poster.typeset.page import Group, Shape
from poster.verify.strategy import check_map
from tests.support.pages import laid_out

SOUND, INKED, ODDS = "strategy-x", "strategy-inked-x", "strategy-odds-x"


@pytest.fixture
def failures(solution):
    def failed(turn=lambda root: root, drawn=lambda items: items, theme="classic", planner=solution, side="X"):
        look = laid_out(layout="strategy", theme=theme).look
        root = Group(tuple(drawn(figure.MapPainter(look).map(turn(plan(planner, side, rules.EMPTY)), 500))))
        checks = check_map(root, side, rules.EMPTY, look, solution)
        return {check.name: check.facts for check in checks if not check.passed}

    return failed


def in_a_reply(**fields):
    return lambda root: root._replace(replies={**root.replies, 1: root.replies[1]._replace(**fields)})


def test_the_true_map_passes(failures):
    assert not failures()


def test_a_strategy_that_can_lose_is_caught(failures):
    careless = Solution()
    careless.strategist["O"].choice = lambda board: board.index(".")
    failed = failures(planner=careless, side="O")
    assert failed.keys() == {"strategy-o", "strategy-odds-o"}
    assert min(failed["strategy-o"]["lost"], failed["strategy-o"]["missed"]) > 0


def test_a_safe_strategy_with_worse_odds_is_caught(failures):
    timid = Solution()
    timid.strategist["X"].choice = lambda board: 4 if board == rules.EMPTY else timid.minimax.best_moves(board)[0]
    assert failures(planner=timid).keys() == {ODDS}


def test_a_missing_or_surplus_map_or_a_wrong_mark_is_caught(failures):
    assert failures(drawn=lambda items: items[:-1]).keys() == {SOUND, ODDS}
    assert failures(lambda root: root._replace(replies={**root.replies, 0: root.replies[1]})).keys() == {SOUND, ODDS}
    assert failures(in_a_reply(board="XX.X.....")).keys() == {SOUND, ODDS}


def test_a_mark_that_its_tile_covers_is_caught(failures):
    assert SOUND in failures(drawn=lambda items: [items[0], items[2], items[1], *items[3:]])


@pytest.mark.parametrize("theme", ["classic", "mono"])
def test_a_move_in_the_wrong_class_is_caught(failures, theme):
    assert failures(lambda root: root._replace(achieves=FORCES), theme=theme).keys() == {INKED}
    assert failures(in_a_reply(achieves=HOLDS), theme=theme).keys() == {INKED}


def test_a_faint_latest_mark_or_a_strong_earlier_one_is_caught(failures):
    assert failures(in_a_reply(latest=None)).keys() == {INKED}
    assert failures(in_a_reply(latest=0)).keys() == {INKED}


@pytest.mark.parametrize("fault", ["solid", "missing"])
def test_a_winning_line_that_is_solid_or_untinted_is_caught(failures, fault):
    swatches = laid_out(layout="strategy").look.theme.swatches

    def spoilt(items):
        for item in items:
            if isinstance(item, Group):
                yield replace(item, items=tuple(spoilt(item.items)))
            elif isinstance(item, Shape) and item.fill not in (None, *(swatch.ink for swatch in swatches)):
                yield from [replace(item, fill=swatches[3].ink)] if fault == "solid" else []
            else:
                yield item

    assert ("strategy-x" if fault == "solid" else INKED) in failures(drawn=spoilt)  # a solid square hides its mark
