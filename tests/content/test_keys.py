"""Every key entry and figure, in every preset and colouring, is read from the sheet and compared with its boards.

A render checks only its picture. What the words mean is written out here, apart from the code that chooses them.
"""

import re
from itertools import pairwise

import pytest

from poster.api import pipeline
from poster.components.card import Card
from poster.components.styles.blocks import Blocks
from poster.content import board_words
from poster.design import presets
from poster.design.settings import load_design
from poster.game import rules
from poster.game.colourings import COLOURINGS, O_WINS
from poster.layout import river
from poster.notes import colour_key
from poster.typeset.colour import contrast, difference
from poster.typeset.page import Shape, Text, hotspots, leaves
from poster.verify.boards import DrawnBoards, InkReader, _is_between
from poster.verify.reader import Specimens
from tests.support.pages import excerpt_for, positioned
from tests.verify.planting import wrapped

EXCERPT = {"from": "x../.o./..."}
WINS = "([XO]) (?:wins|can win|can force a win)"
WHEN = {"won": {0}, "next turn": {1, 2}, "later": set(range(3, 10))}
BOTH_WAYS = "rotational", "reflectional"
WAYS = {"Rotated": (1, 0), "Mirrored": (0, 1), "Neither": (0, 0), "Both": (1, 1)}
OWN_WAYS = {"Rotation only": (1, 0), "Mirror only": (0, 1), "No symmetry": (0, 0), "Both": (1, 1)}


def meaning(name, colouring, solution):
    """A test of whether a board is what a key's name says, or None if this is no such name."""
    minimax = solution.minimax
    if found := re.fullmatch(f"{WINS}|[XO] (?:has |wins )?(won|next turn|later)", name):
        side, moves = name[0], WHEN.get(found[2], range(10))
        return lambda entry: minimax.winner(entry.cells) == side and minimax.moves_to_win(entry.cells) in moves
    if colouring == "flags" and name in WAYS:
        return lambda entry: WAYS[name] == tuple(way in entry.flags for way in BOTH_WAYS)
    if colouring == "symmetry" and name in OWN_WAYS:
        return lambda entry: OWN_WAYS[name] == tuple(way in entry.own_symmetry for way in BOTH_WAYS)

    def chance(entry):
        return solution.perfect[rules.to_move(entry.cells)].odds(entry.cells).win

    return {
        "Draw": lambda entry: not minimax.winner(entry.cells),
        "draw": lambda entry: entry.result == "draw",
        "Drawn": lambda entry: entry.result == "draw",
        "Won": lambda entry: entry.result in ("X", "O"),
        "Game over": lambda entry: bool(entry.result),
        "Certain": lambda entry: chance(entry) == 1,
        "Likely": lambda entry: 0.5 < chance(entry) < 1,
        "Possible": lambda entry: 0 < chance(entry) <= 0.5,
        "No chance": lambda entry: chance(entry) == 0,
    }.get(name)


class Sheet:
    """A poster's boards and notes, as they are drawn."""

    def __init__(self, settings):
        poster = pipeline().draw(load_design(None, settings))
        self.board_set, look, _, self.picture, _ = poster.view
        self.look = self.picture.graph[1].look if self.picture.graph else look
        self.theme, self.solution, self.colouring = self.look.theme, self.board_set.solution, poster.design.colour_by
        self.entry_of = self.board_set.catalogue.by_position
        self.drawn = DrawnBoards(self.picture.items, self.board_set, self.look)
        self.boards, self.inks = self.drawn.boards, InkReader(self.theme)
        self.entries = {self.entry_of[board.cells] for board in self.boards}
        notes = [item for item in poster.page.items if item is not self.picture.pages[0]]
        self.samples = [each for each in DrawnBoards(notes, self.board_set, self.look).boards if each.cells.strip(".")]
        placed = [(item, item.bounds.moved(x, y)) for item, x, y in positioned(notes)]
        self.texts = [(item.string, box) for item, box in placed if isinstance(item, Text) and item.role != "verdict"]
        self.shapes = [
            (item, box)
            for item, box in placed
            if isinstance(item, Shape) and not any(box.meets(each.box) for each in self.samples)
        ]

    def swatch_of(self, board):
        """That of its class. The render has checked that the board is drawn with it."""
        return self.theme.swatches[self.board_set.classes[self.entry_of[board.cells].id]]

    def called(self, name):
        """The boards of the picture that a name describes, or None if it is no name of boards."""
        is_meant = meaning(name, self.colouring, self.solution)
        return is_meant and [board for board in self.boards if is_meant(self.entry_of[board.cells])]

    def samples_before(self, box):
        """The run of small boards that stands to the left of a name."""
        level = [each for each in self.samples if each.box.y < box.centre[1] < each.box.bottom and each.box.x < box.x]
        run = []
        for sample in sorted(level, key=lambda each: -each.box.x):
            if (run[0].box if run else box).x - sample.box.right < (0.6 if run else 4) * sample.box.width:
                run.insert(0, sample)
        return [each for each in run if each.box.y == pytest.approx(run[-1].box.y)]

    def shapes_before(self, box):
        """The shapes of the patch or the mark that stands just to the left of a name."""
        before = box._replace(x=box.x - 1.5 * box.height, width=1.4 * box.height)
        return [shape for shape, at in self.shapes if at.meets(before)]

    def patch_over(self, box):
        over = [(at.y, shape) for shape, at in self.shapes if shape.fill and at.x < box.centre[0] < at.right]
        return max((each for each in over if each[0] < box.y), key=lambda each: each[0])[1]

    def patch_under(self, box):
        under = [(at.y, shape) for shape, at in self.shapes if shape.fill and at.x < box.centre[0] < at.right]
        return min((each for each in under if each[0] > box.y), key=lambda each: each[0])[1]

    def has_the_colour(self, boards, patch):
        """Whether all these boards are drawn in a class that this patch stands for."""
        inks, swatches = self.inks, enumerate(self.theme.swatches)
        kinds = [kind for kind, swatch in swatches if patch.fill in (swatch.ink, self.theme.tile(swatch.tone))]
        return any(all(inks.are_right(board.reading, kind) for board in boards) for kind in kinds)


def false_key_entries(sheet):
    """Each entry's count, sample boards and colour are those of the boards that it names, and no class is left out."""
    is_a_strip, explained = any(text == "later" for text, _ in sheet.texts), set()
    for text, box in sheet.texts:
        name, _, count = text.partition(": ")
        if is_a_strip and name in WHEN:
            heads = {other: at.centre[0] for other, at in sheet.texts if re.fullmatch(WINS, other)}
            side = min(heads, key=lambda head: abs(heads[head] - box.centre[0]))[0]
            boards, patches, samples = sheet.called(f"{side} {name}"), [sheet.patch_over(box)], []
        elif (boards := sheet.called(name)) is None or (is_a_strip and re.fullmatch(WINS, name)):
            continue
        elif is_a_strip and name == "Draw":
            patches, samples = [sheet.patch_under(box)], []
        else:
            patches = [shape for shape in sheet.shapes_before(box) if shape.fill]
            samples = [] if patches else sheet.samples_before(box)[: 1 if name in WAYS else None]  # then come copies
        if count and int(count.replace(",", "")) != len({sheet.entry_of[board.cells] for board in boards}):
            yield f"the count in {text!r}"
        if not (patches or samples) or not all(sheet.has_the_colour(boards, patch) for patch in patches):
            yield f"the colour by {text!r}"
        for sample in samples:
            twins = [board for board in boards if sheet.entry_of[board.cells] is sheet.entry_of.get(sample.cells)]
            if not any(inks_of(twin) == inks_of(sample) for twin in twins):
                yield f"the board by {text!r}"
        explained.update(boards)
    if sheet.colouring != "player" and explained != set(sheet.boards):
        yield "boards that no entry explains"


def inks_of(board):
    reading = board.reading
    return reading.frame, set(reading.fills.values()), {(board.cells[cell], ink) for cell, ink in reading.inks.items()}


def false_marks(sheet):
    """Where each side has an ink, the mark by a side's name is that side's, as the boards in play have it."""
    drawn = {each for board in sheet.boards if not rules.result(board.cells) for each in inks_of(board)[2]}
    specimens, sides = Specimens(sheet.look), []
    for text, box in sheet.texts:
        if found := re.fullmatch("(?:The marks of )?([XO])", text):
            sides.append(found[1])
            shapes = sheet.shapes_before(box._replace(x=box.x - box.height / 2, height=1.5 * box.height))
            if specimens.letter(shapes) != found[1] or (found[1], shapes[-1].fill or shapes[-1].stroke) not in drawn:
                yield f"the mark by {text!r}"
    if sheet.colouring == "player" and sorted(sides) != ["O", "X"]:
        yield "marks that no entry explains"


def false_figures(sheet):
    """The notes count the boards that are drawn, and the moves between them."""
    graph, entry_of = sheet.solution.graph, sheet.entry_of
    moves = {(entry, entry_of[after]) for entry in sheet.entries for after in graph[entry.cells].values()}
    true = {"boards": len(sheet.entries), "moves": len(moves)}
    for figure, things in re.findall(r"(\d[\d,]*)\s(boards|moves)\b", " ".join(text for text, _ in sheet.texts)):
        if int(figure.replace(",", "")) != true[things] and int(figure.replace(",", "")) > 9:  # not a game's length
            yield f"the figure {figure} {things}"


def false_headings(sheet):
    """A side's name on the picture, if it is set in a colour, is nearest to that side's ink on its own boards."""
    theme = sheet.theme
    for text in (item for item in leaves(sheet.picture.items) if isinstance(item, Text) and not item.role):
        side, boards, ink = text.string[:1], sheet.called(text.string), text.lines[0][0].ink
        if boards and side in ("X", "O") and ink not in (theme.text, theme.quiet):
            own = {sheet.swatch_of(board).mark_ink(side) for board in boards}
            inks = {swatch.mark_ink(mark) for swatch in theme.swatches for mark in "XO"}
            if min(inks, key=lambda each: difference(ink, theme.for_type(each))) not in own:
                yield f"the ink of {text.string!r}"


def false_grounds(sheet):
    """A card's foot has its board's ink. An outline in the text's ink picks out the drawn games, or nothing."""
    theme, outlined = sheet.theme, set()
    for group, hotspot, x, y in hotspots(sheet.picture.items):
        board = sheet.drawn.near((x + hotspot.centre[0], y + hotspot.centre[1]))
        for shape in (item for item in group.items if isinstance(item, Shape)):
            as_wide = abs(shape.bounds.width - shape.width - board.box.width) < 0.01
            is_foot = as_wide and shape.fill and y + shape.bounds.bottom > board.box.bottom + 0.01
            if is_foot and not _is_between(shape.fill, theme.background, sheet.swatch_of(board).tone):
                yield "the foot of a card"
            if as_wide and shape.stroke == theme.text and shape.path[-1] == ("Z",):
                outlined.add(sheet.entry_of[board.cells])
    if outlined and outlined != {entry for entry in sheet.entries if entry.result == "draw"}:
        yield "the outline of a draw"


def false_shades(sheet):
    """With `verdict`, a sooner win stands out more from the paper, for either side."""
    for side in "XO" if sheet.colouring == "verdict" else ():
        steps = [sheet.swatch_of(boards[0]) for when in WHEN if (boards := sheet.called(f"{side} {when}"))]
        strengths = [contrast(swatch.ink, sheet.theme.background) for swatch in steps]
        if len(steps) < 3 or any(sooner <= later for sooner, later in pairwise(strengths)):
            yield f"the order of {side}'s shades"


def falsehoods(settings):
    sheet = Sheet(settings)
    readers = false_key_entries, false_marks, false_figures, false_headings, false_grounds, false_shades
    return {each for reader in readers for each in reader(sheet)}


@pytest.mark.parametrize("colouring", [None, *COLOURINGS])
@pytest.mark.parametrize("preset", [None, *presets.BUNDLED])
def test_every_key_entry_and_figure_is_true_of_the_boards(preset, colouring):
    """A preset's own colouring is read on the whole game, and the others on an excerpt."""
    other = {"from": excerpt_for(preset, EXCERPT["from"]), "colour-by": colouring}
    assert falsehoods({"preset": preset} | (other if colouring else {})) == set()


def test_the_same_holds_where_draws_are_outlined():
    assert falsehoods(EXCERPT | {"board-style": "blocks", "notes": "brief", "colour-by": "player"}) == set()


def swapping(first, second):
    names = {first: second, second: first}
    return wrapped(colour_key, "of_board", lambda real, look, name, *rest: real(look, names.get(name, name), *rest))


def in_the_ink_of_o(real, self, side, *rest):
    ink = self.look.theme.for_type(self.look.theme.inks[O_WINS])
    name, *others = real(self, side, *rest)
    return [name._replace(lines=((name.lines[0][0]._replace(ink=ink),),)) if side == "X" else name, *others]


def foot_of_the_other_side(real, self, swatch):
    swatches = self.look.theme.swatches
    return real(self, {swatches[1]: swatches[3], swatches[3]: swatches[1]}.get(swatch, swatch))


def outlined_when_won(real, self, swatch, stage):
    return real(self, swatch, stage) + ([self.stroke(self.outline(), self.theme.text, 0.05)] if stage == "won" else [])


VERDICT = COLOURINGS["verdict"]
FAULTS = {
    "the board by 'X can win'": ("play", swapping("X can win", "O can win")),
    "the board by 'X won'": ("weave", swapping("X won", "O won")),
    "the ink of 'X can force a win'": ("river", wrapped(river.River, "_heading", in_the_ink_of_o)),
    "the figure 2,095 moves": (
        "vortex",
        wrapped(board_words, "counts", lambda real, *given: real(*given) | {"moves": "2,095 moves"}),
    ),
    "the foot of a card": ("play", wrapped(Card, "_foot", foot_of_the_other_side)),
    "the outline of a draw": ("weave", wrapped(Blocks, "ground", outlined_when_won)),
    "the order of O's shades": (
        "river",
        (COLOURINGS, "verdict", VERDICT._replace(shades=VERDICT.shades[:4] + VERDICT.shades[:3:-1])),
    ),
}


@pytest.mark.parametrize("falsehood", FAULTS)
def test_a_planted_fault_is_caught(falsehood, monkeypatch, request):
    preset, (owner, name, fault) = FAULTS[falsehood]
    (monkeypatch.setitem if isinstance(owner, dict) else monkeypatch.setattr)(owner, name, fault)
    pipeline()._view.cache_clear()  # or a true picture would answer
    request.addfinalizer(pipeline()._view.cache_clear)
    assert falsehood in falsehoods({"preset": preset})
