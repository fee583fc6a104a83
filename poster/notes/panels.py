"""Sections of the notes as panels: pieces that are each a whole number of lines tall."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import groupby
from math import ceil, inf
from typing import Any

from poster.components.diagram import BASELINE, BOARD_PITCH, LEADING, Diagram, Key, air, caption_style
from poster.components.look import Look
from poster.design.passages import Passage
from poster.notes.sections import Content, Section
from poster.typeset.columns import Piece
from poster.typeset.flow import Block
from poster.typeset.geometry import line
from poster.typeset.page import Group, Item
from poster.typeset.rich import RichStyle
from poster.typeset.text import Style

# In ems.
HEADING_SIZE = 1.14
HEADING_RISE = 0.35
RULE_RISE = 0.85
RULE_WEIGHT = 0.085
INDENT = 1.5
KEY_SIDE = 3.4
KEY_TOP = 0.3
KEY_GAP = 1.1
TWO_KEYS_ACROSS = 35
WIDEST_KEY = 0.45
"""The most of a column that the boards in a row of the legend take."""

# In lines.
MOST_KEY_GROWTH = 1.3
MOST_EXTRA_A_KEY = 3
OVERHANG = 0.15
"""A block may reach so far into the gap under it."""

BOARD_GROWTH = 0.7
"""The share of a key's growth that its boards take."""
WIDEST_MARKER = 0.9
"""The most of a list item's indent that its bullet or number takes."""
LONGEST_UNBROKEN = 8
"""A paragraph of at most this many lines stays in one column."""
DEEPEST_INDENT = 4
"""Lists that are nested deeper than this are indented no further."""


class Panels:
    """Sets sections of the notes for one width of column and one size of type."""

    def __init__(self, look: Look, width: float, size: float) -> None:
        self.look, self.width, self.size, self.leading = look, width, size, LEADING * size
        self.body = Style(look.fonts.body, size, look.theme.text)

    def panel(self, section: Section) -> list[Piece]:
        """Lay out a section of the notes as pieces between which a column may break.

        The first piece includes the section's heading and the horizontal line above it.
        """
        pieces: list[Piece] = []
        for is_key, contents in groupby(section.contents, lambda content: isinstance(content, Key)):
            if is_key:
                pieces += self._keys([content for content in contents if isinstance(content, Key)])
            else:
                pieces += self._flowing(list(contents))
        if section.heading:
            heading = self.body._replace(font=self.look.fonts.heading, size=HEADING_SIZE * self.size)
            first = pieces[0]._replace(gap=0) if isinstance(section.contents[0], str) else pieces[0]
            lines = self._text(heading, heading.wrap(section.heading, self.width))
            pieces[0] = self._joined(self._raised(lines), first)
        rule = line((0, -RULE_RISE * self.size), (self.width, -RULE_RISE * self.size))
        top = Piece(0, lambda: [self.look.rule(rule, RULE_WEIGHT * self.size, self.body.ink)])
        return [self._joined(top, pieces[0]._replace(gap=0)), *pieces[1:]]

    def block(self, block: Block) -> Piece:
        return Piece(ceil(block.height / self.leading - OVERHANG), block.draw, 1)

    def _flowing(self, contents: Sequence[Content]) -> list[Piece]:
        pieces: list[Piece] = []
        before: Content | None = None
        for content in contents:
            if isinstance(content, Diagram):
                own = [self._diagram(content)]
            elif isinstance(content, Passage):
                own = self._passage(content, in_list=isinstance(before, Passage) and before.kind == "item")
            else:
                assert isinstance(content, str)
                own = self._paragraph(partial(self._text, self.body), self.body.wrap(content, self.width))
            if own and pieces and isinstance(before, Passage) and before.kind == "heading":
                own[0] = self._joined(pieces.pop(), own[0]._replace(gap=0))
            pieces, before = pieces + own, content
        return pieces or [Piece(0, list)]

    def _raised(self, heading: Piece) -> Piece:
        return heading._replace(draw=lambda: [Group(tuple(heading.draw()), 0, -HEADING_RISE * self.size)])

    def _joined(self, upper: Piece, lower: Piece) -> Piece:
        """Join two pieces into one, so that no column breaks between them."""
        top = upper.lines + lower.gap

        def draw() -> list[Item]:
            return [*upper.draw(), Group(tuple(lower.draw()), 0, top * self.leading)]

        grown = lower.grown
        return Piece(
            top + lower.lines,
            draw,
            upper.gap,
            lower.give,
            (lambda extra: self._joined(upper, grown(extra)._replace(gap=lower.gap))) if grown else None,
        )

    def _text(self, style: Style | RichStyle, lines: Sequence[Any], indent: float = 0) -> Piece:
        x = self.look.left_edge(self.width, indent, self.width - indent)
        return Piece(
            len(lines), partial(style.lines, lines, x, BASELINE * self.size, self.leading, self.width - indent)
        )

    @staticmethod
    def _paragraph(set_lines: Callable[[Sequence[Any]], Piece], lines: Sequence[Any]) -> list[Piece]:
        """Turn a paragraph's lines into pieces. A long one is cut into pairs of lines, so that it can cross columns."""
        cuts = [0] if len(lines) <= LONGEST_UNBROKEN else list(range(0, len(lines) - 1, 2))
        pieces = [set_lines(lines[start:end]) for start, end in zip(cuts, [*cuts[1:], len(lines)], strict=True)]
        return [pieces[0]._replace(gap=1), *pieces[1:]] if lines else []

    def _passage(self, passage: Passage, *, in_list: bool) -> list[Piece]:
        is_heading, is_item = passage.kind == "heading", passage.kind == "item"
        size = HEADING_SIZE * self.size if is_heading and passage.level <= 2 else self.size
        style = RichStyle(self.look.fonts, size, self.body.ink, is_heading, self.look.smallest_type)
        indent = INDENT * self.size * min(passage.level, DEEPEST_INDENT) if is_item else 0
        pieces = self._paragraph(
            partial(self._text, style, indent=indent), style.wrap(passage.phrases, self.width - indent)
        )
        if pieces and is_item and not passage.continues:
            words, room = self.look.words, INDENT * self.size
            sign = "•" if passage.number is None else words("essay.item-number", number=passage.number)
            marker = self.body._replace(font=self.look.fonts.compact).within(WIDEST_MARKER * room, sign)
            x = self.look.left_edge(self.width, indent - room, room)
            signed = Piece(0, partial(marker.lines, [sign], x, BASELINE * self.size, 0, room), 0 if in_list else 1)
            pieces[0] = self._joined(signed, pieces[0]._replace(gap=0))
        return [self._raised(piece) for piece in pieces] if is_heading else pieces

    def _diagram(self, diagram: Diagram) -> Piece:
        def within(lines: float) -> Piece:
            return self.block(diagram.measure(self.width, self.size, lines * self.leading))

        least = within(0)
        return least._replace(give=within(inf).lines - least.lines, grown=lambda extra: within(least.lines + extra))

    def _keys(self, keys: Sequence[Key]) -> list[Piece]:
        """Set rows of the legend as one piece, whose boards and spacing grow if the column has room to spare."""
        smallest = self._stacked(keys, 0, 0)
        least, most = smallest.lines, MOST_EXTRA_A_KEY * len(keys)

        def within(extra: int) -> Piece:
            options = (self._stacked(keys, each, least + each) for each in range(min(extra, most), 0, -1))
            return next((option for option in options if option.lines <= least + extra), smallest)

        give = within(most).lines - least
        if self.width < TWO_KEYS_ACROSS * self.size or len(keys) < 2:
            return [smallest._replace(give=give, grown=within)]
        half, split = Panels(self.look, (self.width - self.size) / 2, self.size), ceil(len(keys) / 2)
        paired = self._paired(half._keys(keys[:split])[0], half._keys(keys[split:])[0], self.width - half.width)
        saved = least - paired.lines
        return [
            paired._replace(give=saved + give, grown=lambda extra: within(extra - saved) if extra >= saved else paired)
        ]

    def _stacked(self, keys: Sequence[Key], extra: int, room: int) -> Piece:
        """Set rows of the legend one under another.

        Their boards are enlarged to use `extra` more lines, and the rows are spread over `room` lines.
        """
        across = max(1 + (key.boards - 1) * BOARD_PITCH if key.boards > 1 else key.boards for key in keys)
        growth = min(extra / len(keys), MOST_KEY_GROWTH) * self.leading
        side = min(KEY_SIDE * self.size + BOARD_GROWTH * growth, WIDEST_KEY * self.width / across)
        first, *rest = rows = [self._key(key, side, across * side, key is keys[-1]) for key in keys]
        gap = air(room * self.leading, sum(row.lines for row in rows), len(rows), self.size)
        return reduce(lambda whole, row: self._joined(whole, row._replace(gap=gap)), rest, first._replace(gap=1))

    def _paired(self, first: Piece, second: Piece, offset: float) -> Piece:
        left, right = (second, first) if self.look.words.right_to_left else (first, second)
        return Piece(max(first.lines, second.lines), lambda: [*left.draw(), Group(tuple(right.draw()), offset)], 1)

    def _key(self, key: Key, side: float, picture: float, last: bool) -> Piece:
        size, indent = self.size, picture + KEY_GAP * self.size
        plain = caption_style(self.look, size)
        name, meaning = (
            self._text(style, style.wrap(text, self.width - indent), indent)
            for style, text in ((plain._replace(font=self.look.fonts.heading), key.name), (plain, key.meaning))
        )
        words = self._joined(name, meaning)
        x = self.look.left_edge(self.width, 0, picture)
        lines = ceil((KEY_TOP * size + side * min(1, key.boards)) / self.leading)
        return Piece(
            max(lines, words.lines if last else words.lines + 1),
            lambda: [Group(tuple(key.draw(side, size)), x, KEY_TOP * size), *words.draw()],
        )
