"""The tree: every board on a twig from one of its parents, with three perfect games as golden limbs."""

from functools import cache

from poster.components import highlights
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import landmarks_of
from poster.design.settings import Design
from poster.layout import placing
from poster.layout.frame import Frame, Measure
from poster.layout.picture import LandmarkRoom, Picture
from poster.layout.tree_notes import full_notes
from poster.layout.tree_wood import EDGE, Tree, bark, fitted_tree, gold, golden_wood, plain_wood
from poster.typeset.geometry import Box, Path, circle, merged, placed
from poster.typeset.page import Group, Item, Shape
from poster.typeset.text import Style

ROUND_SIDE, SQUARE_SIDE, FRAMED_SIDE = 2.1, 1.52, 1.36
"""The side of a board in radii of its node: in a round style, in a square one, and with a frame round it."""
LIMBS = 1, 3, 2
"""In the order in which they are drawn, so that the middle one is in front."""
# In the tree's units, which are about a millimetre on the default paper.
RIM = 2.1
NAME_SIZE = 7.4
SENTENCE_SIZE = 4.5
TRACE_WEIGHT = 1.4
BADGE_RADIUS, LARGEST_BADGE = 4.2, 6
DETAIL_RADIUS = 70


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    return placing.divide(design, board_set, look, measure(full_notes(board_set, look)))


def draw(board_set: BoardSet, look: Look, frame: Frame) -> Picture:
    tree, theme = fitted_tree(frame.picture), look.theme
    items: list[Item] = [each for root in tree.roots for each in golden_wood([root], theme, tree.unit)]
    links: dict[Shape, list[tuple[int, int]]] = {}
    for limb in (0, *LIMBS):
        nodes = {board: node for board, node in enumerate(tree.nodes) if board and node.limb == limb}
        wood = (golden_wood if limb else plain_wood)([node.twig for node in nodes.values()], theme, tree.unit)
        joined = [(node.parent, board) for board, node in nodes.items()]
        links |= dict.fromkeys(wood if limb else wood[:1], joined)
        items += wood
    boards, outlines = _boards(tree, board_set, look)
    rims = merged(outlines[board] for board, node in enumerate(tree.nodes) if node.limb)
    items += [Shape(rims, gold(theme)), look.rule(rims, EDGE * tree.unit, bark(theme)), *boards]
    items += _traced_game(tree, boards, board_set, look)
    detail = _disc(tree.nodes[board_set.catalogue.levels[3][0].id].centre, DETAIL_RADIUS * tree.unit)
    room = _landmark_room(tree, look)._replace(outlines=outlines if _side_in_radii(look) == ROUND_SIDE else {})
    return Picture(items, detail, full_notes(board_set, look), links=links, landmark_room=room)


def _disc(centre: complex, radius: float) -> Box:
    return Box(centre.real, centre.imag, 0, 0).shrunk(-radius)


def _side_in_radii(look: Look) -> float:
    """Return the side of the largest board that keeps within a circle of radius 1, apart from the tip of a leaf."""
    is_framed = any(swatch.frame != "none" for swatch in look.theme.swatches)
    return FRAMED_SIDE if is_framed else ROUND_SIDE if look.painter(1).is_round else SQUARE_SIDE


def _boards(tree: Tree, board_set: BoardSet, look: Look) -> tuple[list[Group], dict[int, Path]]:
    """Draw every board, in catalogue order. Also return the outlines of the golden and the named ones, with any rim."""
    in_radii, painter_of, boards, outlines = _side_in_radii(look), cache(look.painter), [], {}
    labelled = board_set.label([node.cells for node in tree.nodes], look.words)
    named = {each.board for each in landmarks_of(board_set, look.words)}
    for board, (node, label) in enumerate(zip(tree.nodes, labelled, strict=True)):
        whole = in_radii * node.radius
        side = whole - bool(node.limb) * 2 * RIM * tree.unit
        drawn = painter_of(side).growing(node.cells, look.theme.swatches[label.kind], node.heading)
        reach = node.radius if in_radii == ROUND_SIDE else whole / 2
        spot = label.hotspot((side / 2, side / 2), _disc(complex(side, side) / 2, reach))
        x, y = node.centre.real, node.centre.imag
        boards.append(Group(tuple(drawn), x - side / 2, y - side / 2, spot._replace(round=in_radii == ROUND_SIDE)))
        if (node.limb or board in named) and isinstance(ground := drawn[0], Shape):
            outlines[board] = placed(ground.path, x - whole / 2, y - whole / 2, whole / side)
    return boards, outlines


def _traced_game(tree: Tree, boards: list[Group], board_set: BoardSet, look: Look) -> list[Item]:
    """Ring and number the boards of a traced game. They need not lie along one branch."""
    played = [(tree.nodes[entry.id], boards[entry.id]) for entry in board_set.played]
    rings = merged(circle(node.centre.real, node.centre.imag, node.radius) for node, _ in played)
    radius = highlights.printable_radius(BADGE_RADIUS * tree.unit, LARGEST_BADGE * tree.unit)
    numbered = enumerate(played[1:] if board_set.shows("text") else (), 1)
    badges = [highlights.badge(look, number, board.x, board.y, radius) for number, (_, board) in numbered]
    return [look.rule(rings, TRACE_WEIGHT * tree.unit, look.theme.text), *badges] if played else []


def _landmark_room(tree: Tree, look: Look) -> LandmarkRoom:
    """Tell the placer of landmarks where the wood and the clearings are, and which type to use."""
    size, ink = tree.unit * look.type_scale, look.theme.text
    bends = {bend for branch in (*tree.roots, *(node.twig[1:-1] for node in tree.nodes)) for bend in branch}
    return LandmarkRoom(
        discs=[_disc(point, width / 2) for point, width in bends],
        clearings=tree.clearings,
        name=Style(look.fonts.italic, max(NAME_SIZE * size, look.smallest_type), ink),
        sentence=Style(look.fonts.body, max(SENTENCE_SIZE * size, look.smallest_type), ink),
    )
