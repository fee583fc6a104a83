"""Colour arithmetic: converting between inks and screen colours, mixing, comparing, and how inks fall on plates."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import product
from math import dist
from typing import Any, NamedTuple

from PIL import Image, ImageCms

from poster import profiles
from poster.errors import BadInput
from poster.typeset.page import PROCESS, Ink, Plate

MOST_INK = 300
"""The total ink that coated paper takes, in per cent over all plates."""
MID_GREY = 0.179
"""The luminance against which black and white have the same contrast."""

UNDER_BLACK = 70, 60, 55
"""The cyan, magenta and yellow of a rich black, in per cent."""

Matrix = tuple[tuple[float, float, float], ...]
USUAL_SIGHT: Matrix = (1, 0, 0), (0, 1, 0), (0, 0, 1)
COLOUR_BLIND: tuple[Matrix, ...] = (
    ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
)
"""Full protanopia and deuteranopia, in linear sRGB (Machado, Oliveira and Fernandes, 2009)."""
# Oklab (Ottosson, 2020).
TO_CONES: Matrix = (0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300)
TO_OKLAB: Matrix = (0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087)
GLARE = 0.02
"""The light that even black reflects. Without it, Oklab finds large differences among near-blacks."""


class Profile(NamedTuple):
    """A CMYK output profile, with the total ink that its press allows."""

    data: bytes
    description: str
    registered_as: str | None = None
    """The printing condition's name in the ICC registry."""
    ink_limit: int = MOST_INK


@cache
def fogra39() -> Profile:
    """Return the bundled profile, for offset printing on coated paper."""
    data = profiles.FOGRA39.read_bytes()
    return Profile(data, "Offset printing on coated paper, ISO 12647-2 (FOGRA39)", "FOGRA39")


def parse_profile(data: bytes) -> Profile:
    """Return the profile in an ICC file's bytes. Raises BadInput unless it is a whole CMYK output profile."""
    broken = BadInput("it is not a whole ICC profile. Ask the shop for its CMYK output profile.")
    try:
        found = ImageCms.ImageCmsProfile(BytesIO(data)).profile
        if found.xcolor_space != "CMYK" or found.device_class != "prtr":
            kind = f"{found.xcolor_space.strip()}, class {found.device_class}"
            raise BadInput(f"it is not a CMYK output profile ({kind}). Ask the shop for the one for its press.")
        profile = Profile(data, found.profile_description or "Custom")
        _transform(profile, "CMYK", "RGB")
        _transform(profile, "RGB", "CMYK")
    except (OSError, UnicodeError, ImageCms.PyCMSError):
        raise broken from None
    if int.from_bytes(data[:4]) > len(data):
        raise broken
    return profile._replace(ink_limit=min(MOST_INK, _own_ink_limit(profile)))


def _own_ink_limit(profile: Profile) -> int:
    """Estimate a profile's ink limit, to the nearest ten, from the ink that it gives the darkest colours."""
    shadows = bytes(value for colour in product((0, 16, 32, 64, 128), repeat=3) for value in colour)
    inked = _convert(shadows, profile, "RGB", "CMYK")
    return 10 * round(max(sum(inked[at : at + 4]) for at in range(0, len(inked), 4)) / 25.5)


def conversion(
    source: Any, target: Any, source_mode: str, target_mode: str, flags: ImageCms.Flags = ImageCms.Flags.NONE
) -> ImageCms.ImageCmsTransform:
    """Build a conversion between two ICC profiles: relative colorimetric, with black-point compensation."""
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, flags | ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, source_mode, target_mode, intent, flags)


@lru_cache(8)
def _transform(profile: Profile, source: str, target: str) -> Any:
    spaces: dict[str, Any] = {"CMYK": BytesIO(profile.data), "RGB": ImageCms.createProfile("sRGB")}
    # Only a few colours pass through, so building a lookup table would cost more than it saves.
    transform: Any = conversion(spaces[source], spaces[target], source, target, ImageCms.Flags.NOOPTIMIZE)
    transform.output_profile.tobytes = bytes  # or the whole profile is written out for each colour
    return transform


def _convert(values: bytes, profile: Profile, source: str, target: str) -> bytes:
    """Convert packed 8-bit colours between RGB and CMYK."""
    pixels = Image.frombytes(source, (len(values) // len(source), 1), values)
    converted = _transform(profile, source, target).apply(pixels)
    # `tobytes` would load Pillow's file handling, and `logging` with it.
    return b"".join([bytes(converted.getpixel((x, 0))) for x in range(pixels.width)])


def proofed(ink: Ink, profile: Profile) -> Ink:
    """Return the ink with the screen colour that its plates will have in print."""
    plates = bytes(round(2.55 * share) for share in ink.cmyk)
    return ink._replace(screen="#" + _convert(plates, profile, "CMYK", "RGB").hex())


@lru_cache(1024)
def on_screen(ink: Ink) -> str:
    """Return the ink's colour on screen, as #rrggbb."""
    return ink.screen or (on_screen(proofed(ink, fogra39())) if any(ink.cmyk) else "#ffffff")


def rgb(ink: Ink) -> bytes:
    """Return the ink's red, green and blue on screen."""
    return bytes.fromhex(on_screen(ink)[1:])


@lru_cache(256)
def separate(colour: bytes, profile: Profile) -> Ink:
    """Return the CMYK ink for an sRGB colour. On screen it stays the colour that was given."""
    screen = f"#{colour.hex()}"
    if len(set(colour)) == 1:  # through the profile a grey would take all four inks
        greens = _greys(profile)
        return Ink(0, 0, 0, min(range(101), key=lambda black: abs(greens[black] - colour[1])), screen)
    c, m, y, k = (round(value / 2.55) for value in _convert(colour, profile, "RGB", "CMYK"))
    return within(Ink(c, m, y, k, screen), profile.ink_limit)


@lru_cache(8)
def _greys(profile: Profile) -> bytes:
    """Return how light each tint of black ink from 0% to 100% looks on screen, as the green value of its RGB colour."""
    ramp = bytes(value for black in range(101) for value in (0, 0, 0, round(2.55 * black)))
    return _convert(ramp, profile, "CMYK", "RGB")[1::3]


def within(ink: Ink, limit: float) -> Ink:
    """Return a process colour with enough cyan, magenta and yellow taken out to keep to an ink limit."""
    if sum(ink.cmyk) <= limit:
        return ink
    share = max(0, limit - ink.k) / max(ink.c + ink.m + ink.y, 1)
    return ink._replace(c=int(ink.c * share), m=int(ink.m * share), y=int(ink.y * share), k=min(ink.k, limit))


def enriched(ink: Ink, profile: Profile) -> Ink:
    """Return the ink to fill a large area with: a rich black in place of an RGB grey too dark for black ink alone.

    Cyan, magenta and yellow are added, within the profile's ink limit. Any other ink is returned unchanged.
    """
    if not ink.screen or ink.recipe or ink.cmyk != (0, 0, 0, 100):
        return ink
    darker = max(0, 1 - rgb(ink)[1] / max(1, _greys(profile)[100])) ** 0.5
    c, m, y = (round(darker * share) for share in UNDER_BLACK)
    return within(ink._replace(c=c, m=m, y=y), profile.ink_limit)


def overprinted(first: Ink, second: Ink, limit: float) -> Ink:
    """Return the colour that two inks make when one is printed over the other, within an ink limit."""
    c, m, y, k = (round(one + other - one * other / 100) for one, other in zip(first.cmyk, second.cmyk, strict=True))
    plates = tuple(sorted((first.coverage | second.coverage).items()))
    return Ink(c, m, y, k, recipe=plates) if first.recipe or second.recipe else within(Ink(c, m, y, k), limit)


@lru_cache(1024)
def mix(base: Ink, ink: Ink, share: float) -> Ink:
    """Return the flat tint that is `share` of the way from `base` to `ink`.

    It is mixed plate by plate, so a spot ink stays on its own plate.
    """

    def between(start: float, end: float) -> int:
        return round(start + share * (end - start))

    c, m, y, k = map(between, base.cmyk, ink.cmyk)
    mixed = Ink(c, m, y, k)
    if base.screen or ink.screen:
        mixed = mixed._replace(screen="#" + bytes(map(between, rgb(base), rgb(ink))).hex())
    if base.recipe or ink.recipe:
        start, end = base.coverage, ink.coverage
        shares = {plate: between(start.get(plate, 0), end.get(plate, 0)) for plate in sorted(start | end)}
        if any(amount and plate not in PROCESS for plate, amount in shares.items()):
            return mixed._replace(recipe=tuple((plate, amount) for plate, amount in shares.items() if amount))
    return mixed


def _linear(ink: Ink) -> list[float]:
    """Return the ink's red, green and blue as amounts of light, from 0 to 1."""
    shares = (value / 255 for value in rgb(ink))
    return [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares]


@lru_cache(1024)
def luminance(ink: Ink) -> float:
    """Return the ink's relative luminance as WCAG 2 defines it, from 0 for black to 1 for white."""
    red, green, blue = _linear(ink)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def is_dark(ink: Ink) -> bool:
    """Return whether white shows better on the ink than black does."""
    return luminance(ink) < MID_GREY


def contrast(first: Ink, second: Ink) -> float:
    """Return the WCAG 2 contrast ratio of two colours, from 1 to 21."""
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _transformed(matrix: Matrix, values: Sequence[float]) -> list[float]:
    return [a * values[0] + b * values[1] + c * values[2] for a, b, c in matrix]


@lru_cache(1024)
def _oklab(ink: Ink, sight: Matrix) -> list[float]:
    seen = [min(1, max(0, each)) + GLARE for each in _transformed(sight, _linear(ink))]
    return _transformed(TO_OKLAB, [each ** (1 / 3) for each in _transformed(TO_CONES, seen)])


def difference(first: Ink, second: Ink, sights: Sequence[Matrix] = (USUAL_SIGHT,)) -> float:
    """Return how different two colours look, on a scale where black and white are 100 apart.

    `sights` are kinds of colour vision, and the one that sees the least difference counts.
    """
    return min(136 * dist(_oklab(first, sight), _oklab(second, sight)) for sight in sights)


LARGEST_OVERPRINT = 24
"""The largest black type that overprints, in points. In larger type, what lies beneath would show through."""
PALEST_OVERPRINT = 70
"""Dark greys overprint too, so the coordinates on a tinted tile need no plates in register."""


def overprints(ink: Ink, size: float) -> bool:
    """Return whether text of this ink and size prints over its background. All else knocks the background out."""
    return size <= LARGEST_OVERPRINT and ink.k >= PALEST_OVERPRINT and ink.k == sum(ink.cmyk) and not ink.recipe


def require_distinct_names(used: Iterable[Plate]) -> None:
    """Raise BadInput if one spot ink has two spellings or two colours, which would make two plates to pay for."""
    named: dict[str, Plate] = {}
    for plate in used:
        first = named.setdefault("".join(plate.name.casefold().split()), plate)
        if first != plate:
            both = " and as ".join(f'"{each.name[:40]}={percentages(each.cmyk)}"' for each in (first, plate))
            raise BadInput(f"One spot ink is given as {both}. Write it the same way each time.")


def percentages(cmyk: Iterable[float]) -> str:
    """Write a CMYK colour as 85/30/0/0."""
    return "/".join(f"{share:g}" for share in cmyk)
