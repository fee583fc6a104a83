"""Looking at a sheet as its reader does: what stands beside what."""

from typing import NamedTuple

from poster.typeset.geometry import Box
from poster.typeset.page import Group, Shape, Text, leaves
from tests.support.pages import is_lattice, positioned


class SeenBoard(NamedTuple):
    box: Box
    cells: str
    dress: set
    """The form and inks of its marks, tile, lattice and frame."""
    framed: list
    """The squares that have a line round them."""
    squares: dict
    under: list
    """The text in its squares, and beneath it."""


def boards_in(items, x=0, y=0):
    """A board that is turned or enlarged is read in its own space."""
    for item in items:
        if isinstance(item, Shape) and item.stroke and is_lattice(item):
            yield _read(items, Box(x, y, 3 * item.path[0][1], 3 * item.path[0][1]))
        elif isinstance(item, Group):
            yield from boards_in(item.items, x + item.x, y + item.y)
        else:
            yield from boards_in(getattr(item, "items", ()), x, y)


def _read(items, box):
    cells, dress, framed, squares, under, third = ["."] * 9, set(), [], {}, [], box.width / 3
    for item in leaves(items):
        column, row = (int(each // third) for each in item.bounds.centre)
        cell = 3 * row + column if 0 <= column < 3 and 0 <= row < 3 else None
        if isinstance(item, Text):
            under.append(item.string) if cell is None else squares.update({cell: item.string})
            continue
        verbs, size = "".join(segment[0] for segment in item.path), item.bounds.width / third
        is_mark = size < 0.9 and cell is not None and not item.fill and verbs in ("MLML", "MCCCCZ")
        if is_mark:
            cells[cell] = "X" if verbs == "MLML" else "O"
        elif 0.9 < size < 1.2 and verbs.endswith("Z"):
            framed.append(cell)
        if is_mark or size > 2:
            dress.add((verbs, item.fill, item.stroke))
    return SeenBoard(box, "".join(cells), dress, framed, squares, under)


def squeezed(text):
    """Without what line breaking adds or takes away."""
    return "".join(text.split()).replace("-", "").replace("\xad", "")


class Sheet:
    def __init__(self, page):
        notes = [item for item in page.items if getattr(item, "name", "") == "Notes"]
        self.wall = {board.cells: board for board in boards_in([item for item in page.items if item not in notes])}
        self.samples = list(boards_in(notes))
        placed = [(item, item.bounds.moved(x, y)) for item, x, y in positioned(notes)]
        self.texts = [(item.string, box) for item, box in placed if isinstance(item, Text)]
        self.shapes = [(item, box) for item, box in placed if isinstance(item, Shape)]

    def says(self, sentence):
        return squeezed(sentence) in squeezed("".join(text for text, _ in self.texts))

    def find(self, start):
        """The one text of the notes that starts so, and its box."""
        (found,) = [(text, box) for text, box in self.texts if squeezed(text).startswith(squeezed(start))]
        return found

    def under(self, box):
        """The next text down."""
        return min((other.y, text) for text, other in self.texts if abs(other.x - box.x) < 0.1 and other.y > box.y)[1]

    def boards_before(self, box):
        """The small boards that a key's name stands beside, from the left."""
        level = [each for each in self.samples if abs(each.box.y - box.y) < each.box.height / 2 and each.box.x < box.x]
        nearest = max(each.box for each in level)
        return [each for each in level if each.box[1:] == nearest[1:] and nearest.x - each.box.x < 3.5 * nearest.width]
