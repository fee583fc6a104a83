"""Using the studio, through a browser or as its page does."""

import io
import json
import time
from base64 import b64decode
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import numpy
from PIL import Image

from tests.support.command import LATE, command_after, watching

SMALL = f'from = "{LATE}"\npaper = "A3"\n'
CANVAS = "document.querySelectorAll('.sheet canvas')"
NO_GALLERY = "from poster.studio.gallery import Gallery\nGallery.scene = lambda *_: b''"


def studio(*arguments):
    """`watch` without the gallery's pictures: five whole posters, which each studio would draw and each page paint."""
    return watching(*arguments, "--port", "0", program=command_after(NO_GALLERY))


def ask(address, path, body=None, **headers):
    """The status and the body. `body` makes it a POST."""
    connection = HTTPConnection(urlsplit(address).netloc)
    headers = {"Content-Type": "application/json"} | {name.replace("_", "-"): each for name, each in headers.items()}
    data = json.dumps(body) if isinstance(body, dict) else body
    connection.request("GET" if body is None else "POST", path, data, headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def view(address, changes):
    return json.loads(ask(address, "/view", {"changes": changes})[1])


def until(page, condition):
    """Waits for the condition, and then for the page to be painted. The page's policy forbids Playwright's own way."""
    deadline = time.monotonic() + 30
    while not page.evaluate(f"Boolean({condition}) && document.getElementById('desk').ariaBusy == 'false'"):
        assert time.monotonic() < deadline, f"{condition}, beside: {page.inner_text('main')}"
        time.sleep(0.02)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def shows(page, selector, text):
    until(page, f"document.querySelector({json.dumps(selector)})?.textContent.includes({json.dumps(text)})")


def drawn(page):
    shows(page, "#status", "checks passed")
    return page


def unfolded(page):
    page.evaluate("document.querySelectorAll('details').forEach(section => section.open = true)")
    return page


def choose(page, key, value):
    page.evaluate(
        """([key, value]) => {
          const input = document.getElementById(`set-${key}`);
          input.value = value;
          for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
        }""",
        [key, value],
    )


def select_text(page, key):
    page.evaluate("id => (document.getElementById(id).focus(), document.getElementById(id).select())", f"set-{key}")


def enter(page, key, text):
    select_text(page, key)
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def read(page, selector, attribute="value"):
    return page.evaluate("([selector, name]) => document.querySelector(selector)[name]", [selector, attribute])


def picture(page, index=0):
    address = page.evaluate(f"{CANVAS}[{index}].toDataURL()")
    return Image.open(io.BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")


def difference(first, second):
    """Of the worst patch, from 0 to 255. Patches are large enough to hide the ways of smoothing an edge."""
    size = first.width // 24, first.height // 24
    one, other = (
        numpy.array(each.convert("RGB").resize(size, Image.Resampling.BICUBIC), int) for each in (first, second)
    )
    return abs(one - other).max()


def save_slowly(name, *pieces):
    """In place, as many editors do: the file is empty at first, and then holds each piece in turn."""
    with Path(name).open("w") as file:
        for piece in pieces:
            time.sleep(0.01)
            file.write(piece)
            file.flush()
