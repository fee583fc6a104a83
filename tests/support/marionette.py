"""Selenium on Firefox without geckodriver, which Debian lacks: Firefox's own Marionette takes the same commands."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.command import Command

COMMANDS = {
    Command.NEW_SESSION: "NewSession",
    Command.GET: "Navigate",
    Command.GO_BACK: "Back",
    Command.GO_FORWARD: "Forward",
    Command.REFRESH: "Refresh",
    Command.SET_WINDOW_RECT: "SetWindowRect",
    Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
    Command.W3C_ACTIONS: "PerformActions",
    Command.FIND_ELEMENT: "FindElement",
    Command.FIND_ELEMENTS: "FindElements",
    Command.CLICK_ELEMENT: "ElementClick",
    Command.CLEAR_ELEMENT: "ElementClear",
    Command.SEND_KEYS_TO_ELEMENT: "ElementSendKeys",
    Command.GET_ELEMENT_TEXT: "GetElementText",
    Command.SWITCH_TO_FRAME: "SwitchToFrame",
    Command.SCREENSHOT: "TakeScreenshot",
}

PREFERENCES = {
    "marionette.port": 0,
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
    # One process serves page after page, and none is started ahead of need.
    "fission.webContentIsolationStrategy": 0,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.keepProcessesAlive.file": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "extensions.webextensions.remote": False,
    "browser.newtab.preload": False,
    # What Firefox does for its user at each page, and which no page can see.
    "browser.newtabpage.enabled": False,
    "browser.pagethumbnails.capturing_disabled": True,
    "browser.sessionstore.interval": 10**8,
    "browser.translations.enable": False,
    "extensions.formautofill.addresses.supported": "off",
    "extensions.formautofill.creditCards.supported": "off",
    "places.history.enabled": False,
    "reader.parse-on-load.enabled": False,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}
NO_BARS = "#navigator-toolbox, #statuspanel { display: none !important }"
"""They would be painted again at each change of address."""


class Marionette:
    """Each message is its length, a colon and JSON."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()  # the greeting

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))

    def execute(self, command, parameters):
        if command == Command.SCREENSHOT:
            parameters = {"full": False}
        message = json.dumps([0, 0, f"WebDriver:{COMMANDS[command]}", parameters or {}]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            return {"status": 500, "value": json.dumps({"value": error})}
        return result if isinstance(result, dict) and "value" in result else {"value": result}


@contextmanager
def firefox_driver(program, profile):
    (profile / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    )
    (profile / "chrome").mkdir()
    (profile / "chrome/userChrome.css").write_text(NO_BARS)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = profile / "MarionetteActivePort"
            deadline = time.monotonic() + 120
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.05)
            with (
                socket.create_connection(("127.0.0.1", int(port.read_text())), 120) as link,
                link.makefile("rwb") as io,
            ):
                yield webdriver.Remote(Marionette(io), options=webdriver.FirefoxOptions())
        finally:
            process.terminate()
