"""The definitions, fonts and style rules that an SVG's elements refer to."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from string import ascii_letters, digits
from typing import NamedTuple, Self
from zlib import crc32

from poster.export.svg.elements import Properties, as_css, shaping
from poster.fonts.face import Face

ALPHABET = digits + ascii_letters
PREFIX_LENGTH = 4
"""Short, because every reference repeats the prefix. Two drawings share one once in 12 million times."""


def _base62(number: int) -> str:
    high, low = divmod(number, len(ALPHABET))
    return (_base62(high) if high else "") + ALPHABET[low]


def prefix_for(seed: bytes) -> str:
    """Return a short hash to begin ids and class names with. It starts with a letter, as Inkscape's classes must."""
    rest, first = divmod(crc32(seed), len(ascii_letters))
    return ascii_letters[first] + _base62(rest).zfill(PREFIX_LENGTH)[1 - PREFIX_LENGTH :]


class TextClass(NamedTuple):
    """A CSS class for the text in one face, size and ink."""

    name: str
    face: Face
    look: Properties
    """The CSS properties that any program can follow with installed fonts."""


@dataclass
class Shared:
    """Collects the definitions, style rules and fonts that one drawing's elements refer to.

    Every id, class and font name starts with the prefix, so several drawings in one web page do not collide.
    """

    prefix: str
    definitions: dict[tuple[str, str, str], str] = field(default_factory=dict)
    """The id of each definition, by its tag, attributes and content."""
    rules: list[str] = field(default_factory=list)
    """CSS rules that only browsers should read."""
    text_classes: list[TextClass] = field(default_factory=list)
    strings: defaultdict[Face, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The text that is set in each embedded face, which decides the face's subset."""
    classes_named: int = 0

    def copy(self) -> Self:
        """Return a copy that can be added to without changing this one."""
        return replace(
            self,
            definitions=self.definitions.copy(),
            rules=self.rules.copy(),
            text_classes=self.text_classes.copy(),
            strings=defaultdict(set, {face: set("".join(strings)) for face, strings in self.strings.items()}),
        )

    def class_name(self) -> str:
        """Return a new class name. Names never differ only in case, since browsers may ignore the case of a class."""
        self.classes_named += 1
        return f"{self.prefix}{self.classes_named:x}"

    def font_family(self, face: Face, text: str = "") -> str:
        """Return the family name under which a face is embedded, and add the characters of `text` to its subset."""
        self.strings[face].add(text)
        return f"{self.prefix}{list(self.strings).index(face)}"

    def define(self, tag: str, attributes: str, content: str = "") -> str:
        """Add an element to `defs` unless an equal one is there, and return its id."""
        return self.definitions.setdefault((tag, attributes, content), self.prefix + _base62(len(self.definitions)))

    def defs_element(self) -> str:
        elements = [
            f'<{tag} id="{name}"{attributes}' + (f">{content}</{tag}>" if content else "/>")
            for (tag, attributes, content), name in self.definitions.items()
        ]
        return f"<defs>{''.join(elements)}</defs>"


UNSTYLED_SHAPES = {
    "fill": "none",
    "fill-rule": "nonzero",
    "fill-opacity": "1",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "paint-order": "normal",
}
"""The default values of the properties that shapes would otherwise inherit from a web page."""
USUAL_TEXT = {
    "font-weight": "400",
    "font-stretch": "normal",
    "font-style": "normal",
    "letter-spacing": "0px",
    "direction": "ltr",
    "text-anchor": "start",
    "stroke": "none",
}
"""The values that all text classes share. Each class lists only the properties in which it differs."""
UNSTYLED_TEXT = {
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
"""The default values of the other properties by which a web page's rules could move or change a glyph."""


def style_elements(shared: Shared) -> str:
    """Return two `style` elements: plain text styles for any program, and then the rules for browsers.

    Other programs would misread the second. It is inside `@supports`, which they skip; Inkscape skips its whole sheet.
    """
    plain = "\n".join(_text_rules({each.name: each.look for each in shared.text_classes}, USUAL_TEXT))
    return f"<style>{plain}</style>\n<style>@supports (fill:none){{\n{for_browsers(shared)}}}</style>"


def for_browsers(shared: Shared) -> str:
    """Return the CSS for browsers: the embedded fonts, and rules that win over those of a surrounding web page."""
    root, families = f".{shared.prefix}", {face: shared.font_family(face) for face in shared.strings}
    rules = [
        f"{root}{{{as_css(UNSTYLED_SHAPES)}}}",
        f"{root},{root} *{{text-decoration:none!important}}",  # WebKit hands it down to text
        f"svg{root}:not(:root){{max-width:100%;height:auto}}",
    ]
    for face, strings in shared.strings.items():
        subset = b64encode(face.web_subset(frozenset("".join(strings)))).decode()
        rules.append(f"@font-face{{font-family:{families[face]};src:url(data:font/woff;base64,{subset})}}")
    looks = {
        name: look | {"font-family": f"{families[face]},{look['font-family']}"} | shaping(face)
        for name, face, look in shared.text_classes
    }
    return "\n".join([*rules, *_text_rules(looks, USUAL_TEXT | UNSTYLED_TEXT, "!important"), *shared.rules])


def _text_rules(looks: Mapping[str, Properties], usual: Properties, priority: str = "") -> list[str]:
    """Return the CSS rules for the text classes in `looks`: one for the `usual` properties, then one for each class.

    A class's own rule has only what differs from `usual`. `priority`, such as "!important", follows every value.
    """
    rules = [f"{','.join([f'.{name}' for name in looks])}{{{as_css(usual, priority)}}}"] if looks else []
    for name, look in looks.items():
        own = {key: value for key, value in look.items() if usual.get(key) != value}
        rules.append(f".{name}{{{as_css(own, priority)}}}")
    return rules
