"""The design's colours and fonts as CSS variables."""

from poster.design.theme import Theme
from poster.export.svg.hotspots import AFTER, BEFORE, CHOSEN
from poster.export.svg.writer import SvgWriter
from poster.fonts.font import Font
from poster.typeset.colour import contrast, mix, on_screen
from poster.typeset.page import Ink

SIGNALS = {"chosen": CHOSEN, "before": BEFORE, "after": AFTER}
LEAST_CONTRAST = 3.2
"""WCAG asks 3:1 of anything that shows a state."""
STEPS = 20


def _on_screen_only(colour: str) -> Ink:
    return Ink(0, 0, 0, 0, colour)


def _showing(colour: str, theme: Theme) -> Ink:
    """Lightened on a dark ground, or darkened on a light one, until it stands out."""
    far = _on_screen_only("#ffffff" if theme.is_dark else "#000000")
    shades = (mix(_on_screen_only(colour), far, step / STEPS) for step in range(STEPS))
    return next((shade for shade in shades if contrast(shade, theme.background) >= LEAST_CONTRAST), far)


def colours(theme: Theme) -> dict[str, str]:
    inks = {"ground": theme.background, "text": theme.text, "quiet": theme.quiet, "rule": theme.tint(0.24)}
    inks |= {name: _showing(colour, theme) for name, colour in SIGNALS.items()}
    return {name: on_screen(ink) for name, ink in inks.items()} | {
        "page": "transparent" if theme.transparent else on_screen(theme.background),
        "scheme": "dark" if theme.is_dark else "light",
    }


def typeface(svg: SvgWriter, role: str, font: Font, text: str) -> dict[str, str]:
    """Embeds as much of a font as the text needs. One that has no bold of its own is thickened by the browser."""
    names, left = [], set(text)
    for face in font.faces:
        if face.embeddable and (own := set(filter(face.covers, left))):
            names.append(svg.shared.font_family(face, "".join(sorted(own))))
            left -= own
    return {role: ",".join([*names, "sans-serif"]), f"{role}-weight": "bold" if font.face.embolden else "normal"}
