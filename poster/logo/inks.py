"""Converts a logo's colours to inks, and judges whether it shows on the background. Greys use black ink alone."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache, reduce
from io import BytesIO
from itertools import combinations, compress
from math import ceil
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageCms, ImageMath

from poster.logo.marks import Colour, as_hex
from poster.typeset.colour import Profile, contrast, conversion, is_dark, mix, on_screen, rgb, separate
from poster.typeset.page import BLACK, PROCESS, Ink, Plate

NEUTRAL = 6
"""A colour whose channels differ by no more than this is grey: programs write black ink as #231f20 or #1d1d1b."""
COLOURFUL = 20
"""A pixel whose channels differ by this much is separated wholly by the profile."""
SOLID_BLACK = 36
"""The lightest grey that is meant as black."""
PALE = 224
PALE_NEUTRAL = 2
"""Replaces `NEUTRAL` for colours lighter than `PALE`, since pale tints differ little in their channels."""
LEVELS = range(256)
STRIP_PIXELS = 250_000
WHITE = (255, 255, 255)

NEAR = 7
"""ΔE 2000 within which a colour is taken for a spot ink. A brand's screen colour is seldom exactly its ink's."""
SAME = 1.5
"""ΔE 2000 within which two colours of a logo are meant as one."""

MOST_FLAT = 8
"""The most colours that a flat picture may have. With their blends, they must fit a palette of 256."""
LEAST_FLAT = 0.005
"""The share of a picture that a colour must cover to be one of its own."""
MOST_EDGES = 0.25
"""The share of a flat picture that may be blends. More would be a gradient."""
BLEND_STEPS = 8
STRAY = 24
"""By how many levels a pixel of a flat picture may differ from the nearest blend of its colours."""


class Press(NamedTuple):
    """The colour profile, the background and the spot inks with which a logo is printed."""

    profile: Profile
    ground: Ink
    spots: tuple[Ink, ...] = ()


def ink(colour: Colour, profile: Profile) -> Ink:
    """Return the process inks that print an sRGB colour. A grey gets black ink alone."""
    chroma, green = max(colour) - min(colour), colour[1]
    if chroma > (PALE_NEUTRAL if min(colour) > PALE else NEUTRAL):
        return separate(bytes(colour), profile)
    grey = BLACK if green <= SOLID_BLACK else separate(bytes((green, green, green)), profile)
    return grey._replace(screen=as_hex(colour))


def spot_matches(colours: Collection[Colour], press: Press) -> dict[Colour, Ink]:
    """Return the spot ink that should print each of a logo's colours, leaving out the colours that have no match.

    Each spot ink takes the colour nearest to it, if that is close enough, and any others that are almost as near.
    """
    if not press.spots:
        return {}
    from coloraide import Color

    def distance(colour: Colour, spot: Ink) -> float:
        # An ink's process equivalent is duller than its screen colour, so the colour is also tried as it would print.
        looks = as_hex(colour), on_screen(ink(colour, press.profile)._replace(screen=None))
        return min(Color(each).delta_e(on_screen(spot), method="2000") for each in looks)

    pairs = sorted((distance(colour, spot), colour, at) for colour in colours for at, spot in enumerate(press.spots))
    matches: dict[Colour, Ink] = {}
    nearest: dict[int, float] = {}
    for apart, colour, at in pairs:
        if colour != WHITE and colour not in matches and apart <= min(NEAR, nearest.setdefault(at, apart) + SAME):
            matches[colour] = press.spots[at]
    return matches


def flat_colours(picture: Image.Image) -> list[Colour]:
    """Return a picture's colours if it has only a few, apart from blends at their edges. Otherwise return none."""
    counted: Any = picture.getcolors(picture.width * picture.height)
    solid = [(count, colour[:3]) for count, colour in counted if colour[3] == 255]
    least = LEAST_FLAT * sum(count for count, _ in solid)
    colours = [colour for count, colour in sorted(solid, reverse=True) if count > least][:MOST_FLAT]
    if not colours:
        return []
    seen, alpha = picture.convert("RGB"), picture.getchannel("A")
    blended = _blend_numbers(seen, colours).convert("RGB")
    strays = ImageChops.darker(
        _mask_above(_lightest(ImageChops.difference(seen, blended)), STRAY), _mask_above(alpha, 128)
    )
    between = sum(count for count, colour in solid if colour not in colours)
    return colours if strays.histogram()[255] <= least and between <= MOST_EDGES * least / LEAST_FLAT else []


def separate_into_plates(picture: Image.Image, press: Press, flat: Mapping[Colour, Ink]) -> dict[Plate, Image.Image]:
    """Separate a picture into one grey image for each plate, with the background under its transparent parts.

    If `flat` maps the picture's colours to inks, it prints in those inks and not through the profile.
    """
    plates: dict[Plate, Image.Image] = defaultdict(lambda: Image.new("L", picture.size))
    rows, ground = ceil(STRIP_PIXELS / picture.width), press.ground.coverage
    for top in range(0, picture.height, rows):
        strip = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
        if flat:
            bands = _in_flat_inks(strip, flat)
        else:
            process = strip if strip.mode == "CMYK" else _separated(strip, press.profile)
            bands = dict(zip(PROCESS, _within_limit(process, press.profile.ink_limit), strict=True))
        alpha = strip.getchannel("A") if strip.mode == "RGBA" else None
        for plate in bands | ground:
            band = Image.new("L", strip.size, round(2.55 * ground.get(plate, 0)))
            band.paste(bands.get(plate, 0), (0, 0, *strip.size), alpha)
            plates[plate].paste(band, (0, top))
    return {plate: plates[plate] for plate in (*PROCESS, *plates)}


def _blends(colours: Collection[Colour]) -> list[tuple[Colour, Colour, float]]:
    """List each colour, and several mixtures of each pair, as (first colour, second colour, share of the second)."""
    steps = [step / BLEND_STEPS for step in range(1, BLEND_STEPS)]
    between = [(first, second, share) for first, second in combinations(colours, 2) for share in steps]
    return [(colour, colour, 0) for colour in colours] + between


def _blend_numbers(picture: Image.Image, colours: Collection[Colour]) -> Image.Image:
    """Return a palette image in which each pixel is the index of the nearest of the colours' `_blends`."""
    palette = Image.new("P", (1, 1))
    palette.putpalette([round(a + t * (b - a)) for x, y, t in _blends(colours) for a, b in zip(x, y, strict=True)])
    return picture.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)


def _in_flat_inks(picture: Image.Image, inks: Mapping[Colour, Ink]) -> dict[Plate, Image.Image]:
    """Separate a picture of a few flat colours into plates, given the ink for each colour."""
    numbers = Image.frombytes("L", picture.size, _blend_numbers(picture, inks).tobytes())
    mixed = [mix(inks[first], inks[second], share).coverage for first, second, share in _blends(inks)]
    mixed += [{}] * (len(LEVELS) - len(mixed))
    plates = dict.fromkeys(plate for each in mixed for plate in each)
    return {plate: numbers.point([round(2.55 * each.get(plate, 0)) for each in mixed]) for plate in plates}


def _separated(picture: Image.Image, profile: Profile) -> Image.Image:
    """Convert a picture to CMYK through the profile, but with its greys in black ink alone."""
    picture = picture.convert("RGB")
    darkest = ImageChops.invert(_lightest(ImageChops.invert(picture)))
    chroma = ImageChops.subtract(_lightest(picture), darkest)
    colourful = chroma.point([min(max(round(255 * (n - NEUTRAL) / (COLOURFUL - NEUTRAL)), 0), 255) for n in LEVELS])
    colourful.paste(255, mask=ImageChops.darker(_mask_above(darkest, PALE), _mask_above(chroma, PALE_NEUTRAL)))
    blacks, to_cmyk = _tables(profile)
    none = Image.new("L", picture.size)
    grey = Image.merge("CMYK", (none, none, none, picture.getchannel("G").point(blacks)))
    return Image.composite(to_cmyk.apply(picture), grey, colourful)


@lru_cache(2)
def _tables(profile: Profile) -> tuple[list[int], ImageCms.ImageCmsTransform]:
    """Return the amount of black ink for each level of grey, and the profile's conversion from sRGB to CMYK."""
    blacks = [round(2.55 * ink((level, level, level), profile).k) for level in LEVELS]
    return blacks, conversion(ImageCms.createProfile("sRGB"), BytesIO(profile.data), "RGB", "CMYK")


def _within_limit(picture: Image.Image, ink_limit: float) -> list[Image.Image]:
    """Split a CMYK picture into its four plates, reducing cyan, magenta and yellow wherever there is too much ink."""
    most = int(2.55 * ink_limit + 1e-6)

    def reduced(given: dict[str, Any]) -> Any:
        colours = given["max"](given["c"] + given["m"] + given["y"], 1)
        return given["band"] * given["min"](colours, most - given["k"]) / colours

    c, m, y, k = picture.split()
    totals = ImageMath.lambda_eval(lambda given: sum(given[key] for key in "cmyk"), c=c, m=m, y=y, k=k)
    if totals.getextrema()[1] <= most:
        return [c, m, y, k]
    return [*(ImageMath.lambda_eval(reduced, band=band, c=c, m=m, y=y, k=k).convert("L") for band in (c, m, y)), k]


def _lightest(picture: Image.Image) -> Image.Image:
    """Return a grey image of each pixel's highest channel."""
    return reduce(ImageChops.lighter, picture.split())


def _mask_above(band: Image.Image, level: int) -> Image.Image:
    return band.point([255 if value > level else 0 for value in LEVELS])


SAMPLE_SIDE = 128
LEAST_CONTRAST_ON_DARK = 1.5
LEAST_CONTRAST_ON_LIGHT = 1.25
OTHER_HUE = 80
"""On a light ground, a colour that differs by so many levels in one channel shows without contrast, as yellow does."""
LARGE_PART = 0.2
"""A logo hardly shows if more than this share of its outlines is lost on the background."""
MOSTLY = 0.6
"""An island that shows this share of its area can spare a pale edge."""
BACKDROP = 0.9
"""An island with this share of its outline lost, and something to see within, is a backdrop."""

Pixel = tuple[int, int]


def is_largely_lost(picture: Image.Image, ground: Ink) -> bool:
    """Return whether much of a logo would be invisible on this background.

    Only the outline of each separate piece counts, since the background's colour inside a piece reads as a hole.
    """
    scale = min(SAMPLE_SIDE / max(picture.size), 1)
    size = [max(round(side * scale), 1) for side in picture.size]
    sample = picture.resize(size, Image.Resampling.NEAREST).convert("RGBA")
    seen = Image.alpha_composite(Image.new("RGBA", sample.size, tuple(rgb(ground))), sample)
    alpha = sample.getchannel("A")

    @cache
    def shows(colour: tuple[int, ...]) -> bool:
        apart = max(abs(a - b) for a, b in zip(colour, rgb(ground), strict=False))
        ratio = contrast(Ink(0, 0, 0, 0, as_hex(colour)), ground)
        if is_dark(ground):
            return ratio >= LEAST_CONTRAST_ON_DARK
        return ratio >= LEAST_CONTRAST_ON_LIGHT or apart > OTHER_HUE

    pixels = [(x, y) for y in range(sample.height) for x in range(sample.width)]
    visible = set(compress(pixels, map(shows, seen.get_flattened_data())))
    clear = set(compress(pixels, alpha.point([1] * 128 + [0] * 128).tobytes()))
    lost = whole = 0
    for island in _islands(set(pixels) - clear):
        outline = {pixel for pixel in island if not clear.isdisjoint(_neighbours(pixel))}
        faint = len(outline - visible)
        whole += len(outline)
        is_backdrop = faint >= BACKDROP * len(outline) and island & visible
        if not is_backdrop and len(island & visible) < MOSTLY * len(island):
            lost += faint
    return not visible or lost > LARGE_PART * whole


def _neighbours(pixel: Pixel) -> tuple[Pixel, ...]:
    x, y = pixel
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def _islands(pixels: set[Pixel]) -> Iterator[set[Pixel]]:
    """Yield each connected group of these pixels, emptying the set as it goes."""
    while pixels:
        island: set[Pixel] = set()
        edge = {pixels.pop()}
        while edge:
            island |= edge
            edge = {near for pixel in edge for near in _neighbours(pixel)} & pixels
            pixels -= edge
        yield island
