"""Each layout as a view of the site: its drawing, where its boards are, and the pieces of the panel's boards."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby, islice
from typing import NamedTuple, TypeGuard, get_args

from poster.components.board import Stage
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import landmarks_of
from poster.content.report import Check
from poster.design.assets import Assets
from poster.design.settings import Design
from poster.design.theme import Swatch
from poster.export.svg.document import SvgWriter
from poster.export.svg.elements import as_css, paint
from poster.game import rules
from poster.layout.graph.drawing import ANY
from poster.layout.picture import Picture
from poster.notes.colour_key import class_names, span
from poster.notes.sections import wording
from poster.pipeline import Pipeline, View
from poster.site import about
from poster.site.about import view_box
from poster.site.tables import JsonObject, column
from poster.typeset.colour import on_screen
from poster.typeset.geometry import Box, Path, enclose
from poster.typeset.page import Hotspot, Item, Shape, Text, hotspots, leaves

MARGIN = 4
GRAINS = 5000
"""How many steps across a picture its links are rounded to. A step is less than the width of the finest."""
BOARD_SIDE = 90
"""Of the panel's boards, in the units of their own SVGs."""


def _drawn(picture: Picture) -> list[Item]:
    """The site has rulers of its own, which stay in view."""
    return [
        item for item in (*picture.items, *picture.landmarks) if not (isinstance(item, Text) and item.role == "ruler")
    ]


def _is_links(item: Item, picture: Picture) -> TypeGuard[Shape]:
    return isinstance(item, Shape) and item in picture.links


def _extent(picture: Picture) -> Box:
    """Links run between the other items, so they need no measuring."""
    return enclose([item.bounds for item in _drawn(picture) if not _is_links(item, picture)]).shrunk(-MARGIN)


def markup(svg: SvgWriter, picture: Picture) -> str:
    parts, box = [], _extent(picture)
    for are_links, items in groupby(_drawn(picture), lambda item: _is_links(item, picture)):
        if are_links:
            parts += [_links_element(item, box) for item in items if _is_links(item, picture)]
        else:
            parts.append(svg.items(items))
    return f'<svg class="drawing" aria-hidden="true" viewBox="{view_box(box)}">{"".join(parts)}</svg>'


def _links_element(shape: Shape, box: Box) -> str:
    grain = _grain(box)
    style = as_css(paint(Shape((), stroke=shape.stroke, width=shape.width / grain, cap=shape.cap, join=shape.join)))
    return f'<path class="links" transform="scale({grain})" d="{_strokes(shape.path, grain)}" style="{style}"/>'


def _strokes(path: Path, grain: float) -> str:
    """Path data in whole grains. Each stroke starts with an absolute move, so that the scripts can cut it out."""
    parts, x, y = [], 0, 0
    for segment in path:
        end_x, end_y = round(segment[-2] / grain), round(segment[-1] / grain)
        if segment[0] == "M":
            parts.append(f"M{end_x} {end_y}")
        elif segment[0] == "L":
            parts.append(f"l{end_x - x} {end_y - y}")
        else:
            _, x1, y1, x2, y2, _, _ = segment
            first = f"{round(x1 / grain) - x} {round(y1 / grain) - y}"
            parts.append(f"c{first} {round(x2 / grain) - x} {round(y2 / grain) - y} {end_x - x} {end_y - y}")
        x, y = end_x, end_y
    return "".join(parts).replace(" -", "-")


def _grain(box: Box) -> float:
    return round(max(box.width, box.height) / GRAINS, 4)


def table(view: View) -> JsonObject:
    board_set, look, _, picture, _ = view
    box = _extent(picture)
    found = {hotspot.id: (hotspot, x, y) for _, hotspot, x, y in hotspots(picture.items)}
    places = [found[name] for name in board_set.names] if found else []
    boards = zip(board_set.catalogue.entries, places, strict=False)
    firsts = [group for group, *_ in islice(hotspots(picture.items), 1)]
    across, down = picture.rulers if board_set.shows("rulers") else ((), ())
    return {
        "box": _rounded(box),
        "x": [round(x + hotspot.centre[0], 1) for hotspot, x, _ in places],
        "y": [round(y + hotspot.centre[1], 1) for hotspot, _, y in places],
        "turned": {entry.id: cells for entry, (spot, _, _) in boards if (cells := spot.data["cells"]) != entry.cells},
        "hasNames": any(type(leaf) is Text and leaf.role == "coordinate" for leaf in leaves(firsts)),
        "landmarks": {each.board: (each.name, each.sentence) for each in landmarks_of(board_set, look.words)},
        "outlines": _outlines(hotspot for hotspot, _, _ in places),
        "links": _links(board_set, picture),
        "step": _grain(box),
        "across": [(round(x, 1), name) for x, name in across],
        "down": [(round(y, 1), name) for y, name in down],
        "classes": board_set.classes if places else [],
        "meanings": _meanings(board_set, look),
    }


def _rounded(values: Iterable[float]) -> tuple[float, ...]:
    return tuple([round(value, 1) for value in values])


def _outlines(spots: Iterable[Hotspot]) -> JsonObject:
    """Of each: its box from the board's centre, whether it is round, and the size of a square that leads anywhere."""
    found = column(
        (each.box, each.centre, each.round, *(each.links[0][0][2:] if each.links else (0, 0))) for each in spots
    )
    return found | {"values": [_rounded((*box.moved(-x, -y), *rest)) for box, (x, y), *rest in found["values"]]}


def _links(board_set: BoardSet, picture: Picture) -> list[int]:
    """For each stroke as it is drawn, its number among the links and then the stems, less that of the one before."""
    shapes = [item for item in picture.items if _is_links(item, picture)]
    stems = [stem for entry in board_set.catalogue.entries for stem in ((ANY, entry.id), (entry.id, ANY))]
    numbers = {link: number for number, link in enumerate([*board_set.catalogue.links, *stems])}
    drawn = [numbers[link] for shape in shapes for link in picture.links[shape]]
    return [number - before for before, number in zip([0, *drawn], drawn, strict=False)]


def _meanings(board_set: BoardSet, look: Look) -> dict[int, str]:
    """What each class says of a board. The classes of `player` say nothing: they only follow the marks."""
    colouring, words = board_set.colouring, look.words
    if scale := colouring.scale:
        return class_names(colouring, words) | {step: span(scale, words, *ends) for step, ends in scale.spans()}
    if not colouring.name:
        return class_names(colouring, words)
    keys = {kind: f"colouring.{colouring.name}.{name}" for kind, name in colouring.classes}
    return {
        kind: words("site.details.kind", name=words(f"{key}.name"), meaning=words(f"{key}.meaning"))
        for kind, key in keys.items()
        if f"{key}.meaning" in words.sentences
    }


def pieces(svg: SvgWriter, look: Look) -> list[JsonObject]:
    """For each class, and last for a board that has none, the parts from which the scripts put a board together."""
    painter = look.painter(BOARD_SIDE)

    def at(stage: Stage, swatch: Swatch) -> JsonObject:
        parts = {side: painter.mark(side, 0, swatch, stage, winning=False) for side in "XO"}
        return {
            name: svg.items(items) for name, items in (parts | {"ground": painter.framed_ground(swatch, stage)}).items()
        }

    def line(side: str, swatch: Swatch) -> JsonObject:
        strikes = [(cells, svg.items(painter.strike(side, cells, swatch))) for cells in rules.LINES]
        return {"mark": svg.items(painter.mark(side, 0, swatch, "won", winning=True)), "strikes": strikes}

    def of(swatch: Swatch) -> JsonObject:
        best = svg.items([painter.underline(0, painter.hint_ink(swatch))])
        stages = {stage: at(stage, swatch) for stage in get_args(Stage)}
        lettering = on_screen(painter.label_inks(swatch)[0])
        return {"best": best, "lettering": lettering, **stages, **{side: line(side, swatch) for side in "XO"}}

    return [of(swatch) for swatch in (*look.theme.swatches, look.neutral)]


class WrittenView(NamedTuple):
    checks: list[Check]
    drawing: str
    notes: str
    """Its subtitle, key and legend."""
    table: JsonObject


class Drawings(NamedTuple):
    views: dict[str, WrittenView]
    pieces: dict[str, list[JsonObject]]
    """Of each look, under the name of the first view that has it."""


def drawings(svg: SvgWriter, pipeline: Pipeline, design: Design, assets: Assets, layouts: Sequence[str]) -> Drawings:
    written: dict[str, WrittenView] = {}
    looks: dict[Look, str] = {}
    for name in layouts:
        view = pipeline.checked_view(design, assets, name)
        told = wording(design, assets, view.picture.notes)
        notes = {
            "subtitle": escape(told.subtitle),
            "key": about.short_key(svg, told),
            "notes": "".join(about.section(svg, each) for each in told.sections),
        }
        written[name] = WrittenView(
            view.checks,
            _waiting(name, "drawing", markup(svg, view.picture)),
            "".join(_waiting(name, *part) for part in notes.items()),
            table(view) | {"look": looks.setdefault(view.look, name)},
        )
    return Drawings(written, {name: pieces(svg, look) for look, name in looks.items()})


def _waiting(view: str, part: str, markup: str) -> str:
    """Markup that a browser does not parse until its view is shown."""
    return f'<script type="text/html" id="{view}-{part}">{markup}</script>\n'
