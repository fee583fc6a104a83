"""The colours that the page's pickers start from."""

from poster.jobs.render import PosterDrawing
from poster.typeset.colour import on_screen
from poster.typeset.colour_names import parse_colour
from poster.typeset.page import Ink


def colours(drawing: PosterDrawing) -> dict[str, list[dict[str, str]]]:
    """Each colour on screen, and as it is typed, so that picking one ink leaves the others alone."""
    theme, profile = drawing.poster.look.theme, drawing.poster.assets.profile
    inks = [_colour(ink) for ink in theme.inks]
    if drawing.design.inks:
        inks = [_colour(parse_colour(typed, profile)) | {"typed": typed} for typed in drawing.design.inks]
    return {"background": [_colour(theme.background)], "text-colour": [_colour(theme.text)], "inks": inks}


def _colour(ink: Ink) -> dict[str, str]:
    typed = ink.screen or "/".join(f"{round(share, 2):g}" for share in ink.cmyk)
    return {"screen": on_screen(ink), "typed": f"{ink.spot.name}={typed}" if ink.spot else typed}
