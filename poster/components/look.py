"""The colours, fonts, words and board style that a drawing is made with."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module

from poster.components.board import BoardStyle
from poster.design.theme import Swatch, Theme
from poster.fonts.library import Fonts
from poster.typeset import preflight
from poster.typeset.geometry import Path
from poster.typeset.page import Ink, Shape
from poster.typeset.text import Style
from poster.words.language import Words

NEUTRAL_TINT = 0.62
NEAR_PRINTABLE = 0.8
"""Type that is at least this share of the smallest printable size is raised to it."""


@dataclass(frozen=True, repr=False)
class Look:
    """A design's theme, fonts, language and board style, with helpers that keep type and lines printable."""

    theme: Theme
    fonts: Fonts
    words: Words
    type_scale: float = 1
    board_style: str = "tiles"

    @cached_property
    def smallest_type(self) -> float:
        """The smallest size of type, in points, that prints well in the theme's inks."""
        theme = self.theme
        fragile = any(preflight.is_fragile(ink, theme.background) for ink in (theme.text, theme.quiet))
        return preflight.SMALLEST_FRAGILE_TYPE if fragile else preflight.SMALLEST_TYPE

    @cached_property
    def neutral(self) -> Swatch:
        """The grey swatch for a board that is in none of the colour categories."""
        return Swatch(self.theme.tint(NEUTRAL_TINT))

    def painter(self, side: float, boldness: float = 1, width: float = 0) -> BoardStyle:
        """Return the design's board style, set up to draw boards of one size."""
        module = import_module(f"poster.components.styles.{self.board_style}")
        style: type[BoardStyle] = getattr(module, self.board_style.title())
        return style(self.theme, side, boldness, width)

    def smaller(self, size: float, share: float) -> float:
        """Return a share of a type size, but not less than the smallest printable size, nor more than `size`."""
        return min(size, max(size * share, self.smallest_type))

    def printable(self, size: float, near: float = NEAR_PRINTABLE) -> float:
        """Return `size`, raised to the smallest font size that prints well if it is over `near` times that size."""
        return self.smallest_type if near * self.smallest_type < size < self.smallest_type else size

    def fitted(self, style: Style, width: float, text: str) -> Style:
        """Return a style in which a text fits a width, by taking a narrower font first and then a smaller size."""
        return style if style.width(text) <= width else style._replace(font=self.fonts.compact).within(width, text)

    def left_edge(self, column: float, offset: float, width: float) -> float:
        """Return the left x of something `width` wide that is indented by `offset` in a column that is `column` wide.

        In a right-to-left language the indent is measured from the right.
        """
        return column - offset - width if self.words.right_to_left else offset

    def rule(self, path: Path, width: float, ink: Ink | None = None) -> Shape:
        """Draw a path as a line that is thick enough to print. Its ink is the theme's quiet one unless one is given."""
        ink = ink or self.theme.quiet
        return Shape(path, stroke=ink, width=max(width, preflight.thinnest_line(ink, self.theme.background)))
