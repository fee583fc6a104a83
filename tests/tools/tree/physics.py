"""The forces that shape the tree, and the moves that regraft its branches. Lengths are in millimetres.

The tree is a table of nodes. Each is joined by a straight piece of wood to the node `up` from it, towards the root.
Every node repels every piece that it does not belong to, and moves in small steps, so no two pieces ever cross.
"""

from math import hypot, sqrt

import numpy as np
from numba import njit

FREE, BOARD, JOINT, TIP, LABEL = range(5)
"""A joint is a bend or a fork in the wood. A tip is the point of a leaf. Two nodes span the clearing for a label."""
NODE = np.dtype(
    [(name, "f8") for name in ("x", "y", "vx", "vy", "fx", "fy", "radius", "full", "half", "flow", "charge", "reach")]
    + [(name, "i8") for name in ("kind", "up", "owner", "pinned", "colour", "bough", "kids", "stays")],
    align=True,
)
"""`half` is half the width of its wood, `flow` counts the boards that the wood carries, and `owner` is the board that
the wood grows from. A board grows to its `full` radius. Its `charge` is the room that it claims in the crown."""

CONTACT = 1.0
GAP = 1.4
STALK = 3.6
"""The least length of twig that shows between a board and its parent."""
AIR, AIR_FORCE = 13.0, 0.035
"""How far apart boughs and colours would like to stay, and how firmly."""
TENSION, STIFFNESS, UPRIGHT = 0.05, 1.5, 0.5
TO_THE_RIM = 0.12
"""How firmly labels are pushed from the middle of the crown."""
SWAY = 0.6
THICKENING = 0.42
"""The cost of wood grows with this power of its flow. Under 1, it pays for twigs to share a limb."""
COLOUR_CHANGE = 2.0
LONGEST_PIECE, SHORTEST_PIECE = 17.0, 6.0
LONGEST_STEP = 0.3
GRID = 5.0
ORIGIN = -640.0, -320.0

compiled = njit(cache=True, fastmath=True)


@compiled
def nearest(x, y, a, b):
    """Return the share of the way from a to b that is nearest to a point, and the offset from there to the point."""
    dx, dy = b.x - a.x, b.y - a.y
    share = min(1.0, max(0.0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy + 1e-9)))
    return share, x - a.x - share * dx, y - a.y - share * dy


@compiled
def push(node, fx, fy):
    node.fx += fx
    node.fy += fy


@compiled
def neighbours(nodes):
    """Return the pairs of a node and a piece of wood that may touch within the next few steps."""
    live = np.nonzero(nodes["kind"])[0]
    pairs, count = np.empty((200_000, 2), np.int64), 0
    for j in live:
        b = nodes[j]
        a = nodes[b.up if b.up >= 0 else j]
        span = hypot(a.x - b.x, a.y - b.y) + max(b.radius, b.half) + AIR + 28
        for i in live:
            p = nodes[i]
            if abs(p.x - b.x) < span and abs(p.y - b.y) < span and i != j and not (p.pinned and b.pinned and a.pinned):
                _, dx, dy = nearest(p.x, p.y, a, b)
                air = AIR if p.kind == BOARD and b.kind == BOARD else GAP
                if hypot(dx, dy) < max(p.radius, p.half) + max(b.radius, b.half) + air + 4:
                    pairs[count, 0], pairs[count, 1] = i, j
                    count += 1
    return pairs[:count]


@compiled
def repel(nodes, pairs):
    for at in range(len(pairs)):
        i, j = pairs[at, 0], pairs[at, 1]
        p, b = nodes[i], nodes[j]
        if p.kind == BOARD and b.kind == BOARD and i < j:
            dx, dy = p.x - b.x, p.y - b.y
            distance = hypot(dx, dy) + 1e-9
            gap = distance - p.radius - b.radius
            force = CONTACT * max(0.0, (STALK if p.owner == j or b.owner == i else GAP + 0.6) - gap)
            if p.bough != b.bough and p.owner != j and b.owner != i:
                force += AIR_FORCE * max(0.0, AIR - gap)
            push(p, force * dx / distance, force * dy / distance)
            push(b, -force * dx / distance, -force * dy / distance)
        if b.up < 0 or b.up == i or (p.kind == LABEL and p.up == j):
            continue
        a = nodes[b.up]
        share, dx, dy = nearest(p.x, p.y, a, b)
        distance = hypot(dx, dy) + 1e-9
        wanted = (p.radius if p.kind == BOARD else p.half) + b.half + GAP
        if p.kind != BOARD and p.kind != LABEL and b.kind != LABEL and p.owner == b.owner:
            wanted = 1.0  # the wood of one board runs together at its forks
        if p.kind == LABEL and b.kind == LABEL:
            wanted += 8
        if distance < wanted:
            force = CONTACT * (wanted - distance + 0.3 * max(0.0, 1 / (distance + 0.2) - 1)) / distance
            push(p, force * dx, force * dy)
            push(a, -(1 - share) * force * dx, -(1 - share) * force * dy)
            push(b, -share * force * dx, -share * force * dy)


@compiled
def outward(x, y):
    """Return the direction in which wood would like to grow at a point: away from the trunk, and a little upwards."""
    angle = np.arctan2(y - 70 + 0.3 * abs(x), x) + SWAY * np.sin(hypot(x, y) / 27 + x / 70)
    return np.cos(angle), np.sin(angle)


@compiled
def turn_towards(a, b, tx, ty, strength):
    """Turn the piece from a to b towards a direction."""
    dx, dy = b.x - a.x, b.y - a.y
    length = hypot(dx, dy) + 1e-9
    dx, dy = dx / length, dy / length
    sine = dx * ty - dy * tx
    if dx * tx + dy * ty < 0:
        sine = 1.0 if sine > 0 else -1.0
    force = strength * sine / max(length, 7.0)
    push(b, -force * dy, force * dx)
    push(a, force * dy, -force * dx)


@compiled
def pull(nodes):
    """Add the forces within the wood, which is taut and stiff, and those that hold tips and labels to their boards."""
    for b in nodes:
        if b.kind == LABEL and b.up < 0:
            board, other = nodes[b.owner], nodes[b.kids]
            _, dx, dy = nearest(board.x, board.y, b, other)
            distance = hypot(dx, dy) + 1e-9
            force = min(2.5, 0.5 * (distance - board.radius - b.half)) / distance
            push(b, max(0.0, force) * dx, max(0.0, force) * dy)
            push(board, -max(0.0, force) * dx, -max(0.0, force) * dy)
        if b.kind == FREE or b.kind == LABEL or b.up < 0:
            continue
        a = nodes[b.up]
        dx, dy = b.x - a.x, b.y - a.y
        length = hypot(dx, dy) + 1e-9
        weight = max(b.flow, 0.4) ** THICKENING
        force = 0.8 * (length - b.reach * a.radius) if b.kind == TIP else TENSION * weight
        push(b, -force * dx / length, -force * dy / length)
        push(a, force * dx / length, force * dy / length)
        tx, ty = outward(b.x, b.y)
        turn_towards(a, b, tx, ty, UPRIGHT * weight)
        if a.up >= 0:
            before = nodes[a.up]
            earlier = hypot(a.x - before.x, a.y - before.y) + 1e-9
            stiffness = STIFFNESS * weight * (0.25 + 0.75 * sqrt(max(b.flow, 0.4) / a.flow)) * (2 + 0.12 * weight)
            turn_towards(a, b, (a.x - before.x) / earlier, (a.y - before.y) / earlier, stiffness)
            turn_towards(before, a, dx / length, dy / length, stiffness)


@compiled
def sample(field, x, y):
    across, up = (x - ORIGIN[0]) / GRID, (y - ORIGIN[1]) / GRID
    i, j = int(across), int(up)
    s, t = across - i, up - j
    return (1 - s) * ((1 - t) * field[i, j] + t * field[i, j + 1]) + s * (
        (1 - t) * field[i + 1, j] + t * field[i + 1, j + 1]
    )


@compiled
def slide(node, field, strength):
    """Push a node down the slope of a field."""
    x, y = node.x, node.y
    slope_x = sample(field, x + 2, y) - sample(field, x - 2, y)
    push(node, -strength * slope_x / 4, -strength * (sample(field, x, y + 2) - sample(field, x, y - 2)) / 4)


@compiled
def relax(nodes, crowding, outside, off_paper, steps, jitter):
    """Move every node by its forces. The three fields push boards to empty parts of the crown, and keep all inside."""
    pairs = neighbours(nodes)
    for _ in range(steps):
        for p in nodes:
            p.fx = p.fy = 0.0
            if p.kind == BOARD:
                p.radius = min(p.full, p.radius + 0.03)
                slide(p, crowding[p.colour], p.charge)
                slide(p, outside, 1.0)
            elif p.kind == JOINT and p.y > 120:
                slide(p, outside, 1.0)
            elif p.kind == LABEL:
                p.half = min(p.full, p.half + 0.012)
                slide(p, off_paper, 1.0)
                away = hypot(p.x, p.y - 330)
                push(p, TO_THE_RIM * p.x / away, TO_THE_RIM * (p.y - 330) / away)
        repel(nodes, pairs)
        pull(nodes)
        for p in nodes:
            if p.kind == LABEL and p.up < 0:
                push(p, nodes[p.kids].fx, nodes[p.kids].fy)
        for p in nodes:
            if p.kind == FREE or p.pinned:
                continue
            if p.kind == LABEL and p.up >= 0:
                first = nodes[p.up]
                p.x, p.y = first.x + p.reach * p.half / p.full, first.y
                continue
            p.vx = 0.88 * p.vx + 0.11 * p.fx + jitter * (np.random.random() - 0.5)
            p.vy = 0.88 * p.vy + 0.11 * p.fy + jitter * (np.random.random() - 0.5)
            slowing = min(1.0, LONGEST_STEP / (hypot(p.vx, p.vy) + 1e-9))
            p.vx, p.vy = p.vx * slowing, p.vy * slowing
            p.x, p.y = p.x + p.vx, p.y + p.vy


@compiled
def seed(number):
    np.random.seed(number)


@compiled
def recount(nodes):
    """Work out each node's flow, owner, width and number of kids, and drop the joints that carry nothing."""
    for p in nodes:
        if p.kind == BOARD or p.kind == JOINT:
            p.flow, p.kids = 0.0, 0
    for i in range(len(nodes)):
        if nodes[i].kind == BOARD:
            at, charge = i, nodes[i].charge
            while at >= 0:
                nodes[at].flow += charge
                at = nodes[at].up
    for p in nodes:
        if p.kind == JOINT and p.flow == 0:
            p.kind = FREE
        elif (p.kind == BOARD or p.kind == JOINT) and p.up >= 0:
            nodes[p.up].kids += 1
            p.owner = p.up
            while nodes[p.owner].kind != BOARD:
                p.owner = nodes[p.owner].up
            if not p.pinned:
                p.half = min(p.half + 0.05, half_width(p.flow))


@compiled
def half_width(flow):
    return 0.34 * flow**0.48 + 0.08


@compiled
def remesh(nodes, first_joint):
    """Put a joint into each long piece of wood, and take one out of each short piece."""
    recount(nodes)
    spare = first_joint
    for b in nodes:
        if (b.kind != BOARD and b.kind != JOINT) or b.up < 0 or b.pinned:
            continue
        a = nodes[b.up]
        length = hypot(b.x - a.x, b.y - a.y)
        bare = length - a.radius - b.radius
        if bare > LONGEST_PIECE or (bare > 5 and b.kind == BOARD and a.kind == BOARD):
            while nodes[spare].kind != FREE:
                spare += 1
            new, share = nodes[spare], (a.radius + bare / 2) / length
            new.kind, new.up, new.owner, new.half, new.flow, new.kids = JOINT, b.up, b.owner, b.half, b.flow, 1
            new.x, new.y, new.vx, new.vy = a.x + share * (b.x - a.x), a.y + share * (b.y - a.y), 0.0, 0.0
            b.up = spare
        elif a.kind == JOINT and a.kids == 1 and not a.pinned:
            before = nodes[a.up]
            whole = hypot(b.x - before.x, b.y - before.y) - before.radius - b.radius
            _, dx, dy = nearest(a.x, a.y, before, b)
            least = 4 if b.kind == BOARD and before.kind == BOARD else SHORTEST_PIECE * 2
            if whole < least and hypot(dx, dy) < 1.2:
                b.up, a.kind = a.up, FREE
    recount(nodes)


@compiled
def carrying_cost(nodes, at, flow):
    """Add a flow to the wood from a node to the root, and return what that costs."""
    cost = 0.0
    while nodes[at].up >= 0:
        b, a = nodes[at], nodes[nodes[at].up]
        after = max(0.0, b.flow + flow)
        cost += TENSION * hypot(b.x - a.x, b.y - a.y) * (after**THICKENING - b.flow**THICKENING)
        b.flow, at = after, b.up
    return cost


@compiled
def side(a, b, x, y):
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)


@compiled
def graft_cost(nodes, v, u, moved):
    """Return the energy of node v's own piece of wood if it grew from node u, and of its place if it has `moved`."""
    b, a = nodes[v], nodes[u]
    length = hypot(b.x - a.x, b.y - a.y) + 1e-9
    dx, dy, weight = (b.x - a.x) / length, (b.y - a.y) / length, b.flow**THICKENING
    before = nodes[a.up]
    straight = (dx * (a.x - before.x) + dy * (a.y - before.y)) / (hypot(a.x - before.x, a.y - before.y) + 1e-9)
    tx, ty = outward(b.x, b.y)
    cost = weight * (TENSION * length + STIFFNESS * (1 - straight) + UPRIGHT * (1 - dx * tx - dy * ty))
    owner = u if a.kind == BOARD else a.owner
    if b.kind == BOARD and nodes[owner].colour != b.colour:
        cost += COLOUR_CHANGE
    for j in range(len(nodes)):
        p = nodes[j]
        if p.kind == FREE or abs(p.x - b.x) > length + 62 or abs(p.y - b.y) > length + 45 or j == v:
            continue
        if p.kind == TIP and (p.up == v or p.up == u):
            continue
        if p.kind == JOINT and p.flow < 0.01:
            continue
        if p.kind == BOARD and j != u:
            _, ex, ey = nearest(p.x, p.y, a, b)
            cost += 0.25 * max(0.0, p.radius + b.half + GAP - hypot(ex, ey)) ** 2
        if p.kind == BOARD and moved:
            gap = hypot(p.x - b.x, p.y - b.y) - p.radius - b.radius
            cost += 0.12 * max(0.0, GAP - gap) ** 2
            if p.bough != nodes[owner].bough and j != owner:
                cost += AIR_FORCE / 2 * max(0.0, AIR - gap) ** 2
            elif p.colour != b.colour:
                cost += AIR_FORCE / 2 * max(0.0, AIR / 2 - gap) ** 2
        if p.up >= 0 and p.up != v:
            q = nodes[p.up]
            if moved:
                _, ex, ey = nearest(b.x, b.y, q, p)
                cost += 0.12 * max(0.0, b.radius + p.half + GAP - hypot(ex, ey)) ** 2
            apart = j != u and p.up != u
            straddles = apart and side(a, b, p.x, p.y) * side(a, b, q.x, q.y) < 0
            if straddles and side(p, q, a.x, a.y) * side(p, q, b.x, b.y) < 0:
                cost += 60 if p.kind != TIP else 1
    return cost


@compiled
def wood_of(nodes, v, legal):
    """Return the nodes that v may grow from: the boards that are its parents in the game, and their wood."""
    b, found = nodes[v], []
    for u in range(len(nodes)):
        a = nodes[u]
        if (a.kind == BOARD or (a.kind == JOINT and not a.stays)) and a.up >= 0:
            owner = u if a.kind == BOARD else a.owner
            if owner == b.owner if b.kind == JOINT else legal[owner, v]:
                at = u
                while at != owner and at != v:
                    at = nodes[at].up
                if at != v:
                    found.append(u)
    return found


@compiled
def place_anew(nodes, v, choices, crowding, outside, tries, best):
    """Try places for a board with no branches, and leave it at the best one if that costs less than `best`."""
    b = nodes[v]
    x, y, up = b.x, b.y, b.up
    for _ in range(tries):
        u = choices[np.random.randint(len(choices))]
        a, angle = nodes[u], np.random.random() * 6.2832
        distance = max(a.radius, a.half) + b.radius + 1.5 + 7 * np.random.random() ** 2
        b.x, b.y = a.x + distance * np.cos(angle), a.y + distance * np.sin(angle)
        cost = (
            carrying_cost(nodes, u, b.flow)
            + b.charge * sample(crowding[b.colour], b.x, b.y)
            + sample(outside, b.x, b.y)
        )
        carrying_cost(nodes, u, -b.flow)
        if cost < best and (cost := cost + graft_cost(nodes, v, u, True)) < best:
            best, x, y, up = cost, b.x, b.y, u
    b.x, b.y, b.up = x, y, up


@compiled
def regraft(nodes, legal, crowding, outside, share, heat):
    """Give a share of the nodes the chance to grow from somewhere cheaper. A board with no branches may move too."""
    for v in range(len(nodes)):
        b = nodes[v]
        if (b.kind != BOARD and b.kind != JOINT) or b.pinned or np.random.random() > share:
            continue
        choices, old, x, y = wood_of(nodes, v, legal), b.up, b.x, b.y
        loose = b.kind == BOARD and b.kids == 0 and not b.stays and np.random.random() < 0.6
        best = heat * -np.log(np.random.random()) - carrying_cost(nodes, old, -b.flow)
        best += graft_cost(nodes, v, old, loose)
        if loose:
            best += b.charge * sample(crowding[b.colour], x, y) + sample(outside, x, y)
            place_anew(nodes, v, choices, crowding, outside, 25, best)
        for u in choices:
            if not loose and u != old and hypot(nodes[u].x - x, nodes[u].y - y) < 48 and nodes[u].flow > 0.01:
                cost = carrying_cost(nodes, u, b.flow)
                carrying_cost(nodes, u, -b.flow)
                if (cost := cost + graft_cost(nodes, v, u, False)) < best:
                    best, b.up = cost, u
        carrying_cost(nodes, b.up, b.flow)
        if b.x != x and nodes[v + len(legal)].kind == TIP:
            point_tip(nodes, v, len(legal))
        if b.up != old:
            recount(nodes)


@compiled
def point_tip(nodes, v, boards):
    b, tip, a = nodes[v], nodes[v + boards], nodes[nodes[v].up]
    share = 0.5 * b.radius / hypot(b.x - a.x, b.y - a.y)
    tip.x, tip.y = b.x + share * (b.x - a.x), b.y + share * (b.y - a.y)
