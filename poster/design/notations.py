"""The kinds of setting that have a notation of their own: games, parts, colours, links and sheets."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from poster.design.layouts import PARTS
from poster.design.reading import normalised, plain_name
from poster.design.setting_types import NO, SettingType, optional, parse_board, words
from poster.errors import BadInput, blaming, not_one_of
from poster.game import rules
from poster.typeset.grid import parse_coordinate

MOST_INKS = 4
MOST_CLASSES = 12
"""Of a `colour_by` function, which may have as many inks."""
MOST_LANDMARKS = 12
LONGEST_LANDMARK = 80
LONGEST_LINK = 500
LINK_SCHEMES = ("http", "https", "mailto", "tel")


def _game(value: object) -> str | tuple[int, ...]:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip().lower()
    if text == "perfect":
        return text
    if not re.fullmatch(r"[\W_]*(?:[1-9][\W_]*)+", text):
        raise BadInput(
            f'{text[:40]!r} is not a game. Give its squares, 1 to 9 in reading order, such as "5 1 9 3"; or perfect.'
        )
    return tuple(int(digit) - 1 for digit in re.findall(r"[1-9]", text))


def _typed_game(game: str | tuple[int, ...]) -> str:
    return game if isinstance(game, str) else rules.squares(game)


def parse_parts(value: object, offered: Iterable[str] = PARTS) -> frozenset[str]:
    """`offered` are those that a refusal lists."""
    text = ",".join(map(str, value)) if isinstance(value, list | tuple | set | frozenset) else str(value)
    names = [plain_name(name).replace("-", "") for name in re.findall(r"[^\s,;]+", text)]
    if names == ["none"]:
        return frozenset()
    for name in names:
        if name not in PARTS:
            raise not_one_of(name, "a part", offered)
    return frozenset(names)


def _colour(value: object) -> str:
    """As typed: a colour can only be read once the output profile is known."""
    text = "/".join(map(str, value)) if isinstance(value, list | tuple) and len(value) == 4 else value
    if not isinstance(text, str) or not text.strip():
        raise BadInput('give a colour in quotes, such as "navy", "#0a7cc1" or "85/30/0/0".')
    return " ".join(text.split())


def _split_colours(text: str) -> list[str]:
    """At the commas between colours, and not at those in rgb(0,0,128), 85,30,0,0 or C=85, M=30, Y=0, K=0."""
    number = r"\s*(?:[CMYK]\s*[=:]?\s*)?(?:100|\d{1,2})(?:\.\d+)?\s*%?\s*"
    inks = rf"(?:[^,;()]*=)??{number}(?:,{number}){{3}}(?=[,;]|$)"
    return [each for each in re.findall(rf"{inks}|(?:\([^()]*\)|[^,;])+", text, re.IGNORECASE) if each.strip()]


def class_name(value: object) -> str:
    """As the legend prints it. 2 and 2.0 are one class."""
    if hasattr(value, "__float__") and not isinstance(value, str) and str(value) not in ("True", "False"):
        return f"{float(value):.15g}"
    return " ".join(normalised(value if isinstance(value, str) else str(value)).split())


def _inks(value: object) -> tuple[str, ...] | dict[str, str]:
    """How many there may be depends on `colour-by`."""
    if isinstance(value, Mapping):
        return {class_name(name): _colour(colour) for name, colour in value.items()}
    colours = value if isinstance(value, list | tuple) else _split_colours(words(1000).parse(value))
    return tuple(map(_colour, colours))


def check_inks(inks: tuple[str, ...] | Mapping[str, str], *, for_a_function: bool) -> None:
    most = MOST_CLASSES if for_a_function else MOST_INKS
    if isinstance(inks, Mapping) and not for_a_function:
        raise BadInput('names are for the classes of a Python function. Give a list, such as ["navy", "85/30/0/0"].')
    if not 1 <= len(inks) <= most:
        raise BadInput(f"that is {len(inks)} colours. Give 1 to {most}, such as navy,85/30/0/0")


def _link(value: object) -> str:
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
        raise BadInput(f"{text[:40]!r} will not do. Give the sheets across by the sheets down, such as 3x3.")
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
"""Words may hold commas, so a comma ends them only before another board, or hard against the item `all`."""
LANDMARK = rf"(?m)[\s,;]*(?:((?i:all|none))[ \t]*(?=[,;]|$)|([^=＝\s,;][^=＝\n]*)[=＝]?(.*?)(?={NEXT_LANDMARK}|$))"


def _landmarks(value: object) -> Landmarks:
    """Parse `all` and `BOARD=words` items: in a list, on separate lines, between commas, or as a mapping."""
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
GAME = optional(SettingType("SQUARES", _game, write=_typed_game), "none", "")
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
