"""The tree: every board on a twig from one of its parents, with three perfect games as veins of gold."""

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
from poster.layout.tree_wood import Tree, Wood, fitted_tree
from poster.typeset.geometry import Box, Path, circle, merged, placed
from poster.typeset.page import Group, Item, Shape
from poster.typeset.text import Style

ROUND_SIDE, SQUARE_SIDE, FRAMED_SIDE = 2.1, 1.44, 1.34
"""The side of a board in radii of its node: in a round style, in a square one, and with a frame round it."""
# In the tree's units, which are about a millimetre on the default paper.
RIM = 2.6
RIM_EDGE = 0.6
THINNEST_GOLDEN_ROOT = 3
NAME_SIZE = 9
SENTENCE_SIZE = 5.4
TRACE_WEIGHT = 1.4
BADGE_RADIUS, LARGEST_BADGE = 4.2, 6
DETAIL_RADIUS = 70


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    return placing.divide(design, board_set, look, measure(full_notes(board_set, look)))


def draw(board_set: BoardSet, look: Look, frame: Frame) -> Picture:
    tree = fitted_tree(frame.picture)
    wood, nodes = Wood(look.theme, tree.unit), list(enumerate(tree.nodes))[1:]
    golden = [(board, node) for board, node in nodes if node.is_golden]
    roots, twigs = wood.branches(tree.roots), wood.branches([node.twig for _, node in nodes])
    grain = wood.grain([node.twig for _, node in nodes if not node.is_golden])
    veins = wood.veins([node.twig for _, node in golden])
    root_veins = wood.veins([root for root in tree.roots if root[0][1] > THINNEST_GOLDEN_ROOT * tree.unit])
    links = {shape: [(node.parent, at) for at, node in each] for shape, each in ((twigs, nodes), (veins[0], golden))}
    boards, outlines = _boards(tree, board_set, look)
    rims = Shape(merged(outlines[board] for board in (0, *dict(golden))), wood.gold, wood.bark, RIM_EDGE * tree.unit)
    items: list[Item] = [roots, twigs, *grain, *root_veins, *veins, rims, *boards]
    items += _traced_game(tree, boards, board_set, look)
    detail = _disc(golden[len(golden) // 2 + 1][1].centre, DETAIL_RADIUS * tree.unit)
    room = _landmark_room(tree, look)._replace(outlines=outlines if _side_in_radii(look) == ROUND_SIDE else {})
    return Picture(items, detail, full_notes(board_set, look), links=links, landmark_room=room)


def _disc(centre: complex, radius: float) -> Box:
    return Box(centre.real, centre.imag, 0, 0).shrunk(-radius)


def _side_in_radii(look: Look) -> float:
    """Return how wide a board on the tree is drawn, in radii of the circle that it must stay within.

    Only the tip of a leaf may stick out.
    """
    is_framed = any(swatch.frame != "none" for swatch in look.theme.swatches)
    return FRAMED_SIDE if is_framed else ROUND_SIDE if look.painter(1).is_round else SQUARE_SIDE


def _boards(tree: Tree, board_set: BoardSet, look: Look) -> tuple[list[Group], dict[int, Path]]:
    """Return the drawing of every board on the tree, in order of id, and outlines for some of them, by id.

    The outlines are for boards that get a label, and for those of the three perfect games, including their gold rim.
    """
    in_radii, painter_of, boards, outlines = _side_in_radii(look), cache(look.painter), [], {}
    labelled = board_set.label([node.cells for node in tree.nodes], look.words)
    named = {each.board for each in landmarks_of(board_set, look.words)}
    for board, (node, label) in enumerate(zip(tree.nodes, labelled, strict=True)):
        whole = in_radii * node.radius
        side = whole - node.is_golden * 2 * RIM * tree.unit
        drawn = painter_of(side).growing(node.cells, look.theme.swatches[label.kind], node.heading)
        reach = node.radius if in_radii == ROUND_SIDE else whole / 2
        spot = label.hotspot((side / 2, side / 2), _disc(complex(side, side) / 2, reach))
        x, y = node.centre.real, node.centre.imag
        boards.append(Group(tuple(drawn), x - side / 2, y - side / 2, spot._replace(round=in_radii == ROUND_SIDE)))
        if (node.is_golden or board in named) and isinstance(ground := drawn[0], Shape):
            outlines[board] = placed(ground.path, x - whole / 2, y - whole / 2, whole / side)
    return boards, outlines


def _traced_game(tree: Tree, boards: list[Group], board_set: BoardSet, look: Look) -> list[Item]:
    """Draw a circle and a move number on the boards of the game that the user chose to highlight.

    Those boards need not lie along one branch.
    """
    played = [(tree.nodes[entry.id], boards[entry.id]) for entry in board_set.played]
    rings = merged(circle(node.centre.real, node.centre.imag, node.radius) for node, _ in played)
    radius = highlights.printable_radius(BADGE_RADIUS * tree.unit, LARGEST_BADGE * tree.unit)
    numbered = enumerate(played[1:] if board_set.shows("text") else (), 1)
    badges = [highlights.badge(look, number, board.x, board.y, radius) for number, (_, board) in numbered]
    return [look.rule(rings, TRACE_WEIGHT * tree.unit, look.theme.text), *badges] if played else []


def _landmark_room(tree: Tree, look: Look) -> LandmarkRoom:
    """Return what placing the labels of notable boards needs: branches to avoid, reserved spaces and text styles."""
    size, ink = tree.unit * look.type_scale, look.theme.text
    bends = {bend for branch in (*tree.roots, *(node.twig[1:-1] for node in tree.nodes)) for bend in branch}
    return LandmarkRoom(
        discs=[_disc(point, width / 2) for point, width in bends],
        clearings=tree.clearings,
        name=Style(look.fonts.italic, max(NAME_SIZE * size, look.smallest_type), ink),
        sentence=Style(look.fonts.body, max(SENTENCE_SIZE * size, look.smallest_type), ink),
    )
