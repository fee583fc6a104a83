"""The words that go with the tree. Its brief notes are centred, as on a botanical plate."""

from functools import partial

from poster.components.look import Look
from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.theme import Swatch
from poster.game import games
from poster.game.rules import Cells
from poster.layout import placing
from poster.layout.tree_wood import Wood
from poster.notes import colour_key
from poster.notes.brief import Brief
from poster.notes.colour_key import Chip
from poster.notes.credit_block import CreditBlock
from poster.notes.masthead import GAP, KEY, LEADING, MOST_WORDS, SMALL_PRINT, Composed, Masthead
from poster.notes.sections import Notes, Section
from poster.typeset.flow import EMPTY, Block, row, stack
from poster.typeset.geometry import Box, arrow, merged
from poster.typeset.page import Shape
from poster.typeset.text import CENTRE, Style, headline

MISTAKE = "XO......."
"""The board from which the example of a lost game starts."""
LIMB_CHIP = [(0.05 + 0.8j, 0.95), (0.6 + 0.8j, 0.9), (0.9 + 0.4j, 0.75), (1.4 + 0.25j, 0.6)]
"""The bends of the limb in the key, in heights of a chip."""
# In the masthead's units.
TITLE = 6
FINDING = 2.7
DEDICATION = 1.7
CAPTION = 0.92
EXAMPLE = 4.3
AID_WIDTH = 29
KEY_WIDTH = 22


def _reading(board_set: BoardSet, look: Look) -> list[str]:
    """Return two paragraphs on how to read the tree: what its twigs, its gold branches and its boards' sizes mean."""
    perfect_games: dict[int, int] = {}
    for entry in reversed(board_set.catalogue.entries):
        is_drawn = not board_set.solution.minimax.winner(entry.cells)
        perfect_games[entry.id] = is_drawn * (sum(perfect_games[child] for child in entry.children) or 1)
    words, counts = look.words, board_words.counts(board_set.catalogue, look.words)
    first = words("tree.boards", **counts), words("tree.veins", count=perfect_games[0])
    return [words("joints.sentences").join(first), words("tree.twigs")]


def _swatch(cells: Cells, board_set: BoardSet, look: Look) -> Swatch:
    _, swatch = board_set.with_swatch(board_set.catalogue.by_position[cells].id, look.theme)
    return swatch


def full_notes(board_set: BoardSet, look: Look) -> Notes:
    return placing.notes(board_set, look, Section("howto", look.words("tree.heading"), _reading(board_set, look)))


def for_the_tree(usual: Brief, board_set: BoardSet, look: Look) -> Brief:
    """Return the `usual` brief notes adapted to the tree picture.

    Their sentences are replaced by the tree's own, and the key gains a leaf (a game in play), a fruit (a finished game)
    and a gold branch (perfect play).
    """
    words = look.words

    def chip(key: str, board: str) -> Chip:
        return colour_key.of_board(look, words(key), board, _swatch(board, board_set, look))

    def limb(side: float) -> list[Shape]:
        wood, bends = Wood(look.theme, side), [(point * side, width * side) for point, width in LIMB_CHIP]
        return [wood.branches([bends]), *wood.veins([bends])]

    shapes = chip("tree.playing", "X...O...X"), chip("brief.over", "XOXOXXOXO")
    key = (*shapes, Chip(words("tree.perfect"), limb, colour_key.BOARD)) if board_set.shows("colours") else ()
    return usual._replace(sentences=words("tree.finding"), chips=(*usual.chips, *key))


def _centred(style: Style, text: str, width: float, gap: float, leading: float = LEADING) -> Block:
    """Wrap text into centred lines, from the top of its capitals to the foot of its last line's tails."""
    lines, step = style.wrap_evenly(text, width), leading * style.size
    texts = [style.line(line, width / 2, style.cap_height + at * step, CENTRE) for at, line in enumerate(lines)]
    if not texts:
        return EMPTY
    return Block(texts[-1].y + style.font.reach(lines[-1])[1] * style.size, lambda: texts, gap, width=width)


def _in_middle(block: Block, width: float, gap: float) -> Block:
    """Widen a block to a width, with its drawing in the middle and this gap above it."""
    placed = Block(block.height, lambda: block.at((width - block.width) / 2, 0), gap, width=width)
    return placed if block.height else EMPTY


class CentredMasthead(Masthead):
    """The tree's brief notes at one size. With no sentences in `brief`, it sets only the title and the user's words."""

    def __init__(self, board_set: BoardSet, brief: Brief, credit_block: CreditBlock, unit: float) -> None:
        super().__init__(brief, credit_block, unit)
        self.board_set = board_set

    def _shows(self, part: str) -> bool:
        return bool(self.brief.sentences) and self.board_set.shows(part)

    def under(self, area: Box, usual: Box) -> Composed:
        """Lay out the notes under the tree: the title, a sample lost game beside the key, and the small print.

        Return the box left for the tree, the drawn notes, and whether they fit in `area`. `usual` is not used.
        """
        gap = GAP * self.unit
        aids = row(self._aids(), 3 * gap, from_right=self.from_right, from_top=True)
        foot = stack([self._head(area.width), _in_middle(aids, area.width, 1.3 * gap), self._foot(area.width)])
        picture = area.cut_top(area.height - foot.height - gap)[0]
        fits = foot.height < MOST_WORDS * area.height and aids.width <= area.width
        return Composed(picture, foot.at(area.x, area.bottom - foot.height), fits)

    def beside(self, area: Box, usual: Box) -> Composed:
        """Lay out the title, an example of a lost game, the key and the small print in one column beside the tree.

        The column is centred vertically in `area`, and the tree keeps the size of the box `usual`. Return the tree's
        box, the drawn notes, and whether they fit.
        """
        gap = GAP * self.unit
        width = max(area.width - usual.width - 2 * gap, (area.width - usual.width) / 2)
        middle = self._aids()
        column = stack([self._head(width), *(_in_middle(each, width, 2 * gap) for each in middle), self._foot(width)])
        fits = column.height <= area.height and max(each.width for each in middle) <= width
        items = self._at(column, area, area.centre[1] - column.height / 2)
        return Composed(usual._replace(x=area.x) if self.from_right else usual, items, fits)

    def _head(self, width: float) -> Block:
        fonts, ink, gap = self.look.fonts, self.look.theme.text, GAP * self.unit
        large = Style(fonts.display, TITLE * self.unit, ink)
        fitted, _ = headline(self.text.title, large, Box(0, 0, width, 3 * large.size), 1)
        title = _centred(large._replace(size=fitted[0].size if fitted else 1), self.text.title, width, 0, 1.05)
        finding = _centred(Style(fonts.italic, self.size(FINDING), ink), self.text.subtitle, width, gap, 1.15)
        dedication = _centred(Style(fonts.body, self.size(DEDICATION), ink), self.text.dedication, width, gap)
        return stack([title, finding, dedication])

    def _foot(self, width: float) -> Block:
        look, gap = self.look, GAP * self.unit
        plain = Style(look.fonts.body, self.size(CAPTION), look.theme.text)
        quiet = Style(look.fonts.body, self.size(SMALL_PRINT), look.theme.quiet)
        reading = "\n".join(_reading(self.board_set, look)) if self._shows("howto") else ""
        return stack([_centred(plain, reading, width, 1.2 * gap), _centred(quiet, self.text.credit, width, gap / 2)])

    def _aids(self) -> list[Block]:
        """Return two blocks of equal width, each centred under a heading: a sample lost game, and the key."""
        style, width = Style(self.look.fonts.heading, self.size(KEY), self.look.theme.text), AID_WIDTH * self.unit
        aids = {
            "tree.lost.heading": self._lost_game(),
            "tree.heading": self._key(KEY_WIDTH * self.unit, self.from_right),
        }
        titles = (_centred(style, self.look.words(key) * bool(self.brief.sentences), width, 0) for key in aids)
        return [
            stack([title, _in_middle(aid, width, 0.9 * style.size)]) if aid.height else EMPTY
            for title, aid in zip(titles, aids.values(), strict=True)
        ]

    def _lost_game(self) -> Block:
        """Set three boards of a lost game in a row, with an arrow between them and a caption under each."""
        if not (self._shows("howto") and self.board_set.hints):
            return EMPTY
        look, side, pitch = self.look, EXAMPLE * self.unit, AID_WIDTH / 3 * self.unit
        style, painter = Style(look.fonts.body, self.size(CAPTION), look.theme.text), look.painter(side)
        first, *_, fork, _, last = games.perfect(self.board_set.solution, MISTAKE)
        columns = []
        for cells, name in ((first, "mistake"), (fork, "fork"), (last, "win")):
            board = Block(side, partial(painter.board, cells, _swatch(cells, self.board_set, look)), width=side)
            caption = _centred(style, look.words(f"tree.lost.{name}"), pitch, 0.7 * style.size, 1.15)
            columns.append(stack([_in_middle(board, pitch, 0), caption]))
        boards = row(columns, 0, from_top=True)
        arrows = merged(arrow(at * pitch, side / 2, 0.2 * side, 0.06 * side) for at in (1, 2))
        return boards._replace(draw=lambda: [*boards.draw(), look.rule(arrows, side / 70, style.ink)])
