"""Decodes a PNG, JPEG, WebP, TIFF or AVIF into upright pixels, keeping no more of them than print needs."""

import struct
from contextlib import suppress
from io import BytesIO
from math import ceil
from pkgutil import resolve_name
from typing import NamedTuple

from PIL import ExifTags, Image, ImageCms, ImageMath, ImageOps, PngImagePlugin

from poster.errors import BadInput
from poster.typeset.colour import Profile, conversion, fogra39

MOST_MEGAPIXELS = 100
LONGEST_SIDE = 65_535

STRIP_PIXELS = 1_000_000

PNG_DEPTH = 24
"""The offset of the byte in which a PNG states its bits per sample."""

PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # Photoshop writes megabytes of metadata in one chunk


class Raster(NamedTuple):
    """A decoded picture."""

    pixels: Image.Image
    """sRGB with alpha, or CMYK."""
    size: tuple[int, int]
    """The width and height of the upright picture before it was reduced."""
    profile: bytes | None = None
    """The ICC profile that was embedded in a CMYK picture, if any."""

    def on_screen(self, press: Profile | None) -> Image.Image:
        """Return the picture in sRGB. CMYK is converted by its own profile, or else by the press's or the default."""
        if self.pixels.mode != "CMYK":
            return self.pixels
        srgb = ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):
            return conversion(BytesIO(self.profile or b""), srgb, "CMYK", "RGB").apply(self.pixels).convert("RGBA")
        return conversion(BytesIO((press or fogra39()).data), srgb, "CMYK", "RGB").apply(self.pixels).convert("RGBA")


def read(data: bytes, kind: str, side: int) -> Raster:
    """Decode a picture, turn it upright and shrink it by a whole factor, to no less than `side` pixels long."""
    name = kind if kind == "WebP" else kind.title()
    reader = resolve_name(f"PIL.{name}ImagePlugin:{name}ImageFile")  # `Image.open` warns of sizes within our limit
    try:
        with reader(BytesIO(data)) as source:
            _check_size(source)
            size, factor = source.size, _reduction(source, side)
            source.draft(None, (ceil(source.width / factor), ceil(source.height / factor)))
            source.load()
            if kind == "PNG" and source.mode == "L" and "transparency" in source.info:
                levels = 2 ** data[PNG_DEPTH] - 1  # Pillow scales the pixels to eight bits, but not the clear level
                source.info["transparency"] = (source.info["transparency"] & levels) * 255 // levels
            picture = _reduced(source, _reduction(source, side))
            picture.getexif()[ExifTags.Base.Orientation] = source.getexif().get(ExifTags.Base.Orientation, 1)
            ImageOps.exif_transpose(picture, in_place=True)
            profile = source.info.get("icc_profile")
    except BadInput:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error):
        raise BadInput(f"it is not a whole {kind} file, or is of a rare kind. Export or copy it again.") from None
    if (picture.width > picture.height) != (size[0] > size[1]):
        size = size[1], size[0]
    if picture.mode == "CMYK":
        return Raster(picture, size, profile)
    picture = _in_srgb(picture, profile) if profile else picture
    picture.paste(0, mask=picture.getchannel("A").point([255] + [0] * 255))  # what was erased may still be there
    return Raster(picture, size)


def _check_size(source: Image.Image) -> None:
    if source.width * source.height > MOST_MEGAPIXELS * 10**6 or max(source.size) > LONGEST_SIDE:
        raise BadInput(
            f"it is {source.width:,} × {source.height:,} px; the limit is {MOST_MEGAPIXELS} megapixels and "
            f"{LONGEST_SIDE:,} px a side. Export it smaller."
        )


def _reduction(source: Image.Image, side: int) -> int:
    return max(max(source.size) // side, 1)


def _reduced(source: Image.Image, factor: int) -> Image.Image:
    """Shrink a picture by a whole factor, strip by strip, so that a large one is never in memory twice."""
    mode = "CMYK" if source.mode == "CMYK" else "RGBA"
    whole = Image.new(mode, (ceil(source.width / factor), ceil(source.height / factor)))
    rows = factor * ceil(STRIP_PIXELS / source.width / factor)
    for top in range(0, source.height, rows):
        strip = source.crop((0, top, source.width, min(top + rows, source.height)))
        if strip.mode.startswith("I"):
            strip = _eight_bit(strip)
        whole.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return whole


def _eight_bit(grey: Image.Image) -> Image.Image:
    """Scale a 16-bit grey picture to 8 bits with alpha. Pillow's own conversion would clip it."""
    clear, deep = grey.info.get("transparency", -1), grey.convert("I")
    levels = ImageMath.lambda_eval(lambda given: (given["deep"] + 128) / 257, deep=deep)
    alpha = ImageMath.lambda_eval(lambda given: given["notequal"](given["deep"], clear) * 255, deep=deep)
    return Image.merge("LA", (levels.convert("L"), alpha.convert("L")))


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """Convert a picture from its embedded ICC profile to sRGB. A damaged profile is ignored."""
    try:
        embedded = ImageCms.ImageCmsProfile(BytesIO(profile))
        mode = "L" if embedded.profile.xcolor_space == "GRAY" else "RGB"
        to_srgb = ImageCms.buildTransform(embedded, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, UnicodeError, ImageCms.PyCMSError):
        return picture  # as a browser does
    converted = to_srgb.apply(picture.convert(mode))
    converted.putalpha(picture.getchannel("A"))
    return converted
