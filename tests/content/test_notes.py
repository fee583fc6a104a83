"""A render does not read the notes back, so these do: each key, figure and example is true of the picture."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest

from poster.design.language import load_words
from poster.game import rules, symmetry
from poster.words.language import BUNDLED as LANGUAGES
from poster.words.language import english
from tests.content.looking import Sheet, squeezed
from tests.support.languages import forms
from tests.support.pages import laid_out

EXCERPT = {"from_": "x../.o./...", "paper": "A1"}
SIDE = "(?<![A-Za-z])[XO](?![A-Za-zÀ-ÿ])"
ODDS = {
    "perfect X": (Fraction(191, 192), Fraction(1, 192), 0),
    "perfect O": (Fraction(866, 945), Fraction(79, 945), 0),
    "random X": (Fraction(737, 1260), Fraction(8, 63), Fraction(121, 420)),
}
GLOSSARY = {
    "en": ("Perfect X", "Perfect O", "Random X", "wins", "draws", "loses"),
    "de": ("X perfekt", "O perfekt", "X zufällig", "Sieg", "Remis", "Verlust"),
    "es": ("X perfecto", "O perfecto", "X al azar", "gana", "empata", "pierde"),
    "fr": ("X parfait", "O parfait", "X au hasard", "gain", "nul", "perte"),
    "ja": ("完璧なX", "完璧なO", "ランダムなX", "勝ち", "引分", "負け"),
}
"""The players of `ODDS`, then the outcomes. They are not taken from the language files, which could swap them."""


@cache
def whole(language):
    return Sheet(laid_out(language=language, colour_by="value").page)


def matched(ways, rotated, mirrored, neither):
    names = {(True, True): "Both", (True, False): rotated, (False, True): mirrored, (False, False): neither}
    return names["rotational" in ways, "reflectional" in ways]


def class_of(entry, colouring, solution):
    if colouring == "flags":
        return matched(entry.flags, "Rotated", "Mirrored", "Neither")
    if colouring == "symmetry":
        return matched(entry.own_symmetry, "Rotation only", "Mirror only", "No symmetry")
    if colouring == "value":
        return {"X": "X wins", "O": "O wins", None: "Draw"}[solution.minimax.winner(entry.cells)]
    chance = solution.perfect[rules.to_move(entry.cells)].odds(entry.cells).win
    return {0: "No chance", 1: "Certain"}.get(chance, "Likely" if chance > 0.5 else "Possible")


@pytest.mark.parametrize(
    ("colouring", "settings"),
    [
        ("flags", {}),
        ("flags", {"theme": "mono"}),
        ("symmetry", {}),
        ("odds", {"layout": "rings"}),
        ("value", {"layout": "connections"}),
    ],
    ids=str,
)
def test_each_swatch_is_a_board_of_its_class_as_the_picture_has_it(colouring, settings, solution):
    sheet = Sheet(laid_out(colour_by=colouring, **EXCERPT, **settings).page)
    classes = {each.cells: class_of(each, colouring, solution) for each in solution.following("X...O....").entries}
    counts = Counter(classes.values())
    assert len(counts) >= 3
    for name, count in counts.items():
        text, box = sheet.find(f"{name}:")
        first, *others = sheet.boards_before(box)
        assert text == f"{name}: {count}"
        for board in [first] if colouring == "flags" else [first, *others]:
            assert classes[board.cells] == name
            assert board.dress == sheet.wall[board.cells].dress, f"the swatch of {name} is not the picture's"
        if colouring == "flags" and name != "Neither":
            ways = {each.flag for copy in others for each in symmetry.images(first.cells)[copy.cells]}
            assert ways >= {"Rotated": {"rotational"}, "Mirrored": {"reflectional"}}.get(name, ways - {"duplicate"})


def test_each_players_swatch_is_that_players_mark_in_its_ink():
    sheet = Sheet(laid_out(colour_by="player", **EXCERPT).page)
    for side, verbs in (("X", "MLML"), ("O", "MCCCCZ")):
        _, box = sheet.find(f"The marks of {side}")
        beside = [(shape, at) for shape, at in sheet.shapes if at.x < box.x and box.y < at.centre[1] < box.bottom]
        mark, _ = max(beside, key=lambda pair: pair[1].x)
        assert "".join(segment[0] for segment in mark.path) == verbs
        assert (verbs, None, mark.stroke) in sheet.wall["X...O...."].dress, f"the swatch of {side} is not the picture's"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translated_legend_names_the_side_that_wins_its_boards(language, solution):
    sheet, words = whole(language), load_words(language)
    for key, count in (("x", 412), ("draw", 151), ("o", 202)):
        name, box = sheet.find(words("legend.counted", name=words(f"colouring.value.{key}.name"), count=count))
        (winner,) = {solution.minimax.winner(board.cells) for board in sheet.boards_before(box)}
        assert re.findall(SIDE, name) == re.findall(SIDE, sheet.under(box)) == [winner] * bool(winner)


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_translation_speaks_of_the_same_sides_in_the_same_order(language):
    def sides(sentence):
        return {tuple(dict.fromkeys(re.findall(SIDE + "|{side}|{turn}|{opponent}", form))) for form in forms(sentence)}

    translated = load_words(language).sentences
    assert [key for key, sentence in english().sentences.items() if sides(translated[key]) != sides(sentence)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tallies_are_those_of_the_picture(language):
    sheet, words = whole(language), load_words(language)
    assert Counter(map(rules.result, sheet.wall)) == {"X": 91, "O": 44, "draw": 3, None: 627}
    won, drawn = (
        sheet.find(words("legend.counted", name=words(f"endings.{end}.name"), count=count))[1]
        for end, count in (("won", 135), ("drawn", 3))
    )
    first, first_too, second, second_too = re.findall(rf"\d+|{SIDE}", sheet.under(won))
    assert [{first, first_too}, {second, second_too}] == [{"X", "91"}, {"O", "44"}]
    assert {rules.result(board.cells) for board in sheet.boards_before(won)} == {"X", "O"}
    assert [rules.result(board.cells) for board in sheet.boards_before(drawn)] == ["draw"] * 3


def assert_odds(sheet, player, outcomes, odds):
    """The labels in line with a player's name, and the bar under them."""
    _, name = sheet.find(player)
    top = min(box.y for _, box in sheet.shapes if abs(box.x - name.x) < 0.1 and box.y > name.y)
    bars = sorted(box for _, box in sheet.shapes if abs(box.y - top) < 0.01 and box.x > name.x - 0.1)
    width = sum(bar.width for bar in bars)
    beside = [(box.x, text) for text, box in sheet.texts if abs(box.y - name.y) < name.height / 4]
    labels = [re.fullmatch(r"(\D+)([\d.,]+)%", squeezed(text)) for x, text in sorted(beside) if 0 < x - name.x < width]
    due = [(outcome, round(float(100 * share), 1)) for outcome, share in zip(outcomes, odds, strict=True) if share]
    assert [(label[1], float(label[2].replace(",", "."))) for label in labels] == due, player
    assert [bar.width / width for bar in bars] == pytest.approx([float(share) for share in odds if share]), player


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_odds_are_each_players_own(language):
    sheet, players, outcomes = whole(language), GLOSSARY[language][:3], GLOSSARY[language][3:]
    for player, odds in zip(players, ODDS.values(), strict=True):
        assert_odds(sheet, player, outcomes, odds)
    sentence = load_words(language)("odds.text", x_wins=191, x_games=192, o_wins=866, o_games=945)
    named = re.findall(rf"\d+|{SIDE}", sentence)
    assert [set(named[:3]), set(named[3:])] == [{"X", "191", "192"}, {"O", "866", "945"}]
    assert sheet.says(sentence), "the sentence has other odds"


def test_the_odds_of_the_strategy_are_each_maps_own(solution):
    sheet = Sheet(laid_out(layout="strategy", **EXCERPT).page)
    for side in "XO":
        assert_odds(sheet, f"Map for {side}", GLOSSARY["en"][3:], solution.strategist[side].odds("X...O...."))


def test_the_worked_game_frames_the_square_that_leads_to_its_next_board(solution):
    sheet = whole("en")
    steps = [board for board in sheet.samples if board.framed]
    steps.append(sheet.samples[sheet.samples.index(steps[-1]) + 1])
    assert (len(steps), steps[0].cells, bool(rules.result(steps[-1].cells))) == (6, rules.EMPTY, True)
    for board, following in pairwise(steps):
        (square,) = board.framed
        assert board.squares.get(square) == following.under[0], "the framed square names another board"
        assert following.cells in symmetry.images(rules.moves(board.cells)[square])
    for board in steps:
        on_the_wall = sheet.wall[board.cells]
        assert (board.squares, board.under[:2]) == (on_the_wall.squares, on_the_wall.under[:2])
    lost = next(board for board, following in pairwise(steps) if solution.minimax.winner(following.cells))
    assert sheet.says(f"Here {rules.to_move(lost.cells)} ignores the underline at {lost.under[0]}, and loses.")
