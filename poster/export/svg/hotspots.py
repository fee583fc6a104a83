"""Hotspots that light up their relatives and lead to one another, without a script."""

from functools import cache
from html import escape

from poster.export.numbers import short
from poster.export.svg.elements import as_css
from poster.export.svg.paths import path_data, through
from poster.export.svg.shared import Shared
from poster.typeset.geometry import Box, circle, rectangle
from poster.typeset.page import Group, Hotspot, Page, Text, hotspots

CHOSEN = "#e8112d"
BEFORE = "#1f7ae0"
AFTER = "#f58a00"
WAITING = "#9b5de5"

# Line widths, as shares of a hotspot's width.
FRAME = 1 / 26
RELATIVES_FRAME = 1 / 30

LARGE_PAGE = 1e6
"""Square points, above which a tenth of a point is close enough."""

HOVERED = "g[tabindex]:hover"
FOCUSED = "g[tabindex]:focus"
LINKED = "g[tabindex]:is(:target,:has(>:target))"


def stands_on_link(text: Text, hotspot: Hotspot) -> bool:
    x, y = text.x, text.y
    for (left, top, width, height), _ in hotspot.links:  # noqa: SIM110, a generator is slower
        if top < y < top + height and left < x < left + width:
            return True
    return False


def _outline(box: Box, round: bool) -> Box:
    """If round, the square that holds the circle."""
    (x, y), side = box.centre, min(box.width, box.height)
    return Box(x - side / 2, y - side / 2, side, side) if round else box


def _middle(box: Box, x: float, y: float) -> tuple[int, int]:
    across, down = box.centre
    return round(x + across), round(y + down)


class Hotspots:
    """After a hotspot's element come hidden paths with a marker at each relative, which CSS shows.

    That takes a few bytes a relative, and no rule for each hotspot. Another drawing in the same web page may have the
    same ids, so links go to the hotspot's frame, whose id has the prefix.
    """

    def __init__(self, shared: Shared, page: Page) -> None:
        self._shared = shared
        digits = 1 if page.trim.area > LARGE_PAGE else 2
        self._number = cache(lambda value: short(value, digits))
        self._places = {hotspot.id: (hotspot, x, y) for _, hotspot, x, y in hotspots(page.items)}
        self._vertices = {name: _middle(hotspot.box, x, y) for name, (hotspot, x, y) in self._places.items()}
        self._aliases = {name: f"{shared.prefix}-{escape(name)}" for name in self._places}
        self._linked = {target for hotspot, _, _ in self._places.values() for _, target in hotspot.links}
        self._areas: dict[tuple[Box, bool], str] = {}
        self._markers: dict[tuple[float, float, bool, str], str] = {}
        if self._places:
            root = f".{shared.prefix}"
            shared.rules += [
                f"{root} g[tabindex],{root} rect{{outline:none;scroll-margin:30vh 30vw}}",
                f"{root} rect{{display:inline;fill:none!important;stroke:none;pointer-events:fill}}",
                f"{root} a{{visibility:hidden!important}}",  # the pointer still finds it, but the Tab key does not
                *self._when_lit(">rect", f"stroke:{CHOSEN}", waiting=f"stroke:{WAITING}"),
            ]

    def element(self, group: Group, hotspot: Hotspot, content: str) -> str:
        number, (_, x, y) = self._number, self._places[hotspot.id]
        data = "".join([f' data-{key}="{escape(value)}"' for key, value in hotspot.data.items()])
        out = [
            f'<g id="{escape(hotspot.id)}"{data} data-x="{number(x + hotspot.centre[0])}" '
            f'transform="translate({number(group.x)} {number(group.y)})" '  # between x and y, it compresses best
            f'data-y="{number(y + hotspot.centre[1])}" tabindex="0">'
            f"<title>{escape(hotspot.name)}</title>{content}"
        ]
        alias = f' id="{self._aliases[hotspot.id]}"' if hotspot.id in self._linked else ""
        out.append(f"<rect{alias}{self._area(hotspot.box, hotspot.round)}/>")
        for box, target in hotspot.links:
            if target in self._aliases:
                out.append(f'<a href="#{self._aliases[target]}"><rect{self._area(box, False)}/></a>')
        out.append("</g>")
        for relatives, colour in ((hotspot.before, BEFORE), (hotspot.after, AFTER)):
            if relatives:
                name = self._marker_class(self._places[relatives[0]][0], colour)
                out.append(f'<path class="{name}" d="{through([self._vertices[each] for each in relatives])}"/>')
        return "".join(out) + "\n"

    def _area(self, box: Box, round: bool) -> str:
        """What tells an unpainted `rect` where it is. Thousands are alike, so CSS has the geometry and `x` picks it."""
        found = self._areas.get((box, round))
        if found is None:
            index = len(self._areas)
            self._areas[box, round] = found = f' x="{index}"' if index else ""
            x, y, width, height = _outline(box, round)
            lengths = {"x": x, "y": y, "width": width, "height": height, "rx": width / 2 if round else 0}
            lengths["stroke-width"] = width * FRAME
            css = as_css({name: f"{short(value)}px" for name, value in lengths.items()})
            self._shared.rules.append(f".{self._shared.prefix} rect{f'[{found.strip()}]' if index else ''}{{{css}}}")
        return found

    def _marker_class(self, relative: Hotspot, colour: str) -> str:
        _, _, width, height = relative.box
        key = width, height, relative.round, colour
        if key not in self._markers:
            line = width * RELATIVES_FRAME
            box = _outline(Box(-width / 2, -height / 2, width, height), relative.round).shrunk(line / 2)
            outline = path_data(circle(0, 0, box.width / 2) if relative.round else rectangle(box), 2)
            style = f"stroke:{colour};stroke-width:{short(line)};fill:{colour};fill-opacity:.1"
            frame = f'<path d="{outline}" style="{style}"/>'
            marker = self._shared.define("marker", ' markerUnits="userSpaceOnUse" style="overflow:visible"', frame)
            self._markers[key] = name = self._shared.name()
            # WebKit draws no marker that is added later, and needs the path's own class in the selector.
            unpainted = "fill:none!important;stroke:none!important;pointer-events:none"
            self._shared.rules += [
                f".{name}{{display:none;{unpainted};marker:url(#{marker})}}",
                *self._when_lit(f"+.{name}", "display:inline"),
                *self._when_lit(f"+path+.{name}", "display:inline"),
            ]
        return self._markers[key]

    def _when_lit(self, selector: str, style: str, waiting: str = "") -> list[str]:
        """One hotspot is lit at a time: the hovered one, else the focused one, else the one that is linked to.

        On a touch screen whatever was tapped last stays hovered, so there hovering does not count.
        """
        root, rules = f".{self._shared.prefix}", []
        for media, states in (
            ("not all and (pointer:coarse)", (HOVERED, FOCUSED, LINKED)),
            ("(pointer:coarse)", (FOCUSED, LINKED)),
        ):
            block = [f"{root} :where({FOCUSED},{LINKED}){selector}{{{waiting}}}"] if waiting else []
            for rank, state in enumerate(states):
                unless = f":not(:has({','.join(states[:rank])}))" if rank else ""
                block.append(f"svg{root}{unless} {state}{selector}{{{style}}}")
            rules.append(f"@media {media}{{{''.join(block)}}}")
        return rules
