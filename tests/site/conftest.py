import pytest

import poster
from tests.site.using import ready, spots
from tests.support.browsers import as_url

DESKTOP = {"width": 1280, "height": 800}
SMALL = "xo./.x./..o"


@pytest.fixture(scope="package")
def tab(browser):
    """One for all the tests, since each new one is a new process. It does not animate."""
    with browser.new_context(viewport=DESKTOP, reduced_motion="reduce") as context:
        yield context.new_page()


@pytest.fixture
def open_site(tab, open_page):
    """Opens a site in Chromium, and fails the test on any error in it. Another screen takes a tab of its own."""
    errors = []
    tab.on("pageerror", note := lambda error: errors.append(error))

    def opened(address, **screen):
        if screen:
            return ready(open_page(address, reduced_motion="reduce", **screen))
        tab.goto(as_url(address))
        return ready(tab)

    yield opened
    tab.goto("about:blank")
    tab.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture(params=["chromium", "firefox"])
def open_in_both(request):
    """For what can differ by engine: the pointer, focus, keys, history and layout."""
    if request.param == "chromium":
        return request.getfixturevalue("open_site")
    return lambda address: ready(request.getfixturevalue("open_in_firefox")(address))


@pytest.fixture(scope="package")
def few():
    """The hotspots of the small site's matrix."""
    return spots(from_=SMALL)


@pytest.fixture(scope="session")
def whole(default):
    """The address of the default site."""
    return (default / "index.html").as_uri()


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The address of a site that loads quickly. X is to move, and it opens on the strategy."""
    folder = tmp_path_factory.mktemp("site")
    poster.render(output=[folder / "index.html", folder / "p.pdf"], from_=SMALL, layout="strategy", theme="chalkboard")
    return (folder / "index.html").as_uri()
