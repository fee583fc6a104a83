"""The legend of the full notes, made of boards that are on the poster."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from poster.components.diagram import BOARD_PITCH, Diagram, Key
from poster.components.highlights import ringed_boards
from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.content.landmarks import lines_for_notes
from poster.design.theme import Swatch
from poster.game import games, rules, symmetry
from poster.game.catalogue import Entry
from poster.game.colourings import NEITHER, Scale
from poster.game.rules import Cells
from poster.notes import essay
from poster.notes.anatomy import anatomy
from poster.notes.colour_key import Chip, as_bar, class_names, of_game, of_mark, ramp, span
from poster.notes.sections import Section
from poster.typeset.geometry import Path, circle, line, merged, placed, polygon
from poster.typeset.page import Group, Item

# In sides of a board.
CHIP_SIDE = 0.4
SIGN_REACH = 0.1
SIGN_WEIGHT = 1 / 46
# In reaches.
EQUALS = line((-1, -0.4), (1, -0.4)) + line((-1, 0.4), (1, 0.4))
MIRROR = polygon((-0.35, -1), (-0.35, 1), (-1.35, 1)) + polygon((0.35, -1), (0.35, 1), (1.35, 1))


def _turning_arrow(clockwise: bool) -> Path:
    """Return the path of an arrow that runs three quarters of the way round a unit circle."""
    arc = circle(0, 0, 1)
    arrow: Path = (("M", -1, 0), arc[4], arc[1], arc[2], *line((-0.4, -0.15), (-1, 0.1), (-1.3, -0.5)))
    if not clockwise:
        return arrow
    return tuple((verb, *(each if at % 2 else -each for at, each in enumerate(values))) for verb, *values in arrow)


def _match_signs(kept: Cells, copy: Cells, side: float) -> Path:
    """Return the sign that says how `copy` matches `kept`: a turning arrow, a mirror, both, or an equals sign.

    The sign lies in the gap to the left of a board at the origin.
    """
    matches = {each.flag: each for each in symmetry.images(kept)[copy]}
    signs = [_turning_arrow(matches["rotational"] is symmetry.CLOCKWISE)] if "rotational" in matches else []
    signs += [MIRROR] if "reflectional" in matches else []
    x, reach = -(BOARD_PITCH - 1) / 2 * side, SIGN_REACH * side
    heights = (side / 4, 3 * side / 4) if len(signs) > 1 else (side / 2,)
    return merged(placed(sign, x, y, reach) for sign, y in zip(signs or [EQUALS], heights, strict=True))


def key(look: Look, name: str, meaning: str, boards: Sequence[tuple[Cells, Swatch]], *, copies: bool = False) -> Key:
    """Return a row of the legend that shows some boards beside a name and its meaning.

    With `copies`, a symbol before each later board says whether it is the first one rotated, mirrored or unchanged.
    """

    def draw(side: float, size: float) -> list[Item]:
        painter, (kept, _) = look.painter(side), boards[0]
        items: list[Item] = []
        for index, (board, swatch) in enumerate(boards):
            drawn = painter.board(board, swatch)
            if copies and index:
                signs = look.rule(_match_signs(kept, board, side), SIGN_WEIGHT * side, look.theme.text)
                drawn.append(replace(signs, join="round"))
            items.append(Group(tuple(drawn), index * BOARD_PITCH * side))
        return items

    return Key(name, meaning, len(boards), draw)


def sign_key(chip: Chip, meaning: str = "") -> Key:
    """Return a row of the full legend that shows an entry of the brief notes' key, such as one X, and its meaning."""
    return Key(
        chip.name,
        meaning,
        CHIP_SIDE * chip.aspect,
        lambda side, size: [Group(tuple(chip.draw(CHIP_SIDE * side)), 0, -size / 5)],
    )


MATCHES = tuple(map(frozenset[str], ({"duplicate"}, {"rotational"}, {"reflectional"}, {"rotational", "reflectional"})))
"""The ways in which a copy matches, by class of the `flags` colouring."""
MOST_WITH_TWO_BOARDS = 4
"""A longer legend shows one board of each class."""
CANDIDATES = 80
"""Early boards are the easiest to read, so only they are considered as examples."""


def sections(board_set: BoardSet, look: Look, *own: Section, has_numerals: bool = True) -> list[Section]:
    """Return the sections of the full notes that come after "how to play", with the layout's `own` among them.

    The others cover notable boards, any highlighted game, finished games, the background and the colours.
    `has_numerals` says whether the picture prints the numbers of moves played.
    """
    background = essay.background(board_set, look, has_numerals=has_numerals)
    return [
        *landmarks(board_set, look),
        *game(board_set, look),
        *own,
        endings(board_set, look),
        *background,
        *colours(board_set, look),
    ]


def landmarks(board_set: BoardSet, look: Look) -> list[Section]:
    """Return a list with the section on notable boards that the picture outlines but does not label, if any."""

    def line_key(text: str, boards: list[int]) -> Key:
        drawn = [board_set.with_swatch(board, look.theme) for board in boards]
        return Key(text, "", len(boards), lambda side, _: ringed_boards(look, drawn, side))

    keys = [line_key(*each) for each in lines_for_notes(board_set, look.words)]
    return [Section("landmarks", look.words("landmarks.heading"), keys)] if keys else []


def _copies(entry: Entry, ways: frozenset[str]) -> list[Cells]:
    """Return the fewest equivalent boards, left off the poster, that show all these `ways` of matching `entry`.

    The ways are "duplicate", "rotational" and "reflectional".
    """
    matches = {board: {each.flag for each in entry.images[board]} & ways for board in entry.discards}
    one = [board for board, found in matches.items() if found == ways][:1]
    return one or list({min(found): board for board, found in matches.items() if found}.values())


@lru_cache(16)
def _clearest(entries: tuple[Entry, ...], ways: frozenset[str]) -> Entry:
    """Return the board that makes the clearest example for the legend.

    In order of importance: a single equivalent board shows all the `ways` of matching it (such as by rotation), it has
    little symmetry, its game is unfinished, and about three moves have been played.
    """

    def drawbacks(entry: Entry) -> tuple[int, ...]:
        return len(_copies(entry, ways)) != 1, len(entry.own_symmetry), bool(entry.result), abs(entry.level - 3)

    return min(entries, key=drawbacks)


def colours(board_set: BoardSet, look: Look) -> list[Section]:
    """Return the section that explains the boards' colours, or nothing if they need no explaining."""
    colouring, words, theme = board_set.colouring, look.words, look.theme
    by_flags = colouring.name == "flags"
    if by_flags and set(board_set.classes) == {NEITHER}:
        return []  # nothing is coloured
    if colouring.name == "player":
        return _players(look)
    keys, names = [], class_names(colouring, words)
    for kind, name in colouring.classes:
        members = [entry for entry in board_set.catalogue.entries if board_set.classes[entry.id] == kind]
        if not members:
            continue
        example = _clearest(tuple(members[:CANDIDATES]), MATCHES[kind] if by_flags else frozenset())
        swatch = theme.swatches[kind]
        boards = [(example.cells, swatch)]
        if by_flags:
            boards += [(copy, look.neutral) for copy in _copies(example, MATCHES[kind])]
        elif len(members) > 1 and len(colouring.classes) <= MOST_WITH_TWO_BOARDS and not colouring.scale:
            second = [each for each in members if each is not example][len(members) * 2 // 5].cells
            boards.append((second, swatch))
        counted = words("legend.counted", name=names[kind], count=len(members))
        meaning = words.named(f"colouring.{colouring.name}.{name}.meaning", "")
        keys.append(key(look, counted, meaning, boards, copies=by_flags))
    heading = words(f"legend.heading-{theme.told_apart_by(set(board_set.classes))}")
    explanation = words.named(f"colouring.{colouring.name}.explanation", "")
    lead = _scale(colouring.scale, look) if colouring.scale else explanation
    return [Section("colours", heading, [lead, *keys] if lead else keys)]


def _scale(scale: Scale, look: Look) -> Diagram:
    bar = ramp(scale, look.theme, look.words)
    description = span(scale, look.words, scale.lowest, scale.highest)
    return Diagram(description, lambda width, size, _: as_bar(look, bar, width, size))


def _players(look: Look) -> list[Section]:
    words, swatch = look.words, look.theme.swatches[0]
    if swatch.mark_ink("X") == swatch.mark_ink("O") and look.board_style == "tiles":
        return []
    keys = [sign_key(of_mark(look, words(f"colouring.player.{side.lower()}.name"), side, swatch)) for side in "XO"]
    return [Section("colours", words("legend.heading-colours"), keys)]


def game(board_set: BoardSet, look: Look) -> list[Section]:
    """Return the section that explains the traced game, or nothing if no game is traced."""
    if not board_set.played:
        return []
    words, last = look.words, board_set.game[-1]
    squares = rules.squares(games.cells_of(board_set.game))
    outlook = board_words.outlook(last, board_set.solution, words) if board_set.hints or rules.result(last) else ""
    turned = words("game.turned") if [entry.cells for entry in board_set.played] != list(board_set.game) else ""
    meaning = words.sentences_joined(words("game.meaning"), turned, outlook)
    return [
        Section(
            "game", words("game.heading"), [sign_key(of_game(look, words("game.squares", squares=squares)), meaning)]
        )
    ]


def endings(board_set: BoardSet, look: Look) -> Section:
    """Return the section that counts and shows the won boards and the drawn ones."""
    words, swatches, table = look.words, look.theme.swatches, look.painter(1).endings
    ended = {end: [entry for entry in board_set.catalogue.entries if entry.result == end] for end in rules.RESULTS}
    tally = words.listed(*(words("endings.tally", count=len(ended[side]), side=side) for side in "XO" if ended[side]))
    rows = (
        ("won", ended["X"] + ended["O"], (ended["X"][:1] + ended["O"][:1] + ended["X"][1:][-1:])),
        ("drawn", ended["draw"], ended["draw"][:3]),
    )
    keys = [
        key(
            look,
            words("legend.counted", name=words(f"endings.{end}.name"), count=len(entries)),
            words(f"{table}.{end}.meaning", tally=tally),
            [(entry.cells, swatches[board_set.classes[entry.id]]) for entry in examples],
        )
        for end, entries, examples in rows
        if entries
    ]
    return Section("endings", words("endings.heading"), keys)


@lru_cache(4)
def _sample(board_set: BoardSet) -> Entry:
    """Choose the board to enlarge in the legend: one that has every kind of label, and few parents and children."""
    minimax = board_set.solution.minimax

    def merit(entry: Entry) -> tuple[object, ...]:
        best = board_set.solution.hinted_moves(entry.cells)
        deep_win = bool(minimax.winner(entry.cells)) and minimax.moves_to_win(entry.cells) == 3
        shows_all = bool(entry.children), bool(entry.parents), bool(best), deep_win, len(entry.images)
        return *shows_all, len(best) == 1, len(entry.parents) == 2

    return max(board_set.catalogue.entries[: 2 * CANDIDATES], key=merit)


def cell(board_set: BoardSet, look: Look, form: str) -> list[Section]:
    """Return a list with the section that explains the labels on and under a board, or an empty list if none is needed.

    `form` says where a board names its children: in its squares, in a list, or nowhere.
    """
    if board_set.cards_tell_the_verdict or not (board_set.labels or board_set.hints):
        return []
    labelled = board_set.labelled(look.words)[_sample(board_set).id]
    entries = board_set.captions(look.words, form)[labelled.name]
    return [Section("key", look.words("anatomy.heading"), [anatomy(look, labelled, form, entries)])]
