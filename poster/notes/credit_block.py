"""The small print: the logo, the link with its QR code, the line about the checks, and the credit."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import inf, sqrt
from typing import TYPE_CHECKING, NamedTuple

from poster.components.diagram import BASELINE, LEADING, in_whole_lines
from poster.components.look import Look
from poster.design.settings import Design
from poster.errors import Message
from poster.notes.sections import PosterText
from poster.typeset.colour import contrast
from poster.typeset.flow import EMPTY, Block, paragraph, row, stack
from poster.typeset.geometry import Box, Path, merged, rectangle, scaling
from poster.typeset.page import BARE_STOCK, BLACK, PAPER_WHITE, Group, Ink, Item, Shape, Transformed
from poster.typeset.preflight import Problem
from poster.typeset.text import Style
from poster.typeset.units import MM, UNITS

if TYPE_CHECKING:
    from poster.logo.placing import Logo


QUIET_ZONE = 4
"""The modules of light ground that ISO/IEC 18004 asks for on every side."""
SMALLEST_MODULE = 0.51 * MM
"""The side of a QR module that scans well in print. Half of it still scans from close by."""
LEAST_PIXELS = 3
"""The fewest pixels to a QR module on a screen or in a PNG. With fewer, a code scans only by luck."""
LEAST_CONTRAST = 7
LIGHT_GROUND = 1.3
"""A ground that contrasts with white paper by less than this serves as the light modules."""


class QrCode(NamedTuple):
    modules: int
    """The number of modules along a side, including the quiet zone."""
    outline: Path
    """The path of the dark modules, in units of one module."""

    def good_side(self, *, on_screen: bool = False) -> float:
        """Return the smallest side, in points, at which the code scans well."""
        return self.modules * (LEAST_PIXELS * UNITS["px"] if on_screen else SMALLEST_MODULE)

    def placed(self, side: float, ink: Ink = BLACK, ground: Ink = PAPER_WHITE) -> Item:
        """Draw the code dark on light, whatever the ground, since many scanners cannot read the reverse.

        It is drawn in `ink` if that is dark enough and on one plate, where misregistration cannot blur it, and
        otherwise in black.
        """
        light = ground if contrast(ground, PAPER_WHITE) < LIGHT_GROUND else PAPER_WHITE
        dark = ink if len(ink.coverage) == 1 and contrast(ink, light) >= LEAST_CONTRAST else BLACK
        if ground == BARE_STOCK[1] and contrast(ink, ground) >= LEAST_CONTRAST:  # dark stock shows through a pale ink
            light, dark = ink, ground
        patch = Shape(rectangle(Box(0, 0, self.modules, self.modules)), fill=light)
        return Transformed((patch, Shape(self.outline, fill=dark)), scaling(side / self.modules))


def least_module(*, on_screen: bool) -> float:
    """Return the side of one QR module, in points, below which a code may not scan at all."""
    return LEAST_PIXELS * UNITS["px"] if on_screen else SMALLEST_MODULE / 2


@lru_cache(4)  # the footer asks again for each size of type that it tries
def qr_code(link: str) -> QrCode:
    import segno

    # Readers guess at an encoding that the code does not name.
    code = segno.make_qr(link, error="M", encoding=None if link.isascii() else "utf-8", eci=not link.isascii())
    rows = list(map(bytes, code.matrix_iter(border=QUIET_ZONE)))
    runs = [Box(run.start(), y, len(run[0]), 1) for y, row in enumerate(rows) for run in re.finditer(b"\1+", row)]
    return QrCode(len(rows), merged(map(rectangle, runs)))  # as one shape, so that no hairlines show between them


# The names of their groups.
LOGO = "Logo"
CODE = "QR code"

LOGO_SIDE = 0.047
"""A square logo's side, over the square root of the paper's area. Other shapes get a similar area."""
WIDE_LOGO_AREA = 1.4
"""The area of a wide logo, as a multiple of a square one's."""
WIDEST_LOGO = 0.6
"""The most of the credit block's width that a logo takes, unless the design gives a size."""
COARSE_LOGO = 0.65
"""To stay sharp, a picture of few pixels shrinks to this share of the smallest logo."""
# In ems.
SMALLEST_LOGO_SIDE = 6.5
QR_SIDE = 7.5
LARGEST_SIGN = 40
GAP = 2
TAIL = 0.4
NARROWEST_TEXT = 25


class CreditBlock:
    """The logo, the link with its QR code, the line about the checks, and the credit."""

    def __init__(self, design: Design, look: Look, poster_text: PosterText, logo: "Logo | None") -> None:
        self.look, self.poster_text, self.logo, self._sheet = look, poster_text, logo, design.sheet
        self.least_width = design.logo_size.points if logo and design.logo_size else 0

    def __bool__(self) -> bool:
        return bool(self.logo or self.poster_text.link or self.poster_text.verified or self.poster_text.credit)

    def block(self, width: float, size: float, leading: float = 0) -> Block:
        """Lay out the credit and the line about the checks, with any logo and QR code, within `width`.

        The logo and the code stand beside the text, or above it if that is cramped. `size` is the font size, and
        `leading` the line spacing, or 0 for the usual.
        """
        leading, from_right = leading or LEADING * size, self.look.words.right_to_left
        signs = self.signs(width, size, from_right=not from_right)
        if (left := width - signs.width - GAP * size) >= NARROWEST_TEXT * size or not signs.height:
            text = self._text(left if signs.height else width, size, leading)
            return row([text, signs], GAP * size, width, from_right=from_right)
        signs = self.signs(width, size, from_right=from_right)
        text = self._text(width, size, leading)._replace(gap=leading)
        both = stack([signs._replace(height=in_whole_lines(signs.height, leading)), text], from_right=from_right)
        return row([both], 0, width, from_right=from_right)

    def signs(self, width: float, size: float, *, from_right: bool) -> Block:
        """Set the logo and the QR code within a width, with the link's address under them."""
        both = [self._logo(width, size), self._code(width, size)._replace(gap=size)]
        signs = row(both, size, from_right=self.look.words.right_to_left)
        style = Style(self.look.fonts.heading, size, self.look.theme.text)
        address = paragraph(style, self.poster_text.address, width, LEADING * size, below=TAIL * size)
        above = [signs] if signs.width <= width else both
        return stack([*above, address._replace(gap=size / 2)], from_right=from_right)

    def _text(self, width: float, size: float, leading: float) -> Block:
        fonts, theme, above = self.look.fonts, self.look.theme, BASELINE / LEADING * leading
        texts = (
            (fonts.heading, theme.text, self.poster_text.verified),
            (fonts.body, theme.quiet, self.poster_text.credit),
        )
        return stack(
            (
                paragraph(Style(font, size, ink), text, width, leading, above, leading - above)
                for font, ink, text in texts
            ),
            from_right=self.look.words.right_to_left,
        )

    def _logo(self, width: float, size: float) -> Block:
        if not (logo := self.logo):
            return EMPTY
        sharp_width = inf if self._sheet.in_pixels else logo.sharp_width
        in_sides, paper = min(logo.aspect, sqrt(WIDE_LOGO_AREA * logo.aspect)), self._sheet
        small = min(in_sides * SMALLEST_LOGO_SIDE * size, WIDEST_LOGO * width)
        usual = max(small, min(in_sides * LOGO_SIDE * sqrt(paper.width * paper.height), WIDEST_LOGO * width))
        fitted = min(usual, max(sharp_width, COARSE_LOGO * small))
        across = min(self.least_width or fitted, width, LARGEST_SIGN * size * logo.aspect)
        box = Box(0, 0, across, across / logo.aspect)
        return Block(box.height, lambda: [Group((logo.placed(box),), name=LOGO)], width=across)

    def _code(self, width: float, size: float) -> Block:
        """Return the link's QR code, large enough to scan if the width allows."""
        if not self.poster_text.link:
            return EMPTY
        code, theme = qr_code(self.poster_text.link), self.look.theme
        side = min(max(QR_SIDE * size, code.good_side(on_screen=self._sheet.in_pixels)), LARGEST_SIGN * size, width)
        return Block(side, lambda: [Group((code.placed(side, theme.text, theme.background),), name=CODE)], width=side)

    def problems(self, drawn: Sequence[Item]) -> list[Problem]:
        """Return the printing problems of the logo and the QR code, at the sizes that they have among drawn items."""
        problems = []
        if self.logo:
            for box in (group.bounds for group in logos_in(drawn)):
                problems += [Problem("logo", warning) for warning in self.logo.warnings(box)]
                if box.width < self.least_width - 0.01:
                    unit = "px" if self._sheet.in_pixels else "mm"
                    finding = f"The logo has room to be only {int(box.width / UNITS[unit])} {unit} wide."
                    problems.append(Problem("logo", finding, Message("Give a smaller `--logo-size`.")))
        if 0 < code_module(drawn) < least_module(on_screen=self._sheet.in_pixels) - 1e-6:
            remedy = Message("Shorten `--link`, or choose a larger `--paper`.")
            problems.append(Problem("code", "The QR code is too fine to scan.", remedy))
        return problems


def logos_in(items: Iterable[Item]) -> list[Group]:
    return list(_named(LOGO, items))


def code_module(items: Iterable[Item]) -> float:
    """Return the side of one module of the QR code among these items, or 0 if there is no code."""
    codes = (item for group in _named(CODE, items) for item in group.items if isinstance(item, Transformed))
    return next((code.scale for code in codes), 0)


def _named(name: str, items: Iterable[Item]) -> Iterator[Group]:
    for item in items:
        if isinstance(item, Group) and not item.hotspot:
            yield from [item] if item.name == name else _named(name, item.items)
