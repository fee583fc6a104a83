from itertools import combinations
from random import Random

import pytest

from poster.layout.graph import orders
from tests.tools import annealing


@pytest.mark.parametrize(("rings", "most"), [(False, 48_000), (True, 39_500)])
def test_the_shipped_orders_hold_every_board_and_cross_little(solution, rings, most):
    levels, layers = solution.catalogue.levels, orders.ordered(solution.catalogue, rings=rings)
    assert [sorted(layer) for layer in layers] == [[entry.id for entry in level] for level in levels]
    assert orders.crossings(layers, levels, rings=rings) <= most


@pytest.mark.parametrize("rings", [False, True])
def test_an_excerpt_is_ordered_as_it_is_drawn(solution, rings):
    catalogue = solution.following("X...O....")
    as_found = [[entry.id for entry in level] for level in catalogue.levels]
    layers = orders.ordered(catalogue, rings=rings)
    assert [sorted(layer) for layer in layers] == as_found
    before, after = (orders.crossings(each, catalogue.levels, rings=rings) for each in (as_found, layers))
    assert after < min(3_400, before)


@pytest.mark.parametrize("name", annealing.RECIPES)
def test_annealing_is_seeded_and_untangles(solution, name):
    first, second = (annealing.Annealer(solution, annealing.RECIPES[name], seed=1) for _ in range(2))
    shuffled, brief = first.crossings(), annealing.Schedule(10, 1, 20)
    assert first.cool(brief).layers() == second.cool(brief).layers()
    assert first.crossings() < 0.6 * shuffled


@pytest.mark.parametrize("seed", range(20))
def test_crossings_agree_with_a_look_at_every_pair(seed):
    chance, turn = Random(seed), 12
    ends = [(start := chance.randrange(turn), start + chance.randint(-6, 6)) for _ in range(40)]
    pairs = list(combinations(ends, 2))
    assert orders.count_crossings(ends) == sum((a - c) * (b - d) < 0 for (a, b), (c, d) in pairs)
    shifts = range(-2 * turn, 3 * turn, turn)
    assert orders.count_crossings(ends, turn) == sum(
        (a - c + k) * (b - d + k) < 0 for (a, b), (c, d) in pairs for k in shifts
    )


def test_links_that_share_an_end_do_not_cross():
    assert orders.count_crossings([(0, 0), (0, 1), (1, 1)]) == 0
    assert orders.count_crossings([(0, 1), (1, 0)]) == 1
    assert orders.count_crossings([(0, -1), (9, 9)], turn=10) == 0
    assert orders.count_crossings([(0, -1), (9, 10)], turn=10) == 1
