"""A sentence in the picture that names the wrong side fails a check, unless a user wrote it."""

from pathlib import Path

import pytest

from poster.design.language import load_words
from poster.words.language import BUNDLED
from poster.words.local import LocalWords
from tests.support.command import QUICK, run_after
from tests.verify.planting import wrapped

PUZZLES = {"layout": "puzzles", "paper": "A4"}
SENTENCES = {
    "verdict.wins": ({}, "boards-hinted"),
    "verdict.won": ({}, "boards-hinted"),
    "level.turn": ({}, "numerals"),
    "count.wins": ({"layout": "connections"}, "numerals"),
    "strategy.playing": ({"layout": "strategy"}, "strategy-headed"),
    "puzzles.turn": (PUZZLES, "puzzles-captioned"),
    "puzzles.reason.block": (PUZZLES, "puzzles-explained"),
}


def reworded(monkeypatch, language, key, old, new):
    """As if its bundled file said so."""
    sentences = load_words(language).sentences
    sentence = sentences[key]
    forms = {"other": sentence} if isinstance(sentence, str) else sentence
    changed = {form: text.replace(old, new) for form, text in forms.items()}
    monkeypatch.setitem(sentences, key, changed["other"] if isinstance(sentence, str) else changed)


@pytest.mark.parametrize(("language", "key"), [*(("de", key) for key in SENTENCES), ("en", "verdict.wins")])
def test_a_bundled_sentence_that_always_names_x(language, key, monkeypatch, failures):
    settings, check = SENTENCES[key]
    reworded(monkeypatch, language, key, "{side}", "X")
    assert failures(settings | {"language": language}) == {check}


@pytest.mark.parametrize(("old", "new"), [("{side}", ""), ("{count}", "3")])
def test_a_bundled_verdict_that_loses_a_fact(old, new, monkeypatch, failures):
    reworded(monkeypatch, "ja", "verdict.wins", old, new)
    assert failures({"language": "ja"}) == {"boards-hinted"}


def test_a_bundled_name_of_the_rivers_other_bank(monkeypatch, failures):
    reworded(monkeypatch, "de", "river.bank", "{side} kann den Sieg erzwingen", "X siegt, {side} nicht")
    assert failures({"layout": "river", "language": "de", "from": "........."}) == {"river"}


def test_code_that_always_names_x_in_german(monkeypatch, failures):
    always_x = wrapped(LocalWords, "written", lambda real, self, value: real(self, "X" if value == "O" else value))
    monkeypatch.setattr(*always_x)
    assert "boards-hinted" in failures({"language": "de"})


def test_a_slip_in_the_german_file_writes_nothing():
    Path("de.toml").write_text(
        BUNDLED["de"].read_text("utf-8").replace('"{side} in {count}"', '"X in {count}"'), "utf-8"
    )
    slip = "from pathlib import Path\nfrom poster.words.language import BUNDLED\nBUNDLED['de'] = Path('de.toml')"
    assert "verdicts" in run_after(slip, "render", *QUICK, "--language", "de", status=1).stderr
    assert list(Path().iterdir()) == [Path("de.toml")]


@pytest.mark.parametrize("sentence", ["", "O vencedor", "X/O: {side}"])
@pytest.mark.parametrize("settings", [{}, {"layout": "connections"}, {"layout": "strategy"}, PUZZLES], ids=str)
def test_a_users_own_sentence_may_say_anything(sentence, settings, failures):
    Path("own.toml").write_text("\n".join(['extends = "de"', *(f'"{key}" = "{sentence}"' for key in SENTENCES)]))
    assert failures(settings | {"language": "own.toml"}) == set()


@pytest.mark.parametrize("language", BUNDLED)
def test_every_bundled_reason_passes(language, failures):
    assert failures(PUZZLES | {"language": language, "from": ".........", "count": 60}) == set()
