"""Parsing colours as people write them: CMYK, CSS, and spot inks."""

import re

from poster.errors import BadInput
from poster.typeset.colour import Profile, separate
from poster.typeset.page import EVERY_PLATE, PROCESS, Ink, Plate

LONGEST_NAME = 127
"""The most bytes that a PDF allows in a name."""
RESERVED = {plate.name.lower() for plate in (*PROCESS, EVERY_PLATE)} | {"none", "c", "m", "y", "k"}
SWATCH_BOOK = r"(pantone|pms|hks|toyo|dic|ral|ncs)(\b|\d)|\d{3,4} ?[cu]$"
NUMBER = r"\d{1,3}(?:\.\d+)?"


def parse_colour(value: object, profile: Profile) -> Ink:
    """Parse a colour. CMYK prints as given, a CSS colour goes through the profile, and NAME=COLOUR is a spot ink."""
    text = " ".join(map(str, value) if isinstance(value, list | tuple) else str(value).split())
    if ink := _process(text, profile):
        return ink
    name, equals, equivalent = (part.strip() for part in text.partition("="))
    if name and equals and (ink := _process(equivalent, profile)):
        return _spot(name, ink)
    if re.match(SWATCH_BOOK, name.lower()):
        raise BadInput(
            f"{text[:40]!r} needs its process equivalent. Add = and the CMYK from the swatch book, "
            'as in "PANTONE 172 C=0/73/87/0".'
        )
    raise BadInput(
        f"{text[:40]!r} is not a colour.{_suggestion(text)} "
        'Give CMYK percentages such as "85/30/0/0", a CSS colour such as "navy" or "#0a7cc1", '
        'or a spot ink with its equivalent, such as "PANTONE 172 C=0/73/87/0".'
    )


def _spot(name: str, equivalent: Ink) -> Ink:
    """Return a spot ink that has its own plate and looks like `equivalent`."""
    if name.lower() in RESERVED:
        raise BadInput(f"{name!r} cannot name a spot ink. Use the ink's full name, or leave out {name}= for CMYK.")
    if not name.isprintable() or len(name.encode()) > LONGEST_NAME:
        raise BadInput(f"{name[:40]!r} cannot be an ink's name. Keep it to {LONGEST_NAME} bytes of plain text.")
    return equivalent._replace(recipe=((Plate(name, equivalent.cmyk), 100),))


def _process(text: str, profile: Profile) -> Ink | None:
    """Parse a CMYK or CSS colour, or return None if the text is neither."""
    text = text.lower()
    if ink := _cmyk(text):
        return ink
    if not (colour := _css(text)):
        return None
    if colour[3:] not in (b"", b"\xff"):
        raise BadInput(f"{text[:40]!r} is see-through. Give a solid colour; only the background can be transparent.")
    return separate(colour[:3], profile)


def _cmyk(text: str) -> Ink | None:
    """Parse four percentages, with or without their letters, or return None."""
    inside = re.sub(r"^(device-)?cmyk ?[=:]?", "", text).strip("(%) ")
    numbers = re.split(r"[\s,/%]+", inside)
    labelled = rf"([cmyk]) ?[=:]? ?({NUMBER})[\s,/%]*"
    if re.fullmatch(f"({labelled}){{4}}", inside):
        shares = dict(re.findall(labelled, inside))
        numbers = [shares.get(letter, "") for letter in "cmyk"]
    if len(numbers) != 4 or not all(re.fullmatch(NUMBER, each) and float(each) <= 100 for each in numbers):
        return None
    c, m, y, k = map(float, numbers)
    if max(c, m, y, k) <= 1 and any(share % 1 for share in (c, m, y, k)):
        raise BadInput(f"{text[:40]!r} looks like fractions. Give percentages, from 0 to 100.")
    return Ink(c, m, y, k)


def _css(text: str) -> bytes | None:
    """Return the red, green, blue and any alpha of a CSS colour, or None if the text is not one."""
    from PIL import ImageColor

    if text == "transparent":
        return bytes(4)
    try:
        if "(" in text:
            from coloraide import Color  # Pillow knows neither rgb(0 0 128) nor the functions after hsl()

            text = Color(text).convert("srgb").to_string(hex=True, fit="clip")
        return bytes(ImageColor.getrgb(f"#{text}" if re.fullmatch("[0-9a-f]{6}", text) else text.replace(" ", "")))
    except (ValueError, OverflowError):
        return None


def _suggestion(text: str) -> str:
    """Return " Did you mean ...?" if the text is close to a CSS colour's name."""
    from difflib import get_close_matches

    from PIL.ImageColor import colormap

    return "".join(f" Did you mean {name}?" for name in get_close_matches(text[:40].lower(), colormap, 1, 0.75))
