"""A logo, ready to place. Only a design that has one loads the readers in `artwork/`."""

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
from poster.logo.marks import PROOF_SIDE, Colour, Mark, as_hex
from poster.typeset.colour import Profile, mix, within
from poster.typeset.geometry import Box, placed, rectangle, scaling
from poster.typeset.page import PROCESS, Image, Ink, Item, Shape, Transformed
from poster.typeset.units import INCH

MOST_MEGABYTES = 20
PPI = 600
"""What a picture is placed at, or more, if its file has that much."""
LEAST_PPI = 150
MOST_MEGAPIXELS = 64
"""Of a picture as it is placed."""
PIXEL_STEP = 200
"""A picture's side is rounded up to this, so that a small change of layout does not draw it again."""
SECONDS_TO_READ = 20
SECONDS_TO_DRAW = 180
"""A logo with many blurs takes most of a minute at the size of a wall's."""
MOST_NAMED = 6
"""Colours, in a remark."""

SIGNATURES = {(b"\x89PNG\r\n\x1a\n", 0): "PNG", (b"\xff\xd8\xff", 0): "JPEG", (b"WEBP", 8): "WebP"}
FOR_PRINT = (b"%PDF", b"%!PS", b"\xc5\xd0\xd3\xc6")
BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
"""The bytes of byte order marks and of white space."""


class Artwork:
    """A logo's file, whatever it is printed with."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.kind = _kind(data)
        self.marks: Sequence[Mark] = ()
        """If it can be drawn as vectors."""
        self.picture = lru_cache(3)(self._picture)
        if self.kind == "SVG":
            read = process.call("poster.logo.svg:read", SECONDS_TO_READ, data)
            self._markup, self.page, self.proof, self.marks = read
        else:
            self.proof, self.page, _ = self.picture(PROOF_SIDE)
        if not self.proof.convert("RGBA").getchannel("A").getbbox():
            raise BadInput("it is wholly transparent. Check that the artwork is visible and on its page.")

    def _picture(self, side: int) -> raster.Raster:
        """At least so many pixels long, if the file has them."""
        if self.kind != "SVG":
            return raster.read(self._data, self.kind, side)
        size = tuple(ceil(side * length / max(self.page)) for length in self.page)
        png = process.call("poster.logo.svg:render", SECONDS_TO_DRAW, self._markup, self.page, size)
        return raster.read(png, "PNG", side)


class Logo:
    def __init__(self, name: str, artwork: Artwork, press: Press) -> None:
        self.name, self._artwork, self._press = name, artwork, press
        self.aspect: float = artwork.page[0] / artwork.page[1]
        """Its width over its height."""
        self.sharp_width: float = inf if artwork.kind == "SVG" else (artwork.page[0] - 0.01) / LEAST_PPI * INCH
        """The widest that it prints well."""
        self._marks = artwork.marks or None
        self._image = lru_cache(2)(self._plated)
        self._lost = is_largely_lost(artwork.proof.convert("RGBA"), press.ground)
        colours = [colour for mark in artwork.marks for colour, _ in mark.paint]
        if press.spots and not colours and artwork.proof.mode == "RGBA":
            colours = inks.flat_colours(artwork.proof)
        spots = inks.spot_matches(set(colours), press)
        self._on_spots = bool(spots)
        self._inks = {
            colour: spots.get(colour) or within(inks.ink(colour, press.profile), press.profile.ink_limit)
            for colour in colours
        }

    @property
    def remarks(self) -> list[str]:
        """How it is printed."""
        how = "as vectors" if self._artwork.marks else "as a picture"
        why = ", since it has more than flat shapes" if self._artwork.kind == "SVG" and not self._artwork.marks else ""
        remarks = [f"The logo is placed {how}{why}."]
        return [*remarks, _about_inks(self._inks)] if self._press.spots else remarks

    def blank(self) -> "Logo":
        """It takes the same room and draws nothing, for trying other designs."""
        blank = copy(self)
        blank._marks = ()
        return blank

    def fitted(self, box: Box) -> Box:
        """Where it stands in a box: as large as fits, in the middle."""
        width = min(box.width, box.height * self.aspect)
        height = width / self.aspect
        return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)

    def placed(self, box: Box) -> Item:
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
        lost = f"Much of {self.name} would hardly show on the background. Use a version that is made for it."
        warnings, box = [lost] if self._lost else [], self.fitted(box)
        if self._marks is not None:
            return warnings
        ppi = int(self._image(self._side(box)).screen.width * INCH / box.width)
        has = f"{self.name} has {ppi} pixels an inch at its size on the poster"
        if self._artwork.kind == "SVG" and ppi < PPI:
            warnings.append(
                Message(
                    "{has}, since a picture is kept to {most} megapixels. "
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
        ink = self._press.ground
        for colour, opacity in mark.paint:
            ink = self._inks[colour] if opacity == 1 else mix(ink, self._inks[colour], opacity)
        path = placed(mark.path, 0, 0, scale)
        if mark.width:
            return Shape(path, None, ink, mark.width * scale, mark.cap, mark.join)
        return Shape(path, ink, even_odd=mark.even_odd)

    def _side(self, box: Box) -> int:
        wanted = PIXEL_STEP * ceil(max(box.width, box.height) / INCH * PPI / PIXEL_STEP)
        most = sqrt(MOST_MEGAPIXELS * 10**6 * max(self.aspect, 1 / self.aspect))
        return min(wanted, int(most), raster.LONGEST_SIDE - 1)

    def _plated(self, side: int) -> Image:
        with blaming(self.name):
            picture, _, embedded = self._artwork.picture(side)
        plates = inks.plated(picture, self._press, self._inks if self._on_spots else {})
        if picture.mode == "CMYK":
            picture = inks.in_srgb(picture, embedded, self._press.profile).convert("RGBA")
        inked = PIL.Image.merge("CMYK", [plates.pop(plate) for plate in PROCESS])
        return Image(Box(0, 0, *picture.size), picture, inked, tuple(plates.items()))


def load_logo(path: Path, profile: Profile, background: Ink, inks: Iterable[Ink] = ()) -> Logo:
    """`inks` are the design's. The same file and settings give the same object, so what was drawn can be kept."""
    spots = tuple(dict.fromkeys(ink for ink in (background, *inks) if ink.spot))
    with blaming(str(path)):
        return _logo(path.name, reading.read(path, MOST_MEGABYTES), Press(profile, background, spots))


_artwork = lru_cache(1)(Artwork)


@lru_cache(2)
def _logo(name: str, data: bytes, press: Press) -> Logo:
    return Logo(name, _artwork(data), press)


def _kind(data: bytes) -> str:
    for (signature, at), kind in SIGNATURES.items():
        if data.startswith(signature, at):
            return kind
    if data.lstrip(BEFORE_XML).startswith(b"<"):
        return "SVG"
    if data.startswith(FOR_PRINT):
        raise BadInput(
            "it is a PDF, AI or EPS file. Open it in Illustrator or Inkscape, and export it as SVG with its text "
            "as outlines."
        )
    raise BadInput("it is not an SVG, PNG, JPEG or WebP file. Export the logo as one of those; SVG prints best.")


def _about_inks(inks: Mapping[Colour, Ink]) -> str:
    if not inks:
        return "It is not of a few flat colours, so it prints in process inks."
    named = {as_hex(colour): ink for colour, ink in inks.items() if ink.coverage}
    parts = [f"{colour} prints in {ink.spot.name}" for colour, ink in named.items() if ink.spot]
    if not parts:
        parts.append("none matches a spot ink")
    if process := [colour for colour, ink in named.items() if not ink.spot]:
        more = f" and {len(process) - MOST_NAMED} more" if len(process) > MOST_NAMED else ""
        parts.append(f"process inks print {', '.join(process[:MOST_NAMED])}{more}")
    return f"Of its colours, {'; '.join(parts)}."
