"""The words that go with the tree. Its brief notes are centred, as on a botanical plate."""

from functools import partial

from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.theme import Swatch
from poster.game import games
from poster.game.rules import Cells
from poster.layout import placing
from poster.layout.tree_wood import golden_wood
from poster.notes import colour_key
from poster.notes.brief import Brief
from poster.notes.colour_key import Chip
from poster.notes.credit_block import CreditBlock
from poster.notes.masthead import GAP, KEY, LEADING, MOST_WORDS, SMALL_PRINT, Composed, Masthead
from poster.notes.sections import Notes, Section
from poster.typeset.flow import EMPTY, Block, heading, row, stack
from poster.typeset.geometry import Box, arrow
from poster.typeset.page import Group, Shape
from poster.typeset.text import CENTRE, Style

MISTAKE = "XO......."
"""The board from which the example of a lost game starts."""
LIMB_CHIP = [(0.9j, 0.75), (0.9 + 1j, 0.7), (1.5 + 0.1j, 0.55), (2.4 + 0.3j, 0.4)]
"""The bends of the limb in the key, in heights of a chip."""
# In the masthead's units.
TITLE = 6.2
FINDING = 2.9
DEDICATION = 1.8
CAPTION = 0.95
EXAMPLE = 4.4
EXAMPLE_PITCH = 9.5
WIDEST_KEY = 36


def _reading(board_set: BoardSet, look: Look) -> list[str]:
    """Return the sentences that explain the twigs and the sizes."""
    counts = board_words.counts(board_set.catalogue, look.words)
    return [look.words("tree.boards", **counts), look.words("tree.twigs")]


def _perfect_games(board_set: BoardSet, look: Look) -> str:
    """Return the words that say how many perfect games there are, beside the three limbs."""
    paths: dict[int, int] = {}
    for entry in reversed(board_set.catalogue.entries):
        is_drawn = not board_set.solution.minimax.winner(entry.cells)
        paths[entry.id] = is_drawn * (sum(map(paths.__getitem__, entry.children)) or 1)
    return look.words("tree.limbs", count=paths[0])


def _swatch(cells: Cells, board_set: BoardSet, look: Look) -> Swatch:
    return look.theme.swatches[board_set.classes[board_set.catalogue.by_position[cells].id]]


def full_notes(board_set: BoardSet, look: Look) -> Notes:
    reading = [*_reading(board_set, look), look.words("tree.thickest", games=_perfect_games(board_set, look))]
    return placing.notes(board_set, look, Section("howto", look.words("tree.heading"), reading))


def for_the_tree(usual: Brief, board_set: BoardSet, look: Look) -> Brief:
    """Return the usual brief notes with the tree's finding, and with its leaves, fruit and limbs in the key."""
    words = look.words

    def chip(key: str, board: str) -> Chip:
        return colour_key.of_board(look, words(key), board, _swatch(board, board_set, look))

    def limb(side: float) -> list[Shape]:
        return golden_wood([[(point * side, width * side) for point, width in LIMB_CHIP]], look.theme, side / 10)

    shapes = chip("tree.playing", "X...O...X"), chip("brief.over", "XOXOXXOXO")
    key = (*shapes, Chip(_perfect_games(board_set, look), limb, 2.4)) if board_set.shows("colours") else ()
    return usual._replace(sentences=words("tree.finding"), chips=(*key, *usual.chips))


def _centred(style: Style, text: str, width: float, gap: float, leading: float = LEADING) -> Block:
    """Wrap text into centred lines, from the top of its capitals to the foot of its last line's tails."""
    lines, step = style.wrap_evenly(text, width), leading * style.size
    texts = [style.line(line, width / 2, style.cap_height + at * step, CENTRE) for at, line in enumerate(lines)]
    return (
        Block(texts[-1].y + style.font.reach(lines[-1])[1] * style.size, lambda: texts, gap, width=width)
        if texts
        else EMPTY
    )


def _in_middle(block: Block, width: float, gap: float) -> Block:
    return (
        Block(block.height, lambda: block.at((width - block.width) / 2, 0), gap, width=width) if block.height else EMPTY
    )


class CentredMasthead(Masthead):
    """The tree's brief notes at one size. With no sentences in `brief`, it sets only the title and the user's words."""

    def __init__(self, board_set: BoardSet, brief: Brief, credit_block: CreditBlock, unit: float) -> None:
        super().__init__(brief, credit_block, unit)
        self.board_set = board_set

    def _shows(self, part: str) -> bool:
        return bool(self.brief.sentences) and self.board_set.shows(part)

    def under(self, area: Box, usual: Box) -> Composed:
        """Set the title under the tree, then the examples beside the key, and then the small print."""
        gap = GAP * self.unit
        examples = self._examples()
        key = self._key(min(WIDEST_KEY * self.unit, max(area.width - examples.width - 3 * gap, gap)), self.from_right)
        middle = row([examples, key], 3 * gap, from_right=self.from_right, from_top=True)
        foot = stack([self._head(area.width), _in_middle(middle, area.width, 1.5 * gap), self._foot(area.width)])
        picture = area.cut_top(area.height - foot.height - gap)[0]
        fits = foot.height < MOST_WORDS * area.height and middle.width <= area.width
        return Composed(picture, foot.at(area.x, area.bottom - foot.height), fits)

    def beside(self, area: Box, usual: Box) -> Composed:
        """Set everything in one column beside the tree, halfway down."""
        gap = GAP * self.unit
        width = max(area.width - usual.width - 2 * gap, (area.width - usual.width) / 2)
        middle = [self._examples(), self._key(width, self.from_right)]
        column = stack([self._head(width), *(_in_middle(each, width, 2 * gap) for each in middle), self._foot(width)])
        fits = column.height <= area.height and middle[0].width <= width
        items = self._at(column, area, area.centre[1] - column.height / 2)
        return Composed(usual._replace(x=area.x) if self.from_right else usual, items, fits)

    def _head(self, width: float) -> Block:
        fonts, ink, gap = self.look.fonts, self.look.theme.text, GAP * self.unit
        large = Style(fonts.display, TITLE * self.unit, ink)
        sizes = [each.size for each in heading(large, self.text.title, width, 3 * large.size, 1).draw()]  # type: ignore[union-attr]
        title = _centred(large._replace(size=min(sizes, default=1)), self.text.title, width, 0, 1.05)
        finding = _centred(Style(fonts.italic, self.size(FINDING), ink), self.text.subtitle, width, gap, 1.15)
        dedication = _centred(Style(fonts.body, self.size(DEDICATION), ink), self.text.dedication, width, gap)
        return stack([title, finding, dedication])

    def _foot(self, width: float) -> Block:
        look, gap = self.look, GAP * self.unit
        plain = Style(look.fonts.body, self.size(CAPTION), look.theme.text)
        quiet = Style(look.fonts.body, self.size(SMALL_PRINT), look.theme.quiet)
        reading = "\n".join(_reading(self.board_set, look)) if self._shows("howto") else ""
        return stack([_centred(plain, reading, width, 1.2 * gap), _centred(quiet, self.text.credit, width, gap / 2)])

    def _examples(self) -> Block:
        """Set the boards of a lost game in a row under a heading, each with its caption."""
        if not (self._shows("howto") and self.board_set.hints):
            return EMPTY
        look, side, pitch, ink = self.look, EXAMPLE * self.unit, EXAMPLE_PITCH * self.unit, self.look.theme.text
        size, painter = self.size(CAPTION), look.painter(side)
        pointer = look.rule(arrow(pitch, side / 2, 0.2 * side, 0.06 * side), side / 70, ink)
        columns = []
        first, *_, fork, _, last = games.perfect(self.board_set.solution, MISTAKE)
        for cells, name in ((first, "mistake"), (fork, "fork"), (last, "win")):
            swatch, caption = _swatch(cells, self.board_set, look), look.words(f"tree.lost.{name}")
            board = _in_middle(Block(side, partial(painter.board, cells, swatch), width=side), pitch, 0)
            columns.append(
                stack([board, _centred(Style(look.fonts.body, size, ink), caption, pitch, 0.7 * size, 1.15)])
            )
        boards = row(columns, 0, from_top=True)
        arrows = [Group((pointer,), at * pitch) for at in range(len(columns) - 1)]
        title = _centred(
            Style(look.fonts.heading, self.size(KEY), ink), look.words("tree.lost.heading"), boards.width, 0
        )
        return stack([title, boards._replace(draw=lambda: [*boards.draw(), *arrows], gap=size)])
