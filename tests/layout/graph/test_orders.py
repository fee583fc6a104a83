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
