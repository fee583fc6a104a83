import re
import shutil
from pathlib import Path

import pytest

import poster
from docs.refresh import DOCS, blocks, commands
from docs.settings_page import with_settings
from poster.cli.app import MOST_USED
from poster.design import presets, themes
from poster.design.layouts import LAYOUTS
from poster.design.setting_types import STYLES
from poster.game.colourings import COLOURINGS
from poster.version import VERSION
from tests.support.command import LATE, ROOT, run_here

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]


def pages_with(find):
    return pytest.mark.parametrize("page", [page for page in PAGES if find(page)], ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    names = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
    return {f"{name}-{names[:at].count(name)}".removesuffix("-0") for at, name in enumerate(names)}


@pages_with(lambda page: commands(page) or blocks(page, "python"))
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


def test_the_page_of_settings_is_current():
    text = (DOCS / "settings.md").read_text()
    assert text == with_settings(text), "Run make gallery."
    assert tuple(re.findall(r"\[`([\w-]+)`\]\(#", text)) == MOST_USED


def test_the_tutorial_quotes_what_show_prints():
    (quoted,) = blocks(DOCS / "tutorial.md", "text")
    assert run_here(*commands(DOCS / "tutorial.md")[0]).stdout.startswith(quoted)


@pytest.mark.parametrize(
    ("page", "names"), [("presets.md", presets.BUNDLED), ("colour.md", [*themes.BUNDLED, *STYLES, *COLOURINGS])]
)
def test_every_choice_is_described(page, names):
    assert [name for name in names if f"`{name}`" not in (DOCS / page).read_text()] == []


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_table_of_what_can_be_clicked_in_an_svg(layout):
    (row,) = re.findall(rf"^\|[^|]*`{layout}`[^|]*\| (Yes|No) \| (Yes|No)", (DOCS / "web.md").read_text(), re.MULTILINE)
    svg = poster.draw(layout=layout, paper="A2").to_bytes("svg")
    assert [b"data-cells=" in svg, b"<a href=" in svg] == [answer == "Yes" for answer in row]


def test_the_changelog_starts_with_this_version():
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1] == VERSION
