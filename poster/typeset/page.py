"""The page model: immutable, fully measured, and the same for every exporter."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from typing import TYPE_CHECKING, Final, NamedTuple, final

from poster.typeset.geometry import Box, Matrix, Path, enclose, rectangle, scaling, transformed_box

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

    from poster.fonts.face import Face

# The room allowed for a line's ink above and below its baseline, in ems.
ASCENT = 0.78
DESCENT = 0.24


class Plate(NamedTuple):
    """One printing plate of the press: a process ink or a spot ink."""

    name: str
    cmyk: tuple[float, float, float, float]
    """The ink's appearance at full strength, in percentages of the process inks."""


PROCESS = (
    Plate("Cyan", (100, 0, 0, 0)),
    Plate("Magenta", (0, 100, 0, 0)),
    Plate("Yellow", (0, 0, 100, 0)),
    Plate("Black", (0, 0, 0, 100)),
)
EVERY_PLATE = Plate("All", (100, 100, 100, 100))


class Ink(NamedTuple):
    """A colour, in percentages of cyan, magenta, yellow and black. If it has a `recipe`, those only give its look."""

    c: float
    m: float
    y: float
    k: float
    screen: str | None = None
    """The colour as #rrggbb, if the user gave it as a screen colour."""
    recipe: tuple[tuple[Plate, float], ...] = ()
    """The plates that print the colour, each with its percentage. It is empty unless one of them is a spot ink."""

    @property
    def cmyk(self) -> tuple[float, float, float, float]:
        return self.c, self.m, self.y, self.k

    @property
    def coverage(self) -> dict[Plate, float]:
        """The percentage that this colour puts on each plate. Plates that it leaves blank are not listed."""
        return {plate: share for plate, share in self.recipe or zip(PROCESS, self.cmyk, strict=True) if share}

    @property
    def spot(self) -> Plate | None:
        """The plate of the spot ink that this colour is at full strength, or None if it is any other colour."""
        return self.recipe[0][0] if [share for _, share in self.recipe] == [100] else None


PAPER_WHITE = Ink(0, 0, 0, 0)
BLACK = Ink(0, 0, 0, 100)
BARE_STOCK = Ink(0, 0, 0, 0, "#ffffff"), Ink(0, 0, 0, 0, "#000000")
"""No ink at all, on light stock and on dark. On a transparent page with this background, it cuts holes in the inks."""
REGISTRATION = Ink(100, 100, 100, 100, "#000000", ((EVERY_PLATE, 100),))


@final
@dataclass(eq=False)
class Shape:
    """A path that is filled, stroked or both.

    Shapes and groups compare by identity: use one in many groups, and exporters translate it once. Their fields are
    `Final` rather than frozen, since a page makes thousands and a frozen class is slow to make.
    """

    path: Final[Path]
    fill: Final[Ink | None] = None
    stroke: Final[Ink | None] = None
    width: Final[float] = 0
    cap: Final[str] = "butt"
    join: Final[str] = "miter"
    """The style of a line's corners. Its values, and those of `cap`, are as in SVG."""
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
    """A run of text in one face and one ink. `rtl` says that it runs from right to left."""

    face: "Face"
    text: str
    ink: Ink
    rtl: bool = False


@final
class Text(NamedTuple):
    """One or more lines of text, each made of spans. They start at x, and the first baseline is at y.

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
        """The characters of the text, with a space between its lines."""
        lines = self.lines
        if len(lines) == 1 and len(lines[0]) == 1:  # nearly all are
            return lines[0][0].text
        return " ".join(["".join([span.text for span in line]) for line in lines])

    @property
    def bounds(self) -> Box:
        height = (ASCENT + DESCENT) * self.size + (len(self.lines) - 1) * self.leading
        return Box(self.x, self.y - ASCENT * self.size, self.width, height)

    def glyphs(self) -> Iterator[tuple[Span, int, float, float]]:
        """Yield each glyph as its span, its number in the font, and the x and y of its origin."""
        size = self.size
        for row, line in enumerate(self.lines):
            x, y = self.x, self.y + row * self.leading
            for span in line:
                for glyph in span.face.shape(span.text, span.rtl):
                    yield span, glyph.id, x + glyph.dx * size, y + glyph.dy * size
                    x += glyph.advance * size


class Hotspot(NamedTuple):
    """The data that makes a group, such as a board, something that a reader can point at or link to."""

    id: str
    name: str
    data: dict[str, str]
    centre: tuple[float, float]
    box: Box
    """The box round all that the group draws. Like `centre`, it is relative to the group's origin."""
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    links: tuple[tuple[Box, str], ...] = ()
    """The clickable parts of the group, each with the id of the hotspot that it leads to."""
    round: bool = False
    """Whether the hotspot is the circle within its box, which suits a group that is turned."""


@dataclass(eq=False, repr=False)
class Group:
    """Items that are drawn together, with their origin moved to (x, y)."""

    items: Final[tuple["Item", ...]]
    x: Final[float] = 0
    y: Final[float] = 0
    hotspot: Final[Hotspot | None] = None
    name: Final[str] = ""
    """The name under which a drawing program shows the group as a layer, if it should."""

    @property
    def bounds(self) -> Box:
        return (self.hotspot.box if self.hotspot else self._content).moved(self.x, self.y)

    @cached_property
    def _content(self) -> Box:
        return enclose([item.bounds for item in self.items])


@dataclass(eq=False, repr=False)
class Transformed:
    """Items that are drawn through a matrix, and cut to `clip` if there is one. The clip is transformed with them."""

    items: Final[tuple["Item", ...]]
    matrix: Final[Matrix]
    clip: Final[Path] = ()

    @cached_property
    def bounds(self) -> Box:
        inside = Shape(self.clip).bounds if self.clip else enclose([item.bounds for item in self.items])
        return transformed_box(inside, self.matrix)

    @property
    def scale(self) -> float:
        """The factor by which the matrix enlarges, averaged over all directions."""
        a, b, c, d, _, _ = self.matrix
        return sqrt(abs(a * d - b * c))


@dataclass(frozen=True, eq=False, repr=False)
class Image:
    """A raster picture that fills `bounds`."""

    bounds: Box
    screen: "Pixels"
    """The pixels for a screen, in sRGB with alpha."""
    inked: "Pixels"
    """The same pixels in CMYK, for print. Those that are partly transparent are already blended with the background."""
    spots: "tuple[tuple[Plate, Pixels], ...]" = ()
    """Each spot plate that the image prints on, with its one channel of pixels."""

    def plates(self) -> "dict[Plate, Pixels]":
        """Return the channel of pixels for each plate that the image puts any ink on."""
        bands = *zip(PROCESS, self.inked.split(), strict=True), *self.spots
        return {plate: band for plate, band in bands if band.getbbox()}


class Inset(Transformed):
    """A view of another page, whose part `window` is scaled to fill a box. Exporters may store that page only once."""

    def __init__(self, page: "Page", window: Box, box: Box) -> None:
        scale = box.width / window.width
        super().__init__(
            (page.whole,), scaling(scale, box.x - scale * window.x, box.y - scale * window.y), rectangle(window)
        )
        self.page, self.window = page, window


Leaf = Shape | Text | Image
Item = Leaf | Group | Transformed
"""Anything that can be drawn.

Exporters end their match on it in `assert_never`, so mypy finds a kind that one misses.
"""


@dataclass(frozen=True, eq=False, repr=False)
class Page:
    """One page, measured in points from the top left corner of the trimmed paper.

    Its background also fills the bleed.
    """

    width: float
    height: float
    items: tuple[Item, ...]
    background: Ink = PAPER_WHITE
    bleed: float = 0
    slug: float = 0
    """How far the sheet reaches beyond the trim: the bleed, and any room for marks."""
    transparent: bool = False
    """Whether the background is left unpainted."""

    @property
    def trim(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def ground(self) -> tuple[Shape, ...]:
        """The rectangle that paints the background of the trimmed page, or nothing if the page is transparent."""
        return () if self.transparent else (Shape(rectangle(self.trim), fill=self.background),)

    @cached_property
    def whole(self) -> Group:
        """The background and the items as one group."""
        return Group((*self.ground, *self.items))

    @property
    def hole(self) -> Ink | None:
        """The ink that erases what lies under it, if the page has one."""
        return self.background if self.transparent and self.background in BARE_STOCK else None

    @property
    def media(self) -> Box:
        """The whole sheet before it is trimmed, with its bleed and any room for marks."""
        return self.trim.shrunk(-self.slug)


class Document(NamedTuple):
    """The pages of one file, with its metadata."""

    pages: tuple[Page, ...]
    title: str
    description: str = ""
    settings: str = ""
    """The design that made the document, as the text of a design file."""
    language: str = "en"
    """The language of its text, as a BCP 47 tag."""
    zoom: float = 1
    """The size at which an SVG asks to be shown, as a multiple of the page's own size."""
    last_pages: Callable[[], Sequence[Page]] = list
    """A function that returns further pages for the end of a PDF. It is called after the others are written."""


def hotspots(items: Iterable[Item], x: float = 0, y: float = 0) -> Iterator[tuple[Group, Hotspot, float, float]]:
    """Yield each outermost group that a reader can point at, such as a board, with its `Hotspot` and its x and y.

    Those give the group's origin on the page, when the origin of `items` is at (x, y).
    """
    for item in items:
        if isinstance(item, Group):
            if item.hotspot:
                yield item, item.hotspot, x + item.x, y + item.y
            else:
                yield from hotspots(item.items, x + item.x, y + item.y)


def leaves(items: Iterable[Item]) -> list[Leaf]:
    """Return all the items that are not groups, at any depth and untransformed."""
    return [
        leaf for item in items for leaf in (leaves(item.items) if isinstance(item, Group | Transformed) else [item])
    ]
