"""The presets, and the brief notes that they share."""

import hashlib
import json
import re
import tomllib
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

import poster
from poster import BadInput
from poster.design import presets, themes
from poster.design.palette import alike
from poster.design.settings import load_design
from poster.game import rules
from poster.game.rules import in_rows
from poster.notes.brief import brief
from poster.notes.playing import steps as steps_of
from poster.typeset.colour import contrast
from poster.typeset.geometry import enclose
from poster.typeset.page import Text, hotspots
from poster.typeset.preflight import plates
from poster.verify.reader import BoardReader
from poster.words.language import BUNDLED as LANGUAGES
from tests.support.command import run_here
from tests.support.designs import LOGO
from tests.support.pages import assert_tidy, collisions, excerpt_for, extent, laid_out, positioned, texts, words

TO_FRAME = "river", "weave", "vortex"
PAPERS = "A3", "12x18in", "A2", "18x24in", "50x70cm", "27x38in", "60x60cm", "3x1.2m", "1200x630px"
EXCERPT = "xo./.x./..."


def brief_words(page):
    return sum(len(text.string.split()) for text in texts(page) if text.role != "landmark")


def notes_of(page):
    return [item for item in page.items if item.name != "Picture"]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("preset", TO_FRAME)
def test_a_print_to_frame_is_composed_on_every_paper(preset, paper):
    made = laid_out(preset=preset, paper=paper, press="px" not in paper)
    (page,) = made.pages
    short, content = min(page.width, page.height), extent(page)
    margins = content.x, content.y, page.width - content.right, page.height - content.bottom
    assert brief_words(page) <= 90
    assert min(margins) > 0.053 * short
    assert not collisions(page)
    picture = enclose(group.bounds for group, *_ in hotspots(page.items))
    assert len(made.view.picture.landmarks) >= 3 or "px" in paper
    assert not any(
        picture.shrunk(-0.02 * short).meets(item.bounds.moved(x, y)) for item, x, y in positioned(notes_of(page))
    )
    assert picture.area > 0.25 * page.width * page.height


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
@pytest.mark.parametrize(("preset", "paper"), [("river", "A4"), ("weave", "A4"), ("vortex", "A3"), ("play", "A2")])
def test_the_smallest_paper_passes_the_press_in_every_language(preset, paper, language):
    paper = "A3" if (preset, language) == ("river", "de") else paper  # for the long words of its key
    page = laid_out(preset=preset, paper=paper, language=language, press=True).page
    assert not collisions(page)
    assert preset == "play" or brief_words(page) <= 100


@pytest.mark.parametrize(("paper", "least"), [("A2", 5.3), ("18x24in", 5.3), ("27x38in", 8.5)])
def test_the_wall_to_play_on(paper, least):
    made = laid_out(preset="play", paper=paper, press=True)
    page, names = made.page, made.view.board_set.names
    assert max(map(len, names)) == 3
    assert min(text.size for text in texts(page) if text.role not in ("turn", "verdict")) >= least
    assert sorted(text.string for text in texts(made.view.picture, "coordinate")) == sorted(names)
    steps = [
        y for item, _, y in positioned(notes_of(page)) if isinstance(item, Text) and re.match(r"\d\. ", item.string)
    ]
    assert len(steps) == 3 and max(steps) < min(y for *_, y in hotspots(page.items))
    assert f"Start at {names[0]}" in words(page)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_holds_its_board_its_name_and_whose_move_it_is(language):
    made = laid_out(preset="play", paper="A2", language=language, press=True)
    reader, say = BoardReader(made.look), made.look.words
    for card, spot, _, _ in hotspots(made.page.items):
        reading, foot = reader.read(card.items), card.items[0].bounds
        name, told = (text.bounds for text in reading.around)
        assert reading.box.width == pytest.approx(foot.width) and reading.box.width > 1.1 * reading.box.height
        assert foot.x < name.x < name.right < told.x < told.right < foot.right
        assert reading.box.bottom < name.y < name.bottom < foot.bottom < spot.box.bottom
        turn = say("level.turn", side="XO"[reading.cells.count("X") - reading.cells.count("O")])
        assert reading.text("turn") == (turn if reading.squares else "")
        assert bool(reading.text("verdict")) != bool(reading.squares)


@pytest.mark.parametrize("theme", ["bauhaus", "classic", "dawn", "linen", "primary"])
def test_on_a_card_each_side_has_its_ink_and_all_can_be_read(theme):
    made = laid_out(preset="play", from_=EXCERPT, theme=theme)
    reader, inks = BoardReader(made.look), set()
    for card, *_ in hotspots(made.page.items):
        reading, foot = reader.read(card.items), card.items[0].fill
        assert all(contrast(text.lines[0][0].ink, foot) >= 4.5 for text in reading.around)
        if reading.squares:
            assert all(contrast(ink, reading.fills[cell]) >= 3 for cell, ink in reading.inks.items())
            inks |= {(reading.cells[cell], ink) for cell, ink in reading.inks.items()}
    (_, nought), (_, cross) = sorted(inks)
    assert not alike(nought, cross)


@pytest.mark.parametrize(
    "settings",
    [
        {"colour_by": "flags"},
        {"theme": "mono"},
        {"notes": "full"},
        {"theme": "midnight"},
        {"inks": "navy,tomato", "text_colour": "navy"},
    ],
    ids=str,
)
def test_the_verdict_stays_where_no_card_has_it_as_its_ink(settings):
    picture = laid_out(preset="play", from_=EXCERPT, **settings).view.picture
    assert len(list(texts(picture, "verdict"))) == len(list(hotspots(picture.items)))
    assert not list(texts(picture, "turn"))


@pytest.mark.parametrize(
    "settings", [{"paper": "A3", "from_": "xo./.../..."}, {"paper": "A1", "landscape": True}], ids=str
)
def test_cells_of_other_shapes_have_cards_too(settings):
    for card, *_ in hotspots(laid_out(preset="play", **settings).page.items):
        foot, name = card.items[0].bounds, texts(card, "coordinate")[0].bounds
        assert foot.y < name.y < name.bottom < foot.bottom


def test_the_step_that_says_to_play_on_shows_no_finished_game():
    board_set, look, *_ = laid_out(preset="play", paper="A4", from_="xox/.o./.x.").view
    assert steps_of(board_set, look)[2].boards[1].board.moves


@pytest.mark.parametrize("theme", themes.BUNDLED)
def test_each_theme_tells_a_won_game_from_a_win_next_turn_and_a_later_one(theme):
    inks = [swatch.ink for swatch in laid_out(preset="river", from_=EXCERPT, theme=theme).look.theme.swatches]
    assert not any(alike(*pair) for pair in pairwise(inks))


@pytest.mark.parametrize("tile", ["A4", "letter"])
def test_no_seam_runs_through_the_steps(tile):
    drawing = poster.draw(preset="play", theme="mono", sheets="3x3", tile=tile)
    (notes,) = (item for item in drawing.poster.page.items if item.name == "Notes")
    (tiles,) = drawing.tiles
    head = notes.items[0]
    steps = [item.bounds.moved(x, y) for item, x, y in positioned(head.items[-1:], head.x, head.y)]
    assert len(steps) > 50 and not drawing.warnings
    assert all(sum(each.shown.meets(box) for each in tiles) == 1 for box in steps)


def test_the_steps_show_real_moves(solution):
    board_set, look, *_ = laid_out(preset="play").view
    start, move, turn = (step.boards for step in steps_of(board_set, look))
    assert start[0].board.cells == "." * 9
    for (before, cell), (after, _) in (move, turn):
        assert before.moves[cell] == after.name
    assert solution.graph[move[0].board.cells][move[0].cell] == move[1].board.cells
    assert solution.graph[turn[0].board.cells][turn[0].cell] != turn[1].board.cells


@pytest.mark.parametrize("preset", presets.BUNDLED)
def test_a_preset_is_only_its_design_file(preset):
    run_here("init", "mine.toml", "--preset", preset)
    assert "preset" not in tomllib.loads(Path("mine.toml").read_text("utf-8"))
    ways = {"preset": preset}, {"design": presets.BUNDLED[preset]}, {"design": "mine.toml"}
    pictures = [
        poster.draw(**way, from_=excerpt_for(preset, EXCERPT), paper="A3", dpi=30).to_bytes("png") for way in ways
    ]
    assert len({Image.open(BytesIO(each)).tobytes() for each in pictures}) == 1


def test_a_file_overrides_a_preset_and_flags_override_both():
    Path("mine.toml").write_text('preset = "river"\ntheme = "dawn"\nmargin = "5%"')
    design = load_design("mine.toml", {"margin": "9%"})
    assert (design.layout, design.theme, str(design.margin)) == ("river", "dawn", "9%")
    other = load_design("mine.toml", {"preset": "weave"})
    assert (other.layout, other.board_style, other.theme) == ("matrix", "blocks", "dawn")
    assert load_design("mine.toml", {"preset": "none"}).notes == "full"


@pytest.mark.parametrize("preset", presets.BUNDLED)
def test_a_preset_takes_a_clients_things(preset):
    Path("logo.svg").write_text(LOGO.format(40, 40).replace("#c33", "#000"))
    own = {"title": "Class of 2027", "link": "example.org/club", "logo": "logo.svg", "font": "DejaVu Serif"}
    inks = {"inks": ["Blue=100/70/0/0", "Orange=0/73/87/0"], "background": "white", "text_colour": "black"}
    drawing = poster.draw(preset=preset, from_=excerpt_for(preset, EXCERPT), paper="A2", press=True, **own, **inks)
    page = drawing.poster.page
    assert "Class of 2027" in words(page) and "example.org/club" in words(page)
    assert plates([page]) == ["Black", "Blue", "Orange"]
    assert not collisions(page)
    assert [path.suffix for path in drawing.save("a.pdf", "a.svg", "a.html")] == [".pdf", ".svg", ".html"]


@pytest.mark.parametrize("preset", sorted(presets.BUNDLED.keys() - {"tree"}))
def test_a_sheet_from_a_lost_position_does_not_call_it_a_draw(preset):
    said = words(laid_out(preset=preset, from_=EXCERPT, paper="A3").page)
    assert not re.search("nobody wins|never", said)


@pytest.mark.parametrize("paper", ["A2", "1x0.5m"])
@pytest.mark.parametrize("preset", ["weave", "play"])
def test_two_lines_of_title_pass_the_press_with_the_margin_that_is_advised(preset, paper):
    own = {"title": "Class of\n2027", "subtitle": "One\u2028two", "credit": "Egypt"}
    design = {"preset": preset, "paper": paper, "from_": EXCERPT, **own}
    bare = laid_out(**design, margin="0")
    assert extent(bare.page).bottom <= bare.page.height + 0.2
    (advised,) = re.findall(r"--margin (\d+mm)", str(bare.problems[0]))
    made = laid_out(**design, margin=advised, press=True)
    assert [len(text.lines) for text in texts(made.page, "title")] == [2]
    assert_tidy(made)


def test_the_weave_centres_a_short_last_row_and_rings_the_three_draws_closely():
    made = laid_out(preset="weave", paper="24x36in")
    picture = made.view.picture
    cells = [group.bounds for group, *_ in hotspots(picture.items)]
    last = enclose(cell for cell in cells if cell.y == cells[-1].y)
    assert last.width < enclose(cells).width / 2
    assert last.centre[0] == pytest.approx(enclose(cells).centre[0])
    assert len(picture.landmarks) == 3
    assert all(sum(map(group.bounds.meets, cells)) == 1 for group in picture.landmarks)
    assert "The only 3 draws" in words(made.page)


@pytest.mark.parametrize("preset", TO_FRAME)
def test_no_landmarks_gives_the_plain_picture(preset):
    made = laid_out(preset=preset, landmarks="none")
    assert not texts(made.page, "landmark") and "perfect game" not in words(made.page)


def test_no_notes_leaves_the_title_alone():
    assert (
        words(laid_out(preset="weave", notes="none", hide="numerals,rulers", from_=EXCERPT).page)
        == "Tic-tac-toe, solved"
    )


def test_an_essay_that_brief_notes_leave_out_is_mentioned_and_goes_nowhere():
    drawing = poster.draw(preset="weave", essay="SECRET", from_=EXCERPT)
    assert "left out" in drawing.warnings[0]
    assert not any(b"SECRET" in drawing.to_bytes(kind) for kind in ("svg", "html"))


@pytest.mark.parametrize(("typed", "points"), [("7%", 7), (" 6,5 % ", 6.5), ("0%", 0)])
def test_a_margin_may_be_a_share_of_the_short_side(typed, points):
    frame = laid_out(paper="1000x2000pt", margin=typed, hide="footer,rulers", from_=EXCERPT).view.frame
    assert frame.picture.x == pytest.approx(10 * points)


@pytest.mark.parametrize("typed", ["41%", "-1%", "%", "7%%"])
def test_a_share_that_will_not_do(typed):
    with pytest.raises(BadInput, match="margin"):
        laid_out(margin=typed)


PINNED = {
    "tree": "df7c69b40420",
    "river": "f8b09d97cebd",
    "weave": "fe4d8f051561",
    "vortex": "43256d16f314",
    "play": "eb6b216bcacd",
}


@pytest.mark.parametrize("preset", presets.BUNDLED)
def test_a_preset_keeps_its_coordinates(preset):
    names = [board.coordinate for paper in PAPERS for board in poster.boards(preset=preset, paper=paper)]
    assert hashlib.sha256(" ".join(names).encode()).hexdigest()[:12] == PINNED[preset]


@pytest.mark.parametrize("preset", presets.BUNDLED)
def test_the_look_never_renumbers_a_preset(preset):
    look = {"children": "list", "hints": preset == "weave", "board_style": "blocks", "type_scale": 2}
    for paper in "A2", "3x1.2m":
        plain, changed = (poster.boards(preset=preset, paper=paper, **each) for each in ({}, look))
        assert [board.coordinate for board in plain] == [board.coordinate for board in changed]


def test_show_data_and_figure_follow_the_wall():
    view = laid_out(preset="play").view
    reader = BoardReader(view.look)
    readings = (reader.read(group.items) for group, *_ in hotspots(view.picture.pages[0].items))
    drawn = {reading.text("coordinate"): reading.cells for reading in readings}
    rows = json.loads(run_here("data", "--preset", "play", "-o", "-", "--format", "json").stdout)["boards"]
    assert {row["coordinate"]: row["cells"] for row in rows} == drawn
    assert f"# figure {in_rows(drawn['K17'])}" in poster.figure("K17", preset="play").document.settings
    assert run_here("show", drawn["K17"], "--preset", "play").stdout.startswith("K17 on")
    last = max(drawn, key=lambda name: (int(name[1:]), name))
    with pytest.raises(BadInput, match=f"the last board is {last}"):
        poster.board("A99", preset="play")


@pytest.mark.parametrize("margin", ["5%", "25%"])
def test_the_steps_run_from_the_right_in_a_language_that_does(margin):
    Path("words.toml").write_text('format = 1\nextends = "en"\ndirection = "rtl"')
    page = laid_out(preset="play", from_="x.o/.x./...", margin=margin, language="words.toml").page
    lines = [(x + item.x, item.string) for item, x, _ in positioned(notes_of(page)) if isinstance(item, Text)]
    assert [line[0] for _, line in sorted(lines) if re.match(r"\d\. ", line)] == ["3", "2", "1"]


@pytest.mark.parametrize(("paper", "passing"), [("A3", "A2"), ("letter", "Arch C"), ("50x50cm", r"(\d+)x\1cm")])
def test_a_wall_too_small_to_play_on_is_told_the_paper_that_passes(paper, passing):
    with pytest.raises(BadInput, match=f'give --paper "?{passing}'):
        laid_out(preset="play", paper=paper, press=True)


@pytest.mark.parametrize("preset", ["river", "weave", "vortex", "play"])
def test_brief_notes_say_why_there_are_so_few_boards(preset):
    assert "mirrored copies count once" in words(laid_out(preset=preset, from_=EXCERPT, paper="A3").page)


def test_the_wall_labels_every_column_and_shows_every_ending_in_its_key():
    made = laid_out(preset="play", from_="x.o/.x./...", paper="A3")
    rulers, (tab,) = texts(made.page, "ruler"), texts(made.page, "start")
    assert [text.string for text in rulers].count("A") == 2
    assert not any(text.bounds.meets(tab.bounds.shrunk(-tab.size / 8)) for text in rulers)
    board_set, look, *_ = made.view
    (over,) = [chip for chip in brief("matrix", board_set, look).chips if chip.name == "Game over"]
    ends = [BoardReader(look).read(board.items[0].items).cells for board in over.draw(40)]
    assert list(map(rules.result, ends)) == ["X", "draw", "O"]


def test_a_card_sets_its_o_wider_than_a_zero():
    made = laid_out(preset="play", from_=EXCERPT, paper="A3")
    turn = next(text for text in texts(made.view.picture, "turn") if text.string == "O to move")
    letter, rest = turn.lines[0]
    assert letter.text == "O" and letter.face.width("O") > 1.4 * rest.face.width("0")


def test_without_hints_the_wall_does_not_colour_by_who_wins():
    made = laid_out(preset="play", hints=False, from_="x.o/.x./...", paper="A3")
    board_set = made.view.board_set
    for level in board_set.catalogue.levels:
        assert len({board_set.classes[entry.id] for entry in level if entry.children}) <= 1
    assert "can win" not in words(made.page) and "X to move" in words(made.view.picture)
    assert load_design(None, {"preset": "play", "hints": False, "colour_by": "value"}).colour_by == "value"


def test_a_wide_river_takes_the_whole_width():
    made = laid_out(preset="river", from_=EXCERPT, paper="60x30cm")
    assert made.view.frame.picture.width > 0.9 * made.page.width


@pytest.mark.parametrize(
    "settings",
    [{}, {"landscape": True}, {"preset": "weave"}, {"preset": "play"}, {"preset": "vortex", "notes": "none"}],
    ids=str,
)
def test_a_dedication_is_read_easily_and_replaces_nothing(settings):
    design, line = {"from_": EXCERPT, "paper": "A3", **settings}, "For Ines, who always took the corner"
    plain, made = laid_out(**design), laid_out(**design, dedication=line)
    (text,) = [each for each in texts(made.page) if each.string.startswith("For Ines")]
    assert text.string == line and text.size >= 10
    assert sorted(words(made.page).split()) == sorted([*words(plain.page).split(), *line.split()])
    assert_tidy(made)
