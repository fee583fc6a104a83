"""Loads a logo and places it on a page, as vectors where possible and otherwise as a picture."""

import re
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from math import ceil, inf, sqrt
from pathlib import Path

import PIL.Image

from poster.design import reading
from poster.errors import BadInput, Message, blaming
from poster.logo import inks, process, raster
from poster.logo.inks import Press, is_largely_lost
from poster.logo.marks import GZIP, PREVIEW_SIDE, Colour, Mark, Reading, as_hex
from poster.typeset.colour import Profile, mix, within
from poster.typeset.geometry import Box, placed, rectangle, scaling
from poster.typeset.page import PROCESS, Image, Ink, Item, Shape, Transformed
from poster.typeset.units import INCH

MOST_MEGABYTES = 20
PPI = 600
"""The resolution at which a picture is placed, if its file has that much detail."""
LEAST_PPI = 150
MOST_MEGAPIXELS = 64
"""The limit on a picture's size as it is placed."""
PIXEL_STEP = 200
"""A picture's side is rounded up to this, so that a small change of layout does not draw it again."""
SECONDS_TO_READ = 20
SECONDS_TO_DRAW = 180
"""A logo with many blurs takes most of a minute at the size of a wall's."""
MOST_NAMED = 6
"""The most colours that a message lists."""

SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
    "SVG": rb"[\xef\xbb\xbf\xff\xfe\0\s]*<|" + GZIP,  # after any byte order mark
    "EPS": rb"%!PS|\xc5\xd0\xd3\xc6",
    "PDF": rb".{0,1024}%PDF-",
}
"""How a file of each kind begins. An Illustrator file is a PDF, unless it is very old."""
WHY_A_PICTURE = {"SVG": ", since it has more than flat shapes", "PDF": ", from its first page, cropped to the artwork"}


class Artwork:
    """A logo's file, decoded. It does not depend on the inks or the background."""

    def __init__(self, data: bytes) -> None:
        self._data, self.kind = data, _kind(data)
        self.picture = lru_cache(3)(self._picture)
        self.is_scalable = self._is_drawn = self.kind in ("SVG", "PDF")
        self.marks: Sequence[Mark] = ()
        """Empty unless the logo can be drawn as vectors."""
        if self._is_drawn:
            self._reading: Reading = process.call(f"poster.logo.{self.kind.lower()}:read", SECONDS_TO_READ, data)
            self.is_scalable = not self._reading.is_pixels
            self.preview = self.picture(min(self._reading.png_side, PREVIEW_SIDE)).pixels
            self.page, self.marks = self._reading.extent, self._reading.marks
        else:
            self.preview, self.page, _ = self.picture(PREVIEW_SIDE)
        if not self.preview.convert("RGBA").getchannel("A").getbbox():
            raise BadInput("it is wholly transparent. Check that the artwork is visible and on its page.")

    def _picture(self, side: int) -> raster.Raster:
        """Return a picture whose longer side is at least this many pixels, if the file has that much detail."""
        if self.kind in ("TIFF", "AVIF"):  # their decoders print their own complaints about a damaged file
            return raster.Raster(*process.call("poster.logo.raster:read", SECONDS_TO_READ, self._data, self.kind, side))
        if not self._is_drawn:
            return raster.read(self._data, self.kind, side)
        source, extent, png, png_side, _, is_pixels = self._reading
        side = min(side, round(max(extent))) if is_pixels else side
        if side > png_side:
            size = tuple(ceil(side * length / max(extent)) for length in extent)
            png = process.call(f"poster.logo.{self.kind.lower()}:render", SECONDS_TO_DRAW, source, extent, size)
        return raster.read(png, "PNG", side)


class Logo:
    """A logo prepared for one set of inks and one background."""

    def __init__(self, name: str, artwork: Artwork, press: Press) -> None:
        self.name, self._artwork, self._press = name, artwork, press
        self.aspect: float = artwork.page[0] / artwork.page[1]
        """Its width over its height."""
        self.sharp_width: float = inf if artwork.is_scalable else (artwork.page[0] - 0.01) / LEAST_PPI * INCH
        """The widest that it prints well."""
        self._marks = artwork.marks or None
        self._image = lru_cache(2)(self._separated_image)
        colours = [colour for mark in artwork.marks for colour, _ in mark.paint]
        if press.spots and not colours and artwork.preview.mode == "RGBA":
            with blaming(name):
                colours = inks.flat_colours(artwork.picture(PREVIEW_SIDE).pixels)
        spots = inks.spot_matches(set(colours), press)
        self._on_spots = bool(spots)
        self._inks = {
            colour: spots.get(colour) or within(inks.ink(colour, press.profile), press.profile.ink_limit)
            for colour in colours
        }

    @property
    def remarks(self) -> list[str]:
        """Return the sentences that tell the user how the logo is placed and which inks print it."""
        how = (
            "as vectors" if self._artwork.marks else f"as an image of pixels{WHY_A_PICTURE.get(self._artwork.kind, '')}"
        )
        remarks = [f"The logo is placed {how}."]
        return [*remarks, _describe_inks(self._inks)] if self._press.spots else remarks

    def blank(self) -> "Logo":
        """Return a copy of the logo that has the same size but draws nothing, for trying out other designs quickly."""
        blank = copy(self)
        blank._marks = ()
        return blank

    def fitted(self, box: Box) -> Box:
        """Return the largest box of the logo's shape that fits in the middle of this box."""
        width = min(box.width, box.height * self.aspect)
        height = width / self.aspect
        return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)

    def placed(self, box: Box) -> Item:
        """Return the page item that draws the logo as large as it fits in this box."""
        box = self.fitted(box)
        if self._marks is None:
            return replace(self._image(self._side(box)), bounds=box)
        scale = box.width / self._artwork.page[0]
        items: list[Item] = []
        for clips, marks in groupby(self._marks, lambda mark: mark.clips):
            run: tuple[Item, ...] = tuple(self._shape(mark, scale) for mark in marks)
            for clip in clips:
                run = (Transformed(run, scaling(1), placed(clip, 0, 0, scale)),)
            items += run
        return Transformed(tuple(items), scaling(1, box.x, box.y), rectangle(box._replace(x=0, y=0)))

    def warnings(self, box: Box) -> list[str]:
        """Return a warning if the logo would hardly show on the background, or would print coarsely at this size."""
        lost = Message(
            "Much of {name} would hardly show on the background. Change the logo, or the `--background`.",
            name=self.name,
        )
        box = self.fitted(box)
        seen = self._image(self._side(box)).screen if self._marks is None else self._artwork.preview
        warnings: list[str] = [lost] if is_largely_lost(seen, self._press.ground) else []
        if self._marks is not None:
            return warnings
        ppi = int(seen.width * INCH / box.width)
        has = f"{self.name} has {ppi} pixels an inch at its size on the poster"
        if self._artwork.is_scalable and ppi < PPI:
            warnings.append(
                Message(
                    "{has}, since a picture is limited to {most} megapixels. "
                    "Give a smaller `--logo-size`, or an SVG of flat shapes.",
                    has=has,
                    most=MOST_MEGAPIXELS,
                )
            )
        elif ppi < LEAST_PPI:
            needed = ceil(box.width / INCH * LEAST_PPI)
            warnings.append(f"{has}; print needs {LEAST_PPI}. Give an SVG, or a picture at least {needed:,} px wide.")
        return warnings

    def _shape(self, mark: Mark, scale: float) -> Shape:
        """Convert one path of the logo to a shape in printing inks. A translucent colour is blended with the paper."""
        ink = self._press.ground
        for colour, opacity in mark.paint:
            ink = self._inks[colour] if opacity == 1 else mix(ink, self._inks[colour], opacity)
        path = placed(mark.path, 0, 0, scale)
        if mark.width:
            return Shape(path, None, ink, mark.width * scale, mark.cap, mark.join)
        return Shape(path, ink, even_odd=mark.even_odd)

    def _side(self, box: Box) -> int:
        """Return how many pixels the picture's longer side needs to print sharply in this box, within the limits."""
        wanted = PIXEL_STEP * ceil(max(box.width, box.height) / INCH * PPI / PIXEL_STEP)
        most = sqrt(MOST_MEGAPIXELS * 10**6 * max(self.aspect, 1 / self.aspect))
        return min(wanted, int(most), raster.LONGEST_SIDE - 1)

    def _separated_image(self, side: int) -> Image:
        """Return the logo as an image of this many pixels, both in screen colours and separated into inks."""
        with blaming(self.name):
            picture = self._artwork.picture(side)
        plates = inks.separate_into_plates(picture.pixels, self._press, self._inks if self._on_spots else {})
        inked = PIL.Image.merge("CMYK", [plates.pop(plate) for plate in PROCESS])
        return Image(Box(0, 0, *inked.size), picture.on_screen(self._press.profile), inked, tuple(plates.items()))


def load_logo(path: Path, profile: Profile, background: Ink, inks: Iterable[Ink] = ()) -> Logo:
    """Read a logo file and prepare it for this profile, background and set of design inks.

    The result is cached, so a redraw with the same file and inks does not read the logo again.
    """
    spots = tuple(dict.fromkeys(ink for ink in (background, *inks) if ink.spot))
    with blaming(str(path)):
        return _logo(path.name, reading.read(path, MOST_MEGABYTES), Press(profile, background, spots))


_artwork = lru_cache(1)(Artwork)


@lru_cache(2)
def _logo(name: str, data: bytes, press: Press) -> Logo:
    return Logo(name, _artwork(data), press)


def _kind(data: bytes) -> str:
    """Return the file's format, judged by its first bytes. Raise `BadInput` if it cannot be a logo."""
    kind = next((kind for kind, signature in SIGNATURES.items() if re.match(signature, data, re.DOTALL)), None)
    if kind == "EPS":
        raise BadInput("it is an EPS or old AI file. Open it in Illustrator or Inkscape, and export it as SVG or PDF.")
    if not kind:
        raise BadInput(
            "it is not an SVG, PDF, AI, PNG, JPEG, WebP, TIFF or AVIF file. Export it as one of those; SVG prints best."
        )
    return kind


def _describe_inks(inks: Mapping[Colour, Ink]) -> str:
    """Return a sentence that says which of the logo's colours print in spot inks and which in process inks."""
    if not inks:
        return "It has too many colours for spot inks, so it adds the CMYK plates. A logo of flat colours would not."
    named = {as_hex(colour): ink for colour, ink in inks.items() if ink.coverage}
    parts = [f"{colour} prints in {ink.spot.name}" for colour, ink in named.items() if ink.spot]
    if not parts:
        parts.append("none matches a spot ink")
    if process := [colour for colour, ink in named.items() if not ink.spot]:
        more = f" and {len(process) - MOST_NAMED} more" if len(process) > MOST_NAMED else ""
        parts.append(f"the CMYK plates are needed for {', '.join(process[:MOST_NAMED])}{more}")
    return f"Of its colours, {'; '.join(parts)}."
