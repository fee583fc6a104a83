"""How a setting is declared, and the plain types of value. Each type reads a flag's text, TOML or a Python value."""

import re
from collections.abc import Callable, Collection, Mapping
from copy import copy
from dataclasses import field
from pathlib import Path
from typing import Any, Literal, NamedTuple
from unicodedata import normalize

from poster.design.reading import normalised, plain_name
from poster.errors import BadInput, not_one_of
from poster.fonts.characters import is_blank
from poster.game.rules import Cells, why_unreachable
from poster.typeset.units import parse_length, parse_paper, parse_share, refuse_ambiguous

SPELLINGS = {**dict.fromkeys("xX×✕✖✗", "X"), **dict.fromkeys("oO0○◯〇", "O"), **dict.fromkeys("._-·*・", ".")}
SEPARATORS = r"[\s/|,;]"


def parse_board(text: str) -> Cells:
    typed = re.sub(SEPARATORS, "", normalize("NFKC", text))  # for full-width letters, and three dots as one
    if len(typed) != 9 or not set(typed) <= SPELLINGS.keys():
        raise BadInput(f'{text[:40]!r} is not a board. Give nine cells of X, O and ".", such as x.o/.x./..o')
    board = "".join(SPELLINGS[cell] for cell in typed)
    if reason := why_unreachable(board):
        from poster.words.language import english

        raise BadInput(f"No game reaches {board}: {english()(f'unreachable.{reason.clause}', **reason.facts)}.")
    return board


YES = ("true", "yes", "on", "1")
NO = ("false", "no", "off", "0")

Control = Literal[
    "field", "words", "prose", "select", "switch", "slider", "parts", "colour", "colours", "paper", "font", "file"
]
LONGEST_LINE = 500
"""Words that may be longer get a box of several lines."""


class SettingType(NamedTuple):
    metavar: str
    parse: Callable[[Any], Any]
    choices: tuple[str, ...] = ()
    write: Callable[[Any], Any] = lambda value: value
    """Turns a parsed value into one that `parse` reads back."""
    control: Control = "field"
    """How the studio offers it."""
    bounds: tuple[float, float] | None = None
    """Of a slider."""
    unset: str | None = None
    """The word for having no value."""
    repeats: bool = False
    """Whether its flag may be given several times. The values are then parsed as lines of one text."""


def _switch(value: object) -> bool:
    text = str(value).strip().lower()
    if text not in YES + NO:
        raise not_one_of(text, "on or off", ("true", "false"))
    return text in YES


def factor(least: float, most: float) -> SettingType:
    def parse(value: object) -> float:
        match = re.fullmatch(r"(\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})\s*([%x×]?)", str(value).strip().lower())
        if match:
            number = round(float(match[1].replace(",", ".")) / (100 if match[2] == "%" else 1), 9)
            if least <= number <= most:
                return number
        raise BadInput(f"{str(value)[:40]!r} will not do. Give a number from {least:g} to {most:g}, such as 1.2.")

    return SettingType("FACTOR", parse, control="slider", bounds=(least, most))


def choice_or_function(names: Collection[str]) -> SettingType:
    """Return the type of a setting that takes one of `names`; or, in Python, a function or a mapping of boards."""
    kind = choice(*names)

    def parse(value: object) -> object:
        return _lookup(value) if isinstance(value, Mapping) else value if callable(value) else kind.parse(value)

    return kind._replace(parse=parse)


def _lookup(mapping: Mapping[Any, object]) -> Callable[[Any], object]:
    """Return a function that looks a board up. One that is missing gets the mapping's own default, or else None."""
    if strays := [key for key in mapping if not hasattr(key, "cells")]:
        raise BadInput(f'the key {strays[0]!r:.40} is not a board. In Python, poster.board("x.o/.x./..o") makes one.')
    # A defaultdict grows when it is asked, so a copy is asked.
    return copy(mapping).__getitem__ if hasattr(mapping, "__missing__") else mapping.get


def choice(*names: str) -> SettingType:
    def parse(value: object) -> str:
        name = re.sub(r"^(?:pdf)?[/-]?x-?(?=\d)", "x", plain_name(str(value)))
        if name in NO and "none" in names:
            return "none"
        if name not in names:
            raise not_one_of(name, "a choice", names)
        return name

    return SettingType("NAME", parse, names, control="select")


def whole_number(least: int, most: int, unit: str = "") -> SettingType:
    def parse(value: object) -> int:
        text = str(value).strip().lower().removesuffix(unit).strip()
        refuse_ambiguous(text)
        match = re.fullmatch(r"(\d{1,10})(?:\.0+)?", text)
        if not match or not least <= int(match[1]) <= most:
            raise BadInput(f"{str(value)[:40]!r} will not do. Give a whole number from {least} to {most:,}.")
        return int(match[1])

    return SettingType("N", parse)


def words(limit: int) -> SettingType:
    def parse(value: object) -> str:
        if isinstance(value, list | dict | bool):
            raise BadInput('give text in quotes; "" leaves it out.')
        text = normalised(str(value))
        if len(text) > limit:
            raise BadInput(f"it has {len(text):,} characters; the limit is {limit:,}. Shorten it.")
        lines = ("" if is_blank(line) else re.sub(r"[ \t]+", " ", line).strip(" ") for line in text.splitlines())
        return "\n".join(lines).strip("\n")

    return SettingType("TEXT", parse, control="prose" if limit > LONGEST_LINE else "words")


def optional(kind: SettingType, *defaults: str) -> SettingType:
    """A kind with words for its default, so that a flag can undo what a design file sets."""
    return kind._replace(
        parse=lambda value: None if str(value).strip().lower() in defaults else kind.parse(value), unset=defaults[0]
    )


SWITCH = SettingType("", _switch, control="switch")
LENGTH = SettingType(
    "LENGTH", lambda value: parse_length("0" if str(value).strip().lower() == "none" else str(value)), write=str
)
MARGIN = LENGTH._replace(parse=lambda value: parse_share(str(value)) if "%" in str(value) else LENGTH.parse(value))
PAPER = SettingType("SIZE", lambda value: parse_paper(str(value)), write=str, control="paper")
BOARD = SettingType("BOARD", lambda value: parse_board(str(value)))


class Setting(NamedTuple):
    attribute: str
    kind: SettingType
    default: Any
    """As it is typed. None stands for a default that the help describes."""
    section: str
    help: str
    example: Any
    layout: str | None
    """The only layout for which it means something."""
    formats: tuple[str, ...]
    """The only formats for which it means something; empty if it suits them all."""

    @property
    def key(self) -> str:
        return self.attribute.rstrip("_").replace("_", "-")

    @property
    def description(self) -> str:
        return f"{self.help} Choose from: {', '.join(self.kind.choices)}." if self.kind.choices else self.help


def setting(
    kind: SettingType,
    default: Any,
    section: str,
    help: str,
    example: Any = None,
    *,
    layout: str | None = None,
    formats: tuple[str, ...] = (),
) -> Any:
    parsed = None if default is None else kind.parse(default)
    return field(default=parsed, metadata={"declared": (kind, default, section, help, example, layout, formats)})


_STYLE_FILES = {path.stem: path for path in sorted((Path(__file__).parents[1] / "components/styles").glob("[a-z]*.py"))}
STYLES = {name: _STYLE_FILES[name] for name in ("tiles", *_STYLE_FILES)}
"""The file of each board style, with the default first. A file's first line describes its style."""
