"""A link as a QR code."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from poster.typeset.colour import contrast
from poster.typeset.geometry import Box, Path, merged, polygon, rectangle, scaling
from poster.typeset.page import BLACK, PAPER_WHITE, Ink, Item, Shape, Transformed
from poster.typeset.units import MM, UNITS

QUIET_ZONE = 4
"""The modules of light ground that ISO/IEC 18004 asks for on every side."""
SMALLEST_MODULE = 0.51 * MM
"""In print, and three pixels in a PNG of the usual resolution. Half of it still scans from close by."""
LEAST_PIXELS = 3
"""To a module, on a screen or in a PNG. With fewer, a code scans or not by how its edges fall on them."""
LEAST_CONTRAST = 7
LIGHT_GROUND = 1.3
"""A ground that contrasts with white paper by less than this serves as the light modules."""

Corner = tuple[int, int]


class QrCode(NamedTuple):
    modules: int
    """Along a side, with the quiet zone."""
    outline: Path
    """Of the dark modules, in modules."""

    def good_side(self, *, on_screen: bool = False) -> float:
        """The least at which it scans well."""
        return self.modules * (LEAST_PIXELS * UNITS["px"] if on_screen else SMALLEST_MODULE)

    def module_size(self, side: float) -> float:
        return side / self.modules

    def placed(self, side: float, ink: Ink = BLACK, ground: Ink = PAPER_WHITE) -> Item:
        """Dark on light whatever the ground, since many readers cannot scan the reverse.

        It takes `ink` if that is dark enough and on one plate, where no slip of register can blur it; or else black.
        """
        light = ground if contrast(ground, PAPER_WHITE) < LIGHT_GROUND else PAPER_WHITE
        dark = ink if len(ink.coverage) == 1 and contrast(ink, light) >= LEAST_CONTRAST else BLACK
        patch = Shape(rectangle(Box(0, 0, self.modules, self.modules)), fill=light)
        return Transformed((patch, Shape(self.outline, fill=dark)), scaling(self.module_size(side)))


def least_module(*, on_screen: bool) -> float:
    """Under this a code may not scan at all."""
    return LEAST_PIXELS * UNITS["px"] if on_screen else SMALLEST_MODULE / 2


@lru_cache(4)  # the footer asks again for each size of type that it tries
def qr_code(link: str) -> QrCode:
    import segno

    # Readers guess at an encoding that the code does not name.
    code = segno.make_qr(link, error="M", encoding=None if link.isascii() else "utf-8", eci=not link.isascii())
    rows = [list(row) for row in code.matrix_iter(border=QUIET_ZONE)]
    dark = [(x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module]
    return QrCode(len(rows), merged(polygon(*loop) for loop in _loops(dark)))


def _loops(squares: list[Corner]) -> Iterator[list[Corner]]:
    """The corners of each boundary of some unit squares. Squares drawn one by one would show hairlines between them."""
    filled = set(squares)
    onward: dict[Corner, list[Corner]] = {}
    for x, y in squares:
        corners = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)
        for side, neighbour in enumerate(((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))):
            if neighbour not in filled:
                onward.setdefault(corners[side], []).append(corners[side + 1])
    for start, exits in onward.items():
        while exits:
            loop = [start]
            while (corner := onward[loop[-1]].pop()) != start:
                loop.append(corner)
            around = zip([loop[-1], *loop[:-1]], loop, [*loop[1:], start], strict=True)
            yield [corner for before, corner, after in around if before[0] != after[0] and before[1] != after[1]]
