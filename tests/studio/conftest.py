from contextlib import ExitStack, chdir

import pytest

from tests.studio.studio import SMALL, studio


@pytest.fixture(scope="package")
def shared_address(tmp_path_factory):
    """One studio for the tests that save no file. It warns of its seed."""
    folder = tmp_path_factory.mktemp("studio")
    (folder / "design.toml").write_text(SMALL + "seed = 2")
    with ExitStack() as stack:
        with chdir(folder):
            _, address = stack.enter_context(studio("design.toml"))
        yield address


@pytest.fixture(params=["open_page", "open_in_firefox"])
def open_in_both(request):
    """For what can differ by engine: focus, keys, what a reload restores, layout and painting."""
    firefox = request.param == "open_in_firefox" and request.getfixturevalue("firefox")
    yield request.getfixturevalue(request.param)
    if firefox:  # which has one tab for all the tests
        firefox.execute_script("sessionStorage.clear(); Storage.prototype.setItem = () => {}")
