import re
from pathlib import Path

from tests.site.conftest import SMALL
from tests.site.using import PHONE, box, search, site_of, take
from tests.support.command import LATE
from tests.support.languages import language_file, stretched

POSITIONS = r"[XOxo.]{3}/[XOxo.]{3}/[XOxo.]{3}"
FORMAL = r"\b(sat|unsat|Inv|line|move|mark|[0-9a-f]{16,}|[A-Z]{1,2}[0-9]*|[a-z])\b"
EVERY_WORD = """() => [
  document.title, document.body.innerText, document.querySelector('noscript').textContent.replace(/<.*?>/g, ''),
  ...[...document.querySelectorAll('option, svg text')].map(each => each.textContent),
  ...['aria-label', 'placeholder', 'title', 'alt', 'data-heading'].flatMap(
    name => [...document.querySelectorAll(`[${name}]`)].map(each => each.getAttribute(name))),
].join('\\n')"""
SPILLING = """() => [...document.querySelectorAll('header, nav, #panel, #panel *, #foot, #reading, body')]
  .filter(each => !each.closest('svg, #board, select') && each.scrollWidth > each.clientWidth + 6 && each.clientWidth)
  .map(each => each.id || each.outerHTML.slice(0, 80))"""


def test_no_word_bypasses_the_language_file_or_spills(open_site):
    address = site_of(from_=SMALL, layout="strategy", language=language_file("de", stretched), game="3 4")
    page = open_site(address, **PHONE)
    steps = [
        lambda: None,
        *(lambda view=view: page.click(f"[data-view={view}]") for view in ("river", "rings", "connections", "matrix")),
        *(lambda text=text: search(page, text) for text in ("?", "Z99", "xx.......", "x........", "o../.x./xox")),
        lambda: page.click("#play-on"),
        lambda: page.click("#coach"),
        lambda: take(page, 1),
        lambda: page.click("#restart"),
        lambda: page.click("#board [aria-disabled=false]"),
        lambda: page.click("[data-mode=explore]"),
        lambda: page.click("[data-mode=enter]"),
        lambda: take(page, 0),
        lambda: page.click("#open-about"),
    ]
    for step in steps:
        step()
        text = re.sub(FORMAL, "", re.sub(POSITIONS, "", page.evaluate(EVERY_WORD)), flags=re.ASCII)
        assert set(re.findall("[A-Za-z]+", text)) == set()
        assert page.evaluate(SPILLING) == []
    assert page.get_attribute("html", "lang") == "de"
    assert "5.478" in page.inner_text("#about")


def test_plurals_and_numbers_are_the_languages(open_site):
    forms = "\n".join(f'{form} = "{{count}} {form}"' for form in ("one", "few", "many", "other"))
    Path("pl.toml").write_text(f'format = 1\ntag = "pl"\n[site.details.games]\n{forms}')
    site_of(from_=SMALL, language="pl.toml")
    page = open_site(Path("index.html"))
    seen = set()
    for name in ("D1", "E1", "A3", "B4", "C5", "D6"):
        search(page, name)
        count, form = re.search(r"(\d+) (one|few|many|other)", page.inner_text("#details")).groups()
        few = int(count) % 10 in (2, 3, 4) and int(count) % 100 not in (12, 13, 14)
        assert form == ("one" if count == "1" else "few" if few else "many")
        seen.add(form)
    assert {"few", "many"} <= seen


def test_right_to_left_mirrors_the_page_but_not_the_boards(open_site):
    Path("he.toml").write_text('format = 1\ntag = "he"\n[site.panel]\nexplore = "עיון"', "utf-8")
    page = open_site(site_of(from_=LATE, language="he.toml", font="DejaVu Sans"))
    assert page.get_attribute("html", "dir") == "rtl"
    for left, right in (
        ("#panel", "#viewport"),
        ("#find", "h1"),
        ("#board button", "#board button:last-child"),
        ("#across span", "#across span:last-child"),
    ):
        assert box(page, left)["x"] < box(page, right)["x"]


def test_japanese_is_set_in_embedded_fonts(open_site):
    sentences = (
        'document.title = "三目並べ"\nsite.panel.play = "対局"\nsite.play.your-move = "手番"\nsite.play.you = "先手"'
    )
    Path("ja.toml").write_text(f'format = 1\ntag = "ja"\n{sentences}', "utf-8")
    page = open_site(site_of(from_=LATE, language="ja.toml") + "#mode=play")
    page.evaluate("document.fonts.ready")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    for selector in ("h1", "[data-mode=play]", "#status", "#name"):
        node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = session.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert {font["isCustomFont"] for font in fonts} == {True}, selector
