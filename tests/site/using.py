"""Using the site in any browser, and reading what it shows."""

from pathlib import Path

import poster
from poster.typeset.page import hotspots
from tests.support.pages import laid_out

PHONE = {"width": 360, "height": 700, "has_touch": True, "is_mobile": True}


def site_of(**settings):
    poster.render(output="index.html", **settings)
    return Path("index.html").absolute().as_uri()


def ready(page):
    page.wait_for_function("() => performance.getEntriesByName('interactive').length")
    return page


def reload(page):
    page.reload()
    ready(page)


def search(page, text):
    page.fill("#query", text)
    page.keyboard.press("Enter")


def choose(page, name, value):
    page.evaluate(
        "([id, value]) => Object.assign(document.getElementById(id), {value}).dispatchEvent(new Event('change'))",
        [name, value],
    )


def labels(page):
    return page.evaluate("[...document.querySelectorAll('#board button')].map(each => each.getAttribute('aria-label'))")


def position(page):
    return "".join(label.split(": ")[1][0].replace("e", ".") for label in labels(page))


def take(page, cell):
    page.click(f"#board button:nth-of-type({cell + 1})")


def outline(page, name):
    return page.evaluate("id => document.getElementById(id).getAttribute('d')", name)


def frames(page, name):
    return outline(page, name).count("z")


def fragment(page):
    return page.evaluate("location.hash")


def box(page, selector):
    return page.evaluate("selector => document.querySelector(selector).getBoundingClientRect().toJSON()", selector)


def is_shown(page, selector):
    return box(page, selector)["width"] > 0


def scale(page):
    return box(page, "#world")["width"] / page.evaluate("document.querySelector('.drawing').viewBox.baseVal.width")


def on_screen(page, x, y):
    """Where a point of the poster is."""
    return page.evaluate(
        """([x, y]) => {
          const drawing = document.querySelector('.drawing');
          const [shown, drawn] = [drawing.getBoundingClientRect(), drawing.viewBox.baseVal];
          const scale = shown.width / drawn.width;
          return [shown.x + (x - drawn.x) * scale, shown.y + (y - drawn.y) * scale];
        }""",
        [x, y],
    )


def spots(**settings):
    """The poster's own hotspots by name, each with its origin."""
    return {spot.id: (spot, x, y) for _, spot, x, y in hotspots(laid_out(**settings).view.picture.items)}


def middle(page, spot):
    hotspot, x, y = spot
    return on_screen(page, x + hotspot.centre[0], y + hotspot.centre[1])


def is_in_view(page, spot):
    (x, y), frame = middle(page, spot), box(page, "#viewport")
    return frame["left"] < x < frame["right"] and frame["top"] < y < frame["bottom"]


def click(page, point):
    page.mouse.click(*map(round, point))


def double_click(page, point):
    page.mouse.dblclick(*map(round, point))


def centre(page, selector):
    found = box(page, selector)
    return found["x"] + found["width"] / 2, found["y"] + found["height"] / 2


def value(page, name):
    return page.evaluate("id => document.getElementById(id).value", name)


def shows_view(page, view):
    page.wait_for_function(f"() => document.querySelector('[data-view={view}]').getAttribute('aria-pressed') == 'true'")
