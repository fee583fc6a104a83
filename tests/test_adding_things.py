"""The recipes of docs/architecture.md, followed on a copy of the source."""

import shutil
import sys
from functools import partial
from pathlib import Path

import pytest

from docs.refresh import DOCS, blocks
from tests.support.command import QUICK, ROOT, run, tool


def follow(recipe, root):
    """Each file's part of a recipe is a new file, or lines to change and one to find them by."""
    for part in recipe.split("+++ ")[1:]:
        name, *lines = part.splitlines()
        path = root / name
        old, new = ("\n".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        assert not name.startswith("poster/verify")
        if old:
            assert path.read_text().count(old) == 1, name
        path.write_text(path.read_text().replace(old, new) if old else f"{new}\n")


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """Runs the command of the copy."""
    root = tmp_path_factory.mktemp("source")
    for folder in ("poster", "layout", "fonts"):
        shutil.copytree(ROOT / folder, root / folder, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    recipes = blocks(DOCS / "architecture.md", "diff")
    assert len(recipes) == 6
    for recipe in recipes:
        follow(recipe, root)
    shutil.copytree(ROOT / "tests/support/styles", root / "poster/components/styles", dirs_exist_ok=True)
    env = {"PYTHONPATH": str(root), "PYTHONPYCACHEPREFIX": ""}
    return partial(run, program=(sys.executable, "-m", "poster"), env=env)


def test_the_new_names_are_listed(changed):
    listed = changed("list").stdout
    assert all(name in listed for name in ("pyramid", "centre", "ivory", "night"))


def test_a_layout_a_style_a_colouring_a_theme_and_a_setting(changed):
    flags = "--layout pyramid --board-style discs --colour-by centre --theme ivory --no-signed --language de"
    done = changed("render", *flags.split(), "--from", "xox/..o/.x.", *QUICK[2:], "-o", "p.pdf", "-o", "p.html")
    assert "Warning" not in done.stderr
    printed = tool("pdftotext", "p.pdf", "-")
    assert "O holds it: " in printed and "Dubberly" not in printed
    assert 'data-view="pyramid">Pyramid<' in Path("p.html").read_text()


@pytest.mark.parametrize(("style", "layout"), [("diamonds", "matrix"), ("sketch", "rings")])
def test_a_style_may_draw_any_x_and_any_o(changed, style, layout):
    changed("render", "--board-style", style, "--layout", layout, "--from", "xox/..o/.x.", *QUICK[2:], "-o", "p.svg")
    assert Path("p.svg").exists()


def test_a_new_theme_can_be_copied_and_extended(changed):
    changed("init", "mine.toml", "--copy-theme", "ivory")
    assert "85/30/0/0" in Path("mine.toml").read_text()
    changed("render", "--theme", "mine.toml", *QUICK, "-o", "p.svg")


def test_a_preset(changed):
    changed("render", "--preset", "night", *QUICK, "-o", "p.svg")
    assert "midnight" in Path("p.svg").read_text() and "Dubberly" in Path("p.svg").read_text()
