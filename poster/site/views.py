"""Each layout as a view of the site: its drawing, where its boards are, and the pieces of the panel's boards."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice, pairwise
from typing import NamedTuple, get_args

from poster.components.board import Stage
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import landmarks_of
from poster.content.report import Check
from poster.design.assets import Assets
from poster.design.settings import Design
from poster.design.theme import Swatch
from poster.export.svg.document import SvgWriter
from poster.export.svg.elements import as_css, paint, path_data
from poster.game import rules
from poster.layout.graph.drawing import ANY
from poster.notes.colour_key import class_names, span
from poster.notes.sections import compose_text
from poster.pipeline import Pipeline, View
from poster.site import about
from poster.site.about import view_box
from poster.site.tables import JsonObject, column
from poster.typeset.colour import on_screen
from poster.typeset.geometry import Box, enclose
from poster.typeset.page import Hotspot, Shape, Text, hotspots, leaves

MARGIN = 4
STEPS = 5000
"""The coordinates of links are rounded to this many steps across a picture. A step is finer than the thinnest link."""
FILL_STEPS = 25_000
"""The same for links that are filled shapes, whose width would vary with the rounding."""
BOARD_SIDE = 90
"""The side of the panel's boards, in the units of their own SVGs."""


def drawing(svg: SvgWriter, view: View) -> tuple[str, Box]:
    """Return one layout's picture as an `svg` element for the web page, with the box that is its `viewBox`.

    The column letters and row numbers are left out, since the page's scripts draw them.
    """
    picture, catalogue = view.picture, view.board_set.catalogue
    items = [
        item for item in (*picture.items, *picture.landmarks) if not (isinstance(item, Text) and item.role == "ruler")
    ]
    # Links run between the other items, so they need no measuring.
    box = enclose([item.bounds for item in items if not (isinstance(item, Shape) and item in picture.links)])
    box = box.shrunk(-MARGIN)
    stems = [stem for entry in catalogue.entries for stem in ((ANY, entry.id), (entry.id, ANY))]
    numbers = {link: number for number, link in enumerate([*catalogue.links, *stems])}
    for shape, links in picture.links.items():
        svg.elements[shape] = _links_element(shape, [numbers[link] for link in links], box)
    return f'<svg class="drawing" aria-hidden="true" viewBox="{view_box(box)}">{svg.items(items)}</svg>', box


def _links_element(shape: Shape, numbers: list[int], box: Box) -> str:
    """Return one SVG `path` for many lines between boards, which the web page's scripts can cut into single lines.

    Each line starts with an absolute move. `numbers` identifies the lines, and `box`, the picture's, sets the
    precision.
    """
    step = round(max(box.width, box.height) / (FILL_STEPS if shape.fill else STEPS), 5)
    style = as_css(paint(Shape((), shape.fill, shape.stroke, shape.width / step, shape.cap, shape.join)))
    differences = " ".join([str(number - before) for before, number in pairwise([0, *numbers])])
    data = path_data(shape.path, 0, step, absolute_moves=True)
    return f'<path data-links="{differences}" transform="scale({step})" d="{data}" style="{style}"/>'


def table(view: View) -> JsonObject:
    """Return the JSON data that the web page's scripts need about one layout.

    It gives each board's position, outline, orientation, colour and any caption, what the colours mean, and where the
    column letters and row numbers go.
    """
    board_set, look, _, picture, _ = view
    found = {hotspot.id: (hotspot, x, y) for _, hotspot, x, y in hotspots(picture.items)}
    places = [found[name] for name in board_set.names] if found else []
    boards = zip(board_set.catalogue.entries, places, strict=False)
    firsts = [group for group, *_ in islice(hotspots(picture.items), 1)]
    across, down = picture.rulers if board_set.shows("rulers") else ((), ())
    return {
        "x": [round(x + hotspot.centre[0], 1) for hotspot, x, _ in places],
        "y": [round(y + hotspot.centre[1], 1) for hotspot, _, y in places],
        "turned": {entry.id: cells for entry, (spot, _, _) in boards if (cells := spot.data["cells"]) != entry.cells},
        "hasNames": any(type(leaf) is Text and leaf.role == "coordinate" for leaf in leaves(firsts)),
        "landmarks": {each.board: (each.name, each.sentence) for each in landmarks_of(board_set, look.words)},
        "outlines": _outlines(hotspot for hotspot, _, _ in places),
        "across": [(round(x, 1), name) for x, name in across],
        "down": [(round(y, 1), name) for y, name in down],
        "classes": board_set.classes if places else [],
        "meanings": _meanings(board_set, look),
    }


def _rounded(values: Iterable[float]) -> tuple[float, ...]:
    return tuple([round(value, 1) for value in values])


def _outlines(spots: Iterable[Hotspot]) -> JsonObject:
    """Return the shape of each board's clickable area for the web page's scripts, with each distinct shape stored once.

    A shape is a box relative to the board's centre, whether it is round, and the size of a clickable square in it.
    """
    found = column(
        (each.box, each.centre, each.round, *(each.links[0][0][2:] if each.links else (0, 0))) for each in spots
    )
    return found | {"values": [_rounded((*box.moved(-x, -y), *rest)) for box, (x, y), *rest in found["values"]]}


def _meanings(board_set: BoardSet, look: Look) -> dict[int, str]:
    """Return the text that explains each board colour in the web page's details panel, by the colour's index.

    Colouring by player has no such text, since it colours the Xs and Os and not the boards.
    """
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
    """Return the SVG fragments, such as backgrounds, Xs and Os, from which the web page's scripts can draw any board.

    There is one set for each board colour in the theme, and a last one in neutral colours.
    """
    painter = look.painter(BOARD_SIDE)

    def at(stage: Stage, swatch: Swatch) -> JsonObject:
        marks = {side: svg.items(painter.mark(side, 0, swatch, stage, winning=False)) for side in "XO"}
        return marks | {"ground": svg.items(painter.framed_ground(swatch, stage))}

    def line(side: str, swatch: Swatch) -> JsonObject:
        strikes = [(cells, svg.items(painter.strike(side, cells, swatch))) for cells in rules.LINES]
        return {"mark": svg.items(painter.mark(side, 0, swatch, "won", winning=True)), "strikes": strikes}

    def of(swatch: Swatch) -> JsonObject:
        best = svg.items([painter.underline(0, painter.hint_ink(swatch))])
        stages = {stage: at(stage, swatch) for stage in get_args(Stage)}
        lettering = on_screen(painter.label_inks(swatch)[0])
        lines = {side: line(side, swatch) for side in "XO"}
        return {"best": best, "lettering": lettering, "margin": painter.margin, **stages, **lines}

    return [of(swatch) for swatch in (*look.theme.swatches, look.neutral)]


class WrittenView(NamedTuple):
    checks: list[Check]
    drawing: str
    notes: str
    """Its subtitle, key and legend."""
    table: JsonObject


def written_views(
    svg: SvgWriter, pipeline: Pipeline, design: Design, assets: Assets, layouts: Sequence[str]
) -> dict[str, WrittenView]:
    """Draw and check the design in each layout, and return each one's HTML, data and checks for the web page, by name.

    Of layouts whose boards look alike, only the first carries the SVG fragments for drawing a board.
    """
    written: dict[str, WrittenView] = {}
    looks: dict[Look, str] = {}
    for name in layouts:
        view = pipeline.checked_view(design, assets, name)
        text, (picture, box) = compose_text(design, assets, view.picture.notes), drawing(svg, view)
        parts = {
            "subtitle": escape(text.subtitle),
            "key": about.short_key(svg, text),
            "notes": "".join(about.section(svg, each) for each in text.sections),
        }
        notes = "".join(_unparsed(name, *part) for part in parts.items())
        first = looks.setdefault(view.look, name)
        own = {"box": _rounded(box), "look": first, "pieces": pieces(svg, view.look) if first == name else []}
        written[name] = WrittenView(view.checks, _unparsed(name, "drawing", picture), notes, table(view) | own)
    return written


def _unparsed(view: str, part: str, markup: str) -> str:
    """Wrap markup in an inert `script` element, so that a browser does not parse it until its layout is shown.

    The element's id joins `view`, the layout's name, and `part`, such as "notes".
    """
    return f'<script type="text/html" id="{view}-{part}">{markup}</script>\n'
