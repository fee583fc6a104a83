"""An SVG's CSS as plain attributes. The renderer knows little CSS, and misdraws the rest without a word."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from poster.errors import BadInput

COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background", "background-color")
ON_SCREEN = re.compile(r"(only|all|screen|and|\(prefers-color-scheme:light\))*")
NEVER_ON_SCREEN = re.compile(r"print|(only|all|screen|and)*\(prefers-color-scheme:dark\)")
UNUSED_RULES = ("font-face", "keyframes", "-webkit-keyframes", "page", "import", "charset", "namespace")
FONT = re.compile(r"(.*?)([\d.]+(?:[a-z]+|%))(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
NUMERIC = ("opacity", "stroke-width", "stroke-miterlimit")
"""Some editors write "null" for these, which a browser passes over."""
GEOMETRY = ("x", "y", "width", "height")
SIZED_BY_CSS = ("svg", "rect", "image", "use")


def cannot_draw(what: str) -> BadInput:
    return BadInput(f"it has {what}, which cannot be drawn. Export it again as plain SVG, or as a large PNG.")


def apply_styles(root: Element) -> None:
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        if _applies(sheet.get("media", "")):
            for selector, declarations in _rules(sheet.text or ""):
                matcher.add_selector(selector, declarations)
    elements = list(cssselect2.ElementWrapper.from_xml_root(root).iter_subtree())
    # Selectors may ask about attributes, so all are matched before any is changed.
    matched = [[each for *_, pseudo, rule in matcher.match(one) if not pseudo for each in rule] for one in elements]
    variables: dict[Element, dict[str, str]] = {}
    for wrapper, declarations in zip(elements, matched, strict=True):
        element = wrapper.etree_element
        declarations += _declarations(element.attrib.pop("style", ""))
        declared = [
            (each.name if each.name.startswith("--") else each.lower_name, tinycss2.serialize(each.value).strip())
            for each in sorted(declarations, key=lambda each: each.important)
            if each.lower_name not in GEOMETRY or element.tag in SIZED_BY_CSS
        ]
        own = {key: value for key, value in declared if key.startswith("--")}
        if own and element.tag == "use":
            raise cannot_draw("a CSS variable on a <use>")
        variables[element] = (variables[wrapper.parent.etree_element] if wrapper.parent else {}) | own
        attributes, element.attrib = element.attrib, {}
        for key, value in attributes.items():
            _set(element, key, _resolved(value, variables[element]))
        for key, value in declared:
            value = _resolved(value, variables[element])
            _set(element, key, _as_attribute(value) if key == "transform" else value)


def _applies(media: str) -> bool:
    queries = "".join(media.lower().split()).split(",")
    if any(map(ON_SCREEN.fullmatch, queries)):
        return True
    if all(map(NEVER_ON_SCREEN.fullmatch, queries)):
        return False
    raise cannot_draw(f"styles for the media {media.strip()[:40]!r}")


def _rules(sheet: Any) -> Iterator[tuple[Any, list[Any]]]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                raise cannot_draw(f"the CSS rule {tinycss2.serialize(rule.prelude).strip()[:40]!r}") from None
            yield from ((selector, _declarations(rule.content)) for selector in selectors)
        elif rule.type == "at-rule" and rule.lower_at_keyword not in UNUSED_RULES:
            if rule.lower_at_keyword != "media":
                raise cannot_draw(f"the CSS rule {'@' + rule.at_keyword[:40]!r}")
            if _applies(tinycss2.serialize(rule.prelude)):
                yield from _rules(rule.content or "")


def _declarations(block: Any) -> list[Any]:
    parsed = tinycss2.parse_blocks_contents(block, skip_comments=True)
    if any(each.type in ("qualified-rule", "at-rule") for each in parsed):
        raise cannot_draw("nested CSS rules")
    return [each for each in parsed if each.type == "declaration"]


def _resolved(value: str, variables: Mapping[str, str]) -> str:
    """With each var() looked up, and each light-dark() light."""
    if "var(" not in value and "light-dark(" not in value:
        return value
    parts = []
    for token in tinycss2.parse_component_value_list(value):
        if token.type != "function":
            parts.append(token.serialize())
            continue
        comma = token.arguments.index(",") if "," in token.arguments else len(token.arguments)
        first, rest = (tinycss2.serialize(x).strip() for x in (token.arguments[:comma], token.arguments[comma + 1 :]))
        if token.lower_name == "var":
            others = {key: each for key, each in variables.items() if key != first}
            parts.append(_resolved(variables.get(first, rest), others) or "unset")
        elif token.lower_name == "light-dark":
            parts.append(_resolved(first, variables))
        else:
            parts.append(f"{token.name}({_resolved(tinycss2.serialize(token.arguments), variables)})")
    return "".join(parts)


def _set(element: Element, key: str, value: str) -> None:
    value = value.strip()
    if value == "unset" or (key, value) == ("transform", "none"):
        element.attrib.pop(key, None)
    elif key in COLOURS:
        # Figma repeats a colour for wide-gamut screens. The first is the one that the designer typed.
        if not (value.startswith("color(") and key in element.attrib) and (colour := _plain_colour(key, value)):
            element.set(key, colour)
    elif key == "font" and (font := FONT.fullmatch(value)):
        weight = re.search(r"bold|\d00", font[1])
        element.set("font-weight", weight[0] if weight else "normal")
        element.set("font-style", "italic" if re.search("italic|oblique", font[1]) else "normal")
        element.attrib |= {"font-size": font[2], "font-family": font[3]}
    elif key == "marker":
        element.attrib |= dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
    elif value and not (key.endswith(NUMERIC) and value.isalpha() and value != "inherit"):
        element.set(key, value)


def _as_attribute(transform: str) -> str:
    """Empty if a length or an angle lacks its unit, as a browser passes over that too."""
    if re.search(r"(translate|rotate|skew)[XY]?\([^)]*[1-9][\d.]*\s*[,)]", transform):
        return ""
    transform = re.sub(r"(translate|scale)X\(([^)]*)", lambda x: f"{x[1]}({x[2]},{int(x[1] == 'scale')}", transform)
    transform = re.sub(r"(translate|scale)Y\(", lambda y: f"{y[1]}({int(y[1] == 'scale')},", transform)
    return re.sub(r"(?<=\d)(px|deg)", "", transform)


def _plain_colour(key: str, value: str) -> str | None:
    """None for a misspelt one, which a browser passes over."""
    if value.startswith("url("):
        return value
    value = re.split("icc-color|device-cmyk", value.lower())[0].strip()
    if value in ("none", "inherit", "context-fill", "context-stroke", "currentcolor"):
        return value.replace("currentcolor", "currentColor")
    if value == "initial":
        return "black" if key in ("fill", "color", "stop-color", "flood-color") else "none"
    if (colour := parse_color(value)) and colour.space in ("srgb", "hsl", "hwb"):
        channels = (each or 0 for each in colour.to("srgb"))
        return "#" + bytes(round(255 * min(max(each, 0), 1)) for each in channels).removesuffix(b"\xff").hex()
    if "(" not in value:
        return None
    from coloraide import Color

    try:
        return Color(value).convert("srgb").to_string(hex=True, fit="clip")
    except ValueError:
        raise cannot_draw(f"the colour {value[:40]!r}") from None
