"""The markup and CSS that highlight a hotspot's relatives, and link hotspots to one another, without a script."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from poster.export.common import short
from poster.export.svg.definitions import Shared
from poster.export.svg.elements import path_data
from poster.typeset.geometry import Box, line, rectangle
from poster.typeset.page import Group, Hotspot, Item, hotspots

CHOSEN = "#e8112d"
BEFORE = "#1f7ae0"
AFTER = "#f58a00"
WAITING = "#9b5de5"

FRAME = "stroke-width:3px;vector-effect:non-scaling-stroke"
"""In the screen's pixels, so that it can be found however small the page is shown."""
FAR = 100
"""Points from the origin, beyond which a tenth of one is close enough."""

HOTSPOT = 'g[tabindex="0"]'
HOVERED = f"{HOTSPOT}:hover"
FOCUSED = f"{HOTSPOT}:focus"
FOLLOWED = "rect:target"
"""The frame of the hotspot that a link within the drawing has led to."""
ADDRESSED = f"{HOTSPOT}:is(:target,:has(>:target))"


def _number(value: float) -> str:
    return short(value, 1 if value > FAR else 2)


@lru_cache(64)
def _area(box: Box) -> str:
    return f'<path d="{path_data(rectangle(box), 1)}"/>'


@lru_cache(64)
def _frame(box: Box, round: bool) -> str:
    """Return the attributes of a `rect` that outlines the box, or else the largest circle within it."""
    side = min(box.width, box.height)
    x, y, width, height = Box(*box.centre, 0, 0).shrunk(-side / 2) if round else box
    corners = f' rx="{short(side / 2)}"' if round else ""
    return f' x="{short(x)}" y="{short(y)}" width="{short(width)}" height="{short(height)}"{corners}'


class Hotspots:
    """Writes the interactive groups of one drawing, and adds their style rules to `shared`.

    After a hotspot's element come hidden paths with a marker at each relative, which CSS shows. That takes a few bytes
    a relative, and no rule for each hotspot. Another drawing in the same web page may have the same ids, so links go to
    the hotspot's frame, whose id has the drawing's prefix.
    """

    def __init__(self, shared: Shared, items: Iterable[Item]) -> None:
        self._shared = shared
        self._places = {hotspot.id: (hotspot, x, y) for _, hotspot, x, y in hotspots(items)}
        self._middles = {name: hotspot.box.moved(x, y).centre for name, (hotspot, x, y) in self._places.items()}
        self._linked = {target for hotspot, _, _ in self._places.values() for _, target in hotspot.links}
        self._markers: dict[tuple[float, float, bool, str], str] = {}
        if self._places:
            root = f".{shared.prefix}"
            shared.rules += [
                f"{root} g[tabindex],{root} rect{{outline:none;scroll-margin:30vh 30vw}}",
                f"{root} rect{{fill:none!important;stroke:none;pointer-events:fill;{FRAME}}}",
                f"{root} a,{root} a *{{visibility:hidden!important;pointer-events:fill}}",  # so the Tab key skips it
                *self._when_lit(">rect", f"stroke:{CHOSEN}"),
                f"{root} :where({FOCUSED},{ADDRESSED})>rect{{stroke:{WAITING}}}",
                f"@media not all and (pointer:coarse){{{root} :where({HOVERED})>rect{{stroke:{WAITING}}}}}",
            ]

    def element(self, group: Group, hotspot: Hotspot, content: str) -> str:
        """Return the element of a hotspot's group around its `content`, and the paths that frame its relatives."""
        prefix, (_, x, y) = self._shared.prefix, self._places[hotspot.id]
        data = "".join([f' data-{key}="{escape(value)}"' for key, value in hotspot.data.items()])
        alias = f' id="{prefix}-{escape(hotspot.id)}"' if hotspot.id in self._linked else ""
        out = [
            f'<g id="{escape(hotspot.id)}"{data} data-x="{_number(x + hotspot.centre[0])}" '
            f'transform="translate({_number(group.x)} {_number(group.y)})" '  # between x and y, it compresses best
            f'data-y="{_number(y + hotspot.centre[1])}" tabindex="0">'
            f"<title>{escape(hotspot.name)}</title>{content}<rect{alias}{_frame(hotspot.box, hotspot.round)}/>"
        ]
        targets = [(box, escape(to)) for box, to in hotspot.links if to in self._places]
        if links := [f'<a href="#{prefix}-{to}">{_area(box)}</a>' for box, to in targets]:
            # This group takes a click's focus. In an `object`, Chromium would leave it on the hotspot, still lit.
            out += '<g tabindex="-1">', *links, "</g>"
        out.append("</g>")
        for relatives, colour in ((hotspot.before, BEFORE), (hotspot.after, AFTER)):
            if relatives:
                name = self._marker_class(self._places[relatives[0]][0], colour)
                points = [self._middles[each] for each in relatives] * (1 if relatives[1:] else 2)  # a path needs two
                out.append(f'<path class="{name}" d="{path_data(line(*points), 0)}"/>')
        return "".join(out) + "\n"

    def _marker_class(self, relative: Hotspot, colour: str) -> str:
        width, height = relative.box.width, relative.box.height
        key = width, height, relative.round, colour
        if key not in self._markers:
            outline = _frame(Box(-width / 2, -height / 2, width, height), relative.round)
            frame = f'<rect{outline} style="stroke:{colour};fill:{colour}!important;fill-opacity:.1"/>'
            marker = self._shared.define("marker", ' markerUnits="userSpaceOnUse" style="overflow:visible"', frame)
            self._markers[key] = name = self._shared.class_name()
            # WebKit draws no marker that is added later, and needs the path's own class in the selector.
            unpainted = "fill:none!important;stroke:none!important;pointer-events:none"
            self._shared.rules += [
                f".{name}{{display:none;{unpainted};marker:url(#{marker})}}",
                *self._when_lit(f"+.{name}", "display:inline"),
                *self._when_lit(f"+path+.{name}", "display:inline"),
            ]
        return self._markers[key]

    def _when_lit(self, selector: str, style: str) -> list[str]:
        """One hotspot is lit at a time: the hovered one, else the focused one, else the one in the address.

        Once a link is followed the pointer rests on some other hotspot, so hovering waits until one is focused. On a
        touch screen whatever was tapped last stays hovered, so there it never counts.
        """
        root = f"svg.{self._shared.prefix}"
        unfocused, unhovered = f":not(:has({FOCUSED}))", f":not(:has({HOVERED}))"
        with_a_mouse = (
            f"{root}:is(:has({FOCUSED}),:not(:has({FOLLOWED}))) {HOVERED}",
            f"{root}{unhovered} {FOCUSED}",
            f"{root}{unfocused}:is({unhovered},:has({FOLLOWED})) {ADDRESSED}",
        )
        by_touch = f"{root} {FOCUSED}", f"{root}{unfocused} {ADDRESSED}"
        return [
            f"@media {media}{{{','.join([state + selector for state in states])}{{{style}}}}}"
            for media, states in (("not all and (pointer:coarse)", with_a_mouse), ("(pointer:coarse)", by_touch))
        ]
