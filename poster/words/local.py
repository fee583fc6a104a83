"""The plurals and numbers of any language, from Unicode's CLDR. English needs none of this, and never loads it."""

from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from decimal import Decimal
from fractions import Fraction

from babel import Locale, UnknownLocaleError
from babel.numbers import NumberPattern

from poster.words.language import Sentence, Words

LEAST_GROUPED = {
    **dict.fromkeys(
        ("be", "bg", "ee", "es", "et", "hu", "hy", "ia", "it", "ka", "lv", "pl", "pt_PT", "sl", "sq"), 10_000
    ),
    **dict.fromkeys(("es_419", "es_MX", "es_US"), 0),
}
"""Babel leaves out CLDR's minimum grouping, by which Spanish writes 5478 but 16.167."""


def locale_of(tag: str) -> Locale | None:
    """Return the nearest locale that Babel knows for a language tag: de-CH-1996, then de-CH, then de."""
    subtags = tag.split("-")
    for length in range(len(subtags), 0, -1):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse("_".join(subtags[:length]))
    return None


class LocalWords(Words):
    def __init__(self, tag: str, right_to_left: bool, sentences: Mapping[str, Sentence], locale: Locale) -> None:
        super().__init__(tag, right_to_left, sentences)
        self._locale = locale

    def plural_form(self, count: int) -> str:
        return self._locale.plural_form(count)

    def number(self, value: float, decimals: int = 0) -> str:
        return self._formatted(self._locale.decimal_formats[None], Decimal(f"{value:.{decimals}f}"), decimals)

    def percent(self, share: Fraction) -> str:
        decimals = 0 if share in (0, 1) else 1
        rounded = Decimal(f"{100 * float(share):.{decimals}f}") / 100
        return self._formatted(self._locale.percent_formats[None], rounded, decimals)

    def _formatted(self, pattern: NumberPattern, value: Decimal, decimals: int) -> str:
        """Format a number that is already rounded with the locale's pattern and this many decimals."""
        exact = copy(pattern)
        exact.frac_prec = (decimals, decimals)
        grouped = abs(value) >= LEAST_GROUPED.get(str(self._locale), LEAST_GROUPED.get(self._locale.language, 0))
        return str(exact.apply(value, self._locale, group_separator=grouped))
