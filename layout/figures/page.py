"""A figure's page: its arrangement, cropped and scaled to its width."""

from math import ceil, floor

from poster.design.figure import FigureDesign
from poster.design.theme import Theme
from poster.errors import BadInput, Message
from poster.layout.figures.arranging import READABLE_TYPE, Arrangement
from poster.typeset.geometry import scaling
from poster.typeset.page import Group, Page, Transformed
from poster.typeset.units import INCH, LARGEST_SIDE, SLACK, UNITS, Length


def figure_page(figure: FigureDesign, arrangement: Arrangement, theme: Theme) -> Page:
    box = arrangement.box
    width = figure.width.points if figure.width else box.width
    scale = width / box.width
    height = ceil(box.height * scale / UNITS["px"]) * UNITS["px"] if figure.in_pixels else box.height * scale
    if max(width, height) > LARGEST_SIDE + SLACK:
        template = "The figure would be over 200 in a side, which is the limit. Give `--width {most}in` or less."
        raise BadInput(Message(template, most=int(LARGEST_SIDE / max(width, height) * width / INCH)), "width")
    content = Transformed(tuple(arrangement.items), scaling(scale, -box.x * scale, -box.y * scale))
    return Page(width, height, (Group((content,), name="Picture"),), theme.background, transparent=theme.transparent)


def unreadable(arrangement: Arrangement, width: Length | None) -> list[str]:
    """A warning, if the type is too small at this width."""
    if width is None or (size := arrangement.type_at(width.points)) >= READABLE_TYPE - SLACK:
        return []
    unit = next((unit for unit in ("px", "pt", "mm", "in") if width.name.endswith(unit)), "cm")
    type_unit = "px" if unit == "px" else "pt"
    return [
        Message(
            "At `--width {width}` the smallest type is {size:g} {type_unit}, which cannot be read. "
            "Give `--width {least}{unit}` or more, or `--hide text`.",
            width=width,
            size=floor(10 * size / UNITS[type_unit]) / 10,
            type_unit=type_unit,
            least=ceil(width.points * READABLE_TYPE / size / UNITS[unit]),
            unit=unit,
        )
    ]
