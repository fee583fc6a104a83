import re
import runpy
import shlex

import pytest

from tests.support.command import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "ttt-poster" in "".join(blocks(page, "sh"))], ids=lambda page: page.name
)
def test_the_examples_work(page):
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program == "ttt-poster" and arguments[0] != "watch":
            assert "Warning" not in run(*arguments).stderr.replace("Warning: poster.toml is not used", "")
    for code in blocks(page, "python"):
        exec(code)


def test_every_link_leads_somewhere():
    links = [(page, target) for page in PAGES for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())]
    assert len(links) > 20
    assert [(page.name, target) for page, target in links if not (page.parent / target).exists()] == []


def test_the_settings_table_is_current():
    assert runpy.run_path(ROOT / "docs" / "refresh.py")["settings_table"]() in (ROOT / "docs" / "design.md").read_text()
