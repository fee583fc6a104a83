"""A PNG or JPEG as upright pixels, no more of them than print needs."""

import struct
from io import BytesIO
from math import ceil

from PIL import ExifTags, Image, ImageCms, ImageMath, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from poster.errors import BadInput

MOST_MEGAPIXELS = 100
LONGEST_SIDE = 65_535

# A larger picture is reduced by a whole factor.
KEPT_SIDE = 6000
KEPT_PIXELS = 9_000_000

STRIP_PIXELS = 1_000_000


def read(data: bytes, is_png: bool) -> tuple[Image.Image, bytes | None]:
    """sRGB with alpha, or CMYK with any profile that came with it."""
    try:
        # `Image.open` would warn about a size that is within our limit.
        with (PngImageFile if is_png else JpegImageFile)(BytesIO(data)) as source:
            _check_size(source)
            factor = _reduction(source)
            source.draft(None, (ceil(source.width / factor), ceil(source.height / factor)))
            source.load()
            picture = _reduced(source)
            picture.getexif()[ExifTags.Base.Orientation] = source.getexif().get(ExifTags.Base.Orientation, 1)
            ImageOps.exif_transpose(picture, in_place=True)
            profile = source.info.get("icc_profile")
    except BadInput:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise BadInput(f"it is not a whole {'PNG' if is_png else 'JPEG'} file. Export or copy it again.") from None
    if picture.mode == "CMYK":
        return picture, profile
    if not picture.getchannel("A").getbbox():
        raise BadInput("it is wholly transparent. Is it the right file?")
    return _in_srgb(picture, profile) if profile else picture, None


def _check_size(source: Image.Image) -> None:
    if source.width * source.height > MOST_MEGAPIXELS * 10**6 or max(source.size) > LONGEST_SIDE:
        raise BadInput(
            f"it is {source.width:,} × {source.height:,} px; the limit is {MOST_MEGAPIXELS} megapixels and "
            f"{LONGEST_SIDE:,} px a side. Export it smaller."
        )


def _reduction(source: Image.Image) -> int:
    return ceil(max(max(source.size) / KEPT_SIDE, float((source.width * source.height / KEPT_PIXELS) ** 0.5)))


def _reduced(source: Image.Image) -> Image.Image:
    """Converted strip by strip, so that a large picture is never in memory twice."""
    factor = _reduction(source)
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
    """Pillow's own conversion would clip sixteen bits, not scale them."""
    clear, deep = grey.info.get("transparency", -1), grey.convert("I")
    levels = ImageMath.lambda_eval(lambda given: (given["deep"] + 128) / 257, deep=deep)
    alpha = ImageMath.lambda_eval(lambda given: given["notequal"](given["deep"], clear) * 255, deep=deep)
    return Image.merge("LA", (levels.convert("L"), alpha.convert("L")))


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    try:
        embedded = ImageCms.ImageCmsProfile(BytesIO(profile))
        mode = "L" if embedded.profile.xcolor_space == "GRAY" else "RGB"
        transform = ImageCms.buildTransform(embedded, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, UnicodeError, ImageCms.PyCMSError):
        return picture  # as a browser does
    converted = transform.apply(picture.convert(mode))
    converted.putalpha(picture.getchannel("A"))
    return converted
