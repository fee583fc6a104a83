"""The verification appendix as one page, in the largest type at which it fits."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from poster.components.styles.tiles import Tiles
from poster.content.appendix import Appendix, Chapter, Exhibit, Listing, Role, Witness, describe
from poster.content.report import Report
from poster.design.theme import Shares, Swatch, Theme
from poster.fonts.library import Fonts
from poster.game.solution import Solution
from poster.typeset import flow, table
from poster.typeset.flow import Block
from poster.typeset.geometry import Box, circle, line, rectangle
from poster.typeset.page import BLACK, PAPER_WHITE, Group, Ink, Item, Page, Shape
from poster.typeset.text import LEFT, RIGHT, Style
from poster.typeset.units import MM, PAPERS, Paper
from poster.words.language import Words

# It is read at a desk, so it is black on white whatever the theme.
QUIET = Ink(0, 0, 0, 72)
RULE = Ink(0, 0, 0, 28)
LINED = Theme(PAPER_WHITE, BLACK, QUIET, Shares(tile=0, lattice=0.72, highlight=0.14))
WASH = Ink(0, 0, 0, 6)
ACCENT = Ink(90, 10, 100, 15)
MARGIN = 12 * MM
LARGEST_TYPE = 7.6
SHRINKING = 0.8
"""Type shrinks by this power of the excess height, since smaller type also wraps less."""
RULE_WIDTH = 0.8

# In ems.
TITLE = 3.2
VERDICT = 1.35
HEADLINE = 2.1
HEADING = 1.2
LEADING = 1.3
PART_GAP = 0.35
SECTION_GAP = 1.1
GUTTER = 2.4
INSET = 0.8
BADGE = 2
WITNESS = 7.4
STRONG = 0.92

# As shares of the page's width.
WIDEST_TITLE = 0.6
WIDEST_VERDICT = 0.32

TICK = (0.27, 0.52), (0.44, 0.69), (0.74, 0.34)
"""Across the badge."""


def draw(report: Report, solution: Solution, fonts: Fonts, words: Words, paper: Paper) -> Page:
    """`paper` is the poster's, or its tiles'. It only chooses between A4 and letter."""
    sheet = PAPERS["a4" if paper.metric else "letter"]
    box = Box(0, 0, sheet.width, sheet.height).shrunk(MARGIN)
    content, size = describe(report, solution, words), LARGEST_TYPE
    while True:
        blocks = Setter(content, fonts, box.width, size, words).blocks()
        height = flow.stack(blocks).height
        if height <= box.height:
            break
        size *= min(0.99, (box.height / height) ** SHRINKING)
    stretch = (box.height - height) / sum(block.give for block in blocks)
    return Page(sheet.width, sheet.height, (Group(tuple(flow.stack(blocks, stretch).draw()), box.x, box.y),))


def _rows(chapters: Sequence[Chapter]) -> Iterator[list[Chapter]]:
    row: list[Chapter] = []
    for chapter in chapters:
        row.append(chapter)
        if round(sum(each.share for each in row), 2) >= 1 or chapter is chapters[-1]:
            yield row
            row = []


class Setter:
    def __init__(self, content: Appendix, fonts: Fonts, width: float, size: float, words: Words) -> None:
        self.content, self.fonts, self.width, self.size = content, fonts, width, size
        self.words, self.mirrored = words, words.right_to_left
        self.plain = Style(fonts.compact, size, BLACK)
        self.quiet = self.plain._replace(ink=QUIET)
        self.bold = Style(fonts.heading, STRONG * size, BLACK)
        self.styles: dict[Role, Style] = {
            "plain": self.plain,
            "number": self.plain,
            "quiet": self.quiet,
            "strong": self.bold,
            "formula": self.plain._replace(font=fonts.body),
            "result": self.plain,
        }

    def blocks(self) -> list[Block]:
        made = self._text(self.quiet, self.words.written(tuple(self.content.provenance)), self.width)
        blocks = [self._header(), self._headlines(), *map(self._row, _rows(self.content.chapters)), made]
        return [blocks[0], *(block._replace(gap=SECTION_GAP * self.size, give=1) for block in blocks[1:])]

    def _text(self, style: Style, text: str, width: float) -> Block:
        lines, leading = style.wrap(text, width), LEADING * style.size
        x, align = (width, RIGHT) if self.mirrored else (0, LEFT)
        return Block(
            leading * len(lines),
            lambda: [style.line(each, x, style.size + row * leading, align) for row, each in enumerate(lines)],
            PART_GAP * self.size,
        )

    def _across(self, width: float, *placed: tuple[Block, float, float]) -> Block:
        """Blocks side by side, each with where it starts and its width. They start from the side where reading does."""

        def draw() -> list[Item]:
            return [Group(tuple(block.draw()), width - x - own if self.mirrored else x) for block, x, own in placed]

        return Block(max(block.height for block, _, _ in placed), draw, PART_GAP * self.size)

    def _on_baseline(self, style: Style, text: str, baseline: float, x: float) -> tuple[Block, float, float]:
        return Block(baseline, lambda: [style.line(text, 0, baseline)]), x, style.width(text)

    def _header(self) -> Block:
        content, size, width = self.content, self.size, self.width
        title = Style(self.fonts.display, TITLE * size, BLACK).within(WIDEST_TITLE * width, content.title)
        verdict = self.bold._replace(size=VERDICT * size).within(WIDEST_VERDICT * width, content.verdict)
        baseline, side = 0.8 * TITLE * size, BADGE * size
        start = width - verdict.width(content.verdict)
        top = baseline - (verdict.cap_height + side) / 2
        badge = [
            Shape(circle(side / 2, top + side / 2, side / 2), fill=ACCENT),
            Shape(line(*((x * side, top + y * side) for x, y in TICK)), stroke=PAPER_WHITE, width=side / 9),
        ]
        first = self._across(
            width,
            self._on_baseline(title, content.title, baseline, 0),
            self._on_baseline(verdict, content.verdict, baseline, start),
            (Block(top + side, lambda: badge), start - side - INSET * size, side),
        )
        return flow.stack([first, self._text(self.styles["formula"], content.lead, width)._replace(gap=INSET * size)])

    def _headlines(self) -> Block:
        inset, headlines = INSET * self.size, self.content.headlines
        step = (self.width - inset) / len(headlines)
        room = step - inset
        large = Style(self.fonts.display, HEADLINE * self.size, ACCENT).within(room, *(each for each, _ in headlines))
        cells = [
            flow.stack([self._text(large, figure, room), self._text(self.plain, counted, room)._replace(gap=0)])
            for figure, counted in headlines
        ]
        row = self._across(self.width, *((cell, inset + at * step, room) for at, cell in enumerate(cells)))
        band = Box(0, 0, self.width, row.height + inset)
        return Block(band.height, lambda: [Shape(rectangle(band), fill=WASH), Group(tuple(row.draw()), 0, inset / 3)])

    def _row(self, chapters: Sequence[Chapter]) -> Block:
        gutter, start, placed = GUTTER * self.size, 0.0, []
        for chapter in chapters:
            width = chapter.share * (self.width + gutter) - gutter
            placed.append((self._chapter(chapter, width), start, width))
            start += width + gutter
        return self._across(self.width, *placed)

    def _chapter(self, chapter: Chapter, width: float) -> Block:
        style = self.bold._replace(size=HEADING * self.size).within(width, chapter.heading)
        indent = style.width(chapter.heading) + INSET * self.size
        note = self._text(self.quiet, chapter.note, width - indent)
        drop = style.size - self.size  # onto the heading's baseline
        heading = self._across(
            width,
            self._on_baseline(style, chapter.heading, style.size, 0),
            (
                Block(drop + max(note.height, LEADING * self.size), lambda: [Group(tuple(note.draw()), 0, drop)]),
                indent,
                width - indent,
            ),
        )
        rule = Block(0, lambda: [Shape(line((0, 0), (width, 0)), stroke=BLACK, width=RULE_WIDTH)])
        return flow.stack([rule, heading, *(self._part(part, width) for part in chapter.parts)])

    def _part(self, part: Exhibit, width: float) -> Block:
        match part:
            case str():
                return self._text(self.plain, part, width)
            case Listing():
                return self._table(part, width)
            case Witness():
                side = WITNESS * self.size
                board = Block(side, lambda: Tiles(LINED, side).board(part.board, Swatch(BLACK)))
                indent = side + GUTTER * self.size / 2
                caption = self._text(self.plain, part.caption, width - indent)
                return self._across(width, (board, 0, side), (caption, indent, width - indent))._replace(gap=self.size)
            case _:
                assert_never(part)

    def _table(self, part: Listing, width: float) -> Block:
        tables = [each for chapter in self.content.chapters for each in chapter.parts if isinstance(each, Listing)]
        sample = [row for each in tables if each.headings == part.headings for row in each.rows]  # like tables line up
        # Digits line up on their right in any language, and a mirrored table turns its columns' alignment.
        aligns = {"result": RIGHT, "number": LEFT if self.mirrored else RIGHT}
        columns = [table.Column(self.styles[role], self.quiet, aligns.get(role, LEFT)) for role in part.roles]
        return table.Table(columns, part.headings, sample, width).block(part.rows, RULE, self.mirrored)
