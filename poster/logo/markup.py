"""Rewrites an SVG so that resvg draws it as a browser would: CSS becomes attributes, and no other file is named."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from gzip import GzipFile
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

import cssselect2
import svgelements
import tinycss2
from PIL import ExifTags, Image
from tinycss2.color4 import parse_color

from poster.errors import BadInput
from poster.fonts.characters import ENGLISH
from poster.logo.marks import GZIP, SVG

COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background", "background-color")
ON_SCREEN = re.compile(r"(only|all|screen|and|\(prefers-color-scheme:light\))*")
NEVER_ON_SCREEN = re.compile(r"print|(only|all|screen|and)*\(prefers-color-scheme:dark\)")
UNUSED_RULES = ("font-face", "keyframes", "-webkit-keyframes", "page", "import", "charset", "namespace")
FONT = re.compile(r"(.*?)([\d.]+(?:[a-z]+|%))(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
NUMERIC = ("opacity", "stroke-width", "stroke-miterlimit")
"""Properties for which some editors write "null", which a browser ignores."""
GEOMETRY = ("x", "y", "width", "height")
SIZED_BY_CSS = ("svg", "rect", "image", "use")


def cannot_draw(what: str) -> BadInput:
    """Return the error for an SVG that uses a feature which would be drawn wrongly."""
    return BadInput(f"it has {what}, which cannot be drawn. Export it again as plain SVG, or as a large PNG.")


def apply_styles(root: Element) -> None:
    """Replace the SVG's style sheets and style attributes with plain attributes on each element."""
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
    """Return whether a media query holds on a light screen. Raise `BadInput` if it depends on anything else."""
    queries = "".join(media.lower().split()).split(",")
    if any(map(ON_SCREEN.fullmatch, queries)):
        return True
    if all(map(NEVER_ON_SCREEN.fullmatch, queries)):
        return False
    raise cannot_draw(f"styles for the media {media.strip()[:40]!r}")


def _rules(sheet: Any) -> Iterator[tuple[Any, list[Any]]]:
    """Yield each selector of a style sheet with its declarations."""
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
    """Return a CSS value with each var() replaced by its value and each light-dark() by its light colour."""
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
    """Store one CSS property on an element as the attribute, or attributes, that resvg understands."""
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
    """Rewrite a CSS transform as an SVG one. Return "" if a length or angle has no unit, as browsers ignore it."""
    if re.search(r"(translate|rotate|skew)[XY]?\([^)]*[1-9][\d.]*\s*[,)]", transform):
        return ""
    transform = re.sub(r"(translate|scale)X\(([^)]*)", lambda x: f"{x[1]}({x[2]},{int(x[1] == 'scale')}", transform)
    transform = re.sub(r"(translate|scale)Y\(", lambda y: f"{y[1]}({int(y[1] == 'scale')},", transform)
    return re.sub(r"(?<=\d)(px|deg)", "", transform)


def _plain_colour(key: str, value: str) -> str | None:
    """Return a CSS colour in a form that resvg reads, or None if it is misspelt, since a browser ignores that."""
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


GENERIC_FONTS = {
    "serif": ("Times New Roman", "Liberation Serif", "DejaVu Serif", "Noto Serif"),
    "sans-serif": ("Arial", "Liberation Sans", "DejaVu Sans", "Noto Sans"),
    "monospace": ("Courier New", "Liberation Mono", "DejaVu Sans Mono", "Noto Sans Mono"),
}


def family_for(words: str, families: str) -> str:
    """Return the first installed family in a CSS font list that can set these words, or raise `BadInput`.

    A generic family such as serif is never used in place of a named one, since the logo would look different.
    """
    from poster.fonts import installed

    listed = [name.strip(" \t\n'\"") for name in families.split(",")]
    wanted = [name for name in listed if name not in GENERIC_FONTS] or GENERIC_FONTS[listed[0]]
    files = installed.listing(installed.FOR_LOGOS)
    present = [name for each in wanted for name in installed.family_names(files) if name.casefold() == each.casefold()]
    if not present:
        raise BadInput(f"its text is in {wanted[0][:40]!r}, which is not installed. Install it, or outline the text.")
    for name in present:
        has = installed.named(name, "", ENGLISH, files).sources[0].unicodes
        if all(ord(each) in has for each in words if each.isprintable()):
            return name
    raise BadInput(f"its font, {present[0]}, lacks some of {words[:40]!r}. Name another, or outline the text.")


XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
UNDRAWN = ("script", "style", "metadata", "title", "desc")
ANIMATIONS = ("animate", "animateMotion", "animateTransform", "set")
ENGLISH_LISTED = re.compile(r"(^|,)\s*en\b", re.IGNORECASE)
"""A logo with parts for several languages is drawn as a browser set to English draws it."""
MOST_UNZIPPED = 100_000_000
ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning")
"""Properties that resvg reads only from a style attribute."""

UNSUPPORTED = re.compile(
    r"(rotate|scale|translate|zoom|perspective|offset-path|transform-box|vector-effect|mask-image|all"
    r"|text-transform"
    r"|animation|animation-name):(?!(none|normal|view-box|0|0s|0deg|1)$).*"
    r"|transform:(?!([\s,]*(matrix|translate|scale|rotate|skewX|skewY)\s*\([-+\d\s.,eE]*\))*[\s,]*$).*"
    r"|clip-path:(?!url|none|inherit).*|d:path.*|background(-image)?:.*(url|gradient)\(.*"
    r"|(x|y|r|[cr][xy]|[xy][12]|width|height|stroke-width|font-size):.*(\(|\d(rem|vw|vh|vmin|vmax|ch)\b).*",
    re.DOTALL,
)
"""Matches each property:value that a browser obeys and resvg does not."""
OWN_MEANING = (("feDisplacementMap", "scale"), ("text", "rotate"), ("tspan", "rotate"))


def parse_page(data: bytes) -> Element:
    """Parse and clean an SVG file, and return it inside a new root element that has only its size in pixels."""
    root = _parse(data)
    backdrop = root.attrib.pop("background-color", None) or root.attrib.pop("background", "none")
    turn = svgelements.Matrix(root.attrib.pop("transform", ""))
    if any(abs(turn[at] - plain) > 1e-9 for at, plain in enumerate((1, 0, 0, 1, 0, 0))):
        raise cannot_draw("a transform on its outermost <svg>")
    size = dict(zip(("width", "height"), map(str, _size(root)), strict=True))
    unclipped = size | {"overflow": "visible"}  # the picture ends there anyway, and each clip costs a layer
    root.attrib |= unclipped | {"x": "0", "y": "0"}
    page = Element("svg", unclipped, xmlns=SVG)
    page.extend([Element("rect", size, fill=backdrop), root])
    return page


def _parse(data: bytes) -> Element:
    """Parse an SVG or SVGZ file into a cleaned tree. The parser opens no other file, and limits entity expansion."""
    try:
        root = fromstring(GzipFile(fileobj=BytesIO(data)).read(MOST_UNZIPPED) if data.startswith(GZIP) else data)
    except (ParseError, LookupError, ValueError, OSError, EOFError, zlib.error) as error:
        raise BadInput(f"it is not a whole SVG file ({str(error)[:90]}). Export it again as plain SVG.") from None
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        if XLINK_HREF in element.attrib:
            element.attrib.setdefault("href", element.attrib[XLINK_HREF])
    if root.tag != "svg":
        raise BadInput("it is XML or a web page, but not an SVG. Export the logo as SVG or PNG.")
    apply_styles(root)
    filters = {each.get("id") for each in root.iter("filter")}
    for element in root.iter():
        if (link := re.fullmatch(r"url\(['\"]?#(.*?)['\"]?\)", element.get("filter", ""))) and link[1] not in filters:
            del element.attrib["filter"]  # a browser passes over it, where the renderer would draw nothing
    if "viewBox" in root.attrib:  # then a size that depends on the window says nothing of its shape
        root.attrib = {k: v for k, v in root.items() if k not in ("width", "height") or not re.search(r"v|\(|rem", v)}
    _clean(root, "serif", {each.get("href", "") for each in root.iter("use")}, hidden=False)
    return root


def _clean(element: Element, font: str, used: set[str], *, hidden: bool) -> None:
    """Remove what is never drawn from an SVG element and its descendants, and refuse what would be drawn wrongly.

    `font` and `hidden` are inherited from the parent, and `used` holds the "#id" links of the <use> elements. Hidden
    elements are never refused, since drawing programs leave hidden drafts in their files.
    """
    hidden = element.get("display") == "none" or (hidden and f"#{element.get('id')}" not in used)
    font = element.get("font-family", "inherit").replace("inherit", font)
    element.attrib = {k: v for k, v in element.items() if k == XML_SPACE or re.fullmatch(r"[a-zA-Z][a-zA-Z\d-]*", k)}
    try:
        _check(element)
        _confine_link(element)
        if element.tag in ("text", "tspan", "textPath") and (words := _direct_text(element)):
            element.set("font-family", f"'{family_for(words, font)}'")
    except BadInput:
        if not hidden:
            raise
        element.attrib = {"display": "none"}
    if style := ";".join(f"{key}:{element.get(key)}" for key in ONLY_AS_STYLE if key in element.attrib):
        element.set("style", style)
    for child in list(element):
        is_foreign = not ENGLISH_LISTED.search(child.attrib.pop("systemLanguage", "en"))
        # Illustrator keeps its private data under an extension that no browser has.
        if child.tag in UNDRAWN or child.tag.startswith("{") or child.get("requiredExtensions") or is_foreign:
            tail = child.tail
            child.clear()
            child.tag, child.tail = "desc", tail
            if element.tag == "switch":
                element.remove(child)
        else:
            _clean(child, font, used, hidden=hidden)


def _check(element: Element) -> None:
    """Raise `BadInput` if this element uses a feature that resvg would draw differently from a browser."""
    if element.tag in ANIMATIONS:
        raise cannot_draw("animation")
    if element.tag == "foreignObject" and len(element):
        raise cannot_draw("embedded HTML")
    if "pathLength" in element.attrib and element.get("stroke-dasharray", "none") != "none":
        raise cannot_draw("dashes that are measured by pathLength")
    for key, value in element.items():
        if (element.tag, key) not in OWN_MEANING and UNSUPPORTED.fullmatch(f"{key}:{value}"):
            raise cannot_draw(f"the style {f'{key}: {value[:40]}'!r}")
        if key in ("fill", "stroke", "clip-path", "mask", "filter") and re.match(r"url\([\s'\"]*[^\s'\"#]", value):
            raise _outside(value)


def _confine_link(element: Element) -> None:
    """Keep an element's link only if it stays within the file, since resvg would open any other as a local file."""
    link = element.attrib.pop("href", "")
    if element.tag in ("image", "feImage") and link.startswith("data:"):
        element.set("href", _embedded(link))
    elif element.tag != "image" and re.fullmatch(r"#[^/\\]*", link):
        element.set("href", link)
    elif link and element.tag != "a":
        raise _outside(link)


def _outside(link: str) -> BadInput:
    return BadInput(f"it refers to another file, {link[:40]!r}. Embed that, or export the logo as a large PNG.")


def _embedded(link: str) -> str:
    """Check the picture in a data: URL, and return a fresh URL that states its true format."""
    label, _, text = link.partition(",")
    try:
        data = b64decode(unquote_to_bytes(text) + b"==") if label.endswith("base64") else unquote_to_bytes(text)
        if "svg" in label:
            kind, data = "svg+xml", tostring(parse_page(data))
        else:
            kind, data = _upright_in_srgb(data)
    except BadInput:
        raise
    except (OSError, ValueError):
        raise cannot_draw("an embedded picture that is damaged or of a rare kind") from None
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _upright_in_srgb(data: bytes) -> tuple[str, bytes]:
    """Return the format and bytes of a picture embedded in an SVG, converted to an upright sRGB PNG if necessary.

    The SVG renderer would otherwise get its colours or its rotation wrong.
    """
    with Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as picture:
        picture.load()
        kind = str(picture.format).replace("MPO", "JPEG").replace("WEBP", "WebP")
        is_upright = picture.getexif().get(ExifTags.Base.Orientation, 1) == 1
        if kind == "GIF" or (is_upright and picture.mode != "CMYK" and not picture.info.get("icc_profile")):
            return kind.lower(), data
    from poster.logo import raster

    raster.read(data, kind, raster.LONGEST_SIDE).on_screen(None).save(file := BytesIO(), "PNG", compress_level=1)
    return "png", file.getvalue()


def _direct_text(element: Element) -> str:
    """Return the text that stands directly in an element, leaving out that of its children."""
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def _size(root: Element) -> tuple[float, float]:
    """Return the SVG's width and height in pixels. If it states none, give it a view box that fits its artwork."""
    lengths = (svgelements.Length(root.get(key, "")).value(ppi=96, font_size=16) for key in ("width", "height"))
    width, height = (each if isinstance(each, float | int) else 0 for each in lengths)
    view = svgelements.Viewbox(root.get("viewBox", "0 0 0 0"))
    if min(width, height) > 0:
        return width, height
    if min(view.width or 0, view.height or 0) > 0:
        return view.width, view.height
    left, top, right, bottom = svgelements.SVG.parse(BytesIO(tostring(root))).bbox(with_stroke=True) or (0, 0, 300, 150)
    root.set("viewBox", f"{left} {top} {right - left} {bottom - top}")
    return right - left, bottom - top
