"""The puzzles layout: pages of exercises to hand out, and then their key. Every page has the same frame."""

from collections.abc import Sequence
from math import ceil, sqrt

from poster.components.diagram import BASELINE, LEADING
from poster.components.highlights import solid_move
from poster.components.look import Look
from poster.components.styles.tiles import Tiles
from poster.content.board_set import BoardSet
from poster.design.settings import Design
from poster.design.theme import Shares, Swatch
from poster.errors import BadInput, Message, flag, joined
from poster.game import rules
from poster.game.puzzles import DIFFICULTIES, EASY, HARD, Puzzle, all_puzzles, pick
from poster.layout import frame
from poster.layout.frame import Frame, Measure
from poster.layout.numbering import inner
from poster.layout.picture import Picture
from poster.notes.sections import Notes
from poster.typeset.flow import Block, paginate, stack
from poster.typeset.geometry import Box, line
from poster.typeset.page import Group, Item
from poster.typeset.text import Style
from poster.typeset.units import PAPERS

TYPE_ON_A4 = 11
"""The size of the exercises' type on A4, in points."""
LEAST_SCALE = 0.85
"""The least share of that size that the type keeps on smaller paper."""
FURTHER_MARGIN = 0.03
"""Extra margin, as a share of the short side, since a worksheet is held by hand."""
SMALL_PRINT = 0.74
"""The frame's type, as a share of the exercises'."""
MOST_A_PAGE = 12
# As shares of the page's height.
MOST_HEADER = 0.14
MOST_PANEL = 0.35
# In ems of the exercises' type.
FEWEST_ACROSS = 22
FEWEST_DOWN = 26
HEADER = 4.8
HEADER_GAP = 1.2
PANEL_GAP = 1.6
GUTTER = 1.6
AISLE = 2.8
WIDEST_GAP = 4.0
NAME_HEIGHT = 2.5
HEADING_SIZE = 1.5
RULE_WEIGHT = 0.06
ANSWER_SIZE = 0.9
NARROWEST_REASON = 11

NAME_SHARE = 0.68
"""The name's share of the line for the name and the date."""
WIDEST_LABEL = 0.7
"""The most that either label may take of its part of that line."""
WIDEST_AISLE = 1.3
"""The widest gap between columns, in widths of an exercise."""
# In ems, before `type-scale`.
SMALLEST_BOARD = 7.5
LARGEST_BOARD = 22
ANSWER_BOARD = 6.2

LINE_NAMES = ("top", "middle", "bottom", "left", "centre", "right", "falling", "rising")
"""In the order of `rules.LINES`."""
# In ems.
CAPTION_HEIGHT = 2.05
NUMBER_SIZE = 1.3
WORD_GAP = 0.55
BOARD_GAP = 1.1


def divide(design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
    """Divide a page among the title at its head, the exercises, and the small print at its foot."""
    area = inner(design, small=True)
    if design.margin is None:
        area = area.shrunk(FURTHER_MARGIN * min(area.width, area.height))
    a4, sheet = PAPERS["a4"], design.sheet
    scale = max(LEAST_SCALE, sqrt(sheet.width * sheet.height / (a4.width * a4.height)))
    usual = TYPE_ON_A4 * scale
    size = min(usual * look.type_scale, area.width / FEWEST_ACROSS, area.height / FEWEST_DOWN)
    em, header, footer = look.printable(SMALL_PRINT * size), None, measure(_notes(board_set, look, _chosen(board_set)))
    room = area._replace(height=MOST_PANEL * area.height)
    foot, small_print = footer.panel(room, em, beside=False, with_title=False)
    if footer.is_titled:
        header, area = area.cut_top(min(HEADER * size, MOST_HEADER * area.height), HEADER_GAP * size)
    picture, panel = area, area._replace(width=0, height=0)
    if foot:
        picture, panel = area.cut_top(area.height - foot - PANEL_GAP * size, PANEL_GAP * size)
    divided = Frame(picture, panel, header, em, notes_size=small_print)
    reached = min(look.type_scale, max(1, size / usual))
    return frame.stopped(divided._replace(type_scale=reached), look.type_scale, reached, reached)


def _chosen(board_set: BoardSet) -> list[Puzzle]:
    """Return the puzzles that the design selects, easiest first. Raise `BadInput` if there are too few."""
    selection, minimax = board_set.selection, board_set.solution.minimax
    puzzles = all_puzzles(board_set.catalogue, minimax, selection.difficulty)
    if selection.puzzles <= len(puzzles):
        return pick(puzzles, minimax, selection.puzzles, selection.seed)
    kind = "" if selection.difficulty == "mixed" else f"{selection.difficulty} "
    found = f"is only 1 {kind}puzzle" if len(puzzles) == 1 else f"are only {len(puzzles)} {kind}puzzles"
    where = f" from {board_set.start}" if board_set.is_excerpt else ""
    remedies = [
        *([flag("count", len(puzzles))] if puzzles else []),
        *([flag("difficulty", "mixed")] if kind else []),
        *([Message("an earlier `--from`")] if where else []),
    ]
    cause = f"There {found if puzzles else f'are no {kind}puzzles'}{where}."
    raise BadInput(Message("{cause} Give {remedies}.", cause=cause, remedies=joined(", or ", remedies)), "count")


class PuzzlePages:
    """Sets the pages of questions, and the pages of answers."""

    def __init__(self, board_set: BoardSet, look: Look, divided: Frame) -> None:
        self.look, self.box, self.size = look, divided.picture, divided.em / SMALL_PRINT
        self.board_set, self.unit, self.worded = board_set, self.size / look.type_scale, board_set.shows("text")
        self.body = Style(look.fonts.body, self.size, look.theme.text)

    def questions(self, puzzles: Sequence[Puzzle]) -> list[list[Item]]:
        """Return the items of each page of exercises. Each page has a line for a name and a date."""
        instruction = self.look.words("puzzles.instruction") if self.board_set.shows("howto") else ""
        head = self._head(self._name_line(), instruction)
        columns, side = self._grid(len(puzzles), self.box.height - head.height)
        exercises = Exercises(self.board_set, self.look, side, self.size)
        blocks = [exercises.question(number, puzzle) for number, puzzle in enumerate(puzzles, 1)]
        return self._in_rows(head, blocks, columns, side, ceil(MOST_A_PAGE / columns))

    def answers(self, puzzles: Sequence[Puzzle]) -> list[list[Item]]:
        """Return the items of each page of the answer key."""
        words, width, gutter = self.look.words, self.box.width, GUTTER * self.size
        dots = words("puzzles.slower") if any(puzzle.slower for puzzle in puzzles) else ""
        fork = words("puzzles.fork") if any(puzzle.reason.difficulty != EASY for puzzle in puzzles) else ""
        heading = self.body._replace(font=self.look.fonts.heading, size=HEADING_SIZE * self.size)
        key = words.sentences_joined(words("puzzles.solid"), dots, fork)
        head = self._head(self._text(heading, words("puzzles.answers")), key)
        side = min(ANSWER_BOARD * self.unit, width / 3, self.box.height / 3)
        narrowest = side + NARROWEST_REASON * self.size if self.worded else side
        columns = max(1, int((width + gutter) / (narrowest + gutter)))
        column = (width + gutter) / columns - gutter if self.worded else side
        exercises = Exercises(self.board_set, self.look, side, self.look.smaller(self.size, ANSWER_SIZE))
        blocks = [exercises.answer(number, puzzle, column) for number, puzzle in enumerate(puzzles, 1)]
        return self._in_rows(head, blocks, columns, column, ceil(len(blocks) / columns))

    def _grid(self, count: int, height: float) -> tuple[int, float]:
        """Return the number of columns and the width of a board, for `count` puzzles on pages of this `height`.

        A page gets as many puzzles as leave the boards large enough to write on. Raise `BadInput` if not even one fits.
        """
        gutter, aisle = GUTTER * self.size, AISLE * self.size
        caption = CAPTION_HEIGHT * self.size if self.worded else 0

        def side(boards: int, columns: int) -> float:
            down = (height + gutter) / ceil(boards / columns) - gutter - caption
            return min((self.box.width + aisle) / columns - aisle, down, LARGEST_BOARD * self.unit)

        for boards in range(min(count, MOST_A_PAGE), 0, -1):
            largest, columns = max((side(boards, columns), columns) for columns in range(1, boards + 1))
            if largest >= SMALLEST_BOARD * self.unit:
                break
        if largest < self.size:
            raise BadInput(
                Message("The words leave no room for a puzzle. Give a larger `--paper`, or `--hide footer`.")
            )
        return columns, largest

    def _in_rows(self, head: Block, blocks: Sequence[Block], columns: int, width: float, most: int) -> list[list[Item]]:
        """Lay out `blocks`, each `width` wide, in evenly spaced rows, and return the items of each page that they fill.

        Every page starts with `head`, and has no more than `most` rows.
        """
        box, gutter = self.box, GUTTER * self.size
        room, height = box.height - head.height, max(block.height for block in blocks)
        down = max(1, min(most, int((room + gutter) / (height + gutter) + 1e-6)))
        gap = max(gutter, (room - down * height) / max(1, down - 1))
        if len(blocks) <= columns * down:
            gap = min(gap, WIDEST_GAP * self.size)
        spare = box.width - columns * width
        edge = max(0, (spare - (columns - 1) * WIDEST_AISLE * width) / (columns + 1))
        pitch = (box.width - width - 2 * edge) / max(1, columns - 1)

        def row(cells: Sequence[Block]) -> Block:
            xs = [self.look.left_edge(box.width, edge + place * pitch, width) for place in range(len(cells))]
            return Block(height, lambda: [Group(tuple(cell.draw()), x) for cell, x in zip(cells, xs, strict=True)], gap)

        rows = [row(blocks[first : first + columns]) for first in range(0, len(blocks), columns)]
        top = Group(tuple(head.draw()), box.x, box.y, name="Instructions")
        return [
            [*([top] if top.items else []), Group(tuple(page.draw()), box.x, box.y + head.height, name="Boards")]
            for page in paginate(rows, room)
        ]

    def _head(self, first: Block, sentence: str) -> Block:
        """Return a page's header: the block `first`, any `sentence`, and a gap. It is empty if text is hidden."""
        if not self.worded:
            return Block(0, list)
        head = stack([first, self._text(self.body, sentence)]) if sentence else first
        return head._replace(height=head.height + HEADER_GAP * self.size)

    def _text(self, style: Style, text: str) -> Block:
        """Wrap text into a block as wide as the page's exercises."""
        lines, leading = style.wrap(text, self.box.width), LEADING * style.size
        return Block(
            len(lines) * leading, lambda: style.lines(lines, 0, BASELINE * style.size, leading, self.box.width)
        )

    def _name_line(self) -> Block:
        """Return the line with blanks for a pupil's name and the date."""
        width, size, items = self.box.width, self.size, list[Item]()
        y = HEADING_SIZE * size
        for key, start, end in (("name", 0, NAME_SHARE * width - size), ("date", NAME_SHARE * width, width)):
            if label := self.look.words(f"puzzles.{key}"):
                style = self.body._replace(font=self.look.fonts.heading).within(WIDEST_LABEL * (end - start), label)
                blank = end - start - style.width(label) - size / 2
                x = self.look.left_edge(width, end - blank, blank)
                items.append(style.line(label, self.look.left_edge(width, start, style.width(label)), y))
                items.append(self.look.rule(line((x, y), (x + blank, y)), RULE_WEIGHT * size, style.ink))
        return Block(NAME_HEIGHT * size, lambda: items)


def draw(board_set: BoardSet, look: Look, divided: Frame) -> Picture:
    """Draw the pages of exercises, and after them the answer key unless it is hidden."""
    puzzles, pages, box = _chosen(board_set), PuzzlePages(board_set, look, divided), divided.picture
    questions = pages.questions(puzzles)
    answers = pages.answers(puzzles) if board_set.shows("key") else []
    first, *further = [*questions, *answers]
    detail = Box(box.x, box.y, box.width / 2, box.height / 2)
    return Picture(first, detail, _notes(board_set, look, puzzles), further=further, key_pages=len(answers))


def _notes(board_set: BoardSet, look: Look, puzzles: Sequence[Puzzle]) -> Notes:
    """Return the title, and a subtitle that says how many puzzles there are and how hard they are."""
    easiest, hardest = puzzles[0].reason.difficulty, puzzles[-1].reason.difficulty
    span = "mixed" if (easiest, hardest) == (EASY, HARD) else easiest if easiest == hardest else "graded"
    subtitle = look.words(f"puzzles.subtitle.{span}", count=len(puzzles), seed=str(board_set.selection.seed))
    return Notes(subtitle, [], look.words("puzzles.title"))


class Exercises:
    """Draws single puzzles and their answers, at one size of board and of type."""

    def __init__(self, board_set: BoardSet, look: Look, side: float, size: float) -> None:
        self.look, self.side, self.size = look, side, size
        self.worded, self.numbered = board_set.shows("text"), board_set.shows("puzzle numbers")
        self._painter = Tiles(look.theme._replace(shares=Shares(0, 1, 1)), side)  # a laser prints a tint as dots
        self._plain = Swatch(look.theme.text)

    def question(self, number: int, puzzle: Puzzle) -> Block:
        """Return a puzzle's board, with its number and the side to move above it."""
        top = CAPTION_HEIGHT * self.size if self.worded else 0
        items = self._painter.board(puzzle.board, self._plain)
        if self.worded:
            items += self._caption(number, puzzle, 0, self.size * NUMBER_SIZE - top, self.side)
        return Block(top + self.side, lambda: [Group(tuple(items), 0, top)])

    def answer(self, number: int, puzzle: Puzzle, width: float) -> Block:
        """Return a puzzle's board with the right moves marked, and its caption and reason next to it."""
        look, painter, size = self.look, self._painter, self.size
        swatch = look.theme.swatches[1 + DIFFICULTIES.index(puzzle.reason.difficulty)]
        mover = rules.to_move(puzzle.board)
        items = painter.board(puzzle.board, self._plain) + [painter.dot(cell, swatch.ink) for cell in puzzle.slower]
        for cell in puzzle.best:
            items += solid_move(painter, mover, cell, swatch._replace(frame="none"), look.theme)
        if not self.worded:
            return Block(self.side, lambda: [Group(tuple(items))])
        measure = width - self.side - BOARD_GAP * size
        board_x, text_x = (width - self.side, self.side - width) if look.words.right_to_left else (0, width - measure)
        style = Style(look.fonts.body, size, look.theme.text)
        lines, top = style.wrap(self._reason(puzzle), measure), (CAPTION_HEIGHT + 1) * size
        items += self._caption(number, puzzle, text_x, NUMBER_SIZE * size, measure)
        items += [text._replace(role="reason") for text in style.lines(lines, text_x, top, LEADING * size, measure)]
        height = max(self.side, top + (len(lines) * LEADING - 1) * size)
        return Block(height, lambda: [Group(tuple(items), board_x)])

    def _reason(self, puzzle: Puzzle) -> str:
        """Return the sentence that explains why a puzzle's answer is right."""
        words, mover = self.look.words, rules.to_move(puzzle.board)
        names = [words(f"puzzles.line.{LINE_NAMES[place]}") for place in puzzle.reason.lines]
        lines = dict(zip(("line", "second_line"), names, strict=False))
        return words(f"puzzles.reason.{puzzle.reason.idea}", side=mover, opponent=rules.OPPONENT[mover], **lines)

    def _caption(self, number: int, puzzle: Puzzle, x: float, y: float, width: float) -> list[Item]:
        """Draw a puzzle's number and the side to move, on a line that starts at a point."""
        look, fonts, ink, words, size = self.look, self.look.fonts, self.look.theme.text, self.look.words, self.size
        items: list[Item] = []
        used = 0.0
        if self.numbered:
            style = Style(fonts.display, NUMBER_SIZE * size, ink).within(width / 2, numeral := words.number(number))
            items.append(style.line(numeral, x + look.left_edge(width, 0, style.width(numeral)), y, role="number"))
            used = style.width(numeral) + WORD_GAP * size
        turn = words("puzzles.turn", side=rules.to_move(puzzle.board))
        style = look.fitted(Style(fonts.body, size, ink), max(width - used, WORD_GAP * size), turn)
        return [*items, style.line(turn, x + look.left_edge(width, used, style.width(turn)), y, role="turn")]
