"""How a setting is declared, and the types of value. Each type parses a flag's text, TOML or a Python value."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from dataclasses import field
from pathlib import Path
from typing import Any, Literal, NamedTuple
from unicodedata import normalize

from poster.design.layouts import PARTS
from poster.design.reading import BACKSLASHES, normalised, plain_name
from poster.design.themes import BUNDLED
from poster.errors import BadInput, blaming, not_one_of
from poster.files.paths import expanded
from poster.fonts.characters import is_blank
from poster.game import rules
from poster.typeset.grid import parse_coordinate
from poster.typeset.units import parse_length, parse_paper, parse_share, refuse_ambiguous
from poster.words.language import NAMES, english

SPELLINGS = {**dict.fromkeys("xX×✕✖✗", "X"), **dict.fromkeys("oO0○◯〇", "O"), **dict.fromkeys("._-·*・", ".")}
SEPARATORS = r"[\s/|,;]"


def parse_board(text: str) -> rules.Cells:
    """Read a board as people type it, such as x.o/.x./..o. Raise `BadInput` if no game can reach it."""
    typed = re.sub(SEPARATORS, "", normalize("NFKC", text))  # for full-width letters, and three dots as one
    if len(typed) != 9 or not set(typed) <= SPELLINGS.keys():
        raise BadInput(f'{text[:40]!r} is not a board. Give nine squares, each X, O or ".", such as x.o/.x./..o')
    board = "".join(SPELLINGS[cell] for cell in typed)
    if reason := rules.why_unreachable(board):
        raise BadInput(f"No game reaches {board}: {english()(f'unreachable.{reason.clause}', **reason.facts)}.")
    return board


YES = ("true", "yes", "on", "1")
NO = ("false", "no", "off", "0")

Control = Literal[
    "field", "words", "prose", "select", "switch", "slider", "parts", "colour", "colours", "paper", "font", "file"
]
LONGEST_LINE = 500
"""A text setting that may be longer than this gets a box of several lines in the studio."""


class SettingType(NamedTuple):
    """How the values of one type of setting are parsed, written back and offered to the user."""

    metavar: str
    parse: Callable[[Any], Any]
    choices: tuple[str, ...] = ()
    write: Callable[[Any], Any] = lambda value: value
    """Turns a parsed value into one that `parse` reads back."""
    control: Control = "field"
    """The kind of control that the studio shows."""
    bounds: tuple[float, float] | None = None
    """The least and greatest values of a slider."""
    unset: str | None = None
    """The word that a user types to give the setting no value."""
    repeats: bool = False
    """Whether its flag may be given several times. The values are then parsed as lines of one text."""


def _switch(value: object) -> bool:
    text = str(value).strip().lower()
    if text not in YES + NO:
        raise not_one_of(text, "on or off", ("true", "false"))
    return text in YES


def factor(least: float, most: float) -> SettingType:
    """Return the type of a setting that takes a multiplier within these bounds, such as 1.2 or 120%."""

    def parse(value: object) -> float:
        match = re.fullmatch(r"(\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})\s*([%x×]?)", str(value).strip().lower())
        number = round(float(match[1].replace(",", ".")) / (100 if match[2] == "%" else 1), 9) if match else 0
        if least <= number <= most:
            return number
        raise BadInput(f"{str(value)[:40]!r} is not allowed. Give a number from {least:g} to {most:g}, such as 1.2.")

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
    """Return the type of a setting that takes one of these names."""

    def parse(value: object) -> str:
        name = re.sub(r"^(?:pdf)?[/-]?x-?(?=\d)", "x", plain_name(str(value)))
        if name in NO and "none" in names:
            return "none"
        if name not in names:
            raise not_one_of(name, "a choice", names)
        return name

    return SettingType("NAME", parse, names, control="select")


def whole_number(least: int, most: int, unit: str = "") -> SettingType:
    """Return the type of a setting that takes a whole number within these bounds, with or without its unit."""

    def parse(value: object) -> int:
        text = str(value).strip().lower().removesuffix(unit).strip()
        refuse_ambiguous(text)
        match = re.fullmatch(r"(\d{1,10})(?:\.0+)?", text)
        if not match or not least <= int(match[1]) <= most:
            raise BadInput(f"{str(value)[:40]!r} is not allowed. Give a whole number from {least} to {most:,}.")
        return int(match[1])

    return SettingType("N", parse)


def words(limit: int) -> SettingType:
    """Return the type of a setting that takes text of up to `limit` characters."""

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
    """Return a setting type like `kind` that also reads each of the words in `defaults` as None.

    This lets a flag undo what a design file sets.
    """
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
    """The declaration of one setting."""

    attribute: str
    kind: SettingType
    default: Any
    """The default as a user would type it. None stands for a default that the help describes."""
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
    """Declare a field of `Design` as a setting, with its type, default, section of the help, and help text.

    `layout` and `formats`, if given, are the only layout and output formats on which it has an effect.
    """
    parsed = None if default is None else kind.parse(default)
    return field(default=parsed, metadata={"declared": (kind, default, section, help, example, layout, formats)})


_STYLE_FILES = {path.stem: path for path in sorted((Path(__file__).parents[1] / "components/styles").glob("[a-z]*.py"))}
STYLES = {name: _STYLE_FILES[name] for name in ("tiles", *_STYLE_FILES)}
"""The file of each board style, with the default first. A file's first line describes its style."""


MOST_INKS = 4
MOST_CLASSES = 12
"""The most classes, and so inks, that a `colour_by` function may have."""
MOST_LANDMARKS = 12
LONGEST_LANDMARK = 80
LONGEST_LINK = 500
LINK_SCHEMES = ("http", "https", "mailto", "tel")


def _game(value: object) -> str | tuple[int, ...]:
    """Parse a game as the word "perfect", or as square numbers, which are returned as cell indexes from 0."""
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip().lower()
    if text == "perfect":
        return text
    if not re.fullmatch(r"[\W_]*(?:[1-9][\W_]*)+", text):
        raise BadInput(
            f'{text[:40]!r} is not a game. Give its squares, 1 to 9 in reading order, such as "5 1 9 3"; or perfect.'
        )
    return tuple(int(digit) - 1 for digit in re.findall(r"[1-9]", text))


def parse_parts(value: object, offered: Iterable[str] = PARTS) -> frozenset[str]:
    """Parse a list of parts to hide. For an unknown part, the error lists the `offered` ones."""
    text = ",".join(map(str, value)) if isinstance(value, list | tuple | set | frozenset) else str(value)
    names = [plain_name(name).replace("-", "") for name in re.findall(r"[^\s,;]+", text)]
    if names == ["none"]:
        return frozenset()
    for name in names:
        if name not in PARTS:
            raise not_one_of(name, "a part", offered)
    return frozenset(names)


def _colour(value: object) -> str:
    """Check that a value could be a colour, and return it as text. It is parsed later, once the profile is known."""
    text = "/".join(map(str, value)) if isinstance(value, list | tuple) and len(value) == 4 else value
    if not isinstance(text, str) or not text.strip():
        raise BadInput('give a colour in quotes, such as "navy", "#0a7cc1" or "85/30/0/0".')
    return " ".join(text.split())


def _split_colours(text: str) -> list[str]:
    """Split a list of colours at its commas, but not at those inside rgb(0,0,128), 85,30,0,0 or C=85, M=30."""
    number = r"\s*(?:[CMYK]\s*[=:]?\s*)?(?:100|\d{1,2})(?:\.\d+)?\s*%?\s*"
    inks = rf"(?:[^,;()]*=)??{number}(?:,{number}){{3}}(?=[,;]|$)"
    return [each for each in re.findall(rf"{inks}|(?:\([^()]*\)|[^,;])+", text, re.IGNORECASE) if each.strip()]


def class_name(value: object) -> str:
    """Return the name that the colour key prints for a value of a `colour_by` function. 2 and 2.0 get the same name."""
    if hasattr(value, "__float__") and not isinstance(value, str) and str(value) not in ("True", "False"):
        return f"{float(value):.15g}"
    return " ".join(normalised(value if isinstance(value, str) else str(value)).split())


def _inks(value: object) -> tuple[str, ...] | dict[str, str]:
    """Parse a list of colours, or a mapping from class names to colours. `check_inks` checks how many there are."""
    if isinstance(value, Mapping):
        return {class_name(name): _colour(colour) for name, colour in value.items()}
    colours = value if isinstance(value, list | tuple) else _split_colours(words(1000).parse(value))
    return tuple(map(_colour, colours))


def check_inks(inks: tuple[str, ...] | Mapping[str, str], *, for_a_function: bool) -> None:
    """Raise `BadInput` if there are too few or too many inks, or if they are named without a `colour_by` function."""
    most = MOST_CLASSES if for_a_function else MOST_INKS
    if isinstance(inks, Mapping) and not for_a_function:
        raise BadInput('names are for the classes of a Python function. Give a list, such as ["navy", "85/30/0/0"].')
    if not 1 <= len(inks) <= most:
        raise BadInput(f"that is {len(inks)} colours. Give 1 to {most}, such as navy,85/30/0/0")


def _link(value: object) -> str:
    """Parse a web, email or telephone address, and add https:// or mailto: if it has no scheme."""
    text = words(LONGEST_LINK).parse(value).removeprefix("<").removesuffix(">")
    scheme, colon, rest = text.partition(":")
    if colon and scheme.lower() in LINK_SCHEMES:
        link = f"{scheme.lower()}:{rest}"
    elif re.fullmatch(r"[^@/:]+@[\w.-]+\.\w+", text):
        link = f"mailto:{text}"
    elif re.match(r"[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#]|$)", text):
        link = f"https://{text}"
    else:
        link = ""
    if not re.fullmatch(r"(?:https?://[^\s/?#]|mailto:[^\s]|tel:[+\d])\S*", link) or not link.isprintable():
        raise BadInput(
            f"{text[:40]!r} is not a link. Give a web, mailto: or tel: address with no spaces, such as example.org/club"
        )
    return str(words(LONGEST_LINK).parse(link))


def _sheets(value: object) -> tuple[int, int]:
    text = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip().lower()
    match = re.fullmatch(r"0*([1-9]\d{0,5})\s*(?:[x×*]|by)\s*0*([1-9]\d{0,5})", text)
    if not match:
        raise BadInput(f"{text[:40]!r} is not a grid of sheets. Give the number across and down, such as 3x3.")
    return int(match[1]), int(match[2])


class Landmarks(NamedTuple):
    """The landmarks to show. A design sets the first two fields, and the layout decides the rest."""

    bundled: bool = False
    own: tuple[tuple[str, str], ...] = ()
    """Each of the user's, as a board's cells or coordinate, and the words."""
    suitable: tuple[str, ...] = ()
    """The names of the bundled landmarks that suit the layout. With no names, all of them do."""
    all_in_notes: bool = False
    in_notes: frozenset[int] = frozenset()
    """The ids of the boards whose words found no room on the picture."""


NEXT_LANDMARK = r"[,;]\s*(?:(?:[xXoO0._*·-][ /|]*){6,}|[A-Z]{1,2}\d{1,3}\s*)=|(?:,|;\s*)all\s*(?:[,;]|$)"
"""Matches the end of a landmark's words. They may hold commas, so only a comma before a board or `all` ends them."""
LANDMARK = rf"(?m)[\s,;]*(?:((?i:all|none))[ \t]*(?=[,;]|$)|([^=＝\s,;][^=＝\n]*)[=＝]?(.*?)(?={NEXT_LANDMARK}|$))"


def _landmarks(value: object) -> Landmarks:
    """Parse the `landmarks` setting, which picks out boards on the poster and gives each a caption.

    An item is `all`, for the bundled captions, or `BOARD=words`. Items may come in a list, on separate lines, between
    commas, or as a mapping.
    """
    items = [f"{board}={text}" for board, text in value.items()] if isinstance(value, Mapping) else value
    typed = [" ".join(str(item).splitlines()) for item in items] if isinstance(items, list | tuple) else [str(items)]
    bundled, own = False, []
    for keyword, board, text in re.findall(LANDMARK, normalised("\n".join(typed))):
        if keyword or board.strip().lower() in NO:
            bundled = bundled or keyword.lower() == "all"
            continue
        with blaming(repr(board.strip()[:40])):
            if not (text := words(LONGEST_LANDMARK).parse(text)):
                raise BadInput('give all, none, or a board and its words, such as "x.o/.x./..o=Where Dad loses".')
        own.append((board.strip().upper() if parse_coordinate(board) else parse_board(board), text))
    if len(own) > MOST_LANDMARKS:
        raise BadInput(f"that is {len(own)} landmarks of your own; the limit is {MOST_LANDMARKS}. Leave some out.")
    return Landmarks(bundled, tuple(own))


def _typed_landmarks(landmarks: Landmarks) -> list[str] | str:
    return ["all"] * landmarks.bundled + [f"{board}={text}" for board, text in landmarks.own] or "none"


LANDMARKS = SettingType("LIST", _landmarks, write=_typed_landmarks, control="prose", unset="none", repeats=True)
GAME = optional(
    SettingType("SQUARES", _game, write=lambda game: game if isinstance(game, str) else rules.squares(game)), "none", ""
)
HIDDEN = SettingType(
    "PARTS",
    parse_parts,
    tuple(PARTS),
    write=lambda hidden: [part for part in PARTS if part in hidden],
    control="parts",
    unset="none",
)
COLOUR = optional(SettingType("COLOUR", _colour, control="colour"), "auto")
INKS = optional(SettingType("COLOURS", _inks, control="colours"), "auto")
LINK = optional(SettingType("URL", _link), "none", "")
SHEETS = optional(SettingType("NxN", _sheets, write=lambda sheets: "{}x{}".format(*sheets)), "none")


FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")


def _path(value: object) -> Path:
    text = str(value).strip()
    if not text or "\0" in text:
        raise BadInput("give the name of a file.")
    return expanded(text)


def _names_a_file(value: object) -> bool:
    return isinstance(value, os.PathLike) or bool(re.search(r"[./\\]", str(value)))


def _theme(value: object) -> str | Path | dict[str, object]:
    if isinstance(value, Mapping):
        return {plain_name(str(key)): copy(each) for key, each in value.items()}
    name = str(value).strip().lower()
    if name in BUNDLED and not isinstance(value, Path):
        return name
    if _names_a_file(value):
        return _path(value)
    raise not_one_of(name, "a theme", BUNDLED, also=", or a .toml file")


def bundled_language(value: object) -> str:
    """Return the tag of the bundled language that a user typed, as a tag such as de-CH or a name such as German."""
    typed = normalised(str(value)).strip().lower()
    for tag in NAMES:
        if re.fullmatch(rf"{tag}(?:[-_][a-z0-9]{{2,8}})*", typed) or typed in map(str.lower, NAMES[tag]):
            return tag
    raise not_one_of(typed, "a bundled language", NAMES, also=", or write a language file")


def _language(value: object) -> str | Path:
    return _path(value) if _names_a_file(value) else bundled_language(value)


def _font(value: object) -> str | Path:
    """Parse a font setting as a path if it looks like one, and otherwise as a family's name."""
    path = _path(value)
    if isinstance(value, os.PathLike) or re.search(r"[/\\]", str(value)) or path.suffix.lower() in FONT_SUFFIXES:
        return path
    return str(value).strip()


def resolve_path(kind: SettingType, value: Any, folder: Path) -> Any:
    """Resolve a parsed path against `folder`. A font's name that is also the name of a file there becomes that file."""
    names_a_file = isinstance(value, Path) or (kind is FONT and value)
    if names_a_file and re.search(r"[\b\t\n\f\r]", str(value)) and not os.path.exists(folder / value):  # noqa: PTH110
        raise BadInput(f"there is no file {str(value)[:80]!r}. {BACKSLASHES}")
    if kind is FONT and isinstance(value, str) and os.path.exists(folder / value) and not os.path.isdir(folder / value):  # noqa: PTH110, PTH112
        return folder / value
    return folder / value if isinstance(value, Path) else value


FILE = optional(SettingType("FILE", _path, control="file"), "none")
THEME = SettingType("NAME|FILE", _theme, tuple(BUNDLED), control="select")
FONT = optional(SettingType("NAME|FILE", _font, control="font"), "none")
LANGUAGE = SettingType("NAME|FILE", _language, tuple(NAMES), control="select")
