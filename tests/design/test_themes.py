import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy
import pytest
from colorspacious import cspace_convert

from poster.components.diagram import Key
from poster.design.inks import load_theme
from poster.design.layouts import LAYOUTS
from poster.design.theme import faint_colours
from poster.design.themes import BUNDLED
from poster.game import symmetry
from poster.notes import legend
from poster.typeset.colour import fogra39, on_screen
from poster.typeset.page import Shape, hotspots
from poster.typeset.preflight import preflight
from tests.support.command import refusal_here, run_here
from tests.support.inks import contrast
from tests.support.pages import laid_out, positioned, texts, words


def rgb(ink):
    return numpy.array(list(bytes.fromhex(on_screen(ink)[1:]))) / 255


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", BUNDLED)
def test_text_is_legible_and_ready_for_the_press(name, layout):
    """Type is smallest on the whole game, drawn on light and dark. An excerpt of the river lacks some inks."""
    whole = layout in ("matrix", "puzzles", "river", "tree") or name in ("classic", "midnight")
    poster = laid_out(theme=name, layout=layout, **({} if whole else {"from_": "xo./.x./..o"}))
    inks = {span.ink for text in texts(poster.page) for line in text.lines for span in line}
    assert (
        min(contrast(ink, ground) for ink in inks for ground in (poster.page.background, poster.look.theme.tint(0.05)))
        >= 4.5
    )
    assert preflight(poster.page) == []


@pytest.mark.parametrize("deficiency", ["protanomaly", "deuteranomaly"])
@pytest.mark.parametrize("name", sorted(BUNDLED.keys() - {"mono"}))
def test_inks_stay_apart_with_red_green_colour_blindness(name, deficiency):
    theme, seen_as = load_theme(name, fogra39()), {"name": "sRGB1+CVD", "cvd_type": deficiency, "severity": 100}
    inks = [theme.background, *theme.inks]
    seen = [cspace_convert(cspace_convert(rgb(ink), seen_as, "sRGB1").clip(0, 1), "sRGB1", "CAM02-UCS") for ink in inks]
    assert min(numpy.linalg.norm(a - b) for a, b in combinations(seen, 2)) >= (24 if name == "classic" else 20)


def test_mono_tells_classes_apart_with_no_colour():
    poster = laid_out(theme="mono")
    shapes = [item for item, _, _ in positioned(poster.page.items) if isinstance(item, Shape)]
    assert {ink.cmyk[:3] for shape in shapes for ink in (shape.fill, shape.stroke) if ink} == {(0, 0, 0)}
    lattices = [
        tuple(
            item.path for item in group.items if isinstance(item, Shape) and 0 < item.width < 1 and item.bounds.x < -1
        )
        for group, *_ in hotspots(poster.page.items)
    ]
    assert len(set(zip(poster.view.board_set.classes, lattices, strict=True))) == len(set(lattices)) == 4


@pytest.mark.parametrize(
    ("colouring", "counts"),
    [
        ("flags", {"Neither": 126, "Rotated": 95, "Mirrored": 436, "Both": 108}),
        ("value", {"X wins": 412, "Draw": 151, "O wins": 202}),
        ("symmetry", {"No symmetry": 612, "Mirror only": 135, "Rotation only": 6, "Both": 12}),
    ],
)
def test_the_legend_counts(colouring, counts):
    text = words(laid_out(colour_by=colouring).page)
    assert all(f"{name}: {count} " in text for name, count in counts.items())


def test_the_odds_legend(solution):
    poster = laid_out(colour_by="odds")
    counts = {
        name: int(count)
        for name, count in re.findall(r"(Certain|Likely|Possible|No chance): (\d+)", words(poster.page))
    }
    assert sorted(counts.values()) == sorted(Counter(poster.view.board_set.classes).values())
    movers = [(entry.cells, "XO"[entry.level % 2]) for entry in solution.catalogue.entries if entry.children]
    assert counts["Certain"] == sum(solution.minimax.winner(board) == side for board, side in movers)


def test_the_legends_examples_are_true(monkeypatch):
    (board_set, look, *_), shown = laid_out().view, {}
    monkeypatch.setattr(
        legend,
        "key",
        lambda _, name, meaning, boards, **__: shown.update({name: boards}) or Key(name, meaning, 1, None),
    )
    legend.colours(board_set, look)
    matches = {}
    for name, ((kept, swatch), *copies) in shown.items():
        entry = board_set.catalogue.by_position[kept]
        assert (entry.cells, look.theme.swatches[board_set.classes[entry.id]]) == (kept, swatch)
        assert all(copy in entry.discards for copy, _ in copies)
        matches[name.split(":")[0]] = {each.flag for copy, _ in copies for each in symmetry.images(kept)[copy]}
    assert matches == {
        "Neither": {"duplicate"},
        "Rotated": {"rotational"},
        "Mirrored": {"reflectional"},
        "Both": {"rotational", "reflectional"},
    }


def test_a_copied_theme_is_the_bundled_one():
    run_here("init", "mine.toml", "--copy-theme", "Midnight")
    assert load_theme(Path("mine.toml"), fogra39()) == load_theme("midnight", fogra39())
    assert "--theme" in refusal_here("render", "mine.toml")


def test_a_theme_keeps_what_it_does_not_change():
    Path("mine.toml").write_text('extends = "mono"\nBackground = "#fed"')
    theme = load_theme(Path("mine.toml"), fogra39())
    assert (on_screen(theme.background), theme.frames[1]) == ("#ffeedd", "round")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('text = "bleu"', "text: 'bleu' is not a colour. Did you mean blue?"),
        ("inks = []", "inks: give a list of 1 to 4"),
        ('frames = ["round"]', "frames: give a list of 4"),
        ("text = [0.1, 0.5, 0, 1]", "percentages"),
        ('extends = "midnite"', "Did you mean midnight?"),
        ('backgrund = "#fff"', "Did you mean background?"),
        ("lattice = 140", "lattice"),
    ],
)
def test_a_mistake_in_a_theme(text, expected):
    Path("mine.toml").write_text(text)
    message = refusal_here("render", "--theme", "mine.toml")
    assert "mine.toml" in message
    assert expected in message


def test_a_theme_that_cannot_be_read_is_reported():
    Path("mine.toml").write_text('background = "#000"')
    assert "text and inks would hardly show" in run_here("render", "--theme", "mine.toml", "-o", "p.svg").stderr
    assert "hardly show" in refusal_here("render", "--theme", "mine.toml", "--press")
    assert not any(faint_colours(load_theme(name, fogra39())) for name in BUNDLED)
