"""The colours that a theme names, and how the rest follow when a user changes some."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from poster.game.colourings import DRAWN, O_WINS, X_WINS, Shade
from poster.typeset.colour import contrast, fogra39, is_dark, luminance, mix, rgb, separate, within
from poster.typeset.page import BLACK, PAPER_WHITE, Ink

CLASSES = (2, 1, 3, 0)
"""The classes of board, by how much each gains from going without a frame: the commonest first."""
OUTCOMES = (X_WINS, O_WINS, DRAWN)
"""The classes of X, O and neither, for colourings that have only those."""
SPARE_FRAMES = ("square", "round", "none", "corners")
"""The frame that each class takes when its ink is not enough."""
TEXT_CONTRAST = 4.5
LEAST_INK_CONTRAST = 1.3

# Thin light strokes need more than thin dark ones.
INK_CONTRAST_ON_LIGHT = 4.0
INK_CONTRAST_ON_DARK = 7.0

ROOM_FOR_HUE = 0.75
"""No ink is asked for more than this power of the greatest contrast that a ground allows, or all would end alike."""
NEARLY = 0.8
"""An ink that keeps this share of the contrast that its theme gave it is left alone."""

# Percentages of the text's colour: for labels, and for the class that is left without an ink.
QUIET = 72
NEUTRAL = 56

PANEL = 0.05
"""The tint of the text's colour that type may also stand on."""
SAFE_INK = 240
"""Per cent. Even newsprint takes this much, so a shade may go so far past its ink."""
PALE_TWIN = 0.24
"""The tint for an ink that has no shades, where it would look like one that has."""
TINTS_ONLY = 0.72
"""Closes up the shades of an ink that cannot be deepened, so that the palest stays apart from its twin."""
LEAST_DISTANCE = 32
"""Between two inks that can be told apart, in sRGB."""


class Palette(NamedTuple):
    background: Ink
    text: Ink
    quiet: Ink
    inks: tuple[Ink, ...]
    """One to four."""
    frames: tuple[str, ...]
    transparent: bool = False
    """The background is then only what the other colours are meant to be seen on."""


def black_or_white(against: Ink) -> Ink:
    return max(BLACK, PAPER_WHITE, key=lambda ink: contrast(ink, against))


def recoloured(old: Palette, background: Ink | None, text: Ink | None) -> Palette:
    """What the user chose stays as it is. The other colours change only as far as they must to show."""
    ground = background or old.background
    if text is None:
        text = old.text if contrast(old.text, ground) >= TEXT_CONTRAST else black_or_white(ground)
    elif old.transparent and contrast(text, ground) < TEXT_CONTRAST:
        ground = black_or_white(text)
    keeps_quiet = text == old.text and (ground == old.background or _is_legible(old.quiet, text, ground))
    quiet = old.quiet if keeps_quiet else _quiet(text, ground)
    inks = tuple(_showing(ink, old, text, ground) for ink in old.inks)
    return old._replace(background=ground, text=text, quiet=quiet, inks=inks)


def _softened(text: Ink, ground: Ink, percent: int) -> Ink:
    """Dark type is screened by itself, so that one ink stays one ink."""
    if percent == 100:
        return text
    return mix(ground if luminance(text) > luminance(ground) else PAPER_WHITE, text, percent / 100)


def _is_legible(ink: Ink, text: Ink, ground: Ink) -> bool:
    return min(contrast(ink, ground), contrast(ink, mix(ground, text, PANEL))) >= TEXT_CONTRAST


def _quiet(text: Ink, ground: Ink) -> Ink:
    tints = (_softened(text, ground, percent) for percent in range(QUIET, 100, 4))
    return next((tint for tint in tints if _is_legible(tint, text, ground)), text)


def _showing(ink: Ink, old: Palette, text: Ink, ground: Ink) -> Ink:
    """A theme's ink for a new ground: the same hue, lighter or darker if need be. A spot ink is what it is."""
    extreme = black_or_white(ground)
    wanted = INK_CONTRAST_ON_LIGHT if extreme == BLACK else INK_CONTRAST_ON_DARK
    wanted = min(wanted, contrast(extreme, ground) ** ROOM_FOR_HUE)
    if is_dark(ground) == is_dark(old.background):
        before = contrast(ink, old.background)
        wanted = min(wanted, before, max(NEARLY * before, LEAST_INK_CONTRAST))
    if ink.recipe or contrast(ink, ground) >= wanted:
        return ink
    if alike(ink, old.text):
        return text
    far = Ink(ink.c, ink.m, ink.y, 100) if extreme == BLACK else PAPER_WHITE
    shades = (mix(ink, far, percent / 100) for percent in range(5, 100, 5))
    return next((shade for shade in shades if contrast(shade, ground) >= wanted), far)


def alike(first: Ink, second: Ink, distance: float = LEAST_DISTANCE) -> bool:
    return first == second or dist(rgb(first), rgb(second)) < distance


def told_apart(palette: Palette, classes: Sequence[int]) -> Palette:
    """With an ink for every class, and a frame for each of `classes` that would look like an earlier one."""
    inks, frames = _four_inks(palette, classes), list(palette.frames)
    for rank, index in enumerate(classes):
        taken = {frames[other] for other in classes[:rank] if alike(inks[other], inks[index])}
        choices = frames[index], SPARE_FRAMES[index], *SPARE_FRAMES
        frames[index] = next(frame for frame in choices if frame not in taken)
    return palette._replace(inks=inks, frames=tuple(frames))


def _four_inks(palette: Palette, classes: Sequence[int]) -> tuple[Ink, ...]:
    """Class 0 is the one of which there is least to say, so it is the first to do without."""
    match palette.inks:
        case [only]:
            return (only,) * 4
        case [first, second]:
            return _neutral(palette), first, first, second
        case [first, second, third] if classes == OUTCOMES:
            return third, first, first, second
        case [first, second, third]:
            return _neutral(palette), first, second, third
    return palette.inks


def _neutral(palette: Palette) -> Ink:
    """A tint of the text, which needs no further plate."""
    return _softened(palette.text, palette.background, NEUTRAL)


def deepened(ink: Ink, background: Ink, text: Ink, share: float) -> Ink:
    """Lighter on dark paper, and darker on light. A spot ink gains no plate but the text's."""
    if not share:
        return ink
    if ink.recipe:
        return mix(ink, text, share)
    if is_dark(background):
        return mix(ink, PAPER_WHITE, share)
    if not ink.c and 0 < ink.m < ink.y / 2:  # with black alone, gold would turn olive
        ink = mix(ink, Ink(0, ink.y, ink.y, ink.k), share)
    return mix(ink, blackest(ink), share)


def blackest(ink: Ink) -> Ink:
    """With black added. A mix towards this keeps the hue, where one towards plain black would turn grey."""
    return within(Ink(ink.c, ink.m, ink.y, 100), max(SAFE_INK, sum(ink.cmyk)))


def _shade(ink: Ink, depth: float, palette: Palette) -> Ink:
    """A colour is mixed as it is seen, since its plates would drift in hue: a tint of blue ink looks lavender."""
    ground = palette.background
    if not depth or ink.recipe or ground.recipe or not any(ink.cmyk[:3]):
        return mix(ink, ground, -depth) if depth < 0 else deepened(ink, ground, palette.text, depth)
    towards = 255 if (depth > 0) == is_dark(ground) else 0
    values, share = list(map(float, rgb(ink))), abs(depth)
    if towards and depth > 0:  # more of its own light first, as white alone would make it chalky
        values, share = [255 - 255 * (1 - value / 255) ** (1 + 2 * depth) for value in values], share / 3
    seen = separate(bytes(round(value + share * (towards - value)) for value in values), fogra39())
    return within(seen if ink.screen else seen._replace(screen=None), max(SAFE_INK, sum(ink.cmyk)))


def shaded(palette: Palette, shades: Sequence[Shade]) -> list[Ink]:
    ground, inks = palette.background, palette.inks
    varied = {shade.ink for shade in shades if shade.depth}
    deepest = max(shade.depth for shade in shades)

    def ink_of(shade: Shade) -> Ink:
        ink = inks[shade.ink]
        if shade.ink not in varied:
            return mix(ground, ink, PALE_TWIN) if any(alike(ink, inks[other]) for other in varied) else ink
        is_deepest = alike(_shade(ink, deepest, palette), ink)  # as black is: its shades are then all tints of it
        return _shade(ink, TINTS_ONLY * (shade.depth - deepest) if is_deepest else shade.depth, palette)

    return [ink_of(shade) for shade in shades]
