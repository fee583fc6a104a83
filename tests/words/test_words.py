import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poster.design.reading import plain_name
from poster.words.language import Words, english
from poster.words.local import LocalWords, locale_of


def test_values_are_written_and_never_filled_in_again():
    words = Words("en", False, {**english().sentences, "key": {"one": "a {name}", "other": "{count} of {name}"}})
    assert words("key", count=1, name="{count}") == "a {count}"
    assert words("key", count=5478, name=(1, 1000)) == "5,478 of 1 · 1,000"


def test_no_two_english_keys_read_alike():
    assert len(set(map(plain_name, english().sentences))) == len(english().sentences)


@pytest.mark.parametrize("tag", ["de", "fr", "ja"])
@given(share=st.fractions(0, 1, max_denominator=2000), count=st.integers(0, 10**7))
def test_every_language_prints_the_same_digits(tag, share, count):
    def digits(words):
        written = words.percent(Fraction(share)), words.number(count), words.number(count / 7, 2)
        return [re.sub(r"\D", "", each) for each in written]

    assert digits(LocalWords(tag, False, {}, locale_of(tag))) == digits(english())


@pytest.mark.parametrize(
    ("tag", "written"),
    [("es", "5478 16.167"), ("es-ES", "5478 16.167"), ("es-MX", "5,478 16,167"), ("de", "5.478 16.167")],
)
def test_some_languages_group_only_five_digits_or_more(tag, written):
    words = LocalWords(tag, False, {}, locale_of(tag))
    assert f"{words.number(5478)} {words.number(16167)}" == written
