"""Swatches for a user's own data: the shades of a scale, an ink for each of many names, and a neutral."""

from collections.abc import Sequence
from itertools import cycle, islice

from poster.design.palette import LEAST_INK_CONTRAST, alike, deepened
from poster.design.theme import FRAMES, Swatch, Theme
from poster.game.colourings import STEPS
from poster.typeset.colour import Profile, contrast, mix
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink

TWELVE = (
    *("#1f6fd0", "#f07d12", "#149a44", "#d4202c", "#7d3cc0", "#19bcd6"),
    *("#f2cc14", "#f570c0", "#7d4a1e", "#a0d020", "#16246e", "#0a5c5a"),
)
"""Each is far from those before it, so that the first few are the easiest to tell apart."""
OFF_THE_PAPER = 0.75
"""How far one that is like the paper is moved: past all the others."""
TINTS = 1, 0.62, 0.3
"""Of an ink that has been through all the frames."""

LOUD = 3
"""The place among a theme's inks of the one that a scale takes."""
QUIETEST = 0.17
"""The tint at which a scale of one ink starts."""
LOUDEST = 0.4
"""How far past a theme's ink its scale ends."""
TILE_OF_A_SCALE = 0.55
"""An early board has few marks, so its tile has to show its place on the scale."""
LATTICE_OF_A_SCALE = 0.75
NEUTRAL = 0.07
"""A tint of the text."""
NEAR_THE_NEUTRAL = 14
"""In sRGB. A hue shows against grey at less than the distance that two inks need."""


def with_scale(theme: Theme, inks: Sequence[Ink]) -> Theme:
    """Evenly through the inks. One ink runs from a tint of itself, and so does the theme's."""
    stops = list(inks or theme.inks[LOUD:])
    if len(stops) == 1:
        stops.insert(0, mix(theme.background, stops[0], QUIETEST))
    if not inks and not alike(stops[-1], loudest := deepened(stops[-1], theme.background, theme.text, LOUDEST)):
        stops.append(loudest)

    def shade(step: int) -> Ink:
        before, past = divmod(step * (len(stops) - 1), STEPS - 1)
        return mix(stops[before], stops[before + 1], past / (STEPS - 1)) if past else stops[before]

    if inks:  # a pale end is as it should be, so only the loudest has to show
        theme = theme._replace(inks=(max(inks, key=lambda ink: contrast(ink, theme.background)),))
    shares = theme.shares._replace(tile=TILE_OF_A_SCALE, lattice=LATTICE_OF_A_SCALE, ending=0)
    return theme._replace(swatches=tuple(Swatch(shade(step)) for step in range(STEPS)), shares=shares, graded=True)


def for_many_classes(theme: Theme, profile: Profile) -> Sequence[Ink]:
    """A theme in one ink or in spot inks keeps to its own, since more would take more plates."""
    own = list(dict.fromkeys(theme.inks))
    if len(own) == 1 or any(ink.recipe for ink in own):
        return own
    ground, inks = theme.background, [parse_colour(each, profile) for each in TWELVE]
    return [
        ink if contrast(ink, ground) >= LEAST_INK_CONTRAST else deepened(ink, ground, theme.text, OFF_THE_PAPER)
        for ink in inks
    ]


def with_classes(theme: Theme, inks: Sequence[Ink], count: int) -> Theme:
    """The inks in order, and round again if they are too few. One that looks like an earlier one takes a frame."""
    taken, swatches = list(islice(cycle(inks), count)), []
    for index, ink in enumerate(taken):
        tint, frame = divmod(sum(alike(ink, earlier) for earlier in taken[:index]), len(FRAMES))
        swatches.append(Swatch(mix(theme.background, ink, TINTS[tint]) if tint else ink, FRAMES[frame]))
    return theme._replace(swatches=tuple(swatches))


def with_neutral(theme: Theme) -> Theme:
    """As the last swatch: grey, and framed if a class might be taken for it."""
    grey = theme.tint(NEUTRAL)
    taken = {swatch.frame for swatch in theme.swatches if alike(swatch.ink, grey, NEAR_THE_NEUTRAL)}
    frame = next((frame for frame in ("none", *reversed(FRAMES)) if frame not in taken), "none")
    return theme._replace(swatches=(*theme.swatches, Swatch(grey, frame)))
