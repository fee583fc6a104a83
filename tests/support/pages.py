"""Looking at the page model."""

from functools import lru_cache

import numpy

from poster.api import pipeline
from poster.design.settings import load_design
from poster.layout import frame, numbering
from poster.typeset.geometry import Box, enclose
from poster.typeset.page import Group, Shape, Text, leaves


def laid_out(**settings):
    return pipeline().draw(load_design(None, settings))


def excerpt_for(name, start):
    """The position that a layout or a preset may start from. The tree draws only the whole game."""
    return None if name == "tree" else start


def texts(page, role=None):
    return [item for item in leaves(page.items) if isinstance(item, Text) and role in (None, item.role)]


def words(page):
    return " ".join(text.string for text in texts(page))


def positioned(items, x=0, y=0):
    for item in items:
        if isinstance(item, Group):
            yield from positioned(item.items, x + item.x, y + item.y)
        else:
            yield item, x, y


@lru_cache(10_000)
def _ink_in_ems(line):
    glyphs = ((span.face.extents(glyph), x, y) for span, glyph, x, y in Text(0, 0, 1, (line,), 0).glyphs())
    boxes = [Box(x + a, y + b, c - a, d - b) for (a, b, c, d), x, y in glyphs if c > a]
    return enclose(boxes) if boxes else None


def ink_boxes(page):
    """The true ink of each line of text, and each board's lattice, with a name for each."""
    for item, x, y in positioned(page.items):
        if isinstance(item, Text):
            for row, line in enumerate(item.lines):
                if ink := _ink_in_ems(line):
                    left, top, width, height = (edge * item.size for edge in ink)
                    yield item, Box(x + item.x + left, y + item.y + row * item.leading + top, width, height)
        elif isinstance(item, Shape) and item.stroke and is_lattice(item):
            yield item, Box(x, y, 3 * item.path[0][1], 3 * item.path[2][2])


def is_lattice(shape):
    """Two upright lines and two level ones, as a board has them."""
    path = shape.path
    if len(path) != 8 or "".join(segment[0] for segment in path) != "MLMLMLML":
        return False
    return path[0][1] == path[1][1] > 0 and path[2][2] == path[3][2] > 0 and abs(path[4][1] - 2 * path[0][1]) < 1e-6


def collisions(page, *, nested_boards=False):
    found = []
    for (item, box), (other, other_box) in _overlaps(ink_boxes(page)):
        both_boards = not isinstance(item, Text) and not isinstance(other, Text)
        meant = nested_boards if both_boards else item is other or _is_badge_and_board(item, other)
        if not meant and not _in_a_square(item, box, other, other_box):
            found.append([getattr(each, "string", "a board") for each in (item, other)])
    return found


def _overlaps(named_boxes):
    """Each box is compared only with those that start within its height."""
    named = sorted(named_boxes, key=lambda pair: pair[1].y)
    x, y, width, height = numpy.array([box for _, box in named]).reshape(-1, 4).T
    right, ends = x + width - 1e-6, numpy.searchsorted(y, y + height - 1e-6)
    for index, end in enumerate(ends.tolist()):
        later = slice(index + 1, end)
        for other in ((x[later] < right[index]) & (x[index] < right[later])).nonzero()[0].tolist():
            yield named[index], named[index + 1 + other]


def _is_badge_and_board(*items):
    """The number of a traced move stands on its board's corner."""
    return {getattr(item, "role", "board") for item in items} == {"step", "board"}


def _in_a_square(item, box, other, other_box):
    """A coordinate belongs in a board, clear of its lattice."""
    if getattr(item, "role", "") == "move":
        item, box, other, other_box = other, other_box, item, box
    if getattr(other, "role", "") != "move" or isinstance(item, Text):
        return False
    across, down, ink = box.width / 3, box.height / 3, other_box.shrunk(-item.width / 2).moved(-box.x, -box.y)
    return ink.x // across == ink.right // across and ink.y // down == ink.bottom // down


def _reach(item):
    """A stroke's bounds pass its ends, where it has no ink, so it counts by its middle line."""
    return item.bounds.shrunk(item.width / 2) if isinstance(item, Shape) and item.stroke else item.bounds


def extent(page):
    shapes = [_reach(item).moved(x, y) for item, x, y in positioned(page.items) if not isinstance(item, Text)]
    return enclose([*shapes, *(box for _, box in ink_boxes(page))])


def assert_tidy(poster, overhang=0):
    """On every page, nothing overlaps, and nothing is further in the margins than this share of the short side."""
    design = poster.design
    small = design.layout == "puzzles" or (
        design.layout != "strategy" and frame.is_small(poster.view.board_set.catalogue)
    )
    area = numbering.inner(design, small)
    area = area if poster.view.frame.words is None else area.shrunk(-numbering.overhang(area))
    for page in poster.pages:
        allowed = area.shrunk(-max(0.15, overhang * min(page.width, page.height)))
        assert not (found := collisions(page, nested_boards=design.layout == "strategy")), found[:3]
        content = extent(page)
        assert allowed.x <= content.x and content.right <= allowed.right, (allowed, content)
        assert allowed.y <= content.y and content.bottom <= allowed.bottom, (allowed, content)
    assert all(len(label.lines) <= 3 for label in texts(poster.view.picture, "label"))
