"""The small print: the logo, the link with its QR code, the line of checks and the credit."""

from collections.abc import Sequence
from math import sqrt
from typing import TYPE_CHECKING

from poster.components.figure import BASELINE, LEADING
from poster.components.look import Look
from poster.content.wording import Wording
from poster.errors import Message
from poster.typeset.flow import Block, stack
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item
from poster.typeset.text import Style

if TYPE_CHECKING:
    from poster.design.logo import Logo

# In ems.
LOGO_AREA = 62
TALLEST_LOGO = 6.5
QR_SIDE = 7.5
GAP = 1.2
NARROWEST_TEXT = 15

# As shares of the imprint's width.
WIDEST_LOGO = 0.5
WIDEST_QR = 0.4


class Imprint:
    def __init__(self, look: Look, wording: Wording, logo: "Logo | None") -> None:
        self.look, self.wording, self.logo = look, wording, logo
        self.artwork: list[Group] = []
        self.warnings: list[str] = []
        """About the logo and the QR code, at the size that they were drawn."""

    def __bool__(self) -> bool:
        return bool(self.logo or self.wording.link or self.wording.verified or self.wording.credit)

    def block(self, width: float, size: float, leading: float = 0) -> Block:
        """The signs stand beside the words where there is room, and else above them."""
        leading = leading or LEADING * size
        signs = self._signs(width, size)
        taken = sum(across + GAP * size for across, _ in signs)
        if signs and width - taken >= NARROWEST_TEXT * size:
            beside = width - taken, self._words(width - taken, size, leading)
            before = 1 if self.wording.link else 0  # the code stands by its address
            return self._row([*signs[:before], beside, *signs[before:]], width, size)
        words = self._words(width, size, leading)
        if not signs:
            return words
        row = self._row(signs, width, size)
        return stack([row, words._replace(gap=leading + -row.height % leading)]) if words.height else row

    def _words(self, width: float, size: float, leading: float) -> Block:
        fonts, theme, wording = self.look.fonts, self.look.theme, self.wording
        strong, quiet = Style(fonts.heading, size, theme.text), Style(fonts.body, size, theme.quiet)
        address = wording.link.removeprefix("https://").removesuffix("/")
        texts = (strong, address), (strong, wording.verified), (quiet, wording.credit)
        paragraphs = [(style, style.wrap(text, width)) for style, text in texts if text]

        def draw() -> list[Item]:
            items: list[Item] = []
            y = BASELINE / LEADING * leading
            for style, lines in paragraphs:
                items += style.lines(lines, 0, y, leading, width)
                y += len(lines) * leading
            return items

        return Block(leading * sum(len(lines) for _, lines in paragraphs), draw)

    def _signs(self, width: float, size: float) -> list[tuple[float, Block]]:
        """The QR code and the logo, each with its width."""
        signs = []
        if logo := self.logo:
            height = min(sqrt(LOGO_AREA / logo.aspect) * size, TALLEST_LOGO * size, WIDEST_LOGO * width / logo.aspect)
            box = Box(0, 0, height * logo.aspect, height)

            def draw_logo() -> list[Item]:
                self.warnings += logo.warnings(box)
                self.artwork = [Group((logo.placed(box),), name="Logo")]
                return [*self.artwork]

            signs.append((box.width, Block(height, draw_logo)))
        if self.wording.link:
            from poster.components.qr import qr_code

            code, theme = qr_code(self.wording.link), self.look.theme
            side = min(max(QR_SIDE * size, min(code.smallest_side, 2 * QR_SIDE * size)), WIDEST_QR * width)

            def draw_code() -> list[Item]:
                if side < code.smallest_side / 2:
                    self.warnings.append(
                        Message(
                            "The QR code is too fine to scan in print. Shorten `--link`, or choose a larger `--paper`."
                        )
                    )
                return [Group((code.placed(0, 0, side, theme.text, theme.background),), name="QR code")]

            signs.insert(0, (side, Block(side, draw_code)))
        return signs

    def _row(self, parts: Sequence[tuple[float, Block]], width: float, size: float) -> Block:
        """Side by side, standing on one line."""
        parts = [(across, block) for across, block in parts if block.height]
        height = max(block.height for _, block in parts)

        def draw() -> list[Item]:
            items: list[Item] = []
            x = 0.0
            for across, block in parts:
                left = self.look.left_edge(width, x, across)
                items.append(Group(tuple(block.draw()), left, height - block.height))
                x += across + GAP * size
            return items

        return Block(height, draw)
