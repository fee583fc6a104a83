"""Reads language files, and checks them against the English sentences that they replace."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from poster.design import reading
from poster.design.setting_types import bundled_language, choice
from poster.errors import BadInput, blaming, not_one_of
from poster.words.language import BUNDLED, PLACEHOLDER, PLURAL_FORMS, Sentence, Words, english

HEADER = ("extends", "tag", "direction")
TAG = r"[A-Za-z]{2,3}(?:-[A-Za-z0-9]{1,8}){0,7}"

# A sentence may have so many characters, or so many times those of the English one.
LONGEST = 500
MOST_STRETCH = 5


def load_words(language: str | Path) -> Words:
    """Return the sentences of a bundled language, given its tag, or of a language file, given its path."""
    return _read(language) if isinstance(language, Path) else _bundled(language)


@cache
def _bundled(tag: str) -> Words:
    return english() if tag == "en" else _read(BUNDLED[tag])


def _read(path: Path) -> Words:
    with blaming(str(path)):
        table = reading.read_table(path)
        header = {key: table.pop(key) for key in HEADER if key in table}
        with blaming("extends"):
            base = _bundled(bundled_language(header.get("extends", "en")))
        with blaming("tag"):
            tag = _tag(header.get("tag", base.tag))
        with blaming("direction"):
            direction = choice("auto", "ltr", "rtl").parse(header.get("direction", "auto"))
        return _in_language(tag, direction, {**base.sentences, **_sentences(table)}, base)


def _tag(value: object) -> str:
    tag = str(value).strip().replace("_", "-")
    if not re.fullmatch(TAG, tag):
        raise BadInput(f'{tag[:40]!r} is not a language tag. Give one of BCP 47, such as "nl" or "pt-BR".')
    language, dash, rest = tag.partition("-")
    return language.lower() + dash + rest


def _in_language(tag: str, direction: str, sentences: Mapping[str, Sentence], base: Words) -> Words:
    """Return a `Words` that holds these sentences with the plural rules and number formats of the language `tag`.

    `direction` is the writing direction, or "auto" for the language's own. An unknown tag takes the rules of `base`.
    """
    if tag == "en":
        return Words(tag, direction == "rtl", sentences)
    from poster.words.local import LocalWords, locale_of

    locale = locale_of(tag) or locale_of(base.tag)
    assert locale
    if direction == "auto":
        direction = locale.text_direction
    return LocalWords(tag, direction == "rtl", sentences, locale)


def _sentences(table: Mapping[str, Any]) -> dict[str, Sentence]:
    originals = english().sentences
    keys = {reading.plain_name(key): key for key in originals}
    sentences: dict[str, Sentence] = {}
    for key, value in _entries(table, keys, ""):
        if key in sentences:
            raise BadInput(f"{key} is set twice. Keep one.")
        with blaming(key):
            sentences[key] = _sentence(value, originals[key])
    return sentences


def _entries(table: Mapping[str, Any], keys: Mapping[str, str], prefix: str) -> Iterator[tuple[str, Any]]:
    """Yield each translation in a language file's nested table, with the dotted key of the English original.

    `keys` maps each allowed key from its standard spelling, and any other is refused. `prefix` is the dotted path to
    this table.
    """
    for name, value in table.items():
        typed = prefix + name
        plain = reading.plain_name(typed)
        if plain in keys:
            yield keys[plain], value
        elif isinstance(value, dict) and any(key.startswith(f"{plain}.") for key in keys):
            yield from _entries(value, keys, f"{typed}.")
        else:
            raise _unknown_key(typed, value)


def _unknown_key(typed: str, value: object) -> BadInput:
    if isinstance(value, dict) and value and not set(value) & set(PLURAL_FORMS):
        typed += f".{next(iter(value))}"
    if (name := typed.rpartition(".")[2]) in HEADER and name != typed:
        return BadInput(f"{name} belongs at the top of the file, before any [table]. Move it there.")
    (nearest,) = get_close_matches(typed[:80].lower(), [*english().sentences, *HEADER], 1, cutoff=0)
    return BadInput(
        f"{typed[:80]!r} is not a key. Did you mean {nearest}? "
        "To see them all, run: ttt-poster init all.toml --copy-language en"
    )


def _sentence(value: object, original: Sentence) -> Sentence:
    """Check a translated sentence, or its table of plural forms, against the English one, and return it tidied."""
    forms = [original] if isinstance(original, str) else list(original.values())
    placeholders = {name for form in forms for name in PLACEHOLDER.findall(form)}
    if not isinstance(original, str):
        placeholders.add("count")
    limit = max(LONGEST, MOST_STRETCH * max(map(len, forms)))
    if not isinstance(value, dict):
        return _text(value, placeholders, limit)
    if "count" not in placeholders:
        raise BadInput("it has no {count}, so it has no plural forms. Give one sentence, in quotes.")
    for form in value:
        if form not in PLURAL_FORMS:
            raise not_one_of(form, "a plural form", PLURAL_FORMS)
    if "other" not in value:
        raise BadInput('its plural forms lack "other", which stands in for any that is left out. Add it.')
    return {form: _text(text, placeholders, limit) for form, text in value.items()}


def _text(value: object, placeholders: set[str], limit: int) -> str:
    """Return one translated text on a single line. Refuse it if it is too long or has an unknown placeholder."""
    if not isinstance(value, str):
        raise BadInput("give a sentence, in quotes.")
    # Spaces at the ends stay: some sentences are what stands between two others. Lines break where they are set.
    text = re.sub(r"[ \t]*(?:\r?\n[ \t]*)+|\t", " ", unicodedata.normalize("NFC", value).strip("\r\n"))
    if len(text) > limit:
        raise BadInput(f"it has {len(text):,} characters; the limit is {limit:,}. Shorten it.")
    for character in set(text):
        if unicodedata.category(character) == "Cc" or character in "\ufffe\uffff":
            raise BadInput(f"it holds U+{ord(character):04X}, which is not text. Remove it.")
    for name in re.findall(r"\{([^{}]*)\}", text):
        if name in placeholders:
            continue
        if not placeholders:
            raise BadInput(f"it has no placeholders. Remove {{{name[:40]}}}.")
        raise not_one_of(f"{{{name}}}", "one of its placeholders", [f"{{{each}}}" for each in sorted(placeholders)])
    return text
