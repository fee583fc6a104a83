"""Loads the fonts that a design names, and checks that they can set its text."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from poster.design import reading
from poster.design.colouring import Answers
from poster.design.passages import Passage
from poster.design.settings import Design
from poster.errors import BadInput, Message, blaming, flag
from poster.fonts import family, library
from poster.fonts.characters import ENGLISH, Language
from poster.fonts.family import Family
from poster.fonts.font import Font
from poster.fonts.library import Fonts
from poster.typeset.rich import font_of
from poster.words.language import Words, english

MOST_MEGABYTES = 100
MOST_NAMED = 8

Choice = Path | str | None
"""A file, or the name of an installed family."""


def load_fonts(design: Design, words: Words | None = None, essay: Sequence[Passage] = ()) -> tuple[Fonts, list[str]]:
    """Load a design's fonts, with fallbacks for any characters that they lack, and return them with warnings."""
    sentences = _characters(words) if words and words is not english() else ""
    class_names = " ".join(design.colour_by.names) if isinstance(design.colour_by, Answers) else ""
    fonts = _named_fonts(design, Language(words.tag, words.right_to_left) if words else ENGLISH)
    texts = [(own, font) for _, own, font, _ in _own_texts(design, fonts, essay)]
    fonts = _with_fallbacks(fonts, texts + [(sentences + class_names, font) for font in (fonts.body, fonts.heading)])
    with blaming(flag("colour-by")):
        warnings = check_words("class name", class_names, fonts.body, design.font)
        warnings += check_words("class name", class_names, fonts.heading, design.title_font or design.font)
    with blaming(setting="language"):
        warnings += _check_language(design, fonts, sentences)
    warnings += [*_check_own_texts(design, fonts, essay), *_check_face(design.font_face or "", fonts)]
    return fonts, list(dict.fromkeys(warnings))


def _named_fonts(design: Design, language: Language) -> Fonts:
    """Load the text, title and label fonts that the design names."""

    def chosen(key: str, choice: Choice, *, with_styles: bool) -> Family | None:
        with blaming(setting=key):
            return _family(choice, design.font_face or "", language, with_styles=with_styles)

    text = chosen("font", design.font, with_styles=True)
    title = chosen("title-font", design.title_font, with_styles=False)
    return library.load(text, title, chosen("label-font", design.label_font, with_styles=True), language)


def _with_fallbacks(fonts: Fonts, texts: Sequence[tuple[str, Font]]) -> Fonts:
    """Return the fonts with installed families added as fallbacks for any characters that they lack."""
    if not (missing := {each for text, font in texts for each in font.missing(text) if _is_text(each)}):
        return fonts
    from poster.fonts import installed

    stand_ins = installed.covering("".join(sorted(missing)), fonts.language, installed.listing())
    return library.load(fonts.text_family, fonts.title_family, fonts.label_family, fonts.language, stand_ins)


def _check_own_texts(design: Design, fonts: Fonts, essay: Sequence[Passage]) -> Iterator[str]:
    """Yield warnings about fallback fonts in the user's own texts. Raise `BadInput` if no font has a character."""
    for what, own, font, choice in _own_texts(design, fonts, essay):
        with blaming(setting="essay-file" if what == "essay" and design.essay_file else what):
            found = check_words(what, own, font, choice)
        if choice and font.face.italic and not fonts.has_italic:
            found = [f"{Path(choice).name} has no italic, installed or beside it; Noto Sans Italic or bold stands in."]
        yield from found


def _check_face(face: str, fonts: Fonts) -> Iterator[str]:
    """Yield a warning if `font-face` matches no face of the fonts that were given."""
    families = [each for each in (fonts.text_family, fonts.title_family, fonts.label_family) if each]
    sources = [source for each in families for source in each.sources]
    is_found = (face.lower() in family.full_name(each).lower() or family.instance_named(face, each) for each in sources)
    if sources and not any(is_found):
        template = "`--font-face` names no face of the fonts that were given. They have: {names}."
        yield Message(template, names=family.face_names(sources))


def _own_texts(design: Design, fonts: Fonts, essay: Sequence[Passage]) -> Iterator[tuple[str, str, Font, Choice]]:
    """Yield each text that the user gave, as its setting's name, the text, its font, and the font's own setting."""
    for_headings = design.title_font or design.font
    for key, text, font, choice in (
        ("title", design.title, fonts.display, for_headings),
        ("subtitle", design.subtitle, fonts.body, design.font),
        ("dedication", design.dedication, fonts.italic, design.font),
        ("credit", design.credit, fonts.body, design.font),
        ("link", design.link, fonts.heading, None),
    ):
        if text and design.shows(key):
            yield key, text, font, choice
    for _, text in design.landmarks.own if not design.hides("landmarks") else ():
        yield from (("landmarks", text, fonts.heading, for_headings), ("landmarks", text, fonts.body, design.font))
    by_font: dict[Font, str] = {}
    for passage in essay:
        for text, emphasis in passage.phrases:
            font = font_of(fonts, emphasis, passage.kind == "heading")
            by_font[font] = by_font.get(font, "") + text
    for font, text in by_font.items():
        yield "essay", text, font, for_headings if font is fonts.heading else design.font


def _check_language(design: Design, fonts: Fonts, characters: str) -> list[str]:
    """Check that the fonts can set the language's characters, and return warnings about fallback fonts."""
    what = f"language {fonts.language.tag}"
    for font in (fonts.body, fonts.heading):
        check_words(what, characters, font, design.font)
    if family.region(fonts.language) and not design.font:
        return []  # no font for these is bundled, so an installed one is the usual way
    # As in English, symbols and the letters of coordinates may be borrowed without a warning.
    letters = "".join(each for each in characters if each.isalpha() and not each.isascii())
    return check_words(what, letters, fonts.body, design.font)


def _family(choice: Choice, face: str, language: Language, *, with_styles: bool) -> Family | None:
    """Load a family from a file or by its installed name. `with_styles` adds any bold and italic in a file's folder."""
    if choice is None:
        return None
    from poster.fonts import installed

    with blaming(str(choice)):
        if isinstance(choice, str):
            return installed.named(choice, face, language, installed.listing())
        own = family.from_file(reading.read(choice, MOST_MEGABYTES), face, language)
    others = []
    for file in installed.sibling_files(choice, own.name) if with_styles else ():
        with suppress(BadInput):  # it was not asked for, so a damaged one is passed over
            others.append(family.from_file(reading.read(file, MOST_MEGABYTES)))
    return own.with_styles_of(others)


def _characters(words: Words) -> str:
    """Return every character that a language can print, including its digits and separators."""
    forms = ([each] if isinstance(each, str) else each.values() for each in words.sentences.values())
    return "".join(dict.fromkeys("".join(form for each in forms for form in each) + words.number(1234567890.5, 1)))


def _is_text(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cs")


def _list_characters(characters: list[str]) -> str:
    """List the first few characters with their code points, for a message."""
    names = ", ".join(
        f"{each} (U+{ord(each):04X})" if unicodedata.category(each)[0] != "C" else f"U+{ord(each):04X}"
        for each in characters[:MOST_NAMED]
    )
    return f"{names} and {len(characters) - MOST_NAMED} more" if len(characters) > MOST_NAMED else names


def check_words(key: str, text: str, font: Font, choice: Choice) -> list[str]:
    """Return a warning for each fallback font that a user's text needs. Raise `BadInput` if no font has a character.

    The messages call the text by `key`, the name of its setting, and the font by `choice`, the user's font setting.
    """
    flat = text.replace("\n", " ")
    if controls := [each for each in dict.fromkeys(flat) if not _is_text(each)]:
        raise BadInput(f"The {key} holds {_list_characters(controls)}, which is not text. Remove it.")
    name = Path(choice).name if choice else "The bundled font"
    if missing := font.missing(flat):
        from poster.fonts.installed import font_to_install

        free = font_to_install(missing[0], font.language)
        first = f"Install {free}" if free else "Remove them"
        template = "{name} lacks {missing} in the {key}. {first}, or give a font that has them with `--font`."
        raise BadInput(Message(template, name=name, missing=_list_characters(missing), key=key, first=first))
    borrowed: dict[str, list[str]] = {}
    for each in font.borrowed(flat):
        face = font.runs(each)[0].face
        if not each.isspace() and (choice or not library.is_bundled(face)):
            borrowed.setdefault(face.typographic_family, []).append(each)
    return [
        f"{name} lacks {_list_characters(own)} in the {key}; {stand_in} stands in."
        for stand_in, own in borrowed.items()
    ]
