import gc
import os
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import pytest
from hypothesis import HealthCheck, settings

import poster
from poster.game.solution import Solution
from poster.logo import process
from tests.support import fontmaker
from tests.support.reading import screenshot

pytest_plugins = ["tests.support.browsers"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(2_000_000)  # a page is many small objects and almost no cycles

# The tests start hundreds of processes, and on a machine that keeps no bytecode each would compile the source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_collection_modifyitems(items):
    """Each worker starts with an unbroken run of tests. With these together, only one starts Firefox and WebKit,
    and renders the default poster."""
    together = {"export", "site", "studio"}
    items.sort(key=lambda item: item.path.parent.name not in together and "default" not in item.fixturenames)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def unconfined(monkeypatch):
    """Spares the start of a process for each logo, in tests that are about what is drawn."""
    monkeypatch.setattr(process, "call", lambda function, _, *arguments: resolve_name(function)(*arguments))


@pytest.fixture(scope="session")
def solution():
    return Solution()


@pytest.fixture(scope="session")
def default(tmp_path_factory):
    """A folder with the default poster in every format."""
    folder = tmp_path_factory.mktemp("default")
    poster.render(output=[folder / name for name in ("poster.pdf", "poster.svg", "poster.png", "index.html")], dpi=100)
    return folder


@pytest.fixture(scope="session")
def font_files(tmp_path_factory):
    return fontmaker.make_all(tmp_path_factory.mktemp("fonts"))


@pytest.fixture(scope="module")
def seen_in_chromium(browser):
    """Takes a picture of a file. A page is slow to open, so one serves for all the files at a scale."""
    errors = []

    @cache
    def page_at(scale):
        page = stack.enter_context(browser.new_context(device_scale_factor=scale)).new_page()
        page.on("pageerror", errors.append)
        return page

    def seen(path, width, height, scale=1):
        errors.clear()
        page = page_at(scale)
        page.set_viewport_size({"width": width, "height": height})
        page.goto(Path(path).absolute().as_uri())
        picture = screenshot(page, scale)
        assert not errors
        return picture

    with ExitStack() as stack:
        yield seen
