"""Deriving colours: a theme's on a new background, and a swatch for each class of board that can be told apart."""

from collections.abc import Iterable, Sequence
from itertools import combinations, cycle, islice, pairwise
from math import dist

from poster.design.theme import (
    FRAMES,
    LEAST_INK_CONTRAST,
    PANEL,
    SAFE_INK,
    TEXT_CONTRAST,
    Swatch,
    Theme,
    black_or_white,
)
from poster.game.colourings import DRAWN, O_WINS, STEPS, X_WINS, Colouring, Shade
from poster.typeset.colour import (
    COLOUR_BLIND,
    Profile,
    contrast,
    difference,
    fogra39,
    is_dark,
    luminance,
    mix,
    overprinted,
    rgb,
    separate,
    within,
)
from poster.typeset.page import BLACK, PAPER_WHITE, Ink

# Thin light strokes need more contrast than thin dark ones.
INK_CONTRAST_ON_LIGHT = 4.0
INK_CONTRAST_ON_DARK = 7.0
ROOM_FOR_HUE = 0.75
"""An ink needs at most the ground's greatest contrast to this power. Asking for more would make all inks alike."""
NEARLY = 0.8
"""An ink that keeps this share of the contrast that its theme gave it is left alone."""
QUIET = 72
"""The palest tint of the text that labels take, in per cent."""


def recoloured(old: Theme, background: Ink | None, text: Ink | None) -> Theme:
    """Return the theme with a new background or text colour. Its other colours change only as far as they must."""
    ground = background or old.background
    if text is None:
        text = old.text if contrast(old.text, ground) >= TEXT_CONTRAST else black_or_white(ground)
    elif old.transparent and contrast(text, ground) < TEXT_CONTRAST:
        ground = black_or_white(text)
    new = old._replace(background=ground, text=text)
    tints = [old.quiet] * (text == old.text) + [_text_tint(new, percent / 100) for percent in range(QUIET, 100, 4)]
    legible = (ink for ink in tints if min(contrast(ink, ground), contrast(ink, new.tint(PANEL))) >= TEXT_CONTRAST)
    quiet = old.quiet if new == old else next(legible, text)
    return new._replace(quiet=quiet, inks=tuple(_adapted(ink, old, text, ground) for ink in old.inks))


def _text_tint(theme: Theme, share: float) -> Ink:
    """Return the text's colour thinned to `share` of its strength.

    Dark text is mixed with white paper and not with the background, so that a single printing ink stays a single ink.
    """
    return mix(
        theme.background if luminance(theme.text) > luminance(theme.background) else PAPER_WHITE, theme.text, share
    )


def _adapted(ink: Ink, old: Theme, text: Ink, ground: Ink) -> Ink:
    """Return one of the old theme's inks, lightened or darkened if it would not show on the new background."""
    extreme = black_or_white(ground)
    wanted = INK_CONTRAST_ON_LIGHT if extreme == BLACK else INK_CONTRAST_ON_DARK
    wanted = min(wanted, contrast(extreme, ground) ** ROOM_FOR_HUE)
    if is_dark(ground) == old.is_dark:
        before = contrast(ink, old.background)
        wanted = min(wanted, before, max(NEARLY * before, LEAST_INK_CONTRAST))
    if ink.recipe or contrast(ink, ground) >= wanted:
        return ink
    if alike(ink, old.text):
        return text
    far = Ink(ink.c, ink.m, ink.y, 100) if extreme == BLACK else PAPER_WHITE
    shades = (mix(ink, far, percent / 100) for percent in range(5, 100, 5))
    return next((shade for shade in shades if contrast(shade, ground) >= wanted), far)


CLASSES = (2, 1, 3, 0)
"""The classes of board, the commonest first. Later classes get the frames, so the commonest needs none."""
OUTCOMES = (X_WINS, O_WINS, DRAWN)
"""The classes of X, O and neither, for colourings that have only those."""
SPARE_FRAMES = ("square", "round", "none", "corners")
"""The frame that each class takes when its ink is not enough."""
SPARE_TINTS = (0.62, 0.3, 0.8, 0.45)
"""The tints that a class may take when a frame is not enough."""
NEUTRAL = 0.56
"""The tint of the text for the class that is left without an ink."""
PALE_TWIN = 0.24
"""The tint for an ink that has no shades, where it would look like one that has."""
DEPTHS = (0.7, 0.55, 0.45, 0.36, 0.25, 0, -0.2, -0.3, -0.4, -0.5, -0.6, -0.7)
"""The depths from which an ink's shades are chosen."""
LEAST_DIFFERENCE = 10
"""Two entries of a key that differ by less than this are easily taken for each other."""
CLEAR_DIFFERENCE = 15
"""The difference that neighbouring shades of one ink should have."""


def alike(first: Ink, second: Ink) -> bool:
    """Return whether two colours are too similar to stand for different things in the poster's legend."""
    return difference(first, second) < LEAST_DIFFERENCE


def with_swatches(theme: Theme, colouring: Colouring, *, solid: bool, as_written: bool = False) -> Theme:
    """Return the theme with four inks, and a `Swatch` for each group of boards that `colouring` makes.

    Groups that would look alike get different borders, or paler inks if the boards are filled `solid`. With
    `as_written`, boards that are not solid keep the borders that the theme gives them.
    """
    order = OUTCOMES if colouring.by_side else CLASSES
    theme = theme._replace(inks=(inks := _four_inks(theme, order)))
    if colouring.name == "player":  # a class then only colours the winning line and the hints
        return theme._replace(
            swatches=tuple(Swatch(ink, players=(inks[X_WINS], inks[O_WINS], inks[DRAWN])) for ink in inks)
        )
    swatches, by_tint = (
        list(map(Swatch, inks, theme.frames)),
        solid and not any(each.depth for each in colouring.shades),
    )
    if by_tint or not as_written:
        swatches = _distinguished(theme, swatches, sorted(order) if by_tint else order, by_tint=by_tint)
    return theme._replace(swatches=_shaded(theme, swatches, colouring.shades))


def _four_inks(theme: Theme, order: Sequence[int]) -> tuple[Ink, ...]:
    """Return exactly four inks for colouring boards, filling the gaps if the theme has fewer with repeats or a neutral.

    The boards that take the first ink say least, so they are the first to go without a colour of their own. If `order`
    is `OUTCOMES`, three inks are enough and no neutral is used.
    """
    match theme.inks:
        case [only]:
            return (only,) * 4
        case [first, second]:
            return _neutral(theme), first, first, second
        case [first, second, third]:
            return (third, first, first, second) if order == OUTCOMES else (_neutral(theme), *theme.inks)
    return theme.inks


def _neutral(theme: Theme) -> Ink:
    """Return a neutral colour that is unlike the background, the theme's inks and their tints.

    It needs no extra printing plate.
    """
    first, *_, last = theme.inks
    choices = [_text_tint(theme, NEUTRAL), theme.text, overprinted(first, last, SAFE_INK), mix(first, last, 0.5)]
    choices += [PAPER_WHITE] * (not theme.transparent) + [theme.tint(PALE_TWIN)]
    taken = [mix(theme.background, ink, share) for ink in theme.inks for share in (0, 0.5, 0.75, 1)]

    def clearance(ink: Ink) -> float:
        gaps = (min(difference(ink, other), 2 * difference(ink, other, COLOUR_BLIND)) for other in taken)
        # A tint of text that is one of the inks passes for a shade of that ink, so it must differ clearly.
        return min(CLEAR_DIFFERENCE if theme.text in theme.inks else LEAST_DIFFERENCE, *gaps)

    return max(choices, key=clearance)


def _distinguished(theme: Theme, given: Sequence[Swatch], order: Iterable[int], *, by_tint: bool) -> list[Swatch]:
    """Return the swatches, changing the border or tint of each that looks like an earlier one.

    `order` lists their indexes, earliest first. With `by_tint`, a different border alone is not enough.
    """
    done: dict[int, Swatch] = {}
    for kind in order:
        done[kind] = _unlike(theme, given[kind], SPARE_FRAMES[kind % 4], list(done.values()), by_tint=by_tint)
    return [done.get(kind, swatch) for kind, swatch in enumerate(given)]


def _unlike(theme: Theme, swatch: Swatch, spare_frame: str, others: Sequence[Swatch], *, by_tint: bool) -> Swatch:
    """Return the swatch, with its border or tint changed if that is needed to tell it from the `others`.

    `spare_frame` is the first other border to try. With `by_tint`, a different border alone is not enough.
    """

    def clashes(choice: Swatch) -> tuple[int, int]:
        twins = [other.frame for other in others if alike(other.ink, choice.ink)]
        return twins.count(choice.frame), by_tint * len(twins)

    if not any(clashes(swatch)):
        return swatch
    inks = swatch.ink, *(mix(theme.background, swatch.ink, share) for share in SPARE_TINTS)
    return min((Swatch(ink, frame) for ink in inks for frame in (swatch.frame, spare_frame, *FRAMES)), key=clashes)


def _shade(ink: Ink, depth: float, theme: Theme) -> Ink:
    """Return a lighter or darker shade of an ink.

    A `depth` from 0 to -1 moves it towards the background's colour, and one from 0 to 1 moves it away.
    """
    ground = theme.background
    if not depth or ink.recipe or ground.recipe or theme.inks_alone or not any(ink.cmyk[:3]):
        # Deepened with text in the other side's ink, it would take on that side's hue.
        return (
            mix(ink, ground, -depth) if depth < 0 else theme.deepened(ink, 0 if theme.text in theme.chosen else depth)
        )
    # The colour is mixed as it is seen, since its plates would drift in hue: a tint of blue ink looks lavender.
    values, share = [value / 255 for value in rgb(ink)], abs(depth)
    if (depth > 0) != theme.is_dark:  # darker: its weaker primaries go first, or gold would turn olive
        values = [(1 - share) * value * (value / max(*values, 1 / 255)) ** share for value in values]
    else:  # lighter: on dark paper it gains its own light first, as white alone would make it chalky
        glow = share * (1 - luminance(ink)) if theme.is_dark else 0
        values = [1 - (1 - share + glow / 3) * (1 - value) ** (1 + 2 * glow) for value in values]
    seen = separate(bytes(round(255 * value) for value in values), fogra39())
    return within(seen if ink.screen else seen._replace(screen=None), max(SAFE_INK, sum(ink.cmyk)))


def _shades(ink: Ink, wanted: Sequence[float], theme: Theme, taken: Sequence[Ink]) -> dict[float, Ink]:
    """Return a shade of the ink for each `wanted` depth, as `_shade` measures it. One of the shades is the ink itself.

    They keep as near to those depths as they can while they differ clearly from each other and from the colours that
    are `taken`. The depths must be given deepest first.
    """
    shades = {depth: _shade(ink, depth, theme) for depth in DEPTHS}
    others = [other for other in taken if not alike(other, ink)]
    clearance = {
        depth: min(difference(each, other) for other in (theme.background, *others)) for depth, each in shades.items()
    }

    def merit(depths: Sequence[float]) -> tuple[list[float], float]:
        gaps = [difference(shades[one], shades[next_]) for one, next_ in pairwise(depths)]
        gaps += [clearance[depth] + CLEAR_DIFFERENCE - LEAST_DIFFERENCE for depth in depths]
        return sorted(min(gap, CLEAR_DIFFERENCE) for gap in gaps), -dist(depths, wanted)

    best = max((depths for depths in combinations(DEPTHS, len(wanted)) if 0 in depths), key=merit)
    return {depth: shades[found] for depth, found in zip(wanted, best, strict=True)}


def _shaded(theme: Theme, swatches: Sequence[Swatch], shades: Sequence[Shade]) -> tuple[Swatch, ...]:
    """Return a swatch for each of `shades`: a paler, deeper or unchanged version of one of the four `swatches`."""
    varied = {shade.ink: swatches[shade.ink].ink for shade in shades if shade.depth}
    inks = {shade: swatches[shade.ink].ink for shade in shades if not shade.depth}
    for shade, ink in inks.items():
        if shade.ink not in varied and any(alike(ink, other) for other in varied.values()):
            inks[shade] = mix(theme.background, ink, PALE_TWIN)
    for kind, ink in varied.items():
        wanted = sorted((shade.depth for shade in shades if shade.ink == kind), reverse=True)
        # Where two sides share an ink they share its shades too, and their frames tell them apart.
        taken = [each for shade, each in inks.items() if not (shade.ink in varied and alike(varied[shade.ink], ink))]
        inks |= {Shade(kind, depth): each for depth, each in _shades(ink, wanted, theme, taken).items()}
    return tuple(Swatch(inks[shade], swatches[shade.ink].frame) for shade in shades)


TWELVE = "1f6fd0 f07d12 149a44 d4202c 7d3cc0 19bcd6 f2cc14 f570c0 7d4a1e a0d020 16246e 0a5c5a"
"""Colours for a user's many classes. Each is far from those before it, so the first few differ most."""
OFF_THE_PAPER = 0.75
"""How far one of the twelve colours is deepened if it looks like the paper."""
PALEST_STEP = 0.25
"""The tint at which a scale of one ink starts."""
DEEPEST_STEP = 0.4
"""How far past the theme's last ink its scale ends."""
DATA_TILE = 0.55
"""The tint of a tile that shows a user's data. An early board has few marks, so its tile has to show the colour."""
DATA_LATTICE = 0.75
NO_VALUE = 0.07
"""The tint of the text for a board that the user's data leaves out."""


def with_scale(theme: Theme, inks: Sequence[Ink]) -> Theme:
    """Return the theme with a swatch for each step of a colour scale that runs evenly through the inks.

    With one ink, the scale runs from a pale tint of it to the ink itself. With none, it uses the theme's last ink, or
    its second if the last is the text's colour, which the Xs, Os and numerals have too.
    """
    stops = list(inks or (theme.inks[:2] if theme.inks[-1] == theme.text else theme.inks)[-1:])
    if len(stops) == 1:
        stops.insert(0, mix(theme.background, stops[0], PALEST_STEP))
    if not inks and not alike(stops[-1], deepest := theme.deepened(stops[-1], DEEPEST_STEP)):
        stops.append(deepest)
    places = (divmod(step * (len(stops) - 1), STEPS - 1) for step in range(STEPS))
    steps = (mix(stops[at], stops[at + 1], past / (STEPS - 1)) if past else stops[at] for at, past in places)
    return theme._replace(
        # A scale may well start pale, so only its strongest ink has to show on the background.
        inks=(max(inks, key=lambda ink: contrast(ink, theme.background)),) if inks else theme.inks,
        swatches=tuple(map(Swatch, steps)),
        shares=theme.shares._replace(tile=DATA_TILE, lattice=DATA_LATTICE, ending=0),
        graded=True,
    )


def with_classes(theme: Theme, count: int, profile: Profile) -> Theme:
    """Return the theme with `count` swatches, one for each name that the user's `colour_by` function returns.

    A stock set of twelve colours replaces the theme's inks, unless the user chose those or more colours would need more
    printing plates. The inks repeat if they are too few.
    """
    inks = list(theme.inks if theme.chosen else dict.fromkeys(theme.inks))
    if not (theme.chosen or len(inks) == 1 or any(ink.recipe for ink in inks)):
        twelve = (separate(bytes.fromhex(each), profile) for each in TWELVE.split())
        inks = [
            theme.deepened(ink, OFF_THE_PAPER * (contrast(ink, theme.background) < LEAST_INK_CONTRAST))
            for ink in twelve
        ]
    swatches = list(map(Swatch, islice(cycle(inks), count)))
    return theme._replace(swatches=tuple(_distinguished(theme, swatches, range(count), by_tint=False)))


def with_no_value(theme: Theme) -> Theme:
    """Return the theme with a last, pale grey swatch for the boards that a user's data leaves out."""
    grey = _unlike(theme, Swatch(theme.tint(NO_VALUE)), "corners", theme.swatches, by_tint=False)
    return theme._replace(swatches=(*theme.swatches, grey))
