from pathlib import Path
from threading import Timer

import pytest

from poster.game import positions, prover
from poster.studio import watcher as watching
from poster.studio.studio import Studio, summary
from poster.studio.watcher import Watcher
from tests.studio.studio import SMALL

FILES = {"design.toml": SMALL + 'theme = "theme.toml"\n', "theme.toml": 'extends = "mono"\ntext = "#123456"\n'}


@pytest.fixture
def watcher():
    for name, text in FILES.items():
        Path(name).write_text(text)
    watcher = Watcher(Path("design.toml"), {})
    assert not watcher.redraw().error
    return watcher


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("lines", [0, 1])
def test_the_start_of_a_save_is_never_the_last_good_picture(watcher, monkeypatch, name, lines):
    monkeypatch.setattr(watching, "PATIENCE_SECONDS", 60)
    good = watcher.state.drawing
    Path(name).write_text("".join(FILES[name].splitlines(True)[:lines]))
    Timer(0.3, Path(name).write_text, [FILES[name] + "mistake"]).start()
    state = watcher.redraw()
    assert "not valid TOML" in state.error
    assert state.drawing is good


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_stays_empty_is_a_mistake(watcher, monkeypatch, name):
    monkeypatch.setattr(watching, "PATIENCE_SECONDS", 0.05)
    good = watcher.state.drawing
    Path(name).write_text("")
    assert f"{name} has become empty" in watcher.redraw().error
    assert watcher.state.drawing is good
    assert "has become empty" in Studio(watcher).view({"title": "Mine"})["error"]
    Path(name).write_text("# Nothing")
    assert not watcher.redraw().error


def test_a_file_may_be_empty_from_the_start():
    Path("design.toml").touch()
    assert not Watcher(Path("design.toml"), {"from_": "xox/.o./.x."}).redraw().error


def test_a_tab_that_asks_during_a_save_gets_what_was_saved(watcher):
    Path("theme.toml").write_text("")

    def finish():
        Path("theme.toml").write_text('text = "#654321"')
        watcher.redraw()

    Timer(0.3, finish).start()
    assert Studio(watcher).view({"title": "Mine"})["colours"]["text-colour"][0]["screen"] == "#654321"


def test_the_game_is_solved_and_proved_once(watcher, monkeypatch):
    monkeypatch.setattr(prover, "_Run", None)
    monkeypatch.setattr(positions, "explore", None)
    Path("design.toml").write_text('paper = "A1"')
    assert "594 × 841 mm" in summary(watcher.redraw().drawing)
    assert "841 × 1" in Studio(watcher).view({"paper": "A0"})["summary"]
