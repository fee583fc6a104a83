from itertools import combinations, pairwise
from random import Random

import pytest

from poster.layout.graph.orders import LayeredGraph, count_crossings


def random_graph(seed, sizes=(1, 5, 14, 20, 9), **options):
    chance, numbers = Random(seed), iter(range(sum(sizes)))
    layers = [[next(numbers) for _ in range(size)] for size in sizes]
    links = {(chance.choice(upper), node) for upper, lower in pairwise(layers) for node in lower for _ in range(2)}
    return LayeredGraph(layers, sorted(links), **options)


@pytest.mark.parametrize("seed", range(20))
def test_crossings_agree_with_a_look_at_every_pair(seed):
    chance, turn = Random(seed), 12
    ends = [(start := chance.randrange(turn), start + chance.randint(-6, 6)) for _ in range(40)]
    pairs = list(combinations(ends, 2))
    assert count_crossings(ends) == sum((a - c) * (b - d) < 0 for (a, b), (c, d) in pairs)
    shifts = range(-2 * turn, 3 * turn, turn)
    assert count_crossings(ends, turn) == sum((a - c + k) * (b - d + k) < 0 for (a, b), (c, d) in pairs for k in shifts)


def test_links_that_share_an_end_do_not_cross():
    assert count_crossings([(0, 0), (0, 1), (1, 1)]) == 0
    assert count_crossings([(0, 1), (1, 0)]) == 1
    assert count_crossings([(0, -1), (9, 9)], turn=10) == 0
    assert count_crossings([(0, -1), (9, 10)], turn=10) == 1


@pytest.mark.parametrize("rings", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_an_order_keeps_each_layer_and_untangles_it(seed, rings):
    graph = random_graph(seed, rings=rings)
    order = graph.order()
    assert [sorted(layer) for layer in order] == graph.layers
    assert graph.crossings(order) < 0.6 * graph.crossings(graph.layers)


def test_a_shuffled_tree_is_drawn_without_crossings():
    layers = [[0], [2, 1], [3, 5, 4, 6], [7, 14, 9, 12, 11, 10, 13, 8]]
    graph = LayeredGraph(layers, [((node - 1) // 2, node) for node in range(1, 15)])
    assert graph.crossings(layers) > 0 == graph.crossings(graph.order())


def test_a_cycle_crosses_in_rows_but_not_in_rings():
    layers, links = (
        [[0, 1, 2, 3], [4, 5, 6, 7]],
        [(node, 4 + (node + step) % 4) for node in range(4) for step in (0, 1)],
    )
    assert LayeredGraph(layers, links).crossings(layers) == 5
    assert LayeredGraph(layers, links, rings=True).crossings(layers) == 0


def test_the_order_is_the_same_everywhere():
    layers = [[0], [1, 2, 3], [4, 5, 6, 7, 8]]
    links = [(0, 1), (0, 2), (0, 3), (1, 4), (1, 8), (2, 5), (2, 7), (3, 6), (3, 8), (2, 4)]
    assert LayeredGraph(layers, links).order() == [[0], [2, 1, 3], [7, 5, 4, 8, 6]]


def test_a_single_node_and_nodes_without_links():
    assert LayeredGraph([[0]], []).order() == [[0]]
    assert sorted(LayeredGraph([[0], [1, 2]], [(0, 1)], rings=True).order()[1]) == [1, 2]
