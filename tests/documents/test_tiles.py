import re
from functools import cache
from pathlib import Path

import numpy
import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import poster
from poster.design.assets import load_assets
from poster.design.settings import Design, load_design
from poster.documents.finishing import plan_tiles
from poster.documents.tiles import tile_pages
from poster.typeset import tiling
from poster.typeset.geometry import Box, enclose, line, rectangle
from poster.typeset.page import BLACK, PAPER_WHITE, Inset, Page, Shape, Text, hotspots
from poster.typeset.units import MM, Paper, parse_paper
from poster.words.language import Words, english
from tests.support.artwork import saved
from tests.support.command import refusal_here
from tests.support.pages import ink_boxes, laid_out, positioned, texts, words
from tests.support.reading import assert_valid_pdf, difference, pdf_boxes, pdf_image, pdf_page_count, pdf_text

A4 = parse_paper("A4")


@cache
def assets():
    return load_assets(Design())


def planned(**chosen):
    design = load_design(None, chosen)
    return design, plan_tiles(design)


def split(page, plan, language=None):
    return tile_pages(page, plan, plan.cut(page), assets().fonts, language or english())


def blank_pages(language=None, **chosen):
    design, plan = planned(**chosen)
    return split(Page(design.sheet.width, design.sheet.height, ()), plan, language)


def drawn_marks(path, page):
    """Where a sheet's marks point, in points from its top left: the upright ones, the level ones, and the rings."""
    upright, level, rings = set(), set(), []
    with pikepdf.open(path) as document:
        steps = pikepdf.parse_content_stream(document.pages[page], "m l c h Do")
        after_the_picture = [str(operator) for _, operator in steps].index("Do") + 1
        for operands, operator in steps[after_the_picture:]:
            verb, point = str(operator), [abs(float(each)) for each in operands[-2:]]
            if verb == "m":
                start, corners = point, []
            elif verb == "l" and point[0] == start[0]:
                upright.add(point[0])
            elif verb == "l":
                level.add(point[1])
            elif verb == "c":
                corners.append(point)
            else:
                rings.append(numpy.mean(corners, axis=0))
    return sorted(upright), sorted(level), rings


@pytest.mark.parametrize(
    ("chosen", "across", "down", "sheet"),
    [({"paper": "A2", "tile": "A4"}, 2, 4, (297, 210)), ({"sheets": "3x3"}, 3, 3, (210, 297))],
)
def test_sheets_joined_at_their_marks_make_the_poster(chosen, across, down, sheet):
    count, scale = across * down, 6 / MM
    excerpt = {"from_": "x.o/.x./...", "appendix": "none"}
    done = poster.render(output="tiles.pdf", **excerpt, **chosen)
    size = f"{done.paper.width:.3f}x{done.paper.height:.3f}pt"
    poster.render(output="whole.pdf", paper=size, **excerpt)
    assert_valid_pdf("tiles.pdf")
    assert (done.tiles, pdf_page_count("tiles.pdf")) == (count, count + 1)
    for page in range(count + 1):
        assert pdf_boxes("tiles.pdf", page)["Media"][2:] == pytest.approx([side * MM for side in sheet])
    assert f"{count} sheets: {across} across, {down} down" in pdf_text("tiles.pdf")
    assert "ruler is 10 cm" in pdf_text("tiles.pdf")

    stated = re.search(r"or ([\d.]+)% of that size", " ".join(done.remarks))
    share = float(stated[1]) / 100 if stated else 1
    assert (share < 1) == ("sheets" in chosen)  # at its full size, a seam of this one would cut boards
    whole = pdf_image("whole.pdf", scale * share)
    joined = Image.new("RGB", whole.size, "red")
    places = {(0, 0): (0, 0)}
    for index in range(count):
        row, column = divmod(index, across)
        assert f"row {row + 1}, column {column + 1}" in pdf_text("tiles.pdf", index + 1)
        printed = pdf_image("tiles.pdf", scale, index + 1)
        inked = printed.convert("L").point(lambda grey: grey < 250).getbbox()
        assert min(inked[0], inked[1], printed.width - inked[2], printed.height - inked[3]) >= 6 * MM * scale
        (left, right), (top, bottom), rings = drawn_marks("tiles.pdf", index + 1)
        assert any(abs(x - right) < 0.02 for x, _ in rings) == (column + 1 < across)
        assert any(abs(y - bottom) < 0.02 for _, y in rings) == (row + 1 < down)
        x, y = places[row, column]
        for neighbour, place in (
            ((row, column + 1), (x + right - left, y)),
            ((row + 1, column), (x, y + bottom - top)),
        ):
            assert places.setdefault(neighbour, place) == pytest.approx(place, abs=0.05)
        cut = printed.crop((round(left * scale), round(top * scale), *printed.size))
        joined.paste(cut, (round(x * scale), round(y * scale)))
    assert (x + right - left, y + bottom - top) == pytest.approx([share * side for side in done.paper[:2]], abs=0.05)
    mean, worst = difference(whole.crop((0, 0, whole.width - 12, whole.height - 12)), joined, 12)
    assert mean < 1.5
    assert worst < 40


def test_no_strip_is_lost_or_doubled_at_a_seam():
    """A poster's seams run through its gutters, where a loss would not show. This one is striped all over."""
    design, plan = planned(sheets="2x2", tile="A6")
    (width, height), scale = design.sheet[:2], 4
    stripes = tuple(
        each for x in range(-round(height), round(width), 31) for each in line((x, 0), (x + height, height))
    )
    page = Page(width, height, (Shape(stripes, stroke=PAPER_WHITE, width=8),), BLACK)
    whole = numpy.asarray(pdf_image(saved(page, "whole.pdf"), scale).convert("L"), int)
    joined, places = numpy.full_like(whole, 128), {(0, 0): (0, 0)}
    for index, sheet in enumerate(split(page, plan)[1:]):
        path, (row, column) = saved(sheet, f"{index}.pdf"), divmod(index, 2)
        (left, right), (top, bottom), _ = drawn_marks(path, 0)
        x, y = places[row, column]
        places[row, column + 1], places[row + 1, column] = (x + right - left, y), (x, y + bottom - top)
        cut = pdf_image(path, scale).convert("L").crop([round(scale * each) for each in (left, top, right, bottom)])
        target = joined[round(scale * y) :, round(scale * x) :][: cut.height, : cut.width]
        target[:] = numpy.asarray(cut)[: target.shape[0], : target.shape[1]]
    wrong = abs(joined - whole)[2:-2, 2:-2] > 100
    for share in (wrong.mean(axis=0), wrong.mean(axis=1)):
        assert (share > 0.25).sum() <= 1  # rounding may spoil a seam's own pixel
    assert wrong.mean() < 0.04


def test_seams_keep_off_boards_and_names_where_the_overlap_allows():
    drawn = laid_out(preset="play", theme="mono", sheets="3x3")
    tiles = plan_tiles(drawn.design).cut(drawn.page)
    boxes = [Box(x, y, 2 * spot.centre[0], 2 * spot.centre[1]) for _, spot, x, y in hotspots(drawn.page.items)]
    boxes += [box for item, box in ink_boxes(drawn.view.picture) if isinstance(item, Text)]
    assert len(boxes) > 2 * 765
    assert all(sum(each.shown.meets(box) for each in tiles) == 1 for box in boxes)


@pytest.mark.parametrize(
    "chosen",
    [
        {"sheets": "3x3", "tile": "letter"},
        {"sheets": "4x4"},
        {"sheets": "3x3", "tile": "letter", "landscape": True},
        {"paper": "A0", "tile": "A4"},
    ],
    ids=str,
)
def test_no_seam_cuts_a_card_of_the_wall(chosen):
    drawn = laid_out(preset="play", **chosen)
    plan = plan_tiles(drawn.design)
    insets = [sheet.items[0] for sheet in split(drawn.page, plan)[1:]]
    xs, ys = {inset.window.x for inset in insets}, {inset.window.y for inset in insets}
    cards = [
        enclose([part.bounds for part in group.items]).moved(x, y) for group, _, x, y in hotspots(drawn.page.items)
    ]
    assert (len(cards), len(xs), len(ys)) == (765, plan.columns, plan.rows)
    for card in (card.shrunk(0.2) for card in cards):
        assert not any(card.x < x < card.right for x in xs) and not any(card.y < y < card.bottom for y in ys)
    for inset in insets:
        assert enclose([plan.printed, inset.bounds]) == pytest.approx(plan.printed)
        assert inset.scale == pytest.approx(1) or ("sheets" in chosen and 0.9 < inset.scale < 1)


def test_tiles_share_one_copy_of_the_poster():
    sizes = {}
    for paper in ("A2", "80x100in"):
        tiles = poster.render(output="p.pdf", paper=paper, tile="A4", from_="x.o/.x./...", appendix="none").tiles
        sizes[tiles] = Path("p.pdf").stat().st_size
    (few, small), (many, large) = sizes.items()
    assert many > 10 * few
    assert (large - small) / (many - few) < 1_500


def test_a1_on_a4_has_no_slivers_and_no_seam_through_a_board():
    page = laid_out(paper="A1").page
    tiles = planned(paper="A1", tile="A4")[1].cut(page)
    areas = [tile.shown.area for tile in tiles]
    assert len(tiles) == 15
    assert min(areas) > max(areas) / 2
    boxes = [spot.box.moved(x, y).shrunk(0.1) for _, spot, x, y in hotspots(page.items)]
    assert len(boxes) == 765
    assert all(sum(tile.shown.meets(box) for tile in tiles) == 1 for box in boxes)


def test_the_seams_of_sheets_move_within_the_overlap():
    design, plan = planned(sheets="2x1")
    step = plan.printed.width - 10 * MM
    in_the_way = Box(step - 20 * MM, 100, 25 * MM, 100)
    left, right = plan.cut(Page(*design.sheet[:2], (Shape(rectangle(in_the_way), BLACK),)))
    assert in_the_way.right < right.shown.x <= left.window.right - tiling.LEAST_OVERLAP


@given(
    st.integers(1, 7),
    st.integers(1, 7),
    st.sampled_from(["A4", "letter", "A3", "297x210mm", "20x20cm"]),
    st.booleans(),
    st.sampled_from(["0", "1mm", "10mm", "0.3in", "60mm"]),
)
def test_sheets_are_exactly_those_asked_for(across, down, tile, landscape, overlap):
    design, plan = planned(sheets=f"{across}x{down}", tile=tile, landscape=landscape, overlap=overlap)
    assert (plan.columns, plan.rows, plan.sheet) == (across, down, design.tile_paper)


@settings(max_examples=60)
@given(st.floats(150, 3000), st.floats(150, 3000), st.sampled_from([0, 3, 28, 250]), st.booleans(), st.randoms())
def test_tiles_cover_any_poster_and_fit_their_sheets(width, height, overlap, filled, random):
    plan = tiling.plan(Paper(width, height, "", True), A4, overlap)
    if filled:
        grid = plan.columns, plan.rows
        width, height = (n * (side - overlap) + overlap for n, side in zip(grid, plan.printed[2:], strict=True))
        plan = tiling.plan(Paper(width, height, "", True), plan.sheet, overlap, grid)
    boxes = [Box(random.uniform(0, width), random.uniform(0, height), 60, 60) for _ in range(40)]
    tiles = plan.cut(Page(width, height, tuple(Shape(rectangle(box), BLACK) for box in boxes)))
    assert sum(tile.shown.area for tile in tiles) == pytest.approx(width * height)
    least = min(overlap, tiling.LEAST_OVERLAP) if filled else overlap
    for row, column, shown, window, _ in tiles:
        assert shown.width <= window.width + 1e-5 <= plan.printed.width + 2e-5
        assert shown.height <= window.height + 1e-5 <= plan.printed.height + 2e-5
        assert shown.width > width / plan.columns / 2
        assert column + 1 == plan.columns or window.right - shown.right > least - 1e-5
        assert row + 1 == plan.rows or window.bottom - shown.bottom > least - 1e-5


def test_the_guide_states_the_overlaps_that_the_sheets_have():
    page = laid_out(sheets="3x3").page
    guide, *sheets = split(page, planned(sheets="3x3")[1])
    windows = [item.window for sheet in sheets for item in sheet.items if isinstance(item, Inset)]
    overlaps = [windows[at].right - windows[at + 1].x for at in (0, 1)]
    overlaps += [windows[at].bottom - windows[at + 3].y for at in (0, 3)]
    stated = [float(each) * MM for each in re.search(r"by ([\d.]+) to ([\d.]+) mm", words(guide)).groups()]
    assert stated == pytest.approx([min(overlaps), max(overlaps)], abs=0.06 * MM)
    assert "overlap by 12.7 mm" in words(blank_pages(paper="A2", tile="letter", overlap="0.5in")[0])
    assert "overlap" not in words(blank_pages(paper="A2", tile="A4", overlap="0")[0])


def test_one_sheet_is_only_trimmed():
    guide, _ = blank_pages(sheets="1x1")
    assert words(guide).startswith("1 sheet 1. Print")
    assert "Trim the sheet" in words(guide)
    assert not re.search("Glue|overlap|ringed", words(guide))


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize("tile", ["A4", "A8", "A2"])
def test_longer_words_fit_and_change_sides_in_a_right_to_left_language(tile, landscape):
    def placed(page, kind):
        return [(item, item.bounds.moved(x, y)) for item, x, y in positioned(page.items) if isinstance(item, kind)]

    longer = {
        key: f"¤ {text} {text[: len(text) // 2].partition('{')[0]}" if isinstance(text, str) else {"other": "¤ {count}"}
        for key, text in english().sentences.items()
    } | {"tiles.step-number": "{number}"}
    chosen = {"sheets": "2x2", "tile": tile, "landscape": landscape}
    plain, mirrored = (blank_pages(Words("xx", rtl, longer), **chosen) for rtl in (False, True))
    for guide, *sheets in (plain, mirrored):
        (plan,) = [box for _, box in placed(guide, Inset)]
        assert plan.area > guide.trim.area / 10
        assert all(text.string.isdigit() or not box.meets(plan) for text, box in placed(guide, Text))
        assert all(texts(page)[0].string.startswith("¤") for page in (guide, *sheets))
        for page in (guide, *sheets):
            reach = page.trim.shrunk(tiling.UNPRINTABLE)
            assert all(enclose([reach, box]) == pytest.approx(reach) for _, box in placed(page, Text))
    title, mirrored_title = texts(plain[0])[0].bounds, texts(mirrored[0])[0].bounds
    assert mirrored_title.right == pytest.approx(plain[0].width - title.x)


def test_sheets_are_not_for_a_shop():
    assert "--sheets is for a home printer" in refusal_here("render", "--sheets", "2x2", "--press")
