"""What a key calls the classes of a colouring."""

from math import floor, log10

from poster.components.ramp import Ramp
from poster.design.theme import Theme
from poster.game.colourings import Colouring
from poster.game.scale import STEPS, Scale
from poster.words.language import Words

DIGITS = 3
"""Of the range of a scale, that its numbers are written to."""
PLAIN = 1e-6, 1e12
"""Beyond these, numbers are written with an exponent."""


def class_names(colouring: Colouring, words: Words) -> dict[int, str]:
    """In the order of the legend. The steps of a scale have none."""
    return {
        kind: words.named(f"colouring.{colouring.name}.{name}.name", name or words("legend.neutral"))
        for kind, name in colouring.classes
    }


def ramp(scale: Scale, theme: Theme, words: Words) -> Ramp:
    numbers = dict.fromkeys([scale.lowest, scale.highest, *scale.round_numbers()])
    return Ramp(theme.swatches[:STEPS], [(scale.place(each), _written(scale, words, each)) for each in numbers])


def span(scale: Scale, words: Words, lowest: float, highest: float) -> str:
    return " – ".join(dict.fromkeys(_written(scale, words, each) for each in (lowest, highest)))


def _written(scale: Scale, words: Words, number: float) -> str:
    size = (scale.highest - scale.lowest if scale.shift is None else number) or abs(number) or 1
    if PLAIN[0] <= size and abs(number) < PLAIN[1]:
        text = words.measure(number, max(0, DIGITS - 1 - floor(log10(size))))
    else:
        text = f"{number:.6g}"
    return text.replace("-", "−")
