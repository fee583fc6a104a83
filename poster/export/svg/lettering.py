"""Text as live SVG elements, in embedded subsets of its fonts."""

from functools import cache, lru_cache, partial
from html import escape
from itertools import accumulate, chain

from poster.export.common import is_ordinary, needs_outlines, short
from poster.export.svg.definitions import Shared, TextClass
from poster.export.svg.elements import family, font_properties, glyph_paint, runs_from_the_right
from poster.fonts.face import Face
from poster.typeset.geometry import Point
from poster.typeset.page import Ink, Span, Text

SMALL_TYPE = 5
"""Type of at least this many points is positioned to a tenth of a point, and smaller type to a hundredth."""

_escaped = lru_cache(8192)(partial(escape, quote=False))


class Lettering:
    """Writes texts as SVG markup, and adds their classes and fonts to `shared`."""

    def __init__(self, shared: Shared, language: str) -> None:
        self._shared, self._language = shared, language
        self._short = cache(short)
        self._classes: dict[tuple[Face, Ink, bool, float, bool], str] = {}
        self._tags: dict[tuple[object, ...], str] = {}

    def element(self, text: Text) -> str | None:
        """Return the markup of a text, or None if one of its fonts may not be embedded.

        A move's coordinate is centred, to stay in its square in any program's font.
        """
        lines, centred = text.lines, text.role == "move"
        if len(lines) == 1 and len(lines[0]) == 1:  # nearly all are
            span = lines[0][0]
            if span.face.embeddable and not span.rtl:
                place = text.x + text.width / 2 if centred else text.x, text.y
                return f"{self._opened_span('text', span, text.size, place, centred)}</text>"
        if is_ordinary(text):
            return self._lines(text) if any(lines) else ""
        return None if needs_outlines(text) else self._span_by_span(text)

    def _lines(self, text: Text) -> str:
        """Return left-to-right text as one `text` element, with a `tspan` for each span after the first."""
        x, y, size, lines, _, leading, _ = text
        out: list[str] = []
        for row, line in enumerate(lines):
            for index, span in enumerate(line):
                if not out:
                    out.append(self._opened_span("text", span, size, (x, y + row * leading)))
                elif index:
                    out.append(f"{self._opened_span('tspan', span, size, None)}</tspan>")
                else:  # the space keeps the lines' words apart for whoever copies or searches
                    out.append(f" {self._opened_span('tspan', span, size, (x, y + row * leading))}</tspan>")
        return "".join(out) + "</text>"

    def _span_by_span(self, text: Text) -> str:
        """Return text that has right-to-left spans as one `text` element a span, each positioned by its middle.

        Programs disagree on which end of right-to-left text is its start, and on whether a last space counts.
        """
        out, size = [], text.size
        for row, line in enumerate(text.lines):
            edges = list(accumulate([size * span.face.width(span.text, span.rtl) for span in line], initial=text.x))
            for index in chain(*runs_from_the_right(line)):
                span = line[index]
                first, words, last = span.text.partition(span.text.strip(" ") or " ")
                left, right = (last, first) if span.rtl else (first, last)
                middle = (edges[index] + edges[index + 1] + size * (span.face.width(left) - span.face.width(right))) / 2
                place = middle, text.y + row * text.leading
                out.append(f"{self._opened_span('text', span._replace(text=words), size, place, True)}</text>")
        return "".join(out)

    def _opened_span(self, tag: str, span: Span, size: float, place: Point | None, centred: bool = False) -> str:
        """Return a span's opening tag and its escaped text. The caller adds the closing tag."""
        face, characters = span.face, span.text
        key = place, tag, face, span.ink, span.rtl, size, centred
        self._shared.strings[face].add(characters)
        return (self._tags.get(key) or self._tags.setdefault(key, self._opening(*key))) + _escaped(characters)

    def _opening(
        self, place: Point | None, tag: str, face: Face, ink: Ink, rtl: bool, size: float, centred: bool
    ) -> str:
        """Return the opening tag of a `text` or `tspan` element, with its position and class."""
        key = face, ink, rtl, size, centred
        styled = self._classes.get(key) or self._classes.setdefault(key, self._new_class(*key))
        digits, position = 2 if size < SMALL_TYPE else 1, ""
        if place:
            x, y = place
            across = f' x="{self._short(x, digits)}"' if x or tag == "tspan" else ""
            position = f'{across} y="{self._short(y, digits)}"'
        return f"<{tag}{position}{styled}>"

    def _new_class(self, face: Face, ink: Ink, rtl: bool, size: float, centred: bool) -> str:
        """Define a text class, and return the attributes that give it to an element."""
        name = self._shared.class_name()
        self._shared.strings[face].add(" ")
        look = {
            "font-family": f"{family(face)},sans-serif",
            "font-size": f"{short(size, 3)}px",
            "letter-spacing": f"{short(face.tracking * size, 3)}px",
            "direction": "rtl" if rtl else "ltr",
            "text-anchor": "middle" if centred else "start",
            **font_properties(face),
            **glyph_paint(face, size, ink),
        }
        self._shared.text_classes.append(TextClass(name, face, look))
        attributes = f' class="{name}"'
        if face.language != self._language and not face.plain:  # the subset of a plain face has no local forms
            attributes += f' xml:lang="{escape(face.language)}"'
        return attributes
