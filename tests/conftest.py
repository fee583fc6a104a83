import gc

import pytest
from hypothesis import HealthCheck, settings

import poster
from poster.game.solution import Solution
from tests.support import fontmaker

pytest_plugins = ["tests.support.browsers"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(200_000)  # a page is many small objects and almost no cycles


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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
