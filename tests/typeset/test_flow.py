from hypothesis import given
from hypothesis import strategies as st

from poster.typeset.flow import Block, paginate, stack
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import BLACK, Shape
from tests.support.pages import positioned


def block(height, gap=0, give=0):
    return Block(height, lambda: [Shape(rectangle(Box(0, 0, 1, height)), fill=BLACK)], gap, give)


def spans(whole):
    return [(y, y + shape.bounds.height) for shape, _, y in positioned(whole.draw())]


def test_a_stack_keeps_its_gaps_and_stretches_them_by_their_give():
    blocks = [block(10, gap=9), block(20, gap=2, give=1), block(5, gap=3, give=2)]
    assert spans(stack(blocks)) == [(0, 10), (12, 32), (35, 40)]
    assert spans(stack(blocks, 4)) == [(0, 10), (16, 36), (47, 52)]
    assert (stack(blocks).height, stack(blocks).gap) == (40, 9)


@given(st.lists(st.tuples(st.integers(1, 120), st.integers(0, 9)), min_size=1), st.integers(20, 100))
def test_pages_hold_every_block_in_order_and_are_full(sizes, height):
    pages = paginate([block(*size) for size in sizes], height)
    assert [end - start for page in pages for start, end in spans(page)] == [size for size, _ in sizes]
    done = 0
    for page in pages:
        done += len(spans(page))
        assert page.height <= height or len(spans(page)) == 1
        assert done == len(sizes) or page.height + sum(sizes[done]) > height
