"""Remake the tree's layout: `python -m tests.tools.tree upright|wide [SEED [FILE]]`. It needs the `tree` extra.

The three golden limbs are drawn by rule. The other boards are added level by level, each claiming room for all that
will grow from it, while the forces in `physics.py` spread them through the crown.
"""

import json
import sys
from itertools import pairwise, product
from math import atan2, degrees, hypot
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from poster.content.landmarks import BUNDLED
from poster.design.layouts import LAYOUTS
from poster.game import games, rules
from poster.game.solution import Solution
from tests.tools.tree import physics
from tests.tools.tree.clearing import cleared
from tests.tools.tree.physics import BOARD, GRID, JOINT, LABEL, NODE, ORIGIN, TIP
from tests.tools.tree.roots import DEEPEST, roots

SOLUTION = Solution()
CATALOGUE = SOLUTION.following(rules.EMPTY)
ENTRIES, COUNT = CATALOGUE.entries, len(CATALOGUE.entries)
VALUES = [SOLUTION.minimax.value(entry.cells) for entry in ENTRIES]


class Shape(NamedTuple):
    """In millimetres, from the foot of the trunk, with y running up."""

    lobes: list
    """The crown is the union of these circles and their mirror images."""
    limbs: list
    """The control points of each golden limb's curve."""
    paper: tuple
    """Half the width and the height within which labels stay."""
    seed: int
    """The one that gave the shipped tree, which was chosen by eye."""


SHAPES = {
    "upright": Shape(
        [(0, 372, 292), (146, 150, 70), (240, 176, 84), (260, 298, 82), (250, 420, 86), (194, 540, 90), (84, 614, 84)],
        [
            [(-14, 0), (-5, 42), (-11, 92), (-93, 142), (-104, 246), (-196, 308), (-194, 430), (-258, 520)],
            [(0, 0), (1, 60), (9, 142), (-22, 254), (27, 366), (-23, 478), (16, 582), (2, 676)],
            [(14, 0), (8, 38), (15, 84), (106, 126), (123, 233), (208, 294), (202, 416), (262, 510)],
        ],
        (342, 722),
        seed=4,
    ),
    "wide": Shape(
        [(0, 310, 255), (180, 156, 85), (334, 162, 90), (358, 284, 88), (308, 394, 92), (204, 472, 90), (76, 514, 84)],
        [
            [(-15, 0), (-6, 40), (-14, 84), (-108, 118), (-132, 205), (-246, 238), (-266, 356), (-356, 428)],
            [(0, 0), (1, 50), (10, 120), (-24, 205), (30, 295), (-26, 385), (18, 490), (2, 574)],
            [(15, 0), (9, 36), (19, 76), (118, 106), (148, 194), (256, 226), (274, 346), (360, 418)],
        ],
        (450, 618),
        seed=4,
    ),
}
RADII = (0, 0, 12.5, 9.5, 7.7, 6.9, 6.8, 6.8, 6.8, 6.8)
GOLDEN_RADII = (23, 19, 16, 15, 14, 14, 14, 14, 14, 23)
GOLDEN_STEPS = (0, 0.23, 0.365, 0.475, 0.575, 0.665, 0.75, 0.83, 0.905, 1)
"""How far along its limb each golden board is."""
LANDMARK_RADIUS = 10
LEAF_TIP = 1.45
LABEL_SIZE = 80, 27
START_LABEL = 52, -62
LANDMARKS = [BUNDLED[name] for name in LAYOUTS["tree"].landmarks if name != "start"]
"""The boards that get a clearing for their words."""
BOUGH = 60
"""The most boards in a mass of leaves that keeps air round it."""
SPREADING = 0.003
"""How firmly boards are pushed from crowded parts of the crown to empty ones."""
SORTING = 0.8
"""How firmly boards of one colour are drawn together, once all have grown."""
HEATS = 0.35, 0.23, 0.12, 0
"""How readily a branch takes a worse place, in each of the last stages."""


def index(cells):
    return CATALOGUE.by_position[cells].id


def golden_games():
    """Three perfect games that share only the start: from the corner, the centre and the edge."""

    def drawn(path):
        children = [child for child in ENTRIES[path[-1]].children if not VALUES[child]]
        return [game for child in children for game in drawn([*path, child])] if children else [path]

    options = [drawn([0, index(opening)]) for opening in ("X........", "....X....", ".X.......")]
    options[0] = [game for game in options[0] if index("X...O...X") in game]
    return next(trio for trio in product(*options) if len({board for game in trio for board in game}) == 28)


def first_parents(legal, random):
    """A parent for each board, of its own value where it has one, chosen so that the branches are of even size."""
    sizes, parents = [1] * COUNT, {}
    for level in reversed(CATALOGUE.levels[1:]):
        for entry in sorted(level, key=lambda entry: (-sizes[entry.id], random.random())):
            choices = np.nonzero(legal[:, entry.id])[0]
            parents[entry.id] = parent = min(
                choices, key=lambda each: (VALUES[each] != VALUES[entry.id], sizes[each] + 3 * random.random())
            )
            sizes[parent] += sizes[entry.id]
    return parents, sizes


def share_out(legal, golden, areas, seed):
    """Choose parents, and a side of its golden limb for each branch, so that the four sectors fill evenly.

    The landmarks are shared out as evenly as they can be, too.
    """
    limb_of = {board: limb for limb, game in enumerate(golden) for board in game}
    random, trials, shares = Random(seed), [], areas / areas.sum()
    for _ in range(60):
        parents, sizes = first_parents(legal, random)
        branches = [board for board in parents if board not in limb_of and parents[board] in limb_of]
        named = [board for board in map(index, LANDMARKS) if board not in limb_of]
        for _ in range(9):
            named = [board if board in branches else parents[board] for board in named]
        for _ in range(600):
            sectors = {board: limb_of[parents[board]] + random.randrange(2) for board in branches}
            loads = np.bincount(list(sectors.values()), [sizes[each] + 12 * named.count(each) for each in sectors], 4)
            labels = np.bincount([sectors[board] for board in named], minlength=4)
            unevenness = abs(loads / loads.sum() - shares).max() + 0.15 * abs(labels / len(named) - shares).max()
            trials.append((unevenness, parents, sizes, sectors))
    return min(trials, key=lambda trial: trial[0])[1:]


def spline(points):
    """Points along a cubic B-spline, and the share of its length at each."""
    points = np.array(points, float)
    for _ in range(6):
        cut = np.stack([0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1)
        points = np.vstack([points[:1], cut.reshape(-1, 2), points[-1:]])
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    return points, along / along[-1], along[-1]


def golden_half_width(share):
    return 3.6 + 11 * (1 - share) ** 1.35


class Growth:
    def __init__(self, shape, seed):
        physics.seed(seed)
        self.nodes = np.zeros(3800, NODE).view(np.recarray)
        self.nodes.up = -1
        self.spare = 2 * COUNT
        self.golden = golden_games()
        self.legal = np.zeros((COUNT, COUNT), bool)
        self.legal[tuple(zip(*CATALOGUE.links, strict=True))] = True
        lost = [index(cells) for cells in games.perfect(SOLUTION, "XO.......")]
        for before, after in (pair for game in (*self.golden, lost) for pair in pairwise(game)):
            self.legal[:, after] = np.arange(COUNT) == before
        self.labels, self.sorting = {}, 0

        xs, ys = np.meshgrid(*(start + GRID * np.arange(256) for start in ORIGIN), indexing="ij")
        beyond = np.min([np.hypot(abs(xs) - x, ys - y) - radius for x, y, radius in shape.lobes], axis=0)
        self.inside = (beyond < 0).astype(float)
        self.outside = 0.02 * np.maximum(0, beyond + 8) ** 2
        over = np.maximum.reduce([abs(xs) - shape.paper[0], ys - shape.paper[1], 60 - ys]) + LABEL_SIZE[1] / 2
        self.off_paper = 0.4 * np.maximum(0, over) ** 2
        self.sector = sum(xs > np.interp(ys, *spline(limb)[0].T[::-1]) for limb in shape.limbs)
        areas = np.bincount(self.sector.ravel(), self.inside.ravel())
        self.parents, self.sizes, self.sectors = share_out(self.legal, self.golden, areas, seed)
        waves = 2 * np.pi * np.fft.fftfreq(256, GRID)
        self.waves = waves[:, None] ** 2 + waves[None, :129] ** 2
        for game, limb in zip(self.golden, shape.limbs, strict=True):
            self.add_limb(game, limb)

    def add(self, at, **fields):
        for name, value in fields.items():
            self.nodes[name][at] = value
        return at

    def new(self, **fields):
        self.spare += 1
        return self.add(self.spare - 1, **fields)

    def add_board(self, board, full, **fields):
        self.add(board, kind=BOARD, full=full, colour=VALUES[board] + 1, owner=board, **fields)

    def add_limb(self, game, limb):
        points, shares, length = spline(limb)
        self.add_board(0, GOLDEN_RADII[0], pinned=1, charge=1, radius=GOLDEN_RADII[0])
        up = 0
        for level, (start, end) in enumerate(pairwise(GOLDEN_STEPS), 1):
            first, last = start + (GOLDEN_RADII[level - 1] + 3) / length, end - (GOLDEN_RADII[level] + 5) / length
            for share in [*np.linspace(first, last, max(2, round((last - first) * length / 13) + 1)), end]:
                x, y = (np.interp(share, shares, points[:, axis]) for axis in (0, 1))
                fields = {"x": x, "y": y, "up": up, "pinned": 1, "half": golden_half_width(share)}
                up = self.new(kind=JOINT, stays=share > (start + end) / 2, **fields) if share < end else game[level]
            self.add_board(up, GOLDEN_RADII[level], charge=1, **fields)
            self.nodes.radius[up] = GOLDEN_RADII[level]

    def crowding(self, blur):
        """The electric potential of the boards in a crown of the opposite charge. It is high where they crowd."""
        nodes = self.nodes[(self.nodes.kind == BOARD) | (self.nodes.kind == LABEL) | (self.nodes.kind == JOINT)]
        room = np.where(nodes.kind == BOARD, nodes.charge - 1 + (nodes.full / 6.6) ** 2, nodes.half * 0.3)
        cells = [np.rint((nodes[axis] - ORIGIN[at]) / GRID).astype(int) for at, axis in enumerate("xy")]
        density = np.zeros((4, 256, 256))
        np.add.at(density, (np.where(nodes.kind == BOARD, nodes.colour, 3), *cells), room)
        density *= self.inside.sum() / density.sum()
        spectra, blurring = np.fft.rfft2(density), np.exp(-self.waves * blur**2 / 2)
        spreading = SPREADING * (spectra.sum(0) - np.fft.rfft2(self.inside)) * blurring / (self.waves + 1e-5)
        unlike = (spectra[:3].sum(0) - 2 * spectra[:3]) * np.exp(-self.waves * 14**2 / 2)
        return np.fft.irfft2(spreading + self.sorting * unlike)

    def name_boughs(self):
        nodes = self.nodes
        for board in np.nonzero(nodes.kind[:COUNT])[0]:
            parent = nodes.owner[board]
            joins = board and nodes.flow[parent] <= BOUGH and not nodes.pinned[parent]
            nodes.bough[board] = nodes.bough[parent] if joins else board

    def settle(self, rounds, blur, heat=None, jitter=0.05):
        nodes = self.nodes.view(np.ndarray)
        for turn in range(rounds):
            physics.remesh(nodes, self.spare)
            crowding = self.crowding(blur)
            if heat is not None:
                physics.regraft(nodes, self.legal, crowding, self.outside, 0.2, heat)
            if turn % 5 == 0:
                self.name_boughs()
            physics.relax(nodes, crowding, self.outside, self.off_paper, 14, jitter)

    def add_level(self, level, blur):
        nodes, plain, crowding = self.nodes, self.nodes.view(np.ndarray), None
        for entry in sorted(CATALOGUE.levels[level], key=lambda entry: -self.sizes[entry.id]):
            board, parent = entry.id, self.parents[entry.id]
            if not nodes.pinned[board]:
                named = board in map(index, LANDMARKS)
                size = self.sizes[board]
                self.add_board(board, max(RADII[level], named * LANDMARK_RADIUS), charge=size, flow=size, stays=named)
                self.add(board, radius=1.5, half=0.3, up=parent)
                if not nodes.pinned[parent]:
                    nodes.charge[parent] -= size
                choices = physics.wood_of(plain, board, self.legal & (np.arange(COUNT) == parent)[:, None])
                barred = self.outside + (1e4 * (self.sector != self.sectors[board]) if board in self.sectors else 0)
                if level < 5 or board % 10 == 0 or crowding is None:
                    crowding = self.crowding(blur)
                physics.place_anew(plain, board, np.array(choices), crowding, barred, 60, 1e9)
                if not entry.result:
                    self.add(board + COUNT, kind=TIP, up=board, owner=board, half=0.7, reach=LEAF_TIP)
                    physics.point_tip(plain, board, COUNT)
                physics.recount(plain)
                if level < 4:
                    self.settle(4, blur)

    def add_labels(self, level):
        """Start each clearing as a dot in the freest place next to its board, from which it swells."""
        nodes = self.nodes
        for board in (board for board in map(index, LANDMARKS) if ENTRIES[board].level == level):
            wood = nodes[(nodes.kind == JOINT) | (nodes.kind == BOARD)]
            reach = nodes.radius[board] + 4
            spots = [
                (nodes.x[board] + reach * np.cos(a), nodes.y[board] + reach * np.sin(a)) for a in np.arange(16) / 2.55
            ]
            spots = [spot for spot in spots if spot[1] < nodes.y[board] + reach / 2]
            x, y = max(
                spots,
                key=lambda spot: (
                    -np.sum(np.exp(-np.hypot(wood.x - spot[0], (wood.y - spot[1]) * 2) / 12) * (1 + wood.half))
                ),
            )
            fields = {"kind": LABEL, "owner": board, "x": x, "y": y, "half": 0.2, "full": LABEL_SIZE[1] / 2 + 3}
            self.labels[board] = first = self.first_label + 2 * len(self.labels)
            self.add(first, kids=first + 1, **fields)
            self.add(first + 1, up=first, reach=LABEL_SIZE[0] - 13, **fields)

    def grow(self):
        self.first_label, self.spare = self.spare, self.spare + 2 * len(LANDMARKS)
        physics.recount(self.nodes.view(np.ndarray))
        self.add_labels(1)
        for level, blur in zip(range(2, 10), (45, 32, 22, 18, 16, 16, 16, 16), strict=True):
            self.add_level(level, blur)
            self.settle(10, blur)
            self.add_labels(level)
            self.settle(70, blur, 0 if level > 3 else None)
        self.sorting = SORTING
        for heat in HEATS:
            self.settle(50, 18, heat, 0.15)
        self.settle(60, 18, jitter=0)

    def twig(self, board):
        """Return the bends from a board's parent to the board, as x, y running down, and width."""
        nodes, bends, at = self.nodes, [], board
        while at != nodes.owner[board]:
            width = 2 * nodes.half[at]
            if not nodes.pinned[board]:  # it tapers away from the trunk, and swells only a little into a thicker limb
                taper = np.interp(hypot(nodes.x[at], nodes.y[at]), (150, 520), (1.3, 0.85)) if width > 2 else 1
                width = min(2 * physics.half_width(nodes.flow[at]) * taper, 1.35 * bends[0][2] if bends else 99)
            bends.insert(0, (nodes.x[at], -nodes.y[at], width))
            at = nodes.up[at]
        return [(nodes.x[at], -nodes.y[at], bends[0][2] if bends else 0), *bends]

    def heading(self, board):
        """Return the way that a leaf points, to the nearest 15 degrees. A golden one points along its limb."""
        nodes = self.nodes
        ahead = np.nonzero((nodes.up == board) & ((nodes.kind == TIP) | (nodes.pinned == 1)))[0]
        if not (board and len(ahead)):
            return -90 if not board else 0
        return 15 * round(degrees(atan2(nodes.y[board] - nodes.y[ahead[0]], nodes.x[ahead[0]] - nodes.x[board])) / 15)

    def stored(self):
        """Return the tables of the file that `layout/tree_wood.py` reads."""
        nodes, boards, (width, height) = self.nodes, [], LABEL_SIZE
        golden = {board for game in self.golden for board in game}
        for board, parent in enumerate(nodes.owner[:COUNT].tolist()):
            moves = rules.moves(boards[parent][0]).values() if board else [rules.EMPTY]
            cells = next(each for each in moves if index(each) == board)
            boards.append([cells, parent, board in golden, nodes.full[board], self.heading(board), self.twig(board)])
        clearings = [(0, (START_LABEL[0], START_LABEL[1], width, height))] + [
            (board, ((nodes.x[at] + nodes.x[at + 1] - width) / 2, -nodes.y[at] - height / 2, width, height))
            for board, at in self.labels.items()
        ]
        leaves = nodes[(nodes.kind == BOARD) | (nodes.kind == TIP)]
        half = (
            max((abs(leaves.x) + leaves.radius).max(), *(abs(x + width / 2) + width / 2 for _, (x, *_) in clearings))
            + 2
        )
        top = min(-(leaves.y + leaves.radius).max(), *(y for _, (_, y, *_) in clearings)) - 2
        return {
            "bounds": [-half, top, 2 * half, DEEPEST - top],
            "clearings": clearings,
            "roots": roots(),
            "boards": cleared(boards),
        }


def as_json(value):
    """Write numbers to a hundredth, with no spaces."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(as_json, value))}]"
    return json.dumps(value) if isinstance(value, str) else f"{round(float(value), 2):g}"


if __name__ == "__main__":
    name = sys.argv[1]
    growth = Growth(SHAPES[name], int(sys.argv[2]) if sys.argv[2:] else SHAPES[name].seed)
    growth.grow()
    tables = (f'"{key}": [\n' + ",\n".join(map(as_json, rows)) + "]" for key, rows in growth.stored().items())
    file = Path(sys.argv[3]) if sys.argv[3:] else Path(__file__).parents[3] / f"layout/tree_{name}.json"
    file.write_text("{" + ",\n".join(tables) + "}\n")
