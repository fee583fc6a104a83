"""A logo, ready to place. Only a design that has one loads the readers in `artwork/`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from poster.design import reading
from poster.design.artwork.marks import IDENTITY, Colour, Mark, seen_through, then
from poster.errors import BadInput, blaming
from poster.typeset.colour import Profile, contrast, rgb, within
from poster.typeset.geometry import Box, Matrix, rectangle, scaling
from poster.typeset.page import Image, Ink, Item, Shape, Transformed
from poster.typeset.units import INCH

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

MOST_MEGABYTES = 20
LEAST_PPI = 150
LEAST_CONTRAST = 1.5

# A raster's colours are judged at this size, where their alpha is over this.
SAMPLE = (64, 64)
SEEN = 16

PNG = b"\x89PNG\r\n\x1a\n"
JPEG = b"\xff\xd8\xff"
BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
"""The bytes of byte order marks and of white space."""


@dataclass(frozen=True, eq=False)
class Logo(ABC):
    name: str
    aspect: float
    """Its width over its height."""
    faint: bool
    """None of its colours stands out from the background."""

    def fitted(self, box: Box) -> Box:
        """Where it stands in a box: as large as fits, in the middle."""
        width = min(box.width, box.height * self.aspect)
        height = width / self.aspect
        return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)

    @abstractmethod
    def placed(self, box: Box) -> Item: ...

    def warnings(self, box: Box) -> list[str]:
        faint = f"{self.name} would hardly show on the background. Use a version of the logo that is made for it."
        return [faint] if self.faint else []


@dataclass(frozen=True, eq=False)
class VectorLogo(Logo):
    page: Box
    marks: Sequence[Mark]
    inks: Mapping[Colour, Ink]

    def placed(self, box: Box) -> Item:
        """In the page's own points, so that preflight reads the true widths of its lines."""
        box = self.fitted(box)
        scale = box.width / self.page.width
        matrix = scaling(scale, -scale * self.page.x, -scale * self.page.y)
        items: list[Item] = []
        for clips, marks in groupby(self.marks, lambda mark: mark.clips):
            run = tuple(self._shape(mark, matrix) for mark in marks)
            for clip in clips:
                run = (Transformed(run, IDENTITY, seen_through(clip, matrix)),)
            items += run
        return Transformed(tuple(items), scaling(1, box.x, box.y), rectangle(box._replace(x=0, y=0)))

    def _shape(self, mark: Mark, matrix: Matrix) -> Item:
        ink, pen, scale = self.inks[mark.colour], mark.pen, matrix[0]
        if not pen:
            return Shape(seen_through(mark.path, matrix), fill=ink, even_odd=mark.even_odd)
        if pen.slant == IDENTITY:
            return Shape(seen_through(mark.path, matrix), None, ink, pen.width * scale, pen.cap, pen.join)
        upright = Shape(seen_through(mark.path, scaling(scale)), None, ink, pen.width * scale, pen.cap, pen.join)
        return Transformed((upright,), then(pen.slant, scaling(1, *matrix[4:])))


@dataclass(frozen=True, eq=False)
class RasterLogo(Logo):
    screen: "Pixels"
    inked: "Pixels"

    def placed(self, box: Box) -> Item:
        return Image(self.fitted(box), self.screen, self.inked)

    def warnings(self, box: Box) -> list[str]:
        inches = self.fitted(box).width / INCH
        ppi = self.screen.width / inches
        coarse = (
            f"{self.name} has {int(ppi)} pixels an inch at its size on the poster; print needs {LEAST_PPI}. "
            f"Give an SVG, or a picture at least {ceil(inches * LEAST_PPI):,} px wide."
        )
        return [*super().warnings(box), *([coarse] if ppi < LEAST_PPI else [])]


def load_logo(path: Path, profile: Profile, background: Ink, ink_limit: float) -> Logo:
    """The same file and settings give the same object, so whatever was drawn with it can be kept."""
    with blaming(str(path)):
        return _logo(path.name, reading.read(path, MOST_MEGABYTES), profile, background, ink_limit)


@lru_cache(2)
def _logo(name: str, data: bytes, profile: Profile, background: Ink, ink_limit: float) -> Logo:
    if data.startswith((PNG, JPEG)):
        return _raster(name, data, profile, background, ink_limit)
    if data.lstrip(BEFORE_XML).startswith(b"<"):
        return _vector(name, data, profile, background, ink_limit)
    raise BadInput("it is not an SVG, PNG or JPEG file. Export the logo as one of those; plain SVG prints best.")


def _vector(name: str, data: bytes, profile: Profile, background: Ink, ink_limit: float) -> Logo:
    from poster.design.artwork import separation, vector

    red, green, blue = rgb(background)
    page, marks = vector.read(data, (red, green, blue))
    inks = {colour: within(separation.ink(colour, profile), ink_limit) for colour in {mark.colour for mark in marks}}
    faint = _is_faint(list(inks), background)
    return VectorLogo(name, page.width / page.height, faint, page, marks, inks)


def _raster(name: str, data: bytes, profile: Profile, background: Ink, ink_limit: float) -> Logo:
    from poster.design.artwork import raster, separation

    picture, embedded = raster.read(data, data.startswith(PNG))
    if picture.mode == "CMYK":
        screen, inked = separation.on_screen(picture, embedded, profile).convert("RGBA"), picture
    else:
        screen = picture
        inked = separation.on_ground(separation.separated(picture, profile), picture.getchannel("A"), background)
    sample = screen.resize(SAMPLE).tobytes()
    solid = {(sample[at], sample[at + 1], sample[at + 2]) for at in range(0, len(sample), 4) if sample[at + 3] > SEEN}
    faint = _is_faint(list(solid), background)
    return RasterLogo(name, screen.width / screen.height, faint, screen, separation.within_limit(inked, ink_limit))


def _is_faint(colours: Sequence[Colour], background: Ink) -> bool:
    return all(contrast(Ink(0, 0, 0, 0, f"#{bytes(each).hex()}"), background) < LEAST_CONTRAST for each in colours)
