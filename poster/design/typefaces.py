"""The fonts that a design names, and whether they can set its words."""

import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from poster.design import reading
from poster.design.settings import Design
from poster.errors import BadInput, Message, blaming
from poster.fonts import family, library
from poster.fonts.characters import ENGLISH, Language
from poster.fonts.family import Family
from poster.fonts.font import Font
from poster.fonts.library import Fonts
from poster.words.language import Words, english

if TYPE_CHECKING:
    from poster.design.passages import Passage

MOST_MEGABYTES = 100
MOST_NAMED = 8

Choice = Path | str | None
"""A file; or the name of a file, and failing that of an installed family."""


def load_fonts(design: Design, words: Words | None = None) -> tuple[Fonts, list[str]]:
    """The fonts, which follow the language of the words; and warnings."""
    language = Language(words.tag, words.right_to_left) if words else ENGLISH
    choices = design.font, design.title_font, design.label_font
    text, title, label = (_family(choice, design.font_face or "", language) for choice in choices)
    fonts = library.load(text, title, label, language)
    warnings = []
    if words and words is not english():
        characters = _characters(words)
        if family.region(language) and (fonts.body.missing(characters) or fonts.heading.missing(characters)):
            fonts = library.load(text, title, label, language, _usual_family(language))
        what = f"language {language.tag}"
        for font in (fonts.body, fonts.heading):
            check_words(what, characters, font, design.font)
        # As in English, symbols and the letters of coordinates may be borrowed without a warning.
        letters = "".join(each for each in characters if each.isalpha() and not each.isascii())
        warnings += check_words(what, letters, fonts.body, design.font)
    if design.shows("title"):
        warnings += check_words("title", design.title, fonts.display, design.title_font or design.font)
    for key in filter(design.shows, ("subtitle", "essay", "credit")):
        warnings += check_words(key, getattr(design, key) or "", fonts.body, design.font)
    return fonts, warnings


def check_essay(passages: Iterable["Passage"], fonts: Fonts, design: Design) -> list[str]:
    """Refuse an essay file's characters as those of any other words; and give warnings."""
    from poster.typeset.page import BLACK
    from poster.typeset.rich import RichStyle

    texts: dict[Font, str] = {}
    for passage in passages:
        style = RichStyle(fonts, 1, BLACK, heading=passage.kind == "heading")
        for text, bold, italic in passage.phrases:
            font = style.font(bold, italic)
            texts[font] = texts.get(font, "") + text
    warnings = []
    for font, text in texts.items():
        choice = (design.title_font if font is fonts.heading else None) or design.font
        found = check_words("essay file", text, font, choice)
        if choice and font.face.italic and not fonts.has_italic:
            found = [
                f"{_name(choice)} has no italic; Noto Sans Italic or bold stands in. A family's name brings its italic."
            ]
        warnings += found
    return list(dict.fromkeys(warnings))


def _family(choice: Choice, face: str, language: Language) -> Family | None:
    if choice is None:
        return None
    with blaming(str(choice)):
        if isinstance(choice, Path) or os.path.isfile(choice):  # noqa: PTH113 - Path.is_file raises on a long name
            return family.from_file(reading.read(Path(choice), MOST_MEGABYTES), face, language)
        from poster.fonts import installed

        return installed.named(choice, face, language, installed.folders())


def _usual_family(language: Language) -> Family:
    from poster.fonts import installed

    return installed.usual(language, installed.folders())


def _characters(words: Words) -> str:
    """Each that the language prints, its digits and separators included."""
    forms = ([each] if isinstance(each, str) else each.values() for each in words.sentences.values())
    return "".join(dict.fromkeys("".join(form for each in forms for form in each) + words.number(1234567890.5, 1)))


def _name(choice: Path | str) -> str:
    return Path(choice).name


def _named(characters: list[str]) -> str:
    names = ", ".join(
        f"{each} (U+{ord(each):04X})" if unicodedata.category(each)[0] != "C" else f"U+{ord(each):04X}"
        for each in characters[:MOST_NAMED]
    )
    return f"{names} and {len(characters) - MOST_NAMED} more" if len(characters) > MOST_NAMED else names


def check_words(key: str, text: str, font: Font, choice: Choice) -> list[str]:
    flat = text.replace("\n", " ")
    if controls := [each for each in dict.fromkeys(flat) if unicodedata.category(each) in ("Cc", "Cs")]:
        raise BadInput(f"The {key} holds {_named(controls)}, which is not text. Remove it.")
    if missing := font.missing(flat):
        name = _name(choice) if choice else "The bundled font"
        raise BadInput(
            Message(
                "{name} lacks {missing} in the {key}. Give a font that has them with `--font`.",
                name=name,
                missing=_named(missing),
                key=key,
            )
        )
    borrowed = [each for each in font.borrowed(flat) if not each.isspace()] if choice else []
    if not (choice and borrowed):
        return []
    stand_in = font.runs(borrowed[0])[0].face.typographic_family
    return [f"{_name(choice)} lacks {_named(borrowed)} in the {key}; {stand_in} stands in."]
