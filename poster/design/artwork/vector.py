"""An SVG as flat marks, as a browser would draw it. Whatever would be left out is refused by name."""

from collections.abc import Iterable
from math import isfinite
from typing import NamedTuple
from xml.etree.ElementTree import Element

from poster.design.artwork import corners, markup, values
from poster.design.artwork.cascade import INHERITED, Properties
from poster.design.artwork.marks import IDENTITY, Colour, Mark, seen_through, stroke, then, veiled, weight
from poster.design.artwork.refusals import Allowance, cannot_draw, too_intricate
from poster.design.artwork.source import URL, Source
from poster.design.artwork.values import SHAPES, Viewport
from poster.errors import BadInput
from poster.typeset.geometry import Box, Matrix, Path, enclose, rectangle, scaling

MOST_NUMBERS = 200_000
MOST_SEGMENTS = 200_000
MOST_DEPTH = 100
MOST_CLIPS = 20
"""PDF readers promise only 28 levels of saved state, and the page uses some."""
FARTHEST = 1000
"""How far beyond its own size artwork may reach before its numbers are too large for a PDF."""
DEFAULT_VIEWPORT = Viewport(300, 150)

CONTAINERS = frozenset({"svg", "g", "a", "switch"})
REFUSED_ELEMENTS = {"text": "live text", "flowRoot": "live text", "foreignObject": "embedded HTML"}
REFUSED_PROPERTIES = {
    "animation": "animation", "animation-name": "animation", "filter": "a filter", "mask": "a mask",
    "mask-image": "a mask", "mix-blend-mode": "a blend mode", "vector-effect": "non-scaling strokes",
    "transform-origin": "transform-origin", "transform-box": "transform-box",
}  # fmt: skip
WITHOUT_EFFECT = frozenset({"", "none", "normal", "0", "0 0", "0px 0px", "view-box"})
MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")


class Artwork(NamedTuple):
    box: Box
    marks: list[Mark]


class Context(NamedTuple):
    properties: Properties
    matrix: Matrix
    viewport: Viewport
    depth: int = 0
    clipping: bool = False
    """Only the outlines matter."""

    def through(self, matrix: Matrix) -> "Context":
        return self._replace(matrix=then(matrix, self.matrix))


def read(data: bytes, ground: Colour) -> Artwork:
    root = markup.parse(data)
    reader = _Reader(root, ground)
    try:
        size = _size(reader.source.cascade.properties(root, INHERITED))
        reader.draw(root, Context(INHERITED, IDENTITY, size or DEFAULT_VIEWPORT))
    except BadInput:
        raise
    except (ValueError, ArithmeticError) as error:
        raise BadInput(f"it has a value that cannot be read ({error}). Export it again as plain SVG.") from None
    if reader.source.refused:
        raise cannot_draw(reader.source.refused)
    drawn = enclose([mark.bounds for mark in reader.marks])
    box = Box(0, 0, *size) if size else drawn
    marks = [mark for mark in reader.marks if mark.bounds.meets(box)]
    if not marks or not box.area > 0:
        raise BadInput("it draws nothing. Check that the artwork is visible and on its page.")
    if max(len(mark.clips) for mark in marks) > MOST_CLIPS:
        raise too_intricate(f"{MOST_CLIPS} clips and see-through layers on one shape")
    paths = [path for mark in reader.marks for path in (mark.path, *mark.clips)]
    reach = [*drawn, *(value for path in paths for segment in path for value in segment[1:])]
    if not all(isfinite(value) and abs(value) < FARTHEST * max(map(abs, box)) for value in reach):
        raise BadInput("it reaches very far beyond its page. Crop the artwork to the page.")
    return Artwork(box, marks)


def _size(root: Properties) -> Viewport | None:
    """None, if only what is drawn can tell."""
    width, height = (
        0 if (text := root.get(key, "auto")) == "auto" or text.endswith("%") else max(values.length(text), 0)
        for key in ("width", "height")
    )
    if width and height:
        return Viewport(width, height)
    view = values.view_box(root)
    return Viewport(view.width, view.height) if view else None


class _Reader:
    def __init__(self, root: Element, ground: Colour) -> None:
        self.source = Source(root)
        self.marks: list[Mark] = []
        self._root, self._ground = root, ground
        self._visits = Allowance(markup.MOST_ELEMENTS, "elements, counting each use")
        self._numbers = Allowance(MOST_NUMBERS, "numbers in paths")
        self._segments = Allowance(MOST_SEGMENTS, "segments, counting clips and see-through overlaps")

    def draw(self, element: Element, outer: Context, user: Properties | None = None) -> None:
        """Adds an element's marks. `user` has the properties of the `use` that calls for it."""
        self._visits.spend()
        if outer.depth > MOST_DEPTH:
            raise too_intricate(f"{MOST_DEPTH} levels of groups and uses, and nothing may use itself")
        tag = element.tag
        is_viewport = tag == "svg" or (tag == "symbol" and user is not None)
        if not (
            is_viewport or tag in SHAPES or tag in CONTAINERS or tag in REFUSED_ELEMENTS or tag in ("use", "image")
        ):
            return
        own = self.source.cascade.properties(element, outer.properties)
        opacity = 1 if outer.clipping else values.share(own.get("opacity", "1"))
        matrix = values.transform(own["transform"]) if "transform" in own else IDENTITY
        here = outer._replace(properties=own, depth=outer.depth + 1).through(matrix)
        a, b, c, d, _, _ = here.matrix
        if own.get("display") == "none" or not opacity or a * d == b * c or not _applies(element):
            return
        if tag == "use":
            here = here.through(scaling(1, *_place(own, here.viewport)))

        first = len(self.marks)
        if tag in SHAPES:
            self._shape(tag, here)
        elif is_viewport:
            self._viewport(element, here, user or {})
        elif tag == "use":
            if (used := self.source.target(own.get("href", "#"))) is not None:
                self.draw(used, here, own)
        elif tag == "switch":
            # Illustrator offers its private data first, under an extension that no browser has.
            choices = [child for child in element if _applies(child) and child.tag not in ("title", "desc", "metadata")]
            self._visits.spend(len(element))
            self._children(choices[:1], here)
        elif tag in CONTAINERS:
            self._children(element, here)
        elif own["visibility"] == "visible":
            self._visits.spend(len(list(element.iter())))
            self._refuse(element)
        if len(self.marks) > first:
            self.source.refused |= {
                name for key, name in REFUSED_PROPERTIES.items() if own.get(key, "") not in WITHOUT_EFFECT
            }
            self._veil(first, opacity)
        self._clip_by_property(first, here)

    def _children(self, children: Iterable[Element], here: Context) -> None:
        for child in children:
            self.draw(child, here)

    def _refuse(self, element: Element) -> None:
        if element.tag == "image":
            embedded = element.get("href", "").lstrip().startswith("data:")
            self.source.refused.add("an embedded picture" if embedded else "a reference to another file")
        elif "".join(element.itertext()).strip() or (element.tag == "foreignObject" and len(element)):
            self.source.refused.add(REFUSED_ELEMENTS[element.tag])

    def _viewport(self, element: Element, here: Context, user: Properties) -> None:
        own, is_root = here.properties, element is self._root
        port = Box(0, 0, *here.viewport)
        if not is_root:
            width, height = (
                values.length(user.get(key) or own.get(key, "100%"), whole)
                for key, whole in zip(("width", "height"), here.viewport, strict=True)
            )
            port = Box(*_place(own, here.viewport), width, height)
        view = values.view_box(own) or port._replace(x=0, y=0)
        if min(port.width, port.height) <= 0:
            return
        first = len(self.marks)
        if is_root and (backdrop := own.get("background-color") or own.get("background", "none")) != "none":
            colour, opacity = values.colour(backdrop)
            self._add([Mark(rectangle(port), colour)], opacity)
        inner = here.through(values.fitting(view, port, own.get("preserveAspectRatio", "")))
        self._children(element, inner._replace(viewport=Viewport(view.width, view.height)))
        if not is_root and own.get("overflow") not in ("visible", "auto"):
            self._clip(first, [(seen_through(rectangle(port), here.matrix),)])

    def _shape(self, tag: str, here: Context) -> None:
        own = here.properties
        if own["visibility"] != "visible" or not (path := values.outline(tag, own, here.viewport, self._numbers)):
            return
        if here.clipping:
            self._add([Mark(seen_through(path, here.matrix), self._ground, even_odd=own["clip-rule"] == "evenodd")], 1)
            return
        if tag not in ("rect", "circle", "ellipse") and any(own[key] != "none" for key in MARKERS):
            self.source.refused.add("markers")
        for part in dict.fromkeys([*own["paint-order"].split(), "fill", "stroke"]):
            if part == "fill" and tag != "line":
                self._fill(path, here)
            elif part == "stroke":
                self._stroke(path, here)

    def _fill(self, path: Path, here: Context) -> None:
        if paint := self.source.paint(here.properties, "fill"):
            colour, opacity = paint
            even_odd = here.properties["fill-rule"] == "evenodd"
            self._add([Mark(seen_through(path, here.matrix), colour, even_odd=even_odd)], opacity)

    def _stroke(self, path: Path, here: Context) -> None:
        own = here.properties
        if (paint := self.source.paint(own, "stroke")) and (pen := self.source.pen(own, here.viewport)):
            colour, opacity = paint
            marks = [stroke(path, colour, pen, here.matrix)]
            if pen.join == "miter" and (tips := corners.tips(path, pen.width, values.length(own["stroke-miterlimit"]))):
                marks.append(Mark(seen_through(tips, here.matrix), colour))
            self._add(marks, opacity)

    def _add(self, marks: list[Mark], opacity: float) -> None:
        if opacity:
            self._segments.spend(sum(map(weight, marks)))
            self.marks += marks
            self._veil(len(self.marks) - len(marks), opacity)

    def _veil(self, first: int, opacity: float) -> None:
        if opacity < 1:
            self.marks[first:] = veiled(self.marks[first:], opacity, self.marks[:first], self._ground, self._segments)

    def _clip_by_property(self, first: int, here: Context) -> None:
        text = here.properties.get("clip-path", "none")
        if text == "none" or len(self.marks) == first:
            return
        if not (url := URL.fullmatch(text)):
            self.source.refused.add("a clip that is not a clipPath")
        elif (clip := self.source.target(url[1])) is not None and clip.tag == "clipPath":
            own = self.source.cascade.properties_in_place(clip)
            inside = here._replace(properties=own, depth=here.depth + 1, clipping=True)
            if own.get("clipPathUnits") == "objectBoundingBox":
                self.source.refused.add("a clip in objectBoundingBox units")
            end = len(self.marks)
            self._children(clip, inside.through(values.transform(own.get("transform", ""))))
            self._clip_by_property(end, inside)
            windows, self.marks[end:] = self.marks[end:], []
            if not all(window.can_clip for window in windows):
                self.source.refused.add("an even-odd clip with holes")
            self._clip(first, [(*window.clips, window.path) for window in windows])

    def _clip(self, first: int, windows: list[tuple[Path, ...]]) -> None:
        """Shows the latest marks through any of the windows, each of which is where its paths overlap."""
        clipped: list[Mark] = []
        for window in windows:
            self._segments.spend((len(self.marks) - first) * sum(map(len, window)) // 2)
            if clipped:
                self._segments.spend(sum(map(weight, self.marks[first:])))
            clipped += [mark.within(*window) for mark in self.marks[first:]]
        self.marks[first:] = clipped


def _applies(element: Element) -> bool:
    languages = element.get("systemLanguage", "en").split(",")
    return "requiredExtensions" not in element.attrib and any(each.strip().startswith("en") for each in languages)


def _place(own: Properties, viewport: Viewport) -> tuple[float, float]:
    return values.length(own.get("x", "0"), viewport.width), values.length(own.get("y", "0"), viewport.height)
