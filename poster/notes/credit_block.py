"""The small print: the logo, the link with its QR code, the line of checks and the credit."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf, sqrt
from typing import TYPE_CHECKING

from poster.components.diagram import BASELINE, LEADING, in_whole_lines
from poster.components.look import Look
from poster.design.settings import Design
from poster.errors import Message
from poster.notes.sections import PosterText
from poster.typeset.flow import Block, stack
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item, Transformed
from poster.typeset.preflight import Problem
from poster.typeset.text import Style
from poster.typeset.units import UNITS

if TYPE_CHECKING:
    from poster.logo.placing import Logo

# The names of their groups.
LOGO = "Logo"
CODE = "QR code"

LOGO_SIDE = 0.047
"""Of a square logo, as a share of the side of a square as large as the paper. Another shape has a like area."""
WIDE_LOGO_AREA = 1.4
"""In the areas of a square one."""
WIDEST_LOGO = 0.6
"""As a share of the imprint's width, unless the design gives a size."""
COARSE_LOGO = 0.75
"""To stay sharp, a picture of few pixels shrinks to this share of the smallest logo."""
# In ems.
SMALLEST_LOGO_SIDE = 6.5
QR_SIDE = 7.5
LARGEST_SIGN = 40
GAP = 1.2
NARROWEST_TEXT = 15

Sized = tuple[float, Block]
"""With its width."""


class CreditBlock:
    """`block` sets it all; `words`, `logo_at` and `code_at` give its parts; `problems` judges what was drawn."""

    def __init__(self, design: Design, look: Look, wording: PosterText, logo: "Logo | None") -> None:
        self.look, self.wording, self.logo, self._sheet = look, wording, logo, design.sheet
        self.least_width = design.logo_size.points if logo and design.logo_size else 0
        self._widest_logo = logo.sharp_width if logo and not design.sheet.in_pixels else inf
        logo_shape = logo and logo.aspect, self.least_width, self._widest_logo
        verified = tuple(map(look.fonts.heading.width, wording.verified.split()))  # other counts may be as wide
        self.shape = wording.link, verified, wording.credit, logo_shape, self._sheet
        """With the fonts, all that its measurements depend on."""

    def __bool__(self) -> bool:
        return bool(self.logo or self.wording.link or self.wording.verified or self.wording.credit)

    def block(self, width: float, size: float, leading: float = 0) -> Block:
        """The signs stand beside the words where there is room, and else above them."""
        leading = leading or LEADING * size
        code, logo = self.code_at(width, size), self.logo_at(width, size)
        signs = [*code, *logo]
        left = width - sum(across + GAP * size for across, _ in signs)
        if left >= NARROWEST_TEXT * size or not signs:
            words = left, self.words(left, size, leading)
            return self._row([*code, words, *logo] if code else [*logo, words], width, size)
        rows = [self._row(row, width, size) for row in ([signs] if left >= -GAP * size else [logo, code]) if row]
        blocks = [block for block in (*rows, self.words(width, size, leading)) if block.height]
        return stack([block._replace(height=in_whole_lines(block.height, leading), gap=leading) for block in blocks])

    def words(self, width: float, size: float, leading: float) -> Block:
        fonts, theme, wording = self.look.fonts, self.look.theme, self.wording
        strong, quiet = Style(fonts.heading, size, theme.text), Style(fonts.body, size, theme.quiet)
        texts = (strong, wording.address), (strong, wording.verified), (quiet, wording.credit)
        paragraphs = [(style, style.wrap(text, width)) for style, text in texts if text]

        def draw() -> list[Item]:
            items: list[Item] = []
            y = BASELINE / LEADING * leading
            for style, lines in paragraphs:
                items += style.lines(lines, 0, y, leading, width)
                y += len(lines) * leading
            return items

        return Block(leading * sum(len(lines) for _, lines in paragraphs), draw)

    def logo_at(self, width: float, size: float) -> list[Sized]:
        """The logo, if there is one, for an imprint of this width and size of type."""
        if not (logo := self.logo):
            return []
        in_sides, paper = min(logo.aspect, sqrt(WIDE_LOGO_AREA * logo.aspect)), self._sheet
        small = min(in_sides * SMALLEST_LOGO_SIDE * size, WIDEST_LOGO * width)
        usual = max(small, min(in_sides * LOGO_SIDE * sqrt(paper.width * paper.height), WIDEST_LOGO * width))
        fitted = min(usual, max(self._widest_logo, COARSE_LOGO * small))
        across = min(self.least_width or fitted, width, LARGEST_SIGN * size * logo.aspect)
        box = Box(0, 0, across, across / logo.aspect)
        return [(across, Block(box.height, lambda: [Group((logo.placed(box),), name=LOGO)]))]

    def code_at(self, width: float, size: float) -> list[Sized]:
        """The link's QR code, if there is one: large enough to scan, where the width allows."""
        if not self.wording.link:
            return []
        from poster.notes.qr import qr_code

        code, theme = qr_code(self.wording.link), self.look.theme
        side = min(max(QR_SIDE * size, code.good_side(on_screen=self._sheet.in_pixels)), LARGEST_SIGN * size, width)
        block = Block(side, lambda: [Group((code.placed(side, theme.text, theme.background),), name=CODE)])
        return [(side, block)]

    def problems(self, drawn: Sequence[Item]) -> list[Problem]:
        """With the logo and the QR code, at the sizes that they have among these items."""
        problems = []
        if self.logo:
            for box in (group.bounds for group in logos_in(drawn)):
                problems += [Problem("logo", warning) for warning in self.logo.warnings(box)]
                if box.width < self.least_width - 0.01:
                    unit = "px" if self._sheet.in_pixels else "mm"
                    finding = f"The logo has room to be only {int(box.width / UNITS[unit])} {unit} wide."
                    problems.append(Problem("logo", finding, Message("Give a smaller `--logo-size`.")))
        if module := code_module(drawn):
            from poster.notes.qr import least_module

            if module < least_module(on_screen=self._sheet.in_pixels) - 1e-6:
                remedy = Message("Shorten `--link`, or choose a larger `--paper`.")
                problems.append(Problem("code", "The QR code is too fine to scan.", remedy))
        return problems

    def _row(self, parts: Sequence[Sized], width: float, size: float) -> Block:
        """Side by side, standing on one line."""
        parts = [(across, block) for across, block in parts if block.height]
        height = max((block.height for _, block in parts), default=0)

        def draw() -> list[Item]:
            items: list[Item] = []
            x = 0.0
            for across, block in parts:
                left = self.look.left_edge(width, x, across)
                items.append(Group(tuple(block.draw()), left, height - block.height))
                x += across + GAP * size
            return items

        return Block(height, draw)


def logos_in(items: Iterable[Item]) -> list[Group]:
    return list(_named(LOGO, items))


def code_module(items: Iterable[Item]) -> float:
    """The side of a module of the QR code among these items, or 0 if there is none."""
    codes = (item for group in _named(CODE, items) for item in group.items if isinstance(item, Transformed))
    return next((code.scale for code in codes), 0)


def _named(name: str, items: Iterable[Item]) -> Iterator[Group]:
    for item in items:
        if isinstance(item, Group) and not item.hotspot:
            yield from [item] if item.name == name else _named(name, item.items)
