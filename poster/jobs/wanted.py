"""Which figure is asked for, and what a design's settings mean for it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from poster.design.kinds import whole_number
from poster.design.reading import plain_name
from poster.design.settings import NUMBERING, SETTINGS, Design
from poster.errors import BadInput, Message, blaming, flag
from poster.typeset.units import LARGEST_SIDE, SLACK, UNITS, Length, parse_length

MOST_DEPTH = 4
NARROWEST = 16 * UNITS["px"]

OWN_SETTINGS = (
    *("game", "board-style", "children", "hints", "labels", "hide"),
    *(key for key, declared in SETTINGS.items() if declared.section in ("Colours", "Type")),
    *("language", "dpi", "outline-text", "editable", "pdf-standard", "icc", "ink-limit"),
)


class Wanted(NamedTuple):
    board: str | None
    """As it was typed."""
    depth: int | None
    level: int | None
    width: Length | None
    design: Design
    """For the figure itself."""
    poster: Design
    """For its coordinates. Leaving a figure's labels or text out must not make K17 another board."""
    asked: frozenset[str]
    """The settings that were given for this figure, as against those of a poster's design file."""

    @property
    def in_pixels(self) -> bool:
        return self.width is not None and self.width.name.endswith("px")

    def idle_settings(self, formats: Collection[str] | None, *, coordinates: bool, parts: Collection[str]) -> list[str]:
        """`coordinates` says whether any was typed or is drawn, and `parts` are those that the figure can hide."""
        reasons = ((key, self._why_idle(key, formats, coordinates, parts)) for key in SETTINGS if key in self.asked)
        return [Message("`--{key}` {reason}.", key=key, reason=reason) for key, reason in reasons if reason]

    def _why_idle(
        self, key: str, formats: Collection[str] | None, coordinates: bool, parts: Collection[str]
    ) -> str | None:
        design = self.design
        if key in NUMBERING:
            used = coordinates or (key == "from" and self.board is None)
            reason = Message("sets only the poster's coordinates, and this figure has none. Its own size is `--width`")
            return None if used else reason
        if key not in OWN_SETTINGS:
            return "means nothing for a figure"
        if key == "hide" and (absent := sorted(design.hide.difference(parts))):
            return f"names what this figure does not have: {', '.join(absent)}"
        if key == "children" and design.children != "auto" and not (design.labels and design.shows("text")):
            return "means nothing without labels"
        if key == "dpi" and self.in_pixels:
            return "means nothing for a width in px"
        only = SETTINGS[key].format
        if only and formats is not None and only not in formats:
            return f"applies to {only.upper()} only, and none was asked for"
        return None


def wanted(
    base: Design, settings: Mapping[str, Any], board: str | None, depth: object, level: object, width: object
) -> Wanted:
    """`base` is the design file's, and `settings` are the flags or keywords."""
    keys = {name: plain_name(name).removeprefix("no-") for name, value in settings.items() if value is not None}
    design, asked = base.with_settings(settings), frozenset(keys.values())
    numbering = base.with_settings(
        {name: settings[name] for name, key in keys.items() if key not in ("labels", "hide")}
    )
    if "game" not in asked and any(each is not None for each in (board, depth, level)):
        design = replace(design, game=None)  # that game is the poster's
    kinds = [key for key, value in {"depth": depth, "game": design.game, "level": level}.items() if value is not None]
    if len(kinds) > 1:
        raise BadInput(
            Message("`--{one}` and `--{other}` make different figures. Keep one.", one=kinds[0], other=kinds[1])
        )
    if level is not None and board is not None:
        raise BadInput(
            Message(
                "`--level` shows many boards, and so takes none. To show those that follow one, give it with `--from`."
            )
        )
    if board is None and not kinds:
        raise BadInput(
            Message(
                "There is nothing to show. Give a board, such as K17 or x.o/.x./..o; "
                "or `--game`, `--level` or `--depth`."
            )
        )
    design = _for_a_figure(design)
    numbering = replace(numbering, game=None, colour_by=design.colour_by)
    depth, level = _number("depth", depth, MOST_DEPTH), _number("level", level, 9)
    return Wanted(board, depth, level, _width(width), design, numbering, asked)


def _for_a_figure(design: Design) -> Design:
    """Without the poster's words and files. There is no legend, so by default the colours say what needs none."""
    usual = {"colour-by": "value" if design.hints else "player", "pdf-standard": "none"}
    design = design.with_settings({key: value for key, value in usual.items() if key not in design.given})
    unused = {key for key in SETTINGS if key not in (*OWN_SETTINGS, *NUMBERING)}
    defaults: dict[str, Any] = {SETTINGS[key].attribute: getattr(Design, SETTINGS[key].attribute) for key in unused}
    return replace(design, **defaults, given=design.given - unused)


def _number(key: str, value: object, most: int) -> int | None:
    with blaming(flag(key)):
        return None if value is None else int(whole_number(0, most).parse(value))


def _width(value: object) -> Length | None:
    if value is None:
        return None
    with blaming(flag("width")):
        width = parse_length(str(value))
        if not NARROWEST - SLACK <= width.points <= LARGEST_SIDE + SLACK:
            raise BadInput(f"{width} will not do. Give a length from 16px to 200in, such as 8cm or 1200px.")
        if width.name.endswith("px") and "." in width.name:
            raise BadInput(f"{width} will not do. Give whole pixels, such as 1200px.")
        return width
