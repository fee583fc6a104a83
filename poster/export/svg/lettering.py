"""Text as SVG elements: live, in embedded subsets of its fonts, or as outlines."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from html import escape
from itertools import accumulate, chain, groupby
from typing import NamedTuple

from poster.export.numbers import short
from poster.export.outlines import has_right_to_left, needs_outlines
from poster.export.svg.elements import Properties, as_css, cut, family, from_the_right, glyph_paint, shaping
from poster.export.svg.paths import path_data
from poster.export.svg.shared import Shared
from poster.fonts.face import Face
from poster.typeset.geometry import Path, Point, placed
from poster.typeset.page import Ink, Span, Text

GLYPH_EM = 1000
SMALL_TYPE = 5
"""Larger type than this is placed to a tenth of a point."""
USUAL = {
    "font-weight": "400",
    "font-stretch": "normal",
    "font-style": "normal",
    "letter-spacing": "0px",
    "direction": "ltr",
    "text-anchor": "start",
    "stroke": "none",
}
"""A class says only how it differs from these."""
UNSTYLED = {
    "font-feature-settings": "normal",
    "font-kerning": "normal",
    "font-variant": "normal",
    "font-variation-settings": "normal",
    "font-size-adjust": "none",
    "font-synthesis": "none",
    "text-transform": "none",
    "text-decoration": "none",
    "text-shadow": "none",
    "text-rendering": "geometricPrecision",
    "text-spacing-trim": "space-all",
    "text-autospace": "no-autospace",
    "word-spacing": "0",
    "white-space": "pre",
    "writing-mode": "horizontal-tb",
    "dominant-baseline": "auto",
    "unicode-bidi": "bidi-override",  # the spans are in order already
}
"""With those of each class, all the properties by which a web page's own rules could move or change a glyph."""


class TextClass(NamedTuple):
    tag: str
    name: str
    face: Face
    look: Properties
    """What any program can follow, with installed fonts."""
    attributes: str
    strings: list[str]
    """One for each element that has the class."""


class Lettering:
    def __init__(self, shared: Shared, outline_text: bool, language: str) -> None:
        self._shared, self._outline_text, self._language = shared, outline_text, language
        self._escaped = cache(partial(escape, quote=False))
        self._strings: defaultdict[Face, set[str]] = defaultdict(set)
        self._families: dict[Face, str] = {}
        self._classes: dict[tuple[str, Face, Ink, bool, float, bool], TextClass] = {}
        self._tags: dict[tuple[object, ...], tuple[str, list[str]]] = {}
        """Each opening tag that was written, with the strings of its class."""
        self._defaults: list[TextClass] = []
        self._glyphs: dict[tuple[Face, int], str] = {}
        self._outlines: dict[Path, str] = {(): ""}

    def font_family(self, face: Face, text: str) -> str:
        """The name under which a face is embedded, with at least these characters."""
        self._strings[face].add(text)
        if face not in self._families:
            self._families[face] = self._shared.name()
        return self._families[face]

    def with_default_style(self, body: str) -> str:
        """The elements of each tag's commonest class, which may be thousands, need not name it."""
        for tag in ("text", "tspan"):
            if classes := [each for each in self._classes.values() if each.tag == tag]:
                self._defaults.append(commonest := max(classes, key=lambda each: len(each.strings)))
                body = body.replace(f' class="{commonest.name}"', "")
        return body

    def rules(self) -> list[str]:
        return self._rules(USUAL, lambda each: each.look, "")

    def browser_rules(self) -> list[str]:
        """The embedded fonts, and rules that win over those of a web page."""

        def look(each: TextClass) -> Properties:
            embedded = {"font-family": f"{self._families[each.face]},{each.look['font-family']}"}
            return each.look | embedded | shaping(each.face)

        rules = []
        for face, name in self._families.items():
            used = [each.strings for each in self._classes.values() if each.face is face]
            subset = b64encode(face.web_subset(frozenset("".join(chain(self._strings[face], *used))))).decode()
            rules.append(f"@font-face{{font-family:{name};src:url(data:font/woff;base64,{subset})}}")
        return rules + self._rules(USUAL | UNSTYLED, look, "!important")

    def _rules(self, usual: Properties, look: Callable[[TextClass], Properties], priority: str) -> list[str]:
        """All are equally specific, so the defaults come first, and what is usual undoes them for the rest."""
        defaults = [(f".{self._shared.prefix} {each.tag}", each) for each in self._defaults]
        named = [(f"{each.tag}.{each.name}", each) for each in self._classes.values()]
        rules = []
        for batch in filter(None, (defaults, named)):
            rules.append(f"{','.join([selector for selector, _ in batch])}{{{as_css(usual, priority)}}}")
            for selector, each in batch:
                own = {name: value for name, value in look(each).items() if usual.get(name) != value}
                rules.append(f"{selector}{{{as_css(own, priority)}}}")
        return rules

    def element(self, text: Text, centred: bool = False) -> str:
        """`centred` keeps a short text in the middle of its place even where a program sets it in another font."""
        x, y, size, lines, width, _, _ = text
        if len(lines) == 1 and len(lines[0]) == 1:  # nearly all are
            span = lines[0][0]
            if span.face.embeddable and not (span.rtl or self._outline_text):
                return f"{self._opened('text', span, size, (x + width / 2 if centred else x, y), centred)}</text>"
        if self._outline_text or needs_outlines(text):
            return self._outlined(text)
        if has_right_to_left(text):
            return self._span_by_span(text)
        return self._lines(text) if any(lines) else ""

    def _lines(self, text: Text) -> str:
        """The first span needs no element of its own."""
        x, y, size, lines, _, leading, _ = text
        out: list[str] = []
        for row, line in enumerate(lines):
            for index, span in enumerate(line):
                if not out:
                    out.append(self._opened("text", span, size, (x, y + row * leading)))
                elif index:
                    out.append(f"{self._opened('tspan', span, size, None)}</tspan>")
                else:  # the space keeps the lines' words apart for whoever copies or searches
                    out.append(f" {self._opened('tspan', span, size, (x, y + row * leading))}</tspan>")
        return "".join(out) + "</text>"

    def _span_by_span(self, text: Text) -> str:
        """Each is placed by its middle, without the spaces round it.

        Programs disagree on which end of right-to-left text is its start, and on whether a last space counts.
        """
        out, size = [], text.size
        for row, line in enumerate(text.lines):
            edges = list(accumulate([size * span.face.width(span.text, span.rtl) for span in line], initial=text.x))
            for index in chain(*from_the_right(line)):
                span = line[index]
                first, words, last = span.text.partition(span.text.strip(" ") or " ")
                left, right = (last, first) if span.rtl else (first, last)
                middle = (edges[index] + edges[index + 1] + size * (span.face.width(left) - span.face.width(right))) / 2
                place = middle, text.y + row * text.leading
                out.append(f"{self._opened('text', span._replace(text=words), size, place, True)}</text>")
        return "".join(out)

    def _opened(self, tag: str, span: Span, size: float, place: Point | None, centred: bool = False) -> str:
        """A span's element, less its closing tag."""
        face, characters, ink, rtl = span
        key = place, tag, face, ink, rtl, size, centred
        opening, strings = self._tags.get(key) or self._tags.setdefault(key, self._opening(*key))
        strings.append(characters)
        return opening + self._escaped(characters)

    def _opening(
        self, place: Point | None, tag: str, face: Face, ink: Ink, rtl: bool, size: float, centred: bool
    ) -> tuple[str, list[str]]:
        key = tag, face, ink, rtl, size, centred
        found = self._classes.get(key) or self._classes.setdefault(key, self._new_class(*key))
        digits, position = 2 if size < SMALL_TYPE else 1, ""
        if place:
            x, y = place
            across = f' x="{short(x, digits)}"' if x or tag == "tspan" else ""
            position = f'{across} y="{short(y, digits)}"'
        return f"<{tag}{position}{found.attributes}>", found.strings

    def _new_class(self, tag: str, face: Face, ink: Ink, rtl: bool, size: float, centred: bool) -> TextClass:
        name = self._shared.name()
        self.font_family(face, " ")
        look = {
            "font-family": f"{family(face)},sans-serif",
            "font-size": f"{short(size, 3)}px",
            "letter-spacing": f"{short(face.tracking * size, 3)}px",
            "direction": "rtl" if rtl else "ltr",
            "text-anchor": "middle" if centred else "start",
            **cut(face),
            **glyph_paint(face, size, ink),
        }
        attributes = f' class="{name}"'
        if face.language != self._language and not face.plain:  # the subset of a plain face has no local forms
            attributes += f' xml:lang="{escape(face.language)}"'
        return TextClass(tag, name, face, look, attributes, [])

    def _glyph_id(self, face: Face, glyph: int) -> str:
        """Empty for a glyph with no ink."""
        if (face, glyph) not in self._glyphs:
            outline = face.outline(glyph)
            if outline not in self._outlines:  # two faces may share one
                data = path_data(placed(outline, 0, 0, GLYPH_EM), 1)
                self._outlines[outline] = self._shared.define(
                    "path", f' d="{data}" style="fill:inherit;stroke:inherit"'
                )
            self._glyphs[face, glyph] = self._outlines[outline]
        return self._glyphs[face, glyph]

    def _outlined(self, text: Text) -> str:
        scale = text.size / GLYPH_EM
        out = []
        for span, glyphs in groupby(text.glyphs(), lambda placed: placed[0]):
            out.append(f'<g style="{as_css(glyph_paint(span.face, GLYPH_EM, span.ink))}">')
            for _, glyph, x, y in glyphs:
                if name := self._glyph_id(span.face, glyph):
                    across, down = round((x - text.x) / scale), round((y - text.y) / scale)
                    place = f'x="{across}" y="{down}"' if down else f'x="{across}"'
                    out.append(f'<use xlink:href="#{name}" {place}/>')
            out.append("</g>")
        transform = f"translate({short(text.x)} {short(text.y)}) scale({short(scale, 7)})"
        return f'<g transform="{transform}" role="img" aria-label="{escape(text.string)}">{"".join(out)}</g>'
