"""A logo's colours as inks. Black and greys print in black ink alone, as flat colours and as pixels."""

from contextlib import suppress
from io import BytesIO
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from poster.design.artwork.marks import Colour
from poster.typeset.colour import Profile, separate
from poster.typeset.page import BLACK, Ink

# A colour whose channels differ by no more than the first takes black ink alone: programs write 100% black as #231f20
# or #1d1d1b. From there to the second, the profile's own mixture takes over.
NEUTRAL = 6
COLOURFUL = 20

SOLID_BLACK = 36
"""The lightest of those greys."""

# The palest tints differ little in their channels too, and are no greys.
PALE = 224
PALE_NEUTRAL = 2

LEVELS = range(256)
STRIP_ROWS = 128


def ink(colour: Colour, profile: Profile) -> Ink:
    chroma, green = max(colour) - min(colour), colour[1]
    if chroma > (PALE_NEUTRAL if min(colour) > PALE else NEUTRAL):
        return separate(bytes(colour), profile)
    grey = BLACK if green <= SOLID_BLACK else separate(bytes((green, green, green)), profile)
    return grey._replace(screen=f"#{bytes(colour).hex()}")


def separated(picture: Image.Image, profile: Profile) -> Image.Image:
    red, green, blue = picture.split()[:3]
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    chroma = ImageChops.subtract(lightest, darkest)
    colourful = chroma.point([_colourfulness(level) for level in LEVELS])
    colourful.paste(255, mask=ImageChops.darker(_over(darkest, PALE), _over(chroma, PALE_NEUTRAL)))
    black = green.point([round(2.55 * ink((level, level, level), profile).k) for level in LEVELS])
    none = Image.new("L", picture.size)
    grey = Image.merge("CMYK", (none, none, none, black))
    mixed = _transform(ImageCms.createProfile("sRGB"), BytesIO(profile.data), "RGB", "CMYK").apply(
        picture.convert("RGB")
    )
    return Image.composite(mixed, grey, colourful)


def on_ground(picture: Image.Image, alpha: Image.Image, ground: Ink) -> Image.Image:
    flat = Image.new("CMYK", picture.size, tuple(round(2.55 * share) for share in ground.cmyk))
    return Image.composite(picture, flat, alpha)


def within_limit(picture: Image.Image, ink_limit: float) -> Image.Image:
    """Where there is too much ink, cyan, magenta and yellow give way together. Every other pixel keeps its numbers."""
    most = int(2.55 * ink_limit + 1e-6)

    def reduced(given: dict[str, Any]) -> Any:
        colours = given["max"](given["c"] + given["m"] + given["y"], 1)
        return given["band"] * given["min"](colours, most - given["k"]) / colours

    whole = Image.new("CMYK", picture.size)
    for top in range(0, picture.height, STRIP_ROWS):
        c, m, y, k = picture.crop((0, top, picture.width, min(top + STRIP_ROWS, picture.height))).split()
        bands = [ImageMath.lambda_eval(reduced, band=band, c=c, m=m, y=y, k=k).convert("L") for band in (c, m, y)]
        whole.paste(Image.merge("CMYK", (*bands, k)), (0, top))
    return whole


def on_screen(picture: Image.Image, embedded: bytes | None, profile: Profile) -> Image.Image:
    """A CMYK picture as its own profile shows it, or else the output profile."""
    srgb = ImageCms.createProfile("sRGB")
    if embedded:
        with suppress(ImageCms.PyCMSError):
            return _transform(BytesIO(embedded), srgb, "CMYK", "RGB").apply(picture)
    return _transform(BytesIO(profile.data), srgb, "CMYK", "RGB").apply(picture)


def _colourfulness(chroma: int) -> int:
    return min(max(round(255 * (chroma - NEUTRAL) / (COLOURFUL - NEUTRAL)), 0), 255)


def _over(band: Image.Image, level: int) -> Image.Image:
    return band.point([255 if value > level else 0 for value in LEVELS])


def _transform(source: Any, target: Any, source_mode: str, target_mode: str) -> ImageCms.ImageCmsTransform:
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, source_mode, target_mode, intent, flags)
