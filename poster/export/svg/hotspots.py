"""Hotspots that light up their relatives and lead to one another, without a script."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

from poster.export.common import short
from poster.export.svg.definitions import Shared
from poster.export.svg.elements import path_data, through
from poster.export.svg.lettering import Lettering
from poster.typeset.geometry import Box, circle, rectangle
from poster.typeset.page import Hotspot, Item, Text, hotspots

CHOSEN = "#e8112d"
BEFORE = "#1f7ae0"
AFTER = "#f58a00"
WAITING = "#9b5de5"

FRAME = "stroke-width:3px;vector-effect:non-scaling-stroke"
"""In the screen's pixels, so that it can be found however small the page is shown."""
ON_A_LINK = "move"
"""The role of the texts that stand in the middle of links."""
FAR = 100
"""Points from the origin, beyond which a tenth of one is close enough."""

HOTSPOT = 'g[tabindex="0"]'
HOVERED = f"{HOTSPOT}:hover"
FOCUSED = f"{HOTSPOT}:focus"
FOLLOWED = "rect:target"
"""The frame of the hotspot that a link within the drawing has led to."""
ADDRESSED = f"{HOTSPOT}:is(:target,:has(>:target))"

_escaped = lru_cache(4096)(escape)


class Overlay(NamedTuple):
    """All of a hotspot's group but what lies under its type."""

    hotspot: Hotspot
    x: float
    y: float
    """On the page."""
    across: float
    down: float
    """Within the group round it."""
    texts: Sequence[Item]
    """Those that the group ends in."""


Wrapping = tuple[str, str, int]
"""An overlay as markup: what stands before the rest of its group, what after, and how many texts are in that."""


def overlays(items: Iterable[Item]) -> list[Overlay]:
    found = []
    for group, hotspot, x, y in hotspots(items):
        drawn, first = group.items, len(group.items)
        while first and type(drawn[first - 1]) is Text:
            first -= 1
        found.append(Overlay(hotspot, x, y, group.x, group.y, drawn[first:]))
    return found


def wrappings(shared: Shared, lettering: Lettering, overlays: Sequence[Overlay]) -> dict[str, Wrapping]:
    """By the hotspots' ids."""
    written = Hotspots(shared, lettering, overlays)
    return {overlay.hotspot.id: written.wrapping(overlay) for overlay in overlays}


def _outline(box: Box, round: bool) -> Box:
    """If round, the square that holds the circle."""
    (x, y), side = box.centre, min(box.width, box.height)
    return Box(x - side / 2, y - side / 2, side, side) if round else box


def _middle(box: Box, x: float, y: float) -> tuple[int, int]:
    across, down = box.centre
    return round(x + across), round(y + down)


def _number(value: float) -> str:
    return short(value, 1 if value > FAR else 2)


def _frame(box: Box, round: bool) -> str:
    x, y, width, height = _outline(box, round)
    corners = f' rx="{short(width / 2)}"' if round else ""
    return f' x="{short(x)}" y="{short(y)}" width="{short(width)}" height="{short(height)}"{corners}'


def _area(box: Box) -> str:
    return f'<path d="{path_data(rectangle(box), 1)}"/>'


class Hotspots:
    """After a hotspot's element come hidden paths with a marker at each relative, which CSS shows.

    That takes a few bytes a relative, and no rule for each hotspot. Another drawing in the same web page may have the
    same ids, so links go to the hotspot's frame, whose id has the prefix.
    """

    def __init__(self, shared: Shared, lettering: Lettering, overlays: Iterable[Overlay]) -> None:
        self._shared, self._lettering = shared, lettering
        self._number, self._frame, self._area = cache(_number), cache(_frame), cache(_area)
        self._places = {hotspot.id: (hotspot, x, y) for hotspot, x, y, _, _, _ in overlays}
        self._vertices = {name: _middle(hotspot.box, x, y) for name, (hotspot, x, y) in self._places.items()}
        self._ids = {name: _escaped(name) for name in self._places}
        self._aliases = {name: f"{shared.prefix}-{escaped}" for name, escaped in self._ids.items()}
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

    def wrapping(self, overlay: Overlay) -> Wrapping:
        number, lettered, (hotspot, x, y, across, down, texts) = self._number, self._lettering.element, overlay
        data = "".join([f' data-{key}="{_escaped(value)}"' for key, value in hotspot.data.items()])
        opening = (
            f'<g id="{self._ids[hotspot.id]}"{data} data-x="{number(x + hotspot.centre[0])}" '
            f'transform="translate({number(across)} {number(down)})" '  # between x and y, it compresses best
            f'data-y="{number(y + hotspot.centre[1])}" tabindex="0">'
            f"<title>{_escaped(hotspot.name)}</title>"
        )
        out = [lettered(text, text.role == ON_A_LINK) for text in texts if type(text) is Text]
        alias = f' id="{self._aliases[hotspot.id]}"' if hotspot.id in self._linked else ""
        out.append(f"<rect{alias}{self._frame(hotspot.box, hotspot.round)}/>")
        aliases, area = self._aliases, self._area
        if links := [f'<a href="#{aliases[to]}">{area(box)}</a>' for box, to in hotspot.links if to in aliases]:
            # This group takes a click's focus. In an `object`, Chromium would leave it on the hotspot, still lit.
            out += '<g tabindex="-1">', *links, "</g>"
        out.append("</g>")
        for relatives, colour in ((hotspot.before, BEFORE), (hotspot.after, AFTER)):
            if relatives:
                name = self._marker_class(self._places[relatives[0]][0], colour)
                out.append(f'<path class="{name}" d="{through(map(self._vertices.__getitem__, relatives))}"/>')
        return opening, "".join(out) + "\n", len(texts)

    def _marker_class(self, relative: Hotspot, colour: str) -> str:
        width, height = relative.box.width, relative.box.height
        key = width, height, relative.round, colour
        if key not in self._markers:
            box = _outline(Box(-width / 2, -height / 2, width, height), relative.round)
            outline = path_data(circle(0, 0, box.width / 2) if relative.round else rectangle(box), 2)
            frame = f'<path d="{outline}" style="stroke:{colour};{FRAME};fill:{colour};fill-opacity:.1"/>'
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
