"""The style rules of an SVG, for browsers and for other programs."""

from base64 import b64encode
from collections.abc import Mapping

from poster.export.svg.elements import Properties, as_css, shaping
from poster.export.svg.shared import Shared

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
"""What shapes would otherwise inherit from a web page."""
USUAL_TEXT = {
    "font-weight": "400",
    "font-stretch": "normal",
    "font-style": "normal",
    "letter-spacing": "0px",
    "direction": "ltr",
    "text-anchor": "start",
    "stroke": "none",
}
"""A class says only how it differs from these."""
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
"""With those of each class, all the properties by which a web page's own rules could move or change a glyph."""


def style_elements(shared: Shared) -> str:
    """Other programs misread the rules for browsers. They skip `@supports`, and Inkscape its whole sheet."""
    plain = "\n".join(_text_rules({each.name: each.look for each in shared.text_classes}, USUAL_TEXT))
    return f"<style>{plain}</style>\n<style>@supports (fill:none){{\n{for_browsers(shared)}}}</style>"


def for_browsers(shared: Shared) -> str:
    """The embedded fonts, and rules that win over those of a web page."""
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
    rules = [f"{','.join([f'.{name}' for name in looks])}{{{as_css(usual, priority)}}}"] if looks else []
    for name, look in looks.items():
        own = {key: value for key, value in look.items() if usual.get(key) != value}
        rules.append(f".{name}{{{as_css(own, priority)}}}")
    return rules
