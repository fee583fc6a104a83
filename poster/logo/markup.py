"""An SVG file as a tree that the renderer draws as a browser would, and that names no other file."""

import re
import zlib
from base64 import b64decode, b64encode
from gzip import GzipFile
from io import BytesIO
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

import svgelements
from PIL import ExifTags, Image

from poster.errors import BadInput
from poster.logo.css import apply_styles, cannot_draw
from poster.logo.marks import GZIP, SVG

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
UNDRAWN = ("script", "style", "metadata", "title", "desc")
ANIMATIONS = ("animate", "animateMotion", "animateTransform", "set")
ENGLISH_LISTED = re.compile(r"(^|,)\s*en\b", re.IGNORECASE)
"""A logo with parts for several languages is drawn as a browser set to English draws it."""
MOST_UNZIPPED = 100_000_000
ONLY_AS_STYLE = ("mix-blend-mode", "isolation", "font-kerning")
"""The renderer takes no attribute for these."""

UNSUPPORTED = re.compile(
    r"(rotate|scale|translate|zoom|perspective|offset-path|transform-box|vector-effect|mask-image|all"
    r"|text-transform"
    r"|animation|animation-name):(?!(none|normal|view-box|0|0s|0deg|1)$).*"
    r"|transform:(?!([\s,]*(matrix|translate|scale|rotate|skewX|skewY)\s*\([-+\d\s.,eE]*\))*[\s,]*$).*"
    r"|clip-path:(?!url|none|inherit).*|d:path.*|background(-image)?:.*(url|gradient)\(.*"
    r"|(x|y|r|[cr][xy]|[xy][12]|width|height|stroke-width|font-size):.*(\(|\d(rem|vw|vh|vmin|vmax|ch)\b).*",
    re.DOTALL,
)
"""What a browser obeys and the renderer does not, as property:value."""
OWN_MEANING = (("feDisplacementMap", "scale"), ("text", "rotate"), ("tspan", "rotate"))


def page_of(data: bytes) -> Element:
    """The artwork, inside a root that has only its size in pixels."""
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
    """The parser opens no other file, and bounds what entities expand to."""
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
    """What is hidden is not refused, since drawing programs leave their drafts so."""
    hidden = element.get("display") == "none" or (hidden and f"#{element.get('id')}" not in used)
    font = element.get("font-family", "inherit").replace("inherit", font)
    element.attrib = {k: v for k, v in element.items() if k == XML_SPACE or re.fullmatch(r"[a-zA-Z][a-zA-Z\d-]*", k)}
    try:
        _check(element)
        _confine_link(element)
        if element.tag in ("text", "tspan", "textPath") and (words := _own_words(element)):
            from poster.logo.lettering import family_for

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
    """The renderer would open, as a file, any picture's link that it cannot read as data."""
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
    """Written afresh, and labelled by what it holds."""
    label, _, text = link.partition(",")
    try:
        data = b64decode(unquote_to_bytes(text) + b"==") if label.endswith("base64") else unquote_to_bytes(text)
        if "svg" in label:
            kind, data = "svg+xml", tostring(page_of(data))
        else:
            kind, data = _upright_in_srgb(data)
    except BadInput:
        raise
    except (OSError, ValueError):
        raise cannot_draw("an embedded picture that is damaged or of a rare kind") from None
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def _upright_in_srgb(data: bytes) -> tuple[str, bytes]:
    """Return an embedded picture's format and bytes, converted if the renderer would get its colours or turn wrong."""
    with Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as picture:
        picture.load()
        kind = str(picture.format).replace("MPO", "JPEG").replace("WEBP", "WebP")
        is_upright = picture.getexif().get(ExifTags.Base.Orientation, 1) == 1
        if kind == "GIF" or (is_upright and picture.mode != "CMYK" and not picture.info.get("icc_profile")):
            return kind.lower(), data
    from poster.logo import raster

    raster.read(data, kind, raster.LONGEST_SIDE).on_screen(None).save(file := BytesIO(), "PNG", compress_level=1)
    return "png", file.getvalue()


def _own_words(element: Element) -> str:
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def _size(root: Element) -> tuple[float, float]:
    """Artwork that names no page is given one that just holds it."""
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
