"""Debian's three browsers, as fixtures. Nothing is downloaded.

Playwright drives Chromium. Selenium drives Firefox and WebKitGTK, behind those of Playwright's calls that tests make
in all three.
"""

import os
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.marionette import firefox_driver

ENGINES = ("chromium", "firefox", "webkit")
WEBKIT_SCREEN = "2800x4000x24"
WEBKIT_PATIENCE = 60
"""Seconds. Its driver has no limit of its own."""


def installed(program):
    path = shutil.which(program)
    assert path, f"{program} is missing. Run .ci/install-system-packages."
    return path


def as_url(address):
    return address if isinstance(address, str) else address.absolute().as_uri()


@pytest.fixture(scope="session")
def browser():
    """Chromium without its own window, tabs and menus, which cost most of a second for each new page."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=installed("chromium-headless-shell"), args=["--font-render-hinting=none"]
        )


@pytest.fixture
def open_page(browser):
    """Opens a file or an address in Chromium, and fails the test on any error in the page."""
    contexts, errors = [], []

    def opened(address, width=1280, height=800, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.requests = []
        page.on("request", lambda request: page.requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(as_url(address))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    """It prefers reduced motion."""
    with firefox_driver(installed("firefox-esr"), tmp_path_factory.mktemp("firefox")) as driver:
        yield driver


@pytest.fixture(scope="session")
def display():
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", WEBKIT_SCREEN]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(scope="session")
def webkit(display):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # Given the driver's path, selenium does not look for one to download.
    environment = os.environ | {"DISPLAY": display}
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=environment)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # within selenium itself
        driver = webdriver.WebKitGTK(options, service)
    driver.command_executor.client_config.timeout = WEBKIT_PATIENCE
    with driver:
        yield driver


@pytest.fixture
def open_in_firefox(firefox):
    return DrivenPage(firefox).open


@pytest.fixture
def open_in_webkit(webkit):
    return DrivenPage(webkit).open


@pytest.fixture(params=ENGINES)
def open_in_each(request):
    """Runs the test in each browser. It may make only the calls that `DrivenPage` has."""
    return request.getfixturevalue("open_page" if request.param == "chromium" else f"open_in_{request.param}")


PAINTED = """document.fonts.ready.then(() => new Promise(done => {
  requestAnimationFrame(() => requestAnimationFrame(() => done(true)));
  setTimeout(() => done(true), 1000);
}))"""


class DrivenPage:
    """The one window of a selenium driver, so each page that is opened replaces the last."""

    def __init__(self, driver):
        self.driver, self.mouse, self.keyboard = driver, _Mouse(driver), _Keyboard(driver)

    @property
    def url(self):
        return self.evaluate("location.href")

    def open(self, address, width=1280, height=800, has_touch=True):
        """The driver can always touch."""
        self.goto("about:blank")
        self.set_viewport_size({"width": width, "height": height})
        self.goto(as_url(address))
        return self

    def go_back(self):
        self.driver.back()

    def reload(self):
        self.driver.refresh()

    def goto(self, url):
        self.driver.get(url)

    def set_viewport_size(self, size):
        """The window's own bars can come and go meanwhile, such as Firefox's notice in a chroot."""

        def fits(driver):
            across, down = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
            driver.set_window_size(size["width"] + across, size["height"] + down)
            return self.evaluate(is_right)

        is_right = f"innerWidth == {size['width']} && innerHeight == {size['height']}"
        if not self.evaluate(is_right):
            WebDriverWait(self.driver, 30, 0.1).until(fits)

    def evaluate(self, expression, argument=None):
        script = f"const value = ({expression}); return typeof value == 'function' ? value(arguments[0]) : value"
        return self.driver.execute_script(script, argument)

    def wait_for_function(self, expression):
        WebDriverWait(self.driver, 30, 0.02).until(lambda _: self.evaluate(expression))

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def tap(self, selector):
        finger = PointerInput("touch", "finger")
        actions = ActionBuilder(self.driver, mouse=finger, duration=0)
        actions.pointer_action.move_to(self.driver.find_element("css selector", selector)).click()
        actions.perform()

    def fill(self, selector, text):
        element = self.driver.find_element("css selector", selector)
        element.clear()
        element.send_keys(text)

    def inner_text(self, selector):
        return self.evaluate("selector => document.querySelector(selector).innerText", selector)

    def screenshot(self):
        self.evaluate(PAINTED)
        return self.driver.get_screenshot_as_png()


class _Mouse:
    def __init__(self, driver):
        self._driver = driver

    def move(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y)
        actions.perform()

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def dblclick(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).double_click()
        actions.perform()


class _Keyboard:
    def __init__(self, driver):
        self._driver = driver

    def type(self, text):
        actions = ActionBuilder(self._driver, duration=0)
        actions.key_action.send_keys(text)
        actions.perform()

    def press(self, key):
        self.type(getattr(Keys, key.upper().replace("ARROW", "ARROW_"), key))
