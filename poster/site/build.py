"""Assembles the site's drawings, tables, words, styles and scripts into one HTML file."""

import json
import re
import string
from collections.abc import Iterator
from html import escape
from pathlib import Path

from poster.content.report import Check
from poster.design.assets import Assets
from poster.design.layouts import LAYOUTS
from poster.design.settings import Design
from poster.design.theme import Theme
from poster.design.toml_writer import record
from poster.export.svg.definitions import Shared, for_browsers, prefix_for
from poster.export.svg.document import SvgWriter
from poster.export.svg.hotspots import AFTER, BEFORE, CHOSEN
from poster.fonts.font import Font
from poster.pipeline import Pipeline, Poster
from poster.site import about, tables
from poster.site.views import WrittenView, written_views
from poster.typeset.colour import contrast, mix, on_screen
from poster.typeset.page import Document, Ink
from poster.verify.background import BackgroundJob

SIGNALS = {"chosen": CHOSEN, "before": BEFORE, "after": AFTER}
LEAST_CONTRAST = 3.2
"""WCAG asks 3:1 of anything that shows a state."""
STEPS = 20


def _on_screen_only(colour: str) -> Ink:
    return Ink(0, 0, 0, 0, colour)


def _standing_out(colour: str, theme: Theme) -> Ink:
    """Return a colour, lightened on a dark background or darkened on a light one until it stands out."""
    far = _on_screen_only("#ffffff" if theme.is_dark else "#000000")
    shades = (mix(_on_screen_only(colour), far, step / STEPS) for step in range(STEPS))
    return next((shade for shade in shades if contrast(shade, theme.background) >= LEAST_CONTRAST), far)


def colours(theme: Theme) -> dict[str, str]:
    """Return the CSS variables for the page's colours and those of the highlights."""
    inks = {"ground": theme.background, "text": theme.text, "quiet": theme.quiet, "rule": theme.tint(0.24)}
    inks |= {name: _standing_out(colour, theme) for name, colour in SIGNALS.items()}
    return {name: on_screen(ink) for name, ink in inks.items()} | {
        "page": "transparent" if theme.transparent else on_screen(theme.background),
        "scheme": "dark" if theme.is_dark else "light",
    }


def typeface(svg: SvgWriter, role: str, font: Font, text: str) -> dict[str, str]:
    """Embed the glyphs of a font that `text` needs, and return CSS variables for the font's family and weight.

    The variables are named after `role`, the font's use, such as "body" or "heading".
    """
    names, left = [], set(text)
    for face in font.faces:
        if face.embeddable and (own := set(filter(face.covers, left))):
            names.append(svg.shared.font_family(face, "".join(sorted(own))))
            left -= own
    return {role: ",".join([*names, "sans-serif"]), f"{role}-weight": "bold" if font.face.embolden else "normal"}


HERE = Path(__file__).parent
SCRIPTS = "tables dom words finding game address history boards details panel links viewport rulers map keys main"
"""The scripts in the order in which they are joined: each comes after those that it imports."""
STYLES = "controls frame map panel about proof"
BACKGROUND_VIEWS = 2
"""How many views a second process draws, which is about half of the work."""
EMPHASES = {(True, False): "bold", (False, True): "italic", (True, True): "bold_italic"}
"""The font of a phrase in the essay, by whether it is bold and whether it is italic."""


PLACEHOLDER = re.compile(rb"\$(?:\{([a-z.-]+)\}|([a-z]+))")
"""Matches the name of a part in page.html, such as `$title`, or of a sentence, such as `${site.map.fit}`."""


class Site:
    """Draws and checks every view of a design's site.

    Make it before the poster, whose report includes these `checks`. Then `html` gives the file.
    """

    def __init__(self, pipeline: Pipeline, design: Design, assets: Assets) -> None:
        names = _view_names(design)
        background_views = [name for name in names if name != design.layout_name][-BACKGROUND_VIEWS:]

        def writer(seed: str) -> SvgWriter:
            shared = Shared(prefix_for(f"{record(design)}{seed}".encode()))
            return SvgWriter(shared, outline_text=False, language=assets.words.tag)

        def written_in_background() -> tuple[dict[str, WrittenView], str, str]:
            """Return what the second process makes: some layouts as SVG, with their CSS and their `defs`."""
            views = written_views(svg := writer("apart"), pipeline, design, assets, background_views)
            return views, for_browsers(svg.shared), svg.shared.defs_element()

        pipeline.prepare()
        self._job, self._names, self._svg = BackgroundJob(written_in_background), names, writer("")
        self._job.start()
        self._ours = written_views(
            self._svg, pipeline, design, assets, [name for name in names if name not in background_views]
        )
        self._game = tables.game_tables(pipeline.solved.board_set(design), assets.words)

    def _views(self) -> dict[str, WrittenView]:
        """Wait for the background process, and return the HTML, data and checks of every layout, by its name."""
        return {name: (self._ours | self._job.result[0])[name] for name in self._names}

    def checks(self) -> Iterator[Check]:
        """Yield the checks of every layout on the web page. Asking for the first waits for the background process."""
        yield from (check for view in self._views().values() for check in view.checks)

    def html(self, poster: Poster, document: Document, pdf: str) -> bytes:
        """Return the whole web page as one HTML file, with a link to the address `pdf` unless that is empty.

        Call it only once, since each call adds to the page's styles.
        """
        look, words, views, svg = poster.look, poster.look.words, self._views(), self._svg
        (_, their_styles, their_definitions), game = self._job.result, self._game
        titles = {name: words.named(f"site.view.{name}", name.capitalize()) for name in views}
        data = game | {
            "title": document.title,
            "firstView": poster.design.layout_name,
            "views": {name: view.table | {"name": titles[name]} for name, view in views.items()},
        }
        parts = {
            "lang": escape(words.tag),
            "dir": "rtl" if words.right_to_left else "ltr",
            "title": escape(document.title),
            "subtitle": escape(poster.poster_text.subtitle),
            "dedication": escape(poster.poster_text.dedication),
            "description": escape(document.description),
            "settings": escape(document.settings),
            "views": "".join(
                f'<button type="button" data-view="{name}">{escape(title)}</button>' for name, title in titles.items()
            ),
            "pdf": f'<a href="{escape(pdf)}">{escape(words("site.pdf"))}</a>' if pdf else "",
            "notes": "".join(view.notes for view in views.values()),
            "imprint": about.credit_block(svg, poster),
            "appendix": _appendix(svg, poster),
            "tables": json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        }
        typefaces = _typefaces(
            svg,
            poster,
            [document.title, *titles.values(), *game["columns"]["level"]["values"]],
            "".join(parts.values()),
        )
        variables = colours(look.theme) | typefaces
        styles = [_read(f"styles/{name}.css") for name in STYLES.split()]
        parts |= {
            "variables": ";".join(f"--{name}:{value}" for name, value in variables.items()),
            "styles": "".join([*styles, for_browsers(svg.shared), their_styles]),
            "drawings": "".join(view.drawing for view in views.values()),
            "definitions": svg.shared.defs_element() + their_definitions,
            "script": _script(),
        }
        sentences = {f"site.{key}": escape(sentence) for key, sentence in game["words"].items()}
        # As bytes, since one wide character would widen megabytes of text.
        filled = sentences | parts
        return PLACEHOLDER.sub(lambda name: filled[(name[1] or name[2]).decode()].encode(), _read("page.html").encode())


def _view_names(design: Design) -> list[str]:
    """Return the names of the layouts that the web page offers its reader: the standard ones and the design's own.

    With hints off, a standard one is left out if its arrangement gives away who wins.
    """
    shared = [name for name, layout in LAYOUTS.items() if layout.on_every_site]
    names = [name for name in shared if design.hints or not LAYOUTS[name].placed_by_verdict]
    return list(dict.fromkeys([*names, design.layout_name]))


def _read(name: str) -> str:
    """Return a script or a style sheet without its indentation and its comment lines, which readers need not load."""
    return re.sub(r"(?m)^ *(//.*\n|/\*[\s\S]*?\*/\n)?", "", (HERE / name).read_text("utf-8"))


def _script() -> str:
    """Return the JavaScript modules joined into one, without the imports that are each file's first paragraph."""
    sources = [_read(f"scripts/{name}.js") for name in SCRIPTS.split()]
    return "".join(source.partition("\n\n")[2] if source.startswith("import ") else source for source in sources)


def _appendix(svg: SvgWriter, poster: Poster) -> str:
    if poster.design.appendix == "none":
        return ""
    words, solution = poster.look.words, poster.view.board_set.solution
    content = about.html(svg, poster.report, solution, poster.look)
    return f"<h2>{escape(words('appendix.title'))}</h2>{content}"


def _typefaces(svg: SvgWriter, poster: Poster, titles: list[str], markup: str) -> dict[str, str]:
    """Embed each font with the characters that the web page can show in it, and return the fonts' CSS variables.

    `titles` are texts that are set in the display font, and `markup` is the HTML that holds the rest of the text.
    """
    fonts, words = poster.look.fonts, poster.look.words
    names = string.ascii_uppercase + string.digits
    text = "".join(set(markup)) + string.ascii_letters + "−<>\"'"  # the markup has those four as entities
    large = [words(f"site.play.{each}") for each in ("your-move", "won", "lost", "drawn")]
    large += [*titles, names, *map(words, ("site.panel.impossible", "site.about.heading", "appendix.title"))]
    used = {"body": text, "heading": text, "display": "".join(large), "label": names}
    used["italic"] = poster.poster_text.dedication
    for phrase in (phrase for passage in poster.assets.essay for phrase in passage.phrases):
        if role := EMPHASES.get((phrase.emphasis.bold, phrase.emphasis.italic)):
            used[role] = used.get(role, "") + phrase.text
    faces = [typeface(svg, role, getattr(fonts, role), text) for role, text in used.items()]
    return {name: value for face in faces for name, value in face.items()}
