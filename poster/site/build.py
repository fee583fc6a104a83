"""Putting the drawings, tables, words, styles and scripts into one HTML file."""

import json
import string
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple

from poster.content.wording import wording
from poster.export.svg.shared import Shared, prefix_for
from poster.export.svg.stylesheet import for_browsers
from poster.export.svg.writer import SvgWriter
from poster.pipeline import Poster, View
from poster.site import about, appendix, styling, tables, views
from poster.typeset.page import Document
from poster.verify.beside import Beside

HERE = Path(__file__).parent
SCRIPTS = "tables dom words finding game address history boards details panel links viewport rulers map keys main"
"""Each after those that it imports."""
STYLES = "controls frame map panel about proof"
EMPHASES = {(True, False): "bold", (False, True): "italic", (True, True): "bold_italic"}
"""The font of a phrase, by whether it is bold and whether it is italic."""


class Template(string.Template):
    """`${site.map.fit}` is the sentence of that key."""

    braceidpattern = r"[a-z.-]+"


class Drawings(NamedTuple):
    """The views' pictures. They have styles and definitions of their own, so that another core can write them."""

    markup: str
    styles: str
    definitions: str
    views: dict[str, tables.JsonObject]


def begin_drawings(drawn: dict[str, View], settings: str, language: str) -> Beside[Drawings]:
    drawings = Beside(lambda: _drawings(drawn, prefix_for(f"{settings}views".encode()), language))
    drawings.start()
    return drawings


def build_site(poster: Poster, document: Document, pdf: str, begun: Beside[Drawings] | None) -> bytes:
    design, look, words = poster.design, poster.look, poster.look.words
    svg = SvgWriter(Shared(prefix_for(document.settings.encode())), outline_text=False, language=words.tag)
    drawings = begun or begin_drawings(poster.views, document.settings, words.tag)
    titles = {name: words.named(f"site.view.{name}", name.capitalize()) for name in poster.views}
    pieces = {look: views.pieces(svg, look) for look in dict.fromkeys(view.look for view in poster.views.values())}
    data = tables.game_tables(poster.view.board_set, words)
    parts = {
        "lang": escape(words.tag),
        "dir": "rtl" if words.right_to_left else "ltr",
        "title": escape(document.title),
        "subtitle": escape(poster.wording.subtitle),
        "description": escape(document.description),
        "settings": escape(document.settings),
        "views": "".join(
            f'<button type="button" data-view="{name}">{escape(title)}</button>' for name, title in titles.items()
        ),
        "pdf": f'<a href="{escape(pdf)}">{escape(words("site.pdf"))}</a>' if pdf else "",
        "notes": _notes(svg, poster),
        "imprint": about.imprint(svg, poster),
        "appendix": _appendix(svg, poster),
    }
    drawn = drawings.result
    data |= {
        "title": document.title,
        "firstView": design.layout_name,
        "views": {
            name: drawn.views[name] | {"name": titles[name], "look": list(pieces).index(view.look)}
            for name, view in poster.views.items()
        },
        "pieces": list(pieces.values()),
    }
    parts["tables"] = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    typefaces = _typefaces(svg, poster, [document.title, *titles.values()], "".join(parts.values()))
    variables = styling.colours(look.theme) | typefaces
    styles = "".join(_read(f"styles/{name}.css") for name in STYLES.split()) + for_browsers(svg.shared)
    parts |= {
        "variables": ";".join(f"--{name}:{value}" for name, value in variables.items()),
        "styles": styles + drawn.styles,
        "drawings": drawn.markup,
        "definitions": svg.shared.defs_element() + drawn.definitions,
        "script": _script(),
    }
    sentences = {f"site.{key}": escape(sentence) for key, sentence in data["words"].items()}
    return Template(_read("page.html")).substitute(sentences | parts).encode()


def _drawings(drawn: dict[str, View], prefix: str, language: str) -> Drawings:
    svg = SvgWriter(Shared(prefix), outline_text=False, language=language)
    markup = [_waiting(name, "drawing", views.markup(svg, view.picture)) for name, view in drawn.items()]
    described = {name: views.table(view) for name, view in drawn.items()}
    return Drawings("".join(markup), for_browsers(svg.shared), svg.shared.defs_element(), described)


def _read(name: str) -> str:
    return (HERE / name).read_text("utf-8")


def _waiting(view: str, part: str, markup: str) -> str:
    """Markup that a browser does not parse until its view is shown."""
    return f'<script type="text/html" id="{view}-{part}">{markup}</script>\n'


def _script() -> str:
    """The modules as one. In a single scope their imports, which are a file's first paragraph, have nothing to do."""
    sources = [_read(f"scripts/{name}.js") for name in SCRIPTS.split()]
    return "".join(source.partition("\n\n")[2] if source.startswith("import ") else source for source in sources)


def _notes(svg: SvgWriter, poster: Poster) -> str:
    """Each view's subtitle, key and legend."""
    waiting = []
    for name, view in poster.views.items():
        written = wording(poster.design, poster.assets, view.picture.notes, poster.report)
        contents = {
            "subtitle": escape(written.subtitle),
            "key": about.short_key(svg, written),
            "notes": "".join(about.section(svg, each) for each in written.sections),
        }
        waiting += [_waiting(name, part, content) for part, content in contents.items()]
    return "".join(waiting)


def _appendix(svg: SvgWriter, poster: Poster) -> str:
    if poster.design.appendix == "none":
        return ""
    words, solution = poster.look.words, poster.view.board_set.solution
    content = appendix.html(svg, poster.report, solution, poster.look)
    return f"<h2>{escape(words('appendix.title'))}</h2>{content}"


def _typefaces(svg: SvgWriter, poster: Poster, titles: list[str], markup: str) -> dict[str, str]:
    fonts, words = poster.look.fonts, poster.look.words
    names = string.ascii_uppercase + string.digits
    text = unescape(markup) + string.ascii_letters + "−"
    large = [words(f"site.play.{each}") for each in ("your-move", "won", "lost", "drawn")]
    large += [*titles, names, *map(words, ("site.panel.impossible", "site.about.heading", "appendix.title"))]
    used = {"body": text, "heading": text, "display": "".join(large), "label": names}
    for phrase in (phrase for passage in poster.assets.essay for phrase in passage.phrases):
        if role := EMPHASES.get((phrase.emphasis.bold, phrase.emphasis.italic)):
            used[role] = used.get(role, "") + phrase.text
    faces = [styling.typeface(svg, role, getattr(fonts, role), text) for role, text in used.items()]
    return {name: value for face in faces for name, value in face.items()}
