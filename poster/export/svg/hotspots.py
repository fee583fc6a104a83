"""The markup and CSS that highlight a hotspot's relatives, and link hotspots to one another, without a script."""

import html
from collections.abc import Iterable
from functools import lru_cache

from poster.export.common import short
from poster.export.svg.definitions import Shared
from poster.export.svg.elements import path_data
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import Group, Hotspot, Item, hotspots

CHOSEN = "#e8112d"
BEFORE = "#1f7ae0"
AFTER = "#f58a00"
PREVIEWED = "#9b5de5"

FRAME = "stroke-width:3px;vector-effect:non-scaling-stroke"
"""The width is in screen pixels, so that a frame can be found however small the page is shown."""
DASHED = "stroke-dasharray:5 4"
FAR = 100
"""Coordinates above this many points are written to a tenth of a point."""

HOTSPOT = 'g[tabindex="0"]'
HOVERED = f"{HOTSPOT}:hover"
FOCUSED = f"{HOTSPOT}:focus"
ADDRESSED = f"{HOTSPOT}:is(:target,:has(>:target))"
"""The hotspot that the address names, by its own id or by its frame's."""
WITH_A_MOUSE = "@media not all and (pointer:coarse)"
"""On a touch screen, whatever was tapped last stays hovered, so there hovering never counts."""

FrameShape = tuple[float, float, bool]
"""The width and height of a frame, and whether it is round."""

escape = lru_cache(4096)(html.escape)  # every id comes up several times


def _number(value: float) -> str:
    return short(value, 1 if value > FAR else 2)


@lru_cache(64)
def _area(box: Box) -> str:
    return f'<path d="{path_data(rectangle(box), 1)}"/>'


@lru_cache(64)
def _frame(box: Box, round: bool) -> str:
    """Return the attributes of an SVG `rect` that outlines the box or, if `round`, the largest circle within it."""
    side = min(box.width, box.height)
    x, y, width, height = Box(*box.centre, 0, 0).shrunk(-side / 2) if round else box
    corners = f' rx="{short(side / 2)}"' if round else ""
    return f' x="{short(x)}" y="{short(y)}" width="{short(width)}" height="{short(height)}"{corners}'


class Hotspots:
    """Writes the interactive groups of one drawing, and adds their style rules to `shared`.

    After a hotspot's element come hidden paths with a marker at each relative, which CSS shows. That takes a few bytes
    a relative, and no rule for each hotspot. Another drawing in the same web page may have the same ids, so links go to
    the hotspot's frame, whose id has the drawing's prefix.

    The selected hotspot is the focused one, or else the one in the address. It and its relatives have solid frames.
    Hovering gives the same if none is selected, and otherwise a preview in dashed frames.
    """

    def __init__(self, shared: Shared, items: Iterable[Item]) -> None:
        self._shared = shared
        self._places = {hotspot.id: (hotspot, x, y) for _, hotspot, x, y in hotspots(items)}
        linked = {target for hotspot, _, _ in self._places.values() for _, target in hotspot.links}
        self._anchors = {name: f'<a href="#{shared.prefix}-{escape(name)}">' for name in linked & self._places.keys()}
        self._shapes: dict[FrameShape, int] = {}
        self._frames: dict[str, tuple[int, str]] = {}
        """The number in `_shapes` of each hotspot's frame, and its centre on the page as path data."""
        for name, (spot, x, y) in self._places.items():
            left, top, width, height = spot.box
            number = self._shapes.setdefault((width, height, spot.round), len(self._shapes))
            self._frames[name] = number, f" {round(x + left + width / 2)} {round(y + top + height / 2)}"
        self._markers: dict[tuple[int, str], str] = {}
        if self._places:
            root = f".{shared.prefix}"
            shared.rules += [
                f"{root} g[tabindex],{root} rect{{outline:none;scroll-margin:30vh 30vw}}",
                f"{root} rect{{fill:none!important;stroke:none;pointer-events:fill;{FRAME}}}",
                f"{root} a,{root} a *{{visibility:hidden!important;pointer-events:fill}}",  # so the Tab key skips it
                f"{WITH_A_MOUSE}{{{root} :where({HOVERED})>rect{{stroke:{PREVIEWED};{DASHED}}}}}",
                self._when_selected(">rect", f"stroke:{CHOSEN};stroke-dasharray:none"),
            ]

    def element(self, group: Group, hotspot: Hotspot, content: str) -> str:
        """Return the SVG group that makes a board's markup, `content`, respond to pointing and clicking.

        After it come hidden outlines of the boards one move before and after, shown when it is pointed at or selected.
        """
        prefix, anchors, name = self._shared.prefix, self._anchors, escape(hotspot.id)
        _, x, y = self._places[hotspot.id]
        data = "".join([f' data-{key}="{escape(value)}"' for key, value in hotspot.data.items()])
        alias = f' id="{prefix}-{name}"' if hotspot.id in anchors else ""
        out = [
            f'<g id="{name}"{data} data-x="{_number(x + hotspot.centre[0])}" '
            f'transform="translate({_number(group.x)} {_number(group.y)})" '  # between x and y, it compresses best
            f'data-y="{_number(y + hotspot.centre[1])}" tabindex="0">'
            f"<title>{escape(hotspot.name)}</title>{content}<rect{alias}{_frame(hotspot.box, hotspot.round)}/>"
        ]
        if links := [f"{anchors[to]}{_area(box)}</a>" for box, to in hotspot.links if to in anchors]:
            # This group takes a click's focus. In an `object`, Chromium would leave it on the hotspot, still selected.
            out += '<g tabindex="-1">', *links, "</g>"
        out.append("</g><g>")
        for relatives, colour in ((hotspot.before, BEFORE), (hotspot.after, AFTER)):
            centres: dict[int, str] = {}
            for shape, centre in map(self._frames.__getitem__, relatives):
                centres[shape] = centres.get(shape, "") + centre
            for shape, points in centres.items():
                marker = self._markers.get((shape, colour)) or self._marker_class(shape, colour)
                closing = "h0" if points.count(" ") == 2 else ""  # a path needs two points
                out.append(f'<path class="{marker}" d="M{points[1:]}{closing}"/>')
        return f"{''.join(out)}</g>\n"

    def _marker_class(self, shape: int, colour: str) -> str:
        """Define a CSS class that outlines boards, and return its name.

        A path of this class draws an outline of this shape and colour at each vertex, while the board just before it in
        the markup is pointed at or selected.
        """
        width, height, round = list(self._shapes)[shape]
        self._markers[shape, colour] = name = self._shared.class_name()
        frame = f'<rect{_frame(Box(-width / 2, -height / 2, width, height), round)} style="stroke:{colour};'
        solid, dashed = (
            self._shared.define("marker", ' markerUnits="userSpaceOnUse" style="overflow:visible"', content)
            for content in (f'{frame}fill:{colour}!important;fill-opacity:.1"/>', f'{frame}{DASHED}"/>')
        )
        # WebKit draws no marker that is added later, and needs the path's own class in the selector.
        unpainted = "fill:none!important;stroke:none!important;pointer-events:none"
        self._shared.rules += [
            f".{name}{{display:none;{unpainted};marker:url(#{dashed})}}",
            f"{WITH_A_MOUSE}{{{HOVERED}+g>.{name}{{display:inline}}}}",
            self._when_selected(f"+g>.{name}", f"display:inline;marker:url(#{solid})"),
        ]
        return name

    def _when_selected(self, selector: str, style: str) -> str:
        """Return CSS rules that apply `style` to the elements that `selector` reaches from the selected board.

        That is the board with the focus, or else the one that the URL names, or else the one under the mouse.
        """
        root = f"svg.{self._shared.prefix}"
        return (
            f"{root} {FOCUSED}{selector},{root}:not(:has({FOCUSED})) {ADDRESSED}{selector}{{{style}}}"
            f"{WITH_A_MOUSE}{{{root}:not(:has({FOCUSED},:target)) {HOVERED}{selector}{{{style}}}}}"
        )
