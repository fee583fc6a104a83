"""The verification appendix as one page, in the largest type at which it fits."""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from poster.components.styles.tiles import Tiles
from poster.content.appendix import Appendix, Chapter, Exhibit, Listing, Role, Witness, describe
from poster.content.report import Report
from poster.design.theme import Shares, Swatch, Theme
from poster.fonts.library import Fonts
from poster.game.solution import Solution
from poster.typeset.flow import Block, Column, paragraph, row, stack, table
from poster.typeset.geometry import Box, circle, line, rectangle
from poster.typeset.page import BLACK, PAPER_WHITE, Ink, Page, Shape
from poster.typeset.text import LEFT, RIGHT, Style, sizes_down
from poster.typeset.units import MM, PAPERS, Paper
from poster.words.language import Words

# It is read at a desk, so it is black on white whatever the theme.
QUIET = Ink(0, 0, 0, 72)
RULE = Ink(0, 0, 0, 28)
LINED = Theme(PAPER_WHITE, BLACK, QUIET, Shares(tile=0, lattice=0.72, highlight=0.14))
WASH = Ink(0, 0, 0, 6)
ACCENT = Ink(90, 10, 100, 15)
MARGIN = 12 * MM
EMS_DOWN = 108.5
"""The height within the margins, in ems of the largest type. That is about what a report in English needs."""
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
"""The points of the tick, as shares of the badge's side."""


def draw(report: Report, solution: Solution, fonts: Fonts, words: Words, paper: Paper) -> Page:
    """Draw the verification appendix, which lists the report's checks, in text small enough to fit on one page.

    The page is A4 if `paper`, which the poster or its tiles are printed on, is metric. Otherwise it is US letter.
    """
    sheet = PAPERS["a4" if paper.metric else "letter"]
    box = Box(0, 0, sheet.width, sheet.height).shrunk(MARGIN)
    content = describe(report, solution, words)
    set_in, largest = cache(lambda size: Setter(content, fonts, box.width, size, words).blocks()), box.height / EMS_DOWN
    # Smaller type also wraps less, so the height falls a little faster than the size.
    sizes = sizes_down(largest * min(1, box.height / stack(set_in(largest)).height) ** 0.95)
    blocks = next(each for each in map(set_in, sizes) if stack(each).height <= box.height)
    stretch = (box.height - stack(blocks).height) / sum(block.give for block in blocks)
    return Page(sheet.width, sheet.height, tuple(stack(blocks, stretch).at(box.x, box.y)))


def _in_rows(chapters: Sequence[Chapter]) -> list[list[Chapter]]:
    """Group the chapters into rows whose shares of the width add up to one."""
    rows: list[list[Chapter]] = [[]]
    for chapter in chapters:
        rows += [[]] if round(sum(each.share for each in rows[-1]), 2) >= 1 else []
        rows[-1].append(chapter)
    return rows


class Setter:
    """Sets the appendix as blocks, in one size of type."""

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
        blocks = [self._header(), self._headlines(), *map(self._row, _in_rows(self.content.chapters)), made]
        return [blocks[0], *(block._replace(gap=SECTION_GAP * self.size, give=1) for block in blocks[1:])]

    def _text(self, style: Style, text: str, width: float) -> Block:
        leading = LEADING * style.size
        block = paragraph(style, text, width, leading, style.size, leading - style.size)
        return self._across([block], 0, width)

    def _across(self, blocks: Sequence[Block], gap: float, width: float = 0, *, from_top: bool = True) -> Block:
        across = row(blocks, gap, width, from_right=self.mirrored, from_top=from_top)
        return across._replace(gap=PART_GAP * self.size)

    def _header(self) -> Block:
        content, size, width, side = self.content, self.size, self.width, BADGE * self.size
        title = Style(self.fonts.display, TITLE * size, BLACK).within(WIDEST_TITLE * width, content.title)
        verdict = self.bold._replace(size=VERDICT * size).within(WIDEST_VERDICT * width, content.verdict)
        top = (verdict.cap_height - side) / 2
        badge = [
            Shape(circle(side / 2, top + side / 2, side / 2), fill=ACCENT),
            Shape(line(*((x * side, top + y * side) for x, y in TICK)), stroke=PAPER_WHITE, width=side / 9),
        ]
        ticked = [Block(verdict.cap_height, lambda: badge, width=side), paragraph(verdict, content.verdict, width, 0)]
        parts = [paragraph(title, content.title, width, 0, 0.8 * title.size), self._across(ticked, INSET * size)]
        lead = self._text(self.styles["formula"], content.lead, width)._replace(gap=INSET * size - top)
        return stack([self._across(parts, 0, width, from_top=False), lead])

    def _headlines(self) -> Block:
        inset, headlines = INSET * self.size, self.content.headlines
        room = (self.width - inset) / len(headlines) - inset
        large = Style(self.fonts.display, HEADLINE * self.size, ACCENT).within(room, *(each for each, _ in headlines))
        cells = [
            stack([self._text(large, figure, room), self._text(self.plain, counted, room)._replace(gap=0)])
            for figure, counted in headlines
        ]
        figures = self._across(cells, inset)
        band = Box(0, 0, self.width, figures.height + inset)
        return Block(band.height, lambda: [Shape(rectangle(band), fill=WASH), *figures.at(inset, inset / 3)])

    def _row(self, chapters: Sequence[Chapter]) -> Block:
        gutter = GUTTER * self.size
        blocks = [self._chapter(each, each.share * (self.width + gutter) - gutter) for each in chapters]
        return self._across([self._across(blocks, gutter)], 0, self.width)

    def _chapter(self, chapter: Chapter, width: float) -> Block:
        style = self.bold._replace(size=HEADING * self.size).within(0.99 * width, chapter.heading)
        leading, gap = LEADING * self.size, INSET * self.size
        name = paragraph(style, chapter.heading, width, leading, style.size, leading - self.size)
        note = paragraph(self.quiet, chapter.note, width - name.width - gap, leading, style.size, leading - self.size)
        rule = Block(0, lambda: [Shape(line((0, 0), (width, 0)), stroke=BLACK, width=RULE_WIDTH)], width=width)
        parts = (self._part(part, width) for part in chapter.parts)
        return stack([rule, self._across([name, note], gap), *parts], from_right=self.mirrored)

    def _part(self, part: Exhibit, width: float) -> Block:
        match part:
            case str():
                return self._text(self.plain, part, width)
            case Listing():
                return self._table(part, width)
            case Witness():
                side = WITNESS * self.size
                board = Block(side, lambda: Tiles(LINED, side).board(part.board, Swatch(BLACK)), width=side)
                caption = self._text(self.plain, part.caption, width - side - GUTTER * self.size / 2)
                return self._across([board, caption], 0, width)._replace(gap=self.size)
            case _:
                assert_never(part)

    def _table(self, part: Listing, width: float) -> Block:
        tables = [each for chapter in self.content.chapters for each in chapter.parts if isinstance(each, Listing)]
        sample = [
            cells for each in tables if each.headings == part.headings for cells in each.rows
        ]  # like tables line up
        # Digits line up on their right in any language, and a mirrored table turns its columns' alignment.
        aligns = {"result": RIGHT, "number": LEFT if self.mirrored else RIGHT}
        columns = [Column(self.styles[role], self.quiet, aligns.get(role, LEFT)) for role in part.roles]
        return table(columns, [part.headings, *part.rows], sample, width, RULE, self.mirrored)
