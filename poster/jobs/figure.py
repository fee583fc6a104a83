"""A figure: a few boards, cropped to their content. Its own drawing is checked; the game and the proofs are not."""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from poster.components.captions import BARE
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Report
from poster.content.scene import Scene
from poster.content.traced import game_of
from poster.design.assets import Assets, load_assets
from poster.design.settings import Design
from poster.design.theme import Theme
from poster.design.writing import record
from poster.errors import BadInput, Message, flag
from poster.game import notation
from poster.game.rules import Board
from poster.jobs.drawing import Drawing
from poster.jobs.lookup import find
from poster.jobs.wanted import Wanted
from poster.layout.figures.illustration import Illustration, one_board
from poster.layout.figures.key import SELF_EVIDENT, colour_key
from poster.layout.solved import SolvedGame
from poster.typeset import grid
from poster.typeset.geometry import enclose, scaling
from poster.typeset.page import Document, Group, Item, Page, Text, Transformed, leaves
from poster.typeset.units import INCH, LARGEST_SIDE, PIXELS_AN_INCH, SLACK, UNITS

OVERHANG = 0.08
"""How far a letter such as J reaches outside its line, in ems."""

# The room round the content, in points before scaling. A ground that shows needs some.
BARE_EDGE = 1.0
COLOURED_EDGE = 18.0

# Unless it is told otherwise, a PNG has this resolution, or the nearest that gives its long side so many pixels.
USUAL_DPI = 300
FEWEST_PIXELS = 1200
MOST_PIXELS = 6000


def draw_figure(solved: SolvedGame, wanted: Wanted, formats: Collection[str] | None = None) -> Drawing:
    """`formats` are those that will be asked for, if that is known."""
    design, assets = wanted.design, load_assets(wanted.design)
    board_set = solved.board_set(wanted.poster)
    board = board_set.start if wanted.board is None else find(wanted.board, board_set)[1]
    by_coordinate = wanted.board is not None and grid.parse_coordinate(wanted.board) is not None
    scene = _scene(board_set, assets, design, by_coordinate=by_coordinate)
    illustration = _illustration(scene, wanted, board)
    report = Report(tuple(illustration.checks), (), "", board_set.solution.catalogue.digest).insist()

    items, parts = list(illustration.items), ["text"]
    if wanted.level is not None:
        parts.append("numerals")
    if len(items) > 1 and board_set.colouring.name not in SELF_EVIDENT:
        parts.append("colours")
        if design.shows("colours"):
            items += colour_key(illustration.stamps, enclose(item.bounds for item in items))
    page = _cropped(items, assets.theme, wanted)
    document = Document((page,), illustration.title, illustration.description, _record(wanted, board), assets.words.tag)
    idle = wanted.idle_settings(formats, coordinates=scene.named or by_coordinate, parts=parts)
    exported = replace(
        wanted.poster, paper=Design.paper, pdf_standard=design.pdf_standard, dpi=_resolution(wanted, page)
    )
    return Drawing(exported, document, assets.profile, report, [*assets.warnings, *idle])


def _scene(board_set: BoardSet, assets: Assets, design: Design, *, by_coordinate: bool) -> Scene:
    """Coordinates are of use only to a reader who has the poster, so they wait to be asked for."""
    text, theme = design.shows("text"), assets.theme
    named = text and design.labels and (by_coordinate or "labels" in design.given or design.children != "auto")
    relatives = design.children if named and design.children != "auto" else BARE
    if design.colour_by == "value" and design.hints and text:  # a frame would only repeat the verdict
        theme = theme._replace(swatches=tuple(swatch._replace(frame="none") for swatch in theme.swatches))
    look = Look(theme, assets.fonts, assets.words, design.type_scale, design.board_style)
    return Scene(board_set, look, design.hints, text, named, relatives)


def _illustration(scene: Scene, wanted: Wanted, board: Board) -> Illustration:
    board_set, design = scene.board_set, wanted.design
    if design.game is not None:
        from poster.layout.figures.game import one_game

        game = game_of(replace(design, from_=board), board_set.solution)
        return one_game(scene, game) if len(game) > 1 else one_board(scene, board)
    if wanted.level is not None:
        from poster.layout.figures.level import one_level

        levels = {entries[0].level: entries for entries in board_set.catalogue.levels}
        if wanted.level not in levels:
            raise BadInput(
                Message(
                    "`--level`: what follows {board} has levels {first} to {last}. Choose among them.",
                    board=board,
                    first=min(levels),
                    last=max(levels),
                )
            )
        return one_level(scene, levels[wanted.level], numeral=design.shows("numerals"))
    if wanted.depth and board_set.solution.graph[board]:
        from poster.layout.figures.tree import tree

        return tree(scene, board, wanted.depth)
    return one_board(scene, board)


def _cropped(items: list[Item], theme: Theme, wanted: Wanted) -> Page:
    edge = COLOURED_EDGE if theme.background.coverage and not theme.transparent else BARE_EDGE
    largest = max((each.size for each in leaves(items) if isinstance(each, Text) and each.role != "numeral"), default=0)
    box = enclose(item.bounds for item in items).shrunk(-max(edge, OVERHANG * largest))
    width = wanted.width.points if wanted.width else box.width
    scale = width / box.width
    height = ceil(box.height * scale / UNITS["px"]) * UNITS["px"] if wanted.in_pixels else box.height * scale
    if max(width, height) > LARGEST_SIDE + SLACK:
        most = int(LARGEST_SIDE / max(width, height) * width / INCH)
        raise BadInput(
            Message(
                "The figure would be over 200 in a side, which is the limit. Give `--width {most}in` or less.",
                most=most,
            ),
            "width",
        )
    content = Transformed(tuple(items), scaling(scale, -box.x * scale, -box.y * scale))
    return Page(width, height, (Group((content,), name="Picture"),), theme.background, transparent=theme.transparent)


def _resolution(wanted: Wanted, page: Page) -> int:
    if wanted.in_pixels:
        return PIXELS_AN_INCH
    if "dpi" in wanted.design.given:
        return wanted.design.dpi
    inches = max(page.width, page.height) / INCH
    return min(max(USUAL_DPI, ceil(FEWEST_PIXELS / inches)), int(MOST_PIXELS / inches))


def _record(wanted: Wanted, board: Board) -> str:
    """A design file, and in a comment what one cannot hold."""
    options = {"depth": wanted.depth, "level": wanted.level, "width": wanted.width}
    words = [notation.in_rows(board)] if wanted.board else []
    words += [flag(key, value) for key, value in options.items() if value is not None]
    return f"{record(wanted.design)}# {' '.join(['figure', *words])}\n"
