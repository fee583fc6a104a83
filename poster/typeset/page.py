"""The page model: immutable, fully measured, and the same for every exporter."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final, NamedTuple, final

from poster.typeset.geometry import Box, Matrix, Path, enclose, transformed_box

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

    from poster.fonts.face import Face

# The room allowed for a line's ink above and below its baseline, in ems.
ASCENT = 0.78
DESCENT = 0.24


class Plate(NamedTuple):
    """One ink on the press."""

    name: str
    cmyk: tuple[float, float, float, float]
    """How it looks when solid, in percentages of the process inks."""


PROCESS = (
    Plate("Cyan", (100, 0, 0, 0)),
    Plate("Magenta", (0, 100, 0, 0)),
    Plate("Yellow", (0, 0, 100, 0)),
    Plate("Black", (0, 0, 0, 100)),
)
EVERY_PLATE = Plate("All", (100, 100, 100, 100))


class Ink(NamedTuple):
    """Percentages of cyan, magenta, yellow and black. With a `recipe`, they only say how the colour looks."""

    c: float
    m: float
    y: float
    k: float
    screen: str | None = None
    """The colour on screen, where a designer gave that first."""
    recipe: tuple[tuple[Plate, float], ...] = ()
    """Where a spot ink is among them: the plates that print it, each with its percentage."""

    @property
    def cmyk(self) -> tuple[float, float, float, float]:
        return self.c, self.m, self.y, self.k

    @property
    def coverage(self) -> dict[Plate, float]:
        """The percentage on each plate that it marks."""
        return {plate: share for plate, share in self.recipe or zip(PROCESS, self.cmyk, strict=True) if share}

    @property
    def spot(self) -> Plate | None:
        """Its plate, if it is one spot ink at full strength."""
        return self.recipe[0][0] if [share for _, share in self.recipe] == [100] else None


PAPER_WHITE = Ink(0, 0, 0, 0)
BLACK = Ink(0, 0, 0, 100)
BARE_STOCK = Ink(0, 0, 0, 0, "#ffffff"), Ink(0, 0, 0, 0, "#000000")
"""No ink at all, on light stock and on dark. On a transparent page with this background, it cuts holes in the inks."""
REGISTRATION = Ink(100, 100, 100, 100, "#000000", ((EVERY_PLATE, 100),))


@final
@dataclass(eq=False)
class Shape:
    """Shapes and groups compare by identity: use one in many groups, and exporters translate it once.

    Their fields are `Final` rather than frozen, since a page makes thousands and a frozen class is slow to make.
    """

    path: Final[Path]
    fill: Final[Ink | None] = None
    stroke: Final[Ink | None] = None
    width: Final[float] = 0
    cap: Final[str] = "butt"
    join: Final[str] = "miter"
    """These two are named as in SVG."""
    even_odd: Final[bool] = False

    @cached_property
    def bounds(self) -> Box:
        values: list[float] = []
        for segment in self.path:
            values += segment[1:]
        xs, ys = values[::2] or [0], values[1::2] or [0]
        left, top = min(xs), min(ys)
        return Box(left, top, max(xs) - left, max(ys) - top).shrunk(-self.width / 2)


class Span(NamedTuple):
    face: "Face"
    text: str
    ink: Ink
    rtl: bool = False


_characters = attrgetter("text")


@final
class Text(NamedTuple):
    """Lines of spans, flush left at x, with the first baseline at y.

    A page has thousands, so loops over a whole picture ask `type(item) is Text`, which is quicker than `isinstance`.
    """

    x: float
    y: float
    size: float
    lines: tuple[tuple[Span, ...], ...]
    width: float
    leading: float = 0
    role: str = ""

    @property
    def string(self) -> str:
        lines = self.lines
        if len(lines) == 1 and len(lines[0]) == 1:  # nearly all are
            return lines[0][0].text
        return " ".join(["".join(map(_characters, line)) for line in lines])

    @property
    def bounds(self) -> Box:
        height = (ASCENT + DESCENT) * self.size + (len(self.lines) - 1) * self.leading
        return Box(self.x, self.y - ASCENT * self.size, self.width, height)

    def glyphs(self) -> Iterator[tuple[Span, int, float, float]]:
        """Every glyph, with its origin."""
        size = self.size
        for row, line in enumerate(self.lines):
            x, y = self.x, self.y + row * self.leading
            for span in line:
                for glyph in span.face.shape(span.text, span.rtl):
                    yield span, glyph.id, x + glyph.dx * size, y + glyph.dy * size
                    x += glyph.advance * size


class Hotspot(NamedTuple):
    """What makes a group something that a reader can point at."""

    id: str
    name: str
    data: dict[str, str]
    centre: tuple[float, float]
    box: Box
    """Holds all that the group draws. Like `centre`, it is relative to the group."""
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    links: tuple[tuple[Box, str], ...] = ()
    """Parts of the group that lead to other hotspots, each with the other's id."""
    round: bool = False
    """Its outline is the circle within its box, which suits a group that is turned."""


@dataclass(eq=False)
class Group:
    items: Final[tuple["Item", ...]]
    x: Final[float] = 0
    y: Final[float] = 0
    hotspot: Final[Hotspot | None] = None
    name: Final[str] = ""
    """A drawing program shows a named group as a layer."""

    @property
    def bounds(self) -> Box:
        return (self.hotspot.box if self.hotspot else self._content).moved(self.x, self.y)

    @cached_property
    def _content(self) -> Box:
        return enclose([item.bounds for item in self.items])


class CachedGroup(Group):
    """A group that outlives its page, as the picture does when only the words round it change."""

    @cached_property
    def made(self) -> dict[Hashable, Any]:
        """What has been made of it, such as its SVG, under all else that went into that."""
        return {}


@dataclass(eq=False)
class Transformed:
    """Items seen through a matrix, and cut to `clip` if there is one. The clip is in the items' own space."""

    items: Final[tuple["Item", ...]]
    matrix: Final[Matrix]
    clip: Final[Path] = ()

    @cached_property
    def bounds(self) -> Box:
        inside = Shape(self.clip).bounds if self.clip else enclose([item.bounds for item in self.items])
        return transformed_box(inside, self.matrix)

    @property
    def scale(self) -> float:
        """How much it enlarges, on average over the directions."""
        a, b, c, d, _, _ = self.matrix
        return sqrt(abs(a * d - b * c))


@dataclass(frozen=True, eq=False)
class Image:
    """A raster picture that fills `bounds`."""

    bounds: Box
    screen: "Pixels"
    """sRGB, with alpha."""
    inked: "Pixels"
    """CMYK, for print, of the same size. Where `screen` is partly clear, it is already blended with the ground."""
    spots: "tuple[tuple[Plate, Pixels], ...]" = ()
    """What it prints on other plates, each as one band."""

    def plates(self) -> "dict[Plate, Pixels]":
        """Those that it marks."""
        bands = *zip(PROCESS, self.inked.split(), strict=True), *self.spots
        return {plate: band for plate, band in bands if band.getbbox()}


class Inset(NamedTuple):
    """The `window` of another page, scaled to fill `bounds`. Exporters store that page once."""

    page: "Page"
    window: Box
    bounds: Box

    @property
    def scale(self) -> float:
        return self.bounds.width / self.window.width


Leaf = Shape | Text | Image | Inset
Item = Leaf | Group | Transformed
"""Every exporter ends its match on this in `assert_never`, so a kind that it misses fails the type check."""


@dataclass(frozen=True, eq=False)
class Page:
    """The origin is the top left corner of the trim. The background runs out to the bleed."""

    width: float
    height: float
    items: tuple[Item, ...]
    background: Ink = PAPER_WHITE
    bleed: float = 0
    slug: float = 0
    """How far the sheet reaches beyond the trim: the bleed, and any room for marks."""
    transparent: bool = False
    """The background is not painted."""

    @property
    def trim(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def hole(self) -> Ink | None:
        """The ink that erases what lies under it, if the page has one."""
        return self.background if self.transparent and self.background in BARE_STOCK else None

    @property
    def media(self) -> Box:
        """The whole sheet before it is trimmed, with its bleed and any room for marks."""
        return self.trim.shrunk(-self.slug)


class Document(NamedTuple):
    pages: tuple[Page, ...]
    title: str
    description: str = ""
    settings: str = ""
    """What made it, for the file's metadata."""
    language: str = "en"
    """A BCP 47 tag."""
    zoom: float = 1
    """An SVG asks to be shown at so many times its page's size."""
    last_pages: Callable[[], Sequence[Page]] = list
    """Makes the pages that a PDF ends with. It is called only when the others are written."""


def hotspots(items: Iterable[Item], x: float = 0, y: float = 0) -> Iterator[tuple[Group, Hotspot, float, float]]:
    """The outermost groups that have a hotspot, each with its origin on the page."""
    for item in items:
        if isinstance(item, Group):
            if item.hotspot:
                yield item, item.hotspot, x + item.x, y + item.y
            else:
                yield from hotspots(item.items, x + item.x, y + item.y)


def leaves(items: Iterable[Item], seen: set[Group | Transformed] | None = None) -> list[Leaf]:
    """All that is drawn, wherever it is and before any matrix. A group that is used many times counts once."""
    seen = set() if seen is None else seen
    found: list[Leaf] = []
    for item in items:
        if not isinstance(item, (Group, Transformed)):
            found.append(item)
        elif item not in seen:
            seen.add(item)
            found += leaves(item.items, seen)
    return found
