"""All that a drawing needs beside its own data."""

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


@dataclass(frozen=True)
class Look:
    theme: Theme
    fonts: Fonts
    words: Words
    type_scale: float = 1
    board_style: str = "tiles"

    @cached_property
    def smallest_type(self) -> float:
        theme = self.theme
        fragile = any(preflight.is_fragile(ink, theme.background) for ink in (theme.text, theme.quiet))
        return preflight.SMALLEST_FRAGILE_TYPE if fragile else preflight.SMALLEST_TYPE

    @cached_property
    def neutral(self) -> Swatch:
        """For a board that belongs to no class."""
        return Swatch(self.theme.tint(NEUTRAL_TINT))

    def painter(self, side: float, boldness: float = 1, width: float = 0) -> BoardStyle:
        """For boards of one size, in the design's style."""
        module = import_module(f"poster.components.styles.{self.board_style}")
        style: type[BoardStyle] = getattr(module, self.board_style.title())
        return style(self.theme, side, boldness, width)

    def smaller(self, size: float, share: float) -> float:
        """A share of a type size, kept printable where the size itself is."""
        return min(size, max(size * share, self.smallest_type))

    def printable(self, size: float) -> float:
        """The size, raised to the smallest that prints well if that is near."""
        return self.smallest_type if NEAR_PRINTABLE * self.smallest_type < size < self.smallest_type else size

    def fitted(self, style: Style, width: float, text: str) -> Style:
        """A narrower cut before a smaller size."""
        return style if style.width(text) <= width else style._replace(font=self.fonts.compact).within(width, text)

    def left_edge(self, column: float, offset: float, width: float) -> float:
        """Of something that begins so far along a line, from the side where reading does."""
        return column - offset - width if self.words.right_to_left else offset

    def rule(self, path: Path, width: float, ink: Ink | None = None) -> Shape:
        ink = ink or self.theme.quiet
        return Shape(path, stroke=ink, width=max(width, preflight.thinnest_line(ink, self.theme.background)))
