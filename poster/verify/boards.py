"""Finds the boards in a drawing, and checks that each is the right one, with the right inks and hints."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import product, zip_longest
from math import dist

from poster.components.highlights import is_badge
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Check
from poster.design.theme import Swatch, Theme, blackest
from poster.game import rules
from poster.game.rules import Cells
from poster.typeset.colour import mix
from poster.typeset.geometry import Box, Point, transformed_point
from poster.typeset.page import BLACK, PAPER_WHITE, Group, Ink, Item, Text, Transformed
from poster.verify.reader import BoardReader, Reading
from poster.verify.text import expected_sentence, spells
from poster.words.language import Words

ROUNDING = 1.6
"""How far an ink may be from an exact mix of two others, in per cent of a plate."""
REACH = 1.3
"""How far from a board's centre a line to it may end, in its sides. A name or a hub may lie between them."""

Label = tuple[Text, Point]
"""A text, with the origin of its group on the page."""

_result = cache(rules.result)


@dataclass(eq=False)
class DrawnBoard:
    """One board that was found in a drawing."""

    cells: Cells
    reading: Reading
    box: Box
    """Where the board is on the page. A board that is turned has the box that it would have if it were upright."""


class DrawnBoards:
    """Every board that some items draw, at any size and angle and however deep in groups. Hotspots are not used."""

    def __init__(self, items: Sequence[Item], board_set: BoardSet, look: Look) -> None:
        self._items, self.board_set, self.look, self._reader = items, board_set, look, BoardReader(look)

    @cached_property
    def _found(self) -> list[DrawnBoard | Label]:
        return list(self._find(self._items, ()))

    @cached_property
    def boards(self) -> list[DrawnBoard]:
        """The boards, in the order in which they are drawn."""
        return [each for each in self._found if isinstance(each, DrawnBoard)]

    @property
    def labels(self) -> list[Label]:
        """The text that is in a group but in no board, such as a move's number."""
        return [each for each in self._found if isinstance(each, tuple)]

    def _find(self, items: Sequence[Item], parents: tuple[Group | Transformed, ...]) -> Iterator[DrawnBoard | Label]:
        """Yield the boards and labels among items that lie within `parents`, which are listed from the inside out."""
        for group in [item for item in items if isinstance(item, (Group, Transformed))]:
            within, last = (group, *parents), group.items[-1] if group.items else None
            is_wrapper = len(group.items) == 1 and isinstance(last, (Group, Transformed))
            if is_wrapper or is_badge(group) or not (reading := self._reader.read(group.items)).box.width:
                yield from [(item, _placed(Box(0, 0, 0, 0), within)[:2]) for item in group.items if type(item) is Text]
                yield from self._find(group.items, within)
            elif not (reading.cells == rules.EMPTY and self.board_set.is_excerpt):  # that one is there to play on
                box = reading.box.shrunk(-self._reader.specimens.overhang * reading.box.height)
                yield DrawnBoard(reading.cells, reading, _placed(box, within))

    def near(self, point: Point) -> DrawnBoard | None:
        """Return the board whose centre is nearest to a point, among those within `REACH` of it."""
        pitch, patches = self._by_place
        nearby = [
            (dist(point, centre), at, board) for at, centre, board in patches[point[0] // pitch, point[1] // pitch]
        ]
        return min([each for each in nearby if each[0] < REACH * each[2].box.width], default=(0, 0, None))[2]

    @cached_property
    def _by_place(self) -> tuple[float, dict[tuple[float, ...], list[tuple[int, Point, DrawnBoard]]]]:
        """A spatial index for `near`: the side of a square grid's cells, and the boards within `REACH` of each cell."""
        pitch = REACH * min([board.box.width for board in self.boards], default=1)
        patches: dict[tuple[float, ...], list[tuple[int, Point, DrawnBoard]]] = defaultdict(list)
        for at, board in enumerate(self.boards):
            centre, reach = board.box.centre, REACH * board.box.width
            spans = (range(int((middle - reach) // pitch), int((middle + reach) // pitch) + 1) for middle in centre)
            for patch in product(*spans):
                patches[patch].append((at, centre, board))
        return pitch, patches

    def labelled(self, *roles: str) -> list[tuple[str, Cells]]:
        """Return each text outside the boards that is tagged with one of these roles, with its board's cells.

        Its board is the one whose top left corner is nearest to it.
        """
        return [
            (text.string, min([(dist(origin, each.box[:2]), each.cells) for each in self.boards], default=(0, ""))[1])
            for text, origin in self.labels
            if text.role in roles
        ]

    def check_catalogue(self) -> Check:
        """Check that each board of the catalogue is drawn once, the way up that the catalogue has it."""
        entries = self.board_set.catalogue.entries
        return Check.comparing("boards-drawn", [each.cells for each in self.boards], [each.cells for each in entries])

    def check_inks_and_hints(self, *, hints: bool = False, verdicts: bool = False) -> list[Check]:
        """Check that every drawn board has the right colours, best-move hints and caption, in any orientation.

        `hints` and `verdicts` say whether this layout marks best moves, and prints who wins, when the design has hints
        on.
        """
        board_set, inks, sentence = self.board_set, InkReader(self.look.theme), cache(self._as_drawn)
        solution, entry_of = board_set.solution, board_set.catalogue.by_position
        inked, hinted = [], []
        for board, reading in ((each.cells, each.reading) for each in self.boards if each.cells in entry_of):
            inked.append(inks.are_right(reading, board_set.colouring.classify(entry_of[board], solution)))
            best = solution.minimax.best_moves(board) if hints and board_set.hints else []
            verdict, turn = reading.text("verdict"), reading.text("turn")
            if turn:
                is_true = not _result(board) and turn == sentence("level.turn", side=rules.to_move(board))
            elif not (verdicts and board_set.hints and board_set.shows("verdicts")):
                is_true = not verdict
            elif not (winner := solution.minimax.winner(board)):
                is_true = verdict == sentence("verdict.draw")
            elif moves := solution.minimax.moves_to_win(board):
                is_true = verdict == sentence("verdict.wins", side=winner, count=moves)
            else:
                is_true = verdict == sentence("verdict.won", side=winner)
            hinted.append(is_true and sorted(reading.hints) == (best if len(best) < len(solution.graph[board]) else []))
        return [Check.of_each("boards-inked", inked), Check.of_each("boards-hinted", hinted)]

    def _as_drawn(self, key: str, **facts: object) -> str | None:
        """Return the sentence that `expected_sentence` gives, with its pieces in their drawn, left-to-right order."""
        sentence = expected_sentence(self.look.words, key, **facts)
        return sentence and "".join(run.text for run in self.look.fonts.label.runs(sentence))

    def coordinate_of(self, board: DrawnBoard) -> str | None:
        """Return the coordinate that a board should bear, or None if it is not in the catalogue."""
        entry = self.board_set.catalogue.by_position.get(board.cells)
        return self.board_set.names[entry.id] if entry else None

    def check_coordinates(self, name: str) -> Check:
        """Check that each board bears its own coordinate. The check is given this name."""
        return Check.of_each(
            name, [each.reading.text("coordinate") == self.coordinate_of(each) for each in self.boards]
        )

    def check_steps(self, steps: Iterable[tuple[str, Cells]] | None = None) -> list[Check]:
        """Check that the move numbers of the game that is highlighted on the poster stand by the right boards.

        `steps` pairs each drawn number with its board. By default, that is the board with the nearest top left corner.
        """
        steps, board_set = list(self.labelled("step") if steps is None else steps), self.board_set
        played = [(str(number), entry.cells) for number, entry in enumerate(board_set.played)][1:]
        return [Check.comparing("game-traced", steps, played)] if steps or (played and board_set.shows("text")) else []

    def check_numerals(self, along: Callable[[Point], tuple[float, ...]], unnumbered: int = 0) -> Check:
        """Check that the boards with each number of moves made are headed by that number, with true text under it.

        `along` is a sort key that puts points in the order of those groups. The first `unnumbered` groups have no
        heading.
        """
        placed = sorted([(along(board.box.centre), rules.level(board.cells), board.cells) for board in self.boards])
        starts = {level: place for place, level, _ in reversed(placed)}
        levels: defaultdict[int, list[Cells]] = defaultdict(list)
        for _, level, board in placed:
            levels[level].append(board)
        numerals, right = sorted(_numerals(self._items), key=lambda numeral: along(numeral[0])), []
        for numeral, level in zip_longest(numerals, sorted(starts, key=starts.__getitem__)[unnumbered:]):
            centre, digits, lines = numeral or ((0, 0), "", ())
            right.append(
                digits == str(level)
                and starts.get(level - 1, along(centre)) <= along(centre) <= starts.get(level + 1, along(centre))
                and _are_true(lines, levels[level], self.look.words)
            )
        return Check.of_each("numerals", right)

    def checks(self, *, hints: bool = False, verdicts: bool = False) -> list[Check]:
        """Run the checks that suit a layout which draws each board of the catalogue once."""
        return [self.check_catalogue(), *self.check_inks_and_hints(hints=hints, verdicts=verdicts), *self.check_steps()]


Numeral = tuple[Point, str, Sequence[Text]]
"""A numeral's centre, its digits and the lines under it."""


def _numerals(items: Sequence[Item]) -> Iterator[Numeral]:
    """Yield the centre, digits and any text below of each drawn number that heads the boards with that many moves.

    A number that has text under it is the first item in a group with that text.
    """
    for item in items:
        group = item if isinstance(item, Group) else Group((item,))
        if group.items and type(first := group.items[0]) is Text and first.role == "numeral":
            lines = [line for line in group.items[1:] if isinstance(line, Text)]
            yield first.bounds.moved(group.x, group.y).centre, first.string, lines


def _are_true(lines: Sequence[Text], level: Sequence[Cells], words: Words) -> bool:
    """Say whether each line of text states a true fact about `level`, the boards with one number of moves made.

    The facts are whose turn it is, and the counts of boards, wins and draws. Not every fact need be stated.
    """
    if not lines:
        return True
    ends = Counter(map(rules.result, level))
    turn = expected_sentence(words, "level.turn", side="O" if rules.level(level[0]) % 2 else "X")
    facts = [
        turn if ends[None] else expected_sentence(words, "level.end"),
        expected_sentence(words, "count.boards", count=len(level)),
        *(expected_sentence(words, "count.wins", count=ends[side], side=side) for side in "XO" if ends[side]),
        expected_sentence(words, "count.draws", count=ends["draw"]) if ends["draw"] else None,
    ]
    return all(any(spells([line], fact) for fact in facts) for line in lines)


def _placed(box: Box, parents: Iterable[Group | Transformed]) -> Box:
    """Return where a box lies on the page, given the groups that contain it, innermost first.

    A group that rotates moves the box's centre, but the box stays upright.
    """
    for group in parents:
        if isinstance(group, Group):
            box = box.moved(group.x, group.y)
        else:
            (x, y), scale = transformed_point(box.centre, group.matrix), group.scale
            box = Box(x - scale * box.width / 2, y - scale * box.height / 2, scale * box.width, scale * box.height)
    return box


class InkReader:
    """Judges whether boards are drawn in the inks of their class, in one theme."""

    def __init__(self, theme: Theme) -> None:
        self._theme, self._strong = theme, cache(theme.strong)
        self._are_of_class = cache(partial(_are_of_class, theme))

    def are_right(self, reading: Reading, kind: int) -> bool:
        """Say whether a drawn board has the colours and outline of `theme.swatches[kind]`, and marks any win."""
        board, swatch = reading.cells, self._theme.swatches[kind]
        in_play = not _result(board)
        if reading.frame != swatch.frame or not _shows_its_line(reading, in_play):
            return False
        if swatch.players and in_play:
            due = {side: (ink := swatch.mark_ink(side), self._strong(ink)) for side in "XO"}
            if any(ink not in due[board[cell]] for cell, ink in reading.inks.items()):
                return False
        if swatch.players and swatch.tone == swatch.ink:  # every class has the same marks, so its ground must tell
            grounds = frozenset(ink for cell, ink in reading.fills.items() if cell not in reading.struck)
            if not self._are_of_class(grounds, Swatch(swatch.ink), False):
                return False
        inks = frozenset((*reading.inks.values(), *reading.fills.values(), *reading.hints.values()))
        return self._are_of_class(inks, swatch, in_play and board != rules.EMPTY)


def _are_of_class(theme: Theme, inks: frozenset[Ink | None], swatch: Swatch, at_full_strength: bool) -> bool:
    """Return whether the inks found on a drawn board are the right ones for `swatch`, the colours that it should have.

    Each must be neutral, or a mix of the swatch's ink with a neutral. One must be that ink itself or, unless
    `at_full_strength`, a tint of it.
    """
    sources = {swatch.ink, *(swatch.players or ())}
    if theme.shares.ending and not at_full_strength:
        sources.add(mix(theme.background, swatch.ink, theme.shares.ending))
    full = sources | set(map(theme.strong, sources))
    plain = {theme.background, theme.text, BLACK, PAPER_WHITE}
    own = {
        ink
        for ink in inks
        if ink and any(_is_between(ink, each, other) for each in full for other in (*plain, blackest(each)))
    }
    if not all(ink and (ink in plain or _is_between(ink, theme.background, theme.text)) for ink in inks - own):
        return False
    tinted = any(ink and _is_between(ink, theme.background, each) for ink in inks - plain for each in sources)
    blank = inks <= {theme.background} and (not inks or theme.tile(swatch.ink) in inks)  # too pale to tint its tile
    return not full.isdisjoint(inks) or (not at_full_strength and bool(tinted or blank or swatch.players))


def _is_between(tint: Ink, first: Ink, second: Ink) -> bool:
    """Say whether a tint is a mix of two inks, by the same share on every plate."""
    plates = list(zip(first.cmyk, second.cmyk, tint.cmyk, strict=True))
    start, end, found = max(plates, key=lambda plate: abs(plate[1] - plate[0]))
    share = min(1, max(0, (found - start) / (end - start))) if end != start else 0
    return all(abs(start + share * (end - start) - found) < ROUNDING for start, end, found in plates)


def _shows_its_line(reading: Reading, in_play: bool) -> bool:
    """Return whether a drawn board picks out exactly its three in a row, by striking it through or by other colours.

    A board that has no three in a row, or whose game is still `in_play`, must have nothing struck through.
    """
    if in_play:
        return not reading.struck
    line = set(rules.winning_cells(reading.cells))
    if reading.struck or not line:
        return reading.struck == line
    looks = {cell: (ink, reading.fills.get(cell)) for cell, ink in reading.inks.items()}
    return {looks[cell] for cell in line}.isdisjoint(looks[cell] for cell in looks.keys() - line)
