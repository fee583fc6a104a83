"""The `landmarks` setting: how it is typed, where the words go, and the check that reads them back."""

from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import pytest

import poster
from poster.api import SOLVED
from poster.design.assets import load_assets
from poster.design.settings import load_design
from poster.design.toml_writer import record
from poster.layout.landmarks import with_landmarks
from poster.layout.picture import LandmarkRoom
from poster.pipeline import Pipeline
from poster.typeset.geometry import Box, enclose
from poster.typeset.page import Group, Shape, Text, hotspots, leaves
from poster.verify.boards import DrawnBoards
from poster.verify.landmarks import check_landmarks
from tests.support.command import LATE, refusal_here, run_here
from tests.support.pages import assert_tidy, laid_out, texts, words
from tests.support.reading import pdf_text

DAD = "x.o/.x./..o=Where Dad always loses"
EXCERPT = {"from": "x.o/.x./...", "paper": "A2", "appendix": "none"}
FLAGS = "--from", "x.o/.x./...", "--paper", "A2", "--appendix", "none"


def in_a_row(board):
    return board.id, 0


def in_a_block(board):
    return board.id % 12, board.id // 12


@pytest.mark.parametrize(
    ("typed", "bundled", "own"),
    [
        ("None", False, []),
        ("", False, []),
        (False, False, []),
        (" ALL ", True, []),
        ("all, x.o/.x./..o = One, two = three", True, [("X.O.X...O", "One, two = three")]),
        ("x.o,.x.,..o=Thanks, all", False, [("X.O.X...O", "Thanks, all")]),
        ("x.o/.x./..o=A,all", True, [("X.O.X...O", "A")]),
        (
            "x........=A, ....x....=B; K7=C\nf1=D",
            False,
            [("X........", "A"), ("....X....", "B"), ("K7", "C"), ("F1", "D")],
        ),
        (["x........=A\nB", "all"], True, [("X........", "A B")]),
        ({"x........": "It’s <b>, “ours”"}, False, [("X........", "It’s <b>, “ours”")]),
        ("ｘ．．．．．．．．＝父", False, [("X........", "父")]),
    ],
)
def test_it_is_read_as_people_type_it_and_is_saved_whole(typed, bundled, own):
    landmarks = (design := load_design(None, {"landmarks": typed})).landmarks
    assert (landmarks.bundled, list(landmarks.own)) == (bundled, own)
    Path("saved.toml").write_text(record(design), "utf-8")
    assert load_design("saved.toml").landmarks == landmarks


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("xxx/.../...=A", "No game reaches XXX......"),
        ("x.o/.x=A", "'x.o/.x' is not a board"),
        ("x.o/.x./..o", "'x.o/.x./..o': give all, none, or a board and its words"),
        ("=Dad", "Dad"),
        ("x.o/.x./..o=" + "a" * 81, "'x.o/.x./..o': it has 81 characters"),
        ("\n".join(f"A{row}=a" for row in range(1, 14)), "13 landmarks"),
        (".x./.../...=A", ".X....... cannot follow"),
        ("ZZ9=A", "no board at ZZ9"),
        (f"{DAD}\no.x/.x./o..=Again", "same board"),
        ("x.o/.x./..o=\U0010fffd", "U+10FFFD"),
    ],
)
def test_a_refusal_names_its_cause(typed, named):
    assert named in " ".join(refusal_here("render", *FLAGS, "--landmarks", typed).split())


def test_the_flag_may_be_repeated():
    run_here("render", *FLAGS, "--layout", "river", "--landmarks", DAD, "--landmarks", "all", "-o", "a.pdf")
    printed = " ".join(pdf_text("a.pdf").split())
    assert "Where Dad always loses" in printed
    assert "O’s revenge" in printed


@pytest.mark.parametrize(
    ("layout", "notes"),
    [
        *(("matrix", notes) for notes in ("full", "brief", "none")),
        *(("river", "none"), ("rings", "brief"), ("connections", "brief"), (in_a_block, "brief")),
    ],
)
def test_own_words_are_printed_once_on_every_layout(layout, notes):
    drawn = laid_out(**EXCERPT, layout=layout, notes=notes, landmarks=DAD)
    assert words(drawn.page).count("Where Dad always loses") == 1
    assert "landmarks" in [check.name for check in drawn.report.checks]
    assert_tidy(drawn, 0.004)


def test_words_with_no_room_go_to_the_notes_and_are_never_lost():
    own = [
        f"{board.cells}=Number {board.id} of ours" for board in SOLVED.solution.following("X.O.X....").entries[30:42]
    ]
    design = EXCERPT | {"layout": in_a_block, "notes": "none", "paper": "15x15cm", "landmarks": own}
    drawn = laid_out(**design)
    assert drawn.view.board_set.landmarks.in_notes
    assert all(each.partition("=")[2] in words(drawn.page) for each in own)
    with pytest.raises(poster.BadInput, match=r"Number \d+ of ours"):
        laid_out(**EXCERPT, landmarks=own, hide="footer")


def test_the_matrix_rings_its_draws():
    drawn = laid_out(**EXCERPT | {"from": "x../.o./..."}, notes="brief", landmarks="all")
    assert len(drawn.view.picture.landmarks) == 2
    assert "The only 2 draws" in words(drawn.page)


def test_hidden_words_go_into_no_output():
    done = run_here("render", *FLAGS, "--layout", "river", "--landmarks", DAD, "--hide", "text", "-o", "a.svg")
    assert "--landmarks is left out by --hide text" in done.stderr
    assert "Dad" not in Path("a.svg").read_text("utf-8")


def test_a_layout_without_all_the_boards_ignores_them():
    done = run_here("render", "--from", LATE, "--layout", "strategy", "--landmarks", DAD, "-o", "a.pdf")
    assert "--landmarks has no effect on the strategy layout" in done.stderr


def view_of(**settings):
    design = load_design(None, {"layout": "river", "notes": "brief", "landmarks": "all"} | settings)
    return Pipeline(SOLVED).view(design, load_assets(design))


def is_right(view, picture=None):
    return check_landmarks(
        picture := picture or view.picture, DrawnBoards(picture.items, view.board_set, view.look)
    ).passed


def test_small_paper_shows_fewer_in_printable_type():
    large, small = view_of(), view_of(paper="A4")
    assert len(large.picture.landmarks) > len(small.picture.landmarks) > 0
    assert min(text.size for text in texts(small.picture.pages[0], "landmark")) >= small.look.smallest_type


def test_a_users_few_words_are_the_largest_and_keep_the_rivers_game():
    page = view_of(landmarks=["all", DAD]).picture.pages[0]
    assert "Where Dad" in max(texts(page, "landmark"), key=lambda text: text.size).string
    assert "One perfect game" in words(laid_out(preset="river", landmarks=DAD).page)
    assert "One perfect game" not in words(laid_out(preset="river", landmarks="none").page)


def test_words_on_the_connections_cover_no_link():
    picture = view_of(layout="connections", landmarks=["all", DAD]).picture
    ends = [Box(*step[-2:], 0, 0) for shape in leaves(picture.graph[0].links) for step in shape.path]
    boxes = [text.bounds for text in texts(picture.pages[0], "landmark")]
    assert len(picture.landmarks) >= 6
    assert not any(box.meets(end) for box in boxes for end in ends)


def leaders(picture):
    shapes = [item for group in picture.landmarks for item in group.items if isinstance(item, Shape)]
    return {(shape.path[0][1:], shape.path[-1][1:]) for shape in shapes if shape.path[-1][0] == "L"}


def test_a_leader_from_within_the_vortex_passes_behind_the_boards():
    picture = view_of(preset="vortex", layout="rings", landmarks=["all", DAD, "xo./.../...=Ours"]).picture
    shapes = [each for group in picture.landmarks for each in group.items if isinstance(each, Shape)]
    steps = [pair for each in shapes for pair in pairwise(each.path) if pair[0][0] + pair[1][0] == "ML"]
    points = [(x + (u - x) * at / 50, y + (v - y) * at / 50) for (_, x, y), (_, u, v) in steps for at in range(51)]
    boards = [spot.box.moved(x, y).shrunk(spot.box.width / 4) for _, spot, x, y in hotspots(picture.items)]
    rings = [each.bounds.shrunk(-each.bounds.width) for each in shapes if each.stroke and each.path[-1] == ("Z",)]
    points = [each for each in points if not any(map(Box(*each, 0, 0).meets, rings))]  # it must reach its ring
    assert len(steps) > 2 * len(picture.landmarks) == 14
    assert sum(board.meets(Box(*point, 0, 0)) for board in boards for point in points) == 0


def cross(first, second):
    def sides(line, points):
        (x0, y0), (x1, y1) = line
        return {(x1 - x0) * (y - y0) > (y1 - y0) * (x - x0) for x, y in points}

    return len(sides(first, second)) == len(sides(second, first)) == 2


@pytest.mark.parametrize("seed", range(8))
def test_leaders_cross_neither_words_nor_each_other(seed):
    random, start = Random(seed), "x../.o./..."
    boards = random.sample(SOLVED.solution.following("X...O....").entries, 12)
    view = view_of(
        **{"from": start},
        layout=["river", "rings", "connections", in_a_row][seed % 4],
        paper=random.choice(["A3", "A1", "60x30cm", "50x50cm"]),
        language=random.choice(["en", "de", "fr", "es"]),
        landmarks=["all", *(f"{each.cells}={'Word ' * random.randint(1, 12)}" for each in boards)],
    )
    assert is_right(view)
    assert leaders(view.picture)
    assert not any(cross(*pair) for pair in combinations(leaders(view.picture), 2))
    for box in (text.bounds for text in texts(view.picture.pages[0], "landmark")):
        diagonals = ((box.x, box.y), (box.right, box.bottom)), ((box.x, box.bottom), (box.right, box.y))
        assert not any(cross(leader, each) for leader in leaders(view.picture) for each in diagonals)


@pytest.fixture(scope="module")
def view():
    return view_of(**{"from": "x../.o./..."}, landmarks=["all", "xo./.o./.xx=Ours"])


def test_a_layout_may_leave_clearings_and_ask_for_enlarged_boards(view):
    area, board = view.frame.picture, view.board_set.find("xo./.o./.xx")[0].id
    clearing = Box(area.right + 50, area.centre[1], 300, 150)
    room = LandmarkRoom(area.shrunk(-400), clearings={board: clearing}, enlarged=40)
    picture = with_landmarks(replace(view.picture, landmark_room=room), view.board_set, view.look, area)
    label = [item for item in picture.landmarks[0].items if isinstance(item, Text | Group)]
    box = enclose(item.bounds for item in label)
    assert box.centre[0] == pytest.approx(clearing.centre[0], abs=2)
    assert clearing.y <= box.y and box.bottom <= clearing.bottom
    assert is_right(view, picture)
    copies = [next(item for item in each.items if isinstance(item, Group)) for each in picture.landmarks[:2]]
    wrong = changed(picture, lambda item: Group(copies[1].items, item.x, item.y) if item is copies[0] else item)
    assert not is_right(view, wrong)


def changed(picture, change):
    """The picture with each item of its first landmark changed."""
    first, *others = picture.landmarks
    return replace(picture, landmarks=[Group(tuple(map(change, first.items))), *others])


def moved(shape, dx):
    path = tuple((verb, *(each + dx * (1 - at % 2) for at, each in enumerate(values))) for verb, *values in shape.path)
    return replace(shape, path=path)


def test_the_check_finds_each_planted_fault(view):
    picture, (first, second, *_) = view.picture, view.picture.landmarks
    ring, text = next(each for each in reversed(first.items) if isinstance(each, Shape)), first.items[-1]
    leader = next(each for each in reversed(first.items) if isinstance(each, Shape) and len(each.path) == 2)
    middle = ring.bounds.centre
    on_its_board = {leader: replace(leader, path=(("M", *middle), ("L", *middle)))}
    on_its_board[text] = text._replace(x=middle[0], y=middle[1])
    faults = {
        "a ring round the next board": {ring: moved(ring, ring.bounds.width)},
        "a leader from elsewhere": {leader: replace(leader, path=(("M", 0, 0), leader.path[1]))},
        "a leader to elsewhere": {leader: replace(leader, path=(leader.path[0], ("L", 0, 0)))},
        "other words": {text: text._replace(lines=second.items[-1].lines)},
        "words over a board": on_its_board,
    }
    assert is_right(view)
    for name, swaps in faults.items():
        assert not is_right(view, changed(picture, lambda item, swaps=swaps: swaps.get(item, item))), name
    assert not is_right(view, replace(picture, items=[*picture.items, text])), "words over the layout's words"
    assert not is_right(view, replace(picture, landmarks=picture.landmarks[1:])), "the user's is left out"
    assert not is_right(view, replace(picture, landmarks=[*picture.landmarks, first])), "one is drawn twice"


@pytest.mark.parametrize("preset", ["tree", "weave", "vortex", "river"])
def test_no_ring_is_painted_over_the_number_of_a_traced_move(preset):
    painted = leaves((picture := laid_out(preset=preset, game="perfect").view.picture).pages[0].items)
    numbers = [at for at, item in enumerate(painted) if type(item) is Text and item.role == "step"]
    rings = {id(item) for item in leaves(picture.landmarks) if type(item) is Shape}
    assert len(numbers) == 9 and max(at for at, item in enumerate(painted) if id(item) in rings) < numbers[0]
