"""The bundled languages, and sentences by key with a language's plurals and numbers.

A sentence is text with {placeholders}, which are filled in and never evaluated. One that varies with a number is a
table of the plural forms of Unicode's CLDR (`one`, `other` and so on), and `count` chooses among them.
"""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
NAMES = {
    "en": ("English",),
    "de": ("German", "Deutsch"),
    "es": ("Spanish", "Español"),
    "fr": ("French", "Français"),
    "ja": ("Japanese", "日本語"),
}
"""The name of each bundled language in English, and then in that language."""
BUNDLED = {tag: FOLDER / f"{tag}.toml" for tag in NAMES}


PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")

Sentence = str | Mapping[str, str]


class Words:
    """The sentences of one language. Call it with a key and values to get that sentence filled in."""

    def __init__(self, tag: str, right_to_left: bool, sentences: Mapping[str, Sentence]) -> None:
        self.tag, self.right_to_left, self.sentences = tag, right_to_left, sentences

    def __call__(self, key: str, /, **values: object) -> str:
        sentence = self.sentences[key]
        if not isinstance(sentence, str):
            count = values["count"]
            form = self.plural_form(count) if isinstance(count, int) else "other"
            sentence = sentence.get(form, sentence["other"])
        return PLACEHOLDER.sub(lambda found: self.written(values[found[1]]), sentence)

    def named(self, key: str, name: str) -> str:
        """Return the sentence with this key if there is one, and otherwise `name`."""
        return self(key) if key in self.sentences else name

    def plural_form(self, count: int) -> str:
        return "one" if count == 1 else "other"

    def written(self, value: object) -> str:
        """Format a value for a sentence: a whole number with its digits grouped, or a tuple as a list of figures."""
        match value:
            case str():
                return value
            case bool():
                return self("report.true" if value else "report.false")
            case int():
                return self.number(value)
            case tuple():
                return self("joints.figures").join(map(self.written, value))
            case Fraction() if value.denominator > 1:
                return self("joints.fraction", numerator=str(value.numerator), denominator=str(value.denominator))
        return str(value)

    def number(self, value: float, decimals: int = 0) -> str:
        return f"{value:,.{decimals}f}"

    def measure(self, value: float, decimals: int) -> str:
        """Format a number with at most this many decimals, dropping trailing zeros."""
        return self.number(value, len(f"{value:.{decimals}f}".partition(".")[2].rstrip("0")))

    def percent(self, share: Fraction) -> str:
        return f"{float(share):.0%}" if share in (0, 1) else f"{float(share):.1%}"

    def sentences_joined(self, *sentences: str) -> str:
        """Join the sentences that are not empty into one paragraph."""
        return self("joints.sentences").join(filter(None, sentences))

    def listed(self, *parts: str) -> str:
        return self("joints.list").join(parts)


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yield each sentence of a nested TOML table under its dotted key. A table of plural forms is one sentence."""
    for key, value in table.items():
        if isinstance(value, dict) and not (value and set(value).issubset(PLURAL_FORMS)):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


@cache
def english() -> Words:
    import tomllib  # the game's checks hold no words, and should not wait for it

    return Words("en", False, dict(flattened(tomllib.loads(BUNDLED["en"].read_text("utf-8")))))
