"""The tree: that it is true, can be followed, and takes the settings that any other layout takes."""

from copy import copy
from itertools import combinations, pairwise

import numpy
import pytest

import poster
from poster.content.landmarks import BUNDLED
from poster.design.assets import load_assets
from poster.design.settings import SETTINGS, load_design
from poster.design.themes import BUNDLED as THEMES
from poster.game import rules
from poster.layout import tree, tree_notes
from poster.pipeline import Pipeline
from poster.typeset.page import Group, Text
from poster.typeset.units import UNITS
from poster.verify.boards import DrawnBoards
from poster.words.language import NAMES
from tests.support.command import ROOT, refusal_here, run
from tests.support.pages import assert_tidy, laid_out, words
from tests.support.reading import assert_valid_pdf, pdf_text

PAPERS = {"upright": "27x38in", "wide": "80x80cm"}
STEPS = numpy.linspace(0, 1, 7)[1:, None]
BEZIER = numpy.hstack([(1 - STEPS) ** 3, 3 * STEPS * (1 - STEPS) ** 2, 3 * STEPS**2 * (1 - STEPS), STEPS**3])


def flattened(path):
    """Return points along each outline of a path, as complex numbers."""
    outlines = []
    for verb, *values in path:
        points = [complex(*pair) for pair in zip(values[::2], values[1::2], strict=True)]
        if verb == "M":
            outlines.append([])
        outlines[-1] += list(BEZIER @ [outlines[-1][-1], *points]) if verb == "C" else points
    return [numpy.array(each) for each in outlines]


def are_inside(points, outline):
    """Return whether each point lies within a closed outline."""
    spokes = numpy.append(outline, outline[0]) - points[:, None]
    return abs(numpy.angle(spokes[:, 1:] * spokes[:, :-1].conj()).sum(1)) > 3


def crossings(first, second):
    """Return the points at which two lines of points cross."""
    start, step, other, other_step = first[:-1, None], numpy.diff(first)[:, None], second[:-1], numpy.diff(second)
    turn = (step.conj() * other_step).imag + 1e-12
    along, across = (((other - start).conj() * each).imag / turn for each in (other_step, step))
    return (start + along * step)[(along > 0) & (along <= 1) & (across > 0) & (across <= 1)]


class Drawn:
    """The outline of each board and each twig, taken from the shapes on the page."""

    def __init__(self, paper):
        picture = laid_out(preset="tree", paper=paper).view.picture
        groups = [item for item in picture.items if isinstance(item, Group)]
        self.boards = [flattened(each.items[0].path)[0] + complex(each.x, each.y) for each in groups]
        self.centres = numpy.array([each.mean() for each in self.boards])
        self.twigs = {}
        for shape, links in reversed(picture.links.items()):  # a limb's bark comes before its vein
            self.twigs |= zip(links, flattened(shape.path), strict=True)

    def near(self, outline):
        return numpy.nonzero(abs(self.centres[:, None] - outline).min(1) < 30 * UNITS["mm"])[0]


@pytest.fixture(scope="module", params=PAPERS.values(), ids=PAPERS)
def drawn(request):
    return Drawn(request.param)


def test_no_two_boards_overlap(drawn):
    assert len(drawn.boards) == 765
    for board, outline in enumerate(drawn.boards):
        others = numpy.concatenate([drawn.boards[each] for each in drawn.near(outline) if each != board] or [[0]])
        assert not are_inside(others, outline).any(), board


def test_no_twig_passes_behind_a_board_that_it_does_not_join(drawn):
    assert len(drawn.twigs) == 764
    for link, outline in drawn.twigs.items():
        assert not [at for at in drawn.near(outline) if at not in link and are_inside(outline, drawn.boards[at]).any()]


def count_crossings(drawn):
    """Two twigs cross if their middle lines do, away from the board that they join and the wood that they share."""
    middles = {link: (each + each[::-1])[: len(each) // 2] / 2 for link, each in drawn.twigs.items()}
    reach = {link: (each.mean(), abs(each - each.mean()).max()) for link, each in middles.items()}
    count = 0
    for one, other in combinations(middles, 2):
        if abs(reach[one][0] - reach[other][0]) < reach[one][1] + reach[other][1]:
            first = middles[one]
            if one[0] == other[0]:  # only where the first has left the wood of the second
                first = first[numpy.argmin([*are_inside(first[1:], drawn.twigs[other]), False]) + 1 :]
            points = crossings(first, middles[other])
            count += any(
                not any(are_inside(points, drawn.boards[at])[i] for at in {*one, *other}) for i in range(len(points))
            )
    return count


def test_fewer_than_twenty_twigs_cross(drawn):
    assert count_crossings(drawn) < 20


def test_misplaced_twigs_are_counted_as_crossing(drawn):
    spoilt = copy(drawn)
    spoilt.twigs = {link: outline + link[1] % 2 * 25 * UNITS["mm"] for link, outline in drawn.twigs.items()}
    assert count_crossings(spoilt) >= 20


def test_the_smallest_board_is_eleven_millimetres_wide():
    assert min(numpy.ptp(each.real) for each in Drawn(PAPERS["upright"]).boards) >= 11 * UNITS["mm"]


@pytest.mark.parametrize("language", NAMES)
def test_it_names_a_dozen_boards_or_more_and_goes_to_press_on_a3(language):
    sheet = laid_out(preset="tree", language=language)
    names = {sheet.look.words(f"landmarks.{name}.name") for name in BUNDLED}
    lines = ([item.string for item in group.items if type(item) is Text] for group in sheet.view.picture.landmarks)
    assert len({name for each in lines for name in names if " ".join(each).startswith(name)}) >= 12
    assert_tidy(sheet)
    assert_tidy(laid_out(preset="tree", language=language, paper="A3", press=True))


@pytest.mark.parametrize("paper", ["A3", "420x297mm", "35x35cm", "60x30cm", "A0"])
@pytest.mark.parametrize("theme", ["orchard", "moonlit"])
def test_it_passes_for_the_press(paper, theme):
    assert_tidy(laid_out(preset="tree", paper=paper, theme=theme, press=True))


def test_the_notes_are_true(solution):
    sheet = laid_out(preset="tree")
    assert "three of the 336 perfect games" in words(sheet.page)
    boards = DrawnBoards(sheet.view.frame.words, sheet.view.board_set, sheet.look).boards
    mistake, fork, win = (
        each.cells for each in sorted(boards, key=lambda each: (-round(each.box.width), each.box.x))[:3]
    )
    assert mistake == "XO......." and solution.minimax.winner(mistake) == "X"
    threats = [
        cell for cell in range(9) if fork[cell] == "." and rules.result(fork[:cell] + "X" + fork[cell + 1 :]) == "X"
    ]
    assert len(threats) == 2 and sorted(win[cell] for cell in threats) == ["O", "X"] and rules.result(win) == "X"
    assert all(
        a in (".", b) for before, after in pairwise((mistake, fork, win)) for a, b in zip(before, after, strict=True)
    )
    assert BUNDLED["mistake"] == tree_notes.MISTAKE


@pytest.mark.parametrize(
    "settings",
    [
        *({"theme": name} for name in THEMES),
        *({"colour_by": name} for name in SETTINGS["colour-by"].kind.choices),
        *({"board_style": name} for name in SETTINGS["board-style"].kind.choices),
        {"logo": ROOT / "docs/examples/logo.svg", "link": "example.org", "dedication": "For Ines"},
        {"game": "5 1 9 3 2 8 7"},
        {"hints": False},
        {"colour_by": lambda board: board.level, "inks": ["lightgreen", "darkgreen"]},
        {"colour_by": lambda board: board.level > 4, "inks": "white", "background": "transparent"},
        {"notes": "full"},
        {"notes": "none"},
        {"landmarks": "all, x.o/.x./..o=Where Dad always loses"},
    ],
    ids=lambda settings: ",".join(key if callable(value) else f"{key}={value}"[:30] for key, value in settings.items()),
)
def test_it_takes_any_setting(settings):
    assert_tidy(poster.draw(preset="tree", **settings).poster)


def test_it_can_be_drawn_without_a_word():
    assert words(laid_out(preset="tree", hide="text").page) == ""


def test_the_command_gives_the_same_bytes_every_time(tmp_path):
    for name in "ab":
        run("render", "--preset", "tree", "-o", f"{name}.pdf", "-o", f"{name}.svg", env={"SOURCE_DATE_EPOCH": "0"})
    assert all(
        (tmp_path / f"a.{kind}").read_bytes() == (tmp_path / f"b.{kind}").read_bytes() for kind in ("pdf", "svg")
    )
    assert_valid_pdf("a.pdf")
    assert "Play perfectly and nobody wins" in pdf_text("a.pdf")


def test_an_excerpt_is_refused_with_the_reason():
    assert "a stored place for each board" in refusal_here("render", "--preset", "tree", "--from", "x../.o./...")


def test_leaves_suit_a_figure():
    assert poster.figure(game="5 1 9 3 2 8 7", board_style="leaves", theme="orchard").to_bytes("svg")


def changed(nodes, board, **fields):
    return [*nodes[:board], nodes[board]._replace(**fields), *nodes[board + 1 :]]


def mirrored_board(nodes):
    return changed(nodes, 700, cells=nodes[700].cells[::-1])


def twig_from_a_stranger(nodes):
    stranger = next(each for each in nodes if rules.level(each.cells) == 2 and not each.is_golden)
    return changed(nodes, 700, twig=[stranger.twig[-1], *nodes[700].twig[1:]])


def repeated_board(nodes):
    return changed(nodes, 700, cells=nodes[701].cells)


def gilded_loss(nodes):
    return changed(nodes, next(at for at, each in enumerate(nodes) if not each.is_golden), is_golden=True)


def broken_limb(nodes):
    return changed(nodes, max(at for at, each in enumerate(nodes) if each.is_golden), is_golden=False)


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        (mirrored_board, "twigs"),
        (twig_from_a_stranger, "twigs"),
        (repeated_board, "boards-drawn"),
        (gilded_loss, "limbs"),
        (broken_limb, "limbs"),
    ],
)
def test_a_planted_fault_fails_its_check(fault, check, solution, monkeypatch):
    real = tree.fitted_tree
    monkeypatch.setattr(tree, "fitted_tree", lambda room: real(room)._replace(nodes=fault(real(room).nodes)))
    design, pipeline = load_design(None, {"preset": "tree", "landmarks": "none"}), Pipeline()
    pipeline.solved.solution = copy(solution)  # or a cache would answer
    assert check in {each.name for each in pipeline.view(design, load_assets(design)).checks if not each.passed}
