import re
import shutil
from pathlib import Path

import pytest

import poster
from docs.refresh import DOCS, blocks, commands, with_settings
from poster.version import VERSION
from tests.support.command import LATE, ROOT, run_here

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]


def pages_with(find):
    return pytest.mark.parametrize("page", [page for page in PAGES if find(page)], ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pages_with(commands)
def test_the_examples_work_without_a_warning(page):
    shutil.copytree(DOCS / "examples", "docs/examples")
    for arguments in commands(page):
        assert "Warning" not in run_here(*arguments).stderr.replace("Warning: poster.toml is not used", ""), arguments
    exec("".join(blocks(page, "python")), {})


@pages_with(lambda page: page.name != "recipes.md" and blocks(page, "toml"))
def test_the_files_that_are_shown_open(page):
    for text in blocks(page, "toml"):
        Path("shown.toml").write_text(text)
        given = {"language": "shown.toml"} if "\nextends" in text else {"design": "shown.toml"}
        assert poster.draw(**given, from_=LATE).warnings == []


def test_the_recipe_shows_its_design_file():
    assert blocks(DOCS / "recipes.md", "toml") == [(DOCS / "examples/client.toml").read_text()]


def test_every_link_leads_somewhere_and_every_picture_is_shown():
    targets = set()
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)
            targets.add(target)
    assert {*PAGES[1:], *DOCS.glob("images/*")} - targets == set()


def test_the_table_of_settings_is_current():
    text = (DOCS / "design.md").read_text()
    assert text == with_settings(text), "Run make gallery."


def test_the_changelog_starts_with_this_version():
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1] == VERSION
