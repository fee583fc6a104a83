"""The design of a figure: which one is asked for, and what a poster's settings mean for it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from poster.design import presets
from poster.design.ignored_settings import as_warnings, why_ignored
from poster.design.layouts import OF_A_FIGURE
from poster.design.reading import plain_name, setting_key
from poster.design.setting_types import parse_parts, whole_number
from poster.design.settings import KEYS, NUMBERING, SETTINGS, Design
from poster.errors import BadInput, Message, blaming, flag, not_one_of
from poster.typeset import grid
from poster.typeset.units import LARGEST_SIDE, SLACK, UNITS, Length, parse_length

MOST_DEPTH = 4
NARROWEST = 16 * UNITS["px"]

OPTIONS = ("depth", "level", "width", "highlight")
"""The options that only a figure has. A design file holds none of them."""
OWN_SETTINGS = (
    *("preset", "game", "board-style", "children", "hints", "labels", "hide"),
    *(key for key, declared in SETTINGS.items() if declared.section in ("Colours", "Type")),
    *("language", "dpi", "outline-text", "editable", "colour-space", "pdf-standard", "icc", "ink-limit"),
)
LISTED = (*OWN_SETTINGS, "from", "paper")
"""The settings that `figure --help` lists. The others that decide the coordinates work too."""


class FigureDesign(NamedTuple):
    """The figure that a user asked for, with its own design and that of the poster whose coordinates it uses."""

    board: str | None
    """The board, as it was typed."""
    depth: int | None
    level: int | None
    width: Length | None
    highlight: tuple[int, ...]
    """The cells to pick out, from 0 to 8."""
    design: Design
    """The design of the figure itself."""
    poster: Design
    """The design that decides the coordinates. Hiding a figure's labels must not make K17 another board."""
    asked: frozenset[str]
    """The settings that were given for this figure, as against those of a poster's design file."""

    @property
    def in_pixels(self) -> bool:
        """Whether the figure's width was given in pixels."""
        return self.width is not None and self.width.name.endswith("px")

    @property
    def is_by_coordinate(self) -> bool:
        """Whether the board was named by a coordinate such as K17, and not by its marks."""
        return self.board is not None and grid.parse_coordinate(self.board) is not None

    @property
    def is_labelled(self) -> bool:
        """Whether coordinates are printed. They help only a reader who has the poster, so they must be asked for."""
        design = self.design
        asked = self.is_by_coordinate or "labels" in design.given or design.children != "auto"
        return asked and design.labels and design.shows("text")

    def ignored_settings(self, formats: Collection[str] | None, parts: Collection[str]) -> list[str]:
        """Return a warning for each setting that the user gave and that has no effect on this figure in these formats.

        `parts` names the elements of this figure that `--hide` can remove.
        """
        return as_warnings((key, self._why_ignored(key, formats, parts)) for key in SETTINGS if key in self.asked)

    def _why_ignored(self, key: str, formats: Collection[str] | None, parts: Collection[str]) -> str | None:
        """Return why a setting has no effect on this figure, as the end of a sentence, or None if it has one."""
        design = self.design
        if key in NUMBERING and key not in OWN_SETTINGS:
            used = self.is_labelled or self.is_by_coordinate or (key == "from" and self.board is None)
            reason = Message("sets only the poster's coordinates, and this figure has none. Its own size is `--width`")
            return None if used else reason
        if key not in OWN_SETTINGS:
            return "has no effect on a figure"
        if key == "hide" and (absent := sorted(design.hide.difference(parts))):
            return f"names what this figure does not have: {', '.join(absent)}"
        if key == "dpi" and self.in_pixels:
            return "has no effect on a width in px"
        return why_ignored(replace(design, paper=Design.paper), key, formats)  # a paper in px is the poster's


def figure_design(
    base: Design, settings: Mapping[str, Any], board: str | None, options: Mapping[str, object]
) -> FigureDesign:
    """Build the design of a figure, and raise `BadInput` if its options are wrong or do not go together.

    `base` is the design read from the design file, and `settings` are the flags or keywords that override it. `options`
    holds the figure's depth, level, width and highlight.
    """
    for name, value in settings.items():
        if plain_name(name) not in KEYS:
            raise not_one_of(name, "a setting of a figure", (*OPTIONS, *LISTED))
        if plain_name(name) == "hide" and value is not None:
            with blaming(flag("hide")):
                parse_parts(value, OF_A_FIGURE)
    depth, level = _number("depth", options["depth"], MOST_DEPTH), _number("level", options["level"], 9)
    keys = {name: setting_key(name) for name, value in settings.items() if value is not None}
    design, asked = base.with_settings(settings), frozenset(keys.values())
    poster = base.with_settings({name: settings[name] for name, key in keys.items() if key not in ("labels", "hide")})
    if "game" not in asked and any(each is not None for each in (board, depth, level)):
        design = replace(design, game=None)  # that game is the poster's
    design = _for_a_figure(design)
    poster = replace(poster, game=None, colour_by=design.colour_by)
    width, highlight = _width(options["width"]), _squares(options["highlight"])
    figure = FigureDesign(board, depth, level, width, highlight, design, poster, asked)
    _refuse_mixtures(figure)
    return figure


def _refuse_mixtures(figure: FigureDesign) -> None:
    """Raise `BadInput` unless the options describe exactly one kind of figure."""
    given = {"depth": figure.depth, "game": figure.design.game, "level": figure.level}
    kinds = [key for key, value in given.items() if value is not None]
    if len(kinds) > 1:
        template = "`--{one}` and `--{other}` make different figures. Keep one."
        raise BadInput(Message(template, one=kinds[0], other=kinds[1]))
    if figure.board is None and not kinds:
        remedy = Message("Give a board, such as K17 or x.o/.x./..o; or `--game`, `--level` or `--depth`.")
        raise BadInput(Message("There is nothing to show. {remedy}", remedy=remedy))
    if figure.level is not None and figure.board is not None:
        template = (
            "`--level` cannot go with a board. To show a level of what follows a board, give the board as `--from`."
        )
        raise BadInput(Message(template))
    if figure.highlight and figure.board is None and figure.depth is None:
        remedy = Message("Name one in place of `--level`" if kinds == ["level"] else "Name the one to start from")
        raise BadInput(Message("`--highlight` picks out squares on one board. {remedy}.", remedy=remedy))


def _for_a_figure(design: Design) -> Design:
    """Return a design with its poster-only settings reset, and by default a colouring that needs no legend."""
    usual = {"colour-by": "value" if design.hints else "player", "pdf-standard": "none"}
    chosen = design.given.union(presets.settings(design.preset) if design.preset else ())
    design = design.with_settings({key: value for key, value in usual.items() if key not in chosen})
    unused = {key for key in SETTINGS if key not in (*OWN_SETTINGS, *NUMBERING)}
    defaults: dict[str, Any] = {SETTINGS[key].attribute: getattr(Design, SETTINGS[key].attribute) for key in unused}
    return replace(design, **defaults, given=design.given - unused)


def _number(key: str, value: object, most: int) -> int | None:
    """Parse an option as a whole number from 0 to `most`. Return None if it was not given."""
    with blaming(flag(key)):
        return None if value is None else int(whole_number(0, most).parse(value))


def _squares(value: object) -> tuple[int, ...]:
    """Parse `--highlight`, whose squares run from 1 to 9, into cells from 0 to 8."""
    listed = value if isinstance(value, list | tuple | set | frozenset | range) else [value]
    text = "" if value is None else " ".join(map(str, listed)).strip()
    if text.lower() in ("", "none"):
        return ()
    if not re.fullmatch(r"(?:[1-9][\s,;]*)+", text):  # not a dash: 1-3 might be two squares or three
        template = '`--highlight`: {text!r} is not allowed. Give squares, 1 to 9 in reading order, such as "1 5".'
        raise BadInput(Message(template, text=text[:40]))
    return tuple(sorted({int(digit) - 1 for digit in text if digit.isdigit()}))


def _width(value: object) -> Length | None:
    """Parse `--width` as a length. Return None if it was not given."""
    if value is None:
        return None
    with blaming(flag("width")):
        width = parse_length(str(value))
        if not NARROWEST - SLACK <= width.points <= LARGEST_SIDE + SLACK:
            raise BadInput(f"{width} is not allowed. Give a length from 16px to 200in, such as 8cm or 1200px.")
        if width.name.endswith("px") and "." in width.name:
            raise BadInput(f"{width} is not allowed. Give whole pixels, such as 1200px.")
        return width
