import shutil

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

import poster
from poster.game.solution import solve
from tests.support import fontmaker

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def solution():
    return solve()


@pytest.fixture(scope="session")
def default(tmp_path_factory):
    """A folder with the default poster in every format."""
    folder = tmp_path_factory.mktemp("default")
    poster.render(output=[folder / name for name in ("poster.pdf", "poster.svg", "poster.png", "index.html")], dpi=100)
    return folder


@pytest.fixture(scope="session")
def font_files(tmp_path_factory):
    return fontmaker.make_all(tmp_path_factory.mktemp("fonts"))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_page(browser):
    """Opens a file or an address, and fails the test on any error in the page."""
    contexts, errors = [], []

    def opened(address, width=1280, height=800, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.requests = []
        page.on("request", lambda request: page.requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(address if isinstance(address, str) else address.absolute().as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not errors
